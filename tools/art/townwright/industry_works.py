"""Mines and factories: the larger buildings that produce industry."""

from tools.art.kit import giants
from tools.art.kit import palette as c
from tools.art.kit.facades import fascia, ribs, windows
from tools.art.kit.iso import on_ground, plot, spot_shadow, stand
from tools.art.kit.nature import pine
from tools.art.kit.objects import spanner, sparkle
from tools.art.kit.props import smokestack
from tools.art.kit.solids import Block, cylinder, prism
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
    star,
)
from tools.art.kit.vehicles import car, wheels
from tools.art.townwright.props import (
    ball,
    factory,
    tyre,
)


def quarry() -> Svg:
    digger = draw(
        spot_shadow(10),
        line("M-2,-13 -15,-31", c.DEEP_GOLD, 4.6),
        line("M-15,-31 -27,-18", c.GOLD, 3.8),
        circle(-15, -31, 1.4, c.INK),
        path("M-26,-20Q-36,-15 -29,-6L-19,-8 -23,-11Z", c.CHARCOAL, soften=1.4),
        rect(-9, -16, 24, 9, c.GOLD, radius=2),
        rect(-6, -26, 13, 14, c.GOLD, radius=2.4),
        rect(-4, -24, 9, 8, c.DARK_GLASS, radius=1.2),
        line("M-8,-8.4H14M10,-14v2.6M12.4,-14v2.6", c.AMBER, 1.2),
        rect(-13, -7, 30, 8, c.INK, radius=4),
        (circle(x, -3, 2.2, c.STEEL) for x in (-8.6, -1.6, 5.6, 12.6)),
    )
    seams = [ribs(c.dim(c.CONCRETE, 0.2), pitch=8, share=0.08)]
    return draw(
        plot(c.SAND),
        Block((-15, -3), (18, 42, 11)).paint(c.CONCRETE, walls=seams),
        Block((5, -16), (24, 16, 11)).paint(c.CONCRETE, walls=seams),
        Block((-17, -10), (14, 28, 10), z=11).paint(c.CONCRETE, roof=c.GRASS, walls=seams),
        stand(-17, -6, pine(), z=21, scale=0.6),
        Block((-2, 20), (9, 7, 6)).paint(c.STEEL),
        Block((8, 23), (6, 5, 4)).paint(c.CONCRETE),
        place((15, 13), digger, scale=1.08),
    )


def cement_works() -> Svg:
    drum = draw(
        path("M-15,-4 -6,-9H7L13,-5V5L7,9H-6L-15,4Z", c.SNOW, soften=1.4),
        path("M-7,-9.4H-2L-7,9.4 -11,7ZM4,-9.6 8,-9 3,9.6H-2Z", c.RED),
        path("M-15,4H13V5L7,9.6H-6Z", c.SHADE, opacity=0.2),
    )
    mixer = draw(
        ellipse(0, -1, 25, 4, c.SHADOW, opacity=0.2),
        line("M-21,-8H20M-15,-8V-17M5,-8V-14", c.CHARCOAL, 3.6),
        line("M-20,-17 -27,-10", c.SLATE, 2.6),
        place((-6, -20), drum, turn=12),
        path("M10,-6V-24H19L24,-15V-6Z", c.ORANGE, soften=1.6),
        path("M13,-15V-22H18L22,-15Z", c.GLASS),
        (tyre(x, 4.8) for x in (-15, -5, 16)),
    )
    silo = draw(
        line("M-7,0V-12M7,0V-12", c.SLATE, 1.6),
        cylinder(2, 8, c.CONCRETE, z=3, top_radius=8),
        cylinder(8, 15, c.CONCRETE, z=11),
        cylinder(8, 6, c.BLUE, z=26, top_radius=2),
    )
    return draw(
        plot(c.SAND),
        place((-10, -14), silo),
        place((10, -14), silo),
        place((-31, 5), cylinder(8, 9, c.STEEL, top_radius=0)),
        place((5, 14), mixer, scale=1.08),
    )


def gold_mine() -> Svg:
    rock = "#b08a63"
    nuggets = ((-5, -3), (0, 0), (4, 2), (-3, 3), (1, -3), (5, -2))
    nugget = draw(
        path("M-4,0 -3,-4 1,-5.6 4.4,-2 3,1.4Z", c.DEEP_GOLD, soften=0.8),
        path("M-4,0 -3,-4 1,-5.6 2,-1.6Z", c.YELLOW, soften=0.4),
    )
    pick = draw(
        line("M0,0V-24", c.BARK, 2.4),
        path("M-12,-19Q0,-31 12,-19Q0,-25 -12,-19Z", c.SLATE, soften=1.2),
    )
    sleepers = "".join(f"M{x},-6V6" for x in range(-2, 28, 5))
    return draw(
        plot(c.SAND),
        path("M-38,0 -30,-20 -20,-27 -12,-44 2,-40 10,-31 20,-27 31,-6 0,0 -20,6Z", rock, soften=2),
        path("M-12,-44 2,-40 10,-31 20,-27 31,-6 6,-1 1,-24Z", c.dim(rock), soften=1.6),
        path("M-30,-20 -20,-27 -12,-44 -9,-31Z", c.lit(rock), soften=1),
        path("M-23,4V-19H-2V0Z", c.INK),
        on_ground(
            line(sleepers, c.WOOD, 2), line("M-5,-4H27M-5,4H27", c.SLATE, 1.2), origin=(-3, 8, 0)
        ),
        line("M-23,4V-19M-2,-1V-19M-26,-20H1", c.CARDBOARD, 3.6),
        place((28, 4), pick, turn=10),
        Block((12, 8), (19, 13, 10), z=3).paint(c.TEAL, roof=c.AMBER, walls=[fascia(c.NAVY, 1.8)]),
        (stand(12 + x, 8 + y, nugget, z=13.6) for x, y in sorted(nuggets, key=sum)),
        wheels((7, 17), side=14.5, radius=3),
        place((12, -19), nugget, scale=0.8),
        place((-27, 11), nugget),
        place((5, -13), sparkle(), scale=0.7),
    )


