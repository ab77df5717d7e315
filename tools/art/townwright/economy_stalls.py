"""Carts, stalls and village shops, which produce economy."""

from tools.art.kit import palette as c
from tools.art.kit.facades import door, fascia, ribs, shopfront, windows
from tools.art.kit.freight import barrel
from tools.art.kit.iso import on_left, plot, spot_shadow, stand, wires
from tools.art.kit.nature import bush
from tools.art.kit.objects import teapot
from tools.art.kit.props import parasol, person
from tools.art.kit.roofs import awning, gable
from tools.art.kit.solids import Block, cylinder
from tools.art.kit.svg import (
    Colour,
    Svg,
    circle,
    draw,
    ellipse,
    line,
    path,
    place,
    polygon,
    rect,
    ring,
    star,
    through,
)
from tools.art.kit.vehicles import truck
from tools.art.townwright.props import ball, bloom, eyes, flower, shop, spokes


def ice_cream_van() -> Svg:
    cone = draw(
        path("M-7,-15H7L0,2Z", c.CARDBOARD, soften=1),
        line("M-5,-14 2,-4M0,-15 4,-9M5,-14 -2,-4M0,-15 -4,-9", c.BARK, 0.6),
        ball(-4, -18, 5.6, c.PINK),
        ball(4, -18, 5.6, c.BARK),
        ball(0, -24, 5.6, c.CREAM),
        ball(1, -30, 2, c.RED),
    )
    hatch = draw(
        rect(-7.5, 2, 15, 3, c.PINK),
        rect(-5.4, -3.4, 10.8, 4.8, c.NAVY),
        circle(0, 0, 1.4, c.SKIN),
        line("M-6,1.6H6", c.WOOD, 0.9),
        (circle(x, -3.2, 1.1, c.MAGENTA if x % 4 else c.WHITE) for x in range(-4, 5, 2)),
    )
    return draw(
        plot(c.SAND),
        stand(5, 4, truck(c.PINK, c.lit(c.TEAL, 0.55), badge=hatch), scale=2.1),
        place((-4, -19), cone, scale=0.92),
        place((-27, 11), person(c.BLUE), scale=0.95),
    )


def fish_stall() -> Svg:
    def fish(colour: Colour) -> Svg:
        return draw(
            path("M10,0 22,-8 19,0 22,8ZM-6,-7Q0,-15 7,-6Z", c.dim(colour), soften=1),
            path("M-20,0C-10,-13 6,-11 14,0C6,11 -10,13 -20,0Z", colour),
            path("M-18,2.4Q0,6 12.6,2C5,11 -9,12 -18,2.4Z", c.lit(colour, 0.6)),
            line("M-9,-5Q-6,0 -9,5M-1,-4q2.4,2 0,4M4,-3q2.4,2 0,4", c.dim(colour), 1),
            circle(-13, -1.6, 2.2, c.WHITE),
            circle(-13.3, -1.6, 1.2, c.INK),
        )

    counter = Block((0, 3), (38, 20, 10))
    catch = (
        place((x, 0), fish(colour), scale=0.38, turn=90)
        for x, colour in ((-11, c.CORAL), (0, c.SLATE), (11, c.ORANGE))
    )
    return draw(
        plot(c.STONE),
        wires(*([(x, -6, 0), (x, -6, 27)] for x in (-14, 16)), colour=c.BARK, width=2),
        counter.paint(
            c.NAVY, roof=c.GLASS, walls=[ribs(c.WHITE, pitch=6, share=0.5)], top=[draw(catch)]
        ),
        place((2, -29), fish(c.BLUE), scale=1.1, turn=16),
        place((31, 7), barrel(c.WOOD)),
    )


def flower_cart() -> Svg:
    blooms = (
        (-14, -6, c.WHITE),
        (-4, -8, c.RED),
        (7, -6, c.PURPLE),
        (15, -2, c.WHITE),
        (-12, 1, c.MAGENTA),
        (-2, 0, c.YELLOW),
        (8, 2, c.PINK),
    )
    wheel = draw(spokes(8, 10, c.CREAM, 1), ring(0, 0, 8, c.RED, 2.2), circle(0, 0, 2, c.RED))
    return draw(
        plot(c.PAVING),
        place((0, 7), spot_shadow(20)),
        wires(
            [(13, 7, 0), (13, 7, 8)],
            [(15, 7, 12), (30, 7, 13)],
            [(15, -7, 12), (30, -7, 13)],
            colour=c.BARK,
            width=2,
        ),
        place((4, -19), parasol(c.MAGENTA), scale=1.75),
        Block((0, 2), (34, 18, 9), z=6).paint(
            c.TEAL, roof=c.PINE, walls=[ribs(c.dim(c.TEAL, 0.2), pitch=5, share=0.15)]
        ),
        (stand(x, 2, bush(), z=13, scale=1.9) for x in (-10, 0, 10)),
        (stand(x, y + 3, bloom(colour), z=21, scale=1.35) for x, y, colour in blooms),
        on_left(wheel, origin=(-5, 12, 8)),
        place(
            (-31, 5),
            cylinder(3, 5, c.BRICK, top_radius=4, top=c.SOIL),
            place((0, -5), flower(c.ORANGE)),
            scale=1.15,
        ),
    )


