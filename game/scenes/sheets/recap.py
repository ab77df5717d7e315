"""Where a resumed game stands: the scores, the last round, and whose turn it is."""

from collections.abc import Callable
from itertools import islice

from game.rules.events import Event
from game.rules.registry import rule_set
from game.scenes.common.dialogs import BUTTON_HEIGHT, Sheet
from game.scenes.common.players import players_of
from game.table.match import Match
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.stage import Stage
from game.ui.text import typography
from game.ui.text.tooltip import Row
from game.ui.text.typography import Style

_ROW = 27
_MOST_DEEDS = 6
_NOTE = Style(14, theme.MUTED)
_HEADING = Style(13, theme.MUTED, "bold")


class Recap(Sheet):
    def __init__(
        self,
        stage: Stage,
        match: Match,
        narrate: Callable[[Event], Row | None],
        score_meaning: str,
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
        name = rule_set(self._match.save.game).round_name.capitalize()
        title = f"{name} {position.round}: {players[position.to_move or 0].name} to play"
        room = self.draw_paper(canvas, title, 720, lines * _ROW + BUTTON_HEIGHT + 14)
        footer, room = rects.cut_bottom(room, BUTTON_HEIGHT, gap=14)
        left, right = (rects.rows(side, lines) for side in rects.cut_left(room, 240, gap=30))
        canvas.text("If it ended now", left[0].midleft, _HEADING)
        canvas.text("Lately", right[0].midleft, _HEADING)
        standings = sorted(zip(position.scores(), players, strict=True), key=lambda s: -s[0])
        bold = Style(16, theme.INK, "bold")
        for (score, player), row in zip(standings, left[1:], strict=False):
            canvas.text((player.icon, f" {player.name}"), row.midleft, bold, room=row.w - 40)
            canvas.text(typography.number(score), row.midright, bold, "right")
        for deed, row in zip(self._deeds, right[1:], strict=False):
            canvas.text(deed, row.midleft, Style(14), room=row.w)
        canvas.text(f"Scores: {self._score_meaning.lower()}.", footer.midleft, _NOTE)
        button, _ = rects.cut_right(footer, 180)
        widgets.button(canvas, "play on", button, "Play on", self.dismiss, widgets.MAIN)
