"""Plants, animals and smoke. Each has its foot at the origin."""

from tools.art.kit import palette as c
from tools.art.kit.iso import spot_shadow
from tools.art.kit.svg import Colour, Svg, circle, draw, ellipse, line, path, place, rect


def tree(colour: Colour = c.LEAF) -> Svg:
    """A round tree, 18 units tall."""
    return draw(
        spot_shadow(5),
        rect(-1, -7, 2, 7.4, c.BARK, radius=0.8),
        circle(0, -11.4, 6.4, c.dim(colour, 0.24)),
        circle(-1, -12.4, 5.1, colour),
        circle(-2.4, -14, 2.2, c.lit(colour, 0.3)),
    )


def pine() -> Svg:
    """A conifer, 20 units tall."""
    return draw(
        spot_shadow(4.5),
        rect(-0.9, -4, 1.8, 4.4, c.BARK),
        path("M0,-20 4,-11.5H2.6L6,-4Q0,-1.5 -6,-4L-2.6,-11.5H-4Z", c.LEAF),
        path("M0,-20 4,-11.5H2.6L6,-4Q3,-2.8 .6,-2.8Z", c.PINE),
    )


def bush(flowers: Colour | None = None) -> Svg:
    blooms = ((-2.6, -3), (0.4, -4.8), (2.6, -2.2))
    return draw(
        ellipse(0, -2.4, 4.8, 3.6, c.PINE),
        ellipse(-0.8, -3.2, 3.6, 2.7, c.LEAF),
        (circle(x, y, 1, flowers) for x, y in blooms) if flowers else "",
    )


def palm() -> Svg:
    """A palm that leans to the right, 30 units tall."""
    frond = "M0,0Q7,-6.5 14,2.5Q7,-.5 0,0Z"
    return draw(
        spot_shadow(5),
        line("M0,0Q-.5,-13 4,-23", c.WOOD, 2.6),
        (
            place((4, -23), path(frond, colour, soften=0.8), turn=turn, flip=flip)
            for turn, flip, colour in (
                (28, False, c.PINE),
                (-28, True, c.PINE),
                (-48, False, c.LEAF),
                (42, True, c.LEAF),
                (-10, False, c.GREEN),
                (8, True, c.GREEN),
            )
        ),
        circle(3, -21.6, 1.4, c.BARK),
        circle(5.4, -21.8, 1.4, c.BARK),
    )


def smoke(colour: Colour = c.WHITE) -> Svg:
    """Puffs that drift 12 units up and 16 to the right."""
    puffs = ((12, -7.6, 4.4), (6, -6, 3.9), (1, -2.4, 2.9))
    return draw(
        (circle(x, y, radius, c.dim(colour, 0.14)) for x, y, radius in puffs),
        (circle(x - 0.5, y - 0.6, radius - 0.7, colour) for x, y, radius in puffs),
    )


def cloud() -> Svg:
    return line("M-7,0H7M-2,-3H2", c.WHITE, 6)


def ripple(colour: Colour = c.WHITE) -> Svg:
    return line("M-7,0q1.75,-2 3.5,0t3.5,0t3.5,0t3.5,0", colour, 1.2, opacity=0.75)


def duck() -> Svg:
    return draw(
        path("M-6.5,-5.5Q-3,-3.5 1,-4.5Q6,-4 5,-1Q4,1 -1,1Q-6,1 -6.5,-5.5Z", c.YELLOW),
        path("M-3.6,-2.8Q0,-3.6 1.6,-2Q-1.6,.6 -3.6,-2.8Z", c.DEEP_GOLD),
        path("M5,-7.6 8.6,-6.4 5,-5.2Z", c.ORANGE, soften=0.5),
        circle(3, -6.6, 2.9, c.YELLOW),
        circle(3.9, -7.2, 0.6, c.INK),
    )


def reeds() -> Svg:
    return draw(
        line("M0,0V-13M-2,0Q-2,-6 -4,-10M2,0Q2,-5 5,-8M-3,0Q-4,-3 -7,-5", c.PINE, 1.2),
        line("M0,-16V-12M-5,-12.4 -3.7,-9.4", c.BARK, 2.4),
    )


def cow() -> Svg:
    """A black and white cow that looks at us, 44 units long and 33 tall."""
    return draw(
        spot_shadow(17),
        line("M16,-20Q21,-18 20,-10", c.CHARCOAL, 1.5),
        line("M-3,-10V-2.5M9,-10V-2.5", c.CONCRETE, 3.6),
        ellipse(6, -8.4, 3.6, 2.8, c.PINK),
        line("M-7.5,-10V-1M13.5,-10V-1", c.WHITE, 4),
        line("M-8.3,0H-6.7M12.7,0H14.3", c.CHARCOAL, 2.6),
        rect(-12, -24, 29, 16, c.WHITE, radius=7),
        path("M-1,-24H9Q10,-17 4,-16.5T-1,-24Z", c.CHARCOAL),
        path("M17,-18V-15Q17,-12 15,-10Q9,-11 11,-15.5Q13,-19 17,-18Z", c.CHARCOAL),
        ellipse(-2, -12, 3.4, 2.4, c.CHARCOAL),
        line("M-17,-28Q-19.5,-30 -18.5,-33M-9,-28Q-6.5,-30 -7.5,-33", c.SAND, 1.8),
        ellipse(-13, -26, 11, 2.3, c.CHARCOAL),
        rect(-19.6, -30.1, 13.2, 16, c.CONCRETE, radius=6),
        rect(-19.2, -30, 12.2, 15.4, c.WHITE, radius=5.6),
        ellipse(-13, -17, 7, 4.6, c.PINK),
        (circle(x, -24, 1.2, c.INK) for x in (-15.8, -10.2)),
        (circle(x, -17.2, 0.9, c.MAGENTA) for x in (-15.4, -10.6)),
    )


def songbird(colour: Colour) -> Svg:
    return draw(
        path("M4,-9.6 8.6,-8 4,-6.4Z", c.ORANGE),
        path("M-9,-8 -3,-6Q-2,-12 2,-11.6Q6,-11 5,-5Q4,0 -1,0Q-6,-1 -9,-8Z", colour),
        path("M-5,-5Q-1,-7 1.4,-4Q-2,-.6 -5,-5Z", c.dim(colour)),
        circle(2.6, -8.6, 0.8, c.INK),
    )


def sheep() -> Svg:
    wool = ((-6, -11), (0, -13), (6, -11.6), (8, -8), (2, -7), (-4.6, -7))
    return draw(
        spot_shadow(10),
        line("M-4,-4V0M5,-4V0", c.CHARCOAL, 2.2),
        (circle(x + 0.4, y + 0.6, 4.6, c.CONCRETE) for x, y in wool),
        (circle(x, y, 4.3, c.WHITE) for x, y in wool),
        ellipse(-10, -13, 6, 1.5, c.CHARCOAL),
        ellipse(-10, -11, 3.6, 4.6, c.CHARCOAL),
        circle(-10, -15.4, 2.4, c.WHITE),
        (circle(x, -11.4, 0.7, c.WHITE) for x in (-11.4, -8.6)),
    )
