"""What a screen reader is told of a frame, as plain data, and how it asks for things in return."""

from collections.abc import Hashable
from dataclasses import dataclass, field

import pygame

from game.ui.access.controls import Control, Deed, Role
from game.ui.access.reading import Stop, said
from game.ui.text.tooltip import Tooltip
from game.words.message import Text, spoken

REQUEST = pygame.event.custom_type()


def request(deed: Deed, key: Hashable, value: str = "") -> pygame.Event:
    """Return the event that has a control do something, on the window's own thread."""
    return pygame.Event(REQUEST, deed=deed, control=key, value=value)


@dataclass(frozen=True, slots=True)
class Node:
    """A control or a piece of text, in the language in use."""

    key: Hashable
    role: Role
    name: str
    value: str
    group: str
    chosen: bool | None
    disabled: bool
    deeds: frozenset[Deed]
    box: tuple[float, float, float, float]
    """Its left, top, width and height, in units."""

    stop: Stop = field(compare=False, repr=False)

    @property
    def description(self) -> str:
        """What is written on it, and its tip, less what has been said. A tip may take a while."""
        if self.stop.control.says_all:
            return ""
        tip = self.stop.control.tip
        lines = [*self.stop.written, *(_lines_of(tip()) if callable(tip) else [tip or ""])]
        known = [self.name, self.value]
        for line in map(said, lines):
            if any(map(str.isalnum, line)) and not any(_holds(each, line) for each in known):
                known.append(line)
        return "\n".join(known[2:])


@dataclass(frozen=True, slots=True)
class Tree:
    """The top scene, and nothing of what lies under it."""

    title: str
    dialog: bool
    nodes: tuple[Node, ...]
    """In reading order."""

    focus: Node | None
    guidance: str = ""
    """Which keys lead on from here."""

    def named(self, name: str) -> Node:
        """Return the first node that has a name."""
        for node in self.nodes:
            if node.name == name:
                return node
        raise LookupError(f"No {name!r} is among {[node.name for node in self.nodes]}")


def tree_of(
    title: Text, guidance: Text, dialog: bool, stops: list[Stop], focus: Hashable, carrying: bool
) -> Tree:
    """Return a frame's tree. While a piece is being carried, only its places can be used."""
    nodes = tuple(_node(stop, carrying) for stop in stops)
    focused = next((node for node in nodes if node.key == focus), None)
    return Tree(spoken(title), dialog, nodes, focused, spoken(guidance))


def _node(stop: Stop, carrying: bool) -> Node:
    control = stop.control
    value = spoken(control.value)
    if control.editor:
        value = "•" * len(control.editor.value) if control.masked else control.editor.value
    return Node(
        control.key,
        control.role,
        said(control.in_full() if control.in_full else control.name),
        value,
        spoken(control.group),
        control.chosen,
        control.disabled,
        _deeds(control, carrying),
        (control.rect.x, control.rect.y, control.rect.w, control.rect.h),
        stop,
    )


def _deeds(control: Control, carrying: bool) -> frozenset[Deed]:
    deeds = {Deed.FOCUS}
    if control.on_drop if carrying else control.on_click or control.piece or control.on_tap:
        deeds.add(Deed.CLICK)
    if (control.held_down or control.pen) and not carrying:
        deeds.add(Deed.CLICK)
    if control.slide:
        deeds.discard(Deed.CLICK)
    if control.editor or control.slide:
        deeds.add(Deed.SET_VALUE)
    if control.on_page:
        deeds |= {Deed.SCROLL_UP, Deed.SCROLL_DOWN}
    return frozenset(deeds)


def _lines_of(tip: Tooltip) -> list[Text]:
    return [tip.title, *(f"{spoken(row.lead)} {said(row.words)}" for row in tip.rows)]


def _holds(whole: str, part: str) -> bool:
    """Whether one text says another. A 1 is not said by a 12."""
    before, found, after = whole.casefold().partition(part.casefold())
    return bool(found) and not (before[-1:].isdigit() or after[:1].isdigit())
