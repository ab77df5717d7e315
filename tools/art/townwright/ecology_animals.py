"""Farms and parks with animals, which produce ecology."""

from tools.art.kit import palette as c
from tools.art.kit.facades import ribs, windows
from tools.art.kit.iso import plot, spot_shadow, wires
from tools.art.kit.nature import bush, cow, reeds, ripple, sheep, tree
from tools.art.kit.props import fence
from tools.art.kit.roofs import gable, house
from tools.art.kit.solids import Block, cylinder, dome, prism
from tools.art.kit.svg import Svg, circle, draw, ellipse, line, path, place, rect
from tools.art.townwright.props import ball, eyes


def rabbit_hutch() -> Svg:
    hutch = Block((-11, -1), (24, 16, 14), z=6)
    front = draw(
        rect(-11, -5.6, 13, 11, c.CHARCOAL),
        line("M-8,-5V5M-4.6,-5V5M-1,-5V5M-11,-2H2M-11,2H2", c.CONCRETE, 0.6),
        rect(4, -5.6, 7, 11, c.BARK),
    )
    rabbit = draw(
        spot_shadow(11),
        ball(11, -5, 4, c.WHITE),
        ball(1, -10, 11, c.WHITE),
        line("M-7,0H-4M3,0H8", c.WHITE, 4),
        (
            place(
                (x, -26),
                ellipse(0, -8, 3.6, 9.4, c.WHITE),
                ellipse(0, -8, 1.7, 6.6, c.PINK),
                turn=turn,
            )
            for x, turn in ((-6, -10), (0, 14))
        ),
        ball(-3, -22, 8.6, c.WHITE),
        eyes(-3.6, -23, 7),
        path("M-5,-20.4H-2.2L-3.6,-18.8Z", c.MAGENTA, soften=0.8),
        line("M-9,-19.6H-14M2,-19.6H7", c.SLATE, 0.5),
    )
    carrot = draw(
        line("M8,0 15,-3M8,0H16M8,0 15,3", c.PINE, 1.8),
        path("M-12,0 7,-3.6Q10,0 7,3.6Z", c.ORANGE, soften=1.2),
        line("M-3,-1v1.6M2,1v1.6", c.AMBER, 0.8),
    )
    legs = ([(x, y, 0), (x, y, 7)] for x, y in ((-22, 6), (0, 6), (0, -8)))
    return draw(
        plot(c.GRASS),
        wires(*legs, colour=c.BARK, width=2),
        hutch.paint(c.CARDBOARD, left=[front], right=[ribs(c.WOOD)]),
        prism([(-10, 21), (-10, 25), (8, 21), (8, 19)], c.TEAL, along="x", span=(-24, 3)),
        place((19, 11), rabbit, scale=1.12),
        place((-9, 13), carrot, turn=-158, scale=1.1),
    )


def sheep_farm() -> Svg:
    return draw(
        plot(c.GRASS),
        fence((-6, -23), (22, -23), colour=c.CREAM),
        house(Block((-15, -9), (20, 18, 16)), roof=c.BRICK, wall=c.STONE, ridge="y"),
        place((-26, 5), sheep(), scale=0.8, flip=True),
        place((14, 12), sheep(), scale=1.5),
    )


def dairy_farm() -> Svg:
    barn = Block((-3, -16), (24, 18, 14))
    doors = draw(rect(-6, -4, 12, 11, c.WINE), line("M-6,7V-4H6V7L-6,-4M6,-4 -6,7", c.WHITE, 1))
    churn = draw(
        spot_shadow(6),
        cylinder(5.4, 9, c.CONCRETE),
        cylinder(5.4, 3, c.CONCRETE, z=9, top_radius=3),
        cylinder(3.6, 2.6, c.BLUE, z=12),
    )
    return draw(
        plot(c.GRASS),
        place((-9, -13), cylinder(7, 24, c.SNOW), dome(7.4, 8, c.SLATE, z=24)),
        barn.paint(c.RED, left=[doors], right=[windows(frame=c.WHITE)]),
        gable(barn, c.SLATE, wall=c.RED, rise=11, ridge="y"),
        place((-9, 14), cow(), scale=1.1),
        place((27, 10), churn, scale=1.1),
    )


