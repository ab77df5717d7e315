"""How a game describes itself: its player counts, its options, and how to deal and start it."""

import random
from collections import Counter
from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TypeVar

import msgspec

from game.rules.dice import Dice
from game.rules.position import Position
from game.rules.twists import NO_TWISTS, Twists
from game.words.errors import Explained
from game.words.message import Message, Text, plural
from game.words.phrases import either, separated

PlainData = dict[str, Any]
Model = TypeVar("Model")

HELPING_HAND = "helping_hand"
HANDS = range(4)
"""The steps of a helping hand. 0 is the plain rules."""
SHORT = "short"

_LONGEST_CAUSE = 500


class BadInput(Explained):
    """Its text names the cause, for a player. What it quotes from a file is cut short."""

    def __init__(self, reason: Text) -> None:
        words = str(reason)
        super().__init__(reason if len(words) <= _LONGEST_CAUSE else f"{words[:_LONGEST_CAUSE]}…")


class SetupError(BadInput):
    """A bad game id, player count, option or deal."""


@dataclass(frozen=True, slots=True)
class Option:
    """A choice made at set-up. The first of `values` is the default."""

    key: str
    values: tuple[str | int | bool, ...]
    players: range
    """The player counts at which it applies."""
    for_show: bool = False
    """It changes what is shown and no score, so best scores are not kept apart by it."""


@dataclass(frozen=True, slots=True)
class FreeOptions:
    """Options whose values cannot be listed, such as a map."""

    keys: tuple[str, ...]
    settle: Callable[[int, PlainData, random.Random], PlainData]
    """Gives each its value as data that stands alone: files are read, and lots are drawn."""
    pack: Callable[[PlainData], int | None]
    """Turns sound ones into a number below 4096, for a deal code. None if they name a file."""
    unpack: Callable[[int], PlainData | None]
    """The reverse. None for a number that only a later release knows."""


@dataclass(frozen=True, slots=True)
class FileKind:
    """Files that players write for a game. `option` takes the path of one, and names the kind."""

    option: str
    suffix: str
    describe: Callable[[Path], Message]
    """Sums up a sound file, or raises SetupError."""

    added: Message
    """Says that one has been copied in."""
    warnings: Callable[[Path], list[Text]]
    """Names what a sound file holds in vain."""
    titles: tuple[Message, ...] = ()
    """Of those that come with the game, whose names are stored in English."""


@dataclass(frozen=True, slots=True)
class Setup:
    """All that decides a game before its first move, as plain data with nothing left to chance."""

    game: str
    edition: int
    players: int
    options: PlainData
    deal: PlainData
    code: str | None = None
    """The deal code that leads here, if one does."""

    @property
    def hands(self) -> list[int]:
        """Each seat's helping hand."""
        return list(self.options.get(HELPING_HAND, [0] * self.players))

    @property
    def short(self) -> bool:
        """Whether it is a short game."""
        return bool(self.options.get(SHORT))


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

    title: Message
    players: range
    options: tuple[Option, ...]

    editions: tuple[Edition, ...]
    """From edition 1 on. A change that would alter a recorded game adds one."""

    describe_hand: Callable[[int, int, PlainData], Message]
    """One line on what a helping hand of 1 to 3 gives, at a player count and with some options."""

    code_number: int = 0
    """Stands for the game in a deal code, for good: 1 to 15. With 0 it has no codes."""
    twists: Twists[Any] = NO_TWISTS

    free_options: FreeOptions | None = None
    own_files: FileKind | None = None
    deals_turn_order: bool = False
    """The deal says who starts, so the players cannot."""

    round_name: Literal["round", "turn"] = "round"
    """What the game calls one turn of everybody's."""

    def edition(self, number: object) -> Edition:
        """Return the edition with this number, or raise SetupError."""
        if type(number) is not int or not 1 <= number <= len(self.editions):
            raise SetupError(
                Message(
                    "There is no edition {number} of {title}.",
                    number=repr(number),
                    title=self.title,
                )
            )
        return self.editions[number - 1]

    def options_for(self, players: int) -> list[Option]:
        """Return the options that apply at a player count."""
        return [option for option in self.options if players in option.players]

    def resolve(self, players: int, given: Mapping[str, object]) -> PlainData:
        """Check the player count and the given options, and fill in the defaults.

        Free options pass through unchecked, for `start` to judge.
        """
        if type(players) is not int or players not in self.players:
            raise SetupError(
                Message(
                    "{title} is for {players}, not {player}.",
                    title=self.title,
                    players=_span(self.players),
                    player=repr(players),
                )
            )
        known = {option.key: option for option in self.options}
        free = self.free_options.keys if self.free_options else ()
        for key, value in given.items():
            if key in free or key == HELPING_HAND:
                continue
            if key not in known:
                keys = separated([*free, *known, HELPING_HAND])
                raise SetupError(
                    Message(
                        "{title} has no option {key}. It has: {keys}.",
                        title=self.title,
                        key=repr(key),
                        keys=keys,
                    )
                )
            option = known[key]
            if players not in option.players:
                raise SetupError(
                    Message(
                        "The option {key} is only for {players}.",
                        key=repr(key),
                        players=_span(option.players),
                    )
                )
            # True == 1 in Python, so the types must match as well.
            if not any(type(value) is type(each) and value == each for each in option.values):
                allowed = either(map(repr, option.values))
                raise SetupError(
                    Message(
                        "The option {key} must be {allowed}, not {value}.",
                        key=repr(key),
                        allowed=allowed,
                        value=repr(value),
                    )
                )
        defaults = {each.key: each.values[0] for each in self.options_for(players)}
        resolved: PlainData = defaults | dict(given)
        if HELPING_HAND in given:
            resolved[HELPING_HAND] = _checked_hands(given[HELPING_HAND], players)
        return resolved


