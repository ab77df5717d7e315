"""The winner's pieces rain down the window, bounce off each other, and fall out of sight."""

import math
import random
from collections.abc import Sequence

import pymunk
from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.draw.art import Picture
from game.ui.physics.world import World

_PIECES = 44
_RADIUS = 24.0


class Rain:
    def __init__(self, pictures: Sequence[Picture], bounds: FRect) -> None:
        rng = random.Random(0)
        self._world = World(gravity=520)
        self._floor = bounds.bottom + 3 * _RADIUS
        self._drops: list[tuple[Picture, pymunk.Body]] = []
        for index in range(_PIECES if pictures else 0):
            x, y = rng.uniform(0, bounds.w), -2 * _RADIUS - index * 16
            body = self._world.add_disc(x, y, _RADIUS, bounce=0.9)
            body.velocity = rng.uniform(-90, 90), rng.uniform(-160, 60)
            body.angular_velocity = rng.uniform(-3, 3)
            self._drops.append((pictures[index % len(pictures)], body))

    def update(self, dt: float) -> bool:
        """Returns whether anything moved."""
        if not self._drops:
            return False
        self._world.advance(self._world.steps_for(dt))
        self._drops = [drop for drop in self._drops if drop[1].position.y < self._floor]
        return True

    def draw(self, canvas: Canvas) -> None:
        """Draw the pieces that are in the window."""
        for picture, body in self._drops:
            x, y = body.position
            if y > -2 * _RADIUS:
                canvas.picture(
                    picture, (x, y), degrees=round(math.degrees(body.angle) / 6) * 6 % 360
                )
