"""The isometric projection.

On the ground, x runs down to the right and y down to the left; z is up. Of a building we see the
top, the sunny left wall (its greatest y) and the shaded right wall (its greatest x).
"""

from collections.abc import Iterable
from typing import TypeAlias

from tools.art.kit.palette import SHADOW, dim
from tools.art.kit.svg import (
    Colour,
    Point,
    Svg,
    draw,
    ellipse,
    line,
    number,
    place,
    polygon,
    rect,
    through,
    transformed,
)

Point3: TypeAlias = tuple[float, float, float]

ACROSS = 0.866
"""How far one unit of x moves a point across the picture."""
SQUASH = 0.577
"""The height of a circle that lies on the ground, as a share of its width."""
SHADOW_OPACITY = 0.2


def project(x: float, y: float, z: float = 0) -> Point:
    return (x - y) * ACROSS, (x + y) / 2 - z


def face(
    corners: Iterable[Point3], fill: Colour, *, soften: float = 0, opacity: float | None = None
) -> Svg:
    return polygon((project(*corner) for corner in corners), fill, soften=soften, opacity=opacity)


def wires(*runs: Iterable[Point3], colour: Colour, width: float) -> Svg:
    """Straight lines in space, as one shape."""
    return line("".join(through(project(*point) for point in run) for run in runs), colour, width)


def stand(
    x: float, y: float, *parts: Svg, z: float = 0, scale: float = 1, flip: bool = False
) -> Svg:
    """Put a drawing whose foot is at the origin on a spot. Flipping swaps its x and y."""
    return place(project(x, y, z), *parts, scale=scale, flip=flip)


def _on_plane(axes: str, origin: Point3, drawing: Svg) -> Svg:
    left, top = project(*origin)
    return transformed(f"matrix({axes} {number(left)} {number(top)})", drawing) if drawing else ""


def on_ground(*parts: Svg | Iterable[Svg], origin: Point3 = (0, 0, 0)) -> Svg:
    """Lay a flat drawing down, so that its x and y become the ground's."""
    return _on_plane(f"{ACROSS} .5 -{ACROSS} .5", origin, draw(*parts))


def on_left(*parts: Svg | Iterable[Svg], origin: Point3 = (0, 0, 0)) -> Svg:
    """Hang a flat drawing so that it faces the way that left walls do."""
    return _on_plane(f"{ACROSS} .5 0 1", origin, draw(*parts))


def on_right(*parts: Svg | Iterable[Svg], origin: Point3 = (0, 0, 0)) -> Svg:
    """Hang a flat drawing so that it faces the way that right walls do."""
    return _on_plane(f"{ACROSS} -.5 0 1", origin, draw(*parts))


def spot_shadow(radius: float) -> Svg:
    """The shadow under something round that stands at the origin."""
    return ellipse(radius * 0.25, 0, radius, radius * 0.45, SHADOW, opacity=SHADOW_OPACITY)


def plot(colour: Colour, *markings: Svg | Iterable[Svg]) -> Svg:
    """The low, rounded pad under a building: 60 units square, with flat markings on it.

    The program leaves it out where the building stands in scenery, unless it is water.
    """
    red, _, blue = bytes.fromhex(colour[1:])
    water = blue > red + 60

    def pad(fill: Colour) -> Svg:
        shape = rect(-30, -30, 60, 60, fill, radius=17.5)
        return shape if water else shape.replace("<rect", '<rect class="pad"')

    return draw(
        on_ground(pad(dim(colour, 0.25)), origin=(0, 0, -0.3)),
        on_ground(pad(colour), *markings, origin=(-1.3, -1.3, 0)),
    )
