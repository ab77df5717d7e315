"""The plants that burn nothing, by size: uranium, wind and fusion."""

from tools.art.kit import palette as c
from tools.art.kit.iso import spot_shadow, stand
from tools.art.kit.nature import bush, ripple, smoke, tree
from tools.art.kit.props import fence
from tools.art.kit.solids import Block, cylinder, dome
from tools.art.kit.svg import Svg, circle, draw, ellipse, line, path, place, ring, star
from tools.art.powerlines.icons import URANIUM, trefoil
from tools.art.powerlines.parts import Plant, hall, modern_hall, shed

REACTOR_YARD = "#8d99a6"
PLASMA = "#ff6fc4"
NEON = "#6ff0ff"


def _warning(radius: float) -> Svg:
    return place(
        (0, 0),
        circle(0, 0, 14, URANIUM),
        circle(0, 0, 12.2, c.YELLOW),
        trefoil(c.INK),
        scale=radius / 14,
    )


def _cooling_tower() -> Svg:
    """28 units wide, and 39 tall with its steam."""
    return draw(
        spot_shadow(14),
        path("M-14,0Q-7,-16 -9,-28H9Q7,-16 14,0A14,7 0 0 1 -14,0Z", c.SNOW),
        path("M-8.7,-25Q0,-19 8.7,-25V-21Q0,-15 -8.7,-21Z", URANIUM),
        path("M3,-28H9Q7,-16 14,0A14,7 0 0 1 5,6.5Q2,-12 3,-28Z", c.SHADE, opacity=0.24),
        ellipse(0, -28, 9, 4.4, c.WHITE),
        ellipse(0, -28, 7.4, 3.3, c.SLATE),
        place((-2, -27), smoke(), scale=0.95),
    )


def _reactor(radius: float, height: float) -> Svg:
    return draw(
        spot_shadow(radius * 1.1),
        cylinder(radius, height, c.SNOW),
        cylinder(radius, 1.8, URANIUM, z=height - 1.8),
        dome(radius - 0.6, radius * 0.85, c.CONCRETE, z=height),
        place((-1, radius * 0.56 - height / 2), _warning(height * 0.52)),
    )


def uranium() -> dict[int, Plant]:
    small = draw(
        place((-7, -8), _cooling_tower(), scale=0.8),
        shed(Block((-10, 15), (20, 13, 10)), URANIUM),
        place((14, 8), _reactor(13, 16)),
    )
    middling = draw(
        place((-12, -4), _cooling_tower(), scale=1.13),
        hall(Block((0, 18), (24, 13, 11)), URANIUM, storeys=1),
        place((18, 6), _reactor(14.5, 19)),
    )
    large = draw(
        place((10, -9), _cooling_tower()),
        place((-17, -5), _cooling_tower(), scale=1.08),
        modern_hall(Block((-5, 19), (24, 13, 11)), URANIUM),
        modern_hall(Block((19, -9), (14, 22, 13)), URANIUM),
        place((4, 13), _reactor(14, 18)),
    )
    return {
        size: Plant(REACTOR_YARD, works) for size, works in enumerate((small, middling, large), 1)
    }


def turbine(*, turn: float = 0) -> Svg:
    """A wind turbine with its hub 32 units up and blades of 19, edged to show on a pale card."""
    mast, blade = "M-1.9,0-1,-32H1L1.9,0Q0,1.2 -1.9,0Z", "M-.9,0-2.5,-5-.4,-19H.5L1,0Z"
    turns = [turn + 120 * n for n in range(3)]
    painted = path(blade, c.WHITE) + path("M-1.1,-14.6-.4,-19H.5L.65,-14.6Z", c.RED)
    return draw(
        spot_shadow(4.6),
        path(mast, c.SLATE, soften=1.1),
        path(mast, c.WHITE),
        path("M.3,-32H1L1.9,0 .5,.6Z", c.CONCRETE),
        (place((0, -32), path(blade, c.SLATE, soften=1.1), turn=each) for each in turns),
        (place((0, -32), painted, turn=each) for each in turns),
        circle(0, -32, 2.4, c.SLATE),
        circle(0, -32, 1.7, c.WHITE),
    )