def balloon_stall() -> Svg:
    balloons = (
        (-4, -39, c.GREEN),
        (12, -39, c.PURPLE),
        (-15, -31, c.ORANGE),
        (20, -28, c.BLUE),
        (-8, -23, c.YELLOW),
        (5, -28, c.RED),
        (27, -15, c.PINK),
    )
    booth = Block((2, 4), (24, 18, 12))
    return draw(
        plot(c.GRASS),
        booth.paint(c.WHITE, walls=[ribs(c.RED, pitch=6, share=0.5)]),
        booth.above(1.6, grow=1.4).paint(c.GOLD),
        line("".join(through([(2, -8), (x, y + 8)]) for x, y, _ in balloons), c.SLATE, 0.6),
        (
            polygon([(x, y + 6), (x - 1.6, y + 10), (x + 1.6, y + 10)], c.dim(colour))
            + ball(x, y, 8, colour)
            for x, y, colour in balloons
        ),
        place(
            (-28, 9),
            line("M3,-6Q0,-14 -4,-18", c.SLATE, 0.5),
            ball(-4, -21, 4.4, c.RED),
            person(c.PURPLE),
        ),
    )


def cheese_shop() -> Svg:
    holes = ((-10, -5, 2.6), (-1, -9, 3.2), (9, -3, 2.8), (11, -11, 2), (-3, -1, 1.6))
    wedge = draw(
        path("M-18,-12 17,-17V2L-18,2Z", c.GOLD, soften=1.2),
        path("M-18,-12 5,-28Q15,-25 17,-17Z", c.lit(c.YELLOW), soften=1.2),
        (circle(x, y, r, c.DEEP_GOLD) for x, y, r in holes),
        ellipse(3, -20.6, 3.4, 1.6, c.GOLD),
    )
    mouse = draw(
        line("M6,-1Q13,1 11,-6", c.PINK, 1),
        path("M-8,-1Q-2,-10 4,-8Q9,-5 6,0Z", c.STEEL, soften=1),
        circle(-1, -8, 3, c.STEEL),
        circle(-1, -8, 1.8, c.PINK),
        circle(-4.4, -3.4, 0.7, c.INK),
        circle(-8.4, -1, 1, c.MAGENTA),
    )
    dairy = Block((-8, -6), (26, 24, 19))
    return draw(
        plot(c.GRASS),
        dairy.paint(
            c.WHITE, left=[shopfront(8, frame=c.BARK)], right=[ribs(c.BARK, pitch=7, share=0.14)]
        ),
        gable(dairy, c.BLUE, wall=c.WHITE, rise=13, ridge="y"),
        awning(dairy, c.RED, z=16),
        place((-23, 9), cylinder(7, 4, c.RED), cylinder(6, 4, c.GOLD, z=4)),
        place((14, 12), wedge, scale=1.12),
        place((-4, 20), mouse, flip=True),
    )


def toy_shop() -> Svg:
    fur = "#c9853f"
    teddy = draw(
        spot_shadow(10),
        line("M-6,-17 -13,-11M6,-17 13,-11", c.dim(fur, 0.15), 6.4),
        ball(0, -10, 10, fur),
        ellipse(0, -8, 5.4, 6, c.PEACH),
        (ball(x, -2.6, 5, fur) + circle(x, -2.4, 2.7, c.PEACH) for x in (-9.4, 9.4)),
        (circle(x, -34, 4.4, fur) + circle(x, -34, 2.3, c.PEACH) for x in (-8, 8)),
        ball(0, -27, 10, fur),
        ellipse(0, -23.6, 4.6, 3.6, c.CREAM),
        ellipse(0, -25, 1.9, 1.3, c.INK),
        line("M-1.8,-22.6Q0,-21.2 1.8,-22.6", c.INK, 0.7),
        eyes(0, -28.6, 8, 1.3),
        path("M0,-16.4 -5.6,-19V-13.6L5.6,-19V-13.6Z", c.RED, soften=1),
    )
    return draw(
        plot(c.lit(c.SKY)),
        shop(Block((-9, -2), (28, 26, 18)), c.YELLOW, c.BLUE),
        place((-6, -25), ball(0, -3, 7, c.RED), star(-0.6, -3.4, 4.2, c.WHITE)),
        place((17, 14), teddy, scale=1.12),
    )


def tea_room() -> Svg:
    room = Block((-3, -3), (32, 26, 15))
    cup = draw(
        ellipse(0, 0, 11, 3.6, c.NAVY),
        ellipse(0, -0.6, 10.4, 3, c.WHITE),
        ring(8, -7, 3, c.MAGENTA, 1.6),
        path("M-8,-11H8Q8,0 0,0T-8,-11Z", c.MAGENTA),
        ellipse(0, -11, 8, 2.8, c.WHITE),
        ellipse(0, -10.8, 6.6, 1.9, c.WOOD),
    )
    return draw(
        plot(c.GRASS, circle(-2, 17, 10, c.PAVING)),
        room.paint(
            c.lit(c.PINK),
            roof=c.TEAL,
            walls=[fascia(c.WHITE, 2)],
            left=[windows(pitch=10, frame=c.WHITE, doorway=6), door(c.TEAL, size=(6, 10))],
            right=[windows(frame=c.WHITE)],
        ),
        place((2, -14), teapot(c.BLUE), scale=1.08),
        place((21, 14), cup, scale=1.2),
        place((-28, 9), bush(c.PINK), scale=1.3),
    )


PICTURES = (
    ice_cream_van,
    fish_stall,
    flower_cart,
    balloon_stall,
    cheese_shop,
    toy_shop,
    tea_room,
)
