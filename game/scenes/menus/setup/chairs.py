"""The chairs along the table's far edge, and whoever sits on them."""

from pygame import FRect

from game.scenes.common.players import Player
from game.scenes.common.portraits import Mood, Seated
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.props import Prop
from game.ui.text import styles
from game.words.message import Text

_WIDTH, _HEIGHT = 106, 122
"""Of a figure at a zoom of 1, above the table."""
_LARGEST = 1.75


def zoom_for(view: FRect, card: FRect) -> float:
    """Return how large the figures are drawn."""
    return round(
        min(_LARGEST, card.w / _WIDTH, view.h * (0.76 if view.h > 160 else 0.98) / _HEIGHT), 2
    )


def draw_chair(
    canvas: Canvas, view: FRect, card: FRect, player: Player | None = None, mood: Mood = "calm"
) -> None:
    """Draw the chair behind a card's place."""
    zoom, edge = zoom_for(view, card), (card.centerx, view.bottom)
    canvas.stand(Prop("room/chair", zoom), edge)
    if player:
        figure = Seated(player, zoom, mood)
        canvas.picture(figure, figure.centre(edge))


def draw_speech(canvas: Canvas, view: FRect, card: FRect, words: Text) -> None:
    """Draw a bubble over the head of whoever sits behind a card."""
    head = card.centerx, view.bottom - _HEIGHT * zoom_for(view, card)
    size = canvas.measure(words, styles.PANEL_TITLE) + 28, 34
    bubble = rects.centred(*size, (head[0] + size[0] / 2 + 14, head[1] - 8)).clamp(view)
    for side, down in ((12, 6), (7, 17)):
        puff = rects.centred(side, side, (head[0] + 52 - down, bubble.bottom + down))
        canvas.panel(puff, theme.PAPER, side, shadow=2)
    canvas.panel(bubble, theme.PAPER, 17, shadow=4)
    canvas.text(words, bubble.center, styles.PANEL_TITLE, "centre")
