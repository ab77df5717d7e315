"""Runs the programs that a build needs."""

import shlex
import shutil
import subprocess
import time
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


def run_patiently(*command: str | Path, tries: int = 5, pause_s: float = 10) -> str:
    """For a program that fails at random, as hdiutil does while something scans its disk."""
    for _ in range(tries - 1):
        try:
            return run(*command)
        except BuildError as error:
            print(f"{error}\nTrying again.", flush=True)
            time.sleep(pause_s)
    return run(*command)


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder
