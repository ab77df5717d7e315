"""Expressions, beards and glasses."""

from game.scenes.common.likeness.palette import BROW, SKIN
from game.scenes.common.likeness.palette import HAIR_PLAIN as HAIR
from tools.art.kit import palette as c
from tools.art.kit.svg import Svg, circle, draw, ellipse, line, path, ring
from tools.art.portraits.anatomy import Parts, mirrored

_EYES, _LIPS = "#241a28", "#6e2029"


def _eyes(across: float = 0, down: float = 0, wide: float = 1) -> Svg:
    """The whites let them show on every skin."""
    return draw(
        ellipse(x, -2, 4.1 * wide, 4.2 * wide, c.SNOW)
        + ellipse(x + across, down - 2, 3, 3.6, _EYES)
        + circle(x + across - 0.9, down - 3.4, 1.1, c.WHITE)
        for x in (-10, 10)
    )


def _brows(right: str) -> Svg:
    return mirrored(line(right, BROW, 1.7))


def moods() -> Parts:
    grin = path("M-8,10.5Q0,12 8,10.5C7,22 -7,22 -8,10.5Z", _LIPS)
    faces = {
        "calm": draw(
            _eyes(), _brows("M6,-10Q10,-12.5 14,-10"), line("M-7,12.5Q0,19.5 7,12.5", _LIPS, 2.3)
        ),
        "joyful": draw(
            mirrored(line("M5.7,-1Q10,-8 14.3,-1", _EYES, 2.4)),
            _brows("M6,-11Q10,-13.5 14,-11"),
            grin,
            path("M-6.5,11Q0,12.4 6.5,11L5.6,14H-5.6Z", c.WHITE),
        ),
        "thinking": draw(
            _eyes(1.3, -1),
            line("M-14,-9.5H-6M6,-11.5Q10,-15 14,-12", BROW, 1.7),
            line("M-3,15 6,13.5", _LIPS, 2.3),
        ),
        "surprised": draw(
            _eyes(wide=1.25), _brows("M6,-12Q10,-15.5 14,-12"), ellipse(0, 15.5, 3.8, 4.6, _LIPS)
        ),
        "glum": draw(
            _eyes(0, 0.9),
            _brows("M6,-11.5Q10,-9 14.5,-8.5"),
            line("M-5,16.5Q0,12.5 5,16.5", _LIPS, 2.3),
        ),
    }
    return {mood: {"face": face} for mood, face in faces.items()}


def beards() -> Parts:
    moustache = mirrored(path("M0,7.8Q9,5.5 12.5,13Q5,13.5 0,10.8Z", HAIR, soften=0.8))
    cheeks = "M-24.5,-4Q-21,10 -10,9H10Q21,10 24.5,-4"
    mouth = ellipse(0, 15, 9, 5.8, SKIN)
    return {
        "stubble": {"chin": path(f"{cheeks}C23,16 12,24 0,24S-23,16 -24.5,-4Z", HAIR, opacity=0.3)},
        "moustache": {"lip": moustache},
        "goatee": {"chin": ellipse(0, 18, 11.5, 11, HAIR) + mouth, "lip": moustache},
        "full": {
            "chin": path(f"{cheeks}C28,20 14,31 0,31S-28,20 -24.5,-4Z", HAIR) + mouth,
            "lip": moustache,
        },
        "long": {
            "chin": path(f"{cheeks}C30,22 14,40 0,45C-14,40 -30,22 -24.5,-4Z", HAIR) + mouth,
            "lip": moustache,
        },
    }


def glasses() -> Parts:
    bridge = "M0,-3.5H3M18,-3.5 24,-5"
    square = "M5,-8H16Q18.5,-8 18.5,-5V1Q18.5,4.5 15,4.5H6.5Q3,4.5 3,1V-5Q3,-8 5,-8Z"
    winged = "M3,-4Q8,-9 21,-9.5Q20,5 10.5,5Q3.5,5 3,-4Z"
    frames = {
        "round": ring(10.5, -2, 7.6, "#4a362c", 1.8) + line(bridge, "#4a362c", 1.8),
        "square": line(square + bridge, c.CHARCOAL, 2.2),
        "winged": line(winged + "M0,-3.5H3", c.WINE, 2.1),
        "reading": line("M0,1.5H17.5C17.5,9.5 3.5,9.5 3.5,1.5M17.5,1.5 24,-4", c.GOLD, 1.5),
        "tinted": path(square, c.NAVY, opacity=0.6) + line(square + bridge, _EYES, 1.8),
    }
    return {name: {"over": mirrored(frame)} for name, frame in frames.items()}
