"""Boroughs' account of the table on show."""

from collections.abc import Sequence

from game.rules.boroughs.events import Invested, LastRoundDrawn, Phase, Placed
from game.rules.events import Event
from game.rules.position import Move
from game.scenes.boards.boroughs.choices import Placement
from game.scenes.boards.boroughs.state import BoroughsTable
from game.scenes.boards.boroughs.words import ending, log, spoken
from game.scenes.boards.boroughs.words.score_sheet import score_sheet
from game.scenes.play.words import GAME_OVER, Banner, Progress, Words
from game.scenes.results.score_sheet import ScoreSheet
from game.ui.draw import theme
from game.ui.text.glyphs import glyph_icon
from game.ui.text.tooltip import Row
from game.words.message import Message, Text, plural
from game.words.phrases import numeral

_PHASES: dict[str, Message] = {
    Phase.BUILD: Message("Build"),
    Phase.DISCARD: Message("Build"),
    Phase.INCOME: Message("Income"),
    Phase.GROWTH: Message("Growth"),
    Phase.MARKET: Message("Market"),
}


class Narrator(Words):
    """Boroughs' `Words`."""

    def __init__(self, table: BoroughsTable) -> None:
        self._table = table

    def progress(self) -> Progress:
        position, started = self._table.before or self._table.position, self._table.playback.started
        phase = started[-1].phase if started else position.phase
        if phase == Phase.OVER:
            return GAME_OVER
        to_go, share = ending.rounds_to_go(position), ending.share_played(position)
        if phase == Phase.GOALS:
            secret = position.variant.goals == "secret"
            choosing = Message("Secret goals") if secret else Message("Open goals")
            return Progress(Message("Before round 1"), (choosing,), choosing, to_go=to_go)
        words, final = Message("Round {round}", round=position.round), position.final_round
        if final is not None:
            words = (
                Message("Last round ({final})", final=final)
                if position.is_last_round
                else Message("Round {round} of {final}", round=position.round, final=final)
            )
        phases = list(dict.fromkeys(_PHASES.values()))
        return Progress(words, phases, _PHASES[phase], final is not None, to_go, share)

    def narrate(self, event: Event) -> Row | None:
        return log.narrate(event, self._table.players)

    def whereabouts(self, what: Move | Event) -> Text:
        return spoken.where(what.cell) if isinstance(what, Placement | Placed | Invested) else ""

    def repercussions(self, events: Sequence[Event], seat: int) -> Sequence[Text]:
        return spoken.repercussions(events, seat, seat in self._table.people)

    def last_deed(self, seat: int) -> Sequence[Text]:
        action = self._table.latest_action(seat)
        return log.deed(action) if action else []

    def announcement(self, event: Event) -> Banner | None:
        if not isinstance(event, LastRoundDrawn):
            return None
        position = self._table.position
        if position.solo:
            news, detail = Message("Last Round is drawn"), Message("The game ends at once.")
        else:
            # The turn that draws it may be the one that closes a round.
            begun = position.is_last_round
            news = Message("Last round") if begun else Message("One more round after this one")
            detail = Message(
                "The game ends when everyone has played round {round}.", round=event.final_round
            )
        title = glyph_icon("flag"), " ", news
        return Banner(title, detail, theme.ACCENT, important=True)

    def standing(self, seat: int) -> Sequence[Text]:
        return spoken.standing(self._table, seat)

    def market(self) -> Sequence[Text]:
        return spoken.market(self._table)

    def scores(self) -> Sequence[Text]:
        people = plural("{figure} person", "{figure} people")
        return [people.given(n=n, figure=numeral(n)) for n in self._table.position.scores()]

    def score_sheet(self) -> ScoreSheet:
        return score_sheet(self._table.position, self._table.history[-1].events)
