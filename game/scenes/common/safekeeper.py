"""Watches over the player's files: writes again what was refused, and tells of what is damaged."""

from game.scenes.common.dialogs import Answer, Dialog, tell
from game.scenes.common.services import Services
from game.table.storage.complaints import Complaint
from game.words.message import Message, Text
from game.words.phrases import sentences

_RETRY_S = 3
_MOST_COMPLAINTS = 3
"""The log has the rest."""


class Safekeeper:
    def __init__(self, services: Services) -> None:
        self._stage, self._store, self._settings = services.stage, services.store, services.settings
        self._profiles, self._records = services.family.cabinet, services.logbook.cabinet
        self._scribe = services.own_files.scribe
        self._since_retry_s = 0.0

    def update(self, dt: float) -> bool:
        """Returns whether saving has just begun to work again."""
        self._since_retry_s += dt
        if not self._trouble() or self._since_retry_s < _RETRY_S:
            return False
        self._since_retry_s = 0
        self._write_again()
        return not self._trouble()

    def quit(self) -> None:
        """End the program, but ask first if that would lose something."""
        self._write_again()
        if not (trouble := self._trouble()):
            self._stage.clear()
        elif not isinstance(self._stage.top, _LastChance):
            words = Message(
                "Citybox cannot save: {cause}. Mend that, and all is saved by itself. If you "
                "quit now, the latest moves and changes are lost.",
                cause=trouble,
            )
            answers = [Answer(Message("Quit anyway"), self._stage.clear), Answer(Message("Stay"))]
            self._stage.push(
                _LastChance(self._stage, Message("Something is not saved"), words, answers)
            )

    def air_complaints(self) -> None:
        """Tell, once, of each file that could not be read."""
        if cause := self._settings.complaint:
            afresh = Message("Citybox starts afresh, and leaves that file as it is.")
            tell(self._stage, Message("Your settings cannot be read"), sentences(cause, afresh))
            self._settings.complaint = None
        for title, complaints in (
            (Message("A profile cannot be read"), self._profiles.new_complaints()),
            (Message("A game’s record cannot be read"), self._records.new_complaints()),
        ):
            for complaint in complaints[:_MOST_COMPLAINTS]:
                tell(self._stage, title, explain(complaint))

    def _trouble(self) -> Text | None:
        return (
            self._store.trouble
            or self._profiles.trouble
            or self._records.trouble
            or self._scribe.trouble
        )

    def _write_again(self) -> None:
        for files in (self._store, self._profiles, self._records, self._scribe):
            files.retry()


def explain(complaint: Complaint) -> Text:
    """Say which file could not be read, why, and what has been done about it."""
    name = f"{complaint.path.parent.name}/{complaint.path.name}"
    outcome = (
        Message("Citybox has put its spare copy in its place, and nothing is lost.")
        if complaint.mended
        else Message("Citybox goes on without it, and keeps the file. Every game is still there.")
    )
    return sentences(Message("It is {path}.", path=name), complaint.cause, outcome)


class _LastChance(Dialog):
    """A kind of its own, since one click on the window's cross asks twice to close."""
