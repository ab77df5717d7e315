"""The log's lines and the players' last deeds, told from events."""

from collections.abc import Sequence

from game.rules.events import Change, Event
from game.rules.powerlines.components import FUELS, Fuel
from game.rules.powerlines.events import (
    Because,
    Bought,
    Built,
    Drawn,
    Exit,
    Offered,
    Ordered,
    Passed,
    Powered,
    Refilled,
    Retired,
    Scrapped,
    Sold,
    StepBegan,
)
from game.scenes.boards.powerlines.words import terms
from game.scenes.common.players import Player
from game.scenes.play.parts import amounts
from game.table.match import Played
from game.ui.text import typography
from game.ui.text.tooltip import Row

_EXITS = {
    Exit.OUTGROWN: "is removed: the largest network has outgrown it",
    Exit.NO_SALE: "is removed, since nobody bought a plant",
    Exit.NEW_STEP: "is removed for the new Step",
    Exit.ROUND_END: "is removed as the round ends",
    Exit.BURIED: "goes under the deck",
}


def narrate(event: Event, players: Sequence[Player], names: Sequence[str]) -> Row | None:
    """`names` are the cities'."""
    match event:
        case Change(cause=Because.INCOME):
            return Row(
                (players[event.seat].icon, " income"), amounts.amount(terms.CASH, event.amount)
            )
        case Change(cause=Because.SCRAPPING, track=track) if track in FUELS:
            lead = amounts.amount(terms.fuel_icon(FUELS[track]), event.amount)
            return Row((players[event.seat].icon, f" {track} lost, for want of room"), lead)
        case Drawn(plant=plant):
            return (
                Row(f"Plant {plant.number} is drawn", (terms.PLANT,))
                if plant
                else Row("The Step 3 card is drawn")
            )
        case Retired():
            return Row(f"Plant {event.plant.number} {_EXITS[event.why]}", (terms.PLANT,))
        case Refilled():
            return Row(
                f"The fuel market gains {terms.stock_words(event.tokens)}",
                (terms.fuel_icon(Fuel.COAL),),
            )
        case Ordered():
            return Row(("The player order is ", *(players[seat].icon for seat in event.order)))
        case StepBegan():
            return Row(f"Step {event.step} begins")
    if event.seat is None or not (action := _action(event, names)):
        return None
    return Row((players[event.seat].icon, f" {players[event.seat].name} {action}"))


def purchase(event: Bought, history: Sequence[Played], player: Player) -> Row | None:
    """A turn's tokens make one line, which stands for the first of them."""
    latest = (played for played in reversed(history) if played.seat == event.seat)
    number = next(p.before.round for p in latest if any(each is event for each in p.events))
    turn = (
        played for played in history if (played.before.round, played.seat) == (number, event.seat)
    )
    bought = [each for played in turn for each in played.events if isinstance(each, Bought)]
    return (
        Row((player.icon, f" {player.name} bought {_basket(bought)}"))
        if bought[0] is event
        else None
    )


def deed(events: Sequence[Event], players: Sequence[Player], names: Sequence[str]) -> list[str]:
    """Wordings of what the mover did in one step, from the fullest to the shortest."""
    if built := [event for event in events if isinstance(event, Built)]:
        cities = typography.listed([names[event.city] for event in built])
        return [f"Built in {cities}", f"Connected {terms.cities(len(built))}"]
    if bought := [event for event in events if isinstance(event, Bought)]:
        return [f"Bought {_basket(bought)}", "Bought fuel"]
    told = [(event.seat, action) for event in events if (action := _action(event, names))]
    own = [action[0].upper() + action[1:] for seat, action in told if seat == told[0][0]]
    sales = [event for event in events if isinstance(event, Sold)]
    if sales and sales[-1].seat != told[0][0]:
        return [
            f"{own[-1]}, so {players[sales[-1].seat].name} {_action(sales[-1], names)}",
            own[-1],
        ]
    return [*own[-1:], *[words.partition(" with ")[0] for words in own[-1:] if " with " in words]]


def _basket(bought: Sequence[Bought]) -> str:
    basket = tuple(sum(event.fuel is kind for event in bought) for kind in Fuel)
    return f"{terms.stock_words(basket)} for ${sum(event.price for event in bought)}"


def _action(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case Offered(opening=True):
            return f"put up plant {event.plant.number} at ${event.bid}"
        case Offered():
            return f"bid ${event.bid}"
        case Passed(plant=plant):
            return "dropped out" if plant else "bought no plant"
        case Sold():
            return f"bought plant {event.plant.number} for ${event.price}"
        case Scrapped():
            return f"scrapped plant {event.plant.number}"
        case Built():
            return f"connected {names[event.city]} for ${event.lines + event.fee}"
        case Powered(plants=plants) if plants:
            numbers = typography.listed([str(plant.number) for plant in sorted(plants)])
            noun = "plants" if plants[1:] else "plant"
            return f"powered {terms.cities(event.cities)} with {noun} {numbers}"
        case Powered():
            return f"powered {terms.cities(event.cities)}"
    return None
