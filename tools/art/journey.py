"""The journey's stars, and the few landmarks of its towns that no game has."""

from collections.abc import Iterator

from tools.art.kit import palette as c
from tools.art.kit.iso import spot_shadow
from tools.art.kit.svg import (
    Colour,
    Svg,
    circle,
    document,
    draw,
    ellipse,
    line,
    path,
    polar,
    polygon,
    rect,
    ring,
    star,
)
from tools.art.scenery import HALF, LIT, PLAIN, framed

_EMPTY, _EMPTY_EDGE = "#f6eedb", "#9c8b78"


def _star(radius: float, fill: Colour, edge: Colour, rim: float, y: float = 12.9) -> Svg:
    corners = [polar(radius * (0.5 if n % 2 else 1), 36 * n - 90, (12, y)) for n in range(10)]
    return polygon(corners, edge, soften=rim) + polygon(corners, fill, soften=0.4)


def _stars() -> dict[str, Svg]:
    """An unaided one is a medal, so that it differs in shape."""
    return {
        "star": _star(10, c.GOLD, c.AMBER, 2.8) + star(11.6, 12.4, 5, c.LAMPLIGHT),
        "star-empty": _star(9.4, _EMPTY, _EMPTY_EDGE, 2.6),
        "star-unaided": draw(
            circle(12, 12, 11.4, c.NAVY),
            ring(12, 12, 10.9, c.GOLD, 1.9),
            _star(8, c.GOLD, c.LAMPLIGHT, 1.2, y=12.2),
        ),
    }


def _kite() -> Svg:
    """Its foot is the end of its string."""
    return draw(
        line("M0,0Q16,-12 20,-44", c.SLATE, 0.7),
        line("M17,-30Q24,-22 30,-25T41,-18", c.SLATE, 0.8),
        (star(x, y, 3, c.YELLOW, points=4) for x, y in ((24, -25), (33, -25), (41, -18))),
        polygon([(24, -62), (34, -47), (17, -30), (11, -52)], PLAIN, soften=1),
        polygon([(24, -62), (34, -47), (21.6, -49.6)], c.CREAM),
        polygon([(11, -52), (17, -30), (21.6, -49.6)], c.CREAM),
    )


def _belfry() -> Svg:
    return draw(
        spot_shadow(26),
        line("M-21,0 -18,-46M21,0 18,-46", c.BARK, 4.5),
        line("M-20,-42H20", c.WOOD, 4),
        circle(2, -9, 3.6, c.AMBER),
        path("M-15,-11Q-10,-16 -10,-27Q-9,-39 0,-39Q9,-39 10,-27Q10,-16 15,-11Z", c.GOLD),
        path("M3,-38Q9,-37 10,-27Q10,-16 15,-11H6Q7,-28 3,-38Z", c.DEEP_GOLD),
        rect(-16, -13, 32, 3.6, c.DEEP_GOLD, radius=1.8),
        ellipse(-5, -28, 1.6, 5, c.LAMPLIGHT),
        polygon([(-27, -44), (0, -62), (27, -44)], HALF, soften=2),
        polygon([(-27, -44), (0, -62), (2, -44)], LIT, soften=2),
    )


def _rainbow() -> Svg:
    bands = zip((58, 53, 48, 43, 38), (c.CORAL, c.PEACH, c.YELLOW, c.LIME, c.SKY), strict=True)
    return draw(line(f"M{-r},0A{r},{r} 0 0 1 {r},0", colour, 5.4) for r, colour in bands)


def journey_sprites() -> Iterator[tuple[str, str, Colour]]:
    """Each sprite's name, its text and the colour that it is shown on."""
    for name, drawing in _stars().items():
        yield f"journey/{name}", document(drawing, size=(24, 24)), c.PAPER
    yield "journey/kite", framed(_kite(), (-2, -64, 48, 66)), c.SAND
    yield "journey/belfry", framed(_belfry(), (-32, -65, 68, 78)), c.SAND
    yield "journey/rainbow", framed(_rainbow(), (-62, -62, 124, 66)), c.SAND
