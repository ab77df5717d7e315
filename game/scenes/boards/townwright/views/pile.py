"""The pile."""

from functools import partial

from game.rules.townwright.cards import Front
from game.rules.townwright.events import Phase
from game.rules.townwright.moves import Draw
from game.scenes.boards.townwright.draft import Draft
from game.scenes.boards.townwright.state import TownwrightTable
from game.scenes.boards.townwright.views import highlights
from game.scenes.boards.townwright.views.faces import CardFace, corner_of
from game.scenes.boards.townwright.views.tilted import Fan
from game.scenes.boards.townwright.words import previews, spoken
from game.scenes.play.actions import Actions
from game.ui.access.controls import Control, Piece, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.words.message import Message, plural

_LAYERS = (2, theme.PAPER_LIP), (1, theme.PAPER_DEEP)
_CAPTION = 32


def draw_pile(canvas: Canvas, table: TownwrightTable, draft: Draft, actions: Actions) -> None:
    """Draw the pile, with its count."""
    rect, top = table.layout.pile, table.shown.top
    control = Control(
        Draw(), rect, Role.PIECE, Message("The pile"), tip=partial(previews.pile_tooltip, top)
    )
    control.in_full = partial(spoken.pile, table)
    control.chosen = draft.choice == control.key or None
    canvas.add(control)
    if top is None:
        canvas.panel(rect, theme.PAPER_DEEP, corner_of(rect.size))
        if table.is_asked(Phase.DRAFT):
            control.on_click = partial(actions.refuse, table.objection(Draw()) or "")
            control.stuck = True
    else:
        _draw_cards(canvas, table, draft, actions, control, top)
    x, y = rects.cut_bottom(rect, _CAPTION)[0].center
    if top:
        canvas.text(Message("Draw two"), (x, y - 8), styles.FINE_BOLD, "centre", room=rect.w - 2)
    left = plural("{n} left", "{n} left", n=table.shown.pile)
    canvas.text(left, (x, y + 6), styles.FINE, "centre", room=rect.w - 2)


def _draw_cards(
    canvas: Canvas,
    table: TownwrightTable,
    draft: Draft,
    actions: Actions,
    control: Control,
    top: Front,
) -> None:
    rect, live = control.rect, table.is_asked(Phase.DRAFT)
    if (live and draft.choice == Draw()) or Draw() in table.held_back:
        highlights.draw_glow(canvas, table.layout, rect.inflate(2, 3).move(2, 3))
    for layer, edge in _LAYERS:
        canvas.panel(
            rect.move(2 * layer, 3 * layer), edge, corner_of(rect.size), shadow=layer * 1.5
        )
    if live:
        control.piece = Piece(
            Fan((None, top), rect.size),
            rect.center,
            on_lift=actions.look_back,
            on_miss=lambda _: actions.refuse(
                Message("Drop the two cards on your hand or your town.")
            ),
            on_tap=partial(draft.choose, Draw()),
        )
    lit = live and canvas.attention.hovered == control.key
    canvas.panel(rect, theme.HIGHLIGHT if lit else theme.PAPER, corner_of(rect.size))
    if not table.is_away(Draw()):
        face = rects.cut_bottom(rect, _CAPTION - 3)[1]
        canvas.picture(CardFace(top, (face.w, min(face.h, 60))), face.center)
