"""Hands a seat to the computer, or back to a person, in the middle of a game."""

from functools import partial

from game.bots.levels import LEVELS, Level
from game.scenes.common.dialogs import BUTTON_HEIGHT, Answer, Dialog, Sheet
from game.scenes.common.players import LEVEL_NAMES, Player
from game.scenes.common.portraits import Portrait
from game.table.match import Match
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.ui.stage import Stage
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, Text

_KINDS: list[tuple[Level | None, Text]] = [
    (None, (glyph_icon("person"), " ", Message("Person"))),
    *((level, (glyph_icon("computer"), " ", LEVEL_NAMES[level])) for level in LEVELS),
]
_KINDS_WIDTH = 430

_ROW = 45


class Seating(Sheet):
    def __init__(self, stage: Stage, match: Match, stars_at_stake: bool) -> None:
        super().__init__(stage)
        self._match, self._stars_at_stake = match, stars_at_stake

    def draw(self, canvas: Canvas) -> None:
        seats = self._match.seats
        room = self.draw_paper(
            canvas, Message("Who plays"), 710, len(seats) * _ROW + BUTTON_HEIGHT + 10
        )
        footer, room = rects.cut_bottom(room, BUTTON_HEIGHT, gap=10)
        for number, (seat, row) in enumerate(zip(seats, rects.rows(room, len(seats)), strict=True)):
            kinds, name = rects.cut_right(rects.inset(row, 0, 3), _KINDS_WIDTH, gap=10)
            face, name = rects.cut_left(name, 42, gap=10)
            canvas.picture(Portrait(Player.of(seat), face.w), face.center)
            canvas.text(seat.shown_name, name.midleft, styles.HEADING, room=name.w)
            choose = partial(self._choose, number)
            widgets.choice(
                canvas, ("kind", number), kinds, _KINDS, seat.level, choose, seat.shown_name
            )
        done, note = rects.cut_right(footer, 180)
        caveat = Message("A seat that changes hands does not count for Records.")
        style = styles.SMALL_MUTED
        if self._stars_at_stake:
            caveat, style = (
                Message("If a seat changes hands, this game earns no stars."),
                styles.PROBLEM,
            )
        canvas.text(caveat, note.midleft, style)
        widgets.button(
            canvas, "done", done, Message("Back to the game"), self._play_on, widgets.MAIN
        )

    def _choose(self, seat: int, level: Level | None) -> None:
        change = partial(self._match.change_seat, seat, level)
        unchanged = level == self._match.seats[seat].level
        if unchanged or not self._stars_at_stake or self._match.save.seat_changes:
            change()
            return
        words = Message(
            "Once a seat has changed hands, this game earns no stars, even if you change it back. "
            "Stars that you have already earned are safe."
        )
        answers = [Answer(Message("Change the seat"), change), Answer(Message("Keep playing"))]
        self.stage.push(Dialog(self.stage, Message("Give up the stars?"), words, answers))

    def _play_on(self) -> None:
        while not self.stage.top.opaque:
            self.stage.pop()
