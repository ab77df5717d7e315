"""The medal, and the pictures of the badges that any game can earn."""

from collections.abc import Iterator

from tools.art.kit import palette as c
from tools.art.kit.svg import (
    Colour,
    Svg,
    circle,
    draw,
    ellipse,
    line,
    path,
    place,
    polar,
    polygon,
    rect,
    ring,
    star,
)
from tools.art.scenery import HALF, LIT, PLAIN, SHADED, framed

_PETALS = 18
_HEART = "M0,8C-14,-2 -7,-12 0,-5C7,-12 14,-2 0,8Z"


def _medal() -> Svg:
    turn = 360 / _PETALS
    return draw(
        (circle(*polar(42, turn * (petal + 0.5)), 7.6, SHADED) for petal in range(_PETALS)),
        (circle(*polar(41, turn * petal), 7.4, HALF) for petal in range(_PETALS)),
        circle(0, 0, 44, PLAIN),
        (circle(*polar(44.4, turn * petal), 1.5, LIT) for petal in range(_PETALS)),
        circle(0, 0.8, 40.5, c.DEEP_GOLD),
        circle(0, 0, 40, c.GOLD),
        circle(0, 0, 37, c.CREAM),
        circle(0, 1.5, 35.2, c.WHITE),
    )


def _trophy() -> Svg:
    return draw(
        line("M-16,-18H-26Q-27,-1 -11,1M16,-18H26Q27,-1 11,1", c.DEEP_GOLD, 4.5),
        rect(-4, 4, 8, 14, c.DEEP_GOLD),
        path("M-18,-25H18V-12Q18,7 0,9Q-18,7 -18,-12Z", c.GOLD, soften=2),
        path("M9,-25H19V-12Q19,7 0,10Q10,2 9,-25Z", c.DEEP_GOLD, opacity=0.55),
        star(-1, -10, 9, c.WHITE),
        rect(-15, 16, 30, 11, c.BARK, radius=3),
        rect(-7, 19.5, 14, 4, c.GOLD, radius=1),
    )


def _kite() -> Svg:
    top, right, foot, left, middle = (12, -28), (26, -6), (-6, 12), (-12, -19), (7, -12.5)
    sails = (
        (top, right, c.YELLOW),
        (right, foot, c.RED),
        (foot, left, c.SKY),
        (left, top, c.GREEN),
    )
    bow = path("M-5,-3.5 5,3.5V-3.5L-5,3.5Z", c.ORANGE, soften=1)
    return draw(
        line("M-6,12Q-6,25 -15,21T-27,25", c.SLATE, 1.8),
        (polygon([middle, one, other], colour, soften=1) for one, other, colour in sails),
        place((-9, 21), bow, turn=40),
        place((-21, 20), bow, turn=80),
    )


def _balloon() -> Svg:
    def gore(half: float, colour: Colour) -> Svg:
        foot = half * 0.3
        return path(
            f"M0,-29C{half * 1.4:g},-29 {half * 1.2:g},-2 {foot:g},12H{-foot:g}"
            f"C{-half * 1.2:g},-2 {-half * 1.4:g},-29 0,-29Z",
            colour,
        )

    return draw(
        line("M-6,12 -4,21M6,12 4,21", c.BARK, 1.6),
        gore(23, c.BLUE),
        gore(15, c.CREAM),
        gore(7, c.RED),
        rect(-6.5, 20, 13, 9, c.WOOD, radius=2.5),
    )


def _rocket() -> Svg:
    ship = draw(
        path("M-6,16Q0,42 6,16Z", c.ORANGE),
        path("M-3,16Q0,31 3,16Z", c.YELLOW),
        path("M-9,2 -18,20 -7,15H7L18,20 9,2Z", c.RED, soften=2),
        path("M0,-32Q19,-12 8,17H-8Q-19,-12 0,-32Z", c.CONCRETE),
        path("M0,-32Q8,-12 3,17H-8Q-19,-12 0,-32Z", c.PAVING),
        path("M0,-32Q7,-25 9.6,-17H-9.6Q-7,-25 0,-32Z", c.RED),
        circle(0, -5, 6.5, c.NAVY),
        circle(0, -5, 4.4, c.SKY),
    )
    return draw(star(-19, -17, 7, c.GOLD), star(20, 17, 5, c.GOLD), place((1, -1), ship, turn=40))


def _planet() -> Svg:
    globe = draw(
        line("M-29,0A29,8.5 0 0 1 29,0", c.DEEP_GOLD, 4.5),
        circle(0, 0, 18, c.NAVY),
        path("M-18,0A18,18 0 0 1 11,-14.2Q16,8 -11,14.2A18,18 0 0 1 -18,0Z", c.BLUE),
        line("M-11,-8Q-3,-5 6,-9", c.SKY, 3),
        line("M-29,0A29,8.5 0 0 0 29,0", c.GOLD, 4.5),
    )
    return draw(star(-19, -20, 6, c.GOLD), star(19, 21, 5, c.GOLD), place((0, 0), globe, turn=-22))


