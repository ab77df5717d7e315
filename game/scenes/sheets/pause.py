"""The menu behind the board's top left button."""

from functools import partial

from game.scenes.common.dialogs import BUTTON_HEIGHT, Sheet
from game.scenes.common.services import Services
from game.scenes.sheets.seating import Seating
from game.scenes.sheets.settings import SettingsSheet
from game.scenes.sheets.shortcuts import Shortcuts
from game.table.match import Match
from game.ui import widgets
from game.ui.access.controls import Action
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.words.message import Message

_GAP = 10


class Pause(Sheet):
    def __init__(self, services: Services, match: Match, saved: bool) -> None:
        """`saved` is false for a lesson or a review, which leave no trace."""
        super().__init__(services.stage)
        self._services, self._saved = services, saved
        push = self.stage.push
        self._entries: dict[str, tuple[Message, Action | None]] = {
            "seats": (
                Message("Who plays"),
                (lambda: push(Seating(self.stage, match))) if saved else None,
            ),
            "new game": (Message("New game"), partial(services.go.set_up, match.save.game)),
            "settings": (Message("Settings"), lambda: push(SettingsSheet(services))),
            "home": (Message("Home screen"), services.go.home),
            "keyboard": (Message("Keyboard"), lambda: push(Shortcuts(self.stage))),
            "quit": (Message("Quit Citybox"), services.go.quit),
        }

    def draw(self, canvas: Canvas) -> None:
        count = 1 + len(self._entries) // 2
        room = self.draw_paper(canvas, Message("Paused"), 400, count * (BUTTON_HEIGHT + _GAP) + 20)
        note, room = rects.cut_bottom(room, 16, gap=14)
        first, *rows = rects.rows(room, count, _GAP)
        widgets.button(
            canvas, "back", first, Message("Back to the game"), self.dismiss, widgets.MAIN
        )
        cells = [cell for row in rows for cell in rects.columns(row, 2, _GAP)]
        for (key, (label, action)), cell in zip(self._entries.items(), cells, strict=True):
            widgets.button(canvas, key, cell, label, action)
        words, colour = Message("The game is saved after every move."), theme.MUTED
        if not self._saved:
            words = Message("Nothing that you do here is saved.")
        elif self._services.store.trouble:
            words, colour = Message("This game could not be saved."), theme.LOSS
        canvas.text(words, note.center, styles.SMALL.coloured(colour), "centre")
