"""What becomes of a file from outside: a save opens, a map is added, and a picture is traced."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.rules.ruleset import FileKind, SetupError
from game.scenes.common.dialogs import Answer, Dialog, tell
from game.scenes.common.services import Services
from game.table.save import SUFFIX, SaveError
from game.table.storage import files
from game.table.storage.own_files import owner_of
from game.words.message import Message, in_context
from game.words.phrases import sentences


class DroppedFiles:
    """It imports the map editor only when it must, since that would slow every start."""

    def __init__(self, services: Services, set_up_with: Callable[[str, str, Path], object]) -> None:
        """`set_up_with` opens a game's set-up, with one of its options naming a file."""
        self._services, self._stage, self._set_up_with = services, services.stage, set_up_with

    def take(self, path: Path) -> None:
        """Open a save, add a map or trace a picture, or say why that cannot be done."""
        try:
            if owner := owner_of(path):
                self._add_own_file(*owner, path)
            elif path.suffix.lower() == SUFFIX or not self._take_as_picture(path):
                self._services.go.resume(self._services.store.open(path))
        except (SaveError, SetupError) as error:
            tell(self._stage, Message("{path} cannot be opened", path=path.name), error.reason)

    def _take_as_picture(self, path: Path) -> bool:
        """In the editor, any file is tried as one. Elsewhere, its name decides."""
        from game.scenes.map_editor import filing, shelf, tracing

        if draft := shelf.open_draft(self._stage):
            filing.Filing(self._services, draft).trace(path)
        elif tracing.is_picture(path):
            words = Message("To draw over it, open Maps, choose Draw a map, and drop it there.")
            tell(self._stage, Message("Trace a picture"), words)
        else:
            return False
        return True

    def _add_own_file(self, game: str, kind: FileKind, path: Path) -> None:
        from game.scenes.map_editor.shelf import open_draft

        summary = sentences(
            Message("{summary}.", summary=kind.describe(path)), *kind.warnings(path)
        )
        try:
            kept = self._services.own_files.add(kind, path)
        except OSError as error:
            raise SetupError(
                Message("It cannot be copied in: {cause}.", cause=files.explain(error))
            ) from error
        use = Answer(Message("Set up a game"), partial(self._set_up_with, game, kind.option, kept))
        if open_draft(self._stage):
            use = Answer(in_context("a map", "Edit"), partial(self._edit_instead, kept))
        answers = [Answer(Message("Later")), use]
        self._stage.push(Dialog(self._stage, kind.added, summary, answers))

    def _edit_instead(self, file: Path) -> None:
        """The map that was being edited stays among the drafts."""
        self._services.go.maps()
        self._services.go.edit_map(str(file), lambda saved: None)
