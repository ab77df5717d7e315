"""Power stations: the larger buildings that produce energy."""

from tools.art.kit import giants
from tools.art.kit import palette as c
from tools.art.kit.facades import ribs, windows
from tools.art.kit.iso import plot, spot_shadow
from tools.art.kit.nature import ripple
from tools.art.kit.roofs import gable
from tools.art.kit.solids import Block, cylinder
from tools.art.kit.svg import (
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
from tools.art.townwright.props import (
    ball,
    light_bulb,
    spokes,
    sun,
)


def pylon() -> Svg:
    frame = (
        "M-13,12 -5,-14 -3,-40 0,-47 3,-40 5,-14 13,12"
        "M-20,-23 -4,-28H4L20,-23ZM-14,-35 -3,-39H3L14,-35Z"
    )
    braces = (
        "M-13,12 9,-1H-9L13,12M-9,-1 5,-14H-5L9,-1M-5,-14 4,-23"
        "M5,-14 -4,-23M-4,-28 3,-35M4,-28 -3,-35"
    )
    tower = draw(
        line(braces, c.SLATE, 1.2),
        line(frame, c.NAVY, 2),
        (
            line(f"M{x},{y}v3.4", c.RED, 2.4)
            for x, y in ((-19, -22), (19, -22), (-13, -34), (13, -34))
        ),
    )
    return draw(
        plot(c.GRASS),
        place((-32, -3), tower, scale=0.42),
        line("M-19,-18Q-24,-7 -39,-11M-13,-30Q-19,-15 -27,-16M19,-18Q21,-6 28,-4", c.INK, 0.7),
        place((0, 11), spot_shadow(15)),
        (place((x, 14), cylinder(3, 2, c.CONCRETE)) for x in (-13, 13)),
        tower,
        Block((21, -11), (11, 11, 11)).paint(c.TEAL, walls=[ribs(c.PINE)]),
        place((29, 1), giants.lightning(), scale=0.82),
    )


def gasworks() -> Svg:
    tank = draw(
        spot_shadow(20),
        line("M-9,-12V-4M9,-12V-4M-19,-22V0M19,-22V0", c.SLATE, 2.2),
        ball(0, -25, 20, c.SNOW),
        line("M-19.6,-23Q0,-11 19.6,-23", c.GOLD, 2.6),
        line("M-9,-18V6M9,-18V6M-19,0 -9,-14 9,6M9,-14 -9,6M19,0 9,-14", c.SLATE, 1.4),
        cylinder(3, 2.6, c.RED, z=44),
    )
    jet = "M0,0C-13,0 -12,-12 -7,-17Q-6,-12 -4,-13Q-5,-21 2,-27Q2,-19 7,-14C13,-7 9,0 0,0Z"
    return draw(
        plot(c.STEEL),
        place((-8, 2), tank, scale=0.98),
        line("M-8,-3V13H18", c.DEEP_GOLD, 4),
        line("M-8.6,-3V12.4H18", c.YELLOW, 1.6),
        place((7, 13), ring(0, 0, 3.8, c.RED, 1.6), spokes(3.8, 4, c.RED, 1.2)),
        place((22, 10), spot_shadow(10), cylinder(9, 5, c.CHARCOAL, top=c.SLATE)),
        place(
            (22, 6),
            path(jet, c.BLUE),
            place((0, 0), path(jet, c.SKY), scale=0.66),
            place((0, 0), path(jet, c.WHITE), scale=0.32),
            scale=1.2,
        ),
    )


def geyser_power() -> Svg:
    puffs = ((-13, -29, 6), (13, -29, 6), (-8, -37, 7.4), (8, -37, 7.4), (0, -41, 7.6), (0, -33, 8))
    geyser = draw(
        cylinder(16, 8, c.CARDBOARD, top_radius=8, top=c.BLUE),
        path("M-3.6,-7Q-3,-22 -11,-31H11Q3,-22 3.6,-7Z", c.WATER),
        line("M-1,-9Q-1,-20 -4,-28M1.6,-14Q2,-22 5,-28", c.WHITE, 1.2),
        (circle(x, y, r, c.SKY) for x, y, r in puffs),
        (circle(x - 0.5, y - 0.8, r - 1.1, c.WHITE) for x, y, r in puffs),
        line("M-14,-19l-1,3M14,-19l1,3M-9,-15v2M9,-15v2", c.BLUE, 1.7),
    )
    hall = Block((17, -10), (15, 18, 16))
    return draw(
        plot(
            c.STONE,
            circle(-3, 7, 21, c.ORANGE),
            circle(-3, 7, 18, c.YELLOW),
            circle(-3, 7, 15, c.TEAL),
        ),
        hall.paint(
            c.RED,
            left=[place((0, 6), giants.lightning(), scale=0.38)],
            right=[windows(glass=c.GLASS)],
        ),
        gable(hall, c.SLATE, wall=c.RED, rise=6, ridge="y"),
        place((-7.6, 4), geyser, scale=1.05),
        line("M0,8 10,14 21,8", c.SLATE, 3.8),
        line("M0,7.2 10,13.2 21,7.2", c.CONCRETE, 1.4),
    )


def wave_power() -> Svg:
    wave = (
        "M-36,3C-30,-8 -27,-40 -4,-40C8,-40 13,-30 9,-24"
        "C3,-31 -7,-25 -5,-13Q-3,-2 10,4Q-12,16 -36,3Z"
    )
    foam = (
        (-17, -35, 3),
        (-11, -38.6, 3.8),
        (-4, -40, 4.2),
        (3, -38, 4),
        (8, -33, 3.8),
        (10, -27, 3),
    )
    buoy = draw(
        ellipse(0, 2, 14, 6, c.WHITE, opacity=0.6),
        cylinder(11, 4, c.RED),
        cylinder(8, 13, c.GOLD, z=4, top_radius=4.6),
        place((-0.6, -1), giants.lightning(), scale=0.42),
        place((0, -17), light_bulb(), scale=0.75),
    )
    return draw(
        plot(c.WATER),
        path(wave, c.BLUE),
        path("M9,-24C3,-31 -7,-25 -5,-13Q-3,-2 10,4Q2,8 -4,9C-20,-8 -12,-40 9,-24Z", c.NAVY),
        line("M-29,2Q-23,-10 -20,-24M-21,5Q-19,-4 -18,-11", c.SKY, 1.6),
        (circle(x, y, r, c.WHITE) for x, y, r in foam),
        place((22, 10), buoy, turn=6),
        place((-2, 17), ripple()),
        place((-22, 9), ripple()),
    )


def solar_tower() -> Svg:
    mirrors = ((-22, -8), (22, -8), (-33, 2), (33, 2), (-21, 11), (21, 11), (-8, 18), (8, 18))

    def mirror(x: float, y: float) -> Svg:
        plate = draw(
            rect(-6, -4, 12, 8, c.NAVY, radius=1),
            rect(-5, -3, 10, 6, c.SKY),
            line("M-2.4,1.8 0,-1.8M1,1.8 2.4,-.4", c.WHITE, 1),
        )
        return draw(line(f"M{x},{y}v-4", c.SLATE, 1.6), place((x, y - 5), plate, turn=-x * 0.7))

    return draw(
        plot(c.SAND),
        (
            polygon([(0, -35), (x - 4, y - 5), (x + 4, y - 5)], c.GOLD, opacity=0.5)
            for x, y in mirrors[:6]
        ),
        place(
            (0, 4),
            spot_shadow(9),
            cylinder(7, 34, c.SNOW, top_radius=3.6),
            cylinder(5.4, 3, c.RED, z=27),
        ),
        place((0, -36), sun(), scale=1.05),
        (mirror(x, y) for x, y in mirrors),
    )


def fusion_plant() -> Svg:
    orbit = "M-19,0A19,7 0 0 1 19,0A19,7 0 0 1 -19,0Z"
    atom = draw(
        circle(0, 0, 16, c.YELLOW, opacity=0.4),
        (place((0, 0), line(orbit, c.WHITE, 3.4), turn=turn) for turn in (0, 60, 120)),
        (place((0, 0), line(orbit, c.PURPLE, 1.8), turn=turn) for turn in (0, 60, 120)),
        (ball(*polar(19, turn), 2.8, c.TEAL) for turn in (0, 120, 240)),
        ball(0, 0, 5.4, c.ORANGE),
    )
    magnets = (
        rect(x - 2.2, y * 0.577 - 8, 4.4, 14, c.NAVY, radius=1.6)
        for x, y in (polar(26, angle) for angle in range(15, 180, 30))
    )
    return draw(
        plot(c.STEEL),
        place((0, 4), spot_shadow(30), cylinder(27, 11, c.SNOW)),
        line("M-27,-1A27,15.6 0 0 0 27,-1", c.MAGENTA, 3),
        magnets,
        ellipse(0, -7, 19, 10.4, c.NAVY),
        ellipse(0, -6, 14, 7, c.SKY),
        ellipse(0, -6, 8, 3.8, c.WHITE),
        place((0, -28), atom),
        place((-33, 1), giants.lightning(), scale=0.7),
        place((33, 1), giants.lightning(), scale=0.7),
    )


PICTURES = (
    pylon,
    gasworks,
    geyser_power,
    wave_power,
    solar_tower,
    fusion_plant,
)
