"""The strip along the bottom that says who is to do what, with the main button."""

from typing import Any

from pygame import FRect

from game.scenes.common.players import Player
from game.scenes.play.actions import Actions
from game.scenes.play.state import TableState
from game.scenes.play.words import Prompt
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.ui.text.tooltip import Tooltip
from game.ui.widgets.tooltip import draw_tooltip
from game.words.message import Message, Text


def draw_glow(canvas: Canvas, rect: FRect, strength: float) -> None:
    """Around the prompt, as a person's turn begins."""
    opacity = 32 * round(strength * 7)  # Few steps, since each is a surface of its own.
    canvas.panel(rect.inflate(11, 11), None, 19, f"{theme.ACCENT}{opacity:02x}", thickness=7)


def draw_prompt(canvas: Canvas, rect: FRect, prompt: Prompt, player: Player | None) -> None:
    """Draw the strip, with the emblem of the player to whom it speaks."""
    canvas.panel(rect, theme.PAPER, shadow=4)
    canvas.being_read.append(rect)
    if prompt.refusal:
        canvas.panel(rect, None, stroke=theme.LOSS, thickness=2.5)
    row = rects.inset(rect, 12, 7)
    for key, entry, look in (
        ("main", prompt.main, widgets.MAIN),
        ("secondary", prompt.secondary, widgets.ON_PAPER),
    ):
        if entry:
            width = canvas.measure(entry[0], styles.LABEL) + (44 if rect.w > 700 else 20)
            place, row = rects.cut_right(row, width, gap=8)
            widgets.button(canvas, key, place, entry[0], entry[1], look)
    if player:
        badge, row = rects.cut_left(row, 36, gap=12)
        canvas.picture(widgets.emblem(player.colour, 36), badge.center)
    title = styles.HEADING
    if canvas.measure(prompt.title, title) > row.w:
        title = title.sized(14)
    canvas.text(prompt.title, (row.x, row.centery - 10), title, room=row.w)
    style = styles.PROBLEM if prompt.refusal else styles.SMALL_MUTED
    detail = canvas.first_fitting(prompt.details, style, row.w)
    canvas.text(detail, (row.x, row.centery + 12), style, room=row.w)


def looking_away(
    table: TableState[Any], actions: Actions, title: Text, where: Message, back: Message
) -> Prompt:
    """Return the prompt for someone who has a move to make, and is looking at another player.

    `where` waits for that player's `name`, and `back` labels the way back.
    """
    details: list[Text] = [where.given(name=table.players[table.viewed].name), ""]
    return Prompt(title, details, main=(back, actions.look_back))


def draw_preview(canvas: Canvas, preview: Tooltip, beside: FRect, prompt: FRect) -> None:
    """Draw what a move would bring, clear of the prompt."""
    room = rects.inset(canvas.bounds, 6).move_to(height=prompt.top - 10)
    draw_tooltip(canvas, preview, beside, room)
