"""The marker at the end of each line: what the line would pay, or who has closed it."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.rules.skygardens.events import Blocked, Phase
from game.rules.skygardens.grid import LINES, Line
from game.scenes.boards.skygardens import palette
from game.scenes.boards.skygardens.choices import Activation, Gain, Harvest, line_harvest
from game.scenes.boards.skygardens.draft import Draft
from game.scenes.boards.skygardens.plan import Plan
from game.scenes.boards.skygardens.shown import is_over
from game.scenes.boards.skygardens.state import SkygardensTable
from game.scenes.boards.skygardens.views.players import Miniature
from game.scenes.boards.skygardens.words import previews, spoken, terms
from game.scenes.boards.skygardens.words.gains import gain_words, gains_words, in_a_row
from game.scenes.common.players import Player
from game.scenes.common.portraits import Portrait
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme, tween
from game.ui.memo import Latest, Memo
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, Text, parts
from game.words.phrases import signed


class LineMarkers:
    def __init__(self, table: SkygardensTable, draft: Draft) -> None:
        self._table, self._draft, self._memo = table, draft, Memo()
        self._harvests = Latest[dict[Line, Harvest]]()

    def draw(self, canvas: Canvas) -> None:
        """Draw every line's marker, with its control."""
        offered = self._draft.lines_on_offer(canvas.attention.hovered)
        action = self._draft.considered(canvas.attention.hovered)
        key = self._table.view_key, action, *(choice.line for choice in offered)
        self._memo.draw(canvas, "markers", key, partial(self._draw_all, canvas, offered))

    def _draw_all(self, canvas: Canvas, offered: list[Activation]) -> None:
        table, choices = self._table, {choice.line: choice for choice in offered}
        for line in LINES:
            rect, name = table.layout.plan.marker(line), line.title
            control = Control(
                line, rect, Role.PLACE, name, tip=Message("{line} is open.", line=name)
            )
            if table.is_asked(Phase.ACTION, Phase.LINE):
                control.on_tap = partial(self._draft.touch_line, line)
            if (seat := table.shown.blocked.get(line)) is not None:
                _draw_closed(canvas, control, line, table.players[seat], table.layout.plan)
            elif choice := choices.get(line):
                self._draw_offer(canvas, control, choice, lit=choice is offered[0])
            elif line == table.shown.line:
                _draw_open(canvas, table, control, line, [], theme.ACCENT, theme.WHITE)
            elif is_over(table.shown):
                _draw_open(canvas, table, control, line, [], theme.PAPER, palette.OPEN_DEEP)
            else:
                self._draw_waiting(canvas, control, line)
            if control.tip and not callable(control.tip):
                control.in_full = partial(spoken.line, table, line, control.tip)
            canvas.add(control)

    def _draw_waiting(self, canvas: Canvas, control: Control, line: Line) -> None:
        table = self._table
        shown, seat = table.shown, table.viewed
        city = shown.cities[seat]
        known = self._harvests.get((seat, Miniature.of(city, 0), city.tracks["cash"]), dict)
        if line not in known:
            known[line] = line_harvest(shown, seat, line)
        gains = [gain for gain in known[line].gains if not gain.laid] or [Gain("cash", 0)]
        figures = [(terms.ICONS[gain.track], str(gain.amount)) for gain in gains]
        control.tip = Message(
            "{line} is open. As this city stands, it would bring {gains}.",
            line=line.title,
            gains=gains_words(known[line].gains) or Message("nothing"),
        )
        _draw_open(canvas, table, control, line, figures, theme.PAPER, palette.OPEN_DEEP)

    def _draw_offer(self, canvas: Canvas, control: Control, choice: Activation, lit: bool) -> None:
        """A line that can be taken now, or after the action that is being considered."""
        table, line = self._table, choice.line
        figures = [
            gain_words(gain) if gain.laid else (terms.ICONS[gain.track], signed(gain.amount))
            for gain in choice.harvest.gains
        ] or [(terms.CASH, "0")]
        fill, edge = (theme.ACCENT, theme.WHITE) if lit else (theme.PAPER, theme.ACCENT_DEEP)
        _draw_open(canvas, table, control, line, figures, fill, edge)
        if table.is_asked(Phase.LINE):
            control.role, control.name = Role.BUTTON, Message("Take {line}", line=line.name)
            control.on_click, control.on_tap = partial(self._draft.take, choice), None
            control.tip = partial(previews.line_tooltip, choice)
            control.value = spoken.gains(choice.harvest)


def draw_blocking(canvas: Canvas, table: SkygardensTable, event: Blocked, t: float) -> None:
    """Draw a player's portrait on its way from their card to the line that they close."""
    end = _face(table.layout.plan.marker(event.line))
    start = end.center if table.motion.reduced else table.frame.players[event.seat].midright
    at = tween.along(start, end.center, tween.ease(t))
    canvas.picture(Portrait(table.players[event.seat], end.w), at, min(1.0, 4 * t), shadow=3)


def _face(marker: FRect) -> FRect:
    return rects.inset(rects.cut_right(marker, marker.h)[0], 1)


def _draw_closed(canvas: Canvas, control: Control, line: Line, player: Player, plan: Plan) -> None:
    control.tip = Message(
        "{line} was taken by {player}. Nobody can activate it again this round.",
        line=line.title,
        player=player.name,
    )
    rect, face = control.rect, _face(control.rect)
    canvas.panel(rect, palette.CLOSED, rect.h, shadow=3)
    words = (line.label, " ", glyph_icon("lock")) if plan.named else (line.label,)
    style = styles.BADGE.sized(plan.type_size + 1)
    canvas.text(words, ((rect.left + face.left) / 2 + 3, rect.centery), style, "centre")
    canvas.picture(Portrait(player, face.w), face.center)


def _draw_open(
    canvas: Canvas,
    table: SkygardensTable,
    control: Control,
    line: Line,
    figures: Sequence[Text],
    fill: str,
    edge: str,
) -> None:
    """A marker grows with its figures: downward beside a row, and sideways under a column."""
    plan = table.layout.plan
    style, least = styles.LABEL.sized(plan.type_size), plan.marker(line)
    lead = plan.type_size * (1.7 if plan.named else 1.3)
    if line.direction == "column" and figures:
        joined = [in_a_row(map(parts, figures[:n])) for n in range(len(figures), 0, -1)]
        figures = [canvas.first_fitting(joined, style, plan.across - lead - 12)]
    widest = max((canvas.measure(words, style) for words in figures), default=0)
    height = max(least.h, len(figures) * style.line_height + 8)
    rect = rects.centred(max(least.w, lead + widest + 10), height, least.center)
    if line.direction == "row":
        rect.left = least.left
    control.rect = rect = rect.clamp(table.bounds.move_to(width=table.layout.supply.left - 1))
    canvas.panel(rect, fill, least.h / 2, edge, 2.5, shadow=3)
    name, rest = rects.cut_left(rect, lead if figures else rect.w)
    canvas.text(line.label, (name.centerx + 2, name.centery), style.sized(style.size + 1), "centre")
    if figures and plan.named:
        canvas.panel(rects.centred(1.5, 18, name.midright), theme.RULE, radius=0)
    for index, words in enumerate(figures):
        y = rect.centery + (index - (len(figures) - 1) / 2) * style.line_height
        canvas.text(words, (rest.centerx - 2, y), style, "centre")
