"""Icons, 24 units square. Each has an outline of its own, and an edge that shows on any ground."""

from tools.art.kit import palette as c
from tools.art.kit.freight import OIL
from tools.art.kit.svg import Colour, Svg, circle, draw, line, path, place

COAL = "#7d5236"
GARBAGE = "#e9bb22"
URANIUM = "#e5443a"
CENTRE = (12, 12)


def _edged(outline: str, fill: Colour, edge: Colour) -> Svg:
    return draw(path(outline, edge, soften=2.8), path(outline, fill, soften=0.6))


def _lump() -> Svg:
    return draw(
        _edged("M1.6,15 4.6,7.6 9.4,7 13,3.8 19.6,6.4 22.4,14 18.4,20.6H5.6Z", COAL, "#dcc0a0"),
        path("M4.6,7.6 9.4,7 13,3.8 19.6,6.4 14,12.4 7.4,12.6Z", c.lit(COAL, 0.28)),
        path("M19.6,6.4 22.4,14 18.4,20.6H12.4L14,12.4Z", c.dim(COAL, 0.42)),
    )


def drop(*, edge: Colour = "#c9d4e4") -> Svg:
    """A drop of oil, 24 units tall, centred on the origin."""
    return draw(
        _edged(
            "M0,-10.4C2.6,-5.4 7,-1.6 7,3.2A7,7 0 0 1 -7,3.2C-7,-1.6 -2.6,-5.4 0,-10.4Z",
            OIL,
            edge,
        ),
        line("M-4.2,3Q-4,6.4 -1,7.2", "#9fb4d6", 1.7),
    )


def trefoil(colour: Colour, *, soften: float = 0.4) -> Svg:
    """The sign for radiation, 21 units across, centred on the origin."""
    blade = path(
        "M-2.1,3.7-5.2,9A10.4,10.4 0 0 0 5.2,9L2.1,3.7Q0,4.8 -2.1,3.7Z", colour, soften=soften
    )
    return draw(
        (place((0, 0), blade, turn=turn) for turn in (0, 120, 240)),
        circle(0, 0, 2.1 + soften / 2, colour),
    )


def _bin() -> Svg:
    edge = c.dim(c.AMBER, 0.3)
    return draw(
        line("M9.4,5V2H14.6V5", c.DEEP_GOLD, 2),
        _edged("M5.6,9H18.4L17,22.2H7Z", GARBAGE, edge),
        _edged("M3.4,5.8H20.6V7.6H3.4Z", c.YELLOW, edge),
        line("M9.8,12 10.2,19.4M14.2,12 13.8,19.4", edge, 1.6),
    )


def _leaf() -> Svg:
    return draw(
        _edged("M21.8,2.2C22.6,14 17,21.6 6.4,18C1.6,8 10,2.4 21.8,2.2Z", "#3aa655", "#bfe6b4"),
        path("M21.8,2.2C22.6,14 17,21.6 6.4,18Z", "#278a48"),
        line("M2.2,22 7,17", "#4db464", 2.6),
        line("M7.4,16.6 16,8", "#dff5d2", 1.6),
    )


def _city() -> Svg:
    return draw(
        _edged("M12,2 22.2,11.8H19.2V22H4.8V11.8H1.8Z", "#3a6ea5", "#cfe0ee"),
        path("M9.6,22.3V14H14.4V22.3Z", c.PAPER),
    )


def _plant() -> Svg:
    return draw(
        _edged("M2,22V9.4L8.2,12.6V9.4L15.4,13 16.4,2H20.6L22,22Z", c.SLATE, "#d5dde3"),
        path("M4.6,15.6h3.4v3.6h-3.4ZM10.2,15.6h3.4v3.6h-3.4ZM15.8,15.6h3.4v3.6h-3.4Z", c.YELLOW),
        path("M15.9,4.4H21.1L21.3,7.4H15.6Z", c.RED),
    )


def icons() -> dict[str, Svg]:
    return {
        "coal": _lump(),
        "oil": place(CENTRE, drop()),
        "garbage": _bin(),
        "uranium": place((12, 11.8), trefoil("#ffd3c8", soften=2.6), trefoil(URANIUM, soften=0.8)),
        "hybrid": draw(place((16.6, 10), drop(), scale=0.82), place((0, 8.2), _lump(), scale=0.7)),
        "clean": _leaf(),
        "city": _city(),
        "power": _edged("M10,1.8H17.6L13.8,9.4H19.6L8,22.2 10.4,13.4H4.8Z", c.GOLD, "#9a6206"),
        "plant": _plant(),
    }
