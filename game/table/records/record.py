"""The facts of one finished game. They outlive its save. docs/formats.md describes the file."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Annotated, Any, Protocol

import msgspec

from game.rules import registry
from game.rules.ruleset import HELPING_HAND
from game.rules.twists import TWIST
from game.table.save import FORMAT, YEARS, Moment, Result, SeatChange
from game.table.seats import COLOURS, Hand, Seat, clean_name, named

LONGEST_CHOICE = 40

Figure = Annotated[int, msgspec.Meta(ge=-1_000_000, le=1_000_000)]
Choice = str | int | bool


class Record(msgspec.Struct, frozen=True, kw_only=True):
    format: Annotated[int, msgspec.Meta(ge=2)] = FORMAT
    created: Moment
    """When the game began. Every line of play from it shares that."""
    ended: Moment
    game: str
    edition: int
    variant: dict[str, Choice] = {}
    """The options that change scores, where they are not the default."""
    seats: Annotated[list[Seat], msgspec.Meta(min_length=1, max_length=len(COLOURS))]
    hands: list[Hand]

    scores: list[Figure]
    """By seat, with a scripted rival's last. So are `places`, `ranks` and `feats`."""
    places: list[Figure]
    """How many finished ahead."""
    ranks: list[tuple[int, ...]] = []
    """The score and its tie-breaks. This, `rounds` and `feats` take a replay to find."""
    rounds: int | None = None
    feats: list[list[str]] = []
    """The ids of the badges that were earned in play."""

    used_hints: bool = False
    used_undo: bool = False
    changed_hands: list[int] = []
    """The seats that passed between a person and the computer, or between levels."""
    finished_for_them: bool = False
    code: str | None = None
    challenge: str | None = None

    def __post_init__(self) -> None:
        if not len(self.hands) == len(self.seats) <= len(self.scores) == len(self.places):
            raise ValueError("Expected a hand, a score and a place for each seat")
        if self.created.year not in YEARS or self.ended.year not in YEARS:
            raise ValueError(f"Expected dates from {YEARS[0]} to {YEARS[-1]}")

    @property
    def key(self) -> str:
        """The name of its file."""
        return key_of(self.created)


class Named(msgspec.Struct):
    """All that is kept of an option that is a whole document, such as a map or a twist."""

    name: Any = ""
    id: Any = ""


Options = dict[str, Named | list[Any] | str | int | float | bool | None]


class Ended(Protocol):
    """What a save says of its game without being replayed."""

    created: datetime
    updated: datetime
    game: str
    edition: int
    seats: list[Seat]
    seat_changes: list[SeatChange]
    used_hints: bool
    used_undo: bool
    code: str | None
    challenge: str | None


def key_of(created: datetime) -> str:
    """Return the key that all lines of one game share."""
    return f"{created.astimezone(UTC):%Y%m%d-%H%M%S-%f}"


def outline(save: Ended, options: Options, result: Result, finished_for_them: bool) -> Record:
    """Return all of a record that takes no replay. Raises ValueError if the save is at odds."""
    standings = [(seat in result.winners, score) for seat, score in enumerate(result.scores)]
    return Record(
        created=save.created,
        ended=save.updated,
        game=save.game,
        edition=save.edition,
        variant=_variant(save.game, options),
        seats=named(save.seats),
        hands=msgspec.convert(options.get(HELPING_HAND, [0] * len(save.seats)), list[Hand]),
        scores=msgspec.convert(result.scores, list[Figure]),
        places=places_of(standings),
        used_hints=save.used_hints,
        used_undo=save.used_undo,
        changed_hands=sorted({change.seat for change in save.seat_changes}),
        finished_for_them=finished_for_them,
        code=save.code,
        challenge=save.challenge,
    )


def places_of(ranks: Sequence[tuple[int, ...]]) -> list[int]:
    """Return, by seat, how many finished ahead."""
    return [sum(other > rank for other in ranks) for rank in ranks]


def _variant(game: str, options: Mapping[str, object]) -> dict[str, Choice]:
    rules = registry.rule_set(game)
    documents = {
        key: clean_name(str(value.id if key == TWIST else value.name), LONGEST_CHOICE)
        for key, value in options.items()
        if isinstance(value, Named)
    }
    return documents | {
        option.key: value
        for option in rules.options
        for value in option.values[1:]
        if value == options.get(option.key) and not option.for_show
    }
