"""The civic tokens, decoded from tokens.toml."""

from typing import Literal

import msgspec

from game.rules.components import load


class Token(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Scores `points` for each of something that its owner has.

    `set` counts the sets of the permanent resources in `of`, and `resource` the permanent
    resources of which there are at least `least`. `game` scores once.
    """

    id: int
    points: int
    per: Literal["set", "resource", "landmark", "ingenuity", "token", "game"]
    of: tuple[str, ...] = ()
    least: int = 0


TOKENS = {t.id: t for t in load(__package__, "tokens.toml", dict[str, list[Token]])["tokens"]}
