"""The players' cards: points and cards in hand, over what each city produces."""

from game.scenes.boards.townwright.state import TownwrightTable
from game.scenes.boards.townwright.views.last_turns import draw_recent
from game.scenes.boards.townwright.words import terms
from game.scenes.play.actions import Actions
from game.scenes.play.parts.players import draw_player
from game.ui.canvas import Canvas
from game.words.message import Message, Text


def draw_players(canvas: Canvas, table: TownwrightTable, actions: Actions) -> None:
    """Draw every player's card."""
    draw_recent(canvas, table)
    for seat, card in enumerate(table.frame.players):
        deciding = seat == table.deciding == table.acting and not table.is_review
        held = len(table.shown.towns[seat].hand)
        captions: list[Text] = [terms.cards(held), (terms.CARD, str(held))]
        if deciding:
            captions.insert(0, Message("Your turn"))
        draw_player(
            canvas,
            table,
            actions,
            seat,
            card,
            captions=captions,
            stats=terms.PRODUCTION,
            score=terms.SCORE,
        )
