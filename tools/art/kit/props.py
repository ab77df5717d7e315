"""People and street furniture. Each has its foot at the origin unless it says otherwise."""

from tools.art.kit import palette as c
from tools.art.kit.facades import ribs
from tools.art.kit.iso import Point3, on_left, spot_shadow, wires
from tools.art.kit.solids import Block, cylinder
from tools.art.kit.svg import (
    Colour,
    Point,
    Svg,
    circle,
    draw,
    ellipse,
    line,
    path,
    place,
    rect,
    through,
)


def person(shirt: Colour, *, hair: Colour = c.BARK, skin: Colour = c.SKIN) -> Svg:
    """Someone 14 units tall."""
    return draw(
        spot_shadow(3),
        line("M-1.1,-4V-.5M1.1,-4V-.5", c.NAVY, 1.7),
        path("M-2.9,-3.6V-6.6A2.9,2.7 0 0 1 2.9,-6.6V-3.6Z", shirt),
        circle(0, -11.7, 2.6, hair),
        circle(0, -10.8, 2.1, skin),
    )


def flag(colour: Colour, *, height: float = 14) -> Svg:
    cloth = f"M0,{-height}q2.2,-1.3 4.4,0t4.4,0v5.4q-2.2,1.3 -4.4,0t-4.4,0Z"
    return draw(path(cloth, colour), line(f"M0,0V{-height}", c.SLATE, 1))


def signpost(colour: Colour, *face: Svg, size: Point, height: float) -> Svg:
    """A white-edged board whose middle is `height` up a pole. Its face is centred on the origin."""
    wide, tall = size
    return draw(
        spot_shadow(3),
        line(f"M0,0V{-height}", c.SLATE, 2),
        rect(-wide / 2 + 0.8, -height - tall / 2 + 0.8, wide, tall, c.dim(colour, 0.45), radius=3),
        rect(-wide / 2, -height - tall / 2, wide, tall, c.WHITE, radius=3),
        rect(1.1 - wide / 2, 1.1 - height - tall / 2, wide - 2.2, tall - 2.2, colour, radius=2),
        place((0, -height), *face),
    )


def fence(start: Point, stop: Point, *, colour: Colour = c.WHITE, posts: int = 6) -> Svg:
    """A two-rail fence between two spots on the ground."""

    def point(share: float, z: float) -> Point3:
        return start[0] + (stop[0] - start[0]) * share, start[1] + (stop[1] - start[1]) * share, z

    rails = ([point(0, z), point(1, z)] for z in (1.8, 4))
    uprights = ([point(n / (posts - 1), z) for z in (0, 5)] for n in range(posts))
    return wires(*rails, *uprights, colour=colour, width=1)


def parasol(colour: Colour) -> Svg:
    return draw(
        spot_shadow(6),
        line("M0,0V-12", c.WHITE, 1),
        path("M-9,-10Q-7,-16.5 0,-16.5T9,-10Q0,-6.5 -9,-10Z", colour),
        path("M0,-16.5Q-4,-14 -3.6,-8.5Q0,-8 3.6,-8.5Q4,-14 0,-16.5Z", c.WHITE),
    )


def bench() -> Svg:
    """A bench, 14 units long, that faces left."""
    legs = ([(x, y, 0), (x, y, top)] for x in (-5.5, 5.5) for y, top in ((-2, 7), (2, 3)))
    return draw(
        wires(*legs, colour=c.CHARCOAL, width=1),
        Block((0, 0), (14, 4, 1), z=2.6).paint(c.WOOD),
        on_left(line("M-6.5,-5.2H6.5M-6.5,-7.4H6.5", c.WOOD, 1.6), origin=(0, -2, 0)),
    )


def clock(radius: float) -> Svg:
    """A clock face, centred on the origin."""
    return place(
        (0, 0),
        circle(0, 0, 5, c.INK),
        circle(0, 0, 4.2, c.WHITE),
        line("M0,-2.9V0L2,1.2", c.INK, 1),
        scale=radius / 5,
    )


def smokestack(height: float, *, radius: float = 4) -> Svg:
    """A chimney with red and white bands."""
    return draw(
        cylinder(radius, height - 10, c.SNOW),
        cylinder(radius, 3.5, c.RED, z=height - 10),
        cylinder(radius, 3, c.SNOW, z=height - 6.5),
        cylinder(radius, 3.5, c.RED, z=height - 3.5),
        ellipse(0, -height, radius * 0.7, radius * 0.36, c.CHARCOAL),
    )


def carton(at: Point, side: float, *, z: float = 0) -> Svg:
    """A taped cardboard box at a spot on the ground."""
    tape = side * 0.2
    return Block(at, (side, side, side * 0.85), z).paint(
        c.CARDBOARD,
        top=[rect(-tape / 2, -side / 2, tape, side, c.CREAM)],
        left=[rect(-tape / 2, -side * 0.425, tape, side * 0.35, c.CREAM)],
    )


def container(at: Point, colour: Colour, *, z: float = 0) -> Svg:
    """A shipping container, 24 by 10 by 9, at a spot on the ground."""
    return Block(at, (24, 10, 9), z).paint(colour, walls=[ribs(c.dim(colour, 0.22))])


def pool(x: float, y: float, width: float, depth: float) -> Svg:
    """A swimming pool from its back corner, to lay on the ground."""
    return draw(
        rect(x - 1.6, y - 1.6, width + 3.2, depth + 3.2, c.WHITE, radius=4),
        rect(x, y, width, depth, c.dim(c.WATER, 0.2), radius=3),
        rect(x + 1.2, y + 1.2, width - 1.2, depth - 1.2, c.WATER, radius=3),
    )


def dashes(start: Point, stop: Point, *, count: int, colour: Colour = c.WHITE) -> Svg:
    """The broken line down the middle of a road, to lay on the ground."""
    (x, y), steps = start, 2 * count - 1
    dx, dy = (stop[0] - x) / steps, (stop[1] - y) / steps
    marks = (through((x + dx * n, y + dy * n) for n in (i, i + 1)) for i in range(0, steps, 2))
    return line("".join(marks), colour, 1.1)
