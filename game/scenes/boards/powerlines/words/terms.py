"""The symbols of Power Lines, and its plants and fuel in words."""

from collections.abc import Iterable

from game.rules.powerlines.company import Company
from game.rules.powerlines.components import FUELS, Fuel, Kind, Plant, Stock
from game.rules.powerlines.network import Network
from game.scenes.play.words import Stat
from game.words.message import Icon, Message, Part, Text, plural
from game.words.phrases import listed, separated

CASH = Icon("icons/cash", Message("money"))
CITY = Icon("powerlines/icons/city", Message("cities"))
POWER = Icon("powerlines/icons/power", Message("power"))
PLANT = Icon("powerlines/icons/plant", Message("plant"))

STATS = (
    Stat("cash", CASH, Message("Money"), Message("Buys plants, fuel and cities.")),
    Stat("cities", CITY, Message("Cities"), Message("Each earns money if it is powered.")),
    Stat(
        "capacity", POWER, Message("Capacity"), Message("How many cities these plants can power.")
    ),
)

FUEL_TITLES = Message("Coal"), Message("Oil"), Message("Garbage"), Message("Uranium")
_SO_MUCH = (
    plural("{n} coal", "{n} coal"),
    plural("{n} oil", "{n} oil"),
    plural("{n} garbage", "{n} garbage"),
    plural("{n} uranium", "{n} uranium"),
)
_PLANTS: dict[Kind, Message] = {
    "coal": Message("Coal plant {number}"),
    "oil": Message("Oil plant {number}"),
    "hybrid": Message("Hybrid plant {number}"),
    "garbage": Message("Garbage plant {number}"),
    "uranium": Message("Uranium plant {number}"),
    "wind": Message("Wind plant {number}"),
    "fusion": Message("Fusion plant {number}"),
}


def fuel_icon(fuel: Fuel) -> Icon:
    """Return a fuel's symbol."""
    return Icon(f"powerlines/icons/{fuel.word}", fuel.noun)


def kind_icon(plant: Plant) -> Icon:
    """Return the symbol of what a plant burns."""
    if plant.kind == "hybrid":
        return Icon("powerlines/icons/hybrid", Message("coal or oil"))
    return (
        fuel_icon(FUELS[plant.kind])
        if plant.burns
        else Icon("powerlines/icons/clean", Message("no fuel"))
    )


def title(plant: Plant) -> Message:
    """Return a plant's name."""
    return _PLANTS[plant.kind].given(number=plant.number)


def plants(some: Iterable[Plant]) -> Message:
    """Return one or more plants by their numbers.

    >>> from game.rules.powerlines.components import PLANTS
    >>> str(plants([PLANTS[20], PLANTS[10]]))
    'plants 10 and 20'
    """
    numbers = [str(plant.number) for plant in sorted(some)]
    return plural("plant {numbers}", "plants {numbers}", n=len(numbers), numbers=listed(numbers))


def cities(count: int) -> Message:
    """Return a number of cities in words."""
    return plural("{n} city", "{n} cities", n=count)


def stock_words(stock: Stock) -> Text:
    """Return some fuel in words.

    >>> str(stock_words((2, 0, 1, 0)))
    '2 coal and 1 garbage'
    """
    return listed(
        [_SO_MUCH[fuel].given(n=stock[fuel]) for fuel in Fuel if stock[fuel]]
        or [Message("no fuel")]
    )


def stock_icons(stock: Stock, gap: str = " ") -> tuple[Part, ...]:
    """Return some fuel as symbols with their counts."""
    held = (fuel for fuel in Fuel if stock[fuel])
    return tuple(part for fuel in held for part in (gap, fuel_icon(fuel), str(stock[fuel])))[1:]


def in_store(company: Company) -> Message:
    """Return a company's fuel, and how many cities that can power."""
    return Message(
        "With {stored} in store, {cities} can be powered.",
        stored=stock_words(company.stock),
        cities=cities(company.output),
    )


def lines_from(network: Network, city: int) -> Message:
    """Return a city's neighbours, each with what the line to it costs."""
    lines = (
        Message("{city} ${cost}", city=network.names[other], cost=cost)
        for other, cost in network.links[city].items()
    )
    return Message("Lines: {lines}", lines=separated(lines))


def describe(plant: Plant) -> Message:
    """Return what a plant burns and powers."""
    if not plant.burns:
        return plural(
            "Powers {n} city, and needs no fuel.",
            "Powers {n} cities, and needs no fuel.",
            n=plant.powers,
        )
    if plant.kind == "hybrid":
        return plural(
            "Burns {count} coal or oil, in any mix, to power {n} city.",
            "Burns {count} coal or oil, in any mix, to power {n} cities.",
            n=plant.powers,
            count=plant.burns,
        )
    load = _SO_MUCH[FUELS[plant.kind]].given(n=plant.burns)
    return plural(
        "Burns {fuel} to power {n} city.",
        "Burns {fuel} to power {n} cities.",
        n=plant.powers,
        fuel=load,
    )
