"""Townwright's account of the table on show."""

from collections.abc import Sequence

from game.rules.events import Event
from game.rules.position import Move
from game.rules.townwright.events import Flipped, Phase
from game.rules.townwright.moves import Flip
from game.scenes.boards.townwright.draft import Draft
from game.scenes.boards.townwright.state import TownwrightTable
from game.scenes.boards.townwright.words import log, spoken, terms
from game.scenes.boards.townwright.words.score_sheet import score_sheet
from game.scenes.play.words import GAME_OVER, Banner, Progress, Words
from game.scenes.results.score_sheet import ScoreSheet
from game.ui.text.tooltip import Row
from game.words.message import Message, Text, plural

_FLIP, _DRAFT, _PAY, _TOKEN = _STEPS = (
    Message("Flip"),
    Message("Take two"),
    Message("Pay"),
    Message("Token"),
)


class Narrator(Words):
    """Townwright's `Words`."""

    def __init__(self, table: TownwrightTable, draft: Draft) -> None:
        self._table, self._draft = table, draft

    def progress(self) -> Progress:
        table = self._table
        if table.acting is None:
            return GAME_OVER
        started = table.playback.started
        phase = started[-1].phase if started else table.position.phase
        step = {Phase.PAY.value: _PAY, Phase.TOKEN.value: _TOKEN}.get(phase, _DRAFT)
        if isinstance(self._draft.choice, Flip) or any(
            isinstance(e, Flipped) for e in started[-1:]
        ):
            step = _FLIP
        left, turns = table.turns_left(), table.position.length.turns
        last = left == 1
        words = (
            Message("Last turn")
            if last
            else Message("Turn {turn} of {turns}", turn=table.shown_round, turns=turns)
        )
        to_go = [] if last else [plural("{n} turn left", "{n} turns left", n=left)]
        steps = _STEPS if table.position.twist.flipping else _STEPS[1:]
        return Progress(words, steps, step, last, to_go, share=1 - left / turns)

    def narrate(self, event: Event) -> Row | None:
        return log.narrate(event, self._table.players)

    def whereabouts(self, what: Move | Event) -> Text:
        return spoken.whereabouts(self._table, what)

    def last_deed(self, seat: int) -> Sequence[Text]:
        deed = self._table.deeds.latest_deed(seat)
        return log.deed(deed) if deed else []

    def announcement(self, event: Event) -> Banner | None:
        return None

    def standing(self, seat: int) -> Sequence[Text]:
        return spoken.standing(self._table, seat)

    def market(self) -> Sequence[Text]:
        return spoken.market(self._table)

    def scores(self) -> Sequence[Text]:
        return [terms.points(score) for score in self._table.position.scores()]

    def score_sheet(self) -> ScoreSheet:
        return score_sheet(self._table.position)
