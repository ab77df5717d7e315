"""What the parts of the Power Lines board read."""

from game.rules.events import Event
from game.rules.position import Move
from game.rules.powerlines import PowerLinesPosition, deal
from game.rules.powerlines.components import Plant
from game.rules.powerlines.events import Drawn, Phase, Retired
from game.scenes.boards.powerlines.camera import is_at_ease
from game.scenes.boards.powerlines.layout import (
    desk_height,
    map_alone,
    with_companies,
    with_markets,
    with_pad,
    with_pencil,
    with_sums,
)
from game.scenes.boards.powerlines.plans import Plans
from game.scenes.boards.powerlines.purses import Purses
from game.scenes.boards.powerlines.shown import events_since, rewound
from game.scenes.boards.powerlines.views.map.geography import geography_of
from game.scenes.boards.powerlines.views.map.ground import ground_of
from game.scenes.boards.powerlines.views.map.labels import Chart
from game.scenes.play.flow.session import Session
from game.scenes.play.layout import arrange_frame
from game.scenes.play.state import TableState
from game.words.message import Text

SWITCHED = "switched"
"""The tab of a player who has asked for the markets in place of the whole map, or the reverse."""
WHOLE_MAP = "map"
"""The tab of someone who has asked a review for the whole map, whatever the phase."""
PLANNING = "planning"
"""The tab of a player who is pencilling in cities."""


class PowerLinesTable(TableState[PowerLinesPosition]):
    """The table, with its map, its layout and the pieces that are on show."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        sheet, regions = deal.board_of(self.setup)
        self.ground = ground_of(geography_of(sheet), frozenset(regions), False)
        self.chart = Chart(self.position.network, self.ground.geography.spots)
        self.purses = Purses(self)
        self.plans = Plans(self)
        self.refresh()

    def refresh(self) -> None:
        """Follow the window, the phase and the playback. Only the view calls it."""
        position, before = self.position, self.before
        self.shown = rewound(before, position, self.playback.unlanded) if before else position
        secret = self.shares_screen and self.setup.options["hidden_money"]
        frame = arrange_frame(self.bounds, len(self.players))
        self.frame = with_companies(frame, position.figures.plant_limit, tray=not secret)
        found = with_markets(self.frame, self.desk_height, self.phase is Phase.FUEL)
        # The map takes the markets' column if building needs it, or if the player asks.
        if self.desk_height:
            needed = found.map is None and self.looking_at is not None
        else:
            needed = not is_at_ease(self.chart, found.map or found.prompt)
        self.needs_map = needed
        alone = self.tab == WHOLE_MAP or needed != (self.tab == SWITCHED)
        self.layout = map_alone(self.frame) if alone else found
        if self.is_planning:
            self.layout = with_pad(self.frame)
        if self.plans.offered and self.phase is not Phase.OVER:
            self.layout = with_pencil(self.layout, self.frame.gap)
        if (plan := self.plans.on_show) and (plan.cities or self.is_planning):
            self.layout = with_sums(self.layout, in_a_strip=self.frame.side_panel is None)
        self.map_is_close = self.layout.plants is None or not (self.desk_height or needed)

    @property
    def turn_shown(self) -> PowerLinesPosition:
        """Where the step on show began, unless a person may already go on from where it ends."""
        return self.before if self.before and self.deciding is None else self.position

    @property
    def phase(self) -> Phase:
        """The one on show."""
        return self.turn_shown.phase

    @property
    def desk_height(self) -> float:
        """The room that the phase on show needs besides the map. It may be none."""
        return desk_height(self.frame, self.phase, len(self.people))

    @property
    def is_planning(self) -> bool:
        """Whether the planner is open."""
        return self.tab == PLANNING and self.plans.on_show is not None

    @property
    def desk_is_hidden(self) -> bool:
        """Whether the map has taken the place in which the phase's business is done."""
        return bool(self.desk_height) and not self.layout.desk

    @property
    def flying_plants(self) -> list[Plant]:
        """Those on their way into the market, or out of it."""
        flying = (event for event, _ in self.playback.in_flight)
        return [e.plant for e in flying if isinstance(e, Drawn | Retired) and e.plant]

    def events_of_round(self) -> list[Event]:
        """Return the events of the round on show that have landed."""
        return events_since(self.turn_shown.round, self.history, self.playback.unlanded)

    def objection(self, move: Move) -> Text | None:
        return self.purses.objection(self.position, move)
