"""The choices of the set-up screen, and how they become a match."""

import random
from collections.abc import Sequence

import msgspec

from game.rules import registry
from game.rules.ruleset import RuleSet
from game.table.match import Match
from game.table.seats import COLOURS, Seat, named

Choices = dict[str, str | int | bool | list[str]]


class Lineup(msgspec.Struct, kw_only=True):
    seats: list[Seat]
    """In the order in which they sit. A name may be empty."""

    starter: int | None = None
    """The seat that goes first, or None to draw lots."""

    options: Choices = {}
    """It may hold options that do not apply at this player count."""

    strict_undo: bool = False


def usable(remembered: Lineup | None, rules: RuleSet) -> Lineup:
    """The remembered line-up if it suits the game, or else one person against the computer."""
    if remembered is None or not _suits(remembered, rules):
        return Lineup(seats=filled([Seat("", COLOURS[0])], 2))
    return remembered


def filled(seats: Sequence[Seat], count: int) -> list[Seat]:
    """The seats, and computer players in unused colours up to a count."""
    free = [colour for colour in COLOURS if all(colour != seat.colour for seat in seats)]
    return [*seats, *(Seat("", colour, "medium") for colour in free)][:count]


def begin(game: str, lineup: Lineup, rng: random.Random) -> Match:
    """Raises SetupError if a free option is no longer good, as when its file has gone."""
    count, rules = len(lineup.seats), registry.rule_set(game)
    starter = rng.randrange(count) if lineup.starter is None else lineup.starter
    starter = 0 if rules.deals_turn_order else starter
    applicable = {option.key for option in rules.options_for(count)} | _free_keys(rules)
    options = {key: value for key, value in lineup.options.items() if key in applicable}
    setup = registry.prepare(game, count, rng.getrandbits(64), options)
    seats = named(lineup.seats)
    return Match.begin(setup, seats[starter:] + seats[:starter], lineup.strict_undo)


def replay(match: Match) -> Match:
    """The same players, in the same seats, with the same deal."""
    return Match.begin(match.save.setup, match.seats, match.save.strict_undo)


def rematch(match: Match, rng: random.Random) -> Match:
    """The same players and options, with a new deal; the next player along starts."""
    save = match.save
    options = save.options | {"edition": save.edition}
    setup = registry.prepare(save.game, len(save.seats), rng.getrandbits(64), options)
    return Match.begin(setup, match.seats[1:] + match.seats[:1], save.strict_undo)


def _free_keys(rules: RuleSet) -> set[str]:
    return set(rules.free_options.keys if rules.free_options else ())


def _suits(lineup: Lineup, rules: RuleSet) -> bool:
    count = len(lineup.seats)
    values = {option.key: option.values for option in rules.options}
    listed = lineup.options.keys() - _free_keys(rules)
    return (
        count in rules.players
        and len({seat.colour for seat in lineup.seats}) == count
        and lineup.starter in (None, *range(count))
        and all(lineup.options[key] in values.get(key, ()) for key in listed)
    )
