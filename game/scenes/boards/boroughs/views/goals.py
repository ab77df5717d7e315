"""The goals: who leads each public one, and a player's secret one."""

from functools import partial

from pygame import FRect

from game.rules.boroughs import scoring
from game.rules.boroughs.borough import Borough
from game.rules.boroughs.components import Goal
from game.rules.boroughs.events import Upkeep
from game.rules.events import Change
from game.scenes.boards.boroughs.layout import GOAL_ROW, PANEL_HEADING
from game.scenes.boards.boroughs.state import BoroughsTable
from game.scenes.boards.boroughs.views.faces import GoalFace
from game.scenes.boards.boroughs.words import terms
from game.scenes.common.portraits import Portrait
from game.ui import widgets
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Message, Text
from game.words.phrases import numeral, sentences


def draw_goals(canvas: Canvas, table: BoroughsTable, rect: FRect) -> None:
    """Draw the public goals with their leaders, and the secret one."""
    canvas.paper(rect)
    room = rects.inset(rect, 7, 4)
    if not table.layout.tabs:
        heading, room = rects.cut_top(room, PANEL_HEADING - 3)
        canvas.text(Message("Goals"), (heading.x + 6, heading.centery), styles.CARD_TITLE)
        verdict = Message("who won") if table.position.to_move is None else Message("who leads")
        canvas.text(verdict, (heading.right - 4, heading.centery), styles.NOTE, "right")
    for goal in table.position.goals:
        row, room = rects.cut_top(room, GOAL_ROW)
        _draw_goal(canvas, table, goal, row)
        canvas.add(Control(goal, row, Role.NOTE, goal.name, tip=partial(_explain, table, goal)))
    if not table.position.solo:
        _draw_secret(canvas, table, rects.cut_top(room.move(0, 1), GOAL_ROW)[0])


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
        canvas.panel(row.inflate(2, 0), theme.PAPER_WELL, radius=10)
        _draw_goal(canvas, table, secret, row, holder=seat)


def _draw_goal(
    canvas: Canvas, table: BoroughsTable, goal: Goal, row: FRect, holder: int | None = None
) -> None:
    sign, words = rects.cut_left(rects.inset(row, 3, 0), 27, gap=4)
    canvas.picture(GoalFace(goal, sign.w), sign.center)
    top, bottom = words.centery - 7, words.centery + 9
    # A narrow panel needs all of the second line for what the goal is.
    size, y = (26, words.centery) if words.w > 180 else (18, top)
    badge = rects.centred(size, size, (words.right - size / 2, y))
    leader = scoring.leader(goal, _as_judged(table))
    if leader is None:
        canvas.text(Message("tie"), badge.midright, styles.FINE_MUTED, "right")
    else:
        player = table.players[leader]
        face = Portrait(player, size) if size > 20 else widgets.emblem(player.colour, size)
        canvas.picture(face, badge.center)
    paying = leader is not None and holder in (None, leader)
    style = styles.SMALL_BOLD.coloured(theme.GAIN if paying else theme.INK)
    bonus = canvas.text(f"+{goal.bonus}", (badge.left - 4, top), style, "right")
    room = bonus.left - words.x - 3
    names: list[Text] = (
        [goal.name] if holder is None else [(glyph_icon("lock"), goal.name), goal.name]
    )
    style = (
        styles.SMALL_BOLD
        if canvas.measure(names[0], styles.SMALL_BOLD) <= room
        else styles.FINE_BOLD
    )
    canvas.text(canvas.first_fitting(names, style, room), (words.x, top), style, room=room)
    canvas.text(terms.describe_goal(goal), (words.x, bottom), styles.FINE_MUTED, room=words.w)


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
