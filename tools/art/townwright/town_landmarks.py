"""The landmarks of the second tier."""

from tools.art.kit import palette as c
from tools.art.kit.facades import door, fascia, shopfront, windows
from tools.art.kit.iso import (
    on_ground,
    on_left,
    plot,
    spot_shadow,
    stand,
    wires,
)
from tools.art.kit.nature import ripple, tree
from tools.art.kit.props import (
    clock,
    flag,
    person,
)
from tools.art.kit.roofs import hip
from tools.art.kit.solids import Block, arch, cylinder, prism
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
)
from tools.art.townwright.props import (
    butterfly,
    flower,
)


def carousel() -> Svg:
    def horse(coat: Colour) -> Svg:
        return draw(
            line("M0,-17V9", c.DEEP_GOLD, 1.2),
            line("M-4,0H4", coat, 5.4),
            line("M4,0 6,-6 9,-4.6", coat, 3.2),
            line("M4,2 8,3 7,6M-4,2 -7,6", coat, 1.7),
            line("M-7,-1 -9,2M5,-8 2.6,-3.6", c.BARK, 1.7),
            rect(-2.4, -3, 4.4, 4, c.RED, radius=1),
        )

    return draw(
        plot(c.GRASS),
        place((0, 7), cylinder(29, 4, c.BLUE, top=c.NAVY)),
        rect(-4, -20, 8, 22, c.GOLD),
        place((-18, -4), horse(c.WHITE)),
        place((18, -4), horse(c.PINK)),
        place((-1, 3), horse(c.WHITE), scale=1.25),
        path("M0,-41 31,-21Q0,-9 -31,-21Z", c.RED),
        path("M0,-41 -21,-18 -10,-15.6ZM0,-41 21,-18 10,-15.6ZM0,-41 -3.4,-15H3.4Z", c.WHITE),
        (
            circle(x, -14.6 - x * x / 150, 3.6, c.RED if x % 14 else c.GOLD)
            for x in range(-28, 29, 7)
        ),
        place((0, -40), flag(c.BLUE, height=8)),
    )


def hedge_maze() -> Svg:
    hedges = "M-5,21H-21V-21H21V21H5V11M-11,11V-11H3M11,-11V11H-11M11,0H21M-1,-11V0"
    return draw(
        plot(c.SAND),
        (on_ground(line(hedges, c.dim(c.PINE, 0.2), 4.4), origin=(0, 0, z)) for z in range(5)),
        on_ground(line(hedges, c.GRASS, 4.4), origin=(0, 0, 5)),
        stand(4, 2, flag(c.RED, height=15), scale=1.7),
        stand(0, 27, person(c.BLUE)),
    )


def bowling_alley() -> Svg:
    pin = draw(
        path(
            "M-3.6,0C-11,-14 -2,-17 -2.6,-23C-7,-34 7,-34 2.6,-23C2,-17 11,-14 3.6,0Z",
            c.STEEL,
            soften=1.2,
        ),
        path("M-3.6,0C-11,-14 -2,-17 -2.6,-23C-7,-34 7,-34 2.6,-23C2,-17 11,-14 3.6,0Z", c.WHITE),
        line("M-2.2,-22.6H2.2M-2.6,-19.6H2.6", c.RED, 1.5),
    )
    ball = draw(
        spot_shadow(10),
        circle(0, -11, 11, c.dim(c.PURPLE)),
        circle(-1, -12, 9.6, c.PURPLE),
        line("M-4,-16h.1M1,-17h.1M0,-11.4h.1", c.INK, 3.2),
    )
    return draw(
        plot(c.STEEL, rect(-8, 6, 15, 21, c.PEACH)),
        Block((-2, -5), (40, 26, 14)).paint(
            c.TEAL, roof=c.NAVY, walls=[shopfront(7, glass=c.LAMPLIGHT), fascia(c.RED)]
        ),
        place((-9, -18), pin, turn=-14, scale=0.85),
        place((13, -17), pin, turn=14, scale=0.85),
        place((2, -13), pin, scale=1.08),
        place((20, 17), ball),
    )


