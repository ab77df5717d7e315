"""Where the keyboard's focus goes next."""

from collections.abc import Sequence

import pygame

from game.ui.controls import Control
from game.ui.layout import Point

ARROWS: dict[int, Point] = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}


def first(controls: Sequence[Control]) -> Control:
    return next((each for each in controls if each.preferred), controls[0])


def after(current: Control, controls: Sequence[Control], step: int) -> Control:
    """Tab order is the order in which the controls were drawn."""
    return controls[(controls.index(current) + step) % len(controls)]


def towards(current: Control, controls: Sequence[Control], direction: Point) -> Control:
    """The nearest control in a direction, favouring those in line with this one."""
    best, least = current, float("inf")
    for control in controls:
        offset = pygame.Vector2(control.rect.center) - current.rect.center
        ahead, aside = offset.dot(direction), abs(offset.cross(direction))
        if ahead > 1 and ahead + 2 * aside < least:
            best, least = control, ahead + 2 * aside
    return best
