"""The oversized objects that name the towers. Each is centred on the origin unless it says not."""

from tools.art.kit import palette as c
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

SUN_ORANGE = "#f5871f"


def sun_rays(inner: float, outer: float, *, count: int, colour: Colour = SUN_ORANGE) -> Svg:
    corners = (polar(inner if n % 2 else outer, 180 * n / count - 90) for n in range(2 * count))
    return polygon(corners, colour, soften=1.2)


def smiling_sun() -> Svg:
    return draw(
        sun_rays(14, 20.5, count=12),
        circle(0, 0, 13, c.GOLD),
        circle(-0.8, -0.8, 11.6, c.YELLOW),
        (circle(x, -3, 1.4, c.BARK) for x in (-4.4, 4.4)),
        (circle(x, 1.2, 2, c.PEACH) for x in (-7.6, 7.6)),
        line("M-4,2Q0,6.4 4,2", c.BARK, 1.3),
    )


def fruit_basket() -> Svg:
    """With its foot at the origin."""
    grapes = ((9, -19), (13, -17), (7.5, -15), (11, -13.5), (15, -13), (11.5, -22))
    return draw(
        line("M-14,-10C-14,-35 14,-35 14,-10", c.BARK, 2.2),
        path("M-6,-12Q-17,-13 -18,-25Q-13,-18 -3,-18Z", c.YELLOW, soften=1.6),
        (circle(x, y, 2.7, c.PURPLE) + circle(x - 0.7, y - 0.8, 0.9, c.PINK) for x, y in grapes),
        circle(-8.5, -13, 5.2, c.ORANGE),
        path("M1,-22Q2,-28 7.5,-26.5Q6,-22 1,-22Z", c.GREEN),
        circle(0.5, -15.5, 7, c.RED),
        circle(-2, -18.4, 1.8, c.lit(c.RED, 0.6)),
        path("M-16,-10H16L12,0Q0,4 -12,0Z", c.CARDBOARD),
        path("M7,-10H16L12,0Q9,1.2 5,1.7Z", c.dim(c.CARDBOARD, 0.2)),
        line("M-13,-4.6Q0,-1.6 13,-4.6M-8,-9 -6.6,.8M0,-9V1.6M8,-9 6.6,.8", c.BARK, 0.8),
        line("M-16,-10.4Q0,-7.4 16,-10.4", c.lit(c.CARDBOARD), 2.8),
    )


def raindrop(colour: Colour) -> Svg:
    return path("M0,-4.4Q2.7,-.6 2.7,1A2.7,2.7 0 0 1 -2.7,1Q-2.7,-.6 0,-4.4Z", colour)


def rain_cloud() -> Svg:
    puffs = ((-17, 2, 7), (17, 2, 7), (9, -3, 8), (-5, -3.6, 10.4))
    shade = "#7f9cc2"
    return draw(
        (circle(x, y, radius, shade) for x, y, radius in puffs),
        rect(-17, 0, 34, 9, shade),
        (circle(x - 0.4, y - 0.7, radius - 1.3, c.WHITE) for x, y, radius in puffs),
        rect(-17, -1, 34, 8, c.WHITE),
    )


def sprout() -> Svg:
    """With its foot at the origin."""
    blade = draw(
        path("M0,0C0,-13 12,-16 23,-13C22,-2 12,4 0,0Z", c.LIME),
        path("M0,0Q10,-8 23,-13C22,-2 12,4 0,0Z", c.GREEN),
    )
    return draw(
        line("M0,2Q-2,-5 0,-11", c.GREEN, 3),
        place((0, -10), blade),
        place((-0.5, -8), blade, scale=0.85, flip=True),
    )


def honeybee() -> Svg:
    """Flying to the left."""
    wing = draw(ellipse(0, -7, 5.4, 8, c.SKY), ellipse(0, -7, 4.4, 7, c.WHITE))
    return draw(
        place((3, -5), wing, turn=38),
        place((-1, -5), wing, turn=-8),
        path("M11,-2 18,.6 11,3Z", c.INK),
        ellipse(0, 0, 13.6, 9.6, c.INK),
        ellipse(0, 0, 12.6, 8.6, c.YELLOW),
        path("M-3.6,-8.6H.6Q3,0 .6,8.8H-3.6Q-1,0 -3.6,-8.6Z", c.INK),
        path("M4.6,-8.2 8.4,-6.6Q10.4,0 8.4,6.6L4.6,8.2Q7,0 4.6,-8.2Z", c.INK),
        line("M-9,-6Q-10,-11 -13.6,-11.6M-10,3.2Q-8,5 -6,3.4", c.INK, 1.1),
        circle(-13.8, -11.6, 1.4, c.INK),
        circle(-7.6, -1.6, 1.6, c.INK),
    )


def umbrella(colour: Colour) -> Svg:
    """The canopy, with the middle of its hem at the origin."""
    hem = "Q26,-3.5 19,3Q13,-2 7,4.4Q0,-1 -7,4.4Q-13,-2 -19,3Q-26,-3.5 -32,0Z"
    return draw(
        line("M0,-22V-26", c.CHARCOAL, 2),
        path("M-32,0C-30,-30 30,-30 32,0" + hem, colour, soften=0.6),
        path("M0,-22.6C15,-22.6 31,-15 32,0Q26,-3.5 19,3Q18,-16 0,-22.6Z", c.dim(colour)),
        path("M0,-22.6Q-18,-16 -19,3Q-13,-2 -7,4.4Q-7,-14 0,-22.6Z", c.WHITE),
        path("M0,-22.6Q18,-16 19,3Q13,-2 7,4.4Q7,-14 0,-22.6Z", c.dim(c.WHITE, 0.12)),
    )


def rotor() -> Svg:
    outline = "M-1.4,0 -4.6,-8 -.8,-25H.9L2.2,-6 1.4,0Z"
    blade = draw(
        path(outline, c.dim(c.SKY, 0.3), soften=1.9),
        path(outline, c.WHITE, soften=0.5),
        path("M-2.4,-19 -1,-25.2H1.1L1.6,-19Z", c.RED),
    )
    return draw(
        (place((0, 0), blade, turn=turn) for turn in (20, 140, 260)),
        circle(0, 0, 3.8, c.NAVY),
        circle(0, 0, 1.8, c.WHITE),
    )


def hand_mirror() -> Svg:
    return draw(
        line("M0,15V26", c.AMBER, 4.4),
        line("M-.5,15V25.6", c.GOLD, 2.6),
        ring(0, -17, 1.8, c.DEEP_GOLD, 1.8),
        ellipse(0.8, 0.4, 13.6, 16.6, c.AMBER),
        ellipse(0, 0, 13.2, 16.2, c.GOLD),
        ellipse(0, 0, 10.6, 13.6, c.DARK_GLASS),
        ellipse(0.3, 0.4, 10, 13, "#a9e0fb"),
        line("M-6,1 3,-8.4", c.WHITE, 3.6),
        line("M-3.6,6.6 6,-3.4", c.WHITE, 1.5),
    )
