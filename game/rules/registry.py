"""The games that have rules. A new game adds one line to `RULE_SETS`."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import cast

import msgspec

from game.rules import boroughs, codes, powerlines, skygardens, townwright
from game.rules.codes import Recipe
from game.rules.position import Position
from game.rules.ruleset import PlainData, RuleSet, Setup, SetupError, seeded, with_hands
from game.rules.twists import TWIST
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
    twist: PlainData | None = None,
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
    seed = draw_seed(random.SystemRandom()) if seed is None else seed
    rng, recipe = seeded(seed), Recipe(game, cast(int, number), players, resolved, seed)
    resolved = resolved | _twisted(rules, twist)
    if rules.free_options:
        resolved |= rules.free_options.settle(players, resolved, rng)
    repeatable = deal is None and not twist and isinstance(seed, int)
    code = codes.write(rules, recipe) if repeatable else None
    if deal is None:
        deal = edition.shuffle(players, resolved, rng)
    return Setup(game, recipe.edition, players, resolved, dict(deal), code)


def draw_seed(rng: random.Random) -> int:
    """Return a seed that fits in a deal code."""
    return rng.getrandbits(codes.SEED_BITS)


def read_code(typed: str) -> Recipe:
    """Return what a deal code stands for, or raise SetupError."""
    return codes.read(typed, RULE_SETS)


def follow(recipe: Recipe, hands: Sequence[int] = ()) -> Setup:
    """Return the very deal of a code, with any helping hands."""
    options = with_hands(recipe.options, hands) | {"edition": recipe.edition}
    return prepare(recipe.game, recipe.players, recipe.seed, options)


def restart(stored: Setup) -> Position:
    """Start from a set-up that was saved. Nothing is settled afresh, so no file is read."""
    rules, options = rule_set(stored.game), dict(stored.options)
    twist = _twisted(rules, options.pop(TWIST, None))
    resolved = rules.resolve(stored.players, options) | twist
    return start(replace(stored, options=resolved))


def start(setup: Setup) -> Position:
    """Return a set-up's opening position, under the rules of its edition."""
    return rule_set(setup.game).edition(setup.edition).start(setup)


def _twisted(rules: RuleSet, twist: object) -> PlainData:
    """Return the option that carries a twist, once it is known to be sound."""
    if twist is None:
        return {}
    try:
        rules.twists.among({TWIST: twist})
    except msgspec.ValidationError as error:
        raise SetupError(
            Message(
                "Its house rule is damaged, or is from a newer version of Citybox ({cause}).",
                cause=str(error),
            )
        ) from error
    return {TWIST: twist}
