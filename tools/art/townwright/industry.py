"""Workshops and works: the buildings that produce industry."""

from tools.art.kit import palette as c
from tools.art.kit.facades import door, ribs, shutter, windows
from tools.art.kit.iso import (
    on_left,
    plot,
    spot_shadow,
    stand,
    wires,
)
from tools.art.kit.nature import pine, ripple, smoke
from tools.art.kit.props import (
    carton,
    smokestack,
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
    polar,
    polygon,
    rect,
    ring,
)
from tools.art.townwright.props import (
    flame,
    log_end,
    spokes,
)


def _vase(colour: Colour, band: Colour) -> Svg:
    return draw(
        spot_shadow(9),
        line("M-5,-26Q-14,-27 -11,-18M5,-26Q14,-27 11,-18", c.dim(colour), 2),
        path(
            "M-7,-30H7Q2,-25 8,-21C17,-14 9,-4 6,0Q0,2 -6,0C-9,-4 -17,-14 -8,-21Q-2,-25 -7,-30Z",
            colour,
        ),
        path("M8,-21C17,-14 9,-4 6,0L2,1Q12,-13 5,-22Z", c.dim(colour, 0.2)),
        ellipse(0, -30, 7.4, 2.6, c.lit(colour)),
        ellipse(0, -30, 5, 1.4, c.dim(colour, 0.55)),
        line("M-10.6,-14l3.5,4 3.5,-3.4 3.6,4 3.6,-4 3.5,3.4 3.5,-4", band, 1.8),
    )


def pottery() -> Svg:
    kiln = draw(
        path("M-14,0C-17,-22 -5,-24 -5,-39H5C5,-24 17,-22 14,0Q0,8 -14,0Z", c.BRICK),
        path("M1,-39H5C5,-24 17,-22 14,0L6,3.4C10,-20 1,-24 1,-39Z", c.dim(c.BRICK)),
        ellipse(0, -39, 5.6, 2.2, c.CHARCOAL),
        line("M-12,-17Q0,-12 12,-17M-6,-29Q0,-27 6,-29", c.CREAM, 1),
        path("M-8,2.6V-4A5,5 0 0 1 2,-4V4Z", c.INK),
        place((-3, 3), flame(), scale=0.7),
    )
    return draw(
        plot(c.SAND),
        house(Block((2, -15), (24, 16, 14)), roof=c.SLATE),
        place((-15, 1), kiln),
        place((-15, -38), smoke(), scale=0.85),
        place((17, 16), _vase(c.BLUE, c.WHITE), scale=1.1),
        place((-5, 20), _vase(c.ORANGE, c.CREAM), scale=0.5),
    )


def smithy() -> Svg:
    forge = Block((-12, -5), (24, 26, 18))
    anvil = draw(
        spot_shadow(13),
        path(
            "M-19,-17H16V-12Q6,-11 6,-6L12,-2V1H-10V-2L-4,-6Q-4,-10 -8,-10Q-15,-11 -19,-17Z",
            c.CHARCOAL,
            soften=1,
        ),
        line("M-17,-17H15.4", c.STEEL, 1.8),
        line("M-6,-19.4H5", c.ORANGE, 2.8),
        line("M-8,-23l-3,-3M-3,-24l-1,-4M-11,-20.6l-4,-1", c.GOLD, 1.4),
    )
    hammer = draw(line("M0,0H20", c.WOOD, 3), rect(-4.4, -7, 8.8, 14, c.NAVY, radius=1.6))
    return draw(
        plot(c.CARDBOARD),
        forge.paint(c.STONE, left=[door(c.INK, size=(14, 14)), place((0, 9), flame(), scale=0.9)]),
        gable(forge, c.WINE, wall=c.STONE, rise=11, ridge="y"),
        Block((-6, -9), (6, 6, 12), z=23).paint(c.BRICK, roof=c.INK),
        on_left(line("M-2.4,-2.6C-6,4 6,4 2.4,-2.6", c.GOLD, 1.6), origin=(-12, 8, 21)),
        place((15, 17), anvil, scale=1.1),
        place((20, -13), hammer, turn=-20),
    )


def cobbler() -> Svg:
    boot = draw(
        spot_shadow(16),
        path("M0,-30H17L18,-3H-19C-21,-14 -9,-13 -4,-16Q0,-19 0,-30Z", c.RED, soften=1),
        path("M12,-30H17.5L18.5,-3H8Q13,-12 12,-30Z", c.dim(c.RED, 0.2)),
        path("M-20,-4H19V2H8V-1H3L-2,1H-20Z", c.dim(c.BARK), soften=1),
        line("M0,-30H17", c.CREAM, 3.6),
        line("M0,-25H5M-1,-21 4,-20M-3.6,-17 1,-14.6M-7.6,-14.6 -4,-11", c.CREAM, 1.6),
    )
    return draw(
        plot(c.STONE),
        house(Block((-12, -6), (26, 24, 18)), roof=c.PINE, wall=c.SAND, ridge="y"),
        place((12, 15), boot, scale=1.12),
    )


def sawmill() -> Svg:
    shed = Block((-9, -13), (26, 20, 17))
    teeth = (
        polar(radius, 22.5 * n + lead) for n in range(16) for radius, lead in ((13.6, 0), (17, 2))
    )
    blade = draw(
        polygon(teeth, c.CHARCOAL, soften=1.4),
        circle(0, 0, 13, c.SNOW),
        ring(0, 0, 8.6, c.CONCRETE, 1.2),
        circle(0, 0, 3.4, c.RED),
    )

    def log(y: float, z: float) -> Svg:
        return draw(
            wires([(-12, y, z), (16, y, z)], colour=c.BARK, width=10),
            wires([(-12, y, z + 2), (14, y, z + 2)], colour=c.WOOD, width=2.4),
            stand(16, y, log_end(0, 0, 5.2), z=z),
        )

    return draw(
        plot(c.GRASS),
        place((-28, -2), pine(), scale=1.2),
        shed.paint(c.PEACH, walls=[ribs(c.WOOD, share=0.15)]),
        gable(shed, c.RED, wall=c.PEACH, rise=9),
        place((17, -8), blade, scale=1.1),
        log(8, 5),
        log(17, 5),
        log(12.5, 12),
    )


