"""The symbols of Power Lines, and its plants and fuel in words."""

from game.rules.powerlines.components import Fuel, Plant, Stock
from game.scenes.play.words import Stat
from game.ui.text import typography
from game.ui.text.typography import Icon, Part

CASH = Icon("icons/cash")
CITY = Icon("powerlines/icons/city")
POWER = Icon("powerlines/icons/power")
PLANT = Icon("powerlines/icons/plant")

STATS = (
    Stat("cash", CASH, "money", "Buys plants, fuel and cities."),
    Stat("cities", CITY, "cities", "Each earns money if it is powered."),
    Stat("capacity", POWER, "capacity", "How many cities these plants can power."),
)


def fuel_icon(fuel: Fuel) -> Icon:
    return Icon(f"powerlines/icons/{fuel.word}")


def kind_icon(plant: Plant) -> Icon:
    return Icon(f"powerlines/icons/{plant.kind if plant.burns else 'clean'}")


def cities(count: int) -> str:
    return f"{count} {'city' if count == 1 else 'cities'}"


def ordinal(place: int) -> str:
    return f"{place}{({1: 'st', 2: 'nd', 3: 'rd'}).get(place, 'th')}"


def stock_words(stock: Stock) -> str:
    """
    >>> stock_words((2, 0, 1, 0))
    '2 coal and 1 garbage'
    """
    return typography.listed(
        [f"{stock[fuel]} {fuel.word}" for fuel in Fuel if stock[fuel]] or ["no fuel"]
    )


def stock_icons(stock: Stock, gap: str = " ") -> tuple[Part, ...]:
    held = (fuel for fuel in Fuel if stock[fuel])
    return tuple(part for fuel in held for part in (gap, fuel_icon(fuel), str(stock[fuel])))[1:]


def describe(plant: Plant) -> str:
    if not plant.burns:
        return f"Powers {cities(plant.powers)}, and needs no fuel."
    fuel = "coal or oil, in any mix," if plant.kind == "hybrid" else plant.kind
    return f"Burns {plant.burns} {fuel} to power {cities(plant.powers)}."
