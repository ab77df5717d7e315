"""How a helping hand is shown, wherever it is."""

from game.scenes.common.players import Player
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import theme
from game.ui.draw.rects import Point
from game.ui.text import styles
from game.words.message import Icon, Message, Text
from game.words.phrases import numeral

HAND = Icon("icons/helping-hand", Message("helping hand"))


def describe_step(step: int, gift: Text) -> Message:
    """Return one line on a step of a helping hand, and what it gives."""
    return Message("Helping hand {step}: {gift}", step=step, gift=gift)


def describe(player: Player) -> Message:
    """Return one line on a player's helping hand."""
    return describe_step(player.hand, player.hand_words)


def draw_badge(canvas: Canvas, hand: int, centre: Point) -> None:
    """Draw the step of a helping hand on a small pill, or nothing if there is none."""
    if hand:
        badge = widgets.Chip((HAND, numeral(hand)), styles.FINE_BOLD, theme.PAPER, theme.GAIN)
        canvas.picture(badge, centre)
