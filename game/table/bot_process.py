"""What runs in the `BotWorker`'s process: a loop that answers its questions."""

import _thread
import signal
import threading
from multiprocessing.connection import Connection
from queue import SimpleQueue
from typing import Any


class _Withdrawn(BaseException):
    """Unwinds a search from wherever it has got to."""


class _Server:
    """Replies once to each question: with None if anything else arrives while it thinks.

    A second thread listens meanwhile, so that no search has to keep asking whether to stop.
    """

    def __init__(self, pipe: "Connection[Any, Any]") -> None:
        self._pipe = pipe
        self._inbox: SimpleQueue[Any] = SimpleQueue()
        self._thinking = False

    def run(self) -> None:
        # This also ignores a real Ctrl+C, which is for the window's process.
        signal.signal(signal.SIGINT, lambda *_: self._stop_if_withdrawn())
        threading.Thread(target=self._listen, daemon=True).start()
        while (question := self._inbox.get()) is not EOFError:
            if question is not None:
                self._pipe.send(self._answer(question))

    def _answer(self, question: Any) -> object:
        try:
            self._thinking = True
            self._stop_if_withdrawn()
            answer = question.answer()
            self._thinking = False
        except _Withdrawn:
            return None
        return answer

    def _stop_if_withdrawn(self) -> None:
        if self._thinking and not self._inbox.empty():
            self._thinking = False
            raise _Withdrawn

    def _listen(self) -> None:
        try:
            while True:
                self._inbox.put(self._pipe.recv())
                _thread.interrupt_main()
        except (EOFError, OSError):
            return
        finally:
            self._inbox.put(EOFError)
            _thread.interrupt_main()


def serve(pipe: "Connection[Any, Any]") -> None:
    """Answer questions until the pipe ends, so that the process cannot outlive a killed game."""
    try:
        _Server(pipe).run()
    except OSError:
        return
