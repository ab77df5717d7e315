"""The landmarks of the third tier."""

from tools.art.kit import giants
from tools.art.kit import palette as c
from tools.art.kit.facades import ribs, shopfront, windows
from tools.art.kit.iso import (
    on_left,
    plot,
    spot_shadow,
    stand,
)
from tools.art.kit.nature import cloud, duck, pine, reeds, ripple, smoke, tree
from tools.art.kit.props import (
    dashes,
    person,
)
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
    polar,
    rect,
    ring,
    star,
    through,
)
from tools.art.kit.vehicles import sailing_boat
from tools.art.townwright.icons import HEART
from tools.art.townwright.props import (
    flame,
)


def cinema() -> Svg:
    hall = Block((-5, -4), (34, 26, 20))
    clapper = draw(
        rect(-13, -15, 26, 15, c.INK, radius=1.4),
        line("M-9,-8H9M-9,-4H2", c.WHITE, 1.2),
        line("M-9,-13.4h2M-1,-13.4h2M7,-13.4h2", c.WHITE, 2),
        place(
            (-13, -15),
            rect(0, -5, 26, 5, c.INK),
            path("M3,0 6,-5H10L7,0ZM11,0 14,-5H18L15,0ZM19,0 22,-5H26L23,0Z", c.WHITE),
            turn=-16,
        ),
    )
    return draw(
        plot(c.STEEL, rect(-11, 9, 11, 18, c.RED)),
        hall.paint(
            c.PURPLE,
            roof=c.PINK,
            left=[shopfront(9, glass=c.LAMPLIGHT, frame=c.WINE)],
            right=[ribs(c.GOLD, pitch=6, share=0.2)],
        ),
        Block((-5, 11), (32, 5, 6), z=12).paint(
            c.RED, left=[draw(star(x, 0, 2.3, c.YELLOW) for x in range(-12, 13, 6))]
        ),
        place((-2, -22), clapper, turn=-4, scale=0.95),
        place((25, 13), giants.popcorn(), scale=0.95),
    )


def boating_lake() -> Svg:
    rower = draw(
        ellipse(0, 0, 20, 3, c.NAVY, opacity=0.25),
        place((-2, -1), person(c.YELLOW), scale=1.3),
        path("M-18,-8H20Q16,1 8,1H-15Z", c.WOOD, soften=1),
        line("M-18,-8H20", c.CREAM, 1.6),
        line("M0,-11 -10,3", c.BARK, 1.4),
        line("M-10,3 -12.4,6.4", c.BARK, 3.2),
    )
    return draw(
        plot(c.GRASS, circle(1, 1, 28, c.SAND), circle(1, 1, 26.4, c.WATER)),
        place((-24, -10), tree(), scale=1.1),
        place((11, -3), sailing_boat()),
        place((-10, 12), rower, scale=0.9),
        place((20, 11), duck(), scale=0.8),
        place((36, 3), reeds()),
    )


def night_market() -> Svg:
    def stall(colour: Colour, goods: Colour) -> Svg:
        return draw(
            ellipse(0, 1, 15, 4.4, c.LAMPLIGHT, opacity=0.3),
            rect(-10, -19, 20, 13, c.LAMPLIGHT),
            place((0, -2), person(c.NAVY), scale=0.95),
            (circle(x, -8, 2.2, goods) for x in (-7.4, -4, 4, 7.4)),
            rect(-11, -7, 22, 8, c.WOOD, radius=1),
            line("M-10.4,-7H10.4", c.CREAM, 1.2),
            path("M-9,-26H9L12.5,-19H-12.5Z", colour),
            path("M-5.4,-26H-1.8L-2.5,-19H-7.5ZM5.4,-26H1.8L2.5,-19H7.5Z", c.WHITE),
            (circle(5 * n, -19, 2.5, c.WHITE if n % 2 else colour) for n in range(-2, 3)),
        )

    return draw(
        circle(0, -15, 30.5, c.NAVY),
        path("M1,-42A9,9 0 1 0 10,-29A7.6,7.6 0 0 1 1,-42Z", c.YELLOW),
        (star(x, y, 2.4, c.WHITE) for x, y in ((-14, -36), (-20, -28), (17, -32))),
        plot(c.ASPHALT),
        place((-26, 4), stall(c.TEAL, c.LIME)),
        place((26, 4), stall(c.PURPLE, c.ORANGE)),
        place((0, 17), stall(c.RED, c.RED), scale=1.25),
    )


