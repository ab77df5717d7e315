"""The column on the left: the players' cards, the amounts that fly to them, and the money tray."""

from typing import TYPE_CHECKING, Any

from pygame import FRect

from game.rules.events import Change
from game.scenes.play.parts import amounts
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.physics.tray import Tray
from game.ui.text.typography import Style

if TYPE_CHECKING:
    from game.scenes.play.scene import Board

_LABEL = Style(14, theme.CHALK)


class Side:
    def __init__(self, board: "Board[Any]") -> None:
        self._board = board
        self._stats = {stat.track: stat for stat in board.stats}
        self.tray = Tray(board.stage.motion)

    def settle(self) -> None:
        board = self._board
        if board.money and board.frame.tray:
            amount, size = board.number(board.person, board.money), _well(board.frame.tray).size
            self.tray.hold(board.person, amount, size, board.tray_tokens())

    def draw(self, canvas: Canvas) -> None:
        board = self._board
        for seat, card in enumerate(board.frame.players):
            board.draw_card_of(canvas, seat, card)
        if board.money and (rect := board.frame.tray):
            alone, money = board.match.people == [board.person], self._stats[board.money].name
            label = f"Your {money}" if alone else f"{board.players[board.person].name}’s {money}"
            wordings = [label, money.capitalize()]
            if board.tray_tokens():
                wordings = [f"{words} and {board.tokens_name}" for words in wordings]
            words = canvas.first_fitting(wordings, _LABEL, rect.w - 8)
            canvas.text(words, (rect.x + 4, rect.y + 10), _LABEL)
            self.tray.draw(canvas, _well(rect))

    def draw_changes(self, canvas: Canvas) -> None:
        board = self._board
        for event, t in board.flow.playback.in_flight:
            if isinstance(event, Change) and event.amount and event.track in self._stats:
                number = board.place_of_number(event.seat, event.track)
                beside_card = board.frame.players[event.seat].right + 44, number[1] + 12
                cause, stat = board.source_of(event) or beside_card, self._stats[event.track]
                words = amounts.amount(stat.icon, event.amount, stat.burden)
                amounts.draw_flight(canvas, words, cause, number, t, board.stage.motion.reduced)


def _well(tray: FRect) -> FRect:
    return rects.cut_top(tray, 24)[1]
