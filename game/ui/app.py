"""The window and its loop."""

import contextlib
import os
import time
from collections.abc import Callable, Iterable
from pathlib import Path

import pygame

from game.ui.canvas import Canvas
from game.ui.draw import assets, cache, rects
from game.ui.draw.screen import Screen
from game.ui.stage import KEY_EVENTS, POINTER_EVENTS, Stage

_FRAME_S = 1 / 60
_IDLE_FRAME_S = 0.05
"""Sleeping this long keeps an idle window under 1% of a core; `event.wait` takes about 3%."""

_ALERT_S = 1.0
_LONGEST_STEP_S = 0.1
_TITLE_BAR = 32
_FIRST_SIZE = (1600, 900)
_SHOWN_AFRESH = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)


class App:
    def __init__(self, title: str, size: tuple[int, int] | None = None) -> None:
        # Without this, Windows stretches the window's picture on a HiDPI screen.
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        pygame.display.init()
        self.window = pygame.Window(
            title, size or _first_size(), resizable=True, allow_high_dpi=True
        )
        self.window.minimum_size = rects.SMALLEST
        self.window.set_icon(pygame.image.load_sized_svg(assets.SPRITES / "app.svg", (64, 64)))
        pygame.key.set_repeat(400, 40)
        pygame.key.stop_text_input()
        self.stage = Stage()
        self.canvas = Canvas(1, 1, 1)
        """The latest frame."""

        self.text_scale = 1.0
        self.full_screen = False
        self.on_full_screen_key: Callable[[], object] = lambda: None
        self.on_file_dropped: Callable[[Path], object] = lambda path: None
        self.on_close: Callable[[], object] = self.stage.clear
        self.on_time: Callable[[float], bool] = lambda dt: False
        """Is told of each frame's seconds, whatever the scene. Returns whether to repaint."""

        self.screen = Screen()
        self._fitted_to: tuple[object, ...] = ()
        self._density = 1.0
        self._typing = self._pointing = False

    def set_full_screen(self, wanted: bool) -> None:
        """Fill the screen, or go back to a window."""
        if wanted != self.full_screen:
            self.full_screen = wanted
            if wanted:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()

    @property
    def place(self) -> tuple[int, int, int, int] | None:
        """The window's position and size, unless it fills the screen."""
        return None if self.full_screen else (*self.window.position, *self.window.size)

    def restore(self, place: tuple[int, int, int, int]) -> None:
        """Go back to a remembered place, as far as the desktop of today allows."""
        desktop = pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])
        self.window.size, position = fitted(place, desktop)
        self.window.position = position or pygame.WINDOWPOS_CENTERED

    def run(self, on_error: Callable[[Exception], object]) -> None:
        """Returns when no scene is left."""
        last = active = time.monotonic()
        while self.stage.scenes:
            now = time.monotonic()
            try:
                if self.frame(pygame.event.get(), min(now - last, _LONGEST_STEP_S)):
                    active = now
            except Exception as error:
                on_error(error)
                self._fitted_to = ()
            last = now
            pace = _FRAME_S if now - active < _ALERT_S else _IDLE_FRAME_S
            time.sleep(max(0.0, now + pace - time.monotonic()))

    def frame(self, events: Iterable[pygame.Event], dt: float) -> bool:
        """Handle events, let `dt` seconds pass, and repaint. Returns whether anything happened."""
        stale = changed = self.fit()
        for event in events:
            if stale and event.type != pygame.MOUSEMOTION and self.stage.scenes:
                # A click must meet the controls that the one before it left behind.
                self.stage.compose()
                stale = False
            if self.stage.scenes and self._handle(event):
                changed = True
                stale |= event.type != pygame.MOUSEMOTION
        if self.stage.scenes:
            changed |= self.fit() | self.stage.update(dt) | self.on_time(dt)
        if changed and self.stage.scenes:
            self._repaint()
        return changed

    def fit(self) -> bool:
        """Follow the window's size and the text scale. Returns whether either had changed."""
        width, height = self.window.get_surface().size
        # On a Mac the surface is in pixels, while the window and the pointer are in points.
        self._density = width / self.window.size[0]
        wanted = width, height, self._density, self.text_scale
        if wanted == self._fitted_to:
            return False
        self._fitted_to = wanted
        scale = rects.scale_for(*wanted)
        cache.fit_to_window(width, height)
        self.screen.forget()
        self.stage.resize(width / scale, height / scale, scale)
        return True

    def close(self) -> None:
        """Leave every scene, and close the window."""
        self.stage.clear()
        self.window.destroy()

    def _handle(self, event: pygame.Event) -> bool:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.on_close()
        elif event.type in _SHOWN_AFRESH:
            self.screen.forget()
        elif event.type == pygame.DROPFILE:
            self.on_file_dropped(Path(event.file))
        elif event.type in (*POINTER_EVENTS, *KEY_EVENTS, pygame.WINDOWFOCUSLOST):
            pressed_f11 = event.type == pygame.KEYDOWN and event.key == pygame.K_F11
            if pressed_f11 and not self.stage.is_down(pygame.K_F11):
                self.on_full_screen_key()
            self.stage.handle(event, self._density)
        else:
            return False
        return True

    def _repaint(self) -> None:
        self.canvas = self.stage.compose()
        if self.screen.show(self.window.get_surface(), self.canvas.stamps):
            self.window.flip()
        self._follow_typing()
        self._follow_pointer()

    def _follow_typing(self) -> None:
        """Let the input method work only in a text field, and open its list beside that field."""
        focused = self.stage.input.focused
        typing = bool(focused and focused.editor)
        if focused and typing:
            points = self.stage.scale / self._density
            pygame.key.set_text_input_rect([side * points for side in focused.rect])
        if typing != self._typing:
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def _follow_pointer(self) -> None:
        hovered = self.stage.input.hovered
        pointing = bool(hovered and hovered.active)
        if pointing != self._pointing:
            self._pointing = pointing
            cursor = pygame.SYSTEM_CURSOR_HAND if pointing else pygame.SYSTEM_CURSOR_ARROW
            with contextlib.suppress(pygame.error):  # Some video drivers have no cursors.
                pygame.mouse.set_cursor(cursor)


def fitted(
    place: tuple[int, int, int, int], desktop: pygame.Rect
) -> tuple[tuple[int, int], tuple[int, int] | None]:
    """A size that fits the desktop, and the position if that leaves all of the window on it."""
    x, y, width, height = place
    size = (
        min(max(width, rects.SMALLEST[0]), desktop.w),
        min(max(height, rects.SMALLEST[1]), desktop.h - _TITLE_BAR),
    )
    shown = 0 <= x <= desktop.w - size[0] and _TITLE_BAR // 2 <= y <= desktop.h - size[1]
    return size, (x, y) if shown else None


def _first_size() -> tuple[int, int]:
    """As large as is comfortable, leaving room on the desktop for a title bar and a taskbar."""
    width, height = pygame.display.get_desktop_sizes()[0]
    roomy = max(_FIRST_SIZE[0], width * 3 // 4), max(_FIRST_SIZE[1], height * 3 // 4)
    return min(roomy[0], width - 16 if width > 1296 else width), min(roomy[1], height - 90)
