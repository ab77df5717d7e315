"""All that a game of Boroughs holds, and what can be read from it."""

from dataclasses import dataclass

from game.rules.boroughs import deal
from game.rules.boroughs.borough import Borough
from game.rules.boroughs.components import (
    Goal,
    Tile,
)
from game.rules.boroughs.events import (
    Phase,
)
from game.rules.boroughs.market import Market
from game.rules.position import Position


@dataclass(slots=True)
class BoroughsState(Position):
    players: int
    solo: str | None
    goals: tuple[Goal, ...]
    boroughs: list[Borough]
    market: Market
    supply: dict[Tile, int]
    phase: Phase
    to_move: int | None = 0
    round: int = 1
    final_round: int | None = None
    """Known once Last Round has been drawn."""

    @property
    def sizes(self) -> deal.Sizes:
        return deal.sizes(self.players, self.solo)

    @property
    def line_cost(self) -> int:
        """What a red line takes from both income and reputation."""
        return 2 if self.solo == "planner" else 1
