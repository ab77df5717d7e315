"""The landmarks of the first tier."""

from tools.art.kit import giants
from tools.art.kit import palette as c
from tools.art.kit.facades import ribs
from tools.art.kit.iso import (
    on_left,
    plot,
    spot_shadow,
)
from tools.art.kit.nature import bush, pine, smoke
from tools.art.kit.props import (
    person,
)
from tools.art.kit.roofs import gable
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
    polar,
    rect,
    ring,
    star,
    through,
)
from tools.art.townwright.props import (
    lantern,
    locomotive,
)


def puppet_theatre() -> Svg:
    booth = Block((0, 0), (30, 14, 36))

    def puppet(coat: Colour, hat: Colour) -> Svg:
        return draw(
            path("M-3.6,0 -2.4,-6H2.4L3.6,0Z", coat),
            line("M-5,-6.6 0,-4 5,-6.6", coat, 1.8),
            circle(0, -9, 3.2, c.SKIN),
            path("M-3.4,-10.6 0,-17 3.4,-10.6Z", hat),
            line("M-1.2,-9.2h.1M1.2,-9.2h.1", c.INK, 0.9),
            circle(0, -7.9, 0.8, c.RED),
        )

    stage = draw(
        rect(-13, -16, 26, 20, c.INK),
        place((-5, 4), puppet(c.YELLOW, c.SKY)),
        place((5, 4), puppet(c.LIME, c.PINK)),
        path("M-13,-16H-3Q-6,-9 -11,-7L-11,4H-13ZM13,-16H3Q6,-9 11,-7V4H13Z", c.MAGENTA),
        line("M-14.6,4.6H14.6", c.GOLD, 2.2),
    )
    return draw(
        plot(c.GRASS),
        place(
            (2, 7),
            booth.paint(c.RED, walls=[ribs(c.WHITE, pitch=6, share=0.45)], left=[stage]),
            on_left(
                path("M-16,2V-2Q-7,-2 0,-9Q7,-2 16,-2V2Z", c.GOLD),
                star(0, -2.6, 3.4, c.RED),
                origin=(0, 7, 36),
            ),
            scale=1.14,
        ),
        place((-29, 12), person(c.BLUE)),
        place((-16, 20), person(c.ORANGE, hair=c.INK, skin=c.DARK_SKIN)),
        place((31, 8), bush(), scale=1.3),
    )


def rose_arch() -> Svg:
    def rose(colour: Colour) -> Svg:
        return draw(
            circle(0, 0, 4.6, colour),
            line(
                "M0,0a1,1 0 0 1 1.6,-.6a2,2 0 0 1 -3.4,2a2.8,2.8 0 0 1 3,-4.2",
                c.dim(colour, 0.35),
                0.8,
            ),
        )

    spots = [
        (-19, 4),
        (-19, -7),
        *(polar(19, angle, (0, -20)) for angle in range(180, 361, 30)),
        (19, -7),
        (19, 4),
    ]
    outline = "M-19,9V-20A19,19 0 0 1 19,-20V9"
    return draw(
        plot(c.GRASS, line("M-17,-17 18,18", c.SAND, 15)),
        line(outline, c.PINE, 9),
        line("M-13.6,12V-20A13.6,13.6 0 0 1 13.6,-20V12", c.WHITE, 2),
        (circle(x * 1.18, y - 3, 3.6, c.LEAF) for x, y in spots),
        (place(spot, rose(c.PINK if n % 2 else c.RED)) for n, spot in enumerate(spots)),
        place((-32, 7), bush(c.RED), scale=1.4),
        place((32, 7), bush(c.PINK), scale=1.4),
    )


def wishing_well() -> Svg:
    eaves = Block((0, 0), (32, 17, 0), z=34)
    joints = "M-17,1Q0,15 17,1M-10,1V6M4,3V8M-4,8V14M11,6V11M-14,4V9"
    return draw(
        plot(c.GRASS),
        place(
            (0, 7),
            spot_shadow(19),
            cylinder(18, 13, c.CONCRETE, top=c.STONE),
            ellipse(0, -13, 13.4, 7, c.SLATE),
            ellipse(0, -11, 11, 4.8, c.WATER),
        ),
        place((0, 2), line(joints, c.SLATE, 0.7)),
        line("M-14,-9V-32M14,-4V-28", c.BARK, 3),
        line("M-14,-22 20,-17V-12H24", c.WOOD, 2),
        line("M0,-20V-14", c.BARK, 0.8),
        path("M-4,-14H4L3,-7H-3Z", c.WOOD, soften=1),
        place((0, 2), gable(eaves, c.RED, wall=c.WOOD, rise=8)),
        star(-31, -15, 6, c.GOLD),
        star(33, -19, 5, c.GOLD),
        star(-25, -25, 2.6, c.GOLD),
        place((28, 11), giants.big_coin(), scale=0.4),
    )


def lantern_walk() -> Svg:
    return draw(
        plot(c.LEAF, line("M-8,24Q12,12 0,0T8,-24", c.SAND, 10)),
        line("M-36,5V-25M36,5V-25M0,-14V-44", c.BARK, 2.2),
        line("M-36,-24Q-14,-26 0,-43Q14,-26 36,-24", c.CHARCOAL, 0.9),
        place((-26, -26), lantern(c.RED), scale=1.35),
        place((-10, -34), lantern(c.ORANGE), scale=1.35),
        place((10, -34), lantern(c.MAGENTA), scale=1.35),
        place((26, -26), lantern(c.RED), scale=1.35),
        place((-6, 11), person(c.SKY), scale=1.3),
        place((4, 14), person(c.PURPLE), scale=1.05),
        place((22, 14), bush(c.YELLOW)),
    )


def model_railway() -> Svg:
    sleepers = "".join(through([polar(19, angle), polar(27, angle)]) for angle in range(0, 360, 15))
    return draw(
        plot(
            c.GRASS,
            ring(0, 0, 23, c.SAND, 9),
            line(sleepers, c.BARK, 1.5),
            ring(0, 0, 21, c.SLATE, 0.9),
            ring(0, 0, 25, c.SLATE, 0.9),
        ),
        place((-11, -10), pine(), scale=1.3),
        place(
            (-21, 12),
            line("M0,-5H16", c.INK, 1.2),
            rect(-9, -13, 18, 9, c.BLUE, radius=1.4),
            line("M-6,-14H6", c.GOLD, 3),
            line("M-5,-3h.1M5,-3h.1", c.INK, 6),
            line("M-5,-3h.1M5,-3h.1", c.GOLD, 3),
            turn=16,
        ),
        place((10, 17), locomotive(c.RED), scale=1.25, turn=-5),
        place((19, -13), smoke(), scale=1.4, flip=True),
    )


PICTURES = (
    puppet_theatre,
    rose_arch,
    wishing_well,
    lantern_walk,
    model_railway,
)
