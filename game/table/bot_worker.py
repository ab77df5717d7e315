"""Computer players think in another process, so that the window never waits for them."""

import logging
import multiprocessing
import signal
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any

from game.bots.characters import Character
from game.rules.position import Position
from game.table.questions import Answer, Question

_log = logging.getLogger(__name__)

_MOST_RESTARTS = 2


class BotWorker:
    """Holds one question at a time. The answer to a question that was withdrawn is dropped."""

    def __init__(self) -> None:
        self._process: BaseProcess | None = None
        self._pipe: Connection[Any, Any] | None = None
        self._wanted: Question | None = None
        self._sent: Question | None = None
        self._answer: Answer | None = None
        self._restarts = 0

    def ask(
        self,
        position: Position,
        level: str,
        seed: int,
        character: Character | None = None,
    ) -> None:
        """Ask for a level's turn, in place of any earlier question."""
        self._wanted = Question.about(position, level, seed, character)
        self._answer, self._restarts = None, 0

    def withdraw(self) -> None:
        """Drop the question and its answer."""
        self._wanted = self._answer = None

    def work(self) -> None:
        """Pass the question on, or collect the answer. It never waits; call it every frame."""
        if self._wanted is None:
            return
        if self._restarts > _MOST_RESTARTS:
            # A slow frame is better than a game that cannot go on.
            self.think_here()
            return
        try:
            self._exchange()
        except (EOFError, OSError) as error:
            _log.warning("The computer player's process failed and is restarted: %r", error)
            self._restarts += 1
            self.close()

    def think_here(self) -> None:
        """Answer in this process, and wait for it."""
        if self._wanted:
            self._answer, self._wanted = self._wanted.answer(), None

    def answer(self) -> Answer | None:
        """The answer to the latest question, once it is ready."""
        return self._answer

    def close(self) -> None:
        """End the process. The next question starts another."""
        if self._process is not None:
            self._process.kill()
            self._process.join()
        if self._pipe is not None:
            self._pipe.close()
        self._process = self._pipe = self._sent = None

    def _exchange(self) -> None:
        pipe = self._pipe or self._start()
        if self._sent is None:
            # One question at a time, so that sending never blocks on a full pipe.
            pipe.send(self._wanted)
            self._sent = self._wanted
        elif pipe.poll():
            answer: Answer = pipe.recv()
            answered, self._sent = self._sent, None
            if answered is self._wanted:
                self._wanted, self._answer = None, answer
        elif self._process and not self._process.is_alive():
            # On Windows the pipe stays open if the process dies before it has claimed its end.
            raise EOFError("it has ended")

    def _start(self) -> "Connection[Any, Any]":
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs,), daemon=True)
        process.start()
        theirs.close()
        self._process, self._pipe = process, ours
        return ours


def _serve(pipe: "Connection[Any, Any]") -> None:
    """The worker's whole life. It ends with the pipe, so it cannot outlive a killed game."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        while True:
            pipe.send(pipe.recv().answer())
    except (EOFError, OSError):
        return
