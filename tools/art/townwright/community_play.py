"""Places to live, play and meet out of doors, which produce community."""

from tools.art.kit import giants
from tools.art.kit import palette as c
from tools.art.kit.facades import door
from tools.art.kit.iso import face, on_ground, on_left, plot, spot_shadow, stand, wires
from tools.art.kit.lettering import lettering
from tools.art.kit.nature import bush, cloud, duck, pine, ripple, smoke, tree
from tools.art.kit.props import flag, person
from tools.art.kit.roofs import gable, hip, house
from tools.art.kit.solids import Block, cylinder, prism
from tools.art.kit.svg import (
    Colour,
    Point,
    Svg,
    circle,
    draw,
    line,
    path,
    place,
    polar,
    rect,
    ring,
    star,
)
from tools.art.townwright.props import (
    ball,
    flame,
)


def houseboat() -> Svg:
    cabin = Block((-4, 0), (28, 15, 13), z=8)
    deck = "M-23,-10H12Q24,-8 28,0Q24,8 12,10H-23Z"
    portholes = draw(
        circle(x, 0, 3.2, c.WHITE) + circle(x, 0, 2.2, c.DARK_GLASS) for x in (-9, 0, 9)
    )
    return draw(
        plot(c.WATER),
        (
            on_ground(path(deck, c.NAVY if z < 3 else c.RED, soften=2), origin=(0, 0, z))
            for z in range(9)
        ),
        on_ground(path(deck, c.WHITE, soften=2.4), path(deck, c.CARDBOARD), origin=(0, 0, 8.6)),
        cabin.paint(c.YELLOW, left=[portholes], right=[door(c.TEAL, size=(6, 9))]),
        gable(cabin, c.TEAL, wall=c.YELLOW, rise=7),
        stand(-4, 0, cylinder(2, 6, c.CHARCOAL), z=27),
        place((-3, -35), smoke(), scale=0.85),
        stand(17, 2, bush(c.PINK), z=9),
        stand(25, 0, flag(c.RED), z=9),
        on_left(ring(0, 0, 2.8, c.WHITE, 2), origin=(0, 11, 4)),
        place((-22, 11), duck(), scale=0.8),
        place((-2, 18), ripple()),
    )


def campsite() -> Svg:
    tent = [(-22, 0), (-7, 27), (8, 0)]
    return draw(
        plot(c.GRASS, circle(17, 9, 10, c.SAND)),
        place((15, -13), pine(), scale=1.7),
        place((31, 0), pine(), scale=1.3),
        face([(-22, -16, 0), (14, -16, 0), (14, 13, 0), (-22, 13, 0)], c.SHADOW, opacity=0.2),
        prism(tent, c.ORANGE, along="y", span=(-15, 12), end=c.GOLD),
        on_left(
            path("M-7,-23 -14,0H0Z", c.dim(c.BARK, 0.5)),
            path("M-7,-23 -14,0 -17,-6ZM-7,-23 0,0 3,-6Z", c.CREAM),
            origin=(0, 12, 0),
        ),
        wires([(-7, 12, 27), (-7, 26, 0)], colour=c.WHITE, width=0.7),
        stand(-7, 12, flag(c.RED, height=11), z=27),
        place((9, 15), line("M-7,1 7,-3M-7,-3 7,1", c.BARK, 3), place((0, -1), flame(), scale=1.2)),
        place((25, 12), giants.backpack(), scale=0.42),
    )


def playground() -> Svg:
    slide = "M-17,-19C-6,-19 -8,12 12,14"
    tower = Block((-18, 6), (11, 11, 2), z=13)
    posts = ([(x, y, 0), (x, y, 25)] for x, y in ((-23, 1), (-23, 11), (-13, 1), (-13, 11)))
    return draw(
        plot(c.GRASS, circle(2, 4, 23, c.SAND)),
        line("M2,-6 8,-34 13,-10M27,6 31,-22 37,3", c.BLUE, 2.2),
        line("M8,-34 31,-22", c.RED, 2.8),
        line("M15,-30 14,-7M24,-25.6 23,-3", c.SLATE, 0.9),
        place((18.4, 0), person(c.MAGENTA), scale=1.3),
        line("M13,-6.6 24,-2", c.GOLD, 2.4),
        place(
            (2, 6),
            wires(*posts, colour=c.WOOD, width=2),
            tower.paint(c.BLUE),
            hip(Block(tower.at, (11, 11, 25)), c.RED, rise=9),
        ),
        line("M-29,-13 -35,6M-23,-10 -29,9M-30.4,-8l6,3M-32,-3l6,3M-33.6,2l6,3", c.NAVY, 1.3),
        place((0, 2), line(slide, c.dim(c.RED, 0.15), 8.6), line(slide, c.YELLOW, 5)),
    )


