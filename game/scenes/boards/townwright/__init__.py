"""The board of Townwright."""

from game.rules.components import load
from game.scenes.boards.box import GameBox, OptionWords
from game.scenes.boards.townwright.view import DESIGN
from game.table.lesson import Lesson

BOX = GameBox(
    tagline="Pick two cards, grow a town",
    blurb=(
        "Take two cards that lie side by side. Resources pay for buildings, and buildings pay "
        "for bigger ones. After 17 turns, the town with the most points wins."
    ),
    duration="20 min",
    sky="#f5d9a8",
    options={
        "fair_start": OptionWords(
            "Fair start",
            {
                False: ("Off", "Everyone starts with no points. Going first helps a little."),
                True: ("On", "Those who go later start with a few points."),
            },
        ),
        "rival": OptionWords(
            "Rival",
            {
                1: ("Level 1", "It builds for free, and scores 3 a token and 1 a producer."),
                2: ("Level 2", "It scores 5 a token, and up to 3 for each resource."),
                3: ("Level 3", "It scores 7 a token, up to 6 a resource, and 1 an Ingenuity."),
            },
        ),
    },
    board=DESIGN,
    lesson=load(__name__, "lesson.toml", Lesson),
)
