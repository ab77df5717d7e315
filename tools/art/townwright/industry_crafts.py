"""Workshops and yards, which produce industry."""

from tools.art.kit import giants
from tools.art.kit import palette as c
from tools.art.kit.facades import door, fascia, ribs, windows
from tools.art.kit.iso import plot, spot_shadow, wires
from tools.art.kit.nature import smoke
from tools.art.kit.objects import hammer, spanner
from tools.art.kit.roofs import gable, house
from tools.art.kit.solids import Block, cylinder
from tools.art.kit.svg import Colour, Svg, circle, draw, ellipse, line, path, place, polygon, rect
from tools.art.townwright.props import (
    ball,
    tyre,
)


def wool_mill() -> Svg:
    def yarn(colour: Colour) -> Svg:
        strands = (
            "M-11,-6Q0,-4 6,11M-12,-1Q-3,1 1,12M-11,4Q-6,6 -4,11"
            "M-7,-10 -3,-4M-2,-12Q3,-7 3,0M4,-11Q8,-4 6,5M9,-8Q12,-1 9,8"
        )
        return draw(ball(0, 0, 13, colour), line(strands, c.dim(colour, 0.35), 1))

    mill = Block((-8, -6), (26, 22, 23))
    return draw(
        plot(c.GRASS),
        mill.paint(c.STONE, walls=[windows(3, pitch=6, frame=c.WHITE)], left=[door(c.TEAL)]),
        gable(mill, c.PURPLE, wall=c.STONE, rise=9, ridge="y"),
        line("M10,10 31,-20M25,10 10,-22", c.CREAM, 2),
        ball(31, -20, 2.4, c.GOLD),
        ball(10, -22, 2.4, c.GOLD),
        place((18, 12), spot_shadow(11)),
        line("M14,14Q6,23 0,17T-14,14", c.MAGENTA, 1.4),
        place((18, 1), yarn(c.MAGENTA), scale=1.12),
        place((-22, 8), yarn(c.GOLD), scale=0.55),
    )


def candle_maker() -> Svg:
    def candle(height: float, colour: Colour) -> Svg:
        return draw(
            circle(0, -height - 8, 8.6, c.YELLOW, opacity=0.35),
            cylinder(6, height, colour),
            line(f"M-4.4,{2 - height}v4M-1,{3 - height}v7M3,{3 - height}v2", c.lit(colour), 2.4),
            line(f"M0,{-height}v-3", c.INK, 1),
            place(
                (0, -height - 2),
                path("M0,0C-7,-2 -2,-8 0,-12C2,-8 7,-2 0,0Z", c.ORANGE),
                ellipse(0, -3.4, 1.7, 3, c.YELLOW),
            ),
        )

    return draw(
        plot(c.SAND),
        house(Block((-12, -1), (24, 24, 17)), roof=c.NAVY, wall=c.PEACH, ridge="y"),
        place(
            (15, 10),
            spot_shadow(13),
            cylinder(12, 2, c.GOLD),
            place((0, -2), candle(27, c.RED), scale=1.2),
        ),
        place((31, 7), candle(13, c.TEAL), scale=0.85),
        place((-1, 18), candle(11, c.CREAM), scale=0.85),
    )


def carpenter() -> Svg:
    teeth = [(x, 5 - x * 0.12 + (2.4 if x % 4 else 0)) for x in range(0, 33, 2)]
    saw = draw(
        polygon([(32, -4), (0, -6), *teeth], c.SLATE, soften=1),
        polygon([(32, -4), (0, -6), *teeth], c.SNOW),
        path("M2,-7H-9Q-13,0 -10,7H2ZM-3,-3V3H-7V-3Z", c.RED),
    )
    legs = ([(x, y, 0), (x, y, 10)] for x, y in ((-20, 11), (10, 11), (10, -1)))
    chair = draw(
        wires(
            *(
                [(x, y, 0), (x, y, top)]
                for x, y, top in ((-4, -4, 21), (4, -4, 21), (-4, 4, 8), (4, 4, 8))
            ),
            colour=c.BLUE,
            width=1.8,
        ),
        wires(
            [(-4, -4, 19), (4, -4, 19)], [(-4, -4, 14.6), (4, -4, 14.6)], colour=c.SKY, width=2.4
        ),
        Block((0, 0), (10, 10, 1.6), z=8).paint(c.SKY),
    )
    return draw(
        plot(c.SAND),
        Block((-4, -14), (32, 3, 27)).paint(
            c.WOOD,
            left=[
                ribs(c.BARK, pitch=5, share=0.08),
                place((-6, -3), hammer(), scale=0.42),
                place((7, -3), spanner(), scale=0.4),
            ],
        ),
        wires(*legs, colour=c.BARK, width=2.8),
        Block((-5, 5), (34, 16, 3), z=10).paint(c.CARDBOARD),
        Block((-3, 6), (36, 7, 2), z=13).paint(c.PEACH),
        place((-16, -28), saw, turn=52, scale=1.02),
        place((26, 8), chair),
        line("M-16,13q3,-4 4,0t-3,1M-4,19q3,-4 4,0t-3,1", c.WOOD, 1),
    )


