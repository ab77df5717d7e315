"""What is worn on the head, mostly in the tones of the seat."""

from game.scenes.common.likeness.palette import (
    CLOTH,
    CLOTH_DEEP,
    CLOTH_LIT,
    CLOTH_PALE,
    CLOTH_SHADE,
)
from tools.art.kit import palette as c
from tools.art.kit.svg import Svg, circle, draw, ellipse, line, path, place, rect
from tools.art.portraits.anatomy import Parts, mirrored

_TWEED = "#6f7d62"


def _hijab() -> Svg:
    cloth = "M0,-41C-26,-41 -33,-20 -32,2Q-31,20 -25,28Q-31,36 -22,42Q0,56 22,42Q31,36 25,28"
    cloth += "Q31,20 32,2C33,-20 26,-41 0,-41Z"
    opening = "M0,-26C-14,-24 -23,-15 -22.5,-2C-22,14 -12,23.5 0,23.5S22,14 22.5,-2"
    opening += "C23,-15 14,-24 0,-26Z"
    return draw(
        path("M-20,-16Q0,-23 20,-16L12,-28H-12Z", CLOTH_PALE),
        path(cloth + opening, CLOTH_DEEP),
        line("M-22,27Q0,43 24,19M-14,40Q6,47 22,32M-21,-27Q-13,-36 -2,-36", CLOTH_SHADE, 1.8),
    )


def _turban() -> Svg:
    return draw(
        path(
            "M-25,-2C-38,-22 -24,-46 0,-48C24,-46 38,-22 25,-2Q18,-17 0,-25Q-18,-17 -25,-2Z",
            CLOTH_DEEP,
        ),
        path(
            "M-25,-2C-31,-12 -31,-20 -29,-26Q-12,-40 12,-45Q20,-42 23,-36Q-14,-24 -25,-2Z",
            CLOTH_SHADE,
        ),
        line("M-28,-14Q-14,-32 16,-40M28,-14Q20,-25 9,-30M28,-24Q24,-30 18,-33", CLOTH, 1.4),
    )


def _headwrap() -> Svg:
    return draw(
        path("M-25,-5C-36,-28 -22,-44 0,-44S36,-28 25,-5Q18,-21 0,-22T-25,-5Z", CLOTH_DEEP),
        line("M-27,-17Q-14,-32 4,-36M27,-17Q18,-30 6,-35", c.GOLD, 2.4),
        place(
            (4, -37), mirrored(path("M0,0Q6,-15 17,-10Q18,0 0,2Z", CLOTH_SHADE, soften=2)), turn=10
        ),
        circle(4, -37, 4.6, CLOTH),
    )


def _headscarf() -> dict[str, Svg]:
    dots = (-16, -26), (-6, -33), (6, -33), (16, -26), (0, -27), (-23, -17), (23, -17)
    return {
        "behind": path("M22,-6 39,6 31,10 33,20 20,8Z", CLOTH_DEEP, soften=2),
        "over": draw(
            path("M-27,-6C-33,-50 33,-50 27,-6Q18,-22 0,-22T-27,-6Z", CLOTH_SHADE, soften=1),
            (circle(x, y, 1.9, c.CREAM) for x, y in dots),
        ),
    }


def coverings() -> Parts:
    patka = draw(
        circle(0, -40, 9, CLOTH_DEEP),
        path("M-25,-5C-29,-47 29,-47 25,-5Q20,-20 0,-21T-25,-5Z", CLOTH_DEEP),
        line("M-7,-35Q0,-32 7,-35", CLOTH, 2),
    )
    kippah = path("M-15,-33C-11,-46 11,-46 15,-33Q0,-29 -15,-33Z", CLOTH_DEEP, soften=1.5) + line(
        "M-13,-34.5Q0,-31 13,-34.5", c.CREAM, 1.5
    )
    kufi = draw(
        path("M-25,-18 -23,-34Q0,-43 23,-34L25,-18Q0,-24 -25,-18Z", c.CREAM, soften=2),
        line("M-24,-22Q0,-28 24,-22", CLOTH_SHADE, 2),
        (circle(x, -32 + x * x / 130, 1.6, CLOTH_SHADE) for x in range(-18, 19, 6)),
    )
    cap = draw(
        path("M-26,-17C-27,-48 27,-48 26,-17Z", CLOTH),
        circle(0, -40.5, 2.4, CLOTH_DEEP),
        circle(0, -31, 4, CLOTH_PALE),
        path("M-28,-16Q0,-31 30,-18Q37,-13 30,-13Q0,-20 -28,-16Z", CLOTH_DEEP, soften=2),
    )
    flat_cap = path("M-28,-19C-30,-46 30,-46 28,-19Z", _TWEED) + path(
        "M-28,-18Q0,-30 28,-18Q0,-17 -28,-18Z", c.dim(_TWEED, 0.25), soften=3
    )
    woolly = draw(
        path("M-25,-20C-25,-48 25,-48 25,-20Z", c.GOLD),
        rect(-27.5, -25, 55, 10, c.DEEP_GOLD, radius=5),
        circle(0, -42, 5.5, c.CREAM),
    )
    loops = mirrored(path("M0,0 11,-6V6Z", CLOTH_LIT, soften=3))
    bow = place((14, -31), loops, ellipse(0, 0, 3.2, 3.6, CLOTH_SHADE), turn=28)
    worn = {
        "hijab": _hijab(),
        "turban": _turban(),
        "patka": patka,
        "kippah": kippah,
        "kufi": kufi,
        "headwrap": _headwrap(),
        "cap": cap,
        "flat-cap": flat_cap,
        "woolly": woolly,
        "bow": bow,
    }
    return {name: {"over": drawing} for name, drawing in worn.items()} | {"headscarf": _headscarf()}
