"""Skygardens' symbols, its names for things, and the causes of its changes."""

from functools import cache

from game.rules.events import Change
from game.rules.skygardens.components import (
    CASH_PER_POINT,
    LOAN,
    REPAYMENT,
    Effect,
    Purchase,
    Tile,
    Tower,
    What,
)
from game.rules.skygardens.events import (
    Borrowing,
    Claim,
    HelpingHand,
    Kites,
    Laid,
    Price,
    Tally,
    TileEffect,
)
from game.rules.skygardens.grid import Space, lines_through
from game.rules.skygardens.twists import SkygardensTwist
from game.scenes.play.parts import amounts
from game.scenes.play.words import Stat
from game.ui.text.tooltip import Row
from game.words.message import Icon, Message, Part, in_context, plural

KINDS: dict[What, Message] = {
    "empty": plural("{n} empty space", "{n} empty spaces"),
    "skyscraper": plural("{n} skyscraper", "{n} skyscrapers"),
    "skygarden": plural("{n} skygarden", "{n} skygardens"),
    "public": plural("{n} public structure", "{n} public structures"),
    "building": plural("{n} building", "{n} buildings"),
}
_WORDS = {
    "points": Message("points"),
    "loan": Message("loans"),
    "laid": Message("put on spaces"),
    "upgrade": Message("as a skygarden"),
    "empty": Message("empty space"),
    "skyscraper": Message("skyscraper"),
    "skygarden": Message("skygarden"),
    "public": Message("public structure"),
    "building": Message("building"),
}


@cache
def icon(name: str) -> Icon:
    """Return one of the game's symbols."""
    return Icon(f"skygardens/icons/{name}", _WORDS[name])


CASH, POINTS, LOANS, LAID, UPGRADE = (
    Icon("icons/cash", Message("Ecoins")),
    icon("points"),
    icon("loan"),
    icon("laid"),
    icon("upgrade"),
)
SCORE = Stat("points", POINTS, Message("Points"), Message("The most at the end wins."))
STATS = (
    Stat(
        "cash",
        CASH,
        Message("Ecoins"),
        Message("They pay for building. Every {count} left score 1.", count=CASH_PER_POINT),
    ),
    SCORE,
    Stat(
        "loans",
        LOANS,
        Message("Loans"),
        plural(
            "Each lent {n} Ecoin. At the end, repay {repayment} or lose a point.",
            "Each lent {n} Ecoins. At the end, repay {repayment} or lose a point.",
            n=LOAN,
            repayment=REPAYMENT,
        ),
        burden=True,
    ),
)
ICONS = {stat.track: stat.icon for stat in STATS}

_UNITS = {
    "cash": plural("{n} Ecoin", "{n} Ecoins"),
    "points": plural("{n} point", "{n} points"),
    "loans": plural("{n} loan", "{n} loans"),
}
_PRICES: dict[Purchase, tuple[Message, Message]] = {
    "skyscraper": (
        Message("Price of the skyscraper"),
        Message("Price of the skyscraper, lowered by your {structure}"),
    ),
    "upgrade": (
        Message("Price of the upgrade"),
        Message("Price of the upgrade, lowered by your {structure}"),
    ),
    "public": (
        Message("Price of the public structure"),
        Message("Price of the public structure, lowered by your {structure}"),
    ),
    "repay": (Message("Repayment"), Message("Repayment, lowered by your {structure}")),
}

_TALLIES = {
    Tally.SKYGARDENS: in_context("the buildings", "Skygardens"),
    Tally.EMPTY_SPACES: Message("Empty spaces"),
    Tally.UNPAID_LOANS: Message("Unpaid loans"),
    Tally.SAVINGS: Message("Ecoins left"),
}
MOMENTS = {"round": Message("End of round"), "end": Message("End of game")}


def beside_the_score(twist: SkygardensTwist) -> list[Stat]:
    """Return the other numbers on a player's card."""
    return [stat for stat in STATS if stat is not SCORE and not (stat.burden and twist.no_loans)]


def quantity(number: int, track: str) -> Message:
    """Return a number of Ecoins, points or loans in words."""
    return _UNITS[track].given(n=number)


def room_left(room: int, short: bool) -> Message:
    """Return how far a city is from ending the game. A short one ends with spaces to spare."""
    if short:
        return plural("{n} building to go", "{n} buildings to go", n=room)
    return plural("{n} space left", "{n} spaces left", n=room)


def amount(track: str, change: int) -> tuple[Part, ...]:
    """Return a change to one of the numbers, as a symbol and a coloured figure."""
    return amounts.amount(ICONS[track], change, burden=track == "loans")


@cache
def title(tile: Tile) -> Message:
    """Return a tile's full name."""
    return Message("{kind} tower", kind=tile.name) if isinstance(tile, Tower) else tile.name


def garden_title(tower: Tower) -> Message:
    """Return a tower's name once it is a skygarden."""
    return Message("{tower} garden", tower=tower.name)


def figure(effect: Effect, number: int) -> tuple[Part, ...]:
    """Return so much of what an effect gives, with an arrow if it is only put on spaces."""
    return ICONS[effect.track], str(number), *([LAID] if effect.verb == "put" else [])


def where(space: Space) -> Message:
    """Return where a space is, by the lines that its markers name."""
    row, column = lines_through(space)
    return Message("{row}, {column}", row=row.name, column=column.name)


@cache
def name_space(space: Space, tile: Tile | None) -> Message:
    """Return a space of a city by name, with what stands on it."""
    if tile:
        return Message("{tile} in {place}", tile=title(tile), place=where(space))
    return Message("Empty space in {place}", place=where(space))


def explain(event: Change | Laid) -> Row:
    """An amount, and its cause."""
    if isinstance(event, Laid):
        lead = ICONS[event.track], str(event.amount * event.spaces.bit_count()), LAID
        return Row(
            plural(
                "{tile}: put on {n} space",
                "{tile}: put on {n} spaces",
                n=event.spaces.bit_count(),
                tile=event.tile.name,
            ),
            lead,
        )
    return Row(_cause(event), amount(event.track, event.amount))


def _cause(change: Change) -> Message:
    match change.cause:
        case Price(capped=True):
            return Message("Price of the skyscraper, lowered to all that you have")
        case Price(purchase, _, lowered_by):
            if purchase == "repay" and change.track == "loans":
                return Message("Repaid")
            full, lowered = _PRICES[purchase]
            return lowered.given(structure=lowered_by.name) if lowered_by else full
        case Claim(None):
            return Message("Claimed from the structure")
        case Claim():
            return Message("Claimed from the space")
        case HelpingHand():
            return Message("Helping hand")
        case Kites(skyscrapers=count):
            return plural("Kites: {n} skyscraper", "Kites: {n} skyscrapers", n=count)
        case Borrowing():
            return (
                Message("Borrowed")
                if change.track == "cash"
                else Message("For the Ecoins that are missing")
            )
        case TileEffect(tile, _, effect, matches):
            source = tile.name
            if change.amount < 0:
                return Message("{source}: its price", source=source)
            if effect.what:
                return Message(
                    "{source}: {matches}",
                    source=source,
                    matches=KINDS[effect.what].given(n=matches.bit_count()),
                )
            return source
    assert isinstance(change.cause, Tally)
    return _TALLIES[change.cause]
