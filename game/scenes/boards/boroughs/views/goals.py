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
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Message, Span, Text
from game.words.phrases import numeral, sentences


def draw_goals(canvas: Canvas, table: BoroughsTable, rect: FRect) -> None:
    """Draw the public goals with their leaders, and the secret one."""
    canvas.panel(rect, theme.PAPER, shadow=4)
    room = rects.inset(rect, 8, 3)
    if not table.layout.tabs:
        heading, room = rects.cut_top(room, PANEL_HEADING - 2)
        canvas.text(Message("Goals"), (heading.x + 6, heading.centery), styles.LABEL)
        verdict = (
            Message("who won it") if table.position.to_move is None else Message("who would win it")
        )
        canvas.text(verdict, (heading.right - 4, heading.centery), styles.FINE_MUTED, "right")
    for goal in table.position.goals:
        row, room = rects.cut_top(room, GOAL_ROW)
        _draw_goal(canvas, table, goal, row)
        canvas.add(Control(goal, row, Role.NOTE, goal.name, tip=partial(_explain, table, goal)))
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
        canvas.add(Control(keep, card, Role.BUTTON, goal.name, partial(actions.commit, keep)))
        if canvas.attention.hovered == keep:
            canvas.panel(card.inflate(10, 10), theme.ACCENT, radius=22)
        canvas.panel(card, theme.PAPER, radius=18, shadow=5)
        button, rest = rects.cut_bottom(rects.inset(card, 12), 40, gap=6)
        words, picture = rects.cut_bottom(rest, 84)
        canvas.picture(GoalFace(goal, min(84, picture.h - 4)), picture.center)
        name, aim, bonus = rects.rows(words, 3)
        canvas.text(goal.name, name.center, styles.SMALL_TITLE.sized(21), "centre")
        canvas.text(terms.describe_goal(goal), aim.center, styles.TEXT, "centre")
        gain = terms.POP, Span(f"+{goal.bonus}", theme.GAIN)
        reward = Message("{gain} at the end", gain=gain)
        canvas.text(reward, bonus.center, styles.TEXT_MUTED, "centre")
        widgets.button_face(
            canvas, keep, button, Message("Keep this goal"), widgets.MAIN, 16, enabled=True
        )


def _draw_secret(canvas: Canvas, table: BoroughsTable, row: FRect) -> None:
    # With the game over there is nothing left to hide.
    revealed = table.position.to_move is None or table.is_review
    # Someone who has clicked their own card means their own goal, whoever's turn it is.
    seat = table.viewed if revealed or table.looking_at in table.people else table.person
    secret, owner = table.position.boroughs[seat].secret, table.players[seat]
    if secret is None or not (revealed or table.people):
        note = (
            Message("Secret goals show at the end.")
            if secret
            else Message("Secret goals are being chosen.")
        )
        canvas.text(note, row.center, styles.FINE_MUTED, "centre")
        return
    # With the seat in the key, a hold ends when the button becomes someone else's.
    key = "secret", seat
    hidden = table.shares_screen and not revealed
    if hidden:
        tip = Message(
            "Shows {owner}’s secret goal while you hold the button. Others, look away.",
            owner=owner.name,
        )
        canvas.add(
            Control(
                key,
                row,
                Role.BUTTON,
                Message("Hold to see {name}’s secret goal", name=owner.name),
                held_down=True,
                tip=tip,
                tip_at_once=canvas.attention.pressed != key,
            )
        )
    else:
        canvas.add(
            Control(
                key, row, Role.NOTE, secret.name, tip=partial(_explain, table, secret, secret=True)
            )
        )
    if hidden and canvas.attention.pressed != key:
        style = styles.NOTE_BOLD
        fuller = Message("Hold: {name}’s secret goal", name=owner.name)
        name = canvas.shortened(owner.name, style, row.w - 90)
        labels: list[Text] = [
            (owner.icon, " ", words) for words in (fuller, Message("{name}’s goal", name=name))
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
    style = styles.SMALL_BOLD if paying else styles.SMALL_MUTED
    bonus = canvas.text(f"+{goal.bonus}", (row.right - 4, y - 7), style, "right")
    badge = bonus.left - 14, y - 7
    room = badge[0] - x - 38
    name: Text = goal.name if holder is None else (glyph_icon("lock"), " ", goal.name)
    style = (
        styles.SMALL_BOLD
        if canvas.measure(name, styles.SMALL_BOLD) <= room
        else styles.SMALL_BOLD.sized(12)
    )
    canvas.text(
        canvas.first_fitting([name, goal.name], style, room), (x + 28, y - 7), style, room=room
    )
    canvas.text(
        terms.describe_goal(goal), (x + 28, y + 9), styles.FINE_MUTED, room=row.right - x - 30
    )
    if leader is None or not paying:
        canvas.text("–", badge, styles.FINE_MUTED, "centre")
    else:
        canvas.picture(widgets.emblem(table.players[leader].colour, 20), badge)


def _explain(table: BoroughsTable, goal: Goal, secret: bool = False) -> Tooltip:
    pays = Message(
        "It pays {bonus} population to whoever alone is best at the end.", bonus=goal.bonus
    )
    if secret:
        pays = Message(
            "It pays {bonus} population to its holder, if they alone are best at the end.",
            bonus=goal.bonus,
        )
    rule = sentences(Message("{aim}.", aim=terms.describe_goal(goal)), pays)
    standings = (
        Row(player.tag, numeral(scoring.measure(goal, borough)))
        for player, borough in zip(table.players, _as_judged(table), strict=True)
    )
    return Tooltip((terms.goal_icon(goal), " ", goal.name), (Row(rule), *standings))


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