def jam_factory() -> Svg:
    works = Block((-11, -3), (26, 32, 18))
    berry = draw(
        path("M0,6C-9,-2 -5,-7 0,-5C5,-7 9,-2 0,6Z", c.RED),
        line("M-3,-5.6 0,-4.4 3,-5.6M0,-4.4V-7", c.GREEN, 1.6),
        line("M-2,-1.6h.1M2,-1.6h.1M0,1.6h.1", c.YELLOW, 1),
    )
    jar = draw(
        spot_shadow(14),
        rect(-13, -27, 26, 28, c.WINE, radius=6),
        line("M-10,-19V-5", c.PINK, 1.4),
        ellipse(1, -11, 8.6, 8.4, c.CREAM),
        place((1, -10.4), berry),
        path(
            "M-11,-33H11L15,-23 9,-24.6 5,-22 0,-24.6 -5,-22 -9,-24.6 -15,-23Z", c.WHITE, soften=1
        ),
        line("M-7,-32 -9,-26M0,-32V-26M7,-32 9,-26", c.RED, 2.8),
        line("M-12,-28.6H12", c.GOLD, 1.2),
    )
    return draw(
        plot(c.STEEL),
        works.paint(c.PEACH, roof=c.BRICK, walls=[windows(2)], left=[shutter(c.SLATE)]),
        stand(-17, 3, smokestack(16), z=18),
        stand(-15, -10, smokestack(12), z=18),
        place((-17, -40), smoke(c.PINK), scale=0.7),
        place((18, 14), jar, scale=1.08),
        place((-8, 16), berry, turn=-20),
    )


def robot_works() -> Svg:
    works = Block((-7, -10), (38, 24, 18))
    gear = draw(spokes(10, 8, c.GOLD, 4.4), circle(0, 0, 8.6, c.GOLD), circle(0, 0, 3.6, c.AMBER))
    robot = draw(
        spot_shadow(12),
        line("M-4.4,-10V-3M4.4,-10V-3", c.SLATE, 4.6),
        line("M-7,-1H-3.6M3.6,-1H7", c.RED, 4),
        line("M-9,-22 -16,-17V-12M9,-22 17,-23 18,-29", c.SLATE, 3.4),
        line("M-18.6,-7.6A3,3 0 1 1 -13.4,-7.6M15.4,-34A3,3 0 1 0 20.6,-34", c.RED, 1.9),
        rect(-10, -26, 20, 17, c.ORANGE, radius=3),
        rect(-6, -22, 12, 8.6, c.CREAM, radius=1.4),
        line("M-4,-17.6H-2L-1,-20 1,-15.6 2,-17.6H4", c.RED, 1),
        line("M0,-40V-45M-11,-34H11", c.SLATE, 2),
        circle(0, -46, 2.2, c.RED),
        rect(-9, -41, 18, 14, c.WHITE, radius=3.4),
        rect(-7, -38.4, 14, 6.4, c.INK, radius=3),
        line("M-3.4,-35.2h.1M3.4,-35.2h.1", c.SKY, 3.4),
        line("M-3,-29.6H3", c.SLATE, 1.2),
    )
    return draw(
        plot(c.STEEL),
        works.paint(c.TEAL, roof=c.dim(c.TEAL), walls=[windows(glass=c.GLASS)]),
        place((-16, -31), gear, scale=0.9),
        carton((-12, 17), 9),
        place((13, 17), robot, scale=1.16),
    )


def cargo_port() -> Svg:
    loads = (
        (-16, -17, c.GOLD),
        (-2, -17, c.BLUE),
        (12, -17, c.GREEN),
        (-16, -24, c.TEAL),
        (-2, -24, c.ORANGE),
    )

    def box(x: float, y: float, colour: Colour) -> Svg:
        return draw(
            rect(x, y, 13.4, 6.6, colour),
            line(
                "".join(f"M{x + dx},{y + 1.5}v3.6" for dx in (3, 5.5, 8, 10.5)), c.dim(colour), 0.7
            ),
        )

    ship = draw(
        rect(-28, -31, 5, 7, c.RED),
        rect(-30, -26, 12, 16, c.WHITE, radius=1),
        line("M-27,-22H-20M-27,-17H-20", c.NAVY, 1.8),
        (box(*load) for load in loads),
        path("M-32,-10H24L27,-13H36L28,2H-29Z", c.NAVY, soften=1),
        path("M-30,-2H30.6L28.4,2.6H-29.4Z", c.RED),
        line("M21,-6h.1M26,-6h.1", c.WHITE, 1.8),
    )
    return draw(
        plot(c.WATER),
        Block((-15, -7), (16, 16, 3)).paint(c.CONCRETE),
        line(
            "M-13,-12 -10,-42H-6L-3,-12M-12,-22 -5,-30 -10,-36M-22,-41H23M-22,-41 -8,-47 20,-41",
            c.DEEP_GOLD,
            2.2,
        ),
        line("M17,-41V-31M12,-26 17,-31 22,-26", c.CHARCOAL, 0.9),
        box(10.3, -26, c.RED),
        place((0, 12), ship),
        place((0, 19), ripple()),
    )


PICTURES = (
    pottery,
    smithy,
    cobbler,
    sawmill,
    jam_factory,
    robot_works,
    cargo_port,
)
