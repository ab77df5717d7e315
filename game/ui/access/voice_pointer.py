"""Finds what the pointer, or the keyboard's focus, has been brought to rest on."""

import re
from collections.abc import Hashable, Sequence

from game.ui.access.controls import Control, Role
from game.ui.access.voice_cues import Secret
from game.ui.access.voice_words import in_one_breath
from game.ui.canvas import Canvas
from game.ui.stage import Stage
from game.words.message import Text, in_context, parts, plain

_POINTER_S, _FOCUS_S = 0.45, 0.1
_WOBBLE = 24
"""Over plain text, a pointer is at rest within a square of this size."""

# Translators: These two are spoken after the name of a button or a choice.
_CHOSEN = in_context("spoken", "chosen")
_UNAVAILABLE = in_context("spoken", "not now")
_ON, _OFF = in_context("spoken", "on"), in_context("spoken", "off")


class Pointing:
    """What comes to lie under a still pointer is not being asked about."""

    def __init__(self, stage: Stage) -> None:
        self._input = stage.input
        self._pointer = stage.input.pointer
        self._aim: Hashable = None
        self._rest_s: float | None = None

    def update(self, dt: float, canvas: Canvas) -> bool:
        """Return whether something waits to be read."""
        hands, control = self._input, self._control
        moved, self._pointer = hands.pointer != self._pointer, hands.pointer
        aim = control.key if control else tuple(side // _WOBBLE for side in hands.pointer)
        if aim != self._aim:
            self._aim, self._rest_s = aim, 0.0 if moved or hands.using_keyboard else None
        pressed = canvas.attention.pressed
        # A button that is held down shows a secret, perhaps far from itself.
        peeking = any(each.held_down and each.key == pressed for each in canvas.controls)
        if peeking or (hands.unmoved and not hands.using_keyboard):
            self._rest_s = None
        if self._rest_s is None:
            return False
        self._rest_s += dt
        return self._rest_s >= (_FOCUS_S if hands.using_keyboard else _POINTER_S)

    def take(self) -> Control | None:
        """Return what waits to be read: a control, or plain text in the guise of one."""
        self._rest_s = None
        if (control := self._control) or self._input.using_keyboard:
            return control
        texts = (stop.control for stop in self._input.stops if not stop.control.active)
        under = [
            each
            for each in texts
            if each.role is not Role.VIEW and each.rect.inflate(8, 8).collidepoint(self._pointer)
        ]
        return under[-1] if under else None

    def describe(self, control: Control) -> str:
        """Return a control's name, its state and its tip, with nothing said twice."""
        name = control.in_full() if control.in_full and not callable(control.tip) else control.name
        said: list[Text] = [control.group if control.role is Role.CHOICE else "", name]
        said.append(
            control.editor.value if control.editor and not control.masked else control.value
        )
        if control.role is Role.SWITCH:
            said.append(_ON if control.chosen else _OFF)
        elif control.chosen:
            said.append(_CHOSEN)
        if control.disabled:
            said.append(_UNAVAILABLE)
        for line in self._details(control):
            if not _words_in([line]) <= _words_in(said):
                said.append(line)
        return in_one_breath(said)

    def _details(self, control: Control) -> list[Text]:
        if callable(control.tip):  # Such a card says all that is written on the control, and more.
            card = control.tip()
            return [card.title, *((*parts(row.lead), " ", *parts(row.words)) for row in card.rows)]
        stops = (stop for stop in self._input.stops if stop.control.key == control.key)
        written = (line for stop in stops for line in stop.written)
        return [*(line for line in written if re.search(r"\w", plain(line))), control.tip or ""]

    @property
    def _control(self) -> Control | None:
        control = self._input.hovered
        return control if control and control.role is not Role.VIEW else None


def secret_over(control: Control, secrets: Sequence[Secret]) -> Secret | None:
    """Return the secret that a control is a part of, if there is one."""
    return next((each for each in secrets if each.rect.collidepoint(control.rect.center)), None)


def _words_in(texts: Sequence[Text]) -> set[str]:
    return set(re.findall(r"\w+", in_one_breath(texts).casefold()))
