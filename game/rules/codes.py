"""Deal codes: a game, its edition, seats, options and seed, in sixteen letters and digits.

A code means the same for good. So a game's `code_number`, the order of its options and the order
of their values never change, and new ones go at the end.
"""

import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from game.rules.ruleset import PlainData, RuleSet, SetupError
from game.words.message import Message, plural

SEED_BITS = 32
LONGEST_TYPED = 200

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
_LENGTH, _GROUP = 16, 4

_WIDTHS = {"game": 4, "edition": 3, "players": 3, "listed": 16, "free": 12, "seed": SEED_BITS}
"""In bits. Game 0 is left for a later layout."""
_OPTION_BITS = 2
_SPAN = 1 << sum(_WIDTHS.values())
_STIR = 0x278DDE6E5FD29F057D
"""Odd, so that multiplying by it can be undone. It spares a code long runs of noughts."""
_PRIME, _CHECK_BITS = 1021, 10
"""The check catches every wrong character, and every two that have changed places."""


class Recipe(NamedTuple):
    """All from which a deal is made."""

    game: str
    edition: int
    players: int
    options: PlainData
    seed: int


def write(rules: RuleSet, recipe: Recipe) -> str | None:
    """Return a recipe's code, or None if it has a player's own file or too large a seed."""
    free = rules.free_options.pack(recipe.options) if rules.free_options else 0
    if not rules.code_number or free is None or abs(recipe.seed) >> SEED_BITS:
        return None
    listed = sum(
        option.values.index(recipe.options.get(option.key, option.values[0])) << _OPTION_BITS * n
        for n, option in enumerate(rules.options)
    )
    # A seed and its negative give the same deal.
    fields = rules.code_number, recipe.edition, recipe.players, listed, free, abs(recipe.seed)
    number = 0
    for field, width in zip(fields, _WIDTHS.values(), strict=True):
        assert field < 1 << width
        number = number << width | field
    return _spelt(number * _STIR % _SPAN)


def read(typed: str, games: Mapping[str, RuleSet]) -> Recipe:
    """Return what a code stands for, however it was typed. Raises SetupError."""
    number, fields = _number_of(typed) * pow(_STIR, -1, _SPAN) % _SPAN, {}
    for name, width in reversed(_WIDTHS.items()):
        number, fields[name] = divmod(number, 1 << width)
    game = next((id for id, each in games.items() if each.code_number == fields["game"] > 0), None)
    if game is None:
        raise _newer()
    rules, players = games[game], fields["players"]
    options = rules.free_options.unpack(fields["free"]) if rules.free_options else {}
    if options is None or players not in rules.players:
        raise _newer()
    for n, option in enumerate(rules.options):
        index = (fields["listed"] >> _OPTION_BITS * n) % (1 << _OPTION_BITS)
        if players in option.players and index < len(option.values):
            options[option.key] = option.values[index]
    recipe = Recipe(game, fields["edition"], players, options, fields["seed"])
    # Whatever this release does not know has been left out, and so shows here.
    if not 0 < recipe.edition <= len(rules.editions) or write(rules, recipe) != tidy(typed):
        raise _newer()
    return recipe


def tidy(typed: str) -> str:
    """Return a sound code as Citybox writes it. Raises SetupError."""
    return _spelt(_number_of(typed))


def _spelt(number: int) -> str:
    whole = number << _CHECK_BITS | -(number << _CHECK_BITS) % _PRIME
    letters = "".join(_ALPHABET[whole >> 5 * place & 31] for place in reversed(range(_LENGTH)))
    return "-".join(letters[start : start + _GROUP] for start in range(0, _LENGTH, _GROUP))


def _number_of(typed: str) -> int:
    if len(typed) > LONGEST_TYPED:
        raise SetupError(Message("That is far too long to be a deal code."))
    # Spaces, every kind of dash, and the quotes and full stop that come along when it is pasted.
    kept = (
        c for c in unicodedata.normalize("NFKC", typed) if unicodedata.category(c)[0] not in "CPZ"
    )
    letters = "".join(kept).replace("−", "").upper().translate(_LOOK_ALIKES)
    if stray := next((letter for letter in letters if letter not in _ALPHABET), None):
        raise SetupError(Message("A deal code never has “{letter}” in it.", letter=stray))
    if len(letters) != _LENGTH:
        raise SetupError(
            plural(
                "A deal code has {length} letters and digits, and this has {n}.",
                "A deal code has {length} letters and digits, and this has {n}.",
                length=_LENGTH,
                n=len(letters),
            )
        )
    whole = sum(_ALPHABET.index(letter) << 5 * place for place, letter in enumerate(letters[::-1]))
    if whole % _PRIME:
        raise SetupError(Message("That deal code is mistyped. Check it letter by letter."))
    return whole >> _CHECK_BITS


def _newer() -> SetupError:
    return SetupError(
        Message("That deal code is from a newer version of Citybox. Update Citybox to play it.")
    )
