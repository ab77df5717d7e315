"""The market: the cards for sale with their prices, and the lakes that they can be."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.rules.boroughs import rival
from game.rules.boroughs.borough import Borough
from game.rules.boroughs.components import LAKE, Tile
from game.rules.boroughs.events import Dealt, Discarded, Phase, Price, Slid
from game.rules.boroughs.market import slot_price
from game.rules.boroughs.moves import Discard
from game.rules.events import Event
from game.scenes.boards.boroughs import palette
from game.scenes.boards.boroughs.camera import BoroughCamera
from game.scenes.boards.boroughs.choices import Pick
from game.scenes.boards.boroughs.draft import Draft
from game.scenes.boards.boroughs.shown import market_before
from game.scenes.boards.boroughs.state import BoroughsTable
from game.scenes.boards.boroughs.views import cards
from game.scenes.boards.boroughs.views.cards import Card
from game.scenes.boards.boroughs.views.faces import TileFace, tile_tooltip
from game.scenes.boards.boroughs.words import previews, spoken
from game.scenes.play.actions import Actions
from game.ui import widgets
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme, tween
from game.ui.draw.art import Sprite
from game.ui.text import styles
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Message, Text
from game.words.phrases import dollars


class MarketView:
    def __init__(
        self, table: BoroughsTable, draft: Draft, actions: Actions, camera: BoroughCamera
    ) -> None:
        self._table, self._draft, self._actions, self._camera = table, draft, actions, camera

    @property
    def is_moving(self) -> bool:
        """Whether a card is leaving, sliding or being dealt."""
        in_flight = self._table.playback.in_flight
        return any(isinstance(event, Discarded | Slid | Dealt) for event, _ in in_flight)

    def draw(self, canvas: Canvas) -> None:
        """Draw the market, with its controls."""
        table, playback = self._table, self._table.playback
        canvas.paper(table.layout.market, fill=palette.DOCK)
        shown = market_before(table.position.market.slots, playback.upcoming)
        settled = not any(isinstance(event, Slid | Dealt) for event in playback.unlanded)
        moving = {slot for event, _ in playback.in_flight for slot in _arrivals(event)}
        for slot, rect in table.layout.slots.items():
            if slot in shown and slot not in moving:
                self._draw_offer(canvas, slot, shown[slot], live=settled)
            else:
                canvas.panel(rect, palette.EMPTY_SLOT, cards.RADIUS)
        if settled and table.is_asked(Phase.BUILD):
            for slot in sorted(shown):
                self._draw_lake(canvas, slot, shown[slot])
        for event, t in playback.in_flight:
            self._draw_moving(canvas, event, t, shown)

    def cards_for(self, borough: Borough) -> Iterator[Card]:
        """The cards for sale, as they will look to the owner of this borough."""
        for slot, tile in self._table.position.market.slots.items():
            too_dear = slot_price(slot, tile).total > borough.tracks["cash"]
            yield Card(tile, self._table.layout.card_size, too_dear)

    def _draw_offer(self, canvas: Canvas, slot: int, tile: Tile, live: bool) -> None:
        table, rect = self._table, self._table.layout.slots[slot]
        control = Control(Pick("buy", slot), rect, Role.PIECE, tile.name)
        control.tip, control.tip_below = partial(self._explain_offer, slot, tile), True
        control.in_full = partial(spoken.offer, table, slot, tile)
        canvas.add(control)
        if live and table.is_asked(Phase.DISCARD, Phase.MARKET):
            self._draw_removal(canvas, control, slot, tile)
            return
        carried = TileFace(tile, self._camera.carried_width)
        dimmed = live and table.is_asked(Phase.BUILD) and not self._draft.offer(control, carried)
        pointed_at = control.piece is not None and canvas.attention.hovered == control.key
        _draw_card(
            canvas, Card(tile, rect.size, dimmed), rect, pointed_at or self._draft.has_taken(slot)
        )
        due = slot_price(slot, tile)
        _draw_price(canvas, rect, due, dimmed)
        if dimmed:
            self._draw_shortfall(canvas, rect, due)
        if self._rival_wants(slot):
            canvas.picture(widgets.emblem("rival", 24), (rect.centerx + 16, rect.y + 4), shadow=2)

    def _draw_shortfall(self, canvas: Canvas, card: FRect, due: Price) -> None:
        missing = due.total - self._table.position.tracks(self._table.person)["cash"]
        words, band = Message("${missing} short", missing=missing), cards.band_of(card)
        tag = rects.centred(canvas.measure(words, styles.BADGE) + 10, 16, (0, 0))
        tag.bottomright = band.right - 1, band.bottom
        canvas.panel(tag, theme.LOSS, radius=8)
        canvas.text(words, tag.center, styles.BADGE, "centre")

    def _draw_lake(self, canvas: Canvas, slot: int, tile: Tile) -> None:
        """Picking up the pond in a card's corner takes that tile face down."""
        rect, price = cards.lake_of(self._table.layout.slots[slot]), dollars(slot_price(slot).total)
        note = Message(
            "Turn the {tile} over, and pay only its slot’s {price}.", tile=tile.name, price=price
        )
        name = Message("Make a lake of the {tile}", tile=tile.name)
        control = Control(Pick("lake", slot), rect, Role.PIECE, name, tip_below=True)
        control.in_full = partial(spoken.priced, self._table, name, slot_price(slot).total)
        lake = self._table.position.variant.tiles[LAKE.id]
        control.tip = partial(tile_tooltip, lake, Row(note, heading=True))
        canvas.add(control)
        usable = self._draft.offer(control, TileFace(lake, self._camera.carried_width))
        lit = usable and control.key in (canvas.attention.hovered, self._draft.pick)
        fill = theme.HIGHLIGHT if lit else palette.POND if usable else palette.DIMMED
        canvas.panel(rects.inset(rect, 1), fill, 8, theme.WHITE)
        x, y = rect.center
        canvas.picture(Sprite("icons/lake", 16), (x, y - 7), opacity=1 if usable else 0.4)
        canvas.text(price, (x, y + 8), styles.FINE_BOLD, "centre")

    def _draw_removal(self, canvas: Canvas, control: Control, slot: int, tile: Tile) -> None:
        table, move, rect = self._table, Discard(slot), control.rect
        control.preferred = slot == max(table.position.market.slots)
        if objection := table.objection(move):
            control.on_click, control.asleep = partial(self._actions.refuse, objection), True
        else:
            control.on_click = partial(self._draft.remove, move)
            control.tip = partial(self._explain_removal, move, tile)
        lit = not objection and canvas.attention.hovered == control.key
        _draw_card(canvas, Card(tile, rect.size, bool(objection)), rect, ringed=not objection)
        band, due = cards.band_of(rect), slot_price(slot)
        words = dollars(due.total) if due.total else Message("free")
        canvas.text(words, (band.right - 4, band.y + 10), styles.LABEL, "right")
        bin_ = rects.centred(26, 26, cards.lake_of(rect).center)
        canvas.panel(bin_, theme.LOSS if lit else theme.PAPER, radius=13)
        canvas.picture(Sprite("glyphs/bin", 16, theme.WHITE if lit else theme.LOSS), bin_.center)
        if objection:
            self._draw_shortfall(canvas, rect, due)

    def _explain_offer(self, slot: int, tile: Tile) -> Tooltip:
        position, due = self._table.position, slot_price(slot, tile)
        notes: list[Text] = []
        if due.surcharge:
            notes.append(
                Message(
                    "With ${extra} for this slot, the price is ${price}.",
                    extra=due.surcharge,
                    price=due.total,
                )
            )
        if self._rival_wants(slot):
            notes.append(Message("The Rival will take this one, unless you do."))
        if self._table.is_asked(Phase.BUILD) and slot in position.market.slots:
            notes += filter(None, [self._draft.objection(Pick("buy", slot))])
        return tile_tooltip(tile, *(Row(note, heading=True) for note in notes))

    def _explain_removal(self, move: Discard, tile: Tile) -> Tooltip:
        rows = previews.outcome_rows(self._table.choices.outcome(move), self._table.players)
        free = () if slot_price(move.slot).total else (Row(Message("It costs nothing.")),)
        return tile_tooltip(tile, Row(Message("If you remove it"), heading=True), *free, *rows)

    def _draw_moving(self, canvas: Canvas, event: Event, t: float, shown: dict[int, Tile]) -> None:
        places, still = self._table.layout, self._table.motion.reduced
        size, slots = places.card_size, places.slots
        match event:
            case Discarded(tile=tile, slot=slot):
                zoom = 1 if still else 1 - 0.4 * t
                canvas.picture(Card(tile, size), slots[slot].center, 1 - t, zoom)
            case Slid(moves=moves):
                for old, new in moves:
                    way = 1 if still else tween.ease(t)
                    at = tween.along(slots[old].center, slots[new].center, way)
                    canvas.picture(Card(shown[new], size), at, opacity=t if still else 1)
            case Dealt(tile=tile, slot=slot):
                way = 1 if still else tween.ease_out(t)
                at = tween.along(places.stack.center, slots[slot].center, way)
                canvas.picture(Card(tile, size), at, min(1, 2.5 * t), tween.between(0.4, 1, way))

    def _rival_wants(self, slot: int) -> bool:
        table = self._table
        if table.position.solo != "rival" or table.playback.played or table.acting is None:
            return False
        return slot == rival.wanted_slot(table.position.market.slots)


