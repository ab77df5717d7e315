"""A player's face in a ring of their colour, and the whole of them as they sit at a table."""

from dataclasses import dataclass

from pygame import FRect, Surface

from game.scenes.common.likeness.layers import Mood, figure, look_of
from game.scenes.common.players import Player
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import art, rects, theme
from game.ui.draw.cache import cached, is_cached
from game.ui.draw.rects import Point

__all__ = ["Mood", "Portrait", "Seated"]

_SMALLEST_WITH_EMBLEM = 30
_BUST = FRect(-50, -53, 100, 100)
_SEATED = FRect(-56, -56, 112, 140)
_TABLE_EDGE = 71
_STATURES = {"little": 0.8, "child": 0.88, "teen": 0.95}


@dataclass(frozen=True, slots=True)
class Portrait:
    player: Player
    size: float
    joyful: bool = False
    """Short for that mood."""
    mood: Mood = "calm"
    emblem: bool = True

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render(self, scale)

    def is_ready(self, scale: float) -> bool:
        """Return whether drawing it would cost nothing."""
        return is_cached(_render, self, scale)


@dataclass(frozen=True, slots=True)
class Seated:
    """A player with their hands on the table. At a zoom of 1, a grown-up rises 120 above it."""

    player: Player
    zoom: float
    mood: Mood = "calm"

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _drawn(self.player, self.mood, True, round(_SEATED.w * self._size * scale))

    def centre(self, edge: Point) -> Point:
        """Return where the picture's middle is, for someone at this point of the table's edge."""
        return edge[0], edge[1] + (_SEATED.centery - _TABLE_EDGE) * self._size

    @property
    def _size(self) -> float:
        return self.zoom * (1 if self.player.kind else _STATURES.get(look_of(self.player).age, 1))


@cached
def _drawn(player: Player, mood: Mood, seated: bool, width: int) -> Surface:
    frame = _SEATED if seated else _BUST
    zoom = width / frame.w
    placing = f"scale({zoom}) translate({-frame.x} {-frame.y})"
    drawing = f'<g transform="{placing}">{figure(player, mood, arms=seated)}</g>'
    return art.svg(drawing, width, round(frame.h * zoom))


@cached
def _render(portrait: Portrait, scale: float) -> Surface:
    player, size = portrait.player, portrait.size
    canvas, colour = Canvas(size, size, scale), theme.SEATS[player.colour]
    canvas.panel(canvas.bounds, theme.lit(colour, 0.72), size)
    width = canvas.pixel_size[0]
    bust = _drawn(player, "joyful" if portrait.joyful else portrait.mood, False, width)
    canvas.surface(art.with_round_corners(bust, width), canvas.bounds.center)
    canvas.panel(canvas.bounds, None, size, colour, thickness=max(2, size / 20))
    if portrait.emblem and size >= _SMALLEST_WITH_EMBLEM:
        side = max(15, size * 0.34)
        badge = rects.centred(side, side, (size - side / 2, size - side / 2))
        canvas.panel(badge, theme.PAPER, side)
        canvas.picture(widgets.emblem(player.colour, side - 2), badge.center)
    return canvas.flatten()
