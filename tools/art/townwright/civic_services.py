"""Civic buildings that teach, heal, carry and protect."""

from tools.art.kit import giants
from tools.art.kit import palette as c
from tools.art.kit.facades import door, fascia, ribbons, ribs, shopfront, windows
from tools.art.kit.iso import face, on_left, plot, spot_shadow, stand
from tools.art.kit.lettering import lettering
from tools.art.kit.nature import bush, ripple, smoke
from tools.art.kit.objects import flask, sparkle
from tools.art.kit.props import carton, person, signpost
from tools.art.kit.roofs import gable, portico
from tools.art.kit.solids import Block, cylinder
from tools.art.kit.svg import (
    Colour,
    Svg,
    circle,
    draw,
    ellipse,
    line,
    path,
    place,
    rect,
    ring,
    star,
)
from tools.art.kit.vehicles import car, wheels
from tools.art.townwright.icons import HEART
from tools.art.townwright.props import ball, eyes


def school() -> Svg:
    hall = Block((-6, -7), (34, 20, 16))
    bell = draw(
        circle(0, 0.6, 1.6, c.AMBER),
        path("M-5,0Q-3,-2 -3,-5A3,3 0 0 1 3,-5Q3,-2 5,0Z", c.GOLD, soften=0.6),
    )
    easel = draw(
        line("M-10,0 -6,-26M10,0 6,-26", c.BARK, 2),
        rect(-16, -26, 32, 19, c.WOOD, radius=1.4),
        rect(-14.4, -24.4, 28.8, 15.8, c.dim(c.PINE, 0.4)),
        lettering("ABC", (0, -16.6), height=8.6, colour=c.WHITE, weight=1.6),
    )
    return draw(
        plot(c.GRASS),
        hall.paint(
            c.BRICK,
            walls=[windows(pitch=8, frame=c.WHITE, doorway=5)],
            left=[door(c.BLUE, size=(6, 10))],
        ),
        gable(hall, c.SLATE, wall=c.BRICK, rise=9),
        place(
            (1, -29),
            rect(-6, -11, 12, 12, c.CREAM),
            rect(-4.6, -10, 9.2, 9, c.INK, radius=2),
            place((0, -3), bell, scale=0.8),
            path("M-8,-11 0,-18 8,-11Z", c.RED, soften=1),
        ),
        place((17, 15), easel, scale=1.05),
        place((-26, 9), person(c.RED)),
        place((-14, 15), giants.backpack(), scale=0.36),
    )


def recycling_yard() -> Svg:
    def wheelie_bin(x: float, colour: Colour) -> Svg:
        body = Block((x, 9), (12, 12, 15))
        return draw(
            body.paint(colour, left=[place((0, 1), giants.recycling_arrows(c.WHITE), scale=0.34)]),
            body.above(2, grow=0.8).paint(
                c.dim(colour, 0.12), top=[rect(-3, -1.6, 6, 3.2, c.INK, radius=1.6)]
            ),
        )

    bottle = draw(
        line("M0,-8V-15", c.PINE, 2.4),
        rect(-3, -10, 6, 10, c.PINE, radius=2),
        rect(-3, -7, 6, 4, c.CREAM),
    )
    return draw(
        plot(c.PAVING),
        place(
            (12, -6),
            line("M0,0V-14", c.SLATE, 2.4),
            circle(0, -25, 16, c.PINE),
            circle(0, -25, 14.6, c.WHITE),
            place((0, -24), giants.recycling_arrows(c.GREEN), scale=0.98),
        ),
        wheelie_bin(-15, c.BLUE),
        wheelie_bin(0, c.GOLD),
        wheelie_bin(15, c.GREEN),
        carton((19, -12), 10),
        place((-19, 14), bottle, scale=0.9),
    )


