"""What the person to move can pick up, where it can go, and what that would bring.

All of it is learnt by asking the rules, once for each position.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from game.rules.boroughs import BoroughsPosition
from game.rules.boroughs.components import LAKE, TRACKS, Tile
from game.rules.boroughs.events import Phase, Placed, Price, TileEffect
from game.rules.boroughs.hexes import Cell
from game.rules.boroughs.moves import Basic, Buy, Invest, Lake
from game.rules.events import Change
from game.rules.position import Move
from game.scenes.play.state import TableState

Placement = Buy | Lake | Basic | Invest


@dataclass(frozen=True, slots=True)
class Pick:
    """A piece that can be picked up. It is also the key of that piece's control."""

    kind: Literal["buy", "lake", "basic", "invest"]
    slot: int = 0
    basic: Tile | None = None

    @classmethod
    def behind(cls, move: Placement) -> "Pick":
        """Return the piece that a move puts down."""
        match move:
            case Buy(slot):
                return cls("buy", slot)
            case Lake(slot):
                return cls("lake", slot)
            case Basic(tile):
                return cls("basic", basic=tile)
        return cls("invest")

    def move_to(self, cell: Cell) -> Placement:
        """Return the move that puts the piece on a cell."""
        if self.basic:
            return Basic(self.basic, cell)
        if self.kind == "invest":
            return Invest(cell)
        return Buy(self.slot, cell) if self.kind == "buy" else Lake(self.slot, cell)

    def tile(self, position: BoroughsPosition) -> Tile | None:
        """What it puts into the borough; None for an investment marker."""
        if self.kind == "buy":
            return position.market.slots[self.slot]
        plain = LAKE if self.kind == "lake" else self.basic
        return plain and position.variant.tiles.get(plain.id, plain)


@dataclass(frozen=True)
class Outcome:
    """The changes that a move would make, for every player."""

    seat: int
    at_once: list[Change]
    at_turn_end: list[Change]

    @cached_property
    def gains(self) -> dict[str, int]:
        """The mover's net gain at once by track, apart from the price."""
        totals: Counter[str] = Counter()
        for change in self.at_once:
            if change.seat == self.seat and not isinstance(change.cause, Price):
                totals[change.track] += change.amount
        return {track: total for track in TRACKS if (total := totals[track])}

    def total(self, track: str) -> int:
        """Return how far one of the mover's numbers moves at once, the price included."""
        own = (change for change in self.at_once if change.seat == self.seat)
        return sum(change.amount for change in own if change.track == track)

    def by_tile(self) -> dict[Cell, Counter[str]]:
        """What each of the mover's own tiles contributes at once."""
        tiles: dict[Cell, Counter[str]] = {}
        for change in self.at_once:
            if change.seat == self.seat and isinstance(change.cause, TileEffect):
                tiles.setdefault(change.cause.cell, Counter())[change.track] += change.amount
        return tiles


class Choices:
    def __init__(self, table: TableState[BoroughsPosition]) -> None:
        self._table = table
        self.position = table.position
        self._outcomes: dict[Move, Outcome] = {}
        self.targets: dict[Pick, dict[Cell, Placement]] = {}
        for move in self.position.legal_moves():
            if isinstance(move, Placement):
                self.targets.setdefault(Pick.behind(move), {})[move.cell] = move

    def outcome(self, move: Move) -> Outcome:
        """Return what a move would bring."""
        if move not in self._outcomes:
            seat = self.position.to_move
            assert seat is not None
            outcome = self._outcomes[move] = Outcome(seat, [], [])
            for event in self._table.preview([move]).events:
                if event.phase == Phase.OVER or (isinstance(event, Placed) and event.seat != seat):
                    break  # Final scoring and the Rival's reply are not this move's doing.
                if isinstance(event, Change):
                    later = event.phase in (Phase.INCOME, Phase.GROWTH)
                    (outcome.at_turn_end if later else outcome.at_once).append(event)
        return self._outcomes[move]
