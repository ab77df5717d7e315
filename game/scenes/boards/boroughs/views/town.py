"""The borough on show, in its landscape."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from game.rules.boroughs.borough import Borough
from game.rules.boroughs.components import Tile
from game.rules.boroughs.events import Phase
from game.rules.boroughs.hexes import Cell
from game.scenes.boards.boroughs import animation, grid
from game.scenes.boards.boroughs.camera import BoroughCamera
from game.scenes.boards.boroughs.choices import Pick, Placement
from game.scenes.boards.boroughs.draft import Draft
from game.scenes.boards.boroughs.state import BoroughsTable
from game.scenes.boards.boroughs.town import DOWN, Town
from game.scenes.boards.boroughs.views import buildings, countryside, landscape
from game.scenes.boards.boroughs.views.captions import Captions
from game.scenes.boards.boroughs.views.faces import tile_tooltip
from game.scenes.boards.boroughs.views.marks import RINGS, Marks
from game.scenes.boards.boroughs.views.plates import Detail, Hung, plates_of
from game.scenes.boards.boroughs.words import spoken
from game.scenes.play.actions import Actions
from game.scenes.play.parts import viewport
from game.ui.access.controls import Role
from game.ui.canvas import Canvas
from game.ui.draw import theme
from game.ui.draw.art import Picture
from game.ui.memo import Latest, Memo, Same
from game.ui.text.tooltip import Row
from game.words.message import Message

_SEEN_THROUGH = 0.35
_MIST = 84
_PAN_REACH = 70


@dataclass(frozen=True, slots=True)
class Built:
    """The key of a built tile's control."""

    cell: Cell


class _Sight(NamedTuple):
    town: Town
    spaces: tuple[Cell, ...]
    """The empty cells on which a tile could go."""


