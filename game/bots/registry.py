"""Each game's strategy, by its class of position. A new game adds one line."""

from collections.abc import Callable, Hashable
from typing import Any

from game.bots import boroughs, powerlines, skygardens, townwright
from game.bots.boroughs import ideas as boroughs_ideas
from game.bots.expert.expertise import Expertise
from game.bots.skygardens import ideas as skygardens_ideas
from game.bots.strategy import Strategy, Turn
from game.bots.townwright import ideas as townwright_ideas
from game.rules.boroughs import BoroughsPosition
from game.rules.position import Position
from game.rules.powerlines import PowerLinesPosition
from game.rules.skygardens import SkygardensPosition
from game.rules.townwright import TownwrightPosition

STRATEGIES: dict[type[Position], Strategy[Any]] = {
    TownwrightPosition: townwright.STRATEGY,
    SkygardensPosition: skygardens.STRATEGY,
    BoroughsPosition: boroughs.STRATEGY,
    PowerLinesPosition: powerlines.STRATEGY,
}


_TRAINED: dict[type[Position], Expertise[Any]] = {
    TownwrightPosition: townwright.EXPERTISE,
    SkygardensPosition: skygardens.EXPERTISE,
    BoroughsPosition: boroughs.EXPERTISE,
    PowerLinesPosition: powerlines.EXPERTISE,
}


IDEAS: dict[type[Position], Callable[[Any, Turn], Hashable]] = {
    TownwrightPosition: townwright_ideas.idea,
    SkygardensPosition: skygardens_ideas.idea,
    BoroughsPosition: boroughs_ideas.idea,
}
"""What a turn is about, in the games where many turns are one idea."""


def expertise_for(position: Position) -> Expertise[Any]:
    """Return what the Expert knows of a game. Until it is trained, it goes by the strategy."""
    return _TRAINED.get(type(position)) or Expertise.untrained(STRATEGIES[type(position)])
