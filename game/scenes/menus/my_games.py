"""My games: every saved game, to resume, review, rename, delete or find on disk."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from pygame import FRect

from game.rules.registry import RULE_SETS
from game.scenes.boards.registry import BOXES
from game.scenes.common import thumbnails
from game.scenes.common.dialogs import BUTTON_HEIGHT, Answer, Dialog, Sheet
from game.scenes.common.page import Page
from game.scenes.common.services import Services
from game.scenes.menus.home import describe_moment, draw_cover
from game.table.save import SaveError
from game.table.storage import files, library
from game.table.storage.library import Listed, Summary
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.stage import Stage
from game.ui.text import typography
from game.ui.text.line_edit import LineEdit
from game.ui.text.typography import Icon, Style, Text
from game.ui.widgets.scroll import Scroll

_ROW = 84
_LONGEST_TITLE = 40


class MyGames(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._games = library.listing(services.store.folder)
        self._binned = library.listing(services.store.bin)
        self._just_deleted: list[Listed] = []
        self._in_bin = False
        self._scroll = Scroll("games")

    def draw(self, canvas: Canvas) -> None:
        header, room = self.draw_page(canvas, "My games")
        if self._binned:
            tabs, header = rects.cut_right(header, 200, gap=12)
            folders = [(False, "Kept"), (True, "Deleted")]
            widgets.choice(canvas, "bin", tabs, folders, self._in_bin, self._choose_folder)
        if self._just_deleted:
            undo, _ = rects.cut_right(header, 160)
            label = Icon("glyphs/undo"), " Undo delete"
            undelete = partial(self._undelete, self._just_deleted[-1])
            widgets.button(canvas, "undelete", undo, label, undelete, widgets.MAIN)
        games = self._binned if self._in_bin else self._games
        if not games:
            words = "Every game that you start is saved here, move by move."
            self.draw_nothing_yet(canvas, room, words)
        with self._scroll.view(canvas, room, _ROW * len(games)) as content:
            # One row beyond each end is drawn too, so that the keyboard can reach it.
            first = max(0, int((room.y - content.y) // _ROW) - 1)
            for index in range(first, min(len(games), first + int(room.h // _ROW) + 4)):
                row = FRect(content.x, content.y + index * _ROW, content.w, _ROW)
                canvas.panel(row.move_to(height=1), "#22323a24", radius=0)
                self._draw_row(canvas, index, games[index], rects.inset(row, 0, 7))

    def _draw_row(self, canvas: Canvas, index: int, game: Listed, row: FRect) -> None:
        picture, row = rects.cut_left(row, row.h * 16 / 9, gap=14)
        buttons, row = rects.cut_right(rects.inset(row, 0, 15), 254, gap=10)
        summary = game.summary
        lines: list[Text] = [
            "A damaged save",
            "Opening it tries its previous copy.",
            game.path.name,
        ]
        if summary:
            lines = [summary.title, _players(summary), _state(summary)]
            if summary.game in BOXES and not thumbnails.draw(canvas, game.path, picture):
                draw_cover(canvas, summary.game, picture)
        styles = Style(17, theme.INK, "bold"), Style(14), Style(13, theme.MUTED)
        for line, style, offset in zip(lines, styles, (-22, 1, 22), strict=True):
            canvas.text(line, (row.x, row.centery + offset), style, room=row.w)

        if self._in_bin:
            back, _ = rects.cut_right(buttons, 150)
            widgets.button(
                canvas, ("back", index), back, "Bring back", partial(self._undelete, game)
            )
            return
        main, buttons = rects.cut_left(buttons, 110, gap=8)
        label = "Open" if summary is None else "Review" if summary.result else "Resume"
        widgets.button(
            canvas, ("open", index), main, label, partial(self._open, game), widgets.MAIN
        )
        actions = (
            ("pencil", "Rename", partial(self._ask_title, index) if summary else None),
            ("folder", "Show the file", partial(self._show_file, game.path)),
            ("bin", "Delete", partial(self._delete, index)),
        )
        for (glyph, tip, action), cell in zip(actions, rects.columns(buttons, 3, 8), strict=True):
            widgets.button(canvas, (tip, index), cell, (Icon(f"glyphs/{glyph}"),), action, tip=tip)

    def _open(self, game: Listed) -> None:
        try:
            opened = self.services.store.open(game.path)
        except SaveError as error:
            self._tell("This save cannot be opened", str(error))
            return
        if opened.match.position.to_move is None:
            self.services.go.review(opened.match)
        else:
            self.services.go.resume(opened)

    def _ask_title(self, index: int) -> None:
        summary = self._games[index].summary
        assert summary is not None
        self.stage.push(_Rename(self.stage, summary.title, partial(self._rename, index)))

    def _rename(self, index: int, title: str) -> None:
        try:
            self.services.store.rename(self._games[index].path, title)
        except SaveError as error:
            self._tell("This game cannot be renamed", str(error))
        self._games = library.listing(self.services.store.folder)

    def _delete(self, index: int) -> None:
        try:
            self.services.store.delete(self._games[index].path)
        except OSError as error:
            self._tell("This game cannot be deleted", f"{files.explain(error)}.")
        else:
            self._just_deleted.append(self._games.pop(index))
            self._binned = library.listing(self.services.store.bin)
            self.stage.input.guard()

    def _undelete(self, game: Listed) -> None:
        store = self.services.store
        try:
            store.undelete(game.path)
        except OSError as error:
            self._tell("The game cannot be brought back", f"{files.explain(error)}.")
        else:
            self._games, self._binned = library.listing(store.folder), library.listing(store.bin)
            self._just_deleted = [g for g in self._just_deleted if g.path.name != game.path.name]
            self._in_bin &= bool(self._binned)
            self.stage.input.guard()

    def _choose_folder(self, in_bin: bool) -> None:
        self._in_bin, self._scroll = in_bin, Scroll("games")

    def _show_file(self, path: Path) -> None:
        files.show_folder(path.parent)
        self._tell("This game’s file", str(path))

    def _tell(self, title: str, words: str) -> None:
        self.stage.push(Dialog(self.stage, title, words, [Answer("OK")]))


class _Rename(Sheet):
    def __init__(self, stage: Stage, title: str, on_rename: Callable[[str], object]) -> None:
        super().__init__(stage)
        self._editor, self._on_rename = LineEdit(title, _LONGEST_TITLE, self._rename), on_rename

    def update(self, dt: float) -> bool:
        return self.stage.input.start_typing_in("title")

    def draw(self, canvas: Canvas) -> None:
        field, buttons = rects.cut_top(
            self.draw_paper(canvas, "Rename", 460, 104), BUTTON_HEIGHT, 16
        )
        widgets.text_field(canvas, "title", field, self._editor, "A name for this game")
        cancel, done = rects.columns(buttons, 2, gap=12)
        widgets.button(canvas, "cancel", cancel, "Cancel", self.dismiss)
        rename = self._rename if self._editor.value.strip() else None
        widgets.button(canvas, "rename", done, "Rename", rename, widgets.MAIN)

    def _rename(self) -> None:
        if title := " ".join(self._editor.value.split()):
            self.dismiss()
            self._on_rename(title)


def _players(summary: Summary) -> Text:
    return sum(((Icon(f"seats/{seat.colour}"), f" {seat.name}    ") for seat in summary.seats), ())


def _state(summary: Summary) -> str:
    game = RULE_SETS[summary.game].title if summary.game in RULE_SETS else "An unknown game"
    when = describe_moment(summary.updated.astimezone(), datetime.now().astimezone())
    state = f"in progress after {typography.counted(len(summary.steps), 'move')}"
    if result := summary.result:
        names = [seat.name for n, seat in enumerate(summary.seats) if n in result.winners]
        best = max(
            (result.scores[n] for n in result.winners if n in range(len(result.scores))), default=0
        )
        state = f"won by {typography.listed(names or ['the Rival'])} on {typography.number(best)}"
        if len(result.scores) == 1:
            state = f"finished on {result.scores[0]}"
    if summary.title == game:
        return f"{state[0].upper()}{state[1:]} · {when}"
    return f"{game} · {state} · {when}"
