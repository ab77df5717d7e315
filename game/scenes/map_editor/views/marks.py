"""What the tools draw over the map, to show what they are about to do."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise, product

from game.rules.powerlines.atlas import Spot
from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.views.map import wires
from game.scenes.boards.powerlines.views.map.pencil import Loop, Stroke
from game.scenes.boards.powerlines.views.map.tags import draw_cost
from game.scenes.boards.powerlines.views.map.towns import Ring
from game.scenes.map_editor import edits
from game.scenes.map_editor.bench import Bench
from game.scenes.map_editor.edits import Stamps
from game.scenes.map_editor.views import pieces
from game.ui.access import focus
from game.ui.canvas import Canvas
from game.ui.draw import art, rects, shapes, theme
from game.ui.draw.art import Sprite
from game.ui.draw.props import Prop
from game.ui.draw.tween import along

_DASH = 13
"""A line is drawn in stretches at least this long."""
_STRETCH = 16 * _DASH
_BEAD, _BEAD_GAP = 7, 9
_GROVE = (-9, -4), (8, -3), (0, 5)


def draw_line(canvas: Canvas, bench: Bench, line: Sequence[Spot]) -> None:
    """Pencil a line through some spots."""
    *most, last = map(bench.camera.place_of, line)
    points = most[:1]
    for point in most:
        if math.dist(point, points[-1]) >= _DASH:
            points.append(point)
    for start, end in pairwise([*points, last]):
        if seen := canvas.bounds.inflate(40, 40).clipline(start, end):
            for span, middle in wires.spans(seen[0], seen[1], (), 1):
                canvas.picture(Stroke(span.run), middle)


def draw_frame(canvas: Canvas, bench: Bench, corners: Sequence[Spot]) -> None:
    """Pencil an upright rectangle. It is cut from two pictures, so sizing it needs no new ones."""
    places, near = [*map(bench.camera.place_of, corners)], canvas.bounds.inflate(40, 40)
    if not (frame := shapes.bounds_of(places).clip(near)):
        return
    xs, ys = (frame.left, frame.right), (frame.top, frame.bottom)
    with canvas.clipped(frame.inflate(4, 12), reveal=lambda _: None):
        for y, step in product(ys, range(math.ceil(frame.w / _STRETCH))):
            canvas.picture(Stroke((_STRETCH, 0)), (frame.x + (step + 0.5) * _STRETCH, y))
    with canvas.clipped(frame.inflate(12, 4), reveal=lambda _: None):
        for x, step in product(xs, range(math.ceil(frame.h / _STRETCH))):
            canvas.picture(Stroke((0, _STRETCH)), (x, frame.y + (step + 0.5) * _STRETCH))


def draw_threads(canvas: Canvas, bench: Bench, hub: Spot, ends: Iterable[Spot]) -> None:
    """String beads from one spot to others. Unlike lines, they need no new picture as it moves."""
    side, beads = round(_BEAD * canvas.scale), set()
    bead = art.rounded(side, side, side, palette.PENCIL, palette.NIGHT, round(canvas.scale))
    for end in map(bench.camera.place_of, ends):
        if seen := canvas.bounds.clipline(bench.camera.place_of(hub), end):
            count = math.ceil(math.dist(seen[0], seen[1]) / _BEAD_GAP)
            places = (along(seen[0], seen[1], index / count) for index in range(1, count))
            beads |= {canvas.box(rects.centred(_BEAD, _BEAD, place))[:2] for place in places}
    # In a fixed order and none twice, or the screen would take them for a new picture altogether.
    canvas.stamps += ((bead, x, y, None) for x, y in sorted(beads))


def draw_city(canvas: Canvas, bench: Bench, name: str, spot: Spot | None = None) -> None:
    """Ring a city, and show its name whether or not that has room. It may be at another spot."""
    size = bench.signs.town_zoom
    canvas.picture(Ring((88 * size, 48 * size)), bench.camera.place_of(spot or bench.spot_of(name)))
    raise_city(canvas, bench, name, spot)


def raise_city(canvas: Canvas, bench: Bench, name: str, spot: Spot | None = None) -> None:
    """Draw a city again, over a line that was pencilled to it."""
    signs, camera = bench.signs, bench.camera
    x, y = foot = camera.place_of(spot or bench.spot_of(name))
    pieces.draw_town(canvas, bench, name, foot)
    tag = None if spot else signs.names.get(name)
    middle = tag.move(camera.origin).center if tag else (x, y + signs.drop)
    canvas.picture(pieces.name_tag(bench, name), middle)


def draw_plot(canvas: Canvas, bench: Bench, spot: Spot) -> None:
    """Show the ghost of a city that a click would found."""
    (x, y), town = bench.camera.place_of(spot), pieces.town(bench, bench.regions.current)
    draw_loop(canvas, bench, spot)
    canvas.picture(town, (x, y - town.lift), opacity=0.6)


def draw_loop(canvas: Canvas, bench: Bench, spot: Spot, size: float = 1) -> None:
    """Pencil a ring on the ground."""
    size *= bench.signs.town_zoom
    canvas.picture(Loop((84 * size, 46 * size)), bench.camera.place_of(spot))


def draw_link(canvas: Canvas, bench: Bench, one: str, other: str, cost: int) -> None:
    """Light up a link, which may be yet to come."""
    camera, signs, ends = bench.camera, bench.signs, (bench.spot_of(one), bench.spot_of(other))
    draw_line(canvas, bench, ends)
    for city in (one, other):
        raise_city(canvas, bench, city)
    index = edits.link_between(bench.sheet, one, other)
    disc = signs.costs[index].move(camera.origin) if index in signs.costs else None
    disc = disc or signs.disc_for(cost, camera.place_of(along(*ends, 0.5)))
    with canvas.untold():
        draw_cost(canvas, disc, cost, signs.fit, palette.PALE, used=True)


def draw_dot(canvas: Canvas, bench: Bench, spot: Spot, size: float = 12) -> None:
    """Mark a corner."""
    dot = rects.centred(size, size, bench.camera.place_of(spot))
    canvas.panel(dot, theme.ACCENT, size / 2, palette.NIGHT, thickness=2)


def draw_brush(canvas: Canvas, bench: Bench, spot: Spot) -> None:
    """Show beside the pointer which region it paints."""
    x, y = bench.camera.place_of(spot)
    disc = rects.centred(22, 22, (x + 22, y - 14))
    pieces.draw_region_disc(canvas, bench.regions, bench.regions.current, disc)


def draw_bin(canvas: Canvas, bench: Bench, spot: Spot) -> None:
    """Show beside the pointer that a click would delete something."""
    x, y = bench.camera.place_of(spot)
    disc = rects.centred(26, 26, (x + 22, y - 16))
    canvas.panel(disc, theme.LOSS, 13, theme.WHITE)
    canvas.picture(Sprite("glyphs/bin", 14, theme.WHITE), disc.center)


def draw_stamp(canvas: Canvas, bench: Bench, kind: Stamps, spot: Spot, opacity: float = 1) -> None:
    """Show a mountain or a forest that the land does not have yet."""
    (x, y), zoom = bench.camera.place_of(spot), max(0.5, bench.camera.zoom)
    if kind == "mountains":
        canvas.stand(Prop("powerlines/dusk/peak", 0.8 * zoom, palette.PEAK), (x, y), opacity)
        return
    for (across, down), green in zip(_GROVE, palette.TREES, strict=True):
        foot = x + across * zoom, y + down * zoom
        canvas.stand(Prop("scenery/pine", 0.55 * zoom, green), foot, opacity)


def draw_pins(canvas: Canvas, bench: Bench, kind: Stamps) -> None:
    """Mark where the stamps of a kind are: wild woods look alike, and a mountain may lack room."""
    colour = palette.PALE if kind == "mountains" else palette.WIRES["green"]
    for spot in getattr(bench.sheet, kind):
        pin = rects.centred(7, 7, bench.camera.from_origin(spot))
        if canvas.bounds.colliderect(
            shown := pin.move(bench.camera.origin)
        ) and bench.signs.is_free(pin):
            canvas.panel(shown, colour, 4, palette.NIGHT, thickness=1)


def draw_cursor(canvas: Canvas, bench: Bench, spot: Spot) -> None:
    """Show where the keyboard is, in two tones so that it shows on any picture."""
    x, y = bench.camera.place_of(spot)
    for across, down in focus.ARROWS.values():
        size = 8 + 12 * abs(across), 8 + 12 * abs(down)
        canvas.panel(
            rects.centred(*size, (x + 17 * across, y + 17 * down)), theme.HINT, 4, theme.INK, 2
        )
