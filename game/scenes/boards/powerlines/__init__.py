"""The board of Power Lines."""

from game.rules.components import load
from game.scenes.boards.box import GameBox, OptionWords
from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.map_chooser import MapChooser
from game.scenes.boards.powerlines.view import DESIGN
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
    duration=plural("{n} min", "{n} min", n=75),
    sky=palette.COVER_TINT,
    options={
        "published": OptionWords(
            Message("Rules"),
            {
                False: (
                    Message("Cities break ties"),
                    Message(
                        "A tie goes to the most cities. Small plants stay for sale a little longer."
                    ),
                ),
                True: (
                    Message("Money breaks ties"),
                    Message(
                        "A tie goes to the most money. Small plants leave sooner, as published."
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
    board=DESIGN,
    lesson=load(__name__, "lesson.toml", Lesson),
    chooser=MapChooser,
)
