"""The market row: the stack, the tiles for sale with their prices, and the lakes they can be."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.rules.boroughs import rival
from game.rules.boroughs.borough import Borough
from game.rules.boroughs.components import LAKE, Tile
from game.rules.boroughs.events import Dealt, Discarded, Phase, Price, Slid
from game.rules.boroughs.market import back_of, slot_price
from game.rules.boroughs.moves import Discard
from game.rules.events import Event
from game.scenes.boards.boroughs import palette
from game.scenes.boards.boroughs.camera import BoroughCamera
from game.scenes.boards.boroughs.choices import Pick
from game.scenes.boards.boroughs.draft import Draft
from game.scenes.boards.boroughs.layout import PRICE_HEIGHT
from game.scenes.boards.boroughs.shown import market_before
from game.scenes.boards.boroughs.state import BoroughsTable
from game.scenes.boards.boroughs.views.faces import (
    HEIGHT,
    Hex,
    TileFace,
    hex_contains,
    tile_tooltip,
)
from game.scenes.boards.boroughs.words import previews, terms
from game.scenes.play.actions import Actions
from game.ui import widgets
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme, tween
from game.ui.draw.art import Sprite
from game.ui.draw.rects import TOUCH
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Message, Text, plural
from game.words.phrases import dollars, sentences

_LAKE_WIDTH = 38


class MarketView:
    def __init__(
        self, table: BoroughsTable, draft: Draft, actions: Actions, camera: BoroughCamera
    ) -> None:
        self._table, self._draft, self._actions, self._camera = table, draft, actions, camera

    def draw(self, canvas: Canvas) -> None:
        """Draw the market, with its controls."""
        table, places = self._table, self._table.layout
        playback = table.playback
        canvas.panel(places.market, theme.WELL, radius=16)
        self._draw_stack(canvas, playback.upcoming)
        shown = market_before(table.position.market.slots, playback.upcoming)
        settled = not any(isinstance(event, Slid | Dealt) for event in playback.unlanded)
        moving = {slot for event, _ in playback.in_flight for slot in _arrivals(event)}
        for slot in places.slots:
            if slot in shown and slot not in moving:
                self._draw_offer(canvas, slot, shown[slot], live=settled)
            else:
                self._draw_gap(canvas, slot)
                if slot_price(slot).total:
                    at = self._footer(slot).center
                    canvas.text(
                        Message("+ ${price}", price=slot_price(slot).total),
                        at,
                        styles.NOTE_ON_TABLE,
                        "centre",
                    )
        if settled and table.is_asked(Phase.BUILD):
            for slot in sorted(shown):
                self._draw_lake(canvas, slot, shown[slot])
        for event, t in playback.in_flight:
            self._draw_moving(canvas, event, t, shown)

    def faces_for(self, borough: Borough) -> Iterator[TileFace]:
        """The tiles for sale, as they will look to the owner of this borough."""
        for slot, tile in self._table.position.market.slots.items():
            too_dear = slot_price(slot, tile).total > borough.tracks["cash"]
            yield _on_offer(tile, self._table.layout.tile_width, too_dear)

    def _draw_stack(self, canvas: Canvas, upcoming: list[Event]) -> None:
        places = self._table.layout
        backs = [event.tile.stack for event in upcoming if isinstance(event, Dealt)]
        pile = [*backs, *map(back_of, self._table.position.market.pile)]
        width = min(places.stack.w - 10, places.tile_width * 0.8)
        x, y = places.stack_centre
        canvas.add(
            Control(
                "stack",
                places.stack,
                Role.NOTE,
                Message("The stacks"),
                tip=self._explain_stack,
                tip_below=True,
            )
        )
        if not pile:
            canvas.picture(Hex(width, None, palette.GAP, dashed=True), (x, y))
            return
        left = pile.count(pile[0])
        for layer in reversed(range(min(3, left))):
            canvas.picture(
                Hex(width, palette.TILE_BACK, palette.TILE_BACK_EDGE, 1.2), (x, y - 3 + 4 * layer)
            )
        letter = styles.TITLE_ON_TABLE.sized(round(width * 0.34))
        canvas.text(pile[0].upper(), (x, y - 3), letter, "centre")
        caption: Text = plural("{n} left", "{n} left", n=left)
        if self._table.position.final_round is not None:
            caption = Message("Ending")
        elif pile[0] == "c":
            # The size of the last stack says little, since the game ends before it runs out.
            soonest, latest = self._table.position.last_round_depth
            wordings: list[Text] = [
                plural(
                    "End: {soonest}–{n} tile", "End: {soonest}–{n} tiles", n=latest, soonest=soonest
                ),
                (
                    glyph_icon("flag"),
                    plural("{soonest}–{n} tile", "{soonest}–{n} tiles", n=latest, soonest=soonest),
                ),
                (glyph_icon("flag"), f"{soonest}–{latest}"),
            ]
            caption = canvas.first_fitting(wordings, styles.NOTE_ON_TABLE, places.stack.w - 4)
        canvas.text(
            caption, (x, places.stack.bottom - PRICE_HEIGHT / 2), styles.NOTE_ON_TABLE, "centre"
        )

    def _explain_stack(self) -> Tooltip:
        position = self._table.position
        if position.final_round is not None:
            end: Text = Message(
                "Last Round has been drawn: the game ends with round {round}.",
                round=position.final_round,
            )
        else:
            soonest, latest = self._table.position.last_round_depth
            then = (
                Message("When it is drawn, the game ends at once.")
                if position.solo
                else Message("When it is drawn, one more full round is played.")
            )
            end = sentences(
                plural(
                    "Last Round lies {soonest} to {n} tile down.",
                    "Last Round lies {soonest} to {n} tiles down.",
                    n=latest,
                    soonest=soonest,
                ),
                then,
            )
        return Tooltip(
            Message("The stacks"),
            (Row(Message("New tiles come from stack A, then B, then C.")), Row(end)),
        )

    def _draw_gap(self, canvas: Canvas, slot: int) -> None:
        places = self._table.layout
        outline = Hex(places.tile_width - 4, None, palette.GAP, dashed=True)
        canvas.picture(outline, places.slot_centre(slot))

    def _draw_offer(self, canvas: Canvas, slot: int, tile: Tile, live: bool) -> None:
        table, width = self._table, self._table.layout.tile_width
        centre = table.layout.slot_centre(slot)
        control = Control(
            Pick("buy", slot), rects.centred(width, width * HEIGHT, centre), Role.PIECE, tile.name
        )
        control.shape = partial(hex_contains, centre, width)
        control.tip, control.tip_below = partial(self._explain_offer, slot, tile), True
        canvas.add(control)
        if live and table.is_asked(Phase.DISCARD, Phase.MARKET):
            self._draw_removal(canvas, control, slot, tile)
            return
        buying = live and table.is_asked(Phase.BUILD)
        dimmed = buying and not self._draft.offer(
            control, TileFace(tile, self._camera.carried_width)
        )
        if self._draft.has_taken(slot):
            self._draw_gap(canvas, slot)
        else:
            raised = control.piece is not None and canvas.attention.hovered == control.key
            face = _on_offer(tile, width, dimmed)
            canvas.picture(face, (centre[0], centre[1] - 3 * raised))
        if self._rival_wants(slot):
            corner = centre[0] + width * 0.3, centre[1] - width * 0.34
            canvas.picture(widgets.emblem("rival", 26), corner)
        self._draw_price(canvas, slot, slot_price(slot, tile), dimmed)

    def _draw_price(self, canvas: Canvas, slot: int, due: Price, short: bool) -> None:
        footer, cost, extra = self._footer(slot), due.cost, due.surcharge
        missing = due.total - self._table.position.tracks(self._table.person)["cash"]
        note: Text = (
            Message("${missing} short", missing=missing)
            if short
            else f"{cost} + {extra}"
            if extra
            else ""
        )
        price = (terms.CASH, str(due.total))
        style, small = (
            styles.HEADING_ON_TABLE,
            styles.NOTE_ON_TABLE if footer.w > 110 else styles.NOTE_ON_TABLE.sized(12),
        )
        if short:
            style, small = (each.coloured(theme.LOSS_ON_TABLE) for each in (style, small))
        if footer.w <= 110:
            style = style.sized(14)
        note = canvas.first_fitting([note, ""], small, footer.w - canvas.measure(price, style) - 9)
        width = canvas.measure(price, style) + (canvas.measure(note, small) + 5 if note else 0)
        total = canvas.text(price, (footer.centerx - width / 2, footer.centery), style)
        canvas.text(note, (total.right + 5, footer.centery + 1), small)

    def _draw_lake(self, canvas: Canvas, slot: int, tile: Tile) -> None:
        """A small lake leans on each tile. Picking it up takes that tile face down."""
        table, width = self._table, self._table.layout.tile_width
        x, y = table.layout.slot_centre(slot)
        centre = x + width * 0.42 + 5, y + width * HEIGHT / 2 - 14
        price = dollars(slot_price(slot).total)
        note = Row(
            Message(
                "Turn the {tile} over, and pay only its slot’s {price}.",
                tile=tile.name,
                price=price,
            ),
            heading=True,
        )
        rect = rects.centred(_LAKE_WIDTH - 2, TOUCH + 1, centre)
        control = Control(
            Pick("lake", slot),
            rect,
            Role.PIECE,
            Message("Make a lake of the {tile}", tile=tile.name),
            tip=partial(tile_tooltip, LAKE, note),
            tip_below=True,
        )
        canvas.add(control)
        usable = self._draft.offer(control, TileFace(LAKE, self._camera.carried_width))
        if self._draft.has_taken(slot):
            return
        lit = usable and canvas.attention.hovered == control.key
        fill = (
            palette.LIT_LAKE
            if lit
            else palette.CATEGORIES["lake"]
            if usable
            else palette.DIMMED_LAKE
        )
        canvas.picture(Hex(_LAKE_WIDTH, fill, palette.RIM, 1, depth=0.05), centre)
        waves = Sprite("icons/lake", 15)
        canvas.picture(waves, (centre[0], centre[1] - 7), opacity=1 if usable else 0.5)
        canvas.text(price, (centre[0], centre[1] + 8), styles.FINE_BOLD, "centre")

    def _draw_removal(self, canvas: Canvas, control: Control, slot: int, tile: Tile) -> None:
        table, width = self._table, self._table.layout.tile_width
        move, centre = Discard(slot), table.layout.slot_centre(slot)
        objection = table.objection(move)
        control.on_click = (
            partial(self._actions.refuse, objection)
            if objection
            else partial(self._draft.remove, move)
        )
        control.preferred = slot == max(table.position.market.slots)
        lit = not objection and canvas.attention.hovered == control.key
        if not objection:
            control.tip = partial(self._explain_removal, move, tile)
            canvas.picture(Hex(width + 3, None, theme.ACCENT, 5 if lit else 3), centre)
        canvas.picture(_on_offer(tile, width, bool(objection)), centre)
        if lit:
            canvas.panel(rects.centred(44, 44, centre), theme.LOSS, radius=22, shadow=3)
            canvas.picture(Sprite("glyphs/bin", 26), centre)
        footer = self._footer(slot)
        price = (
            (terms.CASH, str(slot_price(slot).total))
            if slot_price(slot).total
            else (Message("free"),)
        )
        style = styles.LABEL.coloured(theme.LOSS_ON_TABLE if objection else theme.PAPER)
        canvas.text((glyph_icon("bin"), " ", *price), footer.center, style, "centre")

    def _explain_offer(self, slot: int, tile: Tile) -> Tooltip:
        position, extra = self._table.position, slot_price(slot).total
        notes: list[Text] = (
            [
                Message(
                    "With ${extra} for this slot, the price is ${price}.",
                    extra=extra,
                    price=slot_price(slot, tile).total,
                )
            ]
            if extra
            else []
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
        width = places.tile_width
        match event:
            case Discarded(tile=tile, slot=slot):
                zoom = 1 if still else 1 - 0.4 * t
                canvas.picture(_on_offer(tile, width), places.slot_centre(slot), 1 - t, zoom)
            case Slid(moves=moves):
                for old, new in moves:
                    at = tween.along(
                        places.slot_centre(old),
                        places.slot_centre(new),
                        1 if still else tween.ease(t),
                    )
                    canvas.picture(_on_offer(shown[new], width), at, opacity=t if still else 1)
            case Dealt(tile=tile, slot=slot):
                way = 1 if still else tween.ease_out(t)
                at = tween.along(places.stack_centre, places.slot_centre(slot), way)
                canvas.picture(
                    _on_offer(tile, width), at, min(1, 2.5 * t), tween.between(0.7, 1, way)
                )

    def _rival_wants(self, slot: int) -> bool:
        table = self._table
        if table.position.solo != "rival" or table.playback.played or table.acting is None:
            return False
        return slot == rival.wanted_slot(table.position.market.slots)

    def _footer(self, slot: int) -> FRect:
        return rects.cut_bottom(self._table.layout.slots[slot], PRICE_HEIGHT)[0]


def _on_offer(tile: Tile, width: float, dimmed: bool = False) -> TileFace:
    # On a narrower tile, the lake that leans on it would cover the end of its name.
    return TileFace(tile, width, dimmed, for_sale=True, named_from=100)


def _arrivals(event: Event) -> list[int]:
    """The slots that an event in flight has yet to fill."""
    if isinstance(event, Slid):
        return [new for _, new in event.moves]
    return [event.slot] if isinstance(event, Dealt) else []
