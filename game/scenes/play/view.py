"""All that the shared table asks of a game: what its board must supply, and what it may."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from pygame import FRect

from game.rules.events import Change, Event
from game.scenes.play.flow.hints import Advice, Hint, Locator
from game.scenes.play.parts.players import Stat
from game.scenes.play.parts.prompt import Prompt
from game.scenes.play.parts.top_bar import Progress
from game.scenes.play.playback import Timing
from game.scenes.results.scene import ScoreSheet
from game.scenes.rulebook.gallery import Section
from game.table.match import Played
from game.ui.canvas import Canvas
from game.ui.draw.art import Picture
from game.ui.draw.rects import Point
from game.ui.text.tooltip import Row


@dataclass(frozen=True, slots=True)
class Teaching:
    """A game's part in the rulebook and the tips."""

    chapters: Mapping[str, str]
    """For each phase, the heading in the game's rulebook that fits it."""

    gallery: Callable[[], Sequence[Section]]
    """Every component."""

    tip_for: Callable[[Event, Played], tuple[str, str] | None]
    """For an unusual event of a step: a name for the tip, which is shown once, and its line."""


class Hooks(ABC):
    stats: ClassVar[Sequence[Stat]]
    teaching: ClassVar[Teaching]
    score_meaning: ClassVar[str]
    """What the score counts, in the middle of a game."""

    money: ClassVar[str | None] = None
    """The track that piles up in the tray."""

    tokens_name: ClassVar[str] = "tokens"
    """What else does."""

    side_panel_height: ClassVar[float] = 0
    reveals_end_turns: ClassVar[bool] = True
    """False if a turn goes on after a reveal, so that strict undo must not say End turn."""

    opens_a_turn: ClassVar[tuple[type[Event], ...]] = ()
    """For a game with a scripted rival, whose whole turn is part of the player's step."""

    # What each game supplies.

    @property
    @abstractmethod
    def prompt_rect(self) -> FRect: ...

    @abstractmethod
    def draw_table(self, canvas: Canvas) -> None:
        """Draw `frame.table` and `frame.side_panel`."""

    @abstractmethod
    def draw_above(self, canvas: Canvas) -> None:
        """Draw what may pass over the rest of the table: flying pieces and previews."""

    @abstractmethod
    def progress(self) -> Progress: ...

    @abstractmethod
    def ask(self, seat: int) -> Prompt:
        """What the person who is deciding should do."""

    @abstractmethod
    def timing(self, event: Event, by_hand: bool) -> Timing: ...

    @abstractmethod
    def source_of(self, change: Change) -> Point | None:
        """Where a change's cause lies, if it is in view."""

    @abstractmethod
    def narrate(self, event: Event) -> Row | None:
        """An event in words that anyone may read: an action, or an amount with its cause."""

    @abstractmethod
    def last_deed(self, seat: int) -> list[str]:
        """Wordings of what a player did most recently, for their card. There may be none."""

    @abstractmethod
    def hint_for(self, advice: Advice, places_of: Locator) -> Hint:
        """Put advice into words, and say what to touch."""

    @abstractmethod
    def score_sheet(self) -> ScoreSheet: ...

    # What a game may supply.

    def reserved_on(self, card: FRect) -> float:
        """How much of a player's card, on the right, the game draws on itself."""
        return 0

    def bring_into_view(self, advice: Advice) -> None:
        """A move is about to be pointed out: open the tab or pan the view that it needs."""
        return

    def can_hint(self) -> bool:
        """False while a hint would give a secret away."""
        return True

    def next_pictures(self) -> Iterator[Picture]:
        """What the next turn will show. One is drawn in each frame of the step before it."""
        return iter(())

    def catch_up(self) -> bool:
        """Do some drawing that was put off, even under a sheet. Returns whether there was any."""
        return False

    def on_jump(self) -> None:
        """Something was taken back or redone."""
        return

    def tray_tokens(self) -> Mapping[str, int]:
        """What else lies in the tray, by sprite."""
        return {}

    def on_landed(self, event: Event) -> None:
        """An event's animation has ended."""
        return

    def on_new_position(self) -> None:
        """A step was played, undone or redone."""
        return
