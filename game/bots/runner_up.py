"""A hint: the Expert's turn, and the best turn that is a really different idea."""

import random
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from game.bots import search
from game.bots.expert import lookahead
from game.bots.expert.chances import tempered
from game.bots.expert.judge import Judge, Option
from game.bots.registry import IDEAS, STRATEGIES, expertise_for
from game.bots.strategy import P, Turn
from game.rules.position import Position


@dataclass(frozen=True, slots=True)
class Gap:
    """What the mover may expect after a better turn, and after a worse one."""

    better: float
    worse: float
    in_points: bool = False
    """They are final scores, since there is no rival to beat. Otherwise they are chances."""


@dataclass(frozen=True, slots=True)
class RunnerUp:
    moves: Sequence[str]
    reasons: Sequence[str]
    """The features in which the better turn beats it, the strongest first."""

    gap: Gap


def advise(position: Position, rng: random.Random) -> tuple[search.Decision, RunnerUp | None]:
    """Return the turn that a plain Expert plays and, if it weighed any other, the runner-up."""
    seat, expertise = position.to_move, expertise_for(position)
    assert seat is not None
    view = position.guess(seat, rng)
    best, *others = options = lookahead.weigh(expertise, view, rng)
    decision = search.expert_decision(view, options)
    if not others:
        return decision, None
    judge = Judge(expertise, expertise.network, seat)
    other = _another_idea(judge, view, best, others)
    if other.prediction == judge.predict(other.after):
        # It was never played on, so its figure would be that of one guess's luck.
        best, other = lookahead.compare(expertise, view, (best.turn, other.turn), rng)
    reasons = search.reasons_between(view, best.turn, other.turn)
    return decision, RunnerUp([str(move) for move in other.turn], reasons, _gap(view, best, other))


def idea(position: Position, turn: Turn) -> Hashable:
    """Return what a turn is about. The same piece in another place is the same idea."""
    about = IDEAS.get(type(position))
    return about(position, turn) if about else frozenset(Counter(turn).items())


def _another_idea(
    judge: Judge[P], view: P, best: Option[P], others: Sequence[Option[P]]
) -> Option[P]:
    taken = idea(view, best.turn)
    for option in others:
        if idea(view, option.turn) != taken:
            return option
    # The Expert's shortlist can be all one tile, on different cells.
    for each in search.rank(STRATEGIES[type(view)], view):
        if idea(view, each.turn) != taken:
            return judge.option(judge.viewer, each.turn, each.after)
    return others[0]


def _gap(view: P, best: Option[P], other: Option[P]) -> Gap:
    seat = view.to_move or 0
    if len(best.prediction.chances) == 1:
        return Gap(best.prediction.scores[seat], other.prediction.scores[seat], in_points=True)
    better, worse = (tempered(view, each.prediction).chances[seat] for each in (best, other))
    return Gap(better, worse)
