"""Named colours, and the warm light and cool shade that give each its three tones."""

from tools.art.kit.svg import Colour

# The interface
WHITE = "#ffffff"
PAPER = "#fbf4e4"
INK = "#22323a"
MUTED = "#5d6d74"
TABLE = "#27565c"
GOLD = "#ffc247"
DEEP_GOLD = "#d9931a"
LOSS = "#c23b31"

# Paint
RED = "#e04b3f"
CORAL = "#f2836b"
ORANGE = "#f08c2e"
AMBER = "#b87708"
YELLOW = "#ffd84d"
LIME = "#8cc63f"
GREEN = "#2f9a55"
TEAL = "#27a399"
SKY = "#6cbcec"
BLUE = "#2f7fc8"
NAVY = "#2c4a7c"
PURPLE = "#8659c4"
PINK = "#f48fb8"
MAGENTA = "#d1428a"
WINE = "#9c2f4a"

# Materials
CREAM = "#fff1d6"
SNOW = "#f6f8f7"
SAND = "#efd9a4"
PEACH = "#f7bf8a"
STONE = "#e9dfc8"
BRICK = "#c65f45"
WOOD = "#b9814a"
BARK = "#7a5238"
CARDBOARD = "#d49a58"
CONCRETE = "#c5cbd0"
PAVING = "#e6e3da"
STEEL = "#93a3ae"
SLATE = "#5f7081"
ASPHALT = "#515b68"
CHARCOAL = "#37424d"
GLASS = "#cdeeff"
DARK_GLASS = "#4d8fc0"
LAMPLIGHT = "#ffe08a"
SKIN = "#f5c39a"
DARK_SKIN = "#a86f48"

# Land
GRASS = "#7cc15c"
LEAF = "#3f9d55"
PINE = "#277a52"
SOIL = "#9a6a3e"
WATER = "#4fbbe6"

# Light
SUNLIGHT = "#fffbe8"
SHADE = "#22304d"
SHADOW = "#16283a"


def mix(start: Colour, end: Colour, share: float) -> Colour:
    """The colour that lies `share` of the way from `start` to `end`."""
    channels = zip(bytes.fromhex(start[1:]), bytes.fromhex(end[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


def lit(colour: Colour, share: float = 0.3) -> Colour:
    """The tone of a surface that faces the sky."""
    return mix(colour, SUNLIGHT, share)


def dim(colour: Colour, share: float = 0.28) -> Colour:
    """The tone of a surface that faces away from the light."""
    return mix(colour, SHADE, share)