def _draw_card(canvas: Canvas, card: Card, rect: FRect, ringed: bool) -> None:
    if ringed:
        canvas.panel(rect.inflate(6, 6), theme.ACCENT, cards.RADIUS + 3)
    else:
        canvas.panel(rect.move(0, 2), theme.PAPER_LIP, cards.RADIUS)
    canvas.picture(card, rect.center)


def _draw_price(canvas: Canvas, card: FRect, due: Price, short: bool) -> None:
    band = cards.band_of(card)
    style = styles.FIGURE.sized(23 if band.h > 60 else 19 if band.h > 44 else 16)
    middle = band.y + style.size * 0.62
    # In the lowest band, the price moves up to clear the tag that says what is missing.
    at = band.right - 4, min(middle, band.bottom - 23) if short else middle
    total = canvas.text(dollars(due.total), at, style, "right")
    if due.surcharge and band.h > (60 if short else 44):
        sums = [f"{due.cost} + {due.surcharge}", f"{due.cost}+{due.surcharge}"]
        room = at[0] - cards.picture_of(card).right + 3
        words = canvas.first_fitting(sums, styles.FINE, room)
        canvas.text(words, (at[0], total.bottom + 8), styles.FINE, "right")


def _arrivals(event: Event) -> list[int]:
    """The slots that an event in flight has yet to fill."""
    if isinstance(event, Slid):
        return [new for _, new in event.moves]
    return [event.slot] if isinstance(event, Dealt) else []
