"""Whose money may be seen. With the option Hidden money, even a refusal could give it away."""

from typing import TYPE_CHECKING

from game.rules import IllegalMove
from game.rules.position import Move
from game.rules.powerlines import PowerLinesPosition
from game.rules.powerlines.events import Phase
from game.rules.powerlines.legality import Unaffordable

if TYPE_CHECKING:
    from game.scenes.boards.powerlines.view import PowerLinesBoard


class Purses:
    def __init__(self, board: "PowerLinesBoard") -> None:
        self._board = board

    @property
    def hidden(self) -> bool:
        board = self._board
        over = board.is_review or board.position.phase is Phase.OVER
        return board.match.save.options["hidden_money"] and not over

    @property
    def private(self) -> bool:
        """Whether even the money of whoever has the mouse must be kept off the screen."""
        return self._board.shares_screen and self.hidden

    def shows(self, seat: int) -> bool:
        return not self.hidden or self._board.match.people in ([seat], [])

    def objection(
        self, position: PowerLinesPosition, move: Move, price_counts: bool = True
    ) -> str | None:
        """The rules' reason against a move, without the sums if those are private."""
        try:
            position.validate(move)
        except Unaffordable as error:
            if price_counts:
                return "You cannot pay that much." if self.private else str(error)
        except IllegalMove as error:
            return str(error)
        return None
