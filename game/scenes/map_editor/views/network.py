"""The towns and their links, with their names, their costs and their problems."""

from collections.abc import Callable, Hashable

from pygame import FRect

from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.views.map.tags import draw_cost
from game.scenes.map_editor.bench import Bench
from game.scenes.map_editor.views import pieces
from game.scenes.map_editor.views.plates import Plates
from game.ui.canvas import Canvas
from game.ui.draw import contrast
from game.ui.draw.rects import Point
from game.ui.draw.stamps import Stamp
from game.ui.memo import Latest, Same

_Pieces = dict[Hashable, list[Stamp]]


class NetworkView:
    def __init__(self, bench: Bench) -> None:
        self._bench, self._plates = bench, Latest[Plates]()
        self._pieces = Latest[_Pieces]()
        """Each town and sign as it was last drawn. An edit leaves nearly all as they were."""
        self._shown: tuple[Plates, Hashable, str | None] | None = None
        self.in_the_air: str | None = None
        """A city that has been put down, and is missing from the picture for one more frame."""

    def draw(self, canvas: Canvas, lifted: str | None, numbered: bool) -> None:
        """Draw all but a city that is `lifted`. If `numbered`, regions show in place of costs."""
        bench, camera = self._bench, self._bench.camera
        look = camera.zoom, camera.scale, tuple(bench.regions.names), contrast.is_high()
        plates = self._plates.get(
            (Same(bench.signs), look, lifted, numbered, bool(bench.problems)),
            lambda: self._arrange(self._pieces.get(look, dict), lifted, numbered),
        )
        shown, self._shown = self._shown, (plates, look, lifted)
        if shown and shown[0] is not plates and shown[1] == look and bench.is_large:
            # This frame has laid out the signs, and the next one flattens them.
            plates, canvas.incomplete = shown[0], True
            self.in_the_air = shown[2] if shown[2] in bench.sheet.cities else None
        else:
            self.in_the_air = None
        plates.draw(canvas, camera.origin)

    def _arrange(self, kept: _Pieces, lifted: str | None, numbered: bool) -> Plates:
        bench, sheet, signs = self._bench, self._bench.sheet, self._bench.signs
        drawn, earlier = Canvas(1, 1, bench.camera.scale), kept.copy()
        kept.clear()

        def add(draw: Callable[..., None], *arguments: Hashable, region: str = "") -> None:
            key, first = (draw, arguments, region), len(drawn.stamps)
            if stamps := earlier.get(key):
                drawn.stamps += stamps
            else:
                draw(drawn, bench, *arguments)
            kept[key] = drawn.stamps[first:]

        feet = sorted(
            ((name, foot) for name, foot in signs.feet.items() if name != lifted),
            key=lambda each: each[1][1],
        )
        links = {n: link for n, link in enumerate(sheet.links) if lifted not in link[:2]}
        for draw in (pieces.draw_light, pieces.draw_town):
            for name, foot in feet:
                add(draw, name, foot, region=sheet.cities[name].region)
        troubled = {name for each in bench.problems for name in bench.place_of(each)}
        for index, (_, _, cost) in links.items():
            if (disc := signs.costs.get(index)) and not numbered:
                add(_draw_cost, cost, disc.topleft, disc.size)
        for name, foot in feet:
            region = sheet.cities[name].region
            if tag := signs.names.get(name):
                add(_draw_name, name, tag.center, region=region)
            if numbered:
                add(pieces.draw_number, name, foot, region=region)
            if name in troubled:
                pieces.draw_warning(drawn, bench, foot)
        to_world = bench.camera.projection.to_world
        world = {name: to_world((city.x, city.y)) for name, city in sheet.cities.items()}
        wires = [(world[one], world[other]) for one, other, _ in links.values()]
        return Plates(drawn, wires, bench.camera.zoom)


def _draw_cost(canvas: Canvas, bench: Bench, cost: int, corner: Point, size: Point) -> None:
    draw_cost(canvas, FRect(corner, size), cost, bench.signs.fit, palette.PALE)


def _draw_name(canvas: Canvas, bench: Bench, name: str, middle: Point) -> None:
    canvas.picture(pieces.name_tag(bench, name), middle)
