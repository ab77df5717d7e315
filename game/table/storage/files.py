"""Where a player's files live, and how to write one so that a crash cannot tear it."""

import contextlib
import os
import re
import subprocess
import sys
from itertools import count
from pathlib import Path

import platformdirs

from game.table.save import SaveError
from game.words.message import Message, Text

LARGEST_SAVE = 4_000_000

_TEMPORARY = re.compile(r".+\.(citybox|previous|json|spare|toml|picture)\.\d+\.tmp")


def user_folder() -> Path:
    """Return the folder that holds the player's saves, settings and maps."""
    if chosen := os.environ.get("CITYBOX_HOME"):
        return Path(chosen)
    return platformdirs.user_data_path("Citybox", appauthor=False)


def pictures_folder() -> Path:
    """Return where postcards go."""
    if chosen := os.environ.get("CITYBOX_HOME"):
        return Path(chosen) / "Pictures"
    return platformdirs.user_pictures_path()


def documents_folder() -> Path:
    """Return where a file goes that is to be sent to a friend."""
    if chosen := os.environ.get("CITYBOX_HOME"):
        return Path(chosen) / "Documents"
    return platformdirs.user_documents_path()


def visible_in(folder: Path) -> list[Path]:
    """Return what a folder holds, by name, without hidden files. A missing one holds nothing."""
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError:
        return []


def oddity(path: Path) -> Message | None:
    """Say what lies at a path, if it is something but no file. A pipe would block a reader."""
    if os.path.isfile(path) or not os.path.lexists(path):
        return None
    if not os.path.exists(path):
        return Message("It is a link to a file that is gone.")
    if os.path.isdir(path):
        return Message("It is a folder, not a file.")
    return Message("It is a pipe or a device, not a file.")


def read_save(path: Path) -> bytes:
    """Return a save's content, or raise SaveError."""
    if cause := oddity(path):
        raise SaveError(cause)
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
    if os.path.isfile(path):
        path = path.resolve()  # A link stays a link.
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(content)
            file.flush()
            _flush_to_disk(file.fileno())
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def write_new(wanted: Path, content: bytes) -> Path:
    """Write a whole file, with a number in its name if that is taken. Return where it went."""
    path = vacant(wanted)
    write_whole(path, content)
    return path


def vacant(wanted: Path) -> Path:
    """Return a path at which nothing lies: this one, or else one with a number in its name."""
    paths = (wanted.with_stem(f"{wanted.stem}-{n}") if n > 1 else wanted for n in count(1))
    return next(each for each in paths if not os.path.lexists(each))


def move(path: Path, wanted: Path) -> Path:
    """Move a file, and overwrite none. Return where it went. May raise OSError."""
    wanted.parent.mkdir(parents=True, exist_ok=True)
    return path.rename(vacant(wanted))


def sweep(folder: Path) -> None:
    """Remove the half-written copies that a killed Citybox left in a folder."""
    for path in visible_in(folder):
        if _TEMPORARY.fullmatch(path.name) and os.path.isfile(path):
            with contextlib.suppress(OSError):
                path.unlink()


def set_aside(path: Path) -> None:
    """Move a file that cannot be read out of the way, without losing a byte of it."""
    number = 1
    while (target := path.with_name(f"{path.name}.damaged-{number}")).exists():
        number += 1
    path.rename(target)


def show_folder(folder: Path) -> None:
    """Open a folder in the system's file manager, if it has one."""
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            quiet = subprocess.DEVNULL
            subprocess.Popen([opener, folder], stdout=quiet, stderr=quiet, env=_own_environment())


def explain(error: OSError) -> Text:
    """The system's reason. Python gives it in English, so the usual ones are messages."""
    usual = (
        Message("No space left on device"),
        Message("Permission denied"),
        Message("Read-only file system"),
        Message("No such file or directory"),
    )
    reason = error.strerror or str(error)
    return next((each for each in usual if str(each) == reason), reason)


def _flush_to_disk(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # There, fsync stops at the drive's cache. Network drives refuse to go further.
        with contextlib.suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _own_environment() -> dict[str, str]:
    """The player's own, since a frozen app's would force its libraries on other programs."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
    return environment
