"""Buttons, and rows of them to choose from."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.ui.access.controls import Action, Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import contrast, rects, theme
from game.ui.text import styles
from game.words.message import Text

Value = TypeVar("Value")

_RADIUS = 12


@dataclass(frozen=True, slots=True)
class Look:
    fill: str
    ink: str = theme.INK
    lip: str | None = None
    floats: bool = False
    """It lies over scenery, so it casts a shadow and stays solid when it is disabled."""


MAIN = Look(theme.ACCENT, lip=theme.ACCENT_DEEP)
ON_PAPER = Look(theme.PAPER_DEEP)
FLOATING = Look(theme.PAPER, lip=theme.PAPER_LIP, floats=True)


def button(
    canvas: Canvas,
    key: Hashable,
    rect: FRect,
    label: Text,
    on_click: Action | None,
    look: Look = ON_PAPER,
    tip: Text | None = None,
    size: float = 16,
    name: Text | None = None,
    asleep: bool = False,
    chosen: bool | None = None,
    in_full: Callable[[], Text] | None = None,
) -> None:
    """Draw a button. One without `on_click` is disabled, and its tip should say why.

    `name` is for a button whose label alone would not tell a listener what it does. One that is
    `asleep` looks disabled, for a moment in which its scene turns presses away. `chosen` is for
    one that stays down.
    """
    canvas.add(
        Control(
            key,
            rect,
            Role.BUTTON,
            name or label,
            on_click,
            tip,
            tip_below=True,
            preferred=look is MAIN,
            chosen=chosen,
            asleep=asleep,
            in_full=in_full,
        )
    )
    button_face(canvas, key, rect, label, look, size, enabled=on_click is not None and not asleep)


def button_face(
    canvas: Canvas, key: Hashable, rect: FRect, label: Text, look: Look, size: float, enabled: bool
) -> None:
    """Draw a button without adding its control."""
    fill, face = look.fill, rect
    if not enabled:
        fill = theme.PAPER_DEEP if look.floats else theme.mix(fill, theme.PAPER, 0.6)
    elif canvas.attention.hovered == key:
        fill = theme.HIGHLIGHT if look.floats else theme.mix(fill, theme.WHITE, 0.3)
    if look.lip and (enabled or look.floats):
        face = FRect(rect.x, rect.y, rect.w, rect.h - 3)
        canvas.panel(face.move(0, 3), look.lip, _RADIUS, shadow=3 * look.floats)
    if enabled and canvas.attention.pressed == key:
        face = face.move(0, 2 if look.lip else 1)
    canvas.panel(face, fill, _RADIUS, theme.INK if enabled and contrast.is_high() else None)
    if look is MAIN and enabled:
        shine = FRect(face.x + 4, face.y + 3, face.w - 8, face.h * 0.42)
        canvas.panel(shine, theme.lit(fill, 0.22), _RADIUS - 3)
    style = styles.LABEL.sized(size).coloured(look.ink if enabled else theme.DISABLED_ON_PAPER)
    canvas.text(label, face.center, style, "centre", room=face.w - 8)


def choice(
    canvas: Canvas,
    key: Hashable,
    rect: FRect,
    options: Sequence[tuple[Value, Text]],
    chosen: Value,
    on_choose: Callable[[Value], object],
    group: Text = "",
    role: Role = Role.CHOICE,
) -> None:
    """One of a few values, side by side. Each control's key is (key, value).

    `group` tells a listener what is being chosen.
    """
    canvas.panel(rect, theme.PAPER_DEEP, radius=10)
    style = styles.SMALL_BOLD
    widths = [canvas.measure(label, style) + 8 for _, label in options]
    for (value, label), cell in zip(options, rects.shares(rect, widths), strict=True):
        choose = partial(on_choose, value)
        canvas.add(
            Control((key, value), cell, role, label, choose, chosen=value == chosen, group=group)
        )
        if value == chosen:
            canvas.panel(rects.inset(cell, 2), theme.INK, radius=8)
        elif canvas.attention.hovered == (key, value):
            canvas.panel(rects.inset(cell, 2), theme.PAPER, radius=8)
        ink = theme.PAPER if value == chosen else theme.INK
        canvas.text(label, cell.center, style.coloured(ink), "centre", room=cell.w - 7)
