"""Which moves are allowed, and the reason for each refusal."""

from game.rules.position import IllegalMove, Move
from game.rules.skygardens import grid
from game.rules.skygardens.city import City
from game.rules.skygardens.components import Tile, Tower
from game.rules.skygardens.events import Phase
from game.rules.skygardens.grid import Space
from game.rules.skygardens.moves import Activate, Build, Done, Repay, Upgrade, Use
from game.rules.skygardens.state import SkygardensState

_EXPECTED: dict[Phase, tuple[tuple[type[Move], ...], str]] = {
    Phase.ACTION: ((Build, Upgrade), "First build or upgrade."),
    Phase.LINE: ((Activate,), "First choose the row or the column to activate."),
    Phase.USE: ((Use, Done), "First use the skyscrapers in your line, or end your turn."),
    Phase.REPAY: ((Repay,), "Play is over. Choose how many loans to repay."),
}


def legal_moves(position: SkygardensState, city: City) -> list[Move]:
    if position.phase is Phase.LINE:
        return [Activate(line.direction) for line in position.open_lines(position.space)]
    if position.phase is Phase.USE:
        cash, unused = city.tracks["cash"], grid.each(position.unused)
        return [*(Use(s) for s in unused if city.towers[s].skyscraper.allows(cash)), Done()]
    if position.phase is Phase.REPAY:
        return [Repay(loans) for loans in range(city.repayable + 1)]
    tiles: list[Tile] = [tower for tower, left in position.stacks.items() if left]
    tiles += [lot.public for lot in position.pool if lot]
    moves: list[Move] = [Build(tile, space) for tile in tiles for space in grid.each(city.empty)]
    return moves + [Upgrade(s) for s in grid.each(city.skyscrapers) if position.open_lines(s)]


def check(position: SkygardensState, city: City, move: Move) -> None:
    kinds, reminder = _EXPECTED[position.phase]
    if not isinstance(move, kinds):
        raise IllegalMove(reminder)
    match move:
        case Build(tile, space):
            _check_supply(position, tile)
            if city.tile_on(space):
                raise IllegalMove("There is already a building there.")
        case Upgrade(space):
            _check_upgrade(position, city, space)
        case Activate(direction):
            if (line := position.line_towards(direction)) in position.blocked:
                raise IllegalMove(f"{str(line).capitalize()} is blocked until the round ends.")
        case Use(space):
            _check_use(position, city, space)
        case Repay(loans):
            _check_repayment(city, loans)


def _check_supply(position: SkygardensState, tile: Tile) -> None:
    if not isinstance(tile, Tower):
        if not any(lot and lot.public is tile for lot in position.pool):
            raise IllegalMove(f"The {tile.name} is not on offer.")
    elif tile not in position.stacks:
        raise IllegalMove(f"This game has no {tile.name} towers.")
    elif not position.stacks[tile]:
        raise IllegalMove(f"The {tile.name} towers are sold out.")


def _check_upgrade(position: SkygardensState, city: City, space: Space) -> None:
    if city.skygardens >> space & 1:
        raise IllegalMove("That is already a skygarden.")
    if not city.skyscrapers >> space & 1:
        raise IllegalMove("Only a skyscraper can be upgraded.")
    if not position.open_lines(space):
        row, column = grid.lines_through(space)
        raise IllegalMove(f"No upgrade there: {row} and {column} are both blocked.")


def _check_use(position: SkygardensState, city: City, space: Space) -> None:
    assert position.line is not None
    if not (city.skyscrapers & position.line.spaces) >> space & 1:
        raise IllegalMove(f"Only your skyscrapers in {position.line} can be used.")
    tower, cash = city.towers[space], city.tracks["cash"]
    effect = tower.skyscraper
    if not position.unused >> space & 1:
        raise IllegalMove(f"You have already used that {tower.name} tower.")
    if cash < effect.pay:
        raise IllegalMove(f"That costs {effect.pay} Ecoins and you have {cash}.")
    if not effect.allows(cash):
        raise IllegalMove(f"That needs {effect.upto} Ecoins or fewer, and you have {cash}.")


def _check_repayment(city: City, loans: int) -> None:
    owed, cash = city.tracks["loans"], city.tracks["cash"]
    if loans > owed:
        raise IllegalMove(f"You have only {owed} {'loan' if owed == 1 else 'loans'}.")
    if (due := city.repayment(loans)) > cash:
        raise IllegalMove(f"That costs {due} Ecoins and you have {cash}.")
