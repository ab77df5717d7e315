"""Skygardens' symbols, its effects in shorthand, and the causes of its changes."""

from functools import cache

from game.rules.events import Change
from game.rules.skygardens.components import (
    CASH_PER_POINT,
    LOAN,
    REPAYMENT,
    Effect,
    Public,
    Purchase,
    Tile,
    Tower,
    What,
)
from game.rules.skygardens.events import Borrowing, Claim, Laid, Price, Tally, TileEffect
from game.rules.skygardens.grid import NAMES, Space
from game.scenes.play.parts import amounts
from game.scenes.play.words import Stat
from game.ui.text.glyphs import glyph_icon
from game.ui.text.tooltip import Row
from game.words.message import Icon, Message, Part, Span, in_context, plural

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
    "empty": Message("empty space"),
    "skyscraper": Message("skyscraper"),
    "skygarden": Message("skygarden"),
    "public": Message("public structure"),
    "building": Message("building"),
    "next": Message("next to it"),
    "diagonal": Message("touching it diagonally"),
    "around": Message("around it"),
    "row": Message("in its row"),
    "cross": Message("in its row and column"),
    "above": Message("above it"),
    "below": Message("below it"),
    "quarter": Message("in its quarter"),
    "corners": Message("in a corner of your city"),
    "city": Message("in your city"),
}


@cache
def icon(name: str) -> Icon:
    """Return one of the game's symbols."""
    return Icon(f"skygardens/icons/{name}", _WORDS[name])


CASH, POINTS, LOANS, LAID = (
    Icon("icons/cash", Message("Ecoins")),
    icon("points"),
    icon("loan"),
    icon("laid"),
)
STATS = (
    Stat(
        "cash",
        CASH,
        Message("Ecoins"),
        Message("They pay for building. Every {count} left score 1.", count=CASH_PER_POINT),
    ),
    Stat("points", POINTS, Message("Points"), Message("The most at the end wins.")),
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
_OCCASIONS = {
    "line": (in_context("on a tile", " per line"), in_context("on a tile", "/line")),
    "build": (in_context("on a tile", " per build"), in_context("on a tile", "/build")),
    "upgrade": (in_context("on a tile", " per upgrade"), in_context("on a tile", "/upgrade")),
}

_TALLIES = {
    Tally.SKYGARDENS: Message("Skygardens"),
    Tally.EMPTY_SPACES: Message("Empty spaces"),
    Tally.UNPAID_LOANS: Message("Unpaid loans"),
    Tally.SAVINGS: Message("Ecoins left"),
}
MOMENTS = {"round": Message("End of round"), "end": Message("End of game")}
MOMENT_ICONS = {"round": glyph_icon("redo"), "end": glyph_icon("flag")}


def quantity(number: int, track: str) -> Message:
    """Return a number of Ecoins, points or loans in words."""
    return _UNITS[track].given(n=number)


def amount(track: str, change: int) -> tuple[Part, ...]:
    """Return a change to one of the numbers, as a symbol and a coloured figure."""
    return amounts.amount(ICONS[track], change, burden=track == "loans")


@cache
def title(tile: Tile) -> Message:
    """Return a tile's full name."""
    return Message("{kind} tower", kind=tile.name) if isinstance(tile, Tower) else tile.name


@cache
def name_space(space: Space, tile: Tile | None) -> Message:
    """Return a space of a city by name, with what stands on it."""
    return (
        Message("{tile} on {space}", tile=title(tile), space=NAMES[space])
        if tile
        else Message("Empty space {space}", space=NAMES[space])
    )


def shorthand(effect: Effect) -> list[tuple[Part, ...]]:
    """An effect in icons, from the fullest wording to the shortest."""
    gain = ICONS[effect.track], str(effect.amount)
    price: tuple[Part, ...] = (CASH, f"−{effect.pay}", _small(" ")) if effect.pay else ()
    if effect.upto is not None:
        return [
            (*gain, _small(in_context("on a tile", " if under ")), CASH, str(effect.upto + 1)),
            (*gain, _small(in_context("on a tile", " if under {limit}", limit=effect.upto + 1))),
            (*gain, _small(in_context("on a tile", " if low"))),
            (*gain, _small(f" <{effect.upto + 1}")),
        ]
    if effect.what is None:
        return [(*price, *gain)]
    several = str(effect.per) if effect.per > 1 else ""
    what, where = icon(effect.what), icon(effect.where)
    if effect.verb == "put":
        return [
            (*price, _small(in_context("on a tile", "put ")), *gain, LAID, what, where),
            (*price, *gain, LAID, what, where),
            (*price, *gain, LAID, what),
            (*price[1:], *gain, LAID),
        ]
    return [
        (*price, *gain, _small(in_context("on a tile", " per ")), several, what, where),
        (*price, *gain, _small("/"), several, what, where),
        (*price, *gain, _small("/"), several, what),
        (gain[0], _small("/"), several, what) if effect.amount == 1 else (*gain, _small("/"), what),
    ]


def public_shorthand(public: Public) -> list[tuple[Part, ...]]:
    """Return a structure's effect in icons, from the fullest wording to the shortest."""
    effect = public.effect
    if public.when in MOMENTS:
        return shorthand(effect)
    if public.of:
        bought = bought_icon(public.of)
        return [
            (bought, " ", CASH, f"{effect.amount}", _small(in_context("on a tile", " off"))),
            (bought, CASH, f"−{effect.amount}"),
        ]
    gain = ICONS[effect.track], str(effect.amount)
    area = () if public.within == "city" else (icon(public.within),)
    each, briefly = map(_small, _OCCASIONS[public.when])
    return [
        (*gain, each, *area),
        (*gain, each),
        (*gain, briefly),
        (*gain, _small("/"), *(area or (icon("building"),))),
    ]


def explain(event: Change | Laid) -> Row:
    """An amount, and its cause."""
    if isinstance(event, Laid):
        lead = ICONS[event.track], str(event.amount * event.spaces.bit_count()), LAID
        return Row(
            plural(
                "{tile} on {space}: put on {n} space",
                "{tile} on {space}: put on {n} spaces",
                n=event.spaces.bit_count(),
                tile=event.tile.name,
                space=NAMES[event.home],
            ),
            lead,
        )
    return Row(_cause(event), amount(event.track, event.amount))


def _cause(change: Change) -> Message:
    match change.cause:
        case Price(purchase, _, lowered_by):
            if purchase == "repay" and change.track == "loans":
                return Message("Repaid")
            full, lowered = _PRICES[purchase]
            return lowered.given(structure=lowered_by.name) if lowered_by else full
        case Claim(None):
            return Message("Claimed from the structure")
        case Claim(int(space)):
            return Message("Claimed from {space}", space=NAMES[space])
        case Borrowing():
            return (
                Message("Borrowed")
                if change.track == "cash"
                else Message("For the Ecoins that are missing")
            )
        case TileEffect(tile, space, effect, matches):
            source = Message("{tile} on {space}", tile=tile.name, space=NAMES[space])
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


def bought_icon(purchase: Purchase) -> Icon:
    """Return the symbol of what a purchase is for."""
    return icon({"upgrade": "skygarden", "repay": "loan"}.get(purchase, purchase))


def _small(words: str | Message) -> Span:
    return Span(words, face="regular")
