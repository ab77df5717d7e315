"""Fairground rides, castles and other landmarks that people travel to see."""

from itertools import pairwise

from tools.art.kit import palette as c
from tools.art.kit.facades import door, fascia, windows
from tools.art.kit.iso import (
    on_left,
    plot,
    spot_shadow,
    stand,
)
from tools.art.kit.nature import bush, palm, tree
from tools.art.kit.props import (
    flag,
    person,
)
from tools.art.kit.roofs import hip
from tools.art.kit.solids import Block, cylinder
from tools.art.kit.svg import (
    Colour,
    Point,
    Svg,
    circle,
    draw,
    line,
    number,
    path,
    place,
    polar,
    polygon,
    rect,
    ring,
    through,
)
from tools.art.townwright.props import (
    ball,
    flame,
    spokes,
)


def circus() -> Svg:
    rim = [(x, y * 0.42 - 9) for x, y in (polar(33, angle) for angle in range(180, -1, -20))]
    panels = list(enumerate(pairwise(rim)))

    def gore(start: Point, stop: Point) -> str:
        """A strip of the roof, which sags from the pole to the rim."""
        return (
            f"{through([start, stop])}Q{number(stop[0] * 0.3)},-18 0,-37"
            f"Q{number(start[0] * 0.3)},-18 {number(start[0])},{number(start[1])}Z"
        )

    def cloth(index: int) -> Colour:
        return c.dim(c.YELLOW if index % 2 else c.BLUE, max(0, index - 4) * 0.07)

    seal = draw(
        cylinder(7, 5, c.RED, top=c.WHITE),
        path(
            "M-9,-9 -5,-7Q-1,-9 -1,-16Q-1,-21 3,-23Q6,-19 5,-14Q7,-8 4,-5H-5Z", c.SLATE, soften=1.2
        ),
        circle(2, -18.6, 0.7, c.INK),
        ball(3, -27.6, 4, c.RED),
    )
    return draw(
        plot(c.GRASS, circle(16, 16, 8, c.SAND)),
        (
            polygon([a, b, (b[0], b[1] + 12), (a[0], a[1] + 12)], c.dim(cloth(n), 0.12), soften=0.3)
            for n, (a, b) in panels
        ),
        path("M0,3Q-3,13 -9,16.4H9Q3,13 0,3Z", c.INK),
        (path(gore(a, b), cloth(n), soften=0.3) for n, (a, b) in panels),
        line(through(rim), c.RED, 2.6),
        (circle(x, y, 1, c.WHITE) for x, y in rim),
        place((0, -36), flag(c.RED, height=11)),
        place((28, 10), seal),
    )


def pagoda() -> Svg:
    def storey(side: float, z: float) -> Svg:
        block = Block((0, 0), (side, side, 10), z=z)
        reach, eave = side * 0.866 + 7, -z - 10
        tips = f"M{-reach:.1f},{eave}q-2,0 -3,-3M{reach:.1f},{eave}q2,0 3,-3"
        return draw(
            block.paint(c.RED, walls=[windows(pitch=5, glass=c.LAMPLIGHT)]),
            hip(block.above(0, grow=2.4), c.TEAL, rise=7),
            line(tips, c.GOLD, 1.6),
        )

    return draw(
        plot(c.GRASS),
        place((-31, 4), tree(c.PINK), scale=1.35),
        place((31, 5), tree(c.PINK), scale=1.25),
        place(
            (0, 7),
            Block((0, 0), (26, 26, 3)).paint(c.STONE),
            storey(19, 3),
            storey(14, 17),
            storey(9, 30),
            line("M0,-46V-55M-2,-50H2M-1.4,-52.6H1.4", c.GOLD, 1.5),
        ),
    )


