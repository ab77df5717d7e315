"""What tiles look like away from the city: in the hand, in the supply and on cards."""

from dataclasses import dataclass

from pygame import Surface

from game.rules.skygardens.components import Effect, Public, Tile, Tower
from game.scenes.boards.skygardens import palette
from game.scenes.boards.skygardens.views import skyline
from game.scenes.boards.skygardens.words import effects, terms
from game.ui.canvas import Canvas
from game.ui.draw import art, rects, theme
from game.ui.draw.cache import cached
from game.ui.draw.rects import Point
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Message, Span

LARGE, _PAIRED = 124, 76

_UNDER_A_PLOT = 82
GAP = Row(" ", heading=True)


@dataclass(frozen=True, slots=True)
class TileFace:
    """A building on its plot."""

    tile: Tile
    width: float
    garden: bool = False

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render_tile(self, scale)


@dataclass(frozen=True, slots=True)
class Thumbnail:
    """A building against the dawn. Of a tower it shows the top, which tells it from the others."""

    tile: Tile
    size: Point

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render_thumbnail(self, scale)


@dataclass(frozen=True, slots=True)
class _BothSides:
    tower: Tower

    def render(self, scale: float) -> Surface:
        return _render_both_sides(self.tower, scale)


def carried_face(tile: Tile, zoom: float) -> TileFace:
    """Return a tile as it looks in the hand, over a city at this zoom."""
    return TileFace(tile, round((110 if isinstance(tile, Public) else 84) * max(zoom, 0.6)))


def skyscraper_rows(tower: Tower) -> tuple[Row, ...]:
    """Return what a tower does as a skyscraper."""
    side = Span(Message("Skyscraper:"), palette.SKYSCRAPER_SIDE)
    when = Row(Message("{side} when you activate its line", side=side), heading=True)
    return (
        when,
        Row(effects.illustrate(tower.skyscraper, "skyscraper")),
        *_claiming(tower.skyscraper),
    )


def skygarden_rows(tower: Tower) -> tuple[Row, ...]:
    """Return what a tower does as it becomes a skygarden."""
    side = Span(Message("Skygarden:"), theme.GAIN)
    when = Row(Message("{side} once, as you upgrade it", side=side), heading=True)
    return when, Row(effects.illustrate(tower.skygarden, "skygarden"))


def _claiming(effect: Effect) -> tuple[Row, ...]:
    if effect.verb != "put":
        return ()
    if effect.what == "empty":
        return (Row(Message("You get them only by building on that space.")),)
    return (Row(Message("You get them only by upgrading that tower.")),)


def tile_tooltip(tile: Tile, *notes: Row) -> Tooltip:
    """A large copy of a tile, with its effects in plain words."""
    if isinstance(tile, Tower):
        rows = *skyscraper_rows(tile), GAP, *skygarden_rows(tile), *notes
        return Tooltip(terms.title(tile), rows, _BothSides(tile))
    moment = Row(terms.MOMENTS.get(tile.when, Message("Works by itself")), heading=True)
    rows = moment, Row(effects.illustrate_public(tile)), *_claiming(tile.effect), *notes
    return Tooltip(tile.name, rows, TileFace(tile, LARGE))


@cached
def _render_both_sides(tower: Tower, scale: float) -> Surface:
    sides = [TileFace(tower, _PAIRED, garden) for garden in (False, True)]
    canvas = Canvas(_PAIRED, 2 * sides[0].render(scale).height / scale, scale)
    for side, place in zip(sides, rects.rows(canvas.bounds, 2), strict=True):
        canvas.picture(side, place.center)
    return canvas.flatten()


@cached
def _render_tile(face: TileFace, scale: float) -> Surface:
    """A tower's plot is shrunk, so that the tower fills more of the picture."""
    public = isinstance(face.tile, Public)
    zoom = face.width / (160 if public else 110)
    plot = skyline.ground(face.tile, face.garden, 2, face.width / 160)
    prop = skyline.building(face.tile, face.garden, zoom)
    foot = face.width / 2, -prop.rect((0, 0)).top
    canvas = Canvas(face.width, foot[1] + _UNDER_A_PLOT * plot.zoom, scale)
    canvas.stand(plot, foot)
    canvas.stand(prop, foot)
    return canvas.flatten()


@cached
def _render_thumbnail(thumbnail: Thumbnail, scale: float) -> Surface:
    (width, height), tile = thumbnail.size, thumbnail.tile
    canvas, prop = Canvas(width, height, scale), skyline.building(tile, False, 1)
    if isinstance(tile, Public):
        whole = prop._replace(zoom=min(width / 98, height / 90), bare=False)
        canvas.picture(whole, canvas.bounds.center)
        return canvas.flatten()
    canvas.wash(palette.THUMBNAIL)
    top = prop._replace(zoom=width / 62)
    canvas.stand(top, (width / 2, 1 - top.rect((0, 0)).top))
    return art.with_round_corners(canvas.flatten(), round(9 * scale))
