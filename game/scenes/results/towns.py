"""Shows towns, which take several frames each to paint."""

from collections.abc import Iterable

from pygame import FRect, Surface

from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.ui.draw.painting import Scenery
from game.ui.draw.rects import Point

_ZOOM_STEPS = 24
"""A town that is changing size is stretched to few sizes, since each is cached."""


def fitted(width: float, height: float, aspect: float) -> Point:
    """Return the largest size for a town within some room."""
    width = min(width, height * aspect)
    return round(width), round(width / aspect)


def paint_ahead(canvas: Canvas, pictures: Iterable[Scenery]) -> None:
    """Have pictures painted soon, after all that the frame has asked for so far."""
    for picture in pictures:
        if picture.is_ready(canvas.scale):
            picture.render(canvas.scale)  # The cache drops what goes unused.
        else:
            canvas.unpainted.append(picture)


class Towns:
    """Until a seat's town is ready, the one that it last showed stands in."""

    def __init__(self) -> None:
        self._shown: dict[int, Surface] = {}

    def draw(self, canvas: Canvas, seat: int, town: Scenery, rect: FRect) -> None:
        """Draw a town on the bottom edge of a rectangle, as wide as that is."""
        paint_ahead(canvas, [town])
        if town.is_ready(canvas.scale):
            self._shown[seat] = town.render(canvas.scale)
        if surface := self._shown.get(seat):
            width, height = (side / canvas.scale for side in surface.size)
            zoom = round(min(rect.w / width, rect.h / height) * _ZOOM_STEPS) / _ZOOM_STEPS
            place = rects.centred(width * zoom, height * zoom, rect.center)
            canvas.surface(surface, place.move_to(bottom=rect.bottom).center, zoom=zoom)
