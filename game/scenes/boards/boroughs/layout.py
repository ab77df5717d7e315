"""Where Boroughs puts its market, town, goals and supply on the table."""

from dataclasses import dataclass

from pygame import FRect

from game.rules.boroughs import BoroughsPosition
from game.rules.boroughs.components import BASICS, SURCHARGES, Tile
from game.scenes.boards.boroughs.views.faces import HEIGHT
from game.scenes.play.layout import Frame
from game.scenes.play.parts import viewport
from game.ui.draw import rects
from game.ui.draw.rects import TOUCH, Point

NAME_BAR = 22

GOAL_ROW = 34
PRICE_HEIGHT = 24
PANEL_HEADING = 28
TRACK_HEIGHT = 108

_LEAST_SUPPLY = 190

_MOST_SLOTS = len(SURCHARGES)


@dataclass(frozen=True, slots=True)
class Layout:
    market: FRect
    stack: FRect
    slots: dict[int, FRect]
    """Each slot's whole column: its tile, and under that its prices."""

    tile_width: float
    town: FRect
    tiles: FRect
    """The part of `town` that is under the name bar, and beside the zoom buttons."""

    prompt: FRect
    goals: FRect | None
    supply: FRect
    tabs: FRect | None
    """If there is no room for both, the goals and the supply share a place, behind tabs."""

    def slot_centre(self, slot: int) -> Point:
        """Return where a market slot's tile lies."""
        return self._tile_centre(self.slots[slot])

    @property
    def stack_centre(self) -> Point:
        """Where the top of the stacks lies."""
        return self._tile_centre(self.stack)

    @property
    def supply_cells(self) -> list[FRect]:
        """One for each basic tile, then one for the investment markers."""
        grid = rects.inset(self.supply, 5, 6)
        if not self.tabs:
            grid = rects.cut_top(grid, PANEL_HEADING - 8)[1]
        rows = rects.rows(grid, 2)
        return [cell for row in rows for cell in rects.columns(row, 2)]

    def basic_cell(self, tile: Tile) -> FRect:
        """Return a basic tile's place in the supply."""
        return self.supply_cells[BASICS.index(tile)]

    def _tile_centre(self, column: FRect) -> Point:
        return column.centerx, (column.top + column.bottom - PRICE_HEIGHT + 2) / 2


def arrange(frame: Frame, position: BoroughsPosition) -> Layout:
    """Return where the game's parts go in the shared frame."""
    table, gap = frame.table, frame.gap
    stack_width = min(120, table.w * 0.085)
    pitch = (table.w - 20 - stack_width) / _MOST_SLOTS
    tile_width = min(pitch - 8, table.h * 0.212, 164)
    market, rest = rects.cut_top(table, tile_width * (HEIGHT + 0.08) + PRICE_HEIGHT + 8, gap)
    stack, row = rects.cut_left(rects.inset(market, 6, 3), stack_width)
    row.w -= 10  # The last tile's lake reaches past it.
    numbers = position.slots_in_use
    row = rects.centred(min(row.w, (pitch + 30) * len(numbers)), row.h, row.center)
    slots = dict(zip(numbers, rects.columns(row, len(numbers)), strict=True))

    side_width = 252 if table.w > 1100 else 228 if table.w > 900 else 196
    side, middle = rects.cut_right(rest, side_width, gap)
    rows = len(position.goals) + (not position.solo)
    goals_height = PANEL_HEADING + GOAL_ROW * rows + 10
    goals = tabs = None
    if rows and side.h - goals_height - gap >= _LEAST_SUPPLY:
        goals, supply = rects.cut_top(side, goals_height, gap)
    elif rows:
        tabs, supply = rects.cut_top(side, TOUCH, 4)
        goals = supply
    else:
        supply = side
    supply = supply.move_to(height=min(supply.h, 340))
    prompt, town = rects.cut_bottom(middle, frame.prompt_height, gap)
    tiles = rects.cut_right(rects.cut_top(town, NAME_BAR + 4)[1], viewport.BUTTONS_WIDTH)[1]
    return Layout(market, stack, slots, tile_width, town, tiles, prompt, goals, supply, tabs)
