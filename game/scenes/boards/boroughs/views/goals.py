"""The goals: who leads each public one, and those that the players keep."""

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
from game.scenes.boards.boroughs.words import spoken, terms
from game.scenes.common.headings import draw_noted_heading
from game.scenes.common.portraits import Portrait
from game.ui import widgets
from game.ui.access.controls import Control, Role
from game.ui.access.voice_cues import Secret
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Message, Text
from game.words.phrases import numeral, sentences


def draw_goals(canvas: Canvas, table: BoroughsTable, rect: FRect) -> None:
    """Draw the public goals with their leaders, and the kept ones that may be seen."""
    canvas.paper(rect)
    room = rects.inset(rect, 7, 4)
    if not table.layout.tabs:
        heading, room = rects.cut_top(room, PANEL_HEADING - 3)
        verdict = Message("who won") if table.position.to_move is None else Message("who leads")
        look = styles.CARD_TITLE, styles.NOTE
        draw_noted_heading(canvas, rects.inset(heading, 5, 0), Message("Goals"), verdict, look)
    for goal in table.position.goals:
        row, room = rects.cut_top(room, GOAL_ROW)
        _draw_goal(canvas, table, goal, row)
        tip, in_full = partial(_explain, table, goal), partial(spoken.race, table, goal)
        canvas.add(Control(goal, row, Role.NOTE, goal.name, tip=tip, in_full=in_full))
    variant, row = table.position.variant, rects.cut_top(room.move(0, 1), GOAL_ROW)[0]
    if variant.goals == "secret" and variant.offers:
        _draw_secret(canvas, table, row)
    elif table.layout.kept_rows < variant.offers:
        for seat, place in enumerate(rects.columns(row, variant.offers, gap=3)):
            _draw_open(canvas, table, seat, place, in_brief=True)
    else:
        for seat in range(variant.offers):
            place = row.move(0, seat * GOAL_ROW).inflate(0, -1)
            _draw_open(canvas, table, seat, place, in_brief=False)


def _draw_open(
    canvas: Canvas, table: BoroughsTable, seat: int, place: FRect, in_brief: bool
) -> None:
    """In brief, it is only its holder's emblem and its sign, and the tooltip says the rest."""
    goal, owner = table.position.boroughs[seat].secret, table.players[seat]
    canvas.panel(place.inflate(0 if in_brief else 2, 0), theme.PAPER_WELL, radius=10)
    if goal:
        name = Message("{name}’s goal: {goal}", name=owner.name, goal=goal.name)
        canvas.add(Control(goal, place, Role.NOTE, name, tip=partial(_explain, table, goal, seat)))
    if in_brief:
        canvas.picture(widgets.emblem(owner.colour, 15), (place.centerx - 13, place.centery))
        if goal:
            canvas.picture(GoalFace(goal, 25), (place.centerx + 8, place.centery))
    elif goal:
        _draw_goal(canvas, table, goal, place, holder=seat)
    else:
        waiting = owner.icon, " ", Message("Yet to choose a goal")
        canvas.text(waiting, (place.x + 10, place.centery), styles.FINE_MUTED, room=place.w - 14)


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
        canvas.text(note, row.center, styles.FINE_MUTED, "centre", room=row.w)
        return
    # With the seat in the key, a hold ends when the button becomes someone else's.
    key = "secret", seat
    hidden, in_full = table.shares_screen and not revealed, partial(spoken.race, table, secret)
    if hidden:
        about = Message("{name}’s goal", name=owner.name)
        canvas.secrets.append(
            Secret(key, row, about, lambda: [secret.name, *terms.tell_goal(secret)])
        )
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
                in_full=in_full if canvas.attention.pressed == key else None,
            )
        )
    else:
        explain = partial(_explain, table, secret, seat)
        canvas.add(Control(key, row, Role.NOTE, secret.name, tip=explain, in_full=in_full))
    if hidden and canvas.attention.pressed != key:
        style = styles.NOTE_BOLD
        # Whatever must go, the instruction stays.
        wordings = (
            Message("Hold: {name}’s secret goal", name=owner.name),
            Message("Hold: {name}’s goal", name=owner.name),
            Message("Hold: secret goal"),
        )
        labels: list[Text] = [(owner.icon, " ", words) for words in wordings]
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
        tie = canvas.first_fitting([Message("tie"), "="], styles.FINE_MUTED, badge.w + 2)
        canvas.text(tie, badge.center, styles.FINE_MUTED, "centre")
    else:
        player = table.players[leader]
        face = Portrait(player, size) if size > 20 else widgets.emblem(player.colour, size)
        canvas.picture(face, badge.center)
    paying = leader is not None and holder in (None, leader)
    style = styles.SMALL_BOLD.coloured(theme.GAIN if paying else theme.INK)
    bonus = canvas.text(f"+{goal.bonus}", (badge.left - 4, top), style, "right")
    room = bonus.left - words.x - 3
    names: list[Text] = [goal.name]
    if holder is not None and table.position.variant.goals == "open":
        names = [(table.players[holder].icon, " ", goal.name)]
    elif holder is not None:
        names.insert(0, (glyph_icon("lock"), goal.name))
    style = (
        styles.SMALL_BOLD
        if canvas.measure(names[0], styles.SMALL_BOLD) <= room
        else styles.FINE_BOLD
    )
    canvas.text(canvas.first_fitting(names, style, room), (words.x, top), style, room=room)
    canvas.text(terms.describe_goal(goal), (words.x, bottom), styles.FINE_MUTED, room=words.w)


def _explain(table: BoroughsTable, goal: Goal, holder: int | None = None) -> Tooltip:
    pays = Message(
        "It pays {bonus} population to whoever alone is best at the end.", bonus=goal.bonus
    )
    if holder is not None:
        pays = Message(
            "It pays {bonus} population only to {name}, for being the one best at the end.",
            name=table.players[holder].name,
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
