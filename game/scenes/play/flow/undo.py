"""Undo and Redo as a player meets them: the buttons, the question and the announcements."""

from functools import partial

from game.scenes.common.dialogs import Answer, Dialog
from game.scenes.common.players import Player
from game.scenes.common.rounds import round_words
from game.scenes.play.flow.session import Session
from game.scenes.play.flow.turns import Flow
from game.scenes.play.words import Banner, Tool, Words
from game.scenes.sheets.shortcuts import REDO_KEYS, UNDO_KEYS
from game.table.match import Played
from game.table.save import Save
from game.words.message import Message, Text
from game.words.phrases import sentences


class TakeBack:
    def __init__(self, session: Session, flow: Flow, words: Words) -> None:
        self._session, self._flow, self._words = session, flow, words
        self._stage, self._match, self._banners = session.stage, session.match, session.banners
        self._keep_line = self._match.on_abandon
        self._match.on_abandon = self._on_abandon

    def tools(self) -> list[Tool]:
        """Return the buttons. Redo stands to the left, so that its coming never moves Undo."""
        undo = partial(Tool, "undo", Message("Undo"))
        if self._session.held_back:
            tools = [undo(self.undo, Message("Take back this move ({keys})", keys=UNDO_KEYS))]
        elif steps := self._match.undoable():
            tools = [
                undo(
                    self.undo,
                    Message(
                        "Take back {name}’s last move ({keys})",
                        name=self._mover(steps),
                        keys=UNDO_KEYS,
                    ),
                )
            ]
        elif self._match.save.strict_undo and self._match.history:
            tools = [undo(None, Message("With strict undo, a finished turn is final."))]
        else:
            tools = [undo(None, Message("There is nothing to take back yet."))]
        if steps := self._match.redoable():
            tip = Message(
                "Make {name}’s move again ({keys})", name=self._mover(steps), keys=REDO_KEYS
            )
            tools.insert(0, Tool("redo", Message("Redo"), self.redo, tip))
        return tools

    def undo(self) -> None:
        """Take a move back, asking first if that undoes much or shows what comes next."""
        steps = self._match.undoable()
        if self._session.held_back:
            self._flow.undo()
        elif steps and (rounds := self._match.position.round - steps[0].before.round) > 1:
            wordings = round_words(self._match.save.game)
            words: Text = wordings.last_by_hand.given(n=rounds, name=self._mover(steps))
            answers = [
                Answer(Message("Take it all back"), self._undo_step),
                Answer(Message("Leave it")),
            ]
            self._stage.push(
                Dialog(self._stage, wordings.take_back.given(n=rounds), words, answers)
            )
        elif any(played.reveals for played in steps) and not self._match.save.undid_reveal:
            words = sentences(
                self._account_of(steps[0]),
                Message(
                    "Something new has been turned up since, and everyone now knows what comes "
                    "next. You will not be asked again in this game."
                ),
            )
            title = Message("Take back {name}’s move?", name=self._mover(steps))
            answers = [
                Answer(Message("Leave it")),
                Answer(Message("Take it back"), self._undo_step),
            ]
            mover = Player.of(self._match.seats[steps[0].seat])
            self._stage.push(Dialog(self._stage, title, words, answers, mover))
        elif steps:
            self._undo_step()

    def redo(self) -> None:
        """Make the move again, if there is one."""
        if self._match.redoable():
            self._flow.redo()

    def _undo_step(self) -> None:
        name = self._mover(self._match.undoable())
        self._flow.undo()
        self._banners.announce(Banner(Message("{name}’s move is taken back", name=name)))

    def _account_of(self, played: Played) -> Message | None:
        """What a step did: its first headline in the log or, failing that, its player's caption."""
        rows = filter(None, map(self._words.narrate, played.events))
        told = [*(row.words for row in rows if not row.lead), *self._words.last_deed(played.seat)]
        return Message("{deed}.", deed=told[0]) if told else None

    def _mover(self, steps: list[Played]) -> str:
        return self._match.seats[steps[0].seat].shown_name

    def _on_abandon(self, line: Save) -> None:
        self._keep_line(line)
        detail = Message("The moves that were taken back are kept as a saved game.")
        self._banners.announce(Banner(Message("Nothing is lost"), detail, important=True))
