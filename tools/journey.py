"""Measures how hard the journey's towns are, and finds the lines that prove their stars.

`python -m tools.journey rates boroughs --level easy --games 40`
`python -m tools.journey prove boroughs --town lakeside`
"""

import argparse
import json
import random
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import quantiles
from typing import NamedTuple

from game.bots import search
from game.bots.expert.judge import Judge, Option
from game.bots.levels import LEVELS
from game.bots.registry import STRATEGIES, expertise_for
from game.bots.strategy import Turn
from game.rules import IllegalMove, registry
from game.rules.position import Position
from game.scenes.boards.registry import BOXES
from game.table.journey.towns import Star, Stop
from game.table.match import challenge_seed
from game.table.questions import Question

PROOFS = Path(__file__).resolve().parents[1] / "tests" / "journey" / "proofs"

Policy = Callable[[Position], Turn]


class Moment(NamedTuple):
    """A point in a game at which a traveller is to move, or its end."""

    position: Position
    replies: int
    """How many turns the character has had."""
    line: tuple[str, ...]
    """The travellers' moves so far."""


def play_on(stop: Stop, start: Moment, policy: Policy) -> list[Moment]:
    """Return every moment from one on, against the character's own seeded choices."""
    town, (position, replies, line), moments = stop.town, start, []
    position = position.copy()
    while (seat := position.to_move) is not None:
        if seat == len(position.scores()) - 1:
            seed, replies = challenge_seed(town.challenge, replies), replies + 1
            question = Question.about(position, town.level, seed, character=town.character)
            moves = question.answer().moves
        else:
            moments.append(Moment(position.copy(), replies, line))
            moves = list(map(str, policy(position)))
            line += tuple(moves)
        for move in moves:
            position.play(move)
    return [*moments, Moment(position, replies, line)]


def opening(stop: Stop, travellers: int = 1) -> Moment:
    """Return a town before its first move."""
    return Moment(registry.start(stop.setup(travellers)), 0, ())


def endings(stop: Stop, level: str, games: int, travellers: int = 1) -> list[Position]:
    """Return how a level, which knows nothing of the stars, ends a town with several seeds."""
    rng, start = random.Random(1), opening(stop, travellers)
    plays = (play_on(stop, start, lambda at: search.plan(at, level, rng)) for _ in range(games))
    return [moments[-1].position for moments in plays]


def prove(stop: Stop, star: Star, travellers: int, tries: int, seed: int) -> tuple[str, ...] | None:
    """Play the best line so far on from a random point, in a new way, until it earns a star."""
    rng = random.Random(seed)

    def distance(moments: Sequence[Moment]) -> tuple[float, int]:
        end = moments[-1].position
        return sum(stop.shortfalls(star, end, 0)), end.scores()[-1] - end.scores()[0]

    styles = (_shrewd, _eager) if stop.town.level == LEVELS[-1] else (_eager,)
    best: list[Moment] = []
    for _ in range(tries):
        cut = rng.randrange(len(best) - 1) if best and rng.random() < 0.8 else 0
        start = best[cut] if best else opening(stop, travellers)
        tried = best[:cut] + play_on(stop, start, rng.choice(styles)(stop, star, rng))
        best = min(tried, best or tried, key=distance)
        if distance(best)[0] == 0:
            return best[-1].line
    return None


def _eager(stop: Stop, star: Star, rng: random.Random) -> Policy:
    """Medium, with some noise and some pull towards a star. Its first turn may be any."""
    pull, noise = rng.choice((0, 0.3, 1, 3)), rng.choice((0.05, 0.2, 0.5))
    # Some gains, such as a plant at auction, come too late to pull: only a blind try finds them.
    blind = iter([rng.random() < 0.6])

    def policy(position: Position) -> Turn:
        strategy = STRATEGIES[type(position)]

        def appeal(each: search.Candidate[Position]) -> float:
            short = sum(stop.shortfalls(star, each.after, 0))
            # A second traveller plays for the first.
            worth = strategy.value(each.after, 0) if position.to_move else each.value
            return worth + strategy.misjudgement * (rng.gauss(0, noise) - pull * short)

        ranked = search.rank(strategy, position)
        return (rng.choice(ranked) if next(blind, False) else max(ranked, key=appeal)).turn

    return policy


