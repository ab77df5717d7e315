"""A pymunk space that advances in equal steps, whatever the frame rate."""

import pymunk

STEP_S = 1 / 120
_MOST_STEPS = 6  # After a stall, lose time rather than spend the next frame catching up.


class World:
    def __init__(self, gravity: float = 0) -> None:
        self.space = pymunk.Space()
        self.space.gravity = (0, gravity)
        self._owed_s = 0.0

    def steps_for(self, dt: float) -> int:
        """Return how many steps are due after some seconds, and keep the remainder."""
        steps, self._owed_s = divmod(self._owed_s + dt, STEP_S)
        return min(int(steps), _MOST_STEPS)

    def advance(self, steps: int) -> None:
        """Simulate so many steps."""
        for _ in range(steps):
            self.space.step(STEP_S)

    def add_disc(self, x: float, y: float, radius: float, bounce: float) -> pymunk.Body:
        """Add a round body, and return it."""
        body = pymunk.Body(1, pymunk.moment_for_circle(1, 0, radius))
        body.position = x, y
        shape = pymunk.Circle(body, radius)
        shape.friction, shape.elasticity = 0.5, bounce
        self.space.add(body, shape)
        return body

    def add_wall(self, start: tuple[float, float], end: tuple[float, float], radius: float) -> None:
        """Add a fixed segment."""
        wall = pymunk.Segment(self.space.static_body, start, end, radius)
        wall.friction, wall.elasticity = 0.6, 0.8
        self.space.add(wall)

    def remove(self, body: pymunk.Body) -> None:
        """Take a body out, with its shapes."""
        self.space.remove(body, *body.shapes)
