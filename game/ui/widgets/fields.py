"""A line to type in."""

from collections.abc import Callable, Hashable

from pygame import FRect

from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.rects import Point
from game.ui.text import styles
from game.ui.text.line_edit import LineEdit
from game.ui.text.typography import Style
from game.words.message import Text


def text_field(
    canvas: Canvas,
    key: Hashable,
    rect: FRect,
    editor: LineEdit,
    name: Text,
    hint: Text,
    masked: bool = False,
    style: Style = styles.BODY,
    shape: Callable[[Point], bool] | None = None,
) -> None:
    """A line to type in. `hint` shows while it is empty. A masked one shows only dots."""
    focused = canvas.attention.focused == key
    canvas.add(Control(key, rect, Role.FIELD, name, editor=editor, masked=masked, shape=shape))
    outline = theme.INK if focused else theme.PAPER_DEEP
    canvas.panel(rect, theme.WHITE, radius=10, stroke=outline, thickness=2)
    inner = rects.inset(rect, 12, 8)
    before = editor.value[: editor.caret] + editor.composing
    after = editor.value[editor.caret :]
    if masked:
        before, after = "•" * len(before), "•" * len(after)
    if not before + after:
        canvas.text(hint, inner.midleft, style.coloured(theme.PLACEHOLDER), room=inner.w)
    if not focused:
        with canvas.untold():
            canvas.text(before + after, inner.midleft, style, room=inner.w)
        return
    whole, caret = canvas.measure(before + after, style), canvas.measure(before, style)
    if editor.right_to_left:
        caret = whole - caret
    x = inner.x - max(0.0, caret - inner.w)
    with canvas.clipped(rects.inset(rect, 8, 2), reveal=lambda _: None), canvas.untold():
        if editor.all_selected:
            canvas.panel(FRect(x - 1, inner.y, whole + 2, inner.h), theme.HIGHLIGHT, radius=3)
        canvas.text(before + after, (x, inner.centery), style)
        if underline := canvas.measure(editor.composing, style):
            canvas.panel(FRect(x + caret - underline, inner.bottom, underline, 1.5), theme.INK, 0)
        canvas.panel(FRect(x + caret, inner.y, 1.5, inner.h), theme.INK, radius=0)
