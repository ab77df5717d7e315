"""What each player took last and how many cards they hold, on a tab under their card."""

from pygame import FRect

from game.rules.townwright.events import Drew, Took
from game.scenes.boards.townwright.layout import LAST_TURN
from game.scenes.boards.townwright.state import TownwrightTable
from game.scenes.boards.townwright.views.faces import Miniature
from game.scenes.boards.townwright.words import log, terms
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.words.message import Message, Text
from game.words.phrases import sentences

_CARD = 38
_PADDING = 9
_CLEAR_OF_THE_CORNERS = 16


def hand_size(table: TownwrightTable, seat: int) -> list[Text]:
    """Return wordings of how many cards a player holds."""
    held = len(table.shown.towns[seat].hand)
    return [terms.cards(held), (terms.CARD, str(held))]


def draw_tabs(canvas: Canvas, table: TownwrightTable) -> set[int]:
    """Return the seats that got one. Call it before their cards, which cover each tab's top."""
    deeds = table.deeds.latest_drafts() if table.layout.last_turns else []
    for deed in deeds:
        _draw_tab(canvas, table, deed)
    return {deed.seat for deed in deeds}


def _draw_tab(canvas: Canvas, table: TownwrightTable, deed: Drew | Took) -> None:
    card, name = table.frame.players[deed.seat], table.players[deed.seat].name
    verb, faces = (
        (Message("drew"), deed.fronts) if isinstance(deed, Drew) else (Message("took"), deed.faces)
    )
    width = canvas.measure(verb, styles.NOTE) + 2 * _CARD + 4 * _PADDING
    sizes = hand_size(table, deed.seat)
    held = canvas.first_fitting(sizes, styles.NOTE, card.w - _CLEAR_OF_THE_CORNERS - width)
    width += canvas.measure(held, styles.NOTE)
    tab = FRect(card.centerx - width / 2, card.bottom + 3, width, LAST_TURN - 2)
    told = sentences(
        Message("{player}: {deed}.", player=name, deed=log.deed(deed)[0]),
        Message("In hand: {cards}.", cards=sizes[0]),
    )
    canvas.add(Control(("recent", deed.seat), tab, Role.NOTE, told, tip=told))
    canvas.panel(tab.inflate(0, 14).move(0, -7), theme.PAPER_WELL, radius=11, shadow=3)
    x = canvas.text(held, (tab.x + _PADDING, tab.centery), styles.NOTE).right + _PADDING - 2
    canvas.panel(rects.centred(1, tab.h - 14, (x, tab.centery)), theme.PAPER_LIP, radius=0)
    x = canvas.text(verb, (x + _PADDING - 2, tab.centery), styles.NOTE).right + 3
    for index, face in enumerate(faces):
        at = x + (index + 0.5) * (_CARD + 2), tab.centery
        canvas.picture(Miniature(face, (_CARD, tab.h - 2)), at)
