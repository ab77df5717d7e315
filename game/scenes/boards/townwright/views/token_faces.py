"""What civic tokens look like: a disc or, where there is little room, a plaque."""

from dataclasses import dataclass

from pygame import FRect, Surface

from game.rules.townwright.tokens import Token
from game.scenes.boards.townwright import palette
from game.scenes.boards.townwright.views.faces import Size, draw_icons
from game.scenes.boards.townwright.words import terms
from game.ui.canvas import Canvas
from game.ui.draw import theme
from game.ui.draw.art import Sprite
from game.ui.draw.cache import cached
from game.ui.draw.rects import Point
from game.ui.text import styles
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Icon, Message, Text

_SYMBOL = 14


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
    """A token in two short lines: what it counts, and what that comes to now."""

    token: Token
    size: Size
    worth: int | None
    lit: bool = False

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render_plaque(self, scale)


def token_tooltip(token: Token, *notes: Text) -> Tooltip:
    """Return a large copy of a token, with what it scores for."""
    words = terms.describe_token(token)[0]
    rows = Row(words), *(Row(note, heading=True) for note in notes)
    return Tooltip(Message("Civic token"), rows, TokenFace(token, 72))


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
        draw_icons(canvas, icons[:2], (at[0], at[1] - pitch * 0.55), pitch)
        draw_icons(canvas, icons[2:], (at[0], at[1] + pitch * 0.35), pitch)
    else:
        draw_icons(
            canvas, icons, at, width * (0.44 if len(icons) == 1 else 0.38) * (1.2 if alone else 1)
        )
    if not alone:
        figure = styles.LABEL.sized(max(12, round(width * 0.35)))
        canvas.text(str(face.worth), (width / 2, width * 0.75), figure, "centre")
    return canvas.flatten()


@cached
def _render_plaque(plaque: Plaque, scale: float) -> Surface:
    canvas = Canvas(*plaque.size, scale)
    edge = theme.ACCENT if plaque.lit else None
    canvas.panel(canvas.bounds, theme.PAPER, 8, edge, thickness=2.5)
    x, y = canvas.bounds.center
    if plaque.worth is None:
        canvas.picture(TokenFace(plaque.token, round(min(plaque.size)) - 3), (x, y))
    else:
        _draw_symbols(canvas, plaque.token, (x, y - 7))
        style = styles.FINE_BOLD if plaque.worth else styles.FINE_MUTED
        canvas.text((terms.POINTS, str(plaque.worth)), (x, y + 7.5), style, "centre")
    return canvas.flatten()


def _draw_symbols(canvas: Canvas, token: Token, centre: Point) -> None:
    """Symbols overlap like coins in a row, if they must."""
    if token.per == "game":
        canvas.text(
            terms.token_rate(token), centre, styles.FINE, "centre", room=canvas.bounds.w - 4
        )
        return
    symbol = terms.token_symbol(token)
    icons = [part for part in symbol if isinstance(part, Icon)]
    after = "".join(part for part in symbol if isinstance(part, str))
    words = canvas.measure(after, styles.FINE) if after else 0
    spread = min((len(icons) - 1) * _SYMBOL, canvas.bounds.w - 4 - words - _SYMBOL)
    x, y = centre[0] - (words + spread + _SYMBOL) / 2, centre[1]
    for index, each in enumerate(icons):
        along = spread * index / max(1, len(icons) - 1)
        canvas.picture(Sprite(each.sprite, _SYMBOL), (x + _SYMBOL / 2 + along, y))
    canvas.text(after, (x + spread + _SYMBOL, y), styles.FINE)
