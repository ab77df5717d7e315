"""The companies, the markets and the map, for someone who cannot see them."""

from game.rules.powerlines import fuel
from game.rules.powerlines.components import Fuel, Plant, Stock
from game.rules.powerlines.events import Phase
from game.scenes.boards.powerlines.state import PowerLinesTable
from game.scenes.boards.powerlines.words import terms
from game.scenes.play.aloud import all_of, fact, said
from game.words.message import Message, Text
from game.words.phrases import dollars, listed

_CHEAPEST = 6


def plant(plant: Plant, *notes: Text | None) -> Text:
    """Return a plant, with what it burns and powers."""
    return said(terms.title(plant), terms.describe(plant), *notes)


def for_sale(kind: Fuel, track: Stock) -> Text:
    """Return how much of a fuel is for sale, and from what price."""
    price = fuel.price(track, kind)
    stock = Message(
        "{track} for sale. The next costs ${price}.", track=track[kind], price=price or 0
    )
    return fact(terms.FUEL_TITLES[kind], stock if price else Message("sold out"))


def stepper(kind: Fuel, track: Stock, basket: Stock, name: Text) -> Text:
    """Return a button that buys or puts back a fuel, with the count so far and the next price."""
    count = basket[kind]
    cost = fuel.bill(track, fuel.tokens(kind, count))
    # Translators: {count} is how many tokens of one fuel have been chosen. It may be 0.
    so_far = Message("So far: {count}, for ${price}.", count=count, price=cost or 0)
    return said(name, so_far, for_sale(kind, fuel.minus(track, basket)))


def city(table: PowerLinesTable, city: int, heading: Text = "") -> Text:
    """Return a city's houses and its lines, after its name or what can be done there."""
    position = table.shown
    names, owners = position.network.names, position.houses[city]
    return said(
        heading or names[city],
        fact(Message("Houses"), all_of(table.players[seat].name for seat in owners)),
        terms.lines_from(position.network, city),
    )


def purse(table: PowerLinesTable, seat: int) -> Text:
    """Return a player's money, if it may be seen."""
    if not table.purses.shows(seat):
        return Message("The money is hidden.")
    return fact(Message("Money"), dollars(table.position.companies[seat].cash))


def standing(table: PowerLinesTable, seat: int) -> list[Text]:
    """Return a player's money, cities, fuel and plants."""
    company, names = table.position.companies[seat], table.position.network.names
    count, cities = terms.cities(len(company.cities)), [names[each] for each in company.cities]
    return [
        purse(table, seat),
        fact(count, listed(cities)) if cities else said(count),
        terms.in_store(company),
        *map(plant, sorted(company.plants)),
    ]


def market(table: PowerLinesTable) -> list[Text]:
    """Return the plants, the fuel and the cheapest cities, with the phase's business first."""
    position = table.position
    coming = [terms.title(each) for each in position.market.plants if each not in position.on_sale]
    plants = [
        *map(plant, position.on_sale),
        *([fact(Message("Coming next"), listed(coming))] if coming else []),
    ]
    fuels = [said(*(for_sale(kind, position.track) for kind in Fuel))]
    prices = (
        (position.city_price(table.person, number), name)
        for number, name in enumerate(position.network.names)
    )
    cheapest = sorted((price, name) for price, name in prices if price)[:_CHEAPEST]
    told = (Message("{city} ${cost}", city=name, cost=price) for price, name in cheapest)
    cities = [fact(Message("Your cheapest cities"), all_of(told))]
    if position.phase is Phase.BUILD:
        return [*cities, *fuels, *plants]
    return (
        [*fuels, *plants, *cities] if position.phase is Phase.FUEL else [*plants, *fuels, *cities]
    )
