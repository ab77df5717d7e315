"""Who is read to and when, the button that repeats or stops the voice, and what it asks."""

import sys
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, Protocol, runtime_checkable

from game.scenes.common.dialogs import Answer, Dialog, tell
from game.scenes.common.services import Services
from game.table.seats import Seat
from game.ui.access.voice import Lack, Speaker
from game.ui.access.voice_cues import Secret, VoiceButton
from game.ui.access.voice_reader import Reader
from game.ui.canvas import Canvas
from game.words import catalogue
from game.words.message import Message, Text
from game.words.phrases import sentences

_CAUSES = {
    Lack.LIBRARY: Message("Citybox’s speech library is missing or damaged."),
    Lack.VOICE: Message("This computer has no voice that Citybox can use."),
    Lack.LANGUAGE: Message("This computer has no voice for the language in use."),
}
_REINSTALL = Message("Install Citybox again or, if you used pip, install the package prismatoid.")
_ADD_A_VOICE = {
    # Translators: Use the names that the system's own settings have in your language.
    "win32": Message("In Windows’ Settings, open Time & language, then Speech, and add a voice."),
    # Translators: Use the names that the system's own settings have in your language.
    "darwin": Message(
        "In System Settings, open Accessibility, then Spoken Content, and add a system voice."
    ),
}
_INSTALL_SPEECH = Message("Install the packages speech-dispatcher and speech-dispatcher-espeak-ng.")
_INSTALL_A_VOICE = Message(
    "Install a voice for Speech Dispatcher: the package speech-dispatcher-espeak-ng or, for "
    "Japanese, Open JTalk."
)


@runtime_checkable
class Attended(Protocol):
    """A screen that knows who is in front of it."""

    def audience(self) -> tuple[Sequence[Seat], Sequence[Seat]]:
        """Return all who are there, and those of them whom it speaks to now. It may know nobody."""


def advice_on(lack: Lack, system: str = sys.platform) -> Text:
    """Return what is missing on a system, and what to install."""
    on_linux = _INSTALL_SPEECH if lack is Lack.VOICE else _INSTALL_A_VOICE
    remedy = _REINSTALL if lack is Lack.LIBRARY else _ADD_A_VOICE.get(system, on_linux)
    return sentences(_CAUSES[lack], remedy, Message("You can play on without it."))


class _Switches(NamedTuple):
    read_aloud: bool
    announcements: bool
    muted: bool


class ReadingAloud:
    """It leaves the speaker alone until somebody wants to listen."""

    def __init__(self, services: Services, speaker: Speaker) -> None:
        self._services, self._stage, self._speaker = services, services.stage, speaker
        self._reader = Reader(services.stage, speaker)
        self._language: str | None = None
        """That of the voice, while one is wanted."""
        self._advised: set[tuple[Lack, str]] = set()
        self._settings = self._switches
        self._follow_announcements()

    def update(self, dt: float, canvas: Canvas) -> None:
        """Follow the frame that has just been drawn."""
        values = self._services.settings.values
        wanted, addressed = self._listeners()
        wanted |= values.speak_announcements
        self._follow_settings(wanted)
        self._follow_announcements()
        if wanted:
            self._reader.update(dt, canvas, unasked=addressed and not values.muted)
            if (lack := self._speaker.lack) and self._stage.drag.held is None:
                self._advise(lack)
        button = self._button() if wanted else None
        if button != self._stage.voice_button:
            self._stage.voice_button = button
            self._stage.refresh()

    @property
    def _switches(self) -> _Switches:
        values = self._services.settings.values
        return _Switches(values.read_aloud, values.speak_announcements, values.muted)

    def _listeners(self) -> tuple[bool, bool]:
        """Whether anyone here is read to, and whether the screen speaks to one of them now."""
        family, screen = self._services.family, self._stage.scenes[0]
        if self._services.settings.values.read_aloud:
            return True, True
        if not any(member.read_aloud for member in family.members):
            return False, False
        present, addressed = screen.audience() if isinstance(screen, Attended) else ((), ())
        if not present:
            return True, True  # Anyone may be at the mouse, the one who cannot read included.
        owners = ((seat, family.owner_of(seat)) for seat in present)
        listeners = [seat for seat, owner in owners if owner and owner.read_aloud]
        return bool(listeners), any(seat in addressed for seat in listeners)

    def _follow_settings(self, wanted: bool) -> None:
        before, now = self._settings, self._switches
        self._settings = now
        reading_begins = now.read_aloud and not before.read_aloud
        turned_on = reading_begins or (now.announcements and not before.announcements)
        language = catalogue.language().code if wanted else None
        if language != self._language or turned_on:
            self._language = language
            self._reader.forget()
            if language:
                self._speaker.tune(language)
        if turned_on:
            self._advised.clear()
            self._reader.say(
                Message("Point at anything to hear it. F4 repeats the screen, or stops the voice.")
                if reading_begins
                else Message("Announcements are spoken.")
            )
        elif (now.muted and not before.muted) or (before.read_aloud and not now.read_aloud):
            self._reader.stop()

    def _follow_announcements(self) -> None:
        """While the stage has no listener, nobody spends time on wording them."""
        listeners = self._stage.listeners
        wanted = self._services.settings.values.speak_announcements
        if wanted != (self._on_announcement in listeners):
            (listeners.append if wanted else listeners.remove)(self._on_announcement)

    def _on_announcement(self, words: Text, urgent: bool) -> None:
        self._follow_settings(wanted=True)
        self._reader.say(words, urgent)

    def _advise(self, lack: Lack) -> None:
        self._reader.stop()
        if self._language and (lack, self._language) not in self._advised:
            self._advised.add((lack, self._language))
            tell(self._stage, Message("Citybox cannot read aloud"), advice_on(lack))

    def _button(self) -> VoiceButton:
        if self._reader.offered:
            label, tip = Message("Hear the secret"), Message("Hear the secret (F4)")
        elif self._reader.speaking:
            label, tip = Message("Stop reading"), Message("Stop reading (F4)")
            return VoiceButton("hush", label, tip, self._press)
        else:
            label, tip = Message("Hear it again"), Message("Hear it again (F4)")
        return VoiceButton("speak", label, tip, self._press)

    def _press(self) -> None:
        if self._speaker.lack and self._language:
            # A voice may have been installed since. If not, the advice comes again.
            self._advised.clear()
            self._speaker.tune(self._language)
            self._reader.repeat()
        elif secret := self._reader.offered:
            self._ask_about(secret)
        elif self._reader.speaking:
            self._reader.stop()
        else:
            self._reader.repeat()

    def _ask_about(self, secret: Secret) -> None:
        """The main answer keeps it, so that a hasty Enter gives nothing away."""
        self._reader.withdraw_offer()
        words = Message("Everyone who is near will hear it. Ask them to cover their ears first.")
        answers = [
            Answer(Message("Say it"), partial(self._reader.confide, secret.words())),
            Answer(Message("Keep it secret")),
        ]
        self._stage.push(Dialog(self._stage, Message("Say the secret aloud?"), words, answers))
