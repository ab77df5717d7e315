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
from game.scenes.boards.skygardens import palette
from game.scenes.boards.skygardens.draft import Draft
from game.scenes.boards.skygardens.layout import CAPTION, HEADING
from game.scenes.boards.skygardens.shown import take_from_supply
from game.scenes.boards.skygardens.state import SkygardensTable
from game.scenes.boards.skygardens.views import badges
from game.scenes.boards.skygardens.views.faces import NAMED_FROM, TileFace, radius_of, tile_tooltip
from game.scenes.boards.skygardens.words import effects, terms
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.ui.text.tooltip import Row
from game.words.message import Message, Part, Span, Text, plural

_GATHERING = plural(
    "Each round, a structure that nobody buys gains {n} Ecoin or, once it has {pool_cash_limit}, "
    "a point. Its buyer gets them.",
    "Each round, a structure that nobody buys gains {n} Ecoins or, once it has {pool_cash_limit}, "
    "a point. Its buyer gets them.",
    n=POOL_CASH,
    pool_cash_limit=POOL_CASH_LIMIT,
)
_PRICE_TIPS: dict[Purchase, Message] = {
    "skyscraper": Message(
        "A skyscraper costs 1 Ecoin for each that you have; skygardens do not count. An upgrade "
        "costs {cost_per_skygarden} for each skygarden that you have.",
        cost_per_skygarden=COST_PER_SKYGARDEN,
    ),
    "public": _GATHERING,
}


def draw_supply(canvas: Canvas, table: SkygardensTable, draft: Draft) -> None:
    """Draw the supply, with its controls."""
    places, shown = table.layout, table.shown.copy()
    for event, _ in table.playback.in_flight:
        if isinstance(event, Built):
            take_from_supply(shown, event)
    _draw_panel(canvas, table, places.towers, Message("Skyscrapers"), "skyscraper")
    for (tower, left), rect in zip(shown.stacks.items(), places.stacks, strict=True):
        left -= table.is_away(tower)
        _draw_tile(canvas, table, draft, tower, rect, present=left > 0)
        words = plural("{n} left", "{n} left", n=left) if left else Message("Sold out")
        if rect.w < NAMED_FROM:
            _draw_caption(canvas, rect, (Span(tower.name, theme.PAPER), f" ×{left}"))
        else:
            _draw_caption(canvas, rect, words)
    _draw_panel(canvas, table, places.publics, Message("Public structures"), "public")
    pitch = places.lots[1].x - places.lots[0].x
    for slot, (lot, rect) in enumerate(zip(shown.pool, places.lots, strict=True)):
        if lot is None:
            canvas.panel(rect, palette.EMPTY_LOT, radius_of(rect.w), palette.OUTLINE, 1)
            continue
        _draw_lot(canvas, table, draft, lot, rect)
        if places.sentences:
            _draw_sentence(canvas, lot, places.sentences[slot], rect.w < NAMED_FROM)
        elif rect.w < NAMED_FROM and canvas.measure(lot.public.name, styles.FINE) <= pitch:
            _draw_caption(canvas, rect, lot.public.name)


def _draw_caption(canvas: Canvas, tile: FRect, words: Text) -> None:
    style = styles.NOTE_ON_TABLE.sized(13 if tile.w >= NAMED_FROM else 12)
    canvas.text(words, (tile.centerx, tile.bottom + CAPTION / 2), style, "centre")


def _draw_panel(
    canvas: Canvas, table: SkygardensTable, panel: FRect, title: Message, purchase: Purchase
) -> None:
    canvas.panel(panel, theme.WELL)
    heading = rects.inset(rects.cut_top(panel, HEADING)[0], 12, 0).move(0, 1)
    canvas.add(Control(("price", purchase), heading, Role.NOTE, title, tip=_PRICE_TIPS[purchase]))
    room = heading.w - canvas.text(title, heading.midleft, styles.PANEL_TITLE_ON_TABLE).w - 10
    style = styles.SMALL_ON_TABLE.sized(15 if room >= 240 else 13)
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
    lack = Span(plural("{n} short", "{n} short", n=short), theme.LOSS_ON_TABLE)
    marked = (*price, Span(" · ", theme.LOSS_ON_TABLE), lack) if asked and short > 0 else price
    own = table.viewed == table.person
    player = table.players[table.viewed].icon
    whose = () if own else (player, " ")
    if purchase == "public":
        return [
            Message("each costs {price}", price=marked)
            if own
            else Message("{player} pays {price}", player=player, price=marked),
            (*whose, *marked),
            price,
        ]
    upgrade = figure("upgrade")
    return [
        Message("your next costs {price} · upgrade {upgrade}", price=marked, upgrade=upgrade)
        if own
        else Message(
            "{player} pays {price} · upgrade {upgrade}",
            player=player,
            price=marked,
            upgrade=upgrade,
        ),
        (*whose, Message("build {price} · upgrade {upgrade}", price=marked, upgrade=upgrade)),
        (*whose, Message("build {price} · upgrade {upgrade}", price=price, upgrade=upgrade)),
        (*whose, Message("{price} · upgrade {upgrade}", price=price, upgrade=upgrade)),
        (*price, " · ", glyph_icon("up"), *upgrade),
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
    control = Control(
        tile, rect, Role.PIECE, terms.title(tile), tip=partial(tile_tooltip, tile, *notes)
    )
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
    notes = [Row(Message("Comes with it"), terms.amount(track, n)) for track, n in tokens.items()]
    if tokens:
        notes.append(Row(_GATHERING, heading=True))
    present = not table.is_away(lot.public)
    _draw_tile(canvas, table, draft, lot.public, rect, present, *notes)
    if present:
        badges.draw_bounty(canvas, rect, tokens)


def _draw_sentence(canvas: Canvas, lot: Lot, room: FRect, with_name: bool) -> None:
    words: tuple[Part, ...] = (effects.describe_public(lot.public),)
    if moment := terms.MOMENTS.get(lot.public.when):
        words = Span(Message("{moment}:", moment=moment), theme.PAPER), " ", *words
    if with_name:
        words = Span(Message("{name}.", name=lot.public.name), theme.PAPER), " ", *words
    for size in (14, 13, 12):
        style = styles.SMALL_ON_TABLE.sized(size)
        if (height := canvas.paragraph_height(words, style, room.w)) <= room.h - 6:
            break
    canvas.paragraph(words, rects.centred(room.w, height, room.center), style)
