"""What is for sale: the six stacks of towers, and the pool of public structures."""

from functools import partial

from pygame import FRect

from game.rules.skygardens.components import (
    COST_PER_SKYGARDEN,
    POOL_CASH,
    POOL_CASH_LIMIT,
    Purchase,
    Tile,
)
from game.rules.skygardens.events import Built, Lot, Phase
from game.scenes.boards.skygardens.draft import Draft
from game.scenes.boards.skygardens.layout import CAPTION, HEADING
from game.scenes.boards.skygardens.shown import take_from_supply
from game.scenes.boards.skygardens.state import SkygardensTable
from game.scenes.boards.skygardens.views import badges
from game.scenes.boards.skygardens.views.faces import NAMED_FROM, TileFace, radius_of, tile_tooltip
from game.scenes.boards.skygardens.words import terms
from game.ui.access.controls import Control
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text.tooltip import Row
from game.ui.text.typography import Icon, Part, Span, Style, Text

_TITLE = Style(15, theme.PAPER, "bold")
_GATHERING = (
    f"Each round, a structure that nobody buys gains {POOL_CASH} Ecoins or, once it has "
    f"{POOL_CASH_LIMIT}, a point. Its buyer gets them."
)
_PRICE_TIPS: dict[Purchase, str] = {
    "skyscraper": "A skyscraper costs 1 Ecoin for each that you have; skygardens do not count. "
    f"An upgrade costs {COST_PER_SKYGARDEN} for each skygarden that you have.",
    "public": _GATHERING,
}


def draw_supply(canvas: Canvas, table: SkygardensTable, draft: Draft) -> None:
    places, shown = table.layout, table.shown.copy()
    for event, _ in table.playback.in_flight:
        if isinstance(event, Built):
            take_from_supply(shown, event)
    _draw_panel(canvas, table, places.towers, "Skyscrapers", "skyscraper")
    for (tower, left), rect in zip(shown.stacks.items(), places.stacks, strict=True):
        left -= table.is_away(tower)
        _draw_tile(canvas, table, draft, tower, rect, present=left > 0)
        words = f"{left} left" if left else "Sold out"
        if rect.w < NAMED_FROM:
            _draw_caption(canvas, rect, (Span(tower.name, theme.PAPER), f" ×{left}"))
        else:
            _draw_caption(canvas, rect, words)
    _draw_panel(canvas, table, places.publics, "Public structures", "public")
    pitch = places.lots[1].x - places.lots[0].x
    for slot, (lot, rect) in enumerate(zip(shown.pool, places.lots, strict=True)):
        if lot is None:
            canvas.panel(rect, "#ffffff08", radius_of(rect.w), "#ffffff28", 1)
            continue
        _draw_lot(canvas, table, draft, lot, rect)
        if places.sentences:
            _draw_sentence(canvas, lot, places.sentences[slot], rect.w < NAMED_FROM)
        elif rect.w < NAMED_FROM and canvas.measure(lot.public.name, Style(12)) <= pitch:
            _draw_caption(canvas, rect, lot.public.name)


def _draw_caption(canvas: Canvas, tile: FRect, words: Text) -> None:
    style = Style(13 if tile.w >= NAMED_FROM else 12, theme.CHALK)
    canvas.text(words, (tile.centerx, tile.bottom + CAPTION / 2), style, "centre")


def _draw_panel(
    canvas: Canvas, table: SkygardensTable, panel: FRect, title: str, purchase: Purchase
) -> None:
    canvas.panel(panel, theme.WELL)
    heading = rects.inset(rects.cut_top(panel, HEADING)[0], 12, 0).move(0, 1)
    canvas.add(Control(("price", purchase), heading, tip=_PRICE_TIPS[purchase]))
    room = heading.w - canvas.text(title, heading.midleft, _TITLE).w - 10
    style = Style(15 if room >= 240 else 13, theme.CHALK)
    words = canvas.first_fitting(_prices(table, purchase), style, room)
    canvas.text(words, heading.midright, style, "right")


def _prices(table: SkygardensTable, purchase: Purchase) -> list[Text]:
    """Wordings of what the owner of the city on show would pay."""
    asked = table.is_asked(Phase.ACTION)
    city = table.own_city if asked else table.shown.cities[table.viewed]

    def figure(of: Purchase) -> tuple[Part, ...]:
        ink = (
            theme.LOSS_ON_TABLE
            if asked and city.shortfall(of, table.shown.pool) > 0
            else theme.PAPER
        )
        return terms.CASH, Span(str(city.price(of).total), ink)

    price, short = figure(purchase), city.shortfall(purchase, table.shown.pool)
    lack = (Span(f" · {short} short", theme.LOSS_ON_TABLE),) if asked and short > 0 else ()
    whose = () if table.viewed == table.person else (table.players[table.viewed].icon, " ")
    if purchase == "public":
        lead = (*whose, "pays ") if whose else ("each costs ",)
        return [(*lead, *price, *lack), (*whose, *price, *lack), price]
    upgrade = " · upgrade ", *figure("upgrade")
    return [
        (*whose, "pays " if whose else "your next costs ", *price, *lack, *upgrade),
        (*whose, "build ", *price, *lack, *upgrade),
        (*whose, "build ", *price, *upgrade),
        (*whose, *price, *upgrade),
        (*price, " · ", Icon("glyphs/up"), *figure("upgrade")),
    ]


def _draw_tile(
    canvas: Canvas,
    table: SkygardensTable,
    draft: Draft,
    tile: Tile,
    rect: FRect,
    present: bool,
    *notes: Row,
) -> None:
    control = Control(tile, rect, tip=partial(tile_tooltip, tile, *notes))
    control.tip_clear_of = rect.move_to(left=table.layout.supply.x, width=table.layout.supply.w)
    if table.deciding is not None:
        draft.offer(control, tile)
    canvas.add(control)
    if not present:
        canvas.picture(TileFace(tile, rect.w), rect.center, opacity=0.2)
        return
    if control.piece and canvas.attention.hovered == tile:
        canvas.panel(rect.inflate(7, 7), theme.ACCENT, radius_of(rect.w) + 3)
    canvas.picture(TileFace(tile, rect.w), rect.center, shadow=2)


def _draw_lot(canvas: Canvas, table: SkygardensTable, draft: Draft, lot: Lot, rect: FRect) -> None:
    tokens = {track: n for track, n in (("cash", lot.cash), ("points", lot.points)) if n}
    notes = [Row("Comes with it", terms.amount(track, n)) for track, n in tokens.items()]
    if tokens:
        notes.append(Row(_GATHERING, heading=True))
    present = not table.is_away(lot.public)
    _draw_tile(canvas, table, draft, lot.public, rect, present, *notes)
    if present:
        badges.draw_bounty(canvas, rect, tokens)


def _draw_sentence(canvas: Canvas, lot: Lot, room: FRect, with_name: bool) -> None:
    words: tuple[Part, ...] = (terms.describe_public(lot.public),)
    if moment := terms.MOMENTS.get(lot.public.when):
        words = Span(f"{moment}:", theme.PAPER), " ", *words
    if with_name:
        words = Span(f"{lot.public.name}.", theme.PAPER), " ", *words
    for size in (14, 13, 12):
        style = Style(size, theme.CHALK)
        if (height := canvas.paragraph_height(words, style, room.w)) <= room.h - 6:
            break
    canvas.paragraph(words, rects.centred(room.w, height, room.center), style)