def _windmill() -> Svg:
    sail = draw(
        path("M0,-5H6.4V-22H0Z", c.BARK, soften=1.2),
        path("M.4,-5.2H6.2V-21.8H.4Z", c.WHITE),
        line("M0,-9.2H6.4M0,-13.4H6.4M0,-17.6H6.4", c.WOOD, 0.6),
        line("M0,0V-22.6", c.BARK, 1.5),
    )
    return draw(
        spot_shadow(13),
        cylinder(11.5, 26, c.PEACH, top_radius=7),
        dome(8.4, 9, c.TEAL, z=26),
        path("M-5,6V-1a2.8,2.8 0 0 1 5.6,0V6.6Z", c.BARK),
        (place((-1.5, -27), sail, turn=turn) for turn in (38, 128, 218, 308)),
        circle(-1.5, -27, 2.2, c.RED),
    )


def wind() -> dict[int, Plant]:
    small = draw(
        place((26, 0), tree()),
        place((0, 4), _windmill()),
        stand(0, 0, fence((-12, 23), (12, 23))),
        place((17, 14), bush(c.YELLOW)),
    )
    middling = draw(
        place((15, -1), turbine(turn=-18), scale=0.88),
        place((-14, 9), turbine(turn=22)),
        place((-29, 4), tree(), scale=0.8),
        shed(Block((19, 4), (14, 10, 8)), c.CREAM, roof=c.TEAL),
    )
    offshore = cylinder(3.8, 4, c.GOLD)
    large = draw(
        (place(at, ripple(), scale=0.8) for at in ((-13, 14), (14, 14), (-12, 0), (13, 2))),
        (
            place(at, offshore, place((0, -4), turbine(turn=turn)), scale=scale)
            for at, turn, scale in (
                ((-25, 7), 56, 0.74),
                ((25, 7), -54, 0.74),
                ((0, 14), 12, 1.12),
            )
        ),
    )
    return {1: Plant(c.GRASS, small), 2: Plant(c.GRASS, middling), 3: Plant(c.WATER, large)}


def fusion() -> dict[int, Plant]:
    """A small sun, held over a ring of magnets."""
    orbit = "M-19,0A19,6.4 0 0 1 19,0A19,6.4 0 0 1 -19,0"
    magnets = "M-24,-2.6V5.4M-14,4V12M0,6V14.4M14,4V12M24,-2.6V5.4"
    works = draw(
        cylinder(29, 4, c.STEEL, z=-4),
        cylinder(27, 11, c.SNOW),
        line("M-26.4,-3A27,15.4 0 0 0 26.4,-3", c.BLUE, 3),
        line(magnets, c.PURPLE, 3.6),
        ellipse(0, -11, 21, 11.6, c.NAVY),
        line("M-15,-10.6A15,7.6 0 0 1 15,-10.6A15,7.6 0 0 1 -15,-10.6", PLASMA, 3.4),
        line("M-15,-10.6A15,7.6 0 0 0 15,-10.6", c.WHITE, 1),
        path("M-9,-10-6,-28H6L9,-10Q0,-4 -9,-10Z", NEON, opacity=0.55),
        place(
            (0, -31),
            circle(0, 0, 16, c.YELLOW, opacity=0.35),
            star(0, 0, 14.5, c.ORANGE, points=10),
            circle(0, 0, 9, c.GOLD),
            circle(-1, -1, 6.2, c.lit(c.YELLOW, 0.7)),
            (place((0, 0), line(orbit, c.PURPLE, 1.4), turn=turn) for turn in (-28, 28)),
            (circle(x, y, 2.2, PLASMA) for x, y in ((-16.8, -8.9), (16.8, 8.9), (16.8, -8.9))),
        ),
    )
    return {3: Plant(c.NAVY, works, ring(0, 0, 27, NEON, 1.2))}
