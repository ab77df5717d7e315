"""Costs with a character: they rise from a cheap side of the map to a dear one."""

import math
from collections.abc import Sequence

from game.rules.powerlines import plane
from game.rules.powerlines.atlas import Spot
from game.rules.powerlines.map_costs import NEW_MAP_GAP, USUAL_COST, Terrain
from game.rules.powerlines.mapmaker.grid import WIDTH
from game.rules.powerlines.mapmaker.luck import Luck
from game.rules.powerlines.plane import Segment

_CHEAPEST, _DEAREST = 2, 28
_TWINS = 3
"""So many pairs of cities are linked for nothing."""


def costs(lines: Sequence[Segment], terrain: Terrain, ridge: Spot, luck: Luck) -> list[int]:
    """Return a cost for each link. They are highest at the end that has the ridge."""
    dear = (0 if ridge[0] < WIDTH / 2 else WIDTH), ridge[1]
    away = [plane.distance(plane.along(*line, 0.5), dear) for line in lines]
    farthest, slope = max(away), luck.between(0.55, 0.68)
    weights = [
        terrain.effort(*line, NEW_MAP_GAP) * (1 - slope * far / farthest) * luck.between(0.75, 1.25)
        for line, far in zip(lines, away, strict=True)
    ]
    twinned: list[Spot] = []
    for link in sorted(range(len(lines)), key=weights.__getitem__):
        if len(twinned) < _TWINS and plane.clearance(lines[link][0], twinned) > 2 * NEW_MAP_GAP:
            twinned.append(lines[link][0])
            weights[link] = 0
    rate = USUAL_COST * len(lines) / math.fsum(weights)
    return [min(_DEAREST, max(_CHEAPEST, round(each * rate))) if each else 0 for each in weights]
