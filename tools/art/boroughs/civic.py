"""Public buildings: the pictures on the grey tiles."""

from tools.art.kit import giants
from tools.art.kit import palette as c
from tools.art.kit.facades import door, fascia, ribbons, ribs, shopfront, windows
from tools.art.kit.iso import on_ground, on_left, plot, spot_shadow, stand
from tools.art.kit.lettering import lettering
from tools.art.kit.nature import bush, duck, smoke, tree
from tools.art.kit.props import bench, clock, flag, person
from tools.art.kit.roofs import gable, hip, portico
from tools.art.kit.solids import Block, cylinder, dome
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
)
from tools.art.kit.vehicles import school_bus, truck


def community_park() -> Svg:
    return draw(
        plot(
            c.GRASS,
            line("M-6,27Q-10,4 0,-3T27,-8", c.SAND, 5),
            circle(13, 13, 12.5, c.SAND),
            circle(13, 13, 11, c.WATER),
        ),
        stand(-15, -15, tree(), scale=1.85),
        stand(5, -17, tree(c.LIME), scale=1.45),
        stand(-17, 13, tree(c.ORANGE), scale=1.35),
        stand(1, -5, bench(), scale=1.25),
        stand(22, -17, bush(c.PINK), scale=1.2),
        stand(-5, 21, person(c.RED), scale=1.1),
        stand(13, 13, duck()),
    )


def mint() -> Svg:
    vault = Block((-4, -6), (36, 26, 17))

    def pile(count: int) -> Svg:
        return draw(
            spot_shadow(7),
            (
                cylinder(6.4, 2.4, c.DEEP_GOLD if n % 2 else c.GOLD, z=2.4 * n, top=c.YELLOW)
                for n in range(count)
            ),
        )

    return draw(
        plot(c.SLATE),
        vault.paint(
            c.CREAM,
            walls=[ribs(c.PINE, pitch=6, share=0.45)],
            left=[door(c.DEEP_GOLD, size=(8, 12))],
        ),
        vault.above(2.6, grow=1.4).paint(c.CREAM, roof=c.PINE),
        stand(-4, -5, giants.big_coin(), z=14, scale=1),
        stand(24, 0, pile(6)),
        stand(20, 15, pile(3)),
        stand(-12, 21, pile(2)),
    )


def elementary_school() -> Svg:
    school = Block((-13, -5), (24, 28, 15))
    belfry = Block((-13, 2), (7, 7, 8), z=24)

    def toy_block(letter: str, colour: Colour, x: float, y: float, z: float = 0) -> Svg:
        face = lettering(letter, (0, 0), height=7.4, colour=c.WHITE)
        return Block((x, y), (12, 10, 12), z).paint(colour, left=[face])

    return draw(
        plot(c.GRASS, rect(-16, 8, 8, 19, c.SAND)),
        school.paint(
            c.RED,
            left=[windows(glass=c.GLASS, frame=c.WHITE, doorway=8), door(c.NAVY, size=(6, 10))],
            right=[windows(glass=c.GLASS, frame=c.WHITE)],
        ),
        gable(school, c.SLATE, wall=c.RED, rise=11, ridge="y"),
        belfry.paint(c.WHITE, walls=[path("M-2.4,2.6Q-2,-2.4 0,-2.4T2.4,2.6Z", c.DEEP_GOLD)]),
        hip(belfry, c.RED, rise=7),
        toy_block("B", c.BLUE, 9, 1),
        toy_block("C", c.PURPLE, 22, 1),
        toy_block("A", c.ORANGE, 15.5, 1, z=12),
        stand(-13, 21, person(c.YELLOW)),
        stand(4, 21, person(c.MAGENTA, hair=c.INK, skin=c.DARK_SKIN)),
    )


def middle_school() -> Svg:
    school = Block((-2, -12), (44, 18, 20))
    tower = Block((-2, -4), (13, 10, 13), z=20)
    return draw(
        plot(c.GRASS, rect(-27, 9, 54, 15, c.ASPHALT, radius=6)),
        school.paint(c.PEACH, walls=[windows(2, frame=c.WHITE)]),
        hip(school, c.BLUE, rise=7),
        Block((-2, -1), (13, 4, 20)).paint(c.CREAM, left=[door(c.BLUE, size=(6, 9))]),
        tower.paint(c.CREAM, left=[clock(5)]),
        hip(tower, c.BLUE, rise=8),
        stand(2, 17, school_bus(), scale=1.2),
    )


