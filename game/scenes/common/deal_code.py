"""A deal code on the screen, and the way to the clipboard."""

import pygame
from pygame import FRect

from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message

_USE = Message("Anyone who enters this code at set-up gets the very same deal.")


def spelt(code: str) -> Message:
    """Return a code as it is read out, one character at a time."""
    return Message("Deal code: {code}", code=" ".join(code.replace("-", ",")))


class DealCode:
    def __init__(self, code: str) -> None:
        self._code = code
        self._copied: bool | None = None
        """Whether the clipboard took it, once that has been tried."""

    def draw_row(self, canvas: Canvas, row: FRect) -> None:
        """Draw it large, with a button beside it."""
        canvas.panel(row, theme.PAPER_WELL, 12)
        button, room = rects.cut_right(rects.inset(row, 6), 112)
        room.x += 8
        canvas.text(Message("Deal code"), room.move(0, -12).midleft, styles.NOTE_HEADING)
        canvas.text(self._code, room.move(0, 9).midleft, styles.CODE.sized(23))
        label = (glyph_icon("check"), " ", self._status) if self._copied else self._status
        look, name = widgets.FLOATING, self._name
        widgets.button(canvas, "copy code", button, label, self._copy, look, _USE, 15, name)

    def draw_ticket(self, canvas: Canvas, rect: FRect) -> None:
        """Draw it small, on a button that copies it."""
        look = widgets.FLOATING
        widgets.button(canvas, "copy code", rect, "", self._copy, look, _USE, name=self._name)
        room = rects.inset(rect, 10, 0)
        above, action = room.move(0, -10), styles.FINE_BOLD
        canvas.text(Message("Deal code"), above.midleft, styles.FINE_MUTED)
        action = action.coloured(theme.GAIN) if self._copied else action
        canvas.text(self._status, above.midright, action, "right")
        style = styles.CODE.sized(room.w // 11.6)
        canvas.text(self._code, room.move(0, 7).center, style, "centre")

    @property
    def _status(self) -> Message:
        if self._copied is None:
            return Message("Copy")
        return Message("Copied") if self._copied else Message("Not copied")

    @property
    def _name(self) -> Message:
        return Message("{label}: {value}", label=self._status, value=spelt(self._code))

    def _copy(self) -> None:
        try:
            pygame.scrap.put_text(self._code)
        except pygame.error:
            self._copied = False
        else:
            self._copied = True
