"""Buttons, choices and fields. Each draws itself and adds its control; none keeps state."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from pygame import FRect, Surface

from game.ui import layout, text, theme
from game.ui.art import Sprite
from game.ui.cache import cached
from game.ui.canvas import Canvas
from game.ui.controls import Action, Control
from game.ui.editor import Editor
from game.ui.text import Style, Text

Value = TypeVar("Value")


@dataclass(frozen=True, slots=True)
class Look:
    fill: str
    ink: str
    disabled_ink: str
    lip: str | None = None


MAIN = Look(theme.ACCENT, theme.INK, theme.MUTED, lip=theme.ACCENT_DEEP)
ON_PAPER = Look(theme.PAPER_DEEP, theme.INK, "#8d8b7e")
ON_TABLE = Look(theme.GLASS, theme.PAPER, "#7e9498")


def button(
    canvas: Canvas,
    key: Hashable,
    rect: FRect,
    label: Text,
    on_click: Action | None,
    look: Look = ON_PAPER,
    tip: str | None = None,
    size: float = 16,
) -> None:
    """A button without `on_click` is disabled; its tip should say why."""
    canvas.add(Control(key, rect, on_click, tip, tip_below=True, preferred=look is MAIN))
    button_face(canvas, key, rect, label, look, size, enabled=on_click is not None)


def button_face(
    canvas: Canvas, key: Hashable, rect: FRect, label: Text, look: Look, size: float, enabled: bool
) -> None:
    fill, face = look.fill, rect
    if not enabled:
        fill = theme.mix(fill, fill[:7] + "00", 0.55)
    elif canvas.attention.hovered == key:
        fill = theme.mix(fill, theme.WHITE, 0.1 if look is ON_TABLE else 0.3)
    if look.lip and enabled:
        face = FRect(rect.x, rect.y, rect.w, rect.h - 3)
        canvas.panel(face.move(0, 3), look.lip, radius=11)
    if enabled and canvas.attention.pressed == key:
        face = face.move(0, 2 if look.lip else 1)
    canvas.panel(face, fill, radius=11)
    style = Style(size, look.ink if enabled else look.disabled_ink, "bold")
    canvas.text(label, face.center, style, "centre", room=face.w - 8)


def choice(
    canvas: Canvas,
    key: Hashable,
    rect: FRect,
    options: Sequence[tuple[Value, Text]],
    chosen: Value,
    on_choose: Callable[[Value], object],
) -> None:
    """One of a few values, side by side. Each control's key is (key, value)."""
    canvas.panel(rect, theme.PAPER_DEEP, radius=10)
    style = Style(14, theme.INK, "bold")
    widths = [canvas.measure(label, style) for _, label in options]
    spare = (rect.w - sum(widths)) / len(options)
    rest = rect
    for (value, label), width in zip(options, widths, strict=True):
        cell, rest = layout.cut_left(rest, width + spare)
        canvas.add(Control((key, value), cell, partial(on_choose, value)))
        if value == chosen:
            canvas.panel(layout.inset(cell, 2), theme.TABLE_LIGHT, radius=8)
        elif canvas.attention.hovered == (key, value):
            canvas.panel(layout.inset(cell, 2), theme.PAPER, radius=8)
        ink = theme.WHITE if value == chosen else theme.INK
        canvas.text(label, cell.center, style._replace(colour=ink), "centre")


def text_field(
    canvas: Canvas, key: Hashable, rect: FRect, editor: Editor, hint: str, masked: bool = False
) -> None:
    """A line to type in. `hint` shows while it is empty. A masked one shows only dots."""
    focused = canvas.attention.focused == key
    canvas.add(Control(key, rect, editor=editor))
    outline = theme.TABLE_LIGHT if focused else theme.PAPER_DEEP
    canvas.panel(rect, theme.WHITE, radius=10, stroke=outline, thickness=2)
    style, inner = Style(16), layout.inset(rect, 12, 8)
    before = editor.value[: editor.caret] + editor.composing
    after = editor.value[editor.caret :]
    if masked:
        before, after = "•" * len(before), "•" * len(after)
    if not before + after:
        canvas.text(hint, inner.midleft, Style(16, "#6f7b80"), room=inner.w)
    if not focused:
        canvas.text(before + after, inner.midleft, style, room=inner.w)
        return
    whole, caret = canvas.measure(before + after, style), canvas.measure(before, style)
    if editor.right_to_left:
        caret = whole - caret
    x = inner.x - max(0.0, caret - inner.w)
    with canvas.clipped(layout.inset(rect, 8, 2), reveal=lambda _: None):
        if editor.all_selected:
            canvas.panel(FRect(x - 1, inner.y, whole + 2, inner.h), "#ffe3a6", radius=3)
        canvas.text(before + after, (x, inner.centery), style)
        if underline := canvas.measure(editor.composing, style):
            canvas.panel(FRect(x + caret - underline, inner.bottom, underline, 1.5), theme.INK, 0)
        canvas.panel(FRect(x + caret, inner.y, 1.5, inner.h), theme.INK, radius=0)


def emblem(colour: str, size: float) -> Sprite:
    """A seat's disc, whose shape tells it apart without its colour."""
    return Sprite(f"seats/{colour}", size)


@dataclass(frozen=True, slots=True)
class Chip:
    """A short line on a pill, such as the "+2" that rises from a tile."""

    words: Text
    style: Style
    fill: str = theme.WHITE

    def render(self, scale: float) -> Surface:
        return _render_chip(self, scale)


@cached
def _render_chip(chip: Chip, scale: float) -> Surface:
    height = chip.style.size * 1.6
    canvas = Canvas(text.width(chip.words, chip.style, scale) + height * 0.55, height, scale)
    canvas.panel(canvas.bounds, chip.fill, radius=height)
    canvas.text(chip.words, canvas.bounds.center, chip.style, "centre")
    return canvas.flatten()
