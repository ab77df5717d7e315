"""Every sprite of Skygardens."""

from collections.abc import Iterator

from game.scenes.boards.skygardens.palette import COVER_TINT, GARDEN_TINT, PUBLIC_TINT, TOWERS
from tools.art.kit.palette import PAPER
from tools.art.kit.svg import Colour, Svg, document, place
from tools.art.skygardens import grounds, halls, towers
from tools.art.skygardens.cover import cover
from tools.art.skygardens.greenery import garden_side, plain_side
from tools.art.skygardens.icons import icons

TOWER_FOOT = (0, 7)
PUBLIC_FOOT = (0, -6)


def _tile(picture: Svg) -> str:
    return document(picture, size=(100, 100), corner=(-50, -74))


def skygardens_sprites() -> Iterator[tuple[str, str, Colour]]:
    """Each sprite's name, its text and the colour that it is shown on."""
    for name, icon in icons().items():
        yield f"skygardens/icons/{name}", document(icon, size=(24, 24)), PAPER
    for tower in towers.PICTURES:
        picture = place(TOWER_FOOT, plain_side(tower()))
        yield f"skygardens/towers/{tower.__name__}", _tile(picture), TOWERS[tower.__name__].tint
    for tower in towers.PICTURES:
        picture = place(TOWER_FOOT, garden_side(tower()))
        yield f"skygardens/gardens/{tower.__name__}", _tile(picture), GARDEN_TINT
    for public in (*halls.PICTURES, *grounds.PICTURES):
        name = public.__name__.replace("_", "-")
        picture = place(PUBLIC_FOOT, public(), scale=1.1)
        yield f"skygardens/publics/{name}", _tile(picture), PUBLIC_TINT
    yield "covers/skygardens", document(cover(), size=(300, 260)), COVER_TINT