def neon_square() -> Svg:
    def neon(data: str, colour: Colour) -> Svg:
        return draw(
            line(data, colour, 4, opacity=0.35), line(data, colour, 1.9), line(data, c.WHITE, 0.6)
        )

    pink, cyan = "#ff5fb0", "#3fe6f0"
    bolt, arrow = "M2,-9 -4,1H0L-2,9 4,-1H0Z", "M-4,-7 0,-3 4,-7M-4,-1 0,3 4,-1M-4,5 0,9 4,5"
    sign = through((polar(4.6 if n % 2 else 10, 36 * n - 90) for n in range(10)), closed=True)
    return draw(
        plot(c.CHARCOAL, ring(13, 13, 9, pink, 1.4), ring(13, 13, 5, cyan, 1.2)),
        Block((-9, -9), (20, 20, 26)).paint(c.NAVY, roof=c.INK),
        Block((-13, 13), (17, 15, 22)).paint(
            c.dim(c.PURPLE, 0.5), roof=pink, left=[neon(bolt, c.YELLOW)], right=[neon(arrow, cyan)]
        ),
        Block((13, -13), (15, 17, 22)).paint(
            c.dim(c.PURPLE, 0.5), roof=cyan, left=[neon(arrow, c.LIME)], right=[neon(bolt, pink)]
        ),
        place((0, -30), circle(0, 0, 14, c.INK), place((0, 0), neon(HEART, pink), scale=1.25)),
        place((0, -5), neon(sign, c.YELLOW), scale=0.7),
        place((0, 16), person(c.WHITE)),
    )


def iron_bridge() -> Svg:
    def truss(colour: Colour, y: float) -> Svg:
        hangers = "M-18,0V-12L-9,0V-18M0,0V-20M18,0V-12L9,0V-18"
        return on_left(
            line(hangers, colour, 1.3), line("M-27,0Q0,-40 27,0Z", colour, 2.8), origin=(0, y, 12)
        )

    return draw(
        plot(c.WATER),
        stand(-4, 21, ripple()),
        stand(12, -21, ripple()),
        stand(9, 20, duck(), scale=0.7),
        Block((-22, 0), (8, 17, 10)).paint(c.STONE),
        Block((22, 0), (8, 17, 10)).paint(c.STONE),
        Block((0, 0), (56, 17, 2), z=10).paint(
            c.CHARCOAL, top=[dashes((-26, 0), (26, 0), count=6)]
        ),
        truss(c.dim(c.RED), -8),
        truss(c.RED, 8),
    )


def aquarium() -> Svg:
    fish = draw(
        path("M8,0 19,-8Q16,0 19,8ZM-5,-7Q2,-15 7,-5Z", c.RED, soften=1),
        ellipse(0, 0, 13, 8.6, c.ORANGE),
        line("M-3,-7.2Q-.6,0 -3,7.2M5.4,-6.4Q7,0 5.4,6.4", c.WHITE, 2.6),
        circle(-8, -2, 1.5, c.INK),
    )
    return draw(
        plot(c.SAND),
        place(
            (0, 6),
            cylinder(28, 5, c.NAVY),
            cylinder(27, 28, c.BLUE, z=5, top=c.WHITE),
            ellipse(0, -33, 24.6, 13.4, c.WATER),
        ),
        line("M-21,9q-3,-4 0,-8t0,-8M21,9q3,-4 0,-8M16,12q-2,-4 0,-7", c.LIME, 2.2),
        place((-1, 3), fish, scale=0.95),
        path(
            "M-4,-24Q-1,-32 -3,-36Q-13,-36 -14,-45Q-4,-45 0,-40"
            "Q4,-45 14,-45Q13,-36 4,-36Q4,-30 8,-24Q2,-22 -4,-24Z",
            c.NAVY,
            soften=1,
        ),
        place((2, -23), ripple(), scale=1.5),
        ring(-17, -6, 1.6, c.WHITE, 0.7),
        ring(-20, -11, 1.2, c.WHITE, 0.7),
    )


def observatory() -> Svg:
    telescope = draw(
        rect(0, -3.6, 20, 7.2, c.GOLD),
        rect(16, -5, 14, 10, c.BLUE, radius=1),
        line("M17,-4.6V4.6", c.WHITE, 1.6),
        ellipse(30, 0, 2.4, 5.4, c.NAVY),
        ellipse(30.4, 0, 1.4, 3.8, c.GLASS),
    )
    return draw(
        plot(c.GRASS),
        place(
            (-4, 7),
            spot_shadow(25),
            cylinder(22, 14, c.BRICK),
            cylinder(23.4, 2, c.NAVY, z=14),
            dome(21, 23, c.SNOW, z=16),
            rect(-10, 1, 8, 11.4, c.INK, radius=3),
        ),
        path("M-7,-32Q9,-26 8,0L0,2.4Q1,-22 -12,-31Z", c.NAVY),
        place((0, -14), telescope, turn=-50, scale=0.98),
        star(-17, -40, 5, c.GOLD),
        star(2, -43, 3.2, c.GOLD),
        star(35, -19, 4.4, c.GOLD),
        place((29, 10), pine(), scale=0.9),
    )


