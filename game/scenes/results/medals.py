"""A badge as a medal, and as a row with its name and its line."""

from dataclasses import dataclass

from pygame import FRect, Surface

from game.scenes.results.badges import Badge
from game.ui.canvas import Canvas
from game.ui.draw import art, rects, theme
from game.ui.draw.cache import cached
from game.ui.draw.props import Prop
from game.ui.text import styles
from game.words.message import Text

_DRAWN_SIZE = 100
_FACE = 0.66
"""The share of a medal's width that its picture may take."""


@dataclass(frozen=True, slots=True)
class Medal:
    badge: Badge
    size: float
    earned: bool = True

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render(self, scale)


def caption_height(canvas: Canvas, line: Text, width: float) -> float:
    """Return how tall a badge's name and a line under it are."""
    return styles.PANEL_TITLE.line_height + canvas.paragraph_height(line, styles.NOTE, width)


def draw_caption(canvas: Canvas, name: Text, line: Text, rect: FRect) -> None:
    """Draw a badge's name and a line under it, in the middle of some room."""
    room = rects.centred(rect.w, caption_height(canvas, line, rect.w), rect.center)
    title, below = rects.cut_top(room, styles.PANEL_TITLE.line_height)
    canvas.text(name, title.midleft, styles.PANEL_TITLE, room=title.w)
    canvas.paragraph(line, below, styles.NOTE)


@cached
def _render(medal: Medal, scale: float) -> Surface:
    badge, size = medal.badge, medal.size
    canvas = Canvas(size, size, scale)
    rim = Prop("badges/medal", size / _DRAWN_SIZE, theme.SEATS[badge.colour])
    canvas.picture(rim, canvas.bounds.center)
    canvas.surface(_fitted(badge.picture, round(size * scale * _FACE)), canvas.bounds.center)
    whole = canvas.flatten()
    return whole if medal.earned else art.faded(art.greyed(whole), 120)


def _fitted(sprite: str, side: int) -> Surface:
    """Sprites have margins of every width, so it is what is drawn in one that is fitted."""
    drawn = art.sprite(sprite, _DRAWN_SIZE).get_bounding_rect()
    # A round face has less room for a square picture than for a wide or a tall one.
    reach = max(*drawn.size, (drawn.w + drawn.h) * 0.56)
    picture = art.sprite(sprite, round(_DRAWN_SIZE * side / reach))
    return picture.subsurface(picture.get_bounding_rect())
