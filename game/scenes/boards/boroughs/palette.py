"""Boroughs' own colours."""

from game.ui.draw import theme
from game.ui.draw.theme import Light

CATEGORIES = {
    "residential": "#9fd37c",
    "commercial": "#8fc3ee",
    "industrial": "#f4d06a",
    "civic": "#cfd0d8",
    "lake": "#5cb8dc",
}


GAP = "#b9cfd080"
TILE_BACK = "#2f737c"
TILE_BACK_EDGE = "#7fc4c9"
LIT_LAKE = "#a5dcf0"
DIMMED_LAKE = "#8ba1a6"
RIM = "#ffffff70"
SHADE = "#7d9295"
DIMMED_NAME = "#c9d2cd"
MARKER_PLACE = "#b9cfd040"
SPACE = "#ffffff08"
SPACE_EDGE = "#ffffff1c"
AIMED_AT = "#ffc24790"
TARGET = "#ffc24718"
TARGET_EDGE = "#ffc247b8"
COVER_TINT = "#cfe3f3"


LIGHT = Light(((0, "#c4dca0"), (0.2, "#9cc878"), (1, "#86bb68")), theme.INK, "#e6efc4")
