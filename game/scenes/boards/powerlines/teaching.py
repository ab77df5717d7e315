"""Power Lines' part in the rulebook, the lesson and the tips."""

from functools import cache
from itertools import groupby
from typing import cast

from pygame import FRect

from game.rules.events import Change, Event
from game.rules.powerlines import PowerLinesPosition
from game.rules.powerlines.components import FEES, FUELS, PLANTS, SPACES, Fuel
from game.rules.powerlines.events import (
    Because,
    Built,
    Drawn,
    Exit,
    Ordered,
    Phase,
    Refilled,
    Retired,
)
from game.rules.powerlines.twists import TWISTS, PowerLinesTwist
from game.scenes.boards.powerlines.how_to_win import how_to_win
from game.scenes.boards.powerlines.layout import Layout
from game.scenes.boards.powerlines.views.faces import house_of, plant_tooltip, size_class
from game.scenes.boards.powerlines.words import terms
from game.scenes.play.design import Teaching
from game.scenes.rulebook.gallery import Section
from game.table.match import Played
from game.ui.draw.art import Sprite
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Message, plural

_CHAPTERS: dict[str, str] = {
    Phase.AUCTION: "auction",
    Phase.SCRAP: "auction",
    Phase.KEEP: "auction",
    Phase.FUEL: "fuel",
    Phase.BUILD: "build",
    Phase.POWER: "power",
    Phase.OVER: "the-end",
}

_SECTIONS = (Message("Small plants"), Message("Medium plants"), Message("Large plants"))


@cache
def _gallery(twist: PowerLinesTwist) -> list[Section]:
    sizes = groupby(PLANTS.values(), size_class)
    sections = [
        Section(_SECTIONS[size], [plant_tooltip(plant) for plant in plants])
        for size, plants in sizes
    ]
    first, second, third = twist.fees or FEES
    fees = Row(
        Message(
            "The first in a city costs ${first}, the second ${second} and the third ${third}.",
            first=first,
            second=second,
            third=third,
        )
    )
    dearer = Row(Message("In a short game for two to four players, each costs more."))
    house = Tooltip(
        Message("House"), (fees,) if twist.fees else (fees, dearer), house_of("orange", 64)
    )
    fuels = (_fuel_tooltip(fuel, twist.first_track[fuel]) for fuel in Fuel)
    return [*sections, Section(Message("Fuel and houses"), [*fuels, house])]


def landmarks(places: Layout) -> dict[str, FRect]:
    """Return the parts of the table that the lesson points at, by name."""
    found = {
        "map": places.map or places.desk,
        "desk": places.desk,
        "plants": places.plants,
        "fuel": places.track,
    }
    return places.notes | {name: rect for name, rect in found.items() if rect}


def _tip_for(event: Event, played: Played) -> tuple[str, Message] | None:
    """A tip may wait its turn behind other news, so it states a rule and never the moment."""
    match event:
        case Ordered():
            return "order", Message(
                "Being behind pays: the last in order buys fuel and builds first."
            )
        case Refilled():
            return "planner", Message(
                "Plan, with the pencil, shows how much to keep for your next cities."
            )
        case Retired(why=Exit.OUTGROWN) if cast(PowerLinesPosition, played.before).published:
            return "outgrown as published", Message(
                "A plant leaves the market once someone has as many cities as its number."
            )
        case Retired(why=Exit.OUTGROWN):
            return "outgrown", Message(
                "A plant leaves the market once someone’s cities outnumber it."
            )
        case Retired(why=Exit.NO_SALE):
            return "no sale", Message("When nobody buys a plant, the lowest one leaves the market.")
        case Drawn(plant=None):
            return "step 3", Message("Step 3 begins with the next phase after its card is drawn.")
        case Change(cause=Because.SCRAPPING, track=track) if track in FUELS:
            return "lost fuel", Message("Fuel that no longer fits on a player’s plants is lost.")
        case Built() if len(event.route) > 2:
            return "through", Message("Lines may pass through any city, even a full one.")
        case Built():
            return "fresh", Message("A white ring marks each house that was built this round.")
    return None


def _fuel_tooltip(fuel: Fuel, at_first: int) -> Tooltip:
    spaces = SPACES[fuel]
    rows = (
        Row(
            plural(
                "{n} token, at ${least} to ${most}.",
                "{n} tokens, at ${least} to ${most}.",
                n=len(spaces),
                least=spaces[0],
                most=spaces[-1],
            )
        ),
        Row(
            plural(
                "At first {n} is for sale, from ${price}.",
                "At first {n} are for sale, from ${price}.",
                n=at_first,
                price=spaces[-at_first],
            )
        ),
    )
    return Tooltip(terms.FUEL_TITLES[fuel], rows, Sprite(terms.fuel_icon(fuel).sprite, 56))


TEACHING = Teaching(
    _CHAPTERS,
    lambda: _gallery(PowerLinesTwist()),
    _tip_for,
    how_to_win,
    lambda setup: _gallery(TWISTS.among(setup.options)),
)
