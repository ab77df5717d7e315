"""The state of a line that is being typed, input methods and the clipboard included."""

import contextlib
import unicodedata
from collections.abc import Callable

import pygame

from game.ui.input.keys import is_shortcut
from game.words import direction


class LineEdit:
    def __init__(
        self, value: str, longest: int, on_enter: Callable[[], object] | None = None
    ) -> None:
        self.on_enter = on_enter
        self.value = value
        self.caret = len(value)
        self.all_selected = False
        self.composing = ""
        """What an input method shows before the player has settled on the characters."""

        self._longest = longest

    @property
    def right_to_left(self) -> bool:
        """Whether the line begins in a script that runs from the right."""
        return direction.begins_from_right(self.value)

    def select_all(self) -> None:
        """Let the next key replace the whole line."""
        self.caret, self.all_selected, self.composing = len(self.value), bool(self.value), ""

    def deselect(self) -> None:
        """Put the caret at the end."""
        self.caret, self.all_selected = len(self.value), False

    def commit(self) -> None:
        """Take what an input method is still composing as typed."""
        if self.composing:
            self._insert(self.composing)

    def replace(self, value: str) -> None:
        """Take a whole new line, as if it were typed over the old one."""
        self.select_all()
        self._insert(value)

    def paste(self) -> None:
        """Take in the clipboard's text, if it has any."""
        with contextlib.suppress(pygame.error, UnicodeDecodeError):
            if text := pygame.scrap.get_text():
                self._insert(text)

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether the event was meant for the line."""
        if event.type == pygame.TEXTEDITING:
            if event.text:
                self._insert("")
            self.composing = event.text
        elif event.type == pygame.TEXTINPUT:
            self._insert(event.text)
        elif event.type == pygame.KEYDOWN:
            # While it composes, the input method has the keys.
            return bool(self.composing) or self._press(event.key, is_shortcut(event.mod))
        else:
            return False
        return True

    def _press(self, key: int, shortcut: bool) -> bool:
        forward = -1 if self.right_to_left else 1
        match key:
            case pygame.K_a if shortcut:
                self.select_all()
            case pygame.K_c | pygame.K_x if shortcut and self.all_selected:
                with contextlib.suppress(pygame.error):
                    pygame.scrap.put_text(self.value)
                    if key == pygame.K_x:
                        self._insert("")
            case pygame.K_v if shortcut:
                self.paste()
            case pygame.K_BACKSPACE:
                self._erase(self.caret - 1)
            case pygame.K_DELETE:
                self._erase(self.caret)
            case pygame.K_LEFT:
                self._move_to(self.caret - forward)
            case pygame.K_RIGHT:
                self._move_to(self.caret + forward)
            case pygame.K_HOME:
                self._move_to(0)
            case pygame.K_END:
                self._move_to(len(self.value))
            case _:
                return key == pygame.K_SPACE
        return True

    def _insert(self, typed: str) -> None:
        if self.all_selected:
            self.value, self.caret = "", 0
        spaced = (" " if char.isspace() else char for char in typed)
        kept = "".join(char for char in spaced if unicodedata.category(char) not in ("Cc", "Cs"))
        kept = kept[: max(0, self._longest - len(self.value))]
        self.value = self.value[: self.caret] + kept + self.value[self.caret :]
        self.composing = ""
        self._move_to(self.caret + len(kept))

    def _erase(self, index: int) -> None:
        if self.all_selected:
            self._insert("")
        elif index >= 0:
            self.value = self.value[:index] + self.value[index + 1 :]
            self._move_to(index)

    def _move_to(self, caret: int) -> None:
        self.caret, self.all_selected = min(max(caret, 0), len(self.value)), False
