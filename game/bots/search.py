"""The four levels, for any game. Effort is counted in work, never in seconds."""

import random
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from operator import attrgetter
from statistics import fmean
from typing import Generic

from game.bots.characters import CHARACTERS, Character
from game.bots.expert import lookahead
from game.bots.expert.judge import Option
from game.bots.levels import LEVELS
from game.bots.registry import STRATEGIES, expertise_for
from game.bots.strategy import P, Strategy, Turn, played
from game.bots.style import Deed
from game.rules.position import Move, Position

_WORST_MISTAKE = 3
"""Easy never plays a turn that is worse than the best by more than this many misjudgements."""

_INDULGENCE = {"easy": 1.5, "medium": 1.0, "hard": 0.5}
"""Multiplies a style's leeway. It takes more to show through Easy's noise."""

_EXPERT_INDULGENCE = 0.004
"""The most of its chance of winning that an Expert gives up in a turn for its trait."""

_GENTLENESS = 1.5
"""At Easy, the gentlest character misjudges by this many times as much as the others."""

_WIN = 1000.0
"""More than any margin, so that Hard prefers a narrow win to a high score."""

_ALTERNATIVES = 24
"""A turn's reasons are what sets it apart from this many of the best others."""


@dataclass(frozen=True, slots=True)
class Candidate(Generic[P]):
    turn: Turn
    after: P
    value: float
    liking: float = 0.0
    """The part of `value` that is only a character's taste."""


@dataclass(frozen=True, slots=True)
class Decision:
    turn: Turn
    reasons: tuple[tuple[str, float], ...]
    """The terms in which it beats the alternatives, and by how much, largest first."""


def plan(
    position: Position, level: str, rng: random.Random, character: Character | None = None
) -> Turn:
    """The moves of one turn for the seat to move."""
    return decide(position, level, rng, character).turn


def decide(
    position: Position, level: str, rng: random.Random, character: Character | None = None
) -> Decision:
    """Return the turn that a level plays, plainly or in a character's style, with its reasons."""
    if level not in LEVELS:
        raise ValueError(f"There is no level {level!r}. The levels are: {', '.join(LEVELS)}.")
    seat = position.to_move
    if seat is None:
        raise ValueError("The game is over, so there is no move to choose.")
    strategy = STRATEGIES[type(position)]
    # From here on only guesses are used, so no level can peek.
    view = position.guess(seat, rng)
    if level == "expert":
        return expert_decision(view, lookahead.weigh(expertise_for(view), view, rng), character)
    if level == "hard" and strategy.hard_turns:
        strategy = replace(strategy, turns=strategy.hard_turns)
    ranked = rank(strategy, view)
    if character and strategy.styles:
        ranked = _to_taste(strategy, view, ranked, character, _INDULGENCE[level])
        if character == CHARACTERS[0] and level == "easy":
            strategy = replace(strategy, misjudgement=strategy.misjudgement * _GENTLENESS)
    chosen = ranked[0]
    if level == "easy":
        chosen = _misjudge(strategy, seat, ranked, rng)
    elif level == "hard":
        chosen = _look_ahead(strategy, view, seat, ranked, rng)
    return Decision(chosen.turn, _reasons(strategy, seat, chosen, ranked))


def good_turns(position: Position, most: int) -> list[Turn]:
    """Return Medium's best few turns, each a different idea. They are at most half of all."""
    strategy = STRATEGIES[type(position)]
    ranked = rank(strategy, position)
    if len(ranked) == 1 and strategy.quick_turns:
        # A turn that is played by rule of thumb, such as a flip, is not the only choice.
        others = rank(replace(strategy, turns=strategy.quick_turns), position)
        if len(others) > 1:
            return [ranked[0].turn, *_best_few(strategy, others, most - 1)]
    return _best_few(strategy, ranked, most) if len(ranked) > 1 else []


