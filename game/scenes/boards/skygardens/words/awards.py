"""What each player did that deserves an award."""

from collections import Counter
from collections.abc import Sequence

from game.rules.events import Change, Event
from game.rules.skygardens.components import Tower
from game.rules.skygardens.events import Built, Claim, Phase, Repaid, TileEffect, Upgraded
from game.scenes.boards.skygardens.words import terms
from game.scenes.results.awards import Feat, Honour, events_of
from game.table.match import Played
from game.words.message import Message, plural

GARDENS = Honour(
    Message("Green Fingers"),
    terms.icon("skygarden"),
    plural("Grew {n} skygarden.", "Grew {n} skygardens."),
    par=5,
)
TOWERS = Honour(
    Message("Cloud Piercer"),
    terms.icon("skyscraper"),
    plural("Raised {n} skyscraper.", "Raised {n} skyscrapers."),
    par=11,
)
PUBLICS = Honour(
    Message("Public Spirit"),
    terms.icon("public"),
    plural("Built {n} public structure.", "Built {n} public structures."),
    par=5,
)
VARIETY = Honour(
    Message("Collector"),
    terms.icon("building"),
    plural("Built {n} kind of tower.", "Built {n} different kinds of tower."),
    par=6,
)
EARNINGS = Honour(
    Message("Golden Touch"),
    terms.CASH,
    plural("Earned {n} Ecoin from buildings.", "Earned {n} Ecoins from buildings."),
    par=80,
)
FINDS = Honour(
    Message("Treasure Hunter"),
    terms.LAID,
    plural("Picked up {n} waiting Ecoin.", "Picked up {n} waiting Ecoins."),
    par=50,
)
BEST_TURN = Honour(
    Message("Grand Slam"),
    terms.POINTS,
    plural("Collected {n} point in one turn.", "Collected {n} points in one turn."),
    par=10,
)
FINISH = Honour(
    Message("Big Finish"),
    terms.POINTS,
    plural("Structures added {n} point at the end.", "Structures added {n} points at the end."),
    par=10,
)
REPAID = Honour(
    Message("Good as Gold"),
    terms.LOANS,
    plural("Paid back {n} loan.", "Paid back {n} loans."),
    par=8,
)


def feats(history: Sequence[Played]) -> list[Feat]:
    """Return the feats of a finished game."""
    built = events_of(history, Built)
    towers = [each for each in built if isinstance(each.tile, Tower)]
    gains = [each for each in events_of(history, Change) if each.amount > 0]
    cash = [each for each in gains if each.track == "cash"]
    final = (each for each in gains if (each.track, each.phase) == ("points", Phase.OVER))
    return [
        *GARDENS.by_count(each.seat for each in events_of(history, Upgraded)),
        *TOWERS.by_count(each.seat for each in towers),
        *PUBLICS.by_count(each.seat for each in built if not isinstance(each.tile, Tower)),
        *VARIETY.by_count(seat for seat, _ in dict.fromkeys((t.seat, t.tile) for t in towers)),
        *EARNINGS.by_sum((e.seat, e.amount) for e in cash if isinstance(e.cause, TileEffect)),
        *FINDS.by_sum((e.seat, e.amount) for e in cash if isinstance(e.cause, Claim)),
        *BEST_TURN.by_best((seat, n) for (seat, _), n in _points_by_turn(history).items()),
        *FINISH.by_sum((e.seat, e.amount) for e in final if isinstance(e.cause, TileEffect)),
        *REPAID.by_sum((each.seat, each.loans) for each in events_of(history, Repaid)),
    ]


def _points_by_turn(history: Sequence[Played]) -> Counter[tuple[int, int]]:
    """By seat and turn. Every turn opens with a building or an upgrade."""
    points, turn = Counter[tuple[int, int]](), 0
    for event in events_of(history, Event):
        turn += isinstance(event, Built | Upgraded)
        in_a_turn = event.phase in (Phase.ACTION, Phase.LINE, Phase.USE)
        if isinstance(event, Change) and event.track == "points" and in_a_turn:
            points[event.seat, turn] += event.amount
    return points
