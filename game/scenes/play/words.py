"""What a table says. None of it needs a window."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from game.rules.events import Event
from game.rules.position import Move, Position
from game.scenes.results.score_sheet import ScoreSheet
from game.ui.access.controls import Action
from game.ui.draw import theme
from game.ui.text.tooltip import Row
from game.words.message import Icon, Message, Span, Text, plain
from game.words.phrases import sentences


@dataclass(frozen=True, slots=True)
class Prompt:
    title: Text
    details: Sequence[Text]
    """Wordings of the second line, from the fullest to the shortest."""

    main: tuple[Text, Action] | None = None
    secondary: tuple[Text, Action] | None = None
    refusal: bool = False
    for_everyone: bool = False
    """Its buttons act for all the people at once, so they carry no name."""
    about: int | None = None
    """The seat whose portrait stands beside it, if that is not the one whose turn is on show."""
    runner_up: tuple[Text, Text] | None = None
    """Beside a hint: the next best move, and why it is worse."""
    idle: bool = False
    """It only fills a wait or follows the pointer, so it is read aloud only on request."""

    aloud: Callable[[], Text] | None = None
    """For a screen reader, in place of a second line that speaks of the mouse or needs the picture.

    A prompt that merely follows the focus gives nothing, and is not announced.
    """

    beneath: "Prompt | None" = None
    """The question that still stands, while a hint has its place on the strip."""

    @property
    def told(self) -> Text:
        """The second line, for someone who cannot see."""
        return self.aloud() if self.aloud and not self.beneath else self.details[0]


@dataclass(frozen=True, slots=True)
class Confirmation:
    """What to ask about a move that is likely to be a mistake."""

    question: Text
    why: Text
    insisting: Text
    """The button that makes the move all the same."""


@dataclass(frozen=True, slots=True)
class Progress:
    """How far the game has got."""

    round: Text
    phases: Sequence[Message]
    phase: Message | None
    ending: bool = False
    """The end of the game is in sight, and everyone should notice."""
    to_go: Sequence[Text] = ()
    """Wordings of how far off the end is, the fullest first. The last is always shown."""
    share: float = 0
    """About how much of the game has been played, from 0 to 1."""


GAME_OVER = Progress(Message("Game over"), (), None, share=1)


@dataclass(frozen=True, slots=True)
class Stat:
    """One of the numbers that every player has."""

    track: str
    icon: Icon
    name: Message
    meaning: Text
    burden: bool = False
    """More of it is worse."""

    @property
    def explanation(self) -> Text:
        """Its name in bold, and what it means."""
        return sentences((Span(Message("{name}.", name=self.name)),), self.meaning)


@dataclass(frozen=True, slots=True)
class TrayWords:
    """Which number piles up in the tray, and the label over it."""

    track: str
    own: Message
    another: Message
    """It waits for a `name`."""

    brief: Message


@dataclass(frozen=True, slots=True)
class Banner:
    title: Text
    """A tip has none."""

    detail: Text = ""
    """Without any, the title runs along the top bar."""

    fill: str = theme.PAPER
    important: bool = False
    """It stays longer, and other news waits for it."""

    @property
    def seconds(self) -> float:
        """How long it stays."""
        return 2.4 + len(plain(self.detail)) / 28 if self.important else 1.5


class Words(Protocol):
    """A game's account of the table on show."""

    def progress(self) -> Progress:
        """Return the round and the phase, for the top bar."""

    def narrate(self, event: Event) -> Row | None:
        """Return an event's line in the log: an action, or an amount with its cause."""

    def whereabouts(self, what: Move | Event) -> Text:
        """Return which piece or place is meant, if a hint or the log leaves that to the picture."""
        return ""

    def repercussions(self, events: Sequence[Event], seat: int) -> Sequence[Text]:
        """Return why some events moved a seat's numbers, so far as the deeds do not say."""
        return []

    def new_round(self, before: Position, after: Position) -> Text:
        """Return the name of a round that a step has begun, if a listener needs telling."""
        return ""

    def last_deed(self, seat: int) -> Sequence[Text]:
        """Return wordings of what a player did most recently, the fullest first. May be none."""

    def announcement(self, event: Event) -> Banner | None:
        """Return the news that everyone should notice as an event lands, if there is any."""

    def standing(self, seat: int) -> Sequence[Text]:
        """Return all that a player has, a sentence or two to a line, and nothing that is secret."""

    def market(self) -> Sequence[Text]:
        """Return what is on offer to whoever has the mouse, a sentence or two to a line."""

    def scores(self) -> Sequence[Text]:
        """Return each player's score as it stands, in a few words."""

    def score_sheet(self) -> ScoreSheet:
        """Return how the final scores came about."""


@dataclass(frozen=True, slots=True)
class Tool:
    """A button on the right of the top bar."""

    key: str
    """Of its control."""

    label: Message
    action: Action | None
    tip: Text
    captioned: bool = True
    """False for one whose glyph says enough, however much room there is."""
    glyph: str | None = None
    """The name of its glyph, if that is not its key."""
