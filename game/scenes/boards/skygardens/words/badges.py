"""The badges of Skygardens."""

from game.scenes.boards.skygardens.words import awards
from game.scenes.results.badges import Shelf
from game.words.message import Message, plural

_SHELF = Shelf("skygardens", "green")

BADGES = (
    _SHELF.at_least(
        7,
        "gardens",
        Message("Hanging Gardens"),
        plural("Grow {n} skygarden in one city.", "Grow {n} skygardens in one city."),
        "publics/nursery",
        awards.GARDENS,
    ),
    _SHELF.at_least(
        6,
        "variety",
        Message("One of Each"),
        plural("Build {n} kind of tower.", "Build all {n} kinds of tower."),
        "publics/museum",
        awards.VARIETY,
    ),
    _SHELF.at_least(
        4,
        "publics",
        Message("For Everyone"),
        plural("Build {n} public structure.", "Build {n} public structures."),
        "publics/bandstand",
        awards.PUBLICS,
    ),
    _SHELF.at_least(
        13,
        "best-turn",
        Message("Bumper Crop"),
        plural("Collect {n} point in one turn.", "Collect {n} points in one turn."),
        "publics/fountain",
        awards.BEST_TURN,
    ),
    _SHELF.badge(
        "full-city",
        Message("Every Last Plot"),
        Message("Build on every space of your city."),
        "publics/crane-yard",
        lambda ending: (seat for seat, city in enumerate(ending.position.cities) if not city.empty),
    ),
)
