"""A tile's card in the market: its picture, its name, and what it does in plain words."""

from dataclasses import dataclass

from pygame import FRect, Surface

from game.rules.boroughs.components import Tile
from game.scenes.boards.boroughs import palette
from game.scenes.boards.boroughs.words import effects, terms
from game.ui.canvas import Canvas
from game.ui.draw import art, rects, theme
from game.ui.draw.art import Sprite
from game.ui.draw.cache import cached
from game.ui.draw.rects import TOUCH, Point
from game.ui.text import styles
from game.ui.text.typography import Style
from game.words.message import Text

RADIUS = 11
_LINES = 3
_MARGIN = 6


@dataclass(frozen=True, slots=True)
class Card:
    """It leaves its prices out, since they change as it slides along."""

    tile: Tile
    size: Point
    dimmed: bool = False

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render(self, scale)


def band_of(card: FRect) -> FRect:
    """Return the coloured top of a card, which holds its lake, its picture and its price."""
    words = (_LINES + 1) * _pitch(card) + 7
    return rects.inset(rects.cut_bottom(card, words)[1], 3, 0).move(0, 3).inflate(0, -1)


def lake_of(card: FRect) -> FRect:
    """Return where a card is picked up to make a lake of it."""
    band = band_of(card)
    return FRect(band.x + 1, band.y + 1, TOUCH, min(band.h - 2, TOUCH + 4))


def picture_of(card: FRect) -> FRect:
    """Return where a card's picture is: between the lake and the price."""
    band = band_of(card)
    room = FRect(band.x + TOUCH - 3, band.y, band.w - TOUCH - 36, band.h)
    width = min(band.h * 1.36, max(room.w, 50))
    return rects.centred(width, width * 0.76, room.center)


def draw_card(canvas: Canvas, tile: Tile, card: FRect, dimmed: bool) -> None:
    """Dimming greys the picture, but leaves the words as readable as before."""
    canvas.panel(card, palette.DIMMED if dimmed else palette.CARD, RADIUS)
    band, ground = band_of(card), theme.lit(palette.GROUNDS[tile.category])
    canvas.panel(band, theme.mix(ground, palette.DIMMED, 0.7 * dimmed), RADIUS - 3)
    place = picture_of(card)
    picture = Sprite(f"boroughs/{tile.id}", place.w).render(canvas.scale)
    canvas.surface(art.greyed(picture) if dimmed else picture, place.center, 0.7 if dimmed else 1)
    if tile.icon:
        canvas.picture(Sprite(f"icons/{tile.icon}", 18), (band.x + TOUCH + 10, band.bottom - 10))

    pitch, room = _pitch(card), card.w - 2 * _MARGIN
    x, y = card.x + _MARGIN, band.bottom + 2 + pitch / 2
    names: list[Text] = [(terms.kind_icon(tile.category), " ", name) for name in terms.names(tile)]
    bold = styles.SMALL_BOLD.sized(14 if card.w > 135 else 12)
    canvas.text(canvas.first_fitting(names, bold, room), (x, y), bold, room=room)
    lines, style = _fullest(canvas, tile, room)
    for index, line in enumerate(lines, 1):
        canvas.text(line, (x, y + 1 + index * pitch * min(1, _LINES / len(lines))), style)


def _fullest(canvas: Canvas, tile: Tile, room: float) -> tuple[list[Text], Style]:
    """Larger type gives way before any word does."""
    for sentences in effects.wordings(tile):
        for style in (styles.FINE.sized(13), styles.FINE)[room < 125 :]:
            lines = [line for each in sentences for line in canvas.wrap(each, style, room)]
            if len(lines) <= _LINES:
                return lines, style
    return lines, style


def _pitch(card: FRect) -> float:
    return 17 if card.h >= 136 else 15.5 if card.h >= 116 else 14


@cached
def _render(card: Card, scale: float) -> Surface:
    canvas = Canvas(*card.size, scale)
    draw_card(canvas, card.tile, canvas.bounds, card.dimmed)
    return canvas.flatten()
