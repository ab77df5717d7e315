"""The map itself: all its layers, its control, and the field that opens on it."""

import math
from functools import partial

from pygame import FRect

from game.scenes.map_editor import picking, words
from game.scenes.map_editor.bench import Bench
from game.scenes.map_editor.hand import Hand
from game.scenes.map_editor.layout import Layout
from game.scenes.map_editor.typist import MAP, Typist
from game.scenes.map_editor.views import marks
from game.scenes.map_editor.views.field import draw_field
from game.scenes.map_editor.views.land import LandView
from game.scenes.map_editor.views.network import NetworkView
from game.scenes.map_editor.views.plates import Press
from game.scenes.map_editor.views.underlay import Underlay
from game.scenes.play.parts import viewport
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.ui.draw.rects import Point
from game.ui.draw.tween import along
from game.ui.memo import Memo, Same
from game.ui.text import styles
from game.words.message import Message


class SurfaceView:
    def __init__(self, bench: Bench, hand: Hand, typist: Typist) -> None:
        self._bench, self._hand, self._typist = bench, hand, typist
        self._land, self._network = LandView(bench), NetworkView(bench)
        self._underlay, self._press, self._memo = Underlay(bench), Press(), Memo()

    def draw_picture(self, canvas: Canvas, aimed: bool) -> None:
        """Draw all that lies behind the panels. The tool shows its aim only if it is `aimed`."""
        bench, hand = self._bench, self._hand
        first = len(canvas.stamps)
        self._land.draw(canvas)
        if hand.working:
            canvas.unpainted.clear()  # The last edit's paint can wait, and the hand cannot.
        if not self._underlay.is_being_sized:
            self._underlay.draw(canvas)
        self._network.draw(canvas, hand.tool.lifted, numbered=hand.tool.handle.id == "regions")
        if bench.tracing is None:
            canvas.stamps[first:] = self._press.together(canvas.stamps[first:])
            self._land.add_boats(canvas)
        elif self._underlay.is_being_sized:
            # It changes in every frame, and two layers are painted sooner than three.
            canvas.stamps[first:] = self._press.together(canvas.stamps[first:], most=math.inf)
            self._underlay.draw(canvas)
        self._land.draw_wet_paint(canvas)
        at, labels = hand.at if aimed else None, len(canvas.labels)
        if city := self._network.in_the_air:
            marks.raise_city(canvas, bench, city)
        for city in hand.sought:
            marks.draw_city(canvas, bench, city)
        hand.tool.draw(canvas, at)
        if at and bench.stage.input.using_keyboard:
            marks.draw_cursor(canvas, bench, at)
        del canvas.labels[labels:]  # Like the names in the plates, these may pass under a panel.

    def add_controls(self, canvas: Canvas, layout: Layout) -> None:
        """Add the map's control, which covers the cities', since those are for a screen reader."""
        bench, hand, lens = self._bench, self._hand, self._bench.camera.lens
        if not hand.dragging:
            key = Same(bench.signs), bench.camera.origin
            self._memo.draw(canvas, "cities", key, partial(self._add_cities, canvas, layout.area))
        canvas.add(
            Control(
                MAP,
                layout.area,
                Role.VIEW,
                Message("The map"),
                pen=hand,
                on_pan=lens.pan,
                on_page=hand.step_among_cities,
                on_wheel=lambda turn, about: lens.roll(2 * turn, about),
                preferred=True,
                value=hand.tool.handle.label,
            )
        )
        viewport.draw_buttons(canvas, layout.area, layout.room, lens, hand.dragging)

    def draw_field(self, canvas: Canvas, room: FRect) -> None:
        """Draw a city's name or a link's cost, if one is being typed."""
        field, bench = self._typist.field, self._bench
        if field is None or field.subject not in ("city", "link"):
            return
        places = [bench.camera.place_of(bench.spot_of(city)) for city in field.about]
        x, y = along(places[0], places[-1], 0.5)
        width = canvas.measure(field.line.value + field.line.composing, styles.LABEL) + 28
        if field.subject == "city":
            rect = rects.centred(
                min(max(width, 76), room.w), rects.TOUCH, (x, y + bench.signs.drop + 4)
            )
        else:
            rect = rects.centred(min(max(width, 44), room.w), rects.TOUCH, (x, y))
        own = (None, *field.about) if field.subject == "city" else (None,)

        def is_clear(point: Point) -> bool:
            """A city that the field covers can still be clicked, so that nobody need close it."""
            return picking.city_at(bench, bench.camera.spot_at(point)) in own

        draw_field(canvas, rect.clamp(room), field, is_clear)

    def _add_cities(self, canvas: Canvas, area: FRect) -> None:
        bench = self._bench
        with canvas.clipped(area, lambda rect: bench.camera.lens.reveal(rect.inflate(70, 70))):
            for name in bench.sheet.cities:
                spot = bench.spot_of(name)
                canvas.add(
                    Control(
                        ("city", name),
                        rects.centred(rects.TOUCH, rects.TOUCH, bench.camera.place_of(spot)),
                        Role.PLACE,
                        name,
                        on_tap=partial(self._hand.use_at, spot),
                        in_full=partial(words.city, bench.sheet, name),
                    )
                )
