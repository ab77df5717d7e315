"""The colours of the journey: its four lands, and the two hours at which they are seen."""

from typing import NamedTuple

import pygame

from game.ui.draw import theme


class Land(NamedTuple):
    sky: tuple[str, ...]
    ground: tuple[str, str]
    """Far and near."""
    plot: str
    """What a town stands on, on the map."""
    far: str
    """The sprite that makes its horizon."""
    far_dye: str
    plant: str
    leaves: tuple[str, ...]


LANDS = {
    "fields": Land(
        ("#8fcbee", "#d8ecee", "#ffe9b8"),
        ("#e9d071", "#b4c45a"),
        "#bcd468",
        "powerlines/dusk/hill",
        "#c9c47a",
        "scenery/tree",
        ("#e8922f", "#d9623a", "#e9b93c", "#9cab3e"),
    ),
    "meadows": Land(
        ("#7cc2ee", "#bfe3f4", "#f4f6d8"),
        ("#b2dc7c", "#86c45e"),
        "#a8d870",
        "powerlines/dusk/hill",
        "#9ccb96",
        "scenery/tree",
        ("#4f9e4a", "#67b04f", "#3f8f52"),
    ),
    "fells": Land(
        ("#6f78c0", "#c79cc8", "#ffd2a0"),
        ("#8ba4b8", "#5f8a94"),
        "#8f98bc",
        "powerlines/dusk/peak",
        "#9d90c8",
        "scenery/pine",
        ("#2f6a6a", "#3a7580"),
    ),
    "clouds": Land(
        ("#5f8fdc", "#a9c4f0", "#ffe6d0"),
        ("#f3ecff", "#c9bcf0"),
        "#f0ecff",
        "scenery/cloud",
        "#fff0ec",
        "scenery/cloud",
        ("#ffffff", "#f4eeff"),
    ),
}


class Hour(NamedTuple):
    light: theme.Light
    """Its sky is the sea."""
    sun: str
    tint: str | None = None
    """Multiplies the colours of the land."""
    sky: tuple[str, ...] | None = None
    """Over every land, in place of its own."""

    def tone(self, colour: str) -> str:
        """Return a colour of the land as it looks at this hour."""
        pairs = zip(pygame.Color(colour), pygame.Color(self.tint or theme.WHITE), strict=True)
        return "#" + "".join(f"{own * light // 255:02x}" for own, light in pairs)


DAY = Hour(
    theme.Light(((0, "#8aaee8"), (0.45, "#6fc4d8"), (1, "#4fb4c8")), theme.INK, "#cfe8f870"),
    "#fffdf0",
)
EVENING = Hour(
    theme.Light(
        ((0, "#3b3678"), (0.3, "#74529c"), (0.65, "#d9788c"), (1, "#ffb878")),
        theme.PAPER,
        "#2f2a66a0",
    ),
    "#ffdf94",
    "#e8c2d6",
    ("#45408c", "#b8689c", "#ffb878"),
)

SURF = ((64, "#ffffff1c"), (40, "#ffffff30"), (20, "#ffffff70"))
"""Around the coast, each with its width."""
WAVE = "#ffffff58"
EARTH, SAND, RIM = "#a07a52", "#f3e2ac", "#fff6dc"
GRASS, SUNNY_GRASS, STUBBLE = "#92c868", "#b9e07cc0", "#b9c45c"
CROPS = ("#f6d670", "#edc058", "#f0cc62", "#c6cc62", "#e0a848")
PASTURES = ("#b3d870", "#84bc5c", "#cfdc74")
FURROW = "#6a4a1024"
CLIFF = ("#54507e", "#6f6898")
CRACK, CLIFF_EDGE = "#45416c", "#a9c4c4"
MOOR = ("#aaa8d8", "#7f98b4", "#5f8a94")
KNOLL = ("#d9f0e058", "#d9f0e000")
ROCK, SNOW = "#ab9fd6", "#fffaf4"
BILLOW = ("#ffffff", "#f1ebff", "#c6b8f0")
WATER = ("#3fa4d0", "#8fdce4")
RIVER, FOAM = "#58b8d8", "#eefaff"
ROAD, KERB, BRIDGE = "#fff0c8", "#b8935c", "#8a5a34"
FOOTSTEP, UNTRODDEN = "#e8892a", "#b9a894"
SHADE = "#12304a30"
LAMPLIGHT = "#ffd98ab0"
CHOSEN = "#fff6c0"
SAILS = ("#e0563f", "#ffb03a", "#3f86c9")

LOCKED, LOCKED_DISC, LOCKED_INK = "#453f70", "#625b92", "#e4dffa"
STAR_PLATE = "#4a3424"
