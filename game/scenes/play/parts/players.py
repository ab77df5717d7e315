"""The players' cards, down the left of the table."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.table.match import Match
from game.ui import widgets
from game.ui.access.controls import Action, Control
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.rects import Point
from game.ui.text import typography
from game.ui.text.tooltip import Row, Tooltip
from game.ui.text.typography import Icon, Style, Text

_TALL = 70
"""A card at least this high has room for a caption."""


@dataclass(frozen=True, slots=True)
class Player:
    """A seat as it is shown. A solo game's scripted rival is one too."""

    name: str
    colour: str
    kind: str
    """Such as "Computer · Medium", or empty for a person."""

    @property
    def icon(self) -> Icon:
        return Icon(f"seats/{self.colour}")


@dataclass(frozen=True, slots=True)
class Stat:
    """One of the numbers that every player has."""

    track: str
    icon: Icon
    name: str
    meaning: str
    burden: bool = False
    """More of it is worse."""


def players_of(match: Match) -> list[Player]:
    players = [
        Player(seat.name, seat.colour, f"Computer · {seat.level.title()}" if seat.level else "")
        for seat in match.seats
    ]
    if len(match.position.scores()) > len(players):
        players.append(Player("Rival", "rival", "Plays by a script"))
    return players


def stat_position(card: FRect, index: int, count: int) -> Point:
    """The left end of a number on a card: where changes to it fly."""
    tall = card.h >= _TALL
    row = rects.inset(card, 12 if tall else 8, 0)
    # The first and last numbers are the ones that run to three digits.
    shares = [1.1, *[1.0] * (count - 2), 1.1]
    x = row.x + row.w * sum(shares[:index]) / sum(shares)
    return x, card.bottom - (card.h * 0.24 if tall else 14)


def draw_player(
    canvas: Canvas,
    seat: int,
    card: FRect,
    player: Player,
    *,
    captions: Sequence[Text],
    numbers: Sequence[tuple[Stat, int]],
    acting: bool,
    viewed: bool,
    on_click: Action,
    reserved: float = 0,
) -> None:
    """`captions` are wordings of one caption, from the fullest to the shortest.

    The caption and the numbers leave the width `reserved` free on the right, for the game to use.
    """
    key = "player", seat
    canvas.add(Control(key, card, on_click, tip=partial(_explain, player, tuple(numbers))))
    if acting:
        canvas.panel(card.inflate(8, 8), theme.ACCENT, radius=17)
    lit = acting or canvas.attention.hovered == key
    canvas.panel(card, theme.PAPER if lit else theme.PAPER_RESTING, shadow=0 if acting else 3)

    tall = card.h >= _TALL
    size, y = (card.h * 0.2 + 17, card.y + card.h * 0.33) if tall else (20, card.y + 15)
    canvas.picture(widgets.emblem(player.colour, size), (card.x + 8 + 2 * tall + size / 2, y))
    x = card.x + size + (19 if tall else 14)
    room = card.right - x - 10
    name = Style(17 if tall else 14, theme.INK, "bold")
    if tall and canvas.measure(player.name, name) > room - 18:
        name = name._replace(size=14)
    machine = (" ", Icon("glyphs/computer")) if player.kind else ()
    label = canvas.shortened(player.name, name, room - 18 - canvas.measure(machine, name))
    canvas.text((*label, *machine), (x, y - 9 if tall else y), name)
    if tall:
        small, room = Style(13, theme.MUTED), room - reserved
        canvas.text(canvas.first_fitting(captions, small, room), (x, y + 10), small, room=room)
    if viewed:
        canvas.text(
            (Icon("glyphs/eye"),), (card.right - 8, card.y + 15), Style(14, theme.MUTED), "right"
        )

    draw_numbers(canvas, card.move_to(width=card.w - reserved), numbers)


def draw_numbers(canvas: Canvas, card: FRect, numbers: Sequence[tuple[Stat, int]]) -> None:
    """The row along the foot of a card. Long numbers push their neighbours, then get smaller."""
    lines = [(stat.icon, typography.number(value)) for stat, value in numbers]
    largest = 18 if card.w >= 230 and card.h >= _TALL else 16 if card.w >= 210 else 14
    for size in range(largest, 11, -2):
        style, places, free = Style(size, theme.INK, "bold"), [], card.left
        for index, line in enumerate(lines):
            x, y = stat_position(card, index, len(lines))
            places.append((max(x, free), y))
            free = places[-1][0] + canvas.measure(line, style) + 2
        if free <= card.right:
            break
    for line, at, (_, value) in zip(lines, places, numbers, strict=True):
        canvas.text(line, at, style._replace(colour=theme.LOSS) if value < 0 else style)


def _explain(player: Player, numbers: Sequence[tuple[Stat, int]]) -> Tooltip:
    rows = [Row(player.kind, heading=True)] if player.kind else []
    for stat, value in numbers:
        words = typography.Span(f"{stat.name.capitalize()}."), f" {stat.meaning}"
        rows.append(Row(words, lead=(stat.icon, typography.number(value))))
    return Tooltip((player.icon, f" {player.name}"), tuple(rows))
