"""The room: a papered wall, a window on the valley, and the table."""

import random
from dataclasses import dataclass

from pygame import FRect

from game.scenes.common.scenery.life import drifting
from game.scenes.common.vistas import paint_below
from game.scenes.menus.setup import palette
from game.ui.canvas import Canvas
from game.ui.draw import rects, shapes, theme
from game.ui.draw.painting import Gradient, Painting, Scenery
from game.ui.draw.props import Prop
from game.ui.draw.rects import Point

_CURTAIN = 214
"""The height of its sprite."""
_PANES = 4


def draw_room(canvas: Canvas, view: FRect) -> None:
    """Fill the window. The table begins at the foot of `view`."""
    room = _Room(canvas.bounds.size, (view.x, view.y, view.w, view.h))
    if not canvas.scenery(room):
        canvas.wash(palette.LIGHT.sky)
        canvas.panel(rects.cut_top(canvas.bounds, view.bottom)[1], palette.TABLE[0], radius=0)
        return
    glass = room.glass
    sky = FRect(glass.x + glass.h * 0.6, glass.y + glass.h * 0.3, glass.w - glass.h * 1.2, 10)
    canvas.life(drifting([Prop("scenery/balloon", glass.h / 250, palette.ROOFS[0])], sky, speed=3))


@dataclass(frozen=True)
class _Room(Scenery):
    decorative = True
    opaque = True

    size: Point
    view: tuple[float, float, float, float]

    @property
    def glass(self) -> FRect:
        view = FRect(self.view)
        return FRect(view.x + 50, view.y + view.h * 0.11, view.w - 100, view.h * 0.56)

    def compose(self, painting: Painting) -> None:
        view, rng = FRect(self.view), random.Random(3)
        wall, table = rects.cut_top(painting.bounds, view.bottom)
        _paint_wall(painting, wall, view.h * 0.27)
        _paint_window(painting, self.glass, rng)
        _paint_table(painting, table, rng)


def _paint_wall(painting: Painting, wall: FRect, dado: float) -> None:
    painting.fill(wall, Gradient.between(0, wall.bottom, *palette.WALL))
    for x in range(0, int(wall.w), 48):
        painting.fill(FRect(x, 0, 24, wall.h), palette.STRIPE)
    wainscot, _ = rects.cut_bottom(wall, dado)
    painting.fill(wainscot, palette.WAINSCOT)
    painting.fill(wainscot.move_to(height=dado * 0.1), palette.TRIM)
    for x in range(14, int(wall.w), 96):
        painting.box(FRect(x, wainscot.y + dado * 0.28, 78, dado), 4, None, palette.MOULDING, 2)


def _paint_window(painting: Painting, glass: FRect, rng: random.Random) -> None:
    zoom = glass.h / 170
    frame = rects.inset(glass, -10 * zoom)
    painting.box(frame, 8 * zoom, theme.PAPER)
    painting.fill(glass, Gradient.between(glass.top, glass.bottom, *palette.SKY))
    for pane in rects.columns(glass, _PANES):
        foot = pane.centerx + rng.uniform(-0.2, 0.2) * pane.w, glass.y + rng.uniform(44, 62) * zoom
        painting.stand(Prop("scenery/cloud", rng.uniform(0.4, 0.56) * zoom, theme.WHITE), foot)
    painting.settle()
    for share, colour in zip((0.56, 0.72), palette.HILLS, strict=True):
        heights = (glass.y + glass.h * (share + rng.uniform(-0.07, 0.07)) for _ in range(8))
        bends = [(glass.x + glass.w * n / 7, y) for n, y in enumerate(heights)]
        paint_below(painting, shapes.curve(bends), glass.bottom, colour)
    for x in range(int(glass.left + 20 * zoom), int(glass.right - 20 * zoom), 22):
        name, dyes = rng.choice((("house", palette.ROOFS), ("tree", palette.LEAVES)))
        prop = Prop(f"scenery/{name}", rng.uniform(0.65, 0.9) * zoom, rng.choice(dyes))
        painting.stand(prop, (x, glass.y + glass.h * rng.uniform(0.76, 0.93)))
    painting.settle()
    for pane in rects.columns(glass, _PANES)[1:]:
        painting.fill(rects.centred(6 * zoom, glass.h, pane.midleft), theme.PAPER)
    rail = frame.top - 7 * zoom
    for end, flip in ((frame.left - 24, False), (frame.right + 24, True)):
        painting.stand(Prop("room/curtain", glass.h * 1.28 / _CURTAIN, flip=flip), (end, rail))
    painting.settle()
    painting.line([(frame.left - 34, rail), (frame.right + 34, rail)], theme.WOOD_DEEP, 6 * zoom)


def _paint_table(painting: Painting, table: FRect, rng: random.Random) -> None:
    painting.fill(table, Gradient.between(table.top, table.bottom, *palette.TABLE))
    painting.fill(table.move_to(height=5), palette.TABLE_EDGE)
    for share in (0.07, 0.17, 0.3, 0.46, 0.65, 0.88):
        painting.fill(FRect(0, table.y + table.h * share, table.w, 2), palette.JOINT)
    for _ in range(70):
        corner = rng.uniform(-80, table.w), rng.uniform(table.y + 8, table.bottom)
        painting.fill(FRect(corner, (rng.uniform(80, 170), 1.4)), palette.GRAIN)
