"""Undo and Redo as a player meets them: the buttons, the question and the announcements."""

from game.rules.registry import rule_set
from game.scenes.common.dialogs import Answer, Dialog
from game.scenes.play.flow.session import Session
from game.scenes.play.flow.turns import Flow
from game.scenes.play.words import Banner, Tool
from game.scenes.sheets.shortcuts import COMMAND
from game.table.match import Played
from game.table.save import Save
from game.ui.text.typography import counted


class TakeBack:
    def __init__(self, session: Session, flow: Flow) -> None:
        self._session, self._flow = session, flow
        self._stage, self._match, self._banners = session.stage, session.match, session.banners
        self._keep_line = self._match.on_abandon
        self._match.on_abandon = self._on_abandon

    def tools(self) -> list[Tool]:
        """Redo stands to the left, so that its coming and going never moves Undo."""
        if self._session.held_back:
            undo = Tool("Undo", self.undo, f"Take back this move ({COMMAND}+Z)")
        elif steps := self._match.undoable():
            undo = Tool(
                "Undo", self.undo, f"Take back {self._whose(steps)} last move ({COMMAND}+Z)"
            )
        elif self._match.save.strict_undo and self._match.history:
            undo = Tool("Undo", None, "With strict undo, a finished turn is final.")
        else:
            undo = Tool("Undo", None, "There is nothing to take back yet.")
        if steps := self._match.redoable():
            return [
                Tool("Redo", self.redo, f"Make {self._whose(steps)} move again ({COMMAND}+Y)"),
                undo,
            ]
        return [undo]

    def undo(self) -> None:
        steps = self._match.undoable()
        if self._session.held_back:
            self._flow.undo()
        elif steps and (rounds := self._match.position.round - steps[0].before.round) > 1:
            span = counted(rounds, rule_set(self._match.save.game).round_name)
            words = f"{self._whose(steps)} last move by hand was {span} ago. Redo can restore them."
            answers = [Answer("Take it all back", self._undo_step), Answer("Leave it")]
            self._stage.push(Dialog(self._stage, f"Take back {span}?", words, answers))
        elif any(played.reveals for played in steps) and not self._match.save.undid_reveal:
            words = (
                "Something new has been turned up since, and everyone now knows what comes next. "
                "You will not be asked again in this game."
            )
            answers = [Answer("Leave it"), Answer("Take it back", self._undo_step)]
            self._stage.push(Dialog(self._stage, "Take back the move?", words, answers))
        elif steps:
            self._undo_step()

    def redo(self) -> None:
        if self._match.redoable():
            self._flow.redo()

    def _undo_step(self) -> None:
        whose = self._whose(self._match.undoable())
        self._flow.undo()
        self._banners.announce(Banner(f"{whose} move is taken back"))

    def _whose(self, steps: list[Played]) -> str:
        return f"{self._match.seats[steps[0].seat].name}’s"

    def _on_abandon(self, line: Save) -> None:
        self._keep_line(line)
        detail = "The moves that were taken back are kept as a saved game."
        self._banners.announce(Banner("Nothing is lost", detail, important=True))
