"""Try it out: computer games on the map, with what they show as it comes in."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.rules.powerlines import atlas
from game.rules.powerlines.atlas import Map
from game.scenes.boards.powerlines import palette
from game.scenes.common.services import Services
from game.scenes.map_editor import trial_words
from game.scenes.map_editor.miniature import BADGE, Mark, Miniature
from game.scenes.map_editor.preview_sheet import PreviewSheet
from game.scenes.map_editor.trial import Trial
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.ui.text.typography import Style
from game.ui.widgets.scroll import Scroll
from game.words.message import Message, Text, plural
from game.words.phrases import sentences

_NEVER_BUILT = Mark(glyph_icon("close"), theme.LOSS, theme.WHITE, brightness=0)
_ALWAYS_WON = Mark(glyph_icon("flag"), theme.ACCENT, theme.INK, brightness=3)
_USUAL_PLAYERS = 4
_PADDING, _GAP, _SCROLL_BAR = 12, 8, 16


class _Card(NamedTuple):
    """One finding: a heading, and paragraphs under it."""

    lines: list[tuple[Text, Style]]
    mark: Mark | None = None

    def height(self, canvas: Canvas, width: float) -> float:
        room = self._text_room(FRect(0, 0, width, 100)).w
        return (
            2 * _PADDING + sum(canvas.paragraph_height(*line, room) + 2 for line in self.lines) - 4
        )

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect, theme.PAPER_WELL, 12)
        room = self._text_room(rect)
        if self.mark:
            self.mark.draw_badge(canvas, (rect.x + _PADDING + BADGE / 2 - 1, room.y + BADGE / 2))
        for words, style in self.lines:
            room.y = canvas.paragraph(words, room, style) + 2

    def _text_room(self, rect: FRect) -> FRect:
        room = rects.inset(rect, _PADDING, _PADDING - 1)
        return rects.cut_left(room, BADGE, gap=6)[1] if self.mark else room


class TrialSheet(PreviewSheet):
    """For a map that has no problems."""

    def __init__(self, services: Services, sheet: Map, on_play: Callable[[int], object]) -> None:
        super().__init__(services.stage)
        self._worker, self._on_play = services.worker, on_play
        self._trials = {n: Trial(sheet, n, self._worker) for n in atlas.player_counts(sheet)}
        self._players = min(self._trials, key=lambda players: abs(players - _USUAL_PLAYERS))
        self._miniature = Miniature(sheet)
        self._scroll = Scroll("findings")

    @property
    def trial(self) -> Trial:
        """The one on show. The others wait, and keep what they have found."""
        return self._trials[self._players]

    def update(self, dt: float) -> bool:
        return self.trial.work()

    def on_leave(self) -> None:
        self._worker.withdraw()

    def draw(self, canvas: Canvas) -> None:
        rooms, trial = self.draw_rooms(canvas, Message("Try it out")), self.trial
        marks = dict.fromkeys(trial.never_built, _NEVER_BUILT)
        marks |= dict.fromkeys(trial.always_won, _ALWAYS_WON)
        self._miniature.draw(canvas, rooms.picture, marks)
        players, column = rects.cut_top(rooms.column, 36, gap=_GAP)
        self._draw_players(canvas, players)
        self._draw_findings(canvas, column)
        self._draw_progress(canvas, rooms.under_picture)
        play = plural("Play with {n} player", "Play with {n} players", n=self._players)
        widgets.button(canvas, "play", rooms.under_column, play, self._play, widgets.MAIN)
        if trial.is_done:
            canvas.lead = sentences(trial_words.verdict(trial), trial_words.minutes(trial))

    def _draw_players(self, canvas: Canvas, row: FRect) -> None:
        counts, label = rects.cut_right(row, 36 * len(self._trials), gap=6)
        name, options = Message("Players"), [(count, str(count)) for count in self._trials]
        with canvas.untold():
            canvas.text(name, label.midleft, styles.PANEL_TITLE, room=label.w)
        widgets.choice(canvas, "players", counts, options, self._players, self._turn_to, name)

    def _draw_findings(self, canvas: Canvas, column: FRect) -> None:
        cards = self._cards()
        heights = [card.height(canvas, column.w) for card in cards]
        if sum(heights) + _GAP * (len(cards) - 1) > column.h:
            heights = [card.height(canvas, column.w - _SCROLL_BAR) for card in cards]
        with self._scroll.view(canvas, column, sum(heights) + _GAP * (len(cards) - 1)) as room:
            for card, height in zip(cards, heights, strict=True):
                rect, room = rects.cut_top(room, height, gap=_GAP)
                card.draw(canvas, rect)

    def _cards(self) -> list[_Card]:
        trial = self.trial
        ink = theme.GAIN if trial_words.is_good(trial) else theme.INK
        verdict = styles.SMALL_BOLD.coloured(ink) if trial.outcomes else styles.SMALL_MUTED
        length: list[tuple[Text, Style]] = [(trial_words.length(trial), styles.SMALL_TITLE)]
        if minutes := trial_words.minutes(trial):
            length.append((minutes, styles.SMALL))
        cards = [_Card([*length, (trial_words.verdict(trial), verdict)])]
        for heading, places, mark in (
            (Message("Never built"), trial.never_built, _NEVER_BUILT),
            (Message("Always the winner’s"), trial.always_won, _ALWAYS_WON),
        ):
            listing = (trial_words.names(places), styles.SMALL)
            if not places and not trial.is_done:
                listing = Message("None so far"), styles.SMALL_MUTED
            cards.append(_Card([(heading, styles.PANEL_TITLE), listing], mark))
        if trial.is_done and (untried := trial.untried):
            heading, names = Message("Regions that were never in play"), trial_words.names(untried)
            cards.append(_Card([(heading, styles.PANEL_TITLE), (names, styles.SMALL)]))
        return cards

    def _draw_progress(self, canvas: Canvas, row: FRect) -> None:
        trial = self.trial
        canvas.text(trial_words.progress(trial), (row.x + 2, row.y + 11), styles.SMALL_BOLD)
        track = FRect(row.x, row.y + 26, row.w, 12)
        canvas.panel(track, theme.PAPER_DEEP, 6, theme.PAPER_LIP, 1)
        done = track.move_to(width=track.h + (track.w - track.h) * trial.progress)
        canvas.panel(done, theme.GAIN if trial.is_done else palette.METER, 6)

    def _turn_to(self, players: int) -> None:
        self._worker.withdraw()
        self._players = players

    def _play(self) -> None:
        self.dismiss()
        self._on_play(self._players)
