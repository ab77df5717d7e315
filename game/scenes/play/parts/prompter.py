"""Decides what the strip along the bottom says: the game's question, or something more pressing."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from game.scenes.play.flow.hints import Hint
from game.scenes.play.parts.prompt import Prompt
from game.scenes.play.parts.toolbar import Toolbar
from game.ui.text.typography import Text

if TYPE_CHECKING:
    from game.scenes.play.scene import Board

_HURRY = "Click anywhere to hurry."


class Prompter:
    def __init__(self, board: "Board[Any]", toolbar: Toolbar) -> None:
        self._board, self._toolbar = board, toolbar
        self.refusal: str | None = None
        """Why the latest attempt at a move was turned down."""

    def prompt(self, hint: Hint | None) -> Prompt:
        if director := self._board.director:
            return director.prompt(self._usual(None), hint)
        return self._usual(hint)

    def _usual(self, hint: Hint | None) -> Prompt:
        board = self._board
        if board.flow.held_back:
            return self._confirmation()
        if board.flow.deciding is not None:
            return self._question(board.flow.deciding, hint)
        if board.acting is not None:
            return self._commentary(board.acting)
        details = ["Click a player to see what they built."]
        return Prompt("The game is over", details, main=("Score sheet", board.show_results))

    def _confirmation(self) -> Prompt:
        board = self._board
        return Prompt(
            f"{board.players[board.person].name}, is that your move?",
            ["Something new is turned up next, so it cannot be taken back.", "It will be final."],
            main=("End turn" if board.reveals_end_turns else "Confirm", board.flow.end_turn),
            secondary=("Take it back", self._toolbar.take_back.undo),
        )

    def _question(self, seat: int, hint: Hint | None) -> Prompt:
        prompt, adviser = self._board.ask(seat), self._toolbar.adviser
        if hint and self._board.stage.drag.held is None:
            prompt = replace(prompt, title=f"Hint: {hint.title}", details=hint.why)
        elif adviser.wanted and not adviser.advice:
            prompt = replace(prompt, details=["Thinking of a hint…"])
        return replace(prompt, details=[self.refusal], refusal=True) if self.refusal else prompt

    def _commentary(self, seat: int) -> Prompt:
        player = self._board.players[seat]
        if self._board.flow.playback.played is None:
            return Prompt(f"{player.name} is thinking…", [player.kind])
        told: list[Text] = [f"{deed}. {_HURRY}" for deed in self._board.last_deed(seat)]
        return Prompt(f"{player.name}’s turn", [*told, _HURRY])
