"""The board of Boroughs."""

from game.rules.components import load
from game.rules.ruleset import SHORT
from game.scenes.boards.boroughs.cover import COVER
from game.scenes.boards.boroughs.measures import MEASURES
from game.scenes.boards.boroughs.view import DESIGN
from game.scenes.boards.box import GameBox, OptionWords, Pace
from game.table.daily import Terms
from game.table.journey.towns import stops_of
from game.table.lesson import Lesson
from game.words.message import Message, in_context, plural

_PEOPLE = plural("{n} person", "{n} people")

BOX = GameBox(
    tagline=Message("Plan a town, hex by hex"),
    blurb=(
        Message(
            "Buy homes, shops, factories and parks, and put them where they do each other good. "
            "Income pays for the next tile, reputation draws people in, and the largest town wins."
        )
    ),
    pace=Pace(table=14, person=15, computer=2),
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
        SHORT: OptionWords(
            Message("Length"),
            {
                False: (Message("Full"), Message("Time to grow a village into a city.")),
                True: (
                    Message("Short"),
                    Message("About half the turns, with fewer tiles in each stack."),
                ),
            },
        ),
        "goals": OptionWords(
            Message("Goals"),
            {
                "secret": (
                    Message("Secret"),
                    Message("Each player keeps a secret goal, unless playing alone."),
                ),
                "open": (
                    Message("Open"),
                    Message("Each player keeps a goal that all see, unless playing alone."),
                ),
                "none": (
                    in_context("goals", "None"),
                    Message("No goals at all: only people and money count."),
                ),
            },
        ),
    },
    board=DESIGN,
    score=_PEOPLE,
    daily=Terms(score=_PEOPLE),
    lesson=load(__name__, "lesson.toml", Lesson),
    stops=stops_of("boroughs", __name__, MEASURES),
)
