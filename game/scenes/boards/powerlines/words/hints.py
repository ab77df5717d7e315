"""Words Hard's move in Power Lines. It never tells how much money anyone has."""

from collections.abc import Sequence

from game.rules.powerlines import PowerLinesPosition, fuel, planning
from game.rules.powerlines.components import Fuel, Plant, income
from game.rules.powerlines.events import Built, Phase
from game.rules.powerlines.moves import Bid, Build, Keep, Open, Run, Scrap
from game.scenes.boards.powerlines.choices import basket_of
from game.scenes.boards.powerlines.words import terms
from game.scenes.play.advice import Advice, sentence
from game.ui.text import typography
from game.ui.text.typography import Text

_FOR_A_PLANT = {
    "final_count": "you need it for the final count",
    "earnings": "it will earn most in the next round",
    "later_earnings": "it will earn most as your network grows",
    "capacity": "you will need that capacity before the end",
    "plants_needed": "it saves you buying another before the end",
    "running_cost": "it is cheap to run",
    "lasting_plants": "it is large enough to keep to the end",
    "cities": "it lets you power more cities",
    "cash": "it leaves you money to build with",
}
_AGAINST_A_PLANT = {
    "cities": "the money is better spent on cities",
    "dark_cities": "the money is better spent on cities",
    "cash": "you do better to keep the money",
    "running_cost": "more plants would only add to your fuel bill",
    "final_count": "you need the money for the final count",
}
_FOR_CITIES = {
    "final_count": "the final count is near",
    "room": "it leaves cheap cities within reach",
    "earnings": "a larger network earns more in the rounds to come",
    "later_earnings": "a larger network earns more in the rounds to come",
    "dark_cities": "it takes the place before a rival can",
    "leading": "you stay behind in the player order",
}


def put_in_words(position: PowerLinesPosition, advice: Advice) -> tuple[str, list[Text]]:
    """What to do, and why."""
    move, company, auction = advice.moves[0], position.mover, position.auction
    match move:
        case Open(plant):
            return f"put up plant {plant.number}", sentence(
                _merit(position, plant), _reason(_FOR_A_PLANT, advice)
            )
        case Bid(bid) if auction:
            why = _reason(_FOR_A_PLANT, advice) or "a rival should not have it so cheaply"
            return f"bid ${bid}", sentence(_merit(position, auction.plant), why)
        case Scrap(plant):
            kept = sum(each.powers for each in company.without(plant))
            return f"scrap plant {plant.number}", sentence(
                "you will miss it least", f"the rest power {terms.cities(kept)}"
            )
        case Keep(coal, oil):
            return f"keep {coal} coal and {oil} oil", sentence(
                "that mix is worth most to your plants"
            )
    if position.phase is Phase.AUCTION:
        why = _reason(_AGAINST_A_PLANT, advice) or "a better plant is likely to come up"
        if auction:
            return "drop out", sentence(f"at ${auction.least_raise}, {why}")
        return "buy no plant", sentence(
            f"your plants can already power {terms.cities(company.capacity)}", why
        )
    if position.phase is Phase.FUEL:
        return _fuelling(position, advice)
    if position.phase is Phase.BUILD:
        return _building(position, advice)
    plants = [move.plant for move in advice.moves if isinstance(move, Run)]
    powered = company.powered_by([*plants, *position.running])
    numbers = [str(each.number) for each in plants]
    title = "run no more" if position.running else "run no plant"
    if numbers:
        title = f"run plant{'s' * bool(numbers[1:])} {typography.listed(numbers)}"
    return title, sentence(
        f"powering {terms.cities(powered)} earns ${income(powered)}",
        "nothing pays better after fuel",
    )


def _reason(wordings: dict[str, str], advice: Advice) -> str | None:
    return next((wordings[name] for name in advice.reasons if name in wordings), None)


def _merit(position: PowerLinesPosition, plant: Plant) -> str:
    cost = planning.running_cost(position.track, plant)
    price = "" if cost is None else f" on ${cost} of fuel" if cost else " without fuel"
    return f"it powers {terms.cities(plant.powers)}{price}"


def _fuelling(position: PowerLinesPosition, advice: Advice) -> tuple[str, list[Text]]:
    company, basket = position.mover, basket_of(advice.moves)
    output = fuel.most_output(company.plants, fuel.plus(company.stock, basket))
    if not any(basket):
        return "buy no fuel", sentence(
            f"you can already power {terms.cities(output)}", "more would not pay this round"
        )
    spare = any(
        basket[kind]
        and output
        == fuel.most_output(
            company.plants, fuel.minus(fuel.plus(company.stock, basket), fuel.tokens(kind))
        )
        for kind in Fuel
    )
    title, bill = f"buy {terms.stock_words(basket)}", fuel.bill(position.track, basket)
    if spare:
        now = f"part of it powers {terms.cities(output)}"
        why = sentence(now, "the rest is cheaper now than later")
        return title, [
            why[0],
            "Burn some, and store the rest while it is cheap.",
            "It is cheap now.",
        ]
    now = f"for ${bill} you can power {terms.cities(output)}"
    return title, sentence(now, "it leaves the rest of your money for building")


def _building(position: PowerLinesPosition, advice: Advice) -> tuple[str, list[Text]]:
    company = position.mover
    owned, output = len(company.cities), company.output
    names: Sequence[str] = [move.city for move in advice.moves if isinstance(move, Build)]
    if position.is_last_round or position.ends_with(owned + len(names)):
        return _last_building(position, names)
    if not names:
        dark = "you could not power another city" if owned >= output else None
        return _build_in(names), sentence(dark, "the money does more next round")
    price = sum(event.lines + event.fee for event in advice.events if isinstance(event, Built))
    gain = income(min(output, owned + len(names))) - income(min(output, owned))
    brings = f"for ${price} you gain {terms.cities(len(names))}" + (
        f" and ${gain} a round" if gain else ""
    )
    return _build_in(names), sentence(brings, _reason(_FOR_CITIES, advice))


def _last_building(position: PowerLinesPosition, names: Sequence[str]) -> tuple[str, list[Text]]:
    """No income follows, so only the final count matters."""
    company = position.mover
    owned, output = (
        len(company.cities) + len(names),
        company.output,
    )
    ends = not position.is_last_round
    return _build_in(names), sentence(
        "this ends the game" if ends else "this is the last round",
        f"you finish with {terms.cities(min(owned, output))} powered",
    )


def _build_in(names: Sequence[str]) -> str:
    if not names:
        return "build no more"
    return f"build in {names[0]}" + (f", then {len(names) - 1} more" if names[1:] else "")
