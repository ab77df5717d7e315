"""The cache of surfaces keeps to its budget, and makes nothing twice that is still in use."""

from pygame import Surface

from game.ui.draw import cache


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
