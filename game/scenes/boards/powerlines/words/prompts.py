"""What the strip along the bottom asks of a person, in each phase."""

from functools import partial

from game.rules.powerlines import PowerLinesPosition
from game.rules.powerlines.auction import Auction
from game.rules.powerlines.company import Company
from game.rules.powerlines.components import Plant, Stock
from game.scenes.boards.powerlines.words import terms
from game.scenes.play.aloud import CHOOSE, fact, said
from game.scenes.play.words import Prompt
from game.ui.access.controls import Action
from game.words.message import Message, plural
from game.words.phrases import dollars, sentences

_TYPING = Message("You can type another sum.")


def bidding(
    name: str, auction: Auction, leader: str, amount: int | None, bid: Action, drop_out: Action
) -> Prompt:
    """Return the prompt for someone who may raise. `amount` is what they have typed."""
    details = [
        Message(
            "{leader} has bid ${bid} for plant {plant}.",
            leader=leader,
            bid=auction.bid,
            plant=auction.plant.number,
        ),
        Message("The bid is ${bid}.", bid=auction.bid),
    ]
    label = Message("Bid") if amount is None else Message("Bid ${bid}", bid=amount)
    return Prompt(
        Message("{name}, bid or drop out", name=name),
        details,
        (label, bid),
        (Message("Drop out"), drop_out),
        aloud=lambda: said(details[0], terms.describe(auction.plant), label, _TYPING),
    )


def opening(
    name: str,
    position: PowerLinesPosition,
    plant: Plant | None,
    amount: int | None,
    bid: Action,
    buy_none: Action,
) -> Prompt:
    """Return the prompt for someone who may put up a plant, and has chosen `plant`."""
    passing = None if position.must_buy else (Message("Buy no plant"), buy_none)
    if plant is None:
        how = Message("Drag one into the spotlight, or click it.")
        rule = (
            Message("In the first round, everyone buys one.")
            if position.must_buy
            else Message("You may buy one each round.")
        )
        return Prompt(
            Message("{name}, choose a plant", name=name),
            [sentences(how, rule), how],
            secondary=passing,
            aloud=lambda: sentences(rule, CHOOSE),
        )
    if position.is_unopposed:
        details = [
            Message("Nobody else can bid, so you pay just its number."),
            Message("Nobody else can bid."),
        ]
        label = Message("Buy") if amount is None else Message("Buy for ${price}", price=amount)
        return Prompt(
            Message("{name}, buy plant {plant}?", name=name, plant=plant.number),
            details,
            (label, bid),
            passing,
        )
    details = [
        Message("The others may outbid you. If so, you choose again."),
        Message("Others may outbid you."),
    ]
    label = Message("Open the bidding") if amount is None else Message("Open at ${bid}", bid=amount)
    return Prompt(
        Message("{name}, open the bidding", name=name),
        details,
        (label, bid),
        passing,
        aloud=partial(said, terms.title(plant), label, _TYPING),
    )


def scrapping(name: str, plant_limit: int) -> Prompt:
    """Return the prompt for someone who has a plant too many."""
    limit = Message("You may own {count}.", count=plant_limit)
    return Prompt(
        Message("{name}, scrap a plant", name=name),
        [sentences(limit, Message("Click the one to give up.")), limit],
        aloud=lambda: sentences(limit, CHOOSE),
    )


def keeping(name: str) -> Prompt:
    """Return the prompt for someone whose fuel no longer fits."""
    why = Message("Your coal and oil do not all fit any more.")
    return Prompt(
        Message("{name}, choose the fuel to keep", name=name),
        [why, ""],
        aloud=partial(sentences, why, CHOOSE),
    )


def fuelling(
    name: str, company: Company, basket: Stock, bill: int, finish: Action, fuel_all: Action | None
) -> Prompt:
    """Return the prompt for a buyer of fuel. `company` has what is in the basket already."""
    state = plural(
        "You have fuel to power {n} city, and plants for {capacity}.",
        "You have fuel to power {n} cities, and plants for {capacity}.",
        n=company.output,
        capacity=company.capacity,
    )
    how = Message("Drag fuel onto your plants, or use + and −.")
    details = [
        sentences(how, state),
        state if bill else how,
        plural("Fuel for {n} city.", "Fuel for {n} cities.", n=company.output),
    ]
    done = Message("Pay ${price}", price=bill) if bill else Message("Done")
    return Prompt(
        Message("{name}, buy fuel", name=name),
        details,
        (done, finish),
        (Message("Fuel all plants"), fuel_all) if fuel_all else None,
        aloud=lambda: (
            said(fact(terms.stock_words(basket), dollars(bill)), state)
            if bill
            else sentences(
                state, Message("Tab reaches Fuel all plants, and Shift+Tab each kind of fuel.")
            )
            if fuel_all
            else state
        ),
    )


def building(name: str, company: Company, can_build: bool, finish: Action) -> Prompt:
    """Return the prompt for a builder."""
    state = plural(
        "You have {n} city, and can power {output}.",
        "You have {n} cities, and can power {output}.",
        n=len(company.cities),
        output=company.output,
    )
    if not can_build:
        title, how = (
            Message("{name}, end your turn", name=name),
            Message("No other city is within your reach."),
        )
    elif company.cities:
        title, how = (
            Message("{name}, connect more cities", name=name),
            Message("Drag the house onto a city, or click one."),
        )
    else:
        title, how = (
            Message("{name}, choose your first city", name=name),
            Message("Drag the house onto any open city."),
        )
    keys = Message(
        "Enter picks up a house, and starts at the cheapest city. To finish, press Tab until you "
        "reach Done building."
    )
    return Prompt(
        title,
        [sentences(how, state), state],
        main=(Message("Done building"), finish),
        aloud=partial(sentences, state, keys if can_build else how),
    )


def powering(name: str | None, saves_fuel: bool, finish: Action) -> Prompt:
    """Return the prompt for a person who runs their plants or, without a name, for several."""
    title = (
        Message("Everyone, run your plants")
        if name is None
        else Message("{name}, run your plants", name=name)
    )
    state, brief = (
        Message("Those that pay best are switched on."),
        Message("Click a plant to switch it."),
    )
    if saves_fuel:
        state, brief = (
            Message("A city stays dark, and its fuel is saved."),
            Message("A city stays dark."),
        )
    details = [sentences(state, Message("Click a plant to change that.")), brief]
    return Prompt(
        title, details, main=(Message("Power the cities"), finish), for_everyone=name is None
    )
