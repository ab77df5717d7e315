"""The map, which fills the window. What is written on it keeps to the room that panels leave."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from itertools import pairwise

from pygame import FRect, Rect

from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.camera import MapCamera
from game.scenes.boards.powerlines.views.map import legend, wires
from game.scenes.boards.powerlines.views.map.ground import Ground
from game.scenes.boards.powerlines.views.map.labels import LEAST_FOR_SIGNS
from game.scenes.boards.powerlines.views.map.pencil import Jotting
from game.scenes.boards.powerlines.views.map.sights import Highlights, Networks
from game.scenes.boards.powerlines.views.map.skyline import Skyline
from game.scenes.boards.powerlines.views.map.tags import Price, Tag, draw_cost
from game.scenes.boards.powerlines.views.map.tiles import Tiles
from game.scenes.play.parts import viewport
from game.ui.access.controls import Action, Control, Role
from game.ui.canvas import Canvas, Living
from game.ui.draw import rects, theme
from game.ui.draw.rects import TOUCH, Point
from game.ui.draw.stamps import Stamp
from game.ui.memo import Memo
from game.ui.text import styles
from game.ui.widgets import Chip
from game.words.message import Message

_RING = 26
"""How much wider than its place a hint's ring is, with a lesson's spotlight."""
_REGION_NAME = styles.CARD_TITLE.sized(14).coloured(palette.PALE)


class MapView:
    def __init__(self, camera: MapCamera, ground: Ground) -> None:
        self._camera, self._ground = camera, ground
        self._tiles = Tiles(ground)
        self.skyline = Skyline(camera, ground)
        self._memo = Memo()
        self._clear: tuple[Point, FRect, list[FRect]] = (0, 0), FRect(), []
        """The world's origin, the room for signs, and the buttons within it."""
        self._signs: list[Stamp] = []
        """As they were last drawn."""
        self._standing: tuple[list[Stamp], list[Living]] = [], []
        """Likewise, the land with all that is on it."""

    def draw_land(self, canvas: Canvas, networks: Networks, highlights: Highlights) -> None:
        """Draw all that lies behind the panels."""
        del canvas.stamps[:], canvas.living[:]  # The land hides it all, and pans sooner alone.
        self._tiles.draw(canvas, canvas.bounds, self._camera.origin, self._camera.view.zoom)
        if self._tiles.frames_late:
            canvas.stamps[:], canvas.living[:] = self._standing
        else:
            self.skyline.draw(canvas, networks, highlights)
            self._standing = canvas.stamps.copy(), canvas.living.copy()

    def draw_signs(
        self,
        canvas: Canvas,
        networks: Networks,
        highlights: Highlights,
        control_for: Callable[[int, FRect], Control],
        carrying: bool,
        on_miss: Action | None = None,
    ) -> None:
        """Draw what is written, and the buttons.

        `control_for` makes each city's control, and `on_miss` answers a click beside them all.
        """
        camera = self._camera
        view = tuple(camera.area), camera.view, networks.step, camera.priority
        owners = networks.houses, networks.viewed, networks.fresh
        room = camera.room
        arrows = [
            rects.centred(TOUCH, TOUCH, room.center).move(x * room.w, y * room.h).clamp(room)
            for x, y in camera.active.hidden_sides()
        ]
        if room.inflate(12, 12) != self._clear[1]:
            self._signs = []
        self._clear = camera.origin, room.inflate(12, 12), arrows
        viewport.add_gestures(canvas, camera.area, camera.active)
        if on_miss:
            canvas.add(Control("land", camera.area, Role.VIEW, Message("The map"), on_tap=on_miss))
        first, labelled, late = len(canvas.stamps), len(canvas.labels), self._tiles.frames_late
        layers = (
            ("regions", None, partial(self._draw_regions, canvas)),
            ("prices", highlights, partial(self._draw_prices, canvas, highlights)),
            ("tags", owners, partial(self._draw_tags, canvas, networks)),
            (
                "costs",
                (networks.lines, highlights.route, highlights.planned),
                partial(self._draw_costs, canvas, networks, highlights),
            ),
            ("plan", highlights, partial(self._draw_plan, canvas, highlights)),
        )
        # While the land is behind a zoom, the old signs stay, and the new ones are made bit by bit.
        for name, state, draw in layers[: late + 1] if late else layers:
            if camera.view.zoom >= LEAST_FOR_SIGNS:
                self._memo.draw(canvas, name, (view, state), partial(_untold, canvas, draw))
        if late:
            canvas.stamps[first:], canvas.labels[labelled:] = self._signs, []
        self._signs = canvas.stamps[first:]
        with canvas.clipped(camera.area, lambda rect: camera.active.reveal(rect.inflate(40, 40))):
            plates = camera.plates()
            for city, target in enumerate(camera.targets()):
                control = control_for(city, target)
                control.plate, control.shape = plates.get(city), partial(_is_for, city, plates)
                canvas.add(control)
        viewport.draw_buttons(canvas, camera.area, camera.room, camera.active, carrying)
        key = FRect(camera.area.right - TOUCH, camera.area.bottom - 4 * TOUCH - 12, TOUCH, TOUCH)
        legend.draw_handle(canvas, key, networks.viewed)

    def lift_signs(self, canvas: Canvas) -> None:
        """Draw again, on top, the names and figures that a hint's rings or trail would hide."""
        if not canvas.pointed_out:
            return
        labels = self._camera.labels
        rings = [place.inflate(_RING, _RING) for place in canvas.pointed_out]
        cards = [each for each in canvas.being_read if each not in canvas.pointed_out]
        signs = filter(None, map(self._seen, labels.all_places()))
        crossed = [sign for sign in signs if sign.collidelist(rings) >= 0]
        # A trail steps over text, but a price is a picture.
        prices = list(filter(None, map(self._seen, labels.prices)))
        for start, end in pairwise(ring.center for ring in rings):
            crossed += [price for price in prices if price.inflate(10, 10).clipline(start, end)]
        hidden = [
            Rect(canvas.box(sign.inflate(3, 1))) for sign in crossed if sign.collidelist(cards) < 0
        ]
        for surface, x, y, clip in self._signs:
            middle = surface.get_rect(topleft=(x, y)).center
            if any(sign.collidepoint(middle) for sign in hidden):
                canvas.stamps.append((surface, x, y, clip))

    def _seen(self, box: FRect) -> FRect | None:
        """Where a label is in the window, unless a panel or a button would cover some of it."""
        origin, room, arrows = self._clear
        box = box.move(origin)
        return box if room.contains(box) and box.collidelist(arrows) < 0 else None

    def _draw_tags(self, canvas: Canvas, networks: Networks) -> None:
        labels, names = self._camera.labels, self._camera.chart.network.names
        for city, houses in enumerate(networks.houses):
            name = self._seen(labels.names[city]) if city in labels.names else None
            if name and not labels.fit.inline:
                canvas.panel(name.inflate(3, 1), palette.NIGHT, radius=7)
            if box := self._seen(labels.tags[city]):
                viewed, fresh = (
                    networks.viewed if networks.viewed in houses else None,
                    city in networks.fresh,
                )
                canvas.picture(
                    Tag(round(box.w), labels.fit, houses, networks.step, viewed, fresh), box.center
                )
            if name and (box or not labels.fit.inline):
                style = labels.fit.style.coloured(theme.PAPER if houses else palette.PALE)
                canvas.text(names[city], name.center, style, "centre")

    def _draw_prices(self, canvas: Canvas, highlights: Highlights) -> None:
        labels = self._camera.labels
        costs = [disc.inflate(-5, -5) for disc in labels.costs.values()]
        planned = {stop.city for stop in highlights.planned}
        for city, price, within_reach in highlights.prices:
            if city in planned:
                continue
            # On a crowded map, a price that a cost would cover waits for the pointer.
            if labels.prices[city].collidelist(costs) < 0 and (
                box := self._seen(labels.prices[city])
            ):
                bubble = Price(labels.fit, price, within_reach, city in highlights.route[-1:])
                jotting = Jotting(labels.fit, price)
                canvas.picture(jotting if highlights.pencilling else bubble, box.center)

    def _draw_plan(self, canvas: Canvas, highlights: Highlights) -> None:
        """Where a click builds, a city shows what that click costs, in whatever order it comes."""
        labels = self._camera.labels
        now = {city: (price, within_reach) for city, price, within_reach in highlights.prices}
        for number, stop in enumerate(highlights.planned, 1):
            if box := self._seen(labels.prices[stop.city]):
                price, within_reach = now.get(stop.city, (stop.price, True))
                canvas.picture(Jotting(labels.fit, price, number, within_reach), box.center)

    def _draw_costs(self, canvas: Canvas, networks: Networks, highlights: Highlights) -> None:
        labels, costs = self._camera.labels, self._camera.chart.network.links
        used = wires.links_along(highlights.route)
        edges = {link: colours[0] for link, colours in networks.lines if len(colours) == 1}
        for stop in highlights.planned:
            edges |= dict.fromkeys(wires.links_along(stop.route), palette.PENCIL)
        for link, place in labels.costs.items():
            if disc := self._seen(place):
                edge = edges.get(link, palette.PALE)
                draw_cost(canvas, disc, costs[link[0]][link[1]], labels.fit, edge, link in used)

    def _draw_regions(self, canvas: Canvas) -> None:
        labels, zoom = self._camera.labels, self._camera.view.zoom
        taken = labels.all_places()
        for region, (x, y) in self._out_of_play.items():
            words = Message("{region}: not in play", region=region)
            place = rects.centred(
                canvas.measure(words, _REGION_NAME) + 16, 24, (x * zoom, y * zoom)
            )
            if place.inflate(24, 24).collidelist(taken) < 0 and (box := self._seen(place)):
                taken.append(place)
                canvas.picture(
                    Chip(words, _REGION_NAME, theme.with_opacity(palette.NIGHT, 0.62)), box.center
                )

    @cached_property
    def _out_of_play(self) -> dict[str, Point]:
        geography = self._ground.geography
        return {
            region: geography.middle_of(region)
            for region in geography.sheet.regions
            if region not in self._ground.regions
        }


def _is_for(city: int, plates: Mapping[int, FRect], point: Point) -> bool:
    """A name belongs to its own city, even where a neighbour's target reaches under it."""
    return next((each for each, plate in plates.items() if plate.collidepoint(point)), city) == city


def _untold(canvas: Canvas, draw: Action) -> None:
    """Names and figures that are strewn over the map mean nothing aloud. The cities tell them."""
    with canvas.untold():
        draw()
