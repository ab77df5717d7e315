"""AccessKit's adapter for each system, behind one face. Only that for Linux has been run."""

import sys
from collections.abc import Callable
from functools import partial
from typing import Any

import accesskit
import pygame


class Adapter:
    def __init__(self, window: pygame.Window, post: Callable[[object], None]) -> None:
        """`post` is given True when a reader arrives, False when it leaves, and each request.

        It is called on AccessKit's thread, which may hold a lock that our next call will need.
        So it must be a built-in function, during which Python never turns to another thread.
        """
        arrived, system = partial(post, True), sys.platform
        self._window, self._system = window, system
        if system == "win32":
            self._own = accesskit.windows.SubclassingAdapter(window.handle, arrived, post)
        elif system == "darwin":
            accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            self._own = accesskit.macos.SubclassingAdapter.for_window(window.handle, arrived, post)
        else:
            self._own = accesskit.unix.Adapter(arrived, post, partial(post, False))

    def send(self, update: Any) -> None:
        """Hand over a whole tree."""
        _raise(self._own.update_if_active(lambda: update))

    def follow_window(self, focused: bool) -> None:
        """Say where the window is, and whether it has the keyboard. Windows sees for itself."""
        if self._system == "darwin":
            _raise(self._own.update_view_focus_state(focused))
        elif self._system != "win32":
            (x, y), (width, height) = self._window.position, self._window.size
            place = accesskit.Rect(x, y, x + width, y + height)
            self._own.set_root_window_bounds(place, place)
            self._own.update_window_focus_state(focused)


def _raise(events: Any) -> None:
    if events is not None:
        events.raise_events()
