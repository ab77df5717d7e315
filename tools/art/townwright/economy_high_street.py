"""The high street: the larger buildings that produce economy."""

from tools.art.kit import giants
from tools.art.kit import palette as c
from tools.art.kit.facades import door, fascia, ribs, shopfront, windows
from tools.art.kit.iso import plot, spot_shadow
from tools.art.kit.objects import piggy_bank, sparkle
from tools.art.kit.roofs import awning, gable, hip
from tools.art.kit.solids import Block, cylinder, dome
from tools.art.kit.svg import Svg, circle, draw, line, path, place, polar, rect, ring, star
from tools.art.townwright.props import (
    ball,
    spokes,
    tyre,
)


def barber() -> Svg:
    blade = draw(
        path("M-2,3 -2.6,-6Q-2,-18 1,-25L2.4,3Z", c.SLATE, soften=1.2),
        path("M-1.4,2 -2,-6Q-1.4,-17 .8,-23L1,2Z", c.SNOW),
        line("M0,3V7", c.RED, 3),
        ring(0, 12, 4.6, c.RED, 2.6),
    )
    stripes = (
        path(f"M-4,{y}l8,-4v3.4l-8,4Z", c.BLUE if n % 2 else c.RED)
        for n, y in enumerate(range(-24, -4, 6))
    )
    pole = draw(
        spot_shadow(6),
        ball(0, -32, 4, c.GOLD),
        rect(-4, -28, 8, 26, c.WHITE),
        stripes,
        line("M-4,-28H4M-4,-1.4H4", c.CHARCOAL, 3),
    )
    moustache = path(
        "M0,-2Q5,-6 9,-1Q12,1 14,-2Q13,7 0,2Q-13,7 -14,-2Q-12,1 -9,-1Q-5,-6 0,-2Z", c.INK
    )
    salon = Block((-5, -4), (30, 24, 23))
    return draw(
        plot(c.PAVING),
        salon.paint(
            c.lit(c.TEAL, 0.4),
            roof=c.NAVY,
            walls=[shopfront(9)],
            left=[place((0, -6), moustache, scale=0.85)],
        ),
        place((-31, 8), pole, scale=0.92),
        place(
            (19, 0),
            place((0, 0), blade, turn=-24),
            place((0, 0), blade, turn=24, flip=True),
            circle(0, 0, 1.5, c.GOLD),
            scale=1.08,
            turn=8,
        ),
    )


def bike_shop() -> Svg:
    def wheel(x: float) -> Svg:
        return place(
            (x, -10),
            circle(0, 0, 9, c.WHITE, opacity=0.6),
            spokes(9, 10, c.SLATE, 0.5),
            ring(0, 0, 9.4, c.INK, 2.2),
        )

    bicycle = draw(
        wheel(-15),
        wheel(15),
        line("M-15,-10 -7,-24H10L-2,-10ZM-2,-10 -8,-27M15,-10 9,-29", c.RED, 2.4),
        line("M-11.6,-28H-5M9,-29 7,-32H2.6", c.INK, 2.4),
        circle(-2, -10, 2.8, c.GOLD),
        line("M-2,-10 0,-5H3", c.INK, 1.3),
    )
    store = Block((-11, -9), (32, 22, 19))
    return draw(
        plot(c.PAVING),
        store.paint(c.SKY, walls=[shopfront(8)]),
        gable(store, c.NAVY, wall=c.SKY, rise=9),
        awning(store, c.GOLD, z=16),
        place((8, 17), bicycle, scale=1.08, turn=-4),
    )


def supermarket() -> Svg:
    store = Block((-6, -10), (42, 24, 17))
    mesh = "M-9,-21 -8,-9M-3,-21V-9M3,-21 2,-9M9,-21 7,-9M-13,-15H12"
    trolley = draw(
        spot_shadow(10),
        line("M7,-18 11,-31", giants.BUN, 5),
        rect(-3, -31, 7, 16, c.WHITE, radius=1.6),
        rect(-3, -27, 7, 4, c.BLUE),
        ball(-8, -23, 4.8, c.LIME),
        ball(5, -22, 4, c.ORANGE),
        path("M-15,-21H14L11,-9H-12Z", c.RED, soften=1.6),
        line(mesh, c.lit(c.RED, 0.55), 1),
        line("M21,-27H16L10,-4.6H-12", c.CHARCOAL, 1.8),
        tyre(-9, 2.8),
        tyre(8, 2.8),
    )
    return draw(
        plot(c.STEEL, line("M-20,8V20M-10,8V22", c.WHITE, 1)),
        store.paint(c.SNOW, roof=c.CONCRETE, walls=[shopfront(9), fascia(c.GREEN, 5)]),
        Block((-6, -4), (30, 2, 11), z=17).paint(
            c.GOLD,
            left=[ball(-9, 0, 3.6, c.RED), ball(0, 0, 3.6, c.GREEN), ball(9, 0, 3.6, c.PURPLE)],
        ),
        place((10, 17), trolley, scale=1.08),
    )


