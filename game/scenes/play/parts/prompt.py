"""The strip along the bottom that says who is to do what, with the main button."""

from typing import Any

from pygame import FRect

from game.scenes.common.players import Player
from game.scenes.common.portraits import Mood, Portrait
from game.scenes.play.actions import Actions
from game.scenes.play.state import TableState
from game.scenes.play.words import Prompt
from game.ui import widgets
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.ui.text.tooltip import Row, Tooltip
from game.ui.widgets.tooltip import draw_tooltip
from game.words.message import Message, Text, in_context, parts

_RADIUS = 20
_ROOMY = 640
_WIDEST_NAME = 90


def draw_glow(canvas: Canvas, rect: FRect, strength: float) -> None:
    """Around the prompt, as a person's turn begins."""
    opacity = 32 * round(strength * 7)  # Few steps, since each is a surface of its own.
    canvas.panel(
        rect.inflate(11, 11), None, _RADIUS + 5, f"{theme.ACCENT}{opacity:02x}", thickness=7
    )


def draw_prompt(
    canvas: Canvas,
    rect: FRect,
    prompt: Prompt,
    player: Player | None,
    named: bool,
    asleep: bool,
    mood: Mood,
) -> None:
    """Draw the strip, with the portrait of the player to whom it speaks.

    With `named`, its buttons say for whom they act. While `asleep`, they look disabled.
    """
    canvas.paper(rect, _RADIUS, edge=theme.LOSS if prompt.refusal else None)
    canvas.being_read.append(rect)

    row = rects.inset(rect, 9, 8 if rect.h > 56 else 6)
    for key, entry, look in (
        ("main", prompt.main, widgets.MAIN),
        ("secondary", prompt.secondary, widgets.ON_PAPER),
    ):
        if entry:
            label, action = entry
            if named and player and not prompt.for_everyone:
                first = key == "main" or not prompt.main
                label = _with_owner(canvas, label, player, in_words=first and rect.w > _ROOMY)
            width = canvas.measure(label, styles.LABEL) + (44 if rect.w > _ROOMY else 20)
            place, row = rects.cut_right(row, width, gap=8)
            widgets.button(canvas, key, place, label, action, look, name=entry[0], asleep=asleep)
    if prompt.runner_up:
        shown = canvas.first_fitting(prompt.details, styles.SMALL_MUTED, row.w - row.h - 14)
        needed = max(
            canvas.measure(prompt.title, styles.ITEM),
            canvas.measure(shown, styles.SMALL_MUTED),
        )
        row = _draw_runner_up(canvas, row, row.w - needed, *prompt.runner_up)
        if row.w - needed < row.h + 14:
            player = None  # The portrait gives way, so that the hint itself loses no room.
    if player:
        badge, row = rects.cut_left(row, row.h + 4, gap=10)
        if canvas.in_time(portrait := Portrait(player, badge.w, mood=mood)):
            canvas.picture(portrait, badge.center)
    else:
        row = rects.cut_left(row, 8)[1]
    title = styles.ITEM
    if canvas.measure(prompt.title, title) > row.w:
        title = title.sized(14)
    canvas.text(prompt.title, (row.x, row.centery - 10), title, room=row.w)
    style = styles.PROBLEM if prompt.refusal else styles.SMALL_MUTED
    detail = canvas.first_fitting(prompt.details, style, row.w)
    canvas.text(detail, (row.x, row.centery + 12), style, room=row.w)


def _draw_runner_up(canvas: Canvas, row: FRect, spare: float, title: Text, why: Text) -> FRect:
    """A tag whose tip tells of it. Return what is left of the row."""
    label, style = Message("Runner-up"), styles.SMALL_BOLD
    width = canvas.measure(label, style) + 20
    if width + 14 > spare:
        label, width = in_context("the runner-up among moves", "2nd"), row.h
    place, rest = rects.cut_right(row, width, gap=6)
    card, name = Tooltip(title, (Row(why),)), Message("{move}. {why}", move=title, why=why)
    canvas.add(Control("runner-up", place, Role.NOTE, name, tip=lambda: card, tip_at_once=True))
    lit = canvas.attention.hovered == "runner-up"
    canvas.panel(place.inflate(0, -8), theme.HIGHLIGHT if lit else theme.PAPER_DEEP, 12)
    canvas.text(label, place.center, style, "centre", room=place.w)
    return rest


def _with_owner(canvas: Canvas, label: Text, player: Player, in_words: bool) -> Text:
    """Where a name would crowd out the question, the player's emblem stands for it."""
    if not in_words:
        return player.icon, " ", *parts(label)
    name = canvas.shortened(player.name, styles.LABEL, _WIDEST_NAME)
    return Message("{name}: {action}", name=name, action=label)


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
