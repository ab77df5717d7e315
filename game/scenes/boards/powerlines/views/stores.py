"""How buying fuel looks: each plant with its store, and a stepper for each fuel."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.rules.powerlines.components import Fuel, Plant, Stock
from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.views import faces
from game.scenes.boards.powerlines.views.faces import PlantFace
from game.scenes.boards.powerlines.words import terms
from game.ui import widgets
from game.ui.access.controls import Action
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.draw.rects import TOUCH
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, Text

_STEPPERS = 126
_SLOT = 21
_TALL_DESK = 200


def cells(room: FRect, plants: int) -> list[FRect]:
    """Return a place for each plant with its store."""
    width = min(room.w / max(1, plants), 196)
    room = rects.centred(width * plants, min(room.h, width + 2 * _SLOT + 8, 190), room.center)
    return rects.columns(room, max(1, plants), gap=4)


def draw_store(
    canvas: Canvas, plant: Plant, cell: FRect, stock: Stock, paid: Stock, lit: bool
) -> None:
    """Draw a plant with its two loads of fuel, beside it if there is room and else under it."""
    canvas.panel(
        cell, palette.LIT if lit else theme.PAPER_WELL, 12, theme.ACCENT if lit else None, 2.5
    )
    inner, beside = rects.inset(cell, 3 if cell.w < 90 else 6), cell.w > cell.h * 1.1
    slot = 27 if beside else min(_SLOT, inner.w / 3)
    store, room = (rects.cut_right if beside else rects.cut_bottom)(inner, 2 * slot + 2)
    canvas.picture(PlantFace(plant, faces.widest_in(room, 124)), room.center, shadow=2)
    tokens = [(each, index >= paid[each]) for each in Fuel for index in range(stock[each])]
    if not plant.burns:
        canvas.picture(Sprite(terms.kind_icon(plant).sprite, slot), store.center)
    for index in range(plant.storage):
        load, place = index // plant.burns - 0.5, index % plant.burns - (plant.burns - 1) / 2
        x, y = (load, place) if beside else (place, load)
        hollow = rects.centred(
            slot - 2, slot - 2, (store.centerx + x * slot, store.centery + y * slot)
        )
        token, new = tokens[index] if index < len(tokens) else (None, False)
        canvas.panel(hollow, theme.ACCENT if new else palette.EMPTY_STORE, radius=6)
        if token is not None:
            canvas.picture(Sprite(terms.fuel_icon(token).sprite, slot - 4), hollow.center)


def stepper_rows(room: FRect, count: int) -> tuple[list[FRect], FRect]:
    """Return their places, beside the plants or under them on a tall desk, and the room left."""
    if room.h >= _TALL_DESK:
        block, room = rects.cut_bottom(room, 80, gap=4)
        places = [cell for line in rects.rows(block, 2) for cell in rects.columns(line, 2)]
    else:
        block, room = rects.cut_right(room, _STEPPERS, gap=8)
        block = rects.centred(block.w, min(block.h, 42 * count), block.center)
        places = rects.rows(block, max(1, count))
    return [rects.centred(_STEPPERS, max(TOUCH, each.h - 6), each.center) for each in places], room


def draw_stepper(
    canvas: Canvas,
    row: FRect,
    kind: Fuel,
    count: int,
    on_less: Action,
    on_more: Action,
    objection: Text | None,
    describe: Callable[[Text], Text],
) -> None:
    """Draw how many of a fuel are in the basket, between − and +. An objection dims the +.

    `describe` makes a button's name into all that a listener is told.
    """
    (less, _), (more, _) = rects.cut_left(row, 36), rects.cut_right(row, 36)
    minus, plus = (glyph_icon("minus"),), (glyph_icon("plus"),)
    put_back = Message("Put back one {fuel}", fuel=kind.noun)
    buy = Message("Buy one {fuel}", fuel=kind.noun)
    widgets.button(
        canvas,
        ("less", kind),
        less,
        minus,
        on_less if count else None,
        name=put_back,
        in_full=partial(describe, put_back),
    )
    widgets.button(
        canvas,
        ("more", kind),
        more,
        plus,
        None if objection else on_more,
        tip=objection or buy,
        name=buy,
        in_full=partial(describe, buy),
    )
    canvas.text((terms.fuel_icon(kind), f" {count}"), row.center, styles.ITEM, "centre")
