"""A carried piece hangs from the pointer and swings."""

import math

import pymunk

from game.ui.draw.rects import Point
from game.ui.physics.world import STEP_S, World

HANG = 16.0
"""How far below the pointer the piece's centre hangs, in units."""

_MOMENT = 1500.0
_FREQUENCY = math.tau * 2.6
_MOST_TILT = math.radians(24)


class Swing:
    def __init__(self, hand: Point) -> None:
        self._world = World()
        space = self._world.space
        self._hand = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self._hand.position = hand
        self._piece = pymunk.Body(1, _MOMENT)
        self._piece.position = hand[0], hand[1] + HANG
        grip = pymunk.PivotJoint(self._hand, self._piece, (0, 0), (0, -HANG))
        grip.error_bias = 0.7**60
        inertia = _MOMENT + HANG**2
        righting = pymunk.DampedRotarySpring(
            space.static_body, self._piece, 0, inertia * _FREQUENCY**2, inertia * _FREQUENCY
        )
        stop = pymunk.RotaryLimitJoint(space.static_body, self._piece, -_MOST_TILT, _MOST_TILT)
        space.add(self._hand, self._piece, grip, righting, stop)

    @property
    def degrees(self) -> float:
        """How far the piece is tilted."""
        return math.degrees(self._piece.angle)

    def update(self, hand: Point, dt: float) -> bool:
        """Returns whether it is still swinging."""
        if steps := self._world.steps_for(dt):
            # Moving the hand by velocity, not position, is what lets the piece feel the pull.
            self._hand.velocity = (pymunk.Vec2d(*hand) - self._hand.position) / (steps * STEP_S)
            self._world.advance(steps)
        return abs(self.degrees) > 0.3 or abs(self._piece.angular_velocity) > 0.05
