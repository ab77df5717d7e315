"""A run of computer games on a map, and what they show of it."""

import math
from collections import Counter
from statistics import fmean

from game.rules.powerlines.atlas import Map
from game.rules.powerlines.components import FIGURES
from game.scenes.map_editor.trial_games import Outcome, Round, opening, regions_in_turn
from game.table.bot_worker import BotWorker

USUAL_ROUNDS = {2: 11, 3: 10, 4: 10, 5: 8, 6: 8}
"""How long Mediums take on the built-in maps, by their number."""

_FEWEST_GAMES, _MOST_GAMES = 20, 100
_GAMES_A_REGION = 5
_ENOUGH = 3
"""Nothing is said of a city that has been in play in fewer games."""


class Trial:
    """Has the worker play one round after another. It goes on only while `work` is called."""

    def __init__(self, sheet: Map, players: int, worker: BotWorker) -> None:
        self.sheet, self.players, self._worker = sheet, players, worker
        wanted = math.ceil(_GAMES_A_REGION * len(sheet.regions) / FIGURES[players].regions)
        self.games = min(_MOST_GAMES, max(_FEWEST_GAMES, wanted))
        self.outcomes: list[Outcome] = []
        self.never_built: list[str] = []
        self.always_won: list[str] = []
        """The cities in which the winner had a house, in every game that had them."""
        self._regions = regions_in_turn(sheet, players)
        self._round: Round | None = None

    @property
    def is_done(self) -> bool:
        """Whether all its games have been played."""
        return len(self.outcomes) >= self.games

    @property
    def progress(self) -> float:
        """How far it has got, from 0 to 1."""
        rounds = self._round.position.round - 1 if self._round else 0
        return (len(self.outcomes) + min(0.9, rounds / USUAL_ROUNDS[self.players])) / self.games

    @property
    def lengths(self) -> list[int]:
        """The rounds of each game that came to an end."""
        return [each.rounds for each in self.outcomes if each.rounds]

    @property
    def pace(self) -> float:
        """How long those games were: 1 if as long as on the built-in maps."""
        return fmean(self.lengths) / USUAL_ROUNDS[self.players]

    @property
    def untried(self) -> list[str]:
        """The regions that no game has had in play."""
        tried = {self.sheet.cities[city].region for each in self.outcomes for city in each.in_play}
        return [region for region in self.sheet.regions if region not in tried]

    def work(self) -> bool:
        """Take the next step, and return whether a round has been played. It never waits."""
        if self.is_done:
            return False
        seed = len(self.outcomes)
        if self._round is None:
            self._round = Round(opening(self.sheet, self.players, seed, next(self._regions)), seed)
        if (position := self._worker.result(self._round)) is None:
            return False
        if outcome := Outcome.of(position):
            self._round = None
            self.record(outcome)
        else:
            self._round = Round(position, seed)
        return True

    def record(self, outcome: Outcome) -> None:
        """Take one more game into account."""
        self.outcomes.append(outcome)
        games = Counter(city for each in self.outcomes for city in each.in_play)
        ended = Counter(city for each in self.outcomes if each.rounds for city in each.in_play)
        won = Counter(city for each in self.outcomes for city in each.won_with)
        built = {city for each in self.outcomes for city in each.built}
        self.never_built = sorted(city for city in games.keys() - built if games[city] >= _ENOUGH)
        self.always_won = sorted(city for city in won if won[city] == ended[city] >= _ENOUGH)
