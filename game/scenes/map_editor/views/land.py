"""The sea and the land, as the board paints them. They follow an edit in a moment."""

from dataclasses import dataclass
from functools import cached_property

from pygame import FRect

from game.rules.powerlines.atlas import Map
from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.views.map import ambience
from game.scenes.boards.powerlines.views.map.ground import Ground, Layer
from game.scenes.boards.powerlines.views.map.terrain import Survey
from game.scenes.boards.powerlines.views.map.tiles import Tiles
from game.scenes.map_editor.bench import Bench
from game.scenes.map_editor.views import marks
from game.ui.canvas import Canvas
from game.ui.draw.rects import Point
from game.ui.memo import Latest, Same

_MOORINGS = (0.1, 0.1), (0.03, 0.9), (0.3, 1.02), (0.86, 0.94), (0.98, 0.5)
"""In shares of the page."""


@dataclass(frozen=True, eq=False)
class _Groundwork(Ground):
    """Its light does not depend on the cities, so tiles from before and after an edit match."""

    page: FRect

    @cached_property
    def settled(self) -> FRect:
        return self.page

    @cached_property
    def moorings(self) -> list[Point]:
        """Where boats lie, of the few places that they may."""
        page = self.page
        survey = Survey(self, page.inflate(200, 200), offshore=26)
        spots = ((page.x + x * page.w, page.y + y * page.h) for x, y in _MOORINGS)
        return list(filter(survey.is_sea, spots))

    def remoteness(self, point: Point) -> float:
        return 0

    def plainly(self, seen: FRect, zoom: float) -> str:
        """A board needs no landscape, but whoever draws one must see it."""
        layers, land, width = self.layers, self.geography, 2 / zoom
        peaks = Layer([(x - 9, y), (x, y - 16), (x + 9, y), (x - 9, y)] for x, y in land.mountains)
        trees = Layer(
            [(x, y + 5), (x, y), (x - 5, y), (x, y - 13), (x + 5, y), (x, y)]
            for x, y in land.forests
        )
        return (
            super().plainly(seen, zoom)
            + layers["coasts"].draw(seen, None, palette.SAND, width)
            + layers["rivers"].draw(seen, None, palette.WIRES["blue"], 1.5 * width)
            + layers["lakes"].draw(seen, palette.WIRES["blue"])
            + peaks.draw(seen, None, palette.PALE, width)
            + trees.draw(seen, None, palette.WIRES["green"], width)
        )

    def links(self, seen: FRect, zoom: float) -> str:
        """They are drawn with the towns, which need not wait for the paint."""
        return ""


class LandView:
    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._by_sheet, self._by_shapes = Latest[_Groundwork](), Latest[_Groundwork]()
        self._tiles = Tiles(self._ground())
        self._painted = bench.sheet
        """The last map whose land was seen in full."""
        self._page, self._sheet = bench.camera.page, bench.draft.sheet
        self._moorings: list[Point] = []

    def draw(self, canvas: Canvas) -> None:
        """Cover the window."""
        camera, sheet = self._bench.camera, self._bench.draft.sheet
        if camera.page is not self._page:
            self._page, self._sheet, self._painted = camera.page, sheet, sheet
            self._tiles, self._moorings = Tiles(self._ground()), []
        if sheet is not self._sheet:
            # The frame of an edit has enough to do, so the land follows with the next.
            self._sheet, canvas.incomplete = sheet, True
            self._tiles.draw(canvas, canvas.bounds, camera.origin, camera.zoom)
            return
        self._tiles.ground = ground = self._ground()
        if self._tiles.draw(canvas, canvas.bounds, camera.origin, camera.zoom):
            self._painted, self._moorings = sheet, ground.moorings

    def add_boats(self, canvas: Canvas) -> None:
        """Bring the sea to life."""
        camera, size = self._bench.camera, self._bench.signs.town_zoom
        ambience.add_boats(canvas, self._moorings, camera.origin, camera.zoom, size)

    def draw_wet_paint(self, canvas: Canvas) -> None:
        """Sketch in what has been added, until the land shows it."""
        bench, now, then = self._bench, self._bench.sheet, self._painted
        if now is then:
            return
        for outline in {*now.land, *now.lakes} - {*then.land, *then.lakes}:
            marks.draw_line(canvas, bench, [*outline, outline[0]])
        for river in {*now.rivers} - {*then.rivers}:
            marks.draw_line(canvas, bench, river)
        for spot in sorted({*now.mountains} - {*then.mountains}, key=lambda spot: spot[1]):
            marks.draw_stamp(canvas, bench, "mountains", spot)
        for spot in sorted({*now.forests} - {*then.forests}, key=lambda spot: spot[1]):
            marks.draw_stamp(canvas, bench, "forests", spot)

    def _ground(self) -> _Groundwork:
        """A new name, region or cost leaves it as it is."""
        bench, sheet, page = self._bench, self._bench.draft.sheet, self._bench.camera.page

        def make() -> _Groundwork:
            return _Groundwork(bench.geography, frozenset(sheet.regions), False, page)

        return self._by_sheet.get(
            (Same(sheet), Same(page)),
            lambda: self._by_shapes.get((_shapes(sheet), Same(page)), make),
        )


def _shapes(sheet: Map) -> tuple[object, ...]:
    spots = {name: (city.x, city.y) for name, city in sheet.cities.items()}
    links = tuple((spots[one], spots[other]) for one, other, _ in sheet.links)
    landscape = sheet.land, sheet.lakes, sheet.rivers, sheet.mountains, sheet.forests
    return tuple(spots.values()), links, landscape
