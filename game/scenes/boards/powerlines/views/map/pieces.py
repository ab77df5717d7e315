"""What lies on the map: the cities' plates, the costs of lines, cables and lights."""

from dataclasses import dataclass

from pygame import FRect, Surface

from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.views.map.labels import SMALL_SLOT
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import art, rects, theme
from game.ui.draw.cache import cached
from game.ui.text import styles
from game.ui.text.typography import Style
from game.words.phrases import dollars


@dataclass(frozen=True, slots=True)
class Plate:
    """A city: three places for houses, with its price over those that are empty."""

    slot: float
    houses: tuple[str, ...]
    step: int
    price: tuple[int, bool] | None = None
    ring: str | None = None
    lit: bool = False
    fresh: bool = False

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render_plate(self, scale)


@cached
def _render_plate(face: Plate, scale: float) -> Surface:
    slot = face.slot
    canvas = Canvas(3 * slot + 43, slot + 19, scale)
    plate = rects.inset(canvas.bounds, 20, 8)
    if face.ring:
        canvas.panel(plate.inflate(5, 5), face.ring, radius=slot)
    canvas.panel(plate, palette.POWERED_CITY if face.lit else theme.WHITE, radius=slot, shadow=2)
    slots = rects.columns(rects.inset(plate, 1.5), 3)
    for index, place in enumerate(slots):
        if index < len(face.houses):
            if face.fresh and index == len(face.houses) - 1:
                canvas.panel(rects.centred(slot + 5, slot + 5, place.center), theme.INK, slot)
            canvas.picture(widgets.emblem(face.houses[index], slot), place.center)
        else:
            fill = palette.OPEN_SLOT if index < face.step else palette.SHUT_SLOT
            canvas.panel(rects.inset(place, slot * 0.14), fill, radius=slot)
    if face.price and slot >= SMALL_SLOT:
        price, within_reach = face.price
        style = styles.SMALL_BOLD.sized(14 if slot > 18 else 12).coloured(
            theme.INK if within_reach else theme.MUTED
        )
        tag = slots[len(face.houses)].union(slots[-1])
        # A tag that is too narrow for its price sticks out, and leaves the houses in view.
        words = dollars(price)
        tag.w = max(tag.w, canvas.measure(words, style) + 4)
        canvas.panel(tag, theme.ACCENT if within_reach else palette.OUT_OF_REACH, radius=slot)
        canvas.text(words, tag.center, style, "centre")
    return canvas.flatten()


@cached
def cable(across: int, down: int, scale: float) -> Surface:
    """Return a stretch of a route, which runs so many pixels across and down."""
    margin = round(6 * scale)
    x, y = margin + max(0, -across), margin + max(0, -down)
    line = f'<path d="M{x},{y} l{across},{down}" {art.paint(None, palette.ROUTE, 7 * scale)}/>'
    return art.svg(line, abs(across) + 2 * margin, abs(down) + 2 * margin)


@cached
def glow(width: int) -> Surface:
    """Return the light around a powered city."""
    stops = "".join(
        f'<stop offset="{offset}%" stop-color="{palette.GLOW}" stop-opacity="{opacity}"/>'
        for offset, opacity in ((0, 1), (55, 0.85), (100, 0))
    )
    half = width / 2
    light = (
        f'<radialGradient id="light" gradientUnits="userSpaceOnUse" cx="{half}" cy="{half}" '
        f'r="{half}">{stops}</radialGradient>'
        f'<circle cx="{half}" cy="{half}" r="{half}" fill="url(#light)"/>'
    )
    return art.resized(art.svg(light, width, width), width, width * 2 // 3)


def draw_cost(canvas: Canvas, disc: FRect, cost: int, style: Style, used: bool = False) -> None:
    """Draw a link's cost on its disc."""
    fill = theme.ACCENT if used else theme.PAPER
    canvas.panel(disc, fill, radius=disc.h, stroke=palette.LINK, thickness=1)
    canvas.text(str(cost), disc.center, style, "centre")
