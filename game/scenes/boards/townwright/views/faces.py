"""What cards look like. A smaller one drops detail, and never shrinks its type."""

from dataclasses import dataclass
from typing import NamedTuple

from pygame import FRect, Surface, Vector2

from game.rules.townwright.cards import Card, Face, Front
from game.scenes.boards.townwright import palette
from game.scenes.boards.townwright.words import terms
from game.ui.canvas import Canvas
from game.ui.draw import art, rects, theme
from game.ui.draw.art import Picture, Sprite
from game.ui.draw.cache import cached
from game.ui.draw.painting import Gradient, Painting, Scenery
from game.ui.draw.rects import Point
from game.ui.text import styles
from game.ui.text.tooltip import Row, Tooltip
from game.ui.text.typography import Style
from game.words.message import Icon, Message, Text

Size = tuple[float, float]


_PICTURE_SHAPE = 100 / 76
_NAMED_FROM = 76
_NARROW_TEXT = 172
"""Lets a card's explanation fit beside the market, where it covers no other card."""


@dataclass(frozen=True, slots=True)
class CardFace:
    face: Face
    size: Size
    dimmed: bool = False

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render_card(self, scale)


@dataclass(frozen=True, slots=True)
class Star:
    """So many points."""

    points: int
    width: float

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render_star(self, scale)


@dataclass(frozen=True, slots=True)
class Miniature:
    """A card as no more than its picture or its symbols."""

    face: Face
    size: Size

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render_miniature(self, scale)


@dataclass(frozen=True)
class _Backing(Scenery):
    """What lies behind a card's picture: the sky, or rays in a resource's colour."""

    size: Size
    resource: str | None

    def compose(self, painting: Painting) -> None:
        rect, tones = painting.bounds, palette.CARD_SKY
        if self.resource:
            colour = palette.KINDS[self.resource]
            tones = theme.lit(colour, 0.8), theme.lit(colour, 0.62)
        painting.box(rect, corner_of(self.size) * 0.8, Gradient.between(0, rect.h, *tones))
        hub, reach = (
            Vector2(rect.centerx, rect.h * 0.43),
            Vector2(min(rect.w, rect.h * 0.9) * 0.46, 0),
        )
        if self.resource:
            rays = [
                (x, y)
                for turn in range(0, 360, 36)
                for x, y in (hub, hub + reach.rotate(turn), hub + reach.rotate(turn + 18))
            ]
            painting.polygon(rays, palette.RAYS)


def face_tooltip(face: Face, *notes: Text) -> Tooltip:
    """A large copy of a card, with what it does in plain words."""
    rows = *terms.explain_face(face), *(Row(note, heading=True) for note in notes)
    size = (144, 156) if isinstance(face, Card) else (84, 90)
    return Tooltip(terms.name_of(face), rows, CardFace(face, size), _NARROW_TEXT)


def corner_of(size: Size) -> float:
    """Return the corner radius of a card."""
    return max(5.0, min(size) * 0.09)


def picture_on(canvas: Canvas, card: Card, rect: FRect) -> FRect:
    """Return where a building's picture is, on its card."""
    return _plan(canvas, card, _within_the_rim(rect)).picture


def _within_the_rim(card: FRect) -> FRect:
    return rects.inset(card, max(2.5, min(card.size) * 0.045))


@cached
def _render_card(card: CardFace, scale: float) -> Surface:
    canvas = Canvas(*card.size, scale)
    canvas.panel(
        canvas.bounds, theme.PAPER_DEEP if card.dimmed else theme.PAPER, corner_of(card.size)
    )
    inner = _within_the_rim(canvas.bounds)
    if isinstance(card.face, Card):
        _draw_building(canvas, card.face, inner, card.dimmed)
    else:
        _draw_front(canvas, card.face, inner, card.dimmed)
    return canvas.flatten()


def _draw_art(canvas: Canvas, picture: Picture, centre: Point, dimmed: bool) -> None:
    """Dimming greys a card's art, but leaves its words and its cost as they are."""
    surface = picture.render(canvas.scale)
    canvas.surface(art.greyed(surface) if dimmed else surface, centre)