def lighthouse() -> Svg:
    return draw(
        plot(c.WATER),
        path("M0,-33 -27,-42V-24ZM0,-33 27,-42V-24Z", c.YELLOW, opacity=0.8),
        path("M-23,11 -16,1 12,0 23,10 12,18H-10Z", c.SLATE, soften=3),
        ellipse(-1, 7, 17, 7.6, c.GRASS),
        place(
            (0, 7),
            (
                cylinder(10.5 - n, 7, c.WHITE if n % 2 else c.RED, z=7 * n, top_radius=9.5 - n)
                for n in range(5)
            ),
            cylinder(8.4, 1.6, c.CHARCOAL, z=34),
            cylinder(4.8, 8, c.LAMPLIGHT, z=35.6),
            cylinder(7, 9, c.RED, z=44, top_radius=0),
            rect(-3.4, -1, 4, 6.6, c.NAVY, radius=2),
        ),
        place((-31, 2), ripple()),
        place((30, 0), ripple()),
    )


def ice_rink() -> Svg:
    skate = draw(
        line("M-8,-7V0M9,-7V0", c.SLATE, 2),
        line("M-14,0H14Q20,0 19,-5", c.SLATE, 2.4),
        path("M-13,-33H1Q1,-20 7,-17Q19,-16 17,-8H-13Z", c.MAGENTA, soften=1.4),
        line("M-13,-7H17", c.BARK, 2.4),
        line("M-13,-33H1", c.WHITE, 4.4),
        line("M-3,-27H1.6M-2,-23 3,-23.6M1,-18.6 5,-20", c.WHITE, 1.5),
    )
    flake = draw(
        place((0, 0), line("M0,0V-8M-2.4,-7 0,-4.6 2.4,-7", c.BLUE, 1.2), turn=turn)
        for turn in range(0, 360, 60)
    )
    return draw(
        place((0, 2), cylinder(40, 5, c.BLUE, top=c.WHITE)),
        ellipse(0, -3, 37, 20.6, c.SKY),
        ellipse(0, -1.4, 35.6, 19, c.GLASS),
        line("M-26,4Q-8,20 20,8Q34,0 22,-6", c.WHITE, 1.4),
        place((-26, 1), person(c.RED), turn=12, scale=1.1),
        place((3, 7), skate, scale=1.15, turn=-8),
        place((17, -37), flake, scale=1.1),
        place((-21, -33), flake, scale=0.7),
    )


def butterfly_house() -> Svg:
    hoops = ([(x, y, z) for x, z in arch(0, 30, 21)] for y in (-20, -8, 4, 16))
    return draw(
        plot(c.GRASS),
        prism(arch(0, 30, 21), c.SKY, along="y", span=(-20, 16), end=c.GLASS),
        wires(
            *(hoop[2:] for hoop in hoops),
            [(x, 16, z) for x, z in arch(0, 30, 21)],
            colour=c.WHITE,
            width=1.2,
        ),
        on_left(path("M-4,0V-8A4,4 0 0 1 4,-8V0Z", c.PINE), origin=(0, 16, 0)),
        place((2, -28), butterfly(c.ORANGE), scale=1.3, turn=10),
        place((-33, -13), butterfly(c.MAGENTA), scale=0.5, turn=-20),
        place((12, 20), flower(c.MAGENTA)),
        place((27, 13), flower(c.YELLOW)),
    )


def clock_tower() -> Svg:
    head = Block((6, 6), (18, 18, 17), z=23)
    return draw(
        plot(c.GRASS, circle(6, 6, 19, c.SAND)),
        stand(-18, 10, tree(), scale=1.1),
        stand(12, -20, tree(c.LIME), scale=1.1),
        Block((6, 6), (20, 20, 4)).paint(c.STONE),
        Block(head.at, (14, 14, 20), z=4).paint(
            c.BRICK, left=[door(c.NAVY, size=(5, 8))], right=[windows(2, pitch=12, glass=c.CREAM)]
        ),
        head.paint(c.SAND, walls=[clock(7.2)]),
        hip(head, c.TEAL, rise=13),
    )


PICTURES = (
    carousel,
    hedge_maze,
    bowling_alley,
    lighthouse,
    ice_rink,
    butterfly_house,
    clock_tower,
)
