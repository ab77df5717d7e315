"""Draws what stands on the land: towns with their light, and pylons with their wires."""

import time
from collections.abc import Iterator, Sequence

from pygame import Surface, transform

from game.rules.powerlines.planning import Stop
from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.camera import MapCamera
from game.scenes.boards.powerlines.views.map import ambience, wires
from game.scenes.boards.powerlines.views.map.ground import Ground
from game.scenes.boards.powerlines.views.map.labels import town_zoom
from game.scenes.boards.powerlines.views.map.pencil import Loop, Stroke
from game.scenes.boards.powerlines.views.map.sights import Highlights, Networks
from game.scenes.boards.powerlines.views.map.towns import CHIMNEY, Ring, Town
from game.scenes.boards.powerlines.views.map.wires import Link, Span
from game.ui.canvas import Canvas
from game.ui.draw import art, contrast, tween
from game.ui.draw.art import Picture
from game.ui.draw.rects import Point
from game.ui.memo import Latest, Memo

_SHARE_S, _BUSY_FRAMES = 0.004, 5
"""Of each frame, for new pictures. The first frames of a zoom have enough to do."""
_UNNOTICED = 0.3
"""For a few frames, a picture may be this much too small or too large."""
_BEYOND = 260
"""Whatever is further than this outside the window cannot reach into it."""


