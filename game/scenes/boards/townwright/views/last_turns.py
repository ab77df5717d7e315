"""What each player took last, on a tab that hangs under their card."""

from pygame import FRect

from game.rules.townwright.events import Drew
from game.scenes.boards.townwright.layout import LAST_TURN
from game.scenes.boards.townwright.state import TownwrightTable
from game.scenes.boards.townwright.views.faces import Miniature
from game.scenes.boards.townwright.words import log
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import theme
from game.ui.text import styles
from game.words.message import Message

_CARD = 38


def draw_recent(canvas: Canvas, table: TownwrightTable) -> None:
    """Call it before the players' cards are drawn, which cover the top of each tab."""
    for deed in table.deeds.latest_drafts() if table.layout.last_turns else ():
        card, name = table.frame.players[deed.seat], table.players[deed.seat].name
        verb, faces = (
            (Message("drew"), deed.fronts)
            if isinstance(deed, Drew)
            else (Message("took"), deed.faces)
        )
        width = canvas.measure(verb, styles.NOTE) + 2 * _CARD + 26
        tab = FRect(card.right - width - 16, card.bottom + 3, width, LAST_TURN - 2)
        told = Message("{player}: {deed}.", player=name, deed=log.deed(deed)[0])
        canvas.add(Control(("recent", deed.seat), tab, Role.NOTE, told, tip=told))
        canvas.panel(tab.inflate(0, 14).move(0, -7), theme.PAPER_WELL, radius=11, shadow=3)
        x = canvas.text(verb, (tab.x + 10, tab.centery), styles.NOTE).right + 5
        for index, face in enumerate(faces):
            at = x + (index + 0.5) * (_CARD + 2), tab.centery
            canvas.picture(Miniature(face, (_CARD, tab.h - 2)), at)
