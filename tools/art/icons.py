"""Coloured icons, 24 units square, that read on paper, on the table and on a tile."""

from tools.art.kit import palette as c
from tools.art.kit.svg import (
    Colour,
    Svg,
    circle,
    draw,
    hexagon,
    line,
    path,
    place,
    polygon,
    rect,
    star,
)
from tools.art.tokens import CENTRE, disc, gold_coin, investment_marker

RESIDENTIAL = "#2f8a3e"
COMMERCIAL = "#2670bd"
INDUSTRIAL = c.AMBER
CIVIC = "#667085"
LAKE = "#1596c4"


def _income() -> Svg:
    arrow = "M12,4.6 18,11.6H14.2V18.6H9.8V11.6H6Z"
    return draw(disc(c.BLUE, rim=c.dim(c.BLUE, 0.15)), path(arrow, c.WHITE, soften=1))


def _reputation() -> Svg:
    return draw(rect(0.8, 0.8, 22.4, 22.4, c.PURPLE, radius=5.5), star(12, 12.6, 8.4, c.WHITE))


def _population() -> Svg:
    body = "M3.8,22.5C3.8,9.2 20.2,9.2 20.2,22.5Z"
    return draw(path(body, c.RED, soften=1.8), circle(12, 6, 5.4, c.RED))


def _category(colour: Colour, *symbol: Svg) -> Svg:
    """A hexagon with a symbol drawn around the origin. Its pale edge shows on the dark table."""
    return place(
        CENTRE,
        polygon(hexagon(11), c.lit(colour, 0.3), soften=2),
        polygon(hexagon(10.4), colour, soften=1.6),
        *symbol,
    )


def _any_building() -> Svg:
    right, low_right, low_left, left, high_left, high_right = hexagon(10.9)
    top, bottom, middle = (0, high_left[1]), (0, low_left[1]), (0, 0)
    return place(
        CENTRE,
        polygon(hexagon(11), c.PAPER, soften=2),
        polygon([middle, left, high_left, top], RESIDENTIAL),
        polygon([middle, top, high_right, right], COMMERCIAL),
        polygon([middle, left, low_left, bottom], c.DEEP_GOLD),
        polygon([middle, bottom, low_right, right], CIVIC),
        line("M-10.8,0H10.8M0,-9.4V9.4", c.PAPER, 1),
    )


def _categories() -> dict[str, Svg]:
    house = "M0,-7 7.4,0H5V6.3H1.7V1.8H-1.7V6.3H-5V0H-7.4Z"
    factory = "M-6.3,6V-6.8H-3V0L1.6,-3.2V0L6.3,-3.2V6Z"
    temple = "M0,-7.6 6.8,-3.4V-2.4H-6.8V-3.4ZM-6.3,4.6H6.3V6.6H-6.3Z"
    waves = "".join(f"M-6.3,{y}q2.1,-2.4 4.2,0t4.2,0t4.2,0" for y in (-4.2, 0.4, 5))
    return {
        "residential": _category(RESIDENTIAL, path(house, c.WHITE)),
        "commercial": _category(
            COMMERCIAL,
            path("M-4.6,-2.2H4.6L5.3,6.2H-5.3Z", c.WHITE, soften=1),
            line("M-2.5,-2V-4.2A2.5,2.5 0 0 1 2.5,-4.2V-2", c.WHITE, 1.6),
        ),
        "industrial": _category(INDUSTRIAL, path(factory, c.WHITE)),
        "civic": _category(
            CIVIC,
            path(temple, c.WHITE),
            *(rect(x - 1.2, -1.6, 2.4, 5.5, c.WHITE) for x in (-4.2, 0, 4.2)),
        ),
        "lake": _category(LAKE, line(waves, c.WHITE, 2)),
        "any-building": _any_building(),
    }


def _feature(*symbol: Svg) -> Svg:
    """An ink disc with a symbol drawn around the origin."""
    return draw(disc(c.INK, rim=c.lit(c.INK, 0.4), rim_width=0.7), place(CENTRE, *symbol))


