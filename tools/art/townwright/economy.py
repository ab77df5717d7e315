"""Shops and trade: the buildings that produce economy."""

from tools.art.kit import giants
from tools.art.kit import palette as c
from tools.art.kit.facades import door, ribbons, ribs, shopfront, windows
from tools.art.kit.iso import (
    plot,
    spot_shadow,
    stand,
    wires,
)
from tools.art.kit.roofs import awning, hip, portico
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
    rect,
)
from tools.art.townwright.props import (
    bloom,
    shop,
)


def _apple(colour: Colour) -> Svg:
    return draw(
        line("M0,-17Q0,-21 2,-23", c.BARK, 1.6),
        path("M1,-20Q5,-26 10,-22Q6,-17 1,-20Z", c.PINE),
        path("M0,-17C14,-23 14,3 0,0C-14,3 -14,-23 0,-17Z", colour),
        line("M-6.6,-10Q-7,-14 -4,-14.6", c.lit(colour, 0.6), 1.8),
    )


def fruit_stall() -> Svg:
    counter = Block((-6, 0), (36, 18, 9))
    heaps = ((-18, c.RED), (-6, c.ORANGE), (6, c.LIME))
    canopy = Block((-6, -6), (38, 14, 1), z=27)
    return draw(
        plot(c.SAND),
        wires([(-23, -9, 0), (-23, -9, 27)], [(11, -9, 0), (11, -9, 27)], colour=c.BARK, width=1.6),
        counter.paint(c.WOOD, roof=c.BARK, walls=[ribs(c.BARK, pitch=11, share=0.08)]),
        (
            stand(x + dx, y, circle(0, 0, 3.2, c.dim(fruit)), circle(-0.4, -0.5, 2.6, fruit), z=11)
            for x, fruit in heaps
            for y in (-4, 1, 6)
            for dx in (-2.4, 2.4)
        ),
        wires([(-24, 5, 9), (-24, 5, 25)], [(12, 5, 9), (12, 5, 25)], colour=c.BARK, width=1.6),
        canopy.paint(c.GREEN, top=[ribs(c.WHITE, pitch=11, share=0.45)]),
        awning(canopy, c.GREEN, z=28),
        place((24, 13), spot_shadow(10), _apple(c.RED), scale=1.25),
        place(
            (-9, 18),
            path("M-13,-9Q0,-1 12,-11Q10,2 -1,1.6Q-11,1 -13,-9Z", c.YELLOW, soften=1),
            line("M-10,-4Q0,2 9,-5", c.DEEP_GOLD, 0.8),
            line("M12,-11l1,-2", c.BARK, 2),
        ),
    )


def sweet_shop() -> Svg:
    lollipop = draw(
        spot_shadow(4),
        line("M0,0V-20", c.WHITE, 2.6),
        circle(0, -27, 12.6, c.RED),
        line(
            "M0,-27a1.6,1.6 0 0 1 3.2,0a4,4 0 0 1 -8,0a6.4,6.4 0 0 1 12.8,0a8.8,8.8 0 0 1 -17.6,0",
            c.WHITE,
            2.3,
        ),
    )
    sweet = draw(
        path("M0,0 -17,-7 -15,0 -17,7ZM0,0 17,-7 15,0 17,7Z", c.ORANGE, soften=1.4),
        ellipse(0, 0, 10, 7.6, c.GOLD),
        line("M-3,-6 -6,4.6M4,-6 1,6", c.WHITE, 2.2),
    )
    return draw(
        plot(c.lit(c.PURPLE, 0.5)),
        shop(Block((-8, -2), (30, 26, 18)), c.PINK, c.MAGENTA),
        place((-5, -30), sweet, turn=-14, scale=1.15),
        place((23, 14), lollipop, turn=8),
    )


def bakery() -> Svg:
    crust = "#d98a35"
    loaf = draw(
        path("M-21,-3C-24,-22 24,-22 21,-3Q0,5 -21,-3Z", c.dim(crust, 0.2)),
        path("M-21,-6C-21,-21 20,-21 19,-7Q0,-1 -21,-6Z", crust),
        line("M-12,-8 -8,-14M-3,-7 2,-15M7,-7.6 11,-13.4", c.CREAM, 2.6),
    )
    cupcake = draw(
        spot_shadow(8),
        path("M-9,-10H9L6.6,0H-6.6Z", c.BLUE, soften=1),
        line("M-4,-9 -3,-1M0,-9V-1M4,-9 3,-1", c.SKY, 1.1),
        line("M-7,-12H7M-3.6,-16.6H3.6", c.PINK, 6),
        line("M-6,-13.6Q0,-12 6,-14.6", c.WHITE, 1),
        circle(0, -21.4, 2.8, c.RED),
    )
    return draw(
        plot(c.STONE),
        shop(Block((-5, -4), (34, 26, 17)), c.CREAM, c.BARK),
        place((0, -23), loaf, scale=1.1, turn=-6),
        place((25, 13), cupcake, scale=1.1),
    )


