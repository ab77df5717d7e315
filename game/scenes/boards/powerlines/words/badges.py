"""The badges of Power Lines."""

from collections.abc import Iterator

from game.scenes.boards.powerlines.words import awards
from game.scenes.results.badges import Ending, Shelf, scores
from game.words.message import Message, plural

_SHELF = Shelf("powerlines", "blue")


def _clean_plants(ending: Ending) -> Iterator[tuple[int, int]]:
    for seat, company in enumerate(ending.position.companies):
        yield seat, sum(not plant.burns for plant in company.plants)


BADGES = (
    _SHELF.at_least(
        2,
        "clean",
        Message("Clear Skies"),
        plural(
            "Finish with {n} plant that burns nothing.", "Finish with {n} plants that burn nothing."
        ),
        "plants/wind-3",
        _clean_plants,
    ),
    _SHELF.at_least(
        5,
        "spree",
        Message("Power Surge"),
        plural("Connect {n} city in one round.", "Connect {n} cities in one round."),
        "icons/power",
        awards.SPREE,
    ),
    _SHELF.at_least(
        11,
        "firsts",
        Message("Pioneer"),
        plural("Be first into {n} city.", "Be first into {n} cities."),
        "houses/orange",
        awards.FIRSTS,
    ),
    _SHELF.at_least(
        7,
        "bargains",
        Message("Penny Wise"),
        plural("Get {n} plant for its lowest bid.", "Get {n} plants for their lowest bids."),
        "plants/hybrid-2",
        awards.BARGAINS,
    ),
    _SHELF.at_least(
        18,
        "score",
        Message("Seen from Space"),
        plural("Power {n} city at the end.", "Power {n} cities at the end."),
        "plants/fusion-3",
        scores,
    ),
)
