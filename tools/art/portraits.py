"""A face for each seat's colour, as a person and as a computer, calm and overjoyed.

Each is a head and shoulders, 100 units square around the origin. The program cuts it round.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.ui.draw.theme import SEATS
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
    polar,
    rect,
    ring,
    star,
    through,
)

_EYES = "#33293a"
_LIPS = "#8a2f35"
_SCREEN = "#26304a"
_GLOW = "#aefcf0"
_SIDES = (-1, 1)

Hair = Callable[[Colour], tuple[Svg, Svg]]
"""Gives what lies behind the head, and what lies over it."""


def _bob(hair: Colour) -> tuple[Svg, Svg]:
    behind = "M0,-42C-30,-42 -35,-16 -33,2Q-38,22 -18,21H18Q38,22 33,2C35,-16 30,-42 0,-42Z"
    fringe = "M-27,0C-32,-46 32,-48 27,0C24,-10 16,-14 8,-25C0,-15 -16,-14 -27,0Z"
    return path(behind, hair), path(fringe, hair) + _shine(hair)


def _curls(hair: Colour) -> tuple[Svg, Svg]:
    curls = (
        (-22, -16, 7),
        (-19, -26, 10),
        (-8, -32, 11),
        (6, -33, 11),
        (18, -27, 10),
        (23, -16, 6),
    )
    return "", draw(
        (circle(*curl, hair) for curl in curls), ellipse(0, -24, 16, 7, hair), _shine(hair)
    )


def _halo(hair: Colour) -> tuple[Svg, Svg]:
    rim = (circle(*polar(25, angle, (0, -12)), 11, hair) for angle in range(165, 380, 30))
    return draw(rim), path("M-25,-8C-30,-46 30,-46 25,-8Q18,-23 0,-23T-25,-8Z", hair)


def _tousle(hair: Colour) -> tuple[Svg, Svg]:
    mop = (
        "M-26,-3C-34,-26 -22,-38 -12,-37L-10,-43 -2,-39 6,-44 10,-38C26,-38 33,-22 26,-3L20,-17 "
        "13,-14 8,-22 -2,-16 -6,-22 -19,-15Z"
    )
    return "", path(mop, hair, soften=2) + _shine(hair)


def _bun(hair: Colour) -> tuple[Svg, Svg]:
    cap = "M-26,-3C-31,-47 31,-47 26,-3Q20,-19 0,-24Q-20,-19 -26,-3Z"
    return circle(0, -39, 10, hair), path(cap, hair) + _shine(hair)


def _woolly_hat(hair: Colour) -> tuple[Svg, Svg]:
    return "", draw(
        (ellipse(side * 22.5, -11, 5, 9, hair) for side in _SIDES),
        path("M-25,-20C-25,-48 25,-48 25,-20Z", c.GOLD),
        rect(-27.5, -25, 55, 10, c.DEEP_GOLD, radius=5),
        circle(0, -42, 5.5, c.CREAM),
    )


def _shine(hair: Colour) -> Svg:
    return line("M-18,-28Q-11,-35 -2,-35", c.lit(hair, 0.2), 2.4)


class _Person(NamedTuple):
    skin: Colour
    hair: Colour
    style: Hair
    glasses: bool = False


_PEOPLE = {
    "orange": _Person("#dfa074", "#4a2a22", _bob),
    "sky": _Person("#c98659", "#35211f", _curls),
    "green": _Person("#f5c7a3", "#c8622c", _tousle),
    "red": _Person("#eebb98", "#8a6a4c", _woolly_hat, glasses=True),
    "pink": _Person("#f0c49c", "#2c2230", _bun),
    "blue": _Person("#96613f", "#241a20", _halo),
}


def _shoulders(colour: Colour) -> Svg:
    return draw(
        path("M-42,60C-42,38 -30,31 -10,28H10C30,31 42,38 42,60Z", colour),
        path("M22,31C36,36 42,44 42,60H30C30,48 28,40 22,31Z", c.dim(colour, 0.14)),
    )


def _smiling_eye(x: float, colour: Colour, width: float) -> Svg:
    return line(f"M{x - 4.3},-1Q{x},-8 {x + 4.3},-1", colour, width)


def _person(look: _Person, colour: Colour, joyful: bool) -> Svg:
    shade, (behind, over) = c.mix(look.skin, "#a04a3a", 0.28), look.style(look.hair)
    eyes = (
        _smiling_eye(x, _EYES, 2.4)
        if joyful
        else ellipse(x, -2, 2.9, 3.7, _EYES) + circle(x - 0.9, -3.4, 1.1, c.WHITE)
        for x in (-10, 10)
    )
    grin = path("M-8,10.5Q0,12 8,10.5C7,22 -7,22 -8,10.5Z", _LIPS) + path(
        "M-6.5,11Q0,12.4 6.5,11L5.6,14H-5.6Z", c.WHITE
    )
    glasses = draw(
        (ring(x, -2, 7.6, c.BARK, 1.8) for x in (-10.5, 10.5)), line("M-3,-3H3", c.BARK, 1.8)
    )
    return draw(
        behind,
        _shoulders(colour),
        path("M-8,14H8L9,29Q0,40 -9,29Z", shade),
        line("M-12,28Q0,45 12,28", c.lit(colour, 0.7), 4),
        (circle(side * 24, -1, 5.5, shade) for side in _SIDES),
        path("M-24,-10C-24,-42 24,-42 24,-10C25,14 13,24 0,24S-25,14 -24,-10Z", look.skin),
        over,
        (ellipse(side * 15, 7, 5, 3.4, c.CORAL, opacity=0.4) for side in _SIDES),
        eyes,
        line("M-2.5,5Q0,7.5 2.5,5", shade, 1.8),
        grin if joyful else line("M-7,12.5Q0,19.5 7,12.5", _LIPS, 2.4),
        glasses if look.glasses else "",
    )


def _head(seat: str, colour: Colour) -> Svg:
    """A computer's head, with room for a screen from (-21, -17) to (21, 14)."""
    shell, dark = c.lit(colour, 0.32), c.dim(colour, 0.25)
    match seat:
        case "green":
            aerial = line("M0,-30V-40", c.STEEL, 3) + circle(0, -42, 5.5, c.CORAL)
            ears = (circle(side * 30, -3, 7, dark) for side in _SIDES)
            return draw(aerial, ears, ellipse(0, -4, 31, 28, shell))
        case "red":
            fuse = line("M0,-30Q-2,-40 9,-40", c.BARK, 3) + star(12, -40, 8, c.YELLOW)
            return draw(
                fuse, rect(-25, -32, 50, 56, shell, radius=12), rect(-25, -26, 50, 5, colour)
            )
        case "orange":
            bolt = path("M6,-48 -9,-33H-1L-4,-24 11,-39H3Z", c.DEEP_GOLD, soften=1.5)
            fins = path("M26,-14 40,-22 36,2 26,6ZM-26,-14 -40,-22 -36,2 -26,6Z", dark, soften=2)
            return draw(bolt, fins, path("M-25,-22H25L21,19H-21Z", shell, soften=11))
        case "pink":
            band = line("M-31,-4C-34,-50 34,-50 31,-4", dark, 5)
            cups = (rect(side * 31 - 7, -16, 14, 26, dark, radius=7) for side in _SIDES)
            return draw(band, rect(-27, -30, 54, 54, shell, radius=24), cups)
        case "sky":
            board = path("M0,-45 35,-33 0,-23 -35,-33Z", c.NAVY, soften=2)
            tassel = line("M0,-34 30,-30V-16", c.GOLD, 1.8) + circle(30, -14, 3, c.GOLD)
            return draw(rect(-28, -28, 56, 52, c.SNOW, radius=18), board, tassel)
    teeth = (through([(0, -5), polar(32, angle, (0, -5))]) for angle in range(18, 360, 36))
    return line("".join(teeth), c.STEEL, 11) + circle(0, -5, 30, shell)


