"""What every scene is handed, so that none reaches for a global."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Protocol

from game.table.bot_worker import BotWorker
from game.table.daily import Dailies
from game.table.journey.progress import Journey
from game.table.lineup import Choices
from game.table.match import Match
from game.table.review import Bookmark
from game.table.storage.family import Family
from game.table.storage.logbook import Logbook
from game.table.storage.own_files import OwnFiles
from game.table.storage.settings import SettingsFile
from game.table.storage.store import Opened, Store
from game.ui.stage import Stage


class Navigator(Protocol):
    """The ways from one screen to another. With it, screens need not import each other."""

    def home(self) -> None:
        """Show the home screen."""

    def set_up(self, game: str) -> None:
        """Show a game's set-up screen."""

    def play(self, match: Match) -> None:
        """Show a match's board, and save it from now on."""

    def begin(self, match: Match) -> None:
        """Play a new match, and first tell any newcomer how it is won."""

    def resume(self, opened: Opened) -> None:
        """Go on with a saved game, after a recap."""

    def learn(self, game: str, step: int = 0) -> None:
        """Start a game's lesson at a step."""

    def review(self, match: Match, bookmark: Bookmark | None = None) -> None:
        """Step through a finished match, from its start or from where its review was left."""

    def try_again(self, bookmark: Bookmark) -> None:
        """Play on from a place in a review, as a new game whose menu leads back there."""

    def daily(self, game: str | None = None, day: date | None = None) -> None:
        """Show today's deals, or a game's deal of some day."""

    def turn_music_to(self, game: str) -> None:
        """Play a game's music, for a screen that has turned to that game."""

    def journey(self, town_id: str | None = None, travellers: Sequence[str] = ()) -> None:
        """Show the map, at a town and for some profiles, or else as the last travellers left it."""

    def start(self, game: str, options: Choices, players: int) -> None:
        """Begin a game at once, with the last line-up brought to so many players."""

    def maps(self) -> None:
        """Show every map and draft."""

    def edit_map(self, source: str | None, on_saved: Callable[[Path], object]) -> None:
        """Open the editor over the present screen, on a map as its option names it or on none."""

    def my_games(self) -> None:
        """Show every saved game."""

    def records(self) -> None:
        """Show how each person has done."""

    def quit(self) -> None:
        """End the program."""

    def apply_settings(self) -> None:
        """Put the settings into effect, and remember them."""


@dataclass(frozen=True, slots=True)
class Services:
    stage: Stage
    store: Store
    own_files: OwnFiles
    settings: SettingsFile
    family: Family
    logbook: Logbook
    journey: Journey
    dailies: Dailies
    worker: BotWorker
    rng: random.Random
    """The source of all chance outside the rules: deals, lots and the computer's seeds."""

    go: Navigator
