"""What cards and tokens look like. A smaller one drops detail, and never shrinks its type."""

from dataclasses import dataclass

from pygame import FRect, Surface

from game.rules.townwright.cards import Card, Face, Front
from game.rules.townwright.tokens import Token
from game.scenes.boards.townwright import palette
from game.scenes.boards.townwright.words import terms
from game.ui.canvas import Canvas
from game.ui.draw import art, rects, theme
from game.ui.draw.art import Sprite
from game.ui.draw.cache import cached
from game.ui.draw.rects import Point
from game.ui.text import styles
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Icon, Message, Text

Size = tuple[float, float]


_PICTURE_SHAPE = 100 / 76
_NAMED_FROM = 84
_NARROW_TEXT = 172
"""Lets a card's explanation fit beside the market, where it covers no other card."""

_DIMMING = 0.55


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
class Plot:
    """A building as it stands in a city: its picture and its points."""

    card: Card
    size: Size
    paying: bool = False
    labelled: bool = False
    """It shows its kind, for where no column does."""

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render_plot(self, scale)


@dataclass(frozen=True, slots=True)
class TokenFace:
    token: Token
    width: float
    worth: int | None = None

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render_token(self, scale)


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
    canvas, radius = Canvas(*card.size, scale), corner_of(card.size)
    # Dimming greys the paper and the picture, but leaves the words and the cost readable.
    canvas.panel(canvas.bounds, theme.mix(theme.PAPER, palette.SHADE, 0.75 * card.dimmed), radius)
    inner = rects.inset(canvas.bounds, max(2.5, min(card.size) * 0.04))
    if isinstance(card.face, Card):
        _draw_building(canvas, card.face, inner, radius * 0.7, card.dimmed)
    else:
        _draw_front(canvas, card.face, inner, radius * 0.7, card.dimmed)
    return canvas.flatten()


def _draw_front(canvas: Canvas, front: Front, inner: FRect, radius: float, dimmed: bool) -> None:
    canvas.panel(
        inner,
        theme.mix(palette.RESOURCE_TINTS[front.resource], palette.SHADE, _DIMMING * dimmed),
        radius,
    )
    style = styles.LABEL.sized(max(12, round(inner.w * 0.125)))
    name = terms.TITLES[front.resource]
    if (
        inner.h >= 62
        and max(canvas.measure(each, style) for each in terms.TITLES.values()) <= inner.w - 2
    ):
        label, inner = rects.cut_bottom(inner, style.size * 1.75)
        canvas.text(name, (label.centerx, label.centery - 1), style, "centre")
        inner.y += 3
    across = min(inner.size)
    for share in () if dimmed else (0.92, 0.74):
        halo = rects.centred(across * share, across * share, inner.center)
        canvas.panel(halo, palette.HALO, radius=across)
    # A double's two symbols stand one above the other on a narrow card.
    upright = inner.h > inner.w * 1.2
    length = inner.h if upright else inner.w
    width = across * 0.82 if across < 50 else across * 0.56
    width = min(width, length * (0.96 if across < 50 else 0.86) / front.worth)
    for index, each in enumerate(terms.icons_on(front)):
        shift = (index - (front.worth - 1) / 2) * width
        at = inner.move((0, shift) if upright else (shift, 0)).center
        canvas.picture(Sprite(each.sprite, width), at, 0.6 if dimmed else 1)


def _draw_building(canvas: Canvas, card: Card, inner: FRect, radius: float, dimmed: bool) -> None:
    cost = terms.icons_of(card.cost)
    unit = max(16.0, inner.h * 0.17)
    price, picture = rects.cut_bottom(inner, unit + 1, gap=1)
    style = styles.LABEL.sized(max(12, round(inner.w * 0.112)))
    if inner.h >= _NAMED_FROM and canvas.measure(card.name, style) <= inner.w + 2:
        label, picture = rects.cut_bottom(picture, style.size * 1.35)
        canvas.text(card.name, label.center, style, "centre")
    canvas.panel(picture, theme.mix(palette.SKY, palette.SHADE, _DIMMING * dimmed), radius)
    _draw_picture(canvas, card, picture, 0.6 if dimmed else 1)
    badge = max(17.0, inner.w * 0.21)
    y = inner.y + badge / 2 + 2
    canvas.picture(Sprite(terms.emblem_of(card).sprite, badge), (inner.right - badge / 2 - 2, y))
    _draw_points(canvas, card.points, (inner.x + badge / 2 + 2, y), badge)
    if len(cost) * 14 <= inner.w:
        _draw_icons(canvas, cost, price.center, min(unit, inner.w / len(cost)))
    else:
        kinds = (part for each in dict.fromkeys(cost) for part in (f" {cost.count(each)}", each))
        canvas.text(tuple(kinds), price.center, style.sized(14), "centre")


