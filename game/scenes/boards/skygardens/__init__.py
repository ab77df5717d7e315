"""The board of Skygardens."""

from typing import Any

from game.rules.components import load
from game.rules.ruleset import SHORT
from game.rules.skygardens.components import SHORT_BUILDINGS
from game.scenes.boards.box import GameBox, OptionWords, Pace
from game.scenes.boards.skygardens.cover import COVER
from game.scenes.boards.skygardens.measures import MEASURES
from game.scenes.play.design import BoardDesign
from game.table.journey.towns import stops_of
from game.table.lesson import Lesson
from game.words.message import Message, plural


def _board() -> BoardDesign[Any]:
    from game.scenes.boards.skygardens.view import DESIGN

    return DESIGN


BOX = GameBox(
    tagline=Message("Raise towers, turn them green"),
    blurb=(
        Message(
            "Build skyscrapers that earn, and turn them into skygardens that score. Every turn "
            "sets a row or a column of your city to work, and closes it to everyone else."
        )
    ),
    pace=Pace(table=6, person=16, computer=2),
    cover=COVER,
    options={
        SHORT: OptionWords(
            Message("Length"),
            {
                False: (Message("Full"), Message("5 to 9 rounds, or until a city is full.")),
                True: (
                    Message("Short"),
                    plural(
                        "3 to 5 rounds, or until a city has {n} building.",
                        "3 to 5 rounds, or until a city has {n} buildings.",
                        n=SHORT_BUILDINGS,
                    ),
                ),
            },
        ),
        "first_game": OptionWords(
            Message("Towers"),
            {
                False: (
                    Message("Random six"),
                    Message("Six of the twelve kinds of tower, drawn by lot."),
                ),
                True: (Message("First Game"), Message("Six towers that are easy to learn with.")),
            },
            first_time=True,
        ),
        "fixed_first_player": OptionWords(
            Message("Round opener"),
            {
                False: (Message("Rotates"), Message("Each round is opened by the next seat.")),
                True: (
                    Message("Stays"),
                    Message("One seat opens every round, which is a large advantage."),
                ),
            },
        ),
    },
    load_board=_board,
    lesson=load(__name__, "lesson.toml", Lesson),
    stops=stops_of("skygardens", __name__, MEASURES),
)
