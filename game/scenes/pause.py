"""The menu behind the board's top left button."""

from functools import partial

from game.scenes.dialogs import BUTTON_HEIGHT, Sheet
from game.scenes.seating import Seating
from game.scenes.services import Services
from game.scenes.settings import SettingsSheet
from game.table.match import Match
from game.ui import layout, theme, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Action
from game.ui.text import Style

_GAP = 9


class Pause(Sheet):
    def __init__(self, services: Services, match: Match) -> None:
        super().__init__(services.stage)
        self._services = services
        self._entries: list[tuple[str, Action]] = [
            ("Back to the game", self.dismiss),
            ("Who plays", lambda: self.stage.push(Seating(self.stage, match))),
            ("Settings", lambda: self.stage.push(SettingsSheet(services))),
            ("New game", partial(services.go.set_up, match.save.game)),
            ("Home screen", services.go.home),
            ("Quit Citybox", self.stage.clear),
        ]

    def draw(self, canvas: Canvas) -> None:
        height = min(len(self._entries) * (BUTTON_HEIGHT + _GAP) + 22, canvas.bounds.h - 108)
        note, room = layout.cut_bottom(self.draw_paper(canvas, "Paused", 300, height), 16, gap=14)
        cells = layout.rows(room, len(self._entries), _GAP)
        for index, ((label, action), cell) in enumerate(zip(self._entries, cells, strict=True)):
            look = widgets.ON_PAPER if index else widgets.MAIN
            widgets.button(canvas, label, cell, label, action, look)
        if self._services.store.trouble:
            words, colour = "This game could not be saved.", theme.LOSS
        else:
            words, colour = "The game is saved after every move.", theme.MUTED
        canvas.text(words, note.center, Style(14, colour), "centre")
