"""The card that tells a newcomer how a game is won, in three pictures."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect, Surface

from game.scenes.common.dialogs import BUTTON_HEIGHT, Sheet
from game.ui import widgets
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import art, rects, theme
from game.ui.draw.art import Picture
from game.ui.draw.cache import cached
from game.ui.draw.theme import Stops
from game.ui.stage import Stage
from game.ui.text import styles
from game.words.message import Message, Text
from game.words.phrases import numeral, sentences

PICTURE = (236, 160)
"""The size of a step's picture."""

_GAP = 14
_RADIUS = 16


class Step(NamedTuple):
    picture: Picture
    words: Text
    """One short sentence."""


@dataclass(frozen=True, slots=True)
class Sketch:
    """A step's picture, made of pieces that are drawn on a canvas."""

    draw: Callable[[Canvas], None]
    sky: Stops = ()
    """Fills the frame behind them."""

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render(self, scale)


@cached
def _render(sketch: Sketch, scale: float) -> Surface:
    canvas = Canvas(*PICTURE, scale)
    if sketch.sky:
        canvas.wash(sketch.sky)
    sketch.draw(canvas)
    picture = canvas.flatten()
    return art.with_round_corners(picture, round(_RADIUS * scale)) if sketch.sky else picture


class HowToWin(Sheet):
    read_whole = True

    def __init__(self, stage: Stage, game: Message, steps: Sequence[Step]) -> None:
        super().__init__(stage)
        self._game, self._steps = game, steps

    def draw(self, canvas: Canvas) -> None:
        steps, (width, height) = self._steps, PICTURE
        lines = max(canvas.paragraph_height(step.words, styles.BODY, width - 8) for step in steps)
        room = self.draw_paper(
            canvas,
            Message("How to win {game}", game=self._game),
            len(steps) * (width + _GAP) - _GAP,
            height + lines + 2 * _GAP + BUTTON_HEIGHT,
        )
        canvas.lead = sentences(*(step.words for step in steps))
        footer, room = rects.cut_bottom(room, BUTTON_HEIGHT, _GAP)
        for number, column in enumerate(rects.columns(room, len(steps), _GAP)):
            with canvas.untold():
                _draw_step(canvas, number + 1, steps[number], column)
        button, note = rects.cut_right(footer, 200, _GAP)
        more = Message("Rules, at the top, has the rest.")
        canvas.text(more, note.midleft, styles.SMALL_MUTED, room=note.w)
        widgets.button(canvas, "play on", button, Message("Got it"), self.dismiss, widgets.MAIN)


def _draw_step(canvas: Canvas, number: int, step: Step, column: FRect) -> None:
    canvas.add(Control(("step", number), column, Role.NOTE, step.words))
    frame, caption = rects.cut_top(column, PICTURE[1], 10)
    canvas.panel(frame, theme.PAPER_DEEP, radius=_RADIUS)
    canvas.picture(step.picture, frame.center)
    disc = rects.centred(30, 30, (frame.x + 10, frame.y + 10))
    canvas.panel(disc, theme.INK, 15, theme.PAPER, thickness=2)
    canvas.text(numeral(number), disc.center, styles.LABEL.coloured(theme.PAPER), "centre")
    canvas.paragraph(step.words, rects.inset(caption, 4, 0), styles.BODY, "centre")
