"""What every scene is handed, so that none reaches for a global."""

import random
from dataclasses import dataclass
from typing import Protocol

from game.table.bot_worker import BotWorker
from game.table.match import Match
from game.table.storage.own_files import OwnFiles
from game.table.storage.settings import SettingsFile
from game.table.storage.store import Opened, Store
from game.ui.stage import Stage


class Navigator(Protocol):
    """The ways from one screen to another. With it, screens need not import each other."""

    def home(self) -> None: ...

    def set_up(self, game: str) -> None: ...

    def play(self, match: Match) -> None: ...

    def resume(self, opened: Opened) -> None: ...

    def learn(self, game: str, step: int = 0) -> None: ...

    def review(self, match: Match) -> None: ...

    def my_games(self) -> None: ...

    def records(self) -> None: ...

    def quit(self) -> None: ...

    def apply_settings(self) -> None:
        """Put the settings into effect, and remember them."""


@dataclass(frozen=True, slots=True)
class Services:
    stage: Stage
    store: Store
    own_files: OwnFiles
    settings: SettingsFile
    worker: BotWorker
    rng: random.Random
    """The source of all chance outside the rules: deals, lots and the computer's seeds."""

    go: Navigator
