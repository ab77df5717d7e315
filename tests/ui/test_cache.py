"""The cache of surfaces keeps to its budget, and makes nothing twice that is still in use."""

import weakref

from pygame import Surface

from game.ui.draw import cache
from tools.robot import staged_match


def test_a_dropped_surface_is_made_again_only_if_nothing_holds_it(monkeypatch):
    monkeypatch.setattr(cache, "_surfaces", cache._Generations())
    cache._surfaces.budget, made = 100, []

    @cache.cached
    def square(number):
        made.append(number)
        return Surface((10, 10))

    held = square(0)
    for number in range(1, 20):
        square(number)
    assert square(0) is held
    square(1)
    assert (made.count(0), made.count(1)) == (1, 2)


def test_a_frame_that_overfills_one_generation_takes_the_room_from_the_other(monkeypatch):
    monkeypatch.setattr(cache, "_surfaces", cache._Generations())
    cache._surfaces.budget = 1000

    @cache.cached
    def square(number):
        return Surface((10, 10))

    for frame in (range(15), range(15, 30)):
        cache.begin_frame()
        for number in frame:
            square(number)
    assert [number for number in range(30) if cache.is_cached(square, number)] == [*range(10, 30)]


def test_a_screen_that_is_left_is_freed_as_soon_as_the_next_is_shown(robot):
    robot.open(staged_match("skygardens", 2))
    board, robot.app.scenic = weakref.ref(robot.stage.top), True
    robot.shell.records()
    robot.send()
    assert board() is None
