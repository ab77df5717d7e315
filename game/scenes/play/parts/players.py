"""The players' cards: a portrait, a name and a caption, the score, and the other numbers."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.scenes.common import helping_hand
from game.scenes.common.players import Player
from game.scenes.common.portraits import Portrait
from game.scenes.play import aloud
from game.scenes.play.actions import Actions
from game.scenes.play.state import TableState
from game.scenes.play.words import Stat, Words
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.rects import Point
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Message, Text
from game.words.phrases import numeral

_TALL = 76
"""On a card at least this high, the caption has a line of its own and the numbers all its width."""
_LEAST_FOR_A_NUMBER = 25


class _Places(NamedTuple):
    portrait: FRect
    heading: FRect
    """For the name and the caption, with the score at its right end."""
    numbers: FRect


def _arrange(card: FRect, count: int) -> _Places:
    """For a card with so many numbers in its row."""
    inner = rects.inset(card, 8, 0)
    if card.h >= _TALL:
        numbers, top = rects.cut_bottom(inner, card.h * 0.4)
        side = min(50, top.h - 5)
        portrait = FRect(top.x, top.bottom - side + 1, side, side)
        heading = rects.cut_left(top.move_to(top=portrait.top, height=side), side, gap=8)[1]
        return _Places(portrait, heading, rects.inset(numbers, 4, 0).move(0, -1))
    side = min(50, card.h - 12)
    if inner.w - side - 7 < count * _LEAST_FOR_A_NUMBER:
        heading, numbers = rects.rows(rects.inset(inner, -2, 2), 2)
        portrait, heading = rects.cut_left(heading, heading.h, gap=4)
        return _Places(portrait, heading, numbers)
    portrait, rest = rects.cut_left(rects.inset(inner, 0, (card.h - side) / 2), side, gap=7)
    return _Places(portrait, *rects.rows(rest.inflate(0, 4), 2))


def usual_captions(table: TableState[Any], words: Words, seat: int) -> Sequence[Text]:
    """Return wordings of the line under a player's name, from the fullest to the shortest."""
    if seat == table.person_to_move:
        return [Message("To play") if table.is_review else Message("Your turn")]
    return words.last_deed(seat) or [
        table.players[seat].kind or Message("Waiting"),
        Message("Waiting"),
    ]


def place_of_number(card: FRect, stats: Sequence[Stat], track: str, reserved: float = 0) -> Point:
    """Return where changes to a number fly. One that is not among `stats` is the card's score."""
    places = _arrange(card.move_to(width=card.w - reserved), len(stats))
    tracks = [stat.track for stat in stats]
    if track not in tracks:
        return places.heading.right - 20, places.heading.centery
    cell = rects.columns(places.numbers, len(stats))[tracks.index(track)]
    return cell.x + 20, cell.centery


def draw_usual_players(
    canvas: Canvas,
    table: TableState[Any],
    actions: Actions,
    cards: Sequence[FRect],
    words: Words,
    stats: Sequence[Stat],
    score: Stat | None = None,
) -> None:
    """Draw every player's card, for a game that adds nothing to them."""
    for seat, card in enumerate(cards):
        captions = usual_captions(table, words, seat)
        draw_player(
            canvas,
            table,
            actions,
            seat,
            card,
            words=words,
            captions=captions,
            stats=stats,
            score=score,
        )


