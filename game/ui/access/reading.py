"""Puts a frame's controls and its plain text into one order, in which they are read."""

import sys
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field

from game.ui.access.controls import Control, Passage, Role
from game.words.message import Icon, Message, Text, spoken

COMMAND = Message("Cmd") if sys.platform == "darwin" else Message("Ctrl")
# Translators: the key is Ctrl or Cmd, which is held with the down arrow.
READ_ON = Message("{key}+Down reads on from the top.", key=COMMAND)
"""The `guidance` of a sheet that is there to be read."""

_NAMED_IN_FULL = (Role.PIECE, Role.PLACE)
"""What is written on these adds nothing to their names."""


@dataclass(frozen=True, slots=True)
class TextKey:
    """The key of a stop that is only text."""

    words: str
    repeat: int


@dataclass(slots=True)
class Stop:
    """A control, or plain text in the guise of one."""

    control: Control
    written: list[Text] = field(default_factory=list)
    """The text that is drawn on it."""


def said(text: Text) -> str:
    """Return a label as it is spoken, without the icons that only adorn or repeat its words."""
    if not isinstance(text, tuple):
        return spoken(text)
    words = spoken(tuple(part for part in text if not isinstance(part, Icon))).casefold()

    def is_idle(icon: Icon) -> bool:
        adorns = _is_glyph(icon) and any(map(str.isalpha, words))
        return adorns or spoken(icon.word).casefold() in words

    return spoken(tuple(part for part in text if not (isinstance(part, Icon) and is_idle(part))))


def stops_of(told: Sequence[Control | Passage], controls: Sequence[Control]) -> list[Stop]:
    """Return all that can be read, in the order in which it was drawn, which is Tab's too.

    `controls` are those that count: a lesson changes some after they are drawn, and covers others.
    """
    stops: dict[Hashable, Stop] = {}
    for control in controls:
        # A surface that can only be dragged, such as a scroll bar, is of use to the pointer alone.
        idle = control.role is Role.VIEW and not (
            control.on_wheel or control.on_page or control.tip
        )
        if not (idle or control.twin):
            stops.setdefault(control.key, Stop(control))
    bearers = [stop for stop in reversed(stops.values()) if stop.control.role is not Role.VIEW]
    ordered: list[Stop | list[Passage]] = []
    for each in told:
        if isinstance(each, Control):
            ordered += [stops.pop(each.key)] if each.key in stops else []
        elif not _has_words(each.words):
            continue
        elif bearer := next((stop for stop in bearers if _bears(stop.control, each)), None):
            if bearer.control.role not in _NAMED_IN_FULL:
                bearer.written.append(each.words)
        elif ordered and isinstance(row := ordered[-1], list) and _in_line(row[-1], each):
            row.append(each)
        else:
            ordered.append([each])
    seen = Counter[Hashable]()
    found = (each if isinstance(each, Stop) else _text(each, seen) for each in ordered)
    return sorted(found, key=lambda stop: stop.control.role is not Role.TITLE)


def _is_glyph(part: object) -> bool:
    return isinstance(part, Icon) and part.sprite.startswith("glyphs/")


def _has_words(text: Text) -> bool:
    kept = tuple(part for part in text if not _is_glyph(part)) if isinstance(text, tuple) else text
    return any(map(str.isalnum, spoken(kept)))


def _bears(control: Control, passage: Passage) -> bool:
    return (
        passage.role is Role.NOTE
        and not passage.apart
        and (control.on_focus is None) == (passage.reveal is None)
        and control.rect.collidepoint(passage.rect.center)
    )


def _in_line(left: Passage, right: Passage) -> bool:
    level = abs(left.rect.centery - right.rect.centery) < 4
    return level and left.rect.x < right.rect.x and not (left.whole or right.whole)


def _text(row: list[Passage], seen: Counter[Hashable]) -> Stop:
    words = ", ".join(said(each.words) for each in row)
    seen[words] += 1
    rect = row[0].rect.unionall([each.rect for each in row]).inflate(12, 8)  # Room for a ring.
    key = TextKey(words, seen[words])
    return Stop(Control(key, rect, row[0].role, words, on_focus=row[0].reveal))
