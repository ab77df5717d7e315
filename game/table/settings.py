"""What Citybox remembers between runs, apart from the games themselves."""

import logging
from pathlib import Path
from typing import Annotated

import msgspec

from game.table import files
from game.table.lineup import Lineup

FORMAT = 1

_log = logging.getLogger(__name__)


class Settings(msgspec.Struct, kw_only=True):
    format: Annotated[int, msgspec.Meta(ge=1, le=FORMAT)] = FORMAT
    volume: Annotated[float, msgspec.Meta(ge=0, le=1)] = 0.7
    animation_speed: Annotated[float, msgspec.Meta(ge=0.25, le=1000)] = 1.0
    reduce_motion: bool = False
    text_scale: Annotated[float, msgspec.Meta(ge=1, le=1.5)] = 1.0
    full_screen: bool = False
    tips: bool = True
    tips_seen: set[str] = set()
    window: tuple[int, int, int, int] | None = None
    """Its left, top, width and height when Citybox was last closed."""

    lineups: dict[str, Lineup] = {}
    """The last set-up of each game, by its id."""


class SettingsFile:
    def __init__(self, path: Path) -> None:
        """Read the settings. A file that cannot be read gives the defaults, and is kept."""
        self._path = path
        self._unreadable = False
        self.values = Settings()
        try:
            self.values = msgspec.json.decode(path.read_text("utf-8-sig"), type=Settings)
        except FileNotFoundError:
            pass
        except (OSError, UnicodeDecodeError, RecursionError, msgspec.DecodeError) as error:
            _log.warning("Using the default settings, since %s is unreadable: %s", path, error)
            self._unreadable = True

    def write(self) -> None:
        try:
            if self._unreadable and self._path.exists():
                files.set_aside(self._path)
            self._unreadable = False
            files.write_whole(self._path, msgspec.json.format(msgspec.json.encode(self.values)))
        except OSError as error:
            _log.warning("Could not write the settings: %s", error)