def high_school() -> Svg:
    school = Block((-5, -12), (38, 16, 22))
    hoop = draw(
        line("M0,0V-20", c.SLATE, 1.8),
        rect(-8, -29, 16, 12, c.RED, radius=1.6),
        rect(-7, -28, 14, 10, c.WHITE, radius=1),
        line("M-3,-20V-24H3V-20", c.RED, 0.9),
        line("M-3.6,-19 -2,-12.4 0,-19 2,-12.4 3.6,-19", c.WHITE, 0.9),
        line("M-4,-19.4H4", c.ORANGE, 1.6),
    )
    court = line(
        "M-18,3H22V24H-18ZM2,3V24M-18,8A5.5,5.5 0 0 1 -18,19M22,8A5.5,5.5 0 0 0 22,19", c.WHITE, 0.9
    )
    return draw(
        plot(c.GRASS, rect(-21, 1, 45, 25, c.BLUE, radius=4), court),
        school.paint(
            c.BRICK,
            roof=c.SLATE,
            left=[
                windows(3, pitch=5.5, glass=c.GLASS, doorway=8),
                fascia(c.CREAM, 1.4),
                door(c.NAVY, size=(7, 9)),
            ],
            right=[windows(3, pitch=5.5, glass=c.GLASS), fascia(c.CREAM, 1.4)],
        ),
        on_left(
            path("M-9,0V-4L0,-10 9,-4V0Z", c.CREAM),
            place((0, -3.6), clock(3.8)),
            origin=(-5, -4, 22),
        ),
        stand(7, -13, flag(c.RED, height=17), z=22),
        stand(-17, 14, hoop, scale=0.88),
        stand(16, 10, spot_shadow(9), giants.basketball(), scale=1.1),
    )


def university() -> Svg:
    college = Block((0, -6), (48, 18, 16))
    scroll = draw(
        rect(-13, -3.2, 26, 6.4, c.WHITE, radius=3),
        circle(10, 0, 3.2, c.SAND),
        line("M-1,-3V3L-4,7M-1,3 2,7", c.RED, 2),
    )
    return draw(
        plot(c.GRASS, rect(-4, 8, 10, 21, c.SAND)),
        college.paint(c.BRICK, walls=[windows(2, pitch=5.5, glass=c.GLASS)]),
        hip(college, c.TEAL, rise=6),
        stand(0, -6, cylinder(10, 9, c.CREAM), z=18),
        portico(Block((0, 7), (21, 8, 13)), c.CREAM, roof=c.TEAL, columns=4, rise=8),
        place((4, -27), giants.mortarboard(), turn=6, scale=1.04),
        stand(-19, 17, tree(), scale=0.85),
        place((17, 11), scroll, turn=-24),
    )


def museum() -> Svg:
    steps = Block((-7, -1), (34, 36, 2.4))
    hall = Block((-7, -4), (30, 24, 15), z=2.4)
    return draw(
        plot(c.GRASS),
        steps.paint(c.STONE),
        hall.paint(
            c.SAND, left=[door(c.BARK, size=(7, 11))], right=[ribs(c.WHITE, pitch=6, share=0.45)]
        ),
        portico(
            Block((-7, 11), (30, 6, 15), z=2.4),
            c.CREAM,
            roof=c.BRICK,
            columns=5,
            rise=10,
            reach_back=24,
        ),
        on_left(circle(0, 0, 2.6, c.DEEP_GOLD), origin=(-7, 14, 23)),
        place((19, 10), giants.dinosaur(), scale=0.92),
    )


def permit_office() -> Svg:
    office = Block((-5, -5), (30, 26, 23))
    return draw(
        plot(c.STEEL),
        office.paint(
            c.SAND,
            left=[windows(3, frame=c.WHITE, doorway=8), door(c.NAVY, size=(6, 9))],
            right=[windows(3, frame=c.WHITE)],
        ),
        hip(office, c.NAVY, rise=11),
        place((17, 11), giants.permit(), turn=7, scale=1.08),
        place((-24, 9), giants.rubber_stamp(), scale=0.95),
    )


def postal_service() -> Svg:
    office = Block((-3, -9), (38, 24, 17))
    postbox = draw(
        spot_shadow(5),
        cylinder(4.6, 13, c.RED),
        dome(5.4, 4.6, c.RED, z=13),
        line("M-2.6,-7.6Q0,-6.6 2,-7.4", c.INK, 1.4),
    )
    return draw(
        plot(c.STEEL),
        office.paint(c.CREAM, roof=c.NAVY, walls=[shopfront(9), fascia(c.BLUE, 4.4)]),
        place((3, -22), giants.envelope(), turn=-9, scale=1.08),
        stand(
            -6,
            17,
            truck(c.YELLOW, c.YELLOW, badge=place((0, 3.4), giants.envelope(), scale=0.32)),
            scale=1.3,
        ),
        stand(24, 2, postbox, scale=1.15),
    )