class TownView:
    """Draws in layers, each of which is kept for as long as what it shows stays the same."""

    def __init__(
        self, table: BoroughsTable, draft: Draft, actions: Actions, camera: BoroughCamera
    ) -> None:
        self._table, self._draft, self._camera = table, draft, camera
        self._marks = Marks(table, draft, actions, camera)
        self._memo, self._sights = Memo(), Latest[_Sight]()
        self.captions = Captions()
        self._plates = Latest[dict[Cell, Hung]]()

    def draw(self, canvas: Canvas) -> None:
        """Draw the land, with the controls of the borough on show."""
        table, camera = self._table, self._camera
        rising = animation.rising(table)
        key = table.moment, table.viewed, table.players[table.viewed], table.put_down, bool(rising)
        sight = self._sights.get(key, self._sight)
        hovered, marks = canvas.attention.hovered, self._marks
        move = self._draft.considered(hovered)
        pointed_at = move.cell if move else hovered.cell if isinstance(hovered, Built) else None
        town, ahead = sight.town, self._with_plot_ahead(sight.town, move)
        view = Same(table.layout), camera.view, camera.glide.progress

        def layer(name: str, shows: Hashable, draw: partial[None]) -> None:
            self._memo.draw(canvas, name, (view, shows), draw)

        if canvas.scenery(countryside.Meadow(canvas.bounds.size)):
            with canvas.sliding(table.pan):
                layer("country", sight, partial(self._draw_country, canvas, sight))
            canvas.scenery(countryside.Mist((canvas.bounds.w, _MIST)))
        with canvas.sliding(table.pan):
            layer("spaces", sight, partial(self._draw_spaces, canvas, sight))
            layer("ground", ahead, partial(self._draw_ground, canvas, ahead))
            layer("traffic", town, partial(self._add_traffic, canvas, town))
            layer("rings", marks.key(move), partial(marks.draw_rings, canvas, move))
            shows = ahead, town, rising and rising[1], pointed_at
            layer(
                "buildings", shows, partial(self._draw_buildings, canvas, ahead, town, pointed_at)
            )
            layer("skyline", town, partial(self._add_skyline, canvas, town))
        if not table.is_asked(Phase.GOALS):
            viewport.add_gestures(canvas, table.layout.town, camera)
            detail = self.captions.detail(camera.goal.zoom, aiming=bool(self._draft.pick))
            with canvas.sliding(table.pan):
                layer("plates", (town, detail), partial(self._draw_plates, canvas, town, detail))
                layer("amounts", marks.key(move), partial(marks.draw_amounts, canvas, move))

    def pictures_of(self, borough: Borough, colour: str) -> Iterator[Picture]:
        """Yield what a borough will be drawn from when the view turns to it."""
        town, zoom = Town.of(borough, colour), self._camera.zoom_for(borough)
        laid = (*landscape.lying(town), *landscape.standing(town), countryside.station(colour))
        pieces = *(each.picture for each in laid), *countryside.pieces(), *RINGS
        yield from (grid.Zoomed(piece, zoom) for piece in dict.fromkeys(pieces))
        for detail in dict.fromkeys(self.captions.detail(zoom, aiming) for aiming in (False, True)):
            yield from (
                each.plate for each in plates_of(town, zoom, self._table.scale, detail).values()
            )

    def _sight(self) -> _Sight:
        table, seat = self._table, self._table.viewed
        borough = table.shown_borough(seat)
        if rising := animation.rising(table):
            borough.tiles[rising[0].cell] = rising[0].tile
        if (move := table.put_down) and seat == table.person:
            if tile := Pick.behind(move).tile(table.position):
                borough.tiles[move.cell] = tile
            else:
                borough.marked |= {move.cell}
        return _Sight(Town.of(borough, table.players[seat].colour), tuple(borough.open_cells()))

    def _with_plot_ahead(self, town: Town, move: Placement | None) -> Town:
        """Where a tile is aimed, its plot is laid already, with the roads or the water."""
        pick = self._draft.pick
        tile = pick.tile(self._table.position) if pick else None
        return replace(town, tiles=(*town.tiles, (move.cell, tile))) if move and tile else town

    def _draw_country(self, canvas: Canvas, sight: _Sight) -> None:
        camera, town = self._camera, sight.town
        seen = camera.seen.inflate(2 * _PAN_REACH / camera.view.zoom, grid.HEIGHT / 2)
        for laid in countryside.surroundings(seen, {*dict(town.tiles), *sight.spaces}):
            camera.show(canvas, laid.picture, laid.centre)

    def _draw_spaces(self, canvas: Canvas, sight: _Sight) -> None:
        for cell in sight.spaces:
            self._camera.show(canvas, countryside.space_at(cell), grid.centre_of(cell))
        canvas.life(countryside.train(sight.town.colour, self._camera.at, self._camera.life_zoom))
        station = countryside.station(sight.town.colour)
        self._camera.show(canvas, station.picture, station.centre)

    def _draw_ground(self, canvas: Canvas, town: Town) -> None:
        for laid in landscape.lying(town):
            self._camera.show(canvas, laid.picture, laid.centre)

    def _add_traffic(self, canvas: Canvas, town: Town) -> None:
        canvas.life(*landscape.traffic(town, self._camera.at, self._camera.life_zoom))

    def _add_skyline(self, canvas: Canvas, town: Town) -> None:
        canvas.life(*landscape.skyline(town, self._camera.at, self._camera.life_zoom))

    def _draw_buildings(
        self, canvas: Canvas, ahead: Town, built: Town, behind: Cell | None
    ) -> None:
        """The building in front of what is pointed at turns see-through."""
        camera, rising = self._camera, animation.rising(self._table)
        in_front = behind and (behind[0] + DOWN[0], behind[1] + DOWN[1])
        for picture, centre, cell in landscape.standing(ahead):
            if cell is None:
                camera.show(canvas, picture, centre)
            elif rising and cell == rising[0].cell:
                prop = buildings.building(rising[0].tile, camera.goal.zoom)
                canvas.stand(prop, camera.at(grid.within(cell, buildings.FOOT)), risen=rising[1])
            elif cell in built.land:
                camera.show(canvas, picture, centre, _SEEN_THROUGH if cell == in_front else 1)

    def _draw_plates(self, canvas: Canvas, town: Town, detail: Detail) -> None:
        camera, tiles = self._camera, dict(town.tiles)
        wanted = town, camera.goal.zoom, canvas.scale, detail
        for plate, centre in self._plates.get(wanted, partial(plates_of, *wanted)).values():
            if canvas.in_time(plate):
                canvas.picture(plate, camera.at(centre))
                canvas.note_writing(theme.INK)
        for cell in grid.from_the_back(tiles):
            self._add_tile(canvas, cell, tiles[cell], cell in town.marked)

    def _add_tile(self, canvas: Canvas, cell: Cell, tile: Tile, marked: bool) -> None:
        notes = [Row(Message("Invested: its effects count double."), heading=True)] * marked
        control = self._marks.add_cell(canvas, Built(cell), cell, Role.PIECE, tile.name)
        control.tip = partial(tile_tooltip, tile, *notes)
        control.in_full = partial(spoken.built, self._table, cell, tile)
