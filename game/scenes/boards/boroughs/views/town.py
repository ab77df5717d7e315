"""One player's borough, in a view that fits itself to the tiles, and pans and zooms."""

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game.rules.boroughs.borough import Borough
from game.rules.boroughs.components import Tile
from game.rules.boroughs.hexes import Cell
from game.rules.boroughs.moves import Invest
from game.scenes.boards.boroughs.choices import Pick, Placement
from game.scenes.boards.boroughs.views.faces import (
    HEIGHT,
    Hex,
    TileFace,
    hex_contains,
    tile_tooltip,
)
from game.scenes.boards.boroughs.words import terms
from game.scenes.play.parts import amounts, viewport
from game.ui.access.controls import Control
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.draw.rects import Point
from game.ui.input.camera import Camera
from game.ui.text import typography
from game.ui.text.tooltip import Row
from game.ui.text.typography import Part, Style

if TYPE_CHECKING:
    from game.scenes.boards.boroughs.view import BoroughsBoard

_NAME_BAR = 22
_CARD_ROOM = 380
_MARGIN = 0.06, 0.1
_SEAM = 0.975
"""Tiles are a little smaller than their cells, so that each stands out from its neighbours."""


def centre_of(cell: Cell) -> Point:
    """In the world, whose unit is the width of a hex."""
    q, r = cell
    return 0.75 * q, HEIGHT * (r + q / 2)


def _extent(spaces: list[Cell]) -> FRect:
    hexes = [rects.centred(1, HEIGHT, centre_of(cell)) for cell in spaces]
    return rects.centred(1, HEIGHT, (0, 0)).unionall(hexes)