class Skyline:
    """After a zoom, the old pictures serve until the new ones have all been drawn."""

    def __init__(self, camera: MapCamera, ground: Ground) -> None:
        self._camera, self._ground = camera, ground
        self._sharp_at: float | None = None
        self._queue = Latest[Iterator[bool]]()
        self._memo = Memo()
        self._looks: dict[int, Town] = {}
        self._held: dict[tuple[Picture, float], Surface] = {}
        """The pictures at that zoom, which the cache may drop while a memo repeats them."""

    def sharpen(self, networks: Networks, scale: float) -> bool:
        """Draw a few of the pictures that the zoom needs. Return whether there was any work."""
        zoom = self._camera.view.zoom
        if self._sharp_at in (None, zoom):
            return False
        work = self._queue.get((zoom, self._sharp_at), lambda: self._frames(networks, zoom, scale))
        if not next(work, False):
            self._sharp_at, self._held = zoom, {}
        return True

    def _frames(self, networks: Networks, zoom: float, scale: float) -> Iterator[bool]:
        yield from [True] * _BUSY_FRAMES
        began = time.perf_counter()
        for picture in self._pictures(networks, zoom):
            picture.render(scale)
            if time.perf_counter() - began > _SHARE_S:
                yield True
                began = time.perf_counter()
        yield True

    def _show(self, canvas: Canvas, picture: Picture, centre: Point, stretch: float) -> None:
        if (key := (picture, canvas.scale)) not in self._held:
            self._held[key] = picture.render(canvas.scale)
        surface = self._held[key]
        near = abs(stretch - 1) < _UNNOTICED
        canvas.surface(surface if near else transform.scale_by(surface, stretch), centre)

    def draw(self, canvas: Canvas, networks: Networks, highlights: Highlights) -> None:
        """Draw it all, from the ground up."""
        camera = self._camera
        zoom = camera.view.zoom
        if self._sharp_at is None or not 0.4 < zoom / self._sharp_at < 2.5:
            self._sharp_at, self._held = zoom, {}
        sharp = self._sharp_at
        view = camera.origin, zoom, sharp

        def draw_land() -> None:
            if not contrast.is_high():
                ambience.add_countryside(
                    canvas, self._ground, camera.origin, zoom, town_zoom(sharp)
                )
            for _, town, foot in self._towns(networks, sharp):
                if town.brightness:
                    self._show(canvas, town.halo, foot, 1)
            for link, colours in networks.lines:
                for span, middle in self._spans(link, colours, sharp):
                    if canvas.in_time(span):
                        self._show(canvas, span, middle, zoom / sharp)

        self._memo.draw(canvas, "land", (view, networks.shares, networks.lines), draw_land)
        planned = highlights.planned
        self._memo.draw(canvas, "plan", (view, planned), lambda: self._draw_plan(canvas, planned))
        for link in wires.links_along(highlights.route):
            for span, middle in self._spans(link, (palette.WIRES[highlights.colour],), zoom, True):
                canvas.picture(span, middle)
        for city in highlights.route[-1:]:
            canvas.picture(
                Ring((92 * town_zoom(zoom), 50 * town_zoom(zoom))), camera.place_of(city)
            )
        on_show = view, networks.shares, networks.rising
        self._memo.draw(canvas, "towns", on_show, lambda: self._draw_towns(canvas, networks, sharp))

    def _draw_plan(self, canvas: Canvas, stops: Sequence[Stop]) -> None:
        zoom = self._camera.view.zoom
        for link in sorted({link for stop in stops for link in wires.links_along(stop.route)}):
            for span, middle in self._spans(link, (), zoom):
                canvas.picture(Stroke(span.run), middle)
        for stop in stops:
            loop = Loop((88 * town_zoom(zoom), 48 * town_zoom(zoom)))
            canvas.picture(loop, self._camera.place_of(stop.city))

    def _draw_towns(self, canvas: Canvas, networks: Networks, sharp: float) -> None:
        stretch, chimneys = self._camera.view.zoom / sharp, []
        rising, risen = networks.rising or (None, 1)
        for city, town, (x, y) in sorted(self._towns(networks, sharp), key=lambda each: each[2][1]):
            if city == rising:
                share = max(1, round(tween.spring(risen) * 12)) / 12
                whole = town.render(canvas.scale)
                canvas.glow((x, y), town.size, palette.LAMP, 1 - risen)
                canvas.surface(
                    art.resized(whole, whole.width, round(whole.height * share)),
                    (x, y - town.lift * share),
                )
            else:
                # When many towns change at once, some keep their look for a frame or two.
                if (town, canvas.scale) in self._held or canvas.in_time(town):
                    self._looks[city] = town
                if look := self._looks.get(city):
                    self._show(canvas, look, (x, y - look.lift * stretch), stretch)
            if town.brightness:
                chimneys.append((x + CHIMNEY[0] * town.zoom, y + CHIMNEY[1] * town.zoom))
        ambience.add_smoke(canvas, chimneys, town_zoom(sharp))

    def _pictures(self, networks: Networks, zoom: float) -> Iterator[Picture]:
        for _, town, _ in self._towns(networks, zoom):
            yield from (town, town.halo) if town.brightness else (town,)
        for link, colours in networks.lines:
            yield from (span for span, _ in self._spans(link, colours, zoom))

    def _towns(self, networks: Networks, zoom: float) -> Iterator[tuple[int, Town, Point]]:
        near = self._camera.window.inflate(2 * _BEYOND, 2 * _BEYOND)
        for city, shares in enumerate(networks.shares):
            if near.collidepoint(foot := self._camera.place_of(city)):
                yield city, Town.of(city, shares, town_zoom(zoom)), foot

    def _spans(
        self, link: Link, colours: tuple[str, ...], zoom: float, planned: bool = False
    ) -> Iterator[tuple[Span, Point]]:
        """As they are drawn for a zoom, each with where it is now."""
        camera = self._camera
        (left, top), stretch = camera.origin, camera.view.zoom / zoom
        near = camera.window.inflate(2 * _BEYOND, 2 * _BEYOND)
        start, end = ((x * zoom, y * zoom) for x, y in (camera.chart.spots[city] for city in link))
        for span, (x, y) in wires.spans(start, end, colours, max(0.4, town_zoom(zoom)), planned):
            if near.collidepoint(middle := (left + x * stretch, top + y * stretch)):
                yield span, middle
