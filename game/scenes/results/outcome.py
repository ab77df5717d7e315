"""How a game ended, as every screen of the finale tells it."""

from collections.abc import Sequence
from datetime import datetime

from game.rules.position import Position
from game.rules.registry import rule_set
from game.scenes.common.chart import scores_by_round
from game.scenes.common.players import players_of
from game.scenes.common.readouts import labelled
from game.scenes.results.awards import confer
from game.scenes.results.finale import Finale
from game.scenes.results.score_sheet import ScoreSheet
from game.table.deals import sound_code
from game.table.match import Match
from game.table.records.record import places_of
from game.ui.draw.painting import Scenery
from game.ui.draw.rects import Point
from game.ui.draw.theme import Light
from game.words.message import Message, Text, in_context
from game.words.phrases import listed, numeral, sentences, separated

_PLACES = (
    (Message("Winner"), Message("Joint winner")),
    (in_context("podium", "Second"), Message("Joint second")),
    (in_context("podium", "Third"), Message("Joint third")),
    (Message("Fourth"), Message("Joint fourth")),
    (Message("Fifth"), Message("Joint fifth")),
    (Message("Sixth"), Message("Sixth")),
)


class Outcome:
    def __init__(self, match: Match, sheet: ScoreSheet, finale: Finale, light: Light) -> None:
        self.match, self.sheet, self.light, self._finale = match, sheet, light, finale
        self.kept = match.reviewed or match
        """The match that is saved, and so holds the date and the names of the towns."""
        self.game = rule_set(match.save.game).title
        self.code = sound_code(match.save.setup)
        self.aspect, self.badges = finale.aspect, finale.badges
        self.players = players_of(self.kept)
        self.seats = range(len(self.players))
        self.scores, self._ranks = match.position.scores(), match.position.ranks()
        self.places = places_of(self._ranks)
        """By seat, how many finished ahead."""
        self.by_place = sorted(self.seats, key=self.places.__getitem__)
        self.awards = confer(finale.feats(match.history), len(self.scores), sheet.symbol)
        self.series = sheet.series or scores_by_round(match)

    @property
    def date(self) -> datetime:
        """When the game ended, in local time."""
        return self.kept.save.updated.astimezone()

    def headlines(self) -> Sequence[Text]:
        """Return wordings of who won, the fullest first."""
        verdicts = self._verdicts()
        if not self.kept.finished_for_them:
            return verdicts
        told = (Message("Finished for you: {verdict}", verdict=each) for each in verdicts)
        return [*told, verdicts[-1]]

    def _verdicts(self) -> Sequence[Text]:
        names = [self.players[seat].name for seat in self.seats if self.places[seat] == 0]
        if len(self.players) == 1:
            return [Message("Well played, {name}!", name=names[0])]
        if len(names) == 1:
            return [Message("{name} wins!", name=names[0])]
        return [Message("{names} share the win!", names=listed(names)), Message("A shared win!")]

    def standing(self, seat: int) -> Message:
        """Return a seat's place in words."""
        if len(self.players) == 1:
            return Message("Solo game")
        place = self.places[seat]
        return _PLACES[place][self.places.count(place) > 1]

    def tie_break(self, seat: int) -> Message | None:
        """Return a seat's figures in whatever parted it from others with the same score."""
        score, *own = self._ranks[seat]
        deciding = {
            next(index for index, figure in enumerate(own) if figure != theirs[index])
            for level, *theirs in self._ranks
            if level == score and theirs != own
        }
        names = self.match.position.tie_breaks
        figures = [self.sheet.tie_breaks[names[index]](own[index]) for index in sorted(deciding)]
        return Message("Tie-break: {figures}", figures=separated(figures)) if figures else None

    def result(self, seat: int) -> Text:
        """Return a seat's name, place and score, for someone who cannot see the podium."""
        score = self.sheet.symbol, numeral(self.scores[seat])
        tie_break = self.tie_break(seat) or ""
        return labelled(self.players[seat].name, self.standing(seat), score, tie_break)

    def standings(self) -> Text:
        """Return every seat's result, from the winner down."""
        return sentences(*map(self.result, self.by_place))

    def unnamed(self, seat: int) -> Message:
        """Return what a town is called until it is given a name."""
        return Message("{name}’s town", name=self.players[seat].name)

    def town_name(self, seat: int) -> Text:
        """Return what a town is called."""
        return self.kept.town_names[seat] or self.unnamed(seat)

    def town(self, seat: int, size: Point, position: Position | None = None) -> Scenery:
        """Return a town's picture: in some position, or else at the end."""
        colour = self.players[seat].colour
        return self._finale.town(position or self.match.position, seat, colour, size)
