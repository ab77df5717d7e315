"""The land covers the window in every frame of a zoom, and follows it at once or very soon."""

import pytest

from game.scenes.boards.powerlines.views.map.geography import geography_of
from game.scenes.boards.powerlines.views.map.ground import ground_of
from game.scenes.boards.powerlines.views.map.tiles import Tiles
from game.ui.canvas import Canvas
from tools.map_making import grid_map


@pytest.mark.parametrize(("scale", "late"), [(1.5, False), (3, True)])
def test_only_a_very_large_window_keeps_the_old_land_and_for_two_frames(scale, late):
    sheet = grid_map(4, 3, regions=2)
    tiles = Tiles(ground_of(geography_of(sheet), frozenset(sheet.regions), False))

    def frame(zoom):
        canvas = Canvas(1280, 720, scale)
        tiles.draw(canvas, canvas.bounds, (0, 0), zoom)
        return canvas

    before, *first, third = map(frame, (1, 1.2, 1.2, 1.4))
    assert all((each.stamps == before.stamps, each.incomplete) == (late, late) for each in first)
    assert third.stamps != first[-1].stamps
    assert len(third.stamps) == len(before.stamps)
