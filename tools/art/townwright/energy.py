"""Sun, wind, water and wood: the buildings that produce energy."""

import math

from tools.art.kit import giants
from tools.art.kit import palette as c
from tools.art.kit.facades import door, ribs, windows
from tools.art.kit.iso import (
    ACROSS,
    Point3,
    face,
    on_left,
    plot,
    project,
    spot_shadow,
    stand,
    wires,
)
from tools.art.kit.nature import bush, cloud, pine, ripple
from tools.art.kit.roofs import gable
from tools.art.kit.solids import Block, cylinder, prism
from tools.art.kit.svg import (
    Colour,
    Svg,
    circle,
    draw,
    line,
    number,
    path,
    place,
    polar,
    rect,
    ring,
    transformed,
)
from tools.art.townwright.props import (
    log_end,
    solar_cells,
    spokes,
    sun,
)


def _sloping_panel(corner: Point3, width: float, run: float, fall: float) -> Svg:
    """Solar cells that face left, from their top corner: `run` along y and `fall` down."""
    length = math.hypot(run, fall)
    axes = (ACROSS, 0.5, -ACROSS * run / length, (run / 2 + fall) / length, *project(*corner))
    return transformed(
        f"matrix({' '.join(number(value, 3) for value in axes)})", solar_cells(width, length)
    )


def solar_roof() -> Svg:
    home = Block((1, 0), (32, 28, 14))
    return draw(
        plot(c.GRASS),
        place((15, -36), sun()),
        home.paint(
            c.PEACH,
            left=[windows(pitch=10, frame=c.WHITE, doorway=6), door(c.TEAL, size=(6, 9))],
            right=[windows(pitch=12, frame=c.WHITE)],
        ),
        gable(home, c.BRICK, wall=c.PEACH, rise=16),
        _sloping_panel((-14, 1.4, 28.8), 30, 12.4, 14.2),
        stand(24, -14, bush(), scale=1.2),
        stand(-14, 22, bush(c.YELLOW)),
    )


def log_store() -> Svg:
    shed = Block((-4, -3), (34, 22, 22))
    logs = draw(
        log_end(7.6 * (n - (count - 1) / 2), 7 - 6.6 * row, 3.9)
        for row, count in enumerate((4, 3, 4))
        for n in range(count)
    )
    axe = draw(
        line("M0,0H21", c.RED, 2.6),
        path("M-2,-4H3V2L6,9Q0,11 -5,9L-2,2Z", c.SLATE, soften=1),
        line("M-4.6,9Q0,10.6 5.6,9", c.SNOW, 1.2),
    )
    return draw(
        plot(c.GRASS),
        shed.paint(
            c.WOOD,
            left=[rect(-15.6, -10, 31.2, 21, c.dim(c.BARK, 0.6)), logs],
            right=[ribs(c.BARK, pitch=5, share=0.12)],
        ),
        gable(shed, c.BLUE, wall=c.WOOD, rise=10, ridge="y"),
        place((21, 14), spot_shadow(9), cylinder(8, 7, c.BARK, top=c.SAND)),
        place((18, -3), axe, turn=-28, scale=1.1),
    )


def water_wheel() -> Svg:
    mill = Block((-2, -10), (32, 22, 22))

    def wheel(colour: Colour) -> Svg:
        return draw(
            ring(0, 0, 14, colour, 3.4), spokes(14, 8, colour, 1.8), circle(0, 0, 3.4, colour)
        )

    paddles = (
        [(x - 1, y, 15 + z) for y in (3, 9)]
        for x, z in (polar(16.4, angle) for angle in range(0, 360, 30))
    )
    return draw(
        plot(c.GRASS, line("M-18,12H19", c.WATER, 20)),
        mill.paint(c.STONE, right=[windows(2, pitch=9, frame=c.WHITE)]),
        gable(mill, c.RED, wall=c.STONE, rise=11),
        on_left(wheel(c.dim(c.BARK)), origin=(-1, 3, 15)),
        wires(*paddles, colour=c.BARK, width=3),
        on_left(wheel(c.CARDBOARD), origin=(-1, 9, 15)),
        stand(4, 11, cloud(), scale=0.75),
        stand(18, 14, ripple()),
        stand(-14, 17, ripple(), scale=0.8),
    )


