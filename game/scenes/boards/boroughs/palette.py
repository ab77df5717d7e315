"""Boroughs' own colours: a spring morning."""

from game.ui.draw import theme
from game.ui.draw.theme import Light

MEADOW = ("#b4d888", "#9bca70", "#86bd62")
LIGHT = Light(((0, "#d9eab4"), (0.14, MEADOW[0]), (1, MEADOW[2])), theme.INK, "#e6f0c4")
SUNLIGHT = "#fff8c878"
MIST = "#f6fadcdc"

LEAVES = ("#4f9e4a", "#6cb44f", "#3f8f52", "#88c24e")
BLOSSOM = ("#f6b3cb", "#fdeef0")
FLOWERS = ("#f0584a", "#ffd84d", "#fffaee", "#f48fb8")
CROPS = ("#ecd968", "#c2d86a", "#e0c878", "#a9d06c", "#e9a9b8")
FURROW = "#4a6a2028"
UNDERWOOD = "#2f7f4880"
BALLAST, SLEEPER, RAIL = "#d6c9aa", "#96744f", "#6a6478"
ENGINE = "#d9503c"

GROUNDS = {
    "residential": "#aedb76",
    "commercial": "#bcd9ea",
    "industrial": "#ecd08a",
    "civic": "#d8d3e6",
    "lake": "#a8d478",
}
PAVEMENT = "#f5efda"
BANK, BANK_SHADOW = "#93794e", "#2a552a30"
ASPHALT, ROAD_MARKING, ISLAND = "#8b8c9c", "#fff6d0", "#8cc85c"
WATERS = ("#f3e6b4", "#8fdce4", "#5fc3e0", "#48b3dc")
"""From the shore to the deep."""

RIPPLE = "#ffffff98"
HULLS = ("#e0563f", "#f2b134", "#8a5fc2")

SPACE, SPACE_EDGE = "#ffffff20", "#ffffffb0"
TARGET, AIMED_AT = "#fff3b860", "#fff6c0a0"
GAIN_RING = "#2fae62"
PLATE = "#fffaeef2"

DOCK = "#f3e9d0"
CARD = "#fffdf6"
EMPTY_SLOT = "#e4d7b6"
DIMMED = "#e9e5dc"
POND = "#a9e0f2"
POND_EDGE = "#3f9cc0"
STACK_BACKS = {"a": "#2f7f52", "b": "#2a6cab", "c": "#a8452f"}
RED_LINE_INK = "#8f2a22"
GOAL_SKY = ("#cfe9f5", "#f4f6d8")

COVER_TINT = "#cfe3f3"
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
TARGET_EDGE = "#ffc247b8"
