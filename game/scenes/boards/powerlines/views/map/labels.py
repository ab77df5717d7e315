"""Finds room on a map for each city's tag and price, and for each link's cost."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from pygame import FRect, Vector2

from game.rules.powerlines.components import FEES
from game.rules.powerlines.network import Network
from game.scenes.boards.powerlines.views.map.wires import Link
from game.ui.draw import rects, shapes
from game.ui.draw.rects import Point
from game.ui.input.camera import zoom_steps
from game.ui.text import styles, typography
from game.ui.text.typography import Style

MOST_ZOOM = 3.0
_READABLE = 0.7, 1.7
LEAST_FOR_SIGNS = 0.42
"""From further out, towns and wires are left to speak for themselves."""
_SIDES, _ABOVE, _BELOW = 42, 42, 32
_ALONG = (0.5, 0.45, 0.55, 0.4, 0.6, 0.35, 0.65, 0.29, 0.71)
_ASIDE = (0, 6, -6)


class Fit(NamedTuple):
    """How large the labels are."""

    type_size: int
    emblem: int
    disc: int
    inline: bool
    """The name is on the tag, after the emblems, and not on a label of its own."""

    @property
    def style(self) -> Style:
        """The type of names, costs and prices."""
        return styles.BADGE.sized(self.type_size)


ROOMY = Fit(14, 17, 23, inline=True)
SNUG = Fit(12, 15, 20, inline=True)
TIGHT = Fit(12, 13, 17, inline=False)
_SMALLEST = Fit(12, 9, 15, inline=False)
_FITS = {
    ROOMY: 1.1,
    SNUG: 0.82,
    Fit(12, 14, 19, False): 0.7,
    TIGHT: 0.55,
    Fit(12, 11, 15, False): 0.5,
}
"""Each with the least zoom at which it is tried. Inline tags need more with each Step."""


class Priority(NamedTuple):
    """What comes first where not everything has room."""

    owned: tuple[int, ...] = ()
    """These cities are named before the others."""
    costs: bool = True
    """While they decide moves, costs come before names. At other times they only hide lines."""


@dataclass(frozen=True, slots=True)
class Labels:
    """Rectangles in units, measured from the world's origin. What has no room is left out."""

    fit: Fit
    tags: list[FRect]
    prices: list[FRect]
    names: dict[int, FRect] = field(default_factory=dict)
    costs: dict[Link, FRect] = field(default_factory=dict)

    def all_places(self) -> list[FRect]:
        """Return the place of every tag, price, name and cost."""
        return [*self.tags, *self.prices, *self.names.values(), *self.costs.values()]


def town_zoom(zoom: float) -> float:
    """Return how large towns are at a zoom of the map. Close up, they leave more land between."""
    return round(min(0.78 * zoom, 0.6 + 0.32 * zoom), 2) or 0.01


class Chart:
    """The cities in play, where they lie."""

    def __init__(self, network: Network, spots: dict[str, Point]) -> None:
        self.network = network
        self.spots = [spots[name] for name in network.names]
        self.links = [(a, b) for a, ends in enumerate(network.links) for b in ends if a < b]
        self.world = shapes.bounds_of(self.spots).inflate(2 * _SIDES, _ABOVE + _BELOW)
        self.world.y -= (_ABOVE - _BELOW) / 2
        self.labels = lru_cache(maxsize=8)(self._labels)
        """Takes a zoom, a scale, the Step and a `Priority`."""
        self._in_full = lru_cache(maxsize=8)(self._largest_complete)
        fit, zooms = list(_FITS)[-1], zoom_steps(*_READABLE)
        self.readable = next((z for z in zooms if self._complete(z, 1, len(FEES), fit)), 1.0)
        """The least zoom at which every name and cost has room, on any but a tangled map."""

    def _labels(self, zoom: float, scale: float, step: int, priority: Priority) -> Labels:
        if labels := self._in_full(zoom, scale, step):
            return labels
        plan = _Plan(self, zoom, scale, step, _SMALLEST)
        if zoom >= LEAST_FOR_SIGNS:
            if priority.costs:
                list(plan.costs(crowded=True))
            list(plan.names(priority.owned, over_towns=not priority.costs))
            others = [city for city in range(len(self.spots)) if city not in priority.owned]
            list(plan.names(others, optional=True))
        return plan.labels

    def _largest_complete(self, zoom: float, scale: float, step: int) -> Labels | None:
        fits = (
            fit for fit, least in _FITS.items() if zoom >= least + 0.1 * (step - 1) * fit.inline
        )
        return next(filter(None, (self._complete(zoom, scale, step, fit) for fit in fits)), None)

    def _complete(self, zoom: float, scale: float, step: int, fit: Fit) -> Labels | None:
        """Labels with nothing left out, if either the names or the costs can choose first."""
        kinds: tuple[Callable[[_Plan], Iterator[bool]], ...] = _Plan.names, _Plan.costs
        for first, second in permutations(kinds):
            plan = _Plan(self, zoom, scale, step, fit)
            if plan.tags_are_apart() and all(first(plan)) and all(second(plan)):
                plan.raise_prices(11 * town_zoom(zoom))
                return plan.labels
        return None


