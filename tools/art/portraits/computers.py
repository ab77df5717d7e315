"""The six characters, and a plain computer. A character's head keeps its colour in every seat."""

from game.scenes.common.likeness.palette import CLOTH_LIT, CLOTH_PALE, CLOTH_SHADE, GLOW
from game.ui.draw.theme import SEATS
from tools.art.kit import palette as c
from tools.art.kit.svg import (
    Svg,
    circle,
    draw,
    ellipse,
    line,
    path,
    place,
    rect,
    ring,
    star,
)
from tools.art.portraits.anatomy import Parts, arms, mirrored, torso

SCREEN = "#26304a"
_METAL = "#c9d0dc"
_SMILE = line("M-5,6Q0,11 5,6", GLOW, 2.3)
_ARCHES = mirrored(line("M5.5,-2Q10,-10 14.5,-2", GLOW, 3))


def _eye(x: float, y: float = -4, size: float = 1) -> Svg:
    return ellipse(x, y, 4.4 * size, 5.6 * size, GLOW) + circle(x - 1.2, y - 2, 1.6 * size, c.WHITE)


def moods() -> Parts:
    faces = {
        "calm": _eye(-10) + _eye(10) + _SMILE,
        "joyful": _ARCHES + path("M-7,3.5H7Q0,17 -7,3.5Z", GLOW, soften=1),
        "thinking": draw(
            _eye(-8, -6, 0.75), _eye(12, -6, 0.75), (circle(x, 8, 1.6, GLOW) for x in (-6, 0, 6))
        ),
        "surprised": mirrored(ring(10, -5, 5, GLOW, 2.4), circle(10, -5, 1.6, c.WHITE))
        + ellipse(0, 8, 3, 3.6, GLOW),
        "glum": mirrored(path("M6,-7 14.5,-3C14,3 5,3 6,-7Z", GLOW, soften=1))
        + line("M-5,9.5Q0,5 5,9.5", GLOW, 2.3),
    }
    return {mood: {"face": face} for mood, face in faces.items()}


def _computer(*head: Svg, **own: Svg) -> dict[str, Svg]:
    lights = zip((-8, 0, 8), (c.CORAL, c.GOLD, c.SKY), strict=True)
    body = draw(
        rect(-8, 16, 16, 18, "#8791a6", radius=3),
        torso(),
        rect(-15, 43, 30, 20, CLOTH_PALE, radius=7),
        (circle(x, 53, 2.7, colour) for x, colour in lights),
    )
    return {"body": body, "arms": arms(_METAL, c.STEEL), "head": draw(*head), **own}


def characters() -> Parts:
    green, red, orange, blue, pink = (SEATS[n] for n in ("green", "red", "orange", "blue", "pink"))
    teeth = (place((0, -5), rect(-6, -37, 12, 12, "#7f97b8"), turn=n) for n in range(18, 360, 36))
    return {
        "dot": _computer(
            line("M0,-30V-40", c.STEEL, 3),
            circle(0, -43, 5.5, c.CORAL),
            mirrored(circle(30, -3, 7, c.dim(green, 0.1))),
            ellipse(0, -4, 31, 28, c.lit(green, 0.32)),
            rect(-23, -18, 46, 32, SCREEN, radius=16),
        ),
        "fuse": _computer(
            line("M0,-30Q-2,-40 9,-40", c.BARK, 3),
            star(12, -40, 9, c.ORANGE),
            star(12, -40, 6, c.YELLOW),
            rect(-25, -32, 50, 56, c.lit(red, 0.32), radius=12),
            rect(-24, -26, 48, 5, red),
            rect(-20, -16, 40, 31, SCREEN, radius=9),
            calm=mirrored(path("M15,-10 5,-6.5 6,-1H14Z", GLOW, soften=1.5))
            + path("M-7,5H7Q0,15 -7,5Z", GLOW),
        ),
        "bolt": _computer(
            path("M6,-48 -9,-33H-1L-4,-24 11,-39H3Z", c.DEEP_GOLD, soften=3),
            path("M6,-48 -9,-33H-1L-4,-24 11,-39H3Z", "#fff07a"),
            mirrored(path("M26,-14 40,-22 36,2 26,6Z", c.dim(orange, 0.1), soften=2)),
            path("M-25,-22H25L21,19H-21Z", c.lit(orange, 0.32), soften=11),
            path("M-19,-13H19L16,11H-16Z", SCREEN, soften=8),
            calm=draw(
                _eye(-10), line("M14,-8 6,-4 14,-1", GLOW, 2.6), line("M-5,7Q2,11 7,5", GLOW, 2.3)
            ),
        ),
        "cog": _computer(
            *teeth,
            circle(0, -5, 30, c.lit(blue, 0.32)),
            rect(-22, -19, 44, 33, SCREEN, radius=14),
            calm=mirrored(rect(5, -7, 10, 5, GLOW, radius=2)) + line("M-5,7Q0,8.5 5,7", GLOW, 2.3),
        ),
        "echo": _computer(
            line("M-31,-4C-34,-50 34,-50 31,-4", c.dim(pink, 0.35), 5),
            rect(-27, -30, 54, 54, c.lit(pink, 0.32), radius=24),
            rect(-21, -17, 42, 31, SCREEN, radius=14),
            mirrored(rect(24, -16, 14, 26, c.dim(pink, 0.3), radius=7)),
            calm=_ARCHES + _SMILE,
        ),
        "ada": _computer(
            rect(-29, -29, 58, 54, _METAL, radius=19),
            rect(-28, -28, 56, 52, "#eef2f8", radius=18),
            rect(-23, -17, 46, 32, SCREEN, radius=12),
            path("M0,-45 36,-33 0,-23 -36,-33Z", "#3b3f73", soften=2),
            line("M0,-34 30,-30V-16", c.GOLD, 1.8),
            circle(30, -14, 3, c.GOLD),
            over=mirrored(ring(10.3, -4.5, 8.2, c.GOLD, 1.7), line("M0,-5H2", c.GOLD, 1.7)),
        ),
        "plain": _computer(
            mirrored(rect(24, -12, 9, 18, CLOTH_SHADE, radius=3)),
            rect(-9, -37, 18, 10, c.STEEL, radius=3),
            rect(-28, -30, 56, 53, CLOTH_LIT, radius=13),
            rect(-22, -18, 44, 33, SCREEN, radius=9),
        ),
    }
