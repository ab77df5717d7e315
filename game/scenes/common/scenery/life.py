"""Walkers, cars, clouds and the like, as movers for `Canvas.life`.

Each is worked out from the seconds alone, so that the same town always has the same life.
"""

import math
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from pygame import FRect

from game.scenes.common.scenery import palette
from game.ui.draw import theme, tween
from game.ui.draw.props import Prop
from game.ui.draw.rects import Point
from game.ui.life import Figure, Mover

_GOLDEN = 0.618
"""Its multiples spread out evenly, however many there are, so a newcomer moves nobody else."""
_LOOKS = 3
FLAG_CLOTH = (13.5, -44)
"""From a flag's foot to the middle of its cloth, at a zoom of 1."""


class Route:
    """A line that is travelled to its end and back."""

    def __init__(self, points: Sequence[Point]) -> None:
        self._legs = list(pairwise(points))
        self._starts = [0.0, *accumulate(math.dist(*leg) for leg in self._legs)]
        self.length = self._starts[-1]

    def at(self, distance: float) -> tuple[Point, Point]:
        """Return where a traveller is after going so far, and which way they face."""
        laps, way = divmod(distance, self.length)
        way, sign = (self.length - way, -1) if laps % 2 else (way, 1)
        index = min(bisect_right(self._starts, way), len(self._legs)) - 1
        start, end = self._legs[index]
        share = (way - self._starts[index]) / max(math.dist(start, end), 1e-9)
        heading = sign * (end[0] - start[0]), sign * (end[1] - start[1])
        return tween.along(start, end, share), heading


def person(number: int, zoom: float, pose: int = 0, flip: bool = False) -> Prop:
    """Return a passer-by, whose looks go by their number."""
    shirt = palette.SHIRTS[number * 5 // 2 % len(palette.SHIRTS)]
    return Prop(f"scenery/walker-{number % _LOOKS}-{pose}", zoom, shirt, flip)


def walkers(routes: Sequence[Route], count: int, zoom: float) -> Mover:
    """Return people who stroll up and down some routes."""

    def move(seconds: float) -> Iterator[Figure]:
        for number, foot, (across, _) in _travellers(routes, count, 7 * zoom * seconds):
            yield Figure(person(number, zoom, int(seconds * 3 + number) % 2, across < 0), foot)

    return move


def cars(routes: Sequence[Route], count: int, zoom: float) -> Mover:
    """Return cars that drive up and down some routes, each on its own side."""

    def move(seconds: float) -> Iterator[Figure]:
        for number, (x, y), (across, down) in _travellers(routes, count, 20 * zoom * seconds):
            aside = 3 * zoom / max(math.hypot(across, down), 1e-9)
            paint = palette.CARS[number % len(palette.CARS)]
            car = Prop("scenery/car", zoom, paint, flip=across * down < 0)
            yield Figure(car, (x - down * aside, y + across * aside * 0.6))

    return move


def drifting(props: Sequence[Prop], within: FRect, speed: float, opacity: float = 1) -> Mover:
    """Return clouds or balloons that cross a rectangle, fading in and out at its ends."""

    def move(seconds: float) -> Iterator[Figure]:
        for number, prop in enumerate(props):
            pace = speed * (0.7 + 0.6 * _spread(number + 3))
            x = ((number + 0.5) / len(props) * within.w + pace * seconds) % within.w
            presence = min(1.0, x / 40, (within.w - x) / 40)
            yield Figure(
                prop, (within.x + x, within.y + within.h * _spread(number)), opacity * presence
            )

    return move


def birds(within: FRect, zoom: float = 1, colour: str = palette.BIRD) -> Mover:
    """Return three birds that cross a rectangle together."""

    def move(seconds: float) -> Iterator[Figure]:
        x = (within.w * 0.6 + 14 * seconds) % within.w
        for number, (behind, below) in enumerate(((0, 0.5), (18, 0.1), (34, 0.9))):
            bird = Prop(f"scenery/bird-{int(seconds * 2.5 + number * 0.7) % 2}", zoom, colour)
            foot = within.x + x - behind * zoom, within.y + within.h * below
            yield Figure(bird, foot, min(1.0, x / 40, (within.w - x) / 40))

    return move


def smoke(chimneys: Sequence[Point], zoom: float, colour: str = palette.CLOUD) -> Mover:
    """Return puffs that rise from some points, swell and fade."""

    def move(seconds: float) -> Iterator[Figure]:
        for number, (x, y) in enumerate(chimneys):
            for puff in range(3):
                age = (seconds / 4.5 + puff / 3 + _spread(number)) % 1
                size = round(3 + 5 * age) / 6 * zoom
                foot = x + 16 * zoom * age**1.5, y - 24 * zoom * age
                yield Figure(
                    Prop("scenery/puff", size, colour), foot, 0.85 * min(1.0, 6 * age, 2 - 2 * age)
                )

    return move


def afloat(prop: Prop, centre: Point, reach: Point, phase: float | None = None) -> Mover:
    """Return a boat or a duck that idles round a point, facing the way it goes.

    One on water that pans needs a `phase` of its own, since that otherwise goes by its place.
    """

    def move(seconds: float) -> Iterator[Figure]:
        angle = seconds / 9 + (centre[0] if phase is None else phase)
        foot = centre[0] + reach[0] * math.sin(angle), centre[1] + reach[1] * math.cos(angle)
        yield Figure(prop._replace(flip=math.cos(angle) < 0), foot)

    return move


def turning(prop: Prop, hub: Point, symmetry: int, speed: float = 14) -> Mover:
    """Return sails or blades that turn. Their sprite is centred on its origin."""
    return lambda seconds: [Figure(prop, hub, degrees=speed * seconds // 2 * 2 % (360 / symmetry))]


def flag(seat_colour: str, foot: Point, zoom: float) -> Mover:
    """Return a seat's flag, which waves and bears its emblem."""
    cloth = foot[0] + FLAG_CLOTH[0] * zoom, foot[1] + FLAG_CLOTH[1] * zoom
    emblem = Prop(f"seats/{seat_colour}", 0.6 * zoom)
    corner = cloth[0] - 12 * emblem.zoom, cloth[1] - 12 * emblem.zoom

    def move(seconds: float) -> Iterator[Figure]:
        pose = (0, 1, 2, 1)[int(seconds * 4) % 4]
        yield Figure(Prop(f"scenery/flag-{pose}", zoom, theme.SEATS[seat_colour]), foot)
        yield Figure(emblem, corner)

    return move


def _travellers(
    routes: Sequence[Route], count: int, distance: float
) -> Iterator[tuple[int, Point, Point]]:
    for number in range(count if routes else 0):
        route = routes[number % len(routes)]
        pace = 0.8 + 0.4 * _spread(number * 7)
        yield number, *route.at(2 * route.length * _spread(number) + pace * distance)


def _spread(number: int) -> float:
    return (number * _GOLDEN + 0.3) % 1
