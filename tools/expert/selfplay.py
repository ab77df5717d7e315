"""Plays the games that the Expert learns from. It runs in a process of its own, without numpy."""

import pickle
import random
import sys
from array import array
from dataclasses import dataclass, field
from typing import Any

import msgspec

from game.bots import search
from game.bots.characters import CHARACTERS
from game.bots.expert.judge import Judge, Option, ranked
from game.bots.expert.network import Network, Weights
from game.bots.registry import expertise_for
from game.bots.strategy import Turn, played
from game.rules import registry
from game.rules.position import Position
from game.rules.ruleset import HANDS, SHORT, with_hands

_TABLES = {1: 5, 2: 50, 3: 13, 4: 27, 5: 4, 6: 4}
"""How often each player count is played."""

_SHORT, _DRAWN, _HELPED = 0.45, 0.25, 0.08
"""The shares of games that are short, in which another option is drawn by lot, and with hands."""

_TWISTED = {False: 0.1, True: 0.5}
"""By whether the game is short, as the journey's are."""

_VISITORS = 0.15
"""The share of games in which one seat is another level, a character or an older self."""

_WANDERING = 0.03
"""The share of turns that are picked at random."""

_WAVERING = 0.006
"""The noise in the standing of the others."""

_MAPS = ("merrow-isle", "baltic")
"""The others are kept for judging."""


@dataclass
class Games:
    """Positions, each as a row for every seat, in the order of their games and turns."""

    readings: "array[int]" = field(default_factory=lambda: array("H"))
    rows: "array[float]" = field(default_factory=lambda: array("f"))
    """For each: its count of readings, points, stage, and the regrets in score and in chance."""

    ends: list[tuple[int, list[float], list[float]]] = field(default_factory=list)
    """For each game: its count of positions, and each seat's result and share of the win."""


def deal(game: str, rng: random.Random) -> Position:
    """Return an opening position, of any kind that the Expert may meet."""
    rules = registry.rule_set(game)
    (players,) = rng.choices(rules.players, [_TABLES[count] for count in rules.players])
    options: dict[str, Any] = {
        option.key: rng.choice(option.values)
        for option in rules.options_for(players)
        if players == 1 or rng.random() < _DRAWN
    }
    options[SHORT] = short = rng.random() < _SHORT
    if rules.own_files:
        options[rules.own_files.option] = rng.choice(_MAPS)
    if rng.random() < _HELPED:
        options = with_hands(options, [rng.choice((0, *HANDS)) for _ in range(players)])
    latest = len(rules.editions)
    options["edition"] = rng.choice((rng.randint(1, latest), latest))
    twists = list(rules.twists.listed.values())
    twist = rng.choice(twists).data if twists and rng.random() < _TWISTED[short] else None
    return registry.start(
        registry.prepare(game, players, rng.getrandbits(64), options, None, twist)
    )


def play(game: str, networks: list[Network], rng: random.Random, games: Games) -> None:
    """Add a game of the latest network or, before there is any, of Easy and Medium."""
    position = deal(game, rng)
    expertise, seats = expertise_for(position), position.seats
    viewer, count = rng.randrange(seats), 0
    visitor = rng.randrange(seats) if rng.random() < _VISITORS else None
    guest = rng.choice(("easy", "medium", "medium", "character", "older", "older"))
    character = rng.choice(CHARACTERS) if guest == "character" else None
    older = rng.choice(networks) if networks else None
    while (seat := position.to_move) is not None:
        if expertise.settled(position) is position:
            count += 1
            for glance in expertise.glances(position, viewer, range(seats)):
                games.readings.extend(glance.readings)
                games.rows.extend((len(glance.readings), glance.points, glance.stage, 0, 0))
        if older is None:
            turn = search.plan(position, rng.choice(("easy", "medium", "medium")), rng)
        else:
            view, judge = position.guess(seat, rng), Judge(expertise, networks[-1], seat)
            options = ranked([*judge.options(view), *judge.gambles(view, rng)])
            if seat != visitor:
                chosen = _explored(options, rng)
            else:
                if guest == "older":
                    turn = Judge(expertise, older, seat).options(view)[0].turn
                else:
                    turn = search.plan(
                        view, "easy" if guest == "easy" else "medium", rng, character
                    )
                chosen = _among(options, turn) or judge.option(seat, turn, played(view, turn))
            _note_regret(games, options[0], chosen)
            turn = chosen.turn
        for move in turn:
            position.apply(move)
    games.ends.append((count, list(expertise.results(position)), position.win_shares()))


def _explored(options: list[Option[Any]], rng: random.Random) -> Option[Any]:
    if rng.random() < _WANDERING:
        return rng.choice(options)
    return max(options[:6], key=lambda each: each.utility + rng.gauss(0, _WAVERING))


def _among(options: list[Option[Any]], turn: Turn) -> Option[Any] | None:
    return next((each for each in options if each.turn == turn), None)


def _note_regret(games: Games, best: Option[Any], chosen: Option[Any]) -> None:
    """What a lesser turn gave away is given back, so that the value learnt is that of the best."""
    if chosen.utility < best.utility:
        seats = len(best.prediction.scores)
        for seat in range(seats):
            row = len(games.rows) - 5 * (seats - seat)
            games.rows[row + 3] += best.prediction.scores[seat] - chosen.prediction.scores[seat]
            games.rows[row + 4] += best.prediction.chances[seat] - chosen.prediction.chances[seat]


def serve(game: str) -> None:
    """Answer each request on standard input, of weights and seeds, with its games. None ends it."""
    panel, networks = expertise_for(deal(game, random.Random(0))).panel, list[Network]()
    while request := pickle.load(sys.stdin.buffer):
        weights, seeds = request
        if weights:
            # Of the older ones, the recent stay more often.
            if len(networks) > 6:
                del networks[random.Random(seeds[0]).randrange(6)]
            networks.append(Network(panel, msgspec.json.decode(weights, type=Weights)))
        games = Games()
        for seed in seeds:
            play(game, networks, random.Random(seed), games)
        pickle.dump(vars(games), sys.stdout.buffer)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    serve(sys.argv[1])
