"""Which moves are allowed, and the reason for each refusal."""

from game.rules.position import IllegalMove, Move
from game.rules.skygardens import grid
from game.rules.skygardens.city import City
from game.rules.skygardens.components import Purchase, Tile, Tower
from game.rules.skygardens.events import Lot, Phase
from game.rules.skygardens.grid import Space
from game.rules.skygardens.moves import Activate, Build, Done, Repay, Upgrade, Use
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
    if position.phase is Phase.LINE:
        return [Activate(line.direction) for line in position.open_lines(position.space)]
    if position.phase is Phase.USE:
        cash, unused = city.tracks["cash"], grid.each(position.unused)
        return [*(Use(s) for s in unused if city.towers[s].skyscraper.allows(cash)), Done()]
    if position.phase is Phase.REPAY:
        return [Repay(loans) for loans in range(city.repayable + 1)]
    towers, empty = (
        [tower for tower, left in position.stacks.items() if left],
        grid.each(city.empty),
    )
    moves: list[Move] = [Build(tower, space) for tower in towers for space in empty]
    for lot in filter(None, position.pool):
        moves += [Build(lot.public, s) for s in empty if city.can_pay("public", s, lot)]
    return moves + [
        Upgrade(s) for s in grid.each(city.skyscrapers) if position.can_upgrade(city, s)
    ]


def check(position: SkygardensState, city: City, move: Move) -> None:
    """Raise IllegalMove, with the reason, unless the seat to move may make a move."""
    kinds, reminder = _EXPECTED[position.phase]
    if not isinstance(move, kinds):
        raise IllegalMove(reminder)
    match move:
        case Build(tile, space):
            _check_supply(position, tile)
            if city.tile_on(space):
                raise IllegalMove(Message("There is already a building there."))
            if lot := next((lot for lot in position.pool if lot and lot.public is tile), None):
                _check_funds(city, "public", space, lot)
        case Upgrade(space):
            _check_upgrade(position, city, space)
        case Activate(direction):
            if (line := position.line_towards(direction)) in position.blocked:
                raise IllegalMove(
                    Message("{line} is blocked until the round ends.", line=line.title)
                )
        case Use(space):
            _check_use(position, city, space)
        case Repay(loans):
            _check_repayment(city, loans)


def _check_supply(position: SkygardensState, tile: Tile) -> None:
    if not isinstance(tile, Tower):
        if not any(lot and lot.public is tile for lot in position.pool):
            raise IllegalMove(Message("The {tile} is not on offer.", tile=tile.name))
    elif tile not in position.stacks:
        raise IllegalMove(Message("This game has no {tile} towers.", tile=tile.name))
    elif not position.stacks[tile]:
        raise IllegalMove(Message("The {tile} towers are sold out.", tile=tile.name))


def _check_upgrade(position: SkygardensState, city: City, space: Space) -> None:
    if city.skygardens >> space & 1:
        raise IllegalMove(Message("That is already a skygarden."))
    if not city.skyscrapers >> space & 1:
        raise IllegalMove(Message("Only a skyscraper can be upgraded."))
    if city.is_crowded(space):
        raise IllegalMove(Message("No upgrade there: a skygarden is next to it."))
    if not position.open_lines(space):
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
