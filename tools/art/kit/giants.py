"""Oversized objects that say what a building is for.

Each is drawn from the front, about 30 units tall, with its foot at the origin.
"""

from tools.art.kit import palette as c
from tools.art.kit.iso import spot_shadow
from tools.art.kit.lettering import lettering
from tools.art.kit.svg import (
    Colour,
    Svg,
    circle,
    draw,
    ellipse,
    line,
    path,
    place,
    polar,
    polygon,
    rect,
    ring,
)

BUN = "#eba54a"


def burger() -> Svg:
    seeds = "M-9,-22l1.2,-.6M-3,-25h1.4M4,-24l1.3,.5M-3,-20.5h1.3M8.5,-20.5l1.2,.7M2.6,-19.6h1.2"
    return draw(
        spot_shadow(15),
        path("M-16,-6H16Q16,1.5 9,1.5H-9Q-16,1.5 -16,-6Z", c.dim(BUN, 0.1)),
        rect(-17.5, -10.4, 35, 6, "#663a24", radius=3),
        path("M-16,-11.4H16L9,-9.5 5,-5.4 -1,-9.4 -10,-7Z", c.YELLOW, soften=0.8),
        rect(-16, -14.2, 32, 3.4, c.RED, radius=1.7),
        line("M-16.5,-15q2.7,2.6 5.5,0t5.5,0t5.5,0t5.5,0t5.5,0t5.5,0", c.LIME, 3),
        path("M-16.5,-16Q-16,-29 0,-29T16.5,-16Z", BUN, soften=1),
        path("M7,-28.4Q16.6,-26 17,-15.5H11Q12.5,-23 7,-28.4Z", c.dim(BUN, 0.14)),
        line(seeds, c.CREAM, 1.2),
    )


def soft_drink() -> Svg:
    return draw(
        spot_shadow(6),
        line("M1,-17 2,-23 6,-25", c.YELLOW, 1.6),
        path("M-6,-17H6L4.4,0Q0,1.6 -4.4,0Z", c.RED),
        path("M-5.5,-11.5H5.5L5,-6H-5Z", c.WHITE),
        rect(-7, -18.6, 14, 2.6, c.WHITE, radius=1.2),
    )


def chef_hat() -> Svg:
    puffs = ((-9.5, -17, 7), (9.5, -17, 7), (0, -21, 8.4))
    return draw(
        spot_shadow(11),
        (circle(x, y, radius, c.dim(c.WHITE, 0.16)) for x, y, radius in puffs),
        path("M-10,-14H10L9,0Q0,3.6 -9,0Z", c.dim(c.WHITE, 0.16)),
        (circle(x - 0.8, y - 0.8, radius - 1, c.WHITE) for x, y, radius in puffs),
        path("M-10,-15H7L6,1Q0,2.6 -9,0Z", c.WHITE),
        line("M-9,-5Q0,-2 9,-5M-4.5,-8V-13M0,-7.5V-14M4.5,-8V-13", c.CONCRETE, 1),
    )


def pencil() -> Svg:
    """Lying along the x axis, 60 units long, with its point to the left."""
    return draw(
        rect(20, -5, 10, 10, c.PINK, radius=3),
        path("M-30,0 -18,-5V5Z", c.SAND),
        path("M-30.5,0 -25.5,-2.1V2.1Z", c.INK),
        rect(-18, -5, 38, 10, c.GOLD),
        rect(-18, -5, 38, 3.2, c.lit(c.YELLOW)),
        rect(-18, 1.8, 38, 3.2, c.ORANGE),
        rect(19, -5.2, 4.6, 10.4, c.STEEL),
    )


def paperclip(colour: Colour) -> Svg:
    return line(
        "M2,-18V-7A2,2 0 0 1 -2,-7V-21A3.6,3.6 0 0 1 5.2,-21V-6A5.2,5.2 0 0 1 -5.2,-6V-18",
        colour,
        1.8,
    )


def briefcase() -> Svg:
    leather = "#96562f"
    return draw(
        spot_shadow(14),
        line("M-4.5,-18V-22.5H4.5V-18", c.dim(leather, 0.4), 2.2),
        rect(-12, -19.4, 26.5, 19, c.dim(leather, 0.4), radius=3),
        rect(-13.5, -18.4, 26, 19, leather, radius=3),
        rect(-13.5, -18.4, 26, 9.6, c.lit(leather, 0.18), radius=3),
        rect(-3, -11.6, 5, 5.4, c.GOLD, radius=1),
    )