def _draw_front(canvas: Canvas, front: Front, inner: FRect, dimmed: bool) -> None:
    _draw_art(canvas, _Backing(inner.size, front.resource), inner.center, dimmed)
    ink = theme.shaded(palette.KINDS[front.resource], 0.66)
    style, name = (
        styles.LABEL.sized(max(12, round(inner.w * 0.14))).coloured(ink),
        terms.TITLES[front.resource],
    )
    if (
        inner.h >= 56
        and max(canvas.measure(each, style) for each in terms.TITLES.values()) <= inner.w
    ):
        label, inner = rects.cut_bottom(inner, style.size * 1.6)
        counted = Message("{count} {resource}", count=front.worth, resource=name)
        words = canvas.first_fitting([counted, name][front.worth == 1 :], style, inner.w)
        canvas.text(words, (label.centerx, label.centery - 2), style, "centre")
        inner.y += 3
    across = min(inner.w, inner.h * 1.25)
    width = across * (0.5 if front.worth == 2 else 0.56 if across > 50 else 0.7)
    for index, each in enumerate(terms.icons_on(front)):
        shift = (index - (front.worth - 1) / 2) * width
        at = inner.centerx + shift * 0.8, inner.centery + shift * 0.28
        canvas.panel(rects.centred(width + 4, width + 4, at), theme.PAPER, radius=width)
        _draw_art(canvas, Sprite(each.sprite, width), at, dimmed)


class _Plan(NamedTuple):
    picture: FRect
    name: FRect | None
    price: FRect
    style: Style


def _plan(canvas: Canvas, card: Card, inner: FRect) -> _Plan:
    price, picture = rects.cut_bottom(inner, max(16.0, inner.h * 0.18) + 1, gap=1)
    style = styles.LABEL.sized(max(12, round(inner.w * 0.135)))
    if canvas.measure(card.name, style) > inner.w + 4:
        style = style.sized(12)
    label = None
    if inner.h >= _NAMED_FROM and canvas.measure(card.name, style) <= inner.w + 6:
        label, picture = rects.cut_bottom(picture, style.size * 1.35)
    return _Plan(picture, label, price, style)


def _draw_building(canvas: Canvas, card: Card, inner: FRect, dimmed: bool) -> None:
    picture, label, price, style = _plan(canvas, card, inner)
    cost = terms.icons_of(card.cost)
    if label:
        canvas.text(card.name, label.center, style, "centre")
    _draw_art(canvas, _Backing(picture.size, None), picture.center, dimmed)
    _draw_art(canvas, _picture_of(card, picture), picture.center, dimmed)

    badge = max(17.0, inner.w * 0.23)
    emblem = Sprite(terms.emblem_of(card).sprite, badge)
    canvas.picture(emblem, (inner.right - badge / 2, inner.y + badge / 2))
    if card.points:
        star = Star(card.points, max(24, badge * 1.45))
        canvas.picture(star, (inner.x + star.width / 2 - 2, inner.y + star.width / 2 - 3))

    if len(cost) * 14 <= inner.w:
        draw_icons(canvas, cost, price.center, min(price.h, inner.w / len(cost)))
    else:
        kinds = (part for each in dict.fromkeys(cost) for part in (f" {cost.count(each)}", each))
        canvas.text(tuple(kinds), price.center, style.sized(14), "centre")


def _picture_of(card: Card, rect: FRect) -> Sprite:
    # A picture has empty margins at its sides, which a narrow frame can do without.
    width = min(rect.w * 1.1, rect.h * _PICTURE_SHAPE * 0.98)
    return Sprite(f"townwright/buildings/{card.building}", width)


def draw_icons(canvas: Canvas, icons: tuple[Icon, ...], centre: Point, pitch: float) -> None:
    """Draw symbols in a row, each as wide as the pitch."""
    for index, each in enumerate(icons):
        x = centre[0] + (index - (len(icons) - 1) / 2) * pitch
        canvas.picture(Sprite(each.sprite, pitch - 0.5), (x, centre[1]))


@cached
def _render_star(star: Star, scale: float) -> Surface:
    canvas = Canvas(star.width, star.width, scale)
    x, y = canvas.bounds.center
    canvas.picture(Sprite(terms.POINTS.sprite, star.width), (x, y))
    style = styles.LABEL.sized(max(12, round(star.width * 0.46)))
    canvas.text(str(star.points), (x, y + star.width * 0.04), style, "centre")
    return canvas.flatten()


@cached
def _render_miniature(miniature: Miniature, scale: float) -> Surface:
    canvas, face = Canvas(*miniature.size, scale), miniature.face
    rect = canvas.bounds
    if isinstance(face, Card):
        canvas.picture(_picture_of(face, rect), rect.center)
    else:
        draw_icons(canvas, terms.icons_on(face), rect.center, min(rect.w / face.worth, 20))
    return canvas.flatten()
