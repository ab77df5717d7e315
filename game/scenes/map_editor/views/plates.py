"""Flattens thousands of small pictures into a few square plates, so that panning them is cheap."""

from pygame import FRect, Rect, Surface

from game.scenes.boards.powerlines.views.map.ground import Layer, dashed_links, traced
from game.scenes.boards.powerlines.views.map.tiles import SIDE, under
from game.ui.canvas import Canvas
from game.ui.draw import art
from game.ui.draw.cache import cached
from game.ui.draw.rects import Point
from game.ui.draw.stamps import Stamp

Wire = tuple[Point, Point]
"""A link's ends, in world units."""


class Plates:
    """A plate is cached by what lies on it, so an edit redraws only those that it touches."""

    def __init__(self, drawn: Canvas, wires: list[Wire], zoom: float) -> None:
        """`drawn` is measured from the world's origin, and lies over the wires."""
        self._stamps, self._wires, self._zoom, self._scale = drawn.stamps, wires, zoom, drawn.scale
        self._extents = [Rect((x, y), surface.size) for surface, x, y, _ in drawn.stamps]
        self._reaches = [
            FRect(min(x, to_x), min(y, to_y), abs(to_x - x) + 1, abs(to_y - y) + 1)
            for (x, y), (to_x, to_y) in wires
        ]
        self._seen: dict[tuple[int, int], tuple[Surface, int, int] | None] = {}

    def draw(self, canvas: Canvas, origin: Point) -> None:
        """Draw those that are in the window."""
        left, top = (round(side * canvas.scale) for side in origin)
        self._seen = {
            at: self._seen[at] if at in self._seen else self._plate(*at)
            for at in under(FRect((-left, -top), canvas.pixel_size), SIDE)
        }
        for surface, x, y in filter(None, self._seen.values()):
            canvas.stamps.append((surface, left + x, top + y, None))

    def _plate(self, column: int, row: int) -> tuple[Surface, int, int] | None:
        box = Rect(column * SIDE, row * SIDE, SIDE, SIDE)
        near = FRect([side / (self._zoom * self._scale) for side in box.inflate(16, 16)])
        stamps = tuple([self._stamps[n] for n in box.collidelistall(self._extents)])
        within_reach = (self._wires[n] for n in near.collidelistall(self._reaches))
        wires = tuple(filter(near.clipline, within_reach))
        if not stamps and not wires:
            return None
        return _flattened(box.topleft, wires, stamps, self._zoom, self._scale), box.x, box.y


class Press:
    """Makes one layer of the land's tiles and the plates over them, which is quicker to paint."""

    def __init__(self) -> None:
        self._pressed: dict[tuple[Surface, Surface], Surface] = {}
        """Those of the last frame. In the cache, they would crowd out the tiles themselves."""

    def together(self, stamps: list[Stamp], most: float = 3) -> list[Stamp]:
        """Return the same picture with fewer stamps, having pressed at `most` so many new pairs."""
        earlier, self._pressed, presses = self._pressed, {}, 0
        squares: dict[tuple[int, int], Surface] = {}
        loose: list[Stamp] = []
        for stamp in stamps:
            surface, x, y, _ = stamp
            if tile := squares.get((x, y)):
                pair = tile, surface
                presses += pair not in earlier
                if pair not in earlier and presses > most:
                    loose.append(stamp)
                    continue
                surface = self._pressed[pair] = earlier.get(pair) or _laid_on(*pair)
            squares[x, y] = surface
        return [*((surface, x, y, None) for (x, y), surface in squares.items()), *loose]


def _laid_on(tile: Surface, plate: Surface) -> Surface:
    both = tile.copy()
    art.stamp(both, plate, (0, 0))
    return both


@cached
def _flattened(
    corner: tuple[int, int],
    wires: tuple[Wire, ...],
    stamps: tuple[Stamp, ...],
    zoom: float,
    scale: float,
) -> Surface:
    pixels = zoom * scale
    world = FRect([side / pixels for side in (*corner, SIDE, SIDE)])
    lines = dashed_links(Layer(wires), world.inflate(24, 24), zoom, thinnest=1.4)
    plate = traced(lines, world, pixels) if lines else art.blank(SIDE, SIDE)
    for surface, x, y, _ in stamps:
        art.stamp(plate, surface, (x - corner[0], y - corner[1]))
    return plate
