"""A small picture of any map, finished or not: its land at dusk, with its towns alight."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import cycle

from pygame import FRect

from game.rules.powerlines.atlas import Map
from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.views.map.geography import Geography, Line, Projection, projected
from game.scenes.map_editor import peaks
from game.ui.canvas import Canvas
from game.ui.draw import contrast, rects, theme
from game.ui.draw.painting import Gradient, Painting, Scenery
from game.ui.draw.props import Prop
from game.ui.draw.rects import Point

_CORNER, _MOUNT = 12, 7
_MOST_PROPS = 60
_SHALLOWS = 9, 5
_FARTHEST = 4000
"""Whatever lies further off is brought this near, where it is as much out of sight."""


def draw_thumbnail(canvas: Canvas, sheet: Map, rect: FRect) -> None:
    """Fill a rounded frame on paper. It needs a margin of that paper around it."""
    if canvas.scenery(_Thumbnail(rect.size, sheet.as_json, sheet), rect.topleft):
        mount = rects.inset(rect, 1 - _MOUNT)
        canvas.panel(mount, None, _CORNER + _MOUNT, theme.PAPER, thickness=_MOUNT)
    else:
        canvas.panel(rect, palette.OUT_OF_REACH, _CORNER)


@dataclass(frozen=True)
class _Thumbnail(Scenery):
    opaque = True
    size: Point
    content: bytes
    """Stands for the map, which cannot be hashed."""
    sheet: Map = field(compare=False)

    def compose(self, painting: Painting) -> Iterator[None]:
        shown = _fitted(projected(self.sheet, Projection.of(self.sheet)), painting.bounds)
        yield
        if contrast.is_high():
            painting.fill(painting.bounds, theme.PLAIN_NIGHT)
            for outline in shown.land:
                painting.polygon(outline, palette.PLAIN_LAND, theme.WHITE)
        else:
            _paint_land(painting, shown)
        _paint_towns(painting, shown)


def _fitted(whole: Geography, frame: FRect) -> Geography:
    subject = list(whole.spots.values())
    if len(subject) < 12:
        lines = (*whole.land, *whole.lakes, *whole.rivers, whole.mountains, whole.forests)
        subject += (point for line in lines for point in line)
    xs, ys = zip(*subject or [(0, 0)], strict=True)
    zoom = 0.8 / (max((max(xs) - min(xs)) / frame.w, (max(ys) - min(ys)) / frame.h) or 1)
    middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2

    def placed(line: Line) -> list[Point]:
        moved = (((x - middle[0]) * zoom, (y - middle[1]) * zoom) for x, y in line)
        return [(frame.centerx + _near(x), frame.centery + _near(y)) for x, y in moved]

    def each_placed(lines: Sequence[Line]) -> list[Line]:
        return [placed(line) for line in lines if len(line) > 1]

    return Geography(
        whole.sheet,
        dict(zip(whole.spots, placed(list(whole.spots.values())), strict=True)),
        each_placed(whole.land),
        each_placed(whole.lakes),
        each_placed(whole.rivers),
        placed([foot for foot in whole.mountains if peaks.has_room(whole, foot)]),
        placed(whole.forests),
    )


def _near(distance: float) -> float:
    return min(max(distance, -_FARTHEST), _FARTHEST)


def _paint_land(painting: Painting, shown: Geography) -> None:
    frame = painting.bounds
    painting.fill(frame, Gradient(-frame.h * 0.12, frame.h * 1.7, palette.SEA))
    coasts = [[*outline, outline[0]] for outline in shown.land]
    for width in _SHALLOWS:
        painting.lines(coasts, palette.SHALLOWS[1][0], width)
    painting.lines(([(x, y + 1.6) for x, y in each] for each in coasts), palette.CLIFFS[0], 2)
    meadow = Gradient.between(0, frame.h, *palette.THUMBNAIL_LAND)
    for outline in shown.land:
        painting.polygon(outline, meadow, palette.SAND, 0.9)
    painting.lines(shown.rivers, palette.RIVER, 1)
    for outline in shown.lakes:
        painting.polygon(outline, palette.LAKE)
    for spots, prop in (
        (shown.forests, Prop("scenery/pine", 0.2, dye=palette.TREES[0])),
        (shown.mountains, Prop("powerlines/dusk/peak", 0.2, dye=palette.PEAK)),
    ):
        seen = [spot for spot in spots if frame.collidepoint(spot)]
        for foot in seen[:: 1 + len(seen) // _MOST_PROPS]:
            painting.stand(prop, foot)
    painting.settle()


def _paint_towns(painting: Painting, shown: Geography) -> None:
    sheet, spots = shown.sheet, shown.spots
    radius = painting.bounds.h / 46 * min(1.4, (45 / max(1, len(spots))) ** 0.5)
    roofs = dict(zip(sheet.regions, cycle(palette.REGION_ROOFS)))
    for spot in () if contrast.is_high() else spots.values():
        painting.glow(spot, (radius * 5, radius * 5), theme.with_opacity(palette.HALO, 0.4))
    wires = [(spots[one], spots[other]) for one, other, _ in sheet.links]
    painting.lines(wires, theme.with_opacity(palette.LAMPLIGHT, 0.75), radius / 3)
    for name, spot in spots.items():
        roof = roofs[sheet.cities[name].region]
        painting.ellipse(spot, (radius, radius), roof, palette.LAMP, radius / 3.5)
