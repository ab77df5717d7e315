"""Round pieces, 24 units square: the seats' emblems and the coins."""

from tools.art.glyphs import cog
from tools.art.kit.lettering import lettering
from tools.art.kit.palette import DEEP_GOLD, GOLD, INK, MUTED, PAPER, WHITE, dim, lit
from tools.art.kit.svg import Colour, Svg, circle, draw, line, path, place, polar, rect, ring, star

CENTRE = (12, 12)
SILVER = "#d5dde3"
COPPER = "#b9562a"


def disc(colour: Colour, *, rim: Colour, rim_width: float = 1.2) -> Svg:
    """A rimmed disc that fills the box."""
    return draw(circle(*CENTRE, 11.8, rim), circle(*CENTRE, 11.8 - rim_width, colour))


def _seat(colour: Colour, emblem: Svg) -> Svg:
    return draw(disc(colour, rim=dim(colour, 0.22)), place(CENTRE, emblem))


def seats() -> dict[str, Svg]:
    """Each seat's Okabe-Ito colour with its emblem, and the rival of the solo games."""
    return {
        "orange": _seat("#e69f00", circle(0, 0, 5.3, WHITE)),
        "sky": _seat("#56b4e9", path("M0,-6.2 5.8,4.2H-5.8Z", WHITE, soften=1)),
        "green": _seat("#009e73", rect(-5, -5, 10, 10, WHITE, radius=0.9)),
        "red": _seat("#d55e00", path("M0,-6.8 5.8,0 0,6.8 -5.8,0Z", WHITE, soften=1)),
        "pink": _seat("#cc79a7", star(0, 0.2, 7.2, WHITE)),
        "blue": _seat("#0072b2", path("M-6,-1.6H6V1.6H-6ZM-1.6,-6H1.6V6H-1.6Z", WHITE, soften=1)),
        "rival": _seat(MUTED, place((0, 0), cog(), scale=0.66)),
    }


def gold_coin() -> Svg:
    return draw(
        disc(GOLD, rim=DEEP_GOLD),
        circle(*CENTRE, 7.2, lit(GOLD, 0.18)),
        ring(*CENTRE, 7.2, DEEP_GOLD, 1.4),
        line("M3.3,9.2A9.2,9.2 0 0 1 9.2,3.3", lit(GOLD, 0.75), 1.2),
    )


def _silver_coin() -> Svg:
    return draw(
        disc(SILVER, rim=dim(SILVER, 0.42)),
        circle(*CENTRE, 8.2, lit(SILVER, 0.5)),
        ring(*CENTRE, 8.4, dim(SILVER, 0.25), 0.9),
        lettering("5", CENTRE, height=9, colour=dim(SILVER, 0.8)),
    )


def _copper_coin() -> Svg:
    return draw(
        disc(lit(COPPER, 0.35), rim=dim(COPPER, 0.3), rim_width=1),
        (circle(*polar(9.7, angle, CENTRE), 0.6, PAPER) for angle in range(0, 360, 30)),
        circle(*CENTRE, 8.5, COPPER),
        lettering("20", CENTRE, height=7.4, colour=WHITE),
    )


def investment_marker() -> Svg:
    return draw(
        disc(PAPER, rim=INK, rim_width=0.9),
        circle(*CENTRE, 9.8, "#0d7f78"),
        lettering("×2", (11.6, 11.8), height=8.6, colour=WHITE),
    )


def coins() -> dict[str, Svg]:
    return {"coin-1": gold_coin(), "coin-5": _silver_coin(), "coin-20": _copper_coin()}
