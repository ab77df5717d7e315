"""White symbols for buttons, 24 units square. The program tints them."""

from tools.art.kit.palette import WHITE
from tools.art.kit.svg import Svg, circle, draw, line, path, place, polar, rect, ring, through


def _stroke(data: str, width: float = 3) -> Svg:
    return line(data, WHITE, width)


def _undo() -> Svg:
    return draw(_stroke("M8,9H15A6,6 0 0 1 15,21H9"), path("M2,9 8.5,3V15Z", WHITE, soften=1.6))


def _log() -> Svg:
    return draw(
        (circle(3.5, y, 2.1, WHITE) for y in (5, 12, 19)), _stroke("M9.5,5H22M9.5,12H22M9.5,19H18")
    )


def _bulb() -> Svg:
    glass = "M8.5,17C8.5,14 4.5,12.5 4.5,8.2A7.5,7.5 0 0 1 19.5,8.2C19.5,12.5 15.5,14 15.5,17Z"
    return draw(path(glass, WHITE), _stroke("M9.6,19.6H14.4M10.8,22.4H13.2", 2.2))


def _book() -> Svg:
    pages = "M12,6C9,3.5 5,3.5 2,4.5V19C5,18 9,18 12,20.5C15,18 19,18 22,19V4.5C19,3.5 15,3.5 12,6Z"
    return _stroke(pages + "M12,6V20", 2.4)


def _eye() -> Svg:
    lids = "M.5,12C6,1.5 18,1.5 23.5,12C18,22.5 6,22.5 .5,12Z"
    iris = "M6.6,12A5.4,5.4 0 0 0 17.4,12A5.4,5.4 0 0 0 6.6,12Z"
    return draw(path(lids + iris, WHITE), circle(12, 12, 3, WHITE))


def _person() -> Svg:
    return draw(
        circle(12, 6.5, 5.2, WHITE), path("M3.5,22C3.5,11.5 20.5,11.5 20.5,22Z", WHITE, soften=1.6)
    )


def _computer() -> Svg:
    return draw(
        _stroke("M2.4,3.5H21.6V16H2.4ZM12,16V21M7,21.3H17", 2.6),
        (rect(x, 7.3, 2.8, 4.8, WHITE, radius=1.4) for x in (7.4, 13.8)),
    )


def _dice() -> Svg:
    pips = ((7.6, 7.6), (16.4, 7.6), (12, 12), (7.6, 16.4), (16.4, 16.4))
    return draw(
        _stroke(
            "M6,2.2H18Q21.8,2.2 21.8,6V18Q21.8,21.8 18,21.8H6Q2.2,21.8 2.2,18V6Q2.2,2.2 6,2.2Z", 2.4
        ),
        (circle(x, y, 2, WHITE) for x, y in pips),
    )


def _flag() -> Svg:
    cloth = "M5,3.5C10,0 15,7 21.5,3.5V14C15,17.5 10,10.5 5,14Z"
    return draw(_stroke("M4,2.5V22", 2.8), path(cloth, WHITE, soften=1))


def cog() -> Svg:
    """A cogwheel around the origin, 23 units across."""
    tooth = ((8, -15), (11, -9), (11, 9), (8, 15))
    teeth = "".join(
        through((polar(radius, angle + offset) for radius, offset in tooth), closed=True)
        for angle in range(0, 360, 45)
    )
    return draw(ring(0, 0, 6.2, WHITE, 4.8), path(teeth, WHITE, soften=1))


def _globe() -> Svg:
    meridians = "M12,1.8C5.6,7 5.6,17 12,22.2C18.4,17 18.4,7 12,1.8"
    return draw(ring(12, 12, 10.2, WHITE, 2.4), _stroke(meridians + "M3,8.6H21M3,15.4H21", 1.9))


