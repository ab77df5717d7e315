"""My games: every saved game, to filter, resume, review, rename, delete or find on disk."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path

from pygame import FRect

from game.rules.registry import RULE_SETS
from game.scenes.boards.registry import BOXES
from game.scenes.common import thumbnails
from game.scenes.common.dialogs import BUTTON_HEIGHT, Sheet, tell
from game.scenes.common.faces import draw_huddle
from game.scenes.common.moments import describe_moment
from game.scenes.common.players import Player
from game.scenes.common.services import Services
from game.scenes.common.vistas import draw_cover
from game.scenes.menus import game_filter
from game.scenes.menus.facts import title_of
from game.scenes.menus.game_filter import GameFilter
from game.scenes.menus.page import Page
from game.table.save import SaveError
from game.table.seats import Seat, named
from game.table.storage import files, library
from game.table.storage.library import Listed, Summary
from game.ui import widgets
from game.ui.access.controls import Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.stage import Stage
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.ui.text.line_edit import LineEdit
from game.ui.widgets.scroll import Scroll
from game.words.message import Message, Text, in_context, plain, plural
from game.words.phrases import as_sentence, listed, separated

_ROW = 102
_LONGEST_TITLE = 40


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
        games = self._shown
        # The paper keeps its height whatever the filter, so that nothing jumps.
        height = self._folder and _ROW * len(self._folder) + game_filter.HEIGHT + 8
        header, room = self.draw_page(canvas, Message("My games"), height or 0)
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
        if not self._folder:
            words = Message("Every game that you start is saved here, move by move.")
            self.draw_nothing_yet(canvas, room, words)
            return
        filters, room = rects.cut_top(room, game_filter.HEIGHT, gap=8)
        self._filter.draw(canvas, filters, self._folder)
        if not games:
            words = Message("No saved game fits these choices.")
            canvas.text(words, (room.centerx, room.y + 26), styles.TEXT_MUTED.sized(18), "centre")
            button = rects.centred(200, 42, (room.centerx, room.y + 74))
            widgets.button(canvas, "all", button, Message("Show them all"), self._filter.clear)
        with self._scroll.view(canvas, room, _ROW * len(games)) as content:
            # One row beyond each end is drawn too, so that the keyboard can reach it.
            first = max(0, int((room.y - content.y) // _ROW) - 1)
            for index in range(first, min(len(games), first + int(room.h // _ROW) + 4)):
                row = FRect(content.x, content.y + index * _ROW, content.w, _ROW)
                canvas.panel(rects.inset(row, 0, 3), theme.PAPER_WELL, radius=16)
                place = rects.inset(row, 8, 11).move_to(width=row.w - 290)
                about = _describe(canvas, games[index], self.services.family.as_now, place)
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
        label = (
            in_context("a saved game", "Open")
            if summary is None
            else Message("Review")
            if summary.result
            else Message("Resume")
        )
        widgets.button(
            canvas, ("open", index), main, label, partial(self._open, game), widgets.MAIN
        )
        actions = (
            (
                "rename",
                "pencil",
                in_context("a saved game", "Rename"),
                partial(self._ask_title, game) if summary else None,
            ),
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

    def _ask_title(self, game: Listed) -> None:
        summary = game.summary
        assert summary is not None
        shown = plain(title_of(summary.game, summary.title))

        def rename(typed: str) -> None:
            # A title of ours that is left as it was goes on following the language.
            self._rename(game, summary.title if typed == shown else typed)

        self.stage.push(_Rename(self.stage, shown, rename))

    def _rename(self, game: Listed, title: str) -> None:
        try:
            self.services.store.rename(game.path, title)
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
            tell(
                self.stage,
                Message("This game cannot be deleted"),
                as_sentence(files.explain(error)),
            )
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
            tell(
                self.stage,
                Message("The game cannot be brought back"),
                as_sentence(files.explain(error)),
            )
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


class _Rename(Sheet):
    def __init__(self, stage: Stage, title: str, on_rename: Callable[[str], object]) -> None:
        super().__init__(stage)
        self._editor, self._on_rename = LineEdit(title, _LONGEST_TITLE, self._rename), on_rename

    def update(self, dt: float) -> bool:
        return self.stage.input.start_typing_in("title")

    def draw(self, canvas: Canvas) -> None:
        field, buttons = rects.cut_top(
            self.draw_paper(canvas, in_context("a saved game", "Rename"), 460, 104),
            BUTTON_HEIGHT,
            16,
        )
        widgets.text_field(
            canvas, "title", field, self._editor, Message("Title"), Message("A name for this game")
        )
        cancel, done = rects.columns(buttons, 2, gap=12)
        widgets.button(canvas, "cancel", cancel, Message("Cancel"), self.dismiss)
        rename = self._rename if self._editor.value.strip() else None
        widgets.button(
            canvas, "rename", done, in_context("a saved game", "Rename"), rename, widgets.MAIN
        )

    def _rename(self) -> None:
        if title := " ".join(self._editor.value.split()):
            self.dismiss()
            self._on_rename(title)


def _describe(canvas: Canvas, game: Listed, as_now: Callable[[Seat], Seat], row: FRect) -> Text:
    """Draw a game's picture and its lines, and return those as one."""
    picture, row = rects.cut_left(row, row.h * 16 / 9, gap=14)
    top, middle, bottom = (row.move(0, offset) for offset in (-28, 1, 29))
    lines: list[Text] = [
        Message("{file} cannot be read", file=game.path.name),
        game.cause,
        Message("It is left as it is. Opening it tries its previous copy."),
    ]
    if summary := game.summary:
        summary = replace(summary, seats=named([as_now(seat) for seat in summary.seats]))
        players = [Player.of(seat) for seat in summary.seats]
        title = title_of(summary.game, summary.title)
        lines = [title, listed([player.name for player in players]), _state(summary)]
        faces = draw_huddle(canvas, players, middle.midleft, 30, middle.w * 0.4)
        _, middle = rects.cut_left(middle, faces - middle.x, gap=8)
        if not thumbnails.draw(canvas, game.path, picture):
            draw_cover(canvas, BOXES[summary.game].cover, picture, theme.PAPER_WELL)
    else:
        canvas.picture(Sprite("icons/warning", 44), picture.center)
    looks = styles.ITEM, styles.SMALL, styles.NOTE
    with canvas.told_as(words := separated(lines), row):
        for line, style, place in zip(lines, looks, (top, middle, bottom), strict=True):
            canvas.text(line, place.midleft, style, room=place.w)
    return words


def _state(summary: Summary) -> Message:
    game = RULE_SETS[summary.game].title
    when = describe_moment(summary.updated.astimezone(), datetime.now().astimezone())
    state = plural("In progress after {n} move", "In progress after {n} moves", n=summary.steps)
    if result := summary.result:
        unit = BOXES[summary.game].score
        names = [seat.shown_name for n, seat in enumerate(summary.seats) if n in result.winners]
        scores = (result.scores[n] for n in result.winners if n in range(len(result.scores)))
        score = unit.given(n=max(scores, default=0))
        state = (
            Message("Won by {names} with {score}", names=listed(names), score=score)
            if names
            else Message("Won by the Rival with {score}", score=score)
        )
        if len(result.scores) == 1:
            state = Message("Finished with {score}", score=unit.given(n=result.scores[0]))
    if summary.title in (str(game), plain(game)):
        return Message("{state} · {when}", state=state, when=when)
    return Message("{game} · {state} · {when}", game=game, state=state, when=when)
