"""Maps for the editor, and a robot's ways with it: for tests, screenshots and timing."""

import math
import random
from collections.abc import Sequence
from itertools import product

import pygame
from pygame import FRect, Surface

from game.rules.powerlines.atlas import City, Map
from game.scenes.map_editor.draft import Draft
from game.scenes.map_editor.scene import MapEditor
from game.scenes.map_editor.tracing import Tracing
from game.ui.draw.rects import Point
from tools.robot import Robot, Spot

EMPTY = Map("Merrow", {}, ())


def open_editor(robot: Robot, sheet: Map = EMPTY) -> MapEditor:
    """Lay the editor over the screen, with a draft that is only in memory."""
    robot.stage.push(editor := MapEditor(robot.services, Draft(sheet)))
    robot.rest()
    return editor


def grid_map(columns: int, rows: int, regions: int = 6) -> Map:
    """A sound map whose cities are a little out of line, with about five links each."""
    rng, cells = random.Random(1), list(product(range(columns), range(rows)))
    names = {cell: f"Town {number}" for number, cell in enumerate(cells, 1)}
    cities = {
        name: City(
            f"Shire {1 + x * regions // columns}",
            100 * x + rng.randint(-14, 14),
            90 * y + rng.randint(-12, 12),
        )
        for (x, y), name in names.items()
    }
    links = tuple(
        (names[x, y], names[other], rng.randint(3, 18))
        for x, y in cells
        for other in [(x + 1, y), (x, y + 1), (x + 1, y + 1)][: 2 + (x + y) % 2]
        if other in names
    )
    return Map("Gridshire", cities, links)


def chequered(rect: FRect, size: tuple[int, int] = (320, 240)) -> Tracing:
    """A picture to trace."""
    squares = Surface((16, 12), pygame.SRCALPHA)
    for x, y in product(range(16), range(12)):
        squares.set_at((x, y), "wheat" if (x + y) % 2 else "olivedrab")
    return Tracing(pygame.transform.scale(squares, size), rect)


def in_room(editor: MapEditor, across: float, down: float) -> Spot:
    """A point of the map's room, by shares of its width and its height."""
    room = editor.bench.camera.room
    return Spot(room.x + across * room.w, room.y + down * room.h)


def loop(editor: MapEditor, centre: Point, radii: Point) -> list[Spot]:
    """An uneven ring, in the same shares."""
    turns = (math.tau * step / 40 for step in range(40))
    rim = ((turn, 1 + 0.07 * math.sin(3 * turn) + 0.04 * math.sin(7 * turn)) for turn in turns)
    return [
        in_room(
            editor,
            centre[0] + radii[0] * reach * math.cos(turn),
            centre[1] + radii[1] * reach * math.sin(turn),
        )
        for turn, reach in rim
    ]


def stroke(robot: Robot, points: Sequence[Spot]) -> None:
    """Drag through some points."""
    robot.press(points[0])
    for point in points[1:]:
        robot.move_to(point)
    robot.release()
