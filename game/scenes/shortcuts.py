"""The card of keyboard shortcuts."""

import sys

from game.scenes.dialogs import BUTTON_HEIGHT, Sheet
from game.ui import layout, theme, widgets
from game.ui.canvas import Canvas
from game.ui.text import Style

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
        footer, room = layout.cut_bottom(room, BUTTON_HEIGHT, gap=12)
        cells = [
            row for side in layout.columns(room, 2, 10) for row in layout.rows(side, per_column)
        ]
        for (keys, meaning), cell in zip(_KEYS.items(), cells, strict=False):
            cap, words = layout.cut_left(layout.inset(cell, 0, 5), 118, gap=12)
            canvas.panel(cap, theme.WHITE, radius=8, stroke=theme.PAPER_DEEP, thickness=2)
            canvas.text(keys, cap.center, Style(14, theme.INK, "bold"), "centre")
            canvas.text(meaning, words.midleft, Style(15))
        done, _ = layout.cut_right(footer, 160)
        widgets.button(canvas, "done", done, "Done", self.dismiss, widgets.MAIN)
