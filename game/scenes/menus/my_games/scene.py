"""The list of saved games, and what each one's buttons do."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from game.scenes.common.dialogs import tell
from game.scenes.common.services import Services
from game.scenes.menus.facts import title_of
from game.scenes.menus.my_games.description import draw_description
from game.scenes.menus.my_games.game_filter import FILTER_HEIGHT, GameFilter
from game.scenes.menus.my_games.rename import RenameSheet
from game.scenes.menus.page import Page
from game.table.save import SaveError
from game.table.storage import files, library
from game.table.storage.library import Listed, Summary
from game.ui import widgets
from game.ui.access.controls import Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.ui.widgets.scroll import Scroll
from game.words.message import Message, in_context, plain
from game.words.phrases import as_sentence

_ROW = 102


class MyGames(Page):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._games = services.store.listing()
        self._binned = library.listing(services.store.bin)
        self._just_deleted: list[Listed] = []
        self._in_bin = False
        self._scroll = Scroll("games")
        self._filter = GameFilter(services, self._start_over)
        self._shown = self._games

    @property
    def _folder(self) -> list[Listed]:
        return self._binned if self._in_bin else self._games

    def draw(self, canvas: Canvas) -> None:
        # The paper keeps its height whatever the filter, so that nothing jumps.
        height = _ROW * len(self._folder) + FILTER_HEIGHT + 8 if self._folder else 0
        header, room = self.draw_page(canvas, Message("My games"), height)
        self._draw_header(canvas, header)
        if not self._folder:
            words = Message("Every game that you start is saved here, move by move.")
            self.draw_nothing_yet(canvas, room, words)
            return
        filters, room = rects.cut_top(room, FILTER_HEIGHT, gap=8)
        self._filter.draw(canvas, filters, self._folder)
        if not self._shown:
            words = Message("No saved game fits these choices.")
            canvas.text(words, (room.centerx, room.y + 26), styles.TEXT_MUTED.sized(18), "centre")
            button = rects.centred(200, 42, (room.centerx, room.y + 74))
            widgets.button(canvas, "all", button, Message("Show them all"), self._filter.clear)
        self._draw_rows(canvas, room)

    def _draw_header(self, canvas: Canvas, header: FRect) -> None:
        if self._binned:
            tabs, header = rects.cut_right(header, 200, gap=12)
            folders = [(False, Message("Kept")), (True, Message("Deleted"))]
            canvas.paper(tabs.move_to(height=39), radius=12)
            tabs = rects.inset(tabs.move_to(height=39), 3)
            widgets.choice(
                canvas, "bin", tabs, folders, self._in_bin, self._choose_folder, role=Role.TAB
            )
        if self._just_deleted:
            undo, _ = rects.cut_right(header, 160)
            label = glyph_icon("undo"), " ", Message("Undo delete")
            undelete = partial(self._undelete, self._just_deleted[-1])
            widgets.button(canvas, "undelete", undo, label, undelete, widgets.MAIN)

    def _draw_rows(self, canvas: Canvas, room: FRect) -> None:
        games = self._shown
        with self._scroll.view(canvas, room, _ROW * len(games)) as content:
            # One row beyond each end is drawn too, so that the keyboard can reach it.
            first = max(0, int((room.y - content.y) // _ROW) - 1)
            for index in range(first, min(len(games), first + int(room.h // _ROW) + 4)):
                row = FRect(content.x, content.y + index * _ROW, content.w, _ROW)
                canvas.panel(rects.inset(row, 0, 3), theme.PAPER_WELL, radius=16)
                place = rects.inset(row, 8, 11).move_to(width=row.w - 290)
                about = draw_description(canvas, games[index], self.services.family.as_now, place)
                buttons, _ = rects.cut_right(rects.inset(row, 14, 29), 254)
                with canvas.grouped(about):
                    self._draw_buttons(canvas, index, games[index], buttons)

    def _draw_buttons(self, canvas: Canvas, index: int, game: Listed, buttons: FRect) -> None:
        summary = game.summary

        if self._in_bin:
            back, _ = rects.cut_right(buttons, 150)
            widgets.button(
                canvas, ("back", index), back, Message("Bring back"), partial(self._undelete, game)
            )
            return
        main, buttons = rects.cut_left(buttons, 110, gap=8)
        label = in_context("a saved game", "Open")
        if summary:
            label = Message("Review") if summary.result else Message("Resume")
        widgets.button(
            canvas, ("open", index), main, label, partial(self._open, game), widgets.MAIN
        )
        rename = partial(self._ask_title, game.path, summary) if summary else None
        actions = (
            ("rename", "pencil", in_context("a saved game", "Rename"), rename),
            ("show", "folder", Message("Show the file"), partial(self._show_file, game.path)),
            ("delete", "bin", Message("Delete"), partial(self._delete, game)),
        )
        for (key, glyph, tip, action), cell in zip(
            actions, rects.columns(buttons, 3, 8), strict=True
        ):
            widgets.button(
                canvas, (key, index), cell, (glyph_icon(glyph),), action, tip=tip, name=tip
            )

    def _open(self, game: Listed) -> None:
        if (opened := self.open_save(game.path)) is None:
            return
        if opened.match.position.to_move is None:
            self.services.go.review(opened.match)
        else:
            self.services.go.resume(opened)

    def _ask_title(self, path: Path, summary: Summary) -> None:
        shown = plain(title_of(summary.game, summary.title))

        def rename(typed: str) -> None:
            # A title of ours that is left as it was goes on following the language.
            self._rename(path, summary.title if typed == shown else typed)

        self.stage.push(RenameSheet(self.stage, shown, rename))

    def _rename(self, path: Path, title: str) -> None:
        try:
            self.services.store.rename(path, title)
        except SaveError as error:
            tell(self.stage, Message("This game cannot be renamed"), error.reason)
        self._games = self.services.store.listing()
        self._refilter()

    def _delete(self, game: Listed) -> None:
        if game.summary:
            self.services.logbook.secure(game.summary.created)
        try:
            binned = self.services.store.delete(game.path)
        except OSError as error:
            cause = as_sentence(files.explain(error))
            tell(self.stage, Message("This game cannot be deleted"), cause)
        else:
            self._games = [each for each in self._games if each is not game]
            self._just_deleted.append(replace(game, path=binned))
            self._binned = library.listing(self.services.store.bin)
            self._refilter()
            self.stage.input.guard()

    def _undelete(self, game: Listed) -> None:
        store = self.services.store
        try:
            store.undelete(game.path)
        except OSError as error:
            cause = as_sentence(files.explain(error))
            tell(self.stage, Message("The game cannot be brought back"), cause)
        else:
            self._games, self._binned = store.listing(), library.listing(store.bin)
            self._just_deleted = [g for g in self._just_deleted if g.path.name != game.path.name]
            self._in_bin &= bool(self._binned)
            self._refilter()
            self.stage.input.guard()

    def _choose_folder(self, in_bin: bool) -> None:
        self._in_bin = in_bin
        self._start_over()

    def _start_over(self) -> None:
        self._scroll = Scroll("games")
        self._refilter()

    def _refilter(self) -> None:
        self._shown = self._filter.apply(self._folder)

    def _show_file(self, path: Path) -> None:
        files.show_folder(path.parent)
        tell(self.stage, Message("This game’s file"), str(path))
