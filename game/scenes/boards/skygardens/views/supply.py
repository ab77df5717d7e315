"""What is for sale, in two lists that say in plain words what each tower and structure does."""

from functools import partial

from pygame import FRect

from game.rules.skygardens import SkygardensPosition
from game.rules.skygardens.components import (
    POOL_CASH,
    POOL_CASH_LIMIT,
    Purchase,
    Tile,
    Tower,
)
from game.rules.skygardens.events import Built, Lot, Phase
from game.rules.skygardens.twists import SkygardensTwist
from game.scenes.boards.skygardens.draft import Draft
from game.scenes.boards.skygardens.layout import Shelf
from game.scenes.boards.skygardens.shown import take_from_supply
from game.scenes.boards.skygardens.state import SkygardensTable
from game.scenes.boards.skygardens.views import entries
from game.scenes.boards.skygardens.views.faces import tile_tooltip
from game.scenes.boards.skygardens.words import spoken, terms
from game.scenes.play.actions import Actions
from game.ui import widgets
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import theme
from game.ui.memo import Memo
from game.ui.text import styles
from game.ui.text.tooltip import Row
from game.words.message import Message, Part, Span, Text, plural
from game.words.phrases import sentences

_GATHERING = plural(
    "Each round, a structure that nobody buys gains {n} Ecoin or, once it has {pool_cash_limit}, "
    "a point. Its buyer gets them.",
    "Each round, a structure that nobody buys gains {n} Ecoins or, once it has {pool_cash_limit}, "
    "a point. Its buyer gets them.",
    n=POOL_CASH,
    pool_cash_limit=POOL_CASH_LIMIT,
)
PUBLICS_TAB = "publics"


class Supply:
    def __init__(self, table: SkygardensTable, draft: Draft, actions: Actions) -> None:
        self._table, self._draft, self._actions, self._memo = table, draft, actions, Memo()

    def draw(self, canvas: Canvas) -> None:
        """Draw the lists, or the one whose tab is open, with their controls."""
        table, places, hovered = self._table, self._table.layout, canvas.attention.hovered
        shown = table.shown.copy()
        for event, _ in table.playback.in_flight:
            if isinstance(event, Built):
                take_from_supply(shown, event)
        stock = *shown.stacks.items(), *shown.pool
        tiles = *shown.stacks, *(lot.public for lot in shown.pool if lot)
        away, pointed = tuple(map(table.is_away, tiles)), hovered in tiles and hovered
        key = table.view_key, stock, away, pointed, table.tab, self._draft.chosen
        self._memo.draw(canvas, "lists", key, partial(self._draw_lists, canvas, shown))
        if places.tabs:
            tabs = (None, Message("Skyscrapers")), (PUBLICS_TAB, Message("Structures"))
            widgets.choice(canvas, "tab", places.tabs, tabs, table.tab, self._actions.open_tab)

    def _draw_lists(self, canvas: Canvas, shown: SkygardensPosition) -> None:
        table, places = self._table, self._table.layout
        if not places.tabs or table.tab != PUBLICS_TAB:
            _draw_panel(canvas, table, places.towers, Message("Skyscrapers"), "skyscraper")
            for (tower, left), rect in zip(
                shown.stacks.items(), places.towers.entries, strict=True
            ):
                self._draw_tower(canvas, tower, left - table.is_away(tower), rect)
        if not places.tabs or table.tab == PUBLICS_TAB:
            _draw_panel(canvas, table, places.publics, Message("Public structures"), "public")
            for lot, rect in zip(shown.pool, places.publics.entries, strict=True):
                if lot:
                    self._draw_lot(canvas, lot, rect)
                else:
                    canvas.panel(rect, None, entries.RADIUS, theme.RULE)

    def _draw_tower(self, canvas: Canvas, tower: Tower, left: int, rect: FRect) -> None:
        """One that is sold out keeps its words, since it stands in the cities."""
        note = plural("{n} left", "{n} left", n=left) if left else Message("Sold out")
        lit = self._add(canvas, tower, rect)
        entries.draw_entry(canvas, rect, tower, [note], present=left > 0, lit=lit)

    def _draw_lot(self, canvas: Canvas, lot: Lot, rect: FRect) -> None:
        tokens = {track: n for track, n in (("cash", lot.cash), ("points", lot.points)) if n}
        rows = [
            Row(Message("Comes with it"), terms.amount(track, n)) for track, n in tokens.items()
        ]
        notes: list[Text] = []
        if tokens:
            rows.append(Row(_GATHERING, heading=True))
            figures = tuple(
                part
                for track, n in tokens.items()
                for part in (terms.ICONS[track], Span(str(n), theme.INK))
            )
            notes = [Message("comes with {tokens}", tokens=figures), ("+", *figures)]
        lit = self._add(canvas, lot.public, rect, *rows)
        entries.draw_entry(
            canvas, rect, lot.public, notes, not self._table.is_away(lot.public), lit
        )

    def _add(self, canvas: Canvas, tile: Tile, rect: FRect, *notes: Row) -> bool:
        """Add a tile's control. Return whether it is about to be picked up."""
        tip = partial(tile_tooltip, tile, *notes)
        control = Control(tile, rect, Role.PIECE, terms.title(tile), tip=tip)
        control.in_full = partial(spoken.for_sale, self._table, tile)
        if self._table.deciding is not None:
            self._draft.offer(control, tile)
        canvas.add(control)
        return control.piece is not None and canvas.attention.hovered == tile


