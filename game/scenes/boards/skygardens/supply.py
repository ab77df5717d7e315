"""What is for sale: the six stacks of towers, and the pool of public structures."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.rules.skygardens.components import POOL_CASH, POOL_CASH_LIMIT, Purchase, Tile
from game.rules.skygardens.events import Built, Lot, Phase
from game.scenes.boards.skygardens import marks, shown, wording
from game.scenes.boards.skygardens.faces import TileFace, radius_of, tile_card
from game.scenes.boards.skygardens.places import CAPTION, HEADING
from game.ui import layout, theme
from game.ui.canvas import Canvas
from game.ui.cards import Row
from game.ui.controls import Control
from game.ui.text import Span, Style, Text

if TYPE_CHECKING:
    from game.scenes.boards.skygardens.scene import SkygardensBoard

_TITLE = Style(15, theme.PAPER, "bold")
_PRICE_TIPS: dict[Purchase, str] = {
    "skyscraper": "A skyscraper costs 1 Ecoin for each that you have. Skygardens do not count.",
    "public": f"Each round, a structure that nobody buys gains {POOL_CASH} Ecoins or, once it has "
    f"{POOL_CASH_LIMIT}, a point. Its buyer gets them.",
}


def draw_supply(canvas: Canvas, board: "SkygardensBoard") -> None:
    places, table = board.places, board.shown.copy()
    for event, _ in board.flow.playback.in_flight:
        if isinstance(event, Built):
            shown.take_from_supply(table, event)
    _draw_panel(canvas, board, places.towers, "Skyscrapers", "skyscraper")
    for (tower, left), rect in zip(table.stacks.items(), places.stacks, strict=True):
        left -= board.stage.drag.is_away(tower)
        _draw_tile(canvas, board, tower, rect, present=left > 0)
        style = Style(13 if rect.w >= 84 else 12, theme.CHALK)
        at = rect.centerx, rect.bottom + CAPTION / 2 + 1
        canvas.text(f"{left} left" if left else "Sold out", at, style, "centre")
    _draw_panel(canvas, board, places.publics, "Public structures", "public")
    for slot, (lot, rect) in enumerate(zip(table.pool, places.lots, strict=True)):
        if lot is None:
            canvas.panel(rect, "#ffffff08", radius_of(rect.w), "#ffffff28", 1)
            continue
        _draw_lot(canvas, board, lot, rect)
        if places.sentences:
            _draw_sentence(canvas, lot, places.sentences[slot])


def _draw_panel(
    canvas: Canvas, board: "SkygardensBoard", panel: FRect, title: str, purchase: Purchase
) -> None:
    canvas.panel(panel, theme.WELL)
    heading = layout.inset(layout.cut_top(panel, HEADING)[0], 12, 0).move(0, 1)
    canvas.add(Control(("price", purchase), heading, tip=_PRICE_TIPS[purchase]))
    room = heading.w - canvas.text(title, heading.midleft, _TITLE).w - 10
    city = board.own_city
    price = city.price(purchase).total
    figure = wording.CASH, Span(str(price), theme.PAPER)
    lead = "your next costs " if purchase == "skyscraper" else "each costs "
    wordings: list[Text] = [(lead, *figure), figure]
    if (short := price - city.tracks["cash"]) > 0 and board.is_asked(Phase.ACTION):
        lack = Span(f" · {short} short", theme.LOSS_ON_TABLE)
        wordings = [(lead, *figure, lack), (*figure, lack)]
    style = Style(15, theme.CHALK)
    canvas.text(canvas.first_fitting(wordings, style, room), heading.midright, style, "right")


def _draw_tile(
    canvas: Canvas, board: "SkygardensBoard", tile: Tile, rect: FRect, present: bool, *notes: Row
) -> None:
    control = Control(tile, rect, tip=partial(tile_card, tile, *notes))
    control.tip_clear_of = rect.move_to(left=board.places.supply.x, width=board.places.supply.w)
    if board.flow.deciding is not None:
        board.hand.offer(control, tile)
    canvas.add(control)
    if not present:
        canvas.picture(TileFace(tile, rect.w), rect.center, opacity=0.2)
        return
    if control.piece and canvas.attention.hovered == tile:
        canvas.panel(rect.inflate(7, 7), theme.ACCENT, radius_of(rect.w) + 3)
    canvas.picture(TileFace(tile, rect.w), rect.center, shadow=2)


def _draw_lot(canvas: Canvas, board: "SkygardensBoard", lot: Lot, rect: FRect) -> None:
    tokens = {track: n for track, n in (("cash", lot.cash), ("points", lot.points)) if n}
    notes = [Row("Comes with it", wording.amount(track, n)) for track, n in tokens.items()]
    present = not board.stage.drag.is_away(lot.public)
    _draw_tile(canvas, board, lot.public, rect, present, *notes)
    if present:
        marks.draw_tokens(canvas, rect, tokens, top=0.1)


def _draw_sentence(canvas: Canvas, lot: Lot, room: FRect) -> None:
    words: Text = wording.describe_public(lot.public)
    if moment := wording.MOMENTS.get(lot.public.when):
        words = Span(f"{moment}:", theme.PAPER), f" {words}"
    for size in (14, 13, 12):
        style = Style(size, theme.CHALK)
        if (height := canvas.paragraph_height(words, style, room.w)) <= room.h - 6:
            break
    canvas.paragraph(words, layout.centred(room.w, height, room.center), style)
