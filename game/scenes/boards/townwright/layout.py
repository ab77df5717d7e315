"""Where Townwright puts its pile, market, city, tokens and hand on the table."""

from dataclasses import dataclass

from pygame import FRect

from game.rules.townwright.market import SIDE, Pair
from game.scenes.boards.townwright.views.faces import Size
from game.scenes.play.layout import Frame
from game.ui.draw import rects
from game.ui.draw.rects import TOUCH

HEADING = 30
_WIDEST_SIDE = 540
_TABS_BELOW = 470


@dataclass(frozen=True, slots=True)
class Layout:
    pile: FRect
    turns: FRect
    recent: FRect
    market: FRect
    cells: list[FRect]
    city: FRect
    supply: FRect
    hand: FRect
    prompt: FRect
    tabs: FRect | None
    """If there is no room for both, the city and the supply share a place, behind tabs."""

    @property
    def card_size(self) -> Size:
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

    def around(self, cells: Pair) -> FRect:
        """Return the rectangle around a pair."""
        return self.cells[cells[0]].union(self.cells[cells[1]])


def arrange(frame: Frame) -> Layout:
    """Return where the game's parts go in the shared frame."""
    gap = frame.gap
    prompt, table = rects.cut_bottom(frame.table, frame.prompt_height, gap)
    market_width = min(table.h * 1.02, table.w * 0.53)
    market_height = min(table.h, market_width * 1.3)
    pile_width = max(60.0, market_width * 0.17)
    width = min(table.w, pile_width + market_width + _WIDEST_SIDE + 2 * gap)
    table = rects.centred(width, table.h, table.center)
    column, rest = rects.cut_left(table, pile_width, gap)
    market, side = rects.cut_left(rest, market_width, gap + 2)
    market = rects.centred(market.w, market_height, market.center)

    spacing = max(8.0, market_width * 0.026)
    rows = rects.rows(rects.inset(market, spacing * 0.9), SIDE, spacing)
    cells = [FRect(*map(round, cell)) for row in rows for cell in rects.columns(row, SIDE, spacing)]
    cells = [cell.move_to(size=cells[0].size) for cell in cells]
    pile = FRect(column.x, cells[0].y + 22, pile_width - 6, (pile_width - 6) * 1.08)
    turns = FRect(pile.x + 2, pile.bottom + 52, pile.w, 64)
    recent = frame.players[-1].move_to(top=frame.players[-1].bottom + gap + 4)
    recent.h = prompt.bottom - recent.top

    tabs = None
    if side.h < _TABS_BELOW:
        hand, side = rects.cut_bottom(side, 2 * TOUCH + 26, gap)
        tabs, city = rects.cut_top(side, TOUCH, 4)
        supply = city
    else:
        hand, side = rects.cut_bottom(side, min(150, side.h * 0.22), gap)
        supply, city = rects.cut_bottom(side, HEADING + 2 * min(60, side.h * 0.1) + 10, gap)
    prompt = rects.centred(width, prompt.h, prompt.center)
    return Layout(pile, turns, recent, market, cells, city, supply, hand, prompt, tabs)