def with_hands(options: Mapping[str, object], hands: Sequence[int]) -> PlainData:
    """Return options with these helping hands in place of any others."""
    others = {key: value for key, value in options.items() if key != HELPING_HAND}
    return others | {HELPING_HAND: list(hands)} if any(hands) else others


def seeded(seed: int | None) -> random.Random:
    """Return a generator that starts from a seed, or raise SetupError."""
    try:
        return Dice(seed)
    except TypeError:
        raise SetupError(
            Message("A seed must be a whole number, not {kind}.", kind=type(seed).__name__)
        ) from None


def decode_deal(deal: PlainData, model: type[Model]) -> Model:
    """Turn a deal's plain data into a game's typed record."""
    try:
        return msgspec.convert(deal, model)
    except msgspec.ValidationError as error:
        raise SetupError(
            Message("The deal has the wrong shape: {cause}.", cause=str(error))
        ) from error


def check_pieces(
    dealt: Sequence[object], known: Container[object], size: int, noun: Message, so_many: Message
) -> None:
    """Raise SetupError unless a deal's list has `size` known ids, each once.

    `noun` names one such piece, and `so_many` is a plural that waits for its `n`.
    """
    for name, count in Counter(dealt).items():
        if name not in known:
            raise SetupError(
                Message(
                    "The deal names a {noun} {name}, and there is none.", noun=noun, name=repr(name)
                )
            )
        if count > 1:
            raise SetupError(
                Message(
                    "The deal has the {noun} {name} more than once.", noun=noun, name=repr(name)
                )
            )
    if len(dealt) != size:
        raise SetupError(
            Message(
                "The deal must have {pieces}, not {count}.",
                pieces=so_many.given(n=size),
                count=len(dealt),
            )
        )


def _checked_hands(given: object, players: int) -> list[int]:
    if (
        not isinstance(given, list | tuple)
        or len(given) != players
        or not all(type(hand) is int and hand in HANDS for hand in given)
    ):
        raise SetupError(
            plural(
                "The option {key} must list {n} whole number from 0 to {most}, not {value}.",
                "The option {key} must list {n} whole numbers from 0 to {most}, one for each "
                "seat, not {value}.",
                n=players,
                key=repr(HELPING_HAND),
                most=HANDS[-1],
                value=repr(given),
            )
        )
    return list(given)


def _span(players: range) -> Message:
    if len(players) > 1:
        return plural(
            "{least} to {n} player", "{least} to {n} players", n=players[-1], least=players[0]
        )
    return (
        Message("one player")
        if players[0] == 1
        else plural("{n} player", "{n} players", n=players[0])
    )