def brickyard() -> Svg:
    courses = (
        Block((x, -8), (11, 9, 6.4), z=7 * row).paint(
            c.BRICK if (x + 6 * row) % 24 == 6 else c.CORAL
        )
        for row in range(4)
        for x in range(-18 + 6 * row, 20 - 6 * row, 12)
    )
    barrow = draw(
        spot_shadow(11),
        line("M-10,-4 8,-9 19,-15M7,-8 9,0", c.BARK, 1.8),
        (rect(x, y, 7.4, 4, c.BRICK, radius=0.5) for x, y in ((-9, -18), (-1, -18), (-5, -22.4))),
        path("M-14,-15H11L7,-7H-7Z", c.BLUE, soften=1.4),
        line("M-14,-15H11", c.SKY, 1.6),
        tyre(-10, 4),
    )
    trowel = draw(
        path("M0,0 -6,-13 0,-17 6,-13Z", c.SLATE, soften=1),
        path("M0,0 -6,-13 0,-17Z", c.SNOW),
        line("M0,-14V-20", c.SLATE, 1.4),
        line("M0,-21V-27", c.GOLD, 3.4),
    )
    return draw(
        plot(c.SAND),
        courses,
        place((14, -13), trowel, turn=22),
        place((-8, 17), barrow, scale=1.2),
    )


def tailor() -> Svg:
    machine = draw(
        line("M-12,-12V-3", c.SLATE, 1.1),
        rect(14, -25, 5, 13, c.GOLD, radius=2),
        path(
            "M-16,-11V-22Q-16,-26 -12,-26H9Q15,-26 15,-20V-2H5V-14Q5,-17 2,-17H-8V-11Z",
            c.NAVY,
            soften=1,
        ),
        line("M-12,-23H7", c.BLUE, 1.6),
        circle(10, -11, 2.4, c.GOLD),
        rect(2, -33, 5, 7, c.RED),
        line("M1,-33H8", c.WOOD, 1.4),
        line("M2,-30 -12,-27", c.RED, 0.6),
        rect(-20, -3, 40, 4.6, c.WOOD, radius=1.4),
        path("M-19,-4H1L0,8 -5,6 -10,9 -15,6 -20,8Z", c.GOLD, soften=0.8),
        line("M-12,-2v1.4M-12,1.6v1.4M-12,5v1", c.RED, 0.8),
    )
    return draw(
        plot(c.PAVING),
        house(Block((-13, -13), (22, 20, 16)), roof=c.TEAL),
        place((-28, 8), giants.dress(), scale=0.8),
        place((12, 14), spot_shadow(14), line("M-12,1V-6M15,0V-6", c.BARK, 2.4)),
        place((12, 7), machine, scale=1.02),
    )


def paint_factory() -> Svg:
    def tin(colour: Colour) -> Svg:
        return draw(
            cylinder(10, 15, c.SNOW),
            ellipse(0, -15, 8.8, 4.8, colour),
            line("M-6,-12V-5M-2,-11V0M2,-11V-7", colour, 3.4),
            line("M-10,-12Q-1,10 10,-12", c.SLATE, 0.8),
        )

    brush = draw(
        line("M0,-12V-27", c.WOOD, 3.6),
        rect(-6, -9, 12, 11, c.SAND),
        path("M-6,2V-3L-3,-1 0,-4 3,-2 6,-4V2Z", c.MAGENTA),
        rect(-6.4, -14, 12.8, 5.4, c.STEEL, radius=1.2),
    )
    return draw(
        plot(c.PAVING, line("M-14,22Q0,12 10,22", c.BLUE, 7), circle(20, 19, 3, c.GOLD)),
        (
            place((x, y), cylinder(3, 16, c.SLATE), place((0, -16), smoke(fumes), scale=0.65))
            for x, y, fumes in ((-13, -22, c.PINK), (0, -24, c.YELLOW))
        ),
        Block((-10, -4), (30, 22, 16)).paint(
            c.WHITE, roof=c.SKY, walls=[fascia(c.RED, 2), fascia(c.GOLD, 2, drop=2), windows()]
        ),
        place((20, 8), spot_shadow(11), tin(c.MAGENTA), scale=1.3),
        place((19, -12), brush, turn=10),
        place((-7, 16), tin(c.BLUE), scale=0.8),
    )


PICTURES = (
    wool_mill,
    candle_maker,
    carpenter,
    brickyard,
    tailor,
    paint_factory,
)
