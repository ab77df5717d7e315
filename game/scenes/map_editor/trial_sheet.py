"""Try it out: computer games on the map, with what they show as it comes in."""

from collections.abc import Callable

from pygame import FRect

from game.rules.powerlines import atlas
from game.rules.powerlines.atlas import Map
from game.scenes.boards.powerlines import palette
from game.scenes.common.services import Services
from game.scenes.map_editor import trial_words
from game.scenes.map_editor.miniature import Miniature
from game.scenes.map_editor.preview_sheet import PreviewSheet
from game.scenes.map_editor.trial import Trial
from game.scenes.map_editor.trial_cards import ALWAYS_WON, NEVER_BUILT, draw_cards
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.ui.widgets.scroll import Scroll
from game.words.message import Message, plural
from game.words.phrases import sentences

_USUAL_PLAYERS = 4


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
        marks = dict.fromkeys(trial.never_built, NEVER_BUILT)
        marks |= dict.fromkeys(trial.always_won, ALWAYS_WON)
        self._miniature.draw(canvas, rooms.picture, marks)
        players, column = rects.cut_top(rooms.column, 36, gap=8)
        self._draw_players(canvas, players)
        draw_cards(canvas, column, trial, self._scroll)
        self._draw_progress(canvas, rooms.under_picture)
        play = plural("Play with {n} player", "Play with {n} players", n=self._players)
        widgets.button(canvas, "play", rooms.under_column, play, self._play, widgets.MAIN)
        if trial.is_done:
            canvas.lead = sentences(trial_words.verdict(trial), trial_words.minutes(trial))

    def _draw_players(self, canvas: Canvas, row: FRect) -> None:
        counts, label = rects.cut_right(row, 35 * len(self._trials), gap=6)
        name, options = Message("Players"), [(count, str(count)) for count in self._trials]
        with canvas.untold():
            canvas.text(name, label.midleft, styles.PANEL_TITLE, room=label.w)
        widgets.choice(canvas, "players", counts, options, self._players, self._turn_to, name)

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
