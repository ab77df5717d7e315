"""Gardens, animals and woods: the buildings that produce ecology."""

from tools.art.kit import giants
from tools.art.kit import palette as c
from tools.art.kit.facades import door, fascia, ribs
from tools.art.kit.iso import (
    face,
    plot,
    spot_shadow,
    stand,
    wires,
)
from tools.art.kit.nature import bush, palm, pine, tree
from tools.art.kit.props import (
    fence,
)
from tools.art.kit.roofs import gable, house
from tools.art.kit.solids import Block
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
    ring,
)
from tools.art.townwright.props import (
    flower,
)


def herb_bed() -> Svg:
    def herb(colour: Colour) -> Svg:
        leaf = "M0,0Q-4.6,-4 0,-9Q4.6,-4 0,0Z"
        sprigs = ((-1, -62, 0.22), (-1, 62, 0.22), (-5, -36, 0.08), (-5, 36, 0.08), (-8, 0, 0))
        return draw(
            line("M0,0V-9", c.PINE, 1),
            (
                place((0, y), path(leaf, c.dim(c.lit(colour, 0.15), shade / 2)), turn=turn)
                for y, turn, shade in sprigs
            ),
        )

    lavender = draw(
        line("M0,0V-12M0,0 -5,-10M0,0 5,-10", c.LIME, 1.1),
        line("M0,-18V-11M-7,-15 -4.6,-9M7,-15 4.6,-9", c.lit(c.PURPLE, 0.25), 3.2),
    )
    can = draw(
        ring(8, -8, 5.4, c.NAVY, 2),
        line("M-6,-3 -16,-12", c.BLUE, 3),
        line("M-18.6,-10 -14,-15", c.NAVY, 2.6),
        rect(-7, -15, 15, 15, c.BLUE, radius=2.4),
        line("M-4,-11V-4", c.SKY, 1.6),
    )
    return draw(
        plot(c.GRASS),
        Block((0, 0), (42, 36, 6)).paint(
            c.WOOD, roof=c.dim(c.BARK, 0.3), walls=[fascia(c.BARK, 0.5, drop=3)]
        ),
        stand(-13, -8, lavender, z=6),
        stand(0, -8, herb(c.LIME), z=6, scale=1.15),
        stand(13, -8, lavender, z=6),
        stand(-13, 10, herb(c.LIME), z=6, scale=1.15),
        stand(0, 10, herb(c.GRASS), z=6, scale=1.15),
        stand(13, 10, herb(c.LIME), z=6, scale=1.15),
        place((13, -30), can, turn=-28),
        line("M-10,-29l-1,2M-14,-33l-2,1.4M-16,-28l-1,2M-6,-27v2", c.BLUE, 1.5),
    )


def beehive() -> Svg:
    coils = ((-4, 20), (-11, 20.5), (-18, 19), (-25, 15.5), (-31.5, 10))
    bee = draw(
        ellipse(-3, -7, 3.4, 5, c.WHITE),
        ellipse(2, -7, 3.2, 4.6, c.SNOW),
        path("M7,-1.4 12,0 7,1.4Z", c.INK),
        ellipse(0, 0, 8.8, 6, c.INK),
        ellipse(0, 0, 8, 5.2, c.YELLOW),
        line("M-1,-4.4V4.4M3.8,-3.6V3.6", c.INK, 2.3),
        circle(-5, -1, 1.1, c.INK),
    )
    return draw(
        plot(c.GRASS),
        Block((0, 4), (27, 27, 4)).paint(c.WOOD),
        place(
            (-3, 1),
            (
                rect(-r, y - 5, 2 * r, 10, c.AMBER, radius=5)
                + rect(0.6 - r, y - 5, 2 * r - 3, 7.6, c.GOLD, radius=3.8)
                for y, r in coils
            ),
            path("M-5,1V-3A5,5 0 0 1 5,-3V1Z", c.dim(c.BARK, 0.5)),
        ),
        place((26, -13), bee, scale=1.3, turn=-12),
        place((-33, -15), bee, scale=0.75, flip=True),
        place((17, -38), bee, scale=0.65),
        place((-31, 8), flower(c.MAGENTA)),
        place((28, 13), flower(c.WHITE)),
    )


