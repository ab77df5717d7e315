"""The fuel market: each fuel's cheapest spaces, and what the next refill brings."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from pygame import FRect, Surface

from game.rules.powerlines import PowerLinesPosition, fuel
from game.rules.powerlines.components import SPACES, Fuel, Stock
from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.layout import FULL_TRACK
from game.scenes.boards.powerlines.words import spoken, terms
from game.scenes.common.headings import draw_noted_heading
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.draw.cache import cached
from game.ui.draw.rects import Point
from game.ui.text import styles
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Message, Span
from game.words.phrases import dollars

_HEADING = 30
_NAMES = 88
_SHOWN = 4
_PILES = (((0, 0),), ((-0.4, 0), (0.4, 0)), ((0, -0.26), (-0.46, 0.2), (0.46, 0.2)))
"""Where one, two and three tokens lie on a space, in tokens' widths."""


_IN_A_ROW = ((-0.66, 0), (0, 0), (0.66, 0))


def row_of(rect: FRect, kind: Fuel) -> FRect:
    """Return one fuel's part of the market."""
    body = rects.cut_top(rects.inset(rect, 6, 4), _HEADING - 4)[1]
    return (rects.rows if rect.h >= FULL_TRACK else rects.columns)(body, len(Fuel))[kind]


def next_token(rect: FRect, kind: Fuel, left: int) -> Point:
    """Where the cheapest of so many tokens lies."""
    row = row_of(rect, kind)
    if rect.h < FULL_TRACK:
        return row.center
    space = rects.columns(_spaces(row), _SHOWN)[_SHOWN - len(_stocked(kind, max(1, left)))]
    return space.centerx, space.y + space.h * 0.35


def draw_track(
    canvas: Canvas,
    rect: FRect,
    position: PowerLinesPosition,
    track: Stock,
    offer: Callable[[Control], bool],
) -> None:
    """`offer` may make a fuel's control live, and returns whether to light it."""
    canvas.paper(rect)
    heading, full = rects.cut_top(rects.inset(rect, 13, 2), _HEADING)[0], rect.h >= FULL_TRACK
    note = Message("cheapest first") if full else Message("price")
    draw_noted_heading(canvas, heading, Message("Fuel market"), note)
    for kind, refill in zip(Fuel, position.refill_row, strict=True):
        row, price = row_of(rect, kind), fuel.price(track, kind)
        control = Control(
            ("fuel", kind), row, Role.PIECE, kind.noun, tip=partial(_explain, kind, track, refill)
        )
        control.in_full = partial(spoken.for_sale, kind, track)
        offered = offer(control)
        canvas.add(control)
        if offered:
            fill = palette.HOVERED if canvas.attention.hovered == control.key else palette.LIT
            canvas.panel(rects.inset(row, 0, 0.5), fill, 10, theme.ACCENT, 2)
        if not full:
            words = terms.fuel_icon(kind), " ", dollars(price) if price else "–"
            canvas.text(words, row.center, styles.PANEL_TITLE, "centre")
            continue
        spaces, x, step = _spaces(row), row.x + 7, min(9, row.h / 4.6)
        canvas.surface(_render(kind, track[kind], spaces.w, spaces.h, canvas.scale), spaces.center)
        name = terms.FUEL_TITLES[kind], Span(f" {track[kind]}", theme.MUTED, "regular")
        canvas.text(name, (x, row.centery - step), styles.SMALL_BOLD, room=spaces.x - x)
        more = Message("+{count} a round", count=refill)
        style = styles.FINE if offered else styles.FINE_MUTED
        canvas.text(more, (x, row.centery + step), style, room=spaces.x - x)


def _spaces(row: FRect) -> FRect:
    return rects.cut_left(rects.inset(row, 3, 2 if row.h < 44 else 3), _NAMES)[1]


def _stocked(kind: Fuel, left: int) -> list[tuple[int, int]]:
    """The cheapest prices at which there are tokens, each with how many."""
    return sorted(Counter(SPACES[kind][len(SPACES[kind]) - left :]).items())[:_SHOWN]


@cached
def _render(kind: Fuel, left: int, width: float, height: float, scale: float) -> Surface:
    canvas, stocked = Canvas(width, height, scale), _stocked(kind, left)
    spaces = rects.columns(canvas.bounds, _SHOWN, gap=2)
    for space in spaces:
        canvas.panel(space, theme.PAPER_WELL, 7)
    if not stocked:
        canvas.text(Message("sold out"), canvas.bounds.center, styles.NOTE_HEADING, "centre")
    for index, (price, count) in enumerate(stocked):
        space = spaces[_SHOWN - len(stocked) + index]
        canvas.panel(space, theme.PAPER_DEEP if index else palette.HOVERED, 7)
        figure, pile = rects.cut_bottom(space, 14 if height < 42 else 18)
        style = styles.FINE_BOLD if height < 42 else styles.NOTE_BOLD
        canvas.text(dollars(price), figure.move(0, -1).center, style, "centre")
        in_a_row = count > 2 and height < 42
        size = round(min(pile.h * 0.82, pile.w / 2.5 if in_a_row else 16 if count > 1 else 21))
        for x, y in _IN_A_ROW if in_a_row else _PILES[count - 1]:
            token = Sprite(terms.fuel_icon(kind).sprite, size)
            canvas.picture(token, (pile.centerx + x * size, pile.centery + 1 + y * size))
    return canvas.flatten()


def _explain(kind: Fuel, track: Stock, refill: int) -> Tooltip:
    price = fuel.price(track, kind)
    now = (
        Message("{track} for sale. The next costs ${price}.", track=track[kind], price=price)
        if price
        else Message("It is sold out.")
    )
    later = Message(
        "Up to {refill} come back when the round ends, on the dearest empty spaces.", refill=refill
    )
    return Tooltip((terms.fuel_icon(kind), " ", terms.FUEL_TITLES[kind]), (Row(now), Row(later)))
