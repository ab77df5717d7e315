"""Roofs, awnings and porticoes for a `Block`, and the house that most games start with."""

from tools.art.kit.facades import door, windows
from tools.art.kit.iso import Point3, face, wires
from tools.art.kit.palette import CREAM, SHADOW, WHITE, dim, lit
from tools.art.kit.solids import Axis, Block
from tools.art.kit.svg import Colour, Svg, draw

EAVES = 1.6


def gable(block: Block, colour: Colour, *, wall: Colour, rise: float, ridge: Axis = "x") -> Svg:
    """A pitched roof whose ridge runs along an axis, with its end wall."""
    x0, y0, x1, y1 = block.bounds
    far, back, near, front = (x0, y0, x1, y1) if ridge == "x" else (y0, x0, y1, x1)
    half = (front - back) / 2

    def point(along: float, across: float) -> Point3:
        """The point on the roof that is `across` from the ridge."""
        z = block.top + rise * (1 - abs(across) / half)
        return (
            (along, back + half + across, z) if ridge == "x" else (back + half + across, along, z)
        )

    start, stop, reach = far - EAVES, near + EAVES, half + EAVES

    def slope(across: float, fill: Colour) -> Svg:
        return face(
            [point(start, 0), point(stop, 0), point(stop, across), point(start, across)], fill
        )

    sunny = ridge == "x"
    near_tone = colour if sunny else dim(colour, 0.14)
    courses = ([point(start + 0.5, reach * n / 4), point(stop, reach * n / 4)] for n in (1, 2, 3))
    verge = [point(stop, -reach), point(stop, 0), point(stop, reach), point(start, reach)]
    return draw(
        slope(-reach, dim(colour) if sunny else lit(colour, 0.2)),
        face(
            [point(near, -half), point(near, 0), point(near, half)],
            dim(wall) if sunny else wall,
            soften=0.3,
        ),
        slope(reach, near_tone),
        wires(*courses, colour=dim(near_tone, 0.12), width=0.5),
        wires([point(start, 0), point(stop, 0)], colour=lit(colour), width=0.9),
        wires(verge, colour=dim(colour, 0.35), width=1),
    )


def hip(block: Block, colour: Colour, *, rise: float) -> Svg:
    """A roof that slopes on all four sides: a pyramid, on a square block."""
    x0, y0, x1, y1 = block.above(0, grow=EAVES).bounds
    low, high = block.top - 0.4, block.top + rise
    inset = min(x1 - x0, y1 - y0) / 2
    far, near = (x0 + inset, y0 + inset, high), (x1 - inset, y1 - inset, high)
    left_ridge, right_ridge = (x0 + inset, y1 - inset, high), (x1 - inset, y0 + inset, high)
    back, left, front, right = (x0, y0, low), (x0, y1, low), (x1, y1, low), (x1, y0, low)
    return draw(
        face([back, left, front, right], lit(colour, 0.2)),
        face([left, left_ridge, far, right_ridge, right, front], lit(colour, 0.2)),
        face([left, front, near, left_ridge], colour),
        face([front, right, right_ridge, near], dim(colour)),
        wires([front, near], [far, near], colour=lit(colour), width=0.7),
        wires([left, front, right], colour=dim(colour, 0.4), width=0.9),
    )


def awning(block: Block, colour: Colour, *, z: float, stripes: int = 7) -> Svg:
    """A striped awning along the left wall."""
    x0, _, x1, wall = block.bounds
    edge, step = wall + 5, (x1 - x0) / stripes

    def stripe(start: float, stop: float, fill: Colour) -> Svg:
        hem = [(stop, edge, z - 3), (start, edge, z - 3)]
        return draw(
            face([*hem, (start, edge, z - 5), (stop, edge, z - 5)], dim(fill, 0.15)),
            face([(start, wall, z), (stop, wall, z), *hem], fill),
        )

    return draw(
        face([(x1, wall, z), (x1, edge, z - 3), (x1, edge, z - 5), (x1, wall, z - 5)], dim(colour)),
        stripe(x0, x1, colour),
        (stripe(x0 + step * n, x0 + step * (n + 1), WHITE) for n in range(1, stripes, 2)),
    )


def portico(
    block: Block,
    colour: Colour,
    *,
    roof: Colour,
    columns: int,
    rise: float = 7,
    reach_back: float = 0,
) -> Svg:
    """Columns along the left side of `block`, under a roof that can cover a hall behind."""
    x0, y0, x1, y1 = block.bounds
    low, high = block.z, block.top
    step = (x1 - x0 - 3) / (columns - 1)
    shafts = (
        Block((x0 + 1.5 + step * n, y1 - 1.3), (2.6, 2, high - low), z=low or 0.01).paint(WHITE)
        for n in range(columns)
    )
    lintel = Block(
        (block.at[0], block.at[1] - reach_back / 2), (x1 - x0, y1 - y0 + reach_back, 2.2), z=high
    )
    return draw(
        face([(x0, y0, low), (x1, y0, low), (x1, y0, high), (x0, y0, high)], SHADOW, opacity=0.4),
        shafts,
        lintel.paint(colour),
        gable(lintel, roof, wall=colour, rise=rise, ridge="y"),
    )


def house(block: Block, *, roof: Colour, wall: Colour = CREAM, ridge: Axis = "x") -> Svg:
    """A one-storey house with a front door."""
    width, depth, _ = block.size
    rise = (depth if ridge == "x" else width) * 0.52
    return draw(
        block.paint(
            wall,
            left=[windows(pitch=5.5, doorway=5), door(dim(roof), size=(4, 8))],
            right=[windows()],
        ),
        gable(block, roof, wall=wall, rise=rise, ridge=ridge),
    )
