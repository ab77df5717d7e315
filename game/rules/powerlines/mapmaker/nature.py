"""Mountain ranges and forests, and small lakes in the gaps between cities."""

from collections.abc import Iterable, Sequence

from game.rules.powerlines import plane
from game.rules.powerlines.atlas import Outline, Spot
from game.rules.powerlines.mapmaker import grid
from game.rules.powerlines.mapmaker.coast import Coast
from game.rules.powerlines.mapmaker.luck import Luck

_STAMP_GAP = 21
_RIDGE_STEP = 16
_RING = (
    *((1, 0), (0.81, 0.59), (0.31, 0.95), (-0.31, 0.95), (-0.81, 0.59)),
    *((-1, 0), (-0.81, -0.59), (-0.31, -0.95), (0.31, -0.95), (0.81, -0.59)),
)


def mountain_range(
    coast: Coast, cities: Sequence[Spot], through: Spot, length: float, luck: Luck
) -> list[Spot]:
    """Return peaks along a ridge, which wanders both ways from a point and keeps inland."""
    ridge, (across, down) = [through], luck.pick(_RING)
    for way in (1, -1):
        spot, heading = through, (across * way, down * way)
        for _ in range(round(length / 2 / _RIDGE_STEP)):
            aims = [luck.near((spot[0] + heading[0], spot[1] + heading[1]), 0.4) for _ in range(2)]
            steps = (
                plane.along(spot, aim, _RIDGE_STEP / plane.distance(spot, aim)) for aim in aims
            )
            ahead = max(steps, key=coast.height_at)
            if coast.height_at(ahead) < 0 or grid.beyond_cities(ahead) > 120:
                break
            heading = (ahead[0] - spot[0]) / _RIDGE_STEP, (ahead[1] - spot[1]) / _RIDGE_STEP
            ridge.append(spot := ahead)
    return _stamps(coast, cities, (luck.near(spot, 40) for spot in ridge * 6))


def forests(coast: Coast, taken: Sequence[Spot], luck: Luck) -> list[Spot]:
    """Return the trees of a few woods, which keep clear of what is already there."""
    lushness = grid.noise(luck, (160, 1), (60, 0.3))
    inland = [
        cell
        for cell, spot in enumerate(grid.SPOTS)
        if coast.heights[cell] > 0 and grid.beyond_cities(spot) < 80
    ]
    lushest = sorted(inland, key=lushness.__getitem__)[-len(inland) // 6 :]
    return _stamps(coast, taken, (luck.near(grid.SPOTS[cell], 4) for cell in lushest[::-3]))


def small_lakes(coast: Coast, cities: Sequence[Spot], luck: Luck) -> list[Outline]:
    """Return a lake or three, each as large as the cities around it allow."""
    inland = [
        spot
        for spot, height in zip(grid.SPOTS, coast.heights, strict=True)
        if height > 70 and grid.beyond_cities(spot) < 0
    ]
    gaps = sorted(((plane.clearance(spot, cities), spot) for spot in inland[::2]), reverse=True)
    middles: list[Spot] = []
    lakes, wanted = [], luck.randint(1, 3)
    for room, (x, y) in gaps:
        if len(lakes) < wanted and room > 48 and plane.clearance((x, y), middles) > 220:
            middles.append((x, y))
            radii = ((min(room, 66) - 24) * luck.between(0.62, 1) for _ in _RING)
            shore = zip(_RING, radii, strict=True)
            lakes.append(tuple((round(x + a * r), round(y + b * r * 0.75)) for (a, b), r in shore))
    return lakes


def _stamps(coast: Coast, taken: Sequence[Spot], wanted: Iterable[Spot]) -> list[Spot]:
    """Those of some points that are on land, and have room."""
    stamps: list[Spot] = []
    for x, y in wanted:
        spot = round(x), round(y)
        if (
            coast.height_at(spot) > 16
            and plane.clearance(spot, stamps) > _STAMP_GAP
            and plane.clearance(spot, taken) > 30
        ):
            stamps.append(spot)
    return stamps
