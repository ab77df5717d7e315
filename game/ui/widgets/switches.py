"""A switch, with its label beside it."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import FRect

from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.ui.text.typography import Style
from game.words.message import Text

_TRACK = 38, 22


def switch(
    canvas: Canvas,
    key: Hashable,
    rect: FRect,
    label: Text,
    on: bool,
    on_turn: Callable[[bool], object],
    tip: Text | None = None,
    style: Style = styles.SMALL_BOLD,
) -> None:
    """Draw something that is on or off. A click anywhere on its row turns it."""
    turn = partial(on_turn, not on)
    canvas.add(Control(key, rect, Role.SWITCH, label, turn, tip, tip_below=True, chosen=on))
    end, words = rects.cut_right(rect, _TRACK[0], gap=6)
    canvas.paragraph_midway(label, words, style)
    track, fill = rects.centred(*_TRACK, end.center), theme.GAIN if on else theme.DISABLED_ON_PAPER
    canvas.panel(track, theme.lit(fill, 0.2) if canvas.attention.hovered == key else fill, track.h)
    knob, _ = (rects.cut_right if on else rects.cut_left)(track, track.h)
    canvas.panel(rects.inset(knob, 3), theme.WHITE, track.h)
