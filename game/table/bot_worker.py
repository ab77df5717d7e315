"""Computer players think in another process, so that the window never waits for them."""

import contextlib
import logging
import multiprocessing
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, Protocol, TypeVar

from game.bots.characters import Character
from game.rules.position import Position
from game.table.bot_process import serve
from game.table.questions import Answer, Question
from game.table.studies import Study

_log = logging.getLogger(__name__)

_MOST_RESTARTS = 2

Result_co = TypeVar("Result_co", covariant=True)


class Job(Protocol[Result_co]):
    """Work that can be pickled, and so done in the other process."""

    def answer(self) -> Result_co:
        """Do it."""


class BotWorker:
    """Holds one question at a time. One that is withdrawn is worked on no further."""

    def __init__(self) -> None:
        self._process: BaseProcess | None = None
        self._pipe: Connection[Any, Any] | None = None
        self._asked: Job[object] | None = None
        self._wanted: Job[object] | None = None
        """What was asked, until it is answered."""
        self._sent: Job[object] | None = None
        self._stopping = False
        self._answer: Any = None
        self._restarts = 0

    def ask(
        self,
        position: Position,
        level: str,
        seed: int,
        character: Character | None = None,
    ) -> None:
        """Ask for a level's turn, in place of any earlier question."""
        self._pose(Question.about(position, level, seed, character))

    def findings(self, study: Study) -> list[Any] | None:
        """Work on a study, in place of any earlier question. Call it until they are ready."""
        return self.result(study)

    def result(self, job: Job[Result_co]) -> Result_co | None:
        """Work on any job, in place of any earlier question. Call it until it is done."""
        if self._asked is not job:
            self._pose(job)
        self.work()
        found: Result_co | None = self._answer
        return found

    def withdraw(self) -> None:
        """Drop the question and its answer."""
        self._asked = self._wanted = self._answer = None
        if self._pipe and self._sent and not self._stopping:
            self._stopping = True
            with contextlib.suppress(OSError):  # The next question finds out, and restarts it.
                self._pipe.send(None)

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
        return self._answer if isinstance(self._answer, Answer) else None

    def close(self) -> None:
        """End the process. The next question starts another."""
        if self._process is not None:
            self._process.kill()
            self._process.join()
        if self._pipe is not None:
            self._pipe.close()
        self._process = self._pipe = self._sent = None

    def _pose(self, question: Job[object]) -> None:
        self.withdraw()
        self._asked = self._wanted = question
        self._restarts = 0

    def _exchange(self) -> None:
        pipe = self._pipe or self._start()
        if self._sent is None:
            # One question at a time, so that sending never blocks on a full pipe.
            pipe.send(self._wanted)
            self._sent, self._stopping = self._wanted, False
        elif pipe.poll():
            answer = pipe.recv()
            answered, self._sent = self._sent, None
            if answered is self._wanted and not self._stopping:
                self._wanted, self._answer = None, answer
        elif self._process and not self._process.is_alive():
            # On Windows the pipe stays open if the process dies before it has claimed its end.
            raise EOFError("it has ended")

    def _start(self) -> "Connection[Any, Any]":
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=serve, args=(theirs,), daemon=True)
        process.start()
        theirs.close()
        self._process, self._pipe = process, ours
        return ours
