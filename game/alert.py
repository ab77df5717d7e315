"""Tells of a failure to start. It loads nothing of Citybox's, which may be what is broken."""

import contextlib
import os
import sys


def alert(words: str) -> None:
    """Print a failure and, where nobody would read that, show it in a message box."""
    print(words, file=sys.stderr)
    # The original stream, since the command line puts a stand-in where there is none.
    in_terminal = sys.__stderr__ is not None and sys.__stderr__.isatty()
    if not in_terminal and os.getenv("SDL_VIDEODRIVER") not in ("dummy", "offscreen"):
        _show_box(words)


def _show_box(words: str) -> None:
    if sys.platform == "win32":
        import ctypes

        error_icon = 0x10
        ctypes.windll.user32.MessageBoxW(None, words, "Citybox", error_icon)
    else:
        # With no screen or no pygame there can be no box, and the words are printed already.
        with contextlib.suppress(ImportError, RuntimeError):
            import pygame

            pygame.display.message_box("Citybox", words, "error")
