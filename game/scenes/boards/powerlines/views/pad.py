"""The planner's paper: its button, the list of cities in order, and the sums."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.plans import Plan
from game.scenes.boards.powerlines.words import planner
from game.scenes.boards.powerlines.words.planner import Sum
from game.ui import widgets
from game.ui.access.controls import Action, Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.draw.rects import TOUCH
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.ui.widgets.scroll import Scroll
from game.words.message import Message, Text
from game.words.phrases import dollars, numeral

BUTTON = "plan"
RUB_OUT = "rub out"
RECEIPT = 156
"""The height of the sums in full."""

_OPEN = widgets.Look(palette.PENCIL, lip=palette.PENCIL_INK, floats=True)
_LINE = 24


def draw_button(canvas: Canvas, rect: FRect, toggle: Action | None, is_open: bool) -> None:
    """Draw the way in and out. Without `toggle`, it is disabled."""
    tip = (
        Message("Pencil in cities, and see what they would cost. Nothing is built.")
        if toggle
        else Message("You can plan during your own turn.")
    )
    name = Message("Close plan") if is_open else planner.PLAN
    look = _OPEN if is_open else widgets.FLOATING
    widgets.button(canvas, BUTTON, rect, "", toggle, look, None if is_open else tip, name=name)
    ink = palette.PENCIL_INK if toggle else theme.DISABLED_ON_PAPER
    x, y = rect.center
    canvas.picture(Sprite(glyph_icon("pencil").sprite, 20, ink), (x, y - 10))
    canvas.text(planner.PLAN, (x, y + 10), styles.SMALL_BOLD.coloured(ink), "centre")


def draw_sheet(canvas: Canvas, rect: FRect) -> FRect:
    """Draw the pad with its heading, and return the room on it."""
    canvas.paper(rect, fill=palette.PENCIL_PAPER, edge=palette.PENCIL_INK)
    heading, room = rects.cut_top(rects.inset(rect, 10, 6), 30)
    title = glyph_icon("pencil"), " ", Message("Cheapest order")
    style = styles.CARD_TITLE.sized(19 if rect.w > 230 else 17).coloured(palette.PENCIL_INK)
    canvas.text(title, heading.midleft, style)
    return room


def draw_list(
    canvas: Canvas,
    room: FRect,
    scroll: Scroll,
    plan: Plan,
    names: Sequence[str],
    total: Text,
    rub_out: Callable[[int], object],
) -> None:
    """Draw a plan's cities, each with a button that rubs it out, and their total."""
    if not plan.cities:
        words = Message("Click the cities that you would like next, to see what to keep for them.")
        canvas.paragraph(words, rects.inset(room, 2, 6), styles.SMALL_MUTED)
        return
    height = TOUCH * len(plan.cities)
    listing, foot = rects.cut_top(room, min(height, room.h - 32), gap=2)
    with scroll.view(canvas, listing, height) as rows:
        cells = rects.rows(rows, len(plan.cities))
        for index, (city, row) in enumerate(zip(plan.cities, cells, strict=True)):
            cross, row = rects.cut_right(row, TOUCH)
            name = Message("Rub out {city}", city=names[city])
            face, action = (glyph_icon("close"),), partial(rub_out, city)
            canvas.add(Control((RUB_OUT, city), cross, Role.BUTTON, name, action, name))
            look, place = widgets.Look(theme.WHITE, theme.MUTED), rects.inset(cross, 4)
            widgets.button_face(canvas, (RUB_OUT, city), place, face, look, 12, enabled=True)
            price = plan.stops[index].price if index < len(plan.stops) else None
            _draw_city(canvas, row, names[city], index + 1, price)
    canvas.panel(foot.move_to(height=2), palette.PENCIL_INK, radius=0)
    canvas.text(Message("Total"), (foot.x + 2, foot.y + 17), styles.ITEM)
    canvas.text(total, (row.right - 4, foot.y + 17), styles.ITEM, "right")


def draw_sums(canvas: Canvas, rect: FRect, lines: Sequence[Sum] | None) -> None:
    """Draw as much of the sums as there is room for or, for None, how to see them."""
    canvas.panel(rect, palette.PENCIL_PAPER, 12, palette.PENCIL_INK)
    room = rects.inset(rect, 6, 3)
    if lines is None:
        words = Message("Hold {icon} to see your sums", icon=glyph_icon("eye"))
        style = styles.SMALL_BOLD.coloured(palette.PENCIL_INK)
        height = canvas.paragraph_height(words, style, room.w - 20)
        canvas.paragraph(words, rects.centred(room.w - 20, height, room.center), style, "centre")
    elif rect.h >= RECEIPT:
        _draw_receipt(canvas, rects.inset(room, 4, 0), lines)
    elif rect.h >= 2 * TOUCH:
        for row, outcome in zip(rects.rows(room, 2), (False, True), strict=True):
            _draw_cells(canvas, row, [line for line in lines if line.outcome is outcome])
    else:
        _draw_cells(canvas, room, lines)


def _draw_city(canvas: Canvas, row: FRect, name: str, number: int, price: int | None) -> None:
    badge, row = rects.cut_left(row, 22, gap=6)
    figure: Text = Message("taken") if price is None else dollars(price)
    style = styles.PROBLEM if price is None else styles.SMALL_BOLD
    left = canvas.text(figure, row.move(-4, 0).midright, style, "right").left
    if price is not None:
        canvas.panel(rects.centred(20, 20, badge.center), palette.PENCIL_INK, 5)
        canvas.text(numeral(number), badge.center, styles.BADGE, "centre")
    style = styles.SMALL_MUTED if price is None else styles.SMALL
    if canvas.measure(name, style) > left - row.x - 4:
        style = style.sized(12)
    canvas.text(name, row.midleft, style, room=left - row.x - 4)


def _draw_receipt(canvas: Canvas, room: FRect, lines: Sequence[Sum]) -> None:
    rows = rects.rows(rects.centred(room.w, _LINE * len(lines), room.center), len(lines))
    for line, row in zip(lines, rows, strict=True):
        if line is lines[-2]:
            canvas.panel(row.move_to(height=1), palette.PENCIL_INK, radius=0)
        style = styles.PANEL_TITLE if line.outcome else styles.SMALL
        left = canvas.text(line.figure, row.midright, style.coloured(line.ink), "right").left
        wordings = [line.label, line.brief or line.label]
        canvas.text(canvas.first_fitting(wordings, style, left - row.x - 6), row.midleft, style)


def _draw_cells(canvas: Canvas, room: FRect, lines: Sequence[Sum]) -> None:
    shown = [(line, line.brief) for line in lines if line.brief]
    for (line, brief), cell in zip(shown, rects.columns(room, len(shown), gap=2), strict=True):
        if line.outcome:
            canvas.panel(cell, theme.WHITE, 8)
        top, bottom = rects.rows(cell, 2)
        canvas.text(brief, top.center, styles.FINE, "centre")
        style = styles.LABEL.sized(15 if cell.h > TOUCH else 13).coloured(line.ink)
        canvas.text(line.figure, bottom.center, style, "centre")