def _shrewd(stop: Stop, star: Star, rng: random.Random) -> Policy:
    """The same with the Expert's value, since Medium seldom gets past an Expert."""
    pull, noise = rng.choice((0, 0.03, 0.1, 0.3)), rng.choice((0.005, 0.015, 0.04))

    def policy(position: Position) -> Turn:
        expertise = expertise_for(position)
        judge = Judge(expertise, expertise.network, 0)

        def appeal(each: Option[Position]) -> float:
            short = sum(stop.shortfalls(star, each.after, 0))
            return judge.utility(each.prediction, 0) + rng.gauss(0, noise) - pull * short

        return max([*judge.options(position, 2), *judge.gambles(position, rng)], key=appeal).turn

    return policy


def _report(stop: Stop, level: str, games: int, travellers: int) -> None:
    ends = endings(stop, level, games, travellers)
    shares = (sum(n in stop.stars_in(end) for end in ends) / games for n in (1, 2, 3))
    print(f"{stop.town.id}, {level}: stars", *(f"{share:.0%}" for share in shares))
    for name, measure in stop.measures.items():
        figures = [measure(end, 0) for end in ends]
        tenths = quantiles(figures, n=10, method="inclusive")[::2]
        print(f"  {name}: least {min(figures)}, 10/30/50/70/90%", *tenths, "most", max(figures))


def proofs_of(stop: Stop, travellers: int) -> Path:
    """Return the file of a town's lines."""
    return PROOFS / f"{stop.town.id}{'-together' * (travellers > 1)}.json"


def _store_proofs(stop: Stop, travellers: int, tries: int, seed: int) -> bool:
    """Keeps the stored lines that still earn a star that no earlier one does."""
    path, lines, earned = proofs_of(stop, travellers), list[list[str]](), set[int]()

    def offer(line: Sequence[str]) -> None:
        if new := stars_by(stop, line, travellers) - earned:
            lines.append(list(line))
            earned.update(new)

    for line in json.loads(path.read_bytes()) if path.exists() else []:
        offer(line)
    for number in (3, 2, 1):
        star = stop.town.stars[number - 1]
        if number not in earned and (found := prove(stop, star, travellers, tries, seed)):
            offer(found)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("[\n" + ",\n".join(map(json.dumps, lines)) + "\n]\n", "utf-8")
    print(f"{stop.town.id}: {len(lines)} lines prove the stars {sorted(earned)}", flush=True)
    return len(earned) == len(stop.town.stars)


def stars_by(stop: Stop, line: Sequence[str], travellers: int = 1) -> frozenset[int]:
    """Return the stars that a line earns: none, if it no longer fits the town."""
    moves = iter(line)
    try:
        end = play_on(stop, opening(stop, travellers), lambda at: (at.parse(next(moves, "")),))[-1]
    except IllegalMove:
        return frozenset()
    return stop.stars_in(end.position) if end.line == tuple(line) else frozenset()


def main() -> int:
    """Return 1 if a star is left without a proof."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=("rates", "prove"))
    parser.add_argument("games", nargs="*", default=list(BOXES), metavar="GAME")
    parser.add_argument("--town", action="append", help="its id; all, if none is given")
    parser.add_argument("--level", choices=LEVELS, default="easy")
    parser.add_argument("--games", type=int, default=40, dest="count")
    parser.add_argument("--travellers", type=int, choices=(1, 2), default=1)
    parser.add_argument("--tries", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1, help="of the search for a proof")
    asked = parser.parse_args()
    stops = [stop for game in asked.games for stop in BOXES[game].stops]
    stops = [stop for stop in stops if stop.town.id in (asked.town or [stop.town.id])]
    if asked.job == "prove":
        proved = [_store_proofs(stop, asked.travellers, asked.tries, asked.seed) for stop in stops]
        return 0 if all(proved) else 1
    for stop in stops:
        _report(stop, asked.level, asked.count, asked.travellers)
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
