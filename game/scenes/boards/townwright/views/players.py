"""The players' cards: points and cards in hand, over what each city produces."""

from game.scenes.boards.townwright.state import TownwrightTable
from game.scenes.boards.townwright.views.last_turns import draw_tabs, hand_size
from game.scenes.boards.townwright.words import terms
from game.scenes.play.actions import Actions
from game.scenes.play.parts.players import draw_player
from game.scenes.play.words import Words
from game.ui.canvas import Canvas
from game.words.message import Message


def draw_players(canvas: Canvas, table: TownwrightTable, actions: Actions, words: Words) -> None:
    """Draw every player's card."""
    tabbed = draw_tabs(canvas, table)
    for seat, card in enumerate(table.frame.players):
        deciding = seat == table.deciding == table.acting and not table.is_review
        # Beside a long name and a high score there is no room for it, so a tab says it instead.
        captions = [] if seat in tabbed else hand_size(table, seat)
        if deciding:
            captions = [Message("Your turn"), Message("To play"), *captions]
        draw_player(
            canvas,
            table,
            actions,
            seat,
            card,
            words=words,
            captions=captions,
            stats=terms.PRODUCTION,
            score=terms.SCORE,
        )
