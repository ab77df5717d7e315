"""The public structures that are buildings. Each is low and fills its plot."""

from tools.art.kit import giants
from tools.art.kit import palette as c
from tools.art.kit.facades import door, fascia, ribs, shopfront, shutter, windows
from tools.art.kit.iso import on_left, plot, spot_shadow, stand, wires
from tools.art.kit.lettering import lettering
from tools.art.kit.nature import bush
from tools.art.kit.objects import hammer, piggy_bank, spanner
from tools.art.kit.props import carton, clock, flag, person
from tools.art.kit.roofs import awning, gable, hip, portico
from tools.art.kit.solids import Block, arch, cylinder, dome, prism
from tools.art.kit.svg import Colour, Svg, circle, draw, ellipse, line, path, place, rect, star
from tools.art.kit.vehicles import truck
from tools.art.skygardens import props
from tools.art.skygardens.greenery import dots


def town_hall() -> Svg:
    hall = Block((0, -5), (50, 17, 16))
    porch = Block((0, 6), (17, 9, 18))
    belfry = Block((0, 3), (15, 15, 15), z=19.6)
    return draw(
        plot(c.GRASS, rect(-6, 8, 12, 21, c.SAND)),
        hall.paint(c.BRICK, walls=[windows(2, pitch=6, glass=c.CREAM)]),
        hip(hall, c.TEAL, rise=6),
        porch.paint(c.CREAM, left=[door(c.NAVY, size=(8, 12))]),
        Block((0, 3), (18, 17, 1.6), z=18).paint(c.WHITE),
        belfry.paint(c.CREAM, walls=[place((0, 0.6), clock(5.8))]),
        stand(0, 3, dome(10.5, 11, c.GOLD), line("M0,-11V-14", c.DEEP_GOLD, 1.6), z=belfry.top),
        stand(19, -5, flag(c.RED, height=15), z=21, scale=1.2),
        stand(-15, 15, bush(c.PINK), scale=1.3),
        stand(16, 14, bush(c.PINK), scale=1.3),
    )


def bank() -> Svg:
    vault = Block((-1, -3), (42, 30, 14))
    coins = draw(
        spot_shadow(6),
        (cylinder(5.6, 2.4, c.GOLD, z=2.6 * n, top=c.YELLOW) for n in range(3)),
    )
    return draw(
        plot(c.GRASS),
        vault.paint(
            c.SNOW,
            walls=[ribs(c.NAVY, pitch=6, share=0.45)],
            left=[door(c.DEEP_GOLD, size=(8, 10))],
        ),
        vault.above(2.4, grow=1.4).paint(c.SNOW, roof=c.NAVY),
        place((2, -15), piggy_bank(), scale=1.08),
        stand(-13, 21, coins),
        stand(22, 16, giants.big_coin(), scale=0.5),
    )


def workshop() -> Svg:
    shed = Block((-2, -3), (42, 30, 13))
    return draw(
        plot(c.STEEL),
        shed.paint(
            c.WOOD,
            left=[shutter(c.SLATE, x=-9, size=(14, 10)), rect(3, -3.6, 14, 6, c.LAMPLIGHT)],
            right=[windows(glass=c.LAMPLIGHT, pitch=9)],
        ),
        gable(shed, c.GOLD, wall=c.WOOD, rise=7),
        place((1, -28), spanner(), turn=48, scale=1.08),
        place((1, -28), hammer(), turn=-45, scale=1.08),
        draw(Block((6, 21), (20, 6, 2), z=z).paint(c.PEACH) for z in (0, 2.6)),
    )


def school() -> Svg:
    house = Block((-4, -9), (42, 22, 14))
    blackboard = draw(
        spot_shadow(12),
        line("M-10,0 -8,-10M10,0 8,-10", c.BARK, 2),
        rect(-16, -23, 32, 19, c.WOOD, radius=2),
        rect(-14, -21, 28, 15, c.dim(c.PINE, 0.35)),
        lettering("ABC", (0, -13.5), height=8.4, colour=c.WHITE),
    )
    return draw(
        plot(c.GRASS, rect(-17, 2, 9, 26, c.SAND)),
        house.paint(
            c.YELLOW, walls=[windows(frame=c.WHITE)], left=[door(c.RED, x=-8.6, size=(6, 10))]
        ),
        gable(house, c.BLUE, wall=c.YELLOW, rise=10),
        place((1, -35), giants.pencil(), turn=-12, scale=0.85),
        place((14, 12), blackboard),
        stand(-16, 16, person(c.RED), scale=1.1),
        stand(-2, 19, person(c.PURPLE, hair=c.INK, skin=c.DARK_SKIN), scale=1.1),
    )


