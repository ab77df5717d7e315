"""The turns of Skygardens that are worth weighing, from wherever in a turn the mover is."""

from collections.abc import Iterator

from game.bots.strategy import Turn
from game.rules.skygardens import SkygardensPosition, grid, ordering, scoring
from game.rules.skygardens.city import City
from game.rules.skygardens.events import Phase
from game.rules.skygardens.grid import Spaces
from game.rules.skygardens.moves import Build, Done, Repay, Use

_Outcomes = Iterator[tuple[Turn, SkygardensPosition]]


def turns(position: SkygardensPosition) -> _Outcomes:
    """Every action with each of its lines, whose skyscrapers are used in their best order."""
    return _continued((), position.copy(), stalling=False)


def every_turn(position: SkygardensPosition) -> _Outcomes:
    """The same, with the builds that take no line."""
    return _continued((), position.copy())


def actions(position: SkygardensPosition) -> _Outcomes:
    """The Expert's sketches: each action without its line. It knows when stalling pays."""
    if position.phase is not Phase.ACTION:
        yield (), position.copy()
        return
    for move in position.legal_moves():
        after = position.copy()
        after.apply(move)
        yield (move,), after


def with_lines(before: SkygardensPosition, action: Turn, after: SkygardensPosition) -> _Outcomes:
    """Return each way to finish a turn."""
    if action and after.phase is not Phase.LINE:
        return iter([(action, after)])
    return _continued(action, after)


def repaid(position: SkygardensPosition) -> SkygardensPosition:
    """Return a position or, if play is over, how it ends once each has repaid what is best."""
    if position.phase is Phase.REPAY:
        position = position.copy()
        while position.to_move is not None:
            position.apply(Repay(scoring.best_repayment(position.cities[position.to_move])))
    return position


def is_ending(position: SkygardensPosition) -> bool:
    """Return whether play is over, or will be once the turn is."""
    if position.to_move is None or position.phase is Phase.REPAY:
        return True
    return position.phase is not Phase.ACTION and position.turns_to_follow == 0


def _continued(so_far: Turn, position: SkygardensPosition, stalling: bool = True) -> _Outcomes:
    """`position` is used up: its last continuation is played on it, which saves a copy."""
    options = _options(position, stalling)
    for moves in options:
        after = position if moves is options[-1] else position.copy()
        for move in moves:
            after.apply(move)
        if after.phase in (Phase.LINE, Phase.USE):
            yield from _continued(so_far + moves, after)
        else:
            yield so_far + moves, after


def _options(position: SkygardensPosition, stalling: bool) -> list[Turn]:
    assert position.to_move is not None
    city, unused = position.cities[position.to_move], position.unused
    if position.phase is not Phase.USE:
        shunned = 0 if stalling else _stalling_spaces(position, city)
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
