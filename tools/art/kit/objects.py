"""Small objects that name buildings. Each has its foot at the origin, or says not."""

from tools.art.kit import palette as c
from tools.art.kit.svg import (
    Colour,
    Svg,
    circle,
    draw,
    ellipse,
    line,
    path,
    polar,
    rect,
)


def piggy_bank() -> Svg:
    shade = c.dim(c.PINK, 0.2)
    return draw(
        circle(2, -27, 6.2, c.DEEP_GOLD),
        circle(1.5, -27.3, 5, c.GOLD),
        line("M1.5,-29.6V-25", c.DEEP_GOLD, 1.4),
        line("M-7,-4V-1M8,-4V-1", shade, 5.4),
        line("M14,-14q5,1 4,-3t-2,1 4,1", shade, 1.3),
        ellipse(0, -12.6, 15.4, 11, shade),
        ellipse(-0.8, -13.6, 14.2, 9.8, c.PINK),
        path("M-11,-19 -10.6,-26 -4.6,-21.6Z", c.MAGENTA, soften=1.2),
        rect(-19.4, -15.6, 7, 7.6, c.mix(c.PINK, c.MAGENTA, 0.5), radius=2.8),
        line("M-17.4,-12.6v1.6M-15,-12.6v1.6M-2,-21.4H5.6", c.WINE, 1.2),
        circle(-9, -15.6, 1.4, c.INK),
    )


def hammer() -> Svg:
    """Centred on the origin."""
    return draw(
        rect(-2.4, -14, 4.8, 33, c.BARK, radius=2),
        rect(-2.9, 8, 5.8, 12, c.RED, radius=2.4),
        path("M-10,-20H3Q10,-19 12,-11Q7,-14.6 3,-13H-10Z", c.CHARCOAL, soften=1.2),
        rect(-12, -21.4, 4.6, 9.8, c.SLATE, radius=1.2),
    )


def spanner() -> Svg:
    """Centred on the origin."""
    outline = (
        "M-2.6,-21V-15H2.6V-21C9,-18 8,-10 2.2,-8V13A3.8,3.8 0 1 1 -2.2,13"
        "V-8C-8,-10 -9,-18 -2.6,-21Z"
    )
    return draw(
        path(outline, c.CHARCOAL, soften=2),
        path(outline, c.lit(c.CONCRETE, 0.4)),
        circle(0, 16.2, 1.6, c.CHARCOAL),
    )


def trophy() -> Svg:
    return draw(
        line("M-7,-19C-16,-21 -13,-10 -5,-10M7,-19C16,-21 13,-10 5,-10", c.DEEP_GOLD, 2),
        path("M-8.6,-22H8.6Q8.6,-9 1.8,-7V-3H-1.8V-7Q-8.6,-9 -8.6,-22Z", c.GOLD, soften=0.8),
        path("M4,-22H9Q9,-9 2,-7H0Q5,-12 4,-22Z", c.DEEP_GOLD),
        line("M-5.4,-19Q-5.4,-14 -3.6,-12", c.SUNLIGHT, 1.3),
        rect(-6, -3.6, 12, 4, c.BARK, radius=1),
    )


def flask() -> Svg:
    glass = "M-3.6,-26H3.6V-18L13,-2Q13,1.4 0,1.4T-13,-2L-3.6,-18Z"
    return draw(
        path(glass, c.dim(c.TEAL, 0.45), soften=3.4),
        path(glass, c.WHITE, soften=1.2),
        path("M-6.8,-12Q-3,-14 0,-12T6.8,-12L12.6,-2Q12.6,1 0,1T-12.6,-2Z", c.MAGENTA),
        line("M-5,-26.6H5", c.dim(c.TEAL, 0.45), 2.6),
        (circle(x, y, r, c.PINK) for x, y, r in ((-4, -4, 2), (3, -7, 1.5), (6, -3, 1.1))),
        (circle(x, y, r, c.MAGENTA) for x, y, r in ((0, -18, 1.3), (4, -32, 2.3), (10, -34, 1.6))),
    )


def teapot(colour: Colour) -> Svg:
    """It pours to the left."""
    edge = c.dim(colour, 0.3)
    spout = "M-11,-5C-20,-6 -18,-16 -23,-19H-19C-15,-17 -16,-13 -11,-13Z"
    return draw(
        line("M11,-16C24,-21 24,-4 11,-5", edge, 3),
        path(spout, edge, soften=2.2),
        path(spout, c.WHITE, soften=0.4),
        rect(-7.5, -2, 15, 3.4, edge, radius=1.4),
        circle(0, -25, 2.4, edge),
        ellipse(0, -10.6, 14.6, 11.4, edge),
        ellipse(-0.3, -10.8, 13.4, 10.4, c.WHITE),
        path("M-8.4,-19.4Q0,-28 8.4,-19.4Q0,-16.6 -8.4,-19.4Z", colour, soften=0.8),
        (circle(*polar(3.2, turn, (0, -9)), 2.1, colour) for turn in range(-90, 270, 72)),
        circle(0, -9, 1.7, c.GOLD),
        line("M-21,-22.6q-2.2,-2 0,-3.6t0,-3.4", colour, 1.5),
    )


def sparkle(colour: Colour = c.WHITE) -> Svg:
    """Centred on the origin."""
    return path("M0,-6Q1,-1 6,0Q1,1 0,6Q-1,1 -6,0Q-1,-1 0,-6Z", colour, soften=0.4)
