import multiprocessing
import random
import time

import pytest

from game.table.bot_worker import Question, Thinker
from tools.robot import staged_match


@pytest.fixture
def thinker():
    thinker = Thinker()
    yield thinker
    thinker.close()


def answer_of(thinker):
    for _ in range(6000):
        thinker.work()
        if thinker.answer():
            return thinker.answer()
        time.sleep(0.01)
    raise AssertionError("no answer")


def expected(position, seed):
    return Question(position.guess(position.to_move, random.Random(seed)), "medium", seed).answer()


def test_the_answer_to_an_earlier_question_is_dropped(thinker):
    early, late = (staged_match("boroughs", 2, moves=moves).position for moves in (0, 8))
    thinker.ask(early, "medium", 1)
    thinker.work()
    thinker.withdraw()
    thinker.ask(late, "medium", 2)
    assert answer_of(thinker) == expected(late, 2)


def test_a_worker_that_dies_is_replaced(thinker):
    position = staged_match("boroughs", 2, moves=4).position
    thinker.ask(position, "medium", 1)
    thinker.work()
    (worker,) = multiprocessing.active_children()
    worker.kill()
    assert answer_of(thinker) == expected(position, 1)
    thinker.close()
    assert multiprocessing.active_children() == []
