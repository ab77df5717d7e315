"""All that a game hands to the shared table, to have a board."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from game.rules.ruleset import Setup
from game.scenes.play.actions import Actions
from game.scenes.play.flow.announcer import Tipper
from game.scenes.play.flow.session import Session
from game.scenes.play.state import TableState
from game.scenes.play.view import GameView
from game.scenes.play.words import Stat, TrayWords
from game.scenes.results.finale import Finale
from game.scenes.rulebook.gallery import Section
from game.scenes.sheets.how_to_win import Step
from game.ui.draw.theme import Light
from game.words.message import Message


@dataclass(frozen=True, slots=True)
class Teaching:
    """A game's part in the rulebook and the tips."""

    chapters: Mapping[str, str]
    """For each phase, the id of the chapter in the game's rulebook that fits it."""

    gallery: Callable[[], Sequence[Section]]
    """Every component."""

    tip_for: Tipper

    how_to_win: Callable[[Setup], Sequence[Step]]
    """Three steps, for the card that greets a newcomer."""

    twisted_gallery: Callable[[Setup], Sequence[Section]] | None = None
    """For a game whose twists or editions change its components."""

    def gallery_for(self, setup: Setup) -> Sequence[Section]:
        """Return every component, as it is in one game."""
        return self.twisted_gallery(setup) if self.twisted_gallery else self.gallery()


Table = TypeVar("Table", bound=TableState[Any])


@dataclass(frozen=True, slots=True)
class BoardDesign(Generic[Table]):
    """What never changes about a game's board, and how to make the rest."""

    table: Callable[[Session], Table]
    view: Callable[[Table, Actions], GameView]
    stats: Sequence[Stat]
    """The numbers whose changes fly to the players' cards."""
    teaching: Teaching
    score_meaning: Message
    """What the score counts, in the middle of a game."""
    light: Light
    finale: Finale
    tray: TrayWords | None = None
    """For a game whose money piles up under the players."""
    reveals_end_turns: bool = True
    """False if a turn goes on after a reveal, so that strict undo must not say End turn."""
