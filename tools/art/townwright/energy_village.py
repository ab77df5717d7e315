"""The small ways in which a village produces energy."""

from tools.art.kit import giants
from tools.art.kit import palette as c
from tools.art.kit.facades import door, fascia
from tools.art.kit.freight import coal_heap, coal_wagon
from tools.art.kit.iso import plot, spot_shadow, stand
from tools.art.kit.nature import bush, smoke, tree
from tools.art.kit.roofs import gable
from tools.art.kit.solids import Block, cylinder, dome
from tools.art.kit.svg import Svg, circle, draw, ellipse, line, path, place, rect, ring
from tools.art.kit.vehicles import car
from tools.art.townwright.props import (
    ball,
    eyes,
    flame,
    flower,
    light_bulb,
    spokes,
)


def wind_pump() -> Svg:
    vanes = (
        place(
            (0, 0),
            path("M-1,-5 -3,-15H3L1,-5Z", c.RED if turn % 60 else c.WHITE, soften=0.5),
            turn=turn,
        )
        for turn in range(0, 360, 30)
    )
    return draw(
        plot(c.SAND),
        line("M-6,-30 -7,0", c.dim(c.BARK), 1.6),
        line(
            "M-18,9 -7,-30H-5L6,9M-16.6,4 2,-6H-14L-1,-16H-11M4.6,4 -14,-6M2,-6 -11,-16",
            c.BARK,
            1.7,
        ),
        line("M-6,-32H14", c.SLATE, 1.6),
        path("M12,-32 24,-38 21,-32 24,-26Z", c.BLUE, soften=1),
        place(
            (-7, -32),
            ring(0, 0, 11, c.SLATE, 1.2),
            spokes(8, 12, c.SLATE, 0.7),
            vanes,
            ball(0, 0, 3, c.GOLD),
        ),
        place((20, 10), spot_shadow(12), cylinder(11, 7, c.STEEL), ellipse(0, -7, 9.4, 5, c.WATER)),
        line("M3,-7H17V-5", c.SLATE, 2.6),
        line("M17,-3V3", c.BLUE, 2),
        place((-29, 6), bush(), scale=1.2),
    )


def hamster_wheel() -> Svg:
    hamster = draw(
        line("M-5,-3 -9,0M4,-3 8,-1", c.PINK, 2.2),
        ellipse(-1, -9, 11, 8, c.ORANGE),
        ellipse(1, -5.4, 8, 4.2, c.CREAM),
        (circle(x, -18, 2.6, c.ORANGE) + circle(x, -18, 1.4, c.PINK) for x in (3, 9.6)),
        circle(7, -12, 6.2, c.lit(c.ORANGE, 0.15)),
        ellipse(8, -9.4, 5.2, 3.2, c.CREAM),
        eyes(8, -13.4, 5, 1),
        circle(8.6, -10.8, 0.9, c.MAGENTA),
    )
    return draw(
        plot(c.GRASS),
        place((-8, 9), spot_shadow(17)),
        line("M-19,11 -6,-17 7,11", c.NAVY, 2.8),
        place(
            (-5, -18),
            ring(0, 0, 21, c.dim(c.TEAL), 3),
            circle(0, 0, 20, c.GLASS, opacity=0.6),
            spokes(20, 12, c.TEAL, 0.8),
        ),
        place((-8, -16), ring(0, 0, 21, c.TEAL, 3)),
        place((-8, 2), hamster, scale=1.22),
        line("M7,11Q15,21 26,10", c.RED, 1.6),
        place((27, 9), cylinder(6, 4, c.WOOD), place((0, -3), light_bulb())),
    )


def coal_yard() -> Svg:
    shovel = draw(
        line("M0,-8V-26M-3,-31H3L0,-26Z", c.WOOD, 1.8),
        path("M-5,-10H5V-3Q0,4 -5,-3Z", c.CONCRETE, soften=1),
    )
    sleepers = line("".join(f"M{x},5V21" for x in range(-20, 24, 6)), c.WOOD, 2.6)
    return draw(
        plot(c.STONE, sleepers, line("M-23,8H25M-23,18H25", c.SLATE, 1.3)),
        place((8, -11), coal_heap(), scale=1.45),
        place((30, 6), shovel, turn=8),
        stand(2, 13, coal_wagon(), scale=1.6),
    )


