"""The key to the map's signs."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Surface

from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.views.map.labels import SLOT
from game.scenes.boards.powerlines.views.map.pieces import Plate, draw_cost
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.cache import cached
from game.ui.text import styles
from game.ui.text.tooltip import Tooltip
from game.words.message import Message

_WIDTH, _ROW, _SIGN = 370, 30, 70


@dataclass(frozen=True, slots=True)
class _Legend:
    colours: tuple[str, ...]
    """Of two of the players."""

    def render(self, scale: float) -> Surface:
        return _render(self, scale)


def draw_handle(canvas: Canvas, rect: FRect, colours: Sequence[str]) -> None:
    """Draw the question mark whose tooltip is the key."""
    card = partial(Tooltip, picture=_Legend(tuple(colours[:2])))
    canvas.add(
        Control("legend", rect, Role.NOTE, Message("Key to the map"), tip=card, tip_at_once=True)
    )
    canvas.panel(rect.inflate(2, 2), palette.MAP_BUTTONS, radius=rect.w)
    canvas.text("?", rect.center, styles.HEADING_ON_TABLE, "centre")


@cached
def _render(legend: _Legend, scale: float) -> Surface:
    own, other = legend.colours
    plates = {
        Plate(SLOT, (), 1): Message("A city. Each Step opens one more of its places."),
        Plate(SLOT, (own, other), 2): Message("Two players have a house here."),
        Plate(SLOT, (own,), 1, ring=theme.SEATS[own]): Message("A city of whoever’s turn it is."),
        Plate(SLOT, (other,), 1, fresh=True): Message("This house was built this round."),
        Plate(SLOT, (), 1, price=(17, True)): Message("Your price for a house, lines included."),
        Plate(SLOT, (own,), 1, lit=True): Message("It is being powered."),
    }
    canvas = Canvas(_WIDTH, _ROW * (len(plates) + 1), scale)
    rows = [rects.cut_left(row, _SIGN, 6) for row in rects.rows(canvas.bounds, len(plates) + 1)]
    for plate, (sign, _) in zip(plates, rows, strict=False):
        canvas.picture(plate, sign.center)
    draw_cost(canvas, rects.centred(19, 19, rows[-1][0].center), 7, styles.FINE_BOLD)
    meanings = *plates.values(), Message("What this line costs, each time that it is used.")
    for meaning, (_, words) in zip(meanings, rows, strict=True):
        canvas.text(meaning, words.midleft, styles.SMALL)
    return canvas.flatten()
