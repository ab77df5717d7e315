"""The pile, and the count of turns under it."""

from functools import partial
from typing import TYPE_CHECKING

from game.rules.townwright.cards import Front
from game.rules.townwright.events import Phase
from game.rules.townwright.moves import Draw
from game.scenes.boards.townwright.views import highlights
from game.scenes.boards.townwright.views.faces import CardFace, Fan, corner_of
from game.scenes.boards.townwright.words import previews
from game.ui.access.controls import Control, Piece
from game.ui.canvas import Canvas
from game.ui.draw import theme
from game.ui.text.typography import Style, counted

if TYPE_CHECKING:
    from game.scenes.boards.townwright.view import TownwrightBoard

_SMALL = Style(13, theme.CHALK)
_LAYERS = (2, "#b9b3a0"), (1, "#ddd6c2")


def draw_pile(canvas: Canvas, board: "TownwrightBoard") -> None:
    rect, top = board.layout.pile, board.shown.top
    control = Control(Draw(), rect, tip=partial(previews.pile_tooltip, top))
    canvas.add(control)
    if top is None:
        canvas.panel(rect, None, corner_of(rect.size), "#b9cfd060")
        if board.is_asked(Phase.DRAFT):
            control.on_click = partial(board.refuse, board.objection(Draw()) or "")
            control.stuck = True
    else:
        canvas.text("Draw two", (rect.centerx + 2, rect.top - 16), _SMALL, "centre")
        _draw_cards(canvas, board, control, top)
    count = counted(board.shown.pile, "card")
    canvas.text(count, (rect.centerx + 2, rect.bottom + 22), _SMALL, "centre")


def draw_turns_left(canvas: Canvas, board: "TownwrightBoard") -> None:
    if board.acting is None:
        return
    rect, left = board.layout.turns, board.turns_left()
    ink = theme.LOSS_ON_TABLE if left <= 2 else theme.PAPER
    canvas.text(str(left), (rect.centerx, rect.y + 22), Style(34, ink, "bold"), "centre")
    words = "turn left" if left == 1 else "turns left"
    canvas.text(words, (rect.centerx, rect.y + 50), _SMALL, "centre")


def _draw_cards(canvas: Canvas, board: "TownwrightBoard", control: Control, top: Front) -> None:
    rect, live = control.rect, board.is_asked(Phase.DRAFT)
    if (live and board.draft.choice == Draw()) or Draw() in board.flow.held_back:
        highlights.draw_glow(canvas, board.layout, rect.inflate(2, 3).move(2, 3))
    for layer, edge in _LAYERS:
        canvas.panel(
            rect.move(2 * layer, 3 * layer), edge, corner_of(rect.size), shadow=layer * 1.5
        )
    if live:
        control.piece = Piece(
            Fan((None, top), rect.size),
            rect.center,
            on_lift=board.show_own,
            on_miss=lambda _: board.refuse("Drop the two cards on your hand or your city."),
            on_tap=partial(board.draft.choose, Draw()),
        )
    if not board.stage.drag.is_away(Draw()):
        raised = live and canvas.attention.hovered == control.key
        canvas.picture(CardFace(top, rect.size), (rect.centerx, rect.centery - 3 * raised))
