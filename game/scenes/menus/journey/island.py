"""The island with its road, and what lives on and around it. The towns are drawn over it."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from game.scenes.common.scenery import life
from game.scenes.menus.journey import geography, palette
from game.scenes.menus.journey.geography import COAST, HIGHLAND, LAKE, RIVER, ROAD, Chart
from game.scenes.menus.journey.palette import LANDS, Hour, Land
from game.ui.canvas import Canvas
from game.ui.draw import contrast, shapes, theme
from game.ui.draw.painting import Gradient, Painting, Scenery
from game.ui.draw.props import Prop
from game.ui.draw.rects import Point
from game.ui.life import Mover

_FIELD = 44
_COPSES = 210
_ROUGH_COAST, _ROUGH_HIGHLAND = COAST[::4], HIGHLAND[::4]
_KEPT_CLEAR = (
    *((point, 30) for point in shapes.moved(ROAD[::2], 0, 10)),
    *((point, 22) for point in (*RIVER[::2], *LAKE[::4])),
    *((point, 26) for point in shapes.moved(HIGHLAND[::2], 0, 18)),
    *((point, 68) for point in geography.TOWNS),
    *(((x, y - 22 * size), 24 * size) for x, y, size in geography.PEAKS),
)
"""Circles in which no tree stands."""


def draw_island(canvas: Canvas, chart: Chart, hour: Hour) -> None:
    """Fill the window. Until the island is painted, its rough shape stands in."""
    if canvas.scenery(_Island(canvas.bounds.size, chart, hour)):
        canvas.life(*_life_on(chart, hour))
        return
    canvas.wash(hour.light.sky)
    if contrast.is_high():
        canvas.scenery(_BareRoad(canvas.bounds.size, chart))
        return
    land = shapes.bounds_of(chart.along(COAST))
    canvas.panel(land, hour.tone(palette.GRASS), 130 * chart.zoom, hour.tone(palette.SAND), 6)


@dataclass(frozen=True)
class _BareRoad(Scenery):
    """All that the plain theme keeps of the island."""

    size: Point
    chart: Chart

    def compose(self, painting: Painting) -> None:
        painting.line(self.chart.along(ROAD), theme.BLACK, 12 * self.chart.zoom)
        painting.line(self.chart.along(ROAD), theme.WHITE, 7 * self.chart.zoom)


@dataclass(frozen=True)
class _Island(Scenery):
    decorative = True
    opaque = True

    size: Point
    chart: Chart
    hour: Hour

    def compose(self, painting: Painting) -> Iterator[None]:
        rng = random.Random(11 + self.chart.homeward)
        self._paint_coast(painting, rng)
        yield from self._paint_fields(painting, rng)
        self._paint_highland(painting, rng)
        self._paint_water(painting)
        yield
        self._paint_heights(painting, rng)
        self._paint_road(painting)
        yield from self._plant(painting, rng)

    def _paint_coast(self, painting: Painting, rng: random.Random) -> None:
        along, tone, zoom = self.chart.along, self.hour.tone, self.chart.zoom
        sea = painting.bounds
        painting.fill(sea, Gradient(0, sea.h, self.hour.light.sky))
        for _ in range(170):
            x, y = rng.uniform(0, sea.w), rng.uniform(0, sea.h)
            wave = [(x + 4 * step * zoom, y + step % 2 * 2 * zoom) for step in range(5)]
            painting.line(wave, palette.WAVE, 1.3)
        for width, colour in palette.SURF:
            painting.polygon(along(COAST, 10), None, colour, width * zoom)
        painting.polygon(along(COAST, 13), None, tone(palette.EARTH), 14 * zoom)
        painting.polygon(along(COAST), None, tone(palette.SAND), 12 * zoom)
        painting.polygon(along(COAST), tone(palette.GRASS))
        painting.glow(
            self.chart.at((860, 540)), (210 * zoom, 200 * zoom), tone(palette.SUNNY_GRASS)
        )
        painting.polygon(along(geography.FARMLAND), tone(palette.STUBBLE))

    def _paint_fields(self, painting: Painting, rng: random.Random) -> Iterator[None]:
        for column, row in product(range(8, 34), range(-2, 24)):
            x, y = shapes.iso(column * _FIELD, row * _FIELD)
            farmed = x < 680
            if not (540 < y < 780 and 0 < x < geography.WIDTH) or not (
                farmed or rng.random() < 0.3
            ):
                continue
            corners = shapes.iso_square(column * _FIELD, row * _FIELD, _FIELD - 4)
            if all(shapes.encloses(_ROUGH_COAST, corner) for corner in corners):
                crop = self.hour.tone(rng.choice(palette.CROPS if farmed else palette.PASTURES))
                painting.polygon(self.chart.along(shapes.rounded(corners, 5)), crop)
                turn = 1 if (column + row) % 2 else -1
                furrows = (
                    shapes.moved((shapes.iso(*(step, end)[::turn]) for end in (-16, 16)), x, y)
                    for step in range(-15, 16, 6)
                )
                painting.lines(map(self.chart.along, furrows), palette.FURROW, 1.3)
                yield

    def _paint_highland(self, painting: Painting, rng: random.Random) -> None:
        chart, tone = self.chart, self.hour.tone
        painting.polygon(chart.along(HIGHLAND, 24), tone(palette.CLIFF[0]))
        painting.polygon(chart.along(HIGHLAND, 12), tone(palette.CLIFF[1]))
        for x, y in HIGHLAND[::2]:
            crack = [(x, y + 5), (x + 1, y + rng.uniform(13, 22))]
            painting.line(chart.along(crack), tone(palette.CRACK), 1.5)
        top, bottom = (chart.at((0, y))[1] for y in (170, 540))
        moor = Gradient.between(top, bottom, *map(tone, palette.MOOR))
        painting.polygon(chart.along(HIGHLAND), moor, tone(palette.CLIFF_EDGE), 3 * chart.zoom)
        for _ in range(26):
            x, y, half = rng.uniform(110, 530), rng.uniform(300, 520), rng.uniform(24, 44)
            knoll = chart.along(shapes.curve([(x - half, y), (x, y - half * 0.45), (x + half, y)]))
            top, bottom = knoll[len(knoll) // 2][1], knoll[0][1]
            painting.polygon(knoll, Gradient.between(top, bottom, *map(tone, palette.KNOLL)))

    def _paint_water(self, painting: Painting) -> None:
        along, tone, zoom = self.chart.along, self.hour.tone, self.chart.zoom
        painting.line(along(RIVER[:-4]), tone(palette.SAND), 19 * zoom)
        painting.line(along(RIVER), tone(palette.RIVER), 12 * zoom)
        box = shapes.bounds_of(along(LAKE))
        water = Gradient.between(box.top, box.bottom, *map(tone, palette.WATER))
        painting.polygon(along(LAKE), water, tone(palette.SAND), 5 * zoom)
        painting.line(along(geography.WATERFALL), tone(palette.FOAM), 12 * zoom)
        for foam in along(geography.FOAM):
            painting.ellipse(foam, (5 * zoom, 5 * zoom), tone(palette.SNOW))

    def _paint_heights(self, painting: Painting, rng: random.Random) -> None:
        chart, tone, bank = self.chart, self.hour.tone, geography.CLOUD_BANK
        for y in range(int(bank.top), int(bank.bottom), 25):
            # The bank is widest half way down, which rounds its ends.
            inset = abs(y - bank.centery) ** 2 / 170
            row = range(int(bank.left + inset), int(bank.right - inset), 34)
            for x in rng.sample(row, len(row)):
                radius = rng.uniform(22, 36) * chart.zoom
                middle = chart.at((x + rng.uniform(-8, 8), y + rng.uniform(-7, 7)))
                top, bottom = middle[1] - radius * 0.9, middle[1] + radius * 0.5
                billow = Gradient.between(top, bottom, *map(tone, palette.BILLOW))
                painting.ellipse(middle, (radius, radius * 0.88), billow)
        for x, y, size in geography.PEAKS:
            peak = Prop(
                "powerlines/dusk/peak", size * chart.zoom, palette.ROCK, tint=self.hour.tint
            )
            painting.stand(peak, chart.at((x, y)))

    def _paint_road(self, painting: Painting) -> None:
        along, tone, zoom = self.chart.along, self.hour.tone, self.chart.zoom
        painting.line(along(ROAD, 1), tone(palette.KERB), 24 * zoom)
        painting.line(along(ROAD), tone(palette.ROAD), 18 * zoom)
        for (x, y), side in product(geography.BRIDGES, (-11, 13)):
            rails = [[(x - 22, y + side - up), (x + 22, y + side - up)] for up in (2, 6)]
            posts = [[(x + n, y + side), (x + n, y + side - 9)] for n in range(-20, 21, 8)]
            painting.lines(map(along, rails + posts), tone(palette.BRIDGE), 1.8 * zoom)
        if self.hour.tint:
            for foot in along([leg[len(leg) // 2] for leg in geography.LEGS], -11):
                lamp = foot[0], foot[1] - 24 * zoom
                painting.glow(lamp, (30 * zoom, 30 * zoom), palette.LAMPLIGHT)
                painting.stand(Prop("scenery/lamp", zoom), foot)

    def _plant(self, painting: Painting, rng: random.Random) -> Iterator[None]:
        for _ in range(_COPSES):
            x, y = rng.uniform(40, 1080), rng.uniform(170, 770)
            land = _land_at((x, y))
            for _ in range(rng.randint(1, 2) if land is LANDS["fields"] else rng.randint(3, 8)):
                foot = x + rng.uniform(-26, 26), y + rng.uniform(-16, 16)
                if _has_room_for_a_tree(foot):
                    land, size = _land_at(foot), rng.choice((0.8, 1)) * self.chart.zoom
                    tree = Prop(land.plant, size, rng.choice(land.leaves), tint=self.hour.tint)
                    painting.stand(tree, self.chart.at(foot))
            yield


def _land_at(point: Point) -> Land:
    if shapes.encloses(_ROUGH_HIGHLAND, point):
        return LANDS["fells"]
    return LANDS["fields" if point[0] < 680 and point[1] > 540 else "meadows"]


def _has_room_for_a_tree(foot: Point) -> bool:
    x, y = foot
    return (
        not geography.CLOUD_BANK.inflate(90, 80).collidepoint(foot)
        and all(math.dist(foot, centre) > radius for centre, radius in _KEPT_CLEAR)
        and all(shapes.encloses(_ROUGH_COAST, (x + side, y + 8)) for side in (-14, 14))
        and not shapes.encloses(LAKE, foot)
    )


def _life_on(chart: Chart, hour: Hour) -> list[Mover]:
    """Return the boats, walkers, balloons and birds."""
    zoom, tint = chart.zoom, hour.tint
    moorings = ((866, 416), 30), ((1052, 752), 16), ((52, 150), 18)
    boats = (
        life.afloat(Prop("scenery/boat", 1.2 * zoom, dye, tint=tint), chart.at(at), (way * zoom, 4))
        for (at, way), dye in zip(moorings, palette.SAILS, strict=True)
    )
    balloons = [
        Prop("scenery/balloon", size * zoom, dye)
        for size, dye in zip((0.9, 0.65), palette.SAILS, strict=False)
    ]
    # Balloons keep below the title.
    sky = shapes.bounds_of(chart.along([(420, 150), (1060, 175)]))
    lowland = shapes.bounds_of(chart.along([(120, 590), (900, 610)]))
    roads = [life.Route(chart.along(leg, 4)) for leg in geography.LEGS]
    return [
        *boats,
        life.walkers(roads, len(roads), 1.15 * zoom),
        life.drifting(balloons, sky, 3),
        life.birds(lowland, zoom),
    ]
