"""The menu behind the board's top left button."""

from functools import partial

from game.scenes.common.deal_code import DealCode
from game.scenes.common.dialogs import BUTTON_HEIGHT, Answer, Dialog, Sheet
from game.scenes.common.faces import draw_huddle
from game.scenes.common.players import players_of
from game.scenes.common.services import Services
from game.scenes.sheets.finishing import Finishing
from game.scenes.sheets.seating import Seating
from game.scenes.sheets.settings import SettingsSheet
from game.scenes.sheets.shortcuts import Shortcuts
from game.table import deals
from game.table.journey.visit import Visit
from game.table.match import Match
from game.table.review import Bookmark
from game.ui import widgets
from game.ui.access.controls import Action
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Icon, Message, parts
from game.words.phrases import sentences

_GAP = 10
_FACE, _CODE = 52, 54
_GLYPHS = {
    "seats": "person",
    "new game": "dice",
    "settings": "settings",
    "home": "home",
    "afresh": "redo",
    "map": "left",
    "review": "left",
    "keyboard": "computer",
    "quit": "close",
}


class Pause(Sheet):
    def __init__(
        self,
        services: Services,
        match: Match,
        saved: bool,
        on_finished: Action,
        bookmark: Bookmark | None,
    ) -> None:
        """`saved` is false for a lesson or a review, which leave no trace."""
        super().__init__(services.stage)
        self._services, self._match, self._saved = services, match, saved
        self._on_finished = on_finished
        code = deals.sound_code(match.save.setup)
        self._code = DealCode(code) if code else None
        # Nobody would miss the code of a lesson or of a town.
        missed = saved and not code and not services.journey.stop_of(match)
        self._why_no_code = deals.why_no_code(match.save.setup) if missed else None
        self._visit = visit = Visit.of(services.journey, services.family, match)
        push = self.stage.push
        ways = self._ways_from_town(visit) if visit else {}
        self._entries: dict[str, tuple[Message, Action | None]] = {
            **(self._ways_from_try(bookmark) if bookmark else ways),
            "seats": (
                Message("Who plays"),
                (lambda: push(Seating(self.stage, match, self._has_stars_to_lose)))
                if saved
                else None,
            ),
            "new game": (Message("New game"), partial(services.go.set_up, match.save.game)),
            "settings": (Message("Settings"), lambda: push(SettingsSheet(services))),
            "home": (Message("Home screen"), services.go.home),
            "keyboard": (Message("Keyboard"), lambda: push(Shortcuts(self.stage))),
            "quit": (Message("Quit Citybox"), services.go.quit),
        }

    def draw(self, canvas: Canvas) -> None:
        count = 1 + len(self._entries) // 2
        face = _FACE if canvas.bounds.h >= 480 else 32
        height = face + count * (min(BUTTON_HEIGHT, face + 6) + _GAP) + 34
        height += _CODE + _GAP if self._code else 20 * bool(self._why_no_code)
        room = self.draw_paper(canvas, Message("Paused"), 440, height)
        faces, room = rects.cut_top(room, face, gap=14)
        players = players_of(self._match)
        faces = rects.centred((face + 2) * len(players), face, faces.center)
        draw_huddle(canvas, players, faces.midleft, face, faces.w)
        note, room = rects.cut_bottom(room, 16, gap=14)
        if self._code:
            row, room = rects.cut_bottom(room, _CODE, _GAP)
            self._code.draw_row(canvas, row)
        elif self._why_no_code:
            canvas.text(self._why_no_code, note.move(0, -20).center, styles.SMALL_MUTED, "centre")
            room.h -= 20
        first, *rows = rects.rows(room, count, _GAP)
        finishable = self._saved and self._match.position.to_move is not None
        back, *rest = rects.columns(first, 1 + finishable, _GAP)
        widgets.button(
            canvas, "back", back, Message("Back to the game"), self.dismiss, widgets.MAIN
        )
        for cell in rest:
            label = Message("Finish it for us")
            signed = glyph_icon("flag"), "  ", *parts(label)
            widgets.button(canvas, "finish", cell, signed, self._ask_to_finish, name=label)
        cells = [cell for row in rows for cell in rects.columns(row, 2, _GAP)]
        for (key, (label, action)), cell in zip(self._entries.items(), cells, strict=True):
            signed = Icon(f"glyphs/{_GLYPHS[key]}", ""), "  ", *parts(label)
            widgets.button(canvas, key, cell, signed, action, name=label)
        words, colour = Message("The game is saved after every move."), theme.MUTED
        if not self._saved:
            words = Message("Nothing that you do here is saved.")
        elif self._services.store.trouble:
            words, colour = Message("This game could not be saved."), theme.LOSS
        canvas.text(words, note.center, styles.SMALL.coloured(colour), "centre")

    def _ways_from_try(self, bookmark: Bookmark) -> dict[str, tuple[Message, Action]]:
        go = self._services.go
        back = partial(go.review, bookmark.finished, bookmark)
        return {
            "review": (Message("Back to the review"), back),
            "afresh": (Message("Try it again"), partial(go.try_again, bookmark)),
        }

    def _ways_from_town(self, visit: Visit) -> dict[str, tuple[Message, Action]]:
        go, town = self._services.go, visit.stop.town.id
        return {
            "map": (Message("Back to the map"), partial(go.journey, town, visit.profile_ids)),
            "afresh": (Message("Start this town again"), lambda: go.begin(visit.afresh())),
        }

    @property
    def _has_stars_to_lose(self) -> bool:
        return self._visit is not None and not self._visit.forfeit

    def _ask_to_finish(self) -> None:
        words = Message(
            "The computer plays the rest for everyone alike, at Medium, and shows the results. "
            "The game counts as played, but not for wins, ratings, best scores or badges."
        )
        lost = Message("It earns no stars in this town.") if self._visit else None
        answers = [Answer(Message("Not yet")), Answer(Message("Finish it"), self._finish)]
        title = Message("Finish it for us?")
        self.stage.push(Dialog(self.stage, title, sentences(words, lost), answers))

    def _finish(self) -> None:
        self.dismiss()
        self.stage.push(Finishing(self.stage, self._match, self._services.rng, self._on_finished))
