"""Power Lines' own colours."""

from game.ui.draw import theme
from game.ui.draw.theme import Light

PLANT_TINTS = {
    "coal": "#e6cdb5",
    "oil": "#d8dbe4",
    "hybrid": "#e2d3e6",
    "garbage": "#f3e6ae",
    "uranium": "#f3c9c4",
    "wind": "#cfe9d4",
    "fusion": "#c9e6f2",
}
REGION_TINTS = (
    "#f0dba6",
    "#c8dfcc",
    "#edc8b4",
    "#d6e4ad",
    "#dccfe6",
    "#f5e8c8",
    "#e6cfa8",
    "#f0d0d6",
)


EMPTY_PLACE = "#ffffff40"
CARD = "#fffdf6"
STRIP_EDGE = "#22323a30"
HOVERED = "#ffd884"
LIT = "#ffe9b8"
MAP_BUTTONS = "#1b3d44e0"
SEA = "#8fcada"
SHALLOWS = "#ffffff48"
SURF = "#fffaf0"
FRESH_WATER = "#a3d3e2"
LINK = "#66767c"
OUT_OF_PLAY = "#d3d6c9"
BORDER = "#ffffffa0"
ROUTE = "#e08a00"
OPEN_SLOT = "#c9c5b2"
SHUT_SLOT = "#efece2"
POWERED_CITY = "#fff8c4"
OUT_OF_REACH = "#e9e7df"
GLOW = "#ffd21f"
NAME_GROUND = "#fffaf0a8"
NO_PLANT = "#22323a10"
EMPTY_STORE = "#22323a1c"
COVER_TINT = "#f3d2c8"


LIGHT = Light(((0, "#8a5296"), (0.25, "#3d3a8c"), (1, "#191e54")), theme.PAPER, "#3a2f78")
