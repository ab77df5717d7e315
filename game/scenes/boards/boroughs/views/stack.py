"""The stacks from which the market is filled, and how deep in them the end lies."""

from functools import partial

from game.rules.boroughs.events import Dealt
from game.rules.boroughs.market import back_of
from game.scenes.boards.boroughs import palette
from game.scenes.boards.boroughs.state import BoroughsTable
from game.scenes.boards.boroughs.words import ending
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.words.message import Message, Text


def draw_stack(canvas: Canvas, table: BoroughsTable) -> None:
    """It never counts one stack's tiles, which would say nothing of the end."""
    rect, position = table.layout.stack, table.position
    explain = partial(ending.explain_stacks, position)
    canvas.add(Control("stack", rect, Role.NOTE, Message("The stacks"), tip=explain))
    canvas.paper(rect)
    backs = [event.tile.stack for event in table.playback.upcoming if isinstance(event, Dealt)]
    pile = [*backs, *map(back_of, position.market.pile[:3])][:3]
    spot, words = rects.cut_left(rects.inset(rect, 9, 6), 28, gap=8)
    top = rects.centred(26, 30, (spot.centerx, spot.centery - 3))
    for depth in reversed(range(len(pile))):
        canvas.panel(top.move(0, 3 * depth), palette.STACK_BACKS[pile[depth]], 6, theme.PAPER, 1)
    titles: list[Text] = [Message("No more tiles"), Message("Empty")]
    if pile:
        letter = pile[0].upper()
        canvas.text(letter, top.center, styles.BADGE.sized(17), "centre")
        titles = [
            Message("New tiles: stack {letter}", letter=letter),
            Message("Stack {letter}", letter=letter),
        ]
    depth_words = ending.tiles_to_go(table.before or position)
    for wordings, style, down in ((titles, styles.NOTE_BOLD, -9), (depth_words, styles.NOTE, 9)):
        line = canvas.first_fitting(wordings, style, words.w + 4)
        canvas.text(line, (words.x, words.centery + down), style, room=words.w + 4)
