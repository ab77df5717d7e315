"""The resources and other symbols of Townwright, 24 units square."""

from itertools import pairwise

from tools.art.kit import palette as c
from tools.art.kit.svg import Colour, Svg, circle, draw, line, path, place, polar, rect, star
from tools.art.tokens import CENTRE, disc

COMMUNITY = "#d9533f"
ECOLOGY = "#379a55"
ECONOMY = "#2b7bc4"
ENERGY = "#e29a00"
INDUSTRY = "#5d6d7c"
INGENUITY = "#8659c4"
CIVIC = "#0d7f78"
LANDMARK = "#b23a78"

HEART = "M0,7C-12,-1 -5.4,-9.6 0,-3.8C5.4,-9.6 12,-1 0,7Z"


def _badge(colour: Colour, *symbol: Svg) -> Svg:
    """A disc with a symbol drawn around the origin."""
    return draw(disc(colour, rim=c.dim(colour, 0.16), rim_width=0.8), place(CENTRE, *symbol))


def _resources() -> dict[str, Svg]:
    leaf = "M-4.8,4.8C-9,-2.4 -2,-7 6.4,-6.4C7,2 2.4,9 -4.8,4.8Z"
    bulb = "M-2.6,3.2C-2.6,.8 -5.5,.2 -5.5,-3A5.5,5.5 0 0 1 5.5,-3C5.5,.2 2.6,.8 2.6,3.2Z"
    bars = ((-6.6, 5), (-1.8, 8.6), (3, 12.6))
    return {
        "community": _badge(COMMUNITY, path(HEART, c.WHITE, soften=0.8)),
        "ecology": _badge(
            ECOLOGY,
            path(leaf, c.WHITE, soften=0.5),
            line("M-6.3,6.3 -4.4,4.4", c.WHITE, 1.7),
            path("M-4.2,3.2Q-1,-1 3.6,-3.6Q-.4,.2 -3.2,4.2Z", ECOLOGY, soften=0.3),
        ),
        "economy": _badge(
            ECONOMY, *(rect(x, 5.8 - tall, 3.6, tall, c.WHITE, radius=0.8) for x, tall in bars)
        ),
        "energy": _badge(
            ENERGY, path("M2.4,-8.4 -5.4,1.4H-.8L-2.4,8.4 5.4,-1.6H.8Z", c.WHITE, soften=0.9)
        ),
        "industry": _badge(
            INDUSTRY,
            path("M-6.2,5.4V-6.4H-3.2V-.2L1.5,-3.2V-.2L6.2,-3.2V5.4Z", c.WHITE, soften=0.8),
            *(rect(x, 1.8, 1.9, 1.9, INDUSTRY, radius=0.3) for x in (-4.3, -0.95, 2.4)),
        ),
        "ingenuity": _badge(
            INGENUITY,
            path(bulb, c.WHITE),
            path("M-2.6,4.2H2.6V6.4Q1.6,8.4 0,8.4T-2.6,6.4Z", c.WHITE),
            line("M-3.3,-3A3.3,3.3 0 0 1 -.6,-6.2", INGENUITY, 1),
        ),
    }


def _any_resource() -> Svg:
    """A wheel of the five resources' colours."""
    colours = COMMUNITY, ECOLOGY, ECONOMY, ENERGY, INDUSTRY
    rim = [polar(11.4, 72 * step - 90, CENTRE) for step in range(6)]
    slices = (
        path("M12,12L{:.2f},{:.2f}A11.4,11.4 0 0 1 {:.2f},{:.2f}Z".format(*start, *end), colour)
        for colour, (start, end) in zip(colours, pairwise(rim), strict=True)
    )
    return draw(slices, circle(*CENTRE, 3.6, c.WHITE))


def _points() -> Svg:
    return draw(star(12, 12.9, 11.7, c.AMBER), star(12, 12.9, 9.6, c.GOLD))


def _rosette() -> Svg:
    middle = (12, 9.6)
    return draw(
        path("M7,14 3.8,21.4 7.6,20.8 9.6,23.4 12,17 14.4,23.4 16.4,20.8 20.2,21.4 17,14Z", c.RED),
        (circle(*polar(7, angle, middle), 2.4, CIVIC) for angle in range(0, 360, 30)),
        circle(*middle, 7.4, CIVIC),
        circle(*middle, 5.6, c.WHITE),
        circle(*middle, 4, c.GOLD),
    )


def _landmark() -> Svg:
    tower = "M0,-8.6Q1,1 6,6.6H2.4Q0,1.6 -2.4,6.6H-6Q-1,1 0,-8.6Z"
    return _badge(
        LANDMARK, path(tower, c.WHITE, soften=1), line("M-2.4,-3H2.4M-4.2,1.4H4.2", c.WHITE, 1.4)
    )


def _card() -> Svg:
    return draw(
        rect(3, 0.6, 18, 22.8, c.MUTED, radius=3.4),
        rect(4, 1.6, 16, 20.8, c.PAPER, radius=2.5),
        rect(6, 3.6, 12, 16.8, c.TEAL, radius=1.4),
        path("M12,7.4 15.4,12 12,16.6 8.6,12Z", c.WHITE, soften=0.6),
    )


def _flip() -> Svg:
    """Pure white, so that the program can tint it."""
    arrow = draw(
        line("M-8.4,-2.2A8.7,8.7 0 0 1 6,-6.2", c.WHITE, 3),
        path("M10,-1.6 9.8,-9.4 2.4,-2.6Z", c.WHITE, soften=1.2),
    )
    return draw(place(CENTRE, arrow, turn=turn) for turn in (0, 180))


def icons() -> dict[str, Svg]:
    return {
        **_resources(),
        "any-resource": _any_resource(),
        "points": _points(),
        "civic": _rosette(),
        "landmark": _landmark(),
        "card": _card(),
        "flip": _flip(),
    }
