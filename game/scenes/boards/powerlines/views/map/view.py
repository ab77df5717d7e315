"""The map on the table: its cities with their houses, and routes between them."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise

from pygame import FRect

from game.rules.powerlines import PowerLinesPosition
from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.camera import MapCamera
from game.scenes.boards.powerlines.views.map import ground, legend
from game.scenes.boards.powerlines.views.map.pieces import Plate, cable, draw_cost, glow
from game.scenes.play.parts import viewport
from game.ui.access.controls import Control
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.ui.draw.rects import TOUCH
from game.ui.memo import Memo


@dataclass(frozen=True, slots=True)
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

    def key(self) -> Hashable:
        """Return a copy of all of it that cannot change."""
        cities = tuple(self.route), frozenset(self.lit), frozenset(self.fresh)
        return cities, tuple(self.prices.items()), tuple(self.ringed.items())


class MapView:
    def __init__(self, camera: MapCamera, land: ground.Ground) -> None:
        self._camera = camera
        self.painter = ground.Painter(land)
        self._memo = Memo()

    def follow(self, scale: float) -> None:
        """Have the ground painted that the camera sees."""
        camera = self._camera
        self.painter.aim(ground.inside_rim(camera.area), camera.room, camera.view, scale)

    def draw(
        self,
        canvas: Canvas,
        position: PowerLinesPosition,
        colours: Sequence[str],
        highlights: Highlights,
        control_for: Callable[[int, FRect], Control],
        carrying: bool,
    ) -> None:
        """Draw the map. `control_for` makes each city's control from its place."""
        inside, view, route = (
            ground.inside_rim(self._camera.area),
            self._camera.view,
            highlights.route,
        )
        viewport.add_gestures(canvas, self._camera.area, self._camera.active)
        with canvas.clipped(inside, lambda rect: self._camera.active.reveal(rect.inflate(40, 40))):
            for name, state, draw in (
                (
                    "ground",
                    (self.painter.strokes, frozenset(highlights.lit)),
                    partial(self._draw_ground, canvas, highlights.lit),
                ),
                ("links", tuple(route), partial(self._draw_links, canvas, route)),
                (
                    "plates",
                    (tuple(position.houses), position.step, tuple(colours), highlights.key()),
                    partial(self._draw_plates, canvas, position, colours, highlights),
                ),
                ("names", None, partial(self._draw_names, canvas)),
            ):
                self._memo.draw(canvas, name, (tuple(inside), view, state), draw)
                if not self.painter.strokes:
                    break  # Cities wait a frame for the land to stand on.
            for city, target in enumerate(self._camera.targets()):
                canvas.add(control_for(city, target))
        ground.draw_rim(canvas, self._camera.area)
        corner = rects.inset(self._camera.area, 10)
        buttons = FRect(0, 0, TOUCH, 3 * TOUCH + 8).move_to(bottomright=corner.bottomright)
        canvas.panel(buttons.inflate(6, 6), palette.MAP_BUTTONS, radius=13)
        viewport.draw_buttons(canvas, corner, self._camera.room, self._camera.active, carrying)
        legend.draw_handle(canvas, buttons.move(0, -TOUCH - 10).move_to(height=TOUCH), colours)

    def _draw_ground(self, canvas: Canvas, lit: Collection[int]) -> None:
        self.painter.draw(canvas, self._camera.area)
        for city in lit:
            plate = self._camera.rect_of(city)
            canvas.surface(glow(round(plate.w * 2.1 * canvas.scale)), plate.center)

    def _draw_names(self, canvas: Canvas) -> None:
        inside, origin, labels = (
            ground.inside_rim(self._camera.area),
            self._camera.origin,
            self._camera.labels,
        )
        for city, box in labels.names.items():
            if inside.contains(box := box.move(origin)):
                canvas.panel(box.inflate(3, 0), palette.NAME_GROUND, radius=6)
                canvas.text(
                    self._camera.chart.network.names[city], box.center, labels.style, "centre"
                )

    def _draw_plates(
        self,
        canvas: Canvas,
        position: PowerLinesPosition,
        colours: Sequence[str],
        highlights: Highlights,
    ) -> None:
        origin = self._camera.origin
        for city, plate in enumerate(self._camera.labels.plates):
            if self._camera.area.colliderect(plate := plate.move(origin)):
                face = Plate(
                    round(plate.h) - 3,
                    tuple(colours[seat] for seat in position.houses[city]),
                    position.step,
                    highlights.prices.get(city),
                    palette.ROUTE if city in highlights.route[-1:] else highlights.ringed.get(city),
                    city in highlights.lit,
                    city in highlights.fresh,
                )
                canvas.picture(face, plate.center)

    def _draw_links(self, canvas: Canvas, route: Sequence[int]) -> None:
        inside, origin = ground.inside_rim(self._camera.area), self._camera.origin
        used = {(min(ends), max(ends)) for ends in pairwise(route)}
        for one, other in sorted(used):
            (x, y), (far_x, far_y) = self._camera.place_of(one), self._camera.place_of(other)
            across, down = round((far_x - x) * canvas.scale), round((far_y - y) * canvas.scale)
            if max(abs(across), abs(down)) < 2 * max(canvas.pixel_size):
                canvas.surface(
                    cable(across, down, canvas.scale), ((x + far_x) / 2, (y + far_y) / 2)
                )
        style = self._camera.labels.style
        for (one, other), disc in self._camera.labels.costs.items():
            if inside.contains(disc := disc.move(origin)):
                cost = self._camera.chart.network.links[one][other]
                draw_cost(canvas, disc, cost, style, used=(one, other) in used)
