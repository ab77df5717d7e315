"""A whole map at a glance, on which regions are picked."""

from collections.abc import Callable, Collection
from functools import partial
from statistics import fmean

from pygame import FRect

from game.rules.powerlines.atlas import Map
from game.scenes.boards.powerlines.map import ground
from game.scenes.boards.powerlines.map.geography import bounds, geography_of
from game.ui import layout, theme
from game.ui.camera import View
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.layout import Point
from game.ui.text import Icon, Style, Text


def draw_overview(
    canvas: Canvas,
    area: FRect,
    sheet: Map,
    picked: Collection[str],
    on_pick: Callable[[str], object],
) -> None:
    geography, inside = geography_of(sheet), ground.inside_rim(area)
    world = bounds(geography.spots.values()).inflate(130, 130)
    view = View(world.center, min(inside.w / world.w, inside.h / world.h))
    spots = {name: view.to_screen(spot, inside) for name, spot in geography.spots.items()}

    def lies_in(region: str, point: Point) -> bool:
        return sheet.cities[geography.nearest_city(view.to_world(point, inside))].region == region

    with canvas.clipped(inside, reveal=lambda _: None):
        ground.Ground(geography, frozenset(picked or sheet.regions)).draw(
            canvas, inside, inside, view
        )
        dot = min(12, max(5, 16 * view.zoom))
        for spot in spots.values():
            canvas.panel(layout.centred(dot, dot, spot), theme.WHITE, dot, theme.MUTED, 1)
        for region in sheet.regions:
            pick = partial(on_pick, region)
            canvas.add(
                Control(("country", region), inside, on_tap=pick, shape=partial(lies_in, region))
            )
    ground.draw_rim(canvas, area)
    taken: list[FRect] = []
    for region in sheet.regions:
        xs, ys = zip(
            *(spots[name] for name, city in sheet.cities.items() if city.region == region),
            strict=True,
        )
        chosen = region in picked
        words: Text = (Icon("glyphs/check"), f" {region}") if chosen else region
        style = Style(14, theme.WHITE if chosen else theme.INK, "bold")
        button = layout.centred(
            canvas.measure(region, style) + 40, layout.TOUCH, (fmean(xs), fmean(ys))
        )
        places = (button.move(0, shift).clamp(inside) for shift in (0, -17, 17, -34, 34))
        if place := next((each for each in places if each.collidelist(taken) < 0), None):
            taken.append(place)
            key = "region", region
            canvas.add(Control(key, place, partial(on_pick, region)))
            hovered = canvas.attention.hovered in (key, ("country", region))
            fill = theme.TABLE_LIGHT if chosen else theme.ACCENT if hovered else theme.PAPER
            canvas.panel(place, fill, radius=16, shadow=3)
            canvas.text(words, place.center, style, "centre")
