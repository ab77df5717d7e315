"""Turns picking up and putting down into moves, and wrong attempts into the rules' reasons."""

from collections.abc import Hashable
from functools import partial

from game.rules.boroughs.hexes import Cell
from game.rules.boroughs.market import slot_price
from game.rules.boroughs.moves import Discard, Lake
from game.scenes.boards.boroughs.camera import BoroughCamera
from game.scenes.boards.boroughs.choices import Pick, Placement
from game.scenes.boards.boroughs.state import BoroughsTable
from game.scenes.boards.boroughs.words import terms
from game.scenes.play.actions import Actions
from game.scenes.play.words import Confirmation
from game.ui.access.controls import Control, Piece
from game.ui.draw.art import Picture
from game.ui.draw.rects import Point
from game.words.message import Message, Text


class Draft:
    def __init__(self, table: BoroughsTable, actions: Actions, camera: BoroughCamera) -> None:
        self._table, self._actions, self._camera = table, actions, camera

    @property
    def pick(self) -> Pick | None:
        """What is in the hand."""
        held = self._table.carried
        return held if isinstance(held, Pick) else None

    @property
    def targets(self) -> dict[Cell, Placement]:
        """Where the piece in the hand may go."""
        return self._table.choices.targets.get(self.pick, {}) if self.pick else {}

    @property
    def hinted(self) -> Placement | None:
        """The placement that is marked, while the hand is empty."""
        advice = self._table.advice
        move = advice.moves[0] if advice and not self.pick and not self._table.is_review else None
        return move if isinstance(move, Placement) else None

    def considered(self, hovered: Hashable) -> Placement | None:
        """The move that is being aimed at, or that waits for End turn, in the borough on show."""
        table = self._table
        if table.viewed != table.person:
            return None
        aimed = hovered if isinstance(hovered, Placement) else None
        return aimed if aimed and self.targets.get(aimed.cell) == aimed else table.put_down

    def has_taken(self, slot: int) -> bool:
        """Whether a market tile is out of its slot, though no move has been made yet."""
        picks = Pick("buy", slot), Pick("lake", slot)
        if self._table.put_down:
            return Pick.behind(self._table.put_down) in picks
        return any(map(self._table.is_away, picks)) or Discard(slot) in self._table.held_back

    def offer(self, control: Control, carried: Picture) -> bool:
        """Let a control's piece be picked up, or make it say why not. Returns which."""
        pick = control.key
        assert isinstance(pick, Pick)
        if pick not in self._table.choices.targets:
            control.on_click, control.stuck = partial(self._refuse, pick), True
            return False
        on_miss = partial(self._miss, pick)
        control.piece = Piece(carried, control.rect.center, self._actions.look_back, on_miss)
        control.preferred = True
        return True

    def objection(self, pick: Pick) -> Text | None:
        """Why a piece can go nowhere: the rules' reason against its most promising move."""
        table = self._table
        if pick in table.choices.targets:
            return None
        borough = table.position.boroughs[table.person]
        if pick.kind == "invest":
            unmarked = (cell for cell in borough.tiles if cell not in borough.marked)
            cell = min(unmarked, key=lambda cell: borough.tiles[cell].cost, default=(0, 0))
        else:
            cell = borough.open_cells()[0]
        return table.objection(pick.move_to(cell))

    def remove(self, move: Discard) -> None:
        """Take a tile out of the market, asking first if that has a price."""
        table = self._table
        if surcharge := slot_price(move.slot).total:
            name = table.position.market.slots[move.slot].name
            why = Message(
                "The {name} would leave the game for ${surcharge}. A tile on the right is free.",
                name=name,
                surcharge=surcharge,
            )
            self._actions.confirm(
                Confirmation(
                    Message("Pay to remove it?"),
                    why,
                    Message("Pay ${surcharge}", surcharge=surcharge),
                ),
                move,
            )
        else:
            self._actions.commit(move)

    def _refuse(self, pick: Pick) -> None:
        self._actions.cancel_drag()
        reason = self.objection(pick) or Message("That cannot be done now.")
        if isinstance(move := self.hinted, Lake) and pick == Pick("buy", move.slot):
            reason = terms.PICK_THE_POND
        self._actions.refuse(reason)

    def _miss(self, pick: Pick, point: Point) -> None:
        cell = self._camera.cell_at(point)
        reason = self._table.objection(pick.move_to(cell)) if cell else None
        self._actions.refuse(
            reason or Message("That goes on one of the lit places in your borough.")
        )
