"""The parts of a picture that answer to the pointer and the keyboard."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, Protocol

from pygame import FRect

from game.ui.draw.art import Picture
from game.ui.draw.rects import Point
from game.ui.text.line_edit import LineEdit
from game.ui.text.tooltip import Tooltip
from game.words.message import Text

Action = Callable[[], object]

WHEEL_STEP = 48
"""How far one notch of the wheel scrolls, in units."""


class Role(Enum):
    """What kind of thing a control is, for someone who cannot see it."""

    BUTTON = auto()
    CHOICE = auto()
    """One of a few values, of which one is chosen."""

    SWITCH = auto()
    """On while it is chosen."""

    TAB = auto()
    """Turns to a page, which shows while it is chosen."""

    FIELD = auto()
    PIECE = auto()
    """A card, a tile or a token, whether or not it can be had now."""

    PLACE = auto()
    """Where a piece lies or can be put."""

    NOTE = auto()
    """Something that is only there to be read."""

    SLIDER = auto()
    TITLE = auto()
    """The screen's own heading, which is read first."""

    HEADING = auto()
    VIEW = auto()
    """A surface that holds other controls, and may scroll or pan."""


WIDGETS = (Role.BUTTON, Role.CHOICE, Role.SWITCH, Role.TAB, Role.FIELD)


@dataclass(frozen=True, slots=True)
class Piece:
    """Something that can be picked up, and dropped on a control that has `on_drop`."""

    picture: Picture
    home: Point
    on_lift: Action
    on_miss: Callable[[Point], object]
    """Told of a wrong drop, so that the scene can say why it was wrong."""

    on_tap: Action | None = None
    """For a piece that is chosen where it lies: a tap does this, and only a drag carries it."""


class Slide(NamedTuple):
    """Where a slider stands, from 0 up."""

    at: int
    most: int
    on_move: Callable[[int], object]


class Pen(Protocol):
    """Works on a surface on which it matters just where a press lands. Points are in the window."""

    def tap(self, at: Point) -> None:
        """Take a click."""

    def stroke(self, start: Point, at: Point) -> None:
        """Follow a drag."""

    def lift(self) -> None:
        """End a drag."""

    def nudge(self, direction: Point, finely: bool) -> None:
        """Move the keyboard's cursor."""

    def press(self) -> None:
        """Click where the keyboard's cursor is."""


@dataclass(slots=True)
class Control:
    """A part of one frame that can be pointed at."""

    key: Hashable
    """Names the control from one frame to the next."""

    rect: FRect
    role: Role
    name: Text
    """What it is called aloud."""

    on_click: Action | None = None
    tip: Callable[[], Tooltip] | Text | None = None
    tip_below: bool = False
    """For a control in a row, whose neighbours a tip should not cover."""

    tip_at_once: bool = False
    """For a control that is there for its tip alone, which a click must not send away."""

    tip_clear_of: FRect | None = None
    """More than the control itself that its tip should cover as little of as it can."""

    piece: Piece | None = None
    stuck: bool = False
    """A piece that cannot be picked up now. An attempt to drag it gets the answer of a click."""

    on_pull: Action | None = None
    """Answers an attempt to drag something that is never carried."""

    on_drop: Action | None = None
    editor: LineEdit | None = None
    slide: Slide | None = None
    pen: Pen | None = None
    """Takes the left button and the arrows. It is the other buttons that pan such a surface."""

    held_down: bool = False
    """It does its work for as long as it is pressed."""

    on_pan: Callable[[Point], object] | None = None
    on_tap: Action | None = None
    """A click on a surface that is also dragged. Unlike `on_click`, Tab passes it by."""

    on_page: Callable[[int], object] | None = None
    on_wheel: Callable[[float, Point], object] | None = None
    on_focus: Callable[[FRect], object] | None = None
    """Brings the control into view when the keyboard reaches it."""

    shape: Callable[[Point], bool] | None = None
    """Narrows the rectangle, for a control that is not rectangular."""

    plate: FRect | None = None
    """Where its name stands apart from it. The pointer finds it there too."""

    sheer: bool = False
    """The pointer reaches what lies beneath it, although resting there shows this one's tip."""

    clip: FRect | None = None
    preferred: bool = False
    """The keyboard starts here."""

    chosen: bool | None = None
    """Whether it is chosen, or on. None for a control that never is."""

    value: Text = ""
    """What it holds or is set to, where its name does not say. A field's is its editor's."""

    group: Text = ""
    """What it and its neighbours choose or belong to, which is said on the way in."""

    asleep: bool = False
    """It looks disabled, although a press is answered."""

    in_full: Callable[[], Text] | None = None
    """A fuller name for a screen reader, which is worked out only while one is listening."""

    says_all: bool = False
    """Its name leaves nothing to add, so neither its tip nor what is written on it is read."""

    twin: bool = False
    """Another control stands for the same thing, so only the pointer finds this one."""

    inset: bool = False
    """It lies on another control of a grid, so arrows pass it by and only Tab stops at it."""

    masked: bool = False
    """A field whose value is never said."""

    cell: tuple[int, int] | None = None
    """Its column and row in a grid that is drawn askew. The arrows keep to these."""

    aloof: bool = False
    """It is no part of the play, so no arrow leads to it from a piece or a place."""

    @property
    def active(self) -> bool:
        """Whether it does something, beyond showing a tooltip."""
        worked = self.editor or self.pen or self.held_down or self.slide
        return bool(self.on_click or self.piece or self.on_drop or worked)

    @property
    def browsable(self) -> bool:
        """Whether the arrow keys stop at it: it does something, or has something to tell."""
        return self.active or (bool(self.tip or self.in_full) and not self.twin)

    @property
    def disabled(self) -> bool:
        """Whether it is a thing to use that cannot be used now."""
        return self.asleep or self.stuck or (self.role in WIDGETS and not self.active)

    def contains(self, point: Point) -> bool:
        """Return whether a point lies on its visible part."""
        return (
            (self.rect.collidepoint(point) or bool(self.plate and self.plate.collidepoint(point)))
            and (self.clip is None or self.clip.collidepoint(point))
            and (self.shape is None or self.shape(point))
            and not self.sheer
        )


class Passage(NamedTuple):
    """Words that stand on the screen, whole, even if they are shortened or scrolled away."""

    words: Text
    rect: FRect
    reveal: Callable[[FRect], object] | None = None
    role: Role = Role.NOTE
    whole: bool = False
    """It stands alone, and is no cell of a row."""

    apart: bool = False
    """It says something of its own, even where it lies on a control."""


class Deed(Enum):
    """What a screen reader can ask of a control."""

    FOCUS = auto()
    CLICK = auto()
    SET_VALUE = auto()
    SCROLL_UP = auto()
    SCROLL_DOWN = auto()


@dataclass(frozen=True, slots=True)
class Attention:
    """The keys of the controls that the player is dealing with."""

    hovered: Hashable = None
    """Under the pointer or, while the keyboard is in use, focused."""

    pressed: Hashable = None
    focused: Hashable = None
