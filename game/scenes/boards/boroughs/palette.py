"""Boroughs' own colours: a spring morning."""

from game.ui.draw import theme
from game.ui.draw.theme import Light

COVER_SKY = ("#8fcdf2", "#cfe9f5", "#f8f8dc")
MEADOW = ("#a5d07a", "#90c468", "#7db65c")
LIGHT = Light(((0, "#d9eab4"), (0.14, MEADOW[0]), (1, MEADOW[2])), theme.INK, "#e6f0c4")
SUNLIGHT = "#fff8c848"
MIST = "#f6fadcdc"

LEAVES = ("#4f9e4a", "#6cb44f", "#3f8f52", "#88c24e")
BLOSSOM = ("#f6b3cb", "#fdeef0")
FLOWERS = ("#f0584a", "#ffd84d", "#fffaee", "#f48fb8")
CROPS = ("#e4d670", "#bcd46c", "#d6c874", "#a3cd6c", "#add072")
FURROW = "#4a6a2020"
UNDERWOOD = "#2f7f4880"
BALLAST, SLEEPER, RAIL = "#d6c9aa", "#96744f", "#6a6478"
ENGINE = "#d9503c"

GROUNDS = {
    "residential": "#b4e078",
    "commercial": "#b2d4ea",
    "industrial": "#ebca7e",
    "civic": "#d0c9e4",
    "lake": "#a8d478",
}
PAVEMENT = "#f5efda"
BANK, BANK_SHADOW = "#93794e", "#2a552a30"
ASPHALT, ROAD_MARKING, ISLAND = "#8b8c9c", "#fff6d0", "#8cc85c"
WATERS = ("#f3e6b4", "#8fdce4", "#5fc3e0", "#48b3dc")
"""From the shore to the deep."""

RIPPLE = "#ffffff98"
HULLS = ("#e0563f", "#f2b134", "#8a5fc2")

SPACE, SPACE_EDGE = "#ffffff18", "#ffffffb0"
TARGET = "#fff6c840"
GAIN_RING = "#2fae62"
PLATE = "#fffaeef2"

DOCK = "#f3e9d0"
CARD = "#fffdf6"
EMPTY_SLOT = "#e4d7b6"
DIMMED = "#e9e5dc"
POND = "#a9e0f2"
STACK_BACKS = {"a": "#2f7f52", "b": "#2a6cab", "c": "#a8452f"}
RED_LINE_INK = "#8f2a22"
MORNING_SKY = "#e4f3f6"
GOAL_SKY = ("#bfe2f2", "#f4f6d8")
