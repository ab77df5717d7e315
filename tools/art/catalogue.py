"""Every sprite: its file, its contents and the colour that it is shown on."""

from dataclasses import dataclass

from tools.art.glyphs import glyphs
from tools.art.icons import icons
from tools.art.kit.palette import PAPER, TABLE
from tools.art.kit.svg import Colour, document
from tools.art.tokens import coins, seats


@dataclass(frozen=True)
class Sprite:
    name: str
    """The path under `sprites/`, without `.svg`."""
    text: str
    backdrop: Colour


def all_sprites() -> list[Sprite]:
    small_sets = (
        ("icons", icons(), PAPER),
        ("glyphs", glyphs(), TABLE),
        ("seats", seats(), PAPER),
        ("coins", coins(), TABLE),
    )
    sprites = [
        Sprite(f"{folder}/{name}", document(drawing, size=(24, 24)), backdrop)
        for folder, drawings, backdrop in small_sets
        for name, drawing in drawings.items()
    ]
    return sprites
