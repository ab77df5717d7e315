"""What Citybox remembers between runs, apart from the games themselves."""

import contextlib
import copy
import logging
from pathlib import Path
from typing import Annotated

import msgspec

from game.table.lineup import Lineup
from game.table.save import FORMAT
from game.table.seats import cast
from game.table.storage import files, stored
from game.table.storage.stored import Unreadable
from game.words.message import Text

_log = logging.getLogger(__name__)


class Settings(msgspec.Struct, kw_only=True):
    format: Annotated[int, msgspec.Meta(ge=1, le=FORMAT)] = FORMAT
    language: str | None = None
    """A language's code. None, or one that this release does not know, follows the system."""
    volume: Annotated[float, msgspec.Meta(ge=0, le=1)] = 0.7
    """Of the effects."""
    music_volume: Annotated[float, msgspec.Meta(ge=0, le=1)] = 0.7
    """Of the music and the ambience."""
    muted: bool = False
    """Silences both, and leaves their volumes as they are."""
    animation_speed: Annotated[float, msgspec.Meta(ge=0.25, le=1000)] = 1.0
    reduce_motion: bool = False
    text_scale: Annotated[float, msgspec.Meta(ge=1, le=1.5)] = 1.0
    high_contrast: bool = False
    full_screen: bool = False
    tips: bool = True
    tips_seen: set[str] = set()
    """By guests. Each profile keeps its own."""
    chatter: bool = True
    """Whether the computer characters say anything."""
    read_aloud: bool = False
    """For everyone. A profile can also have it for itself."""
    speak_announcements: bool = False
    """For a screen reader that does not speak them itself."""
    window: tuple[int, int, int, int] | None = None
    """Its left, top, width and height when it was last an ordinary window."""
    maximised: bool = False

    lineups: dict[str, Lineup] = {}
    """The last set-up of each game, by its id."""
    travellers: list[str] = []
    """The ids of the profiles that were last on the journey."""


class _Volumes(msgspec.Struct):
    music_volume: float | None = None


class SettingsFile:
    def __init__(self, path: Path) -> None:
        """Read the settings. A file that cannot be read is never touched: a spare stands in."""
        self._path = path
        self.values = Settings()
        self.complaint: Text | None = None
        """Why the settings are back at their defaults, if that has happened just now."""

        try:
            self.values = _read(path) or self.values
        except Unreadable as cause:
            _log.warning("%s is unreadable: %s", path, cause)
            self._path = path.with_suffix(".spare.json")
            spare = None
            with contextlib.suppress(Unreadable):
                spare = _read(self._path)
            self.values, self.complaint = spare or self.values, None if spare else cause.reason
        self._as_stored = copy.deepcopy(self.values)

    def write(self) -> None:
        """Store this window's changes, and keep any other's. A failure is only logged."""
        try:
            theirs = _read(self._path)
            merged = _merged(self._as_stored, self.values, theirs) if theirs else self.values
            files.write_whole(self._path, stored.encode(merged))
        except (OSError, Unreadable) as error:
            _log.warning("Could not write the settings: %s", error)
        else:
            self._as_stored = copy.deepcopy(self.values)


def _merged(before: Settings, ours: Settings, theirs: Settings) -> Settings:
    """Their settings, with the changes that lead from `before` to ours."""
    changed = {
        name: value
        for name, value in msgspec.structs.asdict(ours).items()
        if value != getattr(before, name)
    }
    forgotten = before.tips_seen - ours.tips_seen
    changed["tips_seen"] = (theirs.tips_seen - forgotten) | (ours.tips_seen - before.tips_seen)
    changed["lineups"] = theirs.lineups | {
        game: lineup for game, lineup in ours.lineups.items() if lineup != before.lineups.get(game)
    }
    return msgspec.structs.replace(theirs, **changed)


def _read(path: Path) -> Settings | None:
    """None if there is no such file."""
    settings = stored.read(path, Settings)
    if settings and settings.format == 1:
        _migrate(settings, stored.read(path, _Volumes) or _Volumes())
    return settings


def _migrate(settings: Settings, volumes: _Volumes) -> None:
    """From format 1. The file itself changes at the next write."""
    settings.format = FORMAT
    if volumes.music_volume is None:
        # It has one volume for all sound: whoever turned that off gets no music.
        settings.music_volume = settings.volume
    for lineup in settings.lineups.values():
        lineup.seats = cast(lineup.seats)
