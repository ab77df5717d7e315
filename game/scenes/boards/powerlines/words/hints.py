"""Words a move in Power Lines. It never tells how much money anyone has."""

from collections.abc import Sequence

from game.rules.powerlines import PowerLinesPosition, fuel, planning
from game.rules.powerlines.components import Fuel, Plant, income
from game.rules.powerlines.events import Built, Phase
from game.rules.powerlines.moves import Bid, Build, Keep, Open, Run, Scrap
from game.scenes.boards.powerlines.choices import basket_of
from game.scenes.boards.powerlines.words import terms
from game.scenes.play.advice import Advice, because
from game.words.message import Message, Text, plural
from game.words.phrases import listed

_NAMED_CITIES = 3

_FOR_A_PLANT = {
    "final_count": Message("You need it for the final count."),
    "earnings": Message("It can earn more in the next round."),
    "later_earnings": Message("It can earn more as your network grows."),
    "capacity": Message("You will need that capacity before the end."),
    "plants_needed": Message("It saves you buying another before the end."),
    "running_cost": Message("It is cheap to run."),
    "lasting_plants": Message("It is large enough to keep to the end."),
    "cities": Message("It lets you power more cities."),
    "cash": Message("It leaves you money to build with."),
}
_AGAINST_A_PLANT = {
    "cities": Message("The money is better spent on cities."),
    "dark_cities": Message("The money is better spent on cities."),
    "cash": Message("You do better to keep the money."),
    "running_cost": Message("More plants would only add to your fuel bill."),
    "final_count": Message("You need the money for the final count."),
}
_LATER = ("earnings", "later_earnings", "plants_needed", "lasting_plants")
"""The features that only another round could make good."""

_FOR_CITIES = {
    "final_count": Message("The final count is near."),
    "room": Message("It leaves cheap cities within reach."),
    "earnings": Message("A larger network earns more in the rounds to come."),
    "later_earnings": Message("A larger network earns more in the rounds to come."),
    "dark_cities": Message("It takes the place before a rival can."),
    "leading": Message("Building more could put you ahead in the player order."),
}


def put_in_words(position: PowerLinesPosition, advice: Advice) -> tuple[Message, list[Text]]:
    """What to do, and why."""
    move, company, auction = advice.moves[0], position.mover, position.auction
    match move:
        case Open(plant):
            return Message("put up plant {plant}", plant=plant.number), because(
                _merit(position, plant), _reason(_FOR_A_PLANT, advice)
            )
        case Bid(bid) if auction:
            why = _reason(_FOR_A_PLANT, advice) or Message("A rival should not have it so cheaply.")
            return Message("bid ${bid}", bid=bid), because(_merit(position, auction.plant), why)
        case Scrap(plant):
            kept = sum(each.powers for each in company.without(plant))
            return Message("scrap plant {plant}", plant=plant.number), because(
                Message("You will miss it least."),
                Message("The rest power {cities}.", cities=terms.cities(kept)),
            )
        case Keep(coal, oil):
            return Message("keep {coal} coal and {oil} oil", coal=coal, oil=oil), because(
                Message("That mix is worth most to your plants.")
            )
    if position.phase is Phase.AUCTION:
        why = _reason(_AGAINST_A_PLANT, advice) or _AGAINST_A_PLANT["cash"]
        if auction:
            return Message("drop out"), because(
                why, Message("The next bid would be ${bid}.", bid=auction.least_raise)
            )
        return Message("buy no plant"), because(
            Message(
                "Your plants can already power {cities}.", cities=terms.cities(company.capacity)
            ),
            why,
        )
    if position.phase is Phase.FUEL:
        return _fuelling(position, advice)
    if position.phase is Phase.BUILD:
        return _building(position, advice)
    plants = [move.plant for move in advice.moves if isinstance(move, Run)]
    powered = company.powered_by([*plants, *position.running])

    title = Message("run no more") if position.running else Message("run no plant")
    if plants:
        title = Message("run {plants}", plants=terms.plants(plants))
    return title, because(
        Message(
            "Powering {cities} earns ${income}.",
            cities=terms.cities(powered),
            income=company.income(powered),
        ),
        Message("Nothing pays better after fuel."),
    )


