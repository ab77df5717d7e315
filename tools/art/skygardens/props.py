"""The objects that name the public structures. Each has its foot at the origin, or says not."""

from tools.art.kit import palette as c
from tools.art.kit.giants import BUN
from tools.art.kit.iso import spot_shadow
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
    rect,
)


def watering_can() -> Svg:
    """Pouring to the left."""
    return draw(
        line("M7,-14C18,-18 18,-2 7,-4", c.dim(c.RED), 2.4),
        line("M-7,-4 -17,-15", c.RED, 3),
        path("M-21.6,-13.6 -16,-20 -15,-13Z", c.GOLD, soften=1.6),
        path("M-8,-16H8V0Q0,3.6 -8,0Z", c.RED),
        path("M3,-16H8V0Q6,1 3,1.5Z", c.dim(c.RED)),
        ellipse(0, -16, 8, 3, c.CORAL),
        ellipse(0, -16, 6, 1.9, c.WATER),
    )


def flower(petals: Colour, heart: Colour = c.GOLD) -> Svg:
    return draw(
        line("M0,0V-12", c.PINE, 1.3),
        path("M0,-1Q-6,-2 -5.6,-7Q-1,-6 0,-1ZM0,-2Q6,-3 5.6,-8Q1,-7 0,-2Z", c.PINE),
        (circle(*polar(3.3, turn, (0, -13)), 2.3, petals) for turn in range(-90, 270, 60)),
        circle(0, -13, 2.2, heart),
    )


def potted(plant: Svg) -> Svg:
    return draw(
        spot_shadow(5),
        place((0, -7), plant, scale=0.8),
        path("M-4.6,-6H4.6L3.4,0Q0,1.4 -3.4,0Z", c.BRICK),
        rect(-5.4, -8, 10.8, 2.8, c.CORAL, radius=1),
    )


def pretzel() -> Svg:
    knot = "M-10,-3C-2,-8 6,-14 3,-20C0,-27 -15,-26 -15,-14C-15,2 15,2 15,-14"
    knot += "C15,-26 0,-27 -3,-20C-6,-14 2,-8 10,-3"
    salt = "M-13,-20h.6M-7,-23.6h.6M8,-23.4h.6M14,-18h.6M-14,-10h.6M13,-8h.6M0,-2h.6"
    return draw(
        line(knot, c.dim(c.BRICK, 0.35), 6.4), line(knot, "#dd9138", 4.4), line(salt, c.WHITE, 1.1)
    )


def loaf() -> Svg:
    return draw(
        spot_shadow(13),
        path("M-14,-2C-15,-16 15,-16 14,-2Q0,4 -14,-2Z", c.dim(BUN, 0.25), soften=1),
        path("M-14,-3C-14,-15.6 13,-15.6 13,-4Q0,1 -14,-3Z", BUN),
        line("M-8,-5.6 -5,-9.6M-1.6,-5 1.4,-10M4.8,-5.4 7.4,-9", c.CREAM, 1.8),
    )


def open_book() -> Svg:
    half = draw(
        path("M0,1Q9,-3 21,0V-20H0Z", c.WINE, soften=1.6),
        path("M0,-1Q8,-6 19,-2.6V-23Q8,-26 0,-20Z", c.WHITE),
        line("".join(f"M3.6,{y}q6,-3 12,-1.6" for y in (-17, -12.4, -7.8)), c.STEEL, 1.2),
    )
    return draw(half, place((0, 0), half, flip=True), line("M0,-20V-1", c.STEEL, 0.9))


def notes(colour: Colour) -> Svg:
    """Two beamed quavers."""
    return draw(
        ellipse(-6, 0, 4, 3.1, colour),
        ellipse(5, -2.6, 4, 3.1, colour),
        line("M-3,0V-16M8,-2.6V-18.6", colour, 2),
        path("M-4,-16.6 9,-19.8V-15L-4,-11.8Z", colour),
    )


def parrot() -> Svg:
    """Perched on the origin, facing left."""
    return draw(
        path("M3,-4 15,11 10,12 0,-1Z", c.BLUE, soften=1),
        path("M1,-4 9,14 5,12 -1,-1Z", c.RED, soften=1),
        line("M-3,-2V1M0,-2V1", c.AMBER, 1.6),
        path("M-9,-21C-9,-30 4,-31 4,-20C9,-14 8,-3 2,-1C-7,0 -10,-12 -9,-21Z", c.RED),
        path("M0,-17C7,-19 11,-8 10,0C2,-2 -4,-11 0,-17Z", c.BLUE),
        path("M0,-17C5,-18.4 8,-13.6 9,-9Q3,-6 -.6,-10Q-1.6,-14 0,-17Z", c.YELLOW),
        circle(-5, -22, 3.2, c.WHITE),
        circle(-5, -22.4, 1.3, c.INK),
        path("M-8,-24.6C-15,-25 -15,-18 -12.6,-15.6Q-11.6,-19 -8,-18.6Z", c.GOLD, soften=0.6),
    )


def butterfly() -> Svg:
    """Centred on the origin."""
    wings = draw(
        path("M0,0C8,-2 13,6 8,9Q2,11 0,0Z", c.GOLD),
        path("M0,0C2,-13 15,-14 14,-6Q12,2 0,0Z", c.ORANGE),
        circle(8.4, -6, 2.2, c.WHITE),
        circle(6, 5, 1.4, c.RED),
        line("M0,-5Q1,-10 3,-11", c.INK, 0.8),
    )
    return draw(wings, place((0, 0), wings, flip=True), line("M0,-5V6", c.INK, 2.4))


def hard_hat() -> Svg:
    return draw(
        ellipse(-1, -1, 13.4, 3.8, c.DEEP_GOLD),
        path("M-10,-2.4C-10,-17 10,-17 10,-2.4Q0,1.6 -10,-2.4Z", c.YELLOW),
        path("M3,-13Q10,-11 10,-2.4Q7,-1.2 5,-1Q6,-8 3,-13Z", c.GOLD),
        line("M-1.6,-13.2Q-3.6,-9 -3.4,-4", c.DEEP_GOLD, 2.2),
    )
