"""The single keys that tell how things stand. Each is answered aloud, and on a card."""

from collections.abc import Callable, Hashable, Sequence
from itertools import groupby, islice
from typing import Any

import pygame
from pygame import FRect

from game.scenes.play import aloud
from game.scenes.play.design import BoardDesign
from game.scenes.play.flow.crier import Crier
from game.scenes.play.flow.session import Session
from game.scenes.play.parts.report import Report, draw_report
from game.scenes.play.state import TableState
from game.scenes.play.words import Words
from game.table.match import Played
from game.ui.access.voice_cues import Cue, Manner
from game.ui.canvas import Canvas
from game.ui.memo import Latest, Same
from game.words.message import Message, Text

_COMMANDS = pygame.KMOD_CTRL | pygame.KMOD_GUI | pygame.KMOD_ALT


class Reports:
    """The card keeps up with the game, and goes with the next key or press."""

    def __init__(
        self,
        session: Session,
        table: TableState[Any],
        words: Words,
        crier: Crier,
        design: BoardDesign[Any],
    ) -> None:
        self._input, self._stage = session.stage.input, session.stage
        self._table, self._words, self._crier, self._design = table, words, crier, design
        # The function keys work in a text field too.
        self._keys: dict[int, Callable[[], Report]] = {
            key: report
            for *keys, report in (
                (pygame.K_i, pygame.K_F5, self._state),
                (pygame.K_m, pygame.K_F6, self._market),
                (pygame.K_s, pygame.K_F7, self._scores),
                (pygame.K_l, pygame.K_F8, self._last_turns),
                (pygame.K_p, pygame.K_F9, self._question),
            )
            for key in keys
        }
        self.showing: Callable[[], Report] | None = None
        self._focused: Hashable = None
        self._report = Latest[Report]()

    def on_key(self, key: int, modifiers: int) -> bool:
        """Return whether the key asked for a report, or only put one away."""
        shown, self.showing = self.showing, None
        focused = self._input.focused
        typed = focused and focused.editor and pygame.K_a <= key <= pygame.K_z
        if key in self._keys and not typed and not modifiers & _COMMANDS:
            self.showing, self._focused = self._keys[key], self._input.attention.focused
            report = self.showing()
            self._stage.announce(aloud.said(report.title, *report.lines), urgent=True)
            return True
        if shown and key == pygame.K_ESCAPE:
            # Or a listener would take it that Esc has closed whatever else is open.
            self._stage.announce(Message("Only the answer to your question is put away."))
            self._crier.start_afresh()
            return True
        return False

    def draw(self, canvas: Canvas, room: FRect) -> None:
        """Draw the card, unless the focus has moved on since it was asked for."""
        if self.showing and canvas.attention.focused != self._focused:
            self.showing = None
        if self.showing:
            key = self.showing, Same(self._table.position), self._crier.question()
            report = self._report.get(key, self.showing)
            draw_report(canvas, room, report)
            canvas.cues.append(Cue(aloud.said(report.title, *report.lines), Manner.URGENT))

    def _state(self) -> Report:
        seat = self._table.person
        return Report(self._table.players[seat].name, self._words.standing(seat))

    def _market(self) -> Report:
        return Report(Message("Market"), self._words.market())

    def _scores(self) -> Report:
        table, progress = self._table, self._words.progress()
        told, scores = self._words.scores(), table.position.scores()
        seats = sorted(range(len(scores)), key=lambda seat: -scores[seat])
        lines = [aloud.fact(table.players[seat].name, told[seat]) for seat in seats]
        stage = aloud.said(progress.round, *progress.to_go[:1])
        if table.position.to_move is None:
            return Report(stage, lines)
        return Report(Message("If it ended now"), [*lines, self._design.score_meaning, stage])

    def _last_turns(self) -> Report:
        """As many as there are seats, the latest last."""
        table = self._table
        turns = groupby(reversed(table.history), lambda played: (played.seat, played.before.round))
        told = (self._turn([*steps][::-1]) for _, steps in turns)
        lines = [*islice(filter(None, told), table.setup.players)][::-1]
        return Report(Message("Lately"), lines or [Message("Nothing has happened yet.")])

    def _turn(self, steps: Sequence[Played]) -> Text:
        events = [event for played in steps for event in played.events]
        return aloud.account(self._words, events, self._design.stats, self._table.players)

    def _question(self) -> Report:
        title, details = self._crier.question()
        return Report(title, [details] if details else [])
