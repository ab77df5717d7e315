"""Boroughs in plain words. Sentences are made from effects and events, so they cannot be wrong."""

from collections.abc import Sequence

from game.rules.boroughs.components import CASH_PER_RESIDENT, MARKERS, Effect, Goal, Tile
from game.rules.boroughs.events import GoalBonus, Price, RedLine, TileEffect, Upkeep
from game.rules.events import Change
from game.scenes.play.parts import amounts
from game.scenes.play.words import Stat
from game.ui.text import typography
from game.ui.text.tooltip import Row
from game.ui.text.typography import Icon, Part, Span

CASH, INC, REP, POP = (Icon(f"icons/{track}") for track in ("cash", "inc", "rep", "pop"))
STATS = (
    Stat("cash", CASH, "money", f"Buys tiles. At the end, each ${CASH_PER_RESIDENT} is a person."),
    Stat("inc", INC, "income", "The money collected at the end of each turn."),
    Stat("rep", REP, "reputation", "The people who move in at the end of each turn."),
    Stat("pop", POP, "population", "The score: the largest wins."),
)
ICONS = {stat.track: stat.icon for stat in STATS}
INVESTING = (
    "Pay a tile’s cost again. It acts once more now, and counts double for the rest of the "
    f"game. You have {MARKERS} markers in all."
)

_TRACK_NAMES = {stat.track: stat.name for stat in STATS}
_CATEGORIES = ("residential", "commercial", "industrial", "civic")
_NOUNS = {"car": "car dealer"}
_UPKEEP = {
    Upkeep.INCOME: "from income",
    Upkeep.UNPAID_DEBT: "people leave, as the debt cannot be paid",
    Upkeep.GROWTH: "from reputation",
    Upkeep.EMPTY_BOROUGH: "bad reputation, with nobody left to leave",
    Upkeep.RIVAL_FEE: "the Rival’s flat fee",
    Upkeep.SAVINGS: "money becomes people",
}


def names(tile: Tile) -> list[str]:
    """From the longest to the shortest."""
    return [tile.name, tile.short_name] if tile.short_name else [tile.name]


def kind_icon(kind: str) -> Icon:
    """The symbol of a category or of a tile's icon."""
    return Icon(f"icons/{kind}")


def filter_icons(effect: Effect) -> tuple[Icon, ...]:
    if effect.filter == _CATEGORIES:
        return (Icon("icons/any-building"),)
    return tuple(map(kind_icon, effect.filter))


def noun(kinds: tuple[str, ...], count: int = 1) -> str:
    """
    >>> noun(("residential", "civic")), noun(("airport",), 2)
    ('residential or civic tile', 'airports')
    """
    if kinds == _CATEGORIES:
        word = "building"
    elif kinds[0] in _CATEGORIES:
        word = f"{typography.listed(list(kinds), 'or')} tile"
    else:
        word = _NOUNS.get(kinds[0], kinds[0])
    return word if count == 1 else f"{word}s"


def explain_effect(effect: Effect) -> Row:
    name = _TRACK_NAMES[effect.track]
    lead = amounts.amount(ICONS[effect.track], effect.amount)
    if effect.trigger == "once":
        return Row(f"{name} when it is built", lead)
    if effect.trigger == "line":
        return Row(f"{name} each time you grow past a red line", lead)
    subject: tuple[Part, ...] = (*filter_icons(effect), " ", Span(noun(effect.filter)))
    if effect.trigger == "later":
        return Row((f"{name} for every ", *subject, " that anyone builds after it"), lead)
    before, after = {
        "adj": ("each", "next to it"),
        "own": ("each", "in your borough"),
        "all": ("every", "in any borough"),
        "others": ("every", "in the other boroughs"),
        "shore": ("each edge between a", "and a lake in your borough"),
    }[effect.scope or ""]
    return Row((f"{name} for {before} ", *subject, f" {after}, now or later"), lead)


def explain_kind(tile: Tile) -> Row:
    words: list[Part] = [kind_icon(tile.category), f" {tile.category.capitalize()}"]
    if tile.icon:
        words += ["   ", kind_icon(tile.icon), f" {noun((tile.icon,)).capitalize()}"]
    return Row((*words, f" · costs ${tile.cost}"), heading=True)


def explain_changes(changes: Sequence[Change]) -> Row:
    """One change, or the sum of those that several red lines make to one number."""
    words = _cause(changes[0], times=len(changes))
    if any(change.lost for change in changes):
        words += " (at its limit)"
    total = sum(change.amount for change in changes)
    return Row(words, amounts.amount(ICONS[changes[0].track], total))


def _cause(change: Change, times: int) -> str:
    match change.cause:
        case Price(cost, surcharge) if cost and surcharge:
            return f"${cost}, plus ${surcharge} for the slot"
        case Price(cost):
            return "the tile’s cost" if cost else "the slot’s surcharge"
        case TileEffect(tile, _, effect, matches, doubled):
            return f"{tile.name}{_matches(effect, matches * times)}{', doubled' if doubled else ''}"
        case RedLine(population, upward):
            lines = f"the red line at {population}" if times == 1 else f"{times} red lines"
            return f"{'past' if upward else 'back under'} {lines}"
        case GoalBonus(goal):
            return goal.name
        case Upkeep():
            return _UPKEEP[change.cause]
    raise AssertionError(f"No words for {change.cause!r}")


def _matches(effect: Effect, count: int) -> str:
    plural = "" if count == 1 else "s"
    if effect.trigger == "once":
        return ""
    if effect.trigger == "line":
        return f", for {count} red line{plural}"
    if effect.scope == "shore":
        return f", for {count} lake shore{plural}"
    if effect.scope == "adj" and len(effect.filter) > 1:
        return f", for {count} neighbour{plural}"
    beside = " next to it" if effect.scope == "adj" else ""
    return f", for {count} {noun(effect.filter, count)}{beside}"


def goal_icon(goal: Goal) -> Icon:
    return Icon(f"icons/{goal.of}")


def describe_goal(goal: Goal) -> str:
    """
    >>> from game.rules.boroughs.components import GOALS
    >>> describe_goal(GOALS["shoestring"]), describe_goal(GOALS["clean-air"])
    ('Lowest income', 'Fewest industrial tiles')
    """
    most = goal.wants == "most"
    match goal.measure:
        case "track" if goal.of == "cash":
            return "Most money" if most else "Least money"
        case "track":
            return f"{'Highest' if most else 'Lowest'} {_TRACK_NAMES[goal.of]}"
        case "group":
            return f"Largest {goal.of} group"
        case "markers":
            return f"{goal.wants.capitalize()} investments"
    return f"{goal.wants.capitalize()} {noun((goal.of,), 2)}"
