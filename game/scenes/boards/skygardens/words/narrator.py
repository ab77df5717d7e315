"""Skygardens' account of the table on show."""

from collections.abc import Sequence

from game.rules.events import Event
from game.rules.skygardens.events import Phase
from game.rules.skygardens.grid import LINES
from game.scenes.boards.skygardens.shown import spaces_left
from game.scenes.boards.skygardens.state import SkygardensTable
from game.scenes.boards.skygardens.words import announcements, log, spoken, terms
from game.scenes.boards.skygardens.words.score_sheet import score_sheet
from game.scenes.play.words import GAME_OVER, Banner, Progress, Words
from game.scenes.results.score_sheet import ScoreSheet
from game.ui.text.tooltip import Row
from game.words.message import Message, Text, plural

_ACT, _ACTIVATE = Message("Build or upgrade"), Message("Activate a line")
_PHASES: dict[str, Message] = {Phase.ACTION: _ACT, Phase.LINE: _ACTIVATE, Phase.USE: _ACTIVATE}


class Narrator(Words):
    """Skygardens' `Words`."""

    def __init__(self, table: SkygardensTable) -> None:
        self._table = table

    def progress(self) -> Progress:
        table, shown, started = self._table, self._table.shown, self._table.playback.started
        phase: str = table.position.phase
        if started and table.deciding is None:
            phase = started[-1].phase
        if phase == Phase.OVER:
            return GAME_OVER
        if phase == Phase.REPAY:
            repay = Message("Repay loans")
            return Progress(Message("Play is over"), (repay,), repay, share=1)
        warned = any(spaces_left(shown, seat) for seat in range(len(table.players)))
        ending = warned or shown.round == shown.rounds
        words = Message("Round {round} of {rounds}", round=shown.round, rounds=shown.rounds)
        share = 1 - shown.lines_left / (len(LINES) * shown.rounds)
        fullest = max(city.built.bit_count() / city.limit for city in shown.cities)
        share = max(share, fullest) if warned else share
        return Progress(words, (_ACT, _ACTIVATE), _PHASES.get(phase), ending, self._to_go(), share)

    def narrate(self, event: Event) -> Row | None:
        return log.narrate(event, self._table.players, self._table.position.short)

    def last_deed(self, seat: int) -> Sequence[Text]:
        action = self._table.latest_action(seat)
        return log.deed(action) if action else []

    def announcement(self, event: Event) -> Banner | None:
        table = self._table
        if table.directed or not table.history:
            return None
        return announcements.banner(event, table.history[-1].events, table.position, table.players)

    def standing(self, seat: int) -> Sequence[Text]:
        return spoken.standing(self._table, seat)

    def market(self) -> Sequence[Text]:
        return spoken.market(self._table)

    def scores(self) -> Sequence[Text]:
        return [terms.quantity(score, "points") for score in self._table.position.scores()]

    def score_sheet(self) -> ScoreSheet:
        table = self._table
        return score_sheet(table.position, table.history[-1].events, table.players)

    def _to_go(self) -> list[Text]:
        """A city that is nearly full may end the game before its rounds do."""
        shown, players = self._table.shown, self._table.players
        if not all(city.room for city in shown.cities):
            return [Message("Last turn of the game"), Message("Ending")]
        after = shown.rounds - shown.round
        warned = [(n, seat) for seat in range(len(players)) if (n := spaces_left(shown, seat))]
        if warned and (after or min(warned)[0] * len(players) <= shown.lines_left):
            left, seat = min(warned)
            full = plural("{player} has {n} space left", "{player} has {n} spaces left", n=left)
            least = plural("{n} space", "{n} spaces", n=left)
            if shown.short:
                full = plural(
                    "{player} has {n} building to go", "{player} has {n} buildings to go", n=left
                )
                least = plural("{n} to go", "{n} to go", n=left)
            shorter = terms.room_left(left, shown.short), least
            player = players[seat]
            return [full.given(player=player.name), *((player.icon, " ", each) for each in shorter)]
        if after:
            return [plural("{n} more round", "{n} more rounds", n=after)]
        return [plural("{n} line left", "{n} lines left", n=shown.lines_left)]
