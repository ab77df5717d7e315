"""Sport, the stage and study: the larger buildings that produce community."""

from tools.art.kit import giants
from tools.art.kit import palette as c
from tools.art.kit.facades import door, ribbons, shopfront, windows
from tools.art.kit.iso import face, on_left, plot, spot_shadow, stand, wires
from tools.art.kit.nature import ripple
from tools.art.kit.objects import trophy
from tools.art.kit.props import clock, dashes, flag, parasol, person, pool
from tools.art.kit.roofs import gable, hip
from tools.art.kit.solids import Block, arch, cylinder, prism
from tools.art.kit.svg import Colour, Svg, circle, draw, ellipse, line, path, place, polar, rect
from tools.art.townwright.props import (
    ball,
)


def football_club() -> Svg:
    upright = ([(x, -15, 21), (x, -23, 0)] for x in range(-18, 19, 4))
    level = ([(x, -23 + z * 0.38, z) for x in (-18, 18)] for z in range(0, 21, 4))
    markings = draw(
        (rect(-20, y, 44, 7, c.lit(c.GRASS, 0.16)) for y in (-15, -1, 13)),
        line("M-23,-15V4H23V-15M-9,4A9,8 0 0 0 9,4", c.WHITE, 1.2),
    )
    keeper = draw(
        line("M-2,-8 -6,-12M2,-8 6,-12", c.GOLD, 1.8), person(c.GOLD, skin=c.DARK_SKIN, hair=c.INK)
    )
    return draw(
        plot(c.GRASS, markings),
        face([(-18, -15, 21), (18, -15, 21), (18, -23, 0), (-18, -23, 0)], c.PINE, opacity=0.85),
        wires(*upright, *level, colour=c.WHITE, width=0.5),
        wires(
            [(-18, -15, 0), (-18, -15, 21), (18, -15, 21), (18, -15, 0)], colour=c.WHITE, width=2.4
        ),
        stand(1, -11, keeper, scale=1.3),
        place((-33, 3), flag(c.RED, height=20)),
        place((-7, 17), spot_shadow(9), giants.football(), scale=1.45),
    )


def swimming_pool() -> Svg:
    swimmer = draw(
        ellipse(0, 0, 11, 6.4, c.RED),
        path("M-11,0A11,6.4 0 0 1 -8,-4.4L8,4.4A11,6.4 0 0 1 2,6.3L-2,-6.3Z", c.WHITE),
        ellipse(0, -1, 5.4, 2.8, c.BLUE),
        line("M-2,-4 -8,-10M2,-4 7,-3", c.DARK_SKIN, 2.2),
        path("M-3.6,0V-5H3.6V0Q0,2 -3.6,0Z", c.YELLOW),
        circle(0, -9.4, 4.2, c.INK),
        circle(0, -8.2, 3.4, c.DARK_SKIN),
    )
    lanes = (dashes((-17, y), (20, y), count=7) for y in (-3, 10))
    rungs = ([(-23, -4, z), (-23, 3, z)] for z in range(3, 20, 4))
    return draw(
        plot(c.SAND, pool(-18, -17, 41, 40), lanes),
        place((16, -12), parasol(c.ORANGE), scale=1.3),
        wires(*([(-23, y, 0), (-23, y, 24)] for y in (-4, 3)), *rungs, colour=c.SLATE, width=1.3),
        Block((-12, 0), (24, 7, 1.6), z=19).paint(c.CORAL),
        stand(
            -6, 0, line("M-2,-8 -5,-13M2,-8 5,-13", c.SKIN, 1.5), person(c.GREEN), z=20.6, scale=1.3
        ),
        place((4, 8), swimmer, scale=1.15),
        ball(23, -1, 4, c.GOLD),
        place((-19, 4), ripple(), scale=0.8),
    )


def theatre() -> Svg:
    def mask(colour: Colour, features: str) -> Svg:
        outline = "M-10,-11Q0,-7 10,-11C12,4 7,12 0,13C-7,12 -12,4 -10,-11Z"
        return draw(
            path(outline, c.dim(colour, 0.35), soften=1.8),
            path(outline, colour),
            path(features, c.INK, soften=0.5),
        )

    happy = "M-7.4,-1Q-4.6,-6 -2,-1ZM2,-1Q4.6,-6 7.4,-1ZM-6,3.4H6Q0,14 -6,3.4Z"
    sad = "M-7.4,-1 -2.4,-4Q-2,0 -7.4,-1ZM7.4,-1 2.4,-4Q2,0 7.4,-1ZM-4.6,8Q0,0 4.6,8Q0,6 -4.6,8Z"
    hall = Block((-4, -5), (34, 22, 22))
    stage = draw(
        rect(-15.6, -9.6, 31.2, 21.6, c.GOLD, radius=1),
        rect(-14, -8, 28, 20, c.NAVY),
        path("M0,-8 7,12H-7Z", c.LAMPLIGHT),
        path("M-14,-8H0Q-2,2 -10,4L-8,12H-14ZM14,-8H0Q2,2 10,4L8,12H14Z", c.RED),
        line("M-5,-7Q-6,-1 -11,2M-10,-7 -12,0M5,-7Q6,-1 11,2M10,-7 12,0", c.WINE, 0.8),
    )
    return draw(
        plot(c.STONE, rect(-10, 5, 12, 22, c.RED)),
        hall.paint(c.CREAM, left=[stage], right=[windows(2)]),
        hip(hall, c.WINE, rise=9),
        place((28, -7), mask(c.SKY, sad), turn=14),
        place((12, 4), mask(c.GOLD, happy), turn=-12, scale=1.12),
    )