def wind_turbine() -> Svg:
    def turbine(turn: float) -> Svg:
        blade = "M-1.4,0Q-5.4,-5 -1.2,-21H1L2,0Z"
        return draw(
            spot_shadow(5),
            path("M-3,0 -1.4,-36H1.4L3,0Q0,2 -3,0Z", c.STEEL, soften=1),
            path("M-2.8,0 -1.2,-36H.4L1,.8Z", c.WHITE),
            (
                place(
                    (0, -36),
                    path(blade, c.NAVY, soften=2.2),
                    path(blade, c.WHITE, soften=0.6),
                    line("M-.2,-20.6V-17.6", c.RED, 2.4),
                    turn=turn + angle,
                )
                for angle in (0, 120, 240)
            ),
            circle(0, -36, 2.8, c.RED),
        )

    return draw(
        plot(c.GRASS, line("M-10,24Q8,16 4,2T22,-14", c.SAND, 4)),
        place((-27, 2), turbine(35), scale=0.56),
        place((28, 5), turbine(80), scale=0.62),
        place((0, 11), turbine(12), scale=1.02),
        place((14, 17), bush()),
    )


def solar_field() -> Svg:
    def row(y: float) -> Svg:
        legs = ([(x, y + 1, 0), (x, y + 1, 10)] for x in (-19, 20))
        return draw(
            face(
                [(-21, y, 0), (24, y, 0), (24, y + 11, 0), (-21, y + 11, 0)], c.SHADOW, opacity=0.2
            ),
            wires(*legs, colour=c.SLATE, width=1.4),
            _sloping_panel((-21, y, 11), 42, 9, 8),
        )

    return draw(plot(c.GRASS), place((-6, -34), sun(), scale=1.2), row(-21), row(-4), row(13))


def battery_park() -> Svg:
    def battery(colour: Colour, height: float) -> Svg:
        return draw(
            spot_shadow(11),
            cylinder(10.5, height - 8, colour),
            cylinder(10.5, 8, c.CHARCOAL, z=height - 8, top=c.CONCRETE),
            cylinder(3.8, 3, c.GOLD, z=height),
            place((-1, 3), giants.lightning(), scale=height / 58),
        )

    return draw(
        plot(c.STEEL),
        line("M-24,6Q-14,22 0,14Q16,22 24,6", c.RED, 1.8),
        place((-23, 2), battery(c.ORANGE, 24)),
        place((23, 2), battery(c.BLUE, 24)),
        place((0, 9), battery(c.GREEN, 44), scale=1.06),
    )


def river_dam() -> Svg:
    def bank(x: float) -> Svg:
        return prism(
            [(-20, 0), (-20, 20), (0, 20), (12, 0)],
            c.GRASS,
            along="x",
            span=(x - 3, x + 3),
            end=c.SOIL,
        )

    def spillway(x: float) -> Svg:
        return draw(
            face(
                [(x - 3.6, 0.8, 17), (x + 3.6, 0.8, 17), (x + 3.6, 9, 0), (x - 3.6, 9, 0)], c.BLUE
            ),
            wires(
                [(x - 1.4, 2, 15), (x - 1.4, 8, 2)],
                [(x + 1.6, 4, 11), (x + 1.6, 8, 2)],
                colour=c.GLASS,
                width=0.9,
            ),
            stand(x + 1, 11, cloud(), scale=0.6),
        )

    return draw(
        plot(c.WATER),
        bank(-22),
        Block((0, -11), (38, 18, 18), z=0.1).paint(c.BLUE),
        stand(-5, -12, ripple(), z=18),
        stand(10, -12, ripple(), z=18, scale=0.8),
        prism([(-4, 0), (-4, 22), (0, 22), (9, 0)], c.SNOW, along="x", span=(-19, 19)),
        spillway(-12),
        spillway(0),
        spillway(12),
        bank(22),
        stand(-22, -9, pine(), z=20, scale=0.6),
        stand(22, -6, pine(), z=20, scale=0.7),
        stand(8, 22, ripple()),
    )


PICTURES = (
    solar_roof,
    log_store,
    water_wheel,
    wind_turbine,
    solar_field,
    battery_park,
    river_dam,
)
