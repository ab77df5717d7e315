"""The log's lines and the players' last deeds, told from events."""

from collections.abc import Sequence

from game.rules.boroughs.components import LAKE
from game.rules.boroughs.events import (
    Discarded,
    GoalChosen,
    GoalJudged,
    Invested,
    LastRoundDrawn,
    Placed,
)
from game.rules.events import Change, Event
from game.scenes.boards.boroughs.words import terms
from game.scenes.common.players import Player
from game.ui.text.tooltip import Row
from game.ui.text.typography import parts


def narrate(event: Event, players: Sequence[Player]) -> Row | None:
    if isinstance(event, Change):
        row = terms.explain_changes([event])
        owner = (players[event.seat].icon, " ") if len(players) > 1 else ()
        return Row((*owner, *parts(row.words)), row.lead)
    if isinstance(event, LastRoundDrawn):
        return Row(f"Last Round is drawn: the game ends with round {event.final_round}")
    if event.seat is None:
        return Row(f"Nobody wins {event.goal.name}") if isinstance(event, GoalJudged) else None
    match event:
        case GoalChosen():
            words = "chose a secret goal"
        case Placed(tile=tile, taken=taken):
            words = f"made a lake of the {taken.name}" if tile is LAKE else f"built the {tile.name}"
        case Invested(tile=tile):
            words = f"invested in the {tile.name}"
        case Discarded(tile=tile):
            words = f"removed the {tile.name} from the market"
        case GoalJudged(goal=goal):
            words = f"wins {goal.name}"
        case _:
            return None
    player = players[event.seat]
    return Row((player.icon, f" {player.name} {words}"))


def deed(event: Placed | Invested) -> list[str]:
    """From the fullest wording to the shortest."""
    if isinstance(event, Placed) and event.tile is LAKE:
        return ["Made a lake"]
    verb, briefly = (
        ("Built", "Built a tile") if isinstance(event, Placed) else ("Invested in", "Invested")
    )
    return [*(f"{verb} {name}" for name in terms.names(event.tile)), briefly]
