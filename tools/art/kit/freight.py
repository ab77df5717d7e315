"""Coal and barrels, as works and yards keep them. Each has its foot at the origin."""

from tools.art.kit import palette as c
from tools.art.kit.iso import spot_shadow
from tools.art.kit.solids import Block, cylinder
from tools.art.kit.svg import (
    Colour,
    Svg,
    draw,
    ellipse,
    line,
    path,
    place,
    rect,
)
from tools.art.kit.vehicles import wheels

COAL = "#34323a"
OIL = "#252f45"


def _lumps(*spots: tuple[float, float]) -> Svg:
    lump = draw(
        path("M-3.2,.6-2,-2.2 1.2,-2.8 3.4,-.4 2,2.4-1.6,2.4Z", COAL),
        path("M-3.2,.6-2,-2.2 1.2,-2.8 .4,-.2Z", c.lit(COAL, 0.34)),
    )
    return draw(place(spot, lump, turn=index % 3 * 14 - 10) for index, spot in enumerate(spots))


def coal_heap() -> Svg:
    """32 units wide and 19 tall."""
    return draw(
        spot_shadow(15),
        path("M-15,1-9,-8-1,-17 7,-10 15,1Q0,11 -15,1Z", COAL, soften=1),
        _lumps((-1, -15), (-5, -10), (3, -10), (-9, -5), (-1, -5), (8, -5), (-13, 1)),
        _lumps((-6, 1), (4, 0), (12, 1), (-1, 5), (8, 5)),
    )


def coal_wagon() -> Svg:
    """A loaded wagon, 16 units long, that runs along x."""
    return draw(
        spot_shadow(9),
        Block((0, 0), (16, 9, 7), z=2.4).paint(
            c.ORANGE,
            top=[rect(-7, -3.5, 14, 7, COAL)],
            left=[line("M-4,-3V3M4,-3V3", c.dim(c.ORANGE), 0.9)],
        ),
        _lumps((-3, -13.4), (1.6, -13), (-5, -11.4), (4.6, -9.4), (-0.6, -10), (2.4, -8)),
        wheels((-4.6, 4.6), side=4.6, radius=2.6),
    )


def barrel(colour: Colour = c.BLUE) -> Svg:
    """10 units tall."""
    return draw(
        spot_shadow(4.6),
        cylinder(4, 10, colour),
        line("M-3.8,-3Q0,.4 3.8,-3M-3.8,-6.4Q0,-3 3.8,-6.4", c.lit(colour, 0.6), 0.7),
        ellipse(0, -10, 3, 1.6, OIL),
    )
