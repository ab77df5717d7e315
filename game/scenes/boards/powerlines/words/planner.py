"""What the planner says: its prompt, its sums, and its advice on the order."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.powerlines import PowerLinesPosition, planning
from game.rules.powerlines.events import Phase
from game.rules.powerlines.planning import Forecast
from game.scenes.boards.powerlines.plans import Plan
from game.scenes.boards.powerlines.words import terms
from game.scenes.play.words import Prompt
from game.ui.access.controls import Action
from game.ui.draw import theme
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Message, Text, in_context, plural
from game.words.phrases import dollars, listed, sentences, separated

PLAN = in_context("cities that are pencilled in", "Plan")
SUMS = Message("Your plan’s sums")


class Sum(NamedTuple):
    """One line of a plan's reckoning."""

    label: Text
    brief: Text | None
    """None for a line that is left out where room is short."""
    figure: Text
    ink: str = theme.INK
    outcome: bool = False


def prompt(name: str, phase: Phase, close: Action, clear: Action | None) -> Prompt:
    """Return the prompt for someone who is pencilling in cities."""
    how, free = Message("Click a city to add it or rub it out."), Message("Nothing is built.")
    title = (
        Message("{name}, plan next round", name=name)
        if phase is Phase.POWER
        else Message("{name}, pencil in cities", name=name)
    )
    return Prompt(
        title,
        [sentences(how, free), sentences(Message("Click a city."), free), free],
        (Message("Close plan"), close),
        (Message("Rub all out"), clear) if clear else None,
        for_everyone=True,
        aloud=lambda: sentences(Message("Enter adds a city, or rubs it out."), free),
    )


def sums(forecast: Forecast, plan: Plan) -> list[Sum]:
    """Return a forecast line by line, from the money in hand to the income."""
    lines = [Sum(Message("Your money"), None, dollars(forecast.cash))]
    if forecast.due is not None:
        due = Message("+${amount}", amount=forecast.due)
        lines.append(Sum(Message("This round’s income"), Message("Due"), due))
    if forecast.bid is not None:
        lines.append(Sum(Message("This bid"), in_context("a sum", "Bid"), _cost(forecast.bid)))
    if forecast.fuel is not None:
        fuel = label = Message("Fuel")
        if forecast.scrapped:
            label = Message("Fuel, if you scrap {plant}", plant=forecast.scrapped.number)
        lines.append(Sum(label, fuel, _cost(forecast.fuel)))
    building = plural("{n} planned city", "{n} planned cities", n=len(plan.stops))
    lines.append(Sum(building, PLAN, _cost(forecast.building)))
    left, ink = (
        (in_context("money", "Left"), theme.GAIN)
        if forecast.left >= 0
        else (in_context("money", "Short by"), theme.LOSS)
    )
    lines.append(Sum(left, left, dollars(abs(forecast.left)), ink, outcome=True))
    return [*lines, _reward(forecast)]


def read_out(lines: list[Sum]) -> Text:
    """Return the sums as they are spoken."""
    said = [Message("{label}: {figure}", label=line.label, figure=line.figure) for line in lines]
    return separated(said)


def sums_tooltip(lines: list[Sum], plan: Plan, position: PowerLinesPosition) -> Tooltip:
    """Return the sums in full, with what they take for granted."""
    rows = [Row(line.label, line.figure) for line in lines]
    notes = [_taken(position, plan)] if plan.lost else []
    if position.phase is Phase.FUEL:
        notes.append(Message("The fuel is what you have chosen so far."))
    elif position.phase is not Phase.BUILD:
        notes.append(Message("The fuel is the cheapest for these cities, if nobody buys first."))
    return Tooltip(SUMS, (*rows, *(Row(note, heading=True) for note in notes)))


def city_tooltip(name: str, city: int, plan: Plan, larger: Plan | None) -> Tooltip:
    """Return what a click on a city does. `larger` is the plan with it, if its total may show."""
    if city in plan.cities:
        return Tooltip(Message("Rub out {city}", city=name))
    rows = [Row(Message("if it is built last"), dollars(plan.prices[city]))] if plan.stops else []
    if larger:
        total = dollars(sum(stop.price for stop in larger.stops))
        rows.append(Row(Message("the whole plan, in its cheapest order"), total))
    rows.append(Row(Message("Nothing is built or paid"), heading=True))
    return Tooltip(Message("Pencil in {city}", city=name), tuple(rows))


def with_losses(position: PowerLinesPosition, plan: Plan, details: Sequence[Text]) -> list[Text]:
    """Return a builder's wordings, led by any news that planned cities have filled up."""
    if not plan.lost:
        return list(details)
    news = _taken(position, plan)
    brief = plural("{n} planned city is taken.", "{n} planned cities are taken.", n=len(plan.lost))
    return [*(sentences(news, words) for words in details), news, brief]


def next_stop(city: str, price: int) -> list[Text]:
    """Return wordings of what a builder's plan has next."""
    return [
        Message("Next in the cheapest order: {city}, for ${price}.", city=city, price=price),
        Message("Next: {city}, ${price}.", city=city, price=price),
        Message("Next: ${price}.", price=price),
    ]


def order_advice(position: PowerLinesPosition, plan: Plan, city: int) -> list[Row]:
    """Return a warning if building this city now would make the whole plan dearer."""
    cities = [stop.city for stop in plan.stops]
    if city not in cities:
        return []
    site = planning.building_site(position)
    first = planning.build_cheaply(site, [city])
    rest = planning.build_cheaply(site, (each for each in cities if each != city))
    if sum(stop.price for stop in first + rest) == sum(stop.price for stop in plan.stops):
        return []
    name = position.network.names[cities[0]]
    return [Row(Message("Your plan is cheaper if {city} comes first", city=name), heading=True)]


def _taken(position: PowerLinesPosition, plan: Plan) -> Message:
    names = listed([position.network.names[city] for city in plan.lost])
    return plural("{names} is taken.", "{names} are taken.", n=len(plan.lost), names=names)


def _cost(amount: int) -> Message:
    return Message("−${amount}", amount=amount) if amount else dollars(0)


def _reward(forecast: Forecast) -> Sum:
    share = Message(
        "{powered} of {cities}",
        powered=(terms.POWER, str(forecast.powered)),
        cities=(terms.CITY, str(forecast.cities)),
    )
    if forecast.income is None:
        return Sum(Message("Final count"), Message("Powers"), share, outcome=True)
    label = Message("Earns, with {share}", share=share)
    return Sum(label, Message("Earns"), dollars(forecast.income), outcome=True)
