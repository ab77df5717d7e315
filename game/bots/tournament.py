"""Plays computer games without a window, with the seats rotated."""

import math
import multiprocessing
import os
import random
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from statistics import fmean
from typing import Any

from game.bots import search
from game.bots.levels import LEVELS
from game.bots.strategy import Turn
from game.rules import registry
from game.rules.ruleset import HELPING_HAND, with_hands

ENTRANTS = (*LEVELS, "random")


@dataclass(frozen=True, slots=True)
class Tournament:
    game: str
    entrants: tuple[str, ...]
    games: int
    seed: int
    options: Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Finish:
    """How one entrant did in one game."""

    seat: int
    score: int
    win_share: float
    slowest_move_s: float


@dataclass(frozen=True, slots=True)
class PlayerSummary:
    name: str
    win_share: float
    mean_score: float
    slowest_move_s: float


@dataclass(frozen=True, slots=True)
class Summary:
    """Its fields are those that `citybox simulate --json` prints."""

    games: int
    wins_by_seat: list[float]
    players: list[PlayerSummary]


def play(tournament: Tournament, jobs: int = 1) -> Iterator[list[Finish]]:
    """Yield each game's finishes, in the order of the entrants, whatever the number of jobs."""
    play_one = partial(_play_game, tournament)
    if jobs == 1:
        yield from map(play_one, range(tournament.games))
        return
    processes = min(jobs, tournament.games, os.cpu_count() or 1)
    with multiprocessing.get_context("spawn").Pool(processes) as pool:
        yield from pool.imap(play_one, range(tournament.games))


def summarise(tournament: Tournament, games: Sequence[list[Finish]]) -> Summary:
    """Return each entrant's and each seat's results over some games."""
    wins_by_seat = [
        sum(each.win_share for game in games for each in game if each.seat == seat) / len(games)
        for seat in range(len(tournament.entrants))
    ]
    players = [
        PlayerSummary(
            name,
            win_share=fmean(each.win_share for each in finishes),
            mean_score=fmean(each.score for each in finishes),
            slowest_move_s=max(each.slowest_move_s for each in finishes),
        )
        for name, finishes in zip(tournament.entrants, zip(*games, strict=True), strict=True)
    ]
    return Summary(len(games), wins_by_seat, players)


def interval(share: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share of wins.

    >>> [round(bound, 2) for bound in interval(0.7, 100)]
    [0.6, 0.78]
    """
    weight = 1.96**2 / games
    centre = (share + weight / 2) / (1 + weight)
    reach = math.sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return max(0.0, centre - reach), min(1.0, centre + reach)


def _play_game(tournament: Tournament, number: int) -> list[Finish]:
    count = len(tournament.entrants)
    seats = [(entrant + number) % count for entrant in range(count)]
    levels = dict(zip(seats, tournament.entrants, strict=True))
    rng = random.Random(f"{tournament.seed}/{number}")
    # Each entrant keeps their helping hand, wherever they sit.
    hands = dict(zip(seats, tournament.options.get(HELPING_HAND, ()), strict=False))
    options = with_hands(tournament.options, [hands.get(seat, 0) for seat in range(count)])
    position = registry.start(
        registry.prepare(tournament.game, count, rng.getrandbits(64), options)
    )
    slowest = [0.0] * count
    while (seat := position.to_move) is not None:
        began = time.perf_counter()
        turn: Turn
        if levels[seat] == "random":
            turn = (rng.choice(position.legal_moves()),)
        else:
            turn = search.plan(position, levels[seat], rng)
        slowest[seat] = max(slowest[seat], time.perf_counter() - began)
        for move in turn:
            position.play(move)
    scores, shares = position.scores(), position.win_shares()
    return [Finish(seat, scores[seat], shares[seat], slowest[seat]) for seat in seats]