def power_station() -> Svg:
    cooling_tower = draw(
        spot_shadow(14),
        path("M-14,0Q-7,-16 -9,-28H9Q7,-16 14,0A14,7 0 0 1 -14,0Z", c.SNOW),
        path("M3,-28H9Q7,-16 14,0A14,7 0 0 1 5,6.5Q2,-12 3,-28Z", c.dim(c.SNOW)),
        path("M-8.7,-24Q0,-18 8.7,-24V-20Q0,-14 -8.7,-20Z", c.RED),
        ellipse(0, -28, 9, 4.4, c.WHITE),
        ellipse(0, -28, 7.4, 3.3, c.SLATE),
        place((-1, -27), smoke(), scale=1.05),
    )
    return draw(
        plot(c.SLATE),
        place((2, -8), cooling_tower),
        place((-20, 3), cooling_tower),
        Block((14, 5), (20, 28, 12)).paint(
            c.BLUE, roof=c.STEEL, walls=[windows(glass=c.LAMPLIGHT)]
        ),
        place((21, 9), giants.lightning(), scale=1.1),
    )


def stadium() -> Svg:
    def floodlight(x: float, y: float) -> Svg:
        lamps = line(
            "M-3,-26.4h.1M0,-26.4h.1M3,-26.4h.1M-3,-23.6h.1M0,-23.6h.1M3,-23.6h.1", c.LAMPLIGHT, 2.2
        )
        return place(
            (x, y),
            line("M0,0V-22", c.SLATE, 1.6),
            rect(-5.4, -28.6, 10.8, 7.2, c.CHARCOAL, radius=1.4),
            lamps,
        )

    gates = "".join(
        f"M{x},{y}v4"
        for x, y in ((-35, 4), (-26, 10.4), (-14, 14.4), (0, 15.8), (14, 14.4), (26, 10.4), (35, 4))
    )
    pitch = draw(
        rect(-17, -11, 34, 22, c.LEAF),
        line("M-16,-10H16V10H-16ZM0,-10V10M-16,-4.5H-11V4.5H-16M16,-4.5H11V4.5H16", c.WHITE, 0.9),
        ring(0, 0, 3.6, c.WHITE, 0.9),
    )
    return draw(
        floodlight(-21, -18),
        floodlight(21, -18),
        ellipse(2, 4, 42, 20.5, c.SHADOW, opacity=0.2),
        path("M-42,-10 -39,3A39,20 0 0 0 39,3L42,-10Z", c.SNOW),
        path("M14,0V21.7A39,20 0 0 0 39,3L42,-10Z", c.dim(c.SNOW, 0.22)),
        line(gates, c.NAVY, 3.6),
        ellipse(0, -10, 42, 21, c.WHITE),
        ellipse(0, -10, 39.4, 19, c.RED),
        ellipse(0, -8.4, 35, 16.6, c.GOLD),
        ellipse(0, -7.4, 32.6, 15.4, c.BLUE),
        ellipse(0, -5.2, 28, 13.6, c.GRASS),
        place((0, -5.2), on_ground(pitch), scale=0.98),
        place((0, -25), giants.football(), scale=1.2),
    )


def environment_office() -> Svg:
    office = Block((-3, -3), (34, 28, 18))
    panel = (
        rect(-6, -4, 12, 8, c.WHITE)
        + rect(-5.3, -3.3, 10.6, 6.6, c.NAVY)
        + line("M-1.8,-3V3M1.8,-3V3M-5,0H5", c.SKY, 0.5)
    )
    return draw(
        plot(c.GRASS),
        office.paint(
            c.WOOD,
            roof=c.lit(c.LIME, 0.5),
            walls=[ribbons(2)],
            left=[door(c.PINE)],
            top=[place((7, 7), panel)],
        ),
        place((-8, -20), giants.globe(), scale=0.98),
        place((13, -19), giants.leaf(), scale=0.9),
        stand(-17, 20, tree(), scale=1),
        stand(23, -9, tree(), scale=1),
        stand(12, 20, bush(c.YELLOW), scale=1.2),
    )


PICTURES = (
    community_park,
    mint,
    elementary_school,
    middle_school,
    high_school,
    university,
    museum,
    permit_office,
    postal_service,
    power_station,
    stadium,
    environment_office,
)
