"""What the person to move can do, learnt by asking the rules once for each position."""

from collections import Counter
from dataclasses import dataclass

from game.rules.position import Move
from game.rules.townwright import TownwrightPosition, paying
from game.rules.townwright.cards import RESOURCES, Card, Face, Front, Hand
from game.rules.townwright.market import Pair
from game.rules.townwright.moves import Draw, Flip, Pay, Take
from game.rules.townwright.town import Town
from game.scenes.play.state import TableState
from game.scenes.play.words import Confirmation
from game.words.message import Message


@dataclass(frozen=True, slots=True)
class Purchase:
    """A pair with one way to pay for it."""

    town: Town
    cells: Pair | None
    """None if the pair has been taken already, and only the payment is open."""

    faces: tuple[Face, ...]
    spent: Hand

    @property
    def bill(self) -> paying.Bill:
        """What the pair costs the town."""
        return paying.bill(self.town, self.faces)

    @property
    def ways(self) -> tuple[Hand, ...]:
        """Every way to pay, the default first."""
        bill = self.bill
        return paying.payments(bill.hand, bill.due)

    @property
    def buildings(self) -> list[Card]:
        """Those of the two cards that show one."""
        return [face for face in self.faces if isinstance(face, Card)]

    @property
    def producers(self) -> list[Card]:
        """The buildings of the city that pay a part."""
        cost, city = self.bill.cost, self.town.city
        return [
            card
            for resource, amount in zip(RESOURCES, cost, strict=True)
            for card in [each for each in city if each.produces == resource][:amount]
        ]

    @property
    def moves(self) -> list[Move]:
        """The moves that take the pair and pay for it."""
        taking: list[Move] = [Take(self.cells)] if self.cells else []
        return [*taking, Pay(self.spent)] if self.spent else taking

    def way_with(self, front: Front, more: bool) -> Hand | None:
        """The way most like this one that spends more, or else fewer, of one kind of card."""
        now, sign = Counter(self.spent), 1 if more else -1

        def unlikeness(way: Hand) -> tuple[int, int]:
            other = Counter(way)
            return abs(other[front] - now[front]), (other - now).total() + (now - other).total()

        ways = (way for way in self.ways if sign * (way.count(front) - now[front]) > 0)
        return min(ways, key=unlikeness, default=None)


class Choices:
    def __init__(self, table: TableState[TownwrightPosition]) -> None:
        self.position = table.position
        moves = self.position.legal_moves()
        self.flips = {move.cell for move in moves if isinstance(move, Flip)}
        self.pairs = [move.cells for move in moves if isinstance(move, Take)]

    def partners(self, cell: int) -> list[int]:
        """Return the cells with which one can be taken."""
        return [partner_in(pair, cell) for pair in self.pairs if cell in pair]

    def nearest_pair(self, cell: int) -> Pair:
        """Of the pairs that hold a cell, the one that comes closest to being affordable."""
        pairs = (pair for pair in self.position.twist.pairs if cell in pair)
        return min(pairs, key=lambda pair: self.position.bill_for(pair).missing)

    def own_bill(self, cell: int) -> paying.Bill:
        """For one card alone, helped by the most useful front that lies beside it."""
        offers, town = self.position.market.offers, self.position.mover
        beside = (offers[other].face for other in self.position.twist.neighbours[cell])
        helps: list[tuple[Face, ...]] = [(), *((f,) for f in beside if isinstance(f, Front))]
        bills = (paying.bill(town, (offers[cell].face, *fronts)) for fronts in helps)
        return min(bills, key=lambda bill: bill.missing)

    def purchase(self, cells: Pair | None, spent: Hand | None) -> Purchase:
        """Paid with `spent` if that is one of the ways, and else by default."""
        position = self.position
        faces: tuple[Face, ...] = tuple(position.unpaid.values())
        if cells:
            faces = tuple(position.market.offers[cell].face for cell in cells)
        bill = paying.bill(position.mover, faces)
        ways = paying.payments(bill.hand, bill.due)
        return Purchase(position.mover, cells, faces, spent if spent in ways else ways[0])

    def confirmation(self, move: Move) -> Confirmation | None:
        """Return the question to ask first, if a move looks like a mistake."""
        if not isinstance(move, Draw | Take):
            return None
        position = self.position
        built = self.purchase(move.cells, None).buildings if isinstance(move, Take) else []
        if built and not position.supply and all(card.kind == "civic" for card in built):
            why = Message("The civic tokens are gone, so it earns no points.")
            return Confirmation(Message("Build it for nothing?"), why, Message("Build it"))
        if not built and position.is_last_turn:
            within_reach = (self.purchase(pair, None).buildings for pair in self.pairs)
            if any(card.points for cards in within_reach for card in cards):
                why = Message("This is your last turn, and you can afford a building that scores.")
                return Confirmation(Message("End without building?"), why, Message("Build nothing"))
        return None


def pair_of(cell: int, other: int) -> Pair:
    """Return two cells in the order in which a move names them."""
    return min(cell, other), max(cell, other)


def partner_in(pair: Pair, cell: int) -> int:
    """Return the other cell of a pair."""
    return pair[0] if cell == pair[1] else pair[1]
