"""Boroughs in plain words. Sentences are made from effects and events, so they cannot be wrong."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.boroughs.components import CASH_PER_RESIDENT, Effect, Goal, Tile
from game.rules.boroughs.events import GoalBonus, Price, RedLine, TileEffect, Upkeep
from game.rules.events import Change
from game.scenes.play.parts import amounts
from game.scenes.play.words import Stat
from game.ui.text.tooltip import Row
from game.words.message import Icon, Message, Part, Span, Text, in_context, plural
from game.words.phrases import either

CASH, INC, REP, POP = (
    Icon("icons/cash", Message("money")),
    Icon("icons/inc", Message("income")),
    Icon("icons/rep", Message("reputation")),
    Icon("icons/pop", Message("population")),
)
RED_LINE = Icon("icons/red-line", Message("red line"))
STATS = (
    Stat(
        "cash",
        CASH,
        Message("Money"),
        Message("Buys tiles. At the end, each ${amount} is a person.", amount=CASH_PER_RESIDENT),
    ),
    Stat("inc", INC, Message("Income"), Message("The money collected at the end of each turn.")),
    Stat(
        "rep",
        REP,
        Message("Reputation"),
        Message("The people who move in at the end of each turn."),
    ),
    Stat("pop", POP, Message("Population"), Message("The score: the largest wins.")),
)
*MEANS, SCORE = STATS
ICONS = {stat.track: stat.icon for stat in STATS}
PICK_THE_POND = Message("For a lake, pick up the pond in the tile’s corner.")
INVESTING = plural(
    "Pay a tile’s cost again. It acts once more now, and counts double for the rest of the game. "
    "You have {n} marker in all.",
    "Pay a tile’s cost again. It acts once more now, and counts double for the rest of the game. "
    "You have {n} markers in all.",
)
"""It waits for a count."""

_CATEGORIES = ("residential", "commercial", "industrial", "civic")


class _Kind(NamedTuple):
    """The words for a category of tiles, or for the tiles that bear an icon."""

    word: Message
    title: Message
    one: Message
    several: Message
    """It waits for a count."""

    all: Message


_KINDS = {
    "residential": _Kind(
        Message("residential"),
        Message("Residential"),
        Message("residential tile"),
        plural("{n} residential tile", "{n} residential tiles"),
        Message("residential tiles"),
    ),
    "commercial": _Kind(
        Message("commercial"),
        Message("Commercial"),
        Message("commercial tile"),
        plural("{n} commercial tile", "{n} commercial tiles"),
        Message("commercial tiles"),
    ),
    "industrial": _Kind(
        Message("industrial"),
        Message("Industrial"),
        Message("industrial tile"),
        plural("{n} industrial tile", "{n} industrial tiles"),
        Message("industrial tiles"),
    ),
    "civic": _Kind(
        Message("civic"),
        Message("Civic"),
        Message("civic tile"),
        plural("{n} civic tile", "{n} civic tiles"),
        Message("civic tiles"),
    ),
    "lake": _Kind(
        Message("lake"),
        Message("Lake"),
        Message("lake"),
        plural("{n} lake", "{n} lakes"),
        Message("lakes"),
    ),
    "airport": _Kind(
        Message("airport"),
        Message("Airport"),
        Message("airport"),
        plural("{n} airport", "{n} airports"),
        Message("airports"),
    ),
    "car": _Kind(
        Message("car dealer"),
        Message("Car dealer"),
        Message("car dealer"),
        plural("{n} car dealer", "{n} car dealers"),
        Message("car dealers"),
    ),
    "office": _Kind(
        Message("office"),
        Message("Office"),
        Message("office"),
        plural("{n} office", "{n} offices"),
        Message("offices"),
    ),
    "restaurant": _Kind(
        Message("restaurant"),
        Message("Restaurant"),
        Message("restaurant"),
        plural("{n} restaurant", "{n} restaurants"),
        Message("restaurants"),
    ),
    "school": _Kind(
        Message("school"),
        Message("School"),
        Message("school"),
        plural("{n} school", "{n} schools"),
        Message("schools"),
    ),
    "skyscraper": _Kind(
        Message("skyscraper"),
        Message("Skyscraper"),
        Message("skyscraper"),
        plural("{n} skyscraper", "{n} skyscrapers"),
        in_context("Boroughs’ tiles", "skyscrapers"),
    ),
    "any-building": _Kind(
        Message("building"),
        Message("Building"),
        Message("building"),
        plural("{n} building", "{n} buildings"),
        Message("buildings"),
    ),
}
_COUNTING = {
    "adj": Message("{track} for each {subject} next to it, now or later"),
    "own": Message("{track} for each {subject} in your borough, now or later"),
    "all": Message("{track} for every {subject} in any borough, now or later"),
    "others": Message("{track} for every {subject} in the other boroughs, now or later"),
    "shore": Message(
        "{track} for each edge between a {subject} and a lake in your borough, now or later"
    ),
}
"""By an effect's scope."""

