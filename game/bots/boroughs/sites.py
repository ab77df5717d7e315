"""Roughly what a tile would gain a borough, at its best place there. Gains are in people."""

from functools import cache, lru_cache

from game.bots.boroughs.evaluation import dollar, promise
from game.rules.boroughs.borough import Borough
from game.rules.boroughs.components import Tile, Track
from game.rules.boroughs.hexes import Cell, border, neighbours


def _worth(track: Track, left: int) -> float:
    """What 1 on a track is worth, with so many turns to come."""
    if track == "pop":
        return 0.7
    if track == "rep":
        return 0.5 * left
    return dollar(left) if track == "cash" else dollar(left // 2) * left


class _Site:
    """What each tile would gain from some neighbours, and they from it."""

    def __init__(self, around: tuple[Tile, ...], marked: tuple[Tile, ...], left: int) -> None:
        self._around, self._watching, self._left = around, (*around, *marked), left
        self._gains: dict[Tile, float] = {}

    def gain(self, tile: Tile) -> float:
        if (gain := self._gains.get(tile)) is None:
            gain = 0.0
            for other in self._around:
                gain += _seen(tile, other, "adj", self._left)
            for other in self._watching:
                gain += _seen(other, tile, "adj", self._left)
            self._gains[tile] = gain
        return gain


_site = lru_cache(maxsize=1 << 13)(_Site)


def _seen(watcher: Tile, watched: Tile, scope: str, left: int) -> float:
    """What one tile gains for another that lies within a scope."""
    gain = 0.0
    for effect in watcher.effects:
        if effect.scope == scope and effect.trigger == "count" and effect.matches(watched):
            gain += effect.amount * _worth(effect.track, left)
    return gain


@cache
def _alone(tile: Tile, left: int, boroughs: int) -> float:
    once = (each for each in tile.effects if each.trigger == "once")
    later = promise(tile, left, boroughs)[0] / 2
    return sum(each.amount * _worth(each.track, left) for each in once) + later


class Layout:
    """All that goes by a borough's tiles and markers alone."""

    def __init__(
        self, laid: tuple[tuple[Cell, Tile], ...], marked: frozenset[Cell], left: int, boroughs: int
    ) -> None:
        tiles = self._tiles = dict(laid)
        self._marked, self._left, self._boroughs = marked, left, boroughs
        self._gains: dict[Tile, float] = {}
        self._sites = []
        for cell in border(tuple(tiles)):
            sides = [side for side in neighbours(cell) if side in tiles]
            doubled = tuple([tiles[side] for side in sides if side in marked]) if marked else ()
            self._sites.append(_site(tuple([tiles[side] for side in sides]), doubled, left))
        self.kinds: dict[str | None, int] = {}
        """How many tiles it has of each category, and with each icon."""
        for tile in tiles.values():
            for kind in tile.category, tile.icon:
                self.kinds[kind] = self.kinds.get(kind, 0) + 1
        self.watchers = [
            tile for cell, tile in laid if _looks_beyond(tile) for _ in range(1 + (cell in marked))
        ]
        """Those that count more than their neighbours. One with a marker is here twice."""

    def best_sites(self, tile: Tile) -> list[float]:
        """Return what a tile would gain from its neighbours on each open cell, most first."""
        return sorted([site.gain(tile) for site in self._sites], reverse=True)

    def gain(self, tile: Tile, table: list["Layout"]) -> float:
        """Return what a tile would gain on its best cell."""
        if (gain := self._gains.get(tile)) is None:
            gain = max([site.gain(tile) for site in self._sites])
            gain += _alone(tile, self._left, self._boroughs)
            for watcher in self.watchers:
                gain += _seen(watcher, tile, "own", self._left)
                gain += _seen(watcher, tile, "all", self._left)
            self._gains[tile] = gain
        return gain + self._counted(tile, table)

    def investments(self, table: list["Layout"]) -> list[tuple[float, int]]:
        """Return what a marker would gain on each tile that has none, with its price."""
        tiles, left, found = self._tiles, self._left, []
        for cell, tile in tiles.items():
            if cell not in self._marked:
                gain = _alone(tile, left, self._boroughs) + self._counted(tile, table)
                for side in neighbours(cell):
                    if side in tiles:
                        gain += _seen(tile, tiles[side], "adj", left)
                found.append((gain, tile.cost))
        return found

    def _counted(self, tile: Tile, table: list["Layout"]) -> float:
        """What a tile gains from those that stand already, apart from its neighbours."""
        gain = 0.0
        for effect in tile.effects:
            if effect.trigger == "count" and effect.scope in ("own", "all", "others"):
                matches = 0
                for layout in table:
                    if effect.scope == "all" or (layout is self) == (effect.scope == "own"):
                        matches += sum([layout.kinds.get(kind, 0) for kind in effect.filter])
                gain += matches * effect.amount * _worth(effect.track, self._left)
        return gain


@cache
def _looks_beyond(tile: Tile) -> bool:
    return any(each.scope not in (None, "adj") or each.trigger == "line" for each in tile.effects)


_layout = lru_cache(maxsize=1 << 10)(Layout)


def layout_of(borough: Borough, left: int, boroughs: int) -> Layout:
    """Return a borough's layout, which most turns of others leave as it was."""
    return _layout(tuple(borough.tiles.items()), borough.marked, left, boroughs)
