"""Fields, ponds and gardens, which produce ecology."""

from tools.art.kit import palette as c
from tools.art.kit.facades import ribs
from tools.art.kit.iso import plot, spot_shadow, stand
from tools.art.kit.nature import bush, reeds, songbird, tree
from tools.art.kit.roofs import gable
from tools.art.kit.solids import Block, cylinder
from tools.art.kit.svg import Colour, Svg, circle, draw, ellipse, line, path, place, rect
from tools.art.townwright.props import ball, bloom, eyes, notes


def pumpkin_patch() -> Svg:
    pumpkin = draw(
        spot_shadow(13),
        line("M0,-19Q0,-25 4,-26", c.PINE, 3),
        ellipse(-8, -10, 8, 10, c.ORANGE),
        ellipse(8, -10, 8, 10, c.dim(c.ORANGE, 0.2)),
        ellipse(0, -10, 9.6, 11, c.dim(c.ORANGE, 0.12)),
        ellipse(-0.6, -10, 8, 10.8, c.ORANGE),
        ellipse(-1, -10, 3.6, 10.4, c.lit(c.ORANGE, 0.22)),
    )
    scarecrow = draw(
        line("M0,0V-26M-15,-21H15", c.BARK, 1.8),
        line(
            "M-15,-23 -11,-21 -15,-19M15,-23 11,-21 15,-19M-3,-11 -4,-7M3,-11 4,-7", c.YELLOW, 1.5
        ),
        path("M-11,-24H11V-18.6H5V-11H-5V-18.6H-11Z", c.BLUE, soften=0.8),
        rect(-3, -16.6, 3.6, 3.6, c.RED),
        circle(0, -28, 4.8, c.SAND),
        eyes(0, -28, 3.8, 0.8),
        path("M-8,-30.4 -4,-32 -2,-37H2L4,-32 8,-30.4Z", c.BARK, soften=1),
    )
    return draw(
        plot(c.GRASS, rect(-23, -21, 47, 46, c.SOIL, radius=10)),
        line("M-30,2Q-22,-14 -8,-8T20,-6 26,8", c.LIME, 1.6),
        place((-11, -10), scarecrow),
        (place(at, bush()) for at in ((12, -12), (28, 1), (-14, 13))),
        place((-25, 6), pumpkin, scale=0.55),
        place((8, 14), pumpkin, scale=1.3),
    )


def frog_pond() -> Svg:
    frog = draw(
        (ellipse(x, -6, 5, 6.4, c.dim(c.LIME, 0.14)) for x in (-11, 11)),
        ball(0, -10, 11, c.LIME),
        ellipse(0, -7, 6, 6.6, c.CREAM),
        line(
            "M-7,-10 -6,0M7,-10 6,0M-9,1 -6,0 -4,2M9,1 6,0 4,2M-17,1H-12M17,1H12",
            c.lit(c.LIME, 0.25),
            2.2,
        ),
        ellipse(0, -20, 13, 8, c.dim(c.LIME, 0.18)),
        ellipse(-0.6, -20.6, 12.2, 7.2, c.LIME),
        (circle(x, -27, 4.8, c.LIME) + circle(x, -27, 3.3, c.WHITE) for x in (-6.6, 6.6)),
        eyes(0, -27, 12.4, 1.9),
        line("M-7,-19.6Q0,-13.6 7,-19.6", c.PINE, 1.3),
    )
    return draw(
        plot(c.GRASS, circle(1, 1, 26, c.SAND), circle(1, 1, 24, c.WATER)),
        place((-27, -2), reeds(), scale=1.4),
        place((24, -6), reeds(), scale=1.4, flip=True),
        ellipse(0, 7, 21, 7, c.dim(c.PINE, 0.2)),
        place((0, 6), frog, scale=1.2),
        place((25, 2), ellipse(0, 2, 7, 3, c.LEAF), bloom(c.PINK), scale=1.2),
    )


def bird_box() -> Svg:
    box = Block((0, 0), (19, 16, 17), z=15)
    return draw(
        plot(c.GRASS),
        place((-2, 14), spot_shadow(8), cylinder(2.8, 24, c.BARK)),
        place(
            (-2, 1),
            Block((0, 2), (21, 21, 2), z=13).paint(c.WOOD),
            box.paint(
                c.SKY,
                left=[circle(0, -2, 5.2, c.WHITE), circle(0, -2, 4, c.INK)],
                right=[ribs(c.BLUE, pitch=4, share=0.12)],
            ),
            gable(box, c.RED, wall=c.SKY, rise=11, ridge="y"),
        ),
        place((-26, -9), songbird(c.GOLD), scale=1.15),
        place((22, 12), spot_shadow(8), line("M-2,0V-5M2,0V-5", c.BARK, 1.2)),
        place((22, 9), songbird(c.CORAL), scale=1.6, flip=True),
        place((24, -17), notes(c.NAVY), scale=0.6),
        place((-22, 12), bush(c.WHITE), scale=1.3),
    )


