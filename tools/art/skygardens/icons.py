"""The icons in the sentences and sums of Skygardens, 24 units square."""

from typing import get_args

from game.rules.skygardens import grid
from game.scenes.boards.skygardens.palette import AREA, POINTS
from tools.art.kit import palette as c
from tools.art.kit.svg import Svg, circle, draw, line, path, polar, polygon, rect
from tools.art.skygardens.greenery import DEEP_LEAF, FRESH_LEAF


def _points() -> Svg:
    """A star, as in the other games, but violet: here it always stands beside a gold coin."""
    outline = [polar(5.4 if n % 2 else 10, 36 * n - 90, (12, 12.8)) for n in range(10)]
    return draw(
        polygon(outline, c.WHITE, soften=4),
        polygon(outline, POINTS, soften=1.6),
        polygon([(12, 12.8), *outline[8:], outline[0]], c.lit(POINTS, 0.3)),
    )


def _loan() -> Svg:
    """A red banknote with a minus on its coin."""
    return draw(
        rect(0.3, 4, 23.4, 16, c.lit(c.LOSS, 0.45), radius=3),
        rect(1.1, 4.8, 21.8, 14.4, c.LOSS, radius=2.3),
        circle(12, 12, 6, c.GOLD),
        rect(8.2, 10.6, 7.6, 2.8, c.dim(c.LOSS, 0.5), radius=0.8),
        (circle(x, 12, 1.2, c.WHITE) for x in (3.6, 20.4)),
    )


def _skyscraper() -> Svg:
    outline = "M5.5,23V7H8.5V3.6H11.3L12,.8 12.7,3.6H15.5V7H18.5V23Z"
    return draw(
        path(outline, c.SKY, soften=1.6),
        path(outline, c.BLUE),
        (rect(x, y, 3, 3, c.WHITE) for x in (8, 13) for y in (9, 13.7, 18.4)),
    )


def _skygarden() -> Svg:
    shrubs = ((12, 4.6, 3.9), (7.6, 6.8, 2.8), (16.4, 6.8, 2.8), (4.4, 15, 3.4), (19.6, 15, 3.4))
    outline = "M4,23V15H7V7H17V15H20V23Z"
    return draw(
        path(outline, FRESH_LEAF, soften=1.6),
        path(outline, DEEP_LEAF),
        (rect(x, y, 2.6, 2.8, c.WHITE) for x in (8.6, 12.8) for y in (10.4, 14.6, 18.8)),
        (circle(x, y, radius + 0.5, c.LEAF) for x, y, radius in shrubs),
        (circle(x - 0.2, y - 0.3, radius - 0.6, FRESH_LEAF) for x, y, radius in shrubs),
        circle(12, 4.4, 1.5, c.MAGENTA),
    )


def _public() -> Svg:
    stone = "#6b5a48"
    return draw(
        path("M12,2.6 22.6,8.6V10H20.6V19H22.6V21.6H1.4V19H3.4V10H1.4V8.6Z", stone, soften=2),
        path("M12,3.4 21.6,9H2.4Z", c.SAND),
        (rect(x, 10.4, 3.2, 7.8, c.WHITE) for x in (4.2, 10.4, 16.6)),
        rect(2, 19.4, 20, 1.8, c.SAND),
    )


def _building() -> Svg:
    """A tile that bears a tower and a house, since it stands for any kind."""
    return draw(
        rect(0.6, 0.6, 22.8, 22.8, c.STEEL, radius=5),
        rect(1.5, 1.5, 21, 21, c.SLATE, radius=4.2),
        path("M4.6,19.6V4.4H11.4V19.6ZM12.8,19.6V13L16.3,9.4 19.8,13V19.6Z", c.WHITE),
        (rect(6.6, y, 2.8, 2.2, c.SLATE) for y in (6.6, 10.8, 15)),
    )


def _empty() -> Svg:
    corners = "M2,8.4V6Q2,2 6,2H8.4M15.6,2H18Q22,2 22,6V8.4M22,15.6V18Q22,22 18,22H15.6"
    return draw(
        rect(2, 2, 20, 20, "#eadfbf", radius=4),
        line(corners + "M8.4,22H6Q2,22 2,18V15.6", "#94804f", 2.6),
    )


def _area(where: grid.Where) -> Svg:
    """A small city. The dot is the tile, and the dark squares are where its effect looks."""
    home = grid.NAMES.index({"above": "b4", "below": "b1"}.get(where, "b2"))
    marks = [rect(0, 0, 24, 24, c.WHITE, radius=3)]
    for space in grid.SPACES:
        y, x = (1 + 5.6 * step for step in divmod(space, grid.SIDE))
        if space == home:
            marks.append(circle(x + 2.6, y + 2.6, 2.7, "#f5871f"))
        else:
            seen = grid.area(where, home) >> space & 1
            marks.append(rect(x, y, 5.2, 5.2, AREA if seen else "#e4e1ea", radius=0.7))
    return draw(marks)


def _laid() -> Svg:
    """An arrow down onto a space: tokens are put there, and not yet gained."""
    return draw(
        rect(2, 18, 20, 5, "#94804f", radius=2),
        path("M8.5,1H15.5V8H21L12,17L3,8H8.5Z", "#8f8aa8", soften=1),
    )


def _upgrade() -> Svg:
    """A leaf, which marks what a tower brings as it becomes a skygarden."""
    blade = "M5.5,18.5C.5,9 9,2.5 21.5,2.5C21.5,15 15,23.5 5.5,18.5Z"
    return draw(
        path(blade, DEEP_LEAF, soften=2.4),
        path(blade, c.lit(FRESH_LEAF, 0.15)),
        line("M2.5,21.5 15,9", DEEP_LEAF, 1.9),
    )


def icons() -> dict[str, Svg]:
    return {
        "points": _points(),
        "loan": _loan(),
        "skyscraper": _skyscraper(),
        "skygarden": _skygarden(),
        "public": _public(),
        "building": _building(),
        "empty": _empty(),
        "laid": _laid(),
        "upgrade": _upgrade(),
        **{where: _area(where) for where in get_args(grid.Where)},
    }
