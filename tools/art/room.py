"""The furniture of the set-up screen's room."""

from collections.abc import Iterator

from tools.art.kit import palette as c
from tools.art.kit.svg import (
    Colour,
    Svg,
    circle,
    document,
    draw,
    ellipse,
    line,
    path,
    place,
    rect,
    ring,
)

_OAK = "#a9683a"


def _chair() -> Svg:
    """As much of it as shows above the table, whose edge is at the origin."""
    return draw(
        (rect(x - 4, -76, 8, 76, c.dim(_OAK, 0.1)) for x in (-41, 41)),
        (rect(x - 3.4, -72, 6.8, 72, c.dim(_OAK, 0.2)) for x in (-21, 0, 21)),
        path("M-47,-77Q0,-91 47,-77V-62Q0,-74 -47,-62Z", _OAK, soften=3.5),
        line("M-42,-76Q0,-87 42,-76", c.lit(_OAK, 0.22), 1.4),
    )


def _curtain() -> Svg:
    """It hangs from the origin."""
    return draw(
        path("M0,0H70Q64,86 22,128Q36,166 38,214H0Z", "#d9664c"),
        line("M22,2Q24,76 10,126M46,2Q44,76 16,126M12,136Q19,170 18,210", "#b84a3a", 3),
        line("M1,130 23,128", c.GOLD, 6),
    )


def _biscuit() -> Svg:
    return draw(
        ellipse(2, 4, 19, 13, c.SHADOW, opacity=0.16),
        ellipse(0, 2, 18, 13, "#c98a3a"),
        ellipse(0, 0, 18, 12, "#f0c070"),
        (circle(x, y, 2, "#6b3a22") for x, y in ((-8, -2), (3, -5), (7, 3), (-2, 5))),
    )


def _tea() -> Svg:
    cup = draw(
        ellipse(6, 14, 36, 12, c.SHADOW, opacity=0.16),
        ellipse(0, 11, 33, 12, c.PAPER),
        ring(25, -6, 9, "#4f8fc0", 5),
        path("M-22,-18H22C22,20 -22,20 -22,-18Z", "#5fa0d0"),
        ellipse(0, -18, 22, 8, c.PAPER),
        ellipse(0, -17, 18, 5.6, "#8a5230"),
    )
    return place((-50, 0), cup) + place((36, 4), _biscuit()) + place((64, -14), _biscuit())


def room_sprites() -> Iterator[tuple[str, str, Colour]]:
    """Each sprite's name, its text and the colour that it is shown on."""
    yield "room/chair", document(_chair(), size=(100, 88), corner=(-50, -88)), c.PAPER
    yield "room/curtain", document(_curtain(), size=(74, 214), corner=(-3, 0)), c.PAPER
    yield "room/tea", document(_tea(), size=(176, 58), corner=(-88, -29)), c.WOOD
