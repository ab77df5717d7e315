"""Homes and meeting places: the buildings that produce community."""

from tools.art.kit import palette as c
from tools.art.kit.facades import door, fascia, ribs, shutter, windows
from tools.art.kit.iso import (
    plot,
    spot_shadow,
    stand,
    wires,
)
from tools.art.kit.nature import bush, cloud, smoke, tree
from tools.art.kit.props import (
    fence,
    person,
)
from tools.art.kit.roofs import gable, hip
from tools.art.kit.solids import Block, cylinder
from tools.art.kit.svg import (
    Colour,
    Point,
    Svg,
    circle,
    draw,
    line,
    path,
    place,
    rect,
    ring,
)
from tools.art.kit.vehicles import car
from tools.art.townwright.props import (
    flower,
    notes,
)


def cottage() -> Svg:
    walls = Block((-3, -4), (34, 24, 16))
    thatch = "#e2b04f"
    return draw(
        plot(c.GRASS, line("M-2,9Q-2,20 6,26", c.SAND, 6)),
        walls.paint(
            c.WHITE,
            walls=[fascia(c.BARK, 1.2, drop=14.8)],
            left=[
                windows(pitch=10.5, frame=c.BARK, glass=c.LAMPLIGHT, doorway=6),
                door(c.RED, size=(7, 11)),
            ],
            right=[windows(pitch=11, frame=c.BARK, glass=c.LAMPLIGHT)],
        ),
        gable(walls, thatch, wall=c.WHITE, rise=16),
        wires([(14, -4, 16), (14, -4, 30)], [(14, 7, 16), (14, -15, 16)], colour=c.BARK, width=1.2),
        wires(
            [(15.6, -17, 14.5), (15.6, -4, 32), (15.6, 9.4, 14.5)],
            [(-21, 9.6, 14.6), (15.6, 9.6, 14.6)],
            colour=c.dim(thatch, 0.15),
            width=2.6,
        ),
        Block((4, -4), (5, 5, 9), z=30).paint(c.BRICK, roof=c.CHARCOAL),
        place((9, -39), smoke(), scale=0.8),
        stand(-18, 17, flower(c.MAGENTA)),
        stand(-11, 20, flower(c.WHITE)),
        stand(22, -12, bush(c.PINK), scale=1.3),
        stand(18, 14, bush(c.RED), scale=1.3),
    )


def bungalow() -> Svg:
    home, garage = Block((-8, -7), (34, 28, 12)), Block((17, -8), (16, 20, 10))
    return draw(
        plot(c.GRASS, rect(10, 2, 14, 24, c.PAVING, radius=2), rect(-11, 7, 6, 20, c.SAND)),
        home.paint(
            c.YELLOW, left=[windows(pitch=10, frame=c.WHITE, doorway=6), door(c.NAVY, size=(6, 9))]
        ),
        hip(home, c.RED, rise=12),
        garage.paint(
            c.YELLOW,
            roof=c.BRICK,
            left=[shutter(c.STEEL, size=(12, 8))],
            right=[windows(frame=c.WHITE)],
        ),
        stand(17, 14, car(c.BLUE), flip=True, scale=1.1),
        fence((-22, 23), (-12, 23), posts=4),
        fence((-3, 24), (7, 24), posts=4),
    )


def treehouse() -> Svg:
    cabin = Block((0, 0), (18, 16, 11), z=17)
    crown = ((-20, -19, 12), (20, -19, 12), (-11, -34, 13), (11, -34, 13))
    rungs = "".join(f"M{-12 - n},{-9 + 4.4 * n}l6,2" for n in range(5))
    return draw(
        plot(c.GRASS),
        place((0, 10), spot_shadow(15)),
        (circle(x, y, r, c.PINE) for x, y, r in crown),
        (circle(x - 1, y - 1.4, r - 2, c.LEAF) for x, y, r in crown),
        path("M-8,12Q-3,4 -4,-10H5Q4,4 10,12Q0,16 -8,12Z", c.BARK),
        line("M3,0Q16,-4 31,-16", c.BARK, 3),
        Block((0, 0), (24, 22, 2), z=14).paint(c.WOOD),
        cabin.paint(
            c.PEACH, left=[door(c.BARK, size=(6, 8))], right=[windows(pitch=12, frame=c.WHITE)]
        ),
        gable(cabin, c.RED, wall=c.PEACH, rise=8, ridge="y"),
        line("M-12,-10 -17,12M-6,-7 -11,14" + rungs, c.CREAM, 1.4),
        line("M26,-12V2", c.CREAM, 1),
        ring(26, 6, 3.8, c.CHARCOAL, 2.6),
    )


def bandstand() -> Svg:
    drum = draw(
        cylinder(5.5, 6, c.RED, top=c.CREAM), line("M-5,-4 -2.6,2 0,-2.4 2.6,2 5,-4", c.GOLD, 0.8)
    )
    return draw(
        plot(c.GRASS),
        place((0, 8), spot_shadow(25), cylinder(24, 5, c.BRICK, top=c.SAND)),
        line("M-10,-8V-22M10,-8V-22", c.CONCRETE, 2),
        place((-5, 6), person(c.RED), scale=1.3),
        place((5, 9), drum),
        line("M-21,5V-20M21,5V-20M-13,13V-16M13,13V-16", c.WHITE, 2.4),
        path("M-26,-22Q-8,-27 0,-42Q8,-27 26,-22Q0,-7 -26,-22Z", c.TEAL),
        path("M0,-42Q8,-27 26,-22Q18,-17.5 9,-15.4Q3,-27 0,-42Z", c.dim(c.TEAL)),
        line("M-26,-21.4Q0,-7 26,-21.4", c.WHITE, 2),
        circle(0, -43, 2.4, c.GOLD),
        place((-33, -3), notes(c.PURPLE), turn=-10, scale=1.1),
        place((35, -6), notes(c.MAGENTA), turn=10, scale=1.1),
    )


