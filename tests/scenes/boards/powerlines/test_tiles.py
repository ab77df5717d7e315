"""The land covers the window in every frame of a zoom, and follows it at once or very soon."""

import pytest

from game.scenes.boards.powerlines.views.map.geography import geography_of
from game.scenes.boards.powerlines.views.map.ground import ground_of
from game.scenes.boards.powerlines.views.map.tiles import Tiles
from game.ui.canvas import Canvas
from tools.map_making import grid_map


@pytest.mark.parametrize(("scale", "late"), [(1, 0), (1.6, 2), (3, 4)])
def test_the_larger_the_window_the_longer_it_keeps_the_old_land(scale, late):
    sheet = grid_map(4, 3, regions=2)
    tiles = Tiles(ground_of(geography_of(sheet), frozenset(sheet.regions), False))

    def frame(zoom):
        canvas = Canvas(1280, 720, scale)
        tiles.draw(canvas, canvas.bounds, (0, 0), zoom)
        return canvas

    before, *waiting, after = map(frame, (1, *[1.2] * late, 1.4))
    assert all(each.stamps == before.stamps and each.incomplete for each in waiting)
    assert after.stamps != before.stamps and not after.incomplete
    assert len(after.stamps) == len(before.stamps)
