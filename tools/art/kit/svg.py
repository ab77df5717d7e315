"""Flat shapes as SVG text, limited to what pygame's own loader draws.

A drawing is a string. Drawings are joined back to front, so later parts cover earlier ones.
"""

import math
from collections.abc import Iterable
from typing import TypeAlias

Svg: TypeAlias = str
Colour: TypeAlias = str
Point: TypeAlias = tuple[float, float]


def number(value: float, digits: int = 2) -> str:
    """Format a number briefly, and alike on every platform."""
    # The nudge keeps exact halves, which are common here, from rounding by floating-point luck.
    return f"{round(value + 1e-7, digits) + 0.0:g}"


def _tag(name: str, **attributes: str | float | None) -> Svg:
    pairs = (
        f'{key.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name} {' '.join(pairs)}/>\n"


def draw(*parts: Svg | Iterable[Svg]) -> Svg:
    """Join drawings, or runs of drawings, from back to front."""
    return "".join(part if isinstance(part, str) else "".join(part) for part in parts)


def circle(x: float, y: float, radius: float, fill: Colour, *, opacity: float | None = None) -> Svg:
    return _tag("circle", cx=x, cy=y, r=radius, fill=fill, opacity=opacity)


def ring(x: float, y: float, radius: float, colour: Colour, width: float) -> Svg:
    return _tag("circle", cx=x, cy=y, r=radius, fill="none", stroke=colour, stroke_width=width)


def ellipse(
    x: float, y: float, rx: float, ry: float, fill: Colour, *, opacity: float | None = None
) -> Svg:
    return _tag("ellipse", cx=x, cy=y, rx=rx, ry=ry, fill=fill, opacity=opacity)


def rect(
    x: float, y: float, width: float, height: float, fill: Colour, *, radius: float | None = None
) -> Svg:
    return _tag("rect", x=x, y=y, width=width, height=height, rx=radius, fill=fill)


def path(data: str, fill: Colour, *, soften: float = 0, opacity: float | None = None) -> Svg:
    """Fill path data. `soften` rounds the corners, and grows the shape by half as much."""
    if soften:
        return _tag(
            "path", d=data, fill=fill, stroke=fill, stroke_width=soften, stroke_linejoin="round"
        )
    return _tag("path", d=data, fill=fill, fill_rule="evenodd", opacity=opacity)


def line(data: str, colour: Colour, width: float, *, opacity: float | None = None) -> Svg:
    """Stroke path data, with round ends and corners."""
    return _tag(
        "path",
        d=data,
        fill="none",
        stroke=colour,
        stroke_width=width,
        stroke_linecap="round",
        stroke_linejoin="round",
        opacity=opacity,
    )


def through(points: Iterable[Point], *, closed: bool = False) -> str:
    """Path data for straight lines through the points."""
    data = "M" + " ".join(f"{number(x)},{number(y)}" for x, y in points)
    return data + "Z" if closed else data


def polygon(
    points: Iterable[Point], fill: Colour, *, soften: float = 0, opacity: float | None = None
) -> Svg:
    return path(through(points, closed=True), fill, soften=soften, opacity=opacity)


def polar(radius: float, degrees: float, centre: Point = (0, 0)) -> Point:
    """The point at an angle measured clockwise from three o'clock."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


def hexagon(radius: float, centre: Point = (0, 0)) -> list[Point]:
    """The corners of a flat-topped hexagon, clockwise from the right."""
    return [polar(radius, 60 * corner, centre) for corner in range(6)]


def star(x: float, y: float, radius: float, fill: Colour, *, points: int = 5) -> Svg:
    corners = (
        polar(radius * (0.48 if corner % 2 else 1), 180 * corner / points - 90, (x, y))
        for corner in range(2 * points)
    )
    return polygon(corners, fill, soften=radius * 0.12)


def transformed(transform: str, *parts: Svg | Iterable[Svg]) -> Svg:
    return f'<g transform="{transform}">\n{draw(*parts)}</g>\n'


def place(
    at: Point, *parts: Svg | Iterable[Svg], scale: float = 1, turn: float = 0, flip: bool = False
) -> Svg:
    """Move a drawing's origin to `at`, turned clockwise in degrees or flipped left to right."""
    transform = f"translate({number(at[0])} {number(at[1])})"
    if turn:
        transform += f" rotate({number(turn)})"
    if scale != 1 or flip:
        transform += f" scale({number(-scale if flip else scale, 3)} {number(scale, 3)})"
    return transformed(transform, *parts)


def document(drawing: Svg, *, size: tuple[int, int], corner: tuple[int, int] = (0, 0)) -> str:
    """A whole SVG file that shows `size` units from its upper left `corner`."""
    width, height = size
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{corner[0]} {corner[1]} {width} '
        f'{height}" width="{width}" height="{height}">\n{drawing}</svg>\n'
    )
