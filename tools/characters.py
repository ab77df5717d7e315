"""Measures how the six characters differ in play, and what their styles cost them.

Each game seats three characters and one plain player, who take the seats in turn.
"""

import argparse
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import hypot, sqrt
from statistics import fmean, stdev
from typing import Any, NamedTuple

from game import rules
from game.bots import search
from game.bots.characters import CHARACTERS, Character, name_of
from game.bots.levels import LEVELS
from game.bots.registry import STRATEGIES
from game.bots.style import Deed, Styles

_SEATS = 4
_CAST = _SEATS - 1


class Estimate(NamedTuple):
    mean: float
    error: float
    """The standard error of the mean."""

    @classmethod
    def of(cls, samples: Sequence[float]) -> "Estimate":
        """Return the estimate from two or more samples."""
        return cls(fmean(samples), stdev(samples) / sqrt(len(samples)))

    def __str__(self) -> str:
        digits = 2 if abs(self.mean) < 5 else 1
        return f"{self.mean:.{digits}f} ± {self.error:.{digits}f}"


@dataclass(frozen=True, slots=True)
class Showing:
    """How one seat played one game."""

    character: Character | None
    statistics: dict[Character, float]
    """The mean of every character's trait over this seat's turns."""
    ahead: float
    """1 if it finished ahead of the plain player, and a half if level."""
    turns: int
    """Of the whole game."""


def styles_of(game: str) -> Styles[Any]:
    """Return a game's traits."""
    styles = STRATEGIES[type(rules.start(game, players=_SEATS, seed=0))].styles
    assert styles is not None
    return styles


def play(
    game: str, cast: Sequence[Character | None], level: str, rival: str, rng: random.Random
) -> list[Showing]:
    """Play one game. A seat without a character plays plainly, at the level `rival`."""
    position = rules.start(game, players=len(cast), seed=rng.getrandbits(32))
    deeds = []
    while (seat := position.to_move) is not None:
        turn = search.plan(position, level if cast[seat] else rival, rng, cast[seat])
        before, position = position, position.copy()
        for move in turn:
            position.apply(move)
        deeds.append(Deed(seat, before, turn, position))
    traits, ranks = styles_of(game).traits, position.ranks()
    plain, showings = ranks[cast.index(None)], []
    for seat, character in enumerate(cast):
        statistics = {}
        for owner, trait in traits.items():
            sizes = (trait.measure(deed) for deed in deeds if deed.seat == seat)
            statistics[owner] = fmean([size for size in sizes if size is not None] or [0])
        ahead = (ranks[seat] > plain) + (ranks[seat] == plain) / 2
        showings.append(Showing(character, statistics, ahead, len(deeds)))
    return showings


def measure(game: str, each: int, seed: int, level: str, rival: str) -> Iterator[Showing]:
    """Yield every seat's showing in as many games as give each character `each` of them."""
    for number in range(each):
        rng = random.Random(f"{seed}/{number}")
        drawn = rng.sample(CHARACTERS, len(CHARACTERS))
        for first in range(0, len(drawn), _CAST):
            cast: list[Character | None] = [*drawn[first : first + _CAST]]
            cast.insert(number % _SEATS, None)
            yield from play(game, cast, level, rival, rng)


def statistic(showings: Sequence[Showing], of: Character, by: Character | None) -> Estimate:
    """Return how much of one character's trait another shows."""
    return Estimate.of([each.statistics[of] for each in showings if each.character == by])


def clearness(showings: Sequence[Showing], character: Character) -> float:
    """Return by how many standard errors a character leads the nearest other in its own trait."""
    own = statistic(showings, character, character)
    others = (statistic(showings, character, other) for other in CHARACTERS if other != character)
    return min((own.mean - each.mean) / (hypot(own.error, each.error) or 1) for each in others)


def table(game: str, showings: Sequence[Showing]) -> Iterator[str]:
    """Yield the lines of a Markdown table, with a row for each character."""
    yield "| Character | Statistic | Own | Next highest | Plain | Lead | Ahead of plain |"
    yield "|---|---|---|---|---|---|---|"
    for character, trait in styles_of(game).traits.items():
        found = {each: statistic(showings, character, each) for each in CHARACTERS}
        own, nearest = found.pop(character), max(found, key=found.__getitem__)
        ahead = Estimate.of([each.ahead for each in showings if each.character == character])
        yield (
            f"| {name_of(character)} | {trait.name} | {own} | {found[nearest]} "
            f"({name_of(nearest)}) | {statistic(showings, character, None)} | "
            f"{clearness(showings, character):.1f} | {ahead.mean:.0%} ± {100 * ahead.error:.0f} |"
        )


def main() -> None:
    """Print a table for each game."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=rules.GAMES, metavar="GAME")
    parser.add_argument("--each", type=int, default=40, help="games for each character, from 2")
    parser.add_argument("--plain", type=int, default=10, help="games without any, for the length")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--level", choices=LEVELS, default="medium", help="of the characters")
    parser.add_argument("--rival", choices=LEVELS, default="medium", help="of the plain player")
    given = parser.parse_args()
    if given.each < 2 or not set(given.games) <= set(rules.GAMES):
        parser.error(f"--each must be 2 or more, and the games are: {', '.join(rules.GAMES)}")
    for game in given.games:
        showings = list(measure(game, given.each, given.seed, given.level, given.rival))
        print(f"\n{game}\n", *table(game, showings), sep="\n")
        lengths = [each.turns for each in showings if each.character is None]
        print(f"\nTurns in a game: {Estimate.of(lengths)}", flush=True)
        if given.plain > 1:
            rng, nobody = random.Random(given.seed), [None] * _SEATS
            games = (play(game, nobody, given.level, given.level, rng) for _ in range(given.plain))
            print(f"Without characters: {Estimate.of([each[0].turns for each in games])}")


if __name__ == "__main__":
    main()
