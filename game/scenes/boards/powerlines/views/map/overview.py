"""A whole map at a glance, on which regions are picked."""

from collections.abc import Callable, Collection
from functools import partial
from statistics import fmean

from pygame import FRect

from game.rules.powerlines.atlas import Map
from game.scenes.boards.powerlines.views.map import ground
from game.scenes.boards.powerlines.views.map.geography import bounds, geography_of
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.rects import Point
from game.ui.input.camera import View
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, Text


class Overview:
    def __init__(
        self, sheet: Map, picked: Collection[str], on_pick: Callable[[str], object]
    ) -> None:
        self._sheet, self._picked, self._on_pick = sheet, picked, on_pick
        self._geography = geography_of(sheet)
        self._ground = ground.Ground(self._geography, frozenset(picked or sheet.regions))

    def draw(self, canvas: Canvas, area: FRect) -> None:
        """Draw the map with a button for each region."""
        geography, inside = self._geography, ground.inside_rim(area)
        world = bounds(geography.spots.values()).inflate(130, 130)
        view = View(world.center, min(inside.w / world.w, inside.h / world.h))
        spots = {name: view.to_screen(spot, inside) for name, spot in geography.spots.items()}

        def lies_in(region: str, point: Point) -> bool:
            return (
                self._sheet.cities[geography.nearest_city(view.to_world(point, inside))].region
                == region
            )

        ground.draw_whole(canvas, self._ground, inside, view)
        dot = min(12, max(5, 16 * view.zoom))
        for spot in spots.values():
            canvas.panel(rects.centred(dot, dot, spot), theme.WHITE, dot, theme.MUTED, 1)
        ground.draw_rim(canvas, area)
        for region in self._sheet.regions:
            pick = partial(self._on_pick, region)
            canvas.add(
                Control(
                    ("country", region),
                    inside,
                    Role.PLACE,
                    region,
                    on_tap=pick,
                    shape=partial(lies_in, region),
                )
            )
        self._draw_names(canvas, inside, spots)

    def _draw_names(self, canvas: Canvas, inside: FRect, spots: dict[str, Point]) -> None:
        taken: list[FRect] = []
        costs = self._sheet.usual_costs()
        for region in self._sheet.regions:
            xs, ys = zip(
                *(
                    spots[name]
                    for name, city in self._sheet.cities.items()
                    if city.region == region
                ),
                strict=True,
            )
            chosen = region in self._picked
            label: str | Message = region
            if region in costs:
                label = Message(
                    "{region} · lines ~${cost}", region=region, cost=round(costs[region])
                )
            words: Text = (glyph_icon("check"), " ", label) if chosen else label
            style = styles.SMALL_BOLD.coloured(theme.WHITE if chosen else theme.INK)
            button = rects.centred(
                canvas.measure(label, style) + 40, rects.TOUCH, (fmean(xs), fmean(ys))
            )
            places = (button.move(0, shift).clamp(inside) for shift in (0, -17, 17, -34, 34))
            if place := next((each for each in places if each.collidelist(taken) < 0), None):
                taken.append(place)
                key = "region", region
                canvas.add(Control(key, place, Role.CHOICE, label, partial(self._on_pick, region)))
                hovered = canvas.attention.hovered in (key, ("country", region))
                fill = theme.TABLE_LIGHT if chosen else theme.ACCENT if hovered else theme.PAPER
                canvas.panel(place, fill, radius=16, shadow=3)
                canvas.text(words, place.center, style, "centre")
