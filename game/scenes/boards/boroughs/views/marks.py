"""What is marked on the land: the places where a piece can go, and what it would set off there."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import partial

from pygame import Surface

from game.rules.boroughs.hexes import Cell
from game.scenes.boards.boroughs import grid, palette
from game.scenes.boards.boroughs.camera import BoroughCamera
from game.scenes.boards.boroughs.choices import Pick, Placement
from game.scenes.boards.boroughs.draft import Draft
from game.scenes.boards.boroughs.state import BoroughsTable
from game.scenes.boards.boroughs.views.ground import Ring
from game.scenes.boards.boroughs.words import spoken, terms
from game.scenes.play.actions import Actions
from game.scenes.play.parts import amounts
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import theme
from game.ui.draw.cache import cached, is_cached
from game.ui.text import styles, typography
from game.words.message import Message

_TARGET = Ring(theme.HIGHLIGHT, 3, palette.TARGET)
_INVESTABLE, _AIMED_AT = Ring(theme.ACCENT, 3), Ring(theme.ACCENT, 7)
_HELPS, _HARMS = Ring(palette.GAIN_RING, 4), Ring(theme.LOSS, 4)
RINGS = _TARGET, _AIMED_AT, _HELPS, _HARMS
_OVER_THE_ROOFS = (46, -46)
_STACKED_BELOW = 0.45
"""The zoom below which two amounts side by side are wider than a cell."""


class Marks:
    def __init__(
        self, table: BoroughsTable, draft: Draft, actions: Actions, camera: BoroughCamera
    ) -> None:
        self._table, self._draft, self._actions, self._camera = table, draft, actions, camera

    def key(self, aimed: Placement | None) -> Hashable:
        """Return what stays equal while the marks do."""
        return self._table.moment, self._table.viewed, self._draft.pick, self._draft.hinted, aimed

    def draw_rings(self, canvas: Canvas, move: Placement | None) -> None:
        """Ring cells on the ground, before the buildings are drawn."""
        table = self._table
        investing = self._draft.pick == Pick("invest")
        rings = dict.fromkeys(self._draft.targets, _INVESTABLE if investing else _TARGET)
        # What a player last changed stays ringed, except while they are choosing again.
        latest = table.latest_action(table.viewed)
        if latest and not self._draft.pick and latest not in table.playback.unlanded:
            rings[latest.cell] = Ring(theme.SEATS[table.players[table.viewed].colour], 3.5)
        if move:
            for cell, gains in table.choices.outcome(move).by_tile().items():
                rings[cell] = _HARMS if gains.total() < 0 else _HELPS
            rings[move.cell] = _AIMED_AT
        for cell, ring in rings.items():
            self._camera.show(canvas, ring, grid.centre_of(cell))

    def draw_amounts(self, canvas: Canvas, aimed: Placement | None) -> None:
        """Offer each place with what it would bring, and tag each tile that would be set off."""
        choices, camera = self._table.choices, self._camera
        causes = choices.outcome(aimed).by_tile() if aimed else {}
        roomy = camera.goal.zoom > 0.85
        targets = self._draft.targets
        for number, (cell, move) in enumerate(targets.items(), 1):
            control = self.add_cell(canvas, move, cell, Role.PLACE, spoken.where(cell))
            control.in_full = partial(spoken.target, self._table, move, number, len(targets))
            control.on_drop = partial(self._actions.commit, move)
            canvas.being_read.append(control.rect)
            gains = tuple(choices.outcome(move).gains.items())
            # Three in a stack would run into those of the next cell.
            stacked = camera.goal.zoom < _STACKED_BELOW and len(gains) < 3
            tag = _Tag(gains, 15 if roomy else 12, abreast=1 if stacked else 2)
            if move != aimed and tag.gains and canvas.in_time(tag):
                canvas.picture(tag, camera.place_of(cell))
        if (hinted := self._draft.hinted) and self._table.viewed == self._table.person:
            marked = self.add_cell(
                canvas, "marked", hinted.cell, Role.NOTE, spoken.where(hinted.cell)
            )
            marked.on_tap = partial(self._actions.refuse, Message("First pick up the marked tile."))
        for cell, brought in causes.items():
            edge = theme.LOSS if brought.total() < 0 else theme.GAIN
            tag = _Tag(tuple(brought.items()), 18 if roomy else 15, edge)
            canvas.picture(tag, camera.at(grid.within(cell, _OVER_THE_ROOFS)), shadow=3)

    def add_cell(
        self, canvas: Canvas, key: Hashable, cell: Cell, role: Role, name: Message
    ) -> Control:
        """Add a control in the shape of a cell, and return it."""
        rect = self._camera.rect_of(cell)
        control = Control(key, rect, role, name, shape=partial(grid.hex_contains, rect))
        with canvas.clipped(self._table.layout.town, self._camera.reveal):
            canvas.add(control)
        return control


@dataclass(frozen=True, slots=True)
class _Tag:
    """Gains and losses by track."""

    gains: tuple[tuple[str, int], ...]
    size: int
    edge: str | None = None
    abreast: int = 2

    def is_ready(self, scale: float) -> bool:
        return is_cached(_render_tag, self, scale)

    def render(self, scale: float) -> Surface:
        return _render_tag(self, scale)


@cached
def _render_tag(tag: _Tag, scale: float) -> Surface:
    style, pitch = styles.LABEL.sized(tag.size), tag.size * 1.2
    each = [(*amounts.amount(terms.ICONS[track], total), " ") for track, total in tag.gains]
    lines = [
        sum(each[first : first + tag.abreast], ())[:-1]
        for first in range(0, len(each), tag.abreast)
    ]
    width = max(typography.width(line, style, scale) for line in lines)
    margin = 5 if tag.edge else 2
    canvas = Canvas(width + 6 + 2 * margin, pitch * len(lines) + 2 * margin, scale)
    canvas.panel(canvas.bounds, palette.PLATE, 7 + 1.5 * margin, tag.edge, thickness=2)
    for index, line in enumerate(lines):
        canvas.text(line, (canvas.bounds.centerx, margin + pitch * (index + 0.5)), style, "centre")
    return canvas.flatten()
