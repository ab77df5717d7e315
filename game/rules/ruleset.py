"""How a game describes itself: its player counts, its options, and how to deal and start it."""

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.rules.position import Position

PlainData = dict[str, Any]
Model = TypeVar("Model")

_LONGEST_CAUSE = 500


class BadInput(ValueError):
    """Its text names the cause, for a player. What it quotes from a file is cut short."""

    def __str__(self) -> str:
        words = super().__str__()
        return words if len(words) <= _LONGEST_CAUSE else f"{words[:_LONGEST_CAUSE]}…"


class SetupError(BadInput):
    """A bad game id, player count, option or deal."""


@dataclass(frozen=True, slots=True)
class Option:
    """A choice made at set-up. The first of `values` is the default."""

    key: str
    values: tuple[str | int | bool, ...]
    players: range
    """The player counts at which it applies."""


@dataclass(frozen=True, slots=True)
class FreeOptions:
    """Options whose values cannot be listed, such as a map."""

    keys: tuple[str, ...]
    settle: Callable[[int, PlainData, random.Random], PlainData]
    """Gives each its value as data that stands alone: files are read, and lots are drawn."""


@dataclass(frozen=True, slots=True)
class FileKind:
    """Files that players write for a game. `option` takes the path of one, and names the kind."""

    option: str
    suffix: str
    describe: Callable[[Path], str]
    """Sums up a sound file, or raises SetupError."""


@dataclass(frozen=True, slots=True)
class Setup:
    """All that decides a game before its first move, as plain data with nothing left to chance."""

    game: str
    edition: int
    players: int
    options: PlainData
    deal: PlainData


@dataclass(frozen=True, slots=True)
class Edition:
    """One version of a game's rules and components. Once released, it never changes."""

    shuffle: Callable[[int, PlainData, random.Random], PlainData]
    """Makes a deal for a player count and resolved options."""
    start: Callable[[Setup], Position]
    """Lays out a deal, or raises SetupError."""


@dataclass(frozen=True, slots=True)
class RuleSet:
    """One game's entry in the registry."""

    title: str
    players: range
    options: tuple[Option, ...]

    editions: tuple[Edition, ...]
    """From edition 1 on. A change that would alter a recorded game adds one."""

    free_options: FreeOptions | None = None
    own_files: FileKind | None = None
    deals_turn_order: bool = False
    """The deal says who starts, so the players cannot."""

    round_name: str = "round"
    """What the game calls one turn of everybody's."""

    def edition(self, number: object) -> Edition:
        """Return the edition with this number, or raise SetupError."""
        if type(number) is not int or not 1 <= number <= len(self.editions):
            raise SetupError(f"There is no edition {number!r} of {self.title}.")
        return self.editions[number - 1]

    def options_for(self, players: int) -> list[Option]:
        return [option for option in self.options if players in option.players]

    def resolve(self, players: int, given: Mapping[str, object]) -> PlainData:
        """Check the player count and the given options, and fill in the defaults.

        Free options pass through unchecked, for `start` to judge.
        """
        if type(players) is not int or players not in self.players:
            raise SetupError(f"{self.title} is for {_span(self.players)}, not {players!r}.")
        known = {option.key: option for option in self.options}
        free = self.free_options.keys if self.free_options else ()
        for key, value in given.items():
            if key in free:
                continue
            if key not in known:
                keys = ", ".join([*free, *known])
                raise SetupError(f"{self.title} has no option {key!r}. It has: {keys}.")
            option = known[key]
            if players not in option.players:
                raise SetupError(f"The option {key!r} is only for {_span(option.players)}.")
            # True == 1 in Python, so the types must match as well.
            if not any(type(value) is type(each) and value == each for each in option.values):
                allowed = " or ".join(map(repr, option.values))
                raise SetupError(f"The option {key!r} must be {allowed}, not {value!r}.")
        defaults = {each.key: each.values[0] for each in self.options_for(players)}
        return defaults | dict(given)


def decode_deal(deal: PlainData, model: type[Model]) -> Model:
    """Turn a deal's plain data into a game's typed record."""
    try:
        return msgspec.convert(deal, model)
    except msgspec.ValidationError as error:
        raise SetupError(f"The deal has the wrong shape: {error}.") from error


def _span(players: range) -> str:
    if len(players) > 1:
        return f"{players[0]} to {players[-1]} players"
    return "one player" if players[0] == 1 else f"{players[0]} players"
