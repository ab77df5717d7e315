"""The ways out of the editor and into it: saving, exporting, playing, leaving, and a picture."""

from functools import partial
from pathlib import Path

from game.scenes.common.dialogs import Answer, tell
from game.scenes.common.services import Services
from game.scenes.map_editor import filing_files, tracing
from game.scenes.map_editor.draft import Draft
from game.scenes.map_editor.filing_files import KIND, file_of, origin_of
from game.scenes.map_editor.filing_pictures import PictureSheet
from game.table.storage import files
from game.ui.stage import Stage
from game.words.message import Message, Text, in_context
from game.words.phrases import sentences

_GAME = "powerlines"
_USUAL_PLAYERS = 3


class Filing:
    """Each action tells the player what came of it."""

    def __init__(self, services: Services, draft: Draft) -> None:
        self._services, self._stage, self._draft = services, services.stage, draft

    def save(self) -> None:
        """Put a sound map among the player's maps. Any other stays a draft."""
        beside = self._changed_by_hand()
        if self._file():
            words = Message("{map} is among your maps, ready to play.", map=self._draft.sheet.name)
            answers = Answer(Message("Let’s play"), self.play), Answer(Message("OK"))
            tell(self._stage, Message("The map is saved"), sentences(words, beside), *answers)

    def export(self) -> None:
        """Write a sound map into the Documents folder, as one file to send to a friend."""
        if not self._is_sound():
            return
        try:
            path = filing_files.add(files.documents_folder(), self._draft.sheet)
        except OSError as error:
            tell_unwritten(self._stage, files.explain(error))
            return
        words = Message(
            "Send this file to a friend, who can drop it on Citybox: {path}", path=str(path)
        )
        show = Answer(Message("Show the folder"), partial(files.show_folder, path.parent))
        tell(self._stage, Message("Ready to send"), words, show, Answer(Message("OK")))

    def play(self, players: int | None = None) -> None:
        """Save, and start a game for the nearest number to `players` that the map serves."""
        if path := self._file():
            last = self._services.settings.values.lineups.get(_GAME)
            wanted = players or (len(last.seats) if last else _USUAL_PLAYERS)
            count = min(self._draft.counts, key=lambda each: (abs(each - wanted), -each))
            self._services.go.start(_GAME, {KIND.option: str(path)}, count)

    def trace(self, path: Path) -> None:
        """Lay a picture under the map."""
        if isinstance(self._stage.top, PictureSheet):
            self._stage.pop()
        try:
            self._draft.retrace(tracing.trace(path, self._draft.sheet))
        except tracing.BadPicture as error:
            tell(self._stage, Message("{path} cannot be opened", path=path.name), error.reason)
        self._stage.refresh()

    def choose_picture(self) -> None:
        """Ask for a picture to trace."""
        self._stage.push(PictureSheet(self._services, self.trace))

    def leave(self) -> None:
        """Close the editor, which must be on top. A sound map that is not saved is asked about."""
        draft = self._draft
        if draft.is_saved or draft.problems or not draft.is_kept:
            self._close()
            return
        words = Message("Once it is saved, you can choose it when you set up a game.")
        keep = Answer(Message("Keep as a draft"), self._close)
        save = Answer(in_context("a map", "Save"), self._save_and_close)
        tell(self._stage, Message("Save {map}?", map=draft.sheet.name), words, keep, save)

    def _save_and_close(self) -> None:
        if self._file():
            self._close()

    def _close(self) -> None:
        if len(self._stage.scenes) > 1:
            self._stage.pop()
        else:
            self._services.go.maps()

    def _file(self) -> Path | None:
        """Save, and return the file. If that cannot be done, say why."""
        if not self._is_sound():
            return None
        draft, own_files = self._draft, self._services.own_files
        path = file_of(own_files, draft.origin)
        try:
            if path and origin_of(path) == draft.origin:
                filing_files.replace(path, draft.sheet)
            else:
                path = filing_files.add(own_files.folder(KIND), draft.sheet)
        except OSError as error:
            tell_unwritten(self._stage, files.explain(error))
            return None
        if origin := origin_of(path):
            draft.mark_saved(origin)
        draft.on_saved(path)
        return path

    def _changed_by_hand(self) -> Text | None:
        path = file_of(self._services.own_files, self._draft.origin)
        if path is None or origin_of(path) == self._draft.origin:
            return None
        return Message("{path} was changed meanwhile, so both are kept.", path=path.name)

    def _is_sound(self) -> bool:
        """If it is not, keep it as a draft and say so."""
        if not (found := self._draft.problems):
            return True
        self._draft.keep()
        scribe = self._services.own_files.scribe
        scribe.retry()
        if scribe.trouble:
            tell_unwritten(self._stage, scribe.trouble)
        else:
            kept = Message("It is kept as a draft, which you will find under Maps.")
            tell(self._stage, Message("The map is not ready yet"), sentences(found[0].reason, kept))
        return False


def tell_unwritten(stage: Stage, cause: Text) -> None:
    """Say why a map or a draft could not be written."""
    words = Message("The file cannot be written: {cause}.", cause=cause)
    tell(stage, Message("Something is not saved"), words)
