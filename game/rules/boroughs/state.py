"""All that a game of Boroughs holds, and what can be read from it."""

from dataclasses import dataclass

from game.rules.boroughs import deal, rival
from game.rules.boroughs.borough import Borough
from game.rules.boroughs.components import SURCHARGES, Goal, Tile
from game.rules.boroughs.events import Phase
from game.rules.boroughs.market import Market
from game.rules.boroughs.variant import Variant
from game.rules.position import Position


@dataclass(slots=True)
class BoroughsState(Position):
    players: int
    solo: str | None
    variant: Variant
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
    def seats(self) -> int:
        return len(self.boroughs)

    @property
    def open_goals(self) -> list[tuple[int, Goal]]:
        """The kept goals that everyone knows during play, each after its holder's seat."""
        if self.variant.goals != "open":
            return []
        return [(seat, each.secret) for seat, each in enumerate(self.boroughs) if each.secret]

    @property
    def line_cost(self) -> int:
        """What a red line takes from both income and reputation."""
        return (2 if self.solo == "planner" else 1) + self.variant.twist.line_toll

    @property
    def slots_in_use(self) -> list[int]:
        """The market's slots, from the left."""
        return sorted(rival.SLOTS if self.solo == "rival" else SURCHARGES)

    @property
    def draws_per_round(self) -> int:
        """How many tiles leave the stacks in a round. A lone planner removes a second."""
        if self.solo == "rival":
            return len(rival.SLOTS)
        return 2 if self.solo else self.players

    @property
    def last_round_depth(self) -> tuple[int, int]:
        """The fewest and the most draws until Last Round turns up."""
        latest = len(self.market.pile) - deal.SPARE_TILES
        return max(1, latest - self.variant.window), latest

    @property
    def rounds_left(self) -> tuple[int, int]:
        """The fewest and the most rounds that may be left, the one being played included."""
        if self.final_round is not None:
            return (self.final_round - self.round + 1,) * 2
        if self.solo:
            drawn, after = int(self.phase is Phase.MARKET), 0
        else:
            drawn, after = 0 if self.phase is Phase.GOALS else self.to_move or 0, 1
        fewest, most = (
            (drawn + depth - 1) // self.draws_per_round + 1 + after
            for depth in self.last_round_depth
        )
        return fewest, most

    def turns_left(self, seat: int) -> int | None:
        """Return a seat's turns, the one being played included. None until Last Round is drawn."""
        if self.to_move is None:
            return 0
        if self.final_round is None:
            return None
        return self.final_round - self.round + (seat >= self.to_move)

    @property
    def is_last_round(self) -> bool:
        """Whether the game ends with this round."""
        return self.round == self.final_round
