"""What the parts of the Skygardens board read."""

from collections.abc import Hashable

from game.rules.skygardens import SkygardensPosition
from game.rules.skygardens.city import City
from game.rules.skygardens.events import Built, Phase, Upgraded
from game.rules.skygardens.moves import Build
from game.scenes.boards.skygardens.choices import Choices
from game.scenes.boards.skygardens.layout import Layout, arrange
from game.scenes.boards.skygardens.shown import partway
from game.scenes.play.flow.session import Session
from game.scenes.play.state import TableState
from game.ui.memo import Latest


class SkygardensTable(TableState[SkygardensPosition]):
    """The table, with its layout and the pieces that are on show."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._arranged = Latest[Layout]()
        self.refresh()

    def refresh(self) -> None:
        """Follow the window and the playback. Only the view calls it."""
        self.layout = self._arranged.get(self.bounds.size, self._arrange)
        self.frame = self.layout.frame
        self.shown = self._pieces_on_show()

    @property
    def choices(self) -> Choices:
        """What the person to move can do."""
        return self.derive(Choices)

    @property
    def own_city(self) -> City:
        """The city of whoever has the mouse."""
        return self.position.cities[self.person]

    @property
    def put_down(self) -> Build | None:
        """With strict undo, the move that waits to be confirmed."""
        return next((move for move in self.held_back if isinstance(move, Build)), None)

    @property
    def view_key(self) -> Hashable:
        """Stays equal for as long as the same city is on show to the same person, unchanged."""
        at_rest = self.playback.played is None
        return self.moment, at_rest, self.viewed, self.deciding, self.person, self.put_down

    def is_asked(self, *phases: Phase) -> bool:
        """Return whether a person who sees their own city is to decide, in one of these phases."""
        return self.deciding == self.viewed and self.position.phase in phases

    def latest_action(self, seat: int) -> Built | Upgraded | None:
        """Return what a player last built or upgraded."""
        kinds: tuple[type[Built | Upgraded], ...] = Built, Upgraded
        return self.latest(seat, kinds)

    def _arrange(self) -> Layout:
        return arrange(self.bounds, len(self.players), len(self.position.stacks))

    def _pieces_on_show(self) -> SkygardensPosition:
        if self.put_down:
            return partway(self.position, self.position, self.preview([self.put_down]).events)
        if self.playback.played is None or self.before is None:
            return self.position
        events = self.playback.played.events
        landed = events[: len(events) - len(self.playback.unlanded)]
        return partway(self.before, self.position, landed)
