"""The board of Boroughs."""

from typing import Any

from game.rules.components import load
from game.rules.ruleset import SHORT
from game.scenes.boards.boroughs.cover import COVER
from game.scenes.boards.boroughs.measures import MEASURES
from game.scenes.boards.box import GameBox, OptionWords, Pace, ValueWords
from game.scenes.play.design import BoardDesign
from game.table.daily import Terms
from game.table.journey.towns import stops_of
from game.table.lesson import Lesson
from game.table.lineup import Choices
from game.words.message import Message, in_context, plural

_PEOPLE = plural("{n} person", "{n} people")
_NO_GOALS = in_context("goals", "None"), Message("No goals at all: only people and money count.")


def _goals_alone(players: int, choices: Choices) -> ValueWords | None:
    """A lone player keeps no goal, and the Planner has no public ones either."""
    if players > 1:
        return None
    public = Message("Public"), Message("You and the Rival compete for goals that both can see.")
    return {"secret": public, "none": _NO_GOALS} if choices.get("solo") == "rival" else {}


def _board() -> BoardDesign[Any]:
    from game.scenes.boards.boroughs.view import DESIGN

    return DESIGN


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
                    Message("Each player keeps a secret goal."),
                ),
                "open": (
                    Message("Open"),
                    Message("Each player keeps a goal that all see."),
                ),
                "none": _NO_GOALS,
            },
            narrowed=_goals_alone,
        ),
    },
    load_board=_board,
    score=_PEOPLE,
    daily=Terms(score=_PEOPLE),
    lesson=load(__name__, "lesson.toml", Lesson),
    stops=stops_of("boroughs", __name__, MEASURES),
)
