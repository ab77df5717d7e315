"""Mountain ranges and forests, and small lakes in the gaps between cities."""

from collections.abc import Iterable, Sequence

from game.rules.powerlines import plane
from game.rules.powerlines.atlas import Outline, Spot
from game.rules.powerlines.mapmaker import grid
from game.rules.powerlines.mapmaker.coast import Coast
from game.rules.powerlines.mapmaker.luck import Luck

_STAMP_GAP = 19
_RIDGE_STEP = 16
_RING = (
    *((1, 0), (0.81, 0.59), (0.31, 0.95), (-0.31, 0.95), (-0.81, 0.59)),
    *((-1, 0), (-0.81, -0.59), (-0.31, -0.95), (0.31, -0.95), (0.81, -0.59)),
)


def ridge(coast: Coast, luck: Luck) -> list[Spot]:
    """Return the line of the great range. It lies well inland, in the west or in the east."""
    x = grid.WIDTH * luck.pick((0.2, 0.8))
    places = [luck.near((x, grid.HEIGHT / 2), 130) for _ in range(6)]
    return ridge_through(max(places, key=coast.height_at), coast, luck.between(280, 380), luck)


def ridge_through(start: Spot, coast: Coast, length: float, luck: Luck) -> list[Spot]:
    """Return a line that wanders both ways from a point, and keeps inland."""
    line, (across, down) = [start], luck.pick(_RING)
    for way in (1, -1):
        spot, heading = start, (across * way, down * way)
        for _ in range(round(length / 2 / _RIDGE_STEP)):
            aims = [luck.near((spot[0] + heading[0], spot[1] + heading[1]), 0.35) for _ in range(2)]
            steps = (plane.along(spot, to, _RIDGE_STEP / plane.distance(spot, to)) for to in aims)
            ahead = max(steps, key=coast.height_at)
            if coast.height_at(ahead) < 20 or grid.beyond_cities(ahead) > 120:
                break
            heading = (ahead[0] - spot[0]) / _RIDGE_STEP, (ahead[1] - spot[1]) / _RIDGE_STEP
            line.append(spot := ahead)
    return line


def peaks(coast: Coast, line: Sequence[Spot], taken: Sequence[Spot], luck: Luck) -> list[Spot]:
    """Return mountains along a ridge, which keep clear of what is already there."""
    # A mountain stands on its point, so its middle is on the ridge if that is a little lower.
    wanted = (luck.near((x, y + 10), spread) for spread in (8, 22, 30, 38, 38) for x, y in line)
    return _stamps(coast, taken, wanted)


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


def small_lakes(coast: Coast, taken: Sequence[Spot], luck: Luck) -> list[Outline]:
    """Return a lake or three, in the largest gaps between what is already there."""
    inland = [
        spot
        for spot, height in zip(grid.SPOTS, coast.heights, strict=True)
        if height > 65 and grid.beyond_cities(spot) < 0
    ]
    gaps = sorted(((plane.clearance(spot, taken), spot) for spot in inland[::2]), reverse=True)
    lakes: list[Outline] = []
    wanted = luck.randint(1, 3)
    for room, spot in gaps:
        others = (lake[0] for lake in lakes)
        if len(lakes) < wanted and room > 48 and plane.clearance(spot, others) > 240:
            lakes.append(_lake(spot, min(room, 72) - 22, luck))
    return lakes


def _lake(middle: Spot, radius: float, luck: Luck) -> Outline:
    flat, slant = luck.between(0.4, 0.7), luck.between(-0.45, 0.45)
    shore = []
    for across, down in _RING:
        far = radius * luck.between(0.65, 1.05)
        x, y = across * far, (down * flat + across * slant) * far
        shore.append((round(middle[0] + x), round(middle[1] + y)))
    return tuple(shore)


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
