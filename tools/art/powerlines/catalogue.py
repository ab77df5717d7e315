"""The files of Power Lines, for the catalogue."""

from collections.abc import Iterator

from tools.art.kit.palette import PAPER
from tools.art.kit.svg import Colour, document
from tools.art.powerlines.burners import coal, garbage, hybrid, oil
from tools.art.powerlines.dusk import props
from tools.art.powerlines.icons import icons
from tools.art.powerlines.pieces import houses
from tools.art.powerlines.smokeless import fusion, uranium, wind
from tools.art.scenery import framed

LAND = "#32546a"
# Each kind of plant, and the colour of the card that it was drawn for.
KINDS = (
    (coal, "#e6cdb5"),
    (oil, "#d8dbe4"),
    (hybrid, "#e2d3e6"),
    (garbage, "#f3e6ae"),
    (uranium, "#f3c9c4"),
    (wind, "#cfe9d4"),
    (fusion, "#c9e6f2"),
)


def powerlines_sprites() -> Iterator[tuple[str, str, Colour]]:
    """Each sprite's name, text and backdrop."""
    for name, icon in icons().items():
        yield f"powerlines/icons/{name}", document(icon, size=(24, 24)), PAPER
    for name, house in houses().items():
        yield f"powerlines/houses/{name}", document(house, size=(48, 48)), PAPER
    for name, (drawing, frame) in props().items():
        yield f"powerlines/dusk/{name}", framed(drawing, frame), LAND
    for kind, card in KINDS:
        for size, plant in kind().items():
            text = document(plant.picture(), size=(100, 76), corner=(-50, -50))
            yield f"powerlines/plants/{kind.__name__}-{size}", text, card
