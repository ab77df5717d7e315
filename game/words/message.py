"""Messages, and the rich text that they are put into.

There is no markup. Rich text is a tuple of parts, so whatever a player typed is only ever text.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from gettext import NullTranslations
from string import Formatter
from typing import Literal, NoReturn

from game.words import catalogue, direction

Face = Literal["regular", "bold", "title", "code"]

_LEAST_GROUPED = 10_000
"""A shorter number, such as a year, is written without a gap."""


class Message:
    """A whole sentence or label with its named values, put into words when it is shown.

    Its id is its English wording. That must be a literal, for the extractor to find it.

    >>> str(Message("{name} wins!", name="Ana"))
    'Ana wins!'
    """

    __slots__ = ("_key",)
    _key: tuple[str, str | None, str | None, tuple[tuple[str, "Value"], ...]]
    """The id, its plural, its context and the values."""

    def __init__(self, id: str, /, **values: "Value") -> None:
        object.__setattr__(self, "_key", (id, None, None, tuple(values.items())))

    @property
    def id(self) -> str:
        """Its English wording, with the names of its values in braces."""
        return self._key[0]

    def given(self, **values: "Value") -> "Message":
        """Return the message with more values, for one that was written down without them.

        >>> str(plural("{n} round", "{n} rounds").given(n=3))
        '3 rounds'
        """
        id, several, context, known = self._key
        return _made(id, several, context, dict(known) | values)

    def _put_into(self, language: NullTranslations) -> Iterator["Part"]:
        id, several, context, named = self._key
        values = dict(named)
        if several:
            count = values["n"]
            assert isinstance(count, int)
            # Without abs, a loss of 2 gets the wrong form in Polish and Russian.
            wording = language.ngettext(id, several, abs(count))
        else:
            wording = language.pgettext(context, id) if context else language.gettext(id)
        for literal, name, _, _ in (
            Formatter().parse(wording) if values else [(wording, "", "", "")]
        ):
            yield literal
            if name:
                value = values[name]
                value = _digits(value, language) if isinstance(value, int) else value
                for part in _resolved(value, language):
                    yield direction.isolated(part) if isinstance(part, str) else part

    def __str__(self) -> str:
        return _words(_resolved(self, catalogue.ENGLISH))

    def __repr__(self) -> str:
        return f"Message({self.id!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A message never changes.")

    def __reduce__(self) -> tuple[object, ...]:
        return _made, (*self._key[:3], dict(self._key[3]))


@dataclass(frozen=True, slots=True)
class Icon:
    """A square sprite that stands in a line like a letter."""

    sprite: str
    word: str | Message
    """What is said for it aloud."""

    @property
    def silent(self) -> "Icon":
        """The same symbol, for beside words that say it already."""
        return Icon(self.sprite, "")

    def __hash__(self) -> int:
        # Every frame looks each line up, and the sprite alone tells icons apart well enough.
        return hash(self.sprite)


@dataclass(frozen=True, slots=True)
class Span:
    """Words that differ from the rest of their line."""

    words: str | Message
    colour: str | None = None
    face: Face | None = "bold"


Part = str | Message | Icon | Span
"""A bare string is the same in every language: a name, a figure or a sign."""

Text = str | Message | tuple[Part, ...]
Value = Text | Part | int


def plural(one: str, several: str, /, **values: Value) -> Message:
    """Return a message whose wording follows the count `n`.

    >>> [str(plural("{n} city", "{n} cities", n=count)) for count in (0, 1)]
    ['0 cities', '1 city']
    """
    return _made(one, several, None, values)


def in_context(context: str, id: str, /, **values: Value) -> Message:
    """Return a message that may be translated apart from others with the same English wording."""
    return _made(id, None, context, values)


def parts(text: Text) -> tuple[Part, ...]:
    """Return a text in the language in use, as strings, icons and spans of strings."""
    return (text,) if isinstance(text, str) else _resolved(text, catalogue.in_use())


def chained(*texts: Text | Part) -> tuple[Part, ...]:
    """Return a label with its icons or figures beside it, still to be put into words."""
    return tuple(part for text in texts for part in (text if isinstance(text, tuple) else (text,)))


def plain(text: Text) -> str:
    """Return a text in the language in use, without its icons."""
    return _words(parts(text))


def spoken(text: Text) -> str:
    """Return a text in the language in use, with a word for each icon.

    >>> spoken(Message("Pay {coin}3.", coin=Icon("icons/cash", Message("money"))))
    'Pay money 3.'
    """
    said = (f" {plain(part.word)} " if isinstance(part, Icon) else part for part in parts(text))
    return re.sub(" (?=[,.、。，])", "", " ".join(_words(tuple(said)).split()))  # noqa: RUF001


def _made(id: str, several: str | None, context: str | None, values: dict[str, Value]) -> Message:
    message = Message.__new__(Message)
    object.__setattr__(message, "_key", (id, several, context, tuple(values.items())))
    return message


def _digits(number: int, language: NullTranslations) -> str:
    # English is also what programs read, in errors and from the command line.
    if abs(number) < _LEAST_GROUPED or language is catalogue.ENGLISH:
        return str(number)
    return f"{number:,}".replace(",", catalogue.language_of(language).thousands)


@lru_cache(maxsize=4096)
def _resolved(text: Text | Part, language: NullTranslations) -> tuple[Part, ...]:
    match text:
        case Message():
            return _merged(text._put_into(language))
        case tuple():
            return tuple(each for part in text for each in _resolved(part, language))
        case Span(Message() as words, colour, face):
            inner = _resolved(words, language)
            return tuple(Span(p, colour, face) if isinstance(p, str) else p for p in inner)
    return (text,)


def _merged(pieces: Iterator[Part]) -> tuple[Part, ...]:
    """Strings that touch become one, so that a sentence is shaped and kerned as a whole."""
    merged: list[Part] = []
    for piece in pieces:
        if isinstance(piece, str) and merged and isinstance(merged[-1], str):
            merged[-1] += piece
        elif piece:
            merged.append(piece)
    return tuple(merged)


def _words(resolved: tuple[Part, ...]) -> str:
    written = (part for part in resolved if not isinstance(part, Icon))
    letters = (str(part.words if isinstance(part, Span) else part) for part in written)
    return direction.unmarked("".join(letters))
