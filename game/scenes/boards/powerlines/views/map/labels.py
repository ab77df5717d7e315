"""Finds room on a map for each city's plate and name and for each link's cost."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import permutations

from pygame import FRect

from game.rules.powerlines.network import Network
from game.scenes.boards.powerlines.views.map.geography import bounds
from game.ui.draw import rects, tween
from game.ui.draw.rects import Point
from game.ui.input.camera import zoom_steps
from game.ui.text import styles, typography
from game.ui.text.typography import Style

MOST_ZOOM = 3.0
AT_EASE = 0.943
"""Below this zoom, labels may all fit and yet look crowded."""

SLOT = 16
"""The least width of a house on a map that counts as readable."""

SMALL_SLOT = 13
"""The least on a plate that can also show a price."""

_READABLE = 0.78, 1.7
_MARGIN = 36, 18
_ALONG = (0.5, 0.46, 0.54, 0.42, 0.58, 0.37, 0.63, 0.3, 0.7)
_LARGER_SLOTS = {21: 1.15, 18: AT_EASE}
"""Each with the least zoom at which it is tried."""


@dataclass(frozen=True, slots=True)
class Labels:
    """Rectangles in units, measured from the world's origin. What has no room is left out."""

    style: Style
    plates: list[FRect]
    names: dict[int, FRect]
    costs: dict[tuple[int, int], FRect]


class Chart:
    """The cities in play, where they lie."""

    def __init__(self, network: Network, spots: dict[str, Point]) -> None:
        self.network = network
        self.spots = [spots[name] for name in network.names]
        self.links = [(a, b) for a, ends in enumerate(network.links) for b in ends if a < b]
        self.world = bounds(self.spots).inflate(2 * _MARGIN[0], 2 * _MARGIN[1])
        self.labels = lru_cache(maxsize=8)(self._labels)
        zooms = zoom_steps(*_READABLE)
        self.readable = next((zoom for zoom in zooms if self._has_room(zoom)), 1.0)
        """The least zoom at which every name and cost has room, on any but a tangled map."""

    def _has_room(self, zoom: float) -> bool:
        return self._complete(zoom, 1.0, SLOT) is not None

    def _labels(self, zoom: float, scale: float) -> Labels:
        if zoom < self.readable - 1e-6:
            plan = _Plan(self, zoom, scale, slot=SMALL_SLOT if zoom > 0.5 else 9)
        else:
            slots = [slot for slot, least in _LARGER_SLOTS.items() if zoom >= least]
            complete = (self._complete(zoom, scale, slot) for slot in (*slots, SLOT))
            if labels := next(filter(None, complete), None):
                return labels
            plan = _Plan(self, zoom, scale, SLOT)
            list(plan.costs())
        list(plan.names())
        return plan.labels

    def _complete(self, zoom: float, scale: float, slot: int) -> Labels | None:
        """Labels with nothing left out, if either the costs or the names can choose first."""
        for first, second in permutations((_Plan.costs, _Plan.names)):
            plan = _Plan(self, zoom, scale, slot)
            if plan.plates_are_apart() and all(first(plan)) and all(second(plan)):
                return plan.labels
        return None


class _Plan:
    """Gives each label the first free place of those that would suit it."""

    def __init__(self, chart: Chart, zoom: float, scale: float, slot: int) -> None:
        self._chart, self._scale, self._side = chart, scale, slot + 3
        self._world = FRect([side * zoom for side in chart.world])
        plates = [
            rects.centred(3 * slot + 3, slot + 3, (x * zoom, y * zoom)) for x, y in chart.spots
        ]
        self._taken = list(plates)
        self.labels = Labels(styles.SMALL_BOLD.sized(14 if slot > 18 else 12), plates, {}, {})

    def plates_are_apart(self) -> bool:
        plates = self.labels.plates
        return all(len(plate.collidelistall(plates)) == 1 for plate in plates)

    def costs(self) -> Iterator[bool]:
        """Yields, for each in turn, whether it found room. So does `names`."""
        plates, side = self.labels.plates, self._side
        for one, other in self._chart.links:
            width = side + 6 * (self._chart.network.links[one][other] > 99)
            along = (tween.along(plates[one].center, plates[other].center, t) for t in _ALONG)
            # A disc leaves the corners of its square free.
            disc = self._take(rects.centred(width - 2, side - 2, spot) for spot in along)
            if disc:
                self.labels.costs[one, other] = disc.inflate(2, 2)
            yield disc is not None

    def names(self) -> Iterator[bool]:
        style = self.labels.style
        for city, name in enumerate(self._chart.network.names):
            # Fonts come in whole pixels, so a name's width varies a little with the scale.
            width = max(
                typography.width(name, style, 1) + 3, typography.width(name, style, self._scale)
            )
            boxes = _around(self.labels.plates[city], width, style.size + 1)
            box = self._take(each.clamp(self._world) for each in boxes)
            if box:
                self.labels.names[city] = box
            yield box is not None

    def _take(self, places: Iterator[FRect]) -> FRect | None:
        place = next((each for each in places if each.collidelist(self._taken) < 0), None)
        if place:
            self._taken.append(place)
        return place


def _around(plate: FRect, width: float, height: float) -> Iterator[FRect]:
    box = rects.centred(width, height, plate.center)
    below, above = box.move_to(top=plate.bottom + 0.5), box.move_to(bottom=plate.top - 0.5)
    for shift in (0, -7, 7, -14, 14, -21, 21):
        yield below.move(shift, 0)
        yield above.move(shift, 0)
    yield box.move_to(left=plate.right + 1)
    yield box.move_to(right=plate.left - 1)
