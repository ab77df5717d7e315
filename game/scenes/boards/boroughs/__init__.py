"""The board of Boroughs."""

from game.rules.components import load
from game.scenes.boards.boroughs.cover import COVER
from game.scenes.boards.boroughs.view import DESIGN
from game.scenes.boards.box import GameBox, OptionWords
from game.table.lesson import Lesson
from game.words.message import Message, plural

BOX = GameBox(
    tagline=Message("Plan a town, hex by hex"),
    blurb=(
        Message(
            "Buy homes, shops, factories and parks, and put them where they do each other good. "
            "Income pays for the next tile, reputation draws people in, and the largest town wins."
        )
    ),
    duration=plural("{n} min", "{n} min", n=45),
    cover=COVER,
    options={
        "solo": OptionWords(
            Message("Solo game"),
            {
                "planner": (
                    Message("Planner"),
                    Message("Build alone, with harsher red lines, and earn a title."),
                ),
                "rival": (
                    Message("Rival"),
                    Message("Outgrow a scripted rival, who takes the dearest tile for $3."),
                ),
            },
        ),
    },
    board=DESIGN,
    score=plural("{n} person", "{n} people"),
    lesson=load(__name__, "lesson.toml", Lesson),
)
