"""The cards of the Maps page: one for each map, and two that lead to a new one."""

from collections.abc import Hashable
from datetime import datetime
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect

from game.rules.powerlines.atlas import City, Map
from game.scenes.boards.powerlines.words import terms
from game.scenes.common.moments import describe_moment
from game.scenes.map_editor.shelf_stock import Item
from game.scenes.map_editor.shelf_thumbnail import draw_thumbnail
from game.ui import widgets
from game.ui.access.controls import Action, Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, Text, in_context, plural
from game.words.phrases import separated

UNDER_A_PICTURE = 112


def _islet(*spots: tuple[int, int]) -> Map:
    """A chain of towns, each in a region of its own."""
    cities = {str(n): City(str(n), x, y) for n, (x, y) in enumerate(spots)}
    return Map("", cities, tuple((one, other, 0) for one, other in pairwise(cities)))


_ISLETS = {
    "pencil": _islet((0, 3), (1, 0), (4, 1)),
    "dice": _islet((0, 1), (2, 0), (4, 1), (2, 2), (0, 4), (2, 5), (4, 4)),
}
"""The picture that goes with each glyph."""


class Deeds(NamedTuple):
    """What a card's buttons do."""

    open: Action
    copy: Action
    delete: Action


def draw_card(canvas: Canvas, item: Item, card: FRect, deeds: Deeds) -> None:
    """Draw a map with its buttons. A click on its picture opens it too."""
    cover, main = ("cover", item.key), ("edit", item.key)
    canvas.add(Control(cover, card, Role.PLACE, item.name, on_tap=deeds.open))
    canvas.paper(card, 20, edge=theme.ACCENT if canvas.attention.hovered in (cover, main) else None)
    words, picture = rects.cut_bottom(rects.inset(card, 10), UNDER_A_PICTURE - 24, gap=4)
    if item.sheet:
        draw_thumbnail(canvas, item.sheet, picture)
    else:
        canvas.panel(picture, theme.PAPER_WELL, 12)
        canvas.picture(Sprite("icons/warning", 44), picture.center)
    kind = Message("Draft") if item.kept else Message("Your map") if item.path else None
    if kind:
        chip = widgets.Chip(kind, styles.FINE_BOLD, theme.ACCENT if item.kept else theme.PAPER)
        left = picture.x + 14 + canvas.measure(kind, styles.FINE_BOLD) / 2
        canvas.picture(chip, (left, picture.y + 17))
    buttons, words = rects.cut_bottom(words, 38)
    note, x, width = _note(item), words.x + 3, words.w - 6
    with canvas.told_as(separated(filter(None, (item.name, kind, note))), words, Role.HEADING):
        canvas.text(item.name, (x, words.y + 13), styles.CARD_TITLE, room=width)
        canvas.text(note, (x, words.y + 35), styles.NOTE, room=width)
    with canvas.grouped(item.name):
        _draw_buttons(canvas, item, buttons, deeds)


def draw_way(
    canvas: Canvas, key: Hashable, card: FRect, glyph: str, title: Text, line: Text, go: Action
) -> None:
    """Draw a card that leads to a new map."""
    canvas.add(Control(key, card, Role.BUTTON, title, go, preferred=glyph == "pencil"))
    canvas.paper(card, 20, edge=theme.ACCENT if canvas.attention.hovered == key else None)
    picture, words = rects.cut_left(rects.inset(card, 10), card.w * 0.36, gap=12)
    draw_thumbnail(canvas, _ISLETS[glyph], picture)
    face = FRect(0, 0, 40, 42).move_to(bottomright=picture.move(5, 2).bottomright)
    widgets.button_face(canvas, key, face, (glyph_icon(glyph),), widgets.MAIN, 20, enabled=True)
    above = canvas.paragraph_height(title, styles.CARD_TITLE, words.w)
    height = above + canvas.paragraph_height(line, styles.NOTE, words.w)
    if height > words.h:
        line, height = "", above
    heading, below = rects.cut_top(rects.centred(words.w, height, words.center), above)
    canvas.paragraph(title, heading, styles.CARD_TITLE)
    if line:
        canvas.paragraph(line, below, styles.NOTE)


def _draw_buttons(canvas: Canvas, item: Item, row: FRect, deeds: Deeds) -> None:
    if not (item.kept or item.path):
        label = glyph_icon("pencil"), " ", Message("Edit a copy")
        widgets.button(canvas, ("edit", item.key), row, label, deeds.open, size=15)
        return
    end, row = rects.cut_right(row, 38, gap=6)
    if item.sheet is None:
        why = Message("What is wrong?")
        widgets.button(canvas, ("edit", item.key), row, why, deeds.open, size=15)
    else:
        labels = in_context("a map", "Edit"), in_context("a map", "Copy")
        edit, copy = rects.shares(
            row, [canvas.measure(each, styles.LABEL) + 20 for each in labels], 6
        )
        widgets.button(canvas, ("edit", item.key), edit, labels[0], deeds.open, size=15)
        widgets.button(canvas, ("copy", item.key), copy, labels[1], deeds.copy, size=15)
    name, icon = Message("Delete"), (glyph_icon("bin"),)
    widgets.button(canvas, ("delete", item.key), end, icon, deeds.delete, tip=name, name=name)


def _note(item: Item) -> Text:
    if item.sheet is None:
        return Message("Has a fault")
    if item.kept:
        more = describe_moment(item.kept.updated.astimezone(), datetime.now().astimezone())
    elif len(item.counts) == 1:
        more = plural("{n} player", "{n} players", n=item.counts[0])
    else:
        least, most = item.counts[0], item.counts[-1]
        more = plural("{least}–{n} player", "{least}–{n} players", n=most, least=least)
    return Message("{state} · {when}", state=terms.cities(len(item.sheet.cities)), when=more)
