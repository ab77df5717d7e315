"""All that the map shows of a game, as values that do not change."""

from typing import NamedTuple

from game.rules.powerlines.planning import Stop
from game.scenes.boards.powerlines.views.map.towns import Share
from game.scenes.boards.powerlines.views.map.wires import Link


class Networks(NamedTuple):
    """What the players have built. Where there is a value for each city, it goes by its number."""

    houses: tuple[tuple[str, ...], ...]
    """The colours of each city's owners."""
    shares: tuple[tuple[Share, ...], ...]
    lines: tuple[tuple[Link, tuple[str, ...]], ...]
    """The links that carry wires, each with the colours of these."""
    step: int
    viewed: str
    """The colour of the player on show."""
    fresh: frozenset[int]
    """Cities whose newest house was built this round."""
    rising: tuple[int, float] | None
    """A town that is going up, and how far it has."""

    @property
    def lit(self) -> list[int]:
        """The cities in which any light is on."""
        return [
            n for n, shares in enumerate(self.shares) if any(each.brightness for each in shares)
        ]


class Highlights(NamedTuple):
    """What a phase adds to the map."""

    prices: tuple[tuple[int, int, bool], ...] = ()
    """Each open city, with its price and whether that is within reach."""
    route: tuple[int, ...] = ()
    colour: str = ""
    """Of whoever would build along it."""
    planned: tuple[Stop, ...] = ()
    """The plan on show."""
    pencilling: bool = False
    """The prices are those of the planner, in which a click builds nothing."""
