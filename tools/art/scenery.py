"""The props of every game's scenery. Each has its foot at the origin.

Whatever is in the tones of `theme.DYE` can be given any colour by the program.
"""

from collections.abc import Iterator

from game.ui.draw.theme import DYE
from tools.art.kit import palette as c
from tools.art.kit.facades import door, windows
from tools.art.kit.iso import face, project, spot_shadow, wires
from tools.art.kit.solids import Block
from tools.art.kit.svg import (
    Colour,
    Svg,
    circle,
    document,
    draw,
    ellipse,
    line,
    path,
    rect,
)

LIT, PLAIN, HALF, SHADED = DYE
_PLUM = "#3d3a55"
_LOOKS = ((c.SKIN, "#7a3d22"), (c.DARK_SKIN, "#2c2230"), ("#d8966a", "#c98a3a"))
"""Of the passers-by: skin and hair."""

Frame = tuple[int, int, int, int]


def tree(fruit: bool = False) -> Svg:
    apples = ((-6, -15), (4, -23), (7, -14), (-3, -22))
    return draw(
        spot_shadow(11),
        rect(-1.7, -11, 3.4, 12, c.BARK, radius=1.5),
        circle(5.5, -15, 8, SHADED),
        circle(-5.5, -15, 8, HALF),
        circle(0, -21, 10.5, HALF),
        circle(-1.8, -22, 8.6, PLAIN),
        ellipse(-4, -25, 4.6, 3.6, LIT),
        (circle(x, y, 1.8, c.RED) for x, y in apples if fruit),
    )


def _pine() -> Svg:
    tiers = ((10, -4, -20), (8, -12, -27), (5.6, -20, -34))
    return draw(
        spot_shadow(9),
        rect(-1.4, -6, 2.8, 7, c.BARK, radius=1),
        (
            path(f"M{-half},{foot}Q0,{foot + 4} {half},{foot}L0,{tip}Z", PLAIN)
            + path(f"M1,{foot + 2}Q{half / 2},{foot + 1.6} {half},{foot}L0,{tip}Z", SHADED)
            for half, foot, tip in tiers
        ),
    )


def _poplar() -> Svg:
    return draw(
        spot_shadow(8),
        rect(-1.2, -7, 2.4, 8, c.BARK, radius=1),
        path("M0,-40C10,-26 9,-5 0,-5C-9,-5 -10,-26 0,-40Z", PLAIN),
        path("M0,-40C10,-26 9,-5 0,-5C3,-14 3,-28 0,-40Z", SHADED),
        ellipse(-3, -20, 1.6, 6, LIT),
    )


def bush(blooms: Colour | None = None) -> Svg:
    return draw(
        circle(4, -2, 4.4, SHADED),
        circle(-4, -2, 4.2, HALF),
        circle(0, -4.5, 5, PLAIN),
        circle(-1.4, -6, 2.3, LIT),
        (circle(x, y, 1.4, blooms) for x, y in ((-4, -3), (2, -6), (4, -1))) if blooms else "",
    )


def walker(skin: Colour, hair: Colour, stride: float) -> Svg:
    return draw(
        spot_shadow(3.6),
        line(f"M{-stride},0 -1,-5M{stride},0 1,-5", _PLUM, 1.7),
        rect(-2.9, -11, 5.8, 7.4, PLAIN, radius=2.5),
        circle(-0.2, -13.6, 3, hair),
        circle(0.4, -12.8, 2.3, skin),
    )


def sheep() -> Svg:
    return draw(
        spot_shadow(6),
        line("M-3,0V-3M3,0V-3", _PLUM, 1.3),
        (circle(x, y, 3.3, c.CREAM) for x, y in ((-3, -5), (3, -5), (0, -4.4))),
        (circle(x, y, 3, c.WHITE) for x, y in ((-2.6, -6.2), (1.6, -6.8))),
        ellipse(6.4, -6.5, 2.4, 2, _PLUM),
    )


def _car() -> Svg:
    """It lies along x, so flipped it lies along y."""
    return draw(
        spot_shadow(8),
        Block((0, 0), (13, 6, 3.4), z=1).paint(PLAIN, roof=LIT),
        face([(6.5, 3, 1), (6.5, -3, 1), (6.5, -3, 4.4), (6.5, 3, 4.4)], SHADED),
        Block((-0.6, 0), (7, 5, 2.8), z=4.4).paint(c.GLASS, roof=LIT),
        (circle(*project(x, 3, 1.2), 1.4, _PLUM) for x in (-3.8, 3.8)),
    )


def _house() -> Svg:
    """Its roof takes the dye."""
    walls = Block((0, 0), (22, 16, 12))
    return draw(
        walls.paint(
            c.CREAM,
            left=[windows(pitch=7, doorway=4), door(c.BARK, size=(4, 8))],
            right=[windows(pitch=7)],
        ),
        face([(-12, -9.5, 11.5), (12, -9.5, 11.5), (12, 0, 20.5), (-12, 0, 20.5)], SHADED),
        face([(11, -8, 11.8), (11, 8, 11.8), (11, 0, 19.8)], c.dim(c.CREAM)),
        face([(-12, 9.8, 11), (12, 9.8, 11), (12, 0, 20.5), (-12, 0, 20.5)], PLAIN),
        wires([(-12, 0, 20.5), (12, 0, 20.5)], colour=LIT, width=1),
        Block((-5, 2), (3, 3, 6), z=18).paint(c.BRICK),
    )


