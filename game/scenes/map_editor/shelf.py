"""The Maps page: every draft and map, and the ways to a new one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.rules.powerlines.atlas import Map
from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.cover import COVER
from game.scenes.common.dialogs import tell
from game.scenes.common.headings import draw_way_home
from game.scenes.common.safekeeper import explain
from game.scenes.common.services import Services
from game.scenes.common.vistas import draw_backdrop
from game.scenes.map_editor.draft import Draft
from game.scenes.map_editor.filing import tell_unwritten
from game.scenes.map_editor.scene import MapEditor
from game.scenes.map_editor.shelf_cards import UNDER_A_PICTURE, Deeds, draw_card, draw_way
from game.scenes.map_editor.shelf_stock import Item, Moves, Stock
from game.scenes.map_editor.surprise_sheet import SurpriseSheet
from game.table.storage import files
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.ui.stage import Scene, Stage
from game.ui.text.glyphs import glyph_icon
from game.ui.widgets.scroll import Scroll
from game.words.message import Message

_BACKDROP = COVER.surroundings()
_NARROWEST_CARD = 250
_LEAST_PITCH = 250
_GAP = 16


class Shelf(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__(services.stage)
        self._services, self._stock = services, Stock(services.own_files)
        self._items: list[Item] = []
        self._stale = True
        self._deleted: list[Moves] = []
        self._scroll = Scroll("maps")

    def settle(self) -> None:
        if self.stage.top is not self:
            self._stale = True  # A map that is dropped on the window opens a dialog.
        elif self._stale:
            self._items, self._stale = self._stock.items(), False

    def update(self, dt: float) -> bool:
        air_complaints(self.stage, self._stock)
        return False

    def on_key(self, key: int, modifiers: int) -> None:
        if key == pygame.K_ESCAPE:
            self._services.go.home()

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas, _BACKDROP)
        bounds = canvas.bounds
        margin = 20 if bounds.h >= 600 else 8
        page = rects.centred(min(1240, bounds.w - 2.4 * margin), bounds.h, bounds.center)
        header, room = rects.cut_top(rects.cut_top(page, margin)[1], 42, gap=margin * 0.4)
        go_home = self._services.go.home
        header = draw_way_home(canvas, "home", header, Message("Maps"), palette.LIGHT, go_home)
        if self._deleted:
            undo, _ = rects.cut_right(header, 220)
            label = glyph_icon("undo"), " ", Message("Undo delete")
            widgets.button(canvas, "undelete", undo, label, self._undelete, widgets.MAIN)
        columns = max(1, int((room.w + _GAP) // (_NARROWEST_CARD + _GAP)))
        rows = len(self._items) // columns + 1
        # Two rows show whole, with the top of any third, where that leaves the pictures room.
        tallest = room.w / columns * 0.6 + UNDER_A_PICTURE + _GAP
        pitch = min(max((room.h - 12) / min(rows, 2.15), _LEAST_PITCH), tallest)
        with self._scroll.view(canvas, room, rows * pitch + 6) as content:
            for row in range(rows):
                band = FRect(content.x, content.y + 6 + row * pitch, content.w, pitch - _GAP)
                # One row beyond each end is drawn too, so that the keyboard can reach it.
                if band.colliderect(room.inflate(0, 2 * pitch + 2 * _GAP)):
                    for column, card in enumerate(rects.columns(band, columns, _GAP)):
                        self._draw_place(canvas, row * columns + column, card)

    def _draw_place(self, canvas: Canvas, place: int, card: FRect) -> None:
        if place == 0:
            new, surprise = rects.rows(card, 2, _GAP)
            title, line = Message("Draw a map"), Message("Put your own land on the table.")
            draw_way(canvas, "new", new, "pencil", title, line, self._draw_new)
            title, line = Message("Surprise me"), Message("Citybox makes one up for you.")
            draw_way(canvas, "surprise", surprise, "dice", title, line, self._surprise)
        elif place <= len(self._items):
            item = self._items[place - 1]
            deeds = Deeds(*(partial(each, item) for each in (self._open, self._copy, self._delete)))
            draw_card(canvas, item, card, deeds)

    def _draw_new(self) -> None:
        self._edit(self._stock.blank())

    def _surprise(self) -> None:
        self.stage.push(SurpriseSheet(self._services, self._adopt))

    def _open(self, item: Item) -> None:
        item = self._stock.item(item.key) if item.path else item
        if item.sheet:
            self._edit(self._stock.open(item))
        else:
            tell(self.stage, Message("{path} cannot be opened", path=item.name), item.fault)

    def _copy(self, item: Item) -> None:
        if item.sheet:
            self._adopt(item.sheet)

    def _adopt(self, sheet: Map) -> None:
        draft = self._stock.copy(sheet)
        draft.keep()
        self._edit(draft)

    def _edit(self, draft: Draft) -> None:
        self._stale = True
        self._scroll.jump_to(0)
        self.stage.push(MapEditor(self._services, draft))

    def _delete(self, item: Item) -> None:
        moves: Moves = []
        try:
            self._stock.delete(item, moves)
        except OSError as error:
            tell_unwritten(self.stage, files.explain(error))
        if moves:
            self._deleted.append(moves)
        self._rearrange("undelete")

    def _undelete(self) -> None:
        moves = self._deleted.pop()
        try:
            self._stock.undelete(moves)
        except OSError as error:
            tell_unwritten(self.stage, files.explain(error))
            # It can be tried again, unless the file has gone from its `deleted` folder.
            if not isinstance(error, FileNotFoundError):
                self._deleted.append(moves)
        self._rearrange("undelete" if self._deleted else "new")

    def _rearrange(self, focus: str) -> None:
        self._stale = True
        # Another card slides under the pointer.
        self.stage.input.guard()
        self.stage.input.lead_focus_to(focus)


def open_draft(stage: Stage) -> Draft | None:
    """Return the draft that is being edited, if one is."""
    return next((each.draft for each in stage.scenes if isinstance(each, MapEditor)), None)


def open_editor(services: Services, source: str | None, on_saved: Callable[[Path], object]) -> None:
    """Lay the editor over any screen, on a map as its option names it or on a new one."""
    stock = Stock(services.own_files)
    item = stock.item(source) if source else None
    if item and item.sheet is None:
        tell(services.stage, Message("{path} cannot be opened", path=item.name), item.fault)
        return
    draft = stock.open(item) if item else stock.blank()
    draft.on_saved = on_saved
    services.stage.push(MapEditor(services, draft))
    air_complaints(services.stage, stock)


def air_complaints(stage: Stage, stock: Stock) -> None:
    """Tell, once, of each draft that could not be read."""
    for complaint in stock.drafts.new_complaints():
        tell(stage, Message("A draft cannot be read"), explain(complaint))