def sunflowers() -> Svg:
    def sunflower(height: float) -> Svg:
        petal = "M0,-4Q-4,-9 0,-13.4Q4,-9 0,-4Z"
        leaves = "M0,-6Q4,-15 12,-12Q8,-4 0,-6ZM0,-10Q-4,-19 -12,-16Q-8,-8 0,-10Z"
        return draw(
            line(f"M0,0V{-height}", c.PINE, 2.2),
            path(leaves, c.LEAF),
            place(
                (0, -height),
                (place((0, 0), path(petal, c.DEEP_GOLD), turn=turn) for turn in range(15, 360, 30)),
                (place((0, 0), path(petal, c.YELLOW), turn=turn) for turn in range(0, 360, 30)),
                ball(0, 0, 6, c.BARK),
            ),
        )

    return draw(
        plot(c.GRASS, rect(-19, -19, 43, 43, c.SOIL, radius=12)),
        place((-24, 6), sunflower(24), scale=0.85),
        place((25, 6), sunflower(25), scale=0.85),
        place((0, 14), sunflower(37), scale=1.22),
    )


def orchard() -> Svg:
    def fruit_tree(fruit: Colour) -> Svg:
        spots = ((-3.4, -12), (0, -15.4), (3.4, -12.6), (-0.2, -10.8), (2.6, -8.2), (-3, -8.4))
        return draw(tree(), (ball(x, y, 1.2, fruit) for x, y in spots))

    rungs = "".join(f"M{10 + 1.6 * n},{-8 + 4.4 * n}l5.6,-1" for n in range(5))
    apples = ((-5.6, -9), (5.6, -9), (0, -9), (-2.8, -13), (2.8, -13))
    basket = draw(
        (ball(x, y, 3.3, c.RED) for x, y in apples),
        path("M-10,-8H10L7.6,0Q0,2 -7.6,0Z", c.WOOD, soften=1),
        line("M-10,-7.6H10M-8.4,-3.4H8.4", c.CARDBOARD, 1.6),
    )
    return draw(
        plot(c.GRASS),
        place((-27, 2), fruit_tree(c.YELLOW), scale=1.6),
        place((27, 2), fruit_tree(c.ORANGE), scale=1.6),
        place((0, 7), fruit_tree(c.RED), scale=3),
        line("M9,-11 18,14M14.6,-12 23.6,13" + rungs, c.CREAM, 1.4),
        place((-12, 18), basket),
        ball(5, 17, 2.6, c.RED),
    )


def tulip_field() -> Svg:
    def tulip(colour: Colour) -> Svg:
        return draw(
            line("M0,0V-20", c.PINE, 1.8),
            path("M0,0Q-9,-4 -8,-16Q-1,-10 0,0ZM0,0Q9,-3 8,-14Q1,-9 0,0Z", c.LEAF),
            path("M-4,-27 0,-34 4,-27Z", c.dim(colour), soften=1),
            path("M7,-33C10,-14 -9,-15 -1,-26Z", c.dim(colour, 0.14), soften=1),
            path("M-7,-33C-10,-15 6,-16 3,-22Q0,-30 -7,-33Z", colour, soften=1),
        )

    rows = ((-18, c.MAGENTA), (-6, c.WHITE), (6, c.YELLOW), (18, c.RED))
    bud = "M-2,-7 -.8,-5.6 0,-7 .8,-5.6 2,-7Q3,-2.6 0,-2.6T-2,-7Z"
    return draw(
        plot(c.GRASS, (line(f"M-20,{y}H22", c.PINE, 7) for y, _ in rows)),
        (
            stand(x, y, line("M0,0V-3", c.LIME, 1), path(bud, colour, soften=0.6), scale=1.15)
            for y, colour in rows
            for x in range(-20, 23, 6)
        ),
        place((-12, -6), tulip(c.GOLD), turn=-12, scale=1.05),
        place((13, -5), tulip(c.PURPLE), turn=12),
        place((1, 1), tulip(c.RED), scale=1.42),
    )


PICTURES = (
    pumpkin_patch,
    frog_pond,
    bird_box,
    sunflowers,
    orchard,
    tulip_field,
)
