"""The bare land of a map under the setting sun: sea, cliffs, rivers and the cities' links."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product, repeat

import pygame
from pygame import Color, FRect, Surface

from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.views.map.geography import Geography, Line
from game.ui.draw import art, contrast, shapes, theme
from game.ui.draw.rects import Point

_STRETCH = 12
_SAMPLE = 40
"""The land's colour is worked out every so many pixels, and blended in between."""
_TONES = 96
_SEA, _LAND = (
    [Color(theme.colour_at(stops, tone / _TONES)) for tone in range(_TONES + 1)]
    for stops in (palette.SEA, palette.LAND)
)
_MEADOW, _HAZE = Color(palette.MEADOW), Color(palette.HAZE)


class Layer:
    """Lines as SVG paths, from which a picture takes only those that it touches."""

    def __init__(self, lines: Iterable[Line]) -> None:
        lines = list(lines)
        self._bounds = [shapes.bounds_of(line).inflate(1, 1) for line in lines]
        self._paths = ["M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in line) for line in lines]

    @classmethod
    def in_stretches(cls, lines: Iterable[Line]) -> "Layer":
        """Return one whose long lines are cut up, so that less of them is touched."""
        return cls(
            line[at : at + _STRETCH + 1]
            for line in lines
            for at in range(0, len(line) - 1, _STRETCH)
        )

    def touches(self, rect: FRect) -> bool:
        """Return whether any of it may lie within a rectangle."""
        return rect.collidelist(self._bounds) >= 0

    def draw(
        self,
        seen: FRect,
        fill: str | None,
        stroke: str | None = None,
        width: float = 0,
        more: str = "",
    ) -> str:
        """Return the SVG of what is seen of it, which may be nothing. `more` adds attributes."""
        path = "".join(
            self._paths[n] for n in seen.inflate(width, width).collidelistall(self._bounds)
        )
        return path and f'<path d="{path}" {art.paint(fill, stroke, width)} {more}/>'


@dataclass(frozen=True, eq=False)
class Ground:
    """A map with some of its regions in play. Get one from `ground_of`."""

    geography: Geography
    regions: frozenset[str]
    bordered: bool
    """It shows where the regions meet, for choosing among them."""

    @cached_property
    def spots(self) -> list[Point]:
        """Where the cities in play are."""
        return [self.geography.spots[name] for name in self.geography.sheet.cities_in(self.regions)]

    @cached_property
    def settled(self) -> FRect:
        """The rectangle around them."""
        return shapes.bounds_of(self.spots)

    @cached_property
    def layers(self) -> dict[str, Layer]:
        """Its outlines, by what they are of."""
        geography, cities = self.geography, self.geography.sheet.cities
        return {
            "land": Layer(geography.land),
            "coasts": Layer.in_stretches([*outline, outline[0]] for outline in geography.land),
            "lakes": Layer(
                shapes.curve(each, True, 3) for each in geography.lakes if len(each) > 2
            ),
            "rivers": Layer.in_stretches(shapes.curve(each, steps=2) for each in geography.rivers),
            "borders": Layer(geography.borders() if self.bordered else ()),
            "links": Layer(
                (geography.spots[one], geography.spots[other])
                for one, other, _ in geography.sheet.links
                if {cities[one].region, cities[other].region} <= self.regions
            ),
        }

    def night(self, point: Point) -> float:
        """Return how dark it is: 0 under the sun, which sets beyond the cities, and at most 1."""
        settled = self.settled
        across, down = point[0] - settled.right + settled.w * 0.16, point[1] - settled.top + 80
        far = math.hypot(across * 0.42, down if down > 0 else down * 0.4)
        return min(1.0, far / (max(settled.h, settled.w * 0.45, 300) + 190))

    def solitude(self, point: Point) -> float:
        """Return how far the nearest city in play is."""
        return min(map(math.dist, repeat(point), self.spots))

    def remoteness(self, point: Point) -> float:
        """Return 0 among the cities in play, rising to 1 where the land is out of play."""
        nearest = self.solitude(point)
        return min(1.0, max(0.0, (nearest - 62) / 70))

    def land_colour(self, point: Point) -> Color:
        """Return the colour of the land: green where it is in play, and hazy beyond."""
        (x, y), night, remote = point, self.night(point), self.remoteness(point)
        lush = 0.24 + 0.2 * math.sin(x / 61 + 2 * math.sin(y / 83)) * math.sin(y / 47 + x / 150)
        colour = _LAND[round(night * _TONES)].lerp(_MEADOW, lush * (1 - remote * 0.7))
        return colour.lerp(_HAZE, remote * min(0.42, night))

    def picture(self, world: FRect, pixels: float, zoom: float) -> Surface:
        """Return a part of the world at so many pixels to its unit, as seen at some zoom."""
        size, seen = (round(world.w * pixels), round(world.h * pixels)), world.inflate(24, 24)
        if contrast.is_high():
            surface = art.blank(*size)
            surface.fill(theme.PLAIN_NIGHT)
            plain = self.plainly(seen, zoom) + self.links(seen, zoom)
            art.stamp(surface, traced(plain, world, pixels), (0, 0))
            return surface
        surface = _blend(world, size, lambda point: _SEA[round(self.night(point) * _TONES)])
        art.stamp(surface, traced(_waves(seen, zoom) + self._shore(seen), world, pixels), (0, 0))
        if outline := self.layers["land"].draw(seen, theme.WHITE):
            land = _blend(world, size, self.land_colour)
            if inland := self._inland(seen, zoom):
                art.stamp(land, traced(inland, world, pixels), (0, 0))
            # The SVG loader cannot clip, so the land is cut out by multiplying.
            land.blit(traced(outline, world, pixels), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
            art.stamp(surface, land, (0, 0))
        if links := self.links(seen, zoom):
            art.stamp(surface, traced(links, world, pixels), (0, 0))
        return surface

    def links(self, seen: FRect, zoom: float) -> str:
        """Return the SVG of the links that are painted on the land."""
        return dashed_links(self.layers["links"], seen, zoom)

    def plainly(self, seen: FRect, zoom: float) -> str:
        """Return the SVG of the land in the plain theme."""
        land, borders = self.layers["land"], self.layers["borders"]
        return land.draw(seen, palette.PLAIN_LAND) + borders.draw(
            seen, None, palette.BORDER, 2 / zoom
        )

    def _shore(self, seen: FRect) -> str:
        bands = [
            *((colour, width, 5) for colour, width in palette.SHALLOWS),
            (palette.CLIFFS[0], 5, 6),
            (palette.CLIFFS[1], 4, 2.6),
            (palette.SAND, 2.4, 0),
        ]
        return "".join(
            self.layers["coasts"].draw(
                seen, None, colour, width, f'transform="translate(0 {drop})"'
            )
            for colour, width, drop in bands
        )

    def _inland(self, seen: FRect, zoom: float) -> str:
        rivers, lakes, borders = (self.layers[name] for name in ("rivers", "lakes", "borders"))
        return (
            rivers.draw(seen, None, palette.BANK, 4.6)
            + rivers.draw(seen, None, palette.RIVER, 2.4)
            + lakes.draw(seen, palette.LAKE, palette.LAKE_SHORE, 7)
            + lakes.draw(seen, None, palette.BANK, 1.6)
            + borders.draw(seen, None, palette.BORDER, 2 / zoom)
        )


ground_of = lru_cache(maxsize=6)(Ground)
"""Equal grounds are one, and so share all that has been painted of them."""


def dashed_links(links: Layer, seen: FRect, zoom: float, thinnest: float = 0.6) -> str:
    """Return the SVG of what is seen of some links. From afar they get thinner, down to a share."""
    if contrast.is_high():
        return links.draw(seen, None, theme.WHITE, 2 / zoom)
    unit = max(thinnest, min(1.1, zoom)) / zoom
    dashes = f'stroke-dasharray="{4 * unit} {4.5 * unit}"'
    bed = links.draw(seen, None, palette.LINK_BED, 5 * unit)
    return bed + links.draw(seen, None, palette.LINK, 2 * unit, dashes)


def traced(markup: str, world: FRect, pixels: float) -> Surface:
    """Return a part of some SVG that is in world units, at so many pixels to the unit."""
    placed = f'<g transform="scale({pixels}) translate({-world.x},{-world.y})">{markup}</g>'
    return art.svg(placed, round(world.w * pixels), round(world.h * pixels))


def _blend(world: FRect, size: tuple[int, int], colour_at: Callable[[Point], Color]) -> Surface:
    """The samples reach to the very edges, so that neighbouring parts meet without a seam."""
    across, down = (max(1, side // _SAMPLE) for side in size)
    samples = art.blank(across + 1, down + 1)
    for x, y in product(range(across + 1), range(down + 1)):
        point = world.x + world.w * x / across, world.y + world.h * y / down
        samples.set_at((x, y), colour_at(point))
    return pygame.transform.smoothscale(samples, size)


def _waves(seen: FRect, zoom: float) -> str:
    pitch = 46 / min(1, zoom)
    columns, rows = (
        range(math.floor(low / pitch) - 1, math.ceil(high / pitch))
        for low, high in ((seen.left, seen.right), (seen.top, seen.bottom))
    )
    path = ""
    for column, row in product(columns, rows):
        across, down = (
            math.sin(column * a + row * b) * 4375.85 % 1 for a, b in ((13, 78), (39, 11))
        )
        x, y = (column + across) * pitch, (row + down) * pitch
        path += f"M{x:.1f},{y:.1f}h{pitch * (0.1 + down / 3):.1f}"
    return f'<path d="{path}" {art.paint(None, palette.WAVE, 1.3 / zoom)}/>'