def _draw_picture(canvas: Canvas, card: Card, rect: FRect, opacity: float = 1) -> None:
    # A picture has empty margins at its sides, which a narrow frame can do without.
    width = min(rect.w * 1.14, rect.h * _PICTURE_SHAPE * 0.98)
    canvas.picture(Sprite(f"townwright/buildings/{card.building}", width), rect.center, opacity)


def _draw_points(canvas: Canvas, points: int, centre: Point, width: float) -> None:
    if points:
        canvas.panel(rects.centred(width, width, centre), theme.INK, radius=width)
        style = styles.BADGE.sized(max(12, round(width * 0.64)))
        canvas.text(str(points), centre, style, "centre")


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
def _render_plot(plot: Plot, scale: float) -> Surface:
    canvas = Canvas(*plot.size, scale)
    rect, badge = canvas.bounds, 17 if plot.size[0] > 36 else 14
    canvas.panel(rect, theme.ACCENT if plot.paying else palette.SKY, radius=7)
    # In a low plot the picture moves aside for the points.
    spare = max(0.0, rect.w - rect.h * _PICTURE_SHAPE) if plot.card.points else 0
    _draw_picture(canvas, plot.card, rect.move(min(spare, badge) / 2, 0))
    _draw_points(canvas, plot.card.points, (badge / 2, badge / 2), badge)
    small = badge * 0.85
    x, y = rect.right - small / 2, rect.bottom - small / 2
    if plot.paying:
        canvas.panel(rects.centred(small, small, (x, y)), theme.INK, radius=small)
        canvas.picture(Sprite("glyphs/check", small * 0.75, theme.ACCENT), (x, y))
    elif plot.labelled:
        canvas.picture(Sprite(terms.emblem_of(plot.card).sprite, small), (x, y))
    return canvas.flatten()


@cached
def _render_token(face: TokenFace, scale: float) -> Surface:
    width, symbol = face.width, terms.token_symbol(face.token)
    canvas = Canvas(width, width, scale)
    canvas.panel(canvas.bounds, theme.PAPER, width, theme.PAPER_DEEP, max(1.5, width * 0.04))
    alone = face.token.per == "game" and face.worth is None
    x, y = width / 2, width * (0.5 if alone else 0.35)
    icons = tuple(part for part in symbol if isinstance(part, Icon))
    if icons != symbol:
        style = styles.LABEL.sized(max(12, round(width * (0.32 if alone else 0.27)))).coloured(
            palette.TOKEN_INK
        )
        canvas.text(symbol, (x, y), style, "centre")
    elif len(icons) > 2:
        pitch = width * (0.27 if alone else 0.22)
        _draw_icons(canvas, icons[:2], (x, y - pitch * 0.55), pitch)
        _draw_icons(canvas, icons[2:], (x, y + pitch * 0.35), pitch)
    else:
        share = (0.44 if len(icons) == 1 else 0.36) * (1.2 if alone else 1)
        _draw_icons(canvas, icons, (x, y), width * share)
    if not alone:
        _draw_figures(canvas, face)
    return canvas.flatten()


def _draw_figures(canvas: Canvas, face: TokenFace) -> None:
    """Under a token's symbols: the points for each and, on a badge, what that comes to now."""
    width, counts = face.width, face.token.per != "game"
    style = styles.LABEL.sized(max(12, round(width * 0.26)))
    if counts:
        x = width * (0.5 if face.worth is None else 0.36)
        ink = style.coloured(palette.TOKEN_INK)
        canvas.text(f"×{face.token.points}", (x, width * 0.7), ink, "centre")
    if face.worth is not None:
        side = max(16.0, width * 0.42)
        badge = FRect(width - side, width - side, side, side)
        canvas.panel(badge, theme.ACCENT, side)
        canvas.text(str(face.worth), badge.center, style, "centre")
