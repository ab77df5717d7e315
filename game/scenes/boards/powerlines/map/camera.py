"""A camera for a map that may be too large to read all at once."""

from pygame import FRect

from game.ui.camera import Camera, View
from game.ui.layout import Point


class MapCamera(Camera):
    """It follows a readable part of such a map, until Fit asks for the whole."""

    _part: View | None = None

    def frame(self, world: FRect, room: FRect, interest: Point, jump: bool = False) -> None:
        self.automatic |= self.goal == self._part
        super().frame(world, room, interest, jump)
        if self.automatic and self.hidden_sides():
            # Fit is offered whenever the view is not automatic.
            self._part, self.automatic = self.goal, False

    def fit(self) -> None:
        self._readable = min(self._readable, self._whole(self._world))
        super().fit()