def big_wheel() -> Svg:
    colours = (c.RED, c.GOLD, c.GREEN, c.BLUE)

    def gondola(colour: Colour) -> Svg:
        return draw(
            rect(-3.6, 0, 7.2, 5, c.WHITE),
            path("M-4.6,1A4.6,3.4 0 0 1 4.6,1ZM-4.6,4H4.6Q4.6,8.6 0,8.6T-4.6,4Z", colour),
        )

    return draw(
        plot(c.GRASS),
        Block((9, 9), (24, 20, 3)).paint(c.STONE),
        line("M-8,5 2,-21 15,5", c.dim(c.NAVY), 2),
        place(
            (0, -20),
            spokes(24, 16, c.WHITE, 1.1),
            ring(0, 0, 13, c.PINK, 1.4),
            ring(0, 0, 24, c.MAGENTA, 2.4),
        ),
        line("M-13,11 0,-20 13,11", c.NAVY, 2.8),
        (place(polar(24, 45 * n, (0, -21)), gondola(colours[n % 4])) for n in range(8)),
        ball(0, -20, 4.4, c.GOLD),
        place((-30, 8), bush(c.PINK), scale=1.2),
        place((28, 11), person(c.ORANGE), scale=0.85),
    )


def roller_coaster() -> Svg:
    track = "M-38,-3C-28,-3 -28,-31 -15,-31C-2,-31 -2,6 14,6C40,6 38,-25 24,-25C10,-25 10,6 37,4"
    trestles = (
        "M-30,-11V6M-23,-26V9M-15,-31V12M-7,-24V14M1,-7V14M14,6V14"
        "M24,-25V9M33,-16V6M-30,-2 -15,-16 -7,-6 -23,6M-23,-16 -7,6"
    )

    def carriage(colour: Colour, shirt: Colour) -> Svg:
        return draw(
            line("M-3,-12 -1,-7H1L3,-12", shirt, 1.4),
            circle(0, -10, 2.2, c.SKIN),
            path("M-5,-7H3L6,-3V-1.6H-5Z", colour, soften=1.2),
            (circle(x, -1, 1.3, c.INK) for x in (-3, 3)),
        )

    return draw(
        plot(c.GRASS),
        line(trestles, c.WHITE, 1.4),
        line(track, c.WINE, 4.2),
        line(track, c.CORAL, 2),
        place((-16, -32), carriage(c.BLUE, c.RED), turn=-4, scale=1.15),
        place((-4.6, -24), carriage(c.GOLD, c.GREEN), turn=58, scale=1.15),
        place((1.6, -11), carriage(c.PURPLE, c.BLUE), turn=66, scale=1.15),
        place((-3, 20), bush(c.YELLOW), scale=1.1),
    )


def pyramid() -> Svg:
    steps = (
        Block((-2, -2), (42 - 5 * n, 42 - 5 * n, 5), z=5 * n).paint(c.mix(c.GOLD, c.CARDBOARD, 0.5))
        for n in range(7)
    )
    camel = draw(
        spot_shadow(9),
        line("M-5,-9V0M-2,-9V-1M4,-9V-1M7,-9V0", c.BARK, 1.6),
        path(
            "M-6,-8Q-11,-10 -11,-17H-14Q-14,-21 -9,-20Q-8,-13 -5,-14Q1,-23 6,-14Q10,-12 8,-8Z",
            c.BARK,
            soften=1,
        ),
        path("M-3,-16.6Q1,-21 4,-16.6V-11H-3Z", c.RED, soften=0.6),
    )
    return draw(
        plot(c.SAND),
        steps,
        hip(Block((-2, -2), (5, 5, 35.4)), c.YELLOW, rise=9),
        on_left(
            rect(-6, -10, 8, 10, c.CREAM), rect(-4.6, -8.4, 5.2, 8.4, c.INK), origin=(0, 19.4, 0)
        ),
        place((-33, 5), palm(), scale=0.85),
        place((23, 14), camel, scale=1.1),
    )


def castle() -> Svg:
    def turret(height: float, radius: float = 6) -> Svg:
        return draw(
            cylinder(radius, height, c.STONE),
            line(f"M-1.4,{9 - height}v3", c.NAVY, 2.2),
            cylinder(radius + 1.6, radius * 2.1, c.BLUE, z=height, top_radius=0),
        )

    walls = Block((0, 0), (32, 32, 13))
    merlons = (
        Block(at, (3, 3, 3), z=13).paint(c.STONE)
        for n in (-6, 0, 6)
        for at in ((n, 14.5), (14.5, n))
    )
    return draw(
        plot(c.GRASS, rect(-24, -24, 50, 50, c.WATER, radius=11), rect(-4, 16, 10, 13, c.WOOD)),
        walls.paint(
            c.STONE,
            roof=c.STEEL,
            left=[door(c.BARK, size=(8, 10))],
            right=[path("M-3,-5H3V3L0,5 -3,3Z", c.RED)],
        ),
        place((0, -12), turret(13, 8), place((0, -28), flag(c.RED, height=7.6))),
        place((-12, -11), turret(14, 4)),
        place((12, -11), turret(14, 4)),
        merlons,
        (
            stand(x, y, turret(height, 5.4))
            for x, y, height in ((-15, 15, 19), (15, -15, 19), (15, 15, 16))
        ),
    )


