"""What civic tokens look like: a disc or, where there is little room, a plaque."""

from dataclasses import dataclass

from pygame import FRect, Surface

from game.rules.townwright.tokens import Token
from game.scenes.boards.townwright import palette
from game.scenes.boards.townwright.views.faces import Size, draw_icons
from game.scenes.boards.townwright.words import terms
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.draw.cache import cached
from game.ui.text import styles
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Icon, Message, Text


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
