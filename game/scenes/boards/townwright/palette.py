"""Townwright's own colours: an autumn afternoon."""

from game.ui.draw import theme
from game.ui.draw.theme import Light

SKY = ("#9fd0dc", "#f6e8c0", "#ffd998")
MEADOW = "#aebf58"
LIGHT = Light(
    ((0, SKY[0]), (0.14, SKY[1]), (0.24, SKY[2]), (0.3, "#d8c870"), (1, MEADOW)),
    theme.INK,
    "#c4dfdc80",
)

SUN = "#fffbe8"
SUNLIGHT = "#fff6cf"
SUNBEAM = "#fff8d068"
CLOUD = "#fff8ea"
HILLS = ("#e6c9b4", "#cfc2a0", "#bcc084")
DISTANCE = "#f7dfa8"
STUBBLE = ("#f0cc68", "#e9c060", "#f4d880", "#edc35c")
PASTURE = ("#b7c466", "#b3c062")
FURROW = "#8a5a2020"
LEAVES = ("#e8922f", "#d9642f", "#f0b93a", "#8fb04a", "#6ba04a", "#a9b540")
HEDGE = LEAVES[3:]
LANE, VERGE = "#f3dfae", "#c9a868"
POND, SHALLOWS, SHORE = "#58b4cf", "#8fd8dc", "#e9d9a0"
RIPPLE = "#ffffff90"
SAIL_BOAT = "#e0563f"
FOREGROUND = "#5a341460"
FALLOW = "#b9cd6a"
PAVING_JOINT = "#7a60401c"
BUILDING_SITE = "#ffe488"

KINDS = {
    "community": "#d9533f",
    "ecology": "#3d9a50",
    "economy": "#2f7fc8",
    "energy": "#e29a00",
    "industry": "#667080",
    "civic": "#14968c",
    "landmark": "#b5307f",
    "ingenuity": "#8457c9",
}
GROUNDS = {
    "community": "#b4cf68",
    "ecology": "#8fc25a",
    "economy": "#e6d6b6",
    "energy": "#cfd468",
    "industry": "#c9bba0",
    "civic": "#cfdcb4",
    "landmark": "#9ccb5e",
}

AWNING = ("#d9503c", "#fff3da")
PLANKS = ("#84532f", "#6e4429")
TIMBER = ("#e6b878", "#b9824a")
STALL_SHADE = "#2a140a80"
EMPTY_SHELF = "#573520"
CHALKBOARD = "#34524a"
CHALK = "#dbeadf"
SIGN = "#8a5a34"

CARD_SKY = ("#bfe3ee", "#fdf0c8")
RAYS = "#ffffff50"
PASSED_OVER = "#2a140a44"
TOKEN_RIM = "#c9a45c"
