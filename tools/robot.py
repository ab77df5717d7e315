"""Runs Citybox without a screen and works it through events, for tests, screenshots and timing."""

import os
import random
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import pygame

from game.bots import search
from game.bots.coach import Effort
from game.rules import registry
from game.scenes.shell import Shell
from game.table.bot_worker import BotWorker
from game.table.match import Match
from game.table.seats import COLOURS, Seat
from game.table.studies import Study
from game.ui.access.controls import Control, Deed
from game.ui.access.tree import Tree, request
from game.ui.access.voice import Lack, Speaker
from game.ui.app import App
from game.ui.draw.rects import Point
from game.ui.draw.screen import Screen
from game.ui.draw.stamps import Stamp
from game.words.message import plain, spoken
from tools import catalogues

FRAME_S = 1 / 60
NAMES = ("Ana", "Grandpa", "Mei", "Noor", "Tom", "Zoë")


@dataclass(frozen=True)
class Spot:
    """A point in units, to aim at where there is no control."""

    x: float
    y: float


@dataclass(frozen=True)
class Named:
    """Stands for the key of the topmost control that has this name."""

    name: str


class InstantWorker(BotWorker):
    """Answers in this process and at once, so that a run does not depend on the clock."""

    def work(self) -> None:
        self.think_here()

    def findings(self, study: Study) -> list[Any] | None:
        """The coach only glances, since a review at full strength takes many seconds."""
        return super().findings(replace(study, effort=Effort.GLANCE))


class RecordingSpeaker(Speaker):
    """Writes down what it is given, and never reaches the system's voice."""

    ready = True
    lack: Lack | None = None

    def __init__(self) -> None:
        self.languages: list[str] = []
        self.said: list[str] = []
        self.cut_short: list[str] = []
        """What was last said, each time that it was stopped."""
        self._last: list[str] = []

    def tune(self, language: str) -> None:
        self.languages.append(language)

    def say(self, words: str, interrupt: bool) -> None:
        self.said.append(words)
        self._last = [words]

    def stop(self) -> None:
        self.cut_short += self._last

    def close(self) -> None:
        self.stop()


class _Blind(Screen):
    def show(self, surface: pygame.Surface, stamps: list[Stamp], until: float = 0) -> bool:
        return False


