"""What stands on the land at dusk. Each prop has its foot at the origin.

Roofs, pylons and hills are in the tones of `theme.DYE`, so the program gives them their colours.
"""

from itertools import product

from game.ui.draw.theme import DYE
from tools.art.kit import palette as c
from tools.art.kit.iso import face, on_ground, project, wires
from tools.art.kit.svg import Colour, Svg, circle, draw, ellipse, line, path, place, rect, through
from tools.art.scenery import Frame

LIT, PLAIN, HALF, SHADED = DYE
_NIGHT = "#14122e"
_LAMP = "#fff3a0"
_DARK_PANE = "#34325c"
_WALLS = (("#7f7cb2", "#5d5a8e"), ("#a06a5c", "#714650"))
"""Left and right, of a dark building and of a lit one."""
_LIT_OF_FOUR = (0, 2, 3, 4)
"""For each brightness, how many windows in four are lit."""
_BUILDINGS = {
    "cottage": ((15, 11, 10), 1, "gable"),
    "house": ((14, 12, 16), 2, "gable"),
    "block": ((13, 12, 23), 3, "flat"),
    "tower": ((11, 11, 28), 4, "spire"),
}


def _panes(size: tuple[int, int, int], rows: int, brightness: int) -> Svg:
    x, y, storey = size[0] / 2, size[1] / 2, (size[2] - 1) / rows
    outlines: dict[Colour, str] = {_LAMP: "", _DARK_PANE: ""}
    for row, left in product(range(rows), (True, False)):
        half = x if left else y
        count = 3 if half > 6 else 2
        low, high = 1 + storey * (row + 0.22), 1 + storey * (row + 0.76)
        for column in range(count):
            start, end = (half * (1.8 * (column + t) / count - 0.9) for t in (0.17, 0.83))
            corners = (start, low), (end, low), (end, high), (start, high)
            pane = [project(t, y, z) if left else project(x, t, z) for t, z in corners]
            shines = (row * 3 + column + left) % 4 < _LIT_OF_FOUR[brightness]
            outlines[_LAMP if shines else _DARK_PANE] += through(pane, closed=True)
    return draw(path(outline, colour) for colour, outline in outlines.items() if outline)


def _roof(size: tuple[int, int, int], kind: str, wall: Colour) -> Svg:
    x, y, z = size[0] / 2 + 0.9, size[1] / 2 + 0.9, size[2]
    if kind == "gable":
        ridge = (-x, 0, z + 6), (x, 0, z + 6)
        return draw(
            face([(-x, -y, z), (x, -y, z), *ridge[::-1]], SHADED),
            face([(x - 0.9, 0.9 - y, z), (x - 0.9, y - 0.9, z), (x - 0.9, 0, z + 5.4)], wall),
            face([(-x, y, z - 0.4), (x, y, z - 0.4), *ridge[::-1]], PLAIN),
            wires(ridge, colour=LIT, width=0.9),
        )
    if kind == "spire":
        tip = 0, 0, z + 10
        return face([(-x, y, z), (x, y, z), tip], PLAIN) + face(
            [(x, y, z), (x, -y, z), tip], SHADED
        )
    return draw(
        face(
            [(-x, -y, z + 2), (-x, y, z + 2), (-x, y, z), (x, y, z), (x, -y, z), (x, -y, z + 2)],
            SHADED,
        ),
        face([(-x, -y, z + 2), (x, -y, z + 2), (x, y, z + 2), (-x, y, z + 2)], LIT),
        on_ground(rect(1.4 - x, 1.4 - y, 2 * x - 2.8, 2 * y - 2.8, PLAIN), origin=(0, 0, z + 2)),
    )


def _building(size: tuple[int, int, int], rows: int, roof: str, brightness: int) -> Svg:
    x, y, z = size[0] / 2, size[1] / 2, size[2]
    left, right = _WALLS[brightness > 0]
    return draw(
        face([(-x, y + 1.5, 0), (x + 2.5, y + 1.5, 0), (x + 2.5, -y, 0)], _NIGHT, opacity=0.25),
        face([(-x, y, 0), (x, y, 0), (x, -y, 0), (x, -y, z), (x, y, z), (-x, y, z)], right),
        face([(-x, y, 0), (x, y, 0), (x, y, z), (-x, y, z)], left),
        _panes(size, rows, brightness),
        _roof(size, roof, right),
    )


