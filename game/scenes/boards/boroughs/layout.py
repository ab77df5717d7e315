"""Where the panels of Boroughs float over its land, and where the borough shows between them."""

from dataclasses import dataclass

from pygame import FRect

from game.rules.boroughs import BoroughsPosition
from game.rules.boroughs.components import BASICS, Tile
from game.scenes.play.layout import Frame, arrange_frame
from game.scenes.play.parts import owner, viewport
from game.ui.draw import rects
from game.ui.draw.rects import TOUCH, Point

GOAL_ROW = 34
PANEL_HEADING = 32
_SUPPLY_HEADING, _SUPPLY_ROW = 22, 42
_TRACK, _TRAY = 104, 104
TALL_TRACK = 120
"""With a line for the next red line, as well as one for the score."""
_PLAYER_CARDS = (88, 78, 58, 47)
_MARKETS = ((780, 154), (600, 134), (520, 118), (0, 108))
"""The least height of a window, and the height of its market."""

_WIDEST_CARD = 240


@dataclass(frozen=True, slots=True)
class Layout:
    frame: Frame
    prompt: FRect
    market: FRect
    slots: dict[int, FRect]
    stack: FRect
    town: FRect
    """Between the panels. The land goes on under them, but only here can it be pointed at."""

    side: FRect
    """The column on the right."""

    goals: FRect | None
    kept_rows: int
    """Under the public goals. Open ones have a row each if there is room, or else share one."""

    supply: FRect
    tabs: FRect | None
    """If the supply has no room beside the market, it shares the goals' place, behind tabs."""

    @property
    def tiles(self) -> FRect:
        """The part of `town` that is beside the zoom buttons."""
        return rects.cut_right(self.town, viewport.BUTTONS_WIDTH)[1]

    @property
    def signs(self) -> FRect:
        """For the owner's plate and the way to all boroughs."""
        return self.town.move_to(top=self.side.top, height=owner.HEIGHT)

    @property
    def tips(self) -> FRect:
        """The room at whose top a tip hangs, under the signs."""
        return self.town.move_to(top=self.signs.bottom + 4)

    def centre_of_news(self, size: Point) -> Point:
        """Return where an announcement goes: above the market, whose changes it may be about."""
        return self.town.centerx, self.market.top - size[1] / 2 - 14

    @property
    def card_size(self) -> Point:
        """Of a card in the market."""
        return next(iter(self.slots.values())).size

    @property
    def supply_rows(self) -> list[FRect]:
        """One for each basic tile, then one for the investment markers."""
        room = rects.inset(self.supply, 6, 5)
        return rects.rows(rects.cut_top(room, 0 if self.tabs else _SUPPLY_HEADING)[1], 4, gap=3)

    def basic_row(self, tile: Tile) -> FRect:
        """Return a basic tile's place in the supply."""
        return self.supply_rows[BASICS.index(tile)]


def arrange(bounds: FRect, position: BoroughsPosition) -> Layout:
    """Return where everything goes in a window."""
    seats = len(position.boroughs)
    usual = arrange_frame(bounds, seats)
    gap, margin, wide = usual.gap, usual.players[0].x, bounds.w >= 1180 and bounds.h >= 600
    room = rects.inset(rects.cut_top(bounds, usual.top_bar.h + gap)[1], margin, 0)
    room.h -= min(gap - 1, 10)
    side_width, spacing = (236, 8) if wide else (208, 5)
    height = next(market for least, market in _MARKETS if bounds.h >= least)
    strip, upper = rects.cut_bottom(room, 48 if wide else 46, spacing)
    market, upper = rects.cut_bottom(upper, height, gap)
    left, rest = rects.cut_left(upper, usual.players[0].w, gap)
    side, town = rects.cut_right(rest, side_width, gap)
    town.inflate_ip(0, 2 * gap - 4)

    kept = _kept_rows(position, side.h - (PANEL_HEADING if wide else TOUCH + 3) - 8)
    rows = len(position.goals) + kept
    goals = side.move_to(height=PANEL_HEADING + GOAL_ROW * rows + 8) if rows else None
    tabs = None
    if wide:
        supply = rects.cut_right(market.union(strip), side_width)[0]
        market.w = strip.w = market.w - side_width - gap
    else:
        supply = side.move_to(height=4 * _SUPPLY_ROW + _SUPPLY_HEADING + 10)
        if goals:
            tabs = side.move_to(height=TOUCH)
            supply = supply.move(0, TOUCH + 3).move_to(height=supply.h - _SUPPLY_HEADING)
            goals = supply.move_to(height=goals.h - PANEL_HEADING)
    stack, prompt = rects.cut_left(strip, left.w, spacing)

    players, track, under_players = _seat(left, seats, gap)
    taken = max(goals.bottom if goals else side.top, 0 if wide else supply.bottom)
    under_goals = rects.cut_top(side, taken + gap - side.top)[1]
    spare = next((each for each in (under_players, under_goals) if each.h >= _TRAY), None)
    tray = rects.cut_bottom(spare, _TRAY)[0] if spare else None
    frame = Frame(usual.top_bar, players, track, tray, town, gap, prompt.h)
    slots = _slots(market, position.slots_in_use)
    market = market.clip(slots[min(slots)].union(slots[max(slots)]).inflate(16, 16))
    return Layout(frame, prompt, market, slots, stack, town, side, goals, kept, supply, tabs)


def _kept_rows(position: BoroughsPosition, height: float) -> int:
    offers = position.variant.offers
    fitting = GOAL_ROW * (len(position.goals) + offers) <= height
    return offers if position.variant.goals == "open" and fitting else min(offers, 1)


def _seat(column: FRect, seats: int, gap: float) -> tuple[list[FRect], FRect | None, FRect]:
    """The players' cards, the red lines if there is room for them, and what is left."""
    fitting = (card for card in _PLAYER_CARDS if seats * (card + gap) + _TRACK <= column.h)
    height, players, track = next(fitting, _PLAYER_CARDS[-1]), [], None
    for _ in range(seats):
        card, column = rects.cut_top(column, height, gap)
        players.append(card)
    if column.h >= _TRACK:
        # It grows only into room that the tray would not use.
        tray = gap + _TRAY if column.h >= _TRACK + gap + _TRAY else 0
        height = TALL_TRACK if column.h >= TALL_TRACK + tray else _TRACK
        track, column = rects.cut_top(column, height, gap)
    return players, track, column


def _slots(market: FRect, numbers: list[int]) -> dict[int, FRect]:
    padding = 7 if market.w > 900 else 4
    row = rects.inset(market, padding)
    width = min((row.w + padding) // len(numbers), _WIDEST_CARD)
    left = round(row.centerx - (width * len(numbers) - padding) / 2)
    return {
        slot: FRect(left + index * width, row.y, width - padding, row.h)
        for index, slot in enumerate(numbers)
    }
