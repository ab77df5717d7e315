"""The players' cards: points and cards in hand, over what each city produces."""

from pygame import FRect

from game.scenes.boards.townwright.state import TownwrightTable
from game.scenes.boards.townwright.words import terms
from game.scenes.play.actions import Actions
from game.scenes.play.parts.players import draw_player
from game.ui.canvas import Canvas
from game.ui.draw.rects import Point
from game.words.message import Message


def draw_players(canvas: Canvas, table: TownwrightTable, actions: Actions) -> None:
    """Draw every player's card."""
    for seat, card in enumerate(table.frame.players):
        points = terms.points(table.number(seat, "points"))
        cards = terms.cards(len(table.shown.towns[seat].hand))
        deciding = seat == table.deciding == table.acting and not table.is_review
        captions = [
            Message("Your turn · {points}", points=points)
            if deciding
            else Message("{points} · {cards}", points=points, cards=cards),
            points,
        ]
        draw_player(canvas, table, actions, seat, card, captions=captions, stats=terms.PRODUCTION)


def place_on_card(card: FRect, track: str) -> Point:
    """Return where changes to one of a player's numbers fly."""
    if track == "points":
        return card.centerx, card.y + card.h * 0.45
    index = [stat.track for stat in terms.PRODUCTION].index(track)
    return card.x + card.w * (index + 0.5) / len(terms.PRODUCTION), card.bottom - 20
