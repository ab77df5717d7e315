"""Boroughs' part in the rulebook, the lesson and the tips."""

from functools import lru_cache

from pygame import FRect

from game.rules.boroughs.components import Goal
from game.rules.boroughs.events import Phase, RedLine, TileEffect, Upkeep
from game.rules.boroughs.twists import TWISTS, BoroughsTwist
from game.rules.events import Change, Event
from game.scenes.boards.boroughs.how_to_win import how_to_win
from game.scenes.boards.boroughs.layout import Layout
from game.scenes.boards.boroughs.views.faces import GoalScene, tile_tooltip
from game.scenes.boards.boroughs.words import terms
from game.scenes.play.design import Teaching
from game.scenes.rulebook.gallery import Section
from game.table.match import Played
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Message

_SECTIONS = (
    (Message("Basic tiles"), ("basic", "back")),
    (Message("A tiles"), ("a",)),
    (Message("B tiles"), ("b",)),
    (Message("C tiles"), ("c",)),
)


@lru_cache(maxsize=4)
def _gallery(twist: BoroughsTwist) -> list[Section]:
    tiles, goals = twist.tiles().values(), twist.goals().values()
    sections = [
        Section(title, [tile_tooltip(tile) for tile in tiles if tile.stack in stacks])
        for title, stacks in _SECTIONS
    ]
    return [
        *sections,
        Section(Message("All goals"), [_goal_tooltip(goal) for goal in goals]),
    ]


def landmarks(places: Layout) -> dict[str, FRect]:
    """Return the parts of the table that the lesson points at, by name."""
    found = {
        "market": places.market,
        "stack": places.stack,
        "borough": places.town,
        "supply": places.supply,
        "goals": places.tabs or places.goals,
        "track": places.frame.side_panel,
    }
    return {name: rect for name, rect in found.items() if rect}


def _tip_for(event: Event, played: Played) -> tuple[str, Message] | None:
    if not isinstance(event, Change):
        return None
    match event.cause:
        case RedLine(upward=True):
            return "red line", Message("Growing past a red line costs income and reputation.")
        case Upkeep.UNPAID_DEBT:
            return "debt", Message(
                "Each dollar of negative income that you cannot pay costs a person."
            )
        case _ if event.lost:
            return "limit", Message(
                "Income and reputation stay between −5 and 15. The excess is lost."
            )
        case TileEffect(tile=tile) if event.seat != played.seat:
            return "across", Message(
                "The {tile} reacts to what the other players build, too.", tile=tile.name
            )
    return None


def _goal_tooltip(goal: Goal) -> Tooltip:
    rows = (
        Row(terms.describe_goal(goal)),
        Row(Message("{icon}+{bonus} at the end", icon=terms.POP, bonus=goal.bonus)),
    )
    return Tooltip(goal.name, rows, GoalScene(goal, (132, 96)))


TEACHING = Teaching(
    dict[str, str].fromkeys(Phase, "a-turn") | {Phase.GOALS: "goals", Phase.OVER: "the-end"},
    lambda: _gallery(BoroughsTwist()),
    _tip_for,
    how_to_win,
    lambda setup: _gallery(TWISTS.among(setup.options)),
)
