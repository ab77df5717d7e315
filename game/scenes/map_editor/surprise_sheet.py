"""Surprise me: one made-up map after another, until one is liked."""

import unicodedata
import zlib
from collections.abc import Callable

from pygame import FRect

from game.rules.powerlines.atlas import Map
from game.rules.powerlines.mapmaker import surprise
from game.scenes.boards.powerlines import palette
from game.scenes.common.services import Services
from game.scenes.map_editor.miniature import Miniature
from game.scenes.map_editor.preview_sheet import PreviewSheet
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.ui.text.line_edit import LineEdit
from game.words import catalogue
from game.words.message import Message
from game.words.phrases import dollars

_MOST_SEED = 99_999
_LONGEST_SEED = 20
_PAUSE_S = 0.7
"""The map follows what is typed after this long, so that it holds up no key."""
_ROW, _LEAST_FOR_METER = 62, 44
_FULL_METER = 20


def seed_of(typed: str) -> int:
    """Return the seed that a number or any words stand for.

    >>> seed_of(" 042"), seed_of("Ana") == seed_of("ANA ")
    (42, True)
    """
    tidy = "".join(unicodedata.normalize("NFKC", typed).casefold().split())
    return int(tidy) if tidy.isdecimal() else zlib.crc32(tidy.encode())


class SurpriseSheet(PreviewSheet):
    def __init__(self, services: Services, on_choose: Callable[[Map], object]) -> None:
        super().__init__(services.stage)
        self._rng, self._on_choose = services.rng, on_choose
        self._seed = self._rng.randint(1, _MOST_SEED)
        self._miniature = _miniature_of(self._seed)
        self._field = LineEdit(str(self._seed), _LONGEST_SEED, self._follow_field)
        self._typed, self._idle_s = self._field.value, 0.0

    def update(self, dt: float) -> bool:
        if self._typed != self._field.value:
            self._typed, self._idle_s = self._field.value, 0.0
        self._idle_s += dt
        return self._idle_s >= _PAUSE_S and self._follow_field()

    def draw(self, canvas: Canvas) -> None:
        rooms, sheet = self.draw_rooms(canvas, Message("Surprise me")), self._miniature.sheet
        canvas.lead = sheet.name
        self._miniature.draw(canvas, rooms.picture)
        title, column = rects.cut_top(rooms.column, 36, gap=2)
        canvas.text(sheet.name, title.midleft, styles.SMALL_TITLE, room=title.w)
        promise = Message("You can change all of it afterwards.")
        height = canvas.paragraph_height(promise, styles.SMALL_MUTED, column.w)
        note, column = rects.cut_bottom(column, height, gap=6)
        self._draw_regions(canvas, column)
        canvas.paragraph(promise, note, styles.SMALL_MUTED)
        self._draw_seed(canvas, rooms.under_picture)
        use = Message("Use this")
        widgets.button(canvas, "use", rooms.under_column, use, self._use, widgets.MAIN)

    def _draw_regions(self, canvas: Canvas, column: FRect) -> None:
        heading, column = rects.cut_top(column, 20, gap=2)
        canvas.text(Message("Usual cost of a link"), heading.midleft, styles.NOTE, room=heading.w)
        costs = self._miniature.sheet.usual_costs()
        rows = rects.rows(column.move_to(height=min(column.h, _ROW * len(costs))), len(costs), 4)
        for (region, roof), row in zip(self._miniature.roofs.items(), rows, strict=True):
            _draw_region(canvas, row, region, roof, round(costs[region]))

    def _draw_seed(self, canvas: Canvas, row: FRect) -> None:
        another, row = rects.cut_right(row, 170, gap=12)
        name = Message("Map number")
        width = min(canvas.measure(name, styles.SMALL_BOLD) + 2, row.w / 2)
        label, row = rects.cut_left(row, width, gap=10)
        with canvas.untold():
            canvas.text(name, label.midleft, styles.SMALL_BOLD, room=label.w)
        field, rest = rects.cut_left(row, min(row.w, 170), gap=12)
        widgets.text_field(canvas, "seed", field, self._field, name, Message("Or any word"))
        hint = Message("The same number always makes the same map.")
        if canvas.measure(hint, styles.NOTE) <= rest.w:
            canvas.text(hint, rest.midleft, styles.NOTE)
        words = Message("Another")
        face = glyph_icon("dice"), " ", words
        widgets.button(canvas, "another", another, face, self._another, name=words)

    def _follow_field(self) -> bool:
        """Returns whether that has changed the map. An empty field leaves it alone."""
        if not self._field.value.strip() or (seed := seed_of(self._field.value)) == self._seed:
            return False
        self._seed, self._miniature = seed, _miniature_of(seed)
        return True

    def _another(self) -> None:
        self._field.replace(str(self._rng.randint(1, _MOST_SEED)))
        self._follow_field()

    def _use(self) -> None:
        self._follow_field()
        self.dismiss()
        self._on_choose(self._miniature.sheet)


def _miniature_of(seed: int) -> Miniature:
    return Miniature(surprise(seed, catalogue.language().code))


def _draw_region(canvas: Canvas, row: FRect, region: str, roof: str, cost: int) -> None:
    with canvas.told_as(Message("{region} · lines ~${cost}", region=region, cost=cost), row):
        canvas.panel(row, theme.PAPER_WELL, 10)
        swatch, line = rects.cut_left(rects.inset(row, 10, 0), 18, gap=10)
        canvas.panel(rects.centred(18, 18, swatch.center), roof, 9, theme.INK)
        if row.h >= _LEAST_FOR_METER:
            meter, line = FRect(line.x, line.centery + 8, line.w, 6), line.move(0, -7)
            canvas.panel(meter, theme.PAPER_DEEP, 3)
            canvas.panel(
                meter.move_to(width=meter.w * min(1, cost / _FULL_METER)), palette.METER, 3
            )
        canvas.text(region, line.midleft, styles.PANEL_TITLE, room=line.w - 50)
        canvas.text(dollars(cost), line.midright, styles.PANEL_TITLE, "right")
