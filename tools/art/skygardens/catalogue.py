"""Every sprite of Skygardens."""

from collections.abc import Iterator

from game.scenes.boards.skygardens.palette import THUMBNAIL
from tools.art.kit.palette import PAPER
from tools.art.kit.svg import Colour, document, place
from tools.art.scenery import framed
from tools.art.skygardens import grounds, halls, towers
from tools.art.skygardens.greenery import garden_side, plain_side
from tools.art.skygardens.icons import icons
from tools.art.skygardens.plots import plots

TOWER_FRAME = (-34, -138, 68, 158)
PUBLIC_FRAME = (-50, -68, 100, 100)


def skygardens_sprites() -> Iterator[tuple[str, str, Colour]]:
    """Each sprite's name, its text and the colour that it is shown on."""
    sky = THUMBNAIL[0][1]
    for name, icon in icons().items():
        yield f"skygardens/icons/{name}", document(icon, size=(24, 24)), PAPER
    for folder, side in (("towers", plain_side), ("gardens", garden_side)):
        for tower in towers.PICTURES:
            yield f"skygardens/{folder}/{tower.__name__}", framed(side(tower()), TOWER_FRAME), sky
    for public in (*halls.PICTURES, *grounds.PICTURES):
        name, picture = public.__name__.replace("_", "-"), place((0, 0), public(), scale=1.1)
        yield f"skygardens/publics/{name}", framed(picture, PUBLIC_FRAME), sky
    for name, (drawing, frame) in plots().items():
        yield f"skygardens/plots/{name}", framed(drawing, frame), sky
