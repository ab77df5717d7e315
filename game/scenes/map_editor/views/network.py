"""The towns and their links, with their names, their costs and their problems."""

from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.views.map.tags import draw_cost
from game.scenes.map_editor.bench import Bench
from game.scenes.map_editor.views import pieces
from game.scenes.map_editor.views.plates import Plates
from game.ui.canvas import Canvas
from game.ui.draw import contrast
from game.ui.memo import Latest, Same


class NetworkView:
    def __init__(self, bench: Bench) -> None:
        self._bench, self._plates = bench, Latest[Plates]()

    def draw(self, canvas: Canvas, lifted: str | None, numbered: bool) -> None:
        """Draw all but a city that is `lifted`. If `numbered`, regions show in place of costs."""
        bench = self._bench
        key = Same(bench.signs), tuple(bench.regions.names), lifted, numbered, contrast.is_high()
        plates = self._plates.get(key, lambda: self._arrange(lifted, numbered))
        plates.draw(canvas, bench.camera.origin)

    def _arrange(self, lifted: str | None, numbered: bool) -> Plates:
        bench, sheet, signs = self._bench, self._bench.sheet, self._bench.signs
        drawn = Canvas(1, 1, bench.camera.scale)
        feet = sorted(
            ((name, foot) for name, foot in signs.feet.items() if name != lifted),
            key=lambda each: each[1][1],
        )
        links = {n: link for n, link in enumerate(sheet.links) if lifted not in link[:2]}
        for draw in (pieces.draw_light, pieces.draw_town):
            for name, foot in feet:
                draw(drawn, bench, name, foot)
        troubled = {name for each in bench.draft.problems for name in bench.place_of(each)}
        for index, (*_, cost) in links.items():
            if (disc := signs.costs.get(index)) and not numbered:
                draw_cost(drawn, disc, cost, signs.fit, palette.PALE)
        for name, foot in feet:
            if tag := signs.names.get(name):
                drawn.picture(pieces.name_tag(bench, name), tag.center)
            if numbered:
                pieces.draw_number(drawn, bench, name, foot)
            if name in troubled:
                pieces.draw_warning(drawn, bench, foot)
        world = {name: bench.camera.projection.to_world(bench.spot_of(name)) for name, _ in feet}
        wires = [(world[one], world[other]) for one, other, _ in links.values()]
        return Plates(drawn, wires, bench.camera.zoom)
