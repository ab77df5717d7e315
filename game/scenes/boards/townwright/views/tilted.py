"""Cards at an angle: in a hand, or carried as a pair."""

from dataclasses import dataclass

from pygame import Surface

from game.rules.townwright.cards import Face
from game.scenes.boards.townwright.views.faces import CardFace, Size
from game.scenes.boards.townwright.words import terms
from game.ui.canvas import Canvas
from game.ui.draw import art
from game.ui.draw.art import Sprite
from game.ui.draw.cache import cached


@dataclass(frozen=True, slots=True)
class Tilted:
    """A card that rests at an angle."""

    card: CardFace
    degrees: int

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render_tilted(self, scale) if self.degrees else self.card.render(scale)


@dataclass(frozen=True, slots=True)
class Fan:
    """Cards that are carried together."""

    faces: tuple[Face | None, ...]
    """None is a card whose face cannot be seen yet."""

    size: Size

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render_fan(self, scale)


@cached
def _render_tilted(tilted: Tilted, scale: float) -> Surface:
    """Turned on a clear margin and, unless pixels are fine, at twice the size, to stay sharp."""
    width, height = tilted.card.size
    finer = 2 if scale < 2 else 1
    canvas = Canvas(width + 4, height + 4, scale * finer)
    canvas.picture(tilted.card, canvas.bounds.center)
    large = art.turned(canvas.flatten(), tilted.degrees)
    return art.resized(large, large.width // finer, large.height // finer)


@cached
def _render_fan(fan: Fan, scale: float) -> Surface:
    width, height = fan.size
    canvas = Canvas(width * 2, height * 1.2, scale)
    for face, side in zip(fan.faces, (-1, 1), strict=True):
        at = canvas.bounds.centerx + side * width * 0.4, canvas.bounds.centery
        if face is None:
            canvas.picture(Sprite(terms.CARD.sprite, height), at, degrees=6 * side)
        else:
            canvas.picture(Tilted(CardFace(face, fan.size), 6 * side), at)
    return canvas.flatten()
