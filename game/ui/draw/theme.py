"""The colours of Citybox, as "#rrggbb" or, with opacity, "#rrggbbaa"."""

from itertools import pairwise
from typing import NamedTuple

import pygame

Stops = tuple[tuple[float, str], ...]
"""The colours of a gradient, each with how far along it lies, from 0 to 1."""


class Light(NamedTuple):
    """A game's time of day."""

    sky: Stops
    """From the top of the window down. It stands in while the scenery is being painted."""
    title: str
    """The ink of the game's name."""
    haze: str
    """Glows behind that name, so that it can be read over any scenery."""


SCRIM = "#241a2ea8"


PAPER = "#fffaee"
PAPER_DEEP = "#f1e6cd"
PAPER_LIP = "#d3bf96"
"""The edge that shows under a sheet or a button."""
WHITE = "#ffffff"
BLACK = "#000000"

INK = "#33293a"
MUTED = "#6b5f66"

ACCENT = "#ffc247"
ACCENT_DEEP = "#c9861a"
LOSS_WASH = "#feeee9"
WOOD = "#c8935a"
WOOD_DEEP = "#7d4e30"
SHADOW = "#2e1c18"
GAIN = "#237a4b"
LOSS = "#c23b31"


DISABLED_ON_PAPER = "#a1958d"
PLACEHOLDER = "#7a6f75"
HIGHLIGHT = "#ffe3a6"
TWIST_WASH = "#dff0f7"
TWIST_INK = "#14628a"
RULE = "#33293a24"
PAPER_WELL = "#f7efdc"
SPOTLIGHT_SHADE = "#241a2e80"
LIGHT_SCRIM = "#241a2e60"
HINT = "#5ff0d0"
"""Not the accent, which already marks all that can be done."""

DYE = "#83bd75", "#5aa84f", "#559a4f", "#4e874e"
"""In a sprite, the tones that stand for any colour: lit, plain, half shaded and shaded."""

SEATS = {
    "orange": "#e69f00",
    "sky": "#56b4e9",
    "green": "#009e73",
    "red": "#d55e00",
    "pink": "#cc79a7",
    "blue": "#0072b2",
    "rival": "#8b9aa1",
}
"""Okabe and Ito's palette, which stays distinct under the common kinds of colour blindness."""


PLAIN_DAY, PLAIN_NIGHT = "#d9d9d9", "#0b0b14"
"""The grounds of the plain theme."""

PLAIN_INKS = {
    INK: BLACK,
    MUTED: BLACK,
    PLACEHOLDER: "#4a4a4a",
    DISABLED_ON_PAPER: "#6e6e6e",
    PAPER: WHITE,
}
PLAIN_FILLS = {
    PAPER: WHITE,
    PAPER_WELL: WHITE,
    PAPER_DEEP: "#e6e6e6",
    PAPER_LIP: "#4a4a4a",
    RULE: "#4a4a4a",
    INK: BLACK,
    ACCENT_DEEP: "#6b4200",
    SCRIM: "#000000d8",
    LIGHT_SCRIM: "#000000a0",
}
PLAIN_EDGES = {ACCENT: "#c25e00", HINT: "#008f74"}
"""Each shows against both white and black."""


def mix(colour: str, other: str, share: float) -> str:
    """Return a colour with a share of another in it."""
    mixed = pygame.Color(colour).lerp(other, share)
    return f"#{mixed.r:02x}{mixed.g:02x}{mixed.b:02x}{mixed.a:02x}"


def lit(colour: str, share: float = 0.25) -> str:
    """Return the tone of a surface that faces the sun."""
    return mix(colour, "#fffbe6" + colour[7:], share)


def shaded(colour: str, share: float = 0.2) -> str:
    """Return the tone of a surface that faces away from it."""
    return mix(colour, "#2a1f4d" + colour[7:], share)


def with_opacity(colour: str, opacity: float) -> str:
    """Return a colour at an opacity from 0 to 1."""
    return f"{colour[:7]}{round(255 * opacity):02x}"


def colour_at(stops: Stops, share: float) -> str:
    """Return the colour that lies some share of the way along a gradient."""
    for (start, first), (end, second) in pairwise(stops):
        if share <= end:
            return mix(first, second, max(0.0, share - start) / (end - start))
    return stops[-1][1]


DAYLIGHT = Light(((0, "#9fd0dc"), (0.6, "#f6e8c0"), (1, "#ffd998")), INK, "#fff6dc")
