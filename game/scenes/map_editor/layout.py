"""Where the editor's panels lie."""

from dataclasses import dataclass

from pygame import FRect

from game.scenes.play.parts.viewport import BUTTONS_WIDTH
from game.ui.draw import rects

_ROOMY = 1100, 560
_WIDEST_PROMPT = 780
_TALLEST_TOOL = 72


@dataclass(frozen=True, slots=True)
class Layout:
    roomy: bool
    """Tools have their names, and the side has two panels where else it has two tabs."""
    top: FRect
    toolbox: FRect
    side: FRect
    prompt: FRect
    area: FRect
    """What the panels leave of the map."""
    room: FRect
    """The same, less the zoom buttons."""


def lay_out(window: FRect) -> Layout:
    """Return the layout for a window."""
    roomy = window.w >= _ROOMY[0] and window.h >= _ROOMY[1]
    gap = 12 if roomy else 8
    top, rest = rects.cut_top(rects.inset(window, gap + 2 * roomy, gap - 2), 40, gap)
    rest.h -= 3  # For the papers' lips.
    toolbox, rest = rects.cut_left(rest, 156 if roomy else 96, gap)
    toolbox.h = min(toolbox.h, 6 * _TALLEST_TOOL + 28)
    side, rest = rects.cut_right(rest, 256 if roomy else 226, gap)
    strip, area = rects.cut_bottom(rest, 60 if roomy else 54, gap)
    prompt = rects.centred(min(strip.w, _WIDEST_PROMPT), strip.h, strip.center)
    return Layout(roomy, top, toolbox, side, prompt, area, rects.cut_right(area, BUTTONS_WIDTH)[1])
