"""One player's borough: its tiles, and the places where the next can go."""

from collections.abc import Hashable
from functools import partial

from game.rules.boroughs.components import Tile
from game.rules.boroughs.hexes import Cell
from game.rules.boroughs.moves import Invest
from game.scenes.boards.boroughs import palette
from game.scenes.boards.boroughs.camera import SEAM, BoroughCamera
from game.scenes.boards.boroughs.choices import Pick, Placement
from game.scenes.boards.boroughs.draft import Draft
from game.scenes.boards.boroughs.layout import NAME_BAR
from game.scenes.boards.boroughs.state import BoroughsTable
from game.scenes.boards.boroughs.views.faces import (
    HEIGHT,
    Hex,
    TileFace,
    hex_contains,
    tile_tooltip,
)
from game.scenes.boards.boroughs.words import terms
from game.scenes.play.actions import Actions
from game.scenes.play.parts import amounts, viewport
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.ui.text.tooltip import Row
from game.words.message import Message, Part
from game.words.phrases import signed


class TownView:
    def __init__(
        self, table: BoroughsTable, draft: Draft, actions: Actions, camera: BoroughCamera
    ) -> None:
        self._table, self._draft, self._actions, self._camera = table, draft, actions, camera

    def draw(self, canvas: Canvas) -> None:
        """Draw the borough on show, with its controls."""
        area = self._table.layout.town
        viewport.add_gestures(canvas, area, self._camera)
        with canvas.clipped(rects.cut_top(area, NAME_BAR)[1], self._camera.reveal):
            self._draw_spaces(canvas)
            self._draw_tiles(canvas)
            for cell, move in self._draft.targets.items():
                self._draw_target(canvas, cell, move)
        self._draw_name_bar(canvas)
        viewport.draw_buttons(
            canvas, area, self._camera.room, self._camera, carrying=bool(self._draft.pick)
        )

    def draw_causes(self, canvas: Canvas, move: Placement) -> None:
        """Mark each tile that a move would set off, with what it would bring."""
        for cell, gains in self._table.choices.outcome(move).by_tile().items():
            rect = self._camera.rect_of(cell)
            at = rect.centerx, rect.y + rect.h * 0.2
            if cell != move.cell and self._table.layout.town.collidepoint(at):
                words = (amounts.amount(terms.ICONS[t], total) for t, total in gains.items())
                canvas.picture(amounts.chip(sum(words, ())), at, shadow=3)

    def _draw_name_bar(self, canvas: Canvas) -> None:
        """The borough's closed top edge, which also says whose it is."""
        area, view = self._table.layout.town, self._camera.view
        player = self._table.players[self._table.viewed]
        left, top = view.to_screen(self._camera.extent.topleft, self._camera.room)
        width = min(max(self._camera.extent.w * self._camera.goal.zoom, 300), area.w)
        x = left + self._camera.extent.w * view.zoom / 2
        bar = rects.centred(width, NAME_BAR, (x, top - NAME_BAR / 2 - 5)).clamp(area)
        canvas.panel(bar, theme.mix(theme.SEATS[player.colour], theme.PAPER, 0.35), radius=9)
        words = Message("{player}’s borough", player=player.tag)
        canvas.text(words, bar.center, styles.NAME_TAG, "centre", room=bar.w - 12)

    def _draw_spaces(self, canvas: Canvas) -> None:
        shape = Hex(self._camera.goal.zoom * 0.93, palette.SPACE, palette.SPACE_EDGE, 1)
        zoom = self._camera.view.zoom / self._camera.goal.zoom
        for cell in self._camera.spaces:
            canvas.picture(shape, self._camera.place_of(cell), zoom=zoom)

    def _draw_tiles(self, canvas: Canvas) -> None:
        table, seat, camera = self._table, self._table.viewed, self._camera
        borough = table.shown_borough(seat)
        tiles, marked = borough.tiles, set(borough.marked)
        if (move := table.put_down) and seat == table.person:
            if tile := Pick.behind(move).tile(table.position):
                tiles[move.cell] = tile
            else:
                marked.add(move.cell)

        visible = table.layout.town.inflate(camera.view.zoom, camera.view.zoom)
        # From the top down, so that each tile hides the edge of the one behind it.
        cells = sorted(tiles, key=lambda cell: cell[0] + 2 * cell[1])
        cells = [cell for cell in cells if visible.collidepoint(self._camera.place_of(cell))]
        investing = self._draft.pick == Pick("invest")
        for index, cell in enumerate(cells):
            # In a glide, tiles change to their new size in turn: drawing all at once would stutter.
            sharp = camera.goal if camera.glide.progress * len(cells) > index else camera.origin
            face = TileFace(
                tiles[cell], sharp.zoom * SEAM, investing and cell not in self._draft.targets
            )
            canvas.picture(face, self._camera.place_of(cell), zoom=camera.view.zoom / sharp.zoom)
            canvas.add(self._tile_control(cell, tiles[cell], cell in marked))
        self._draw_latest(canvas)
        for cell in marked:
            canvas.picture(self._camera.marker, self._camera.marker_place(cell), shadow=2)

    def _tile_control(self, cell: Cell, tile: Tile, marked: bool) -> Control:
        notes = (
            [Row(Message("Invested: its effects count double."), heading=True)] if marked else []
        )
        control = self._hex_control(("tile", cell), cell, Role.PIECE, tile.name)
        control.tip = partial(tile_tooltip, tile, *notes)
        return control

    def _hex_control(self, key: Hashable, cell: Cell, role: Role, name: Message) -> Control:
        rect = self._camera.rect_of(cell)
        return Control(
            key, rect, role, name, shape=partial(hex_contains, rect.center, rect.w + 0.5)
        )

    def _draw_latest(self, canvas: Canvas) -> None:
        """What a player last changed stays ringed, except while they are choosing again."""
        table = self._table
        latest = table.latest_action(table.viewed)
        if latest and not self._draft.pick and latest not in table.playback.unlanded:
            ring = Hex(self._camera.tile_width, None, theme.WHITE, 3)
            zoom = self._camera.view.zoom / self._camera.goal.zoom
            canvas.picture(ring, self._camera.place_of(latest.cell), zoom=zoom)

    def _draw_target(self, canvas: Canvas, cell: Cell, move: Placement) -> None:
        table, width = self._table, self._camera.goal.zoom
        control = self._hex_control(
            move,
            cell,
            Role.PLACE,
            Message("Column {column}, row {row}", column=cell[0], row=cell[1]),
        )
        control.on_drop = partial(self._actions.commit, move)
        canvas.add(control)
        canvas.being_read.append(control.rect)
        x, y = control.rect.center
        if canvas.attention.hovered == move:
            shape = Hex(width * 0.95, palette.AIMED_AT, theme.ACCENT, 3.5)
        else:
            shape = Hex(width * 0.93, palette.TARGET, palette.TARGET_EDGE, 2)
        canvas.picture(shape, (x, y), zoom=control.rect.w / width)
        gains = table.choices.outcome(move).gains
        if isinstance(move, Invest):
            words = sum((amounts.amount(terms.ICONS[t], n) for t, n in gains.items()), ())
            if words:
                canvas.picture(amounts.chip(words, 13), (x, y - width * 0.12))
            return
        size = 16 if width >= 90 else 14 if width >= 70 or len(gains) < 3 else 12
        pitch = min(size * 1.25, width * HEIGHT / (len(gains) + 0.3))
        for index, (track, total) in enumerate(gains.items()):
            line: tuple[Part, ...] = terms.ICONS[track], signed(total)
            style = styles.LABEL.sized(size).coloured(
                theme.PAPER if total > 0 else theme.LOSS_ON_TABLE
            )
            canvas.text(line, (x, y + (index - (len(gains) - 1) / 2) * pitch), style, "centre")
