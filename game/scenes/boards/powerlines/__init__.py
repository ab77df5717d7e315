"""The board of Power Lines."""

from game.rules.components import load
from game.rules.ruleset import SHORT
from game.scenes.boards.box import GameBox, OptionWords, Pace
from game.scenes.boards.powerlines.cover import COVER
from game.scenes.boards.powerlines.daily import TERMS
from game.scenes.boards.powerlines.map_chooser import MapChooser
from game.scenes.boards.powerlines.measures import MEASURES
from game.scenes.boards.powerlines.view import DESIGN
from game.table.journey.towns import stops_of
from game.table.lesson import Lesson
from game.words.message import Message, plural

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
            {
                False: (
                    Message("Full"),
                    Message("It ends at 14 to 21 cities, by the number of players."),
                ),
                True: (
                    Message("Short"),
                    Message("It ends at 7 cities. For two to four, houses cost more."),
                ),
            },
        ),
        "published": OptionWords(
            Message("Rule set"),
            {
                False: (
                    Message("Standard"),
                    Message("Ties go to the most cities, and small plants stay for sale longer."),
                ),
                True: (
                    Message("As published"),
                    Message("Ties go to the most money, and small plants leave the market sooner."),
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
    board=DESIGN,
    score=plural("{n} city powered", "{n} cities powered"),
    lesson=load(__name__, "lesson.toml", Lesson),
    chooser=MapChooser,
    daily=TERMS,
    stops=stops_of("powerlines", __name__, MEASURES),
)
