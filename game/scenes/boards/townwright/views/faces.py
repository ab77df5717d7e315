"""What cards and tokens look like. A smaller one drops detail, and never shrinks its type."""

from dataclasses import dataclass

from pygame import FRect, Surface, Vector2

from game.rules.townwright.cards import Card, Face, Front
from game.rules.townwright.tokens import Token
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
class Fan:
    """Cards that are carried together."""

    faces: tuple[Face | None, ...]
    """None is a card whose face cannot be seen yet."""

    size: Size

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render_fan(self, scale)


@dataclass(frozen=True, slots=True)
class Tilted:
    """A card that rests at an angle."""

    card: CardFace
    degrees: int

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render_tilted(self, scale) if self.degrees else self.card.render(scale)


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


@dataclass(frozen=True, slots=True)
class TokenFace:
    token: Token
    width: float
    worth: int | None = None

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render_token(self, scale)


@dataclass(frozen=True, slots=True)
class Plaque:
    """A token in two short lines: what it scores for, and what that comes to now."""

    token: Token
    size: Size
    worth: int | None

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render_plaque(self, scale)


def face_tooltip(face: Face, *notes: Text) -> Tooltip:
    """A large copy of a card, with what it does in plain words."""
    rows = *terms.explain_face(face), *(Row(note, heading=True) for note in notes)
    size = (144, 156) if isinstance(face, Card) else (84, 90)
    return Tooltip(terms.name_of(face), rows, CardFace(face, size), _NARROW_TEXT)


def token_tooltip(token: Token, *notes: Text) -> Tooltip:
    """Return a large copy of a token, with what it scores for."""
    words = terms.describe_token(token)[0]
    rows = Row(words), *(Row(note, heading=True) for note in notes)
    return Tooltip(Message("Civic token"), rows, TokenFace(token, 72))


def corner_of(size: Size) -> float:
    """Return the corner radius of a card."""
    return max(5.0, min(size) * 0.09)


@cached
def _render_card(card: CardFace, scale: float) -> Surface:
    canvas = Canvas(*card.size, scale)
    canvas.panel(
        canvas.bounds, theme.PAPER_DEEP if card.dimmed else theme.PAPER, corner_of(card.size)
    )
    inner = rects.inset(canvas.bounds, max(2.5, min(card.size) * 0.045))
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


def _draw_building(canvas: Canvas, card: Card, inner: FRect, dimmed: bool) -> None:
    cost = terms.icons_of(card.cost)
    unit = max(16.0, inner.h * 0.18)
    price, picture = rects.cut_bottom(inner, unit + 1, gap=1)
    style = styles.LABEL.sized(max(12, round(inner.w * 0.135)))
    if canvas.measure(card.name, style) > inner.w + 4:
        style = style.sized(12)
    if inner.h >= _NAMED_FROM and canvas.measure(card.name, style) <= inner.w + 6:
        label, picture = rects.cut_bottom(picture, style.size * 1.35)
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
        _draw_icons(canvas, cost, price.center, min(unit + 1, inner.w / len(cost)))
    else:
        kinds = (part for each in dict.fromkeys(cost) for part in (f" {cost.count(each)}", each))
        canvas.text(tuple(kinds), price.center, style.sized(14), "centre")


def _picture_of(card: Card, rect: FRect) -> Sprite:
    # A picture has empty margins at its sides, which a narrow frame can do without.
    width = min(rect.w * 1.1, rect.h * _PICTURE_SHAPE * 0.98)
    return Sprite(f"townwright/buildings/{card.building}", width)


def _draw_icons(canvas: Canvas, icons: tuple[Icon, ...], centre: Point, pitch: float) -> None:
    for index, each in enumerate(icons):
        x = centre[0] + (index - (len(icons) - 1) / 2) * pitch
        canvas.picture(Sprite(each.sprite, pitch - 0.5), (x, centre[1]))


@cached
def _render_fan(fan: Fan, scale: float) -> Surface:
    width, height = fan.size
    canvas = Canvas(width * 2, height * 1.2, scale)
    for face, side in zip(fan.faces, (-1, 1), strict=True):
        at = canvas.bounds.centerx + side * width * 0.4, canvas.bounds.centery
        if face is None:
            canvas.picture(Sprite(terms.CARD.sprite, height), at, degrees=6 * side)
        else:
            canvas.picture(Tilted(CardFace(face, fan.size), 6 * side), at)
    return canvas.flatten()


@cached
def _render_tilted(tilted: Tilted, scale: float) -> Surface:
    """Turned on a clear margin and, unless pixels are fine, at twice the size, to stay sharp."""
    width, height = tilted.card.size
    finer = 2 if scale < 2 else 1
    canvas = Canvas(width + 4, height + 4, scale * finer)
    canvas.picture(tilted.card, canvas.bounds.center)
    large = art.turned(canvas.flatten(), tilted.degrees)
    return art.resized(large, large.width // finer, large.height // finer)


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
        _draw_icons(canvas, terms.icons_on(face), rect.center, min(rect.w / face.worth, 20))
    return canvas.flatten()


@cached
def _render_token(face: TokenFace, scale: float) -> Surface:
    width, symbol = face.width, terms.token_symbol(face.token)
    canvas = Canvas(width, width + 3, scale)
    disc = FRect(0, 0, width, width)
    canvas.panel(disc.move(0, 3), palette.TOKEN_RIM, width)
    canvas.panel(disc, theme.PAPER, width, theme.PAPER_DEEP)
    alone = face.worth is None
    at, icons = (
        (width / 2, width * (0.5 if alone else 0.33)),
        tuple(p for p in symbol if isinstance(p, Icon)),
    )
    if icons != symbol:
        canvas.text(symbol, at, styles.LABEL.sized(max(12, round(width * 0.3))), "centre")
    elif len(icons) > 2:
        pitch = width * (0.27 if alone else 0.22)
        _draw_icons(canvas, icons[:2], (at[0], at[1] - pitch * 0.55), pitch)
        _draw_icons(canvas, icons[2:], (at[0], at[1] + pitch * 0.35), pitch)
    else:
        _draw_icons(
            canvas, icons, at, width * (0.44 if len(icons) == 1 else 0.38) * (1.2 if alone else 1)
        )
    if not alone:
        figure = styles.LABEL.sized(max(12, round(width * 0.35)))
        canvas.text(str(face.worth), (width / 2, width * 0.75), figure, "centre")
    return canvas.flatten()


@cached
def _render_plaque(plaque: Plaque, scale: float) -> Surface:
    canvas, token = Canvas(*plaque.size, scale), plaque.token
    (x, y), symbol = canvas.bounds.center, terms.token_symbol(token)
    icons = tuple(part for part in symbol if isinstance(part, Icon))
    if icons == symbol:
        pitch = min(15, (canvas.bounds.w - 17) / max(1, len(icons) - 1))
        for index, each in enumerate(icons):
            at = x + (index - (len(icons) - 1) / 2) * pitch, y - 7.5
            canvas.picture(Sprite(each.sprite, 14 if len(icons) < 3 else 11), at)
    else:
        canvas.text(symbol, (x, y - 7.5), styles.FINE_BOLD, "centre")
    if plaque.worth is not None:
        counts = token.per != "game"
        badge = rects.centred(20, 14, (x + 10 * counts, y + 7.5))
        canvas.panel(badge, theme.HIGHLIGHT, radius=7)
        canvas.text(str(plaque.worth), badge.center, styles.FINE_BOLD, "centre")
        canvas.text(f"×{token.points}" * counts, (x - 3, badge.centery), styles.FINE_MUTED, "right")
    return canvas.flatten()
