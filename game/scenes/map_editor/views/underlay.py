"""The traced picture. Only what is seen of it is scaled, and only when its size changes."""

import math
from itertools import product

from pygame import FRect, Rect, Surface, transform

from game.scenes.boards.powerlines.views.map.tiles import SIDE
from game.scenes.map_editor.bench import Bench
from game.ui.canvas import Canvas
from game.ui.draw import art
from game.ui.draw.cache import cached
from game.ui.draw.stamps import Stamp
from game.ui.memo import Latest

_OVER_THE_CITIES = 0.45
"""While it is being sized it lies on top, and may be no more opaque than this."""


class Underlay:
    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._kept = Latest[dict[tuple[int, int], Surface]]()
        """Not in the cache, which one drag on a corner would flood."""
        self._shown: list[Stamp] = []
        self._next: list[Stamp] | None = None

    @property
    def is_being_sized(self) -> bool:
        """Whether a corner is in the hand, and has moved."""
        tracing, settled = self._bench.tracing, self._bench.draft.tracing
        return bool(tracing and settled and settled.rect.size != tracing.rect.size)

    def draw(self, canvas: Canvas) -> None:
        """Draw it. While it is being sized, one frame scales it and the next shows that."""
        if not self.is_being_sized:
            self._shown, self._next = self._squares(canvas, hasty=False), None
        elif self._next is None:
            if (squares := self._squares(canvas, hasty=True)) != self._shown:
                self._next, canvas.incomplete = squares, True
        else:
            # The hand may have moved on since.
            self._shown, self._next, canvas.incomplete = self._next, None, True
        canvas.stamps += self._shown

    def _squares(self, canvas: Canvas, hasty: bool) -> list[Stamp]:
        """They are counted from its own corner, so that moving it is free."""
        tracing, camera = self._bench.tracing, self._bench.camera
        if tracing is None or tracing.opacity <= 0:
            return []
        size = [side / camera.unit for side in tracing.rect.size]
        box = Rect(canvas.box(FRect(camera.place_of(tracing.rect.topleft), size)))
        if not box:
            return []
        halvings = max(0, math.floor(math.log2(tracing.surface.width / box.w)))
        opacity = min(tracing.opacity, _OVER_THE_CITIES) if hasty else tracing.opacity
        source = art.faded(_halved(tracing.surface, halvings), round(opacity * 255))
        columns = _strips(source.width, box.w, -box.x, canvas.pixel_size[0])
        rows = _strips(source.height, box.h, -box.y, canvas.pixel_size[1])
        kept, seen = self._kept.get((source, box.size, hasty), dict), {}
        resize, squares = transform.scale if hasty else transform.smoothscale, list[Stamp]()
        for (x, w, left, width), (y, h, top, height) in product(columns, rows):
            seen[x, y] = kept.get((x, y)) or resize(source.subsurface(x, y, w, h), (width, height))
            squares.append((seen[x, y], box.x + left, box.y + top, None))
        kept.clear()
        kept.update(seen)
        return squares


@cached
def _halved(picture: Surface, times: int) -> Surface:
    if times == 0:
        return art.premultiplied(picture)
    larger = _halved(picture, times - 1)
    return transform.smoothscale(larger, [max(1, side // 2) for side in larger.size])


def _strips(source: int, shown: int, first: int, window: int) -> list[tuple[int, int, int, int]]:
    """Along one axis, each strip in the window: its start and length in the source, and on show."""
    step, strips = max(1, SIDE * source // shown), []
    for start in range(0, source, step):
        end = min(source, start + step)
        near, far = start * shown // source, end * shown // source
        if first < far and near < min(far, first + window):
            strips.append((start, end - start, near, far - near))
    return strips