def basket() -> Svg:
    """A shopping basket with bread, milk and an apple."""
    return draw(
        spot_shadow(12),
        line("M4,-12 9,-23", BUN, 5),
        path("M-8,-12V-21L-6,-24H-2L0,-21V-12Z", c.WHITE),
        rect(-8, -20, 8, 3.6, c.BLUE),
        circle(2, -15, 3.8, c.LIME),
        path("M-12,-12H12L9.5,0H-9.5Z", c.RED, soften=1.4),
        line(
            "M-6.6,-8.5 -5.8,-2.6M-2.2,-8.5 -2,-2.6M2.2,-8.5 2,-2.6M6.6,-8.5 5.8,-2.6",
            c.dim(c.RED, 0.4),
            1.6,
        ),
        line("M-13,-12.4H13", c.lit(c.RED, 0.2), 2.4),
    )


def popcorn() -> Svg:
    kernels = (
        (-7.5, -22),
        (7.5, -22),
        (-4, -27),
        (4, -27),
        (0, -29.5),
        (-2.6, -22.5),
        (2.8, -22.5),
    )
    return draw(
        spot_shadow(10),
        (circle(x, y, 3.9, c.GOLD) + circle(x - 0.5, y - 0.6, 3.1, c.CREAM) for x, y in kernels),
        path("M-11,-20.5Q0,-18 11,-20.5L7.6,0Q0,2 -7.6,0Z", c.WHITE),
        path(
            "M-11,-20.5 -6.6,-19.7 -4.6,.6 -7.6,0ZM-2.2,-19.3H2.2L1.5,1H-1.5Z"
            "M11,-20.5 6.6,-19.7 4.6,.6 7.6,0Z",
            c.RED,
        ),
    )


def film_reel() -> Svg:
    return draw(
        circle(1.8, -12.6, 12, c.INK),
        circle(0, -12, 12, c.SNOW),
        (circle(*polar(6.8, angle, (0, -12)), 2.9, c.INK) for angle in range(-90, 270, 72)),
        circle(0, -12, 1.3, c.INK),
    )


def dress() -> Svg:
    """A party dress on a tailor's stand, 40 units tall."""
    return draw(
        spot_shadow(10),
        line("M0,0V-38M-4,0H4", c.BARK, 1.8),
        line("M-4.2,-36V-31M4.2,-36V-31", c.MAGENTA, 1.8),
        path(
            "M-5.6,-33Q-2.5,-34 0,-31Q2.5,-34 5.6,-33L3.6,-24"
            "Q11,-17 14,-7Q0,-1 -14,-7Q-11,-17 -3.6,-24Z",
            c.MAGENTA,
            soften=0.8,
        ),
        path("M3.6,-24Q11,-17 14.4,-6.8Q10,-5 6,-4.2Q6,-15 1.5,-24Z", c.dim(c.MAGENTA, 0.22)),
        line("M-13.4,-6.6Q0,-1 13.4,-6.6M-3.6,-24H3.6", c.WHITE, 1.8),
        (circle(x, y, 1, c.WHITE) for x, y in ((-3, -18), (2, -15), (-7, -11), (-1.5, -9.5))),
    )


def megaphone() -> Svg:
    """Shouting to the right."""
    return draw(
        line("M-8,-10 -6,0", c.CHARCOAL, 4),
        rect(-17, -17.5, 10, 9, c.RED, radius=3),
        path("M-9,-17.5Q2,-19 10,-26V0Q2,-7 -9,-8.5Z", c.WHITE),
        path("M-9,-11.5Q2,-11 10,-7V0Q2,-7 -9,-8.5Z", c.dim(c.WHITE, 0.18)),
        ellipse(10, -13, 5, 13.4, c.RED),
        ellipse(10.6, -13, 3.2, 10.8, c.dim(c.RED, 0.5)),
        line("M18,-21 23,-24.5M19.5,-13H26M18,-5 23,-1.5", c.YELLOW, 2.4),
    )


