"""What a scene puts on its canvas for reading aloud. It costs nothing while nobody listens."""

from collections.abc import Callable, Hashable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from pygame import FRect

from game.ui.access.controls import Action
from game.words.message import Message, Text

VOICE_BUTTON = "voice"
"""The key of the control that repeats or stops the voice."""


class Manner(Enum):
    """When a cue is read, and what it gives way to."""

    URGENT = auto()
    """At once, in place of all else: a refusal, a lesson's next card."""

    PLAIN = auto()
    """In its turn, for as long as it is on the screen."""

    NEWS = auto()
    """In its turn, and to its end, even if it has left the screen."""

    DETAIL = auto()
    """After the cue before it, the first time that the two appear. Anything may cut it short."""

    REMARK = auto()
    """Only if all is quiet. Anything may cut it short."""

    ON_REQUEST = auto()
    """Only for someone who asks to hear the screen again."""


class Cue(NamedTuple):
    """Words that are read aloud when they appear."""

    words: Text
    manner: Manner = Manner.PLAIN
    occasion: Hashable = None
    """The same words are new again on another occasion."""


class Secret(NamedTuple):
    """A part of the screen of which nothing is spoken, unless its owner asks and then agrees."""

    key: Hashable
    """Names it, and its owner, from one frame to the next."""

    rect: FRect
    about: Text
    """What may be said of it to everyone."""

    words: Callable[[], Sequence[Text]]


class VoiceButton(NamedTuple):
    glyph: str
    label: Message
    tip: Text
    action: Action
