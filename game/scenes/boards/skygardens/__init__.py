"""The board of Skygardens."""

from game.rules.components import load
from game.scenes.boards.box import GameBox, OptionWords
from game.scenes.boards.skygardens.palette import COVER_TINT
from game.scenes.boards.skygardens.view import DESIGN
from game.table.lesson import Lesson

BOX = GameBox(
    tagline="Raise towers, then turn them green",
    blurb=(
        "Build skyscrapers that earn, and turn them into skygardens that score. Every turn sets "
        "a row or a column of your city to work, and closes it to everyone else."
    ),
    duration="40 min",
    sky=COVER_TINT,
    options={
        "first_game": OptionWords(
            "Towers",
            {
                False: ("Random six", "Six of the twelve kinds of tower, drawn by lot."),
                True: ("First Game", "Six towers that are easy to learn with."),
            },
            first_time=True,
        ),
        "fixed_first_player": OptionWords(
            "Round opener",
            {
                False: ("Rotates", "Each round is opened by the next seat."),
                True: ("Stays", "One seat opens every round, which is a large advantage."),
            },
        ),
    },
    board=DESIGN,
    lesson=load(__name__, "lesson.toml", Lesson),
)
