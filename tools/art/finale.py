"""What the finale is decked with. The tones of `theme.DYE` take any colour."""

from collections.abc import Iterator

from tools.art.kit import palette as c
from tools.art.kit.svg import (
    Colour,
    Svg,
    circle,
    draw,
    line,
    path,
    polar,
    polygon,
    rect,
    ring,
    through,
)
from tools.art.scenery import HALF, LIT, PLAIN, SHADED, Frame, framed

_BURST_POSES = 10
_SPARKS = 26


def _rosette() -> Svg:
    """An icon goes in its middle, which is its origin."""
    tail = ((3, 0), (17, 4), (21, 32), (12, 27), (5, 34))
    return draw(
        (polygon([(side * x, y) for x, y in tail], SHADED, soften=1) for side in (-1, 1)),
        (circle(*polar(18.5, 30 * petal + 15), 6, HALF) for petal in range(12)),
        (circle(*polar(17.5, 30 * petal), 5.6, PLAIN) for petal in range(12)),
        circle(0, 0, 17.5, c.WHITE),
        ring(0, 0, 17.5, c.GOLD, 2),
    )


def _burst(age: float) -> tuple[Svg, Frame]:
    """A firework, from 0 as it opens to 1 as it droops. Its trails catch up with its sparks."""
    reach, droop = 56 * (1 - (1 - age) ** 2.4), 9 * age**2
    sparks = []
    for number in range(_SPARKS):
        far, degrees = reach * (1 if number % 2 else 0.72), 360 * number / _SPARKS
        start = polar(far * (0.15 + 0.4 * age), degrees, (0, droop / 3))
        end = polar(far * 0.86, degrees, (0, droop * 0.8))
        sparks.append(line(through([start, end]), PLAIN, 2.2))
        sparks.append(circle(*polar(far, degrees, (0, droop)), 2.7, LIT))
    halo = (circle(0, 0, reach * step / 8, PLAIN, opacity=0.035) for step in range(1, 9))
    flash, half = circle(0, 0, 5 * (1 - age) ** 2 + 0.1, c.WHITE), round(reach + 4)
    return draw(halo, sparks, flash), (-half, -half, 2 * half, 2 * half + round(droop))


def _stamp() -> Svg:
    """A postage stamp's paper, around the origin. Each side is a row of bites."""
    bites = ((13, 0, 8), (0, 12.4, 10), (-13, 0, 8), (0, -12.4, 10))
    edge = "".join(
        f"l{x * 0.2:g},{y * 0.2:g}a3.7,3.7 0 0 0 {x * 0.6:g},{y * 0.6:g}l{x * 0.2:g},{y * 0.2:g}"
        * count
        for x, y, count in bites
    )
    return path(f"M-52,-62{edge}Z", c.WHITE)


def _props() -> dict[str, tuple[Svg, Frame]]:
    bursts = {f"burst-{pose}": _burst((pose + 1) / _BURST_POSES) for pose in range(_BURST_POSES)}
    return {
        "rosette": (_rosette(), (-26, -26, 52, 62)),
        "stamp": (_stamp(), (-52, -62, 104, 124)),
        "confetti": (rect(-4, -2, 8, 4, PLAIN, radius=0.8), (-5, -5, 10, 10)),
        "pause": (draw(rect(x, 3, 6, 18, c.INK, radius=2) for x in (4, 14)), (0, 0, 24, 24)),
        **bursts,
    }


def finale_sprites() -> Iterator[tuple[str, str, Colour]]:
    """Each sprite's name, its text and the colour that it is shown on."""
    for name, (drawing, frame) in _props().items():
        yield f"finale/{name}", framed(drawing, frame), c.PURPLE
