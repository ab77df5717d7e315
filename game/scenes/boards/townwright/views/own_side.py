"""The village as a place to put cards, and the preview of doing so."""

from functools import partial

from game.rules.townwright.events import Phase
from game.rules.townwright.moves import Draw, Take
from game.scenes.boards.townwright.draft import Draft
from game.scenes.boards.townwright.state import TownwrightTable
from game.scenes.boards.townwright.words import previews
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import theme
from game.ui.widgets.tooltip import draw_tooltip
from game.words.message import Message

_KEY = "own side"


def offer_own_side(canvas: Canvas, table: TownwrightTable, draft: Draft) -> None:
    """Let carried cards be dropped on the village, and chosen ones go there by a click."""
    control = Control(_KEY, table.layout.own_side, Role.PLACE, Message("Your town"))
    if move := draft.carried:
        control.on_drop = partial(draft.drop, move)
    elif isinstance(draft.choice, Take | Draw) and table.viewed == table.person:
        control.rect, control.on_click = table.layout.city, draft.confirm
    else:
        return
    canvas.add(control)
    lit = canvas.attention.hovered == control.key
    if lit or control.on_drop:
        canvas.panel(table.layout.sky.inflate(6, -4), None, 26, theme.ACCENT, 5 if lit else 3)


def preview_own_side(canvas: Canvas, table: TownwrightTable, draft: Draft) -> None:
    """Explain what putting the cards there would do, while it is pointed at."""
    if canvas.attention.hovered != _KEY or not table.is_asked(Phase.DRAFT):
        return
    purchase, places = draft.purchase, table.layout
    preview = (
        previews.purchase_tooltip(purchase, table)
        if purchase
        else previews.pile_tooltip(table.shown.top)
    )
    draw_tooltip(canvas, preview, places.own_side.inflate(4, 0))