def picnic_spot() -> Svg:
    checks = (
        rect(-17 + 6.6 * column, -15 + 6.6 * row, 6.6, 6.6, c.RED)
        for column in range(6)
        for row in range(6)
        if (column + row) % 2
    )
    hamper = draw(
        spot_shadow(13),
        line("M-10,-14C-10,-32 10,-32 10,-14", c.BARK, 2.4),
        line("M4,-12 11,-25", giants.BUN, 5),
        ball(-5, -16, 4.4, c.LIME),
        path("M-14,-14H14L11,0Q0,3 -11,0Z", c.CARDBOARD, soften=1.4),
        line("M-13,-9H13M-12,-4H12M-7,-13 -6,0M0,-13V1M7,-13 6,0", c.BARK, 0.8),
        line("M-14.6,-14H14.6", c.WOOD, 2.8),
        path("M-9,-15.4H4L-3,-7Z", c.WHITE, soften=0.8),
    )
    melon = draw(
        path("M-10,-8A10,9 0 0 0 10,-8Z", c.GREEN, soften=1),
        path("M-8.6,-8.6A8.6,7.8 0 0 0 8.6,-8.6Z", c.CREAM),
        path("M-7.6,-8.6A7.6,6.6 0 0 0 7.6,-8.6Z", c.CORAL),
        line("M-3.6,-6v.6M0,-4.8v.6M3.6,-6v.6", c.INK, 1),
    )
    return draw(
        plot(c.GRASS, rect(-17, -15, 39.6, 39.6, c.WHITE), checks),
        place((-13, -13), tree(), scale=1.95),
        place((12, 2), hamper, scale=1.15),
        place((-4, 16), melon, turn=-8),
        place((-22, 6), giants.soft_drink(), scale=0.65),
    )


def playschool() -> Svg:
    def brick(at: Point, letter: str, colour: Colour, z: float = 0) -> Svg:
        mark = lettering(letter, (0, 0), height=7.6, colour=c.WHITE)
        return Block(at, (13, 13, 13), z).paint(colour, left=[mark], right=[star(0, 0, 4, c.WHITE)])

    school = Block((-8, -12), (28, 20, 15))
    bands = ((c.RED, 21), (c.GOLD, 18), (c.GREEN, 15), (c.BLUE, 12))
    return draw(
        plot(c.GRASS),
        (line(f"M{-r},-25a{r},{r} 0 0 1 {2 * r},0v10", colour, 3.1) for colour, r in bands),
        place((-20, -23), cloud(), scale=0.8),
        stand(0, 9, house(school, roof=c.CORAL, wall=c.CREAM)),
        brick((22, -3), "C", c.GREEN),
        brick((8, 15), "B", c.BLUE),
        brick((22, -3), "A", c.RED, 13),
        place((-27, 10), person(c.YELLOW), scale=0.95),
    )


def skate_park() -> Svg:
    def bank(side: int) -> list[Point]:
        return [
            (side * (6 + x), 17 - z) for x, z in (polar(15, angle) for angle in range(0, 91, 15))
        ]

    pipe = [(-24, 0), (-24, 17), *bank(-1), *reversed(bank(1)), (24, 17), (24, 0)]
    skater = draw(
        line("M-14,-3Q-12,0 -9,0H9Q12,0 14,-3", c.RED, 2.6),
        (circle(x, 3.4, 2.1, c.GOLD) for x in (-7, 7)),
        line("M-5,-2.4 -4,-7 0,-10 5,-8 5,-2.4", c.NAVY, 3),
        line("M-10,-16 0,-15 10,-18", c.SKIN, 2.2),
        line("M0,-11V-15M-3,-15.4H3", c.GREEN, 5.4),
        circle(0.6, -21, 3.8, c.SKIN),
        path("M-4,-21.4A4.6,4.8 0 0 1 5.2,-21.4Z", c.ORANGE, soften=0.6),
    )
    return draw(
        plot(c.PAVING),
        prism(pipe, c.SKY, along="y", span=(-13, 14), end=c.PURPLE),
        on_left(star(-19.4, -6, 3.6, c.YELLOW), star(19.4, -6, 3.6, c.PINK), origin=(0, 14, 0)),
        wires(*([(x, -13, 17), (x, 14, 17)] for x in (-21, 21)), colour=c.GOLD, width=1.4),
        place((5, -17), skater, turn=14, scale=1.2),
    )


PICTURES = (
    houseboat,
    campsite,
    playground,
    picnic_spot,
    playschool,
    skate_park,
)
