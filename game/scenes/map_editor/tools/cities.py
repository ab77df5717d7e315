"""Founding, naming and moving cities."""

import math

from game.rules.powerlines.atlas import Spot
from game.rules.powerlines.map_tables import MOST_CITIES
from game.rules.powerlines.mapmaker import fresh_name
from game.scenes.map_editor import edits, picking
from game.scenes.map_editor.bench import Bench
from game.scenes.map_editor.tools.tool import Tool
from game.scenes.map_editor.views import marks
from game.ui.canvas import Canvas
from game.words import catalogue
from game.words.message import Message, Text, plural

_ELBOW_ROOM = 32
"""The least gap between cities, in world units."""


class Move(Tool):
    _offset: Spot = 0, 0
    """From the hand to the city's foot, so that it does not jump as it is picked up."""

    @property
    def prompt(self) -> Text:
        if self.lifted:
            return Message("Choose a new place for {city}.", city=self.lifted)
        return Message("Drag a city to move it. Drag the land to look around.")

    @property
    def busy(self) -> bool:
        return self.lifted is not None

    def grab(self, at: Spot) -> bool:
        if self.lifted is None and (city := picking.city_at(self.bench, at)):
            x, y = self.bench.spot_of(city)
            self.lifted, self._offset = city, (x - at[0], y - at[1])
            self.bench.stage.sounds.play("lift")
        return self.busy

    def drop(self, at: Spot) -> None:
        city, self.lifted, spot = self.lifted, None, self._foot(at)
        if city and _has_room(self.bench, spot, but=city):
            self.bench.change(edits.moved(self.bench.sheet, city, spot), city)

    def cancel(self) -> None:
        self.lifted = None

    def draw(self, canvas: Canvas, at: Spot | None) -> None:
        bench = self.bench
        if self.lifted:
            spot = self._foot(at) if at else bench.spot_of(self.lifted)
            neighbours = sorted(bench.sheet.neighbours[self.lifted])
            marks.draw_threads(canvas, bench, spot, map(bench.spot_of, neighbours))
            for neighbour in neighbours:
                marks.raise_city(canvas, bench, neighbour)
            marks.draw_city(canvas, bench, self.lifted, spot)
        elif at and (city := picking.city_at(bench, at)):
            marks.draw_city(canvas, bench, city)

    def _foot(self, hand: Spot) -> Spot:
        return self.bench.camera.rounded((hand[0] + self._offset[0], hand[1] + self._offset[1]))


class Found(Move):
    """A city that is there already is named by a click, and moved by a drag."""

    @property
    def prompt(self) -> Text:
        if self.lifted:
            return super().prompt
        return Message("Click to found a city in {region}.", region=self.bench.regions.current)

    def tap(self, at: Spot) -> None:
        bench, sheet = self.bench, self.bench.sheet
        if city := picking.city_at(bench, at):
            self.typist.name_city(city)
        elif len(sheet.cities) >= MOST_CITIES:
            bench.refuse(
                plural("A map may have {n} city.", "A map may have {n} cities.", n=MOST_CITIES)
            )
        elif _has_room(bench, at):
            name = fresh_name(sheet.cities, catalogue.language().code)
            bench.change(edits.founded(sheet, name, bench.regions.current, at))
            self.typist.name_city(name, is_new=True)

    def draw(self, canvas: Canvas, at: Spot | None) -> None:
        super().draw(canvas, at)
        if at and not self.lifted and not picking.city_at(self.bench, at):
            marks.draw_plot(canvas, self.bench, at)


class Name(Tool):
    @property
    def prompt(self) -> Text:
        return Message("Click a city to rename it, or a link to change its cost.")

    def tap(self, at: Spot) -> None:
        if city := picking.city_at(self.bench, at):
            self.typist.name_city(city)
        elif (index := picking.link_at(self.bench, at)) is not None:
            self.typist.price_link(index)

    def draw(self, canvas: Canvas, at: Spot | None) -> None:
        if at and (city := picking.city_at(self.bench, at)):
            marks.draw_city(canvas, self.bench, city)
        elif at and (index := picking.link_at(self.bench, at)) is not None:
            marks.draw_link(canvas, self.bench, *self.bench.sheet.links[index])


def _has_room(bench: Bench, spot: Spot, but: str | None = None) -> bool:
    """Says why, if there is none."""
    least = _ELBOW_ROOM / bench.camera.projection.scale
    for city in bench.sheet.cities:
        if city != but and math.dist(spot, bench.spot_of(city)) < least:
            bench.refuse(Message("That is too close to {city}.", city=city))
            return False
    return True
