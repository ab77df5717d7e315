"""What the parts of the Boroughs board read."""

from game.rules.boroughs import BoroughsPosition
from game.rules.boroughs.borough import Borough
from game.rules.boroughs.events import Invested, Phase, Placed
from game.scenes.boards.boroughs.choices import Choices, Placement
from game.scenes.boards.boroughs.layout import Layout, arrange
from game.scenes.boards.boroughs.shown import borough_before
from game.scenes.play.flow.session import Session
from game.scenes.play.state import TableState
from game.ui.memo import Latest


class BoroughsTable(TableState[BoroughsPosition]):
    """The table, with its layout and the boroughs as they are on show."""

    opens_a_turn = (Placed,)
    secret_phases = (Phase.GOALS,)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._arranged = Latest[Layout]()
        self.refresh()

    def refresh(self) -> None:
        """Follow the window. Only the view calls it."""
        bounds = self.bounds
        self.layout = self._arranged.get(bounds.size, lambda: arrange(bounds, self.position))
        self.frame = self.layout.frame

    @property
    def behind_curtain(self) -> bool:
        """An open goal is shown at once, and the one that is passed over plays no part."""
        return self.position.variant.goals == "secret" and super().behind_curtain

    @property
    def choices(self) -> Choices:
        """What the person to move can do."""
        return self.derive(Choices)

    @property
    def put_down(self) -> Placement | None:
        """With strict undo, the move that waits for End turn."""
        return next((move for move in self.held_back if isinstance(move, Placement)), None)

    def is_asked(self, *phases: Phase) -> bool:
        """Return whether a person is to decide now, in one of these phases."""
        deciding = self.deciding
        return deciding is not None and deciding == self.acting and self.position.phase in phases

    def latest_action(self, seat: int) -> Placed | Invested | None:
        """Return what a player last placed or invested in."""
        kinds: tuple[type[Placed | Invested], ...] = Placed, Invested
        return self.latest(seat, kinds)

    def shown_borough(self, seat: int) -> Borough:
        """Return a borough as it is on show."""
        return borough_before(self.position, seat, self.playback.unlanded)