def terrace_row() -> Svg:
    def home(x: float, wall: Colour, roof: Colour) -> Svg:
        block = Block((x, -2), (13, 16, 19))
        return draw(
            block.paint(
                wall,
                left=[windows(2, pitch=5.5, frame=c.WHITE), door(c.NAVY, x=-2.8, size=(4, 8.6))],
                right=[windows(2, frame=c.WHITE)],
            ),
            gable(block, roof, wall=wall, rise=8, ridge="y"),
        )

    return draw(
        plot(c.GRASS, rect(-24, 6, 50, 7, c.PAVING, radius=3)),
        home(-17.5, c.CORAL, c.WINE),
        home(-4.8, c.YELLOW, c.BRICK),
        home(7.8, c.SKY, c.NAVY),
        home(20.5, c.PINK, c.PURPLE),
        stand(-14, 20, bush(), scale=1.1),
        stand(10, 22, person(c.GREEN), scale=0.9),
    )


def music_school() -> Svg:
    school = Block((-6, -8), (34, 22, 20))
    keys = draw(
        rect(-22, 9, 39, 15, c.INK, radius=1.5),
        (rect(-21 + 5.35 * n, 10, 4.7, 13, c.WHITE) for n in range(7)),
        (rect(-17.6 + 5.35 * n, 9.6, 3.2, 8, c.INK) for n in (0, 1, 3, 4, 5)),
    )
    guitar = draw(
        circle(0, -10, 10.4, c.BARK),
        circle(0, -21, 7.8, c.BARK),
        circle(0, -10, 9.2, c.ORANGE),
        circle(0, -21, 6.6, c.ORANGE),
        circle(0, -16, 3.4, c.INK),
        rect(-1.8, -41, 3.6, 22, c.BARK),
        rect(-3, -46, 6, 7, c.CHARCOAL, radius=1.4),
        line("M-3.6,-7H3.6", c.BARK, 2),
        line("M-.7,-7V-42M.7,-7V-42", c.CREAM, 0.4),
    )
    return draw(
        plot(c.GRASS, keys),
        school.paint(
            c.CREAM, walls=[windows(2, frame=c.WHITE)], left=[door(c.PURPLE, size=(6, 9))]
        ),
        hip(school, c.PURPLE, rise=9),
        place((21, 14), guitar, turn=13, scale=0.94),
        place((-17, -31), notes(c.INK), turn=-8),
    )


def art_college() -> Svg:
    college = Block((-8, -9), (34, 24, 26))
    dabs = (
        (-10, 1, c.RED),
        (-7, -7, c.GOLD),
        (1, -9, c.GREEN),
        (9, -6, c.BLUE),
        (-4, 7.4, c.PURPLE),
    )
    board = "M-16,0C-16,-18 17,-18 17,-2C17,4 8,2 8,7C8,16 -16,15 -16,0Z"
    return draw(
        plot(c.GRASS),
        college.paint(
            c.WHITE,
            roof=c.TEAL,
            walls=[windows(3, pitch=8), fascia(c.MAGENTA, 2)],
            left=[door(c.ORANGE, size=(7, 9))],
        ),
        Block((-10, -10), (18, 11, 5), z=26).paint(c.GLASS, walls=[ribs(c.DARK_GLASS)]),
        place(
            (15, 2),
            place((1, 1.2), path(board, c.BARK)),
            path(board, c.PEACH),
            (circle(x, y, 3.2, paint) for x, y, paint in dabs),
            circle(3, 3, 2.2, c.BARK),
            scale=1.2,
        ),
        place(
            (24, 16),
            line("M0,0V-26", c.RED, 3),
            rect(-2, -31, 4, 6, c.STEEL),
            path("M-2,-31Q-6,-36 1,-43Q6,-35 2,-31Z", c.BLUE),
            turn=19,
        ),
        stand(-12, 19, cylinder(4.6, 7, c.SNOW, top=c.RED)),
        stand(0, 22, cylinder(4.6, 7, c.SNOW, top=c.GOLD)),
    )


def sky_homes() -> Svg:
    def flats(at: Point, height: float, wall: Colour, roof: Colour) -> Svg:
        block = Block(at, (14, 14, height))
        return draw(
            block.paint(wall, walls=[windows(round(height / 7), glass=c.CREAM)]),
            hip(block, roof, rise=11),
        )

    return draw(
        plot(c.GRASS),
        flats((-4, 13), 27, c.GOLD, c.BLUE),
        flats((13, -4), 31, c.TEAL, c.PURPLE),
        flats((13, 13), 50, c.CORAL, c.WINE),
        place((-30, -10), cloud(), scale=1.1),
        place((29, -14), cloud(), scale=1.1),
        place((-9, -1), cloud(), scale=0.9),
        place((-27, 13), tree(), scale=0.75),
        place((28, 11), bush()),
    )


PICTURES = (
    cottage,
    bungalow,
    treehouse,
    bandstand,
    terrace_row,
    music_school,
    art_college,
    sky_homes,
)
