"""The card on which a teacher speaks, in a lesson and in a first town."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.scenes.common.players import Player
from game.scenes.common.portraits import Portrait
from game.scenes.play.director import TEACHERS_CARD
from game.ui.access.controls import Control, Role
from game.ui.access.voice_cues import Cue, Manner
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.rects import Point
from game.ui.text import styles
from game.words.message import Text

_WIDTH = 350
_PADDING = 16
_BUTTON_HEIGHT = 36
_HEADING = 40
_TEACHER = Player("", "red")
"""No lesson seats a player of this colour."""


class Card(NamedTuple):
    heading: Text
    words: Text
    step: int
    steps: int
    watched: Player | None = None
    """Whose face it has, if not the teacher's."""

    aloud: Text | None = None
    """For a screen reader, in place of words that need eyes or a mouse."""

    def size(self, canvas: Canvas) -> Point:
        """Return how much room it takes."""
        height = canvas.paragraph_height(self.words, styles.BODY, _WIDTH - 2 * _PADDING)
        return _WIDTH, height + 2 * _PADDING + _BUTTON_HEIGHT + _HEADING + 8

    def draw(self, canvas: Canvas, rect: FRect, spots: Sequence[FRect]) -> FRect:
        """Draw it over the table, whose `spots` it speaks of. Return the row for its buttons."""
        canvas.being_read.append(rect)
        _forget_beneath(canvas, rect, spots)
        canvas.paper(rect, edge=theme.ACCENT)
        # A listener hears the computer's move itself, sooner than a card could say to watch it.
        key = "watch" if self.watched else TEACHERS_CARD
        canvas.add(Control(key, rect, Role.NOTE, self.aloud or self.words))
        canvas.cues.append(Cue(self.words, Manner.URGENT))
        heading, room = rects.cut_top(rects.inset(rect, _PADDING, 12), _HEADING, gap=8)
        self._draw_heading(canvas, heading)
        with canvas.untold():
            canvas.paragraph(self.words, room, styles.BODY)
        return rects.cut_bottom(room, _BUTTON_HEIGHT)[0]

    def _draw_heading(self, canvas: Canvas, rect: FRect) -> None:
        face, rest = rects.cut_left(rect, _HEADING + 8, gap=10)
        portrait = Portrait(self.watched or _TEACHER, face.w, joyful=not self.watched)
        canvas.picture(portrait, face.center)
        canvas.text(self.heading, (rest.x, rest.y + 12), styles.LABEL)
        pips = rects.columns(FRect(rest.x, rest.y + 27, rest.w, 7), self.steps, gap=3)
        for number, pip in enumerate(pips):
            done = theme.GAIN if number < self.step else theme.PAPER_DEEP
            canvas.panel(pip, theme.ACCENT if number == self.step else done, radius=4)


def _forget_beneath(canvas: Canvas, card: FRect, spots: Sequence[FRect]) -> None:
    """What the card covers cannot be read, and Tab skips it unless the card points at it."""
    canvas.labels = [label for label in canvas.labels if not label.rect.colliderect(card)]
    canvas.told = [
        each
        for each in canvas.told
        if isinstance(each, Control) or each.apart or not card.collidepoint(each.rect.center)
    ]
    covered = rects.inset(card, _PADDING, 12)
    canvas.controls = [
        control
        for control in canvas.controls
        if not (control.active and control.rect.colliderect(covered))
        or control.rect.collidelist(spots) >= 0
    ]
