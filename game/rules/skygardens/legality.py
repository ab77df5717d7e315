"""Which moves are allowed, and the reason for each refusal."""

from game.rules.position import IllegalMove, Move
from game.rules.skygardens import grid
from game.rules.skygardens.city import City
from game.rules.skygardens.components import Purchase, Tile, Tower
from game.rules.skygardens.events import Lot, Phase
from game.rules.skygardens.grid import Space
from game.rules.skygardens.moves import (
    ACTIVATIONS,
    DONE,
    UPGRADES,
    USES,
    Activate,
    Build,
    Done,
    Repay,
    Upgrade,
    Use,
    builds,
)
from game.rules.skygardens.state import SkygardensState
from game.words.message import Message, plural

_EXPECTED: dict[Phase, tuple[tuple[type[Move], ...], Message]] = {
    Phase.ACTION: ((Build, Upgrade), Message("First build or upgrade.")),
    Phase.LINE: ((Activate,), Message("First choose the row or the column to activate.")),
    Phase.USE: ((Use, Done), Message("First use the skyscrapers in your line, or end your turn.")),
    Phase.REPAY: ((Repay,), Message("Play is over. Choose how many loans to repay.")),
}


def legal_moves(position: SkygardensState, city: City) -> list[Move]:
    """Return every move that the seat to move may make, in a stable order."""
    phase = position.phase
    if phase is Phase.ACTION:
        return _actions(position, city)
    if phase is Phase.USE:
        cash, unused = city.tracks["cash"], grid.each(position.unused)
        return [*[USES[s] for s in unused if city.towers[s].skyscraper.allows(cash)], DONE]
    if phase is Phase.LINE:
        return [ACTIVATIONS[line.direction] for line in position.open_lines(position.space)]
    return [Repay(loans) for loans in range(city.repayable + 1)]


def _actions(position: SkygardensState, city: City) -> list[Move]:
    empty = grid.each(city.empty)
    offers = [(builds(tower), empty) for tower, left in position.stacks.items() if left]
    for lot in filter(None, position.pool):
        offers.append((builds(lot.public), city.affordable("public", empty, lot)))
    moves: list[Move] = [build_on[space] for build_on, spaces in offers for space in spaces]
    return moves + [UPGRADES[space] for space in position.upgradable(city)]


def check(position: SkygardensState, city: City, move: Move) -> None:
    """Raise IllegalMove, with the reason, unless the seat to move may make a move."""
    kinds, reminder = _EXPECTED[position.phase]
    if not isinstance(move, kinds):
        raise IllegalMove(reminder)
    match move:
        case Build():
            _check_build(position, city, move.tile, move.space)
        case Activate():
            if (line := position.line_towards(move.direction)) in position.blocked:
                raise IllegalMove(
                    Message("{line} is blocked until the round ends.", line=line.title)
                )
        case Use():
            _check_use(position, city, move.space)
        case Upgrade():
            _check_upgrade(position, city, move.space)
        case Repay():
            _check_repayment(city, move.loans)


def _check_build(position: SkygardensState, city: City, tile: Tile, space: Space) -> None:
    lot = None
    if not isinstance(tile, Tower):
        if (slot := position.slot_of(tile)) is None:
            raise IllegalMove(Message("The {tile} is not on offer.", tile=tile.name))
        lot = position.pool[slot]
    elif tile not in position.stacks:
        raise IllegalMove(Message("This game has no {tile} towers.", tile=tile.name))
    elif not position.stacks[tile]:
        raise IllegalMove(Message("The {tile} towers are sold out.", tile=tile.name))
    if city.built >> space & 1:
        raise IllegalMove(Message("There is already a building there."))
    if lot:
        _check_funds(city, "public", space, lot)


def _check_upgrade(position: SkygardensState, city: City, space: Space) -> None:
    if city.skygardens >> space & 1:
        raise IllegalMove(Message("That is already a skygarden."))
    if not city.skyscrapers >> space & 1:
        raise IllegalMove(Message("Only a skyscraper can be upgraded."))
    if city.is_crowded(space):
        raise IllegalMove(Message("No upgrade there: a skygarden is next to it."))
    if not position.has_open_line(space):
        row, column = grid.lines_through(space)
        raise IllegalMove(
            Message(
                "No upgrade there: {row} and {column} are both blocked.",
                row=row.name,
                column=column.name,
            )
        )
    _check_funds(city, "upgrade", space)


def _check_funds(city: City, purchase: Purchase, space: Space, lot: Lot | None = None) -> None:
    if not city.can_pay(purchase, space, lot):
        raise IllegalMove(
            plural(
                "You are {n} Ecoin short, and there are no loans.",
                "You are {n} Ecoins short, and there are no loans.",
                n=city.price(purchase).total - city.funds(space, lot),
            )
        )


def _check_use(position: SkygardensState, city: City, space: Space) -> None:
    assert position.line is not None
    if not (city.skyscrapers & position.line.spaces) >> space & 1:
        raise IllegalMove(
            Message("Only your skyscrapers in {line} can be used.", line=position.line.name)
        )
    tower, cash = city.towers[space], city.tracks["cash"]
    effect = tower.skyscraper
    if not position.unused >> space & 1:
        raise IllegalMove(Message("You have already used that {tower} tower.", tower=tower.name))
    if cash < effect.pay:
        raise IllegalMove(
            plural(
                "That costs {n} Ecoin and you have {cash}.",
                "That costs {n} Ecoins and you have {cash}.",
                n=effect.pay,
                cash=cash,
            )
        )
    if not effect.allows(cash):
        raise IllegalMove(
            Message(
                "That needs {most} Ecoins or fewer, and you have {cash}.",
                most=effect.upto or 0,
                cash=cash,
            )
        )


def _check_repayment(city: City, loans: int) -> None:
    owed, cash = city.tracks["loans"], city.tracks["cash"]
    if loans > owed:
        raise IllegalMove(plural("You have only {n} loan.", "You have only {n} loans.", n=owed))
    if (due := city.repayment(loans)) > cash:
        raise IllegalMove(
            plural(
                "That costs {n} Ecoin and you have {cash}.",
                "That costs {n} Ecoins and you have {cash}.",
                n=due,
                cash=cash,
            )
        )
