"""Where Townwright puts its stall, its village and the players' things."""

from dataclasses import dataclass

from pygame import FRect

from game.rules.townwright.market import SIDE, Pair
from game.scenes.play.layout import Frame, arrange_frame
from game.ui.draw import rects
from game.ui.draw.rects import Point

VILLAGE = FRect(-425, -222, 850, 392)
"""All that is built, in the village's own units around the middle of its green."""
LAST_TURN = 34
"""The height of the tab under a player's card, where there is room for one."""

_NARROWEST_PLAYER, _WIDEST_PLAYER = 190, 300
_NARROWEST_PROMPT, _WIDEST_PROMPT = 680, 900
_LOWEST_WITH_A_COUNTER = 520
_LOWEST_COUNTER = 114
"""It holds two rows of tokens that are large enough to click."""
_SIDE_TABLE = 74
_CLEAR_OF_THE_AWNING = 6


@dataclass(frozen=True, slots=True)
class Layout:
    frame: Frame
    prompt: FRect
    stall: FRect
    awning: FRect
    market: FRect
    cells: list[FRect]
    counter: FRect
    """Under the market or, in a low window, beside it. It holds the pile and the supply."""
    pile: FRect
    supply: FRect
    city: FRect
    green: Point
    zoom: float
    """Units to one of the village's own."""
    hand: FRect
    tokens: FRect
    last_turns: bool
    """Whether there is room for a tab under each player's card."""

    @property
    def compact(self) -> bool:
        """Whether the supply is only a button."""
        return self.counter.h > self.counter.w

    @property
    def card_size(self) -> Point:
        """Of a card in the market."""
        return self.cells[0].size

    @property
    def spacing(self) -> float:
        """The gap between two cards in the market."""
        return self.cells[1].left - self.cells[0].right

    @property
    def own_side(self) -> FRect:
        """Where cards are dropped to take them."""
        return self.city.union(self.hand)

    @property
    def sky(self) -> FRect:
        """All of the city's room that is clear of the players' last turns."""
        return rects.cut_top(self.city, LAST_TURN * self.last_turns)[1]

    def around(self, cells: Pair) -> FRect:
        """Return the rectangle around a pair."""
        return self.cells[cells[0]].union(self.cells[cells[1]])

    def in_village(self, point: Point) -> Point:
        """Return where a point of the village is in the window."""
        return self.green[0] + point[0] * self.zoom, self.green[1] + point[1] * self.zoom


def arrange(bounds: FRect, seats: int) -> Layout:
    """Return where everything goes in a window."""
    usual = arrange_frame(bounds, seats)
    gap, margin = usual.gap, usual.players[0].x
    room = rects.cut_top(bounds, usual.top_bar.h + gap)[1]
    width = min(max(room.h * 0.66, 452), bounds.w * 0.46, 560)
    stall, left = rects.cut_right(room, width, gap)
    left = FRect(margin, left.y, left.w - margin, left.h - gap - 2)

    # The players and the prompt run under or over the stall too, if they must.
    whole = left.move_to(width=bounds.w - 2 * margin)
    height = 62 if usual.prompt_height > 60 else 54 if usual.prompt_height > 50 else 46
    cramped = left.w < _NARROWEST_PROMPT
    row = (whole if left.w < seats * _NARROWEST_PLAYER else left).move_to(height=height)
    if row.w > left.w:
        stall = rects.cut_top(stall, height + gap + 2)[1]
    else:
        row.w -= _CLEAR_OF_THE_AWNING
    row.w = min(row.w, seats * (_WIDEST_PLAYER + gap))
    prompt = rects.cut_bottom(whole if cramped else left, usual.prompt_height)[0]
    if cramped:
        stall.h = prompt.top - gap - stall.y
    else:
        prompt = prompt.clip(rects.centred(_WIDEST_PROMPT, prompt.h, prompt.center))
    land = FRect(left.x, row.bottom + gap, left.w, prompt.top - row.bottom - 2 * gap)
    tabbed = stall.h >= _LOWEST_WITH_A_COUNTER and row.right < stall.left
    frame = Frame(usual.top_bar, rects.columns(row, seats, gap), None, None, land, gap, prompt.h)
    return Layout(frame, prompt, stall, *_furnish(stall), *_settle(land, tabbed), tabbed)


def _furnish(stall: FRect) -> tuple[FRect, FRect, list[FRect], FRect, FRect, FRect]:
    """The awning, the market with its cells, the counter, the pile and the supply."""
    if stall.h >= _LOWEST_WITH_A_COUNTER:
        awning, rest = rects.cut_top(stall, min(68, stall.h * 0.075))
        counter, market = rects.cut_bottom(rest, min(132, max(_LOWEST_COUNTER, stall.h * 0.195)))
        top = rects.cut_top(rects.inset(counter, 12, 6), 11)[1]
        pile, supply = rects.cut_left(top, min(80, top.h * 0.8), gap=14)
        pile.h -= 4
    else:
        awning, rest = rects.cut_top(stall, 16)
        counter, market = rects.cut_left(rest, _SIDE_TABLE)
        pile, supply = rects.cut_top(rects.inset(counter, 5, 8).move(2, 0), 86, gap=14)
        pile.w, supply.h = pile.w - 3, 84
    spacing = max(8, round(market.w * 0.021))
    shelves = rects.inset(market, 20 if market.w > 400 else 8, 0).move(0, 5)
    shelves.h = min(shelves.h - 10, shelves.w * 1.35)
    rows = rects.rows(shelves.move_to(centery=market.centery + 1), SIDE, spacing * 1.2)
    cells = [FRect(*map(round, cell)) for row in rows for cell in rects.columns(row, SIDE, spacing)]
    return awning, market, [c.move_to(size=cells[0].size) for c in cells], counter, pile, supply


def _settle(land: FRect, tabbed: bool) -> tuple[FRect, Point, float, FRect, FRect]:
    """The city with its green and its zoom, the hand and the tokens."""
    belongings, city = rects.cut_bottom(land, min(112, max(87, land.h * 0.22)))
    hand, tokens = rects.cut_left(belongings, belongings.w * 0.57, gap=8)
    view = rects.cut_top(city, LAST_TURN * tabbed)[1]
    zoom = round(min((view.w + 16) / VILLAGE.w, view.h / VILLAGE.h, 1.3), 2)
    spare = view.h - VILLAGE.h * zoom
    green = round(view.centerx), round(view.y + spare * 0.8 - VILLAGE.top * zoom)
    return city, green, zoom, hand, tokens
