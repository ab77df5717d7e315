"""What has happened lately, as far as the table has shown it."""

from collections.abc import Iterator

from game.rules.events import Event
from game.rules.townwright import TownwrightPosition
from game.rules.townwright.cards import Card
from game.rules.townwright.events import (
    Drew,
    Flipped,
    Passed,
    Took,
)
from game.scenes.play.state import TableState

Deed = Flipped | Drew | Took | Passed


class Deeds:
    def __init__(self, table: TableState[TownwrightPosition]) -> None:
        self._table, self._playback = table, table.playback

    def latest_deed(self, seat: int) -> Deed | None:
        """Return what a player last did, if anything."""
        return next((deed for deed in self._deeds() if deed.seat == seat), None)

    def latest_drafts(self) -> list[Drew | Took]:
        """One for each player who has had a turn, the latest first."""
        drafts: dict[int, Drew | Took] = {}
        for deed in self._deeds():
            if isinstance(deed, Drew | Took) and drafts.setdefault(deed.seat, deed) is not deed:
                break
        return list(drafts.values())

    def newest_buildings(self, seat: int) -> list[Card]:
        """Return what a player built in their last turn."""
        deed = self.latest_deed(seat)
        return [f for f in deed.faces if isinstance(f, Card)] if isinstance(deed, Took) else []

    def fresh_cells(self) -> set[int]:
        """The cells that computer players have changed since a person last moved."""
        cells: set[int] = set()
        for deed in self._deeds():
            if deed.seat in self._table.people:
                break
            if isinstance(deed, Took):
                cells.update(deed.cells)
            elif isinstance(deed, Flipped):
                cells.add(deed.cell)
        return cells

    def _deeds(self) -> Iterator[Deed]:
        """The latest first."""
        for played in reversed(self._table.history):
            on_show = played is self._playback.played
            events: tuple[Event, ...] = self._playback.started if on_show else played.events
            yield from (event for event in reversed(events) if isinstance(event, Deed))
