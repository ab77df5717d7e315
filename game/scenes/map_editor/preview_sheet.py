"""The shape of a sheet that shows a map: its picture, a column beside it, and a row of buttons."""

from typing import NamedTuple

from pygame import FRect

from game.scenes.common.dialogs import BUTTON_HEIGHT, Sheet
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.words.message import Text

_LARGEST = 1160, 570
_COLUMN = 270


class Rooms(NamedTuple):
    picture: FRect
    column: FRect
    under_picture: FRect
    under_column: FRect


class PreviewSheet(Sheet):
    closable = True

    def draw_rooms(self, canvas: Canvas, title: Text) -> Rooms:
        """Draw the paper, and return its parts."""
        size = min(_LARGEST[0], canvas.bounds.w - 68), min(_LARGEST[1], canvas.bounds.h - 104)
        footer, room = rects.cut_bottom(
            self.draw_paper(canvas, title, *size), BUTTON_HEIGHT, gap=10
        )
        column, picture = rects.cut_right(room, _COLUMN, gap=18)
        under_column, under_picture = rects.cut_right(footer, _COLUMN, gap=18)
        return Rooms(picture, column, under_picture, under_column)
