"""The colour of each kind of tile: deep for walls and miniatures, pale for the tile itself.

tools/art draws the sprites in the same colours.
"""

from typing import NamedTuple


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

MAT, SPACE = "#f0e3c0", "#dfd1aa"
AREA, AREA_EDGE, AREA_TINT = "#5a48c8", "#a99cec", "#dcd5fa"
"""Marks the spaces at which an effect looks, on the tiles' diagrams and in the city."""
