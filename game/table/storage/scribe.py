"""Writes files on a thread, so that waiting for the disk never holds up a frame."""

import logging
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from game.table.storage import files
from game.words.message import Text

_log = logging.getLogger(__name__)


class Scribe:
    """Files are written whole, in the order given. Of several contents, the last counts."""

    def __init__(self) -> None:
        self.trouble: Text | None = None
        """Why something is not on disk as it stands. None while writing works."""

        self._waiting: dict[Path, bytes] = {}
        self._lock = threading.Lock()
        # Python lets this thread finish its work before the program ends.
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="scribe")

    @property
    def waiting(self) -> dict[Path, bytes]:
        """What is not on disk yet."""
        with self._lock:
            return dict(self._waiting)

    def write(self, path: Path, content: bytes) -> None:
        """Return at once. If the disk refuses, it waits for `retry`, and `trouble` says why."""
        with self._lock:
            self._waiting.pop(path, None)
            self._waiting[path] = content
        self._thread.submit(self._catch_up)

    def retry(self) -> None:
        """Write all that is waiting, and return when that has been done or refused."""
        if self._waiting:
            self._thread.submit(self._catch_up).result()

    def forget(self, *paths: Path) -> None:
        """Give up on files that the disk has refused."""
        with self._lock:
            for path in paths:
                self._waiting.pop(path, None)
            self.trouble = self.trouble if self._waiting else None

    def _catch_up(self) -> None:
        trouble = None
        for path, content in self.waiting.items():
            try:
                files.write_whole(path, content)
            except OSError as error:
                if not self.trouble:
                    _log.warning("Could not write %s: %s", path, error)
                trouble = self.trouble = files.explain(error)
                continue
            with self._lock:
                if self._waiting.get(path) is content:
                    del self._waiting[path]
        self.trouble = trouble
