"""The board of Power Lines."""

from typing import Any

from game.rules.components import load
from game.rules.powerlines.components import FIGURES, figures_for
from game.rules.ruleset import SHORT
from game.scenes.boards.box import GameBox, OptionWords, Pace, ValueWords
from game.scenes.boards.powerlines.cover import COVER
from game.scenes.boards.powerlines.daily import TERMS
from game.scenes.boards.powerlines.map_chooser import MapChooser
from game.scenes.boards.powerlines.measures import MEASURES
from game.scenes.play.design import BoardDesign
from game.table.journey.towns import stops_of
from game.table.lesson import Lesson
from game.words.message import Message, plural
from game.words.phrases import dollars, listed


def _lengths(players: int) -> ValueWords:
    def explained(short: bool) -> Message:
        figures = figures_for(players, short)
        return plural(
            "It ends at {n} city. Houses cost {prices}.",
            "It ends at {n} cities. Houses cost {prices}.",
            n=figures.end,
            prices=listed(map(dollars, figures.fees)),
        )

    return {False: (Message("Full"), explained(False)), True: (Message("Short"), explained(True))}


def _board() -> BoardDesign[Any]:
    from game.scenes.boards.powerlines.view import DESIGN

    return DESIGN


BOX = GameBox(
    tagline=Message("Bid, build and switch on"),
    blurb=(
        Message(
            "Win power plants at auction, buy their fuel before the price climbs, and connect "
            "city after city. Whoever powers the most cities at the end wins."
        )
    ),
    pace=Pace(table=32, person=20, computer=4),
    cover=COVER,
    options={
        SHORT: OptionWords(
            Message("Length"),
            _lengths(min(FIGURES)),
            narrowed=lambda players, choices: _lengths(players),
        ),
        "published": OptionWords(
            Message("Rule set"),
            {
                False: (
                    Message("Standard"),
                    Message(
                        "Unlike the printed game: cities break a tie before money, and plant 6 "
                        "goes at 7 cities, not 6."
                    ),
                ),
                True: (
                    Message("As published"),
                    Message(
                        "As in the printed game: money breaks a tie first, and plant 6 leaves "
                        "the market at 6 cities."
                    ),
                ),
            },
        ),
        "hidden_money": OptionWords(
            Message("Money"),
            {
                False: (Message("Open"), Message("Everyone sees how much money everyone has.")),
                True: (
                    Message("Hidden"),
                    Message("Only you see your money. Every payment is still public."),
                ),
            },
        ),
    },
    load_board=_board,
    score=plural("{n} city powered", "{n} cities powered"),
    lesson=load(__name__, "lesson.toml", Lesson),
    chooser=MapChooser,
    daily=TERMS,
    stops=stops_of("powerlines", __name__, MEASURES),
)
