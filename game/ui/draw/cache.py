"""One memory-bounded cache for every surface that is costly to make.

A cached surface is also the same object from frame to frame, which is how the screen knows that
it need not be repainted. Never draw on one.
"""

from collections.abc import Callable, Hashable
from functools import wraps
from types import ModuleType
from typing import ParamSpec
from weakref import WeakValueDictionary

from pygame import Surface

Arguments = ParamSpec("Arguments")


class _Generations:
    """When the young generation is full it becomes the old one, and the old one is dropped."""

    def __init__(self) -> None:
        self.young: dict[Hashable, Surface] = {}
        self.old: dict[Hashable, Surface] = {}
        self.alive = WeakValueDictionary[Hashable, Surface]()
        """All that anything still holds: either generation, or a `Memo`."""
        self.pixels = self.old_pixels = 0
        self.budget = 8_000_000

    def age(self, beyond: int) -> None:
        if self.pixels > beyond:
            self.old, self.old_pixels = self.young, self.pixels
            self.young, self.pixels = {}, 0

    def admit(self, key: Hashable, surface: Surface) -> None:
        self.age(beyond=3 * self.budget)
        self.young[key] = surface
        if self.alive.get(key) is not surface:
            self.alive[key] = surface
        self.pixels += surface.width * surface.height
        self._forget_old(key)
        # A busy frame overfills the young generation, and the old one makes room for that.
        while self.old and self.pixels + self.old_pixels > 2 * self.budget:
            self._forget_old(next(iter(self.old)))

    def _forget_old(self, key: Hashable) -> None:
        if surface := self.old.pop(key, None):
            self.old_pixels -= surface.width * surface.height


_surfaces = _Generations()


def cached(make: Callable[Arguments, Surface]) -> Callable[Arguments, Surface]:
    """Keep a function's surfaces in the cache, by its arguments."""

    @wraps(make)
    def look_up(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Surface:
        key = (look_up, args, *kwargs.items())
        surface = _surfaces.young.get(key)
        if surface is None:
            surface = _surfaces.alive.get(key) or make(*args, **kwargs)
            _surfaces.admit(key, surface)
        return surface

    return look_up


def is_cached(make: Callable[..., Surface], *args: Hashable) -> bool:
    """Whether a call of a `cached` function would cost nothing."""
    return (make, args) in _surfaces.alive


def keep(surface: Surface, make: Callable[..., Surface], *args: Hashable) -> None:
    """Take a surface that was made elsewhere as the result of a call of a `cached` function."""
    _surfaces.admit((make, args), surface)


def begin_frame() -> None:
    """Generations change between frames, so a frame that outgrows one still keeps its own."""
    _surfaces.age(beyond=_surfaces.budget)


def fit_to_window(width: int, height: int) -> None:
    """Two generations hold the home screen and a table."""
    _surfaces.budget = max(5_000_000, 4 * width * height)


def clear() -> None:
    """Forget every surface."""
    _surfaces.young, _surfaces.old, _surfaces.pixels, _surfaces.old_pixels = {}, {}, 0, 0
    _surfaces.alive.clear()


def keep_only(*modules: ModuleType) -> None:
    """Forget every surface but those that the functions of these modules made."""
    names = {module.__name__ for module in modules}
    for kept in (_surfaces.young, _surfaces.old, _surfaces.alive):
        for key in list(kept):
            if isinstance(key, tuple) and key[0].__module__ not in names:
                kept.pop(key, None)
