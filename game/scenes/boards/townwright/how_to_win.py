"""Townwright in three pictures, for a newcomer."""

from game.rules.ruleset import Setup
from game.rules.townwright.cards import CARDS, Front
from game.rules.townwright.lengths import length_of
from game.scenes.boards.townwright import palette
from game.scenes.boards.townwright.views.diorama import Diorama
from game.scenes.boards.townwright.views.faces import CardFace, corner_of
from game.scenes.boards.townwright.views.tilted import Tilted
from game.scenes.boards.townwright.words import terms
from game.scenes.sheets.how_to_win import PICTURE, Sketch, Step
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.words.message import Message, plural

_PAIR = Front.ECOLOGY, Front.ECONOMY
_BUILDING = CARDS[54]
"""A landmark that costs just that pair."""
_TOWN = tuple(CARDS[card] for card in (1, 2, 5, 31, 33, 34, 42, 54, 56, 69, 70, 99, 104, 148))
_CARD = 92, 104


def how_to_win(setup: Setup) -> list[Step]:
    """Return how a game with this set-up is won."""
    goal = (
        plural(
            "Have more stars than the Rival after {n} turn.",
            "Have more stars than the Rival after {n} turns.",
        )
        if setup.players == 1
        else plural(
            "The town with the most points after {n} turn wins.",
            "The town with the most points after {n} turns wins.",
        )
    )
    return [
        Step(Sketch(_draw_pair), Message("On your turn, take two cards that lie side by side.")),
        Step(Sketch(_draw_purchase), Message("Spend your cards on buildings, to win points.")),
        Step(Sketch(_draw_town), goal.given(n=length_of(setup.options).turns)),
    ]


def _draw_pair(canvas: Canvas) -> None:
    x, y = canvas.bounds.center
    both = rects.centred(2 * _CARD[0] + 20, _CARD[1] + 12, (x, y))
    canvas.panel(both, theme.ACCENT, corner_of(_CARD) + 6, shadow=3)
    for front, side in zip(_PAIR, (-1, 1), strict=True):
        canvas.picture(CardFace(front, _CARD), (x + side * (_CARD[0] / 2 + 4), y))


def _draw_purchase(canvas: Canvas) -> None:
    x, y = canvas.bounds.center
    for front, side in zip(_PAIR, (-1, 1), strict=True):
        canvas.picture(Tilted(CardFace(front, (52, 56)), 7 * side), (x - 76, y + 4 + 28 * side))
    canvas.picture(Sprite("glyphs/right", 30, theme.INK), (x - 26, y))
    building = rects.centred(112, 128, (x + 52, y))
    canvas.panel(building, None, corner_of(building.size), shadow=3)
    canvas.picture(CardFace(_BUILDING, building.size), building.center)


def _draw_town(canvas: Canvas) -> None:
    x, y = canvas.bounds.center
    canvas.panel(canvas.bounds, palette.CARD_SKY[0], radius=16)
    canvas.picture(Diorama((PICTURE[0] - 6, 128), _TOWN, next(iter(theme.SEATS))), (x, y + 12))
    for side in (-1, 0, 1):
        star = Sprite(terms.POINTS.sprite, 28 if side else 40)
        canvas.picture(star, (x + 36 * side, 30 if side else 24))
