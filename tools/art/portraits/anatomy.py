"""What all figures share."""

from game.scenes.common.likeness.palette import CLOTH, CLOTH_SHADE
from tools.art.kit import palette as c
from tools.art.kit.svg import Colour, Svg, draw, ellipse, line, path, place

Parts = dict[str, dict[str, Svg]]
"""By each part's id, its layers by name."""

FACE = "M-24,-10C-24,-42 24,-42 24,-10C25,14 13,24 0,24S-25,14 -24,-10Z"


def mirrored(*parts: Svg) -> Svg:
    """A drawing of the right side, and its reflection."""
    return draw(*parts, place((0, 0), *parts, flip=True))


def torso() -> Svg:
    """It ends at the edge of the table."""
    return draw(
        path("M-42,71C-43,40 -30,31 -10,28H10C30,31 43,40 42,71Z", CLOTH),
        path("M22,31C36,36 43,46 42,71H30C31,54 29,42 22,31Z", CLOTH_SHADE),
    )


def arms(hand: Colour, fingers: Colour) -> Svg:
    return mirrored(
        ellipse(27, 78, 21, 3.6, c.SHADOW, opacity=0.16),
        line("M36,50 44,70 26,73", CLOTH_SHADE, 13.5),
        ellipse(16, 73.5, 9, 6.2, hand),
        line("M9.5,73 14,72.4M10,76 14.5,75.4", fingers, 0.8),
    )
