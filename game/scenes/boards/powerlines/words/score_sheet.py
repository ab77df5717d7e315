"""How the final scores came about."""

from collections import Counter
from collections.abc import Sequence

from game.rules.events import Change
from game.rules.position import SCORE
from game.rules.powerlines import PowerLinesPosition
from game.rules.powerlines.components import Fuel
from game.rules.powerlines.events import Because, Powered
from game.scenes.boards.powerlines.views.faces import PlantFace, house_of
from game.scenes.boards.powerlines.words import terms
from game.scenes.common.chart import Series
from game.scenes.common.players import Player
from game.scenes.results.awards import events_of
from game.scenes.results.score_sheet import Entry, Item, ScoreSheet
from game.table.match import Played
from game.ui.draw.art import Picture
from game.words.message import Message, Text
from game.words.phrases import dollars

_SPENDING = {
    Because.PLANT: (terms.PLANT, Message("Spent on plants"), Message("All the winning bids")),
    Because.FUEL: (terms.fuel_icon(Fuel.OIL), Message("Spent on fuel"), Message("Burnt or not")),
    Because.CITY: (terms.CITY, Message("Spent on lines"), Message("With the houses")),
}


def score_sheet(
    position: PowerLinesPosition, players: Sequence[Player], history: Sequence[Played]
) -> ScoreSheet:
    """Return how the final scores came about."""
    companies = position.companies
    owned = [Entry(len(each.cities)) for each in companies]
    unserved = [
        Entry(lack, Message("plants for {capacity}", capacity=each.capacity) if lack else "")
        for each in companies
        for lack in [min(0, each.capacity - len(each.cities))]
    ]
    unfuelled = [Entry(each.powerable - min(each.capacity, len(each.cities))) for each in companies]
    money = [Entry(0, instead=dollars(each.cash)) for each in companies]
    items = [
        Item((terms.CITY, " ", Message("Cities")), Message("Connected by the end"), owned),
        Item((terms.PLANT, " ", Message("Too few plants")), Message("Cities left dark"), unserved),
        Item(
            (terms.fuel_icon(Fuel.COAL), " ", Message("Too little fuel")),
            Message("Cities left dark"),
            unfuelled,
        ),
        Item((terms.CASH, " ", Message("Money")), Message("Only breaks a tie"), money),
    ]
    winner = position.winners()[0]
    pieces: list[Picture] = [house_of(players[winner].colour, 46)] * len(companies[winner].cities)
    pieces += [PlantFace(plant, 62) for plant in companies[winner].plants]
    series, spent = _series(history, len(players)), _spending(history, len(players))
    tie_breaks = {"cities": terms.cities, "cash": dollars}
    return ScoreSheet(
        items,
        _remark(position),
        pieces,
        terms.POWER,
        Message("Cities powered"),
        series,
        spent,
        tie_breaks,
    )


def _spending(history: Sequence[Played], seats: int) -> list[Item]:
    paid = Counter[tuple[object, int]]()
    for change in events_of(history, Change):
        if change.track == "cash":
            paid[change.cause, change.seat] -= change.amount
    return [
        Item(
            (icon, " ", label),
            note,
            [Entry(0, instead=dollars(paid[cause, seat])) for seat in range(seats)],
        )
        for cause, (icon, label, note) in _SPENDING.items()
    ]


def _series(history: Sequence[Played], seats: int) -> Series:
    """A score between rounds would say little, since the fuel has just been burnt."""
    rounds = {0: [0] * seats}
    for played in history:
        for event in played.events:
            if isinstance(event, Powered):
                rounds.setdefault(played.before.round, [0] * seats)[event.seat or 0] = event.cities
    return Series(Message("Cities powered in each round"), list(rounds.values()))


def _remark(position: PowerLinesPosition) -> Text:
    margin = position.margin()
    if margin is None:
        return Message("Level on cities powered, on cities and on money.")
    measure, first, second = margin
    if measure == SCORE:
        return Message("The most cities powered, by {margin}.", margin=first - second)
    if measure == position.tie_breaks[0]:
        if measure == "cash":
            return Message(
                "Level on cities powered, so more money wins: ${first} against ${second}.",
                first=first,
                second=second,
            )
        return Message(
            "Level on cities powered, so the larger network wins: {first} against {second}.",
            first=first,
            second=second,
        )
    if measure == "cash":
        return Message(
            "Level on cities powered and connected, so more money wins: ${first} against "
            "${second}.",
            first=first,
            second=second,
        )
    return Message(
        "Level on cities powered and on money, so the larger network wins: {first} against "
        "{second}.",
        first=first,
        second=second,
    )
