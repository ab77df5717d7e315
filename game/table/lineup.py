"""The choices of the set-up screen, and how they become a match."""

import random
from dataclasses import replace
from typing import TypeVar

import msgspec

from game.rules import registry
from game.rules.codes import Recipe
from game.rules.ruleset import HANDS, RuleSet, with_hands
from game.rules.twists import TWIST
from game.table.match import Match
from game.table.seats import COLOURS, Seat, cast, named

Choices = dict[str, str | int | bool | list[str]]
T = TypeVar("T")


class Lineup(msgspec.Struct, kw_only=True):
    seats: list[Seat]
    """In the order in which they sit. A name may be empty."""

    hands: list[int] = []
    """Each seat's helping hand. Seats beyond its end have none."""

    starter: int | None = None
    """The seat that goes first, or None to draw lots."""

    options: Choices = {}
    """It may hold options that do not apply at this player count."""

    strict_undo: bool = False
    house_rule: str | None = None
    """The id of one of the game's twists."""


def usable(remembered: Lineup | None, rules: RuleSet) -> Lineup:
    """The remembered line-up if it suits the game, or else a guest against Dot at Easy."""
    if remembered is None or not _suits(remembered, rules):
        return Lineup(seats=[Seat("", COLOURS[0]), Seat("Dot", "green", "easy", "dot")])
    return remembered


def begin(game: str, lineup: Lineup, rng: random.Random, recipe: Recipe | None = None) -> Match:
    """Raises SetupError if a free option is no longer good, as when its file has gone.

    The game is of the latest edition. A deal code's recipe takes the place of that, of the options
    and of the house rule.
    """
    count, rules = len(lineup.seats), registry.rule_set(game)
    starter = rng.randrange(count) if lineup.starter is None else lineup.starter
    starter = 0 if rules.deals_turn_order else starter
    applicable = {option.key for option in rules.options_for(count)} | _free_keys(rules)
    options = {key: value for key, value in lineup.options.items() if key in applicable}
    hands = _from(starter, (lineup.hands + [0] * count)[:count])
    twist = rules.twists.listed.get(lineup.house_rule or "")
    if recipe:
        setup = registry.follow(recipe, hands)
    else:
        seed, data = registry.draw_seed(rng), twist.data if twist else None
        latest = with_hands(options, hands) | {"edition": len(rules.editions)}
        setup = registry.prepare(game, count, seed, latest, twist=data)
    return Match.begin(setup, _from(starter, named(cast(lineup.seats))), lineup.strict_undo)


def replay(match: Match) -> Match:
    """The same players, in the same seats, with the same deal."""
    return Match.begin(match.save.setup, match.seats, match.save.strict_undo, match.save.challenge)


def swapped(match: Match) -> Match:
    """The same deal, with everyone one seat further on. Helping hands go with their people."""
    setup = match.save.setup
    setup = replace(setup, options=with_hands(setup.options, _from(1, setup.hands)))
    return Match.begin(setup, _from(1, match.seats), match.save.strict_undo)


def rematch(match: Match, rng: random.Random) -> Match:
    """The same players and options, with a new deal; the next player along starts."""
    save = match.save
    options = with_hands(save.options | {"edition": save.edition}, _from(1, save.setup.hands))
    twist, seed = options.pop(TWIST, None), registry.draw_seed(rng)
    setup = registry.prepare(save.game, len(save.seats), seed, options, twist=twist)
    return Match.begin(setup, _from(1, match.seats), save.strict_undo)


def _from(first: int, round_the_table: list[T]) -> list[T]:
    return round_the_table[first:] + round_the_table[:first]


def _free_keys(rules: RuleSet) -> set[str]:
    return set(rules.free_options.keys if rules.free_options else ())


def _suits(lineup: Lineup, rules: RuleSet) -> bool:
    count = len(lineup.seats)
    values = {option.key: option.values for option in rules.options}
    listed = lineup.options.keys() - _free_keys(rules)
    return (
        count in rules.players
        and len({seat.colour for seat in lineup.seats}) == count
        and all(hand in HANDS for hand in lineup.hands)
        and lineup.starter in (None, *range(count))
        and all(lineup.options[key] in values.get(key, ()) for key in listed)
    )
