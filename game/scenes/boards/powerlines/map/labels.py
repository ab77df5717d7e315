"""Finds room on a map for each city's plate and name and for each link's cost."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from pygame import FRect, Vector2

from game.rules.powerlines.network import Network
from game.scenes.boards.powerlines.map.geography import bounds
from game.ui import layout, text, theme, tween
from game.ui.camera import zoom_steps
from game.ui.layout import Point
from game.ui.text import Style

MOST_ZOOM = 3.0

_LEAST_READABLE = 0.78
_MARGIN = 42, 23
_ALONG = (0.5, 0.44, 0.56, 0.38, 0.62, 0.3, 0.7)
_ROOMY = 1.15
"""From this zoom on, everything is a size larger."""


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
        zooms = zoom_steps(_LEAST_READABLE, MOST_ZOOM)
        self.readable = next((zoom for zoom in zooms if self._has_room(zoom)), zooms[-1])
        """The least zoom at which every name and cost has room."""

    def _has_room(self, zoom: float) -> bool:
        return self._place(zoom, 1.0, slot=17, strict=True) is not None

    def _labels(self, zoom: float, scale: float) -> Labels:
        if zoom < self.readable - 1e-6:
            labels = self._place(zoom, scale, slot=13 if zoom > 0.5 else 9, costs=False)
        else:
            large = self._place(zoom, scale, slot=21, strict=True) if zoom >= _ROOMY else None
            labels = large or self._place(zoom, scale, slot=17)
        assert labels is not None
        return labels

    def _place(
        self, zoom: float, scale: float, slot: float, costs: bool = True, strict: bool = False
    ) -> Labels | None:
        """`slot` is the width of one house. If `strict`, it is all or nothing."""
        style = Style(14 if slot > 17 else 12, theme.INK, "bold")
        spots = [(x * zoom, y * zoom) for x, y in self.spots]
        plates = [layout.centred(3 * slot + 3, slot + 3, spot) for spot in spots]
        if strict and any(len(plate.collidelistall(plates)) > 1 for plate in plates):
            return None
        labels, taken = Labels(style, plates, {}, {}), list(plates)
        for one, other in self.links if costs else ():
            width = slot + 3 + 6 * (self.network.links[one][other] > 99)
            along = (tween.along(spots[one], spots[other], share) for share in _ALONG)
            discs = (layout.centred(width, slot + 3, spot) for spot in along)
            if disc := next((each for each in discs if each.collidelist(taken) < 0), None):
                labels.costs[one, other] = disc
                taken.append(disc)
            elif strict:
                return None
        world = FRect(Vector2(self.world.topleft) * zoom, Vector2(self.world.size) * zoom)
        for city, name in enumerate(self.network.names):
            # Fonts come in whole pixels, so a name's width varies a little with the scale.
            width = max(text.width(name, style, 1) + 6, text.width(name, style, scale))
            boxes = (box.clamp(world) for box in _around(plates[city], width, style.size + 2))
            if box := next((each for each in boxes if each.collidelist(taken) < 0), None):
                labels.names[city] = box
                taken.append(box)
            elif strict:
                return None
        return labels


def _around(plate: FRect, width: float, height: float) -> Iterator[FRect]:
    box = layout.centred(width, height, plate.center)
    below, above = box.move_to(top=plate.bottom + 0.5), box.move_to(bottom=plate.top - 0.5)
    for shift in (0, -7, 7, -14, 14, -21, 21):
        yield below.move(shift, 0)
        yield above.move(shift, 0)
    yield box.move_to(left=plate.right + 1)
    yield box.move_to(right=plate.left - 1)
