"""Sheets of paper that lie over a screen."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect

from game.scenes.common.headings import BAND, draw_band
from game.scenes.common.players import Player
from game.ui import widgets
from game.ui.access.controls import Action
from game.ui.access.voice_cues import Cue
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.stage import Scene, Stage
from game.ui.text import styles
from game.words.message import Message, Text
from game.words.phrases import either

BUTTON_HEIGHT = 44

_PADDING = 26
_FOOT = 22


class Sheet(Scene):
    opaque = False
    closing_keys: tuple[int, ...] = (pygame.K_ESCAPE,)
    about: Player | None = None
    """Whose portrait stands beside the title."""
    closable = False
    """True for a close button beside the title."""

    def dismiss(self) -> None:
        """Close the sheet."""
        self.stage.pop()

    def on_key(self, key: int, modifiers: int) -> None:
        if key in self.closing_keys:
            self.dismiss()

    def draw_paper(self, canvas: Canvas, title: Text, width: float, height: float) -> FRect:
        """Dim what is behind, and return room of this size under the title."""
        if self.opaque:
            canvas.wash(theme.DAYLIGHT.sky)
        else:
            canvas.panel(canvas.bounds, theme.SCRIM, radius=0)
        size = width + 2 * _PADDING, height + 2 * _PADDING + 40
        paper = rects.centred(*size, canvas.bounds.center)
        canvas.paper(paper, radius=20)
        band = rects.inset(paper, 8).move_to(height=BAND)
        draw_band(canvas, band, title, self.about, self.dismiss if self.closable else None)
        return FRect(paper.x + _PADDING, paper.bottom - height - _FOOT, width, height)


@dataclass(frozen=True, slots=True)
class Answer:
    label: Text
    action: Action | None = None


class Dialog(Sheet):
    """A message or a question. The last answer is the main one; Esc does nothing but close it."""

    def __init__(
        self,
        stage: Stage,
        title: Text,
        words: Text,
        answers: Sequence[Answer],
        about: Player | None = None,
    ) -> None:
        super().__init__(stage)
        self._title, self._words, self._answers, self.about = title, words, answers, about

    def draw(self, canvas: Canvas) -> None:
        width = 460
        height = canvas.paragraph_height(self._words, styles.BODY, width) + 22 + BUTTON_HEIGHT
        room = self.draw_paper(canvas, self._title, width, height)
        canvas.lead = self._words
        canvas.cues.append(Cue(self._words))
        if len(self._answers) > 1:
            canvas.cues.append(Cue(either(answer.label for answer in self._answers)))
        canvas.paragraph(self._words, room, styles.BODY)
        row, _ = rects.cut_bottom(room, BUTTON_HEIGHT)
        cells = rects.columns(row, 2, gap=12)[-len(self._answers) :]
        for index, (answer, cell) in enumerate(zip(self._answers, cells, strict=True)):
            look = widgets.MAIN if answer is self._answers[-1] else widgets.ON_PAPER
            choose = partial(self._choose, answer)
            widgets.button(canvas, ("answer", index), cell, answer.label, choose, look)

    def _choose(self, answer: Answer) -> None:
        self.stage.pop()
        if answer.action:
            answer.action()


def tell(stage: Stage, title: Text, words: Text, *answers: Answer) -> None:
    """Open a dialog. Unless it is given answers, its one button says OK."""
    stage.push(Dialog(stage, title, words, answers or [Answer(Message("OK"))]))