class Robot:
    """A player's hands and eyes. It knows controls only by where the latest frame put them."""

    def __init__(
        self,
        folder: Path,
        size: tuple[int, int] = (1280, 650),
        worker: BotWorker | None = None,
        voice: Speaker | None = None,
        scenic: bool = True,
    ) -> None:
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
        catalogues.compile_all(only_stale=True)
        self.app = App("Citybox", size)
        self.app.scenic = scenic
        self.stage = self.app.stage
        self.voice = RecordingSpeaker()
        self.shell = Shell(
            self.app, folder, worker or InstantWorker(), random.Random(1), voice or self.voice
        )
        self.services = self.shell.services
        self.shell.home()
        self.send()

    def close(self) -> None:
        self.app.close()
        self.services.worker.close()

    def stop_painting(self) -> None:
        """Save time where nobody looks at pixels. Frames are still laid out."""
        self.app.screen, self.app.scenic = _Blind(), False

    def use_language(self, code: str) -> None:
        self.services.settings.values.language = code
        self.shell.apply_settings()
        self.send()

    def send(self, *events: pygame.Event, dt: float = FRAME_S) -> bool:
        """Run one frame. Returns whether anything happened in it."""
        return self.app.frame(events, dt)

    def wait(self, seconds: float, dt: float = 0.1) -> None:
        for _ in range(round(seconds / dt)):
            self.send(dt=dt)

    def rest(self) -> None:
        """Let time pass until nothing has moved for longer than any pause in play."""
        quiet = 0
        for _ in range(20_000):
            quiet = 0 if self.send(dt=0.25) else quiet + 1
            if quiet == 4:
                return
        raise AssertionError("The screen never came to rest.")

    def open(self, match: Match) -> None:
        self.shell.play(match)
        self.send()

    def resize(self, width: int, height: int) -> None:
        self.app.window.size = width, height
        self.send(*pygame.event.get(pygame.WINDOWSIZECHANGED))

    def find(self, key: Hashable) -> Control | None:
        """Return the control that has a key, or a `Named` name."""
        controls = self.app.canvas.controls
        if isinstance(key, Named):
            return next((each for each in controls[::-1] if spoken(each.name) == key.name), None)
        return next((each for each in controls if each.key == key), None)

    def place_of(self, target: Hashable) -> Point:
        """The middle of the control with this key, or a Spot."""
        if isinstance(target, Spot):
            return target.x, target.y
        control = self.find(target)
        if control is None:
            raise LookupError(f"No control {target!r} is on the screen, which reads {self.words}")
        return control.rect.center

    @property
    def words(self) -> list[str]:
        """Each line of text that the top scene shows."""
        return [plain(label.text).strip() for label in self.app.canvas.labels]

    def sees(self, phrase: str) -> bool:
        return phrase in " ".join(self.words)

    @property
    def tree(self) -> Tree:
        """The latest frame, as a screen reader is told of it."""
        return self.stage.tree()

    def listen(self) -> list[str]:
        """Return a list that gains each announcement from now on."""
        heard: list[str] = []
        self.stage.listeners.append(lambda words, urgent: heard.append(spoken(words)))
        return heard

    def ask(self, deed: Deed, key: Hashable, value: str = "") -> None:
        """Ask something of a node of the tree, as a screen reader does."""
        self.send(request(deed, key, value))

    def move_to(self, target: Hashable) -> None:
        self.send(self._mouse(pygame.MOUSEMOTION, self.place_of(target)))

    def press(self, target: Hashable) -> None:
        self.move_to(target)
        self.send(self._mouse(pygame.MOUSEBUTTONDOWN, self.stage.input.pointer))

    def release(self) -> None:
        self.send(self._mouse(pygame.MOUSEBUTTONUP, self.stage.input.pointer))

    def click(self, target: Hashable) -> None:
        self.press(target)
        self.release()

    def drag(self, source: Hashable, target: Hashable) -> None:
        self.press(source)
        self.move_to(target)
        self.release()

    def wheel(self, turn: int, over: Hashable) -> None:
        self.move_to(over)
        self.send(pygame.Event(pygame.MOUSEWHEEL, x=0, y=turn))
        self.wait(0.4)

    def key(self, key: int, modifiers: int = 0) -> None:
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            self.send(pygame.Event(kind, key=key, mod=modifiers))

    def type(self, typed: str) -> None:
        self.send(pygame.Event(pygame.TEXTINPUT, text=typed))

    def picture(self) -> pygame.Surface:
        """The window's pixels, once the latest frame is all there."""
        while self.app.screen.is_behind:
            self.send(dt=0)
        return self.app.window.get_surface()

    def screenshot(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        pygame.image.save(self.picture(), path)

    def _mouse(self, kind: int, at: Point) -> pygame.Event:
        pixels = at[0] * self.stage.scale, at[1] * self.stage.scale
        return pygame.Event(kind, pos=pixels, button=pygame.BUTTON_LEFT)


def staged_match(
    game: str,
    players: int,
    seed: int = 1,
    moves: int = 0,
    computers: int = 0,
    options: dict[str, object] | None = None,
    names: Sequence[str] = NAMES,
    strict_undo: bool = False,
) -> Match:
    """A match in which Medium has made some moves for everyone. The last seats are computers."""
    seats = [
        Seat(names[seat], COLOURS[seat], "medium" if seat >= players - computers else None)
        for seat in range(players)
    ]
    match = Match.begin(registry.prepare(game, players, seed, options), seats, strict_undo)
    rng = random.Random(seed)
    while len(match.history) < moves and (seat := match.position.to_move) is not None:
        move = search.plan(match.position, "medium", rng)[0]
        match.play([move], seats[seat].level or "person")
    return match


def play_medium(match: Match, steps: int = 10_000) -> Match:
    """Medium plays whole turns for everyone: so many at least, and on until a person is to move."""
    rng = random.Random(1)
    while (seat := match.position.to_move) is not None:
        if len(match.history) >= steps and seat in match.people:
            break
        match.play(search.plan(match.position, "medium", rng), match.seats[seat].level or "person")
    return match
