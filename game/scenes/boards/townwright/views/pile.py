"""The pile, and the count of turns under it."""

from functools import partial

from game.rules.townwright.cards import Front
from game.rules.townwright.events import Phase
from game.rules.townwright.moves import Draw
from game.scenes.boards.townwright import palette
from game.scenes.boards.townwright.draft import Draft
from game.scenes.boards.townwright.state import TownwrightTable
from game.scenes.boards.townwright.views import highlights
from game.scenes.boards.townwright.views.faces import CardFace, Fan, corner_of
from game.scenes.boards.townwright.words import previews, terms
from game.scenes.play.actions import Actions
from game.ui.access.controls import Control, Piece, Role
from game.ui.canvas import Canvas
from game.ui.draw import theme
from game.ui.text import styles
from game.words.message import Message, plural

_LAYERS = (2, palette.PILE_BOTTOM), (1, palette.PILE_MIDDLE)


def draw_pile(canvas: Canvas, table: TownwrightTable, draft: Draft, actions: Actions) -> None:
    """Draw the pile, with its count."""
    rect, top = table.layout.pile, table.shown.top
    control = Control(
        Draw(), rect, Role.PIECE, Message("The pile"), tip=partial(previews.pile_tooltip, top)
    )
    canvas.add(control)
    if top is None:
        canvas.panel(rect, None, corner_of(rect.size), palette.EMPTY_PILE)
        if table.is_asked(Phase.DRAFT):
            control.on_click = partial(actions.refuse, table.objection(Draw()) or "")
            control.stuck = True
    else:
        canvas.text(
            Message("Draw two"), (rect.centerx + 2, rect.top - 16), styles.NOTE_ON_TABLE, "centre"
        )
        _draw_cards(canvas, table, draft, actions, control, top)
    count = terms.cards(table.shown.pile)
    canvas.text(count, (rect.centerx + 2, rect.bottom + 22), styles.NOTE_ON_TABLE, "centre")


def draw_turns_left(canvas: Canvas, table: TownwrightTable) -> None:
    """Draw how many turns whoever is acting has left."""
    if table.acting is None:
        return
    rect, left = table.layout.turns, table.turns_left()
    ink = theme.LOSS_ON_TABLE if left <= 2 else theme.PAPER
    canvas.text(
        str(left), (rect.centerx, rect.y + 22), styles.FIGURE.sized(34).coloured(ink), "centre"
    )
    words = plural("turn left", "turns left", n=left)
    canvas.text(words, (rect.centerx, rect.y + 50), styles.NOTE_ON_TABLE, "centre")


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
                Message("Drop the two cards on your hand or your city.")
            ),
            on_tap=partial(draft.choose, Draw()),
        )
    if not table.is_away(Draw()):
        raised = live and canvas.attention.hovered == control.key
        canvas.picture(CardFace(top, rect.size), (rect.centerx, rect.centery - 3 * raised))
