"""The picture of a speech bubble, in its speaker's colour."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from pygame import Surface

from game.scenes.common.players import Player
from game.scenes.common.portraits import Portrait
from game.ui.canvas import Canvas
from game.ui.draw import art, rects, theme
from game.ui.draw.cache import cached
from game.ui.draw.rects import Point
from game.ui.text import styles
from game.words.message import Text

TAIL = 10

_STYLE = styles.SMALL_BOLD
_PADDING = 11, 7
_CORNER = 15
_RIM = 2.5
_FACE = 28

Side = Literal["left", "top", "bottom"]


@dataclass(frozen=True, slots=True)
class Bubble:
    speaker: Player
    lines: tuple[Text, ...]
    size: Point
    """Without the tail."""
    side: Side | None = None
    """Of the tail. A bubble that has none shows its speaker's face."""
    along: float = 0

    @classmethod
    def of(cls, canvas: Canvas, words: Text, speaker: Player, widest: float) -> Self:
        """Return one that just holds some words, once they are wrapped."""
        lines = canvas.wrap(words, _STYLE, widest)
        width = max(canvas.measure(line, _STYLE) for line in lines) + 2 * _PADDING[0]
        return cls(speaker, lines, (width, len(lines) * _STYLE.line_height + 2 * _PADDING[1]))

    def pointing(self, side: Side, along: float) -> Self:
        """Return it with a tail, as nearly so far along a side as the corners allow."""
        length, margin = self.size[side == "left"], _CORNER + 2
        return replace(self, side=side, along=round(max(margin, min(along, length - margin))))

    def detached(self) -> Self:
        """Return it with room for the face."""
        return replace(self, size=(self.size[0] + _FACE - 2, self.size[1]))

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render(self, scale)


@cached
def _render(bubble: Bubble, scale: float) -> Surface:
    canvas = Canvas(bubble.size[0] + 2 * TAIL, bubble.size[1] + 2 * TAIL, scale)
    body = rects.inset(canvas.bounds, TAIL)
    x, y, width, height = canvas.box(body)
    shapes = [f'rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{_CORNER * scale}"']
    if bubble.side:
        # Along the tail's side, and out from it.
        tail = [(bubble.along - 7, -4), (bubble.along, TAIL - _RIM), (bubble.along + 7, -4)]
        points = {
            "left": [(body.left - out, body.top + on) for on, out in tail],
            "top": [(body.left + on, body.top - out) for on, out in tail],
            "bottom": [(body.left + on, body.bottom + out) for on, out in tail],
        }[bubble.side]
        corners = " ".join(f"{across * scale},{down * scale}" for across, down in points)
        shapes.append(f'polygon points="{corners}"')
    # The outlines lie under the fills, so that the tail and the body are one shape.
    outline = art.paint(None, theme.SEATS[bubble.speaker.colour], 2 * _RIM * scale)
    paints = outline, art.paint(theme.WHITE)
    markup = "".join(f"<{shape} {paint}/>" for paint in paints for shape in shapes)
    canvas.surface(art.svg(markup, *canvas.pixel_size), canvas.bounds.center)
    if not bubble.side:
        face = body.left + _FACE / 2 + 3, body.centery
        canvas.picture(Portrait(bubble.speaker, _FACE, mood="joyful"), face)
        body = rects.cut_left(body, _FACE - 2)[1]
    for index, line in enumerate(bubble.lines):
        middle = body.top + _PADDING[1] + (index + 0.5) * _STYLE.line_height
        canvas.text(line, (body.centerx, middle), _STYLE, "centre")
    return canvas.flatten()