def pizzeria() -> Svg:
    pizza = draw(
        path("M-15,-28H15L0,4Z", c.RED, soften=2),
        path("M-13.6,-26H13.6L0,3Z", c.YELLOW, soften=1),
        line("M-15,-28Q0,-35 15,-28", c.CARDBOARD, 5.6),
        line("M-10,-27Q0,-30 10,-27", c.RED, 2.4),
        (circle(x, y, 3, c.RED) for x, y in ((-6, -21), (5, -19), (-1, -10))),
        line("M-1,-23h.6M3,-13h.6M-5,-15h.6M0,-3h.1", c.GREEN, 2),
    )
    parlour = Block((-10, -2), (28, 30, 18))
    return draw(
        plot(c.SAND),
        parlour.paint(c.CREAM, walls=[shopfront(8)]),
        hip(parlour, c.BRICK, rise=11),
        awning(parlour, c.GREEN, z=15),
        place((13, 13), pizza, scale=1.18, turn=12),
    )


def hat_shop() -> Svg:
    top_hat = draw(
        ellipse(0, 0, 19, 7, c.INK),
        ellipse(0, -1, 18, 6, c.CHARCOAL),
        cylinder(11, 18, c.CHARCOAL, top_radius=12, top=c.SLATE),
        path("M-11,0A11,6.3 0 0 0 11,0V-5A11,6.3 0 0 1 -11,-5Z", c.RED),
    )
    sun_hat = draw(
        ellipse(0, 0, 15, 6, c.DEEP_GOLD),
        ellipse(0, -1, 15, 5.4, c.YELLOW),
        dome(7.4, 8, c.YELLOW, z=2),
        line("M-7,-3Q0,2 7,-3", c.MAGENTA, 2.4),
        place((-5, -3), bloom(c.PINK)),
    )
    return draw(
        plot(c.STONE),
        shop(Block((-4, -2), (32, 28, 17)), c.SNOW, c.TEAL),
        place((-2, -22), top_hat),
        place((26, 12), spot_shadow(5), line("M0,0V-12M-4,0H4", c.BARK, 2)),
        place((26, 0), sun_hat, turn=10),
    )


def auction_house() -> Svg:
    hall = Block((-7, -6), (30, 24, 18))
    gavel = draw(
        line("M0,0H27", c.BARK, 4),
        rect(-6, -10, 12, 20, c.RED, radius=2),
        rect(-7.4, -12, 14.8, 5, c.WINE, radius=2),
        rect(-7.4, 7, 14.8, 5, c.WINE, radius=2),
        line("M-5.4,-5.4H5.4M-5.4,5.4H5.4", c.GOLD, 1.6),
    )
    painting = draw(
        rect(-9, -15, 18, 15, c.DEEP_GOLD, radius=1),
        rect(-6.8, -12.8, 13.6, 10.6, c.SKY),
        path("M-6.8,-2.2 -2,-9 1,-5 3,-7 6.8,-2.2Z", c.PINE),
        circle(4, -10.4, 1.4, c.YELLOW),
    )
    return draw(
        plot(c.STEEL),
        hall.paint(c.STONE, left=[door(c.WINE, size=(8, 13))], right=[windows(2)]),
        portico(
            Block((-7, 9), (30, 6, 18)), c.CREAM, roof=c.TEAL, columns=4, rise=8, reach_back=24
        ),
        place((17, 13), cylinder(11, 3.4, c.WOOD)),
        place((15, -5), gavel, turn=-30),
        place((-14, 19), painting, turn=-5),
    )


def trade_tower() -> Svg:
    tower = Block((-2, 2), (20, 20, 36))
    arrow = "M-10,8 0,-2 6,3 17,-12"
    return draw(
        plot(c.STEEL),
        Block((-13, 11), (17, 17, 17)).paint(
            c.SNOW, roof=c.STEEL, walls=[ribbons(3, glass=c.DARK_GLASS)]
        ),
        tower.paint(c.BLUE, walls=[ribbons(7)]),
        tower.above(6, grow=-3).paint(c.NAVY, roof=c.GOLD),
        place(
            (20, -7),
            line(arrow, c.WHITE, 7),
            path("M21,-18 10,-14 21,-6Z", c.WHITE, soften=3.4),
            line(arrow, c.GREEN, 4.4),
            path("M21,-18 10,-14 21,-6Z", c.GREEN, soften=1),
        ),
        place((15, 19), giants.big_coin(), scale=0.62),
    )


PICTURES = (
    fruit_stall,
    sweet_shop,
    bakery,
    pizzeria,
    hat_shop,
    auction_house,
    trade_tower,
)
