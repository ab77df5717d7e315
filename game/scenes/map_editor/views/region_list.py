"""The regions: which one new cities join, what each is called, and how many cities it has."""

from functools import partial

from pygame import FRect

from game.scenes.map_editor.bench import Bench
from game.scenes.map_editor.hand import Hand
from game.scenes.map_editor.typist import Typist
from game.scenes.map_editor.views import pieces
from game.scenes.map_editor.views.field import draw_field
from game.ui import widgets
from game.ui.access.controls import Action, Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.rects import TOUCH
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.ui.widgets.scroll import Scroll
from game.words.message import Message, Text, in_context, plural

TITLE = Message("Regions")
_ROW = TOUCH + 2


class RegionList:
    def __init__(self, bench: Bench, hand: Hand, typist: Typist) -> None:
        self._bench, self._hand, self._typist = bench, hand, typist
        self._scroll = Scroll("regions", paged=False)

    @property
    def height(self) -> float:
        """What it needs so as not to scroll."""
        return (len(self._bench.regions.names) + 1) * _ROW + 2

    def draw(self, canvas: Canvas, room: FRect) -> None:
        """Draw the list, over the button that adds to it."""
        names = self._bench.regions.names
        foot, room = rects.cut_bottom(room, TOUCH, gap=4)
        with self._scroll.view(canvas, room, len(names) * _ROW) as content, canvas.grouped(TITLE):
            for index, name in enumerate(names):
                self._draw_row(
                    canvas, FRect(content.x, content.y + index * _ROW, content.w, TOUCH), name
                )
        label = (glyph_icon("plus").silent, " ", Message("New region"))
        widgets.button(canvas, "new region", foot, label, self._add, size=14)

    def _draw_row(self, canvas: Canvas, row: FRect, name: str) -> None:
        bench, key = self._bench, ("region", name)
        if self._typist.field and self._typist.is_on("region", name):
            draw_field(canvas, rects.inset(row, 3, 0), self._typist.field)
            return
        size, chosen = bench.sheet.regions[name], name == bench.regions.current
        cities = plural("{n} city", "{n} cities", n=size)
        choose = partial(self._choose, name)
        canvas.add(Control(key, row, Role.CHOICE, name, choose, chosen=chosen, value=cities))
        if chosen:
            canvas.panel(row, theme.HIGHLIGHT, 10, theme.ACCENT_DEEP)
        elif canvas.attention.hovered == key:
            canvas.panel(row, theme.PAPER_DEEP, 10)
        disc, room = rects.cut_left(row, TOUCH, gap=2)
        pieces.draw_region_disc(canvas, bench.regions, name, rects.inset(disc, 5))
        if chosen:
            rename = partial(self._typist.name_region, name)
            room = _draw_button(canvas, room, "pencil", in_context("a map", "Rename"), rename)
        if chosen and not size and len(bench.regions.names) > 1:
            room = _draw_button(
                canvas, room, "bin", Message("Remove"), partial(bench.regions.remove, name)
            )
        count, room = rects.cut_right(room, 34)
        canvas.text(str(size), (count.right - 8, count.centery), styles.SMALL_BOLD, "right")
        canvas.text(
            canvas.shortened(name, styles.SMALL_BOLD, room.w), room.midleft, styles.SMALL_BOLD
        )

    def _choose(self, name: str) -> None:
        """A region is chosen to found cities in it, or else to paint with it."""
        self._bench.regions.current = name
        if self._hand.tool.handle.id != "city":
            self._hand.take_up("regions")

    def _add(self) -> None:
        name = self._bench.regions.add()
        self._choose(name)
        self._scroll.jump_to(self.height)
        self._typist.name_region(name)


def _draw_button(canvas: Canvas, row: FRect, glyph: str, name: Text, action: Action) -> FRect:
    """Returns the rest of the row."""
    place, rest = rects.cut_right(row, TOUCH)
    canvas.add(Control(("region", "button", glyph), place, Role.BUTTON, name, action, name))
    if canvas.attention.hovered == ("region", "button", glyph):
        canvas.panel(rects.inset(place, 3), theme.PAPER, 8)
    canvas.text((glyph_icon(glyph).silent,), place.center, styles.SMALL, "centre")
    return rest
