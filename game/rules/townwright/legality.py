"""Which moves are allowed, and the reason for each refusal."""

from collections import Counter

from game.rules.position import IllegalMove, Move
from game.rules.townwright import paying
from game.rules.townwright.cards import Front, Hand, spelt
from game.rules.townwright.events import Phase
from game.rules.townwright.market import Pair
from game.rules.townwright.moves import DRAW, FLIPS, TAKES, Choose, Draw, Flip, Pass, Pay, Take
from game.rules.townwright.state import TownwrightState
from game.words.message import Message


def legal_moves(position: TownwrightState) -> list[Move]:
    """Return every move that the seat to move may make, in a stable order."""
    if position.phase is Phase.PAY:
        bill = position.open_bill()
        return [Pay(cards) for cards in paying.payments(bill.hand, bill.due)]
    if position.phase is Phase.TOKEN:
        return [Choose(token) for token in position.supply]
    flips = [FLIPS[cell] for cell in position.flippable()]
    return [*flips, *(drafts(position) or [Pass()])]


def drafts(position: TownwrightState) -> list[Move]:
    """Return the pairs that the mover can pay for, and a draw if the pile allows one."""
    pairs = paying.affordable(position.mover, position.market.faces(), position.twist.pairs)
    takes: list[Move] = [TAKES[pair] for pair in pairs]
    return [DRAW, *takes] if position.market.pile else takes


def check(position: TownwrightState, move: Move) -> None:
    """Raise IllegalMove, with the reason, unless the seat to move may make a move."""
    _check_phase(position.phase, move)
    match move:
        case Flip() if not position.twist.flipping:
            raise IllegalMove(Message("In this game, nobody may flip a card."))
        case Flip() if position.flipped:
            raise IllegalMove(Message("You may flip only one card in a turn."))
        case Flip(cell) if position.market.offers[cell].building_up:
            raise IllegalMove(Message("A building never turns back."))
        case Flip(cell) if cell not in position.market.flippable():
            raise IllegalMove(
                Message("A card flips only if its row or its column has no building.")
            )
        case Draw() if not position.market.pile:
            raise IllegalMove(Message("The pile is empty."))
        case Take(cells):
            _check_pair(position, cells)
        case Pay(cards):
            _check_payment(position.open_bill(), cards)
        case Choose(token) if token not in position.supply:
            raise IllegalMove(Message("That token is not in the supply."))
        case Pass() if drafts(position):
            raise IllegalMove(
                Message("You may pass only when you can neither draw nor take a pair.")
            )


def _check_phase(phase: Phase, move: Move) -> None:
    if phase is Phase.PAY and not isinstance(move, Pay):
        raise IllegalMove(Message("First pay for what you have taken."))
    if phase is Phase.TOKEN and not isinstance(move, Choose):
        raise IllegalMove(Message("First choose a civic token."))
    if phase is Phase.DRAFT and isinstance(move, Pay):
        raise IllegalMove(Message("There is nothing to pay for now."))
    if phase is Phase.DRAFT and isinstance(move, Choose):
        raise IllegalMove(Message("A token comes only with a civic building."))


def _check_pair(position: TownwrightState, cells: Pair) -> None:
    if cells[::-1] in TAKES:
        raise IllegalMove(Message("Name the lower cell first."))
    if position.twist.rows_only and cells not in position.twist.pairs:
        raise IllegalMove(Message("In this game, the two cards must lie side by side in a row."))
    if cells not in TAKES:
        raise IllegalMove(Message("The two cards must lie side by side, or one above the other."))
    bill = position.bill_for(cells)
    if bill.missing:
        lack = spelt(paying.shortfall(bill.hand, bill.due))
        if wild := bill.hand.count(Front.INGENUITY):
            raise IllegalMove(
                Message(
                    "You are short of {lack}; Ingenuity covers only {wild}.", lack=lack, wild=wild
                )
            )
        raise IllegalMove(Message("You are short of {lack}.", lack=lack))


def _check_payment(bill: paying.Bill, cards: Hand) -> None:
    if cards in paying.payments(bill.hand, bill.due):
        return
    # It is refused. The rest only finds the reason.
    if list(cards) != sorted(cards):
        raise IllegalMove(Message("Name the cards in alphabetical order."))
    if Counter(cards) - Counter(bill.hand):
        raise IllegalMove(Message("You do not hold all of those cards."))
    if not paying.covers(cards, bill.due):
        raise IllegalMove(Message("Those cards do not cover {cost}.", cost=spelt(bill.due)))
    raise IllegalMove(Message("One of those cards is not needed."))
