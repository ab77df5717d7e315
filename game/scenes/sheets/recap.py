"""Where a resumed game stands: the scores, the last round, and whose turn it is."""

from collections.abc import Callable
from itertools import islice

from game.rules.events import Event
from game.scenes.common.dialogs import BUTTON_HEIGHT, Sheet
from game.scenes.common.players import players_of
from game.scenes.common.rounds import round_words
from game.table.match import Match
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.ui.stage import Stage
from game.ui.text import styles
from game.ui.text.tooltip import Row
from game.words.message import Message
from game.words.phrases import numeral

_ROW = 27
_MOST_DEEDS = 6


class Recap(Sheet):
    def __init__(
        self,
        stage: Stage,
        match: Match,
        narrate: Callable[[Event], Row | None],
        score_meaning: Message,
        preload: Callable[[], bool],
    ) -> None:
        """`preload` lets the board beneath finish its picture meanwhile."""
        super().__init__(stage)
        self._match, self._score_meaning, self._preload = match, score_meaning, preload
        recent = [each for each in match.history if each.before.round >= match.position.round - 1]
        rows = (narrate(event) for played in recent[::-1] for event in played.events[::-1])
        deeds = (row.words for row in rows if row and not row.lead)
        self._deeds = list(islice(deeds, _MOST_DEEDS))[::-1]

    def update(self, dt: float) -> bool:
        return self._preload()

    def draw(self, canvas: Canvas) -> None:
        players, position = players_of(self._match), self._match.position
        lines = max(len(players), len(self._deeds)) + 1
        name = players[position.to_move or 0].name
        title = round_words(self._match.save.game).to_play.given(number=position.round, name=name)
        room = self.draw_paper(canvas, title, 720, lines * _ROW + BUTTON_HEIGHT + 14)
        footer, room = rects.cut_bottom(room, BUTTON_HEIGHT, gap=14)
        left, right = (rects.rows(side, lines) for side in rects.cut_left(room, 240, gap=30))
        canvas.text(Message("If it ended now"), left[0].midleft, styles.NOTE_HEADING)
        canvas.text(Message("Lately"), right[0].midleft, styles.NOTE_HEADING)
        standings = sorted(zip(position.scores(), players, strict=True), key=lambda s: -s[0])
        bold = styles.LABEL
        for (score, player), row in zip(standings, left[1:], strict=False):
            canvas.text(player.tag, row.midleft, bold, room=row.w - 40)
            canvas.text(numeral(score), row.midright, bold, "right")
        for deed, row in zip(self._deeds, right[1:], strict=False):
            canvas.text(deed, row.midleft, styles.SMALL, room=row.w)
        canvas.text(self._score_meaning, footer.midleft, styles.SMALL_MUTED)
        button, _ = rects.cut_right(footer, 180)
        widgets.button(canvas, "play on", button, Message("Play on"), self.dismiss, widgets.MAIN)
