"""The parts of portraits, as one sheet for each feature.

A part is a few named layers, drawn around the middle of a face that is 50 units wide. The program
stacks them, and replaces the stand-in tones of skin, hair and cloth.
"""

from collections.abc import Iterator

from game.scenes.common.likeness.palette import SKIN
from tools.art.kit.palette import PAPER
from tools.art.kit.svg import Colour, Svg, document, draw, path, place, rect
from tools.art.portraits import ages, computers, coverings, faces, hair
from tools.art.portraits.anatomy import FACE, Parts

_ACROSS, _CELL = 6, (120, 140)


def _sheet(parts: Parts, model: Svg) -> str:
    """Lay the parts out, each on a model that shows where it goes."""
    cells = (
        place(
            (_CELL[0] * (index % _ACROSS), _CELL[1] * (index // _ACROSS)),
            model,
            (f'<g class="{part} {name}">\n{layer}</g>\n' for name, layer in layers.items()),
        )
        for index, (part, layers) in enumerate(parts.items())
    )
    size = _CELL[0] * min(_ACROSS, len(parts)), _CELL[1] * -(-len(parts) // _ACROSS)
    return document(draw(cells), size=size, corner=(-60, -56))


def portrait_sprites() -> Iterator[tuple[str, str, Colour]]:
    """Each sprite's name, its text and the colour that it is shown on."""
    head = path(FACE, SKIN)
    sheets = {
        "age": (ages.ages(), ""),
        "hair": (hair.styles(), head),
        "beard": (faces.beards(), head),
        "glasses": (faces.glasses(), head),
        "mood": (faces.moods(), head),
        "covering": (coverings.coverings(), head),
        "computer": (computers.characters(), ""),
        "screen": (computers.moods(), rect(-28, -24, 56, 46, computers.SCREEN, radius=14)),
    }
    for name, (parts, model) in sheets.items():
        yield f"portraits/{name}", _sheet(parts, model), PAPER
