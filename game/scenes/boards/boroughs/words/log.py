"""The log's lines and the players' last deeds, told from events."""

from collections.abc import Sequence

from game.rules.boroughs.events import (
    Discarded,
    GoalChosen,
    GoalJudged,
    GoalKept,
    Invested,
    LastRoundDrawn,
    Placed,
)
from game.rules.events import Change, Event
from game.scenes.boards.boroughs.words import terms
from game.scenes.common.players import Player
from game.ui.text.tooltip import Row
from game.words.message import Message, Text, chained


def narrate(event: Event, players: Sequence[Player]) -> Row | None:
    """Return an event's line in the log, if it has one."""
    if isinstance(event, Change):
        row = terms.explain_changes([event])
        owner = (players[event.seat].icon, " ") if len(players) > 1 else ()
        return Row(chained(owner, row.words), row.lead)
    if isinstance(event, LastRoundDrawn):
        return Row(
            Message(
                "Last Round is drawn: the game ends with round {round}", round=event.final_round
            )
        )
    if event.seat is None:
        return (
            Row(Message("Nobody wins {goal}", goal=event.goal.name))
            if isinstance(event, GoalJudged)
            else None
        )
    player = players[event.seat].tag
    match event:
        case GoalChosen():
            return Row(Message("{player} chose a secret goal", player=player))
        case GoalKept(goal=goal, private=False):
            return Row(Message("{player} keeps the goal {goal}", player=player, goal=goal.name))
        case Placed(tile=tile, taken=taken) if tile.is_lake:
            return Row(
                Message("{player} made a lake of the {tile}", player=player, tile=taken.name)
            )
        case Placed(tile=tile):
            return Row(Message("{player} built the {tile}", player=player, tile=tile.name))
        case Invested(tile=tile):
            return Row(Message("{player} invested in the {tile}", player=player, tile=tile.name))
        case Discarded(tile=tile):
            return Row(
                Message(
                    "{player} removed the {tile} from the market", player=player, tile=tile.name
                )
            )
        case GoalJudged(goal=goal):
            return Row(Message("{player} wins {goal}", player=player, goal=goal.name))
    return None


def deed(event: Placed | Invested) -> list[Text]:
    """From the fullest wording to the shortest."""
    if isinstance(event, Placed) and event.tile.is_lake:
        return [Message("Made a lake")]
    names = terms.names(event.tile)
    if isinstance(event, Placed):
        return [*(Message("Built {name}", name=name) for name in names), Message("Built a tile")]
    return [*(Message("Invested in {name}", name=name) for name in names), Message("Invested")]