def bakery() -> Svg:
    shop = Block((-2, -4), (40, 28, 17))
    return draw(
        plot(c.lit(c.CORAL, 0.35)),
        shop.paint(
            c.CREAM,
            roof=c.BARK,
            left=[shopfront(10, glass=c.LAMPLIGHT, frame=c.BARK)],
            right=[windows(frame=c.BARK, glass=c.LAMPLIGHT, pitch=9)],
            walls=[fascia(c.BARK, 2)],
        ),
        awning(shop, c.MAGENTA, z=15, stripes=9),
        place((2, -18), props.pretzel(), scale=1.15),
        place((6, 18), props.loaf(), turn=-6),
    )


def depot() -> Svg:
    shed = Block((-1, -10), (44, 26, 13))
    vaults = (
        prism(arch(x, 22, 9, z=13), c.SKY, along="y", span=(-23, 3), end=c.CREAM) for x in (-12, 10)
    )
    return draw(
        plot(c.SLATE),
        shed.paint(
            c.CREAM,
            left=[shutter(c.BLUE, x=x, size=(15, 11)) for x in (-11, 11)],
            right=[ribs(c.STEEL)],
        ),
        vaults,
        stand(-11, 17, truck(c.RED, c.ORANGE), scale=1.15),
        carton((21, 9), 10),
        carton((21, 9), 9, z=8.5),
        carton((14, 20), 10),
    )


def observatory() -> Svg:
    telescope = draw(
        rect(0, -3.6, 14, 7.2, c.DEEP_GOLD),
        rect(10, -4.8, 18, 9.6, c.GOLD, radius=1),
        rect(10, 1.6, 18, 3.2, c.DEEP_GOLD),
        rect(24, -6, 6, 12, c.NAVY, radius=1.4),
        ellipse(30, 0, 2.4, 5.6, c.SKY),
    )
    return draw(
        plot(c.NAVY),
        place(
            (-3, 4),
            spot_shadow(27),
            cylinder(26, 11, c.mix(c.PURPLE, c.SKY, 0.3)),
            path("M-14,13V6a4,4 0 0 1 8,1.4V14.6Z", c.LAMPLIGHT),
            line("M-21,2v3M3,8v3M13,6v3", c.LAMPLIGHT, 3),
            dome(23, 24, c.WHITE, z=12),
            path("M-2,-36Q7,-37 11,-33Q19,-22 17,-4L7,-.4Q9,-22 -2,-36Z", c.INK),
            place((7, -20), telescope, turn=-40),
        ),
        path("M-25,-42A9,9 0 1 0 -17,-29A8,8 0 0 1 -25,-42Z", c.DEEP_GOLD, soften=0.8),
        star(-10, -42, 4.4, c.DEEP_GOLD),
        star(35, -17, 4, c.DEEP_GOLD),
    )


def museum() -> Svg:
    hall = Block((-5, -8), (36, 26, 13), z=2)
    return draw(
        plot(c.lit(c.PURPLE, 0.4)),
        Block((-5, -5), (40, 36, 2)).paint(c.STONE),
        hall.paint(c.SAND, left=[door(size=(7, 10))], right=[ribs(c.WHITE, pitch=6, share=0.45)]),
        portico(
            Block((-5, 8), (36, 6, 13), z=2),
            c.CREAM,
            roof=c.CORAL,
            columns=6,
            rise=9,
            reach_back=26,
        ),
        on_left(circle(0, 0, 2.6, c.DEEP_GOLD), origin=(-5, 11, 20.4)),
        place((17, 11), giants.dinosaur(), scale=0.96),
    )


