"""Pan, zoom and auto-fit for a part of a board that can outgrow its room."""

import math
from dataclasses import dataclass

from pygame import FRect

from game.ui.draw import tween
from game.ui.draw.rects import Point
from game.ui.draw.tween import Motion, Tween

_STEP = 1.06
"""Zoom comes in steps of this ratio, so that pictures are drawn at few sizes and stay cached."""

_GLIDE_S = 0.35
_FINE_SCALE, _ALIGNED = 2.5, 4
"""Rows of pixels are copied far sooner to a multiple of 4, a step that a fine screen hides."""


@dataclass(frozen=True, slots=True)
class View:
    centre: Point
    """The world point that lies in the middle of the room."""

    zoom: float
    """Units per world unit."""

    def to_screen(self, point: Point, room: FRect) -> Point:
        """Return where a point of the world is in the window."""
        return (
            room.centerx + (point[0] - self.centre[0]) * self.zoom,
            room.centery + (point[1] - self.centre[1]) * self.zoom,
        )

    def origin(self, room: FRect, scale: float) -> Point:
        """Return where the world's origin is in the window: on a pixel, so that all pans as one."""
        x, y = self.to_screen((0, 0), room)
        step = _ALIGNED if scale >= _FINE_SCALE else 1
        return round(x * scale / step) * step / scale, round(y * scale) / scale

    def to_world(self, point: Point, room: FRect) -> Point:
        """Return what point of the world lies at one in the window."""
        return (
            self.centre[0] + (point[0] - room.centerx) / self.zoom,
            self.centre[1] + (point[1] - room.centery) / self.zoom,
        )


class Camera:
    """Fits its world into its room, until the player takes over by panning or zooming."""

    def __init__(
        self, motion: Motion, readable: float, largest_fit: float, most: float, roams: bool = False
    ) -> None:
        """One that `roams` can go on until its world has just left the room."""
        self._motion, self._roams = motion, roams
        self._readable, self._largest_fit, self._most = readable, largest_fit, most
        self._world = self._room = FRect(0, 0, 1, 1)
        self._interest: Point = (0, 0)
        self._wants_all = False
        self.automatic = True
        self._rolled = 0.0
        self.origin = self.goal = View((0, 0), readable)
        self.glide = Tween()

    @property
    def view(self) -> View:
        """What is seen now, which in a glide is short of the goal."""
        if not self.glide.running:
            return self.goal
        t = tween.ease(self.glide.progress)
        zoom = tween.between(self.origin.zoom, self.goal.zoom, t)
        return View(tween.along(self.origin.centre, self.goal.centre, t), zoom)

    @property
    def panning_view(self) -> View:
        """The view in which only panning glides, for what is costly to draw at each zoom."""
        gliding = self.glide.running and self.origin.zoom == self.goal.zoom
        return View(self.view.centre, self.goal.zoom) if gliding else self.goal

    def frame(self, world: FRect, room: FRect, interest: Point, jump: bool = False) -> None:
        """Say what there is to see. If it cannot all be readable, `interest` is kept in view."""
        jump = jump or room != self._room
        self._world, self._room, self._interest = world, room, interest
        if self.automatic:
            self._go(interest, self.zoom_to_fit(world), jump)
        else:
            self._go(self.goal.centre, self.goal.zoom, jump)

    def zoom_to_fit(self, world: FRect) -> float:
        """Return the zoom at which a world would be shown."""
        least = 0 if self._wants_all else self._readable
        return _stepped(min(max(self._whole(world), least), self._largest_fit))

    @property
    def can_fit(self) -> bool:
        """Whether `fit` would change anything."""
        return not self.automatic or bool(self.hidden_sides())

    def fit(self) -> None:
        """Show the whole world from now on, even where that makes it too small to read."""
        self.automatic = self._wants_all = True
        self.frame(self._world, self._room, self._interest)

    def pan(self, moved: Point, jump: bool = True) -> None:
        """Move the world by so many units."""
        (x, y), zoom = self.goal.centre, self.goal.zoom
        before = self.goal
        self._go((x - moved[0] / zoom, y - moved[1] / zoom), zoom, jump)
        self.automatic &= self.goal == before

    def reveal(self, wanted: FRect) -> None:
        """Pan until a rectangle of the window lies within the room."""
        inside = wanted.clamp(self._room)
        self.pan((inside.x - wanted.x, inside.y - wanted.y))

    def can_zoom(self, steps: float) -> bool:
        """Return whether zooming by some steps would change anything."""
        return self._zoomed(steps) != self.goal.zoom

    def zoom(self, steps: float, about: Point | None = None) -> None:
        """Zoom in, or out for negative steps, keeping one point of the screen still."""
        zoom = self._zoomed(steps)
        still = self.goal.to_world(about or self._room.center, self._room)
        self.automatic = False
        self._go(tween.along(still, self.goal.centre, self.goal.zoom / zoom), zoom, jump=False)

    def roll(self, steps: float, about: Point) -> None:
        """Zoom for a wheel. A trackpad's fractions of a step add up until they make one."""
        whole = int(rolled := self._rolled + steps)
        self._rolled = rolled - whole
        if whole:
            self.zoom(whole, about)

    def hidden_sides(self) -> list[Point]:
        """The directions in which there is more to see."""
        shown = self._world_shown(self.goal).inflate(0.02, 0.02)
        beyond = {
            (-1, 0): self._world.left < shown.left,
            (1, 0): self._world.right > shown.right,
            (0, -1): self._world.top < shown.top,
            (0, 1): self._world.bottom > shown.bottom,
        }
        return [side for side, hidden in beyond.items() if hidden]

    def _whole(self, world: FRect) -> float:
        return min(self._room.w / world.w, self._room.h / world.h)

    def _zoomed(self, steps: float) -> float:
        whole_steps = math.copysign(max(1, round(abs(steps))), steps)
        least = min(self._whole(self._world), self._readable)
        return _stepped(min(max(self.goal.zoom * _STEP**whole_steps, least), self._most))

    def _world_shown(self, view: View) -> FRect:
        shown = FRect(0, 0, self._room.w / view.zoom, self._room.h / view.zoom)
        return shown.move_to(center=view.centre)

    def _go(self, centre: Point, zoom: float, jump: bool) -> None:
        # Clamping centres the world on an axis where it is smaller than the room.
        shown = self._world_shown(View(centre, zoom))
        reach = self._world.inflate(2 * shown.w, 2 * shown.h) if self._roams else self._world
        x, y = shown.clamp(reach).center
        goal = View((round(x, 4), round(y, 4)), zoom)
        if jump or self._motion.reduced:
            self.glide.finish()
        elif goal != self.goal:
            # A glide starts from a step of zoom, whose pictures are already drawn.
            self.origin = View(self.view.centre, self.goal.zoom)
            self.glide.start(_GLIDE_S)
        self.goal = goal


def zoom_steps(least: float, most: float) -> list[float]:
    """Every zoom in a range at which a camera can stand."""
    first, last = math.ceil(math.log(least, _STEP)), math.floor(math.log(most, _STEP))
    return [_STEP**step for step in range(first, last + 1)]


def _stepped(zoom: float) -> float:
    return _STEP ** math.floor(math.log(zoom, _STEP) + 1e-6)
