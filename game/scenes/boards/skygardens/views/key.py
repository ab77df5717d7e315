"""The key to the signs on tags and lines, with who opens this round and the next."""

from pygame import FRect

from game.scenes.boards.skygardens import palette
from game.scenes.boards.skygardens.state import SkygardensTable
from game.scenes.boards.skygardens.words import terms
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, Text


def draw_key(canvas: Canvas, table: SkygardensTable, panel: FRect) -> None:
    """Draw the key."""
    canvas.paper(panel, 14)
    canvas.add(Control("key", panel, Role.NOTE, Message("What the signs mean")))
    signs = (
        (terms.CASH, theme.PAPER, Message("what it pays now")),
        (terms.UPGRADE, theme.GAIN, Message("if you upgrade it")),
        (terms.LAID, theme.PAPER, Message("put on spaces")),
        (glyph_icon("lock"), palette.CLOSED, Message("blocked this round")),
    )
    *rows, foot = rects.rows(rects.inset(panel, 10, 6), len(signs) + 1)
    for (icon, fill, meaning), row in zip(signs, rows, strict=True):
        sign, rest = rects.cut_left(rects.inset(row, 0, 1), 20, gap=6)
        canvas.panel(sign, fill, 5)
        canvas.picture(Sprite(icon.sprite, 14), sign.center)
        words = canvas.first_fitting([meaning, ""], styles.FINE, rest.w)
        canvas.text(words, rest.midleft, styles.FINE)
    words = canvas.first_fitting(_openers(table), styles.FINE_MUTED, foot.w)
    canvas.text(words, foot.midleft, styles.FINE_MUTED)


def _openers(table: SkygardensTable) -> list[Text]:
    shown = table.shown
    opener, following = (table.players[s].icon for s in (shown.first_player, shown.next_opener))
    wordings: list[Text] = [Message("Round opener: {opener}", opener=opener), ""]
    if not shown.fixed_first_player and shown.round < shown.rounds:
        both = Message("Round opener: {opener}, then {next}", opener=opener, next=following)
        wordings.insert(0, both)
    return wordings
