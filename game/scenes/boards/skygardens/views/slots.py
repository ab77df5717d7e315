"""The slots of the eight lines, along the city's edges: open, blocked or on offer."""

from functools import partial

from game.rules.skygardens.events import Blocked, Phase
from game.rules.skygardens.grid import LINES, Line
from game.scenes.boards.skygardens import palette
from game.scenes.boards.skygardens.choices import Activation
from game.scenes.boards.skygardens.draft import Draft
from game.scenes.boards.skygardens.state import SkygardensTable
from game.scenes.boards.skygardens.views import badges
from game.scenes.boards.skygardens.words import previews, terms
from game.ui import widgets
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme, tween
from game.ui.draw.art import Sprite
from game.ui.draw.rects import TOUCH, Point
from game.ui.text import styles
from game.words.message import Message, Part, parts
from game.words.phrases import signed


def draw_slots(canvas: Canvas, table: SkygardensTable, draft: Draft) -> None:
    """Draw every line's slot."""
    choices = table.choices.lines if table.is_asked(Phase.LINE) else []
    offered = {choice.line: choice for choice in choices}
    lit = (
        canvas.attention.hovered
        if canvas.attention.hovered in offered
        else next(iter(offered), None)
    )
    for line in LINES:
        if line in offered:
            _draw_offer(canvas, table, draft, offered[line], line == lit)
        else:
            _draw_slot(canvas, table, draft, line)


def draw_blocking(canvas: Canvas, table: SkygardensTable, event: Blocked, t: float) -> None:
    """A player's marker on its way from their card to a line's slot."""
    end = table.layout.slot(event.line)
    start = end if table.motion.reduced else table.frame.players[event.seat].midright
    marker = widgets.emblem(table.players[event.seat].colour, _size(table))
    canvas.picture(marker, tween.along(start, end, tween.ease(t)), min(1.0, 4 * t), shadow=3)


def _size(table: SkygardensTable) -> float:
    return table.layout.rim[1] - 8


def _draw_slot(canvas: Canvas, table: SkygardensTable, draft: Draft, line: Line) -> None:
    centre, size = table.layout.slot(line), _size(table)
    rect, name = rects.centred(size, size, centre), line.title
    control = Control(line, rect, Role.PLACE, name, tip=Message("{line} is open.", line=name))
    if table.is_asked(Phase.ACTION, Phase.LINE):
        control.on_tap = partial(draft.touch_slot, line)
    canvas.add(control)
    if (seat := table.shown.blocked.get(line)) is not None:
        player = table.players[seat]
        control.tip = Message(
            "{line} was taken by {player}. Nobody can activate it again this round.",
            line=name,
            player=player.name,
        )
        _draw_marker(canvas, player.colour, centre, size)
        # The line keeps its name, since spaces are called by it.
        style = styles.LABEL.sized(round(size * 0.45)).coloured(theme.CHALK)
        canvas.text(line.label, (rect.left - 3, rect.centery), style, "right")
        return
    active = line == table.shown.line
    canvas.panel(
        rect, theme.ACCENT if active else None, size, None if active else palette.OPEN_SLOT, 1.5
    )
    style = styles.LABEL.sized(round(size * 0.45)).coloured(theme.INK if active else theme.CHALK)
    canvas.text(line.label, centre, style, "centre")


def _draw_marker(canvas: Canvas, colour: str, centre: Point, size: float) -> None:
    canvas.picture(widgets.emblem(colour, size), centre, shadow=2)
    badge = rects.centred(
        size * 0.62, size * 0.62, (centre[0] + size * 0.42, centre[1] + size * 0.2)
    )
    canvas.panel(badge, theme.TABLE_DARK, radius=size)
    canvas.picture(Sprite("glyphs/lock", size * 0.44, theme.PAPER), badge.center)


def _draw_offer(
    canvas: Canvas, table: SkygardensTable, draft: Draft, choice: Activation, lit: bool
) -> None:
    """A button with the line's yield: in a column of lines for a row, and in one for a column."""
    places, line = table.layout, choice.line
    style = styles.LABEL.sized(round(places.rim[0] * 0.225))
    gains: list[tuple[Part, ...]] = [
        badges.gain_words(gain) if gain.laid else (terms.ICONS[gain.track], signed(gain.amount))
        for gain in choice.harvest.gains
    ] or [(terms.CASH, "0")]
    if line.direction == "row":
        rows, width = gains, places.rim[0] - 6
    else:
        room = 2 * places.tile_width - 44
        wordings = [sum(((" ", *g) for g in gains[:n]), ())[1:] for n in range(len(gains), 0, -1)]
        if canvas.measure(wordings[0], style) > room:
            style = style.sized(12)
        rows = [parts(canvas.first_fitting(wordings, style, room))]
        width = canvas.measure(rows[0], style) + style.size * 1.1
    height = max(TOUCH, _size(table)) + (len(rows) - 1) * style.line_height
    rect = rects.centred(width, height, places.slot(line))
    control = Control(
        line,
        rect,
        Role.BUTTON,
        Message("Take {line}", line=line.name),
        partial(draft.take, choice),
        partial(previews.line_tooltip, choice),
    )
    control.tip_clear_of = rect.union(rect.move_to(right=places.mat.right))
    canvas.add(control)
    canvas.panel(rect, theme.ACCENT if lit else theme.PAPER, radius=19, shadow=3)
    for index, words in enumerate(rows):
        y = rect.centery + (index - (len(rows) - 1) / 2) * style.line_height
        canvas.text(words, (rect.centerx, y), style, "centre")
