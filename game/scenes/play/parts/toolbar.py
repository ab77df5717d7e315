"""The top bar's buttons and their keys: Menu, Undo, Redo, Hint, Log and Rules."""

from typing import TYPE_CHECKING, Any

import pygame

from game.scenes.play.flow.hints import Advice, Adviser
from game.scenes.play.flow.undo import TakeBack
from game.scenes.play.parts.log import Log
from game.scenes.play.parts.top_bar import Tool
from game.scenes.rulebook.scene import Rulebook
from game.scenes.sheets.pause import Pause
from game.ui.text.line_edit import SHORTCUT

if TYPE_CHECKING:
    from game.scenes.play.scene import Board

_KEYS = {pygame.K_F1: "Rules", pygame.K_F2: "Hint", pygame.K_F3: "Log"}


class Toolbar:
    def __init__(self, board: "Board[Any]") -> None:
        self._board, self._stage = board, board.stage
        self.take_back = TakeBack(board.stage, board.match, board.flow, board.banners)
        self.adviser = Adviser(board.services, board.match, self._on_advice)

    def tools(self) -> list[Tool]:
        reference = [
            Tool("Log", self._open_log, "All that has happened (F3)"),
            Tool("Rules", self._open_rules, "The rulebook, and every piece (F1)"),
        ]
        if self._board.director:
            return reference
        return [*self.take_back.tools(), self._hint(), *reference]

    def on_key(self, key: int, modifiers: int) -> None:
        label = _KEYS.get(key)
        if modifiers & SHORTCUT and key in (pygame.K_y, pygame.K_z):
            label = "Undo" if key == pygame.K_z and not modifiers & pygame.KMOD_SHIFT else "Redo"
        if key == pygame.K_ESCAPE:
            self._step_back()
        elif label == "Hint":
            self._stage.input.using_keyboard = True
        for tool in self.tools():
            if tool.label == label and tool.action:
                tool.action()

    def open_menu(self) -> None:
        board = self._board
        self._stage.push(Pause(board.services, board.match, saved=board.director is None))

    def _step_back(self) -> None:
        """Esc opens the menu only once there is nothing else to put away."""
        if self._board.flow.held_back:
            self.take_back.undo()
        elif self._board.chosen_view is not None:
            self._board.show_own()
        elif self.adviser.wanted:
            self.adviser.dismiss()
        else:
            self.open_menu()

    def _hint(self) -> Tool:
        if self._board.flow.deciding is None or not self._board.can_hint():
            return Tool("Hint", None, "A hint is there when you have a choice to make.")
        return Tool("Hint", self._ask_for_hint, "What the best computer player would do (F2)")

    def _ask_for_hint(self) -> None:
        self._board.show_own()
        self.adviser.toggle()

    def _on_advice(self, advice: Advice) -> None:
        self._board.bring_into_view(advice)
        self._stage.input.lead_focus_to(None)

    def _open_log(self) -> None:
        self._stage.push(Log(self._stage, self._board.match, self._board.narrate))

    def _open_rules(self) -> None:
        board, teaching = self._board, self._board.teaching
        chapter = teaching.chapters[board.position.phase]
        self._stage.push(Rulebook(self._stage, board.match.save.game, teaching.gallery(), chapter))
