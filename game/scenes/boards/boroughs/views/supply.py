"""What is always for sale: the basic tiles, and the player's investment markers."""

from functools import partial

from pygame import FRect

from game.rules.boroughs.components import BASICS, Tile
from game.rules.boroughs.events import Phase
from game.scenes.boards.boroughs import palette
from game.scenes.boards.boroughs.camera import BoroughCamera
from game.scenes.boards.boroughs.choices import Pick
from game.scenes.boards.boroughs.draft import Draft
from game.scenes.boards.boroughs.state import BoroughsTable
from game.scenes.boards.boroughs.views.faces import HEIGHT, Hex, TileFace, tile_tooltip
from game.scenes.boards.boroughs.words import terms
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.text import styles
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Message, Span, plural

_CAPTION_HEIGHT = 18


def draw_supply(canvas: Canvas, table: BoroughsTable, draft: Draft, camera: BoroughCamera) -> None:
    """Draw the supply, with its controls."""
    places = table.layout
    canvas.panel(places.supply, theme.WELL, radius=16)
    if not places.tabs:
        at = places.supply.x + 14, places.supply.y + 16
        canvas.text(Message("Always for sale"), at, styles.SMALL_BOLD.coloured(theme.CHALK))
    for tile in BASICS:
        _draw_basic(canvas, table, draft, camera, tile, places.basic_cell(tile))
    _draw_markers(canvas, table, draft, places.supply_cells[-1])


def _draw_basic(
    canvas: Canvas,
    table: BoroughsTable,
    draft: Draft,
    camera: BoroughCamera,
    tile: Tile,
    cell: FRect,
) -> None:
    caption, spot = rects.cut_bottom(cell, _CAPTION_HEIGHT)
    width = min(spot.w - 4, spot.h / (HEIGHT + 0.06))
    pick, left = Pick("basic", basic=tile), table.position.supply[tile]
    note = Row(Message("After building it, you remove a tile from the market."), heading=True)
    rect = rects.centred(width, width * HEIGHT, spot.center)
    control = Control(pick, rect, Role.PIECE, tile.name, tip=partial(tile_tooltip, tile, note))
    canvas.add(control)
    carried = TileFace(tile, camera.carried_width)
    dimmed = table.is_asked(Phase.BUILD) and not draft.offer(control, carried)
    if left - table.is_away(pick) > 0:
        raised = control.piece is not None and canvas.attention.hovered == pick
        canvas.picture(
            TileFace(tile, width, dimmed, for_sale=True), (spot.centerx, spot.centery - 3 * raised)
        )
    else:
        canvas.picture(Hex(width - 4, None, palette.GAP, dashed=True), spot.center)
    price = Span(str(tile.cost), theme.LOSS_ON_TABLE if dimmed else theme.PAPER)
    words = (
        (terms.CASH, price, "  ", plural("{n} left", "{n} left", n=left))
        if left
        else (Message("Sold out"),)
    )
    canvas.text(words, caption.center, styles.NOTE_ON_TABLE, "centre")


def _draw_markers(canvas: Canvas, table: BoroughsTable, draft: Draft, cell: FRect) -> None:
    caption, spot = rects.cut_bottom(cell, _CAPTION_HEIGHT)
    pick, left = Pick("invest"), table.position.boroughs[table.person].markers_left
    size = round(min(54, spot.h * 0.72))
    marker = Sprite("icons/marker", size)
    explain = partial(
        Tooltip, Message("Invest"), (Row(terms.INVESTING),), Sprite("icons/marker", 64)
    )
    control = Control(
        pick, rects.inset(spot, 6, 4), Role.PIECE, Message("Investment marker"), tip=explain
    )
    canvas.add(control)
    dimmed = table.is_asked(Phase.BUILD) and not draft.offer(control, marker)
    raised = control.piece is not None and canvas.attention.hovered == pick
    canvas.panel(rects.centred(size - 4, size - 4, spot.center), None, size, palette.MARKER_PLACE)
    for index in range(left - table.is_away(pick)):
        offset = (index - (left - 1) / 2) * size * 0.2
        at = spot.centerx + offset, spot.centery - offset * 0.6 - 3 * raised
        canvas.picture(marker, at, opacity=0.45 if dimmed else 1, shadow=0 if dimmed else 2)
    words = Span(Message("Invest"), theme.PAPER), "  ", plural("{n} left", "{n} left", n=left)
    canvas.text(words, caption.center, styles.NOTE_ON_TABLE, "centre")
