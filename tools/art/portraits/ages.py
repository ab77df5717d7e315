"""Heads and bodies, from a small child's to a grandparent's."""

from game.scenes.common.likeness.palette import (
    CLOTH_DEEP,
    CLOTH_LIT,
    CLOTH_PALE,
    SKIN,
    SKIN_SHADE,
)
from tools.art.kit import palette as c
from tools.art.kit.svg import Svg, circle, draw, ellipse, line, path, transformed
from tools.art.portraits.anatomy import FACE, Parts, arms, mirrored, torso

_ROUND_FACE = "M-24,-10C-24,-42 24,-42 24,-10C30,14 17,23 0,23S-30,14 -24,-10Z"
_NECK = path("M-8,14H8L9,29Q0,40 -9,29Z", SKIN_SHADE)
_COLLAR = line("M-12,28Q0,45 12,28", CLOTH_PALE, 4)


def _age(
    clothes: Svg, marks: Svg = "", face: str = FACE, build: float = 1, blush: float = 5
) -> dict[str, Svg]:
    return {
        "body": transformed(f"scale({build} 1)", torso(), _NECK, clothes),
        "arms": transformed(f"scale({build} 1)", arms(SKIN, SKIN_SHADE)),
        "head": draw(
            mirrored(circle(24, -1, 5.5, SKIN_SHADE)),
            path(face, SKIN),
            mirrored(ellipse(15.5, 7.5, blush, blush * 0.68, c.CORAL, opacity=0.38)),
            line("M-2.5,5Q0,7.5 2.5,5", SKIN_SHADE, 1.8),
            marks,
        ),
    }


def ages() -> Parts:
    dungarees = draw(
        path("M-19,45H19L23,70H-23Z", CLOTH_DEEP, soften=2),
        mirrored(line("M19,32 15,47", CLOTH_DEEP, 6), circle(14.5, 47, 2.6, c.YELLOW)),
    )
    stripes = line("M-33,45Q0,51 33,45M-38,57Q0,63 38,57", CLOTH_PALE, 4)
    freckles = mirrored(*(circle(x, y, 0.8, SKIN_SHADE) for x, y in ((11, 5), (15, 4), (14, 7.5))))
    hood = line("M-19,26Q0,50 19,26", CLOTH_LIT, 9) + mirrored(line("M6,41 7,54", c.CREAM, 1.8))
    shirt = mirrored(path("M0,37 10,26 17,31 9,43Z", CLOTH_PALE, soften=1.5))
    cardigan = draw(
        path("M-13,28Q0,42 13,28L0,53Z", c.CREAM),
        line("M-14,29 0,53 14,29M0,53V69", CLOTH_DEEP, 3),
        (circle(4.5, y, 1.7, c.CREAM) for y in (57, 65)),
    )
    smile_lines = mirrored(line("M8,7.5Q11.5,10 11.5,14.5", SKIN_SHADE, 1.1))
    wrinkles = draw(
        line("M-9,-17Q0,-19.5 9,-17M-6,-21Q0,-23 6,-21", SKIN_SHADE, 1.1),
        mirrored(line("M16,-3 20,-5M16,-0.5 20,0.5M6.5,3Q10,5 13.5,3", SKIN_SHADE, 1.1)),
    )
    return {
        "little": _age(_COLLAR + dungarees, face=_ROUND_FACE, build=0.72, blush=6.6),
        "child": _age(_COLLAR + stripes, freckles, _ROUND_FACE, build=0.84, blush=5.6),
        "teen": _age(hood, build=0.93, blush=4.4),
        "adult": _age(_COLLAR),
        "middle": _age(shirt, smile_lines, blush=4),
        "elder": _age(cardigan, smile_lines + wrinkles, blush=4),
    }
