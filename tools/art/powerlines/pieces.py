"""The players' houses, 48 units square."""

from tools.art.kit import palette as c
from tools.art.kit.iso import face, on_right, wires
from tools.art.kit.svg import Colour, Svg, circle, path, place, rect, star

# The colours and emblems of the seats, centred on the origin.
SEATS = {
    "orange": ("#e69f00", circle(0, 0, 5.3, c.WHITE)),
    "sky": ("#56b4e9", path("M0,-6.2 5.8,4.2H-5.8Z", c.WHITE, soften=1)),
    "green": ("#009e73", rect(-5, -5, 10, 10, c.WHITE, radius=0.9)),
    "red": ("#d55e00", path("M0,-6.8 5.8,0 0,6.8 -5.8,0Z", c.WHITE, soften=1)),
    "pink": ("#cc79a7", star(0, 0.2, 7.2, c.WHITE)),
    "blue": ("#0072b2", path("M-6,-1.6H6V1.6H-6ZM-1.6,-6H1.6V6H-1.6Z", c.WHITE, soften=1)),
}


def _house(colour: Colour, emblem: Svg) -> Svg:
    """A playing piece. Its emblem is not skewed with the wall, or a square would be a diamond."""
    gable = [(-13, 9, 0), (-13, 9, 16), (0, 9, 30), (13, 9, 16), (13, 9, 0)]
    wall = [(13, 9, 0), (13, 9, 16), (13, -9, 16), (13, -9, 0)]
    slope = [(0, 10, 30.6), (0, -10, 30.6), (15, -10, 14.6), (15, 10, 14.6)]
    far_slope = [(0, 10, 30.6), (0, -10, 30.6), (-15, -10, 14.6), (-15, 10, 14.6)]
    return place(
        (24, 36),
        (face(side, c.dim(colour, 0.55), soften=2.4) for side in (gable, wall, slope, far_slope)),
        face(far_slope, c.lit(colour, 0.5)),
        face(wall, c.dim(colour), soften=0.3),
        face(gable, colour, soften=0.3),
        on_right(
            rect(-5.6, -3, 4, 6, c.LAMPLIGHT), rect(1.6, -3, 4, 6, c.LAMPLIGHT), origin=(13, 0, 7)
        ),
        face(slope, c.lit(colour, 0.3)),
        wires([far_slope[3], slope[0], slope[3], slope[2]], colour=c.dim(colour, 0.45), width=1.2),
        place((-8, -7.6), emblem, scale=1.12),
        scale=0.93,
    )


def houses() -> dict[str, Svg]:
    return {name: _house(colour, emblem) for name, (colour, emblem) in SEATS.items()}