def _cloud() -> Svg:
    lobes = ((-46, -14, 15), (-24, -24, 23), (6, -33, 29), (35, -22, 21), (53, -13, 13))
    return draw(
        (circle(x, y, radius, HALF) for x, y, radius in lobes),
        rect(-50, -16, 106, 17, HALF, radius=8),
        (circle(x - 1, y - 2.5, radius - 1.5, PLAIN) for x, y, radius in lobes),
        rect(-48, -18, 100, 13, PLAIN, radius=6),
    )


def _balloon() -> Svg:
    return draw(
        line("M-6,-16 -3,-6M6,-16 3,-6", c.BARK, 0.9),
        rect(-4.5, -7, 9, 7, c.WOOD, radius=2),
        path("M-6,-15C-34,-42 -18,-60 0,-60C18,-60 34,-42 6,-15Z", PLAIN),
        path("M6,-15C34,-42 18,-60 0,-60C16,-56 22,-40 3,-15Z", HALF),
        path("M-3,-15C-17,-40 -10,-60 0,-60C10,-60 17,-40 3,-15Z", c.CREAM),
        path("M-1,-15C-6,-40 -4,-60 0,-60C4,-60 6,-40 1,-15Z", PLAIN),
    )


def _boat() -> Svg:
    return draw(
        ellipse(0, 0, 15, 3, c.WHITE, opacity=0.35),
        path("M-11,-5H11L7,0H-8Z", PLAIN, soften=1),
        path("M-1,-7V-28L10,-7Z", c.WHITE),
        path("M-2.5,-7V-23L-10,-7Z", c.LAMPLIGHT),
    )


def _flag(wave: float) -> Svg:
    """The middle of its cloth, where a seat's emblem goes, is at (13, -44)."""
    cloth = f"M1,-53Q8,{-53 - wave} 14,-53T27,-53V-35Q20,{-35 + wave} 14,-35T1,-35Z"
    return draw(
        spot_shadow(4),
        path(cloth, PLAIN, soften=1),
        line("M0,0V-55", c.CREAM, 2.2),
        circle(0, -56, 2.2, c.GOLD),
    )


def _lamp() -> Svg:
    return draw(
        spot_shadow(3),
        line("M0,0V-22", _PLUM, 1.5),
        circle(0, -24, 3.6, _PLUM),
        circle(0, -24, 2.7, c.LAMPLIGHT),
    )


def _props() -> dict[str, tuple[Svg, Frame]]:
    walkers = {
        f"walker-{number}-{pose}": (walker(skin, hair, stride), (-5, -17, 10, 19))
        for number, (skin, hair) in enumerate(_LOOKS)
        for pose, stride in enumerate((1.1, 2.6))
    }
    flags = {f"flag-{n}": (_flag(w), (-4, -59, 33, 62)) for n, w in enumerate((4, 0.5, -4))}
    birds = {
        f"bird-{pose}": (line(f"M-7,{tip}Q-3,-4 0,0Q3,-4 7,{tip}", PLAIN, 1.6), (-8, -7, 16, 9))
        for pose, tip in enumerate((-1, -5))
    }
    return {
        "tree": (tree(), (-14, -32, 29, 38)),
        "fruit-tree": (tree(fruit=True), (-14, -32, 29, 38)),
        "pine": (_pine(), (-11, -35, 23, 40)),
        "poplar": (_poplar(), (-8, -41, 19, 45)),
        "bush": (bush(), (-9, -10, 18, 13)),
        "flowers": (bush(c.PINK), (-9, -10, 18, 13)),
        "sheep": (sheep(), (-8, -11, 18, 14)),
        "car": (_car(), (-11, -14, 22, 20)),
        "house": (_house(), (-21, -30, 48, 44)),
        "cloud": (_cloud(), (-62, -65, 129, 67)),
        "puff": (circle(0, 0, 5, HALF) + circle(-0.5, -0.6, 4.2, PLAIN), (-6, -6, 12, 12)),
        "balloon": (_balloon(), (-22, -61, 44, 62)),
        "boat": (_boat(), (-16, -29, 32, 33)),
        "lamp": (_lamp(), (-5, -29, 10, 31)),
        "sparkle": (
            path("M0,-8 2,-2 8,0 2,2 0,8 -2,2 -8,0 -2,-2Z", PLAIN),
            (-8, -8, 16, 16),
        ),
        **walkers,
        **flags,
        **birds,
    }


def framed(drawing: Svg, frame: Frame) -> str:
    """A whole SVG file that shows so much around a prop's foot: left, top, width and height."""
    return document(drawing, size=frame[2:], corner=frame[:2])


def scenery_sprites() -> Iterator[tuple[str, str, Colour]]:
    """Each sprite's name, its text and the colour that it is shown on."""
    for name, (drawing, frame) in _props().items():
        yield f"scenery/{name}", framed(drawing, frame), c.SAND
