"""The civic buildings of the first tier."""

from tools.art.kit import giants
from tools.art.kit import palette as c
from tools.art.kit.facades import door, ribbons, windows
from tools.art.kit.iso import (
    on_left,
    plot,
    spot_shadow,
)
from tools.art.kit.nature import cloud, pine
from tools.art.kit.props import (
    carton,
    dashes,
    person,
)
from tools.art.kit.roofs import gable, hip
from tools.art.kit.solids import Block, cylinder, dome
from tools.art.kit.svg import (
    Svg,
    circle,
    draw,
    ellipse,
    line,
    path,
    place,
    rect,
    star,
)
from tools.art.townwright.props import (
    bunting,
    flame,
    sun,
)


def village_hall() -> Svg:
    hall = Block((-1, -3), (26, 36, 16))
    belfry = Block((-1, 6), (7, 7, 8), z=26)
    return draw(
        plot(c.GRASS, rect(-5, 14, 9, 14, c.SAND)),
        hall.paint(
            c.CREAM,
            left=[windows(pitch=8, doorway=8), door(c.GREEN, size=(8, 12))],
            right=[windows(frame=c.WHITE)],
        ),
        gable(hall, c.BLUE, wall=c.CREAM, rise=12, ridge="y"),
        belfry.paint(c.WHITE, walls=[path("M-2.4,2.6Q-2,-2.4 0,-2.4T2.4,2.6Z", c.DEEP_GOLD)]),
        hip(belfry, c.RED, rise=8),
        line("M-39,3V-22M39,3V-22", c.BARK, 1.4),
        bunting((-39, -21), (-13, -14), count=4),
        bunting((-13, -14), (39, -21), count=8),
        place((12, 20), person(c.RED)),
        place((21, 17), person(c.GOLD, hair=c.INK, skin=c.DARK_SKIN)),
    )


def ranger_hut() -> Svg:
    hut = Block((-3, 2), (24, 22, 15))
    hat = draw(
        ellipse(0, 0, 17, 5.6, c.AMBER),
        ellipse(0, -1, 17, 5, c.CARDBOARD),
        path("M-8,-2 -5,-12Q0,-16 5,-12L8,-2Q0,2 -8,-2Z", c.dim(c.CARDBOARD, 0.1)),
        line("M-7.4,-3Q0,.6 7.4,-3", c.BARK, 2.4),
        star(0, -7.6, 3.2, c.YELLOW),
    )
    return draw(
        plot(c.GRASS),
        place((17, -6), pine(), scale=1.8),
        place((-30, 3), pine(), scale=1.35),
        place((32, 3), pine(), scale=1.25),
        hut.paint(
            c.WOOD,
            walls=[ribbons(5, glass=c.BARK)],
            left=[door(c.PINE, size=(7, 11))],
            right=[windows(pitch=18, glass=c.LAMPLIGHT, frame=c.CREAM)],
        ),
        gable(hut, c.dim(c.PINE, 0.1), wall=c.WOOD, rise=10, ridge="y"),
        place((-5, -30), hat, turn=-8, scale=1.1),
        place((13, 18), line("M-6,1 6,-1M-6,-1 6,1", c.BARK, 2.4), flame(), scale=0.95),
    )


def post_office() -> Svg:
    office = Block((-9, -6), (30, 24, 18))
    postbox = draw(
        spot_shadow(9),
        cylinder(8, 3, c.CHARCOAL),
        cylinder(7.4, 20, c.RED, z=3),
        dome(8.8, 7, c.RED, z=23),
        line("M-4.4,-14Q-1,-12.6 3,-13.6", c.INK, 2.2),
        rect(-3.6, -9, 6, 6, c.WHITE, radius=0.8),
    )
    return draw(
        plot(c.CONCRETE),
        office.paint(
            c.YELLOW,
            left=[windows(pitch=9, frame=c.WHITE, doorway=6), door(c.RED, size=(6, 11))],
            right=[windows(frame=c.WHITE)],
        ),
        hip(office, c.NAVY, rise=9),
        place((-3, -23), giants.envelope(), turn=-10, scale=0.98),
        place((23, 12), postbox, scale=1.1),
        carton((4, 19), 9),
    )


def weather_hut() -> Svg:
    hut = Block((2, 6), (20, 20, 14))
    thermometer = draw(
        line("M0,-4V-27", c.SLATE, 7.6),
        circle(0, -4, 6, c.SLATE),
        line("M0,-4V-27", c.WHITE, 6),
        circle(0, -4, 5.2, c.WHITE),
        line("M0,-4V-19", c.RED, 2.6),
        circle(0, -4, 3.6, c.RED),
    )
    return draw(
        plot(c.GRASS),
        place((12, -36), sun()),
        line("M-19,-25l-2,4M-12,-25l-2,4M-23,-18l-2,4M-5,-25l-2,4", c.BLUE, 1.8),
        place((-7, -32), line("M-7,0H7M-2,-3H2", c.STEEL, 7), cloud(), scale=1.6),
        hut.paint(c.WHITE, walls=[ribbons(5, glass=c.CONCRETE)], left=[door(c.BLUE, size=(6, 10))]),
        hip(hut, c.TEAL, rise=9),
        place((27, 11), thermometer),
    )


def road_crew_hut() -> Svg:
    cone = draw(
        path("M-9,0 0,-4 9,0 0,4Z", c.dim(c.ORANGE), soften=1),
        cylinder(5.6, 18, c.ORANGE, top_radius=1.3),
        path("M-4.2,-6Q0,-4 4.2,-6L3,-11Q0,-9.6 -3,-11Z", c.WHITE),
    )
    helmet = draw(
        dome(12, 13, c.YELLOW), line("M-14,1Q0,10 14,1", c.GOLD, 3), line("M0,-12V0", c.GOLD, 3.4)
    )
    barrier = draw(
        line("M-10,0V-12M10,0V-12", c.SNOW, 2),
        rect(-14, -13, 28, 7, c.WHITE),
        path("".join(f"M{x},-6l4,-7h4l-4,7Z" for x in (-14, -4, 6)), c.RED),
    )
    return draw(
        plot(c.ASPHALT, dashes((-18, 23), (18, 23), count=4)),
        Block((-5, -11), (32, 20, 17)).paint(
            c.BLUE, roof=c.NAVY, walls=[windows(pitch=10, glass=c.GLASS)]
        ),
        place((5, -28), helmet, scale=1.15),
        on_left(barrier, origin=(-9, 14, 0)),
        place((29, 8), cone),
        place((11, 17), cone, scale=1.15),
    )


PICTURES = (
    village_hall,
    ranger_hut,
    post_office,
    weather_hut,
    road_crew_hut,
)