def deer_park() -> Svg:
    coat = "#c47a3a"
    antler = line("M2,-5Q9,-8 9,-17M5.4,-7.4 4,-13M8,-10.6 14,-14", c.CREAM, 1.8)
    head = draw(
        antler,
        place((0, 0), antler, flip=True),
        path("M-3,-3Q-8,-8 -12,-5Q-9,0 -3,0ZM3,-3Q8,-8 12,-5Q9,0 3,0Z", c.dim(coat, 0.15)),
        path("M-5.6,-2Q-5,-7 0,-7T5.6,-2L2.6,7Q0,9 -2.6,7Z", coat, soften=0.8),
        ellipse(0, 6, 2.9, 2.6, c.CREAM),
        ellipse(0, 5.4, 1.7, 1.2, c.INK),
        eyes(0, -0.6, 6, 1.1),
    )
    stag = draw(
        spot_shadow(15),
        line("M-4,-14V-2M9,-14 11,-8 10,-2", c.dim(coat), 2.4),
        line("M-8,-14V0M13,-15 15.4,-8 14.4,0", coat, 2.6),
        line("M15,-22 19,-25", c.WHITE, 3),
        rect(-12, -24, 29, 13, coat, radius=6.5),
        line("M-8,-19 -11,-29", coat, 8),
        ellipse(-10.4, -20, 2.6, 4.6, c.CREAM),
        line("M0,-21h.1M5,-21.4h.1M10,-20.6h.1M2.6,-18h.1M7.6,-17.6h.1", c.CREAM, 1.7),
        place((-11, -33), head),
    )
    return draw(
        plot(c.GRASS),
        place((-9, -8), tree(c.PINE), scale=2.2),
        place((-23, -1), tree(c.PINE), scale=1.5),
        place((15, -10), tree(c.ORANGE), scale=1.8),
        place((32, 3), tree(c.GOLD), scale=1.35),
        place((1, 14), stag, scale=1.1),
        place((-28, 10), bush(c.RED), scale=1.3),
    )


def flamingo_lake() -> Svg:
    flamingo = draw(
        ellipse(0, 0, 7, 2.2, c.WHITE, opacity=0.55),
        line("M0,0V-18M2,-18 8,-11 0,-9", c.MAGENTA, 1.3),
        line("M-7,-23C-18,-27 -3,-36 -6,-42Q-8,-46 -12,-43", c.PINK, 3.8),
        path("M-10,-23C-8,-33 8,-32 16,-20C8,-15 -7,-13 -10,-23Z", c.PINK),
        path("M-3,-24Q6,-30 16,-20Q3,-17 -3,-24Z", c.mix(c.PINK, c.MAGENTA, 0.55)),
        circle(-10.6, -43, 3.2, c.PINK),
        path("M-13,-44.4Q-19,-43 -17,-36L-12.4,-41Z", c.CREAM),
        path("M-17.6,-41Q-18,-38 -17,-36L-14.6,-39Z", c.INK, soften=0.6),
        circle(-10.6, -43.8, 0.8, c.INK),
    )
    return draw(
        plot(c.SAND, circle(2, 2, 26, c.TEAL), circle(3, 3, 24, c.WATER)),
        place((4, -18), reeds(), scale=1.1),
        place((-34, 2), reeds()),
        place((-21, 6), flamingo, scale=0.76, flip=True),
        place((15, 12), flamingo, scale=1.26),
        place((-4, 13), ripple()),
    )


