"""Deal codes as players meet them: a saved game's, and one that is given beside other choices."""

from collections.abc import Mapping

import msgspec

from game.rules import registry
from game.rules.codes import Recipe
from game.rules.ruleset import HELPING_HAND, Setup, SetupError, with_hands
from game.rules.twists import TWIST
from game.words.message import Message, plural


def sound_code(setup: Setup) -> str | None:
    """Return a game's code as Citybox writes it, if it really leads to that deal."""
    if setup.code is None:
        return None
    try:
        dealt = registry.follow(registry.read_code(setup.code))
    except SetupError:
        return None
    return dealt.code if _essence(dealt) == _essence(setup) else None


def why_no_code(setup: Setup) -> Message:
    """Return why a game has no sound code."""
    rules = registry.rule_set(setup.game)
    if TWIST in setup.options:
        return Message("A game with a house rule has no deal code.")
    if rules.free_options and rules.free_options.pack(setup.options) is None:
        return Message("A game on a map of your own has no deal code.")
    return Message("This game has no deal code.")


def purpose(recipe: Recipe) -> Message:
    """Return the game and the player count that a code is for."""
    title = registry.rule_set(recipe.game).title
    return plural(
        "{title} for {n} player", "{title} for {n} players", title=title, n=recipe.players
    )


def agreed(
    typed: str, game: str, players: int, seed: int | None, options: Mapping[str, object]
) -> Setup:
    """Return a code's deal, with any helping hands. Raises SetupError if the rest is at odds."""
    rules, recipe = registry.rule_set(game), registry.read_code(typed)
    if (recipe.game, recipe.players) != (game, players):
        raise SetupError(
            Message(
                "That deal code is for {purpose}, not {asked}.",
                purpose=purpose(recipe),
                asked=purpose(recipe._replace(game=game, players=players)),
            )
        )
    if seed is not None and abs(seed) != recipe.seed:
        raise SetupError(
            Message(
                "That deal code holds the seed {own}, not {seed}. Leave one of the two out.",
                own=recipe.seed,
                seed=seed,
            )
        )
    held, setup = recipe.options | {"edition": recipe.edition}, registry.follow(recipe)
    for key, value in options.items():
        # Dealing with it refuses a bad option in the usual words, and allows for other spellings.
        if registry.prepare(game, players, recipe.seed, held | {key: value}).code != setup.code:
            raise SetupError(_contradiction(key, value, held))
    hands = rules.resolve(players, {k: v for k, v in options.items() if k == HELPING_HAND})
    return registry.follow(recipe, hands.get(HELPING_HAND, ()))


def _contradiction(key: str, value: object, held: Mapping[str, object]) -> Message:
    if key not in held:
        return Message(
            "That deal code leaves the option {key} to chance. Leave one of the two out.",
            key=repr(key),
        )
    return Message(
        "That deal code sets the option {key} to {own}, not {value}. Leave one of the two out.",
        key=repr(key),
        own=repr(held[key]),
        value=repr(value),
    )


def _essence(setup: Setup) -> bytes:
    """All that a code decides, whether it has been through a file or not."""
    options = with_hands(setup.options, ())
    if free := registry.rule_set(setup.game).free_options:
        # As the code holds them, since the order in which regions were named makes no difference.
        options |= dict.fromkeys(free.keys, free.pack(options))
    decided = setup.game, setup.edition, setup.players, options, setup.deal
    return msgspec.json.encode(decided, order="sorted")
