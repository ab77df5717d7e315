"""Linking cities."""

from msgspec.structs import replace

from game.rules.powerlines.atlas import Spot
from game.rules.powerlines.map_costs import suggested_cost
from game.rules.powerlines.mapmaker import neighbourly_links
from game.scenes.map_editor import edits, picking
from game.scenes.map_editor.bench import Bench
from game.scenes.map_editor.tools.tool import Tool
from game.scenes.map_editor.views import marks
from game.ui.canvas import Canvas
from game.words.message import Message, Text, plural


class Link(Tool):
    _start: str | None = None

    @property
    def prompt(self) -> Text:
        if self._start:
            return Message("Choose the city to link to {city}.", city=self._start)
        return Message("Drag from one city to another to link them.")

    @property
    def busy(self) -> bool:
        return self._start is not None

    def tap(self, at: Spot) -> None:
        if self._start:
            self.drop(at)
        elif not self.grab(at) and (index := picking.link_at(self.bench, at)) is not None:
            self.typist.price_link(index)

    def grab(self, at: Spot) -> bool:
        if city := picking.city_at(self.bench, at):
            self._start = city
            self.bench.stage.sounds.play("lift")
        return city is not None

    def drop(self, at: Spot) -> None:
        bench, start, self._start = self.bench, self._start, None
        if (end := picking.city_at(bench, at)) is None:
            bench.refuse(Message("A link must end at a city."))
        elif start and end != start:
            bench.change(edits.linked(bench.sheet, start, end, self._cost(start, end)))
            self.typist.price_link(edits.link_between(bench.sheet, start, end) or 0)

    def cancel(self) -> None:
        self._start = None

    def draw(self, canvas: Canvas, at: Spot | None) -> None:
        bench, start = self.bench, self._start
        end = picking.city_at(bench, at) if at else None
        if start and end and end != start:
            marks.draw_link(canvas, bench, start, end, self._cost(start, end))
        elif start and at:
            marks.draw_line(canvas, bench, [bench.spot_of(start), at])
        elif at and not end and (index := picking.link_at(bench, at)) is not None:
            marks.draw_link(canvas, bench, *bench.sheet.links[index])
        for city in filter(None, dict.fromkeys((start, end))):
            marks.draw_city(canvas, bench, city)

    def _cost(self, one: str, other: str) -> int:
        """Cities that are linked already keep their cost."""
        sheet = self.bench.sheet
        index = edits.link_between(sheet, one, other)
        return suggested_cost(sheet, one, other) if index is None else sheet.links[index][2]


def link_neighbours(bench: Bench) -> None:
    """Link all near neighbours, as one step of undo."""
    sheet, bench.refusal = bench.draft.sheet, ""
    if more := neighbourly_links(sheet):
        told = plural("{n} link", "{n} links", n=len(more))
        bench.change(replace(sheet, links=(*sheet.links, *more)), told)
    else:
        bench.refuse(Message("No more neighbours can be linked."))