def door_key() -> Svg:
    """Lying along the x axis, 50 units long, with a house for its bow."""

    def key(colour: Colour) -> Svg:
        return path("M-15,-12 -3,-2.4H24V8H20V4.6H17V8H13V2.4H-6V9H-24V-2H-27Z", colour, soften=1.6)

    return draw(
        place((0.8, 1.6), key(c.AMBER)),
        key(c.GOLD),
        circle(-15, 0, 3.8, c.AMBER),
        line("M-2,-1.2H22M-23.5,-3.4 -15,-10.2", c.lit(c.GOLD, 0.65), 1.1),
    )


def backpack() -> Svg:
    return draw(
        spot_shadow(13),
        rect(-14, -14, 28, 11, c.dim(c.RED, 0.35), radius=3),
        rect(-10.5, -27, 21, 28, c.RED, radius=5),
        rect(-10.5, -27, 21, 12, c.dim(c.RED, 0.2), radius=5),
        rect(-7, -10.5, 14, 8.6, c.CORAL, radius=2.4),
        rect(-13, -33, 26, 8, c.BLUE, radius=4),
        circle(9, -29, 4, c.SKY),
        ring(9, -29, 1.7, c.BLUE, 1),
        line("M-5.5,-32.4V-14M3.6,-32.4V-14M-4,-7.6H4", c.GOLD, 1.6),
    )


def breakfast() -> Svg:
    """A fried egg and bacon on a plate, centred on the origin."""
    return draw(
        circle(0.8, 1, 13, c.NAVY),
        circle(0, 0, 13, c.WHITE),
        circle(0, 0, 11.2, c.BLUE),
        path("M-9,-2Q-9,-9 -2,-8.5Q5,-9 4.5,-2Q5,5 -2,5Q-10,6 -9,-2Z", c.WHITE),
        circle(-2.4, -2, 3.6, c.GOLD),
        line("M-1,8.6Q2,8.6 3.6,6T7,3.4 8.6,-1.4", c.CORAL, 2.8),
    )


def big_coin() -> Svg:
    return draw(
        circle(2.6, -15.4, 15, c.AMBER),
        circle(0, -15, 15, c.GOLD),
        ring(0, -15, 11.8, c.DEEP_GOLD, 1.3),
        lettering("$", (0, -15), height=14, colour=c.AMBER, weight=1.9),
        line("M-12.7,-19.6A13.5,13.5 0 0 1 -4.6,-27.7", c.SUNLIGHT, 1.2),
    )


def envelope() -> Svg:
    return draw(
        rect(-15, -21, 32, 22, c.dim(c.WHITE, 0.45), radius=2),
        rect(-16, -22, 32, 22, c.WHITE, radius=2),
        line("M-15,-1 -4,-11M15,-1 4,-11", c.CONCRETE, 1.1),
        line("M-15,-21 0,-8.6 15,-21", c.SLATE, 1.4),
        circle(0, -9.4, 3.2, c.RED),
    )


def permit() -> Svg:
    """A form on a clipboard, ticked."""
    return draw(
        spot_shadow(12),
        rect(-12.5, -32, 25, 32, c.BARK, radius=2.4),
        rect(-10.3, -29.6, 20.6, 27.4, c.WHITE),
        rect(-5, -34, 10, 5.6, c.STEEL, radius=1.6),
        line("M-7,-24.4H7M-7,-20.4H3", c.STEEL, 1.6),
        line("M-6,-11 -1.6,-6.4 7,-16", c.GREEN, 3.6),
    )


def rubber_stamp() -> Svg:
    return draw(
        spot_shadow(10),
        rect(-9, -3, 18, 4, c.INK, radius=1),
        path("M-2,-15H2L3.6,-6H-3.6Z", c.dim(c.RED)),
        rect(-10, -7.4, 20, 5.6, c.GOLD, radius=1.6),
        circle(0, -18, 5.4, c.RED),
        circle(-1.8, -19.8, 1.5, c.lit(c.RED, 0.6)),
    )