def _computer(seat: str, colour: Colour, joyful: bool) -> Svg:
    eyes = (
        _smiling_eye(x, _GLOW, 3)
        if joyful
        else ellipse(x, -4, 4.4, 5.6, _GLOW) + circle(x - 1.2, -6, 1.6, c.WHITE)
        for x in (-10, 10)
    )
    return draw(
        rect(-8, 16, 16, 18, c.SLATE, radius=3),
        _shoulders(colour),
        _head(seat, colour),
        rect(-21, -17, 42, 31, _SCREEN, radius=13),
        eyes,
        path("M-7,4H7Q0,16 -7,4Z", _GLOW) if joyful else line("M-5,6Q0,11 5,6", _GLOW, 2.3),
    )


def portrait_sprites() -> Iterator[tuple[str, str, Colour]]:
    """Each sprite's name, its text and the colour that it is shown on."""
    for seat, colour in SEATS.items():
        for mood, joyful in (("calm", False), ("joyful", True)):
            busts = {"computer": _computer(seat, colour, joyful)}
            if seat in _PEOPLE:
                busts["person"] = _person(_PEOPLE[seat], colour, joyful)
            for kind, bust in busts.items():
                text = document(place((0, 3), bust), size=(100, 100), corner=(-50, -50))
                yield f"portraits/{kind}-{seat}-{mood}", text, c.lit(colour, 0.72)
