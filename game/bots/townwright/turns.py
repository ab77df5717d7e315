"""The turns of Townwright that are worth weighing."""

from collections.abc import Iterator
from statistics import fmean

from game.bots.strategy import Turn
from game.bots.townwright.token_outlook import hope
from game.rules.position import Move
from game.rules.townwright import TownwrightPosition, legality, paying
from game.rules.townwright.cards import CARDS
from game.rules.townwright.events import Phase
from game.rules.townwright.moves import Choose, Flip, Pass, Take

_WORTH_FLIPPING = 0.2
"""The least chance of affording what turns up. Otherwise a flip mostly helps the next player."""


def turns(position: TownwrightPosition) -> Iterator[tuple[Turn, TownwrightPosition]]:
    """One flip, if any is promising: the draft is chosen afresh once the building shows."""
    if flip := _promising_flip(position):
        yield _completed(position, flip)
    else:
        yield from drafting_turns(position)


def drafting_turns(position: TownwrightPosition) -> Iterator[tuple[Turn, TownwrightPosition]]:
    """Every draft, with the default payment and the most promising tokens."""
    moves = _drafts(position) if position.phase is Phase.DRAFT else position.legal_moves()
    return (_completed(position, move) for move in moves)


def _drafts(position: TownwrightPosition) -> list[Move]:
    """Pairs that show the same two faces count once."""
    offers = position.market.offers
    ideas = {
        frozenset(offers[cell].face for cell in move.cells)
        if isinstance(move, Take)
        else move: move
        for move in legality.drafts(position)
    }
    return list(ideas.values()) or [Pass()]


def _completed(position: TownwrightPosition, move: Move) -> tuple[Turn, TownwrightPosition]:
    after, turn = position.copy(), [move]
    after.apply(move)
    while after.phase in (Phase.PAY, Phase.TOKEN):
        turn.append(after.legal_moves()[0] if after.phase is Phase.PAY else _best_token(after))
        after.apply(turn[-1])
    return tuple(turn), after


def _best_token(position: TownwrightPosition) -> Move:
    assert position.to_move is not None
    left = position.turns_left(position.to_move) - 1
    return Choose(max(position.supply, key=lambda token: hope(token, position.mover, left)))


def _promising_flip(position: TownwrightPosition) -> Flip | None:
    cells = position.flippable() if position.phase is Phase.DRAFT else []
    chances = {cell: _chance_to_afford(position, cell) for cell in cells}
    best = max(cells, key=chances.__getitem__, default=None)
    return Flip(best) if best is not None and chances[best] >= _WORTH_FLIPPING else None


def _chance_to_afford(position: TownwrightPosition, cell: int) -> float:
    """The share of the buildings that may lie under a front which could be taken at once."""
    offers = position.market.offers
    card = offers[cell].card
    backs = [each for each in CARDS.values() if (each.tier, each.front) == (card.tier, card.front)]
    partners = {offers[other].face for other in position.twist.neighbours[cell]}
    return fmean(
        any(not paying.bill(position.mover, (back, face)).missing for face in partners)
        for back in backs
    )
