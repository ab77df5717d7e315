"""Runs the programs that a build needs."""

import shlex
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

_LONGEST_S = 1200
_LINES_SHOWN = 40


class BuildError(Exception):
    """A cause that whoever builds can act on."""


def require(programs: Mapping[str, str]) -> None:
    """Fail before the slow part. Each program comes with the way to get it."""
    if missing := [f"{name} ({how})" for name, how in programs.items() if not shutil.which(name)]:
        raise BuildError(f"This build needs {', '.join(missing)}.")


def run(
    *command: str | Path, folder: Path | None = None, environment: Mapping[str, str] | None = None
) -> str:
    """Returns the program's standard output."""
    words = [str(word) for word in command]
    try:
        # Pipes, since Python under Wine dies if its streams are files.
        done = subprocess.run(
            words,
            cwd=folder,
            env=environment,
            input="",
            capture_output=True,
            errors="replace",
            timeout=_LONGEST_S,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise BuildError(f"{shlex.join(words)} could not run: {error}") from error
    if done.returncode:
        said = "\n".join((done.stdout + done.stderr).splitlines()[-_LINES_SHOWN:])
        raise BuildError(f"{shlex.join(words)} ended with code {done.returncode}:\n{said}")
    return done.stdout


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder
