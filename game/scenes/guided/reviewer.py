"""Review: steps through a finished game on the real board, with the coach's marks."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from game.rules.position import Move
from game.scenes.common.rounds import round_words
from game.scenes.guided.chances_chart import ChartData, draw_chances, draw_progress, draw_size
from game.scenes.guided.verdicts import describe_mark
from game.scenes.play.advice import Advice, Alternative, Hint, advice_on
from game.scenes.play.director import BoardMap, Director
from game.scenes.play.handles import Handles
from game.scenes.play.runner_up import why_worse
from game.scenes.play.words import Prompt
from game.table.review import Analysis, Bookmark, Mark
from game.ui import widgets
from game.ui.access.controls import Action, Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.rects import TOUCH
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, Text, plain
from game.words.phrases import sentences

_LOWEST_BOARD, _LOWEST_CHART, _TALLEST_CHART = 440, 130, 200
_CHART_SHARE = 0.255
_BUTTON, _PLAQUE = TOUCH + 6, 176


class Reviewer(Director):
    """In a window that is too low for both, the chart lies over the board until it is put away."""

    bar_width = _PLAQUE + 4 * (_BUTTON + 4)
    playable = False

    def __init__(self, handles: Handles, bookmark: Bookmark | None = None) -> None:
        self._handles, self._table, self._match = handles, handles.table, handles.match
        self._line = list(handles.match.history)
        self.analysis = (
            bookmark.analysis if bookmark else Analysis(handles.services.worker, self._line)
        )
        self._mark: Mark | None = None
        """The one on show. It stays while it is looked at, though a costlier turn is found."""
        self._unfolded = bookmark is None
        starts = {played.before.round: n for n, played in reversed(list(enumerate(self._line)))}
        self._rounds = sorted((step, number) for number, step in starts.items())
        self._seek(bookmark.step if bookmark else 0)
        self._begun = bookmark is not None
        """Until the person moves the board, a mark on the first turn leaves the opening alone."""

    @property
    def step(self) -> int:
        """How many steps have been played on the board."""
        return len(self._match.history)

    @property
    def _is_docked(self) -> bool:
        return self.foot_height(self._table.window) > 0

    @property
    def _covers_board(self) -> bool:
        return self._unfolded and not self._is_docked

    def foot_height(self, window: FRect) -> float:
        height = min(window.h * _CHART_SHARE, window.h - _LOWEST_BOARD, _TALLEST_CHART)
        return round(height) if height >= _LOWEST_CHART else 0

    def objection(self, moves: Sequence[Move]) -> Text | None:
        return Message("This is a review. To try another move, play on from here.")

    def update(self, dt: float) -> bool:
        judged = self.analysis.work()
        mark = None
        # Rings would be drawn over a chart that covers the board.
        if self._begun and not (self._table.playback.played or self._covers_board):
            mark = next((m for m in self.analysis.marks if m.step == self.step), self._mark)
        if mark == self._mark:
            return judged
        self._mark, self.advice = mark, self._advice_for(mark) if mark else None
        if self.advice:
            self._handles.bring_into_view(self.advice)
        return True

    def _advice_for(self, mark: Mark) -> Advice:
        verdict = mark.verdict
        worse = Alternative(advice_on(self._match, verdict.worse), verdict.reasons)
        return replace(advice_on(self._match, verdict.better, verdict.reasons), runner_up=worse)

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
        if self._mark and hint:
            title = (
                Message("Well played: {advice}")
                if self._mark.is_best
                else Message("Better: {advice}")
            )
            again = Message("Try it again"), self._play_on
            return Prompt(title.given(advice=hint.title), [*hint.why, ""], again)
        if self.step:
            details: list[Text] = [Message("{deed}.", deed=self._last_deed()), ""]
        else:
            how = Message("Drag along the chart, or click a mark.")
            marks = Message("Red marks are costly turns, and green ones the best.")
            if self.analysis.progress == 1 and all(m.is_best for m in self.analysis.marks):
                marks = Message("The coach found no clear mistake.")
            details = [sentences(how, marks), marks, how, ""]
            if self.analysis.progress == 1 and not self.analysis.marks:
                details = [marks, ""]
        return Prompt(
            Message("Move {move} of {moves}", move=self.step, moves=len(self._line)),
            details,
            (Message("Play on from here"), self._play_on),
            (Message("Score sheet"), self._show_results),
            about=self._line[self.step - 1].seat if self.step else None,
        )

    def _last_deed(self) -> str:
        played = self._line[self.step - 1]
        own = (event for event in played.events if event.seat == played.seat)
        deeds = (row.words for row in map(self._handles.words.narrate, own) if row and not row.lead)
        name = self._table.players[played.seat].name
        # Translators: This and "{name} played on" are the {deed} of "{deed}."
        ended = Message("{name} ended the turn", name=name)
        went_on = Message("{name} played on", name=name)
        return plain(next(deeds, went_on if played.after.to_move == played.seat else ended)).strip()

    def draw(self, canvas: Canvas, board: BoardMap) -> None:
        self._draw_bar(canvas, board.bar)
        window = canvas.bounds
        if self._is_docked:
            foot = rects.cut_bottom(window, self.foot_height(window))[0]
            self._draw_chart(canvas, rects.inset(foot, 8, 0).move_to(height=foot.h - 9))
        elif self._unfolded:
            canvas.turn_to_top(canvas.attention)
            canvas.panel(window, theme.SCRIM, radius=0)
            foot, card = rects.cut_bottom(rects.inset(window, 8, 8), 56, gap=9)
            self._draw_chart(canvas, card)
            canvas.paper(foot, 16)
            widgets.voice_button(canvas, rects.inset(foot, 8, 6))
            label = Message("Show the board")
            place = rects.centred(canvas.measure(label, styles.LABEL) + 60, 44, foot.center)
            widgets.button(canvas, ("review", "board"), place, label, self._fold, widgets.MAIN)

    def _draw_chart(self, canvas: Canvas, card: FRect) -> None:
        data = ChartData(
            self.analysis,
            self._table.players,
            self._rounds,
            round_words(self._match.save.game).heading,
            len(self._line),
            self.step,
            self._mark,
            self._captions(),
        )
        draw_chances(canvas, card, data, self._slide, self._pick, lambda: self._table.pointer)

    def _captions(self) -> list[Text]:
        """Wordings of the mark's size, of the worse turn and, for a mistake, of its flaw."""
        mark, advice, contrast = self._mark, self.advice, self._handles.contrast
        if mark is None or advice is None or advice.runner_up is None:
            return []
        size = describe_mark(self.analysis.charted(mark), self._table.players[mark.seat].name)
        worse = contrast.name(advice, advice.runner_up.turn)
        if mark.is_best:
            return [sentences(size, Message("The plain one: {advice}.", advice=worse)), size]
        deed = Message("Played: {advice}.", advice=worse)
        flaw = why_worse(contrast, advice, advice.runner_up)
        return [sentences(size, deed, flaw), sentences(deed, flaw), sentences(size, deed), size]

    def _draw_bar(self, canvas: Canvas, bar: FRect) -> None:
        marks = self.analysis.marks
        mark = next((each for each in marks if each.step > self.step), next(iter(marks), None))
        tip = Message("The next marked turn")
        if mark is None:
            looking = self.analysis.progress < 1
            tip = Message("The coach is looking…") if looking else Message("No turn is marked.")
        back = partial(self._seek, self.step - 1) if self.step else None
        on = partial(self._seek, self.step + 1) if self.step < len(self._line) else None
        buttons: list[tuple[str, Action | None, Message]] = [
            ("left", back, Message("One move back (Page Up)")),
            ("right", on, Message("One move on (Page Down)")),
            ("hint", partial(self._pick, mark) if mark else None, tip),
        ]
        if not self._is_docked:
            buttons.insert(0, ("eye", self._unfold, Message("Show the chart")))
        row, rest = rects.cut_right(bar, len(buttons) * (_BUTTON + 4) - 4, gap=4)
        for (glyph, action, name), place in zip(
            buttons, rects.columns(row, len(buttons), 4), strict=True
        ):
            icon, key = (glyph_icon(glyph),), ("review", glyph)
            widgets.button(canvas, key, place, icon, action, widgets.FLOATING, name, name=name)
        plaque = rects.cut_right(rest, _PLAQUE)[0].move_to(height=bar.h - 3)
        if self._mark and (captions := self._captions()):
            canvas.paper(plaque, 12)
            canvas.add(Control("verdict", plaque, Role.NOTE, captions[0], tip=captions[0]))
            mark = self.analysis.charted(self._mark)
            draw_size(canvas, plaque, mark, self._table.players[mark.seat])
        elif self.analysis.progress < 1 and not self._is_docked:
            canvas.paper(plaque, 12)
            draw_progress(canvas, rects.inset(plaque, 12, 0), self.analysis.progress)

    def _fold(self) -> None:
        self._unfolded = False

    def _unfold(self) -> None:
        self._unfolded, self.advice, self._mark = True, None, None

    def _slide(self, share: float) -> None:
        self._seek(round(share * len(self._line)), animated=False)

    def _pick(self, mark: Mark) -> None:
        self._fold()
        self._seek(mark.step, animated=False)
        self._handles.actions.look_back()

    def _seek(self, step: int, animated: bool = True) -> None:
        step, self._begun = min(max(step, 0), len(self._line)), True
        if step != self.step:
            self.advice = self._mark = None
            self._handles.seek(step, animated)

    def _show_results(self) -> None:
        self._seek(len(self._line), animated=False)
        self._handles.show_results()

    def _play_on(self) -> None:
        self._handles.services.go.try_again(Bookmark(self._match, self.step, self.analysis))
