"""Where Citybox starts: as `citybox`, as `python -m game`, and as the frozen app."""

import multiprocessing
import sys


def main() -> int:
    # First of all: a frozen app's workers start here too, and would each open another window.
    multiprocessing.freeze_support()
    try:
        # Importing it reads every game's components.
        from game import cli
    except Exception as error:
        _complain(f"Citybox is damaged, and needs installing again. Your games are safe. {error}")
        return 1
    return cli.main()


def _complain(words: str) -> None:
    if sys.platform == "win32" and sys.stderr is None:
        import ctypes

        error_icon = 0x10
        ctypes.windll.user32.MessageBoxW(None, words, "Citybox", error_icon)
    else:
        print(words, file=sys.stderr)


if __name__ == "__main__":
    sys.exit(main())
