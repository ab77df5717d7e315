"""The turns of Skygardens that are worth weighing, from wherever in a turn the mover is."""

from collections.abc import Iterator

from game.bots.strategy import Turn
from game.rules.skygardens import SkygardensPosition, grid, ordering
from game.rules.skygardens.city import City
from game.rules.skygardens.events import Phase
from game.rules.skygardens.grid import Spaces
from game.rules.skygardens.moves import Build, Done, Use

_Outcomes = Iterator[tuple[Turn, SkygardensPosition]]


def turns(position: SkygardensPosition) -> _Outcomes:
    """Every action with each of its lines, whose skyscrapers are used in their best order."""
    return _continued((), position.copy())


def _continued(so_far: Turn, position: SkygardensPosition) -> _Outcomes:
    """`position` is used up: its last continuation is played on it, which saves a copy."""
    options = _options(position)
    for moves in options:
        after = position if moves is options[-1] else position.copy()
        for move in moves:
            after.apply(move)
        if after.phase in (Phase.LINE, Phase.USE):
            yield from _continued(so_far + moves, after)
        else:
            yield so_far + moves, after


def _options(position: SkygardensPosition) -> list[Turn]:
    assert position.to_move is not None
    city, unused = position.cities[position.to_move], position.unused
    if position.phase is not Phase.USE:
        shunned = _stalling_spaces(position, city)
        return [
            (move,)
            for move in position.legal_moves()
            if not (isinstance(move, Build) and shunned >> move.space & 1)
        ]
    orders = [ordering.best_order(city, unused)]
    paying_for = 0
    for space in ordering.priced(city, unused):
        paying_for |= 1 << space
        if (order := ordering.best_order(city, unused, paying_for)) not in orders:
            orders.append(order)
    return [(*map(Use, order), Done()) for order in orders]


def _stalling_spaces(position: SkygardensPosition, city: City) -> Spaces:
    """The empty spaces with no open line, unless the city has no others.

    Building there prolongs the round, which raises everyone's score and so looks like a gain.
    Such turns are left out, not marked down, so that no noise or liking can bring them back.
    """
    closed = sum(1 << space for space in grid.each(city.empty) if not position.open_lines(space))
    return 0 if closed == city.empty else closed
