"""The CPU time of frames in the map editor, on a map of 300 cities."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.scenes.map_editor.draft import Draft
from game.scenes.map_editor.drafts import Drafts
from game.scenes.map_editor.scene import MapEditor
from game.ui.draw.rects import Point
from tools.benchmark.frames import TimedRobot
from tools.map_making import chequered, grid_map
from tools.robot import Spot

_FRAMES = 200
_REACH = 110


class Drag(NamedTuple):
    """Milliseconds for each frame."""

    what: str
    dragging: list[float]
    after_drop: list[float]


def measure(home: Path, size: tuple[int, int]) -> Iterator[Drag]:
    """Drag a city and the land, in the whole map and close enough to read it, and size a photo."""
    robot = TimedRobot(home, size)
    draft = Draft(grid_map(20, 15), Drafts(robot.services.own_files))
    robot.stage.show(editor := MapEditor(robot.services, draft))
    robot.rest()
    camera = editor.bench.camera
    for view in ("from afar", "close up"):
        yield _circle(robot, f"moving a city {view}", robot.place_of(("city", "Town 158")))
        # Panning is timed over land that is painted, as it is a moment after any pan.

        for across, down in ((-2, 0), (0, -1), (0, 2), (2, 0), (0, -1)):
            camera.lens.pan((across * _REACH, down * _REACH))
            robot.stage.refresh()
            robot.rest()
        robot.click(("tool", "name"))  # It takes hold of nothing.
        yield _circle(robot, f"panning {view}", camera.room.center)
        robot.click(("tool", "move"))
        for _ in range(3):
            robot.click(("zoom", "plus"))
        robot.rest()
    draft.retrace(chequered(FRect(0, 0, 1900, 1260), (2048, 1360)))
    robot.stage.refresh()
    robot.rest()
    yield _circle(robot, "sizing a traced picture", camera.place_of((1900, 1260)))
    robot.close()


def _circle(robot: TimedRobot, what: str, start: Point) -> Drag:
    """Drags round a circle to the left, and drops just short of where it began."""
    robot.press(Spot(*start))
    robot.times_ms = dragging = list[float]()
    for step in range(1, _FRAMES):
        turn = math.tau * step / (_FRAMES + 2)
        robot.move_to(
            Spot(start[0] + _REACH * (math.cos(turn) - 1), start[1] + _REACH * math.sin(turn))
        )
    robot.times_ms = after_drop = list[float]()
    robot.release()
    robot.rest()
    robot.times_ms = None
    return Drag(what, dragging, after_drop)