def _suitcase() -> Svg:
    return draw(
        line("M-9,-14V-22H9V-14", c.BARK, 4),
        rect(-27, -15, 54, 38, c.WOOD, radius=6),
        (rect(x, -15, 5, 38, c.BARK) for x in (-21, 16)),
        circle(-7, -4, 6, c.YELLOW),
        rect(2, -10, 11, 10, c.SKY, radius=2),
        polygon([(-12, 17), (-1, 17), (-6.5, 7)], c.LIME, soften=2),
        place((7, 11), path(_HEART, c.RED), scale=0.75),
    )


def _key() -> Svg:
    def shape(colour: Colour) -> Svg:
        return draw(
            ring(-19, 0, 11, colour, 7),
            line("M-7,0H31M20,0V11M29,0V9", colour, 6.5),
            line("M-3,-5V5", colour, 4),
        )

    return place((0, 0), place((0.8, 2), shape(c.DEEP_GOLD)), shape(c.GOLD), turn=-42)


def _robot() -> Svg:
    return draw(
        line("M0,-8V-18", c.SLATE, 3),
        place((0, -23), path(_HEART, c.RED), scale=0.95),
        rect(-28, 2, 56, 14, c.dim(c.TEAL), radius=5),
        rect(-23, -10, 46, 37, c.TEAL, radius=14),
        rect(-17, -4, 34, 25, c.NAVY, radius=10),
        line("M-11,7q3,-6 6,0M5,7q3,-6 6,0M-5,13q5,5 10,0", c.GLASS, 2.4),
    )


def _full_house() -> Svg:
    folk = ((-10, 1, c.SKIN), (10, 1, c.DARK_SKIN), (-10, 18, c.DARK_SKIN), (10, 18, c.SKIN))
    return draw(
        rect(11, -25, 7, 14, c.BRICK),
        rect(-22, -9, 44, 36, c.PEACH, radius=2),
        polygon([(-27, -9), (0, -27), (27, -9)], c.RED, soften=3),
        (rect(x - 7.5, y - 7, 15, 14, c.NAVY, radius=2) for x, y, _ in folk),
        (path(f"M{x - 5.5},{y + 7}q5.5,-9 11,0Z", c.YELLOW) for x, y, _ in folk),
        (circle(x, y - 1, 3.6, skin) for x, y, skin in folk),
    )


def _camera() -> Svg:
    return draw(
        rect(-11, -21, 22, 10, c.SLATE, radius=3),
        rect(-23, -18, 8, 6, c.RED, radius=2),
        rect(-28, -14, 56, 37, c.SLATE, radius=6),
        rect(-28, -4, 56, 18, c.CHARCOAL),
        circle(0, 5, 15, c.CONCRETE),
        circle(0, 5, 11, c.NAVY),
        circle(0, 5, 6.5, c.SKY),
        circle(-3, 2, 2.4, c.WHITE),
        star(21, -14, 10, c.GOLD, points=8),
    )


def _tortoise() -> Svg:
    return draw(
        (rect(x, 6, 9, 13, c.LIME, radius=4) for x in (-22, 0)),
        line("M10,5Q20,5 21,-5", c.LIME, 8),
        ellipse(22.5, -8, 7.5, 6.5, c.LIME),
        circle(24, -9.5, 1.5, c.INK),
        path("M-27,8C-27,-27 15,-27 15,8Z", c.GREEN),
        line(
            "M-12,-9H0L4,-1 0,7H-12L-16,-1ZM-12,-9 -15,-15M0,-9 3,-15M4,-1H13M-16,-1H-25",
            c.PINE,
            1.8,
        ),
        line("M-27,8H15", c.YELLOW, 4),
    )


def _steps() -> Svg:
    bars = ((-26, 10, c.SKY), (-8, -1, c.BLUE), (10, -12, c.NAVY))
    return draw(
        (rect(x, y, 16, 26 - y, colour, radius=3) for x, y, colour in bars),
        line("M-24,-1Q-14,-17 2,-21", c.RED, 3.4),
        polygon([(-3, -27), (6, -22), (-1, -15)], c.RED, soften=1.5),
        star(18, -21, 8, c.GOLD),
    )


def _bicycle() -> Svg:
    return draw(
        (ring(x, 9, 10.5, c.CHARCOAL, 3.4) for x in (-17, 17)),
        line("M-17,9 -8,-8H11L-1,9ZM-1,9 -10,-13M17,9 9,-17", c.MAGENTA, 3.2),
        line("M-15,-14H-6M9,-17 4,-19", c.BARK, 4),
        circle(-1, 9, 3.2, c.GOLD),
    )


def badge_sprites() -> Iterator[tuple[str, str, Colour]]:
    """Each sprite's name, its text and the colour that it is shown on."""
    yield "badges/medal", framed(_medal(), (-50, -50, 100, 100)), c.PAPER
    for name, picture in {
        "first-win": _trophy,
        "beat-easy": _kite,
        "beat-medium": _balloon,
        "beat-hard": _rocket,
        "beat-expert": _planet,
        "grand-tour": _suitcase,
        "keys": _key,
        "friends": _robot,
        "full-house": _full_house,
        "photo-finish": _camera,
        "comeback": _tortoise,
        "ever-better": _steps,
        "own-feet": _bicycle,
    }.items():
        yield f"badges/{name}", framed(picture(), (-34, -34, 68, 68)), c.WHITE
