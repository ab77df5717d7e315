"""Power Lines' own colours."""

from game.ui.draw import theme
from game.ui.draw.theme import Light

LIGHT = Light(((0, "#8a5296"), (0.25, "#3d3a8c"), (1, "#191e54")), theme.PAPER, "#43367e")

# The land. Each gradient runs from under the setting sun into the night.
SEA = (
    (0, "#ffd596"),
    (0.09, "#f6a070"),
    (0.23, "#b8608a"),
    (0.44, "#4c4490"),
    (0.72, "#26306e"),
    (1, "#1a2154"),
)
LAND = ((0, "#dc9c90"), (0.15, "#9a7490"), (0.36, "#526680"), (0.64, "#30546a"), (1, "#243f5c"))
MEADOW = "#3f8468"
HAZE = "#5d4f96"
"""Lies over the regions that are out of play."""
SHALLOWS = (("#9fb0ff14", 38), ("#9fb0ff1a", 23), ("#cfd6ff38", 11))
"""Each with its width."""
CLIFFS = ("#2a2448", "#5d4872")
SAND = "#c09890"
WAVE = "#e0d0ff34"
RIVER = "#8a8ad0"
LAKE = "#8470bc"
LAKE_SHORE = "#e8b8d060"
BANK = "#2a2f60"
TREES = ("#35786a", "#468c6c", "#2c6466")
FIELDS = ("#a0a868", "#5f9a70", "#b09070")
PEAK = "#a07c9c"
HILL = "#4f8078"
AFTERGLOW = "#d890a0"
"""Warms whatever stands near the sun."""
VEIL = "#ffffff58"
"""As a tint, it lets the ground show through."""
HULL = "#45426e"
SMOKE = "#cfc4e6"
BORDER = "#ffe9d0b0"
SLAB = "#35606e"
THUMBNAIL_LAND = ("#7f8f78", "#3f7a68", "#2c5a62")

# Towns and lines.
WIRES = {
    "orange": "#ffb52e",
    "sky": "#86d4ff",
    "green": "#3fe0a8",
    "red": "#ff7a45",
    "pink": "#ff9ed2",
    "blue": "#4a8cff",
}
"""The seats' colours, as they shine in the dark."""
NIGHT = "#191740"
SLATE = "#4f4a82"
UNCLAIMED_ROOF = "#8a84c4"
DARK_SQUARE = "#22244c80"
LIT_SQUARE = "#ffdf98b8"
HALO = "#ffa040"
LAMPLIGHT = "#ffd878"
LAMP = "#fff8d0"
LINK = "#d8d4f0c8"
LINK_BED = "#15173c58"
TAG_EDGE = "#8a86b8"
PALE = "#dcd8f4"
OUT_OF_REACH = "#37326a"
REGION_ROOFS = ("#ffb52e", "#3fe0a8", "#ff9ed2", "#86d4ff", "#ff7a45", "#c8e060", "#b79cff")

# Plans.
PENCIL = "#c4f0ff"
"""On the map."""
PENCIL_INK = "#1c5f8c"
"""On paper."""
PENCIL_PAPER = "#e9f8fd"

# The finale's farmland, on which the sun still shines.
SUNLIT_MEADOW = ("#c2cc6a", "#8fbe5c", "#6aa85c")
SUNLIT_TREES = ("#4f9a52", "#2f7d56", "#7fb84a", "#e0943f")
CROPS = ("#f0c85a", "#b98ad0", "#c98a54", "#b4d060")
LANE = "#f8e2b0"
POND = "#62b8e0"
ROOFS = ("#e0563f", "#fff3da", "#8a5fc2")

# Cards and panels.
CARD_SKY = ("#5a4ea0", "#b878a4", "#f8b488")
NIGHT_SKY = ("#34336a", "#4f4c88", "#77709f")
MOONLIGHT = "#b4b0d8"
CARD_HILLS = "#e08c80a0"
CARD_SUN = "#ffe6b0"
CARD_FOOT = "#efe6dc"
PLANT_TINTS = {
    "coal": "#e6cdb5",
    "oil": "#d8dbe4",
    "hybrid": "#e2d3e6",
    "garbage": "#f3e6ae",
    "uranium": "#f3c9c4",
    "wind": "#cfe9d4",
    "fusion": "#c9e6f2",
}
CITY = "#3a6ea5"
"""That of the cities' icon."""
STRIP_EDGE = "#22323a30"
HOVERED = "#ffd884"
LIT = "#ffe9b8"
METER = "#6a5ca8"
NO_PLANT = "#33293a10"
EMPTY_STORE = "#33293a1c"
STAGE = ("#2c2866", "#6a4c94", "#d88890")
SPOTLIGHT = "#ffe9b8d0"


PLAIN_LAND = "#262636"
