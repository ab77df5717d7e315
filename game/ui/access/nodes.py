"""Turns our tree into AccessKit's."""

import sys
from collections.abc import Hashable, Sequence
from itertools import count, groupby
from typing import Any

import accesskit

from game.ui.access.controls import Deed, Role
from game.ui.access.tree import Node, Tree
from game.words.message import in_context, plain

_WINDOW = 0
_AT_SPI = sys.platform not in ("win32", "darwin")
# Translators: a screen reader says this after the name of a button that cannot be pressed now.
_DISABLED = in_context("screen reader", "unavailable")
_ROLES = {
    Role.BUTTON: accesskit.Role.BUTTON,
    Role.CHOICE: accesskit.Role.RADIO_BUTTON,
    Role.SWITCH: accesskit.Role.CHECK_BOX,
    Role.TAB: accesskit.Role.TAB,
    Role.FIELD: accesskit.Role.TEXT_INPUT,
    Role.PIECE: accesskit.Role.BUTTON,
    Role.PLACE: accesskit.Role.BUTTON,
    Role.NOTE: accesskit.Role.LABEL,
    Role.SLIDER: accesskit.Role.SLIDER,
    Role.TITLE: accesskit.Role.HEADING,
    Role.HEADING: accesskit.Role.HEADING,
    Role.VIEW: accesskit.Role.SCROLL_VIEW,
}
_OWN_ROLES = {
    # Translators: a screen reader says this in place of "button", for a card, a tile or a token.
    Role.PIECE: in_context("screen reader", "piece"),
    # Translators: a screen reader says this in place of "button", for a cell of a board.
    Role.PLACE: in_context("screen reader", "place"),
}
_ACTIONS = {
    Deed.FOCUS: accesskit.Action.FOCUS,
    Deed.CLICK: accesskit.Action.CLICK,
    Deed.SET_VALUE: accesskit.Action.SET_VALUE,
    Deed.SCROLL_UP: accesskit.Action.SCROLL_UP,
    Deed.SCROLL_DOWN: accesskit.Action.SCROLL_DOWN,
}