def hen_house() -> Svg:
    coop = Block((-13, -3), (20, 24, 14), z=6)
    hen = draw(
        spot_shadow(9),
        line("M-2,-6V0h-3M3,-6V0H0", c.ORANGE, 1.5),
        (circle(x, y, 2.3, c.RED) for x, y in ((-10.6, -29), (-7.6, -30.6), (-4.6, -29))),
        path("M-12,-26 -17,-23.6 -12,-22Z", c.ORANGE),
        ellipse(-12, -20, 1.7, 2.6, c.RED),
        path(
            "M-13,-24C-13,-31 -3,-31 -3,-23Q-1,-16 6,-20"
            "L11,-28 12,-23 16,-24C16,-10 9,-4.6 0,-4.6S-14,-12 -12,-19Z",
            c.WHITE,
        ),
        path("M-4,-15H9Q7,-8 1,-8.6Q-4,-10 -4,-15Z", c.dim(c.WHITE, 0.16)),
        circle(-9.4, -25, 1.1, c.INK),
    )
    return draw(
        plot(c.GRASS, circle(5, 8, 19, c.SAND)),
        wires(
            *([(x, y, 0), (x, y, 7)] for x, y in ((-22, 8), (-4, 8), (-4, -14))),
            colour=c.BARK,
            width=2,
        ),
        coop.paint(c.RED, walls=[ribs(c.dim(c.RED, 0.15))], left=[door(c.INK, size=(7, 10))]),
        gable(coop, c.SLATE, wall=c.RED, rise=10, ridge="y"),
        face([(-17, 9, 6), (-9, 9, 6), (-9, 22, 0), (-17, 22, 0)], c.WOOD),
        place((17, 12), hen, scale=1.15),
        ellipse(-7, 16, 8.5, 4, c.AMBER),
        ellipse(-10, 12.6, 3, 4, c.WHITE),
        ellipse(-4, 13, 3, 4, c.PEACH),
    )


def pony_meadow() -> Svg:
    coat = "#b5672f"
    pony = draw(
        spot_shadow(17),
        path("M13,-23Q25,-25 23,-6Q16,-10 17,-18Z", c.CREAM, soften=1),
        line("M-3,-12V-2M8,-12V-2", c.dim(coat), 3.6),
        line("M-8,-13V-1M13,-13V-1", coat, 4),
        line("M-8.8,0h1.6M12.2,0h1.6", c.CHARCOAL, 2.8),
        rect(-12, -25, 29, 15, coat, radius=7),
        path(
            "M-12,-16 -14,-27 -21,-25Q-26,-26 -24,-30L-16,-38 -15,-42 -11,-38Q-5,-34 -1,-23Z",
            coat,
            soften=1.2,
        ),
        path("M-15,-38Q-4,-43 2,-24L-3,-23Q-8,-34 -15,-36Z", c.CREAM, soften=1),
        circle(-22.4, -27.6, 2.8, c.PEACH),
        circle(-16, -33, 1.1, c.INK),
        path("M1,-25.4H10V-19Q5.5,-15 1,-19Z", c.RED, soften=0.8),
    )
    return draw(
        plot(c.GRASS),
        place(
            (0, 0),
            fence((-21, 20), (-21, -21), colour=c.CREAM),
            fence((-21, -21), (20, -21), colour=c.CREAM),
            scale=1.05,
        ),
        place((1, 11), pony, scale=1.15),
        place((-28, 12), flower(c.YELLOW), scale=0.8),
        place((3, 21), flower(c.WHITE), scale=0.7),
        place((33, 8), flower(c.PINK), scale=0.8),
    )


