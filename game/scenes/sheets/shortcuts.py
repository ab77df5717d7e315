"""The card of keyboard shortcuts."""

import pygame

from game.scenes.common.dialogs import BUTTON_HEIGHT, Sheet
from game.ui import widgets
from game.ui.access.reading import COMMAND, READ_ON
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.stage import Stage
from game.ui.text import styles
from game.words.message import Message, Text

FINDING_THE_KEYS = Message("Tab goes from one thing to the next. F1 lists all the keys.")
UNDO_KEYS, REDO_KEYS = Message("{key}+Z", key=COMMAND), Message("{key}+Y", key=COMMAND)

# Translators: two keys that do the same, such as "F6, M".
_REPORT = Message("F{number}, {letter}")
_KEYS: tuple[tuple[Text, Message], ...] = (
    (Message("Tab, arrows"), Message("Move the focus")),
    # Translators: the key is Ctrl or Cmd, which is held with the up or the down arrow.
    (Message("{key}+Up, Down", key=COMMAND), Message("Step through all the text")),
    (Message("Enter, Space"), Message("Press, pick up, put down")),
    (Message("Esc"), Message("Put back, close, or open the menu")),
    (UNDO_KEYS, Message("Undo")),
    (REDO_KEYS, Message("Redo")),
    (Message("Page Up, Down"), Message("Scroll, or step through a review")),
    (Message("F1, {key}+R", key=COMMAND), Message("Rules")),
    (Message("F2, {key}+I", key=COMMAND), Message("Hint")),
    (Message("F3, {key}+L", key=COMMAND), Message("Log")),
    (Message("F4, {key}+T", key=COMMAND), Message("Read aloud again, or stop")),
    (_REPORT.given(number=5, letter="I"), Message("Tell my state")),
    (_REPORT.given(number=6, letter="M"), Message("Tell the market")),
    (_REPORT.given(number=7, letter="S"), Message("Tell the scores")),
    (_REPORT.given(number=8, letter="L"), Message("Tell the last turns")),
    (_REPORT.given(number=9, letter="P"), Message("Tell what to do")),
    (Message("F11, {key}+F", key=COMMAND), Message("Full screen")),
)
_ROW = 42
_AROUND = 100
"""The height of the sheet's title and margins."""


class Shortcuts(Sheet):
    closing_keys = pygame.K_ESCAPE, pygame.K_F1
    guidance = READ_ON

    def draw(self, canvas: Canvas) -> None:
        per_column = (len(_KEYS) + 1) // 2
        height = min(per_column * _ROW + BUTTON_HEIGHT + 12, canvas.bounds.h - _AROUND)
        room = self.draw_paper(canvas, Message("Keyboard"), 740, height)
        footer, room = rects.cut_bottom(room, BUTTON_HEIGHT, gap=12)
        cells = [row for side in rects.columns(room, 2, 10) for row in rects.rows(side, per_column)]
        for (keys, meaning), cell in zip(_KEYS, cells, strict=False):
            cap, words = rects.cut_left(rects.inset(cell, 0, cell.h * 0.12), 118, gap=12)
            canvas.panel(cap.move(0, 3), theme.PAPER_LIP, radius=8)
            canvas.panel(cap, theme.WHITE, radius=8, stroke=theme.PAPER_LIP, thickness=1)
            canvas.text(keys, cap.center, styles.SMALL_BOLD, "centre")
            canvas.text(meaning, words.midleft, styles.TEXT)
        done, _ = rects.cut_right(footer, 160)
        widgets.button(canvas, "done", done, Message("Done"), self.dismiss, widgets.MAIN)


def offer_shortcuts(stage: Stage, key: int) -> None:
    """Open the card at F1, on a screen that has no rules for that key to open."""
    if key == pygame.K_F1:
        stage.push(Shortcuts(stage))
