"""The turns of Townwright that are worth weighing."""

from collections.abc import Iterator
from functools import cache
from itertools import product

from game.bots.strategy import Turn
from game.bots.townwright.token_outlook import hope
from game.rules.position import Move
from game.rules.townwright import TownwrightPosition, legality, paying
from game.rules.townwright.cards import CARDS, Card, Front
from game.rules.townwright.events import Phase
from game.rules.townwright.moves import Choose, Flip, Pass, Take

_WORTH_FLIPPING = 0.2
"""The least chance of affording what turns up. Otherwise a flip mostly helps the next player."""

_TOKENS_WEIGHED = 3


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


def every_draft(position: TownwrightPosition) -> Iterator[tuple[Turn, TownwrightPosition]]:
    """The Expert also minds where a pair lies, and weighs the likeliest tokens by its own value."""
    if position.phase is not Phase.DRAFT:
        moves = position.legal_moves()
    else:
        moves = legality.drafts(position) or [Pass()]
    for move in moves:
        yield from _with_tokens(position, (), move)


def _with_tokens(
    position: TownwrightPosition, so_far: Turn, move: Move
) -> Iterator[tuple[Turn, TownwrightPosition]]:
    after, turn = position.copy(), (*so_far, move)
    after.apply(move)
    if after.phase is Phase.PAY:
        turn += (after.legal_moves()[0],)
        after.apply(turn[-1])
    if after.phase is Phase.TOKEN:
        for choice in _best_tokens(after)[: 1 if isinstance(move, Choose) else _TOKENS_WEIGHED]:
            yield from _with_tokens(after, turn, choice)
    else:
        yield turn, after


def flips(position: TownwrightPosition) -> list[Turn]:
    """Return the flip that is likeliest to turn up something affordable, if any may."""
    flip = _promising_flip(position, least=0.01)
    return [(flip,)] if flip else []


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
        turn.append(after.legal_moves()[0] if after.phase is Phase.PAY else _best_tokens(after)[0])
        after.apply(turn[-1])
    return tuple(turn), after


def _best_tokens(position: TownwrightPosition) -> list[Move]:
    assert position.to_move is not None
    left = position.turns_left(position.to_move) - 1
    tokens = sorted(position.supply, key=lambda token: -hope(token, position.mover, left))
    return [Choose(token) for token in tokens]


def _promising_flip(position: TownwrightPosition, least: float = _WORTH_FLIPPING) -> Flip | None:
    cells = position.flippable() if position.phase is Phase.DRAFT else []
    chances = {cell: _chance_to_afford(position, cell) for cell in cells}
    best = max(cells, key=chances.__getitem__, default=None)
    return Flip(best) if best is not None and chances[best] >= least else None


def _chance_to_afford(position: TownwrightPosition, cell: int) -> float:
    """The share of the buildings that may lie under a front which could be taken at once."""
    offers = position.market.offers
    card = offers[cell].card
    partners = {offers[other].face for other in position.twist.neighbours[cell]}
    backs = _backs(card.tier, card.front)
    faces = dict(enumerate((*backs, *partners)))
    pairs = product(range(len(backs)), range(len(backs), len(faces)))
    return len({back for back, _ in paying.affordable(position.mover, faces, pairs)}) / len(backs)


@cache
def _backs(tier: int, front: Front) -> list[Card]:
    return [each for each in CARDS.values() if (each.tier, each.front) == (tier, front)]
