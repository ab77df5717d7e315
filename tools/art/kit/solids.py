"""Blocks, prisms and round solids, shaded in three tones."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from tools.art.kit.iso import (
    SHADOW_OPACITY,
    SQUASH,
    Point3,
    face,
    on_ground,
    on_left,
    on_right,
)
from tools.art.kit.palette import SHADE, SHADOW, dim, lit
from tools.art.kit.svg import (
    Colour,
    Point,
    Svg,
    draw,
    ellipse,
    hexagon,
    number,
    path,
    polygon,
    rect,
)

Axis: TypeAlias = Literal["x", "y"]
Facade: TypeAlias = Callable[[float, float], Svg]
"""Draws on a wall of a given width and height, with the origin in the middle of the wall."""
Decor: TypeAlias = Sequence[Svg | Facade]


def _decorate(decor: Decor, width: float, height: float) -> Svg:
    return draw(item if isinstance(item, str) else item(width, height) for item in decor)


@dataclass(frozen=True)
class Block:
    """A box: the centre of its floor, its size along x, y and z, and the height of its floor."""

    at: Point
    size: Point3
    z: float = 0

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """The least x, the least y, the greatest x and the greatest y."""
        (x, y), (width, depth, _) = self.at, self.size
        return x - width / 2, y - depth / 2, x + width / 2, y + depth / 2

    @property
    def top(self) -> float:
        return self.z + self.size[2]

    def above(self, height: float, *, grow: float = 0) -> "Block":
        """The block that sits on this one and sticks out by `grow` on each side."""
        width, depth, _ = self.size
        return Block(self.at, (width + 2 * grow, depth + 2 * grow, height), z=self.top)

    def shadow(self) -> Svg:
        x0, y0, x1, y1 = self.bounds
        reach = min(self.size[2] * 0.35, 7)
        corners = ((x0, y0), (x1 + reach, y0), (x1 + reach, y1), (x1, y1 + 1.2), (x0, y1 + 1.2))
        return face(((x, y, self.z) for x, y in corners), SHADOW, opacity=SHADOW_OPACITY)

    def paint(
        self,
        colour: Colour,
        *,
        roof: Colour | None = None,
        walls: Decor = (),
        left: Decor = (),
        right: Decor = (),
        top: Decor = (),
    ) -> Svg:
        """Draw the block, with a shadow if it is on the ground.

        `roof` sinks a flat roof inside a parapet. `walls` decorates both walls, and the others
        one side each. Whatever is on the right wall is shaded with it.
        """
        x0, y0, x1, y1 = self.bounds
        (x, y), (width, depth, height) = self.at, self.size
        low, high, middle = self.z, self.top, self.z + height / 2
        right_wall = [(x1, y1, high), (x1, y1, low), (x1, y0, low), (x1, y0, high)]
        # One silhouette under everything leaves no seams between the faces.
        outline = [(x0, y0, high), (x0, y1, high), (x0, y1, low), *right_wall[1:]]
        return draw(
            self.shadow() if low == 0 else "",
            face(outline, colour),
            face([(x0, y0, high), (x1, y0, high), (x1, y1, high), (x0, y1, high)], lit(colour)),
            on_ground(
                _sunken_roof(width, depth, roof) if roof else "",
                _decorate(top, width, depth),
                origin=(x, y, high),
            ),
            on_left(_decorate([*walls, *left], width, height), origin=(x, y1, middle)),
            on_right(_decorate([*walls, *right], depth, height), origin=(x1, y, middle)),
            face(right_wall, SHADE, opacity=0.28),
        )


def _sunken_roof(width: float, depth: float, colour: Colour) -> Svg:
    def floor(back: float, fill: Colour) -> Svg:
        return rect(
            back - width / 2, back - depth / 2, width - back - 1.4, depth - back - 1.4, fill
        )

    return draw(floor(1.4, dim(colour)), floor(2.6, colour))


def _tone(colour: Colour, *, upward: float, rightward: float) -> Colour:
    """The tone of a surface, from how far its normal points along z and along x."""
    light = 0.3 * upward * abs(upward) - 0.28 * rightward
    return lit(colour, light) if light > 0 else dim(colour, -light)


def prism(
    profile: Sequence[Point],
    colour: Colour,
    *,
    along: Axis,
    span: tuple[float, float],
    end: Colour | None = None,
) -> Svg:
    """Stretch a profile along an axis, and colour its near `end`.

    The profile's points are (the other axis, z), listed upward from its least corner and over.
    """

    def point(offset: float, corner: Point) -> Point3:
        return (offset, *corner) if along == "x" else (corner[0], offset, corner[1])

    far, near = span
    edges = zip(profile, [*profile[1:], profile[0]], strict=True)
    sides = []
    for start, stop in sorted(edges, key=lambda edge: edge[0][0] + edge[1][0]):
        length = math.dist(start, stop)
        outward, upward = (start[1] - stop[1]) / length, (stop[0] - start[0]) / length
        if outward + upward > 0:
            tone = _tone(colour, upward=upward, rightward=outward if along == "y" else 0)
            corners = (point(far, start), point(far, stop), point(near, stop), point(near, start))
            sides.append(face(corners, tone, soften=0.25))
    cap = end or colour
    return draw(
        sides, face((point(near, corner) for corner in profile), dim(cap) if along == "x" else cap)
    )


def arch(centre: float, width: float, height: float, *, z: float = 0) -> list[Point]:
    """The profile of a half-round prism."""
    angles = (math.pi * step / 8 for step in range(9))
    return [(centre - width / 2 * math.cos(a), z + height * math.sin(a)) for a in angles]


def cylinder(
    radius: float,
    height: float,
    colour: Colour,
    *,
    z: float = 0,
    top_radius: float | None = None,
    top: Colour | None = None,
) -> Svg:
    """An upright cylinder or cone at the origin. Its radii are measured across the picture."""
    upper = radius if top_radius is None else top_radius

    def side(start: float, fill: Colour) -> Svg:
        """The wall from `start` (-1 is its left edge) to its right edge."""
        sag = math.sqrt(1 - start * start) * SQUASH
        data = "M{},{}L{},{}A{},{} 0 0 0 {},{}L{},{}Z"
        values = (
            *(upper * start, upper * sag - z - height),
            *(radius * start, radius * sag - z),
            *(radius, radius * SQUASH, radius, -z),
            *(upper, -z - height),
        )
        return path(data.format(*map(number, values)), fill)

    return draw(
        side(-1, colour),
        side(0.1, dim(colour, 0.14)),
        side(0.55, dim(colour)),
        ellipse(0, -z - height, upper, upper * SQUASH, top or lit(colour)) if upper else "",
    )


def hex_slab(radius: float, thickness: float, colour: Colour, *, side: Colour) -> Svg:
    """A flat-topped hexagonal tile, with the middle of its top at the origin."""
    corners = [(x, y * SQUASH) for x, y in hexagon(radius)]

    def wall(index: int, fill: Colour) -> Svg:
        (x0, y0), (x1, y1) = corners[index : index + 2]
        outline = [(x0, y0), (x1, y1), (x1, y1 + thickness), (x0, y0 + thickness)]
        return polygon(outline, fill, soften=1)

    return draw(
        wall(0, dim(side, 0.34)),
        wall(2, side),
        wall(1, dim(side, 0.15)),
        polygon(corners, lit(colour, 0.5), soften=1),
        polygon(((x * 0.96, y * 0.96) for x, y in corners), colour),
    )


def dome(radius: float, height: float, colour: Colour, *, z: float = 0) -> Svg:
    """A dome at the origin."""
    r, h, sag, floor = (number(value) for value in (radius, height, radius * SQUASH, -z))
    crown, front = number(-z - height), number(radius * SQUASH - z)
    return draw(
        path(f"M-{r},{floor}A{r},{h} 0 0 1 {r},{floor}A{r},{sag} 0 0 1 -{r},{floor}Z", colour),
        path(
            f"M0,{crown}A{r},{h} 0 0 1 {r},{floor}A{r},{sag} 0 0 1 0,{front}"
            f"Q{number(radius * 0.8)},{number(-z - height * 0.3)} 0,{crown}Z",
            dim(colour, 0.22),
        ),
        ellipse(-radius * 0.42, -z - height * 0.48, radius * 0.2, height * 0.24, lit(colour, 0.45)),
    )
