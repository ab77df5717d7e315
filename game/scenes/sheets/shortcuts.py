"""The card of keyboard shortcuts."""

import sys

from game.scenes.common.dialogs import BUTTON_HEIGHT, Sheet
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text.typography import Style

COMMAND = "Cmd" if sys.platform == "darwin" else "Ctrl"

_KEYS = {
    "Tab, arrows": "Move the focus",
    "Enter, Space": "Press, pick up, put down",
    "Esc": "Put back, close, or open the menu",
    f"{COMMAND}+Z": "Undo",
    f"{COMMAND}+Y": "Redo",
    "Page Up, Down": "Scroll, or step through a review",
    "F1": "Rules",
    "F2": "Hint",
    "F3": "Log",
    "F11": "Full screen",
}
_ROW = 42


class Shortcuts(Sheet):
    def draw(self, canvas: Canvas) -> None:
        per_column = (len(_KEYS) + 1) // 2
        room = self.draw_paper(canvas, "Keyboard", 740, per_column * _ROW + BUTTON_HEIGHT + 12)
        footer, room = rects.cut_bottom(room, BUTTON_HEIGHT, gap=12)
        cells = [row for side in rects.columns(room, 2, 10) for row in rects.rows(side, per_column)]
        for (keys, meaning), cell in zip(_KEYS.items(), cells, strict=False):
            cap, words = rects.cut_left(rects.inset(cell, 0, 5), 118, gap=12)
            canvas.panel(cap, theme.WHITE, radius=8, stroke=theme.PAPER_DEEP, thickness=2)
            canvas.text(keys, cap.center, Style(14, theme.INK, "bold"), "centre")
            canvas.text(meaning, words.midleft, Style(15))
        done, _ = rects.cut_right(footer, 160)
        widgets.button(canvas, "done", done, "Done", self.dismiss, widgets.MAIN)