def golden_palace() -> Svg:
    onion = draw(
        line("M0,-20V-27", c.DEEP_GOLD, 1.4),
        path("M-8,0C-19,-12 -3,-16 0,-23C3,-16 19,-12 8,0Q0,3 -8,0Z", c.GOLD),
        path("M0,-23C3,-16 19,-12 8,0L2,1.4C11,-9 2,-15 0,-23Z", c.DEEP_GOLD),
        line("M-8,-6Q-8,-10 -4,-13", c.SUNLIGHT, 1.6),
    )
    turret = draw(
        cylinder(5.4, 14, c.CREAM),
        line("M-1.4,-7v4", c.TEAL, 2.4),
        place((0, -13), onion, scale=0.56),
    )
    hall = Block((-2, -2), (30, 30, 15))
    arcade = [door(c.TEAL, x=x, size=(5, 11 if x == 0 else 8)) for x in (-9, 0, 9)]
    return draw(
        plot(c.GRASS),
        Block((0, 0), (42, 42, 2)).paint(c.PEACH),
        hall.paint(c.CREAM, walls=[*arcade, fascia(c.GOLD, 2)]),
        place((0, -16), cylinder(9, 4, c.WHITE), place((0, -2), onion, scale=1.12)),
        place((-31, 3), turret),
        place((31, 3), turret),
        (stand(x, y, onion, z=15, scale=0.42) for x, y in ((-11, 9), (9, -11), (9, 9))),
    )


def dragon_statue() -> Svg:
    dragon = draw(
        line("M6,-3Q24,1 23,-12", c.dim(c.RED, 0.15), 3.6),
        path("M23,-19 27,-11H19Z", c.GOLD, soften=0.8),
        path("M2,-18 10,-40Q22,-38 27,-26Q20,-29 19,-21Q13,-25 11,-15Z", c.ORANGE, soften=1),
        line("M2,-18 10,-40Q22,-38 27,-26M10,-40 19,-21M10,-40 11,-16", c.WINE, 1.2),
        path("M-5,-37 -1,-43 -1,-36ZM-1,-33 4,-33 0,-28ZM0,-27 5,-25 1,-22Z", c.GOLD, soften=0.8),
        ball(1, -10, 10.6, c.RED),
        line("M-3,-14Q-7,-22 -4,-31", c.RED, 8),
        line("M-8,-24Q-9,-14 -5,-5", c.GOLD, 3.6),
        line("M-7,0H-3M3,0H9M-7,-15 -13,-14", c.dim(c.RED, 0.2), 3.6),
        path("M-2,-37Q-7,-40 -10,-36L-18,-35Q-20,-30 -16,-29L-4,-27Z", c.RED, soften=1.4),
        circle(-8, -34.6, 1.8, c.WHITE),
        circle(-8.5, -34.6, 1, c.INK),
        line("M-17,-31H-10", c.WINE, 0.8),
    )
    return draw(
        plot(c.GRASS, circle(2, 2, 24, c.PAVING)),
        Block((6, 6), (28, 28, 3)).paint(c.CONCRETE),
        Block((6, 6), (20, 20, 7), z=3).paint(c.STONE, left=[rect(-5, -2, 10, 4, c.GOLD)]),
        place((0, -3), dragon, scale=1.02),
        place((-18, -33), flame(), turn=-158, scale=1.3),
        place((-30, 9), person(c.BLUE), scale=0.85),
        place((31, 7), bush(c.YELLOW), scale=1.2),
    )


PICTURES = (
    circus,
    pagoda,
    big_wheel,
    roller_coaster,
    pyramid,
    castle,
    golden_palace,
    dragon_statue,
)
