"""Windows, doors and trim for the walls of a `Block`. Each fits itself to its wall."""

from collections.abc import Iterable

from tools.art.kit.palette import BARK, DARK_GLASS, GLASS, LAMPLIGHT, WHITE
from tools.art.kit.solids import Facade
from tools.art.kit.svg import Colour, Point, Svg, draw, line, number, path, rect, through


def _panes(centres: Iterable[Point], width: float, height: float, colour: Colour) -> Svg:
    """Many rectangles as one shape, which is quicker to draw."""
    outline = f"h{number(width)}v{number(height)}h{number(-width)}Z"
    data = "".join(through([(x - width / 2, y - height / 2)]) + outline for x, y in centres)
    return path(data, colour) if data else ""


def windows(
    rows: int = 1,
    *,
    pitch: float = 7,
    glass: Colour = DARK_GLASS,
    frame: Colour | None = None,
    doorway: float = 0,
    lamps: bool = False,
) -> Facade:
    """A grid of windows about `pitch` apart, with a gap `doorway` wide on the ground floor."""

    def facade(width: float, height: float) -> Svg:
        columns = max(1, round((width - 2) / pitch))
        across, down = (width - 2) / columns, (height - 1) / rows
        centres = [
            (1 - width / 2 + across * (column + 0.5), 0.7 - height / 2 + down * (row + 0.5))
            for row in range(rows)
            for column in range(columns)
        ]
        wide, tall = across * 0.54, down * 0.52
        if doorway:
            centres = [
                (x, y) for x, y in centres if abs(x) > (doorway + wide) / 2 or y < height / 2 - down
            ]
        return draw(
            _panes(centres, wide + 1.3, tall + 1.3, frame) if frame else "",
            _panes(centres, wide, tall, glass),
            _panes(centres[1::5], wide, tall, LAMPLIGHT) if lamps else "",
        )

    return facade


def ribbons(rows: int, *, glass: Colour = GLASS, above: float = 0) -> Facade:
    """Unbroken bands of glass, one to a storey."""

    def facade(width: float, height: float) -> Svg:
        down = (height - above - 1) / rows
        centres = ((0, 0.7 - height / 2 + down * (row + 0.5)) for row in range(rows))
        return _panes(centres, width - 3, down * 0.55, glass)

    return facade


def ribs(colour: Colour, *, pitch: float = 3, share: float = 0.35) -> Facade:
    """Upright stripes that cover `share` of the wall: sheet metal, or columns of glass."""

    def facade(width: float, height: float) -> Svg:
        count = round((width - 2) / pitch)
        across = (width - 2) / count
        centres = ((1 - width / 2 + across * (rib + 0.5), 0) for rib in range(count))
        return _panes(centres, across * share, height - 2, colour)

    return facade


def door(colour: Colour = BARK, *, x: float = 0, size: Point = (5, 8)) -> Facade:
    """A round-headed door in a white frame."""

    def facade(_width: float, height: float) -> Svg:
        def leaf(wide: float, tall: float, fill: Colour) -> Svg:
            side, radius = number(tall - wide / 2), number(wide / 2)
            head = f"a{radius},{radius} 0 0 1 {number(wide)},0"
            return path(f"{through([(x - wide / 2, height / 2)])}v-{side}{head}v{side}Z", fill)

        return draw(leaf(size[0] + 1.6, size[1] + 0.8, WHITE), leaf(*size, colour))

    return facade


def shopfront(tall: float, *, glass: Colour = DARK_GLASS, frame: Colour = WHITE) -> Facade:
    """Plate glass along the ground floor."""

    def facade(width: float, height: float) -> Svg:
        count = max(1, round(width / 8))
        across, y = (width - 4) / count, height / 2 - 1.2 - tall / 2
        centres = [(2 - width / 2 + across * (pane + 0.5), y) for pane in range(count)]
        glints = "".join(through([(x - 1.4, y + 1.2), (x + 1, y - 1.8)]) for x, _ in centres)
        return draw(
            _panes([(0, y)], width - 3, tall + 1, frame),
            _panes(centres, across - 1, tall - 1, glass),
            line(glints, WHITE, 0.8, opacity=0.45),
        )

    return facade


def fascia(colour: Colour, tall: float = 3, *, drop: float = 0) -> Facade:
    """A band of colour, `drop` below the top of the wall."""
    return lambda width, height: rect(-width / 2, drop - height / 2, width, tall, colour)


def shutter(colour: Colour, *, x: float = 0, size: Point = (9, 10)) -> Facade:
    """A roller door."""

    def facade(_width: float, height: float) -> Svg:
        wide, tall = size
        slats = ((x, height / 2 - 1 - 2 * slat) for slat in range(int(tall / 2)))
        return draw(
            _panes([(x, (height - tall) / 2)], wide, tall, colour),
            _panes(slats, wide - 1.2, 1.2, WHITE),
        )

    return facade
