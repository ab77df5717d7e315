"""The key to the signs on tags and lines, with who opens this round and the next."""

from pygame import FRect

from game.scenes.boards.skygardens import palette
from game.scenes.boards.skygardens.layout import KEY_LINE, KEY_MARGIN
from game.scenes.boards.skygardens.state import SkygardensTable
from game.scenes.boards.skygardens.views.players import draw_opener_mark
from game.scenes.boards.skygardens.words import terms
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, Text


def draw_key(canvas: Canvas, table: SkygardensTable, panel: FRect) -> None:
    """Draw as much of the key as its panel holds."""
    loans = not table.position.twist.no_loans
    locked = Message("blocked this round") if loans else Message("blocked, or too dear")
    lost = terms.amount("points", -1)
    signs = [
        (terms.CASH, theme.PAPER, None, Message("what it pays now")),
        (terms.UPGRADE, theme.GAIN, None, Message("if you upgrade it")),
        (glyph_icon("lock"), palette.CLOSED, None, locked),
        (terms.icon("empty"), theme.PAPER, None, Message("empty: {loss} at end", loss=lost)),
        (terms.LAID, theme.PAPER, None, Message("put on spaces")),
        (terms.CASH, palette.TOKENS, theme.ACCENT_DEEP, Message("lies there, to claim")),
    ]
    if loans:
        signs.append((terms.LOANS, theme.PAPER, None, Message("loans to repay")))
    if (spare := round((panel.h - 2 * KEY_MARGIN) / KEY_LINE) - len(signs) - 1) > 0:
        panel = rects.cut_top(panel, spare * KEY_LINE)[1]
    canvas.paper(panel, 14)
    canvas.add(Control("key", panel, Role.NOTE, Message("What the signs mean")))
    inside = rects.inset(panel, 9, KEY_MARGIN)
    *rows, foot = rects.rows(inside, round(inside.h / KEY_LINE))
    for (icon, fill, edge, meaning), row in zip(signs, rows, strict=False):
        sign, rest = rects.cut_left(rects.inset(row, 0, 0.5), 24, gap=5)
        canvas.panel(sign, fill, 9 if edge else 5, edge, thickness=1.5)
        canvas.picture(Sprite(icon.sprite, 12 if edge else 14), sign.center)
        words = canvas.first_fitting([meaning, ""], styles.FINE, rest.w)
        canvas.text(words, rest.midleft, styles.FINE)
    sign, rest = rects.cut_left(foot, 24, gap=5)
    draw_opener_mark(canvas, rects.centred(18, 18, sign.center))
    words = canvas.first_fitting(_openers(table), styles.FINE, rest.w)
    canvas.text(words, rest.midleft, styles.FINE)


def _openers(table: SkygardensTable) -> list[Text]:
    shown = table.shown
    wordings: list[Text] = [Message("opened this round"), ""]
    if not shown.fixed_first_player and shown.round < shown.rounds:
        following = table.players[shown.next_opener].icon
        wordings.insert(0, Message("went first; next is {player}", player=following))
    return wordings
