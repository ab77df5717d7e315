"""The strip along the bottom that says who is to do what, with the main button."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.scenes.play.parts.players import Player
from game.ui import widgets
from game.ui.access.controls import Action
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text.typography import Style, Text


@dataclass(frozen=True, slots=True)
class Prompt:
    title: str
    details: Sequence[Text]
    """Wordings of the second line, from the fullest to the shortest."""

    main: tuple[str, Action] | None = None
    secondary: tuple[str, Action] | None = None
    refusal: bool = False


@dataclass(frozen=True, slots=True)
class Confirmation:
    """What to ask about a move that is likely to be a mistake."""

    question: str
    why: str
    insisting: str
    """The button that makes the move all the same."""


def draw_glow(canvas: Canvas, rect: FRect, strength: float) -> None:
    """Around the prompt, as a person's turn begins."""
    opacity = 32 * round(strength * 7)  # Few steps, since each is a surface of its own.
    canvas.panel(rect.inflate(11, 11), None, 19, f"{theme.ACCENT}{opacity:02x}", thickness=7)


def draw_prompt(canvas: Canvas, rect: FRect, prompt: Prompt, player: Player | None) -> None:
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
            width = canvas.measure(entry[0], Style(16, face="bold")) + (44 if rect.w > 700 else 20)
            place, row = rects.cut_right(row, width, gap=8)
            widgets.button(canvas, key, place, entry[0], entry[1], look)
    if player:
        badge, row = rects.cut_left(row, 36, gap=12)
        canvas.picture(widgets.emblem(player.colour, 36), badge.center)
    title = Style(18, theme.INK, "bold")
    if canvas.measure(prompt.title, title) > row.w:
        title = title._replace(size=14)
    canvas.text(prompt.title, (row.x, row.centery - 10), title, room=row.w)
    style = Style(14, theme.LOSS, "bold") if prompt.refusal else Style(14, theme.MUTED)
    detail = canvas.first_fitting(prompt.details, style, row.w)
    canvas.text(detail, (row.x, row.centery + 12), style, room=row.w)