def bus_stop() -> Svg:
    def panes(y: float, start: int) -> Svg:
        return draw(rect(x, y, 5, 5.4, c.GLASS, radius=1) for x in range(start, 16, 7))

    bus = Block((1, -4), (42, 14, 23), z=2)
    return draw(
        plot(c.ASPHALT, rect(-19, 10, 42, 16, c.PAVING, radius=7)),
        face([(-20, -11, 0), (26, -11, 0), (26, 5, 0), (-20, 5, 0)], c.SHADOW, opacity=0.3),
        bus.paint(
            c.RED,
            walls=[fascia(c.CREAM, 1.6, drop=9.6)],
            left=[panes(-9, -19), panes(1, -19)],
            right=[
                rect(-5.4, -9, 10.8, 5.4, c.GLASS, radius=1),
                rect(-5.4, 1, 10.8, 5.4, c.GLASS, radius=1),
                line("M-4.4,9h.6M3.8,9h.6", c.YELLOW, 2.2),
            ],
            top=[rect(-18, -5, 36, 10, c.CREAM, radius=3)],
        ),
        wheels((-11, 14), side=3, radius=3.8),
        place(
            (-31, 5),
            signpost(
                c.BLUE,
                rect(-4, -4.4, 8, 7.6, c.WHITE, radius=1.4),
                rect(-3, -3.2, 6, 3, c.BLUE),
                line("M-2.4,3V4.4M2.4,3V4.4", c.WHITE, 1.6),
                size=(14, 15),
                height=23,
            ),
        ),
        place((-18, 12), person(c.GOLD)),
        place((-9, 17), person(c.TEAL, skin=c.DARK_SKIN, hair=c.INK), scale=0.85),
    )


def water_tower() -> Svg:
    drop = path("M0,-8C3,-3 6,0 6,3A6,6 0 0 1 -6,3C-6,0 -3,-3 0,-8Z", c.WHITE)
    tap = draw(
        line("M0,0V-14Q0,-19 5,-19T10,-14", c.DEEP_GOLD, 3.6),
        line("M4,-20V-24M1,-24H7", c.RED, 2),
        line("M10,-10V-8M10,-4V-2", c.BLUE, 2.2),
    )
    return draw(
        plot(c.GRASS, circle(21, -10, 6, c.WATER)),
        place((-4, 9), spot_shadow(17)),
        line("M-4,3V-12M-19,9 -15,-14M11,9 7,-14M-19,9 -4,-6 11,9M-17,-4 -4,15 9,-4", c.SLATE, 1.5),
        line("M-19,9 -15,-14M11,9 7,-14M-4,16V-8", c.NAVY, 2.6),
        place(
            (-4, -13),
            cylinder(19, 2, c.NAVY),
            cylinder(17, 19, c.BLUE, z=2),
            cylinder(18, 1.4, c.RED, z=20, top=c.RED),
            cylinder(18, 14, c.RED, z=21.4, top_radius=0),
        ),
        place((-6, -11), drop, scale=0.7),
        place((18, 8), tap),
        place((-31, 6), bush(c.WHITE), scale=1.2),
    )


def dentist() -> Svg:
    outline = (
        "M0,-27C16,-35 17,-18 12,-11C11,4 4,4 3,-6Q0,-12 -3,-6"
        "C-4,4 -11,4 -12,-11C-17,-18 -16,-35 0,-27Z"
    )
    tooth = draw(
        spot_shadow(11),
        path(outline, c.STEEL, soften=1.6),
        path(outline, c.WHITE),
        eyes(0, -20, 10, 1.5),
        line("M-3.6,-16Q0,-12.4 3.6,-16", c.INK, 1.1),
        (circle(x, -16.4, 1.9, c.PINK) for x in (-8.4, 8.4)),
    )
    toothbrush = draw(
        rect(9, -7, 13, 6, c.WHITE),
        line("M12,-6V-2M15.4,-6V-2M19,-6V-2", c.SKY, 0.8),
        line("M-20,0H21", c.MAGENTA, 3.6),
        line("M9.6,-8.6q3,-2 6,0t6,-1", c.TEAL, 3.2),
    )
    surgery = Block((-9, -3), (28, 26, 17))
    return draw(
        plot(c.GRASS),
        surgery.paint(
            c.SKY,
            roof=c.BLUE,
            walls=[windows(pitch=9, frame=c.WHITE, doorway=5)],
            left=[door(c.NAVY, size=(6, 10))],
        ),
        place((-4, -27), toothbrush, turn=-16, scale=1.1),
        place((18, 14), tooth, scale=1.15),
        place((34, -19), sparkle(c.GOLD), scale=0.8),
    )


