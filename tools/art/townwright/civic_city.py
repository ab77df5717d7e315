"""The civic buildings of the second and third tiers."""

from tools.art.kit import palette as c
from tools.art.kit.facades import door, fascia, ribbons, ribs, shopfront, shutter, windows
from tools.art.kit.iso import (
    face,
    on_ground,
    on_left,
    plot,
    spot_shadow,
    stand,
)
from tools.art.kit.nature import bush
from tools.art.kit.props import (
    clock,
    dashes,
    flag,
)
from tools.art.kit.roofs import gable, hip, portico
from tools.art.kit.solids import Block, arch, cylinder, dome, prism
from tools.art.kit.svg import (
    Svg,
    circle,
    draw,
    ellipse,
    line,
    path,
    place,
    polar,
    rect,
)
from tools.art.kit.vehicles import airliner, truck, wheels
from tools.art.townwright.icons import HEART
from tools.art.townwright.props import (
    flame,
    notes,
)


def library() -> Svg:
    hall = Block((-5, -4), (36, 26, 18))
    book = draw(
        path("M0,2 -21,-1V-19H21V-1Z", c.RED, soften=1.6),
        path("M0,0Q-8,-5 -19,-3V-22Q-7,-24 0,-18Z", c.WHITE),
        path("M0,0Q8,-5 19,-3V-22Q7,-24 0,-18Z", c.CREAM),
        line(
            "".join(f"M-15,{y}q6,-.6 11,2M15,{y}q-6,-.6 -11,2" for y in (-17, -12.6, -8.2)),
            c.STEEL,
            1.2,
        ),
    )
    pile = (
        Block((21, 4 + n % 2), (13, 17, 4.4), z=4.4 * n).paint(
            cover, left=[rect(-6, -1.3, 11.4, 2.6, c.WHITE)]
        )
        for n, cover in enumerate((c.BLUE, c.GOLD, c.GREEN))
    )
    return draw(
        plot(c.GRASS),
        hall.paint(
            c.CREAM, walls=[ribs(c.BARK, pitch=6, share=0.45)], left=[door(c.NAVY, size=(7, 12))]
        ),
        hall.above(2, grow=1).paint(c.CREAM, roof=c.TEAL),
        place((-1, -22), book, scale=1.05),
        pile,
    )


def radio_station() -> Svg:
    mast = "M-9,-8 0,-36 9,-8M-7,-14H7L-4.6,-22H4.6L-2,-29"
    waves = "M-7,-42Q-11,-37 -7,-32M7,-42Q11,-37 7,-32M-13,-46Q-20,-37 -13,-28M13,-46Q20,-37 13,-28"
    knobs = draw(
        circle(-7, 0.5, 7, c.CREAM),
        line("M-11,-2.4H-3M-12,.5H-2M-11,3.4H-3", c.BARK, 1.1),
        rect(3, -6, 12, 5, c.LAMPLIGHT, radius=1),
        line("M8,-5.4V-1.6", c.RED, 1),
        line("M6,4h.1M12.4,4h.1", c.INK, 4.4),
    )
    return draw(
        plot(c.GRASS),
        line(mast, c.RED, 2),
        circle(0, -37, 3.2, c.RED),
        line(waves, c.NAVY, 2.2),
        Block((4, 6), (36, 16, 18)).paint(c.BLUE, left=[knobs], right=[windows(2, glass=c.GLASS)]),
        place((31, 0), notes(c.PURPLE)),
    )


def fire_station() -> Svg:
    station, tower = Block((0, -12), (40, 20, 20)), Block((-12, -8), (12, 12, 10), z=20)
    ladder = line(
        "M-12,-2.4H9M-12,2.4H9" + "".join(f"M{x},-2.4v4.8" for x in range(-10, 9, 4)), c.WHITE, 1
    )
    return draw(
        plot(c.CONCRETE),
        station.paint(
            c.CREAM,
            roof=c.SLATE,
            walls=[fascia(c.RED)],
            left=[shutter(c.RED, x=-9, size=(14, 14)), shutter(c.RED, x=9, size=(14, 14))],
            right=[windows(2)],
        ),
        tower.paint(c.CREAM, walls=[windows(pitch=9)]),
        hip(tower, c.RED, rise=5),
        place(
            (17, -24),
            circle(0, 0, 9.6, c.WHITE),
            circle(0, 0, 8.4, c.RED),
            place((0, 6.4), flame(), scale=0.95),
        ),
        stand(
            1,
            16,
            truck(c.RED, c.RED, badge=rect(-7.5, 0, 15, 1.8, c.YELLOW)),
            on_ground(ladder, origin=(-2, 0, 13)),
            stand(7, 0, circle(0, 0, 1.6, c.BLUE), z=10.6),
            scale=1.45,
        ),
    )


