"""Routes the pointer and the keyboard to the controls of the latest frame.

The pointer is tracked from events alone, so that tests can drive it as a player does.
"""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass

import pygame

from game.ui.access import focus
from game.ui.access.controls import WHEEL_STEP, Attention, Control, Deed, Role
from game.ui.access.reading import Stop
from game.ui.canvas import Canvas
from game.ui.draw.rects import Point
from game.ui.input.drag import DragController
from game.ui.input.keyboard_focus import KeyboardFocus
from game.ui.input.keys import is_shortcut
from game.ui.input.targets import Targets

_SHAKE = 9.0
"""A press that strays no further than this is still a click."""

_DOUBLE_CLICK_S = 0.4
_TIP_DELAY_S = 0.35
_NOWHERE = (-1e6, -1e6)
_PAGING = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}
_SLIDING = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
_READING = {pygame.K_UP: -1, pygame.K_DOWN: 1}
_ACTIVATING_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)


@dataclass(slots=True)
class _Press:
    key: Hashable
    at: Point
    lifted: bool = False
    """This very press picked up the piece that is held."""

    strayed: bool = False


class Input:
    def __init__(self, drag: DragController, allow: Callable[[Control | None], bool]) -> None:
        self._drag = drag
        self._allow = allow
        """Asked before each press, so that a scene can use one up."""

        self._targets = Targets([])
        self._focus = KeyboardFocus(drag, self._targets)
        self.pointer: Point = _NOWHERE
        self._press: _Press | None = None
        self._guard: tuple[Point, float] = (_NOWHERE, 0.0)
        self._released_at: Point = _NOWHERE
        self._acted_at: Point | None = None
        self._dwell: tuple[Hashable, float] = (None, 0.0)

    @property
    def controls(self) -> list[Control]:
        """Those of the latest frame."""
        return self._targets.controls

    @property
    def using_keyboard(self) -> bool:
        """Whether the keyboard was used last, so that its focus shows."""
        return self._focus.visible

    @using_keyboard.setter
    def using_keyboard(self, using: bool) -> None:
        """A shortcut that a scene handles itself can say so."""
        self._focus.visible = using

    @property
    def stops(self) -> list[Stop]:
        """All that can be read in the latest frame, in order. It is worked out when first asked."""
        return self._targets.stops

    @property
    def focused(self) -> Control | None:
        """The control that has the keyboard's focus."""
        return self._focus.control

    @property
    def hovered(self) -> Control | None:
        """The control under the pointer or, while the keyboard is in use, the focused one."""
        if self.using_keyboard:
            return self.focused
        return self._targets.under(self.pointer)

    @property
    def attention(self) -> Attention:
        """The keys of the controls that the player is dealing with."""
        hovered = self.hovered
        return Attention(hovered and hovered.key, self._press and self._press.key, self._focus.key)

    @property
    def unmoved(self) -> bool:
        """Whether the pointer and the focus are still where they last pressed something."""
        return self._acted_at is not None

    @property
    def led(self) -> bool:
        """Whether the focus was put where it is for the player."""
        return self._focus.led

    @property
    def may_pan(self) -> bool:
        """Whether moving the pointer could drag a surface."""
        return self._press is not None and not self._press.lifted

    @property
    def explained(self) -> Control | None:
        """The control whose tip is due."""
        if self._drag.held is None and (hovered := self.hovered) and hovered.tip_at_once:
            return hovered
        key, seconds = self._dwell
        busy = self._press or self._drag.held is not None
        return self._targets.find(key) if seconds >= _TIP_DELAY_S and not busy else None

    def follow(self, canvas: Canvas) -> None:
        """Take over a new frame's controls."""
        self._targets = Targets(canvas.controls, canvas.told.copy())
        self._drag.follow(canvas.controls)
        self._focus.follow(self._targets, canvas.pointed_out)
        if self.using_keyboard and self.focused:
            self._drag.move(self.focused.rect.center)

    def start_typing_in(self, key: Hashable) -> bool:
        """Focus a field if nothing has the focus. Returns whether it did."""
        if self._focus.key is not None or self._press or (field := self._targets.find(key)) is None:
            return False
        self._focus.put_on(field)
        return True

    def turn_to_field(self, key: Hashable) -> bool:
        """Focus a field, wherever the focus is. Returns whether that moved it."""
        if self._focus.key == key or (field := self._targets.find(key)) is None:
            return False
        self._focus.put_on(field)
        return True

    def focus_next(self, key: Hashable) -> None:
        """Focus a control that the next frame will offer, such as a field that has just opened."""
        self._focus.lead_to(key)

    def lead_focus_to(self, key: Hashable) -> None:
        """Spare the keyboard a long way to the control that the next frame will offer."""
        if self.using_keyboard:
            self.focus_next(key)

    def read_from_the_top(self) -> None:
        """Have reading on begin with the title, although the focus stays where it is for now."""
        self._focus.rewind()

    def guard(self) -> None:
        """Something has just happened under the pointer: ignore the rest of a double click."""
        self._guard = self.pointer, _DOUBLE_CLICK_S

    def let_go(self) -> None:
        """Forget the press, for when its release may never arrive."""
        self._press = None

    def reset(self) -> None:
        """Another scene has come to the top."""
        self._targets, self._press, self._dwell = Targets([]), None, (None, 0.0)
        self._focus.reset(self._targets)
        self.guard()

    def update(self, dt: float) -> bool:
        """Returns whether a tip has come or gone."""
        before = self.explained
        self._guard = self._guard[0], self._guard[1] - dt
        sheer = None if self.using_keyboard else self._targets.sheer_at(self.pointer)
        hovered = sheer or self.hovered
        # A pointer that has stayed where it clicked is not asking about anything.
        # Nor is a focus that was put somewhere for the player.
        lingering = self._focus.led if self.using_keyboard else self._released_at != _NOWHERE
        key = hovered.key if hovered and hovered.tip and not lingering else None
        self._dwell = key, self._dwell[1] + dt if key == self._dwell[0] else 0.0
        return self.explained is not before

    def handle_pointer(self, event: pygame.Event, scale: float) -> None:
        """`scale` is how many of the window's points make a unit."""
        if event.type == pygame.WINDOWLEAVE:
            if self._press is None and self._drag.held is None:
                self.pointer = _NOWHERE
        elif event.type == pygame.MOUSEWHEEL:
            # A trackpad turns by fractions, and sideways too.
            self._turn_wheel(
                event.dict.get("precise_x", event.x), event.dict.get("precise_y", event.y)
            )
        else:
            other_button = any(event.dict.get("buttons", ())[1:])
            self._move((event.pos[0] / scale, event.pos[1] / scale), other_button)
            if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
                self._press_pointer()
                self._acted_at = self.pointer
            elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
                self._drag.cancel()
            elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
                self._release_pointer()
                self._acted_at = self.pointer

    def handle_key(self, event: pygame.Event, repeated: bool) -> bool:
        """Returns whether the event was used."""
        focused = self.focused
        if event.type == pygame.KEYDOWN and event.key not in _ACTIVATING_KEYS:
            self._acted_at = None
        if focused and focused.editor and focused.editor.handle(event):
            return True
        if event.type == pygame.KEYUP and event.key in _ACTIVATING_KEYS:
            self._press = None
        if event.type != pygame.KEYDOWN:
            return False
        if event.key == pygame.K_ESCAPE and self._drag.held is not None:
            self._focus.key = self._drag.held
            self._drag.cancel()
        elif event.key in _READING and is_shortcut(event.mod):
            self._focus.read_on(_READING[event.key])
        elif event.key in _SLIDING and focused and (slide := focused.slide):
            slide.on_move(slide.at + _SLIDING[event.key])
        elif event.key in focus.ARROWS and focused and focused.pen:
            self.using_keyboard = True
            focused.pen.nudge(focus.ARROWS[event.key], bool(event.mod & pygame.KMOD_SHIFT))
        elif event.key == pygame.K_TAB or event.key in focus.ARROWS:
            self._focus.navigate(event)
        elif event.key in _PAGING and (paged := [c.on_page for c in self.controls if c.on_page]):
            paged[0](_PAGING[event.key])
        elif event.key in _ACTIVATING_KEYS:
            if not repeated:
                self._activate()
                self._acted_at = self.pointer
        else:
            return False
        return True

    def grant(self, deed: Deed, key: Hashable, value: str) -> None:
        """Do what a screen reader asks, as the keyboard would. The control may be gone by now."""
        if (control := self._targets.find(key)) is None:
            return
        if deed in (Deed.SCROLL_UP, Deed.SCROLL_DOWN):
            if control.on_page:
                control.on_page(1 if deed is Deed.SCROLL_DOWN else -1)
            return
        self._acted_at = None
        self._focus.read(control)
        if deed is Deed.SET_VALUE and control.editor:
            control.editor.replace(value)
        elif deed is Deed.SET_VALUE and control.slide and value.isdecimal():
            control.slide.on_move(int(value))
        elif deed is Deed.CLICK and not control.editor:
            self._activate()
            self._acted_at = self.pointer
            if not control.held_down:
                self._press = None  # No key will come up.

    def _turn_wheel(self, across: float, up: float) -> None:
        if control := self._targets.at(self.pointer, lambda each: each.on_wheel):
            if control.on_pan and abs(across) > abs(up):
                control.on_pan((-across * WHEEL_STEP, 0))
            elif control.on_wheel and up:
                control.on_wheel(up, self.pointer)

    def _move(self, to: Point, other_button: bool) -> None:
        moved = to[0] - self.pointer[0], to[1] - self.pointer[1]
        self.pointer, self.using_keyboard = to, False
        self._drag.move(to)
        if math.dist(self._released_at, to) > _SHAKE:
            self._released_at = _NOWHERE
        if self._acted_at and math.dist(self._acted_at, to) > _SHAKE:
            self._acted_at = None
        if press := self._press:
            press.strayed |= math.dist(to, press.at) > _SHAKE
            if press.strayed and press.lifted:
                self._drag.carry()
            elif press.strayed and (pressed := self._targets.find(press.key)) and pressed.pen:
                pressed.pen.stroke(press.at, to)
            elif press.strayed:
                surface = self._targets.at(press.at, lambda each: each.on_pan)
                if surface and surface.on_pan and not self._targets.is_button(press.key):
                    surface.on_pan(moved)
        elif other_button and (sheet := self.hovered) and sheet.pen and sheet.on_pan:
            sheet.on_pan(moved)

    def _press_pointer(self) -> None:
        place, seconds = self._guard
        if seconds > 0 and math.dist(place, self.pointer) <= _SHAKE:
            return
        control = self.hovered
        if not self._allow(control):
            return
        if control and control.editor and control.key == self._focus.key:
            control.editor.deselect()
        else:
            self._focus.put_on(control if control and control.active else None)
        self._press = _Press(control and control.key, self.pointer)
        if control and control.piece and control.key != self._drag.held:
            self._press.lifted = True
            self._drag.lift(control, self.pointer)

    def _release_pointer(self) -> None:
        press, self._press = self._press, None
        if press is None:
            return
        control, self._released_at = self.hovered, self.pointer
        same = control is not None and control.key == press.key
        if press.lifted:
            # A tap, however shaky, leaves the piece in the hand for a second click.
            if press.strayed and not same:
                self._drag.drop(control)
            else:
                self._drag.tap()
                if self._drag.held is not None:
                    self.guard()  # The rest of a double click would put it back.
        elif self._drag.held is not None and not self._targets.is_button(press.key):
            if same and press.key == self._drag.held:
                self._drag.cancel()
            elif same or not press.strayed or press.key == self._drag.held:
                self._drag.drop(control)
        else:
            # A shaky tap counts even if it slid just off the edge.
            if (clicked := self._targets.find(press.key)) is None:
                return
            if clicked.pen and press.strayed:
                clicked.pen.lift()
            elif clicked.pen:
                clicked.pen.tap(press.at)
            elif clicked.on_click and (same or not press.strayed or clicked.stuck):
                clicked.on_click()
                if clicked.role is Role.SWITCH:
                    self.guard()  # The rest of a double click would turn it back.
            elif clicked.on_tap and (not press.strayed or clicked.stuck):
                clicked.on_tap()
            elif clicked.on_pull:
                clicked.on_pull()
            elif same and clicked.role is Role.BUTTON and not clicked.active:
                # Whoever clicks a grey button wants to know why it is grey.
                self._released_at, self._dwell = _NOWHERE, (clicked.key, _TIP_DELAY_S)

    def _activate(self) -> None:
        control = self.focused
        if control and control.editor:
            self._focus.key = None
            if control.editor.on_enter:
                control.editor.on_enter()
            return
        if not self.using_keyboard:
            # The focus is out of sight, so the key means the main button or nothing.
            control = next((each for each in self.controls if each.preferred), None)
            control = control if control and control.on_click else None
        if not self._allow(control) or control is None:
            return
        if self._drag.held is not None and self._focus.reading:
            return
        if control.pen:
            control.pen.press()
            return
        self._press = _Press(control.key, control.rect.center)
        if control.on_drop:
            self._drag.drop(control)
        elif control.piece:
            self._drag.lift(control, control.rect.center)
            self._drag.tap()
        elif (action := control.on_click or control.on_tap) and not control.slide:
            action()
