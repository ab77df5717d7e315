"""Reads the screen aloud: its cues as they appear, and whatever is pointed at."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from weakref import WeakKeyDictionary

from game.ui.access.controls import Role
from game.ui.access.voice import Speaker
from game.ui.access.voice_cues import VOICE_BUTTON, Cue, Manner, Secret
from game.ui.access.voice_pointer import Pointing, secret_over
from game.ui.access.voice_queue import Line, SpeechQueue
from game.ui.access.voice_words import in_one_breath, speakable
from game.ui.canvas import Canvas
from game.ui.stage import Scene, Stage
from game.words.message import Message, Text

# Translators: This is spoken. The button shows a speech bubble.
_OFFER = Message("It is a secret. To hear it, press the speech bubble at the top, or F4.")

_IN_TURN = (Manner.URGENT, Manner.PLAIN, Manner.NEWS)


@dataclass(slots=True)
class _Memory:
    """Of one scene, so that coming back to it repeats nothing."""

    cues: list[Cue] = field(default_factory=list)
    details: set[tuple[Text, Text]] = field(default_factory=set)


class Reader:
    def __init__(self, stage: Stage, speaker: Speaker) -> None:
        self._stage, self._queue, self._pointing = stage, SpeechQueue(speaker), Pointing(stage)
        self._memories = WeakKeyDictionary[Scene, _Memory]()
        self._canvas = Canvas(1, 1, 1)
        self._cues: list[Cue] = []
        self._pointed_at: Hashable = None
        self._offered: Hashable = None
        self._confided: Line | None = None

    @property
    def speaking(self) -> bool:
        """Whether something is being said, or is about to be."""
        return bool(self._queue.lines)

    @property
    def offered(self) -> Secret | None:
        """The secret that was last pointed at, while it is still there."""
        return next((each for each in self._canvas.secrets if each.key == self._offered), None)

    def update(self, dt: float, canvas: Canvas, unasked: bool) -> None:
        """Follow the latest frame. Without `unasked`, only what is asked for is read."""
        if canvas is not self._canvas:
            self._canvas, self._cues = canvas, self._cues_of(canvas)
            memory = self._memories.setdefault(self._stage.top, _Memory())
            if unasked:
                self._read_new(memory)
            memory.cues = self._cues
            if self.offered is None:
                self._offered = None
        if self._pointing.update(dt, canvas):
            self._read_pointed(unasked)
        self._queue.update(dt)

    def say(self, words: Text, urgent: bool = False) -> None:
        """Say something that is not on the screen."""
        line = Line(speakable(words), Manner.NEWS)
        # A cue that has just been queued may say the same, or a part of it.
        self._queue.drop(
            lambda each: (
                (urgent or each.slight or each.words in line.words) and line.words not in each.words
            )
        )
        self._queue.add(line)

    def repeat(self) -> None:
        """Read the screen's cues again. No secret is among them."""
        self.stop()
        for cue in self._in_order(self._cues):
            self._queue.add(self._line(cue)._replace(manner=Manner.PLAIN))

    def stop(self) -> None:
        """Fall silent until there is something new."""
        self._queue.clear()

    def confide(self, words: Sequence[Text]) -> None:
        """Say a secret, once. It ends as soon as the screen has something new to say."""
        self.stop()
        self._confided = Line(in_one_breath(words), Manner.PLAIN, self._while_on_top())
        self._queue.add(self._confided)

    def withdraw_offer(self) -> None:
        """The secret that was pointed at has been asked about."""
        self._offered = self._pointed_at = None

    def forget(self) -> None:
        """Take all that is on the screen as new."""
        self.stop()
        self._memories.clear()
        self._canvas = Canvas(1, 1, 1)

    def _cues_of(self, canvas: Canvas) -> list[Cue]:
        cues = [Cue(canvas.title), *canvas.cues]
        if not (canvas.cues or self._stage.top.read_whole):
            cues.append(Cue(canvas.lead))
        if self._stage.top.read_whole:
            controls = (stop.control for stop in self._stage.input.stops)
            notes = (each for each in controls if each.role is Role.NOTE)
            cues += (Cue(each.name) for each in notes if not secret_over(each, canvas.secrets))
        return [cue for cue in cues if cue.words]

    def _read_new(self, memory: _Memory) -> None:
        new = [cue for cue in self._cues if cue not in memory.cues]
        due = [cue for cue in new if cue.manner in _IN_TURN]
        for head, cue in pairwise(self._cues):
            pair = head.words, cue.words
            if cue.manner is Manner.DETAIL and head in due and pair not in memory.details:
                memory.details.add(pair)
                due.insert(due.index(head) + 1, cue)
        if due:
            urgent = any(cue.manner is Manner.URGENT for cue in due)
            self._queue.drop(
                lambda line: urgent or line.slight or line is self._confided or not line.lasts()
            )
            for cue in self._in_order(due):
                self._queue.add(self._line(cue))
        for cue in new:
            if cue.manner is Manner.REMARK and not self.speaking:
                self._queue.add(self._line(cue))

    def _read_pointed(self, unasked: bool) -> None:
        """A wandering pointer waits for what matters more. A key that was pressed does not."""
        hands = self._stage.input
        deliberate = hands.using_keyboard and not hands.led
        if not deliberate and not all(line.slight for line in self._queue.lines):
            return
        control = self._pointing.take()
        key, before = control and control.key, self._pointed_at
        self._pointed_at = key
        # Reading the button out would turn it from Again into Stop.
        if control is None or key in (before, VOICE_BUTTON):
            return
        secret = secret_over(control, self._canvas.secrets)
        self._offered = secret and secret.key
        if unasked:
            said = (
                in_one_breath([secret.about, _OFFER])
                if secret
                else self._pointing.describe(control)
            )
            self._queue.drop(lambda line: bool(said))
            self._queue.add(Line(said, Manner.REMARK, self._while_on_top()))

    def _in_order(self, cues: list[Cue]) -> list[Cue]:
        """What is urgent comes first, and then the title would be beside the point."""
        urgent = [cue for cue in cues if cue.manner is Manner.URGENT]
        passed = [*urgent, Cue(self._canvas.title)] if urgent else []
        return [*urgent, *(cue for cue in cues if cue not in passed)]

    def _line(self, cue: Cue) -> Line:
        on_top = self._while_on_top()
        lasts = on_top if cue.manner is Manner.NEWS else partial(self._shows, cue, on_top)
        return Line(speakable(cue.words), cue.manner, lasts)

    def _shows(self, cue: Cue, on_top: Callable[[], bool]) -> bool:
        return on_top() and cue in self._cues

    def _while_on_top(self) -> Callable[[], bool]:
        scene = self._stage.top
        return lambda: self._stage.top is scene
