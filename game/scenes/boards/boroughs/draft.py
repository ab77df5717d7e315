"""Turns picking up and putting down into moves, and wrong attempts into the rules' reasons."""

from functools import partial
from typing import TYPE_CHECKING

from game.rules.boroughs.hexes import Cell
from game.rules.boroughs.moves import Discard
from game.scenes.boards.boroughs.choices import Pick, Placement
from game.ui.access.controls import Control, Piece
from game.ui.draw.art import Picture
from game.ui.draw.rects import Point

if TYPE_CHECKING:
    from game.scenes.boards.boroughs.view import BoroughsBoard


class Draft:
    def __init__(self, board: "BoroughsBoard") -> None:
        self._board = board
        self._drag = board.stage.drag

    @property
    def pick(self) -> Pick | None:
        held = self._drag.held
        return held if isinstance(held, Pick) else None

    @property
    def targets(self) -> dict[Cell, Placement]:
        """Where the piece in the hand may go."""
        return self._board.choices.targets.get(self.pick, {}) if self.pick else {}

    @property
    def put_down(self) -> Placement | None:
        """With strict undo, the move that waits for End turn."""
        return next((m for m in self._board.flow.held_back if isinstance(m, Placement)), None)

    def has_taken(self, slot: int) -> bool:
        """Whether a market tile is out of its slot, though no move has been made yet."""
        picks = Pick("buy", slot), Pick("lake", slot)
        if self.put_down:
            return Pick.behind(self.put_down) in picks
        return any(map(self._drag.is_away, picks)) or Discard(slot) in self._board.flow.held_back

    def offer(self, control: Control, carried: Picture) -> bool:
        """Let a control's piece be picked up, or make it say why not. Returns which."""
        pick = control.key
        assert isinstance(pick, Pick)
        if pick not in self._board.choices.targets:
            control.on_click, control.stuck = partial(self._refuse, pick), True
            return False
        on_miss = partial(self._miss, pick)
        control.piece = Piece(carried, control.rect.center, self._board.show_own, on_miss)
        control.preferred = True
        return True

    def objection(self, pick: Pick) -> str | None:
        """Why a piece can go nowhere: the rules' reason against its most promising move."""
        board = self._board
        if pick in board.choices.targets:
            return None
        borough = board.position.boroughs[board.person]
        if pick.kind == "invest":
            unmarked = (cell for cell in borough.tiles if cell not in borough.marked)
            cell = min(unmarked, key=lambda cell: borough.tiles[cell].cost, default=(0, 0))
        else:
            cell = borough.open_cells()[0]
        return board.objection(pick.move_to(cell))

    def _refuse(self, pick: Pick) -> None:
        self._drag.cancel()
        self._board.refuse(self.objection(pick) or "That cannot be done now.")

    def _miss(self, pick: Pick, point: Point) -> None:
        cell = self._board.town.cell_at(point)
        reason = self._board.objection(pick.move_to(cell)) if cell else None
        self._board.refuse(reason or "That goes on one of the lit places in your borough.")