_BY_TRACK = {
    ("most", "cash"): Message("Most money"),
    ("fewest", "cash"): Message("Least money"),
    ("most", "inc"): Message("Highest income"),
    ("fewest", "inc"): Message("Lowest income"),
    ("most", "rep"): Message("Highest reputation"),
    ("fewest", "rep"): Message("Lowest reputation"),
}
_UPKEEP = {
    Upkeep.HELPING_HAND: Message("from the helping hand"),
    Upkeep.INCOME: Message("from income"),
    Upkeep.UNPAID_DEBT: Message("people leave, as the debt cannot be paid"),
    Upkeep.GROWTH: Message("from reputation"),
    Upkeep.EMPTY_BOROUGH: Message("bad reputation, with nobody left to leave"),
    Upkeep.RIVAL_FEE: Message("the Rival’s flat fee"),
    Upkeep.SAVINGS: Message("money becomes people"),
}


def names(tile: Tile) -> list[Message]:
    """From the longest to the shortest."""
    return [tile.name, tile.short_name] if tile.short_name else [tile.name]


def kind_icon(kind: str) -> Icon:
    """The symbol of a category or of a tile's icon."""
    return Icon(f"icons/{kind}", _KINDS[kind].word)


def filter_icons(effect: Effect) -> tuple[Icon, ...]:
    """Return the symbols of what an effect looks for."""
    return tuple(map(kind_icon, _kinds_of(effect)))


def explain_effect(effect: Effect) -> Row:
    """Return an effect as its amount and a line about it."""
    track, lead = (
        ICONS[effect.track].word,
        amounts.amount(ICONS[effect.track].silent, effect.amount),
    )
    if effect.trigger == "once":
        return Row(Message("{track} when it is built", track=track), lead)
    if effect.trigger == "line":
        return Row(Message("{track} each time you grow past a red line", track=track), lead)
    kinds = [_KINDS[kind] for kind in _kinds_of(effect)]
    noun = (
        Message("{kinds} tile", kinds=either(kind.word for kind in kinds))
        if kinds[1:]
        else kinds[0].one
    )
    subject: tuple[Part, ...] = *(i.silent for i in filter_icons(effect)), " ", Span(noun)
    if effect.trigger == "later":
        return Row(
            Message(
                "{track} for every {subject} that anyone builds after it",
                track=track,
                subject=subject,
            ),
            lead,
        )
    return Row(_COUNTING[effect.scope or ""].given(track=track, subject=subject), lead)


def explain_kind(tile: Tile) -> Row:
    """Return a tile's category, icon and cost."""
    kinds: tuple[Part, ...] = kind_icon(tile.category).silent, " ", _KINDS[tile.category].title
    if tile.icon:
        kinds += "   ", kind_icon(tile.icon).silent, " ", _KINDS[tile.icon].title
    return Row(Message("{kinds} · costs ${cost}", kinds=kinds, cost=tile.cost), heading=True)


