"""The scene manager: a stack of scenes, and the things that they all share."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable

import pygame
from pygame import FRect

from game.ui.access.controls import Attention, Control
from game.ui.access.tree import REQUEST, Tree, tree_of
from game.ui.access.voice_cues import VOICE_BUTTON, VoiceButton
from game.ui.audio.sound import Sounds
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.rects import Point
from game.ui.draw.tween import Motion
from game.ui.input.drag import DragController
from game.ui.input.keys import is_shortcut
from game.ui.input.router import Input
from game.ui.life import Life
from game.ui.text.tooltip import Row, Tooltip
from game.ui.widgets.tooltip import draw_tooltip
from game.words.message import Text, spoken

POINTER_EVENTS = (
    pygame.MOUSEMOTION,
    pygame.MOUSEBUTTONDOWN,
    pygame.MOUSEBUTTONUP,
    pygame.MOUSEWHEEL,
    pygame.WINDOWLEAVE,
)
KEY_EVENTS = (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT, pygame.TEXTEDITING)


class Scene(ABC):
    """One screen or dialog. Only the top one is updated and gets input."""

    opaque = True
    """False for a dialog, through which the scene below shows."""
    read_whole = False
    """True for a card that is there to be read: all its text is read aloud as it appears."""
    guidance: Text = ""
    """For a screen reader: the keys to use. It describes a screen, or follows a dialog's title."""

    def __init__(self, stage: "Stage") -> None:
        self.stage = stage

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Describe the picture and the controls. Drawing changes nothing."""

    def update(self, dt: float) -> bool:
        """Let time pass, and return whether the picture has changed."""
        return False

    def settle(self) -> None:
        """Called before each drawing, to bring what is derived in line with what has happened."""
        return

    def on_key(self, key: int, modifiers: int) -> None:
        """A key went down that no control wanted. Holding it does not repeat this."""
        return

    def allows_press(self, control: Control | None) -> bool:
        """Called before each click. False uses the click up."""
        return True

    def on_resize(self) -> None:
        """`stage.bounds` has changed."""
        return

    def on_leave(self) -> None:
        """The scene has left the stack for good."""
        return


class Stage:
    def __init__(self) -> None:
        self.motion = Motion()
        self.life = Life(self.motion)
        self.sounds = Sounds()
        self.drag = DragController(self.motion, self.sounds)
        self.input = Input(self.drag, allow=self._allows_press)
        self.scenes: list[Scene] = []
        self.bounds = FRect(0, 0, *rects.SMALLEST)
        self.scale = 1.0
        self.listeners: list[Callable[[Text, bool], object]] = []
        """Each is given every announcement, and whether it is urgent."""
        self.title: Text = ""
        """That of the latest frame."""
        self._lead: Text = ""
        self._introduced: Scene | None = None
        self.voice_button: VoiceButton | None = None
        """For each frame's `Canvas`."""
        self._keys_down: set[int] = set()
        self._fresh = self._animating = self._follows_pointer = False
        self.patience_s = math.inf
        """For each frame's `Canvas`."""
        self._kept: tuple[Attention, Canvas] | None = None
        """The scene's last frame, for as long as nothing happens but that a piece is carried."""

    @property
    def top(self) -> Scene:
        """The scene that gets input."""
        return self.scenes[-1]

    @property
    def pointer(self) -> Point:
        """Where the pointer is. A scene that asks while it draws is redrawn at its every move."""
        self._follows_pointer = True
        return self.input.pointer

    def announce(self, words: Text, urgent: bool = False) -> None:
        """Tell whoever cannot see the screen. What is `urgent` may cut other speech short."""
        for listener in self.listeners if self.listeners and spoken(words) else ():
            listener(words, urgent)

    def tree(self) -> Tree:
        """Return the latest frame as a screen reader is told of it."""
        focused, carrying = self.input.focused, self.drag.held is not None
        top, stops, key = self.top, self.input.stops, focused and focused.key
        return tree_of(self.title, top.guidance, not top.opaque, stops, key, carrying)

    def refresh(self) -> None:
        """Have the scene describe itself again in the next frame."""
        self._fresh = True

    def push(self, scene: Scene) -> None:
        """Lay a scene over the others."""
        self.scenes.append(scene)
        self._changed_scene()

    def pop(self) -> None:
        """Remove the top scene."""
        self.scenes.pop().on_leave()
        self._changed_scene()

    def show(self, scene: Scene) -> None:
        """Replace the whole stack."""
        self.clear()
        self.push(scene)

    def clear(self) -> None:
        """With no scene left, the program ends."""
        while self.scenes:
            self.pop()

    def abandon(self) -> None:
        """Drop every scene without a word to it, since it may be the one that has failed."""
        self.scenes.clear()

    def resize(self, width: float, height: float, scale: float) -> None:
        """Take a new size in units, and tell every scene."""
        self.bounds, self.scale = FRect(0, 0, width, height), scale
        self.drag.clear()
        self.input.let_go()
        self._kept = None
        for scene in self.scenes:
            scene.on_resize()

    def handle(self, event: pygame.Event, density: float) -> None:
        """Route an event. `density` is the pixels to one of the window's points."""
        if event.type != pygame.MOUSEMOTION or self.input.may_pan or self.input.using_keyboard:
            self._kept = None
        if event.type in POINTER_EVENTS:
            self.input.handle_pointer(event, self.scale / density)
        elif event.type in KEY_EVENTS:
            self._handle_key(event)
        elif event.type == REQUEST:
            self.input.grant(event.deed, event.control, event.value)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._keys_down.clear()
            self.drag.cancel()
            self.input.let_go()

    def is_down(self, key: int) -> bool:
        """Return whether a key is being held."""
        return key in self._keys_down

    def update(self, dt: float) -> bool:
        """Returns whether the picture has changed."""
        moved = [self.input.update(dt), self.drag.update(dt), self.top.update(dt)]
        self._animating = moved[-1]
        fresh, self._fresh = self._fresh, False
        if fresh or self._animating:
            self._kept = None
        return fresh or any(moved)

    def compose(self) -> Canvas:
        """Describe the frame, and point the input at its controls."""
        attention = self.input.attention
        if self._kept and self._kept[0] == attention and self.drag.carrying:
            canvas = self._kept[1].copy()
            self._draw_overlays(canvas)
            return canvas
        canvas = self._draw(attention)
        held = self.drag.held
        self.input.follow(canvas)
        # The new frame may have put something else under the pointer.
        outdated = (self.input.attention, self.drag.held) != (attention, held)
        if outdated and self._animating:
            self._fresh = True  # The next frame is soon enough, and this one is a busy one.
        elif outdated:
            canvas = self._draw(self.input.attention)
            self.input.follow(canvas)
        self._introduce(canvas)
        self._fresh |= canvas.incomplete
        lasting = self.drag.carrying and not self._follows_pointer
        self._kept = (canvas.attention, canvas.copy()) if lasting else None
        self._draw_overlays(canvas)
        return canvas

    def _introduce(self, canvas: Canvas) -> None:
        is_new = self._introduced is not self.top
        if is_new or canvas.title != self.title:
            self.announce(canvas.title)
            self.announce("" if self.top.opaque else self.top.guidance)
        if is_new or canvas.lead != self._lead:
            self.announce(canvas.lead)
        self._introduced, self.title, self._lead = self.top, canvas.title, canvas.lead

    def _draw(self, attention: Attention) -> Canvas:
        canvas = Canvas(*self.bounds.size, self.scale)
        canvas.patience_s, self._follows_pointer = self.patience_s, False
        canvas.voice_button = self.voice_button
        if not self.top.opaque:
            # One sheet shows at a time, so that no other sticks out from under it.
            screen = next(scene for scene in reversed(self.scenes) if scene.opaque)
            screen.settle()
            screen.draw(canvas)
        self.top.settle()
        canvas.turn_to_top(attention)
        self.top.draw(canvas)
        return canvas

    def _draw_overlays(self, canvas: Canvas) -> None:
        if self.input.using_keyboard and (focused := self.input.focused):
            # Two tones, so that the ring shows on both the table and the paper.
            hinted = any(place.collidepoint(focused.rect.center) for place in canvas.pointed_out)
            rect = rects.inset(focused.rect, -6 * hinted)  # Outside the hint's own ring.
            canvas.panel(rect.inflate(10, 10), None, 15, theme.INK, thickness=5)
            canvas.panel(rect.inflate(7, 7), None, 13, theme.WHITE, thickness=2)
        self.drag.draw(canvas)
        if (control := self.input.explained) and (tip := control.tip):
            card = tip() if callable(tip) else Tooltip(rows=(Row(tip),))
            canvas.being_read += [control.tip_clear_of] if control.tip_clear_of else []
            draw_tooltip(canvas, card, control.rect, below=control.tip_below)

    def _allows_press(self, control: Control | None) -> bool:
        """The voice's button is none of the scene's business: it must not clear a refusal."""
        return (control is not None and control.key == VOICE_BUTTON) or self.top.allows_press(
            control
        )

    def _handle_key(self, event: pygame.Event) -> None:
        repeated = event.type == pygame.KEYDOWN and event.key in self._keys_down
        if event.type == pygame.KEYDOWN:
            self._keys_down.add(event.key)
        elif event.type == pygame.KEYUP:
            self._keys_down.discard(event.key)
        if self.voice_button and _asks_for_voice(event):
            if not repeated:
                self.voice_button.action()
            return
        used = self.input.handle_key(event, repeated)
        if event.type == pygame.KEYDOWN and not used and not repeated:
            self.top.on_key(event.key, event.mod)

    def _changed_scene(self) -> None:
        self._fresh = True
        self._introduced = None
        self.drag.clear()
        self.input.reset()


def _asks_for_voice(event: pygame.Event) -> bool:
    return event.type == pygame.KEYDOWN and (
        (event.key == pygame.K_F4 and not event.mod & pygame.KMOD_ALT)
        or (event.key == pygame.K_t and is_shortcut(event.mod))
    )
