"""The picture of a city: its plots, walkways, people, flags and buildings. It has no words."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from game.rules.skygardens import grid
from game.rules.skygardens.city import City
from game.rules.skygardens.components import Public, Tile
from game.rules.skygardens.grid import Line, Space
from game.scenes.boards.skygardens import palette
from game.scenes.boards.skygardens.plan import Plan, quarter_of
from game.scenes.boards.skygardens.views.walkways import Stretch, Way, draw_stretch
from game.scenes.common.scenery import life
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme, tween
from game.ui.draw.props import Prop
from game.ui.draw.rects import Point
from game.ui.life import Mover

_MOST_WALKERS = 30
_CORNERS = (0, 3, 12, 15)


@dataclass(slots=True)
class Plot:
    """What stands on a space, and how it is marked just now."""

    tile: Tile | None
    garden: bool
    ring: str | None = None
    outline: str | None = None
    opacity: float = 1
    risen: float = 1
    overgrown: float = 0
    """How far up a skyscraper its garden has grown."""


def plots_of(city: City) -> list[Plot]:
    """Return a city's plots, unmarked."""
    return [Plot(city.tile_on(space), bool(city.skygardens >> space & 1)) for space in grid.SPACES]


def crowd_of(city: City) -> int:
    """Return how many people are about: more in a larger and richer city."""
    wealth = city.tracks["cash"] // 6 + max(0, city.tracks["points"]) // 5
    return min(_MOST_WALKERS, 1 + city.built.bit_count() + wealth)


def building(tile: Tile, garden: bool, zoom: float) -> Prop:
    """Return a tile's building, at the size that suits a plot at this zoom."""
    folder = "publics" if isinstance(tile, Public) else "gardens" if garden else "towers"
    return Prop(f"skygardens/{folder}/{tile.id}", 1.28 * zoom, bare=True)


def ground(tile: Tile | None, garden: bool, space: Space, zoom: float) -> Prop:
    """Return the plot under a tile, in the colour of its quarter."""
    kind = "lawn" if isinstance(tile, Public) else "garden" if garden else "paved"
    dye = theme.shaded(palette.QUARTERS[quarter_of(space)], 0.08)
    return Prop(f"skygardens/plots/{kind if tile else 'empty'}", zoom, dye)


def props_of(city: City, zoom: float) -> Iterator[Prop]:
    """Yield a city's plots and buildings, which are the costly part of its picture."""
    for space, plot in enumerate(plots_of(city)):
        yield ground(plot.tile, plot.garden, space, zoom)
        if plot.tile:
            yield building(plot.tile, plot.garden, zoom)


def foot_of(plan: Plan, space: Space) -> Point:
    """Return where a building stands."""
    x, y = plan.centre(space)
    return x, y - 3 * plan.zoom


def ground_from_the_back(
    plan: Plan, ways: Mapping[Line, Way], marked: bool
) -> Iterator[Space | Stretch]:
    """Yield the plots and their walkways, which lead on to the lines' markers if `marked`."""

    def stops(line: Line) -> list[Point]:
        ends = [plan.marker(line).center] if marked else []
        return [*map(plan.centre, grid.each(line.spaces)), *ends]

    rows, columns = grid.LINES[: grid.SIDE], grid.LINES[grid.SIDE :]
    for row in rows:
        for start, end in pairwise(stops(row)):
            yield Stretch(*_rim_to_rim(start, end, 62 * plan.zoom, axis=0), ways[row])
        yield from grid.each(row.spaces)
        for column in columns:
            for start, end in pairwise(stops(column)[row.number : row.number + 2]):
                yield Stretch(*_rim_to_rim(start, end, 31 * plan.zoom, axis=1), ways[column])


def draw_ground(
    canvas: Canvas, plan: Plan, plots: Sequence[Plot], ways: Mapping[Line, Way]
) -> None:
    """Draw the plots, and the walkways that lead through them to the lines' markers."""
    for part in ground_from_the_back(plan, ways, marked=True):
        if isinstance(part, Stretch):
            draw_stretch(canvas, part, plan.zoom)
        else:
            _draw_plot(canvas, plan, part, plots[part])


def life_of(plan: Plan, ways: Mapping[Line, Way], crowd: int, colour: str) -> Iterator[Mover]:
    """Yield those who stroll along the open lines, and the owner's flags on the corner plots."""
    routes = [
        life.Route([plan.centre(space) for space in grid.each(line.spaces)])
        for line in grid.LINES
        if ways[line] is not Way.CLOSED
    ]
    yield life.walkers(routes, crowd, 1.2 * plan.zoom)
    for space in _CORNERS:
        x, y = plan.centre(space)
        foot = x + (60 if space % grid.SIDE else -64) * plan.zoom, y + 2 * plan.zoom
        yield life.flag(colour, foot, 1.05 * plan.zoom)


def draw_buildings(canvas: Canvas, plan: Plan, plots: Sequence[Plot]) -> None:
    """Draw what stands on the plots, from the back."""
    for space, plot in enumerate(plots):
        if plot.tile is None:
            continue
        prop, foot = building(plot.tile, plot.garden, plan.zoom), foot_of(plan, space)
        if canvas.in_time(prop):
            canvas.stand(prop._replace(outline=plot.outline), foot, plot.opacity, plot.risen)
        if plot.overgrown:
            whole = prop.rect(foot)
            grown, _ = rects.cut_bottom(whole, whole.h * plot.overgrown)
            with canvas.clipped(grown, reveal=lambda _: None):
                canvas.stand(building(plot.tile, True, plan.zoom), foot)


def _rim_to_rim(start: Point, end: Point, reach: float, axis: int) -> tuple[Point, Point]:
    """The part of a walkway that shows. Its far end is tucked under the next plot or marker."""
    share = reach / (end[axis] - start[axis])
    return tween.along(start, end, share), tween.along(start, end, 1 - share * 0.35)


def _draw_plot(canvas: Canvas, plan: Plan, space: Space, plot: Plot) -> None:
    centre, zoom = plan.centre(space), plan.zoom
    if plot.ring == theme.ACCENT:
        canvas.glow(centre, (150 * zoom, 96 * zoom), palette.LIT_GLOW)
    if canvas.in_time(prop := ground(plot.tile, plot.garden, space, zoom)):
        canvas.stand(prop, centre)
    if plot.overgrown:
        canvas.stand(ground(plot.tile, True, space, zoom), centre, plot.overgrown)
    if plot.ring:
        canvas.stand(Prop("skygardens/plots/ring", zoom, plot.ring), centre)
