"""What each player did that deserves an award."""

from collections.abc import Iterator, Sequence

from game.rules.boroughs.events import GoalBonus, Invested, Placed, Upkeep
from game.rules.events import Change
from game.scenes.boards.boroughs.words import terms
from game.scenes.results.awards import Feat, Honour, events_of
from game.table.match import Played
from game.words.message import Icon, Message, plural

CATEGORIES = {
    category: Honour(title, terms.kind_icon(category), reason, par)
    for category, title, reason, par in (
        (
            "residential",
            Message("Home Maker"),
            plural("Built {n} residential tile.", "Built {n} residential tiles."),
            5,
        ),
        (
            "commercial",
            Message("Shopkeeper"),
            plural("Built {n} commercial tile.", "Built {n} commercial tiles."),
            5,
        ),
        (
            "industrial",
            Message("Busy Hands"),
            plural("Built {n} industrial tile.", "Built {n} industrial tiles."),
            4,
        ),
        (
            "civic",
            Message("Public Spirit"),
            plural("Built {n} civic tile.", "Built {n} civic tiles."),
            5,
        ),
        ("lake", Message("Lake Lover"), plural("Dug {n} lake.", "Dug {n} lakes."), 5),
    )
}
INVESTMENTS = Honour(
    Message("Shrewd Investor"),
    Icon("icons/marker", Message("investment")),
    plural("Made {n} investment.", "Made {n} investments."),
    par=4,
)
GOALS = Honour(
    Message("Goal Getter"),
    Icon("icons/crown", Message("crown")),
    plural("Won {n} person with goals.", "Won {n} people with goals."),
    par=35,
)
GROWTH = Honour(
    Message("Talk of the Town"),
    terms.REP,
    plural("Reputation drew {n} person in one turn.", "Reputation drew {n} people in one turn."),
    par=11,
)
INCOME = Honour(
    Message("Money Maker"),
    terms.CASH,
    plural("Collected ${n} of income.", "Collected ${n} of income."),
    par=90,
)


def feats(history: Sequence[Played]) -> list[Feat]:
    """Return the feats of a finished game."""
    placed = events_of(history, Placed)
    gains = [each for each in events_of(history, Change) if each.amount > 0]

    def gained(track: str, cause: Upkeep) -> Iterator[tuple[int, int]]:
        return ((e.seat, e.amount) for e in gains if (e.track, e.cause) == (track, cause))

    found = [
        *INVESTMENTS.by_count(each.seat for each in events_of(history, Invested)),
        *GOALS.by_sum((e.seat, e.amount) for e in gains if isinstance(e.cause, GoalBonus)),
        *GROWTH.by_best(gained("pop", Upkeep.GROWTH)),
        *INCOME.by_sum(gained("cash", Upkeep.INCOME)),
    ]
    for category, honour in CATEGORIES.items():
        found += honour.by_count(each.seat for each in placed if each.tile.category == category)
    return found
