"""One player's tiles, markers, numbers and goals."""

from dataclasses import dataclass, field

from game.rules.boroughs.components import BASICS, MARKERS, Goal, Tile
from game.rules.boroughs.hexes import Cell, border, neighbours
from game.rules.boroughs.variant import GRANTS, Grant


@dataclass(slots=True)
class Borough:
    tracks: dict[str, int] = field(
        default_factory=lambda: {"cash": 15, "inc": 0, "rep": 1, "pop": 2}
    )
    tiles: dict[Cell, Tile] = field(
        default_factory=lambda: {(0, row): tile for row, tile in enumerate(BASICS)}
    )
    """Oldest first, which is the order in which they react."""

    serials: dict[Cell, int] = field(default_factory=dict)
    """When each built tile was laid, on a count that runs across all boroughs."""

    marked: frozenset[Cell] = frozenset()
    offer: tuple[Goal, ...] = ()
    """The two goals dealt to this player, of which `secret` is the one kept."""

    secret: Goal | None = None
    """With open goals, everyone knows it."""

    grant: Grant = GRANTS[0]
    """Its helping hand."""

    markers: int = MARKERS

    def copy(self) -> "Borough":
        """Return an independent copy."""
        tracks, tiles, serials = self.tracks.copy(), self.tiles.copy(), self.serials.copy()
        return Borough(
            tracks, tiles, serials, self.marked, self.offer, self.secret, self.grant, self.markers
        )

    @property
    def markers_left(self) -> int:
        """How many investments can still be made."""
        return self.markers - len(self.marked)

    def around(self, cell: Cell) -> list[Tile]:
        """The tiles that share an edge with a cell."""
        tiles = self.tiles
        return [tiles[each] for each in neighbours(cell) if each in tiles]

    def open_cells(self) -> list[Cell]:
        """The cells where a tile may be placed, in sorted order."""
        return list(border(tuple(self.tiles)))
