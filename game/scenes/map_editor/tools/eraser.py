"""Deleting anything."""

from game.rules.powerlines.atlas import Map, Spot
from game.scenes.map_editor import edits, picking, words
from game.scenes.map_editor.tools.brushes import Brush
from game.scenes.map_editor.views import marks
from game.ui.canvas import Canvas
from game.words.message import Message, Text


class Eraser(Brush):
    """A drag rubs out only mountains and forests, which come in crowds."""

    @property
    def prompt(self) -> Text:
        return Message("Click anything to delete it. To delete land, click its coast.")

    def tap(self, at: Spot) -> None:
        bench, sheet = self.bench, self.bench.sheet
        told = Message("Deleted: {thing}", thing=words.thing_at(bench, at))
        if city := picking.city_at(bench, at):
            bench.change(edits.without_city(sheet, city), told)
        elif entry := picking.entry_at(bench, at):
            bench.change(edits.without(sheet, *entry), told)
        bench.stage.input.guard()  # The rest of a double click would delete what lay beneath.

    def grab(self, at: Spot) -> bool:
        return picking.stamp_at(self.bench, at) is not None and super().grab(at)

    def dabbed(self, at: Spot) -> Map | None:
        stamp = picking.stamp_at(self.bench, at)
        return edits.without(self.bench.sheet, *stamp) if stamp else None

    def draw(self, canvas: Canvas, at: Spot | None) -> None:
        bench = self.bench
        marks.draw_pins(canvas, bench, "mountains")
        marks.draw_pins(canvas, bench, "forests")
        if at is None:
            return
        if city := picking.city_at(bench, at):
            marks.draw_city(canvas, bench, city)
        elif entry := picking.entry_at(bench, at):
            self._draw_entry(canvas, entry)
        else:
            return
        marks.draw_bin(canvas, bench, at)

    def _draw_entry(self, canvas: Canvas, entry: picking.Entry) -> None:
        thing = getattr(self.bench.sheet, entry.field)[entry.number]
        match entry.field:
            case "links":
                marks.draw_link(canvas, self.bench, *thing)
            case "rivers":
                marks.draw_line(canvas, self.bench, thing)
            case "land" | "lakes":
                marks.draw_line(canvas, self.bench, [*thing, thing[0]])
            case _:
                marks.draw_loop(canvas, self.bench, thing)
