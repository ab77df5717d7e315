import multiprocessing
import random
import time
from unittest.mock import Mock

import pytest

from game import rules
from game.table.bot_worker import BotWorker
from game.table.questions import Question
from tools.robot import staged_match


@pytest.fixture
def worker():
    worker = BotWorker()
    yield worker
    worker.close()


def answer_of(worker):
    for _ in range(6000):
        worker.work()
        if worker.answer():
            return worker.answer()
        time.sleep(0.01)
    raise AssertionError("no answer")


def expected(position, seed):
    return Question(position.guess(position.to_move, random.Random(seed)), "medium", seed).answer()


def test_the_answer_to_an_earlier_question_is_dropped(worker):
    early, late = (staged_match("boroughs", 2, moves=moves).position for moves in (0, 8))
    worker.ask(early, "medium", 1)
    worker.work()
    worker.withdraw()
    worker.ask(late, "medium", 2)
    assert answer_of(worker) == expected(late, 2)


class Endless:
    def answer(self):
        while True:
            pass


def test_a_withdrawn_question_is_worked_on_no_further(worker):
    position = staged_match("boroughs", 2, moves=4).position
    for pause in (0, 0.05):  # Before the process has begun to think, and after.
        worker.findings(Endless())
        time.sleep(pause)
        processes = multiprocessing.active_children()
        worker.ask(position, "medium", 1)
        assert answer_of(worker) == expected(position, 1)
        assert multiprocessing.active_children() == processes


def test_a_worker_that_dies_is_replaced(worker):
    position = staged_match("boroughs", 2, moves=4).position
    worker.ask(position, "medium", 1)
    worker.work()
    (process,) = multiprocessing.active_children()
    process.kill()
    assert answer_of(worker) == expected(position, 1)
    worker.close()
    assert multiprocessing.active_children() == []


def test_a_worker_that_dies_with_its_pipe_still_open_is_replaced(monkeypatch):
    worker = BotWorker()

    def stillborn():
        worker._process = Mock(**{"is_alive.return_value": False})
        worker._pipe = Mock(**{"poll.return_value": False})
        return worker._pipe

    monkeypatch.setattr(worker, "_start", stillborn)
    worker.ask(rules.start("boroughs", 2, seed=1), "easy", seed=1)
    for _ in range(10):
        worker.work()
    assert worker.answer().moves
