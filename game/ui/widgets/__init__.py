"""Buttons, fields, scrolling views and tooltips. Each draws itself and adds its control."""

from game.ui.widgets.buttons import FLOATING, MAIN, ON_PAPER, Look, button, button_face, choice
from game.ui.widgets.chips import Chip, emblem
from game.ui.widgets.fields import text_field
from game.ui.widgets.switches import switch
from game.ui.widgets.voice import voice_button

__all__ = [
    "FLOATING",
    "MAIN",
    "ON_PAPER",
    "Chip",
    "Look",
    "button",
    "button_face",
    "choice",
    "emblem",
    "switch",
    "text_field",
    "voice_button",
]
