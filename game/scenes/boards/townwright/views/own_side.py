"""The village as a place to put cards, and the preview of doing so."""

import math
from dataclasses import dataclass
from functools import partial

from game.rules.townwright.events import Phase
from game.rules.townwright.moves import Draw, Take
from game.scenes.boards.townwright.draft import Draft
from game.scenes.boards.townwright.layout import Layout
from game.scenes.boards.townwright.state import TownwrightTable
from game.scenes.boards.townwright.words import previews, spoken
from game.scenes.play.parts import owner
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.painting import Painting, Scenery
from game.ui.draw.rects import Point
from game.ui.text import styles
from game.ui.widgets.tooltip import draw_tooltip
from game.words.message import Message

_KEY = "own side"
_RING = 424, 178
"""Its radii, in the village's own units."""
_DASHES = 56


@dataclass(frozen=True)
class _Ring(Scenery):
    """A dashed line round the village, in the middle of the picture."""

    size: Point
    zoom: float

    def compose(self, painting: Painting) -> None:
        def on_ring(dashes: float) -> Point:
            angle = math.tau * dashes / _DASHES
            return _RING[0] * math.cos(angle), _RING[1] * math.sin(angle)

        with painting.at(painting.bounds.center, self.zoom):
            for n in range(_DASHES):
                dash = on_ring(n), on_ring(n + 0.5)
                painting.line(dash, theme.PAPER, 10)
                painting.line(dash, theme.ACCENT_DEEP, 5)


def draw_ring(canvas: Canvas, places: Layout) -> None:
    """Ring the village, on the ground, as the place for the cards that are being carried."""
    width, height = (round(2 * (radius + 6) * places.zoom) for radius in _RING)
    corner = rects.centred(width, height, places.green).topleft
    canvas.scenery(_Ring((width, height), places.zoom), corner)


def offer_own_side(canvas: Canvas, table: TownwrightTable, draft: Draft) -> None:
    """Let carried cards be dropped on the village, and chosen ones go there by a click."""
    control = Control(_KEY, table.layout.own_side, Role.PLACE, Message("Your town"))
    control.in_full = partial(spoken.own_side, table, draft)
    if move := draft.carried:
        control.on_drop = partial(draft.drop, move)
    elif isinstance(draft.choice, Take | Draw) and table.viewed == table.person:
        control.rect, control.on_click = table.layout.city, draft.confirm
    else:
        return
    canvas.add(control)
    lit = canvas.attention.hovered == control.key
    if lit or control.on_drop:
        words = Message("Drop here") if control.on_drop else Message("Click to take them")
        if lit and control.on_drop:
            words = Message("Let go to take them")
        x, y = table.layout.in_village((0, -130))
        at = x, max(y, table.layout.sky.top + owner.HEIGHT + 16)
        label = rects.centred(canvas.measure(words, styles.LABEL) + 24, 26, at)
        canvas.panel(label, theme.ACCENT, 13, theme.PAPER, thickness=2, shadow=3)
        canvas.text(words, at, styles.LABEL, "centre")


def preview_own_side(canvas: Canvas, table: TownwrightTable, draft: Draft) -> None:
    """Explain what putting the cards there would do, while it is pointed at."""
    if canvas.attention.hovered != _KEY or not table.is_asked(Phase.DRAFT):
        return
    preview = previews.drop_tooltip(draft.purchase, table)
    draw_tooltip(canvas, preview, table.layout.own_side.inflate(4, 0))
