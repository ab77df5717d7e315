"""Effects and causes in words and in icons, made from the components' data."""

from collections.abc import Sequence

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
from game.rules.skygardens.grid import NAMES, Where
from game.scenes.play.parts import amounts
from game.scenes.play.words import Stat
from game.ui.text.tooltip import Row
from game.ui.text.typography import Icon, Part, Span, counted


def icon(name: str) -> Icon:
    return Icon(f"skygardens/icons/{name}")


CASH, POINTS, LOANS, LAID = Icon("icons/cash"), icon("points"), icon("loan"), icon("laid")
STATS = (
    Stat("cash", CASH, "Ecoins", f"They pay for building. Every {CASH_PER_POINT} left score 1."),
    Stat("points", POINTS, "points", "The most at the end wins."),
    Stat(
        "loans",
        LOANS,
        "loans",
        f"Each lent {LOAN} Ecoins. At the end, repay {REPAYMENT} or lose a point.",
        burden=True,
    ),
)
ICONS = {stat.track: stat.icon for stat in STATS}

_UNITS = {"cash": "Ecoin", "points": "point", "loans": "loan"}
_KINDS: dict[What, str] = {
    "empty": "empty space",
    "skyscraper": "skyscraper",
    "skygarden": "skygarden",
    "public": "public structure",
    "building": "building",
}
_AREAS: dict[Where, str] = {
    "next": "next to it",
    "diagonal": "touching it diagonally",
    "around": "around it",
    "row": "in its row",
    "cross": "in its row and column",
    "above": "above it",
    "below": "below it",
    "quarter": "in its quarter",
    "corners": "in a corner of your city",
    "city": "in your city",
}
_PURCHASES: dict[Purchase, str] = {
    "skyscraper": "skyscraper",
    "upgrade": "upgrade",
    "public": "public structure",
    "repay": "repayment",
}
_TALLIES = {
    Tally.SKYGARDENS: "Skygardens",
    Tally.EMPTY_SPACES: "Empty spaces",
    Tally.UNPAID_LOANS: "Unpaid loans",
    Tally.SAVINGS: "Ecoins left",
}
MOMENTS = {"round": "End of round", "end": "End of game"}
MOMENT_ICONS = {"round": Icon("glyphs/redo"), "end": Icon("glyphs/flag")}


def quantity(number: int, track: str) -> str:
    return counted(number, _UNITS[track])


def amount(track: str, change: int) -> tuple[Part, ...]:
    return amounts.amount(ICONS[track], change, burden=track == "loans")


def title(tile: Tile) -> str:
    return f"{tile.name} tower" if isinstance(tile, Tower) else tile.name


def describe(effect: Effect, own_kind: What) -> str:
    return _without_icons(illustrate(effect, own_kind))


def describe_public(public: Public) -> str:
    return _without_icons(illustrate_public(public))


def illustrate(effect: Effect, own_kind: What, occasion: Sequence[Part] = ()) -> tuple[Part, ...]:
    """An effect as a sentence, with each of its tile's symbols before the words that it means.

    `own_kind` is what its tile is, since a tile never counts itself.
    """
    if effect.pay:
        opening = f"Pay {quantity(effect.pay, 'cash')} to {effect.verb} "
    elif effect.upto is not None:
        opening = f"If you have {quantity(effect.upto, 'cash')} or fewer, {effect.verb} "
    else:
        opening = f"{effect.verb.capitalize()} "
    words: list[Part] = [opening, ICONS[effect.track], quantity(effect.amount, effect.track)]
    if effect.what:
        wide = effect.where in ("row", "cross", "quarter", "city")
        other = "other " if wide and effect.what in (own_kind, "building") else ""
        kind = other + _KINDS[effect.what]
        words += (" ", LAID, "on each ") if effect.verb == "put" else (" per ",)
        words += icon(effect.what), counted(effect.per, kind) if effect.per > 1 else kind
        words += " ", icon(effect.where), _AREAS[effect.where]
    return *words, *occasion, "."


