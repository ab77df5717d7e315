"""The bar along the top: the menu, the round and phase, and the buttons."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.scenes.play.words import Progress, Tool
from game.ui import widgets
from game.ui.access.controls import Action, Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, Text

_WORDS = styles.PANEL_TITLE.coloured(theme.CHALK)
_PILL_PADDING = 26
_ICON_BUTTON, _WORD_BUTTON = 42, 84
_TITLE_WIDTH = 144
_ROOMY_PROGRESS = 480


class Bar(NamedTuple):
    middle: FRect
    """All between the menu and the buttons."""

    reserved: FRect
    """For a director's controls."""


def draw_top_bar(
    canvas: Canvas,
    bar: FRect,
    title: Text,
    progress: Progress,
    tools: Sequence[Tool],
    on_menu: Action,
    save_trouble: str | None,
    reserved: float,
) -> Bar:
    """Draw the bar, leaving a width `reserved`. Return where others may draw on it."""
    canvas.panel(bar, theme.TOP_BAR, radius=0)
    row = rects.inset(bar, 10, max(4.0, (bar.h - 38) / 2))
    menu, row = rects.cut_left(row, _ICON_BUTTON, gap=12)
    middle = row.move(-4, 0)
    glyph = (glyph_icon("menu"),)
    widgets.button(
        canvas, "menu", menu, glyph, on_menu, widgets.ON_TABLE, Message("Menu (Esc)"), size=18
    )
    if save_trouble:
        warning = _draw_pill(canvas, row.x, row, Message("Not saved"), theme.LOSS, theme.WHITE)
        tip = Message(
            "The game cannot be saved: {cause}. Citybox keeps trying.", cause=save_trouble
        )
        canvas.add(Control("not saved", warning, Role.NOTE, Message("Not saved"), tip=tip))
    else:
        canvas.text(title, row.midleft, styles.TITLE_ON_TABLE)

    # Room is always kept for Redo, so that nothing moves when it comes and goes.
    keys = {tool.key for tool in tools}
    count = len(keys | {"redo"} if "undo" in keys else keys)
    _, row = rects.cut_left(row, _TITLE_WIDTH)
    wordy = row.w - reserved - count * (_WORD_BUTTON + 8) >= _ROOMY_PROGRESS
    width = _WORD_BUTTON if wordy else _ICON_BUTTON
    buttons, row = rects.cut_right(row, count * (width + 8) - 8, gap=6)
    for tool, place in zip(tools, rects.columns(buttons, count, gap=8)[-len(tools) :], strict=True):
        key = tool.key
        label = tool.label if wordy else (glyph_icon(key),)
        widgets.button(canvas, key, place, label, tool.action, widgets.ON_TABLE, tool.tip)
    spare, row = rects.cut_right(row, reserved, gap=6 * bool(reserved))
    _draw_progress(canvas, row, bar.centerx, progress)
    return Bar(middle.move_to(width=row.right - middle.x), spare.move(-4, 0))


def _draw_progress(canvas: Canvas, room: FRect, middle: float, progress: Progress) -> None:
    def width_with(phases: Sequence[Message]) -> float:
        return sum(
            canvas.measure(each, _WORDS) + _PILL_PADDING + 2 for each in (progress.round, *phases)
        )

    phases = progress.phases
    if width_with(phases) > room.w:
        phases = [phase for phase in phases if phase == progress.phase]
    if width_with(phases) > room.w:
        phases = []
    row = rects.centred(width_with(phases), room.h, (middle, room.centery)).clamp(room)
    fill, ink = (theme.LOSS, theme.WHITE) if progress.ending else (None, theme.PAPER)
    x = _draw_pill(canvas, row.x, row, progress.round, fill, ink).right + 6
    for phase in phases:
        fill, ink = (theme.PAPER, theme.INK) if phase == progress.phase else (None, theme.CHALK)
        x = _draw_pill(canvas, x, row, phase, fill, ink).right + 1


def _draw_pill(
    canvas: Canvas, x: float, row: FRect, words: Text, fill: str | None, ink: str
) -> FRect:
    pill = FRect(x, row.centery - 14, canvas.measure(words, _WORDS) + _PILL_PADDING, 28)
    if fill:
        canvas.panel(pill, fill, radius=14)
    canvas.text(words, pill.center, _WORDS.coloured(ink), "centre")
    return pill