def panda_forest() -> Svg:
    def bamboo(height: int) -> Svg:
        leaves = "M0,0Q4,-6 11,-5Q6,0 0,0ZM0,5Q-5,-1 -10,1Q-6,6 0,5Z"
        return draw(
            line(f"M0,0V{-height}", c.LIME, 3.4),
            line("".join(f"M-1.8,{-y}h3.6" for y in range(6, height, 8)), c.PINE, 1),
            (place((0, y - height), path(leaves, c.GREEN)) for y in (2, 15)),
        )

    panda = draw(
        spot_shadow(16),
        ball(0, -12, 13.4, c.WHITE),
        line("M-10,-19Q-15,-12 -6,-10M10,-19Q15,-16 14,-12", c.INK, 7),
        (circle(x, -3, 5.8, c.INK) + circle(x, -2.4, 2.5, c.STEEL) for x in (-11, 11)),
        (circle(x, -38, 4.4, c.INK) for x in (-9, 9)),
        ball(0, -29, 12, c.WHITE),
        line("M-4.4,-31 -5.6,-28.6M4.4,-31 5.6,-28.6", c.INK, 5.2),
        (circle(x, -30.4, 1.1, c.WHITE) for x in (-4.6, 4.6)),
        ellipse(0, -25.4, 2.2, 1.5, c.INK),
        line("M-2.4,-22.6Q0,-20.8 2.4,-22.6", c.INK, 0.8),
    )
    canes = ((-12, -12, 31), (12, -14, 29), (-23, -3, 22), (22, -5, 20), (-33, 5, 25), (33, 6, 26))
    return draw(
        plot(c.GRASS),
        (place((x, y), bamboo(height)) for x, y, height in canes),
        place((0, 14), panda, scale=1.08),
        place((15, 10), bamboo(24), turn=14, scale=0.8),
    )


def safari_park() -> Svg:
    patches = ((-8, -38), (-6.6, -31), (-5, -24), (0, -21), (6, -20), (2.6, -16.4), (-4, -17))
    giraffe = draw(
        spot_shadow(11),
        line("M-2,-15V-2M6,-15V-2", c.DEEP_GOLD, 2.2),
        line("M-5.4,-15V0M9,-15V0", c.GOLD, 2.4),
        line("M-8,-49V-53M-11,-49V-53M10,-21Q14,-18 13,-12", c.BARK, 1.4),
        path(
            "M-8,-15 -10.4,-43 -17,-42Q-20,-44 -17,-46L-10,-50 -6,-48 -1,-25 9,-22Q12,-18 10,-14Z",
            c.GOLD,
            soften=1.4,
        ),
        (circle(x, y, 1.7, c.BRICK) for x, y in patches),
        circle(-11, -46.4, 0.9, c.INK),
    )
    hide = "#9aa9bd"
    elephant = draw(
        spot_shadow(15),
        line("M-5,-10V-3M7,-10V-3", c.dim(hide), 5.4),
        line("M-10,-10V-1.4M2,-10V-1.4", hide, 6),
        rect(-15, -25, 27, 19, hide, radius=9),
        circle(10, -21, 8.4, hide),
        line("M15,-18Q24,-11 24,-24", hide, 4.2),
        path("M7,-28C-6,-33 -5,-12 4,-12Q9,-16 7,-28Z", c.dim(hide, 0.2)),
        line("M13,-15Q15,-11 19,-11", c.WHITE, 1.8),
        circle(12.6, -22.6, 1.1, c.INK),
    )
    return draw(
        plot(c.SAND, circle(16, 16, 8, c.WATER)),
        line("M-12,-10V-26L-20,-33M-12,-25 -5,-34", c.BARK, 2.6),
        line("M-23,-34H0", c.PINE, 6),
        line("M-19,-38H-5", c.LEAF, 6),
        place((22, 8), giraffe, scale=1.04),
        place((-17, 13), elephant, scale=1.05),
    )


PICTURES = (
    rabbit_hutch,
    sheep_farm,
    dairy_farm,
    deer_park,
    flamingo_lake,
    panda_forest,
    safari_park,
)