class _Plan:
    """Gives each label the first free place of those that would suit it."""

    def __init__(self, chart: Chart, zoom: float, scale: float, step: int, fit: Fit) -> None:
        self._chart, self._scale, self._fit = chart, scale, fit
        self._world = FRect([side * zoom for side in chart.world]).inflate(8, 8)
        self._feet = [Vector2(spot) * zoom for spot in chart.spots]
        town, height = town_zoom(zoom), fit.emblem + 4
        drop = 12 * town + height / 2 if fit.inline else 9 * town + 2
        lift = 34 * town if fit.inline else height / 2 + 8 - drop + 6 * town
        width = step * (fit.emblem + 1) + 3
        tags = [rects.centred(width, height, (x, y + drop)) for x, y in self._feet]
        prices = [
            rects.centred(2.5 * fit.type_size, fit.disc, (x, y - lift)) for x, y in self._feet
        ]
        self.labels = Labels(fit, tags, prices)
        self._written = [] if fit.inline else list(tags)
        self._towns = [
            price.move_to(height=tag.top - price.top)
            for price, tag in zip(prices, tags, strict=True)
        ]

    def tags_are_apart(self) -> bool:
        tags = self.labels.tags
        return all(len(tag.collidelistall(tags)) == 1 for tag in tags)

    def costs(self, crowded: bool = False) -> Iterator[bool]:
        """Yields, for each in turn, whether it found room. So does `names`."""
        for link in self._chart.links:
            disc = self._take(self._along(link))
            if crowded and not disc:
                costs = [each.inflate(-2, -2) for each in self.labels.costs.values()]
                disc = self._take(self._along(link, (*_ASIDE, 11, -11)), over_towns=True) or next(
                    (each for each in self._along(link) if each.collidelist(costs) < 0), None
                )
            if disc:
                self.labels.costs[link] = disc.inflate(2, 2)
            yield disc is not None

    def names(
        self, cities: Iterable[int] | None = None, over_towns: bool = False, optional: bool = False
    ) -> Iterator[bool]:
        """Of some cities, or all. They may lie `over_towns` if they have no other place.

        One that is `optional` is left out sooner than it stands where it would mislead.
        """
        fit, labels, names = self._fit, self.labels, self._chart.network.names
        for city in range(len(names)) if cities is None else cities:
            name = names[city]
            # Fonts come in whole pixels, so a name's width varies a little with the scale.
            width = max(
                typography.width(name, fit.style, 1) + 2,
                typography.width(name, fit.style, self._scale),
            )
            tag = labels.tags[city]
            if fit.inline:
                wide = tag.inflate(width + 8, 0)
                box = self._take(wide.move(x, 0.1).clamp(self._world) for x in (0, -7, 7, -14, 14))
                if box:
                    labels.tags[city] = box
                    labels.names[city] = FRect(box.right - width - 7, box.y, width, box.h)
            else:
                places = [
                    each.clamp(self._world) for each in _around(tag, labels.prices[city], width + 4)
                ]
                # Where all are named, each name is plainly that of the city that is left over.
                plain = [each for each in places if cities and self._is_plainly_of(city, each)]
                places = plain if optional else [*plain, *places]
                box = self._take(places) or (self._take(places, True) if over_towns else None)
                if box:
                    labels.names[city] = box
            yield box is not None

    def raise_prices(self, most: float) -> None:
        """Lift each price off its town's roofs, as far as the other labels leave room."""
        prices = self.labels.prices
        for city, price in enumerate(prices):
            places = (price.move(0, -most * share) for share in (1, 0.5))
            free = (
                place
                for place in places
                if self._world.contains(place)
                and place.inflate(8, 4).collidelist(self._written) < 0
                and place.collidelistall(prices) == [city]
            )
            prices[city] = next(free, price)

    def _is_plainly_of(self, city: int, name: FRect) -> bool:
        """Beside or under another city, a name would be taken for that one's."""
        tags = self.labels.tags
        usual = name.top > tags[city].centery and abs(name.centerx - tags[city].centerx) < 8
        return usual or name.inflate(12, 16).move(0, -3).collidelistall(tags) in ([], [city])

    def _along(self, link: Link, asides: Iterable[float] = _ASIDE) -> Iterator[FRect]:
        start, end = (self._feet[city] for city in link)
        cost, side = self._chart.network.links[link[0]][link[1]], self._fit.disc - 2
        # A disc leaves the corners of its square free.
        width = max(side, len(str(cost)) * self._fit.type_size * 0.6 + 1)
        across = Vector2(0, 1).rotate((end - start).as_polar()[1])
        for aside in asides:
            for share in _ALONG:
                x, y = start.lerp(end, share) + across * aside
                yield rects.centred(width, side, (x, y))

    def _take(self, places: Iterable[FRect], over_towns: bool = False) -> FRect | None:
        for place in places:
            if place.collidelist(self._written) < 0 and (
                over_towns or place.collidelist(self._towns) < 0
            ):
                self._written.append(place)
                return place
        return None


def _around(tag: FRect, price: FRect, width: float) -> Iterator[FRect]:
    box = rects.centred(width, 14, tag.center)
    for shift in (0, -7, 7, -14, 14, -21, 21):
        yield box.move_to(top=tag.bottom + 0.1).move(shift, 0)
    yield box.move_to(left=tag.right + 0.1).move(0, 1)
    yield box.move_to(right=tag.left - 0.1).move(0, 1)
    for shift in (0, -10, 10):
        yield box.move_to(bottom=price.top - 0.1).move(shift, 0)
    yield box.move_to(left=price.right + 0.1, centery=price.centery)
    yield box.move_to(right=price.left - 0.1, centery=price.centery)
