"""What the stars of Townwright's towns count."""

from game.rules.townwright import TownwrightPosition, scoring
from game.rules.townwright.cards import ORCHARDS, RESOURCES, Card
from game.table.journey.towns import Measure

_ECOLOGY = RESOURCES.index("ecology")


def _built(position: TownwrightPosition, seat: int) -> list[Card]:
    return [card for card in position.towns[seat].city if card not in ORCHARDS]


def _buildings(position: TownwrightPosition, seat: int) -> int:
    return len(_built(position, seat))


def _costing_ecology(position: TownwrightPosition, seat: int) -> int:
    return sum(card.cost[_ECOLOGY] > 0 for card in _built(position, seat))


def _producers(position: TownwrightPosition, seat: int) -> int:
    return sum(card.kind == "producer" for card in _built(position, seat))


def _token_points(position: TownwrightPosition, seat: int) -> int:
    town = position.towns[seat]
    return sum(scoring.worth(token, town) for token in town.tokens)


def _kinds_produced(position: TownwrightPosition, seat: int) -> int:
    return sum(amount > 0 for amount in position.towns[seat].permanent)


MEASURES: dict[str, Measure] = {
    "buildings": _buildings,
    "costing_ecology": _costing_ecology,
    "producers": _producers,
    "token_points": _token_points,
    "kinds_produced": _kinds_produced,
}
