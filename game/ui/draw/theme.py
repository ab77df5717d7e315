"""The colours of Citybox, as "#rrggbb" or, with opacity, "#rrggbbaa"."""

import pygame

TABLE_LIGHT = "#27565c"
TABLE_DARK = "#112a31"
WELL = "#0b1d2270"
"""A darker hollow in the table, which holds pieces."""

SCRIM = "#08161bb4"
GLASS = "#ffffff20"
"""A button that lies on the table itself."""

PAPER = "#fbf4e4"
PAPER_RESTING = "#e4e3d6"
PAPER_DEEP = "#e8dbbb"
WHITE = "#ffffff"

INK = "#22323a"
MUTED = "#526169"
CHALK = "#b9cfd0"
"""Muted text on the table."""

ACCENT = "#ffc247"
ACCENT_DEEP = "#c98a12"
GAIN = "#237a4b"
LOSS = "#c23b31"
LOSS_ON_TABLE = "#ffb1a7"

DUSK = ((0.0, "#153a43"), (0.35, "#2c6469"), (0.62, "#418787"), (0.8, "#8fa585"), (1.0, "#e0b878"))
"""The sky behind the menus, by how far down the window each colour lies."""

DISABLED_ON_PAPER = "#8d8b7e"
DISABLED_ON_TABLE = "#7e9498"
PLACEHOLDER = "#6f7b80"
HIGHLIGHT = "#ffe3a6"
STRONG_RULE = "#22323a50"
FAINT_RULE = "#22323a14"
RULE = "#22323a24"
TABLE_RULE = "#22323a28"
HEADING_RULE = "#22323a38"
TAGLINE = "#d5e6e4"
REMARK = "#e3efed"
SUN = "#ffffff96"
PAPER_WELL = "#f2e9d2"
RAIL = "#ffffff30"
SPOTLIGHT_SHADE = "#08161b78"
LIGHT_SCRIM = "#08161b60"
TOP_BAR = "#0b1d2290"
SKYLINE = "#21414a"
HINT = "#5ff0d0"

"""Not the accent, which already marks all that can be done."""
FIGURE_GROUND = "#dcebe6"
INK_ON_SEAT = "#101c22"
TILE_EDGE = "#22304d"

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


def mix(colour: str, other: str, share: float) -> str:
    """Return a colour with a share of another in it."""
    mixed = pygame.Color(colour).lerp(other, share)
    return f"#{mixed.r:02x}{mixed.g:02x}{mixed.b:02x}{mixed.a:02x}"
