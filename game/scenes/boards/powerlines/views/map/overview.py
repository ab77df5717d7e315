"""A whole map at a glance, on which regions are picked. Those that are picked light up."""

from collections.abc import Callable, Collection
from functools import partial
from itertools import cycle

from pygame import FRect

from game.rules.powerlines.atlas import Map
from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.views.map.geography import geography_of
from game.scenes.boards.powerlines.views.map.ground import ground_of
from game.scenes.boards.powerlines.views.map.labels import town_zoom
from game.scenes.boards.powerlines.views.map.tiles import Tiles
from game.scenes.boards.powerlines.views.map.towns import Share, Town
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.rects import Point
from game.ui.input.camera import View
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, Text

_RIM = 5


class Overview:
    def __init__(
        self, sheet: Map, picked: Collection[str], on_pick: Callable[[str], object]
    ) -> None:
        self._sheet, self._picked, self._on_pick = sheet, picked, on_pick
        self._geography = geography_of(sheet)
        self._ground = ground_of(self._geography, frozenset(sheet.regions), True)
        self._roofs = dict(zip(sheet.regions, cycle(palette.REGION_ROOFS)))

    def draw(self, canvas: Canvas, area: FRect) -> None:
        """Draw the map with a button for each region."""
        geography, inside = self._geography, rects.inset(area, _RIM - 1)
        world = self._ground.settled.inflate(130, 130)
        view = View(world.center, min(inside.w / world.w, inside.h / world.h))

        def lies_in(region: str, point: Point) -> bool:
            nearest = geography.nearest_city(view.to_world(point, inside))
            return self._sheet.cities[nearest].region == region

        with canvas.clipped(inside, lambda rect: None):
            Tiles(self._ground).draw(canvas, inside, view.to_screen((0, 0), inside), view.zoom)
            self._draw_towns(canvas, view, inside)
        # The rim hides the square corners of what was drawn inside.
        canvas.panel(area, None, 13, theme.PAPER_DEEP, _RIM)
        for region in self._sheet.regions:
            pick, shape = partial(self._on_pick, region), partial(lies_in, region)
            canvas.add(
                Control(("country", region), inside, Role.PLACE, region, on_tap=pick, shape=shape)
            )
        self._draw_names(canvas, view, inside)

    def _draw_towns(self, canvas: Canvas, view: View, inside: FRect) -> None:
        towns = []
        for number, (name, city) in enumerate(self._sheet.cities.items()):
            brightness = 3 if city.region in self._picked else 0 if self._picked else 1
            town = Town.of(
                number, (Share(self._roofs[city.region], brightness),), town_zoom(view.zoom)
            )
            towns.append((town, view.to_screen(self._geography.spots[name], inside)))
            if brightness > 1:
                canvas.picture(town.halo, towns[-1][1])
        for town, (x, y) in towns:
            canvas.picture(town, (x, y - town.lift))

    def _draw_names(self, canvas: Canvas, view: View, inside: FRect) -> None:
        taken: list[FRect] = []
        costs = self._sheet.usual_costs()
        for region in self._sheet.regions:
            chosen = region in self._picked
            label: str | Message = region
            if region in costs:
                label = Message(
                    "{region} · lines ~${cost}", region=region, cost=round(costs[region])
                )
            words: Text = (glyph_icon("check"), " ", label) if chosen else label
            middle = view.to_screen(self._geography.middle_of(region), inside)
            button = rects.centred(
                canvas.measure(label, styles.SMALL_BOLD) + 40, rects.TOUCH, middle
            )
            places = (button.move(0, shift).clamp(inside) for shift in (0, -17, 17, -34, 34))
            if place := next((each for each in places if each.collidelist(taken) < 0), None):
                taken.append(place)
                key = "region", region
                pick = partial(self._on_pick, region)
                canvas.add(Control(key, place, Role.SWITCH, label, pick, chosen=chosen))
                hovered = canvas.attention.hovered in (key, ("country", region))
                fill = theme.ACCENT if chosen else theme.HIGHLIGHT if hovered else theme.PAPER
                canvas.panel(place, fill, 16, self._roofs[region], 2.5, shadow=3)
                canvas.text(words, place.center, styles.SMALL_BOLD, "centre")
