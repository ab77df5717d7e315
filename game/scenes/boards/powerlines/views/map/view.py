"""The map on the table: its view, its cities with their houses, and routes between them."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise

from pygame import FRect

from game.rules.powerlines import PowerLinesPosition
from game.rules.powerlines.atlas import Map
from game.rules.powerlines.network import Network
from game.scenes.boards.powerlines.views.map import ground, legend
from game.scenes.boards.powerlines.views.map.geography import bounds, geography_of
from game.scenes.boards.powerlines.views.map.labels import AT_EASE, MOST_ZOOM, Chart, Labels
from game.scenes.boards.powerlines.views.map.pieces import ROUTE, Plate, cable, draw_cost, glow
from game.scenes.play.parts import viewport
from game.ui.access.controls import Control
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.ui.draw.rects import TOUCH, Point
from game.ui.draw.tween import Motion
from game.ui.input.camera import Camera, View
from game.ui.memo import Memo

_RAIL = 46
"""Kept free on the right, for the buttons and the house."""

_LARGEST_FIT = 1.7


@dataclass(slots=True)
class Highlights:
    """What a phase adds to the map."""

    prices: Mapping[int, tuple[int, bool]] = field(default_factory=dict)
    """For each open city, its price and whether that is within reach."""

    route: Sequence[int] = ()
    lit: Collection[int] = ()
    fresh: Collection[int] = ()
    """Cities whose newest house was built this round."""

    ringed: Mapping[int, str] = field(default_factory=dict)
    """Cities, each with the colour of its ring."""


class MapView:
    def __init__(self, motion: Motion, sheet: Map, regions: list[str], network: Network) -> None:
        geography = geography_of(sheet)
        self.painter = ground.Painter(ground.Ground(geography, frozenset(regions)))
        self.chart = Chart(network, geography.spots)
        self._close = Camera(motion, self.chart.readable, _LARGEST_FIT, MOST_ZOOM)
        self._overview = Camera(motion, 0.01, _LARGEST_FIT, MOST_ZOOM)
        self.camera = self._overview
        self.area = self.room = FRect(0, 0, 1, 1)
        self._scale = 1.0
        self._memo = Memo()

    def is_at_ease_in(self, area: FRect) -> bool:
        room, world = _room_in(area), self.chart.world
        return min(room.w / world.w, room.h / world.h) >= max(self.chart.readable, AT_EASE)

    def follow(self, area: FRect, scale: float, close: bool, cities: Sequence[int]) -> None:
        """Up `close` everything is readable, and if it cannot all be seen, these cities are."""
        self.area, self.room, self._scale = area, _room_in(area), scale
        self.camera = self._close if close else self._overview
        own = [self.chart.spots[city] for city in cities]
        interest = bounds(own).center if own else self.chart.world.center
        self.camera.frame(self.chart.world, self.room, interest)
        self.painter.aim(ground.inside_rim(area), self.room, self._view, scale)

    def place_of(self, city: int) -> Point:
        return self._view.to_screen(self.chart.spots[city], self.room)

    def rect_of(self, city: int) -> FRect:
        return self._labels.plates[city].move_to(center=self.place_of(city))

    def reveal(self, city: int) -> None:
        self.camera.reveal(self.rect_of(city).inflate(90, 110))

    def city_at(self, point: Point) -> int | None:
        targets = enumerate(self._targets())
        return next((city for city, target in targets if target.collidepoint(point)), None)

    def draw(
        self,
        canvas: Canvas,
        position: PowerLinesPosition,
        colours: Sequence[str],
        highlights: Highlights,
        control_for: Callable[[int, FRect], Control],
        carrying: bool,
    ) -> None:
        inside, view, route = ground.inside_rim(self.area), self._view, highlights.route
        viewport.add_gestures(canvas, self.area, self.camera)
        with canvas.clipped(inside, lambda rect: self.camera.reveal(rect.inflate(40, 40))):
            for name, state, draw in (
                (
                    "ground",
                    (self.painter.strokes, highlights.lit),
                    partial(self._draw_ground, canvas, highlights.lit),
                ),
                ("links", route, partial(self._draw_links, canvas, route)),
                (
                    "plates",
                    (position, highlights),
                    partial(self._draw_plates, canvas, position, colours, highlights),
                ),
                ("names", None, partial(self._draw_names, canvas)),
            ):
                self._memo.draw(canvas, name, (inside, view, state), draw)
                if not self.painter.strokes:
                    break  # Cities wait a frame for the land to stand on.
            for city, target in enumerate(self._targets()):
                canvas.add(control_for(city, target))
        ground.draw_rim(canvas, self.area)
        corner = rects.inset(self.area, 10)
        buttons = FRect(0, 0, TOUCH, 3 * TOUCH + 8).move_to(bottomright=corner.bottomright)
        canvas.panel(buttons.inflate(6, 6), "#1b3d44e0", radius=13)
        viewport.draw_buttons(canvas, corner, self.room, self.camera, carrying)
        legend.draw_handle(canvas, buttons.move(0, -TOUCH - 10).move_to(height=TOUCH), colours)

    @property
    def _view(self) -> View:
        """Only panning glides: the ground is too costly to paint at each zoom on the way."""
        camera = self.camera
        gliding = camera.glide.running and camera.origin.zoom == camera.goal.zoom
        return View(camera.view.centre, camera.goal.zoom) if gliding else camera.goal

    @property
    def _labels(self) -> Labels:
        return self.chart.labels(self.camera.goal.zoom, self._scale)

    @property
    def _origin(self) -> Point:
        return self._view.to_screen((0, 0), self.room)

    def _targets(self) -> list[FRect]:
        origin, plates = self._origin, self._labels.plates
        return [plate.move(origin).inflate(6, TOUCH + 4 - plate.h) for plate in plates]

    def _draw_ground(self, canvas: Canvas, lit: Collection[int]) -> None:
        self.painter.draw(canvas, self.area)
        for city in lit:
            plate = self.rect_of(city)
            canvas.surface(glow(round(plate.w * 2.1 * canvas.scale)), plate.center)

    def _draw_names(self, canvas: Canvas) -> None:
        inside, origin, labels = ground.inside_rim(self.area), self._origin, self._labels
        for city, box in labels.names.items():
            if inside.contains(box := box.move(origin)):
                canvas.panel(box.inflate(3, 0), "#fffaf0a8", radius=6)
                canvas.text(self.chart.network.names[city], box.center, labels.style, "centre")

    def _draw_plates(
        self,
        canvas: Canvas,
        position: PowerLinesPosition,
        colours: Sequence[str],
        highlights: Highlights,
    ) -> None:
        origin = self._origin
        for city, plate in enumerate(self._labels.plates):
            if self.area.colliderect(plate := plate.move(origin)):
                face = Plate(
                    round(plate.h) - 3,
                    tuple(colours[seat] for seat in position.houses[city]),
                    position.step,
                    highlights.prices.get(city),
                    ROUTE if city in highlights.route[-1:] else highlights.ringed.get(city),
                    city in highlights.lit,
                    city in highlights.fresh,
                )
                canvas.picture(face, plate.center)

    def _draw_links(self, canvas: Canvas, route: Sequence[int]) -> None:
        inside, origin = ground.inside_rim(self.area), self._origin
        used = {(min(ends), max(ends)) for ends in pairwise(route)}
        for one, other in sorted(used):
            (x, y), (far_x, far_y) = self.place_of(one), self.place_of(other)
            across, down = round((far_x - x) * canvas.scale), round((far_y - y) * canvas.scale)
            if max(abs(across), abs(down)) < 2 * max(canvas.pixel_size):
                canvas.surface(
                    cable(across, down, canvas.scale), ((x + far_x) / 2, (y + far_y) / 2)
                )
        style = self._labels.style
        for (one, other), disc in self._labels.costs.items():
            if inside.contains(disc := disc.move(origin)):
                cost = self.chart.network.links[one][other]
                draw_cost(canvas, disc, cost, style, used=(one, other) in used)


def _room_in(area: FRect) -> FRect:
    return rects.cut_right(ground.inside_rim(area), _RAIL)[1]
