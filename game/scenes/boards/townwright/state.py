"""What the parts of the Townwright board read."""

from functools import partial

from game.rules.townwright import TownwrightPosition
from game.rules.townwright.events import Phase, Took
from game.scenes.boards.townwright.choices import Choices
from game.scenes.boards.townwright.deeds import Deeds
from game.scenes.boards.townwright.layout import Layout, arrange
from game.scenes.boards.townwright.shown import Shown
from game.scenes.play.flow.session import Session
from game.scenes.play.state import TableState
from game.ui.memo import Latest
from game.words.message import Message, Text


class TownwrightTable(TableState[TownwrightPosition]):
    """The table, with its layout and the cards that are on show."""

    opens_a_turn = (Took,)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.deeds = Deeds(self)
        self._arranged = Latest[Layout]()
        self.refresh()

    def refresh(self) -> None:
        """Follow the window and the playback. Only the view calls it."""
        arranged = partial(arrange, self.bounds, len(self.players))
        self.layout = self._arranged.get(self.bounds.size, arranged)
        self.frame = self.layout.frame
        self.shown = Shown.of(self.position, self.playback)

    @property
    def choices(self) -> Choices:
        """What the person to move can do."""
        return self.derive(Choices)

    @property
    def shown_round(self) -> int:
        """The turn that is on show."""
        return (self.before or self.position).round

    @property
    def wants_marks(self) -> bool:
        """Whether the person who has the mouse has good moves marked."""
        return self._match.seats[self.person].marked_moves

    def turns_left(self) -> int:
        """Return how many turns whoever is acting has left, this one included."""
        shown = self.before or self.position
        return shown.turns_left(shown.to_move or 0)

    def is_asked(self, phase: Phase) -> bool:
        """Return whether a person is to decide now, in this phase, with no turn still on show."""
        if self.deciding is None or self.position.phase is not phase:
            return False
        return self.shown_round == self.position.round

    def titles(self, own: Message, another: Message, brief: Text) -> list[Text]:
        """Return wordings of whose city or hand is on show. `another` waits for a `name`."""
        if self.people == [self.viewed]:
            return [own]
        return [another.given(name=self.players[self.viewed].name), brief]

    def can_put_back(self) -> bool:
        """Return whether a pair that waits for its payment may go back to the market."""
        return not self.directed and self.history[-1].step.by == "person"
