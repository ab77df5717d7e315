"""The one field that can be open, wherever it stands."""

from collections.abc import Callable

from pygame import FRect

from game.scenes.map_editor.typist import FIELD, Field
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import theme
from game.ui.draw.rects import Point
from game.ui.text import styles


def draw_field(
    canvas: Canvas, rect: FRect, field: Field, shape: Callable[[Point], bool] | None = None
) -> None:
    """Draw it with a rim of the accent, so that the eye finds it on a busy map."""
    canvas.panel(rect.inflate(6, 6), theme.ACCENT, 13, shadow=3)
    widgets.text_field(
        canvas, FIELD, rect, field.line, field.name, "", style=styles.LABEL, shape=shape
    )
