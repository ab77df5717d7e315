"""The result to beat in a daily deal, as its page and its finale both show it."""

from pygame import FRect

from game.scenes.common.players import LEVEL_NAMES, Player
from game.scenes.common.portraits import Portrait
from game.scenes.common.rounds import round_words
from game.table.daily import Pacer
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.ui.text import styles
from game.words.message import Message, Text
from game.words.phrases import separated

PAR_HEIGHT = 72

_HARD = Player("", "blue", LEVEL_NAMES["hard"])
MEANING = Message("The target is what a strong computer player scored in your seat.")


def describe_par(pacer: Pacer) -> Message:
    """Return the target in full, once it is known."""
    facts = pacer.deal.describe(pacer.result) if pacer.result else ()
    return Message("Target: {score}", score=separated(filter(None, facts)))


def draw_par(canvas: Canvas, rect: FRect, pacer: Pacer, heading: Text = "") -> None:
    """Draw Hard's result, or how far Hard has come. `heading` stands over a result."""
    figure: Text
    if result := pacer.result:
        heading = heading or Message("The target to beat")
        figure, details = pacer.deal.describe(result)
    else:
        heading, details = Message("Working out the target…"), ""
        figure = round_words(pacer.deal.game).heading.given(number=pacer.round)
    name = Message(
        "{label}: {value}", label=heading, value=separated(filter(None, (figure, details)))
    )
    canvas.add(Control("par", rect, Role.NOTE, name, tip=MEANING, tip_below=True))
    face, room = rects.cut_left(rects.inset(rect, 8, 0), rect.h - 18, gap=9)
    canvas.picture(Portrait(_HARD, face.w, emblem=False), face.center)
    step = 19 if details else 12
    canvas.text(heading, room.move(0, -step).midleft, styles.NOTE_BOLD)
    style = styles.CARD_TITLE if details else styles.SMALL_TITLE
    canvas.text(figure, room.move(0, 0 if details else 10).midleft, style)
    if details:
        canvas.text(details, room.move(0, step).midleft, styles.NOTE)
