"""Where the keyboard's focus goes next."""

import math
from collections.abc import Sequence

import pygame
from pygame import FRect

from game.ui.access.controls import Control, Role
from game.ui.draw.rects import Point

ARROWS: dict[int, Point] = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}


def first(controls: Sequence[Control], pointed_out: Sequence[FRect]) -> Control:
    """What a hint points out comes before what the screen prefers."""
    for place in pointed_out:
        if within := [each for each in controls if place.collidepoint(each.rect.center)]:
            return max(within, key=lambda each: math.prod(each.rect.clip(place).size))
    return next((each for each in controls if each.preferred), controls[0])


def after(current: Control, controls: Sequence[Control], step: int) -> Control:
    """The next one that does something, in the order in which the controls were drawn."""
    stops = [each for each in controls if each.active or each is current]
    return stops[(stops.index(current) + step) % len(stops)]


def towards(current: Control, controls: Sequence[Control], direction: Point) -> Control:
    """The nearest control in a direction, favouring those in line with this one."""
    if current.role in (Role.PIECE, Role.PLACE):
        controls = [each for each in controls if not each.aloof]
    if current.cell:
        if in_line := _in_line(current.cell, controls, direction):
            return in_line
        controls = [each for each in controls if each.cell is None]
    best, least = current, float("inf")
    for control in controls:
        offset = pygame.Vector2(control.rect.center) - current.rect.center
        ahead, aside = offset.dot(direction), abs(offset.cross(direction))
        if ahead > 1 and ahead + 2 * aside < least and not control.inset:
            best, least = control, ahead + 2 * aside
    return best


def _in_line(cell: Point, controls: Sequence[Control], direction: Point) -> Control | None:
    """The next one in a cell's own row or column, wherever the picture puts it."""
    offsets = ((pygame.Vector2(each.cell) - cell, each) for each in controls if each.cell)
    ahead = {way.dot(direction): each for way, each in offsets if not way.cross(direction)}
    return ahead.get(min((steps for steps in ahead if steps > 0), default=math.inf))
