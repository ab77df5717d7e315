"""The fuel market: a priced track for each fuel, and what the next refill brings."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate, groupby

from pygame import FRect, Surface

from game.rules.powerlines import PowerLinesPosition, fuel
from game.rules.powerlines.components import SPACES, Fuel, Stock
from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.layout import FULL_TRACK
from game.scenes.boards.powerlines.words import terms
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.draw.cache import cached
from game.ui.draw.rects import Point
from game.ui.text import styles
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Message
from game.words.phrases import dollars

_HEADING = 28


def row_of(rect: FRect, kind: Fuel) -> FRect:
    """Return one fuel's part of the market."""
    body = rects.cut_top(rects.inset(rect, 6, 3), _HEADING - 2)[1]
    return (
        rects.rows(body, len(Fuel)) if rect.h >= FULL_TRACK else rects.columns(body, len(Fuel))
    )[kind]


def next_token(rect: FRect, kind: Fuel, left: int) -> Point:
    """Where the cheapest of so many tokens lies."""
    row = row_of(rect, kind)
    if rect.h < FULL_TRACK:
        return row.center
    spaces = _spaces(row)
    *_, before, after = _edges(kind, spaces.w)[: len(SPACES[kind]) - max(left, 1) + 2]
    return spaces.x + (before + after) / 2, spaces.y + 11


def draw_track(
    canvas: Canvas,
    rect: FRect,
    position: PowerLinesPosition,
    track: Stock,
    offer: Callable[[Control], bool],
) -> None:
    """`offer` may make a fuel's control live, and returns whether to light it."""
    canvas.panel(rect, theme.PAPER, shadow=3)
    heading = rects.cut_top(rects.inset(rect, 12, 2), _HEADING)[0]
    canvas.text(Message("Fuel market"), heading.midleft, styles.PANEL_TITLE)
    full = rect.h >= FULL_TRACK
    canvas.text(
        Message("price · refill") if full else "price", heading.midright, styles.FINE_MUTED, "right"
    )
    for kind, refill in zip(Fuel, position.refill_row, strict=True):
        row, price = row_of(rect, kind), fuel.price(track, kind)
        control = Control(
            ("fuel", kind), row, Role.PIECE, kind.noun, tip=partial(_explain, kind, track, refill)
        )
        offered = offer(control)
        canvas.add(control)
        if offered:
            hovered = canvas.attention.hovered == control.key
            canvas.panel(
                rects.inset(row, 0, 1), palette.HOVERED if hovered else palette.LIT, 8, theme.ACCENT
            )
        style, figure = styles.PANEL_TITLE, str(price or "–")
        if not full:
            canvas.text(
                (terms.fuel_icon(kind), " ", dollars(price) if price else "–"),
                row.center,
                style,
                "centre",
            )
            continue
        spaces = _spaces(row)
        canvas.surface(_render(kind, track[kind], spaces.w, spaces.h, canvas.scale), spaces.center)
        canvas.text((terms.CASH, figure), (spaces.right + 3, row.centery), style.sized(14))
        canvas.text(f"+{refill}", (row.right - 3, row.centery), styles.FINE_MUTED, "right")


def _spaces(row: FRect) -> FRect:
    return rects.centred(row.w - 60, 33, (row.centerx - 27, row.centery))


def _edges(kind: Fuel, width: float) -> list[float]:
    """Where each token's place begins, and the last ends. A price of two digits gets more room."""
    shares = [1.6 if price >= 10 else 1 for price in SPACES[kind]]
    return [width * share / sum(shares) for share in accumulate(shares, initial=0)]


@cached
def _render(kind: Fuel, left: int, width: float, height: float, scale: float) -> Surface:
    canvas, prices = Canvas(width, height, scale), SPACES[kind]
    edges, first = _edges(kind, width), len(prices) - left
    for price, group in groupby(range(len(prices)), prices.__getitem__):
        indices = list(group)
        start, pitch = edges[indices[0]], edges[indices[0] + 1] - edges[indices[0]]
        space = FRect(start + 0.5, 1, len(indices) * pitch - 1, 19)
        canvas.panel(space, theme.FAINT_RULE, radius=4)
        current = first in indices
        style = styles.FINE_BOLD if current else styles.FINE_MUTED
        canvas.text(str(price), (space.centerx, 26), style, "centre")
        for place, index in enumerate(indices):
            if index >= first:
                x = space.centerx + (place - (len(indices) - 1) / 2) * pitch * 0.76
                canvas.picture(Sprite(terms.fuel_icon(kind).sprite, 15), (x, space.centery))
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