def _pylon() -> Svg:
    steel = "M-5,0 -1,-22 0,-26 1,-22 5,0M-4,-5 3,-11 -2,-16M4,-5 -3,-11 2,-16M-7,-20H7M-5,-15.5H5"
    return draw(
        ellipse(1.5, 0, 7, 2, _NIGHT, opacity=0.35),
        line(steel, _NIGHT, 3.2, opacity=0.6),
        line(steel, PLAIN, 1.4),
    )


def _peak() -> Svg:
    return draw(
        path("M-34,0 -22,-19 -17,-17 -3,-46 9,-27 14,-30 34,0Q0,9 -34,0Z", HALF),
        path("M-3,-46 -17,-17 -22,-19 -34,0Q-18,4.4 -5,4.5L1,-9 -5,-20 0,-31Z", SHADED),
        path("M-3,-46 9,-27 14,-30 34,0 22,2.8 13,-15 8,-13 3,-29Z", PLAIN),
        path("M-3,-46 5,-33.4 2,-34.6 0,-29 -3,-35Z", "#ffe2d0"),
        path("M-3,-46 -3,-35 -6,-31 -7,-35 -9,-33.4Z", "#dcb4c8"),
    )


def _hill() -> Svg:
    return draw(
        path("M-44,0C-26,-4 -20,-23 -3,-23C14,-23 24,-5 44,0Q0,9 -44,0Z", HALF),
        path("M-3,-23C14,-23 24,-5 44,0Q30,3 16,3.8C14,-8 8,-20 -3,-23Z", PLAIN),
        path("M-3,-23C8,-23 15,-16 24,-9C15,-13 8,-21 -3,-23Z", LIT),
        path("M-44,0C-30,-3 -24,-15 -14,-20C-20,-10 -20,-2 -24,3Z", SHADED),
    )


def _field() -> Svg:
    furrows = "".join(f"M{x},-10V10" for x in range(-10, 11, 4))
    return on_ground(rect(-13, -12, 26, 24, PLAIN, radius=2.5), line(furrows, SHADED, 1.3))


def _lighthouse() -> Svg:
    """Its lamp is 31 units up."""
    return draw(
        path("M-13,2 -9,-4 -2,-6 8,-5 13,2Q0,7 -13,2Z", "#54426a"),
        path("M-5,-2 -3,-28H3L5,-2Q0,1 -5,-2Z", "#f1ecfa"),
        path("M-4.5,-8 -4.1,-13H4.1L4.5,-8ZM-3.8,-18 -3.4,-23H3.4L3.8,-18Z", "#d9503c"),
        path("M-5,-2 -3,-28H-1L-1.5,-.6Z", _NIGHT, opacity=0.2),
        circle(0, -31, 7, _LAMP, opacity=0.3),
        rect(-2.6, -34, 5.2, 6, _LAMP),
        path("M-4,-33.5 0,-38 4,-33.5ZM-4.6,-28.6H4.6V-27H-4.6Z", "#d9503c"),
    )


def _beam() -> Svg:
    """It shines to the right. Wedges of many lengths make it fade, as sprites have no gradients."""
    return draw(
        path(
            f"M0,0 {far},{-far * 0.15:.1f}Q{far + 4},0 {far},{far * 0.15:.1f}Z", _LAMP, opacity=0.07
        )
        for far in range(20, 101, 4)
    )


def _blades() -> Svg:
    blade = path("M-1.2,0 -2,-5 0,-16 1.5,-4 1.2,0Z", "#e6e2fa")
    return draw(
        (place((0, 0), blade, turn=turn) for turn in (0, 120, 240)), circle(0, 0, 2, c.WHITE)
    )


def props() -> dict[str, tuple[Svg, Frame]]:
    """Each prop by its name, with its frame."""
    buildings = {
        f"{name}-{brightness}": (_building(*plan, brightness), (-15, -40, 31, 49))
        for name, plan in _BUILDINGS.items()
        for brightness in range(len(_LIT_OF_FOUR))
    }
    return {
        **buildings,
        "pylon": (_pylon(), (-9, -28, 18, 31)),
        "peak": (_peak(), (-35, -47, 70, 53)),
        "hill": (_hill(), (-45, -24, 90, 30)),
        "field": (_field(), (-22, -13, 44, 26)),
        "lighthouse": (_lighthouse(), (-14, -39, 28, 45)),
        "beam": (_beam(), (0, -16, 104, 32)),
        "mast": (path("M-1.8,0 -.8,-30H.8L1.8,0Z", "#bdb8e0"), (-3, -31, 6, 32)),
        "blades": (_blades(), (-17, -17, 34, 34)),
    }
