"""Records: how each person has done in each game."""

from collections.abc import Sequence

from pygame import FRect

from game.rules.registry import RULE_SETS
from game.scenes.common.page import Page
from game.scenes.common.players import LEVEL_NAMES
from game.scenes.common.services import Services
from game.table.storage import library
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.ui.text.typography import Style
from game.ui.widgets.scroll import Scroll
from game.words.message import Message, Text
from game.words.phrases import numeral

_ROW = 36
_COLUMNS = (
    (Message("Player"), 0),
    (Message("Game"), 0.26),
    (Message("Plays"), 0.43),
    (Message("Wins"), 0.53),
    (Message("Best score"), 0.63),
    (Message("Level beaten unaided"), 0.79),
)
"""Each heading, and how far across the page it stands."""


class Records(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._records = library.records(services.store.listing())
        self._scroll = Scroll("records")

    def draw(self, canvas: Canvas) -> None:
        _, room = self.draw_page(canvas, Message("Records"))
        if not self._records:
            words = Message("Records appear here once a person has played a whole game.")
            self.draw_nothing_yet(canvas, room, words)
            return
        headings, room = rects.cut_top(room, 30)
        note, room = rects.cut_bottom(room, 22, gap=4)
        _draw_cells(
            canvas,
            headings,
            [heading for heading, _ in _COLUMNS],
            styles.COLUMN_HEADING,
            room.w,
        )
        words = Message(
            "A seat that the computer took over is not counted. Unaided: no Hint or Undo."
        )
        canvas.text(words, note.midleft, styles.NOTE)
        with self._scroll.view(canvas, room, _ROW * len(self._records)) as content:
            previous = None
            for index, record in enumerate(self._records):
                row = FRect(content.x, content.y + index * _ROW, content.w, _ROW)
                new_player, previous = record.name.casefold() != previous, record.name.casefold()
                canvas.panel(
                    row.move_to(height=1),
                    theme.STRONG_RULE if new_player else theme.FAINT_RULE,
                    radius=0,
                )
                cells: list[Text] = [
                    record.name if new_player else "",
                    RULE_SETS[record.game].title,
                    *(
                        numeral(each or 0)
                        for each in (record.plays, record.wins, record.best_score)
                    ),
                    LEVEL_NAMES[record.strongest_beaten] if record.strongest_beaten else "–",
                ]
                _draw_cells(canvas, row, cells, styles.BODY, room.w)


def _draw_cells(
    canvas: Canvas, row: FRect, cells: Sequence[Text], style: Style, width: float
) -> None:
    for words, (_, share) in zip(cells, _COLUMNS, strict=True):
        face = style if share else style._replace(face="bold")
        canvas.text(words, (row.x + width * share, row.centery), face, room=width * 0.25)
