"""Every sprite of Townwright."""

from collections.abc import Iterator

from tools.art.kit.palette import PAPER, TABLE
from tools.art.kit.svg import Colour, document
from tools.art.townwright.icons import icons


def townwright_sprites() -> Iterator[tuple[str, str, Colour]]:
    """Each sprite's name, its text and the colour that it is shown on."""
    for name, icon in icons().items():
        backdrop = TABLE if name == "flip" else PAPER
        yield f"townwright/icons/{name}", document(icon, size=(24, 24)), backdrop
