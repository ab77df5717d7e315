"""The top bar's buttons and their keys: Menu, Undo, Redo, Hint, Log, Rules and Mute."""

import pygame

from game.scenes.common.mute import mute_button
from game.scenes.common.twist_note import TwistNote
from game.scenes.play.design import Teaching
from game.scenes.play.flow.hints import Adviser
from game.scenes.play.flow.undo import TakeBack
from game.scenes.play.handles import Handles
from game.scenes.play.parts.log import Log
from game.scenes.play.words import Tool
from game.scenes.sheets.pause import Pause
from game.table.review import Bookmark
from game.ui.access.voice_cues import VOICE_BUTTON
from game.ui.input.keys import is_shortcut
from game.words.message import Message

_KEYS = {pygame.K_F1: "rules", pygame.K_F2: "hint", pygame.K_F3: "log"}
_WITH_COMMAND = {pygame.K_r: "rules", pygame.K_i: "hint", pygame.K_l: "log", pygame.K_y: "redo"}
"""A Mac's function keys need Fn, so each has a letter too."""


class Toolbar:
    def __init__(
        self, handles: Handles, take_back: TakeBack, adviser: Adviser, teaching: Teaching
    ) -> None:
        self._services, self._match, self._stage = (
            handles.services,
            handles.match,
            handles.services.stage,
        )
        self._table, self._actions, self._words = handles.table, handles.actions, handles.words
        self._take_back, self._adviser, self._teaching = take_back, adviser, teaching
        self._catch_up, self._mute = handles.catch_up, mute_button(self._services).action
        self.bookmark: Bookmark | None = None
        """In a second try, where its review was left."""

    def tools(self) -> list[Tool]:
        """Return the buttons on the right, as they stand now."""
        reference = [
            Tool("log", Message("Log"), self._open_log, Message("All that has happened (F3)")),
            Tool(
                "rules",
                Message("Rules"),
                self._open_rules,
                Message("The rulebook, and every piece (F1)"),
            ),
        ]
        if voice := self._stage.voice_button:
            reference.append(
                Tool(VOICE_BUTTON, voice.label, voice.action, voice.tip, False, voice.glyph)
            )
        glyph, label, _ = mute_button(self._services)
        reference.append(Tool("mute", label, self._mute, label, captioned=False, glyph=glyph))
        if self._table.directed:
            return reference
        return [*self._take_back.tools(), self._hint(), *reference]

    def on_key(self, key: int, modifiers: int) -> None:
        """Do what a shortcut stands for."""
        wanted = _KEYS.get(key)
        if is_shortcut(modifiers):
            wanted = _WITH_COMMAND.get(key, wanted)
            if key == pygame.K_z:
                wanted = "redo" if modifiers & pygame.KMOD_SHIFT else "undo"
        if key == pygame.K_ESCAPE:
            self._step_back()
        elif wanted == "hint":
            self._stage.input.using_keyboard = True
        for tool in self.tools():
            if tool.key == wanted and tool.action:
                tool.action()

    def open_menu(self) -> None:
        """Pause the game."""
        saved = not self._table.directed
        self._stage.push(Pause(self._services, self._match, saved, self._catch_up, self.bookmark))

    def _step_back(self) -> None:
        """Esc opens the menu only once there is nothing else to put away."""
        if self._table.held_back:
            self._take_back.undo()
        elif self._table.looking_at is not None:
            self._actions.look_back()
        elif self._adviser.wanted or self._adviser.promised:
            self._adviser.put_away()
        else:
            self.open_menu()

    def _hint(self) -> Tool:
        table = self._table
        to_come = table.people and table.position.to_move is not None
        if not to_come or table.held_back or table.behind_curtain:
            return Tool(
                "hint",
                Message("Hint"),
                None,
                Message("A hint is there when you have a choice to make."),
            )
        return Tool(
            "hint",
            Message("Hint"),
            self._ask_for_hint,
            Message("What the best computer player would do (F2)"),
        )

    def _ask_for_hint(self) -> None:
        self._actions.look_back()
        self._actions.cancel_drag()  # The keys could reach only the places for that piece.
        self._adviser.toggle()
        self._actions.ignore_second_click()

    def _open_log(self) -> None:
        self._stage.push(Log(self._stage, self._match, self._words.narrate))

    def _open_rules(self) -> None:
        from game.scenes.rulebook.scene import Rulebook  # Its parser would hold up the start.

        chapter = self._teaching.chapters[self._table.position.phase]
        setup, gallery = self._table.setup, self._teaching.gallery_for(self._table.setup)
        self._stage.push(Rulebook(self._stage, setup.game, gallery, chapter, TwistNote.of(setup)))