def _features() -> dict[str, Svg]:
    plane = (
        "M0,-9Q1.6,-8.4 1.6,-6V-3L8.6,1.4V3.4L1.6,1.4V5L3.8,6.8V8.2L0,7.3 -3.8,8.2V6.8L-1.6,5"
        "V1.4L-8.6,3.4V1.4L-1.6,-3V-6Q-1.6,-8.4 0,-9Z"
    )
    return {
        "office": _feature(
            line("M-2.6,-3.5V-6.2H2.6V-3.5", c.WHITE, 1.6),
            rect(-7.3, -3.8, 14.6, 10.2, c.WHITE, radius=1.6),
            line("M-7.3,.6H7.3M0,0V2", c.INK, 1.2),
        ),
        "restaurant": _feature(
            line("M-5.8,-6.4V-3Q-5.8,-.6 -3.3,-.6T-.8,-3V-6.4M-3.3,-6.6V-1", c.WHITE, 1.4),
            line("M-3.3,-.5V7M4.3,0V7", c.WHITE, 2.3),
            path("M5.5,-7.8V1.8H1.7C1.4,-3 2.2,-6.8 5.5,-7.8Z", c.WHITE),
        ),
        "airport": _feature(place((0, 0), path(plane, c.WHITE), turn=45)),
        "school": _feature(
            path("M0,-6.6 9.2,-2.2 0,2.2 -9.2,-2.2Z", c.WHITE),
            path("M-5,1.2 0,3.6 5,1.2V4.8Q0,8.6 -5,4.8Z", c.WHITE),
            line("M7.4,-2V3.6", c.WHITE, 1.3),
        ),
        "skyscraper": _feature(
            path("M-4.6,8V-2H-3.2V-6H-.8L0,-10 .8,-6H3.2V-2H4.6V8Z", c.WHITE),
            line("M-1.5,-3V6M1.5,-3V6", c.INK, 1.1),
        ),
        "car": _feature(
            path("M-8.2,3V0L-5.6,-1 -3.6,-5H2.6L5.4,-1.2 8.2,0V3Z", c.WHITE, soften=1.2),
            path("M-4,-1.2 -2.7,-4H-1V-1.2ZM.2,-1.2V-4H2L4,-1.2Z", c.INK),
            *(circle(x, 3.6, 3, c.INK) + circle(x, 3.6, 2.1, c.WHITE) for x in (-4.4, 4.4)),
        ),
    }


def _red_line() -> Svg:
    return draw(
        rect(0.3, 7.3, 23.4, 9.4, c.dim(c.SAND, 0.4), radius=4.7),
        rect(1.3, 8.3, 21.4, 7.4, c.SAND, radius=3.7),
        rect(8.2, 0.2, 7.6, 23.6, c.PAPER, radius=3.4),
        rect(9, 1, 6, 22, c.LOSS, radius=2.7),
    )


def _crown() -> Svg:
    outline = "M4,20 2.6,8 8,12.5 12,4.5 16,12.5 21.4,8 20,20Z"
    tips = ((2.8, 7.4), (12, 3.8), (21.2, 7.4))
    return draw(
        path(outline, c.DEEP_GOLD, soften=2.6),
        (circle(x, y, 2.5, c.DEEP_GOLD) for x, y in tips),
        path(outline, c.GOLD, soften=0.6),
        (circle(x, y, 1.5, c.GOLD) for x, y in tips),
        line("M4,17.4H20", c.DEEP_GOLD, 1.1),
        circle(12, 13, 1.7, c.RED),
    )


def _warning() -> Svg:
    triangle = "M12,3.2 21.8,20.6H2.2Z"
    return draw(
        path(triangle, c.AMBER, soften=4),
        path(triangle, c.GOLD, soften=2),
        line("M12,8.6V14", c.INK, 2.8),
        circle(12, 18.2, 1.6, c.INK),
    )


def _helping_hand() -> Svg:
    fingers = "M8,13V5.4M11.8,12V3.4M15.6,12V4.6M19.2,14V8M8,18 3.6,12.6"
    palm = "M6.6,11H20.6V15.5C20.6,24 9,24 6.6,17.6Z"
    return draw(
        line(fingers, c.AMBER, 5.2),
        path(palm, c.AMBER, soften=2.4),
        line(fingers, c.GOLD, 2.8),
        path(palm, c.GOLD),
        path("M13.6,19.6C8,16 11.2,12.4 13.6,15C16,12.4 19.2,16 13.6,19.6Z", c.LOSS),
    )


def icons() -> dict[str, Svg]:
    return {
        "cash": gold_coin(),
        "inc": _income(),
        "rep": _reputation(),
        "pop": _population(),
        **_categories(),
        **_features(),
        "red-line": _red_line(),
        "marker": investment_marker(),
        "crown": _crown(),
        "helping-hand": _helping_hand(),
        "warning": _warning(),
    }