def windmill() -> Svg:
    sail = draw(
        rect(0, -24, 8, 18, c.BARK, radius=0.6),
        rect(0.7, -23.3, 6.6, 16.6, c.CREAM),
        line("M0,-19.5H7.6M0,-15H7.6M0,-10.5H7.6M4,-23.6V-6.4", c.WOOD, 0.6),
        line("M0,0V-24.6", c.BARK, 1.8),
    )
    return draw(
        plot(c.GRASS, line("M10,12Q14,22 22,20", c.SAND, 6)),
        place((0, 9), spot_shadow(18), cylinder(15, 29, c.BRICK, top_radius=9.5)),
        place((0, 9), cylinder(15.4, 6, c.STONE, top_radius=14.3, top=c.BRICK)),
        place((0, 3), cylinder(14, 23, c.BRICK, top_radius=9.5), dome(11, 13, c.NAVY, z=23)),
        path("M-6,17V10A3.6,3.6 0 0 1 1.2,10V17.8Z", c.PINE),
        (place((-1, -22), sail, turn=turn) for turn in (35, 125, 215, 305)),
        ball(-1, -22, 3, c.GOLD),
        place((-28, 8), bush(c.YELLOW), scale=1.3),
        place((29, 9), flower(c.RED)),
    )


def boiler_house() -> Svg:
    shed = Block((-15, 3), (20, 24, 18))
    gauge = draw(
        circle(0, 0, 6, c.GOLD),
        circle(0, 0, 4.8, c.WHITE),
        line("M1,-3.4Q3.4,-2.6 3.5,0", c.RED, 1.5),
        line("M0,0 -2,-2.8", c.INK, 1.2),
    )
    boiler = draw(
        spot_shadow(16),
        cylinder(14, 22, c.ORANGE),
        cylinder(3.2, 11, c.CHARCOAL, z=31),
        dome(14, 10, c.ORANGE, z=22),
        line("M-14,-22A14,8 0 0 0 14,-22M-14,-2A14,8 0 0 0 14,-2", c.AMBER, 1.6),
        path("M-8,5.4V-3A6,6 0 0 1 4,-3V6.6Z", c.INK, soften=1),
        place((-2, 6), flame(), scale=0.85),
        place((-2, -18), gauge),
    )
    return draw(
        plot(c.STONE),
        shed.paint(c.BRICK, left=[door(c.NAVY, size=(7, 11))]),
        gable(shed, c.SLATE, wall=c.BRICK, rise=9, ridge="y"),
        line("M-10,-8H2M24,-8H33V8", c.SLATE, 4),
        line("M-10,-9H2M24,-9H32.4V8", c.CONCRETE, 1.2),
        place((33, -1), ring(0, 0, 4, c.RED, 1.6), spokes(4, 4, c.RED, 1.2)),
        place((12, 10), boiler),
        place((11, -34), smoke(), flip=True),
    )


def car_charger() -> Svg:
    post = Block((-3, -17), (16, 10, 29))
    plug = draw(
        line("M-2.8,-8V-15M2.8,-8V-15", c.DEEP_GOLD, 2.2),
        path("M-6,-9H6V-4Q6,1 0,2Q-6,1 -6,-4Z", c.NAVY, soften=1),
        line("M-6.6,-9H6.6", c.BLUE, 2.4),
    )
    return draw(
        plot(c.STEEL, rect(-21, -2, 45, 25, c.GREEN, radius=5)),
        line("M20,-13C30,-16 24,5 32,3Q36,2 34,-10", c.INK, 2),
        post.paint(
            c.GREEN,
            left=[fascia(c.WHITE, 2), place((0, 9), giants.lightning(), scale=0.6)],
        ),
        place((34, -11), plug),
        stand(1, 12, car(c.SNOW), scale=2.3),
        place((-32, -5), tree(c.LIME), scale=1.1),
    )


def biogas_farm() -> Svg:
    maize = draw(
        path("M-4,0Q-6,-20 0,-24Q6,-20 4,0Z", c.YELLOW),
        line("M-1.4,-21V-4M1.4,-21V-4M-3,-18H3M-4,-14H4M-4,-10H4", c.DEEP_GOLD, 0.6),
        path("M0,1Q-9,-2 -9,-16Q-2,-11 0,1Z", c.LEAF),
        path("M-1,1Q9,-1 9,-15Q1,-11 -1,1Z", c.PINE),
    )
    return draw(
        plot(c.GRASS),
        place((25, -1), cylinder(11, 7, c.SNOW), dome(11, 10, c.LIME, z=7)),
        line("M10,-12H19V-26", c.SLATE, 2.6),
        place((19, -26), flame(), scale=1.15),
        place((-6, 4), spot_shadow(22), cylinder(21, 12, c.SNOW), dome(21, 22, c.GREEN, z=12)),
        place((-7, -6), circle(0, -9, 9, c.WHITE), place((-1, 0), giants.leaf(), scale=0.48)),
        line("M-2,11 8,17 27,6V2", c.GOLD, 2.6),
        place((-27, 13), maize, turn=-12),
    )


PICTURES = (
    wind_pump,
    hamster_wheel,
    coal_yard,
    windmill,
    boiler_house,
    car_charger,
    biogas_farm,
)