def _draw_panel(
    canvas: Canvas, table: SkygardensTable, shelf: Shelf, title: Message, purchase: Purchase
) -> None:
    heading, room = shelf.heading, shelf.heading.w
    canvas.paper(shelf.panel)
    tip = _GATHERING if purchase == "public" else _tower_prices(table.position.twist)
    canvas.add(Control(("price", purchase), heading, Role.NOTE, title, tip=tip))
    if not table.layout.tabs:
        style = styles.CARD_TITLE.sized(19 if heading.h > 28 else 16)
        room -= canvas.text(title, (heading.x, heading.centery - 1), style).w + 8
    words = canvas.first_fitting([*_prices(table, purchase), ""], styles.NOTE, room)
    canvas.text(words, heading.midright, styles.NOTE, "right")


def _tower_prices(twist: SkygardensTwist) -> Text:
    building = plural(
        "A skyscraper costs {n} Ecoin for each that you have; skygardens do not count.",
        "A skyscraper costs {n} Ecoins for each that you have; skygardens do not count.",
        n=twist.cost_per_skyscraper,
    )
    cap = [Message("It never costs more than you have.")] * twist.no_loans
    upgrading = Message(
        "An upgrade costs {cost} for each skygarden that you have.", cost=twist.cost_per_skygarden
    )
    return sentences(
        building, *cap, upgrading if twist.cost_per_skygarden else Message("Upgrades are free.")
    )


def _prices(table: SkygardensTable, purchase: Purchase) -> list[Text]:
    """Wordings of what the owner of the city on show would pay."""
    asked = table.is_asked(Phase.ACTION)
    city = table.own_city if asked else table.shown.cities[table.viewed]

    def figure(of: Purchase) -> tuple[Part, ...]:
        if not city.price(of).total:
            return (Span(Message("free"), theme.GAIN),)
        ink = theme.LOSS if asked and city.shortfall(of, table.shown.pool) > 0 else theme.INK
        return terms.CASH, Span(str(city.price(of).total), ink)

    price, short = figure(purchase), city.shortfall(purchase, table.shown.pool)
    lack = Span(plural("{n} short", "{n} short", n=short), theme.LOSS)
    marked = (*price, Span(" · ", theme.LOSS), lack) if asked and short > 0 else price
    own = table.viewed == table.person
    player = table.players[table.viewed].icon
    whose = () if own else (player, " ")
    # The fullest wordings speak of paying, which does not go with "free".
    first = 0 if city.price(purchase).total else 1
    if purchase == "public":
        wordings: list[Text] = [
            Message("each costs {price}", price=marked)
            if own
            else Message("{player} pays {price}", player=player, price=marked),
            (*whose, *marked),
            price,
        ]
        return wordings[first:]
    upgrade = figure("upgrade")
    wordings = [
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
        (*price, " · ", terms.UPGRADE, *upgrade),
    ]
    return wordings[first:]
