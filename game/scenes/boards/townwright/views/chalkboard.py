"""A board of civic tokens, each with what it is worth: the supply, or those that a town holds."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.rules.townwright import scoring
from game.rules.townwright.tokens import Token
from game.scenes.boards.townwright import palette
from game.scenes.boards.townwright.state import TownwrightTable
from game.scenes.boards.townwright.views.token_faces import Plaque, TokenFace, token_tooltip
from game.scenes.boards.townwright.words import terms
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.words.message import Message, Text

CHALK = styles.FINE.coloured(palette.CHALK)
TITLE = styles.SMALL_BOLD.coloured(theme.PAPER)

_HEADING = 23
_LEAST_PITCH, _PITCH = 42, 54


def slots(board: FRect, count: int) -> list[FRect]:
    """Return a place for each token: in one row if they fit, and else in two."""
    room = rects.cut_top(rects.inset(board, 6, 3), _HEADING - 3)[1]
    rows = rects.rows(room, 1 if count * _LEAST_PITCH <= room.w else 2)
    return [slot for row in rows for slot in rects.columns(row, math.ceil(count / len(rows)))]


def draw_board(canvas: Canvas, board: FRect, title: Text, notes: Sequence[Text]) -> None:
    """Draw the empty board, with the first of the notes that fits."""
    canvas.panel(board, palette.CHALKBOARD, 12, theme.WOOD_DEEP, thickness=3, shadow=3)
    y = board.y + _HEADING / 2 + 2
    heading = canvas.text(title, (board.x + 12, y), TITLE)
    note = canvas.first_fitting([*notes, ""], CHALK, board.right - heading.right - 24)
    canvas.text(note, (board.right - 12, y), CHALK, "right")


def face_in(slot: FRect, token: Token, worth: int | None, lit: bool = False) -> TokenFace | Plaque:
    """Return a token as a disc or, for a low slot, as a plaque."""
    if slot.h < 48:
        return Plaque(token, (min(slot.w - 3, 60), slot.h - 2), worth, lit)
    return TokenFace(token, round(min(slot.w - 6, slot.h - 21)), worth)


def draw_token(canvas: Canvas, slot: FRect, token: Token, worth: int | None, lit: bool) -> None:
    """Draw a token, with its rate if there is room."""
    face = face_in(slot, token, worth, lit)
    if isinstance(face, Plaque):
        canvas.picture(face, slot.center)
        return
    width, centre = face.width, (slot.centerx, slot.centery - 8)
    if worth is not None:
        under = slot.centerx, centre[1] + width / 2 + 10
        canvas.text(terms.token_rate(token), under, CHALK, "centre")
    if lit:
        canvas.panel(rects.centred(width + 5, width + 7, centre), theme.ACCENT, width)
    canvas.picture(face, centre)


def place_of_owned(room: FRect, count: int) -> FRect:
    """Return the board of a town that holds so many tokens."""
    board = rects.cut_right(room, min(room.w, max(104, count * _PITCH + 12)))[0]
    return rects.cut_bottom(board, min(board.h, 96))[0]


def draw_owned(canvas: Canvas, table: TownwrightTable) -> None:
    """Draw the tokens of the town on show, if it has any."""
    town, rival = table.shown.towns[table.viewed], table.position.is_rival(table.viewed)
    if not town.tokens:
        return
    board = place_of_owned(table.layout.tokens, len(town.tokens))
    whose = table.titles(
        Message("Your tokens"), Message("{name}’s tokens"), Message("Civic tokens")
    )
    titles = [*whose, Message("Tokens")]
    draw_board(
        canvas, board, canvas.first_fitting(titles, TITLE, board.w - 22), [Message("points now")]
    )
    for token, slot in zip(town.tokens, slots(board, len(town.tokens)), strict=False):
        worth = None if rival else scoring.worth(token, town)
        note = Message("It scores {points} now.", points=worth or 0)
        if rival:
            note = Message("The Rival ignores this, and scores the same for every token.")
        name, tip = terms.describe_token(token)[0], partial(token_tooltip, token, note)
        canvas.add(Control(("owned", token), slot, Role.PIECE, name, tip=tip, group=titles[0]))
        draw_token(canvas, slot, token, worth, lit=False)
