"""Hair styles. Under a hat, the tucked layer stands in for the crown and the fringe."""

from game.scenes.common.likeness.palette import CLOTH_LIT, HAIR_LIT
from game.scenes.common.likeness.palette import HAIR_PLAIN as HAIR
from tools.art.kit.svg import Svg, circle, draw, ellipse, line, path, polar
from tools.art.portraits.anatomy import Parts, mirrored

_SHINE = line("M-18,-28Q-11,-35 -2,-35", HAIR_LIT, 2.4)
_TUFTS = mirrored(path("M25.5,-22Q28,-10 24,-3Q22,-13 15,-20Z", HAIR))
_PARTED = path("M-26,-3C-31,-49 31,-49 26,-3Q20,-19 0,-25Q-20,-19 -26,-3Z", HAIR) + _SHINE
_SWEPT = path("M-27,0C-32,-50 32,-52 27,0C24,-10 16,-14 8,-25C0,-15 -16,-14 -27,0Z", HAIR) + _SHINE
_STRAIGHT = path("M-26,-4C-31,-49 31,-49 26,-4Q22,-14 17,-17Q0,-14 -17,-17Q-22,-14 -26,-4Z", HAIR)


def _style(fringe: Svg, tucked: Svg = _TUFTS, **more: Svg) -> dict[str, Svg]:
    return {**more, "fringe": fringe, "tucked": tucked}


def _curls() -> dict[str, Svg]:
    curls = (-22, -16, 7), (-19, -26, 10), (-8, -32, 11), (6, -33, 11), (18, -27, 10), (23, -16, 6)
    return _style(
        draw(
            (circle(*curl, HAIR) for curl in (*curls, (-8, -24, 7), (5, -24, 7))),
            line("M-12,-35Q-8,-39 -3,-37M5,-38Q10,-39 13,-35", HAIR_LIT, 2),
        ),
        mirrored(circle(23, -14, 6.5, HAIR), circle(16, -18, 5, HAIR)),
    )


def _afro() -> dict[str, Svg]:
    rim = (circle(*polar(25, angle, (0, -12)), 11.5, HAIR) for angle in range(165, 380, 21))
    return _style(
        path("M-25,-8C-30,-46 30,-46 25,-8Q18,-23 0,-23T-25,-8Z", HAIR),
        hanging=mirrored(circle(24, -7, 11, HAIR)),
        crown=draw(rim),
    )


def _plaits() -> dict[str, Svg]:
    links = (ellipse(25 + n * 0.6, 8 + n * 7.5, 5.6 - n * 0.3, 5.2, HAIR) for n in range(5))
    tie = ellipse(27.6, 43, 4.2, 2.4, CLOTH_LIT)
    return _style(_PARTED, shoulders=mirrored(*links, ellipse(28, 48, 3.6, 5, HAIR), tie))


def _locs() -> dict[str, Svg]:
    hanging = "M22,-18Q33,-6 33,20M20,-14Q27,4 26,27M18,0 19,24"
    top = "M2,-35Q24,-36 29,-8M2,-31Q18,-29 23,-11M2,-28Q10,-26 14,-19"
    return _style(
        path("M-24,-14C-26,-44 26,-44 24,-14Q0,-34 -24,-14Z", HAIR)
        + mirrored(line(top, HAIR, 6.5), line("M6,-33Q20,-31 25,-17", HAIR_LIT, 1)),
        hanging=mirrored(line(hanging, HAIR, 6.2), line("M29,-4Q30,8 29.6,18", HAIR_LIT, 0.9)),
    )


def styles() -> Parts:
    short = "M-25,-4C-31,-30 -20,-41 -4,-40C14,-45 32,-32 25,-4L20,-19Q2,-17 -11,-25L-20,-18Z"
    mop = (
        "M-26,-3C-34,-26 -22,-38 -12,-37L-10,-43 -2,-39 6,-44 10,-38C26,-38 33,-22 26,-3L20,-17 "
        "13,-14 8,-22 -2,-16 -6,-22 -19,-15Z"
    )
    crown = path("M-32,-8C-33,-53 33,-53 32,-8Z", HAIR)
    bob = "M-24,-22Q-34,-16 -33,2Q-38,22 -18,21H18Q38,22 33,2Q34,-16 24,-22Z"
    long = "M-24,-22Q-33,-18 -32,0L-34,42H34L32,0Q33,-18 24,-22Z"
    waves = "M-24,-22Q-36,-14 -34,2C-43,16 -36,36 -18,34H18C36,36 43,16 34,2Q36,-14 24,-22Z"
    lock = mirrored(path("M24,4H32L34,42Q28,49 21,44Q25,26 24,4Z", HAIR))
    cropped = "M-24.6,-6C-28,-46 28,-46 24.6,-6L20,-20Q0,-27 -20,-20Z"
    sides = mirrored(path("M19,-26Q31,-20 26,-3L22,-6Q23,-16 19,-26Z", HAIR, soften=2))
    bunches = mirrored(circle(31, -17, 11.5, HAIR), circle(24, -16, 5.5, CLOTH_LIT))
    return {
        "short": _style(path(short, HAIR, soften=1) + _SHINE),
        "tousled": _style(path(mop, HAIR, soften=2) + _SHINE),
        "curls": _curls(),
        "afro": _afro(),
        "bob": _style(_SWEPT, hanging=path(bob, HAIR), crown=crown),
        "long": _style(_STRAIGHT + _SHINE, hanging=path(long, HAIR), crown=crown, shoulders=lock),
        "waves": _style(_SWEPT, hanging=path(waves, HAIR), crown=crown),
        "bun": _style(_PARTED, crown=circle(0, -40, 10, HAIR)),
        "bunches": _style(_STRAIGHT + _SHINE, hanging=bunches),
        "plaits": _plaits(),
        "locs": _locs(),
        "cropped": _style(path(cropped, HAIR)),
        "balding": _style(sides, sides),
    }
