"""One map that is being edited, with its history."""

import contextlib
import uuid
from collections import deque
from collections.abc import Callable
from pathlib import Path

from pygame import FRect

from game.rules.powerlines import atlas
from game.rules.powerlines.atlas import Map
from game.rules.powerlines.map_problems import Problem, problems
from game.scenes.map_editor import tracing
from game.scenes.map_editor.drafts import Drafts, Kept, Origin, Underlay
from game.scenes.map_editor.tracing import BadPicture, Tracing

_MOST_STEPS = 500


class Draft:
    """From its first change on, it is kept in `drafts`. Without those, it is only in memory."""

    def __init__(
        self, sheet: Map, drafts: Drafts | None = None, origin: Origin | None = None
    ) -> None:
        self.sheet, self.origin, self._drafts = sheet, origin, drafts
        self.id = uuid.uuid4().hex
        self.tracing: Tracing | None = None
        self.on_saved: Callable[[Path], object] = lambda path: None
        """Tells the screen that opened the editor which file the map is now."""
        self.is_kept = False
        """Whether it is among the drafts yet."""
        self._as_saved = sheet if origin else None
        self._past: deque[Map] = deque(maxlen=_MOST_STEPS)
        self._undone: list[Map] = []
        self._problems: list[Problem] | None = None
        self._counts: list[int] | None = None

    @classmethod
    def resume(cls, drafts: Drafts, key: str, kept: Kept) -> "Draft":
        """Return a draft as it was left. It does without a picture that cannot be read."""
        draft = cls(kept.map, drafts, kept.origin)
        draft.id, draft._as_saved = key, kept.map if kept.saved else None
        draft.is_kept = True
        if lay := kept.picture:
            with contextlib.suppress(BadPicture):
                draft.tracing = tracing.reopen(
                    drafts.files_of(key)[2], FRect(lay.rect), lay.opacity
                )
        return draft

    @property
    def can_undo(self) -> bool:
        """Whether there is a change to take back."""
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        """Whether there is one to make again."""
        return bool(self._undone)

    @property
    def is_saved(self) -> bool:
        """Whether it is among the player's maps as it stands."""
        return self.sheet == self._as_saved

    @property
    def problems(self) -> list[Problem]:
        """All that keeps it from being played."""
        if self._problems is None:
            self._problems = problems(self.sheet)
        return self._problems

    @property
    def counts(self) -> list[int]:
        """The numbers of players that it serves, or will once it has no problems."""
        if self._counts is None:
            self._counts = atlas.player_counts(self.sheet)
        return self._counts

    def change(self, sheet: Map, amend: bool = False) -> None:
        """Make one step that can be undone, or `amend` the last, unless it changes nothing."""
        if sheet != self.sheet:
            if not amend:
                self._past.append(self.sheet)
            self._undone.clear()
            self._turn_to(sheet)

    def undo(self) -> None:
        """Take back the last change, if there is one."""
        if self._past:
            self._undone.append(self.sheet)
            self._turn_to(self._past.pop())

    def redo(self) -> None:
        """Make the last change that was taken back, if there is one."""
        if self._undone:
            self._past.append(self.sheet)
            self._turn_to(self._undone.pop())

    def retrace(self, picture: Tracing | None) -> None:
        """Lay a picture under the map, move or fade the one that is there, or take it away."""
        before, self.tracing = self.tracing, picture
        is_new = picture and not (before and before.content is picture.content)
        if self._drafts and picture and picture.content and is_new:
            self._drafts.keep_picture(self.id, picture.content)
        self.keep()
        if self._drafts and before and not picture:
            self._drafts.drop_picture(self.id)

    def mark_saved(self, origin: Origin) -> None:
        """Note the file that now holds the map."""
        self.origin, self._as_saved = origin, self.sheet
        self.keep()

    def keep(self) -> None:
        """Have it written as it stands. This returns at once."""
        if self._drafts is None:
            return
        lay = None
        if picture := self.tracing:
            x, y, width, height = picture.rect
            lay = Underlay((x, y, width, height), min(max(picture.opacity, 0), 1))
        kept = Kept(map=self.sheet, origin=self.origin, saved=self.is_saved, picture=lay)
        self._drafts.keep(self.id, kept)
        self.is_kept = True

    def _turn_to(self, sheet: Map) -> None:
        self.sheet, self._problems, self._counts = sheet, None, None
        self.keep()