def police_station() -> Svg:
    station = Block((-4, -9), (34, 22, 21))
    chequers = draw(rect(-17 + 3.4 * n, -10.5 + 2.6 * (n % 2), 3.4, 2.6, c.BLUE) for n in range(10))
    cap = draw(
        path("M-13,-3Q0,11 13,-3Z", c.INK),
        path("M-13,-2V-9H13V-2Q0,2 -13,-2Z", c.WHITE),
        (rect(x, -5.6, 3, 3.4, c.INK) for x in range(-13, 13, 6)),
        path("M-13,-6Q-25,-13 0,-20Q25,-13 13,-6Q0,-8 -13,-6Z", c.NAVY),
        star(0, -12, 5, c.GOLD),
    )
    patrol = draw(
        car(c.WHITE),
        on_left(line("M-7,-3.8H7", c.BLUE, 1.2), origin=(0, 3.7, 0)),
        Block((-2, -1.4), (2, 2.8, 1.4), z=8).paint(c.RED),
        Block((-2, 1.4), (2, 2.8, 1.4), z=8).paint(c.BLUE),
    )
    return draw(
        plot(c.STEEL),
        station.paint(
            c.SNOW,
            roof=c.BLUE,
            walls=[windows(2, glass=c.NAVY)],
            left=[rect(-17, -10.5, 34, 7, c.SNOW), chequers, door(c.BLUE, x=-8, size=(6, 9))],
        ),
        place((4, -27), cap, scale=1.05),
        stand(9, 16, patrol, scale=1.65),
    )


def law_court() -> Svg:
    pan = draw(
        line("M-7,12 0,0 7,12", c.AMBER, 0.8),
        path("M-8,12H8Q6,18 0,18T-8,12Z", c.GOLD),
        line("M-8,12H8", c.DEEP_GOLD, 1.2),
    )
    scales = draw(
        spot_shadow(9),
        cylinder(7, 3, c.BARK),
        line("M0,-3V-34M-14,-29Q0,-35 14,-29", c.AMBER, 3.2),
        line("M-.3,-3V-34M-14,-29.4Q0,-35.4 14,-29.4", c.GOLD, 1.8),
        ball(0, -36, 2.8, c.GOLD),
        place((-14, -29), pan),
        place((14, -29), pan),
    )
    court = Block((-8, -7), (28, 22, 17))
    return draw(
        plot(c.GRASS),
        Block((-8, 0), (31, 37, 2)).paint(c.CONCRETE),
        court.paint(c.STONE, left=[door(c.NAVY, size=(7, 12))], right=[windows()]),
        portico(Block((-8, 8), (28, 8, 15), z=2), c.SNOW, roof=c.NAVY, columns=5, reach_back=22),
        place((16, 16), scales, scale=1.05),
    )