def draw_player(
    canvas: Canvas,
    table: TableState[Any],
    actions: Actions,
    seat: int,
    card: FRect,
    *,
    words: Words,
    captions: Sequence[Text],
    stats: Sequence[Stat],
    score: Stat | None = None,
    reserved: float = 0,
    paper: FRect | None = None,
) -> None:
    """`captions` are wordings of one caption, from the fullest to the shortest.

    `score` is the number that stands large. For the game's own use, the width `reserved` is left
    free on the right, and `paper` makes the sheet larger than `card`.
    """
    key, player, acting = ("player", seat), table.players[seat], seat == table.acting
    numbers = [(stat, table.number(seat, stat.track)) for stat in stats]
    scored = [(score, table.number(seat, score.track))] if score else []
    sheet, explain = paper or card, partial(_explain, player, [*scored, *numbers])
    canvas.add(
        Control(
            key,
            sheet,
            Role.BUTTON,
            player.name,
            partial(actions.look_at, seat),
            explain,
            in_full=partial(describe_player, table, words.standing, seat),
            says_all=True,
        )
    )
    edge = theme.ACCENT if acting else None
    if not acting and seat == table.viewed and len(table.players) > 1:
        edge = theme.SEATS[player.colour]
    canvas.paper(
        sheet, fill=theme.WHITE if canvas.attention.hovered == key else theme.PAPER, edge=edge
    )

    places = _arrange(card.move_to(width=card.w - reserved), len(stats))
    canvas.picture(
        Portrait(player, places.portrait.w, mood=table.mood(seat)), places.portrait.center
    )
    helping_hand.draw_badge(canvas, player.hand, (places.portrait.right - 15, sheet.top + 4))
    heading = places.heading
    for stat, value in scored:
        style = styles.FIGURE.sized(
            23 if card.h >= _TALL and card.w > 200 else 20 if card.h > 56 else 16
        )
        y = heading.y + 14 if card.h >= _TALL else heading.centery
        figure = canvas.text((stat.icon, numeral(value)), (heading.right - 2, y), style, "right")
        heading = heading.move_to(width=figure.left - heading.x - 4)
    caption = styles.NOTE_BOLD.coloured(theme.GAIN) if seat == table.person_to_move else styles.NOTE
    if card.h >= _TALL:
        _draw_name(canvas, heading.move_to(height=28), player, looked_at=seat == table.looking_at)
        room = places.heading.w
        fitting = canvas.first_fitting(captions, caption, room)
        canvas.text(fitting, (heading.x, heading.bottom - 9), caption, room=room)
    else:
        name = _draw_name(canvas, heading, player, looked_at=seat == table.looking_at)
        fitting = canvas.first_fitting([*captions, ""], caption, heading.right - name.right - 7)
        canvas.text(fitting, (name.right + 7, heading.centery + 1), caption)
    _draw_numbers(canvas, places.numbers, numbers)


def describe_player(
    table: TableState[Any], standing: Callable[[int], Sequence[Text]], seat: int
) -> Text:
    """Return the name of a player's card, with all that they have."""
    player, turn = table.players[seat], Message("To play") if seat == table.acting else ""
    look = Message("Look at {name}", name=player.name)
    helped = helping_hand.describe(player) if player.hand else ""
    return aloud.said(look, turn, *standing(seat), player.kind, helped)


def _draw_name(canvas: Canvas, room: FRect, player: Player, looked_at: bool) -> FRect:
    eye = (" ", glyph_icon("eye")) if looked_at else ()
    style = styles.ITEM if room.h > 24 else styles.PANEL_TITLE
    if canvas.measure((player.name, *eye), style) > room.w:
        style = styles.SMALL_BOLD
    name = canvas.shortened(player.name, style, room.w - canvas.measure(eye, style))
    return canvas.text((*name, *eye), room.midleft, style)


def _draw_numbers(canvas: Canvas, row: FRect, numbers: Sequence[tuple[Stat, int]]) -> None:
    """Long numbers push their neighbours, then get smaller."""
    lines = [(stat.icon, numeral(value)) for stat, value in numbers]
    cells = rects.columns(row, max(1, len(lines)))
    for size in range(17 if row.h > 30 else 15, 11, -1):
        style, places, free = styles.LABEL.sized(size), [], row.left
        for line, cell in zip(lines, cells, strict=False):
            places.append(max(cell.x, free))
            free = places[-1] + canvas.measure(line, style) + 3
        if free <= row.right + 5:
            break
    for line, x, (_, value) in zip(lines, places, numbers, strict=True):
        canvas.text(line, (x, row.centery), style.coloured(theme.LOSS) if value < 0 else style)


def _explain(player: Player, numbers: Sequence[tuple[Stat, int]]) -> Tooltip:
    rows = [Row(player.kind, heading=True)] if player.kind else []
    if player.hand:
        rows.append(Row(helping_hand.describe(player), lead=(helping_hand.HAND,)))
    for stat, value in numbers:
        rows.append(Row(stat.explanation, lead=(stat.icon, numeral(value))))
    return Tooltip(player.tag, tuple(rows))
