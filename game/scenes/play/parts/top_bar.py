"""What floats along the top: the menu, the game's name, how far it has got, and the buttons."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from typing import NamedTuple

from pygame import FRect

from game.scenes.common.headings import draw_title
from game.scenes.play.aloud import said
from game.scenes.play.words import Progress, Tool
from game.ui import widgets
from game.ui.access.controls import Action, Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.theme import Light
from game.ui.memo import Memo
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, Text

_PHASE_PADDING = 22
_PILL_PADDING = 16
_GAP = 6
_ICON_BUTTON, _WORD_BUTTON = 40, 84
_TITLE_WIDTH = 160
_ROOMY_PROGRESS = 500
_LEAST_PROGRESS = 330
"""With less room than this for the pill, the game's name gives way."""


class Bar(NamedTuple):
    middle: FRect
    """All between the menu and the buttons."""
    reserved: FRect
    """For a director's controls."""


class Plaque(NamedTuple):
    """Something of the game's own beside the title. It stays when the title gives way."""

    width: float
    draw: Callable[[Canvas, FRect], None]


class Heading(NamedTuple):
    """What stands at the left end."""

    title: Text
    light: Light
    on_menu: Action
    save_trouble: Text | None
    plaque: Plaque | None = None


class TopBar:
    """Repeats its last drawing, since few frames change anything on it."""

    def __init__(self) -> None:
        self._memo, self._bar = Memo(), Bar(FRect(), FRect())

    def draw(
        self,
        canvas: Canvas,
        bar: FRect,
        heading: Heading,
        progress: Progress,
        tools: Sequence[Tool],
        reserved: float,
    ) -> Bar:
        """Draw the bar, leaving a width `reserved`. Return where others may draw on it."""

        def draw() -> None:
            self._bar = _draw_bar(canvas, bar, heading, progress, tools, reserved)

        buttons, attention = ("menu", *(tool.key for tool in tools)), canvas.attention
        touched = [
            key if key in buttons else None for key in (attention.hovered, attention.pressed)
        ]
        told = replace(progress, phases=tuple(progress.phases), to_go=tuple(progress.to_go))
        shown = *bar, heading, told, *tools, reserved, *touched
        # A plaque draws itself, from what only it knows.
        self._memo.draw(canvas, "bar", object() if heading.plaque else shown, draw)
        return Bar(self._bar.middle.copy(), self._bar.reserved.copy())


def _draw_bar(
    canvas: Canvas,
    bar: FRect,
    heading: Heading,
    progress: Progress,
    tools: Sequence[Tool],
    reserved: float,
) -> Bar:
    height, first = min(40, bar.h - 6), len(canvas.controls)
    row = rects.inset(bar, 16 if bar.h > 50 else 8, 0).move_to(height=height, bottom=bar.bottom)
    menu, row = rects.cut_left(row, _ICON_BUTTON, gap=12)
    middle = row.move(-4, 0)

    # Room is always kept for Redo, so that nothing moves when it comes and goes.
    absent = {tool.key for tool in tools} & {"undo", "redo"} == {"undo"}
    count = len(tools) + absent
    spare = row.w - reserved - _TITLE_WIDTH
    left = spare - count * (_ICON_BUTTON + _GAP)
    plaque = heading.plaque
    if plaque and left + _TITLE_WIDTH - plaque.width < _LEAST_PROGRESS * bool(reserved):
        plaque = None  # A review's own controls come first.
    titled = left - (plaque.width if plaque else 0) >= _LEAST_PROGRESS
    words = (absent + sum(tool.captioned for tool in tools)) * (_WORD_BUTTON - _ICON_BUTTON)
    wordy = left - words >= _ROOMY_PROGRESS
    if heading.save_trouble:
        row = _draw_trouble(canvas, row, heading.save_trouble)
    elif titled:
        title = draw_title(canvas, heading.title, row.midleft, heading.light)
        row = rects.cut_left(row, title.w, gap=14)[1]
    if plaque:
        place, row = rects.cut_left(row, plaque.width, _GAP)
        plaque.draw(canvas, place)
    glyph, tip = (glyph_icon("menu"),), Message("Menu (Esc)")
    widgets.button(canvas, "menu", menu, glyph, heading.on_menu, widgets.FLOATING, tip, size=17)

    row = _draw_tools(canvas, row, tools, wordy)
    row.w -= absent * ((_WORD_BUTTON if wordy else _ICON_BUTTON) + _GAP)
    room, row = rects.cut_right(row, reserved, gap=_GAP * bool(reserved))
    _draw_progress(canvas, row, bar.centerx, progress)
    for control in canvas.controls[first:]:
        control.aloof = True
    return Bar(middle.move_to(width=row.right - middle.x), room)


