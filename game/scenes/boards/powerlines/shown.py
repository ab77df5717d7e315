"""The position as it is on show: the true one, less what has not landed yet."""

from collections.abc import Sequence
from itertools import takewhile

from game.rules.events import Change, Event
from game.rules.powerlines import PowerLinesPosition, fuel
from game.rules.powerlines.auction import Auction
from game.rules.powerlines.components import FUELS
from game.rules.powerlines.events import (
    Bought,
    Built,
    Drawn,
    Ordered,
    Refilled,
    Retired,
    Scrapped,
    Sold,
    StepBegan,
)
from game.table.match import Played


def rewound(
    before: PowerLinesPosition, after: PowerLinesPosition, unlanded: Sequence[Event]
) -> PowerLinesPosition:
    """Fit only to be drawn. Its phase, and whose turn it is, are those of `after`."""
    shown = after.copy()
    for event in reversed(unlanded):
        match event:
            case Sold(seat=seat, plant=plant, price=price):
                shown.companies[seat].plants = shown.companies[seat].without(plant)
                shown.market.add(plant)
                shown.auction = Auction(plant, price, (seat,))
            case Scrapped(seat=seat):
                shown.companies[seat].plants = before.companies[seat].plants
            case Drawn(plant=plant) if plant:
                shown.market.take(plant)
            case Retired(plant=plant):
                shown.market.add(plant)
            case Bought():
                shown.track = fuel.plus(shown.track, fuel.tokens(event.fuel))
            case Refilled(tokens=tokens):
                shown.track = fuel.minus(shown.track, tokens)
            case Built(seat=seat):
                shown.houses[event.city] = shown.houses[event.city][:-1]
                shown.companies[seat].cities = shown.companies[seat].cities[:-1]
            case Change(seat=seat, track=track) if track in FUELS:
                company = shown.companies[seat]
                company.stock = fuel.minus(company.stock, fuel.tokens(FUELS[track], event.amount))
            case Ordered():
                shown.order = before.order
            case StepBegan():
                shown.step = before.step
    return shown


def events_since(number: int, history: Sequence[Played], unlanded: Sequence[Event]) -> list[Event]:
    """All that has landed since a round began."""
    steps = list(takewhile(lambda played: played.before.round >= number, reversed(history)))
    events = [event for played in reversed(steps) for event in played.events]
    return events[: max(0, len(events) - len(unlanded))]
