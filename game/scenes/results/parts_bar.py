"""A bar that shows the parts of a player's score."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.scenes.results import palette
from game.scenes.results.outcome import Outcome
from game.scenes.results.score_sheet import Item
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import theme
from game.ui.text import styles
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Message, Text
from game.words.phrases import numeral

LEGEND = 20
_GAP = 2


def draw_parts(
    canvas: Canvas, rect: FRect, outcome: Outcome, seat: int, points: Sequence[int], legend: bool
) -> None:
    """Draw so many points of each part. Every bar has one scale, and losses come last."""
    items = outcome.sheet.items
    sizes = [[abs(item.entries[each].points) for item in items] for each in outcome.seats]
    most_parts = max(sum(map(bool, each)) for each in sizes)
    least = min(18, rect.w / 24)  # Even a single point should have room for its figure.
    unit = (rect.w - (least + _GAP) * most_parts + _GAP) / max(1, *map(sum, sizes))
    radius, x = min(7, rect.h / 3), rect.x
    canvas.panel(rect, theme.PAPER_WELL, radius)
    for index in sorted(range(len(items)), key=lambda index: points[index] < 0):
        if not (amount := points[index]):
            continue
        part = FRect(x, rect.y, least + abs(amount) * unit, rect.h)
        x = part.right + _GAP
        if amount > 0:
            colour = palette.PARTS[index % len(palette.PARTS)]
            canvas.panel(part, colour, radius, theme.shaded(colour))
        else:
            canvas.panel(part, theme.LOSS_WASH, radius, theme.LOSS)
        _label(canvas, part, items[index], seat, amount, legend)


def explain_parts(canvas: Canvas, rect: FRect, outcome: Outcome, seat: int) -> None:
    """Let a rectangle spell a seat's parts out when it is pointed at."""
    name = Message("How {name}’s score adds up", name=outcome.players[seat].name)
    tip = partial(_tooltip, name, outcome.sheet.items, seat)
    canvas.add(Control(("parts", seat), rect, Role.NOTE, name, tip=tip, tip_at_once=True))


def _label(canvas: Canvas, part: FRect, item: Item, seat: int, amount: int, legend: bool) -> None:
    style = styles.FINE_BOLD.sized(14 if legend else 12)
    style = style if amount > 0 else style.coloured(theme.shaded(theme.LOSS, 0.1))
    icon: Text = (item.icon,) if item.icon else ""
    figure: list[Text] = [numeral(amount), "−" * (amount < 0), ""]
    if item.icon and not legend:
        figure.insert(0, (item.icon, " ", numeral(amount)))
    canvas.text(canvas.first_fitting(figure, style, part.w - 3), part.center, style, "centre")
    if legend:
        words = canvas.first_fitting(
            [item.entries[seat].signs or item.label, icon, ""], styles.FINE, part.w + _GAP
        )
        canvas.text(words, (part.centerx, part.bottom + LEGEND / 2 + 2), styles.FINE, "centre")


def _tooltip(title: Text, items: Sequence[Item], seat: int) -> Tooltip:
    scored = (item for item in items if item.entries[seat].points)
    return Tooltip(title, tuple(Row(i.label, numeral(i.entries[seat].points)) for i in scored))
