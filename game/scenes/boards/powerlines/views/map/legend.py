"""The key to the map's signs."""

from functools import partial
from typing import NamedTuple

from pygame import FRect, Surface

from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.views.map.labels import ROOMY
from game.scenes.boards.powerlines.views.map.pencil import Jotting
from game.scenes.boards.powerlines.views.map.tags import Price, Tag, draw_cost
from game.scenes.boards.powerlines.views.map.towns import Share, Town
from game.scenes.boards.powerlines.views.map.wires import Span
from game.ui import widgets
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.ui.draw.art import Picture
from game.ui.draw.cache import cached
from game.ui.text import styles
from game.ui.text.tooltip import Tooltip
from game.words.message import Message

_WIDTH, _ROW, _SIGN = 400, 36, 76


class _Legend(NamedTuple):
    colour: str

    def render(self, scale: float) -> Surface:
        return _render(self, scale)


def draw_handle(canvas: Canvas, rect: FRect, colour: str) -> None:
    """Draw the question mark whose tooltip is the key, in a seat's colour."""
    card = partial(Tooltip, picture=_Legend(colour))
    canvas.add(
        Control("legend", rect, Role.NOTE, Message("Key to the map"), tip=card, tip_at_once=True)
    )
    widgets.button_face(canvas, "legend", rect, "?", widgets.FLOATING, 17, enabled=True)


@cached
def _render(legend: _Legend, scale: float) -> Surface:
    own, wire = legend.colour, palette.WIRES[legend.colour]
    signs: list[tuple[Picture, Message]] = [
        (Town.of(0, (Share(wire, 3),), 0.5), Message("It was powered last time.")),
        (Town.of(0, (Share(wire, 0),), 0.5), Message("It is connected, but has no power.")),
        (Span((62, 0), (wire,), 0.7), Message("A player’s network.")),
        (Tag(39, ROOMY, (own,), 2), Message("An owner and a free place. Each Step adds one.")),
        (Tag(21, ROOMY, (own,), 1, fresh=True), Message("This house was built this round.")),
        (Price(ROOMY, 17, True), Message("Your price for a house, lines included.")),
        (Jotting(ROOMY, 17, 1), Message("The first city of your plan. It is not built.")),
    ]
    canvas = Canvas(_WIDTH, _ROW * (len(signs) + 1) + 8, scale)
    canvas.panel(canvas.bounds.move_to(width=_SIGN), palette.SLAB, 10)
    lines = rects.rows(rects.inset(canvas.bounds, 0, 4), len(signs) + 1)
    rows = [rects.cut_left(row, _SIGN, 10) for row in lines]
    for (picture, _), (sign, _) in zip(signs, rows, strict=False):
        canvas.picture(picture, sign.center)
    draw_cost(canvas, rects.centred(23, 23, rows[-1][0].center), 7, ROOMY, palette.PALE)
    meanings = (
        *(words for _, words in signs),
        Message("What this line costs, each time that it is used."),
    )
    for meaning, (_, words) in zip(meanings, rows, strict=True):
        canvas.text(meaning, words.midleft, styles.SMALL, room=words.w)
    return canvas.flatten()
