"""Where the parts of the shared table go. When room runs out, detail gives way, not type."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from game.ui.draw import rects
from game.ui.draw.rects import Point

_FULL_CARD, _ROOMY_CARD, _ROW = 80, 92, 50
_WIDEST_TIP = 520
_TRAY = 104


@dataclass(frozen=True, slots=True)
class Frame:
    top_bar: FRect
    players: list[FRect]
    side_panel: FRect | None
    """Under the players, for the game's own use."""

    tray: FRect | None
    table: FRect
    """All to the right of the players. The game lays it out, the prompt included."""

    gap: float
    prompt_height: float


@dataclass(frozen=True, slots=True)
class Places:
    """Where a game wants the shared parts."""

    frame: Frame
    prompt: FRect
    news: Callable[[Point], Point] | None = None
    """Gives the centre for an announcement of some size, if that is not just above the prompt."""
    tips: FRect | None = None
    """The room at whose top a tip hangs, if that is not the table above the prompt."""
    previews: FRect | None = None
    """Where previews open, if they have a place of their own. A teacher's card keeps off it."""

    def centre_of_news(self, size: Point) -> Point:
        """Return where an announcement of this size goes."""
        return self.news(size) if self.news else (self.prompt.centerx, self.prompt.top - 70)

    def room_for_tips(self) -> FRect:
        """Return the strip at whose top a tip hangs."""
        room = self.tips or self.prompt.move_to(top=self.frame.table.top)
        return tip_strip(room)

    def landmarks(self) -> dict[str, FRect]:
        """Return the shared parts that a lesson can point at, by name."""
        cards = self.frame.players
        return {"you": cards[0], "players": cards[0].unionall(cards), "top": self.frame.top_bar}


def tip_strip(room: FRect) -> FRect:
    """Return the middle of a room, no wider than a tip can be read with ease."""
    return room.inflate(min(0, _WIDEST_TIP - room.w), 0)


def arrange_frame(bounds: FRect, seats: int, side_panel_height: float = 0) -> Frame:
    """Return the shared frame for a window, with a panel of this height under the players."""
    roomy = bounds.w >= 1400 and bounds.h >= 780
    cramped = bounds.w < 1180 or bounds.h < 600
    gap = 12 if roomy else 6 if cramped else 9
    top_bar, rest = rects.cut_top(bounds, 52 if roomy else 40 if cramped else 46)
    width = 224 if roomy else 186 if cramped else 212
    side, table = rects.cut_left(rects.inset(rest, 16 if roomy else 8, gap), width, gap + 2)

    spare = side.h - side_panel_height
    height = next(
        (card for card in (_ROOMY_CARD, _FULL_CARD) if spare >= seats * (card + gap) + _TRAY),
        _FULL_CARD if spare >= seats * (_FULL_CARD + gap) else _ROW,
    )
    players = []
    for _ in range(seats):
        card, side = rects.cut_top(side, height, gap)
        players.append(card)
    side_panel = tray = None
    if 0 < side_panel_height <= side.h:
        side_panel, side = rects.cut_top(side, side_panel_height, gap)
    if side.h >= _TRAY:
        tray, _ = rects.cut_bottom(side, min(side.h, _TRAY + 16))
    return Frame(
        top_bar, players, side_panel, tray, table, gap, 62 if roomy else 50 if cramped else 56
    )
