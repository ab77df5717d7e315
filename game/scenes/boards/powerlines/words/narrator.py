"""Power Lines' account of the table on show."""

from collections.abc import Sequence
from typing import cast

from game.rules.events import Event
from game.rules.position import Position
from game.rules.powerlines import PowerLinesPosition
from game.rules.powerlines.events import Bought, Phase
from game.scenes.boards.powerlines.state import PowerLinesTable
from game.scenes.boards.powerlines.words import log, spoken, terms
from game.scenes.boards.powerlines.words.announcements import announcement
from game.scenes.boards.powerlines.words.score_sheet import score_sheet
from game.scenes.play.words import GAME_OVER, Banner, Progress, Words
from game.scenes.results.score_sheet import ScoreSheet
from game.ui.text.tooltip import Row
from game.words.message import Message, Text, plural

_PHASES: dict[str, Message] = {
    Phase.AUCTION: Message("Auction"),
    Phase.SCRAP: Message("Auction"),
    Phase.KEEP: Message("Auction"),
    Phase.FUEL: Message("Fuel"),
    Phase.BUILD: Message("Build"),
    Phase.POWER: Message("Power"),
}


class Narrator(Words):
    """Power Lines' `Words`."""

    def __init__(self, table: PowerLinesTable) -> None:
        self._table = table

    def progress(self) -> Progress:
        table, shown = self._table, self._table.shown
        if table.phase is Phase.OVER:
            return GAME_OVER
        last = shown.is_last_round
        words = (
            Message("Last round")
            if last
            else Message(
                "Round {round} · Step {step}", round=table.turn_shown.round, step=shown.step
            )
        )
        phases, share = list(dict.fromkeys(_PHASES.values())), shown.most_cities / shown.figures.end
        return Progress(words, phases, _PHASES[table.phase], last, _to_go(shown), min(1, share))

    def narrate(self, event: Event) -> Row | None:
        table = self._table
        if isinstance(event, Bought):
            return log.purchase(event, table.known_steps, table.players[event.seat])
        return log.narrate(event, table.players, table.position.network.names)

    def new_round(self, before: Position, after: Position) -> Text:
        return Message("Round {round}", round=after.round) if after.round > before.round else ""

    def last_deed(self, seat: int) -> Sequence[Text]:
        table, played = self._table, self._table.playback.played
        events = played.events if played and played.seat == seat else ()
        return log.deed(seat, events, table.players, table.position.network.names)

    def announcement(self, event: Event) -> Banner | None:
        table = self._table
        before = cast(PowerLinesPosition, table.history[-1].before)
        return announcement(event, before, table.position, table.players)

    def standing(self, seat: int) -> Sequence[Text]:
        return spoken.standing(self._table, seat)

    def market(self) -> Sequence[Text]:
        return spoken.market(self._table)

    def scores(self) -> Sequence[Text]:
        position = self._table.position
        return [
            Message("{powered} of {cities}", powered=score, cities=terms.cities(len(each.cities)))
            for score, each in zip(position.scores(), position.companies, strict=True)
        ]

    def score_sheet(self) -> ScoreSheet:
        return score_sheet(self._table.position, self._table.players, self._table.history)


def _to_go(position: PowerLinesPosition) -> list[Text]:
    if position.is_last_round:
        return [Message("Ends when all have built"), Message("Final builds")]
    left = position.figures.end - position.most_cities
    return [
        plural("Ends in {n} more city", "Ends in {n} more cities", n=left),
        plural("{n} city left", "{n} cities left", n=left),
    ]