def vineyard() -> Svg:
    berries = [
        (7.4 * (n - (count - 1) / 2), -6.2 * (count - 1))
        for count in (1, 2, 3, 4)
        for n in range(count)
    ]
    grapes = draw(
        line("M0,-22Q0,-30 4,-33", c.BARK, 2.2),
        place((3, -22), giants.leaf(), scale=0.45, turn=25),
        (
            circle(x, y, 4.5, c.dim(c.PURPLE))
            + circle(x - 0.5, y - 0.6, 3.6, c.PURPLE)
            + circle(x - 1.6, y - 1.6, 1, c.lit(c.PURPLE, 0.6))
            for x, y in [(-7, -23), (0, -24), (7, -23), *berries]
        ),
    )
    return draw(
        plot(c.SAND, line("M-20,-3H22M-20,9H22M-16,21H16", c.SOIL, 5)),
        house(Block((-14, -15), (20, 14, 15)), roof=c.BRICK),
        (stand(x, y, bush(c.PURPLE), scale=1.15) for y in (-3, 9, 21) for x in (-16, -8, 0, 8, 16)),
        place((18, 11), grapes, scale=1.08, turn=-8),
    )


def wild_wood() -> Svg:
    fox = draw(
        spot_shadow(9),
        path("M3,0Q20,2 18,-16Q8,-13 5,-5Z", c.ORANGE),
        path("M18,-16Q19,-11 17.6,-7L12,-13Z", c.WHITE),
        path("M-7,0Q-8,-10 -4,-15H4Q8,-10 7,0Z", c.dim(c.ORANGE, 0.1)),
        path("M-4,-13H4L0,-3Z", c.WHITE),
        path("M-8,-27 -3,-23H3L8,-27 9,-16 0,-10 -9,-16Z", c.ORANGE, soften=1),
        path("M-9,-16.4 -3,-16 0,-11 3,-16 9,-16.4 0,-9.6Z", c.WHITE),
        line("M-3.6,-18h.1M3.6,-18h.1M0,-11.4h.1", c.INK, 2),
    )
    toadstool = draw(
        rect(-1.6, -5, 3.2, 5, c.CREAM),
        path("M-6,-4A6,6 0 0 1 6,-4Z", c.RED),
        line("M-2.6,-6h.1M1,-8h.1M3,-5.6h.1", c.WHITE, 1.5),
    )
    return draw(
        plot(c.GRASS),
        place((2, -10), pine(), scale=1.9),
        place((-16, -7), tree(), scale=1.9),
        place((19, -6), tree(c.LIME), scale=1.6),
        place((-29, 7), pine(), scale=1.6),
        place((31, 6), pine(), scale=1.5),
        place((0, 18), fox, scale=1.1),
        place((-17, 16), toadstool, scale=1.15),
    )


def palm_house() -> Svg:
    glass = "#35a9a4"
    return draw(
        plot(c.GRASS, line("M8,8 21,21", c.SAND, 9)),
        path("M-38,4V-8Q-37,-19 -22,-20H22Q37,-19 38,-8V4Q0,20 -38,4Z", c.dim(glass, 0.15)),
        place((-29, 6), bush(c.PINK), scale=1.4),
        place((29, 6), bush(c.YELLOW), scale=1.4),
        line(
            "M-38,4V-8Q-37,-19 -22,-20H22Q37,-19 38,-8V4M-38,-7H38M-30,-18V6M30,-18V6", c.WHITE, 1.2
        ),
        path("M-23,10V-19A23,24 0 0 1 23,-19V10Q0,20 -23,10Z", glass),
        ellipse(0, -14, 19, 21, c.lit(glass, 0.55)),
        place((-5, 11), palm(), scale=1.35),
        line("M-23,10V-19A23,24 0 0 1 23,-19V10", c.WHITE, 1.8),
        line("M-13,13V-17Q-13,-37 0,-43Q13,-37 13,-17V13M-23,-6Q0,3 23,-6", c.WHITE, 0.8),
        line("M-38,4.6Q-30,8 -23,10.4Q0,20 23,10.4Q30,8 38,4.6", c.CREAM, 3.4),
        circle(0, -45, 2.4, c.GOLD),
    )


PICTURES = (
    herb_bed,
    beehive,
    hen_house,
    pony_meadow,
    vineyard,
    wild_wood,
    palm_house,
)