def _draw_trouble(canvas: Canvas, row: FRect, cause: Text) -> FRect:
    words, style = Message("Not saved"), styles.PANEL_TITLE.coloured(theme.WHITE)
    pill, rest = rects.cut_left(row, canvas.measure(words, style) + 2 * _PILL_PADDING, gap=8)
    tip = Message("The game cannot be saved: {cause}. Citybox keeps trying.", cause=cause)
    canvas.add(Control("not saved", pill, Role.NOTE, words, tip=tip))
    canvas.panel(pill, theme.LOSS, pill.h, shadow=4)
    canvas.text(words, pill.center, style, "centre")
    return rest


def _draw_tools(canvas: Canvas, row: FRect, tools: Sequence[Tool], wordy: bool) -> FRect:
    """Return the room that is left."""
    widths = [_WORD_BUTTON if wordy and tool.captioned else _ICON_BUTTON for tool in tools]
    buttons, rest = rects.cut_right(row, sum(widths) + _GAP * (len(tools) - 1), _GAP)
    for tool, width in zip(tools, widths, strict=True):
        place, buttons = rects.cut_left(buttons, width, _GAP)
        icon = glyph_icon(tool.glyph or tool.key)
        label: Text = (icon.silent, " ", tool.label) if width == _WORD_BUTTON else (icon,)
        size = 14 if width == _WORD_BUTTON else 16
        widgets.button(
            canvas,
            tool.key,
            place,
            label,
            tool.action,
            widgets.FLOATING,
            tool.tip,
            size,
            tool.label,
        )
    return rest


def _draw_progress(canvas: Canvas, room: FRect, middle: float, progress: Progress) -> None:
    """The other phases give way first, then the fuller wordings of the end, then the phase."""

    def width_with(phases: Sequence[Message], to_go: Text) -> float:
        steps = sum(canvas.measure(each, styles.SMALL_BOLD) + _PHASE_PADDING for each in phases)
        end = canvas.measure(to_go, styles.SMALL_BOLD) + 22 if to_go else 0
        lead = canvas.measure(progress.round, styles.PANEL_TITLE) + 10 * bool(phases)
        return lead + steps + end + 2 * _PILL_PADDING - 10 * bool(phases and not to_go)

    present = [phase for phase in progress.phases if phase == progress.phase]
    ends = progress.to_go or [""]
    layouts = [(progress.phases, ends[0]), *product([present, []], ends)]
    phases, to_go = next((each for each in layouts if width_with(*each) <= room.w), layouts[-1])
    pill = rects.centred(width_with(phases, to_go), room.h - 3, (middle, room.centery)).clamp(room)
    pill.top = room.top
    canvas.paper(pill, pill.h / 2)
    in_full = partial(said, progress.round, progress.phase, ends[0])
    canvas.add(Control("progress", pill, Role.NOTE, progress.round, in_full=in_full))
    y, urgent = pill.centery, theme.LOSS if progress.ending else None
    lead = styles.PANEL_TITLE.coloured(urgent or theme.INK)
    x = canvas.text(progress.round, (pill.x + _PILL_PADDING, y), lead).right + 10 * bool(phases)
    for phase in phases:
        chip = FRect(x, y - 13, canvas.measure(phase, styles.SMALL_BOLD) + _PHASE_PADDING, 26)
        if phase == progress.phase:
            canvas.panel(chip, theme.INK, radius=13)
        style = styles.SMALL_BOLD.coloured(theme.PAPER) if phase in present else styles.SMALL_MUTED
        canvas.text(phase, chip.center, style, "centre")
        x = chip.right
    if to_go:
        canvas.panel(FRect(x + 10, y - 10, 1.5, 20), theme.RULE, radius=0)
        end = styles.SMALL_BOLD.coloured(urgent or theme.INK)
        words = canvas.text(to_go, (x + 22, y - 3), end)
        rail = FRect(words.x, y + 8, words.w, 4)
        canvas.panel(rail, theme.PAPER_DEEP, radius=2)
        canvas.panel(rail.move_to(width=max(4, rail.w * progress.share)), urgent or theme.GAIN, 2)
