"""Effects and causes in words and in icons, made from the components' data."""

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
from game.scenes.boards import amounts
from game.scenes.boards.players import Stat
from game.ui.cards import Row
from game.ui.text import Icon, Part, Span, counted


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
    """An effect as a sentence. `own_kind` is what its tile is, since a tile never counts itself."""
    words = f"{effect.verb} {quantity(effect.amount, effect.track)}"
    if effect.what:
        wide = effect.where in ("row", "cross", "quarter", "city")
        other = "other " if wide and effect.what in (own_kind, "building") else ""
        kind = other + _KINDS[effect.what]
        each = "on each" if effect.verb == "put" else "per"
        words += f" {each} {counted(effect.per, kind) if effect.per > 1 else kind}"
        words += f" {_AREAS[effect.where]}"
    if effect.pay:
        return f"Pay {quantity(effect.pay, 'cash')} to {words}."
    if effect.upto is not None:
        return f"If you have {quantity(effect.upto, 'cash')} or fewer, {words}."
    return f"{words[0].upper()}{words[1:]}."


def describe_public(public: Public) -> str:
    effect = public.effect
    if public.of == "repay":
        return f"Each loan costs you {effect.amount} less to repay."
    if public.of:
        return f"{_PURCHASES[public.of].capitalize()}s cost you {effect.amount} less."
    lines = "its row" if public.within == "row" else "its row or column"
    occasion = {
        "line": f" when you activate {lines}",
        "build": " after you place another building",
        "upgrade": f" when you upgrade in {lines}",
    }.get(public.when, "")
    return f"{describe(effect, 'public').removesuffix('.')}{occasion}."


def shorthand(effect: Effect) -> list[tuple[Part, ...]]:
    """An effect in icons, from the fullest wording to the shortest."""
    gain = ICONS[effect.track], str(effect.amount)
    price: tuple[Part, ...] = (CASH, f"−{effect.pay}", _small(" ")) if effect.pay else ()
    if effect.upto is not None:
        return [
            (*gain, _small(" if "), CASH, f"≤{effect.upto}"),
            (*gain, _small(" if "), f"≤{effect.upto}"),
        ]
    if effect.what is None:
        return [(*price, *gain)]
    several = str(effect.per) if effect.per > 1 else ""
    what, where = icon(effect.what), icon(effect.where)
    word, sign = (" on ", LAID) if effect.verb == "put" else (" per ", _small("/"))
    return [
        (*price, *gain, _small(word), several, what, where),
        (*price, *gain, sign, several, what, where),
        (*price, *gain, sign, several, what),
        (*price[1:], *gain, LAID) if effect.verb == "put" else gain,
    ]


def public_shorthand(public: Public) -> list[tuple[Part, ...]]:
    effect = public.effect
    if public.when in MOMENTS:
        return shorthand(effect)
    if public.of:
        bought = icon({"upgrade": "skygarden", "repay": "loan"}.get(public.of, public.of))
        return [
            (bought, " ", CASH, f"{effect.amount}", _small(" off")),
            (bought, CASH, f"−{effect.amount}"),
        ]
    gain = ICONS[effect.track], str(effect.amount)
    area = () if public.within == "city" else (icon(public.within),)
    occasion: Part = {"upgrade": icon("skygarden"), "build": icon("building")}.get(
        public.when
    ) or _small("line ")
    each = " per " if public.when == "line" else " new "
    return [(*gain, _small(each), occasion, *area), (*gain, " ", *(area or (occasion,)))]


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


def _small(words: str) -> Span:
    return Span(words, face="regular")