def illustrate_public(public: Public) -> tuple[Part, ...]:
    effect = public.effect
    if public.of == "repay":
        return "Each ", _bought(public.of), f"loan costs you {effect.amount} less to repay."
    if public.of:
        purchases = f"{_PURCHASES[public.of].capitalize()}s"
        return _bought(public.of), f"{purchases} cost you {effect.amount} less."
    lines = icon(public.within), "its row" if public.within == "row" else "its row or column"
    occasions: dict[str, Sequence[Part]] = {
        "line": (" when you activate ", *lines),
        "build": (" after you place another building",),
        "upgrade": (" when you upgrade in ", *lines),
    }
    return illustrate(effect, "public", occasions.get(public.when, ()))


def shorthand(effect: Effect) -> list[tuple[Part, ...]]:
    """An effect in icons, from the fullest wording to the shortest."""
    gain = ICONS[effect.track], str(effect.amount)
    price: tuple[Part, ...] = (CASH, f"−{effect.pay}", _small(" ")) if effect.pay else ()
    if effect.upto is not None:
        return [
            (*gain, _small(" if under "), CASH, str(effect.upto + 1)),
            (*gain, _small(f" if under {effect.upto + 1}")),
            (*gain, _small(" if low")),
            (*gain, _small(f" <{effect.upto + 1}")),
        ]
    if effect.what is None:
        return [(*price, *gain)]
    several = str(effect.per) if effect.per > 1 else ""
    what, where = icon(effect.what), icon(effect.where)
    if effect.verb == "put":
        return [
            (*price, _small("put "), *gain, LAID, what, where),
            (*price, *gain, LAID, what, where),
            (*price, *gain, LAID, what),
            (*price[1:], *gain, LAID),
        ]
    return [
        (*price, *gain, _small(" per "), several, what, where),
        (*price, *gain, _small("/"), several, what, where),
        (*price, *gain, _small("/"), several, what),
        (gain[0], _small("/"), several, what) if effect.amount == 1 else (*gain, _small("/"), what),
    ]


def public_shorthand(public: Public) -> list[tuple[Part, ...]]:
    effect = public.effect
    if public.when in MOMENTS:
        return shorthand(effect)
    if public.of:
        bought = _bought(public.of)
        return [
            (bought, " ", CASH, f"{effect.amount}", _small(" off")),
            (bought, CASH, f"−{effect.amount}"),
        ]
    gain = ICONS[effect.track], str(effect.amount)
    area = () if public.within == "city" else (icon(public.within),)
    each = _small(f" per {public.when}")
    return [
        (*gain, each, *area),
        (*gain, each),
        (*gain, _small(f"/{public.when}")),
        (*gain, _small("/"), *(area or (icon("building"),))),
    ]


def explain(event: Change | Laid) -> Row:
    """An amount, and its cause."""
    if isinstance(event, Laid):
        places = counted(event.spaces.bit_count(), "space")
        lead = ICONS[event.track], str(event.amount * event.spaces.bit_count()), LAID
        return Row(f"{event.tile.name} on {NAMES[event.home]}: put on {places}", lead)
    return Row(_cause(event), amount(event.track, event.amount))


def _cause(change: Change) -> str:
    match change.cause:
        case Price(purchase, _, lowered_by):
            saving = f", lowered by your {lowered_by.name}" if lowered_by else ""
            if purchase == "repay":
                return "Repaid" if change.track == "loans" else f"Repayment{saving}"
            return f"Price of the {_PURCHASES[purchase]}{saving}"
        case Claim(None):
            return "Claimed from the structure"
        case Claim(int(space)):
            return f"Claimed from {NAMES[space]}"
        case Borrowing():
            return "Borrowed" if change.track == "cash" else "For the Ecoins that are missing"
        case TileEffect(tile, space, effect, matches):
            source = f"{tile.name} on {NAMES[space]}"
            if change.amount < 0:
                return f"{source}: its price"
            if effect.what:
                return f"{source}: {counted(matches.bit_count(), _KINDS[effect.what])}"
            return source
    assert isinstance(change.cause, Tally)
    return _TALLIES[change.cause]


def _bought(purchase: Purchase) -> Icon:
    return icon({"upgrade": "skygarden", "repay": "loan"}.get(purchase, purchase))


def _without_icons(words: Sequence[Part]) -> str:
    return "".join(part for part in words if isinstance(part, str))


def _small(words: str) -> Span:
    return Span(words, face="regular")
