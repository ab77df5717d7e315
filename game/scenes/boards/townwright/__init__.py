"""The board of Townwright."""

from typing import Any

from game.rules.components import load
from game.rules.ruleset import SHORT
from game.rules.townwright.lengths import FULL_GAME, SHORT_GAME
from game.scenes.boards.box import GameBox, OptionWords, Pace
from game.scenes.boards.townwright.cover import COVER
from game.scenes.boards.townwright.measures import MEASURES
from game.scenes.play.design import BoardDesign
from game.table.journey.towns import stops_of
from game.table.lesson import Lesson
from game.words.message import Message, plural


def _board() -> BoardDesign[Any]:
    from game.scenes.boards.townwright.view import DESIGN

    return DESIGN


BOX = GameBox(
    tagline=Message("Pick two cards, grow a town"),
    blurb=(
        Message(
            "Take two cards that lie side by side. Resources pay for buildings, and buildings pay "
            "for bigger ones. In the end, the town with the most points wins."
        )
    ),
    pace=Pace(table=3, person=9, computer=1.5),
    cover=COVER,
    options={
        SHORT: OptionWords(
            Message("Length"),
            {
                False: (
                    Message("Full"),
                    plural("{n} turn each.", "{n} turns each.", n=FULL_GAME.turns),
                ),
                True: (
                    Message("Short"),
                    plural(
                        "{n} turn each, with more Ingenuity to start.",
                        "{n} turns each, with more Ingenuity to start.",
                        n=SHORT_GAME.turns,
                    ),
                ),
            },
        ),
        "fair_start": OptionWords(
            Message("Fair start"),
            {
                False: (
                    Message("Off"),
                    Message("Everyone starts with no points. Going first helps a little."),
                ),
                True: (Message("On"), Message("Those who go later start with a few points.")),
            },
        ),
        "rival": OptionWords(
            Message("Rival"),
            {
                1: (
                    Message("Level 1"),
                    Message("It builds for free, and scores 3 a token and 1 a producer."),
                ),
                2: (
                    Message("Level 2"),
                    Message("It scores 5 a token, and up to 3 for each resource."),
                ),
                3: (
                    Message("Level 3"),
                    Message("It scores 7 a token, up to 6 a resource, and 1 an Ingenuity."),
                ),
            },
        ),
    },
    load_board=_board,
    lesson=load(__name__, "lesson.toml", Lesson),
    stops=stops_of("townwright", __name__, MEASURES),
)