def sky_lift() -> Svg:
    cabin = draw(
        line("M-3,.8 3,-.8M0,0V9", c.CHARCOAL, 2.2),
        rect(-12, 8, 24, 21, c.RED, radius=5),
        rect(-9.4, 11.6, 18.8, 8, c.GLASS, radius=2),
        line("M-3.2,11V20M3.2,11V20", c.RED, 1.3),
        line("M-11.4,23.4H11.4", c.WHITE, 1.6),
    )
    return draw(
        plot(c.GRASS),
        path("M-14,2 15,-44 40,2 22,8Q4,10 -14,2Z", c.STEEL),
        path("M15,-44 40,2 22,8Z", c.SLATE),
        path("M15,-44 23,-29 18,-31 14,-26 10,-31 5,-28Z", c.WHITE),
        line("M-37,4V-23M-41,-22 -33,-24", c.CHARCOAL, 2.2),
        line("M-37,-23 17,-41", c.CHARCOAL, 1.1),
        place((-12, -31.4), cabin, scale=1.12),
        place((20, 16), pine()),
        place((8, 19), pine(), scale=0.8),
        place((-24, 14), pine(), scale=0.6),
    )


def space_port() -> Svg:
    lattice = "M-25,2V-36H-17V2M-25,-36 -17,-28 -25,-20 -17,-12 -25,-4M-17,-28H-6M-17,-16H-6"
    rocket = draw(
        place((0, -9), flame(), turn=180, scale=1.1),
        path("M-7,-24Q-16,-16 -14,-5L-5,-11ZM7,-24Q16,-16 14,-5L5,-11Z", c.RED, soften=1),
        path("M-6,-9Q-14,-36 0,-52Q14,-36 6,-9Z", c.WHITE),
        path("M3,-9Q9,-36 0,-52Q14,-36 6,-9Z", c.CONCRETE),
        path("M-6.4,-41Q-4,-48 0,-52Q4,-48 6.4,-41Z", c.RED, soften=0.6),
        circle(0, -31, 4.8, c.NAVY),
        circle(0, -31, 3.2, c.SKY),
        line("M-5.4,-10H5.4", c.NAVY, 2.4),
    )
    return draw(
        plot(c.SLATE, ring(6, 4, 18, c.GOLD, 1.8)),
        line(lattice, c.ORANGE, 1.8),
        place((2, 4), rocket),
        place((7, 14), smoke(), scale=1.3),
        place((-3, 14), smoke(), scale=1.3, flip=True),
        place((2, 15), cloud()),
    )


def airship_dock() -> Svg:
    airship = draw(
        path("M16,-6 29,-12 27,0 29,12 16,6Z", c.RED, soften=1),
        rect(-11, 10, 18, 8, c.BARK, radius=3),
        line("M-7,15h.1M-2,15h.1M3,15h.1", c.LAMPLIGHT, 2.4),
        ellipse(0, 0, 27, 13, c.DEEP_GOLD),
        ellipse(-0.6, -1.4, 26, 11.4, c.GOLD),
        ellipse(0, -0.6, 26.6, 6.4, c.CREAM),
        ellipse(0, -0.4, 27, 2.2, c.RED),
    )
    return draw(
        plot(c.GRASS, circle(8, 6, 15, c.PAVING), ring(8, 6, 11, c.RED, 1.4)),
        ellipse(6, 8, 16, 4, c.SHADOW, opacity=0.2),
        line("M-34,6 -28,-23 -22,8M-33,-1 -25,-7 -30,-13M-33,-1 -22,8", c.NAVY, 1.7),
        circle(-28, -23, 2.8, c.RED),
        place((1, -20), airship, scale=1.1, turn=12),
        Block((22, 2), (9, 12, 6)).paint(c.CREAM, roof=c.BLUE, walls=[windows()]),
    )


PICTURES = (
    cinema,
    boating_lake,
    night_market,
    neon_square,
    iron_bridge,
    aquarium,
    observatory,
    sky_lift,
    space_port,
    airship_dock,
)
