"""The games of a trial: where each is played, how it goes on, and how it came out."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from game.bots import search
from game.rules import registry
from game.rules.dice import Dice
from game.rules.powerlines import atlas, map_file
from game.rules.powerlines.atlas import Map, MapError
from game.rules.powerlines.components import FIGURES
from game.rules.powerlines.position import PowerLinesPosition

MOST_ROUNDS = 30
"""A game that lasts longer is given up."""


@dataclass(frozen=True, slots=True)
class Round:
    """One round of a game between Mediums: a job small enough never to hold the window up."""

    position: PowerLinesPosition
    seed: int

    def answer(self) -> PowerLinesPosition:
        """Return the position as the next round begins, or the game ends."""
        position = self.position.copy()
        rng = Dice(self.seed * MOST_ROUNDS + position.round)
        while position.to_move is not None and position.round == self.position.round:
            for move in search.plan(position, "medium", rng):
                position.play(move)
        return position


@dataclass(frozen=True, slots=True)
class Outcome:
    rounds: int | None
    """None for a game that was given up."""
    in_play: frozenset[str]
    built: frozenset[str]
    won_with: frozenset[str]
    """The cities in which a winner had a house."""

    @classmethod
    def of(cls, position: PowerLinesPosition) -> "Outcome | None":
        """Return how a game came out, or None while it should go on."""
        ended = position.to_move is None
        if not ended and position.round <= MOST_ROUNDS:
            return None
        names, winners = position.network.names, set(position.winners())
        houses = dict(zip(names, position.houses, strict=True))
        return cls(
            position.round if ended else None,
            in_play=frozenset(names),
            built=frozenset(name for name in names if houses[name]),
            won_with=frozenset(name for name in names if winners.intersection(houses[name])),
        )


def opening(sheet: Map, players: int, seed: int, regions: list[str] | None) -> PowerLinesPosition:
    """Return the start of a game. Regions that are not given are drawn, as at set-up."""
    # The scenery plays no part, and is most of what there would be to check.
    options: dict[str, object] = {
        "map": map_file.encode(Map(sheet.name, sheet.cities, sheet.links))
    }
    if regions:
        options["regions"] = regions
    return PowerLinesPosition.from_setup(registry.prepare("powerlines", players, seed, options))


def regions_in_turn(sheet: Map, players: int) -> Iterator[list[str]]:
    """Yield the regions of one game after another, always favouring those least played."""
    played, rng = Counter[str](), Dice(players)
    while True:
        waiting = sorted(
            rng.sample(list(sheet.regions), len(sheet.regions)), key=played.__getitem__
        )
        grown = (_block_from(first, waiting, sheet, players) for first in waiting)
        block = next(filter(None, grown), None) or atlas.draw_regions(sheet, players, rng)
        played.update(block)
        yield block


def _block_from(first: str, waiting: list[str], sheet: Map, players: int) -> list[str] | None:
    """A region with the neighbours that have waited longest or, failing that, the largest."""
    for order in (waiting, sorted(waiting, key=lambda region: -sheet.regions[region])):
        block = [first]
        for _ in range(FIGURES[players].regions - 1):
            beside = {other for region in block for other in sheet.borders[region]} - {*block}
            block += [region for region in order if region in beside][:1]
        try:
            atlas.check_regions(sheet, players, block)
        except MapError:
            continue
        return block
    return None
