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
    mixed = pygame.Color(colour).lerp(other, share)
    return f"#{mixed.r:02x}{mixed.g:02x}{mixed.b:02x}{mixed.a:02x}"
