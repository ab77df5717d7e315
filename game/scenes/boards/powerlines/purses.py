"""Whose money may be seen. With the option Hidden money, even a refusal could give it away."""

from game.rules import IllegalMove
from game.rules.position import Move
from game.rules.powerlines import PowerLinesPosition
from game.rules.powerlines.events import Phase
from game.rules.powerlines.legality import Unaffordable
from game.scenes.play.state import TableState
from game.words.message import Message, Text


class Purses:
    def __init__(self, table: TableState[PowerLinesPosition]) -> None:
        self._table = table

    @property
    def hidden(self) -> bool:
        """Whether money is a secret now."""
        table = self._table
        over = table.is_review or table.position.phase is Phase.OVER
        return table.setup.options["hidden_money"] and not over

    @property
    def private(self) -> bool:
        """Whether even the money of whoever has the mouse must be kept off the screen."""
        return self.hidden and self._table.shares_screen

    def shows(self, seat: int) -> bool:
        """Return whether a seat's money may stand on the screen."""
        people = self._table.people
        return not self.hidden or not people or (people == [seat] and not self.private)

    def objection(
        self, position: PowerLinesPosition, move: Move, price_counts: bool = True
    ) -> Text | None:
        """The rules' reason against a move, without the sums if those are private."""
        try:
            position.validate(move)
        except Unaffordable as error:
            if price_counts:
                return Message("You cannot pay that much.") if self.private else error.reason
        except IllegalMove as error:
            return error.reason
        return None
