"""The titles that Citybox gives to saves. They are stored in English, and shown in any language."""

from collections.abc import Iterable

from game.rules.registry import rule_set
from game.words.message import Message, Text


def before_undo(game: str) -> Message:
    """Return the title of a line of play that was taken back."""
    return Message("{game} (before undo)", game=rule_set(game).title)


def second_try(game: str) -> Message:
    """Return the title of a game that goes on from a review."""
    return Message("{game} (second try)", game=rule_set(game).title)


def shown(stored: str, game: str, towns: Iterable[Message]) -> Text:
    """Return the message behind a stored title, or else the title as a player typed it."""
    ours = rule_set(game).title, before_undo(game), second_try(game), *towns
    return next((title for title in ours if str(title) == stored), stored)
