"""The board of Boroughs."""

from game.rules.components import load
from game.scenes.boards.boroughs.view import DESIGN
from game.scenes.boards.box import GameBox, OptionWords
from game.table.lesson import Lesson

BOX = GameBox(
    tagline="Plan a town, hex by hex",
    blurb=(
        "Buy homes, shops, factories and parks, and put them where they do each other good. "
        "Income pays for the next tile, reputation draws people in, and the largest town wins."
    ),
    duration="45 min",
    sky="#cfe3f3",
    options={
        "solo": OptionWords(
            "Solo game",
            {
                "planner": ("Planner", "Build alone, with harsher red lines, and earn a title."),
                "rival": ("Rival", "Outgrow a scripted rival, who takes the dearest tile for $3."),
            },
        ),
    },
    board=DESIGN,
    lesson=load(__name__, "lesson.toml", Lesson),
)
