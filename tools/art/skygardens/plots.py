"""The floating plots. The middle of a plot's top is the origin, and its rock takes the dye."""

from game.ui.draw.theme import DYE
from tools.art.kit import palette as c
from tools.art.kit.nature import bush, tree
from tools.art.kit.svg import Point, Svg, draw, ellipse, line, path, place, polar, through
from tools.art.scenery import Frame
from tools.art.skygardens.greenery import BLOSSOM, FRESH_LEAF, dots, hedge

LIT, PLAIN, HALF, SHADED = DYE
ACROSS, DOWN = 74, 35
_GRASS, _PAVING = "#93d66f", "#f3effb"


def _on_rim(degrees: float, share: float = 1) -> Point:
    x, y = polar(share, degrees)
    return x * ACROSS, y * DOWN


def _arc(start: int, stop: int, share: float = 1) -> list[Point]:
    return [_on_rim(degrees, share) for degrees in range(start, stop + 1, 6)]


def _ring(share: float, colour: str, width: float) -> Svg:
    return line(through(_arc(0, 354, share), closed=True), colour, width)


def _plot(ground: str) -> Svg:
    """A terrace on a crag that tapers to nothing."""
    return draw(
        path("M-70,14 -60,38 -47,44 -38,60 -22,58 -4,80 12,64 28,66 42,47 56,42 70,14Z", HALF),
        path("M-70,14 -60,38 -47,44 -38,60 -30,30ZM-22,58 -4,80 -8,36Z", PLAIN),
        path("M-4,80 12,64 10,36ZM28,66 42,47 56,42 70,14 30,30Z", SHADED),
        path("M28,66 42,47 56,42 70,14 44,30ZM-4,80 12,64 6,50Z", c.SHADE, opacity=0.16),
        path("M-58,52 -51,51 -53,61ZM47,58 55,55 51,67Z", HALF, soften=2),
        ellipse(0, 12, ACROSS - 3, DOWN, c.SHADE, opacity=0.2),
        ellipse(0, 7, ACROSS, DOWN, PLAIN),
        path(f"M-{ACROSS},0H{ACROSS}V7H-{ACROSS}Z", PLAIN),
        ellipse(0, 0, ACROSS, DOWN, c.WHITE),
        ellipse(0, 0, ACROSS - 4.5, DOWN - 3, c.dim(ground, 0.14)),
        ellipse(0, 0.9, ACROSS - 5, DOWN - 3.9, ground),
    )


def _creepers(*arcs: tuple[int, int], trail: float) -> Svg:
    return draw(hedge(_arc(*arc, share=0.97), bulk=4.4, trail=trail) for arc in arcs)


def _empty() -> Svg:
    dashes = "".join(through(_arc(start, start + 6, 0.68)) for start in range(0, 360, 15))
    return draw(
        _plot("#dcf2d2"),
        line(dashes + "M-10,0H10M0,-5.5V5.5", "#8fbd8c", 2),
        _creepers((150, 162), trail=14),
        place(_on_rim(-32, 0.84), bush(c.WHITE), scale=1.2),
    )


def _paved() -> Svg:
    joints = "".join(through([_on_rim(n, 0.62), _on_rim(n, 0.88)]) for n in range(10, 360, 20))
    return draw(
        _plot(_PAVING),
        line(joints, c.dim(_PAVING, 0.1), 0.9),
        _ring(0.62, LIT, 3),
        place(_on_rim(-28, 0.8), tree(), scale=1.35),
        place(_on_rim(172, 0.78), bush(c.PINK), scale=1.5),
        place(_on_rim(18, 0.8), bush(), scale=1.4),
        _creepers((24, 36), trail=14),
    )


def _lawn() -> Svg:
    return draw(_plot(_GRASS), _creepers((18, 36), (144, 162), trail=18))


def _garden() -> Svg:
    blooms = [_on_rim(degrees, 0.56 + degrees % 7 / 24) for degrees in range(0, 360, 19)]
    return draw(
        _plot(_GRASS),
        _ring(0.6, c.CREAM, 4),
        dots(blooms[::2], 1.6, c.WHITE),
        dots(blooms[1::2], 1.6, c.YELLOW),
        place(_on_rim(-142, 0.8), tree(FRESH_LEAF), scale=1.7),
        place(_on_rim(-30, 0.78), tree(BLOSSOM), scale=2),
        place(_on_rim(184, 0.74), tree(), scale=1.6),
        _creepers((0, 54), (126, 180), trail=26),
    )


def plots() -> dict[str, tuple[Svg, Frame]]:
    """Each kind of plot, and the ring that lights one up."""
    frame = (-80, -52, 160, 134)
    kinds = {"empty": _empty(), "paved": _paved(), "lawn": _lawn(), "garden": _garden()}
    ring = draw(ellipse(0, 0, ACROSS, DOWN, LIT, opacity=0.4), _ring(0.98, PLAIN, 6))
    return {name: (kind, frame) for name, kind in kinds.items()} | {
        "ring": (ring, (-78, -39, 156, 78))
    }
