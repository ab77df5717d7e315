"""The market's sixteen cards."""

from functools import partial

from pygame import FRect

from game.rules.townwright import rival
from game.rules.townwright.cards import Card, Face
from game.rules.townwright.events import Dealt, Phase, Took
from game.rules.townwright.market import CELLS, PAIRS, Pair
from game.rules.townwright.moves import Flip, Take
from game.scenes.boards.townwright import palette
from game.scenes.boards.townwright.choices import pair_of
from game.scenes.boards.townwright.draft import Cell, Draft
from game.scenes.boards.townwright.state import TownwrightTable
from game.scenes.boards.townwright.views import highlights
from game.scenes.boards.townwright.views.faces import CardFace, corner_of, face_tooltip
from game.scenes.boards.townwright.views.tilted import Fan
from game.scenes.boards.townwright.words import spoken, terms
from game.scenes.play.actions import Actions
from game.ui.access.controls import Control, Piece, Role
from game.ui.canvas import Canvas
from game.ui.draw import theme
from game.ui.draw.art import Picture, Sprite
from game.ui.draw.rects import TOUCH, Point
from game.ui.text.tooltip import Tooltip
from game.words.message import Message, Text

_CARRIED = 0.8
"""Carried cards are this much smaller, so that they hide less of where they go."""


