"""All that a player reads or hears is a `Message`. docs/development.md has the rules. Internal."""

from game.words.errors import Explained
from game.words.message import (
    Icon,
    Message,
    Part,
    Span,
    Text,
    in_context,
    parts,
    plain,
    plural,
    spoken,
)
from game.words.phrases import (
    dollars,
    either,
    listed,
    numeral,
    ordinal,
    sentences,
    separated,
    signed,
)

__all__ = [
    "Explained",
    "Icon",
    "Message",
    "Part",
    "Span",
    "Text",
    "dollars",
    "either",
    "in_context",
    "listed",
    "numeral",
    "ordinal",
    "parts",
    "plain",
    "plural",
    "sentences",
    "separated",
    "signed",
    "spoken",
]
