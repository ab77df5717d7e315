"""The window and its loop."""

import contextlib
import gc
import math
import sys
import time
from collections.abc import Callable, Hashable, Iterable
from pathlib import Path

import pygame

from game.ui import desktop
from game.ui.access.screen_reader import ScreenReader
from game.ui.access.tree import REQUEST
from game.ui.canvas import Canvas
from game.ui.draw import assets, cache, rects
from game.ui.draw.easel import Easel
from game.ui.draw.screen import Screen
from game.ui.draw.stamps import Stamp
from game.ui.input import keys
from game.ui.memo import Latest
from game.ui.stage import KEY_EVENTS, POINTER_EVENTS, Scene, Stage

_FRAME_S = 1 / 60
_IDLE_FRAME_S = 0.05
"""The pace of ambient life. Sleeping is cheaper than `event.wait`, which takes 3% of a core."""

_ASLEEP_FRAME_S, _DROWSY_S = 0.2, 2
"""The pace while nobody is there, and how long the music has to fade before that."""
_BUSIEST_FRAME_S = 0.025
"""Scenery is painted in what is left of this."""
_PAINT_UNTIL_S = 0.03
"""A frame with much that is new shows what it can by then, and the next shows the rest."""
_LIGHT_FRAME_S = 0.022
_TORN_FRAMES = 2
"""Of slower frames in a row, only so many stop short, or every picture of a pan would be torn."""
_PATIENCE_S = 0.005
_ALERT_S = 1.0
_LONGEST_STEP_S = 0.1
_ICON_SIZE = (512, 512) if sys.platform == "darwin" else (64, 64)
"""On a Mac it replaces the icon in the Dock."""
_SHOWN_AFRESH = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)


