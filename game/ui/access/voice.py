"""The system's voice, through Prism. Nothing is loaded or started until a voice is wanted."""

import logging
import multiprocessing
import threading
from collections.abc import Sequence
from enum import Enum, auto
from queue import SimpleQueue
from typing import Any, NamedTuple, Protocol

_LOADING_S = 30
_PARTING_S = 0.5

_TAGS = {
    "en": ("en-us", "en-gb", "en"),
    "pt_BR": ("pt-br", "pt"),
    # eSpeak's plain Mandarin says the tones as English numbers, and other zh voices are Cantonese.
    "zh_Hans": ("cmn-latn-pinyin", "zh-cn", "zh-hans", "cmn", "zh-tw"),
}
"""The voices' language tags that suit a language, best first, where its own code will not do."""

_log = logging.getLogger(__name__)


class Lack(Enum):
    """What is missing, when nothing can be said."""

    LIBRARY = auto()
    VOICE = auto()
    LANGUAGE = auto()


class Speaker(Protocol):
    """No method waits, and none raises."""

    @property
    def ready(self) -> bool:
        """Whether the last `tune` has come to an end, well or badly."""

    @property
    def lack(self) -> Lack | None:
        """Why it is silent, if it is."""

    def tune(self, language: str) -> None:
        """Find a voice for a language. If something was lacking, it is looked for afresh."""

    def say(self, words: str, interrupt: bool) -> None:
        """Speak, after whatever is being said or in its place."""

    def stop(self) -> None:
        """Fall silent."""

    def close(self) -> None:
        """Fall silent for good."""


class Voice(NamedTuple):
    name: str
    tag: str


def choose(voices: Sequence[Voice], language: str, usual: int | None = None) -> int | None:
    """Return the best voice for a language. The system's `usual` one wins if it speaks that.

    >>> english = [Voice("Caribbean", "en-029"), Voice("American", "en_US")]
    >>> choose(english, "en"), choose(english, "en", usual=0), choose(english, "de")
    (1, 0, None)
    """
    # eSpeak's Japanese reads every kanji as "Chinese letter".
    tags = {
        index: f"{voice.tag.lower().replace('_', '-')}-"
        for index, voice in enumerate(voices)
        if not (voice.tag == "ja" and "espeak" in voice.name)
    }
    wanted = [f"{tag}-" for tag in _TAGS.get(language, (f"{language}-{language}", language))]
    if usual in tags and tags[usual].startswith(tuple(wanted)):
        return usual
    for start in wanted:
        if suited := [index for index, tag in tags.items() if tag.startswith(start)]:
            return min(suited, key=lambda index: tags[index] != start)
    return None


def load_library() -> Any:
    """Return Prism's `Context`, without connecting to any voice."""
    import prism

    return prism.Context()


class _Tune(NamedTuple):
    language: str


class _Say(NamedTuple):
    words: str
    """With none, it only interrupts."""
    interrupt: bool


class SystemSpeaker(Speaker):
    """Connecting can take seconds, so a thread of its own does all the work."""

    def __init__(self) -> None:
        self._orders = SimpleQueue[_Tune | _Say | None]()
        self._thread: threading.Thread | None = None
        self._asked = self._answered = 0
        self._lack: Lack | None = None
        self._language = ""
        self._context: Any = None
        self._backend: Any = None

    @property
    def ready(self) -> bool:
        return self._asked == self._answered

    @property
    def lack(self) -> Lack | None:
        return self._lack if self.ready else None

    def tune(self, language: str) -> None:
        self._asked += 1
        self._orders.put(_Tune(language))
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, name="voice", daemon=True)
            self._thread.start()

    def say(self, words: str, interrupt: bool) -> None:
        self._orders.put(_Say(words, interrupt))

    def stop(self) -> None:
        self.say("", interrupt=True)

    def close(self) -> None:
        if self._thread:
            self.stop()
            self._orders.put(None)
            self._thread.join(_PARTING_S)

    def _serve(self) -> None:
        while (order := self._orders.get()) is not None:
            if isinstance(order, _Tune):
                self._language = order.language
                self._lack = self._connect(afresh=self._lack is not None)
                self._answered += 1
            elif self._lack is None and not self._speak(order) and order.words:
                # The system's speech may have been restarted since the last words.
                self._lack = self._connect(afresh=True) or (
                    None if self._speak(order) else Lack.VOICE
                )
        self._backend = None

    def _connect(self, afresh: bool) -> Lack | None:
        if afresh:
            self._backend = None
        try:
            self._context = self._context or _load_with_care()
        except Exception as error:
            _log.warning("The speech library cannot be loaded: %r", error)
            return Lack.LIBRARY
        try:
            self._backend = self._backend or self._context.create_best()
            return _select_voice(self._backend, self._language)
        except Exception as error:
            _log.warning("There is no voice: %r", error)
            return Lack.VOICE

    def _speak(self, order: _Say) -> bool:
        try:
            if order.words:
                self._backend.speak(order.words, order.interrupt)
            else:
                self._backend.stop()
        except Exception as error:
            # Some voices object to being stopped while they are silent.
            _log.log(logging.WARNING if order.words else logging.DEBUG, "No speech: %r", error)
            return False
        return True


def _load_with_care() -> Any:
    """Another process tries first: a library that crashed this one would do so at every start."""
    trial = multiprocessing.get_context("spawn").Process(target=_try_loading, daemon=True)
    trial.start()
    trial.join(_LOADING_S)
    if trial.exitcode != 0:
        trial.kill()
        raise ImportError(f"a trial of it ended with {trial.exitcode}")
    return load_library()


def _try_loading() -> None:
    try:
        load_library()
    except Exception:
        return  # That is survived, and the real attempt will put it in the log.


def _select_voice(backend: Any, language: str) -> Lack | None:
    if not backend.features.supports_set_voice:
        return None  # It is a screen reader, whose voice is its user's own choice.
    count = backend.voices_count
    voices = [Voice(backend.get_voice_name(n), backend.get_voice_language(n)) for n in range(count)]
    try:
        usual = backend.voice
    except Exception:
        usual = None  # Speech Dispatcher has none until one is set.
    if (index := choose(voices, language, usual)) is None:
        return Lack.LANGUAGE if voices else Lack.VOICE
    backend.voice = index
    return None
