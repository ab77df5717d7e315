"""What is drawn around and on the market's cards: lights, bridges and labels."""

from collections.abc import Sequence

from pygame import FRect

from game.rules.townwright.cards import Card, Face
from game.rules.townwright.market import Pair
from game.scenes.boards.townwright.layout import Layout
from game.scenes.boards.townwright.views.faces import corner_of, picture_on
from game.ui import widgets
from game.ui.access.controls import Action, Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Icon, Message, Text

_CLEAR_OF_A_MARK = 12


def draw_glow(canvas: Canvas, places: Layout, rect: FRect) -> None:
    """Light up the table around a card or a pair."""
    reach = places.spacing * 0.55
    canvas.panel(rects.inset(rect, -reach), theme.ACCENT, corner_of(places.card_size) + reach)


def draw_bridge(canvas: Canvas, places: Layout, pair: Pair) -> None:
    """Joins two cards that can be taken together."""
    width, length = places.spacing * 1.1, places.spacing * 2
    size = (length, width) if pair[1] - pair[0] == 1 else (width, length)
    canvas.panel(
        rects.centred(*size, places.around(pair).center), theme.ACCENT, 0, theme.ACCENT_DEEP
    )


def draw_lack(canvas: Canvas, card: FRect, face: Face, wordings: Sequence[Text]) -> None:
    """Label a card with what is missing. A building's label leaves its name in sight."""
    style = styles.BADGE.sized(13 if card.w > 100 else 12)
    lines = canvas.wrap(wordings[0], style, card.w - 8)
    if isinstance(face, Card) or len(lines) > (2 if card.h > 92 else 1):
        lines = (canvas.first_fitting(wordings, style, card.w - 2),)
    width, pitch = max(canvas.measure(line, style) for line in lines), style.size + 2
    label = rects.centred(min(card.w + 6, width + 14), pitch * len(lines) + 4, card.center)
    label.bottom = (
        picture_on(canvas, face, card).bottom if isinstance(face, Card) else card.bottom - 5
    )
    canvas.panel(label, theme.INK, radius=10)
    for index, line in enumerate(lines):
        y = label.centery + pitch * (index - (len(lines) - 1) / 2)
        canvas.text(line, (label.centerx, y), style, "centre")


def draw_rival_mark(canvas: Canvas, card: FRect, emblem: Icon, aside: bool) -> None:
    """Mark a card that the Rival will take."""
    canvas.panel(card.inflate(7, 7), None, corner_of(card.size) + 3, theme.PAPER, 2)
    roomy = card.w > 100 and not aside
    words: Text = (emblem, " ", Message("Rival")) if roomy else Message("Rival")
    _draw_tag(canvas, card, widgets.Chip(words, styles.BADGE, theme.INK), aside)


def draw_new_mark(canvas: Canvas, card: FRect, aside: bool) -> None:
    """Mark a card that came while the computer played."""
    _draw_tag(canvas, card, widgets.Chip(Message("new"), styles.BADGE, theme.GAIN), aside)


def _draw_tag(canvas: Canvas, card: FRect, tag: widgets.Chip, aside: bool) -> None:
    """It leaves the bridge above in sight or, on a small card, the badges beside it.

    `aside` leaves room on that bridge for the mark of a good move.
    """
    x, y = card.centerx, card.top + (10 if card.w > 100 and not aside else -3)
    if aside:
        x -= tag.render(canvas.scale).width / canvas.scale / 2 + _CLEAR_OF_A_MARK
    canvas.picture(tag, (x, y))


def draw_tick(canvas: Canvas, places: Layout, pair: Pair, confirm: Action) -> None:
    """Clasp the two cards that have been chosen, with a twin of the prompt's main button."""
    disc = rects.centred(30, 30, places.around(pair).center)
    canvas.add(Control("tick", disc, Role.PLACE, Message("Take both"), on_tap=confirm, twin=True))
    if canvas.attention.hovered == "tick":
        disc = disc.inflate(4, 4)
    canvas.panel(disc, theme.ACCENT, disc.w / 2, theme.PAPER, thickness=2.5, shadow=2)
    canvas.picture(Sprite(glyph_icon("check").sprite, 16, theme.INK), disc.center)