def sports_hall() -> Svg:
    hall = Block((-6, -6), (32, 28, 13))
    hoop = draw(
        spot_shadow(4),
        line("M0,0V-24", c.NAVY, 2.4),
        rect(-10, -37, 20, 15, c.NAVY, radius=2),
        rect(-9, -36, 18, 13, c.WHITE, radius=1.4),
        line("M-4,-25V-31H4V-25", c.RED, 1.2),
        line("M-5,-24 -3,-16 0,-24 3,-16 5,-24M-4,-20H4", c.WHITE, 1),
        line("M-5.6,-24.4H5.6", c.ORANGE, 2),
    )
    return draw(
        plot(c.PEACH, line("M-20,15H22M2,15A8,8 0 0 0 18,15", c.WHITE, 1.1)),
        hall.paint(c.SNOW, left=[shopfront(8)], right=[ribbons(1, glass=c.DARK_GLASS)]),
        prism(arch(-6, 34, 14, z=13), c.TEAL, along="y", span=(-21, 9), end=c.GLASS),
        on_left(
            line("M-6,-13V-26M-14,-13V-24M2,-13V-24M-23,-13H11", c.TEAL, 1.2), origin=(0, 9, 0)
        ),
        place((26, 11), hoop),
        place((4, 19), spot_shadow(8), giants.basketball(), scale=1.15),
    )


def university() -> Svg:
    hall = Block((1, -4), (46, 16, 15))
    scroll = draw(
        rect(-12, -3.4, 24, 6.8, c.WHITE, radius=2),
        ellipse(11, 0, 2.2, 3.4, c.CONCRETE),
        line("M0,-3V3L-3,7M0,3 3,7", c.RED, 2),
    )
    return draw(
        plot(c.GRASS, rect(-4, 8, 9, 22, c.SAND)),
        hall.paint(c.BRICK, walls=[windows(2, pitch=6, frame=c.CREAM)]),
        gable(hall, c.TEAL, wall=c.BRICK, rise=8),
        Block((0, 7), (14, 8, 29)).paint(
            c.STONE, left=[door(c.NAVY, size=(7, 11)), place((0, -4), clock(4.4))]
        ),
        stand(0, 7, giants.mortarboard(), z=28),
        place((8, 15), scroll, turn=-14),
        place((-28, 10), person(c.PURPLE), scale=1.1),
    )


def stadium() -> Svg:
    def floodlight(x: float, y: float) -> Svg:
        lamps = (circle(dx, dy, 1.4, c.YELLOW) for dx in (-3.4, 0, 3.4) for dy in (-24.6, -21.4))
        return place(
            (x, y), line("M0,0V-20", c.SLATE, 1.8), rect(-6, -27, 12, 8, c.NAVY, radius=1.4), lamps
        )

    crowd = (
        circle(x, y * 0.56 - 11, 1.2, (c.WHITE, c.GOLD, c.SKY)[seat % 3])
        for radius in (28.6, 32.6)
        for seat in range(36)
        for x, y in [polar(radius, seat * 10 + radius)]
    )
    gates = (
        rect(x - 2, y * 0.577 - 6, 4, 7, c.NAVY, radius=2)
        for x, y in (polar(36, angle) for angle in range(26, 160, 16))
    )
    return draw(
        plot(c.PAVING),
        floodlight(-21, -19),
        floodlight(21, -19),
        place((0, 1), cylinder(37, 12, c.SNOW)),
        gates,
        ellipse(0, -11, 35, 19.8, c.RED),
        crowd,
        ellipse(0, -10, 26, 13.6, c.WINE),
        ellipse(0, -8.8, 24.6, 12.2, c.GRASS),
        line("M-15,-16H15L18,-2H-18ZM0,-16V-2", c.WHITE, 0.9),
        place((0, -7), trophy(), scale=1.35),
    )


PICTURES = (
    football_club,
    swimming_pool,
    theatre,
    sports_hall,
    university,
    stadium,
)