class Nodes:
    """Gives each control a number that lasts while it does, so that only changes are spoken."""

    def __init__(self, window_title: str) -> None:
        self._window_title = window_title
        self._unused = count(_WINDOW + 1)
        self._numbers: dict[Hashable, int] = {}
        self._earlier: dict[Hashable, int] = {}
        self._keys: dict[int, Hashable] = {}
        self._made: list[tuple[int, Any]] = []
        self._news: list[Hashable] = []
        self._last_focus: tuple[int, Any] | None = None

    def start_page(self) -> None:
        """Another scene is on top, and only what has been announced is carried over."""
        self._numbers = {key: n for key, n in self._numbers.items() if key in self._news}
        self._last_focus = None

    def wish_of(self, asked: Any) -> tuple[Deed, Hashable, str] | None:
        """Return what an `ActionRequest` means, unless its control has gone."""
        deed = next((each for each, action in _ACTIONS.items() if action == asked.action), None)
        if deed is None or asked.target not in self._keys:
            return None
        value = asked.data[1] if deed is Deed.SET_VALUE and asked.data else ""
        typed = value if isinstance(value, str) else f"{value:.0f}"
        return deed, self._keys[asked.target], typed

    def update(self, tree: Tree, scale: float, news: Sequence[tuple[int, str, bool]]) -> Any:
        """Return a whole `TreeUpdate`. Each piece of news is a serial, words and their urgency."""
        self._earlier, self._numbers, self._keys, self._made = self._numbers, {}, {}, []
        page = accesskit.Node(accesskit.Role.DIALOG if tree.dialog else accesskit.Role.PANE)
        page.set_label(tree.title)
        if tree.dialog:
            page.set_modal()
        elif tree.guidance:
            page.set_description(tree.guidance)
        resting = self._keep_last_focus() if tree.focus is None else []
        page.set_children([*self._add_groups(tree, scale), *resting])
        window = accesskit.Node(accesskit.Role.WINDOW)
        window.set_label(self._window_title)
        top = self._add("page", page)
        window.set_children([top, *(self._add_news(*each) for each in news)])
        self._news = [("news", serial) for serial, _, _ in news]
        # AccessKit panics if the focus is on no node.
        focus = self._numbers["node", tree.focus.key] if tree.focus else next(iter(resting), top)
        update = accesskit.TreeUpdate(focus)
        update.tree = accesskit.Tree(_WINDOW)
        update.nodes.extend([*self._made, (_WINDOW, window)])
        return update

    def _keep_last_focus(self) -> list[int]:
        """While nothing has the focus, a likeness of what had it keeps it, and so keeps quiet.

        On the page, the focus would have the title read after every turn. The control itself gets
        a new number, so that it is spoken if the focus comes back to it.
        """
        if self._last_focus is None:
            return []
        number, likeness = self._last_focus
        self._earlier = {key: n for key, n in self._earlier.items() if n != number}
        self._made.append((number, likeness))
        return [number]

    def _add(self, key: Hashable, made: Any) -> int:
        number = self._numbers[key] = self._earlier.get(key) or next(self._unused)
        self._made.append((number, made))
        return number

    def _add_groups(self, tree: Tree, scale: float) -> list[int]:
        numbers = []
        for name, members in groupby(tree.nodes, lambda node: node.group):
            children = [self._add_node(node, scale, node is tree.focus) for node in members]
            if name:
                group = accesskit.Node(accesskit.Role.GROUP)
                group.set_label(name)
                group.set_children(children)
                # Not by its name, which changes with each letter of a player's.
                children = [self._add(("group", children[0]), group)]
            numbers += children
        return numbers

    def _add_node(self, node: Node, scale: float, focused: bool) -> int:
        made, control = accesskit.Node(_ROLES[node.role]), node.stop.control
        x, y, width, height = (side * scale for side in node.box)
        made.set_bounds(accesskit.Rect(x, y, x + width, y + height))
        # The name carries what would be lost: a button's value and, on Linux, its being disabled
        # and a field's text, which Orca 43 cannot get from AccessKit.
        value = node.value if _AT_SPI or not control.editor else ""
        state = plain(_DISABLED) if _AT_SPI and node.disabled else ""
        name = ", ".join(filter(None, [node.name, value, state]))
        (made.set_value if node.role is Role.NOTE else made.set_label)(name)
        # A tip that is worked out may play a move, so it waits for the focus.
        if (focused or not callable(control.tip)) and (description := node.description):
            made.set_description(description)
        # On Linux that makes an extended role, whose name libatspi then asks for in vain.
        if node.role in _OWN_ROLES and not _AT_SPI:
            made.set_role_description(plain(_OWN_ROLES[node.role]))
        for deed in _ACTIONS:
            if deed in node.deeds:
                made.add_action(_ACTIONS[deed])
        _set_state(made, node)
        if control.editor:
            self._add_line(made, node, control.editor.caret, control.editor.all_selected)
        number = self._add(("node", node.key), made)
        self._keys[number] = node.key
        if focused:
            self._last_focus = None if control.editor else (number, made)
        return number

    def _add_line(self, field: Any, node: Node, caret: int, all_selected: bool) -> None:
        """A field's text is a node of its own, by which a reader follows the caret."""
        line = accesskit.Node(accesskit.Role.TEXT_RUN)
        line.set_value(node.value)
        line.set_character_lengths([len(letter.encode()) for letter in node.value])
        *words, last = node.value.split(" ")
        line.set_word_lengths([*(len(word) + 1 for word in words), len(last)])
        number = self._add(("line", node.key), line)
        field.set_children([number])
        field.set_value(node.value)
        # Orca 43 asks about a selection in a way that AccessKit lacks, and then says nothing.
        anchor = 0 if all_selected and not _AT_SPI else caret
        ends = (accesskit.TextPosition(number, at) for at in (anchor, caret))
        field.set_text_selection(accesskit.TextSelection(*ends))

    def _add_news(self, serial: int, words: str, urgent: bool) -> int:
        """A new node is announced even if it says the same as the last."""
        made = accesskit.Node(accesskit.Role.LABEL)
        made.set_value(words)
        made.set_live(accesskit.Live.ASSERTIVE if urgent else accesskit.Live.POLITE)
        return self._add(("news", serial), made)


def _set_state(made: Any, node: Node) -> None:
    if node.disabled:
        made.set_disabled()
    if node.role is Role.TAB:
        made.set_selected(bool(node.chosen))
    elif node.chosen is not None:
        made.set_toggled(accesskit.Toggled.TRUE if node.chosen else accesskit.Toggled.FALSE)
    if slide := node.stop.control.slide:
        made.set_numeric_value(slide.at)
        made.set_min_numeric_value(0)
        made.set_max_numeric_value(slide.most)
        made.set_numeric_value_step(1)
