"""A sum of money that is typed, or stepped with buttons."""

from functools import partial

from pygame import FRect

from game.ui import widgets
from game.ui.access.controls import Action
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.ui.text.line_edit import LineEdit
from game.words.message import Message
from game.words.phrases import dollars

FIELD = "amount"
NOT_A_NUMBER = Message("Type a whole number of dollars.")

_STEPS = {-1: "−1", 1: "+1", 5: "+5"}


class Amount:
    def __init__(self, least: int, on_enter: Action, blank: bool = False) -> None:
        self.editor = LineEdit("", 5, on_enter)
        self.least = least
        if not blank:
            self.set(least)

    @property
    def value(self) -> int | None:
        """What has been entered, if it is a whole number."""
        digits = self.editor.value.strip().removeprefix("$").strip()
        return int(digits) if digits.isdecimal() else None

    def set(self, value: int) -> None:
        """Enter a sum, selected so that typing replaces it."""
        self.editor.value = str(value)
        self.editor.select_all()

    def begin_with(self, digit: str) -> None:
        """Start the sum afresh with a digit that was typed."""
        self.editor.value = digit
        self.editor.deselect()

    def draw(self, canvas: Canvas, row: FRect, masked: bool = False) -> None:
        """Draw the field and its buttons. A masked one shows only dots."""
        field, *buttons = rects.columns(row, 4, gap=6)
        widgets.text_field(
            canvas, FIELD, field, self.editor, Message("Amount"), dollars(self.least), masked=masked
        )
        now = self.value or self.least
        for (step, label), place in zip(_STEPS.items(), buttons, strict=True):
            action = partial(self.set, max(self.least, now + step))
            enabled = step > 0 or now > self.least
            name = Message("Change the amount by {step}", step=label)
            widgets.button(
                canvas, (FIELD, step), place, label, action if enabled else None, name=name
            )