def explain_changes(changes: Sequence[Change]) -> Row:
    """One change, or the sum of those that several red lines make to one number."""
    words = _cause(changes[0], times=len(changes))
    if any(change.lost for change in changes):
        words = Message("{cause} (at its limit)", cause=words)
    total = sum(change.amount for change in changes)
    return Row(words, amounts.amount(ICONS[changes[0].track], total))


def _cause(change: Change, times: int) -> Message:
    match change.cause:
        case Price(cost, surcharge) if cost and surcharge:
            return Message("tile ${cost}, slot ${surcharge}", cost=cost, surcharge=surcharge)
        case Price(cost):
            return Message("the tile’s cost") if cost else Message("the slot’s surcharge")
        case TileEffect(tile, _, effect, matches, doubled):
            cause = _effect_of(tile.name, effect, matches * times)
            return Message("{cause}, doubled", cause=cause) if doubled else cause
        case RedLine(population, upward) if times == 1:
            return (
                Message("past the red line at {population}", population=population)
                if upward
                else Message("back under the red line at {population}", population=population)
            )
        case RedLine(_, upward):
            return (
                plural("past {n} red line", "past {n} red lines", n=times)
                if upward
                else plural("back under {n} red line", "back under {n} red lines", n=times)
            )
        case GoalBonus(goal):
            return goal.name
        case Upkeep():
            return _UPKEEP[change.cause]
    raise AssertionError(f"No words for {change.cause!r}")


def _kinds_of(effect: Effect) -> tuple[str, ...]:
    return ("any-building",) if effect.filter == _CATEGORIES else effect.filter


def _effect_of(tile: Message, effect: Effect, count: int) -> Message:
    if effect.trigger == "once":
        return tile
    if effect.trigger == "line":
        return plural("{tile}, for {n} red line", "{tile}, for {n} red lines", n=count, tile=tile)
    if effect.scope == "shore":
        return plural(
            "{tile}, for {n} lake shore", "{tile}, for {n} lake shores", n=count, tile=tile
        )
    if effect.scope == "adj" and len(effect.filter) > 1:
        return plural("{tile}, for {n} neighbour", "{tile}, for {n} neighbours", n=count, tile=tile)
    first, *others = (_KINDS[kind] for kind in _kinds_of(effect))
    matches = first.several.given(n=count)
    if others:
        matches = plural(
            "{n} {kinds} tile",
            "{n} {kinds} tiles",
            n=count,
            kinds=either(kind.word for kind in (first, *others)),
        )
    return (
        Message("{tile}, for {matches} next to it", tile=tile, matches=matches)
        if effect.scope == "adj"
        else Message("{tile}, for {matches}", tile=tile, matches=matches)
    )


def goal_icon(goal: Goal) -> Icon:
    """Return the symbol of what a goal measures."""
    if goal.measure == "markers":
        return Icon("icons/marker", Message("investment"))
    return ICONS[goal.of] if goal.measure == "track" else kind_icon(goal.of)


def describe_goal(goal: Goal) -> Message:
    """Return what a goal is for.

    >>> from game.rules.boroughs.components import GOALS
    >>> str(describe_goal(GOALS["clean-air"]))
    'Fewest industrial tiles'
    """
    most = goal.wants == "most"
    match goal.measure:
        case "track":
            return _BY_TRACK[goal.wants, goal.of]
        case "group":
            return Message("Largest {kind} group", kind=_KINDS[goal.of].word)
        case "markers":
            return Message("Most investments") if most else Message("Fewest investments")
    tiles = _KINDS[goal.of].all
    return Message("Most {tile}", tile=tiles) if most else Message("Fewest {tile}", tile=tiles)


def tell_goal(goal: Goal) -> list[Text]:
    """Return what a goal asks for and what it pays, for reading aloud."""
    return [describe_goal(goal), Message("{gain} at the end", gain=(POP, f"+{goal.bonus}"))]
