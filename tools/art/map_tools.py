"""The map editor's tools, each as a little picture 24 units square."""

from tools.art.kit import palette as paint
from tools.art.kit.palette import dim, lit
from tools.art.kit.svg import Colour, Svg, circle, draw, ellipse, line, path, place, rect


def _house(roof: Colour) -> Svg:
    """It stands on the origin, 11 units wide."""
    return draw(
        rect(-4.4, -6.5, 8.8, 6.5, paint.PEACH),
        path("M-5.5,-6 0,-11 5.5,-6Z", roof, soften=1),
        rect(-1.2, -4, 2.4, 4, paint.BARK),
    )


def _city() -> Svg:
    return draw(
        ellipse(12, 20, 11.5, 3.6, paint.GRASS),
        rect(8, 1.5, 8, 18, paint.PURPLE, radius=1),
        rect(13.4, 1.5, 2.6, 18, dim(paint.PURPLE), radius=1),
        (rect(x, y, 1.7, 2, paint.YELLOW) for x in (9.4, 12.4) for y in (3.6, 7, 10.4)),
        place((6, 21), _house(paint.RED), scale=0.9),
        place((17.5, 21.5), _house(paint.TEAL), scale=0.9),
    )


def _name() -> Svg:
    return draw(
        rect(10.6, 12, 2.8, 11, paint.BARK, radius=1),
        rect(1, 2.5, 22, 14, paint.NAVY, radius=4),
        line("M4.8,13 7.8,5.8 10.8,13M5.9,10.7H9.7", paint.WHITE, 1.6),
        line("M14,5.6V13M14,9.2C20.4,6.4 20.4,15.2 14,12.6", paint.WHITE, 1.6),
    )


def _move() -> Svg:
    head = path("M-3.6,-7.2 0,-11.2 3.6,-7.2Z", paint.BLUE, soften=1.2)
    return draw(
        line("M12,4V20M4,12H20", paint.BLUE, 2.6),
        (place((12, 12), head, turn=turn) for turn in (0, 90, 180, 270)),
        circle(12, 12, 3.2, paint.GOLD),
    )


def _link() -> Svg:
    return draw(
        line("M5,18 19,6", paint.NAVY, 2.4),
        place((5.8, 23), _house(paint.RED), scale=0.9),
        place((18.2, 10.6), _house(paint.TEAL), scale=0.9),
        circle(12, 12, 3, paint.NAVY),
        circle(12, 12, 1.7, paint.GOLD),
    )


def _regions() -> Svg:
    return draw(
        ellipse(7, 18.5, 6.5, 4.5, paint.GOLD),
        ellipse(17, 19.5, 6.5, 4, paint.TEAL),
        line("M21,2.5 13.5,10", paint.WOOD, 3.2),
        line("M14.2,9.3 12.6,10.9", paint.STEEL, 4),
        path("M10,9.6 13.9,13.5C13,17.5 8,18 4.5,17C7.5,15 5.5,11 10,9.6Z", paint.MAGENTA),
    )


def _delete() -> Svg:
    rubber = draw(
        rect(-10, -5, 20, 10, paint.CORAL, radius=2.4),
        rect(-2, -5, 12, 10, paint.BLUE, radius=2.4),
        rect(-2.4, -5, 4, 10, paint.BLUE),
        rect(-1, -3.4, 9, 1.8, lit(paint.BLUE), radius=0.9),
    )
    return draw(line("M8,22H22", paint.STEEL, 1.8), place((12, 11), rubber, turn=-42))


def _coast() -> Svg:
    island = "M-7,-2C-7,-8 -1,-8 1,-5C4,-7 9,-4 7,1C9,6 2,8 -1,5C-5,8 -9,3 -7,-2Z"
    return draw(
        rect(1, 1, 22, 22, paint.BLUE, radius=6),
        place((12, 12), path(island, paint.SAND, soften=3), path(island, paint.GRASS), scale=0.92),
    )


def _lake() -> Svg:
    water = "M4,12C3,6 11,5 14,7.5C20,6 22,12 19,16C15,20 5,19 4,12Z"
    return draw(
        rect(1, 1, 22, 22, paint.GRASS, radius=6),
        path(water, paint.SAND, soften=2),
        path(water, paint.BLUE),
        line("M7.5,11H11.5M12,14.5H16", paint.GLASS, 1.2),
    )


def _river() -> Svg:
    course = "M16,3C4,6 8,10 13,12C19,15 13,19 8,21"
    return draw(
        rect(1, 1, 22, 22, paint.GRASS, radius=6),
        line(course, paint.BLUE, 4),
        line(course, paint.SKY, 1.2),
    )


def _peak() -> Svg:
    return draw(
        path("M-9,0 0,-18 9,0Z", lit(paint.PURPLE, 0.2), soften=1),
        path("M0,-18 9,0H2Z", dim(paint.PURPLE, 0.15), soften=1),
        path("M0,-17 3,-11 1,-12 -.5,-10 -1.6,-12 -3,-11Z", paint.SNOW),
    )


def _pine(colour: Colour) -> Svg:
    return draw(
        rect(-1.2, -4, 2.4, 4, paint.BARK),
        path("M-6,-4 -2.6,-9H-4.4L0,-17 4.4,-9H2.6L6,-4Z", colour, soften=1),
    )


def _picture() -> Svg:
    photo = draw(
        rect(-10.5, -8.5, 21, 17, paint.WOOD, radius=2),
        rect(-8.5, -6.5, 17, 13, paint.SKY),
        path("M-8.5,6.5V3L-3.5,-2.5 1,3 3.5,.6 8.5,5V6.5Z", paint.LEAF),
        circle(4.4, -3, 1.9, paint.YELLOW),
    )
    return place((12, 12), photo, turn=-7)


def map_tools() -> dict[str, Svg]:
    return {
        "city": _city(),
        "name": _name(),
        "move": _move(),
        "link": _link(),
        "regions": _regions(),
        "delete": _delete(),
        "coast": _coast(),
        "lake": _lake(),
        "river": _river(),
        "mountains": draw(place((16.6, 20.5), _peak(), scale=0.72), place((9.8, 21.5), _peak())),
        "forests": draw(
            place((5.8, 20), _pine(paint.PINE), scale=0.85),
            place((18.2, 20), _pine(paint.PINE), scale=0.85),
            place((12, 23), _pine(paint.LEAF), scale=1.2),
        ),
        "picture": _picture(),
    }