def library() -> Svg:
    hall = Block((-3, -4), (42, 28, 15))

    def volume(colour: Colour, x: float, z: float) -> Svg:
        return Block((x, 19), (17, 11, 4.4), z).paint(
            colour,
            left=[line("M-5.6,-1.6v3.2M5.6,-1.6v3.2", c.GOLD, 1.1)],
            right=[rect(-4.6, -1.4, 10, 2.8, c.WHITE)],
        )

    spines = (c.RED, c.GOLD, c.BLUE, c.CREAM, c.GREEN, c.ORANGE, c.SKY)

    def shelves(width: float, _height: float) -> Svg:
        count = int((width - 6) / 3)
        left = -count * 1.5
        return draw(
            rect(left - 1, -5, count * 3 + 2, 11, c.dim(c.BARK, 0.4)),
            (
                rect(left + 3 * n + 0.2, n * 2 % 3 - 4, 2.6, 9 - n * 2 % 3, spines[n % len(spines)])
                for n in range(count)
            ),
        )

    return draw(
        plot(c.GRASS),
        hall.paint(c.SAND, walls=[shelves]),
        hall.above(2, grow=1.2).paint(c.CREAM, roof=c.TEAL),
        place((1, -18), props.open_book(), scale=1.08),
        volume(c.BLUE, 13, 0),
        volume(c.RED, 12, 4.4),
    )


def city_gate() -> Svg:
    stone = "#dcc79c"
    battlements = draw(rect(x, -26, 4, 5, stone) for x in (-13, -5.6, 1.8, 9.2))
    gateway = draw(
        path("M-11,12V0A11,11 0 0 1 11,0V12Z", c.CREAM),
        path("M-8.6,12V0A8.6,8.6 0 0 1 8.6,0V12Z", c.INK),
        line("M-5,-6.4V2M0,-8V2M5,-6.4V2M-7.4,-3.6H7.4M-8,.4H8", c.GOLD, 1.1),
    )
    turret = draw(
        spot_shadow(10),
        cylinder(9.4, 24, stone),
        line("M-3,-14v4M-3,-4v3", c.INK, 2.2),
        cylinder(11.4, 15, c.RED, z=24, top_radius=0),
    )
    return draw(
        plot(c.GRASS, rect(-8, -28, 18, 57, c.CONCRETE, radius=3)),
        stand(-21, -1, turret),
        Block((1, 0), (32, 9, 24)).paint(stone, left=[gateway]),
        on_left(battlements, origin=(1, 4.5, 2)),
        stand(0, -2, flag(c.BLUE, height=16), z=24),
        stand(23, 1, turret),
        stand(-17, 19, bush(c.PINK), scale=1.2),
        stand(18, 20, bush(c.YELLOW), scale=1.2),
    )


def nursery() -> Svg:
    glasshouse = Block((0, -9), (40, 24, 12))
    pane, frame = "#9fe3dc", c.dim(c.TEAL, 0.25)
    rafters = ([(x, -9, 21), (x, 4.6, 10.8)] for x in (-21.6, -10.8, 0, 10.8, 21.6))
    return draw(
        plot(c.GRASS, rect(-23, 10, 44, 15, c.dim(c.SOIL), radius=7)),
        glasshouse.paint(pane, walls=[ribs(frame, pitch=6, share=0.16)]),
        gable(glasshouse, c.lit(pane, 0.4), wall=pane, rise=9),
        wires(*rafters, [(-21.6, -9, 21), (21.6, -9, 21)], colour=frame, width=1.1),
        stand(-16, 18, props.potted(props.flower(c.RED)), scale=1.25),
        stand(0, 19, props.potted(props.flower(c.YELLOW, c.BARK)), scale=1.25),
        stand(16, 19, props.potted(props.flower(c.MAGENTA)), scale=1.25),
        dots(((-4, -27), (-8, -25), (-3, -22), (-7.6, -20), (-12, -21)), 1.3, c.BLUE),
        place((24, -22), props.watering_can(), turn=-24),
    )


PICTURES = (
    town_hall,
    bank,
    workshop,
    school,
    bakery,
    depot,
    observatory,
    museum,
    library,
    city_gate,
    nursery,
)
