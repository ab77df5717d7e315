"""The window among others: what SDL must be told, and the window's size and place."""

import os
import sys

import pygame

from game.ui.draw import rects

Place = tuple[int, int, int, int]
"""Left, top, width and height, in points."""

_HINTS = {
    # Sizes are then in points and the surface in pixels, as on a Mac, so text follows the scaling.
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_IME_SHOW_UI": "1",
    # SDL does not report the full screen of a Mac's green button, which now maximises instead.
    "SDL_VIDEO_MAC_FULLSCREEN_SPACES": "0",
}
_TITLE_BAR = 32
_FIRST_SIZE = (1600, 900)
_BARS = 160 if sys.platform == "darwin" else 90
"""The height of the title bar with the taskbar, or with the menu bar and the Dock."""
_SETTLE_S = 0.5


def preferred_locales() -> list[str]:
    """Return the locales that the person has told the system of, the favourite first."""
    # SDL ignores LC_ALL and LC_MESSAGES, and ranks LANG above LANGUAGE.
    named = os.getenv("LC_ALL") or os.getenv("LC_MESSAGES") or os.getenv("LANG") or ""
    given = [each for each in (*os.getenv("LANGUAGE", "").split(":"), named) if each]
    return given or [each["language"] for each in pygame.system.get_pref_locales()]


def start_display() -> None:
    """Start SDL's video. A hint that the player has set wins over ours."""
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    pygame.display.init()
    if pygame.display.get_driver() == "x11":
        # Otherwise each frame goes through OpenGL, which without a GPU takes half a core.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def first_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """Return a size that is as large as is comfortable on a desktop."""
    width, height = desktop
    roomy = max(_FIRST_SIZE[0], width * 3 // 4), max(_FIRST_SIZE[1], height * 3 // 4)
    return min(roomy[0], width - 16 if width > 1296 else width), min(roomy[1], height - _BARS)


def fitted(place: Place, desktop: pygame.Rect) -> tuple[tuple[int, int], tuple[int, int] | None]:
    """A size that fits the desktop, and the position if that leaves all of the window on it."""
    x, y, width, height = place
    size = (
        min(max(width, rects.SMALLEST[0]), desktop.w),
        min(max(height, rects.SMALLEST[1]), desktop.h - _TITLE_BAR),
    )
    across = desktop.left <= x <= desktop.right - size[0]
    down = desktop.top + _TITLE_BAR // 2 <= y <= desktop.bottom - size[1]
    return size, (x, y) if across and down else None


class Placement:
    """Knows the window's ordinary place, also while it is maximised or fills the screen."""

    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self.maximised = self.full_screen = self._minimised = False
        # Before any move: SDL may make the window anew for its surface, a title bar lower.
        window.get_surface()
        self._settled = self._present()
        self._still_s = 0.0

    @property
    def density(self) -> float:
        """The pixels to one of the window's points."""
        return self._window.get_surface().width / self._window.size[0]

    @property
    def ordinary(self) -> Place:
        """Where the window is, or would go back to."""
        return self._present() if self._is_ordinary else self._settled

    def suit_desktop(self) -> None:
        """Take the size and the place of a first start."""
        wanted = first_size(self._desktop_sizes()[0])
        if wanted != self._window.size:
            self._window.size = wanted
            self._window.position = pygame.WINDOWPOS_CENTERED
        self._settled = self._present()

    def restore(self, place: Place | None, maximised: bool) -> None:
        """Go back to a remembered place, as far as today's monitors allow."""
        if place:
            x, y, width, height = place
            desktops, middle = self._desktops(), (x + width // 2, y + height // 2)
            holding = (
                number
                for number, each in enumerate(desktops)
                if each.left <= middle[0] < each.right and each.top <= middle[1] < each.bottom
            )
            monitor = next(holding, 0)
            self._window.size, position = fitted(place, desktops[monitor])
            self._window.position = position or pygame.WINDOWPOS_CENTERED | monitor
            self._settled = self._present()
        if maximised:
            self.maximised = True
            self._window.maximize()

    def set_full_screen(self, wanted: bool) -> None:
        """Fill the screen, or go back to a window."""
        if wanted != self.full_screen:
            self._settled, self.full_screen, self._still_s = self.ordinary, wanted, 0.0
            if wanted:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()

    def notice(self, event: pygame.Event) -> None:
        """Follow what the player does with the window."""
        if event.type in (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED):
            self._still_s = 0.0
        elif event.type == pygame.WINDOWMINIMIZED:
            self._minimised = True
        elif event.type == pygame.WINDOWMAXIMIZED and not self.full_screen:
            self.maximised, self._minimised = True, False
        elif event.type == pygame.WINDOWRESTORED:
            # Coming back from the taskbar leaves a maximised window maximised.
            self.maximised &= self._minimised or self.full_screen
            self._minimised = False

    def update(self, dt: float) -> None:
        """Trust a place once it has lasted, since a new size may come before word of why."""
        if self._still_s < _SETTLE_S <= self._still_s + dt and self._is_ordinary:
            self._settled = self._present()
        self._still_s += dt

    @property
    def _is_ordinary(self) -> bool:
        return not (self.maximised or self.full_screen or self._minimised)

    def _present(self) -> Place:
        return (*self._window.position, *self._window.size)

    def _desktop_sizes(self) -> list[tuple[int, int]]:
        """In points. Windows gives them in pixels."""
        density = self.density if sys.platform == "win32" else 1
        sizes = pygame.display.get_desktop_sizes()
        return [(round(width / density), round(height / density)) for width, height in sizes]

    def _desktops(self) -> list[pygame.Rect]:
        """pygame does not say where monitors lie, but it can centre the window on each."""
        desktops = [pygame.Rect((0, 0), size) for size in self._desktop_sizes()]
        for number, desktop in enumerate(desktops if len(desktops) > 1 else []):
            self._window.position = pygame.WINDOWPOS_CENTERED | number
            desktop.center = pygame.Rect(self._present()).center
        return desktops