def _reason(wordings: dict[str, Message], advice: Advice) -> Message | None:
    position = advice.given_in
    assert isinstance(position, PowerLinesPosition)
    timely = (name for name in advice.reasons if not (position.is_last_round and name in _LATER))
    return next((wordings[name] for name in timely if name in wordings), None)


def _merit(position: PowerLinesPosition, plant: Plant) -> Message:
    cost = planning.running_cost(position.track, plant)
    if cost is None:
        return plural("It powers {n} city.", "It powers {n} cities.", n=plant.powers)
    if cost:
        return plural(
            "It powers {n} city on ${cost} of fuel.",
            "It powers {n} cities on ${cost} of fuel.",
            n=plant.powers,
            cost=cost,
        )
    return plural(
        "It powers {n} city without fuel.", "It powers {n} cities without fuel.", n=plant.powers
    )


def _fuelling(position: PowerLinesPosition, advice: Advice) -> tuple[Message, list[Text]]:
    company, basket = position.mover, basket_of(advice.moves)
    output = fuel.most_output(company.plants, fuel.plus(company.stock, basket))
    if not any(basket):
        return Message("buy no fuel"), because(
            Message("You can already power {cities}.", cities=terms.cities(output))
            if output
            else None,
            Message("It keeps your money for building."),
        )
    spare = any(
        basket[kind]
        and output
        == fuel.most_output(
            company.plants, fuel.minus(fuel.plus(company.stock, basket), fuel.tokens(kind))
        )
        for kind in Fuel
    )
    title, bill = (
        Message("buy {fuel}", fuel=terms.stock_words(basket)),
        fuel.bill(position.track, basket) or 0,
    )
    if spare:
        now = Message("Part of it powers {cities}.", cities=terms.cities(output))
        if not output or position.is_last_round:
            return title, because(Message("It takes that fuel off the market."))
        why = because(now, Message("The rest stays in store for later."))
        return title, [why[0], Message("Burn some, and store the rest."), now]
    now = Message("For ${bill} you can power {cities}.", bill=bill, cities=terms.cities(output))
    return title, because(now, Message("It leaves the rest of your money for building."))


def _building(position: PowerLinesPosition, advice: Advice) -> tuple[Message, list[Text]]:
    company = position.mover
    owned, output = len(company.cities), company.output
    names: Sequence[str] = [move.city for move in advice.moves if isinstance(move, Build)]
    if position.is_last_round or position.ends_with(owned + len(names)):
        return _last_building(position, names)
    if not names:
        dark = Message("You could not power another city.") if owned >= output else None
        return build_in(names), because(dark, Message("The money does more next round."))
    price = sum(event.lines + event.fee for event in advice.events if isinstance(event, Built))
    gain = income(min(output, owned + len(names))) - income(min(output, owned))
    brings = plural(
        "For ${price} you gain {n} city.",
        "For ${price} you gain {n} cities.",
        n=len(names),
        price=price,
    )
    if gain:
        brings = plural(
            "For ${price} you gain {n} city and ${gain} a round.",
            "For ${price} you gain {n} cities and ${gain} a round.",
            n=len(names),
            price=price,
            gain=gain,
        )
    return build_in(names), because(brings, _reason(_FOR_CITIES, advice))


def _last_building(
    position: PowerLinesPosition, names: Sequence[str]
) -> tuple[Message, list[Text]]:
    """No income follows, so only the final count matters."""
    company = position.mover
    owned, output = (
        len(company.cities) + len(names),
        company.output,
    )
    ends = not position.is_last_round
    return build_in(names), because(
        Message("This ends the game.") if ends else Message("This is the last round."),
        Message("You finish with {cities} powered.", cities=terms.cities(min(owned, output))),
    )


def build_in(names: Sequence[str], most: int = _NAMED_CITIES) -> Message:
    """Return a turn of building in words. Of more than `most` cities, only the first is named."""
    if not names:
        return Message("build no more")
    if len(names) == 1:
        return Message("build in {city}", city=names[0])
    if len(names) <= most:
        return Message("build in {cities}", cities=listed(names))
    return plural(
        "build in {city}, then {n} more",
        "build in {city}, then {n} more",
        n=len(names) - 1,
        city=names[0],
    )
