"""The traced picture's controls: choosing it, fading it, sizing it and taking it away."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.scenes.map_editor.bench import Bench
from game.scenes.map_editor.tools.picture import lay, scaled
from game.scenes.map_editor.tracing import Tracing
from game.ui import widgets
from game.ui.access.controls import Action, Control, Role, Slide
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message
from game.words.phrases import percent

_HEIGHT, _BUTTON, _GAP = 142, 40, 12
_INVITATION = Message("Lay a photo or a scan under the map, and draw over it.")
_STEPS = 10
_GROWTH = 1.1


def height(canvas: Canvas, width: float, bench: Bench) -> float:
    """Return the room that the panel needs."""
    if bench.draft.tracing:
        return _HEIGHT
    return canvas.paragraph_height(_INVITATION, styles.SMALL, width) + _GAP + _BUTTON


def draw_picture_panel(canvas: Canvas, room: FRect, bench: Bench, on_choose: Action) -> None:
    """Draw the controls, or the one button that brings a picture."""
    tracing = bench.draft.tracing
    if tracing is None:
        bottom = canvas.paragraph(_INVITATION, room, styles.SMALL)
        button = FRect(room.x, bottom + _GAP, room.w, _BUTTON)
        widgets.button(canvas, "trace", button, Message("Trace a picture"), on_choose, size=14)
        return
    slider, room = rects.cut_top(room, 56, gap=6)
    _draw_opacity(canvas, slider, bench, tracing)
    sizes, remove = rects.rows(room.move_to(height=78), 2, gap=6)
    for (key, label, factor), cell in zip(
        (("smaller", Message("Smaller"), 1 / _GROWTH), ("larger", Message("Larger"), _GROWTH)),
        rects.columns(sizes, 2, gap=6),
        strict=True,
    ):
        resized = replace(tracing, rect=scaled(bench, tracing.rect, factor, tracing.rect.center))
        widgets.button(canvas, key, cell, label, partial(lay, bench, resized), size=14)
    face = (glyph_icon("bin").silent, " ", Message("Remove"))
    widgets.button(canvas, "untrace", remove, face, partial(lay, bench, None), size=14)


def _draw_opacity(canvas: Canvas, area: FRect, bench: Bench, tracing: Tracing) -> None:
    name, step = Message("Opacity"), round(tracing.opacity * _STEPS)
    rail = FRect(area.x + 12, area.bottom - 20, area.w - 24, 6)

    def slide_to(wanted: int) -> None:
        if (wanted := min(max(wanted, 0), _STEPS)) != step:
            bench.draft.retrace(replace(tracing, opacity=wanted / _STEPS))

    def scrub(_: object = None) -> None:
        slide_to(round((bench.stage.input.pointer[0] - rail.x) / rail.w * _STEPS))

    slide, value = Slide(step, _STEPS, slide_to), percent(tracing.opacity)
    canvas.add(
        Control(
            "opacity", area, Role.SLIDER, name, slide=slide, on_pan=scrub, on_tap=scrub, value=value
        )
    )
    left = canvas.text(value, (area.right, area.y + 10), styles.NOTE_BOLD, "right").x
    canvas.text(name, (area.x, area.y + 10), styles.NOTE_BOLD, room=left - area.x - 8)
    canvas.panel(rail, theme.PAPER_DEEP, 3)
    canvas.panel(filled := rail.move_to(width=rail.w * step / _STEPS), theme.ACCENT_DEEP, 3)
    canvas.panel(rects.centred(22, 22, filled.midright), theme.ACCENT, 11, theme.INK, thickness=2)
