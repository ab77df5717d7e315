"""The train that crosses the home screen, seen from the side. It runs to the right."""

from collections.abc import Iterator

from tools.art.kit import palette as c
from tools.art.kit.svg import Colour, Svg, circle, draw, path, rect
from tools.art.scenery import HALF, PLAIN, framed


def _wheel(x: float, radius: float) -> Svg:
    return circle(x, -radius, radius, c.CHARCOAL) + circle(x, -radius, radius * 0.45, c.GOLD)


def _engine() -> Svg:
    return draw(
        path("M9,-31H17L15.5,-20H10.5Z", c.CHARCOAL, soften=1),
        circle(2, -21, 3.4, c.GOLD),
        rect(-8, -21, 28, 14, c.RED, radius=6),
        rect(-6, -19, 22, 3, c.lit(c.RED), radius=1.5),
        rect(6, -21, 2, 14, c.GOLD),
        rect(-21, -27, 16, 20, c.dim(c.RED, 0.15), radius=2),
        rect(-18, -24, 10, 8, c.LAMPLIGHT, radius=2),
        rect(-23, -30, 20, 4, c.CHARCOAL, radius=2),
        path("M-23,-9H19L23,-2H17V-5H-23Z", c.CHARCOAL),
        (_wheel(x, radius) for x, radius in ((-13, 6), (2, 4), (12, 4))),
    )


def _carriage() -> Svg:
    return draw(
        rect(-23, -8, 46, 2, c.CHARCOAL),
        rect(-21, -23, 42, 18, PLAIN, radius=3),
        rect(-21, -10, 42, 5, HALF, radius=2),
        rect(-22, -26, 44, 5, c.CREAM, radius=2.5),
        (rect(x, -19, 7, 7, c.GLASS, radius=1.5) for x in (-17, -8, 1, 10)),
        (_wheel(x, 3.6) for x in (-12, 12)),
    )


def valley_sprites() -> Iterator[tuple[str, str, Colour]]:
    """Each sprite's name, its text and the colour that it is shown on."""
    for name, drawing in (("engine", _engine()), ("carriage", _carriage())):
        yield f"valley/{name}", framed(drawing, (-24, -33, 48, 34)), c.SAND
