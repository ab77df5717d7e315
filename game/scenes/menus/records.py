"""Records: how each person has done in each game."""

from pygame import FRect

from game.rules.registry import RULE_SETS
from game.scenes.common.page import Page
from game.scenes.common.services import Services
from game.table.storage import library
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import typography
from game.ui.text.typography import Style
from game.ui.widgets.scroll import Scroll

_ROW = 36
_COLUMNS = {
    "Player": 0,
    "Game": 0.26,
    "Plays": 0.43,
    "Wins": 0.53,
    "Best score": 0.63,
    "Level beaten unaided": 0.79,
}
"""Each heading, and how far across the page it stands."""


class Records(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        found = library.records(library.listing(services.store.folder))
        self._records = [record for record in found if record.game in RULE_SETS]
        self._scroll = Scroll("records")

    def draw(self, canvas: Canvas) -> None:
        _, room = self.draw_page(canvas, "Records")
        if not self._records:
            words = "Records appear here once a person has played a whole game."
            self.draw_nothing_yet(canvas, room, words)
            return
        headings, room = rects.cut_top(room, 30)
        note, room = rects.cut_bottom(room, 22, gap=4)
        _draw_cells(canvas, headings, list(_COLUMNS), Style(14, theme.MUTED, "bold"), room.w)
        words = "A seat that the computer took over is not counted. Unaided: no Hint or Undo."
        canvas.text(words, note.midleft, Style(13, theme.MUTED))
        with self._scroll.view(canvas, room, _ROW * len(self._records)) as content:
            previous = None
            for index, record in enumerate(self._records):
                row = FRect(content.x, content.y + index * _ROW, content.w, _ROW)
                new_player, previous = record.name.casefold() != previous, record.name.casefold()
                canvas.panel(
                    row.move_to(height=1), "#22323a50" if new_player else "#22323a14", radius=0
                )
                cells = [
                    record.name if new_player else "",
                    RULE_SETS[record.game].title,
                    *(
                        typography.number(each or 0)
                        for each in (record.plays, record.wins, record.best_score)
                    ),
                    (record.strongest_beaten or "–").title(),
                ]
                _draw_cells(canvas, row, cells, Style(16), room.w)


def _draw_cells(canvas: Canvas, row: FRect, cells: list[str], style: Style, width: float) -> None:
    for words, share in zip(cells, _COLUMNS.values(), strict=True):
        face = style if share else style._replace(face="bold")
        canvas.text(words, (row.x + width * share, row.centery), face, room=width * 0.25)