def _lock() -> Svg:
    body = "M6,10H18Q21,10 21,13V20Q21,23 18,23H6Q3,23 3,20V13Q3,10 6,10Z"
    keyhole = "M10.9,16.6A2.1,2.1 0 1 1 13.1,16.6V20H10.9Z"
    return draw(_stroke("M7.3,10V7A4.7,4.7 0 0 1 16.7,7V10", 2.8), path(body + keyhole, WHITE))


def _bin() -> Svg:
    can = "M4.5,8.5H19.5L18.4,21Q18.2,23 16.2,23H7.8Q5.8,23 5.6,21Z"
    slots = "M8.7,11.5H10.8V20H8.7ZM13.2,11.5H15.3V20H13.2Z"
    return draw(_stroke("M3.3,5.4H20.7M9,5V2.2H15V5", 2.4), path(can + slots, WHITE))


def _speaker(sign: str) -> Svg:
    return draw(path("M1.5,9H5.5L11.5,4V20L5.5,15H1.5Z", WHITE, soften=1.6), _stroke(sign, 2.4))


def _bubble(sign: Svg) -> Svg:
    outline = "M6,2H18A4.5,4.5 0 0 1 22.5,6.5V13.5A4.5,4.5 0 0 1 18,18H11L6,22.5V18"
    return draw(_stroke(f"{outline}A4.5,4.5 0 0 1 1.5,13.5V6.5A4.5,4.5 0 0 1 6,2Z", 2.4), sign)


def _chevron(turn: float) -> Svg:
    return place((12, 12), _stroke("M-4,-8.5 4.5,0 -4,8.5", 3.4), turn=turn)


def glyphs() -> dict[str, Svg]:
    return {
        "menu": _stroke("M2.5,5H21.5M2.5,12H21.5M2.5,19H21.5"),
        "undo": _undo(),
        "redo": place((24, 0), _undo(), flip=True),
        "log": _log(),
        "hint": _bulb(),
        "rules": _book(),
        "pencil": path("M2.5,21.5 3.8,15.8 16.8,2.8 21.2,7.2 8.2,20.2Z", WHITE, soften=1.4),
        "folder": path("M2,4.5H9.5L12,7.5H22V20H2Z", WHITE, soften=1.6),
        "plus": _stroke("M3,12H21M12,3V21", 3.4),
        "minus": _stroke("M3,12H21", 3.4),
        "fit": _stroke("M2.5,8.5V2.5H8.5M15.5,2.5H21.5V8.5M21.5,15.5V21.5H15.5M8.5,21.5H2.5V15.5"),
        "close": _stroke("M4,4 20,20M20,4 4,20", 3.4),
        "eye": _eye(),
        "check": _stroke("M2.8,13 9,19.3 21.2,5", 3.6),
        "person": _person(),
        "computer": _computer(),
        "dice": _dice(),
        "flag": _flag(),
        "globe": _globe(),
        "settings": place((12, 12), cog()),
        "left": _chevron(180),
        "right": _chevron(0),
        "up": _chevron(270),
        "down": _chevron(90),
        "lock": _lock(),
        "home": path("M12,2 22.5,12H19.5V22H15V14.5H9V22H4.5V12H1.5Z", WHITE, soften=1.4),
        "bin": _bin(),
        "sound": _speaker("M15.5,8.5Q18,12 15.5,15.5M19,5Q24.5,12 19,19"),
        "mute": _speaker("M16,8.8 22.4,15.2M22.4,8.8 16,15.2"),
        "speak": _bubble(path("M9.5,6.3 16,10 9.5,13.7Z", WHITE, soften=1.2)),
        "hush": _bubble(path("M9,7H15V13H9Z", WHITE, soften=1.2)),
        "play": path("M5,3 21,12 5,21Z", WHITE, soften=2),
        "picture": draw(
            _stroke("M2,4H22V20H2Z", 2.4),
            path("M4.5,17.5 9.5,10 13,14.5 15.5,12 19.5,17.5Z", WHITE),
            circle(17, 8.3, 1.7, WHITE),
        ),
    }
