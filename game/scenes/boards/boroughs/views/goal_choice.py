"""The choice of a goal to keep, before the first round."""

from functools import partial

from pygame import FRect

from game.rules.boroughs.components import Goal
from game.rules.boroughs.moves import Keep
from game.scenes.boards.boroughs.state import BoroughsTable
from game.scenes.boards.boroughs.views.faces import GoalScene
from game.scenes.boards.boroughs.words import spoken, terms
from game.scenes.play.actions import Actions
from game.scenes.play.parts.curtain import draw_curtain
from game.ui import widgets
from game.ui.access.controls import Control, Role
from game.ui.access.voice_cues import Secret
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.words.message import Message, Span, Text

_WIDEST = 264


def draw_goal_choice(canvas: Canvas, table: BoroughsTable, actions: Actions) -> None:
    """Draw the two goals that a player was dealt, or the curtain that hides them."""
    town = table.layout.town
    area = rects.centred(min(town.w - 8, 800), min(town.h - 16, 330), town.center)
    if table.behind_curtain:
        draw_curtain(canvas, area, table.players[table.person], actions.lift_curtain)
        return
    # Given room, the borough shows between them.
    cards = rects.columns(area, 2, gap=max(12, area.w - 2 * _WIDEST))
    offer, owner = table.position.boroughs[table.person].offer, table.players[table.person]
    if table.curtain_lifted:
        about = Message("{name}’s two goals", name=owner.name)
        key = "offer", table.person
        canvas.secrets += (Secret(key, card, about, partial(_tell, *offer)) for card in cards)
    for goal, card in zip(offer, cards, strict=True):
        keep = Keep(goal)
        control = Control(keep, card, Role.BUTTON, goal.name, partial(actions.commit, keep))
        # Without a focus in sight, Enter would keep the first goal unasked.
        control.in_full, control.preferred = partial(spoken.goal, goal), table.using_keyboard
        canvas.add(control)
        with canvas.untold():
            _draw_goal(canvas, goal, card)


def _tell(left: Goal, right: Goal) -> list[Text]:
    return [
        Message("On the left: {goal}", goal=left.name),
        *terms.tell_goal(left),
        Message("On the right: {goal}", goal=right.name),
        *terms.tell_goal(right),
    ]


def _draw_goal(canvas: Canvas, goal: Goal, card: FRect) -> None:
    keep, roomy = Keep(goal), card.h > 280
    canvas.paper(card, 18, edge=theme.ACCENT if canvas.attention.hovered == keep else None)
    button, rest = rects.cut_bottom(rects.inset(card, 10), 42 if roomy else 34, gap=6)
    words, picture = rects.cut_bottom(rest, 84 if roomy else 66, gap=6)
    canvas.picture(GoalScene(goal, picture.size), picture.center)
    name, aim, bonus = rects.rows(words, 3)
    canvas.text(
        goal.name, name.center, styles.SMALL_TITLE if roomy else styles.CARD_TITLE, "centre"
    )
    canvas.text(terms.describe_goal(goal), aim.center, styles.TEXT, "centre")
    gain = terms.POP, Span(f"+{goal.bonus}", theme.GAIN)
    canvas.text(Message("{gain} at the end", gain=gain), bonus.center, styles.TEXT_MUTED, "centre")
    widgets.button_face(canvas, keep, button, Message("Keep this goal"), widgets.MAIN, 16, True)
