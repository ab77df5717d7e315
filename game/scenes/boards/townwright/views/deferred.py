"""Lets any picture wait for a frame that has time to draw it."""

from dataclasses import dataclass

from pygame import Surface

from game.ui.draw.art import Picture
from game.ui.draw.cache import cached, is_cached


@dataclass(frozen=True, slots=True)
class Deferred:
    """A picture that can say whether it has been drawn, as `Canvas.in_time` asks."""

    picture: Picture

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render(self.picture, scale)

    def is_ready(self, scale: float) -> bool:
        """Return whether drawing it would cost nothing."""
        return is_cached(_render, self.picture, scale)


@cached
def _render(picture: Picture, scale: float) -> Surface:
    return picture.render(scale)
