"""Finish it for us: the computer plays out the rest of a game, for everyone alike."""

import random
import time

from game.bots import search
from game.bots.strategy import Turn
from game.scenes.common.dialogs import BUTTON_HEIGHT, Sheet
from game.scenes.common.rounds import round_words
from game.table.match import Match
from game.ui import widgets
from game.ui.access.controls import Action
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.ui.stage import Stage
from game.ui.text import styles
from game.words.message import Message

_THINKING_S = 0.012
"""Of each frame."""


class Finishing(Sheet):
    """It plays on a copy, so that the game is as it was until the last turn is known."""

    def __init__(self, stage: Stage, match: Match, rng: random.Random, on_end: Action) -> None:
        super().__init__(stage)
        self._match, self._on_end = match, on_end
        self._rng = random.Random(rng.getrandbits(32))
        self._position = match.position.copy()
        self._turns: list[Turn] = []

    def update(self, dt: float) -> bool:
        position, until = self._position, time.perf_counter() + _THINKING_S
        while position.to_move is not None and time.perf_counter() < until:
            self._turns.append(search.plan(position, "medium", self._rng))
            for move in self._turns[-1]:
                position.apply(move)
        if position.to_move is None:
            self._match.finish(self._turns)
            self.dismiss()
            self._on_end()
        return True

    def draw(self, canvas: Canvas) -> None:
        room = self.draw_paper(canvas, Message("Playing out the rest…"), 420, BUTTON_HEIGHT)
        button, note = rects.cut_right(room, 140, gap=12)
        words = round_words(self._match.save.game).heading.given(number=self._position.round)
        canvas.text(words, note.midleft, styles.HEADING, room=note.w)
        widgets.button(canvas, "stop", button, Message("Stop"), self.dismiss)
