"""The plate that says whose city is on show."""

from collections.abc import Sequence

from pygame import FRect

from game.scenes.common.players import Player
from game.scenes.common.portraits import Portrait
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.words.message import Text

HEIGHT = 34


def draw_owner(canvas: Canvas, room: FRect, player: Player, wordings: Sequence[Text]) -> FRect:
    """Draw a portrait and the first wording that fits, in the middle of `room`. Return where."""
    style, beside = styles.CARD_TITLE.sized(17), HEIGHT + 24
    words = canvas.first_fitting(wordings, style, room.w - beside)
    plate = rects.centred(
        min(room.w, canvas.measure(words, style) + beside), HEIGHT - 4, room.center
    )
    colour = theme.SEATS[player.colour]
    canvas.panel(plate, theme.lit(colour, 0.8), HEIGHT, colour, thickness=2.5, shadow=4)
    if canvas.in_time(portrait := Portrait(player, HEIGHT + 4)):
        canvas.picture(portrait, (plate.x + HEIGHT / 2, plate.centery))
    canvas.text(words, (plate.x + HEIGHT + 9, plate.centery), style, room=room.w - beside + 1)
    return plate
