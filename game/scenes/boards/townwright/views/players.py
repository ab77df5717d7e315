"""The players' cards: points and cards in hand, over what each city produces."""

from pygame import FRect

from game.scenes.boards.townwright.state import TownwrightTable
from game.scenes.boards.townwright.words import terms
from game.scenes.play.actions import Actions
from game.scenes.play.parts.players import draw_player
from game.ui.canvas import Canvas
from game.ui.draw.rects import Point
from game.ui.text.typography import counted


def draw_players(canvas: Canvas, table: TownwrightTable, actions: Actions) -> None:
    """Draw every player's card."""
    for seat, card in enumerate(table.frame.players):
        points = counted(table.number(seat, "points"), "point")
        cards = counted(len(table.shown.towns[seat].hand), "card")
        deciding = seat == table.deciding == table.acting and not table.is_review
        captions = [f"Your turn · {points}" if deciding else f"{points} · {cards}", points]
        draw_player(canvas, table, actions, seat, card, captions=captions, stats=terms.PRODUCTION)


def place_on_card(card: FRect, track: str) -> Point:
    """Return where changes to one of a player's numbers fly."""
    if track == "points":
        return card.centerx, card.y + card.h * 0.45
    index = [stat.track for stat in terms.PRODUCTION].index(track)
    return card.x + card.w * (index + 0.5) / len(terms.PRODUCTION), card.bottom - 20
