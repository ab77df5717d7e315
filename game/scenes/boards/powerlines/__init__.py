"""The board of Power Lines."""

from game.rules.components import load
from game.scenes.boards.box import GameBox, OptionWords
from game.scenes.boards.powerlines.map_chooser import MapChooser
from game.scenes.boards.powerlines.view import DESIGN
from game.table.lesson import Lesson

BOX = GameBox(
    tagline="Bid, build and switch on",
    blurb=(
        "Win power plants at auction, buy their fuel before the price climbs, and connect city "
        "after city. Whoever powers the most cities at the end wins."
    ),
    duration="75 min",
    sky="#f3d2c8",
    options={
        "published": OptionWords(
            "Rules",
            {
                False: (
                    "Cities break ties",
                    "A tie goes to the most cities. Small plants stay for sale a little longer.",
                ),
                True: (
                    "Money breaks ties",
                    "A tie goes to the most money. Small plants leave sooner, as published.",
                ),
            },
        ),
        "hidden_money": OptionWords(
            "Money",
            {
                False: ("Open", "Everyone sees how much money everyone has."),
                True: ("Hidden", "Only you see your money. Every payment is still public."),
            },
        ),
    },
    board=DESIGN,
    lesson=load(__name__, "lesson.toml", Lesson),
    chooser=MapChooser,
)
