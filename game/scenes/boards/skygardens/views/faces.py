"""What tiles look like. A smaller tile drops detail, and never shrinks its type."""

from dataclasses import dataclass

from pygame import FRect, Surface

from game.rules.skygardens.components import Effect, Public, Tile, Tower
from game.scenes.boards.skygardens import palette
from game.scenes.boards.skygardens.words import effects, terms
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.draw.cache import cached
from game.ui.text import styles
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Icon, Message, Span

LARGE, _PAIRED = 132, 124
NAMED_FROM, _GARDEN_NAMED_FROM = 84, 56
_DEPTH = 0.045
GAP = Row(" ", heading=True)


@dataclass(frozen=True, slots=True)
class TileFace:
    tile: Tile
    width: float
    garden: bool = False
    growth: float = 1
    """How far up its tower a garden has grown."""

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render_tile(self, scale)


@dataclass(frozen=True, slots=True)
class _BothSides:
    tower: Tower

    def render(self, scale: float) -> Surface:
        return _render_both_sides(self.tower, scale)


def radius_of(width: float) -> float:
    """Return the corner radius of a tile."""
    return width * 0.09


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
    canvas = Canvas(_PAIRED, 2 * _PAIRED + 8, scale)
    for garden, place in zip((False, True), rects.rows(canvas.bounds, 2, 8), strict=True):
        canvas.picture(TileFace(tower, _PAIRED, garden), place.center)
    return canvas.flatten()


@cached
def _render_tile(face: TileFace, scale: float) -> Surface:
    tile, width = face.tile, face.width
    canvas = Canvas(width, width, scale)
    top = FRect(0, 0, width, width * (1 - _DEPTH))
    ground = _ground(face)
    canvas.panel(canvas.bounds, theme.mix(ground, theme.TILE_EDGE, 0.3), radius_of(width))
    canvas.panel(top, ground, radius_of(width))

    style = styles.LABEL.sized(max(12, round(width * 0.105)))
    line = style.size * 1.32
    named = width >= (_GARDEN_NAMED_FROM if face.garden else NAMED_FROM)
    room = rects.inset(top, 2, max(1.5, width * 0.025))
    # A skygarden has done its work, so it has no effect to show.
    if not face.garden:
        strip, room = rects.cut_bottom(room, line, gap=1)
        wordings = (
            terms.shorthand(tile.skyscraper)
            if isinstance(tile, Tower)
            else terms.public_shorthand(tile)
        )
        canvas.text(canvas.first_fitting(wordings, style, strip.w), strip.center, style, "centre")
    elif named:
        room.h -= width * 0.03
    pill, _ = rects.cut_bottom(room, line)
    _draw_picture(canvas, face, room.move_to(height=room.h - line * 0.62 * named))
    if named:
        across = max(canvas.measure(tile.name, style) + 10, width * 0.7)
        canvas.panel(rects.centred(across, line, pill.center), theme.PAPER, radius=line)
        canvas.text(tile.name, pill.center, style, "centre")
    if symbol := _symbol(face):
        corner = width * 0.05 + style.size * 0.6
        canvas.text((symbol,), (corner, corner), style.coloured(theme.MUTED), "centre")
    return canvas.flatten()


def _symbol(face: TileFace) -> Icon | None:
    if isinstance(face.tile, Public):
        return terms.MOMENT_ICONS.get(face.tile.when)
    return terms.icon("skygarden") if face.garden else None


def _ground(face: TileFace) -> str:
    if isinstance(face.tile, Public):
        return palette.PUBLIC_TINT
    return palette.GARDEN_TINT if face.garden else palette.TOWERS[face.tile.id].tint


def _draw_picture(canvas: Canvas, face: TileFace, room: FRect) -> None:
    name, size = face.tile.id, room.h
    if isinstance(face.tile, Public):
        # These pictures are low and wide, with air above them.
        picture = Sprite(f"skygardens/publics/{name}", min(size * 1.16, room.w * 0.9))
        canvas.picture(picture, (room.centerx, room.centery + size * 0.01))
        return
    if not face.garden or face.growth < 1:
        canvas.picture(Sprite(f"skygardens/towers/{name}", size), room.center)
    if face.garden:
        grown, _ = rects.cut_bottom(room, room.h * face.growth)
        with canvas.clipped(grown, reveal=lambda _: None):
            canvas.picture(Sprite(f"skygardens/gardens/{name}", size), room.center)