def ferry_port() -> Svg:
    portholes = (circle(x, -7, 1.4, c.WHITE) for x in range(-22, 20, 7))
    ferry = draw(
        ellipse(0, 1, 30, 4, c.NAVY, opacity=0.25),
        path("M-12,-26 -13,-35H-4L-2,-26Z", c.RED),
        line("M-12.4,-35H-4.4", c.INK, 2.2),
        path("M-18,-19V-27H8L12,-19ZM-25,-11V-19H17L22,-11Z", c.WHITE, soften=1),
        (
            rect(x, y, 4, 3.4, c.DARK_GLASS, radius=0.8)
            for y, start, stop in ((-25, -15, 6), (-17, -22, 16))
            for x in range(start, stop, 6)
        ),
        path("M-29,-11H20L32,-14Q29,-3 22,1H-26Z", c.BLUE, soften=1),
        path("M-27,-2.4H26L22,1.4H-26.4Z", c.RED),
        portholes,
    )
    lifebelt = draw(
        ring(0, 0, 5, c.WHITE, 3.4),
        (place((0, 0), line("M0,-4.2V-5.8", c.RED, 2.2), turn=turn) for turn in range(0, 360, 90)),
    )
    return draw(
        plot(c.WATER),
        place((3, 0), ferry, scale=1.05),
        place((-5, -38), smoke(), scale=0.75, flip=True),
        Block((3, 20), (36, 10, 3)).paint(c.WOOD, top=[ribs(c.BARK, pitch=4, share=0.12)]),
        place((-24, 4), person(c.RED), scale=0.9),
        place((-14, 9), person(c.GOLD), scale=0.8),
        place((-2, 9), line("M0,0V8", c.BARK, 2), lifebelt),
        place((20, 12), ripple()),
    )


def hospital() -> Svg:
    helicopter = draw(
        line("M-7,0H7M-4,0V-3M4,0V-3M0,-12V-15", c.CHARCOAL, 1.2),
        path("M4,-11 20,-10 22,-14V-7L5,-5Z", c.dim(c.RED, 0.15), soften=1),
        ellipse(-1, -7.6, 9.6, 5.4, c.RED),
        path("M-10,-7.6Q-8,-12 -2,-12V-7.6Z", c.GLASS),
        line("M3,-9.6V-5.6M1,-7.6H5", c.WHITE, 1.3),
        line("M-17,-15H17", c.CHARCOAL, 1.5),
    )
    wards, wing = Block((-4, -4), (28, 26, 27)), Block((17, -2), (14, 24, 14))
    sign = draw(
        rect(-7, -12, 14, 14, c.BLUE, radius=2), lettering("H", (0, -5), height=8.6, colour=c.WHITE)
    )
    return draw(
        plot(c.GRASS),
        wards.paint(
            c.WHITE,
            walls=[ribbons(4, glass=c.SKY)],
            left=[sign, door(c.NAVY, size=(8, 8))],
            top=[circle(0, 0, 11.6, c.SLATE), ring(0, 0, 9, c.YELLOW, 1.2)],
        ),
        wing.paint(c.WHITE, roof=c.TEAL, walls=[windows(2)]),
        place((-1, -30), helicopter, scale=1.15),
        place(
            (-15, 11),
            path(HEART, c.WHITE, soften=2),
            path(HEART, c.RED),
            line("M-6,0H-3L-1,-2.6 1,3 3,0H6", c.WHITE, 1),
            scale=1.25,
        ),
    )


def science_centre() -> Svg:
    hall = Block((-8, -2), (28, 28, 13))
    magnet = draw(
        line("M-6,0V-9A6,6 0 0 1 6,-9V0", c.RED, 5),
        line("M-6,0V1M6,0V1", c.SNOW, 5),
    )
    planet = draw(
        line("M-17,0A17,4.6 0 0 1 17,0", c.PURPLE, 2.4),
        ball(0, 0, 11, c.ORANGE),
        line("M-17,0A17,4.6 0 0 0 17,0", c.PURPLE, 2.4),
    )
    return draw(
        plot(c.PAVING),
        hall.paint(c.NAVY, roof=c.SKY, walls=[shopfront(8, glass=c.SKY)]),
        place((-5, -18), cylinder(5, 6, c.SLATE, top_radius=2)),
        place((-5, -33), planet, turn=-16, scale=1.1),
        place((20, 12), spot_shadow(13), flask(), scale=1.05),
        place((-11, 15), magnet, turn=24, scale=0.9),
    )


PICTURES = (
    school,
    recycling_yard,
    bus_stop,
    water_tower,
    dentist,
    police_station,
    law_court,
    ferry_port,
    hospital,
    science_centre,
)
