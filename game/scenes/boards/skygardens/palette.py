"""Skygardens' own colours. A tile is deep for its walls and miniatures, and pale itself.

tools/art draws the sprites in the same colours.
"""

from typing import NamedTuple

from game.ui.draw import theme
from game.ui.draw.theme import Light


class Tones(NamedTuple):
    deep: str
    tint: str


# No tower is leaf green, because that says "skygarden".
TOWERS = {
    "sun": Tones("#f5871f", "#fddcb5"),
    "market": Tones("#e5493a", "#fbcfc5"),
    "rain": Tones("#2f7fd6", "#c6defa"),
    "seed": Tones("#a06a3a", "#e8d3b6"),
    "bee": Tones("#f2bd16", "#fcf0b0"),
    "shelter": Tones("#8659c4", "#dfd1f3"),
    "wind": Tones("#3fbde3", "#c9eef8"),
    "lab": Tones("#14a090", "#c2eadf"),
    "office": Tones("#2c4a7c", "#c7cee8"),
    "tea": Tones("#ee74b0", "#fcd9ec"),
    "post": Tones("#a3274a", "#eac3cc"),
    "mirror": Tones("#8494ab", "#dde3ec"),
}
GARDEN_TINT = "#b9de98"
PUBLIC_TINT = "#e6e4d8"
SKYSCRAPER_SIDE = "#2c4a7c"
COVER_TINT = "#cfe9d2"

PETALS = ("#6cbf4a", "#f7a8c9", "#2f9147", "#ffe27a")

MAT, SPACE = "#f0e3c0", "#dfd1aa"
AREA, AREA_EDGE, AREA_TINT = "#5a48c8", "#a99cec", "#dcd5fa"
"""Marks the spaces at which an effect looks, on the tiles' diagrams and in the city."""


OPEN_SLOT = "#86a9ad"
BAND = "#fbc964"
LIT_SPACE = "#f5bf55"
TARGET = "#fbeec6"
BAND_EDGE = "#a8700a"
OUTLINE = "#ffffff28"
EMPTY_LOT = "#ffffff08"
TARGET_EDGE = "#e3a326"
PUBLIC_SYMBOL = "#4b4038"
GARDEN_SYMBOL = "#2f9147"
GARDEN_HEART = "#dcf3bd"


LIGHT = Light(
    ((0, "#3f86dc"), (0.22, "#a9d0f5"), (0.33, "#fbe3d8"), (0.5, "#b9a8dc"), (1, "#8583cf")),
    theme.PAPER,
    "#2c62b4",
)
