"""The goals: who leads each public one, a player's secret one, and the choice of it."""

from functools import partial

from pygame import FRect

from game.rules.boroughs import scoring
from game.rules.boroughs.borough import Borough
from game.rules.boroughs.components import Goal
from game.rules.boroughs.events import Upkeep
from game.rules.boroughs.moves import Keep
from game.rules.events import Change
from game.scenes.boards.boroughs.layout import GOAL_ROW, PANEL_HEADING
from game.scenes.boards.boroughs.state import BoroughsTable
from game.scenes.boards.boroughs.views.faces import GoalFace
from game.scenes.boards.boroughs.words import terms
from game.scenes.play.actions import Actions
from game.ui import widgets
from game.ui.access.controls import Control
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import typography
from game.ui.text.tooltip import Row, Tooltip
from game.ui.text.typography import Icon, Style

_NAME = Style(14, theme.INK, "bold")
_SMALL = Style(12, theme.MUTED)


def draw_goals(canvas: Canvas, table: BoroughsTable, rect: FRect) -> None:
    canvas.panel(rect, theme.PAPER, shadow=4)
    room = rects.inset(rect, 8, 3)
    if not table.layout.tabs:
        heading, room = rects.cut_top(room, PANEL_HEADING - 2)
        canvas.text("Goals", (heading.x + 6, heading.centery), Style(16, theme.INK, "bold"))
        verdict = "who won it" if table.position.to_move is None else "who would win it"
        canvas.text(verdict, (heading.right - 4, heading.centery), _SMALL, "right")
    for goal in table.position.goals:
        row, room = rects.cut_top(room, GOAL_ROW)
        _draw_goal(canvas, table, goal, row)
        canvas.add(Control(goal, row, tip=partial(_explain, table, goal)))
    if not table.position.solo:
        _draw_secret(canvas, table, rects.cut_top(room.move(0, 2), GOAL_ROW)[0])


def draw_choice(
    canvas: Canvas, table: BoroughsTable, actions: Actions, seat: int, area: FRect
) -> None:
    """The two goals that a player was dealt, of which a click keeps one."""
    canvas.panel(area, theme.WELL)
    size = min(area.w - 24, 560), min(area.h - 24, 270)
    cards = rects.columns(rects.centred(*size, area.center), 2, gap=16)
    for goal, card in zip(table.position.boroughs[seat].offer, cards, strict=True):
        keep = Keep(goal)
        canvas.add(Control(keep, card, partial(actions.commit, keep)))
        if canvas.attention.hovered == keep:
            canvas.panel(card.inflate(10, 10), theme.ACCENT, radius=22)
        canvas.panel(card, theme.PAPER, radius=18, shadow=5)
        button, rest = rects.cut_bottom(rects.inset(card, 12), 40, gap=6)
        words, picture = rects.cut_bottom(rest, 84)
        canvas.picture(GoalFace(goal, min(84, picture.h - 4)), picture.center)
        name, aim, bonus = rects.rows(words, 3)
        canvas.text(goal.name, name.center, Style(21, theme.INK, "title"), "centre")
        canvas.text(terms.describe_goal(goal), aim.center, Style(15), "centre")
        reward = terms.POP, typography.Span(f"+{goal.bonus}", theme.GAIN), " at the end"
        canvas.text(reward, bonus.center, Style(15, theme.MUTED), "centre")
        widgets.button_face(canvas, keep, button, "Keep this goal", widgets.MAIN, 16, enabled=True)


def _draw_secret(canvas: Canvas, table: BoroughsTable, row: FRect) -> None:
    # With the game over there is nothing left to hide.
    revealed = table.position.to_move is None or table.is_review
    seat = table.viewed if revealed else table.person
    secret, owner = table.position.boroughs[seat].secret, table.players[seat]
    if secret is None or not (revealed or table.people):
        note = "Secret goals show at the end." if secret else "Secret goals are being chosen."
        canvas.text(note, row.center, _SMALL, "centre")
        return
    key = "secret"
    hidden = table.shares_screen and not revealed
    if hidden:
        tip = f"Shows {owner.name}’s secret goal while you hold the button. Others, look away."
        canvas.add(Control(key, row, held_down=True, tip=tip))
    else:
        canvas.add(Control(key, row, tip=partial(_explain, table, secret, secret=True)))
    if hidden and canvas.attention.pressed != key:
        style = Style(13, face="bold")
        labels: list[typography.Text] = [
            (owner.icon, f" {words}")
            for words in ("Hold to see your secret goal", "Hold: secret goal")
        ]
        label = canvas.first_fitting(labels, style, row.w - 12)
        widgets.button_face(canvas, key, rects.inset(row, 0, 1), label, widgets.ON_PAPER, 13, True)
    else:
        canvas.panel(row.inflate(4, 0), theme.PAPER_DEEP, radius=10)
        _draw_goal(canvas, table, secret, row, holder=seat)


def _draw_goal(
    canvas: Canvas, table: BoroughsTable, goal: Goal, row: FRect, holder: int | None = None
) -> None:
    x, y = row.x + 5, row.centery
    canvas.picture(GoalFace(goal, 27), (x + 11, y))
    leader = scoring.leader(goal, _as_judged(table))
    paying = leader is not None and holder in (None, leader)
    style = _NAME if paying else Style(14, theme.MUTED)
    bonus = canvas.text(f"+{goal.bonus}", (row.right - 4, y - 7), style, "right")
    badge = bonus.left - 14, y - 7
    room = badge[0] - x - 38
    name: typography.Text = goal.name if holder is None else (Icon("glyphs/lock"), f" {goal.name}")
    style = _NAME if canvas.measure(name, _NAME) <= room else _NAME._replace(size=12)
    canvas.text(
        canvas.first_fitting([name, goal.name], style, room), (x + 28, y - 7), style, room=room
    )
    canvas.text(terms.describe_goal(goal), (x + 28, y + 9), _SMALL, room=row.right - x - 30)
    if leader is None or not paying:
        canvas.text("–", badge, _SMALL, "centre")
    else:
        canvas.picture(widgets.emblem(table.players[leader].colour, 20), badge)


def _explain(table: BoroughsTable, goal: Goal, secret: bool = False) -> Tooltip:
    who = "its holder, if they alone are" if secret else "whoever alone is"
    rule = f"{terms.describe_goal(goal)}. It pays {goal.bonus} population to {who} best at the end."
    standings = (
        Row((player.icon, f" {player.name}"), typography.number(scoring.measure(goal, borough)))
        for player, borough in zip(table.players, _as_judged(table), strict=True)
    )
    return Tooltip((terms.goal_icon(goal), f" {goal.name}"), (Row(rule), *standings))


def _as_judged(table: BoroughsTable) -> list[Borough]:
    """The boroughs as goals see them. They are judged before money is turned into people."""
    boroughs = [table.shown_borough(seat) for seat in range(len(table.players))]
    if table.position.to_move is None:
        unlanded = table.playback.unlanded
        for event in table.history[-1].events:
            if (
                isinstance(event, Change)
                and event.cause is Upkeep.SAVINGS
                and event not in unlanded
            ):
                boroughs[event.seat].tracks[event.track] -= event.amount
    return boroughs
