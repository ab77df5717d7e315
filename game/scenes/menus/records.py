"""Records: how each person has done in each game."""

from collections.abc import Sequence

from pygame import FRect

from game.rules.registry import RULE_SETS
from game.scenes.common.players import LEVEL_NAMES, Player
from game.scenes.common.portraits import Portrait
from game.scenes.common.services import Services
from game.scenes.menus.page import Page
from game.table.records.careers import Tally
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.ui.text.typography import Style
from game.ui.widgets.scroll import Scroll
from game.words.message import Message, Text
from game.words.phrases import numeral

_ROW, _MARGIN, _GAP = 34, 12, 6
_FACE = 46
_HEADINGS, _NOTE = 30, 26
_COLUMNS = (
    (Message("Game"), 0.33),
    (Message("Plays"), 0.49),
    (Message("Wins"), 0.58),
    (Message("Best score"), 0.67),
    (Message("Level beaten unaided"), 0.8),
)
"""Each heading, and how far across the page it stands."""


class Records(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.store.listing()
        careers = services.logbook.careers
        self._people = [
            (Player.of(who.seat), [t for g in RULE_SETS if (t := careers.of(key).in_game(g)).plays])
            for key, who in careers.people.items()
        ]
        self._scroll = Scroll("records")

    def draw(self, canvas: Canvas) -> None:
        heights = [_ROW * len(records) + 2 * _MARGIN + _GAP for _, records in self._people]
        height = sum(heights)
        _, room = self.draw_page(canvas, Message("Records"), height and height + _HEADINGS + _NOTE)
        if not self._people:
            words = Message("Records appear here once a person has played a whole game.")
            self.draw_nothing_yet(canvas, room, words)
            return
        headings, room = rects.cut_top(room, _HEADINGS)
        note, room = rects.cut_bottom(room, _NOTE)
        canvas.text(Message("Player"), headings.move(10, 0).midleft, styles.COLUMN_HEADING)
        _draw_cells(canvas, headings, [heading for heading, _ in _COLUMNS], styles.COLUMN_HEADING)
        words = Message(
            "A seat that the computer took over is not counted. Unaided: no Hint or Undo."
        )
        canvas.text(words, note.move(10, 3).midleft, styles.NOTE)
        with self._scroll.view(canvas, room, height) as content:
            for (player, records), each in zip(self._people, heights, strict=True):
                card, content = rects.cut_top(content, each - _GAP, _GAP)
                if card.colliderect(room):
                    canvas.panel(card, theme.lit(theme.SEATS[player.colour], 0.86), radius=16)
                    _draw_person(canvas, player, records, card.move_to(width=room.w))


def _draw_person(canvas: Canvas, player: Player, records: Sequence[Tally], card: FRect) -> None:
    rows = rects.rows(rects.inset(card, 0, _MARGIN), len(records))
    x, y = rows[0].midleft
    canvas.picture(Portrait(player, _FACE), (x + 8 + _FACE / 2, y))
    room = card.w * _COLUMNS[0][1] - _FACE - 28
    canvas.text(player.name, (x + _FACE + 18, y), styles.HEADING, room=room)
    for record, row in zip(records, rows, strict=True):
        cells: list[Text] = [
            RULE_SETS[record.outings[0].record.game].title,
            *(
                numeral(each or 0)
                for each in (record.plays, record.wins, record.best.score if record.best else 0)
            ),
            LEVEL_NAMES[record.level_beaten] if record.level_beaten else "–",
        ]
        _draw_cells(canvas, row, cells, styles.BODY)


def _draw_cells(canvas: Canvas, row: FRect, cells: Sequence[Text], style: Style) -> None:
    for words, (_, share) in zip(cells, _COLUMNS, strict=True):
        canvas.text(words, (row.x + row.w * share, row.centery), style, room=row.w * 0.2)