def tractor_works() -> Svg:
    tractor = draw(
        ellipse(0, -1, 22, 4, c.SHADOW, opacity=0.2),
        line("M-12,-19V-28", c.CHARCOAL, 2.2),
        rect(-22, -20, 30, 12, c.GREEN, radius=3),
        line("M-19,-17.6H-2", c.lit(c.GREEN, 0.45), 1.4),
        path("M-2,-12 0,-32H15L17,-12Z", c.GREEN, soften=1.4),
        path("M1,-21 2,-30H13L14,-21Z", c.GLASS),
        line("M-2,-33H17", c.YELLOW, 2.8),
        circle(-21.6, -15.6, 1.8, c.LAMPLIGHT),
        (circle(*polar(10, angle, (11, -11)), 1.6, c.INK) for angle in range(0, 360, 30)),
        place((0, -0.6), tyre(11, 10.4, c.YELLOW)),
        tyre(-15, 6.4, c.YELLOW),
    )
    return draw(
        plot(c.SAND),
        factory(Block((-10, -6), (33, 28, 16)), c.BRICK, c.SLATE),
        place((-29, -4), spanner(), scale=0.6, turn=-16),
        place((7, 15), tractor, scale=1.08),
    )


def pencil_factory() -> Svg:
    def crayon(colour: Colour, height: float) -> Svg:
        return draw(
            cylinder(5, height, colour),
            cylinder(5, 11, c.SAND, z=height, top_radius=0),
            cylinder(2, 4.4, colour, z=height + 6.8, top_radius=0),
        )

    works = Block((-2, -2), (40, 22, 14))
    return draw(
        plot(c.STONE),
        works.paint(c.TEAL, roof=c.CREAM, walls=[windows(frame=c.WHITE)]),
        (
            stand(x, -3, crayon(colour, height), z=14)
            for x, colour, height in ((-14, c.RED, 13), (-2, c.BLUE, 20), (10, c.GREEN, 17))
        ),
        line("M-28,10q-6,-3 -2,-6t-5,-4", c.INK, 0.9),
        place((3, 11), giants.pencil(), turn=-4, scale=1.02),
    )


def car_factory() -> Svg:
    arm = draw(
        cylinder(6, 4, c.CHARCOAL),
        line("M0,-4 5,-23 -11,-34", c.dim(c.ORANGE, 0.2), 5.4),
        line("M-.8,-4 4.2,-23 -11,-34.6", c.ORANGE, 3.4),
        line("M-11,-34 -18,-24", c.CHARCOAL, 2.6),
        (ball(x, y, 3.2, c.GOLD) for x, y in ((5, -23), (-11, -34))),
        star(-19.6, -20.6, 5, c.YELLOW, points=7),
    )
    return draw(
        plot(c.STEEL),
        factory(Block((-10, -13), (33, 20, 17)), c.SNOW, c.BLUE),
        Block((1, 13), (48, 17, 3)).paint(
            c.CHARCOAL, top=[ribs(c.SLATE, pitch=4)], left=[ribs(c.GOLD, pitch=6, share=0.5)]
        ),
        stand(4, 13, car(c.RED), z=3, scale=2.2),
        place((27, 7), arm),
    )


def steelworks() -> Svg:
    ladle = draw(
        path("M-11,-10H11L8,9Q0,13 -8,9Z", c.CHARCOAL, soften=1.4),
        path("M-11,-10H-5L-4,10.6 -8,9Z", c.SLATE),
        ellipse(0, -10, 12, 4.4, c.INK),
        ellipse(0, -10, 10, 3, c.GOLD),
        circle(0, 1, 2.6, c.STEEL),
    )
    stream = "M5,-17Q-4,-14 -4,9"
    girder = [
        (-4, 0),
        (-4, 2),
        (-1, 2),
        (-1, 7),
        (-4, 7),
        (-4, 9),
        (4, 9),
        (4, 7),
        (1, 7),
        (1, 2),
        (4, 2),
        (4, 0),
    ]
    return draw(
        plot(c.STEEL),
        place((-20, -11), smokestack(28)),
        place((-8, -18), smokestack(27)),
        Block((-16, 5), (18, 30, 15)).paint(
            c.BRICK, roof=c.CHARCOAL, walls=[windows(glass=c.GOLD)]
        ),
        line("M32,6V-22L20,-34H6M17,-34V-16M32,-14 17,-34", c.BLUE, 2.8),
        Block((13, 15), (20, 13, 4)).paint(c.CHARCOAL, roof=c.ORANGE),
        place((17, -13), ladle, turn=-52, scale=1.1),
        line(stream, c.ORANGE, 5),
        line(stream, c.YELLOW, 2.4),
        (star(x, y, r, c.YELLOW, points=4) for x, y, r in ((-12, 3, 3), (4, 3, 2.6), (-10, -4, 2))),
        stand(18, -4, prism(girder, c.RED, along="y", span=(-8, 8)), scale=0.9),
    )


PICTURES = (
    quarry,
    cement_works,
    gold_mine,
    tractor_works,
    pencil_factory,
    car_factory,
    steelworks,
)