def _best_few(strategy: Strategy[P], ranked: list[Candidate[P]], most: int) -> list[Turn]:
    ideas = _varied(strategy, ranked)
    near = [each.turn for each in ideas if each.value >= ideas[0].value - strategy.misjudgement]
    return near[: min(most, max(1, len(ideas) // 2))]


def rank(strategy: Strategy[P], position: P) -> list[Candidate[P]]:
    """The mover's turns, best first, by the position that each leads to."""
    seat = position.to_move
    assert seat is not None
    candidates = (
        Candidate(turn, after, strategy.value(after, seat))
        for turn, after in strategy.turns(position)
    )
    return sorted(candidates, key=attrgetter("value"), reverse=True)


def _to_taste(
    strategy: Strategy[P],
    view: P,
    ranked: list[Candidate[P]],
    character: Character,
    indulgence: float,
) -> list[Candidate[P]]:
    """Rank the turns again, with a liking for those near the best that show most of a trait.

    The liking runs from nothing to the leeway, so no turn gives up more than that.
    """
    styles, seat = strategy.styles, view.to_move
    assert styles is not None
    assert seat is not None
    trait = styles.traits[character]
    leeway = styles.leeway * trait.keenness * indulgence
    sizes = {}
    for index, each in enumerate(ranked):
        if each.value < ranked[0].value - leeway:
            break
        deed = Deed(seat, view, each.turn, each.after)
        if not styles.dawdles(deed) and (size := trait.measure(deed)) is not None:
            sizes[index] = size
    if len(set(sizes.values())) < 2:
        return ranked
    least, most, liked = min(sizes.values()), max(sizes.values()), ranked.copy()
    for index, size in sizes.items():
        liking = leeway * (size - least) / (most - least)
        liked[index] = replace(ranked[index], value=ranked[index].value + liking, liking=liking)
    return sorted(liked, key=attrgetter("value"), reverse=True)


def expert_decision(
    view: P, options: Sequence[Option[P]], character: Character | None = None
) -> Decision:
    """Return the first of the turns that the Expert weighed, or a character's choice of two.

    The network has no names for its reasons, so they are those of the strategy's features.
    """
    strategy, seat = STRATEGIES[type(view)], view.to_move
    assert seat is not None
    ranked = [Candidate(each.turn, each.after, each.utility) for each in options]
    if character and strategy.styles:
        indulgence = _EXPERT_INDULGENCE / strategy.styles.leeway
        ranked[:2] = _to_taste(strategy, view, ranked[:2], character, indulgence)
    return Decision(ranked[0].turn, _reasons(strategy, seat, ranked[0], ranked))


def _misjudge(
    strategy: Strategy[P], seat: int, ranked: list[Candidate[P]], rng: random.Random
) -> Candidate[P]:
    """A beginner's mistakes: too fond of points now, and unsure what anything is worth."""

    def appeal(candidate: Candidate[P]) -> float:
        greed = strategy.short_sight * candidate.after.scores()[seat]
        return candidate.value + greed + rng.gauss(0, strategy.misjudgement)

    least = ranked[0].value - _WORST_MISTAKE * strategy.misjudgement
    return max((each for each in ranked if each.value >= least), key=appeal)


def _look_ahead(
    strategy: Strategy[P], view: P, seat: int, ranked: list[Candidate[P]], rng: random.Random
) -> Candidate[P]:
    """Prefer the turn that leads by most once everyone has replied and we have moved again."""
    shortlist = _varied(strategy, ranked)[: strategy.shortlist]
    if len(shortlist) == 1:
        return shortlist[0]
    guesses = [view.guess(seat, rng) for _ in range(max(1, strategy.turns_ahead // view.seats))]
    return max(
        shortlist,
        key=lambda each: sum(
            _play_on(strategy, guess, seat, each.turn) + each.liking for guess in guesses
        ),
    )


def _play_on(strategy: Strategy[P], guess: P, seat: int, turn: Turn) -> float:
    position = played(guess, turn)
    if strategy.quick_turns:
        strategy = replace(strategy, turns=strategy.quick_turns)
    moved_again = False
    while (mover := position.to_move) is not None:
        position = rank(strategy, position)[0].after
        moved_again |= mover == seat
        if moved_again and not (strategy.looks_further and strategy.looks_further(guess, position)):
            break
    return _lead(strategy, position, seat)


def _lead(strategy: Strategy[P], position: P, seat: int) -> float:
    """How far a seat is ahead of its best rival. Hurting that rival is as good as gaining."""
    scores = position.scores()
    if position.to_move is None:
        worth = [score + _WIN * (each in position.winners()) for each, score in enumerate(scores)]
    else:
        worth = [strategy.value(position, each) for each in range(len(scores))]
    return worth.pop(seat) - max(worth, default=0.0)


def _distinct(ranked: list[Candidate[P]]) -> list[Candidate[P]]:
    """Turns of equal value are nearly always one idea in different places."""
    return [next(equals) for _, equals in groupby(ranked, attrgetter("value"))]


def _varied(strategy: Strategy[P], ranked: list[Candidate[P]]) -> list[Candidate[P]]:
    if strategy.theme is None:
        return _distinct(ranked)
    best: dict[Hashable, Candidate[P]] = {}
    for candidate in ranked:
        best.setdefault(strategy.theme(candidate.turn), candidate)
    return list(best.values())


def _reasons(
    strategy: Strategy[P], seat: int, chosen: Candidate[P], ranked: list[Candidate[P]]
) -> tuple[tuple[str, float], ...]:
    others = [strategy.terms(each.after, seat) for each in _distinct(ranked)[:_ALTERNATIVES]]
    gains = {
        name: size - fmean(terms.get(name, 0.0) for terms in others)
        for name, size in strategy.terms(chosen.after, seat).items()
    }
    better = (name for name in gains if gains[name] > 1e-6)
    return tuple((name, gains[name]) for name in sorted(better, key=lambda name: -gains[name]))


def reasons_between(
    position: Position, better: Sequence[Move | str], other: Sequence[Move | str]
) -> list[str]:
    """Return the named features in which one turn beats another, the strongest first.

    Pass a guess, and turns as moves or in notation.
    """
    strategy, seat = STRATEGIES[type(position)], position.to_move
    assert seat is not None
    ours, theirs = (strategy.terms(_after(position, turn), seat) for turn in (better, other))
    gains = {name: ours.get(name, 0.0) - theirs.get(name, 0.0) for name in ours | theirs}
    return sorted((name for name in gains if gains[name] > 1e-6), key=lambda name: -gains[name])


def _after(position: P, turn: Sequence[Move | str]) -> P:
    moves = (position.parse(move) if isinstance(move, str) else move for move in turn)
    return played(position, tuple(moves))
