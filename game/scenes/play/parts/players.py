"""The players' cards, down the left of the table."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.scenes.common.players import Player
from game.scenes.play.actions import Actions
from game.scenes.play.state import TableState
from game.scenes.play.words import Stat, Words
from game.ui import widgets
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.rects import Point
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Message, Text
from game.words.phrases import numeral

_TALL = 70
"""A card at least this high has room for a caption."""


def _stat_position(card: FRect, index: int, count: int) -> Point:
    """The left end of a number on a card: where changes to it fly."""
    tall = card.h >= _TALL
    row = rects.inset(card, 12 if tall else 8, 0)
    # The first and last numbers are the ones that run to three digits.
    shares = [1.1, *[1.0] * (count - 2), 1.1]
    x = row.x + row.w * sum(shares[:index]) / sum(shares)
    return x, card.bottom - (card.h * 0.24 if tall else 14)


def usual_captions(table: TableState[Any], words: Words, seat: int) -> Sequence[Text]:
    """Return wordings of the line under a player's name, from the fullest to the shortest."""
    if seat == table.person_to_move:
        return [Message("To play") if table.is_review else Message("Your turn")]
    return words.last_deed(seat) or [
        table.players[seat].kind or Message("Waiting"),
        Message("Waiting"),
    ]


def place_of_number(card: FRect, stats: Sequence[Stat], track: str, reserved: float = 0) -> Point:
    """Return where changes to one of the numbers on a player's card fly."""
    index = [stat.track for stat in stats].index(track)
    x, y = _stat_position(card.move_to(width=card.w - reserved), index, len(stats))
    return x + 20, y


def draw_usual_players(
    canvas: Canvas,
    table: TableState[Any],
    actions: Actions,
    cards: Sequence[FRect],
    words: Words,
    stats: Sequence[Stat],
) -> None:
    """Draw every player's card, for a game that adds nothing to them."""
    for seat, card in enumerate(cards):
        captions = usual_captions(table, words, seat)
        draw_player(canvas, table, actions, seat, card, captions=captions, stats=stats)


def draw_player(
    canvas: Canvas,
    table: TableState[Any],
    actions: Actions,
    seat: int,
    card: FRect,
    *,
    captions: Sequence[Text],
    stats: Sequence[Stat],
    reserved: float = 0,
) -> None:
    """`captions` are wordings of one caption, from the fullest to the shortest.

    The caption and the numbers leave the width `reserved` free on the right, for the game to use.
    """
    key, player, acting = ("player", seat), table.players[seat], seat == table.acting
    numbers = [(stat, table.number(seat, stat.track)) for stat in stats]
    look = partial(actions.look_at, seat)
    canvas.add(
        Control(key, card, Role.BUTTON, player.name, look, tip=partial(_explain, player, numbers))
    )
    if acting:
        canvas.panel(card.inflate(8, 8), theme.ACCENT, radius=17)
    lit = acting or canvas.attention.hovered == key
    canvas.panel(card, theme.PAPER if lit else theme.PAPER_RESTING, shadow=0 if acting else 3)

    tall = card.h >= _TALL
    size, y = (card.h * 0.2 + 17, card.y + card.h * 0.33) if tall else (20, card.y + 15)
    canvas.picture(widgets.emblem(player.colour, size), (card.x + 8 + 2 * tall + size / 2, y))
    x = card.x + size + (19 if tall else 14)
    room = card.right - x - 10
    name = styles.ITEM.sized(17 if tall else 14)
    if tall and canvas.measure(player.name, name) > room - 18:
        name = name.sized(14)
    machine = (" ", glyph_icon("computer")) if player.kind else ()
    label = canvas.shortened(player.name, name, room - 18 - canvas.measure(machine, name))
    canvas.text((*label, *machine), (x, y - 9 if tall else y), name)
    if tall:
        small, room = styles.NOTE, room - reserved
        canvas.text(canvas.first_fitting(captions, small, room), (x, y + 10), small, room=room)
    if seat == table.viewed and len(table.players) > 1:
        canvas.text(
            (glyph_icon("eye"),), (card.right - 8, card.y + 15), styles.SMALL_MUTED, "right"
        )

    _draw_numbers(canvas, card.move_to(width=card.w - reserved), numbers)


def _draw_numbers(canvas: Canvas, card: FRect, numbers: Sequence[tuple[Stat, int]]) -> None:
    """The row along the foot of a card. Long numbers push their neighbours, then get smaller."""
    lines = [(stat.icon, numeral(value)) for stat, value in numbers]
    largest = 18 if card.w >= 230 and card.h >= _TALL else 16 if card.w >= 210 else 14
    for size in range(largest, 11, -2):
        style, places, free = styles.LABEL.sized(size), [], card.left
        for index, line in enumerate(lines):
            x, y = _stat_position(card, index, len(lines))
            places.append((max(x, free), y))
            free = places[-1][0] + canvas.measure(line, style) + 2
        if free <= card.right:
            break
    for line, at, (_, value) in zip(lines, places, numbers, strict=True):
        canvas.text(line, at, style.coloured(theme.LOSS) if value < 0 else style)


def _explain(player: Player, numbers: Sequence[tuple[Stat, int]]) -> Tooltip:
    rows = [Row(player.kind, heading=True)] if player.kind else []
    for stat, value in numbers:
        rows.append(Row(stat.explanation, lead=(stat.icon, numeral(value))))
    return Tooltip(player.tag, tuple(rows))