class App:
    def __init__(self, title: str, size: tuple[int, int] | None = None) -> None:
        desktop.start_display()
        first = size or desktop.first_size(pygame.display.get_desktop_sizes()[0])
        late = sys.platform in ("win32", "darwin")  # There, AccessKit must come first.
        self.window = pygame.Window(title, first, resizable=True, allow_high_dpi=True, hidden=late)
        self.window.minimum_size = rects.SMALLEST
        self.window.set_icon(pygame.image.load_sized_svg(assets.SPRITES / "app.svg", _ICON_SIZE))
        self.placement = desktop.Placement(self.window)
        if size is None:
            self.placement.suit_desktop()
        pygame.key.set_repeat(400, 40)
        pygame.key.stop_text_input()
        self.stage = Stage()
        self.screen_reader = ScreenReader(self.window, self.stage)
        if pygame.display.get_driver() not in ("dummy", "offscreen"):
            self.screen_reader.connect()
        if late:
            self.window.show()
        self.canvas = Canvas(1, 1, 1)
        """The latest frame."""

        self.text_scale = 1.0
        self.on_full_screen_key: Callable[[], object] = lambda: None
        self.on_file_dropped: Callable[[Path], object] = lambda path: None
        self.on_close: Callable[[], object] = self.stage.clear
        self.on_time: Callable[[float], bool] = lambda dt: False
        """Is told of each frame's seconds, whatever the scene. Returns whether to repaint."""

        self.on_frame: Callable[[float, Canvas], object] = lambda dt, canvas: None
        """Is told of each frame's seconds and of the latest picture, once that is drawn."""

        self.scenic = True
        """False leaves out the scenery and its life."""
        self.screen = Screen()
        self._easel, self._figures = Easel(), Latest[list[list[Stamp]]]()
        self._fitted_to: tuple[object, ...] = ()
        self._screen_shown: Scene | None = None
        self._heavy_frames = 0
        self._density = 1.0
        self._typing_in: Hashable = None
        self._pointing = False

    def run(self, on_error: Callable[[Exception], object]) -> None:
        """Returns when no scene is left."""
        last = active = awake = time.monotonic()
        while self.stage.scenes:
            now = time.monotonic()
            try:
                if self.frame(pygame.event.get(), min(now - last, _LONGEST_STEP_S)):
                    active = now
            except Exception as error:
                on_error(error)
                self._fitted_to = ()
            last, awake = now, now if self.stage.life.awake else awake
            idle = _IDLE_FRAME_S if now - awake < _DROWSY_S else _ASLEEP_FRAME_S
            pace = _FRAME_S if now - active < _ALERT_S else idle
            time.sleep(max(0.0, now + pace - time.monotonic()))

    def frame(self, events: Iterable[pygame.Event], dt: float) -> bool:
        """Handle events, let `dt` seconds pass, and repaint. Returns whether anything happened."""
        began = time.perf_counter()
        self.stage.patience_s = _PATIENCE_S if self.scenic else math.inf
        stale = changed = self.fit()
        for event in (*events, *self.screen_reader.requests()):
            if stale and event.type != pygame.MOUSEMOTION and self.stage.scenes:
                # A click must meet the controls that the one before it left behind.
                self.stage.compose()
                stale = False
            self.placement.notice(event)
            self.stage.life.notice(event)
            self.screen_reader.notice(event)
            if self.stage.scenes and self._handle(keys.in_latin(event)):
                changed = True
                stale |= event.type != pygame.MOUSEMOTION
        self.placement.update(dt)
        if self.stage.scenes:
            changed |= self.fit() | self.stage.update(dt) | self.on_time(dt)
        if not self.stage.scenes:
            return changed
        lived = self.stage.life.update(dt, carrying=self.stage.drag.held is not None)
        if changed:
            self._repaint(began)
            self._clear_away()
        elif (lived and self.scenic) or self.screen.is_behind:
            self._present()  # The scene has not changed, and need not describe itself again.
        if not changed:
            self._heavy_frames = 0
            self.stage.sounds.prepare_one()
        self.on_frame(dt, self.canvas)
        self.screen_reader.update(dt, repainted=changed)
        unpainted = self.canvas.unpainted if self.scenic else []
        if self._easel.work(unpainted, self.canvas.scale, until=began + _BUSIEST_FRAME_S):
            self.stage.refresh()
        return changed or bool(unpainted) or self.screen.is_behind

    def fit(self) -> bool:
        """Follow the window's size and the text scale. Returns whether either had changed."""
        width, height = self.window.get_surface().size
        # The surface is in pixels, while the window and the pointer may be in larger points.
        self._density = self.placement.density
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
        elif event.type in (*POINTER_EVENTS, *KEY_EVENTS, REQUEST, pygame.WINDOWFOCUSLOST):
            if _asks_for_full_screen(event) and not self.stage.is_down(event.key):
                self.on_full_screen_key()
            self.stage.handle(event, self._density)
        else:
            return False
        return True

    def _repaint(self, began: float) -> None:
        cache.begin_frame()
        self.canvas = self.stage.compose()
        is_new = self.stage.scenes[:1] != [self._screen_shown]
        hurried = self.scenic and self._heavy_frames < _TORN_FRAMES and not is_new
        self._present(began + _PAINT_UNTIL_S if hurried else math.inf)
        is_heavy = not is_new and time.perf_counter() - began > _LIGHT_FRAME_S
        self._heavy_frames = self._heavy_frames + 1 if is_heavy else 0
        self._follow_typing()
        self._follow_pointer()

    def _clear_away(self) -> None:
        """Free the screen that has been left, or it would linger and then hold up some frame."""
        screen = self.stage.scenes[0] if self.stage.scenes else None
        left, self._screen_shown = self._screen_shown not in (None, screen), screen
        if left and self.scenic:
            gc.unfreeze()
            gc.collect()
            gc.freeze()  # Until the next screen, only what is newer is searched for garbage.

    def _present(self, until: float = math.inf) -> None:
        canvas, life = self.canvas, self.stage.life
        stamps = canvas.stamps
        if self.scenic:
            moment = life.seconds, life.opacity
            key = tuple(canvas.living), canvas.scale, moment
            stamps = canvas.stamps_with(self._figures.get(key, lambda: canvas.figures_at(*moment)))
        if self.screen.show(self.window.get_surface(), stamps, until):
            self.window.flip()

    def _follow_typing(self) -> None:
        """Let the input method work only in a text field, and open its list beside that field."""
        focused = self.stage.input.focused
        field = focused if focused and focused.editor else None
        if field:
            points = self.stage.scale / self._density
            pygame.key.set_text_input_rect([side * points for side in field.rect])
        if (field and field.key) != self._typing_in:
            self._typing_in = field and field.key
            # Stopping makes the input method drop what the last field has already taken.
            pygame.key.stop_text_input()
            if field:
                pygame.key.start_text_input()

    def _follow_pointer(self) -> None:
        hovered = self.stage.input.hovered
        pointing = bool(hovered and hovered.active)
        if pointing != self._pointing:
            self._pointing = pointing
            cursor = pygame.SYSTEM_CURSOR_HAND if pointing else pygame.SYSTEM_CURSOR_ARROW
            with contextlib.suppress(pygame.error):  # Some video drivers have no cursors.
                pygame.mouse.set_cursor(cursor)


def _asks_for_full_screen(event: pygame.Event) -> bool:
    return event.type == pygame.KEYDOWN and (
        event.key == pygame.K_F11 or (event.key == pygame.K_f and keys.is_shortcut(event.mod))
    )