def health_centre() -> Svg:
    cross = "M-2.6,-8H2.6V-2.6H8V2.6H2.6V8H-2.6V2.6H-8V-2.6H-2.6Z"
    return draw(
        plot(c.GRASS, rect(-22, 9, 46, 14, c.ASPHALT, radius=5)),
        Block((-2, -9), (40, 24, 20)).paint(
            c.WHITE,
            roof=c.SKY,
            walls=[ribbons(2, glass=c.DARK_GLASS)],
            left=[door(c.GREEN, x=12, size=(7, 9))],
        ),
        place(
            (6, -34),
            circle(0, 0, 13.4, c.WHITE),
            circle(0, 0, 12, c.GREEN),
            path(cross, c.WHITE, soften=1),
        ),
        stand(
            -4,
            17,
            truck(c.YELLOW, c.WHITE, badge=place((0, 0), path(cross, c.GREEN), scale=0.5)),
            scale=1.2,
        ),
        place((29, 4), path(HEART, c.RED), scale=1.3),
    )


def animal_shelter() -> Svg:
    kennel = Block((-11, -5), (26, 28, 18))
    paw = draw(
        ellipse(0, 1.6, 3, 2.4, c.BARK),
        (circle(*polar(4.2, angle, (0, 1)), 1.3, c.BARK) for angle in (200, 247, 293, 340)),
    )
    dog = draw(
        spot_shadow(11),
        line("M8,-4Q16,-6 15,-14", c.CARDBOARD, 3),
        path("M-10,0Q-10,-12 -5,-17H5Q10,-12 10,0Z", c.CARDBOARD, soften=1),
        line("M-3.4,-9V-1M3.4,-9V-1", c.CREAM, 4),
        line("M-5.4,-14.6Q0,-12 5.4,-14.6", c.RED, 2.2),
        circle(0, -23, 8.8, c.CARDBOARD),
        line("M-7.4,-29Q-11,-26 -10,-20M7.4,-29Q11,-26 10,-20", c.BARK, 5),
        ellipse(0, -19.4, 5, 4, c.CREAM),
        line("M0,-17V-15", c.PINK, 2.6),
        ellipse(0, -21, 2.2, 1.6, c.INK),
        line("M-3.4,-25.4h.1M3.4,-25.4h.1", c.INK, 2.2),
    )
    return draw(
        plot(c.GRASS),
        kennel.paint(c.CREAM, left=[door(c.INK, size=(12, 14))], right=[windows()]),
        gable(kennel, c.BLUE, wall=c.CREAM, rise=13, ridge="y"),
        on_left(paw, origin=(-11, 9, 22)),
        place((19, 15), dog, scale=1.15),
        place(
            (-10, 15),
            line("M-6,0H6", c.WHITE, 3),
            line("M-7,-1.4v2.8M7,-1.4v2.8", c.WHITE, 3.6),
            turn=14,
        ),
    )


def city_hall() -> Svg:
    hall = Block((0, -3), (50, 20, 17))
    return draw(
        plot(c.GRASS, rect(-5, 10, 10, 18, c.RED)),
        hall.paint(c.CREAM, roof=c.SLATE, walls=[windows(2, pitch=5.5)]),
        stand(
            0,
            -3,
            cylinder(11, 9, c.WHITE),
            line("M-7,-2V2M-2,0V4M4,-.4V3.6", c.NAVY, 1.8),
            dome(12, 14, c.GOLD, z=9),
            place((0, -22), flag(c.RED, height=7)),
            z=17,
        ),
        portico(Block((0, 11), (22, 8, 14)), c.WHITE, roof=c.SLATE, columns=4),
        stand(20, -4, flag(c.BLUE), z=17),
        stand(-20, 17, bush(c.RED)),
        stand(17, 18, bush(c.RED)),
    )


