"""Where a resumed game stands: the scores, the last round, and whose turn it is."""

from collections.abc import Callable
from itertools import islice

from pygame import FRect

from game.rules.events import Event
from game.scenes.common.dialogs import BUTTON_HEIGHT, Sheet
from game.scenes.common.faces import doer_of
from game.scenes.common.players import Player, players_of
from game.scenes.common.portraits import Portrait
from game.scenes.common.rounds import round_words
from game.table.match import Match
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.stage import Stage
from game.ui.text import styles
from game.ui.text.tooltip import Row
from game.words.message import Message
from game.words.phrases import numeral

_ROW, _FACE = 35, 31
_HEADING = 24
_MOST_DEEDS = 6


class Recap(Sheet):
    read_whole = True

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
        self.about = players_of(match)[match.position.to_move or 0]

    def update(self, dt: float) -> bool:
        return self._preload()

    def draw(self, canvas: Canvas) -> None:
        players, position = players_of(self._match), self._match.position
        lines = max(len(players), len(self._deeds))
        name = players[position.to_move or 0].name
        title = round_words(self._match.save.game).to_play.given(number=position.round, name=name)
        room = self.draw_paper(canvas, title, 760, _HEADING + lines * _ROW + BUTTON_HEIGHT + 14)
        footer, room = rects.cut_bottom(room, BUTTON_HEIGHT, gap=14)
        left, right = rects.cut_left(room, 240, gap=24)
        canvas.text(Message("If it ended now"), (left.x, left.y + 8), styles.NOTE_HEADING)
        scores, deeds = (rects.rows(rects.cut_top(s, _HEADING)[1], lines) for s in (left, right))
        standings = sorted(zip(position.scores(), players, strict=True), key=lambda s: -s[0])
        for (score, player), row in zip(standings, scores, strict=False):
            canvas.panel(rects.inset(row, 0, 2), theme.lit(theme.SEATS[player.colour], 0.84), _ROW)
            row = _after_portrait(canvas, player, row)
            canvas.text(player.name, row.midleft, styles.LABEL, room=row.w - 54)
            canvas.text(numeral(score), row.move(-12, 0).midright, styles.HEADING, "right")
        canvas.text(Message("Lately"), (right.x, right.y + 8), styles.NOTE_HEADING)
        for deed, row in zip(self._deeds, deeds, strict=False):
            doer, what = doer_of(deed, players)
            row = _after_portrait(canvas, doer, row)
            canvas.text(what, row.midleft, styles.SMALL, room=row.w)
        canvas.text(self._score_meaning, footer.midleft, styles.SMALL_MUTED)
        button, _ = rects.cut_right(footer, 180)
        widgets.button(canvas, "play on", button, Message("Play on"), self.dismiss, widgets.MAIN)


def _after_portrait(canvas: Canvas, player: Player | None, row: FRect) -> FRect:
    face, rest = rects.cut_left(row, _FACE, gap=8)
    if player:
        canvas.picture(Portrait(player, _FACE), face.center)
    return rest
