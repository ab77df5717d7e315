"""The small ways in which a village produces energy."""

from tools.art.kit import giants
from tools.art.kit import palette as c
from tools.art.kit.facades import door, fascia
from tools.art.kit.iso import (
    plot,
    spot_shadow,
    stand,
)
from tools.art.kit.nature import bush, smoke, tree
from tools.art.kit.roofs import gable
from tools.art.kit.solids import Block, cylinder, dome
from tools.art.kit.svg import (
    Svg,
    circle,
    draw,
    line,
    path,
    place,
    rect,
    ring,
)
from tools.art.kit.vehicles import car
from tools.art.townwright.props import (
    ball,
    flame,
    flower,
    spokes,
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


PICTURES = (
    windmill,
    boiler_house,
    car_charger,
)
