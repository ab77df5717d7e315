"""What each player did that deserves an award."""

from collections import Counter
from collections.abc import Sequence

from game.rules.events import Change
from game.rules.powerlines.components import Fuel
from game.rules.powerlines.events import Because, Bought, Built, Offered, Sold
from game.scenes.boards.powerlines.words import terms
from game.scenes.results.awards import Feat, Honour, events_of
from game.table.match import Played
from game.words.message import Icon, Message, plural

CLEAN = Honour(
    Message("Fresh Air"),
    Icon("powerlines/icons/clean", Message("no fuel")),
    plural("Bought {n} plant that burns nothing.", "Bought {n} plants that burn nothing."),
    par=2,
)
FIRSTS = Honour(
    Message("Trailblazer"),
    terms.CITY,
    plural("Built the first house in {n} city.", "Built the first house in {n} cities."),
    par=8,
)
SPREE = Honour(
    Message("Growth Spurt"),
    terms.CITY,
    plural("Connected {n} city in one round.", "Connected {n} cities in one round."),
    par=5,
)
LONGEST = Honour(
    Message("Long Haul"),
    terms.POWER,
    plural("Laid ${n} of line to reach one city.", "Laid ${n} of line to reach one city."),
    par=30,
)
DEAREST = Honour(
    Message("Bold Bidder"),
    terms.PLANT,
    plural("Paid ${n} for one plant.", "Paid ${n} for one plant."),
    par=55,
)
BARGAINS = Honour(
    Message("Bargain Hunter"),
    terms.PLANT,
    plural("Got {n} plant for its lowest bid.", "Got {n} plants for their lowest bids."),
    par=6,
)
RAISES = Honour(
    Message("Auction Ace"),
    terms.CASH,
    plural("Raised the bidding {n} time.", "Raised the bidding {n} times."),
    par=30,
)
FUEL = Honour(
    Message("Chief Stoker"),
    terms.fuel_icon(Fuel.COAL),
    plural("Bought {n} load of fuel.", "Bought {n} loads of fuel."),
    par=45,
)
INCOME = Honour(
    Message("Bright Lights"),
    terms.POWER,
    plural("Earned ${n} by powering cities.", "Earned ${n} by powering cities."),
    par=700,
)


def feats(history: Sequence[Played]) -> list[Feat]:
    """Return the feats of a finished game."""
    built, sold = events_of(history, Built), events_of(history, Sold)
    rounds = Counter(
        (each.seat, played.before.round)
        for played in history
        for each in events_of([played], Built)
    )
    income = (each for each in events_of(history, Change) if each.cause is Because.INCOME)
    first_in = {each.city: each for each in reversed(built)}
    return [
        *CLEAN.by_count(each.seat for each in sold if not each.plant.burns),
        *FIRSTS.by_count(each.seat for each in built if each is first_in[each.city]),
        *SPREE.by_best((seat, count) for (seat, _), count in rounds.items()),
        *LONGEST.by_best((each.seat, each.lines) for each in built),
        *DEAREST.by_best((each.seat, each.price) for each in sold),
        *BARGAINS.by_count(each.seat for each in sold if each.price == each.plant.least_bid),
        *RAISES.by_count(each.seat for each in events_of(history, Offered) if not each.opening),
        *FUEL.by_count(each.seat for each in events_of(history, Bought)),
        *INCOME.by_sum((each.seat, each.amount) for each in income),
    ]
