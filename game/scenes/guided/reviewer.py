"""Review: steps through a finished game on the real board, with Hard's second opinions."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from game.rules.position import Move
from game.rules.registry import rule_set
from game.scenes.play.advice import Hint, advice_on
from game.scenes.play.director import BoardMap, Director
from game.scenes.play.handles import Handles
from game.scenes.play.words import Prompt
from game.table.review import Analysis
from game.ui import widgets
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.rects import TOUCH
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, Text, plain
from game.words.phrases import sentences

_MARK = 14


class Reviewer(Director):
    bar_width = 380
    playable = False

    def __init__(self, handles: Handles) -> None:
        self._handles, self._table, self._match = handles, handles.table, handles.match
        self._line = list(handles.match.history)
        self.analysis = Analysis(handles.services.worker, self._line)
        self._advised_on: object = None
        self._seek(0)

    @property
    def step(self) -> int:
        """How many steps have been played on the board."""
        return len(self._match.history)

    def objection(self, moves: Sequence[Move]) -> Text | None:
        return Message("This is a review. To try another move, play on from here.")

    def update(self, dt: float) -> bool:
        judged = self.analysis.work()
        at_rest = not self._table.playback.played
        mark = next((m for m in self.analysis.marks if m.step == self.step and at_rest), None)
        if mark == self._advised_on:
            return judged
        self._advised_on, self.advice = mark, None
        if mark:
            self.advice = advice_on(self._match, mark.better.moves, mark.better.reasons)
            self._handles.bring_into_view(self.advice)
        return True

    def on_key(self, key: int) -> None:
        steps = {
            pygame.K_PAGEUP: self.step - 1,
            pygame.K_PAGEDOWN: self.step + 1,
            pygame.K_HOME: 0,
            pygame.K_END: len(self._line),
        }
        if key in steps:
            self._seek(steps[key])

    def prompt(self, usual: Prompt, hint: Hint | None) -> Prompt:
        if usual.refusal:
            return Prompt(Message("Review"), usual.details, refusal=True)
        if self.step == len(self._line):
            return usual
        play_on = Message("Play on from here"), self._play_on
        move, deed = self.step + 1, self._next_deed()
        if hint:
            both: list[Text] = [
                sentences(why, Message("Instead, {deed}.", deed=deed)) for why in hint.why
            ]
            return Prompt(
                Message("Move {move}, Hard’s advice: {advice}", move=move, advice=hint.title),
                [*both, *hint.why, ""],
                main=play_on,
            )
        details: list[Text] = [Message("Next: {deed}.", deed=deed), ""]
        if self.step == 0:
            how = Message("Step with the arrows above.")
            verdict = Message(
                "The marks are turns that Hard, the best computer player, would improve on."
            )
            if self.analysis.progress == 1 and not self.analysis.marks:
                verdict = Message("Hard, the best computer player, found no clear mistake.")
            details = [sentences(how, verdict), verdict, how, ""]
        results = Message("Score sheet"), self._show_results
        return Prompt(
            Message("Move {move} of {moves}", move=move, moves=len(self._line)),
            details,
            play_on,
            results,
        )

    def _next_deed(self) -> str:
        played = self._line[self.step]
        own = (event for event in played.events if event.seat == played.seat)
        deeds = (row.words for row in map(self._handles.words.narrate, own) if row and not row.lead)
        name = self._table.players[played.seat].name
        ended = played.after.to_move != played.seat
        return plain(
            next(deeds, f"{name} ended the turn" if ended else f"{name} played on")
        ).strip()

    def draw(self, canvas: Canvas, board: BoardMap) -> None:
        later_marks = [mark.step for mark in self.analysis.marks if mark.step > self.step]
        first_mark = [mark.step for mark in self.analysis.marks[:1]]
        mark = next(iter(later_marks + first_mark), None)
        back, rest = rects.cut_left(board.bar, TOUCH + 6, gap=4)
        flag, rest = rects.cut_right(rest, TOUCH + 6, gap=6)
        forward, rail = rects.cut_right(rest, TOUCH + 6, gap=4)
        marks_tip = Message("The next turn that Hard would have played clearly better")
        if mark is None:
            marks_tip = (
                Message("Hard is thinking…")
                if self.analysis.progress < 1
                else Message("Hard found no fault.")
            )
        for glyph, place, step, tip in (
            ("left", back, self.step - 1, Message("One move back (Page Up)")),
            ("right", forward, self.step + 1, Message("One move on (Page Down)")),
            ("hint", flag, mark, marks_tip),
        ):
            seek = (
                partial(self._seek, step)
                if step is not None and 0 <= step <= len(self._line)
                else None
            )
            icon = (glyph_icon(glyph),)
            widgets.button(
                canvas, ("review", glyph), place, icon, seek, widgets.FLOATING, tip, name=tip
            )
        self._draw_rail(canvas, rail)

    def _draw_rail(self, canvas: Canvas, area: FRect) -> None:
        """The whole game as a line to scrub along. It fills up as Hard works through it."""
        rail = rects.centred(area.w - 28, 6, (area.centerx, area.centery + 7))

        def scrub(_: object = None) -> None:
            share = (self._table.pointer[0] - rail.x) / rail.w
            self._seek(round(share * len(self._line)), animated=False)

        def x_of(step: int) -> float:
            return rail.x + rail.w * step / len(self._line)

        canvas.add(
            Control(
                "scrubber", area, Role.VIEW, Message("The whole game"), on_pan=scrub, on_tap=scrub
            )
        )
        canvas.paper(area.move_to(height=area.h - 3), radius=12)
        canvas.panel(rail, theme.PAPER_DEEP, radius=3)
        canvas.panel(rail.move_to(width=rail.w * self.analysis.progress), theme.PAPER_LIP, radius=3)
        marks = self.analysis.marks
        for mark in marks:
            canvas.panel(rects.centred(2, 12, (x_of(mark.step), rail.centery)), theme.INK, 1)
        if self.analysis.progress < 1:
            words = Message(
                "Hard is looking: {percent}%", percent=round(100 * self.analysis.progress)
            )
            canvas.text(words, (rail.centerx, rail.y - 13), styles.FINE_MUTED, "centre")
        else:
            places = rects.spread([x_of(mark.step) for mark in marks], _MARK, rail.right)
            for mark, x in zip(marks, places, strict=True):
                emblem = widgets.emblem(self._table.players[mark.seat].colour, _MARK - 1)
                canvas.picture(emblem, (x, rail.y - 13))
        knob = rects.centred(16, 16, (x_of(self.step), rail.centery))
        canvas.panel(knob, theme.ACCENT, radius=8, stroke=theme.ACCENT_DEEP, thickness=2)

    def _seek(self, step: int, animated: bool = True) -> None:
        step = min(max(step, 0), len(self._line))
        if step != self.step:
            self.advice = self._advised_on = None
            self._handles.seek(step, animated)

    def _show_results(self) -> None:
        self._seek(len(self._line), animated=False)
        self._handles.show_results()

    def _play_on(self) -> None:
        branch = self._match.branch()
        branch.save.title = plain(
            Message("{game} (second try)", game=rule_set(branch.save.game).title)
        )
        self._handles.services.go.play(branch)
