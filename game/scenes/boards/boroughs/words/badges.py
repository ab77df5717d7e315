"""The badges of Boroughs."""

from collections import Counter
from collections.abc import Iterable

from game.rules.boroughs.components import HIGHEST
from game.rules.boroughs.events import GoalJudged
from game.scenes.boards.boroughs.words import awards
from game.scenes.results.awards import events_of
from game.scenes.results.badges import Ending, Shelf, scores
from game.words.message import Message, plural

_SHELF = Shelf("boroughs", "sky")


def _goals_won(ending: Ending) -> Iterable[tuple[int, int]]:
    judged = events_of(ending.history, GoalJudged)
    return Counter(each.seat for each in judged if each.seat is not None).items()


BADGES = (
    _SHELF.at_least(
        6,
        "lakes",
        Message("Land of Lakes"),
        plural("Dig {n} lake in one borough.", "Dig {n} lakes in one borough."),
        "lake",
        awards.CATEGORIES["lake"],
    ),
    _SHELF.at_least(
        HIGHEST,
        "income",
        Message("Boom Town"),
        plural("Raise your income to {n}.", "Raise your income to {n}."),
        "mint",
        lambda ending: ending.peaks("inc"),
    ),
    _SHELF.at_least(
        12,
        "reputation",
        Message("The Place to Be"),
        plural("Raise your reputation to {n}.", "Raise your reputation to {n}."),
        "resort",
        lambda ending: ending.peaks("rep"),
    ),
    _SHELF.at_least(
        3,
        "goals",
        Message("Hat Trick"),
        plural("Win {n} goal in one game.", "Win {n} goals in one game."),
        "stadium",
        _goals_won,
    ),
    _SHELF.at_least(
        150,
        "score",
        Message("Metropolis"),
        plural("Finish with {n} person.", "Finish with {n} people."),
        "tower-blocks",
        scores,
    ),
)
