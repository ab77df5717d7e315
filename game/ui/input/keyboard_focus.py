"""Which control has the keyboard, and how Tab, the arrows and a screen reader move it on."""

from collections.abc import Hashable, Sequence

import pygame
from pygame import FRect

from game.ui.access import focus
from game.ui.access.controls import Control, Role
from game.ui.input.drag import DragController
from game.ui.input.targets import Targets


class KeyboardFocus:
    def __init__(self, drag: DragController, targets: Targets) -> None:
        self._drag, self._targets = drag, targets
        self.key: Hashable = None
        self.visible = False
        """The keyboard was used last, and not the pointer."""

        self.led = False
        """It was put where it is for the player, who did not move it there."""

        self.reading = False
        """It is on its way through all that can be read, and may rest on any of it."""

        self._browsing = False
        """The arrows have put it on something that only explains itself."""

        self._rewound = False
        self._pointed_out: Sequence[FRect] = ()

    @property
    def control(self) -> Control | None:
        """The control that has it."""
        return self._targets.find(self.key)

    def follow(self, targets: Targets, pointed_out: Sequence[FRect]) -> None:
        """Take over a new frame, and leave a control that it no longer offers."""
        self._targets, self._pointed_out = targets, pointed_out
        if not self.visible:
            return
        reachable = self._reachable(self._browsing)
        if self.control not in reachable and not (self.reading and self.control):
            # While nothing is asked, Enter must not press whatever happens to come first.
            rewound = self._rewound
            self.put_on(None)
            if pointed_out or any(each.preferred or each.on_drop for each in reachable):
                self._put_on_first()
            self._rewound = rewound

    def reset(self, targets: Targets) -> None:
        """Another scene has come to the top. Reading on begins with its title."""
        self._targets, self.key, self._rewound = targets, None, True

    def put_on(self, control: Control | None) -> None:
        """Move to a control of this frame, or to none."""
        if (left := self.control) and left.editor:
            left.editor.commit()
        self.key, self.reading, self._rewound = control and control.key, False, False
        self._browsing, self.led = control is not None and not control.active, False
        if control and control.editor:
            control.editor.select_all()
        if control and control.on_focus and self.visible:
            control.on_focus(control.rect)

    def lead_to(self, key: Hashable) -> None:
        """Move to a control that the next frame will offer."""
        self.key, self._browsing, self.reading, self.led = key, False, False, True

    def navigate(self, event: pygame.Event) -> None:
        """Tab stops where there is something to do. Arrows stop where there is a tip, too."""
        reachable, current = self._reachable(browsing=True), self.control
        self.visible = True
        if current and self.reading:
            stops = [stop.control for stop in self._targets.stops]
            reachable = [each for each in stops if each is current or each in reachable]
        if current is None or current not in reachable:
            self._put_on_first()
        elif event.key == pygame.K_TAB:
            self.put_on(focus.after(current, reachable, -1 if event.mod & pygame.KMOD_SHIFT else 1))
        else:
            self.put_on(focus.towards(current, reachable, focus.ARROWS[event.key]))

    def read(self, control: Control) -> None:
        """Move to anything that can be read, be it only text."""
        self.visible = True
        self.put_on(control)
        self.reading = control not in self._reachable(browsing=True)

    def read_on(self, step: int) -> None:
        """Read whatever is next, or before. Unlike Tab, this stops at the ends."""
        stops = self._targets.stops
        controls = [stop.control for stop in stops if stop.control.role is not Role.VIEW]
        keys = [control.key for control in controls]
        from_the_top = self.key not in keys or (self._rewound and step > 0)
        index = 0 if from_the_top else keys.index(self.key) + step
        if 0 <= index < len(controls):
            self.read(controls[index])

    def rewind(self) -> None:
        """Have `read_on` begin with the title."""
        self._rewound = True

    def _put_on_first(self) -> None:
        if reachable := self._reachable(browsing=False):
            self.put_on(focus.first(reachable, self._pointed_out))
            self.led = True

    def _reachable(self, browsing: bool) -> list[Control]:
        controls = self._targets.controls
        if self._drag.held is not None:
            return [each for each in controls if each.on_drop]
        return [each for each in controls if (each.browsable if browsing else each.active)]
