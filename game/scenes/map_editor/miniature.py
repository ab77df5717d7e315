"""A whole map as a framed picture, only to be looked at."""

from collections.abc import Mapping
from itertools import cycle
from typing import NamedTuple

from pygame import FRect

from game.rules.powerlines.atlas import Map
from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.views.map.geography import geography_of
from game.scenes.boards.powerlines.views.map.ground import ground_of
from game.scenes.boards.powerlines.views.map.labels import town_zoom
from game.scenes.boards.powerlines.views.map.tiles import Tiles
from game.scenes.boards.powerlines.views.map.towns import Share, Town
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.rects import Point
from game.ui.input.camera import View
from game.ui.text import styles
from game.ui.widgets import Chip
from game.words.message import Icon
from game.words.phrases import separated

_RIM = 5
_SHORE = 190
"""So much more than its cities is shown of a map, in the world's units."""
_NAME_HEIGHT = 17
_LEAST_FOR_NAMES = 0.6
"""At a smaller zoom, only the cities that are marked are named."""
BADGE = 20


class Mark(NamedTuple):
    """What sets some cities apart from the rest."""

    icon: Icon
    fill: str
    ink: str
    brightness: int
    """That of their towns."""

    def draw_badge(self, canvas: Canvas, centre: Point, side: float = BADGE) -> None:
        """Draw its sign on a disc."""
        canvas.panel(rects.centred(side, side, centre), self.fill, side, theme.PAPER)
        style = styles.BADGE.sized(side * 0.6).coloured(self.ink)
        canvas.picture(Chip((self.icon,), style, theme.with_opacity(self.fill, 0)), centre)


class Miniature:
    def __init__(self, sheet: Map) -> None:
        self.sheet = sheet
        self.roofs = dict(zip(sheet.regions, cycle(palette.REGION_ROOFS)))
        """Each region's colour."""
        self._ground = ground_of(geography_of(sheet), frozenset(sheet.regions), False)
        self._tiles = Tiles(self._ground)

    def draw(self, canvas: Canvas, area: FRect, marks: Mapping[str, Mark] | None = None) -> None:
        """Draw the map. Without `marks`, every town is lit and has its region's colour."""
        inside, world = rects.inset(area, _RIM - 1), self._ground.settled.inflate(_SHORE, _SHORE)
        view = View(world.center, min(inside.w / world.w, inside.h / world.h))
        spots = self._ground.geography.spots
        feet = {name: view.to_screen(spot, inside) for name, spot in spots.items()}
        names = separated([self.sheet.name, *self.sheet.cities])
        with canvas.told_as(names, area), canvas.clipped(inside, lambda rect: None):
            self._tiles.draw(canvas, inside, view.to_screen((0, 0), inside), view.zoom)
            self._draw_towns(canvas, feet, town_zoom(view.zoom), marks)
            _draw_signs(canvas, feet, view.zoom, marks or {}, rects.inset(inside, 3))
        # The rim hides the square corners of what was drawn inside.
        canvas.panel(area, None, 13, theme.PAPER_DEEP, _RIM)

    def _draw_towns(
        self, canvas: Canvas, feet: dict[str, Point], zoom: float, marks: Mapping[str, Mark] | None
    ) -> None:
        towns = []
        for number, (name, city) in enumerate(self.sheet.cities.items()):
            if marks is None:
                share = Share(self.roofs[city.region], 2)
            elif name in marks:
                share = Share(marks[name].fill, marks[name].brightness)
            else:
                share = Share(palette.UNCLAIMED_ROOF, 1)
            towns.append((Town.of(number, (share,), zoom), feet[name]))
        for town, foot in towns:
            if town.brightness > 1:
                canvas.picture(town.halo, foot)
        for town, (x, y) in towns:
            canvas.picture(town, (x, y - town.lift))


def _draw_signs(
    canvas: Canvas, feet: dict[str, Point], zoom: float, marks: Mapping[str, Mark], room: FRect
) -> None:
    """Badges stand over their towns, and names under them as far as there is room."""
    town, side, taken = town_zoom(zoom), min(BADGE, max(10, round(56 * zoom))), []
    for name, mark in marks.items():
        x, y = feet[name]
        taken.append(badge := rects.centred(side, side, (x + 26 * town, y - 26 * town)))
        mark.draw_badge(canvas, badge.center, side)
    others = [name for name in feet if name not in marks and zoom >= _LEAST_FOR_NAMES]
    for name in (*marks, *others):
        (x, y), width = feet[name], canvas.measure(name, styles.BADGE) + 12
        box = rects.centred(width, _NAME_HEIGHT, (x, y + 12 * town + _NAME_HEIGHT / 2))
        places = (box.move(shift, 0).clamp(room) for shift in (0, -8, 8, -16, 16))
        if place := next((each for each in places if each.collidelist(taken) < 0), None):
            taken.append(place)
            own = marks.get(name)
            fill, ink = (own.fill, own.ink) if own else (palette.NIGHT, palette.PALE)
            canvas.panel(place, fill, _NAME_HEIGHT)
            canvas.text(name, place.center, styles.BADGE.coloured(ink), "centre")
