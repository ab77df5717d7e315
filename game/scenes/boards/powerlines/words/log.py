"""The log's lines and the players' last deeds, told from events."""

from collections.abc import Sequence
from typing import NamedTuple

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
from game.ui.text.tooltip import Row
from game.words.message import Message, Text, in_context, plural
from game.words.phrases import listed, separated

_EXITS = {
    Exit.OUTGROWN: Message("Plant {plant} is removed: the largest network has outgrown it"),
    Exit.NO_SALE: Message("Plant {plant} is removed, since nobody bought a plant"),
    Exit.NEW_STEP: Message("Plant {plant} is removed for the new Step"),
    Exit.ROUND_END: Message("Plant {plant} is removed as the round ends"),
    Exit.BURIED: Message("Plant {plant} goes under the deck"),
}


class _Action(NamedTuple):
    line: Message
    """For the log. It waits for the `player`."""

    deed: Message
    """For the prompt, where the player has been named already."""


def narrate(event: Event, players: Sequence[Player], names: Sequence[str]) -> Row | None:
    """`names` are the cities'."""
    match event:
        case Change(cause=Because.INCOME):
            return Row(
                Message("{player} income", player=players[event.seat].icon),
                amounts.amount(terms.CASH, event.amount),
            )
        case Change(cause=Because.HELPING_HAND):
            return Row(
                Message("{player} helping hand", player=players[event.seat].icon),
                amounts.amount(terms.CASH, event.amount),
            )
        case Change(cause=Because.SCRAPPING, track=track) if track in FUELS:
            lead = amounts.amount(terms.fuel_icon(FUELS[track]), event.amount)
            return Row(
                Message(
                    "{player} {fuel} lost, for want of room",
                    player=players[event.seat].icon,
                    fuel=FUELS[track].noun,
                ),
                lead,
            )
        case Drawn(plant=plant):
            return (
                Row(Message("Plant {plant} is drawn", plant=plant.number), (terms.PLANT,))
                if plant
                else Row(Message("The Step 3 card is drawn"))
            )
        case Retired():
            return Row(_EXITS[event.why].given(plant=event.plant.number), (terms.PLANT,))
        case Refilled():
            return Row(
                Message("The fuel market gains {fuel}", fuel=terms.stock_words(event.tokens)),
                (terms.fuel_icon(Fuel.COAL),),
            )
        case Ordered():
            return Row(
                Message(
                    "The player order is {order}",
                    order=separated((players[seat].icon,) for seat in event.order),
                )
            )
        case StepBegan():
            return Row(Message("Step {step} begins", step=event.step))
    if event.seat is None or not (action := _action(event, names)):
        return None
    return Row(action.line.given(player=players[event.seat].tag))


def purchase(event: Bought, history: Sequence[Played], player: Player) -> Row | None:
    """A turn's tokens make one line, which stands for the first of them."""
    latest = (played for played in reversed(history) if played.seat == event.seat)
    number = next(p.before.round for p in latest if any(each is event for each in p.events))
    turn = (
        played for played in history if (played.before.round, played.seat) == (number, event.seat)
    )
    bought = [each for played in turn for each in played.events if isinstance(each, Bought)]
    return Row(_basket(bought).line.given(player=player.tag)) if bought[0] is event else None


def deed(
    mover: int, events: Sequence[Event], players: Sequence[Player], names: Sequence[str]
) -> list[Text]:
    """Return wordings of what the mover did in one step, from the fullest to the shortest."""
    if built := [event for event in events if isinstance(event, Built)]:
        cities = listed(names[event.city] for event in built)
        return [
            Message("Built in {cities}", cities=cities),
            plural("Connected {n} city", "Connected {n} cities", n=len(built)),
        ]
    if bought := [event for event in events if isinstance(event, Bought)]:
        return [_basket(bought).deed, Message("Bought fuel")]
    told = [(event, action.deed) for event in events if (action := _action(event, names))]
    # The step that ends the game also tells of everyone else's powering.
    told = [each for each in told if each[0].seat == mover]
    if not told:
        return []
    last, own = told[-1]
    sale = next((event for event in reversed(events) if isinstance(event, Sold)), None)
    if sale and sale.seat != mover:
        buyer = players[sale.seat].name
        return [
            Message(
                "{deed}, so {buyer} bought plant {plant} for ${price}",
                deed=own,
                buyer=buyer,
                plant=sale.plant.number,
                price=sale.price,
            ),
            own,
        ]
    if isinstance(last, Powered) and last.plants:
        return [own, plural("Powered {n} city", "Powered {n} cities", n=last.cities)]
    return [own]


def _basket(bought: Sequence[Bought]) -> _Action:
    basket = tuple(sum(event.fuel is kind for event in bought) for kind in Fuel)
    fuel, price = terms.stock_words(basket), sum(event.price for event in bought)
    return _Action(
        Message("{player} bought {fuel} for ${price}", fuel=fuel, price=price),
        Message("Bought {fuel} for ${price}", fuel=fuel, price=price),
    )


def _action(event: Event, names: Sequence[str]) -> _Action | None:
    match event:
        case Offered(plant=plant, bid=bid, opening=True):
            return _Action(
                Message("{player} put up plant {plant} at ${bid}", plant=plant.number, bid=bid),
                Message("Put up plant {plant} at ${bid}", plant=plant.number, bid=bid),
            )
        case Offered(bid=bid):
            return _Action(
                Message("{player} bid ${bid}", bid=bid),
                in_context("what a player did", "Bid ${bid}", bid=bid),
            )
        case Passed(plant=None):
            return _Action(Message("{player} bought no plant"), Message("Bought no plant"))
        case Passed():
            return _Action(Message("{player} dropped out"), Message("Dropped out"))
        case Sold(plant=plant, price=price):
            return _Action(
                Message(
                    "{player} bought plant {plant} for ${price}", plant=plant.number, price=price
                ),
                Message("Bought plant {plant} for ${price}", plant=plant.number, price=price),
            )
        case Scrapped(plant=plant):
            return _Action(
                Message("{player} scrapped plant {plant}", plant=plant.number),
                Message("Scrapped plant {plant}", plant=plant.number),
            )
        case Built():
            city, price = names[event.city], event.lines + event.fee
            return _Action(
                Message("{player} connected {city} for ${price}", city=city, price=price),
                Message("Built in {cities}", cities=city),
            )
        case Powered(cities=cities, plants=()):
            return _Action(
                plural("{player} powered {n} city", "{player} powered {n} cities", n=cities),
                plural("Powered {n} city", "Powered {n} cities", n=cities),
            )
        case Powered(cities=cities):
            plants = terms.plants(event.plants)
            return _Action(
                plural(
                    "{player} powered {n} city with {plants}",
                    "{player} powered {n} cities with {plants}",
                    n=cities,
                    plants=plants,
                ),
                plural(
                    "Powered {n} city with {plants}",
                    "Powered {n} cities with {plants}",
                    n=cities,
                    plants=plants,
                ),
            )
    return None
