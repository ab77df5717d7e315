"""A twist: a change to a game's rules, as data. A town of the journey has one, and so may any game.

It travels among a set-up's options, whole, so that a save stands alone whatever becomes of the
twist of that name. Twists are internal, and `rules.start` takes none.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import msgspec

from game.rules.components import load
from game.words.message import Message

TWIST = "twist"


class Twist(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Each game adds a field for all that a twist can change. The defaults are the plain rules."""

    id: str = ""
    """Only for finding its name. No rule may look at it."""

    def describe(self) -> list[Message]:
        """Return a whole sentence for each thing that differs from the plain rules."""
        raise NotImplementedError


Own = TypeVar("Own", bound=Twist)


class Listed(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A twist as `twists.toml` gives it."""

    id: str
    name: Message
    icon: str
    """A sprite."""
    rules: dict[str, Any]

    @property
    def data(self) -> dict[str, Any]:
        """What a set-up carries."""
        return {"id": self.id} | self.rules


class _File(msgspec.Struct, forbid_unknown_fields=True):
    twists: list[Listed]


@dataclass(frozen=True, slots=True)
class Twists(Generic[Own]):
    """What a game's twists can change, and those that it has."""

    model: type[Own]
    listed: Mapping[str, Listed]

    @classmethod
    def of(cls, package: str, model: type[Own]) -> "Twists[Own]":
        """Read the `twists.toml` beside a game's rules."""
        return cls(model, {each.id: each for each in load(package, "twists.toml", _File).twists})

    def among(self, options: Mapping[str, object]) -> Own:
        """Return the twist among some options, or the plain rules. Raises ValidationError."""
        return msgspec.convert(options.get(TWIST, {}), self.model)


NO_TWISTS = Twists(Twist, {})
