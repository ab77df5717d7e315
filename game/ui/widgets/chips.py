"""Small pictures that label things: a seat's emblem, and words on a pill."""

from dataclasses import dataclass

from pygame import Surface

from game.ui.canvas import Canvas
from game.ui.draw import theme
from game.ui.draw.art import Sprite
from game.ui.draw.cache import cached
from game.ui.text import typography
from game.ui.text.typography import Style
from game.words.message import Text


def emblem(colour: str, size: float) -> Sprite:
    """A seat's disc, whose shape tells it apart without its colour."""
    return Sprite(f"seats/{colour}", size)


@dataclass(frozen=True, slots=True)
class Chip:
    """A short line on a pill, such as the "+2" that rises from a tile."""

    words: Text
    style: Style
    fill: str = theme.PAPER
    edge: str | None = None

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render_chip(self, scale)


@cached
def _render_chip(chip: Chip, scale: float) -> Surface:
    height = chip.style.size * 1.6
    canvas = Canvas(typography.width(chip.words, chip.style, scale) + height * 0.55, height, scale)
    canvas.panel(canvas.bounds, chip.fill, height, chip.edge, thickness=2)
    canvas.text(chip.words, canvas.bounds.center, chip.style, "centre")
    return canvas.flatten()
