"""Every sprite: its file, its contents and the colour that it is shown on."""

from dataclasses import dataclass

from tools.art import boroughs
from tools.art.app_icon import app_icon
from tools.art.badges import badge_sprites
from tools.art.boroughs import civic, commercial, industrial, lake, residential
from tools.art.boroughs.land import land_sprites
from tools.art.finale import finale_sprites
from tools.art.glyphs import glyphs
from tools.art.icons import icons
from tools.art.journey import journey_sprites
from tools.art.kit.palette import PAPER, TABLE
from tools.art.kit.svg import Colour, document
from tools.art.map_tools import map_tools
from tools.art.portraits import portrait_sprites
from tools.art.powerlines.catalogue import powerlines_sprites
from tools.art.room import room_sprites
from tools.art.scenery import scenery_sprites
from tools.art.skygardens.catalogue import skygardens_sprites
from tools.art.tokens import coins, seats
from tools.art.townwright.catalogue import townwright_sprites
from tools.art.townwright.countryside import countryside_sprites
from tools.art.valley import valley_sprites


@dataclass(frozen=True)
class Sprite:
    name: str
    """The path under `sprites/`, without `.svg`."""
    text: str
    backdrop: Colour


def _symbols() -> list[Sprite]:
    folders = (
        ("icons", icons(), PAPER),
        ("glyphs", glyphs(), TABLE),
        ("map-tools", map_tools(), PAPER),
        ("seats", seats(), PAPER),
        ("coins", coins(), TABLE),
    )
    return [
        Sprite(f"{folder}/{name}", document(drawing, size=(24, 24)), backdrop)
        for folder, drawings, backdrop in folders
        for name, drawing in drawings.items()
    ]


def _boroughs_tiles() -> list[Sprite]:
    """One sprite per drawing function, named after it."""
    categories = (
        (residential.PICTURES, boroughs.RESIDENTIAL),
        (commercial.PICTURES, boroughs.COMMERCIAL),
        (industrial.PICTURES, boroughs.INDUSTRIAL),
        (civic.PICTURES, boroughs.CIVIC),
        (lake.PICTURES, boroughs.LAKE),
    )
    return [
        Sprite(
            f"boroughs/{picture.__name__.replace('_', '-')}",
            document(picture(), size=(100, 76), corner=(-50, -50)),
            tile_colour,
        )
        for pictures, tile_colour in categories
        for picture in pictures
    ]


def all_sprites() -> list[Sprite]:
    return [
        *_symbols(),
        *_boroughs_tiles(),
        *(Sprite(*entry) for entry in land_sprites()),
        *(Sprite(*entry) for entry in (*scenery_sprites(), *portrait_sprites())),
        *(Sprite(*entry) for entry in (*valley_sprites(), *room_sprites())),
        *(Sprite(*entry) for entry in countryside_sprites()),
        *(Sprite(*entry) for entry in finale_sprites()),
        *(Sprite(*entry) for entry in badge_sprites()),
        *(Sprite(*entry) for entry in journey_sprites()),
        *(Sprite(*entry) for entry in powerlines_sprites()),
        *(Sprite(*entry) for entry in skygardens_sprites()),
        *(Sprite(*entry) for entry in townwright_sprites()),
        Sprite("app", document(app_icon(), size=(256, 256)), PAPER),
    ]
