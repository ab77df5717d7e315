"""Where a player's files live, and how to write one so that a crash cannot tear it."""

import contextlib
import os
import subprocess
import sys
from pathlib import Path

import platformdirs

from game.table.save import SaveError
from game.words.message import Message

LARGEST_SAVE = 4_000_000


def user_folder() -> Path:
    """Return the folder that holds the player's saves, settings and maps."""
    if chosen := os.environ.get("CITYBOX_HOME"):
        return Path(chosen)
    return platformdirs.user_data_path("Citybox", appauthor=False)


def read_save(path: Path) -> bytes:
    """Return a save's content, or raise SaveError."""
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_SAVE + 1)
    except OSError as error:
        raise SaveError(
            Message("The file cannot be read: {cause}.", cause=explain(error))
        ) from error
    if len(content) > LARGEST_SAVE:
        raise SaveError(
            Message(
                "The file is over {number} MB, so it is not a save.", number=LARGEST_SAVE // 1000000
            )
        )
    return content


def write_whole(path: Path, content: bytes) -> None:
    """Afterwards the file holds all of its old content or all of the new, whatever happens."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def set_aside(path: Path) -> None:
    """Move a file that cannot be read out of the way, without losing a byte of it."""
    number = 1
    while (target := path.with_name(f"{path.name}.damaged-{number}")).exists():
        number += 1
    path.rename(target)


def show_folder(folder: Path) -> None:
    """Open a folder in the system's file manager, if it has one."""
    with contextlib.suppress(OSError):
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            subprocess.Popen([opener, folder], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def explain(error: OSError) -> str:
    """The system's reason, such as "No space left on device"."""
    return error.strerror or str(error)
