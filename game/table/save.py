"""The save format. docs/formats.md is its public description."""

import uuid
from datetime import UTC, datetime
from typing import Annotated, Any, Literal, Protocol, TypeVar

import msgspec

from game.bots.levels import Level
from game.rules.ruleset import BadInput, Setup
from game.table.seats import COLOURS, Id, Seat, cast
from game.words.message import Message, plural

FORMAT = 2
SUFFIX = ".citybox"
_LONGEST_TEXT = 200
YEARS = range(1970, 3000)
"""Those that every system can turn into local time."""

Author = Literal["person", Level, "table", "finish"]
"""Who made a step. The table plays the moves that leave no choice, and "finish" all that are
left when the players ask the computer to finish the game for them."""

Moment = Annotated[datetime, msgspec.Meta(tz=True)]
_Label = Annotated[str, msgspec.Meta(max_length=_LONGEST_TEXT)]
_TownNames = Annotated[list[_Label], msgspec.Meta(max_length=len(COLOURS))]


class SaveError(BadInput):
    """A save that cannot be opened."""


class NoSave(SaveError):
    """A file that does not even begin as a save does."""


class NewerSave(SaveError):
    """A sound save from a later release, which must not be mistaken for a damaged one."""

    def __init__(self) -> None:
        super().__init__(
            Message("It was saved by a newer version of Citybox. Update Citybox to open it.")
        )


class Step(msgspec.Struct, frozen=True):
    by: Author
    moves: Annotated[tuple[str, ...], msgspec.Meta(min_length=1)]


class SeatChange(msgspec.Struct, frozen=True):
    """After `step` steps had been played, a seat passed to a computer level or to a person."""

    step: int
    seat: int
    level: Level | None


class Result(msgspec.Struct, frozen=True):
    scores: list[int]
    winners: list[int]


class Save(msgspec.Struct, kw_only=True):
    format: int
    # The id names the file, so nothing that could be a path is let through.
    id: Id
    title: str
    created: Moment
    updated: Moment
    game: str
    edition: int
    options: dict[str, Any]
    deal: dict[str, Any]
    seats: list[Seat]
    seat_changes: list[SeatChange] = []
    strict_undo: bool = False
    steps: list[Step]
    undone: list[Step] = []
    """The steps that Redo would play, in order."""

    used_hints: bool = False
    used_undo: bool = False
    undid_reveal: bool = False
    result: Result | None = None
    town_names: _TownNames | msgspec.UnsetType = msgspec.UNSET
    """By seat, and empty for a town with no name. It is left out until one has been named."""
    code: _Label | None = None
    """The deal code, for a game that has one."""
    challenge: _Label | None = None
    """The id of the challenge that this game is an attempt at."""

    @property
    def setup(self) -> Setup:
        """All that decided the game before its first move."""
        return Setup(self.game, self.edition, len(self.seats), self.options, self.deal, self.code)


class Outline(Protocol):
    """What both a list of games and the game itself show of a save."""

    format: int
    title: str
    created: datetime
    updated: datetime
    seats: list[Seat]


Model = TypeVar("Model", bound=Outline)


class _Header(msgspec.Struct):
    format: Annotated[int, msgspec.Meta(ge=1)]


def new_id() -> str:
    """Return an id that no other save has."""
    return uuid.uuid4().hex


def id_for(file_name: str) -> str:
    """Return the id of a save that someone has renamed or copied. A name always gives the same."""
    return uuid.uuid5(uuid.NAMESPACE_URL, ascii(file_name)).hex


def now() -> datetime:
    """Return the present moment, with its time zone."""
    return datetime.now(UTC)


def encode(save: Save) -> bytes:
    """Return a save file's content."""
    return msgspec.json.encode(save) + b"\n"


def decode(content: bytes) -> Save:
    """Check a save's shape. Whether its moves are legal shows when a Match replays it."""
    return decode_as(content, Save)


def decode_as(content: bytes, model: type[Model]) -> Model:
    """Read those fields of a save that a model names, or raise SaveError."""
    if not content.strip():
        raise SaveError(Message("The file is empty."))
    refusal: type[SaveError] = NoSave
    try:
        # Some editors add a byte-order mark, which JSON does not allow.
        text = content.decode("utf-8-sig")
        if msgspec.json.decode(text, type=_Header).format > FORMAT:
            raise NewerSave
        refusal = SaveError
        found = msgspec.json.decode(text, type=model)
    except UnicodeDecodeError as error:
        raise NoSave(Message("The file is not a Citybox save: it is not UTF-8 text.")) from error
    except RecursionError as error:
        raise SaveError(
            Message("The file is not a Citybox save: it is nested too deeply.")
        ) from error
    except msgspec.DecodeError as error:
        raise refusal(
            Message("The file is damaged or is not a Citybox save ({cause}).", cause=str(error))
        ) from error
    _check_limits(found)
    if found.format == 1:
        # Format 2 only adds fields. The file itself changes when the game is next written.
        found.format, found.seats = FORMAT, cast(found.seats)
    return found


def _check_limits(save: Outline) -> None:
    if not 0 < len(save.seats) <= len(COLOURS):
        raise SaveError(
            Message(
                "A game has from 1 to {most} seats, not {count}.",
                most=len(COLOURS),
                count=len(save.seats),
            )
        )
    if max(len(save.title), *(len(seat.name) for seat in save.seats)) > _LONGEST_TEXT:
        raise SaveError(
            plural(
                "Its title or a player’s name is over {n} letter long.",
                "Its title or a player’s name is over {n} letters long.",
                n=_LONGEST_TEXT,
            )
        )
    for moment in (save.created, save.updated):
        if moment.year not in YEARS:
            raise SaveError(
                Message(
                    "It is dated in the year {year}, and dates run from {first} to {last}.",
                    year=moment.year,
                    first=YEARS[0],
                    last=YEARS[-1],
                )
            )
