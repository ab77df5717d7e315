"""Plays and logs games among levels, sparring styles and the Expert's value without look-ahead."""

import random
import time
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from statistics import fmean
from typing import Any

import msgspec

from game.bots import search, tournament
from game.bots.expert.judge import Judge, ranked
from game.bots.levels import LEVELS
from game.bots.registry import expertise_for
from game.bots.strategy import Turn
from game.rules import registry
from game.rules.position import Position
from game.rules.powerlines.map_file import BUILT_IN
from game.rules.twists import TWIST
from tools.expert import sparring

VALUE = "value"
ENTRANTS = (*LEVELS, VALUE, *sparring.STYLES)


class Game(msgspec.Struct):
    """One line of a log."""

    game: str
    seed: int
    options: dict[str, Any]
    """A twist is among them, by its id."""

    seats: list[str]
    first: int
    """The seat of the first entrant."""

    turns: list[list[str]]
    scores: list[int]
    shares: list[float]
    seconds: list[float]
    """What each of the first entrant's turns took, in processor time."""

    def opening(self) -> Position:
        """Return the position before the first turn."""
        options = dict(self.options)
        twists, named = registry.rule_set(self.game).twists.listed, options.pop(TWIST, None)
        twist = twists[named].data if named else None
        setup = registry.prepare(self.game, len(self.seats), self.seed, options, twist=twist)
        return registry.start(setup)

    def positions(self) -> Iterator[tuple[Position, list[str]]]:
        """Yield each turn, after the position in which it was played."""
        position = self.opening()
        for turn in self.turns:
            yield position.copy(), turn
            for move in turn:
                position.play(move)

    def replayed(self, **options: Any) -> "Game":
        """Return the same turns, scored afresh under options that change nothing but points."""
        again = msgspec.structs.replace(self, options=self.options | options)
        position = again.opening()
        for move in chain.from_iterable(self.turns):
            position.play(move)
        again.close(position)
        return again

    def close(self, end: Position) -> None:
        """Note the result."""
        self.scores, self.shares = end.scores(), end.win_shares()


def plan(position: Position, entrant: str, rng: random.Random) -> Turn:
    """Return any entrant's turn."""
    if entrant in sparring.STYLES:
        return sparring.plan(position, entrant, rng)
    if entrant != VALUE:
        return search.plan(position, entrant, rng)
    assert position.to_move is not None
    expertise, view = expertise_for(position), position.guess(position.to_move, rng)
    judge = Judge(expertise, expertise.network, position.to_move)
    return ranked([*judge.options(view), *judge.gambles(view, rng)])[0].turn


def play(game: str, entrants: Sequence[str], number: int, options: dict[str, Any]) -> Game:
    """Play one game. Its number gives the deal, the map if there is one, and who sits where."""
    count, rng = len(entrants), random.Random(f"judging/{number}")
    seats = [entrants[(seat - number) % count] for seat in range(count)]
    if files := registry.rule_set(game).own_files:
        options = {files.option: BUILT_IN[number // count % len(BUILT_IN)]} | options
    log = Game(game, rng.getrandbits(64), options, seats, number % count, [], [], [], [])
    position = log.opening()
    while (seat := position.to_move) is not None:
        began = time.process_time()
        turn = plan(position, seats[seat], rng)
        if seat == log.first:
            log.seconds.append(round(time.process_time() - began, 3))
        log.turns.append(list(map(str, turn)))
        for move in turn:
            position.play(move)
    log.close(position)
    return log


def read(log: Path) -> list[Game]:
    """Return the games of a log."""
    lines = log.read_bytes().splitlines() if log.exists() else []
    return [msgspec.json.decode(line, type=Game) for line in lines]


def run(
    game: str, entrants: Sequence[str], games: int, options: dict[str, Any], folder: Path
) -> list[Game]:
    """Return so many games. Those in the log stand, so a run that was stopped goes on."""
    name = "-".join([game, *entrants, *(f"{key}={value}" for key, value in options.items())])
    log = folder / f"{name}.jsonl"
    played = read(log)[:games]
    folder.mkdir(parents=True, exist_ok=True)
    for number in range(len(played), games):
        played.append(play(game, entrants, number, options))
        with log.open("ab") as file:
            file.write(msgspec.json.encode(played[-1]) + b"\n")
    return played


def share(wins: Sequence[float]) -> str:
    """Return a share of wins with its 95% interval.

    >>> share([1] * 70 + [0] * 30)
    '70.0% (60-78)'
    """
    least, most = tournament.interval(fmean(wins), len(wins))
    return f"{fmean(wins):.1%} ({100 * least:.0f}-{100 * most:.0f})"


def summary(games: Sequence[Game]) -> str:
    """Return how the first entrant did."""
    seconds = [each for game in games for each in game.seconds]
    own = fmean(game.scores[game.first] for game in games)
    others = [s for game in games for n, s in enumerate(game.scores) if n != game.first]
    return (
        f"wins {share([game.shares[game.first] for game in games])} of {len(games)},"
        f" scores {own:.1f} to {fmean(others or [0]):.1f},"
        f" thinks {fmean(seconds):.2f} s a turn and {max(seconds):.2f} s at most"
    )
