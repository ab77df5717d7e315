"""What is always for sale: the basic tiles, and the player's investment markers."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.rules.boroughs.components import BASICS, Tile
from game.rules.boroughs.events import Phase
from game.scenes.boards.boroughs import palette
from game.scenes.boards.boroughs.camera import BoroughCamera
from game.scenes.boards.boroughs.choices import Pick
from game.scenes.boards.boroughs.draft import Draft
from game.scenes.boards.boroughs.state import BoroughsTable
from game.scenes.boards.boroughs.views.faces import TileFace, tile_tooltip
from game.scenes.boards.boroughs.words import effects, spoken, terms
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import art, rects, theme
from game.ui.draw.art import Sprite
from game.ui.text import styles
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Message, Text, plural
from game.words.phrases import dollars, separated


def draw_supply(canvas: Canvas, table: BoroughsTable, draft: Draft, camera: BoroughCamera) -> None:
    """Draw the supply, with its controls."""
    places = table.layout
    canvas.paper(places.supply, fill=palette.DOCK)
    if not places.tabs:
        at = places.supply.x + 12, places.supply.y + 15
        canvas.text(Message("Always for sale"), at, styles.SMALL_BOLD)
    for plain in BASICS:
        tile = table.position.variant.tiles.get(plain.id, plain)
        _draw_basic(canvas, table, draft, plain, TileFace(tile, camera.carried_width))
    _draw_markers(canvas, table, draft, places.supply_rows[-1])


def _draw_basic(
    canvas: Canvas, table: BoroughsTable, draft: Draft, plain: Tile, carried: TileFace
) -> None:
    tile = carried.tile
    row, left = table.layout.basic_row(plain), table.position.supply[plain]
    note = Row(Message("After building it, you remove a tile from the market."), heading=True)
    pick, tip = Pick("basic", basic=plain), partial(tile_tooltip, tile, note)
    control = Control(pick, row, Role.PIECE, tile.name, tip=tip)
    canvas.add(control)
    dimmed = (table.is_asked(Phase.BUILD) and not draft.offer(control, carried)) or not left
    missing = tile.cost - table.position.tracks(table.person)["cash"]
    stock = plural("{n} left", "{n} left", n=left) if left else Message("Sold out")
    if plain.id not in table.position.variant.tiles:
        stock = Message("Banned")
    control.in_full = partial(spoken.priced, table, tile.name, tile.cost, stock)
    if left and dimmed and plain.id in table.position.variant.tiles:
        stock = Message("${missing} short", missing=missing)
    title = terms.kind_icon(tile.category), " ", terms.names(tile)[-1], " ", dollars(tile.cost)
    words = _draw_row(canvas, draft, control, Sprite(f"boroughs/{tile.id}", _spot(row)), dimmed)
    _write(canvas, words, title, stock, _effects_of(tile))


def _draw_markers(canvas: Canvas, table: BoroughsTable, draft: Draft, row: FRect) -> None:
    borough = table.position.boroughs[table.person]
    pick, left = Pick("invest"), borough.markers_left
    investing = Row(terms.INVESTING.given(n=borough.markers))
    tip = partial(Tooltip, Message("Invest"), (investing,), Sprite("icons/marker", 64))
    control = Control(pick, row, Role.PIECE, Message("Investment marker"), tip=tip)
    canvas.add(control)
    carried = Sprite("icons/marker", 44)
    dimmed = (table.is_asked(Phase.BUILD) and not draft.offer(control, carried)) or not left
    stock = plural("{n} left", "{n} left", n=left) if left else Message("None left")
    control.value = stock
    words = _draw_row(canvas, draft, control, Sprite("icons/marker", 28), dimmed)
    meaning = [Message("Pay again to double a tile"), Message("Doubles a tile")]
    _write(canvas, words, Message("Invest"), stock, meaning)


def _draw_row(
    canvas: Canvas, draft: Draft, control: Control, picture: Sprite, dimmed: bool
) -> FRect:
    """Return the room for its words."""
    row = control.rect
    lit = control.piece is not None and control.key in (canvas.attention.hovered, draft.pick)
    fill = palette.DIMMED if dimmed else palette.CARD
    canvas.panel(row, fill, 9, theme.ACCENT if lit else None, thickness=2.5)
    spot, words = rects.cut_left(rects.inset(row, 2, 0), _spot(row), gap=2)
    surface = picture.render(canvas.scale)
    canvas.surface(art.greyed(surface) if dimmed else surface, spot.center, 0.6 if dimmed else 1)
    return words


def _spot(row: FRect) -> float:
    """The width of a row's picture."""
    return 44 if row.w > 210 else 30


def _write(canvas: Canvas, room: FRect, title: Text, stock: Text, details: Sequence[Text]) -> None:
    top, bottom = room.centery - 8, room.centery + 8
    count = canvas.text(stock, (room.right - 3, top), styles.FINE_MUTED, "right")
    bold = styles.NOTE_BOLD if room.w > 160 else styles.FINE_BOLD
    canvas.text(title, (room.x, top), bold, room=count.left - room.x - 2)
    detail = canvas.first_fitting(details, styles.FINE, room.w)
    canvas.text(detail, (room.x, bottom), styles.FINE, room=room.w)


def _effects_of(tile: Tile) -> list[Text]:
    return [separated(each) for each in (*effects.wordings(tile), effects.tersest(tile))]
