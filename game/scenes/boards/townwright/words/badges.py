"""The badges of Townwright."""

from game.scenes.boards.townwright.words import awards
from game.scenes.results.badges import Shelf, scores
from game.words.message import Message, plural

_SHELF = Shelf("townwright", "orange")

BADGES = (
    _SHELF.at_least(
        2,
        "balance",
        Message("A Bit of Everything"),
        plural("Produce {n} of every resource.", "Produce {n} of every resource."),
        "buildings/fruit-stall",
        lambda ending: enumerate(min(town.permanent) for town in ending.position.towns),
    ),
    _SHELF.at_least(
        4,
        "pairs",
        Message("Two by Two"),
        plural("Build two at once in {n} turn.", "Build two at once in {n} turns."),
        "buildings/terrace-row",
        awards.PAIRS,
    ),
    _SHELF.at_least(
        5,
        "landmarks",
        Message("Worth the Trip"),
        plural("Build {n} landmark in one town.", "Build {n} landmarks in one town."),
        "buildings/castle",
        awards.LANDMARKS,
    ),
    _SHELF.at_least(
        35,
        "tokens",
        Message("Civic Treasure"),
        plural("Win {n} point with civic tokens.", "Win {n} points with civic tokens."),
        "buildings/city-hall",
        awards.TOKENS,
    ),
    _SHELF.at_least(
        60,
        "score",
        Message("Golden Town"),
        plural("Score {n} point.", "Score {n} points."),
        "buildings/golden-palace",
        scores,
    ),
)
