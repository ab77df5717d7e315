"""Where Citybox starts: as `citybox`, as `python -m game`, and as the frozen app."""

import multiprocessing
import sys

from game.alert import alert


def main() -> int:
    """Run Citybox, and return its exit code."""
    # First of all: a frozen app's workers start here too, and would each open another window.
    multiprocessing.freeze_support()
    try:
        # Importing it reads every game's components.
        from game import cli
    except Exception as error:
        return _admit_damage(error)
    try:
        return cli.main()
    except (ImportError, FileNotFoundError) as error:
        # The screens and the art load later. A player's own missing file never gets this far.
        return _admit_damage(error)


def _admit_damage(error: Exception) -> int:
    words = f"Citybox is damaged, and needs installing again. Your games are safe.\n\n{error}"
    if set(sys.argv[1:2]) & {"simulate", "self-test", "check", "--version"}:
        print(words, file=sys.stderr)  # A script must not be left waiting at a box.
    else:
        alert(words)
    return 1


if __name__ == "__main__":
    sys.exit(main())
