"""Which turns a review marks, and what the coach is allowed to know."""

import random

import pytest

from game.bots import coach, registry, runner_up
from game.bots.coach import Effort, Suspicion, Verdict
from game.bots.runner_up import Gap
from game.rules.dice import Dice
from game.table.questions import HINT, Question
from game.table.review import Analysis, turns_of_people
from game.table.studies import Case, Study, Topic
from tools.robot import staged_match


class Scripted:
    """A worker by whose findings later turns lose more, and earlier ones gain more."""

    def __init__(self):
        self.cases = []

    def findings(self, study):
        self.cases += study.cases
        return [self.finding(study.topic, case) for case in study.cases]

    def finding(self, topic, case):
        share = case.step / 100
        return {
            Topic.STANDINGS: [0.5, 0.5],
            Topic.SCREEN: Suspicion(share, 1 - share),
            Topic.FAULT: Verdict((), case.moves, Gap(0.9, 0.8 - share), ()),
            Topic.MERIT: Verdict(case.moves, (), Gap(0.9 - share, 0.1), ()),
        }[topic]


def test_each_person_gets_their_three_costliest_turns_and_their_best():
    line, worker = staged_match("boroughs", 2, moves=16).history, Scripted()
    analysis, progress = Analysis(worker, line), []
    while analysis.work():
        progress.append(analysis.progress)
    assert progress == sorted(progress)
    assert progress[-1] == 1
    assert {0, len(line)} <= set(analysis.standings)
    for seat in (0, 1):
        own = [step for step in turns_of_people(line) if line[step].seat == seat]
        marks = [(mark.step, mark.is_best) for mark in analysis.marks if mark.seat == seat]
        assert marks == [(own[0], True), *((step, False) for step in own[-3:])]
    assert all(case.guess != line[case.step].before for case in worker.cases if case.moves)


def test_a_mark_keeps_its_size_and_starts_from_the_chart():
    analysis = Analysis(Scripted(), staged_match("boroughs", 2, moves=16).history)
    while analysis.work():
        pass
    for mark in analysis.marks:
        shown = analysis.charted(mark).verdict
        assert shown.size == pytest.approx(mark.verdict.size)
        # The chart stands at a half, and no chance is less than none.
        assert shown.gap.better == pytest.approx(max(0.5, shown.size / 100))


@pytest.mark.parametrize("game", ["townwright", "boroughs"])
def test_the_coach_never_faults_the_turn_that_a_hint_gave(game, monkeypatch):
    monkeypatch.setattr(runner_up, "expertise_for", registry.expertise_for)  # Not a hasty hint.
    match = staged_match(game, 2, moves=9)
    position, step = match.position, len(match.history)
    hinted = Question.about(position, HINT, step).answer().moves
    case = Case(step, position.guess(position.to_move, Dice(step)), position.to_move, tuple(hinted))
    assert Study(Topic.FAULT, [case], Effort.SEARCH).answer() == [None]


@pytest.mark.parametrize("players", [1, 2])
def test_a_verdict_owes_nothing_to_what_was_hidden(players):
    position = staged_match("boroughs", players, moves=6).position
    turn = (str(position.legal_moves()[-1]),)
    deals = (position.guess(position.to_move, random.Random(seed)) for seed in (1, 2))
    views = (deal.guess(deal.to_move, random.Random(3)) for deal in deals)
    one, other = (coach.merit(view, turn, random.Random(4), Effort.GLANCE) for view in views)
    assert one == other
    assert one.gap.in_points == (players == 1)
