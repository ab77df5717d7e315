"""What a person has chosen so far. Taps and drags change it; only `confirm` makes a move."""

from dataclasses import replace
from typing import NamedTuple

from game.rules.position import Move
from game.rules.townwright import paying
from game.rules.townwright.cards import Front, Hand
from game.rules.townwright.events import Phase
from game.rules.townwright.market import PAIRS, Pair
from game.rules.townwright.moves import Draw, Flip, Pay, Take
from game.scenes.boards.townwright.choices import Purchase, pair_of, partner_in
from game.scenes.boards.townwright.state import TownwrightTable
from game.scenes.boards.townwright.words import terms
from game.scenes.play.actions import Actions
from game.ui.draw.rects import Point
from game.words.message import Message, Text
from game.words.phrases import listed


class Cell(NamedTuple):
    """The key of a market card's control."""

    number: int


class Draft:
    def __init__(self, table: TownwrightTable, actions: Actions) -> None:
        self._table, self._actions = table, actions
        self.choice: Cell | Take | Flip | Draw | None = None
        """A first card, or a move that waits to be confirmed."""

        self.peeking = False
        """The sheet of tokens is put aside, to look at the market."""

        self.dropped_at: Point | None = None
        """Where the cards of the step on show were let go, if they were dragged."""

        self._spent: Hand | None = None

    @property
    def first(self) -> int | None:
        """The card whose partners light up."""
        held = self._table.carried
        if isinstance(held, Cell):
            return None if self.pair_with(held.number) else held.number
        return self.choice.number if isinstance(self.choice, Cell) and held is None else None

    @property
    def is_blank(self) -> bool:
        """Whether nothing is chosen or in the hand."""
        return self.first is None and self.aim is None

    @property
    def carried(self) -> Take | Draw | None:
        """The move that a drop on one's own side would make."""
        held = self._table.carried
        if isinstance(held, Cell):
            return Take(pair) if (pair := self.pair_with(held.number)) else None
        return held if isinstance(held, Draw) else None

    @property
    def aim(self) -> Take | Flip | Draw | None:
        """The move that is being carried, has been chosen, or is one tap from being chosen."""

        if self._table.carried is not None:
            return self.carried
        if not isinstance(self.choice, Cell):
            return self.choice
        key = self._table.hovered
        return (
            Take(pair) if isinstance(key, Cell) and (pair := self.pair_with(key.number)) else None
        )

    @property
    def purchase(self) -> Purchase | None:
        """What is about to be paid for, and how."""
        table = self._table
        if waiting := table.held_back:
            cells = next((move.cells for move in waiting if isinstance(move, Take)), None)
            spent = next((move.cards for move in waiting if isinstance(move, Pay)), None)
            return table.choices.purchase(cells, spent) if cells or spent else None
        if table.is_asked(Phase.PAY):
            return table.choices.purchase(None, self._spent)
        if table.is_asked(Phase.DRAFT) and isinstance(aim := self.aim, Take):
            return table.choices.purchase(aim.cells, self._spent)
        return None

    def pair_with(self, cell: int) -> Pair | None:
        """The pair that a card belongs to, or would complete."""
        match self.choice:
            case Take(cells) if cell in cells:
                return cells
            case Cell(first) if pair_of(first, cell) in self._table.choices.pairs:
                return pair_of(first, cell)
        return None

    def choose(self, choice: Cell | Take | Flip | Draw) -> None:
        """Choosing the same again puts it back."""
        if objection := self._directors_objection(choice):
            self._actions.refuse(objection)
            return
        self.choice, self._spent = None if choice == self.choice else choice, None
        self._actions.look_back()
        self._actions.ignore_second_click()
        if isinstance(self.choice, Move):
            self._actions.lead_focus_to("main")

    def clear(self) -> None:
        """Forget what was chosen."""
        self.choice = self._spent = None

    def toggle_peek(self) -> None:
        """Swap the sheet of tokens for the market, or back."""
        self.peeking = not self.peeking
        self._actions.ignore_second_click()

    def tap(self, cell: int) -> None:
        """Choose a market card, or its pair, or put it back."""
        table, choice = self._table, self.choice
        if isinstance(choice, Take) and cell in choice.cells:
            self.choose(Cell(partner_in(choice.cells, cell)))
        elif pair := self.pair_with(cell):
            self.choose(Take(pair))
        elif isinstance(choice, Cell) and pair_of(choice.number, cell) in PAIRS:
            self.refuse(pair_of(choice.number, cell))
        elif table.choices.partners(cell):
            self.choose(Cell(cell))
        else:
            self._actions.refuse(self.why_unpaired(cell))

    def why_unpaired(self, cell: int) -> Text:
        """Names the partner that comes closest, if that changes what is missing."""
        table, pair = self._table, self._table.choices.nearest_pair(cell)
        position, reason = table.position, self.why_not(pair)
        alone = paying.bill(position.mover, (position.market.offers[cell].face,))
        if alone.missing == position.bill_for(pair).missing:
            return reason
        faces = (position.market.offers[each].face for each in (cell, partner_in(pair, cell)))
        return Message("{label}: {value}", label=listed(map(terms.name_of, faces)), value=reason)

    def why_not(self, pair: Pair) -> Text:
        """Return why a pair cannot be taken."""
        position = self._table.position
        if self._table.is_asked(Phase.DRAFT) and pair in position.twist.pairs:
            bill = position.bill_for(pair)
            if bill.missing:
                return terms.shortage(bill)
        return self._table.objection(Take(pair)) or Message("Take two cards, side by side.")

    def join(self, pair: Pair) -> None:
        """One card has been dragged onto its partner."""
        self.clear()
        self.choose(Take(pair))

    def refuse(self, pair: Pair) -> None:
        """Say why a pair cannot be taken."""
        self._actions.refuse(self.why_not(pair))

    def pay_with(self, front: Front, more: bool, cycling: bool) -> None:
        """A hand card was clicked. A stack of like cards starts again from the fewest."""
        purchase = self.purchase
        if purchase is None:
            return
        way = purchase.way_with(front, more)
        if way is None and cycling:
            while fewer := purchase.way_with(front, more=False):
                way, purchase = fewer, replace(purchase, spent=fewer)
        if way is not None and self._table.directed:
            self._actions.refuse(Message("For now, pay with the marked cards."))
        elif way is not None:
            self._spent = way
            self._actions.play_sound("lift")
            self._actions.ignore_second_click()
        elif front in purchase.spent:
            self._actions.refuse(
                Message("There is no other way to pay for that {card}.", card=terms.name_of(front))
            )
        else:
            self._actions.refuse(
                Message("{card} is not needed for this.", card=terms.name_of(front))
            )

    def explain_paying(self) -> None:
        """Someone has tried to pay by moving a card of their hand."""
        how = Message("Your cards pay by themselves. Just pick a pair in the market.")
        if (purchase := self.purchase) and purchase.spent:
            how = Message("The ticked cards pay by themselves, once you confirm.")
        elif purchase and purchase.buildings:
            how = Message("Your town pays for it all.")
        self._actions.refuse(how)

    def drop(self, move: Take | Draw) -> None:
        """Cards have been dropped on one's own side. A choice of payments is still asked."""
        moves: list[Move] = [move]
        if isinstance(move, Take):
            purchase = self._table.choices.purchase(move.cells, self._spent)
            if len(purchase.ways) == 1 or move == self.choice:
                moves = purchase.moves
        self._commit(*moves)
        self.dropped_at = self._table.pointer

    def confirm(self) -> None:
        """Make the move that has been chosen."""
        table = self._table
        if isinstance(self.choice, Flip):
            self._actions.commit(self.choice)
        elif isinstance(self.choice, Draw):
            self._commit(self.choice)
        elif purchase := self.purchase:
            self._commit(*purchase.moves)
        if table.held_back:
            self._actions.end_turn()  # Strict undo's question has just been asked, and answered.

    def _directors_objection(self, choice: Cell | Take | Flip | Draw) -> Text | None:
        """A lesson turns down a wrong card when it is touched, not once it is confirmed."""
        table = self._table
        if not table.directed:
            return None
        if not isinstance(choice, Cell):
            return table.directors_objection([choice])
        pairs = (pair for pair in PAIRS if choice.number in pair)
        objections = [table.directors_objection([Take(pair)]) for pair in pairs]
        return objections[0] if all(objections) else None

    def _commit(self, *moves: Move) -> None:
        confirmation = self._table.choices.confirmation(moves[0])
        # The question is about the pair, however it is paid for.
        if confirmation and not self._actions.is_advised(moves[:1]):
            self._actions.confirm(confirmation, *moves)
        else:
            self._actions.commit(*moves)
