"""Judges the turns of a finished game. It sees only guesses, so luck is never a fault."""

import random
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from game.bots import search
from game.bots.expert import chances, lookahead
from game.bots.expert.judge import Judge, Option, Prediction, ranked
from game.bots.registry import expertise_for
from game.bots.runner_up import Gap
from game.bots.strategy import Turn, played
from game.rules.position import Position

_GLIMPSES = 3
"""Over how many guesses a turn that is not on the Expert's list is first judged."""


class Effort(Enum):
    GLANCE = auto()
    """The learnt value picks the other turn, and measures the gap."""

    CHECK = auto()
    """It picks the other turn, and both are played on."""

    SEARCH = auto()
    """The Expert picks it, as it does a hint, and both are played on."""


@dataclass(frozen=True, slots=True)
class Suspicion:
    """What a glance says of a turn. It only decides which turns get a closer look."""

    lost: float
    """Against the best turn."""

    gained: float
    """Against a middling one, in chance alone: a best turn should have mattered."""


@dataclass(frozen=True, slots=True)
class Verdict:
    """Two turns from one position, of which one was played."""

    better: tuple[str, ...]
    worse: tuple[str, ...]
    gap: Gap
    reasons: tuple[str, ...]
    """The features in which the better beats the worse, the strongest first."""

    @property
    def size(self) -> float:
        """The gap, in percent or in points."""
        return (self.gap.better - self.gap.worse) * (1 if self.gap.in_points else 100)


def standings(view: Position, seat: int, rng: random.Random, effort: Effort) -> list[float]:
    """Return everyone's chances by what a seat knows, or a lone player's expected score."""
    if effort is Effort.GLANCE and view.to_move is not None:
        seen = chances.tempered(view, _judge(view, seat).options(view)[0].prediction)
    else:
        seen = chances.outlook(view, seat, rng)
    return list(seen.scores if view.seats == 1 else seen.chances)


def screen(view: Position, moves: tuple[str, ...], rng: random.Random) -> Suspicion | None:
    """Return how a turn looks at a glance, or None if there was no choice."""
    turn, options = _parsed(view, moves), _options(view, rng)
    if (middling := _middling(options, turn)) is None:
        return None
    own = next((each for each in options if each.turn == turn), None)
    if own is None:
        own, best = _glimpsed(view, (turn, options[0].turn), rng)
        utility = options[0].utility + own.utility - best.utility
    else:
        utility = own.utility
    gained = _figure(view, own.prediction) - _figure(view, middling.prediction)
    return Suspicion(options[0].utility - utility, gained)


def fault(
    view: Position, moves: tuple[str, ...], rng: random.Random, effort: Effort
) -> Verdict | None:
    """Return the Expert's turn against the one that was played, unless they are the same."""
    turn = _parsed(view, moves)
    if effort is Effort.SEARCH:
        best = search.plan(view, "expert", rng)
    else:
        best = _options(view, rng)[0].turn
    # A turn that something turned up has cut short may have begun just as the Expert's does.
    if all(ours == theirs for ours, theirs in zip(best, turn, strict=False)):
        return None
    return _measured(view, best, turn, rng, effort)


def merit(
    view: Position, moves: tuple[str, ...], rng: random.Random, effort: Effort
) -> Verdict | None:
    """Return the turn that was played against a middling one, if there was a choice."""
    turn = _parsed(view, moves)
    middling = _middling(_options(view, rng), turn)
    return _measured(view, turn, middling.turn, rng, effort) if middling else None


def _measured(
    view: Position, better: Turn, worse: Turn, rng: random.Random, effort: Effort
) -> Verdict:
    """Over fresh guesses, since a turn that was picked on the old ones was also lucky in them."""
    if effort is Effort.GLANCE:
        both = _glimpsed(view, (better, worse), rng)
    else:
        both = lookahead.compare(expertise_for(view), view, (better, worse), rng)
    high, low = (_figure(view, each.prediction) for each in both)
    return Verdict(
        tuple(map(str, better)),
        tuple(map(str, worse)),
        Gap(high, low, in_points=view.seats == 1),
        tuple(search.reasons_between(view, better, worse)),
    )


def _figure(view: Position, prediction: Prediction) -> float:
    if view.seats == 1:
        return prediction.scores[0]
    return chances.tempered(view, prediction).chances[_mover(view)]


def _glimpsed(view: Position, turns: tuple[Turn, Turn], rng: random.Random) -> list[Option[Any]]:
    seat = _mover(view)
    judge, guesses = _judge(view, seat), [view.guess(seat, rng) for _ in range(_GLIMPSES)]

    def after(guess: Position, turn: Turn) -> Prediction:
        then = played(guess, turn)
        # The network knows nothing of a turn that is half played.
        return judge.predict(then) if then.turn != guess.turn else judge.options(then)[0].prediction

    means = (Prediction.mean([after(guess, turn) for guess in guesses]) for turn in turns)
    return [
        Option(turn, played(view, turn), mean, judge.utility(mean, seat))
        for turn, mean in zip(turns, means, strict=True)
    ]


def _options(view: Position, rng: random.Random) -> list[Option[Any]]:
    judge = _judge(view, _mover(view))
    return ranked([*judge.options(view), *judge.gambles(view, rng)])


def _middling(options: list[Option[Any]], turn: Turn) -> Option[Any] | None:
    others = [each for each in options if each.turn != turn]
    return others[len(others) // 2] if others else None


def _judge(view: Position, seat: int) -> Judge[Any]:
    expertise = expertise_for(view)
    return Judge(expertise, expertise.network, seat)


def _mover(view: Position) -> int:
    assert view.to_move is not None
    return view.to_move


def _parsed(view: Position, moves: tuple[str, ...]) -> Turn:
    return tuple(map(view.parse, moves))