def leaf() -> Svg:
    return draw(
        path("M-7,-5C-19,-20 -4,-31 15,-31C17,-14 10,0 -7,-5Z", c.LIME),
        path("M-7,-5 15,-31C17,-14 10,0 -7,-5Z", c.GREEN),
        line(
            "M-10,0Q-2,-13 9,-24M-3.4,-9.6 -5,-18M2,-16.4 1.4,-23.6M-3,-10 6,-10M2.4,-16.6 10,-17",
            c.PINE,
            1.3,
        ),
    )


def globe() -> Svg:
    americas = "M-8,-23Q-3,-26 -1,-23L-4,-19 -6,-15Q0,-14 0,-10L-4,-2Q-7,-6 -7,-12Q-13,-16 -8,-23Z"
    old_world = "M4,-24.4Q11,-22 12.8,-15L10,-14 8,-6Q5,-6 5,-12Q0,-14 3,-18L6,-19Z"
    return draw(
        circle(0, -13, 13, c.dim(c.BLUE, 0.2)),
        circle(-1, -13.8, 11.7, c.BLUE),
        path(americas + old_world, c.LIME),
    )


def lightning() -> Svg:
    bolt = "M0,-32H10L3.6,-20H11L-6,0 -1.4,-14H-8.6Z"
    return draw(path(bolt, c.INK, soften=2.6), path(bolt, c.YELLOW, soften=0.4))


def recycling_arrows(colour: Colour) -> Svg:
    """Three arrows that chase each other round the origin, 26 units across."""
    arrow = draw(
        line("M-4.2,-6.4 -1.8,-10.6Q0,-13 1.8,-10.6L3.2,-8.2", colour, 3.4),
        path("M-.2,-5.6 7.4,-10 6.6,-2.4Z", colour, soften=0.6),
    )
    return draw(place((0, 0), arrow, turn=turn) for turn in (0, 120, 240))


def mortarboard() -> Svg:
    return draw(
        path("M-11,-12H11V-3Q0,4 -11,-3Z", c.INK),
        path("M0,-20 21,-11.4 0,-2.8 -21,-11.4Z", c.INK, soften=1),
        path("M0,-21 21,-12.6 0,-4.4 -21,-12.6Z", c.NAVY, soften=0.6),
        line("M0,-12.8 14,-9.4V-2", c.GOLD, 1.3),
        path("M14,-3.6 16,3H12Z", c.GOLD, soften=0.8),
    )


def basketball() -> Svg:
    seams = "M-10,-10H10M0,-20V0M-7,-17Q-1.5,-10 -7,-3M7,-17Q1.5,-10 7,-3"
    return draw(
        circle(0, -10, 10.3, c.dim(c.ORANGE, 0.22)),
        circle(-0.8, -10.8, 9, c.ORANGE),
        line(seams, c.dim(c.BARK, 0.5), 0.9),
    )


def football() -> Svg:
    def patch(angle: float) -> Svg:
        return place(
            (0, 0),
            path("M0,-5.8 3,-7.4Q0,-8.8 -3,-7.4Z", c.INK, soften=0.5),
            line("M0,0V-6", c.INK, 0.6),
            turn=angle,
        )

    return place(
        (0, -9),
        circle(0, 0, 9, c.INK),
        circle(0, 0, 8.3, c.WHITE),
        polygon((polar(3.6, angle) for angle in range(-90, 270, 72)), c.INK),
        (patch(angle) for angle in range(0, 360, 72)),
    )


def dinosaur() -> Svg:
    """A long-necked dinosaur that faces left, 46 units long and 40 tall."""
    body = (
        "M-20,-34Q-20,-39 -14,-39Q-8,-39 -8,-31Q-8,-21 -2,-20Q10,-23 15,-13Q19,-8 26,-11"
        "Q22,-3 12,-6V0H7V-6H-2V0H-7V-8Q-14,-14 -14,-31Q-20,-30 -20,-34Z"
    )
    return draw(
        spot_shadow(14),
        path("M-2,-8H2V-1H-2ZM3,-8H7V-1H3Z", c.dim(c.TEAL, 0.4)),
        path(body, c.TEAL, soften=1),
        (
            circle(x, y, 1.6, c.lit(c.TEAL, 0.4))
            for x, y in ((0, -16), (5.4, -17), (9, -13), (4, -12))
        ),
        circle(-15, -35.6, 1, c.INK),
    )