def nature_museum() -> Svg:
    hall = Block((-8, -4), (28, 24, 18))
    rex = (
        "M-22,-31Q-22,-38 -12,-38Q-4,-38 -3,-28Q8,-25 11,-16Q18,-11 24,-17"
        "Q22,-4 9,-7L8,0H-1L2,-3 1,-7Q-10,-11 -11,-24L-20,-24V-26L-13,-28.6H-22Z"
    )
    dinosaur = draw(
        spot_shadow(12),
        path("M-4,-30 3,-32 3,-26 9,-26 8,-21 14,-20 11,-15Z", c.ORANGE, soften=0.8),
        line("M-3,-10 -5,-1H-8", c.PINE, 3.4),
        path(rex, c.PINE, soften=1.6),
        path(rex, c.LIME),
        circle(-13, -34, 1.3, c.INK),
        path("M-21,-28.6l1.2,2.2 1.2,-2.2 1.2,2.2 1.2,-2.2Z", c.WHITE),
        line("M-8,-19 -14,-17 -14,-15", c.PINE, 2),
    )
    return draw(
        plot(c.SAND),
        hall.paint(
            c.BRICK, left=[door(c.INK, size=(8, 13))], right=[ribs(c.CREAM, pitch=6, share=0.4)]
        ),
        portico(
            Block((-8, 11), (28, 6, 18)), c.CREAM, roof=c.WINE, columns=5, rise=8, reach_back=24
        ),
        place((19, 15), dinosaur, scale=1.06),
    )


def central_station() -> Svg:
    hall = Block((0, -9), (48, 16, 17))
    arches = [door(c.NAVY, x=x, size=(5, 12)) for x in (-19.5, -11.5, 11.5, 19.5)]
    rails = draw(
        line("".join(f"M{x},10v12" for x in range(-24, 26, 4)), c.BARK, 1.6),
        line("M-27,12H28M-27,20H26", c.SNOW, 1),
    )
    nose = [(-25, 1.5), (-25, 12), (10, 12), (17, 10.4), (23, 6), (26, 3), (24, 1.5)]
    livery = draw(
        (rect(x, -10, 4.4, 3.6, c.NAVY, radius=1) for x in (-23, -17, -11, -3, 3, 9)),
        line("M-24.4,-4H23", c.WHITE, 1.4),
        line("M-4.8,-12V-2", c.INK, 0.8),
    )
    return draw(
        plot(c.STEEL, rails),
        hall.paint(c.CREAM, left=arches, right=[windows(2)]),
        prism(arch(-9, 17, 8, z=17), c.TEAL, along="x", span=(-25, 25), end=c.GLASS),
        on_left(
            path("M-9,0V-27A9,9 0 0 1 9,-27V0Z", c.BRICK),
            place((0, -27), clock(7.4)),
            origin=(0, 0, 0),
        ),
        prism(nose, c.RED, along="y", span=(11, 20)),
        face([(17, 12, 10.4), (17, 19, 10.4), (22, 19, 6.8), (22, 12, 6.8)], c.INK),
        on_left(livery, origin=(0, 20, 0)),
        wheels((-20, -10, 1, 15), side=20, radius=1.7),
    )


def airport() -> Svg:
    tower = draw(
        spot_shadow(6),
        cylinder(4.6, 26, c.SNOW),
        cylinder(6.6, 7, c.DARK_GLASS, z=26, top_radius=9),
        cylinder(9.6, 1.6, c.RED, z=33),
        line("M0,-35V-41", c.SLATE, 1.2),
    )
    return draw(
        plot(
            c.GRASS,
            rect(-28, 0, 56, 19, c.ASPHALT, radius=6),
            dashes((-24, 9.5), (26, 9.5), count=6),
        ),
        stand(-10, -13, tower, scale=0.9),
        Block((11, -16), (26, 13, 11)).paint(c.SNOW, roof=c.ORANGE, walls=[shopfront(7)]),
        stand(6, 9, airliner(c.ORANGE)),
    )


PICTURES = (
    library,
    radio_station,
    fire_station,
    health_centre,
    animal_shelter,
    city_hall,
    nature_museum,
    central_station,
    airport,
)