def jeweller() -> Svg:
    diamond = draw(
        path("M-8,-8H8L14,-1 0,13 -14,-1Z", c.WHITE, soften=1.6),
        path("M-8,-8H8L14,-1 0,13 -14,-1Z", c.SKY),
        path("M-8,-8 -5,-1 0,-8 5,-1 8,-8ZM-14,-1H-5L0,13Z", c.GLASS),
        path("M5,-1H14L0,13Z", c.BLUE),
    )
    store = Block((-9, -3), (26, 26, 19))
    return draw(
        plot(c.STONE),
        store.paint(
            c.PURPLE, walls=[shopfront(10, glass=c.NAVY, frame=c.GOLD), fascia(c.GOLD, 1.4, drop=3)]
        ),
        hip(store, c.NAVY, rise=10),
        place((18, 14), spot_shadow(11), cylinder(11, 3, c.RED)),
        ring(18.6, 0.6, 10.6, c.AMBER, 4),
        ring(17.6, 0, 10.6, c.GOLD, 3.2),
        path("M11,-16H25L21,-9H15Z", c.DEEP_GOLD),
        place((18, -20), diamond, scale=0.98),
        (
            place(at, sparkle(c.GOLD), scale=scale)
            for at, scale in (((20, -37), 0.8), ((37, -12), 0.6))
        ),
        (
            ball(x - 14, y * 0.55 + 12, 1.7, c.WHITE)
            for x, y in (polar(7, angle) for angle in range(-90, 270, 30))
        ),
    )


def bank() -> Svg:
    vault = draw(
        circle(0, 0, 10, c.SLATE),
        circle(0, 0, 8, c.CONCRETE),
        spokes(5.8, 6, c.NAVY, 1.4),
        ring(0, 0, 4, c.NAVY, 1.2),
        circle(0, 0, 1.8, c.GOLD),
    )
    hall = Block((-6, -3), (28, 24, 22))
    return draw(
        plot(c.PAVING),
        hall.paint(c.STONE, left=[place((0, 1), vault)], right=[ribs(c.NAVY, pitch=6)]),
        hall.above(2.6, grow=1.6).paint(c.CREAM),
        Block(hall.at, (20, 16, 3), z=24.6).paint(c.NAVY, roof=c.GOLD),
        place((21, 12), spot_shadow(14), piggy_bank(), scale=1.05),
        (
            place((x, y - 2.6 * n), cylinder(5, 2, c.DEEP_GOLD, top=c.YELLOW))
            for x, y, count in ((-14, 16, 4), (-4, 19, 2))
            for n in range(count)
        ),
    )


def grand_hotel() -> Svg:
    hotel = Block((0, -2), (40, 20, 27))
    bell = draw(
        spot_shadow(10),
        cylinder(10, 2, c.CHARCOAL),
        line("M0,-10V-14M-2,-14H2", c.AMBER, 1.8),
        dome(8.6, 10, c.GOLD, z=2.4),
    )
    porch = Block((0, 9), (14, 4, 11))
    suitcase = draw(giants.briefcase(), circle(-7, -5, 2.6, c.SKY), rect(4, -7, 5, 4, c.RED))
    return draw(
        plot(c.PAVING, rect(-3, 10, 9, 19, c.RED)),
        hotel.paint(c.PINK, walls=[windows(4, pitch=6, frame=c.WHITE, glass=c.NAVY, lamps=True)]),
        hip(hotel, c.NAVY, rise=8),
        porch.paint(c.CREAM, left=[door(c.WINE, size=(6, 7))]),
        awning(porch, c.WINE, z=13, stripes=5),
        (
            star(x, y, 5.4, c.AMBER) + star(x - 0.3, y - 0.4, 4.6, c.GOLD)
            for x, y in ((-9, -40), (3, -43), (15, -40))
        ),
        place((24, 11), bell, scale=1.15),
        place((-29, 9), suitcase, scale=0.62),
    )


PICTURES = (
    barber,
    bike_shop,
    supermarket,
    jeweller,
    bank,
    grand_hotel,
)
