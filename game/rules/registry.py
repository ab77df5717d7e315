"""The games that have rules. A new game adds one line to `RULE_SETS`."""

from collections.abc import Mapping
from dataclasses import replace
from typing import cast

from game.rules import boroughs, powerlines, skygardens, townwright
from game.rules.position import Position
from game.rules.ruleset import RuleSet, Setup, SetupError, seeded
from game.words.message import Message

RULE_SETS: dict[str, RuleSet] = {
    "townwright": townwright.RULE_SET,
    "skygardens": skygardens.RULE_SET,
    "boroughs": boroughs.RULE_SET,
    "powerlines": powerlines.RULE_SET,
}


def rule_set(game: str) -> RuleSet:
    """Return a game's rules by its id, or raise SetupError."""
    if not isinstance(game, str) or game not in RULE_SETS:
        raise SetupError(
            Message(
                "There is no game {game}. The games are: {names}.",
                game=repr(game),
                names=", ".join(RULE_SETS),
            )
        )
    return RULE_SETS[game]


def prepare(
    game: str,
    players: int,
    seed: int | None = None,
    options: Mapping[str, object] | None = None,
    deal: Mapping[str, object] | None = None,
) -> Setup:
    """Resolve every option and, unless a deal is given, shuffle one."""
    rules = rule_set(game)
    for name, given in (("options", options), ("deal", deal)):
        if given is not None and not isinstance(given, Mapping):
            raise SetupError(
                Message(
                    "The {argument} must be a dict, not {kind}.",
                    argument=name,
                    kind=type(given).__name__,
                )
            )
    chosen = dict(options or {})
    number = chosen.pop("edition", 1)
    edition, resolved = rules.edition(number), rules.resolve(players, chosen)
    rng = seeded(seed)
    if rules.free_options:
        resolved |= rules.free_options.settle(players, resolved, rng)
    if deal is None:
        deal = edition.shuffle(players, resolved, rng)
    return Setup(game, cast(int, number), players, resolved, dict(deal))


def restart(stored: Setup) -> Position:
    """Start from a set-up that was saved. Nothing is settled afresh, so no file is read."""
    resolved = rule_set(stored.game).resolve(stored.players, stored.options)
    return start(replace(stored, options=resolved))


def start(setup: Setup) -> Position:
    """Return a set-up's opening position, under the rules of its edition."""
    return rule_set(setup.game).edition(setup.edition).start(setup)