class MarketView:
    def __init__(self, table: TownwrightTable, draft: Draft, actions: Actions) -> None:
        self._table, self._draft, self._actions = table, draft, actions

    def draw(self, canvas: Canvas) -> None:
        """Draw the market, with its controls."""
        table, places = self._table, self._table.layout

        live = table.is_asked(Phase.DRAFT)
        if live:
            self._draw_lights(canvas)
        if lit := self._lit_pair():
            highlights.draw_glow(canvas, places, places.around(lit))
        away, first, handles = self._away(), self._draft.first, []
        if live and table.carried is None and not isinstance(self._draft.choice, Take):
            handles = [cell for cell in sorted(table.choices.flips) if first in (None, cell)]
        for cell in CELLS:
            face = table.shown.faces.get(cell)
            if face is None or cell in away:
                canvas.panel(places.cells[cell], palette.EMPTY_SHELF, corner_of(places.card_size))
            else:
                self._draw_card(canvas, cell, face, live)
            if face is not None:
                canvas.add(self._control(cell, face, live))
            # A card that has been picked is one Tab from its own handle.
            if cell == first and cell in handles:
                canvas.add(self._handle(cell))
        self._draw_marks(canvas, live)
        chosen = live and isinstance(self._draft.choice, Take)
        if lit and (chosen or table.is_asked(Phase.PAY)) and table.carried is None and not away:
            highlights.draw_tick(canvas, places, lit, self._draft.confirm)
        for cell in handles:
            handle = self._handle(cell)
            if first is None:
                canvas.add(handle)
            self._draw_handle(canvas, handle)

    def _control(self, cell: int, face: Face, live: bool) -> Control:
        table = self._table
        control = Control(Cell(cell), table.layout.cells[cell], Role.PIECE, terms.name_of(face))
        control.in_full = partial(spoken.market_card, table, self._draft, cell, face)
        pair = self._draft.pair_with(cell) if live else None
        choice = self._draft.choice
        if choice == control.key or (pair and isinstance(choice, Take)):
            control.chosen = True
        # While a partner is being chosen, a large copy would cover the candidates.
        if not (
            live
            and isinstance(self._draft.choice, Cell | Take)
            and (pair or self._draft.first == cell)
        ):
            control.tip = partial(self._explain, cell, face)
            control.tip_clear_of = table.layout.market
        if not live:
            return control
        held = table.carried
        if isinstance(held, Cell) and self._draft.first is not None and held != control.key:
            if cell in table.choices.partners(held.number):
                control.on_drop = partial(self._draft.join, pair_of(held.number, cell))
        elif table.choices.partners(cell):
            width, height = table.layout.card_size
            size = width * _CARRIED, height * _CARRIED
            picture: Picture = CardFace(face, size)
            home = control.rect.center
            if pair:
                picture = Fan(tuple(table.position.market.offers[c].face for c in pair), size)
                home = table.layout.around(pair).center
            miss, tap = partial(self._miss, cell), partial(self._draft.tap, cell)
            control.piece = Piece(picture, home, self._actions.look_back, miss, tap)
            control.preferred = self._draft.choice is None
        else:
            control.on_click, control.stuck = partial(self._draft.tap, cell), True
        return control

    def _miss(self, cell: int, point: Point) -> None:
        table = self._table
        under = next((each for each in CELLS if table.layout.cells[each].collidepoint(point)), cell)
        if pair := self._draft.pair_with(cell):
            self._draft.join(pair)
            self._actions.refuse(Message("Drop the pair on your town, on the left."))
        elif under != cell:
            self._draft.refuse(pair_of(cell, under))
        else:
            self._draft.clear()
            self._draft.choose(Cell(cell))
            self._actions.refuse(Message("Cards go in pairs. Click a lit neighbour too."))

    def _lit_pair(self) -> Pair | None:
        table = self._table
        if purchase := self._draft.purchase:
            first, second = purchase.cells or (cell for cell, _ in table.position.taken)
            return first, second
        # Another's pair stays lit until its gaps are filled, so that the eye can find it.
        latest = (e for e in reversed(table.playback.started) if isinstance(e, Took | Dealt))
        took = next(latest, None)
        if isinstance(took, Took) and took.seat not in table.people:
            return took.cells if took.cells in PAIRS else None
        return None

    def _away(self) -> set[int]:
        """The cells whose cards are being carried."""
        table = self._table
        cells = (cell for cell in CELLS if table.is_away(Cell(cell)))
        return {each for cell in cells for each in self._draft.pair_with(cell) or [cell]}

    def _draw_lights(self, canvas: Canvas) -> None:
        """A bridge joins each pair that can be taken. Once a card is picked, its pairs glow."""
        table, places = self._table, self._table.layout
        if isinstance(aim := self._draft.aim, Flip):
            highlights.draw_glow(canvas, places, places.cells[aim.cell])
        for pair in table.choices.pairs:
            if self._draft.first in pair:
                highlights.draw_glow(canvas, places, places.around(pair))
            elif self._draft.is_blank:
                highlights.draw_bridge(canvas, places, pair)

    def _draw_card(self, canvas: Canvas, cell: int, face: Face, live: bool) -> None:
        table, rect = self._table, self._table.layout.cells[cell]
        first = self._draft.first if live else None
        pair = None if first is None else pair_of(first, cell)
        beside = pair in table.position.twist.pairs
        dimmed = live and not (
            pair in table.choices.pairs if beside else table.choices.partners(cell)
        )
        radius = corner_of(rect.size)
        if live and not dimmed and canvas.attention.hovered == Cell(cell):
            rect = rect.move(0, -2)
        canvas.panel(rect, None, radius, shadow=3)
        canvas.picture(CardFace(face, rect.size, dimmed), rect.center)
        if dimmed and pair and beside:
            lack = terms.lack(table.position.bill_for(pair), of_pair=True)
            highlights.draw_lack(canvas, rect, face, lack)
        elif dimmed and (first is None or isinstance(face, Card)):
            lack = terms.lack(table.choices.own_bill(cell), of_pair=False)
            highlights.draw_lack(canvas, rect, face, lack)
        if first == cell:
            canvas.panel(rect.inflate(3, 3), None, radius + 1, theme.INK, 3)
        elif (first is not None and not beside) or (live and self._passed_over(cell)):
            canvas.panel(rect, palette.PASSED_OVER, radius)

    def _passed_over(self, cell: int) -> bool:
        """Whether a pair has been chosen, and this card is not in it."""
        return isinstance(choice := self._draft.choice, Take) and cell not in choice.cells

    def _draw_marks(self, canvas: Canvas, live: bool) -> None:
        table, places = self._table, self._table.layout
        fresh = table.deeds.fresh_cells() if live and self._draft.is_blank else set()
        for cell, card in enumerate(places.cells):
            if self._rival_wants(cell):
                emblem = table.players[rival.SEAT].icon
                highlights.draw_rival_mark(canvas, card, emblem, aside=table.wants_marks)
            elif cell in fresh:
                highlights.draw_new_mark(canvas, card, aside=table.wants_marks)

    def _handle(self, cell: int) -> Control:
        table, move, card = self._table, Flip(cell), self._table.layout.cells[cell]
        rect = FRect(0, 0, TOUCH, TOUCH).move_to(topright=card.topright).move(-0.5, 0.5)
        tip = Message(
            "Flip this card to see its building. You may flip one card before you take two."
        )
        return Control(
            move,
            rect,
            Role.BUTTON,
            Message("Flip this card"),
            partial(self._draft.choose, move),
            tip,
            tip_clear_of=card,
            in_full=partial(spoken.flip_handle, table, cell),
            inset=True,
        )

    def _draw_handle(self, canvas: Canvas, handle: Control) -> None:
        lit, rect = handle.key in (canvas.attention.hovered, self._draft.choice), handle.rect
        size = 24 if self._table.layout.card_size[0] > 90 else 19
        disc = FRect(0, 0, size, size).move_to(topright=(rect.right - 2, rect.top + 2))
        canvas.panel(disc, theme.ACCENT if lit else theme.PAPER, radius=size)
        arrows = Sprite(terms.icon("flip").sprite, size * 0.66, theme.INK if lit else theme.MUTED)
        canvas.picture(arrows, disc.center)

    def _rival_wants(self, cell: int) -> bool:
        table = self._table
        solo = table.position.rival_level is not None and table.acting is not None
        return solo and cell in rival.cells(table.shown_round)

    def _explain(self, cell: int, face: Face) -> Tooltip:
        table, notes = self._table, list[Text]()
        if self._rival_wants(cell):
            notes.append(Message("After your turn, the Rival takes whatever lies here."))
        if table.is_asked(Phase.DRAFT) and not table.choices.partners(cell):
            notes.append(self._draft.why_unpaired(cell))
        return face_tooltip(face, *notes)
