"""The lie of the land: an oval with bays and straits cut from it, roughened by noise."""

import math
from dataclasses import dataclass
from itertools import pairwise, product
from typing import NamedTuple

from game.rules.powerlines import plane
from game.rules.powerlines.atlas import Outline, Spot
from game.rules.powerlines.mapmaker import grid
from game.rules.powerlines.mapmaker.grid import HEIGHT, SPOTS, STEP, WIDTH, Field
from game.rules.powerlines.mapmaker.luck import Luck

_CENTRE = WIDTH / 2, HEIGHT / 2
_NORTH, _EAST, _SOUTH, _WEST = (0, -1), (1, 0), (0, 1), (-1, 0)
_SETTLED_SHARE = 0.76
"""So much of the room for cities is land, whatever its shape, so that they are as far apart."""
_LEAST_ISLET, _LEAST_LAKE = 160, 500
_STRAIGHT = 0.8
"""A point that is nearer than this to the line between its neighbours adds nothing to a coast."""


class Kind(NamedTuple):
    """A sort of country."""

    titles: tuple[str, ...]
    """What a map of it may be called, after some bird or beast."""
    bays: int
    straits: int = 0
    gulfs: int = 0
    inner_seas: int = 0
    mainland: tuple[Spot, ...] = ()
    """The sides on which the land runs on out of sight, before it is mirrored."""


_KINDS = (
    Kind(("Isle", "Island"), bays=5),
    Kind(("Sound", "Strait"), bays=3, straits=1),
    Kind(("Isles", "Islands"), bays=2, straits=2),
    Kind(("Bay", "Gulf"), bays=3, gulfs=1),
    Kind(("Lakes", "Water"), bays=3, inner_seas=1),
    Kind(("Cape", "Point"), bays=5, mainland=(_WEST,)),
    Kind(("Coast", "Shore"), bays=4, gulfs=1, mainland=(_NORTH, _WEST)),
    Kind(("Narrows", "Crossing"), bays=2, gulfs=2, mainland=(_WEST, _EAST)),
    Kind(("Channel", "Passage"), bays=3, straits=1, mainland=(_EAST,)),
)


class _Water(NamedTuple):
    """A stroke of sea."""

    start: Spot
    end: Spot
    radius: float


@dataclass(frozen=True, slots=True)
class Coast:
    kind: Kind
    heights: Field
    """Roughly how far inland each cell is. Water is below 0."""
    land: tuple[Outline, ...]
    lakes: tuple[Outline, ...]

    def height_at(self, spot: Spot) -> float:
        """Return roughly how far inland a point is."""
        return self.heights[grid.cell_at(spot)]


def raise_land(luck: Luck) -> Coast:
    """Return a country of any kind."""
    kind = luck.pick(_KINDS)
    heights = _heights(kind, luck)
    among_cities = sorted(
        height for height, spot in zip(heights, SPOTS, strict=True) if grid.beyond_cities(spot) <= 0
    )
    sea_level = among_cities[round(len(among_cities) * (1 - _SETTLED_SHARE))]
    # A rim that is endlessly deep cuts a mainland off in a straight line.
    heights = [
        -math.inf if grid.is_on_rim(cell) else height - sea_level
        for cell, height in enumerate(heights)
    ]
    _raise_islets(heights, luck)
    outlines = [_simplified(line) for line in grid.contours(heights)]
    lakes = [each for each in outlines if plane.area(each) < -_LEAST_LAKE]
    shores = [side for lake in lakes for side in plane.edges(lake)]
    land = [
        each
        for each in outlines
        if plane.area(each) > _LEAST_ISLET and not plane.is_within(each[0], shores)
    ]
    for outline in outlines:
        if outline not in land and outline not in lakes:
            _level(heights, outline)
    return Coast(kind, heights, tuple(land), tuple(lakes))


def _heights(kind: Kind, luck: Luck) -> Field:
    mirror = luck.pick((-1, 1)), luck.pick((-1, 1))
    mainland = [(x * mirror[0], y * mirror[1]) for x, y in kind.mainland]
    waters = _waters(kind, mainland, luck)
    # Each cell takes its height from a little way off, which bends all that is straight.
    east, south = (grid.noise(luck, (240, 55), (90, 20)) for _ in range(2))
    roughness = grid.noise(luck, (170, 20), (70, 20), (40, 13), (20, 5))
    heights = []
    for (x, y), across, down, rough in zip(SPOTS, east, south, roughness, strict=True):
        spot = x + across, y + down
        height = _inland(spot, mainland)
        for start, end, radius in waters:
            if height > -radius:
                height = min(height, plane.distance_to_segment(spot, start, end) - radius)
        heights.append(height + rough)
    return heights


