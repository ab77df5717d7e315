"""What is written on the map: the cities' tags and prices, and the costs of lines."""

from typing import NamedTuple

from pygame import FRect, Surface

from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.views.map.labels import Fit
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import art, rects, theme
from game.ui.draw.cache import cached
from game.words.phrases import dollars

_RIM = 3
_POINT = 5


class Tag(NamedTuple):
    """The emblems of a city's owners, and a ring for each place that is still free."""

    width: float
    fit: Fit
    houses: tuple[str, ...]
    step: int
    viewed: str | None = None
    """The colour of the player on show, if it is one of theirs."""
    fresh: bool = False

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render_tag(self, scale)


class Price(NamedTuple):
    """A bubble over a town."""

    fit: Fit
    price: int
    within_reach: bool
    aimed_at: bool = False

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render_price(self, scale)


def draw_cost(
    canvas: Canvas, disc: FRect, cost: int, fit: Fit, edge: str, used: bool = False
) -> None:
    """Draw a link's cost on its disc. One that is `used` is part of the price in question."""
    fill, ink = (theme.ACCENT, theme.INK) if used else (palette.NIGHT, theme.WHITE)
    canvas.panel(disc, fill, disc.h, theme.WHITE if used else edge, thickness=1.3)
    canvas.text(str(cost), disc.center, fit.style.coloured(ink), "centre")


@cached
def _render_tag(tag: Tag, scale: float) -> Surface:
    side = tag.fit.emblem
    canvas = Canvas(tag.width + 2 * _RIM, side + 4 + 2 * _RIM, scale)
    pill, owner = rects.inset(canvas.bounds, _RIM), tag.viewed or next(iter(tag.houses), None)
    edge = palette.WIRES[owner] if owner else palette.TAG_EDGE
    canvas.panel(
        pill.inflate((side / 4.3,) * 2 if tag.viewed else (1, 1)),
        palette.NIGHT,
        side,
        edge,
        side * 0.15 if tag.viewed else 1.2,
    )
    for place in range(tag.step):
        slot = FRect(pill.x + 2 + place * (side + 1), pill.y + 2, side, side)
        if place >= len(tag.houses):
            canvas.panel(
                rects.inset(slot, side * 0.15), palette.OUT_OF_REACH, side, palette.TAG_EDGE, 1.2
            )
            continue
        if tag.fresh and place == len(tag.houses) - 1:
            canvas.panel(slot.scale_by(1.3), theme.WHITE, side)
        canvas.picture(widgets.emblem(tag.houses[place], side), slot.center)
    return canvas.flatten()


@cached
def _render_price(price: Price, scale: float) -> Surface:
    fit, words = price.fit, dollars(price.price)
    fill, ink = (
        (theme.PAPER, theme.INK) if price.within_reach else (palette.OUT_OF_REACH, palette.PALE)
    )
    if price.aimed_at and price.within_reach:
        fill = theme.ACCENT
    grown = 2 * (price.within_reach and fit.inline)
    style = fit.style.sized(fit.type_size + grown).coloured(ink)
    width = Canvas(1, 1, scale).measure(words, style) + (12 if fit.inline else 6)
    canvas = Canvas(width, fit.disc + 2 * _POINT, scale)
    bubble = rects.inset(canvas.bounds, 0, _POINT + (0 if price.within_reach else 1))
    side = round(2 * _POINT * scale)
    point = art.svg(
        f'<path d="M0,0H{side}L{side / 2},{side * 0.7}Z" {art.paint(fill)}/>', side, side
    )
    canvas.surface(point, (bubble.centerx, bubble.bottom + _POINT - 2))
    canvas.panel(bubble, fill, fit.disc, theme.ACCENT if price.within_reach else None, 1.5)
    canvas.text(words, bubble.center, style, "centre")
    return canvas.flatten()
