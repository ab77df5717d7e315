"""Skygardens' own colours: a dawn above the clouds.

tools/art draws the sprites in the same colours.
"""

from game.ui.draw import theme
from game.ui.draw.theme import Light

# No tower is leaf green, because that says "skygarden".
TOWERS = {
    "sun": "#f5871f",
    "market": "#e5493a",
    "rain": "#2f7fd6",
    "seed": "#a06a3a",
    "bee": "#f2bd16",
    "shelter": "#8659c4",
    "wind": "#3fbde3",
    "lab": "#14a090",
    "office": "#2c4a7c",
    "tea": "#ee74b0",
    "post": "#a3274a",
    "mirror": "#8494ab",
}
SKYSCRAPER_SIDE = "#2c4a7c"
PETALS = ("#6cbf4a", "#f7a8c9", "#2f9147", "#ffe27a")
POINTS = "#8a3be0"

AREA = "#6a48d8"
"""Marks the spaces at which an effect looks, in the rulebook's diagrams and in the city."""
QUARTERS = ("#f2a48e", "#7db4f0", "#6cc0cc", "#e596cc")
"""Of each quarter's cloud, and of the rock under its plots."""

SKY = (
    (0, "#2658b4"),
    (0.075, "#2f68c6"),  # Down to here, it is dark enough for the title.
    (0.17, "#7db4f2"),
    (0.26, "#d9cdf0"),
    (0.33, "#ffdcc4"),
    (0.42, "#d5b4e2"),
    (0.62, "#8f86d8"),
    (1, "#5e5fbc"),
)
LIGHT = Light(SKY, theme.PAPER, "#2b61be60")
SUN, SUNSHINE, SUNBEAM = "#fffbe6", "#ffe6a8", "#fff6dc30"
CLOUD_TOPS = ((0, "#fff3e0"), (0.2, "#ffdfe2"), (0.5, "#d9c6f4"), (1, "#b4acf0"))
CLOUD_DEPTHS = ((0, "#f2c2cf"), (0.2, "#c9a5de"), (0.5, "#8f84d6"), (1, "#6466c2"))
"""Both from the horizon to the foot of the window."""
DEPTHS = "#45449cb0"
UNDERSIDE = "#6a5cc0"
PLOT_SHADOW = "#3f3a8c70"
BALLOON = "#ff8fa8"
THUMBNAIL = ((0, "#8fbff5"), (1, "#fbe0e4"))

OPEN, OPEN_DEEP = "#7fe3cf", "#2fa892"
CLOSED = "#45416e"
LIT_GLOW = "#ffe08a"
OFFERED = "#ffe9b0"

GARDEN_TAG = "#256f47"
PUBLIC_TAG = "#45417f"
WAITING = "#6b687c"
"""Behind what an upgrade would bring, while it cannot be made."""
TOKENS = "#ffedb8"
"""Behind the number of tokens that lie on a space."""
ENTRY = "#f3edf7"
PUBLIC_SYMBOL = "#4b4038"
GARDEN_SYMBOL = "#2f9147"
GARDEN_HEART = "#dcf3bd"