def _raise_islets(heights: Field, luck: Luck) -> None:
    """They rise a little way offshore, and are too small for a city."""
    offshore = [
        spot
        for spot, height in zip(SPOTS, heights, strict=True)
        if -62 < height < -44 and grid.beyond_cities(spot) < 90
    ]
    for start in luck.sample(offshore, min(len(offshore), luck.randint(4, 9))):
        end, radius = luck.near(start, 24), luck.pick((7, 8, 10, 13, 19))
        for across, down in product(range(-50, 51, STEP), repeat=2):
            cell = grid.cell_at((start[0] + across, start[1] + down))
            rise = radius - plane.distance_to_segment(SPOTS[cell], start, end)
            heights[cell] = max(heights[cell], rise + luck.between(-4, 2))


def _level(heights: Field, outline: Outline) -> None:
    """Fill a puddle in, or sink a rock or an island in a lake, which the map leaves out."""
    sides, level = list(plane.edges(outline)), -5 if plane.area(outline) > 0 else 5
    xs, ys = zip(*outline, strict=True)
    for cell in range(grid.cell_at((min(xs), min(ys))), grid.cell_at((max(xs), max(ys))) + 1):
        if plane.is_within(SPOTS[cell], sides):
            heights[cell] = level


def _inland(spot: Spot, mainland: list[Spot]) -> float:
    """Roughly how far a point is within a squarish oval, which is open towards any mainland."""
    x, y = (spot[0] - _CENTRE[0]) / (_CENTRE[0] + 45), (spot[1] - _CENTRE[1]) / (_CENTRE[1] + 45)
    if (_EAST if x > 0 else _WEST) in mainland:
        x = 0
    if (_SOUTH if y > 0 else _NORTH) in mainland:
        y = 0
    return 300 * (1 - math.sqrt(math.sqrt(x * x * x * x + y * y * y * y)))


def _waters(kind: Kind, mainland: list[Spot], luck: Luck) -> list[_Water]:
    sides, waters = _open_sides(mainland), []
    for _ in range(kind.bays):
        mouth = _on_rim(luck.pick(sides), 70, luck)
        head = plane.along(mouth, luck.near(_CENTRE, 160), luck.between(0.3, 0.55))
        waters.append(_Water(mouth, head, luck.between(16, 42)))
    for strait in range(kind.straits):
        x = WIDTH * (strait + luck.between(0.75, 1.25)) / (kind.straits + 1)
        slant = luck.between(-260, 260) / kind.straits
        waters.append(_Water((x - slant, -260), (x + slant, HEIGHT + 260), luck.between(20, 30)))
    shores = [side for side in (_NORTH, _SOUTH) if side in sides]
    for _, down in luck.sample(shores, kind.gulfs):
        x, reach = WIDTH * luck.between(0.3, 0.7), 70 + 85 * (kind.gulfs - 1)
        mouth = x + luck.between(-200, 200), _CENTRE[1] + down * 420
        waters.append(_Water(mouth, (x, _CENTRE[1] + down * reach), luck.between(75, 105)))
    for _ in range(kind.inner_seas):
        x, y = luck.near(_CENTRE, 30)
        ends = luck.near((x - 90, y), 40), luck.near((x + 90, y), 40)
        waters.append(_Water(*ends, luck.between(42, 58)))
    return waters


def _open_sides(mainland: list[Spot]) -> list[Spot]:
    """The long sides are there twice, so that bays are spread evenly."""
    return [side for side in (_NORTH, _SOUTH) * 2 + (_EAST, _WEST) if side not in mainland]


def _on_rim(side: Spot, beyond: float, luck: Luck) -> Spot:
    """Some point off one side of the oval."""
    x, y = (
        centre + (way * (centre + 45 + beyond) if way else luck.between(-centre, centre))
        for centre, way in zip(_CENTRE, side, strict=True)
    )
    return x, y


def _simplified(line: list[Spot]) -> Outline:
    """The same outline in whole numbers, without the points that lie on the way to the next."""
    spots = [(round(x), round(y)) for x, y in line]
    kept: list[Spot] = [spots[0]]
    for spot, following in pairwise([*spots[1:], spots[0]]):
        # Where a mainland is cut off, the cut must stay exactly straight.
        slack = 0 if grid.beyond_cities(spot) >= grid.MARGIN - STEP else _STRAIGHT
        if plane.distance_to_segment(spot, kept[-1], following) > slack + 1e-6:
            kept.append(spot)
    return tuple(kept)