class TownView:
    def __init__(self, board: "BoroughsBoard") -> None:
        self._board = board
        self.camera = Camera(board.stage.motion, readable=54, largest_fit=140, most=200)
        self._framed: tuple[int, int, tuple[float, ...]] | None = None
        self._spaces: list[Cell] = []
        self._world = FRect()

    @property
    def room(self) -> FRect:
        """Where tiles may lie: under the name bar, and beside the zoom buttons."""
        below_bar = rects.cut_top(self._board.layout.town, _NAME_BAR + 4)[1]
        return rects.cut_right(below_bar, viewport.BUTTONS_WIDTH)[1]

    @property
    def tile_width(self) -> float:
        return self.camera.goal.zoom * _SEAM

    @property
    def carried_width(self) -> float:
        return min(max(self.tile_width, 80), self._board.layout.tile_width)

    def place_of(self, cell: Cell) -> Point:
        return self.camera.view.to_screen(centre_of(cell), self.room)

    def rect_of(self, cell: Cell) -> FRect:
        zoom = self.camera.view.zoom
        return rects.centred(zoom, zoom * HEIGHT, self.place_of(cell))

    def surroundings(self, cell: Cell) -> FRect:
        """What a card about a cell should not cover: all the borough, if that leaves it room."""
        rect = self.rect_of(cell)
        neighbours = rect.inflate(max(rect.w * 1.4, 150 - rect.w), 0)
        left, _ = self.camera.view.to_screen(self._world.topleft, self.room)
        whole = rect.move_to(left=left, width=self._world.w * self.camera.view.zoom)
        return whole if self._board.stage.bounds.right - whole.right > _CARD_ROOM else neighbours

    def cell_at(self, point: Point) -> Cell | None:
        if not self._board.layout.town.collidepoint(point):
            return None
        x, y = self.camera.view.to_world(point, self.room)
        columns = (int(x // 0.75) + step for step in (0, 1))
        nearest = ((q, round(y / HEIGHT - q / 2)) for q in columns)
        return min(nearest, key=lambda cell: pygame.Vector2(centre_of(cell)).distance_to((x, y)))

    def follow(self) -> None:
        """Keep the camera on the borough that is on show."""
        seat = self._board.viewed
        borough = self._board.position.boroughs[seat]
        wanted = seat, len(borough.tiles), (*self.room, *list(borough.tiles)[-1])
        if wanted == self._framed:
            return
        other_borough = self._framed is None or self._framed[0] != seat
        self._framed, self._spaces = wanted, borough.open_cells()
        self._world = _extent(self._spaces)
        self.camera.automatic |= other_borough
        newest = centre_of(list(borough.tiles)[-1])
        self.camera.frame(self._world.inflate(_MARGIN), self.room, newest, jump=other_borough)

    def faces_of(self, borough: Borough) -> list[TileFace]:
        """As they will look when the view turns to this borough."""
        zoom = self.camera.zoom_to_fit(_extent(borough.open_cells()).inflate(_MARGIN))
        return [TileFace(tile, zoom * _SEAM) for tile in borough.tiles.values()]

    def draw(self, canvas: Canvas) -> None:
        board, area = self._board, self._board.layout.town
        viewport.add_gestures(canvas, area, self.camera)
        with canvas.clipped(rects.cut_top(area, _NAME_BAR)[1], self.camera.reveal):
            self._draw_spaces(canvas)
            self._draw_tiles(canvas)
            for cell, move in board.draft.targets.items():
                self._draw_target(canvas, cell, move)
        self._draw_name_bar(canvas)
        viewport.draw_buttons(canvas, area, self.room, self.camera, carrying=bool(board.draft.pick))

    def draw_causes(self, canvas: Canvas, move: Placement) -> None:
        """Mark each tile that a move would set off, with what it would bring."""
        for cell, gains in self._board.choices.outcome(move).by_tile().items():
            rect = self.rect_of(cell)
            at = rect.centerx, rect.y + rect.h * 0.2
            if cell != move.cell and self._board.layout.town.collidepoint(at):
                words = (amounts.amount(terms.ICONS[t], total) for t, total in gains.items())
                canvas.picture(amounts.chip(sum(words, ())), at, shadow=3)

    def _draw_name_bar(self, canvas: Canvas) -> None:
        """The borough's closed top edge, which also says whose it is."""
        area, view = self._board.layout.town, self.camera.view
        player = self._board.players[self._board.viewed]
        left, top = view.to_screen(self._world.topleft, self.room)
        width = min(max(self._world.w * self.camera.goal.zoom, 300), area.w)
        x = left + self._world.w * view.zoom / 2
        bar = rects.centred(width, _NAME_BAR, (x, top - _NAME_BAR / 2 - 5)).clamp(area)
        canvas.panel(bar, theme.mix(theme.SEATS[player.colour], theme.PAPER, 0.35), radius=9)
        words = player.icon, f" {player.name}’s borough"
        canvas.text(words, bar.center, Style(14, "#101c22", "bold"), "centre", room=bar.w - 12)

    def _draw_spaces(self, canvas: Canvas) -> None:
        shape = Hex(self.camera.goal.zoom * 0.93, "#ffffff08", "#ffffff1c", 1)
        zoom = self.camera.view.zoom / self.camera.goal.zoom
        for cell in self._spaces:
            canvas.picture(shape, self.place_of(cell), zoom=zoom)

    def _draw_tiles(self, canvas: Canvas) -> None:
        board, seat, camera = self._board, self._board.viewed, self.camera
        borough = board.shown_borough(seat)
        tiles, marked = borough.tiles, set(borough.marked)
        if (move := board.draft.put_down) and seat == board.person:
            if tile := Pick.behind(move).tile(board.position):
                tiles[move.cell] = tile
            else:
                marked.add(move.cell)

        visible = board.layout.town.inflate(camera.view.zoom, camera.view.zoom)
        # From the top down, so that each tile hides the edge of the one behind it.
        cells = sorted(tiles, key=lambda cell: cell[0] + 2 * cell[1])
        cells = [cell for cell in cells if visible.collidepoint(self.place_of(cell))]
        investing = board.draft.pick == Pick("invest")
        for index, cell in enumerate(cells):
            # In a glide, tiles change to their new size in turn: drawing all at once would stutter.
            sharp = camera.goal if camera.glide.progress * len(cells) > index else camera.origin
            face = TileFace(
                tiles[cell], sharp.zoom * _SEAM, investing and cell not in board.draft.targets
            )
            canvas.picture(face, self.place_of(cell), zoom=camera.view.zoom / sharp.zoom)
            canvas.add(self._tile_control(cell, tiles[cell], cell in marked))
        self._draw_latest(canvas)
        for cell in marked:
            canvas.picture(self.marker, self.marker_place(cell), shadow=2)

    @property
    def marker(self) -> Sprite:
        return Sprite("icons/marker", max(20, round(self.camera.goal.zoom * 0.26)))

    def marker_place(self, cell: Cell) -> Point:
        rect = self.rect_of(cell)
        return rect.x + rect.w * 0.74, rect.y + rect.h * 0.17

    def _tile_control(self, cell: Cell, tile: Tile, marked: bool) -> Control:
        notes = [Row("Invested: its effects count double.", heading=True)] if marked else []
        control = self._hex_control(("tile", cell), cell)
        control.tip = partial(tile_tooltip, tile, *notes)
        return control

    def _hex_control(self, key: object, cell: Cell) -> Control:
        rect = self.rect_of(cell)
        return Control(key, rect, shape=partial(hex_contains, rect.center, rect.w + 0.5))

    def _draw_latest(self, canvas: Canvas) -> None:
        """What a player last changed stays ringed, except while they are choosing again."""
        board = self._board
        latest = board.latest_action(board.viewed)
        if latest and not board.draft.pick and latest not in board.flow.playback.unlanded:
            ring = Hex(self.tile_width, None, theme.WHITE, 3)
            zoom = self.camera.view.zoom / self.camera.goal.zoom
            canvas.picture(ring, self.place_of(latest.cell), zoom=zoom)

    def _draw_target(self, canvas: Canvas, cell: Cell, move: Placement) -> None:
        board, width = self._board, self.camera.goal.zoom
        control = self._hex_control(move, cell)
        control.on_drop = partial(board.commit, move)
        canvas.add(control)
        canvas.being_read.append(control.rect)
        x, y = control.rect.center
        if canvas.attention.hovered == move:
            shape = Hex(width * 0.95, "#ffc24790", theme.ACCENT, 3.5)
        else:
            shape = Hex(width * 0.93, "#ffc24718", "#ffc247b8", 2)
        canvas.picture(shape, (x, y), zoom=control.rect.w / width)
        gains = board.choices.outcome(move).gains()
        if isinstance(move, Invest):
            words = sum((amounts.amount(terms.ICONS[t], n) for t, n in gains.items()), ())
            if words:
                canvas.picture(amounts.chip(words, 13), (x, y - width * 0.12))
            return
        size = 16 if width >= 90 else 14 if width >= 70 or len(gains) < 3 else 12
        pitch = min(size * 1.25, width * HEIGHT / (len(gains) + 0.3))
        for index, (track, total) in enumerate(gains.items()):
            line: tuple[Part, ...] = terms.ICONS[track], typography.signed(total)
            style = Style(size, theme.PAPER if total > 0 else theme.LOSS_ON_TABLE, "bold")
            canvas.text(line, (x, y + (index - (len(gains) - 1) / 2) * pitch), style, "centre")
