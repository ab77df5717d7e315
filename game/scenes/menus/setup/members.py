"""Our family: everyone with a profile, the names that could have one, and room for a guest."""

from collections.abc import Callable, Hashable
from functools import partial
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace
from pygame import FRect

from game.scenes.common.players import Player
from game.scenes.common.services import Services
from game.scenes.menus.family.editor import ProfileEditor
from game.scenes.menus.family.history import History
from game.scenes.menus.family.sheet import FamilySheet
from game.scenes.menus.setup.party import Party
from game.scenes.menus.setup.tiles import draw_face, draw_tile
from game.table.profiles import Profile
from game.table.seats import Seat
from game.ui import widgets
from game.ui.access.controls import Action
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.ui.widgets.scroll import Scroll
from game.words.message import Message, Text, plural

_BUTTON = 34
_SMALL_TILE = 56
_LOWEST_TILE = 42


class _Entry(NamedTuple):
    key: Hashable
    seat: Seat
    note: Text
    seated: bool
    action: Action
    tip: Text | None = None


class Members:
    def __init__(
        self, services: Services, party: Party, toggle: Callable[[Profile], object], guest: Action
    ) -> None:
        self._services, self._party, self._toggle, self._guest = services, party, toggle, guest
        self._history = History(services)
        self._scroll, self._page = Scroll("members"), 0

    def draw_panel(self, canvas: Canvas, panel: FRect) -> None:
        """Draw it with a heading, and a tile for each."""
        canvas.paper(panel)
        heading, room = rects.cut_top(rects.inset(panel, 10, 7), 32, gap=1)
        canvas.text(Message("Our family"), (heading.x + 6, heading.centery), styles.CARD_TITLE)
        pencil, _ = rects.cut_right(heading, _BUTTON)
        self._draw_pencil(canvas, pencil, widgets.Look(theme.PAPER, theme.MUTED))
        buttons, room = rects.cut_bottom(room, _BUTTON, gap=5)
        entries = self._entries()
        lines = ceil(len(entries) / 2)
        pitch = max(_LOWEST_TILE, (room.h + 4) / max(2, lines))
        with self._scroll.view(canvas, room, lines * pitch - 4) as content:
            for index, entry in enumerate(entries):
                row = FRect(content.x, content.y + index // 2 * pitch, content.w, pitch - 4)
                _draw_wide(canvas, entry, rects.columns(row, 2, 5)[index % 2])
        if not entries:
            words = Message("With a profile, Citybox remembers your face, wins and helping hands.")
            room = rects.inset(room, 16, 0)
            canvas.paragraph_midway(words, room, styles.TEXT_MUTED, "centre")
        guest, new = rects.cut_right(buttons, buttons.w * 0.38, gap=5)
        self._draw_new(canvas, new, (glyph_icon("plus"), " ", Message("Someone new")))
        self._draw_guest(canvas, guest, (glyph_icon("person"), " ", Message("Guest")))

    def draw_strip(self, canvas: Canvas, strip: FRect) -> None:
        """Draw it as a row of faces, a page at a time."""
        canvas.paper(strip, radius=12)
        room, entries = rects.inset(strip, 3), self._entries()
        pencil, room = rects.cut_right(room, _BUTTON, gap=2)
        spare = room.w - len(entries) * _SMALL_TILE > 200
        guest, room = rects.cut_right(room, 76 if spare else _BUTTON, gap=2)
        new, room = rects.cut_right(room, 120 if spare else _BUTTON, gap=2)
        if len(entries) * _SMALL_TILE > room.w:
            more, room = rects.cut_right(room, _BUTTON, gap=2)
            fit, name = int(room.w // _SMALL_TILE), Message("More of the family")
            first = self._page % ceil(len(entries) / fit) * fit
            entries, arrow = entries[first : first + fit], (glyph_icon("right"),)
            widgets.button(canvas, "more", more, arrow, self._turn_page, tip=name, name=name)
        for index, entry in enumerate(entries):
            cell = FRect(room.x + index * _SMALL_TILE, room.y, _SMALL_TILE - 2, room.h)
            _draw_small(canvas, entry, cell)
        if not entries:
            canvas.text(Message("Our family"), (room.x + 12, room.centery), styles.CARD_TITLE)
        self._draw_new(canvas, new, Message("Someone new") if spare else (glyph_icon("plus"),))
        self._draw_guest(canvas, guest, Message("Guest") if spare else (glyph_icon("person"),))
        self._draw_pencil(canvas, pencil, widgets.ON_PAPER)

    def _entries(self) -> list[_Entry]:
        entries = []
        for index, profile in enumerate(self._services.family.members):
            seated = bool(self._party.place_of(profile))
            won = self._services.logbook.wins(profile)
            wins = plural("{n} win", "{n} wins", n=won)
            note = Message("Seated") if seated else wins if won else Message("Ready")
            toggle = partial(self._toggle, profile)
            entries.append(_Entry(("member", index), profile.seat, note, seated, toggle))
        for index, (seat, games) in enumerate(self._history.offered()):
            tip = Message("Make a profile of this name, with all its games.")
            make = partial(self._make_profile, seat)
            entries.append(_Entry(("offered", index), seat, games, False, make, tip))
        return entries

    def _draw_new(self, canvas: Canvas, rect: FRect, label: Text) -> None:
        tip, name = Message("Make a profile."), Message("Someone new")
        widgets.button(canvas, "new", rect, label, self._make_profile, tip=tip, size=14, name=name)

    def _draw_guest(self, canvas: Canvas, rect: FRect, label: Text) -> None:
        tip, name = Message("A guest needs no profile."), Message("Guest")
        widgets.button(canvas, "guest", rect, label, self._guest, tip=tip, size=14, name=name)

    def _draw_pencil(self, canvas: Canvas, rect: FRect, look: widgets.Look) -> None:
        name, pencil = Message("Change our profiles"), (glyph_icon("pencil"),)
        widgets.button(canvas, "family", rect, pencil, self._open_family, look, name, name=name)

    def _turn_page(self) -> None:
        self._page += 1

    def _open_family(self) -> None:
        self._services.stage.push(FamilySheet(self._services, self._history))

    def _make_profile(self, typed: Seat | None = None) -> None:
        self._services.stage.push(ProfileEditor(self._services, typed, on_made=self._welcome))

    def _welcome(self, profile: Profile) -> None:
        if guest := self._party.place_of(profile):
            guest.seat = replace(profile.seat, colour=guest.seat.colour)
        else:
            self._party.add_member(profile)


def _draw_wide(canvas: Canvas, entry: _Entry, cell: FRect) -> None:
    name = entry.seat.name
    draw_tile(canvas, entry.key, cell, name, entry.seated, entry.action, entry.tip)
    face, words = rects.cut_left(rects.inset(cell, 3, 1), min(54, cell.h - 2), gap=5)
    draw_face(canvas, entry.key, Player.of(entry.seat), face, entry.seated)
    shown = canvas.first_fitting([name, name.split(" ")[0]], styles.PANEL_TITLE, words.w)
    canvas.text(shown, (words.x, words.centery - 8), styles.PANEL_TITLE, room=words.w)
    canvas.text(entry.note, (words.x, words.centery + 9), styles.NOTE, room=words.w)


def _draw_small(canvas: Canvas, entry: _Entry, cell: FRect) -> None:
    name = entry.seat.name
    tip = Message("{name} · {note}", name=name, note=entry.note)
    draw_tile(canvas, entry.key, cell, name, entry.seated, entry.action, tip)
    draw_face(canvas, entry.key, Player.of(entry.seat), rects.cut_top(cell, 37)[0], entry.seated)
    shown = canvas.first_fitting([name, name.split(" ")[0]], styles.FINE_BOLD, cell.w)
    canvas.text(shown, (cell.centerx, cell.bottom - 8), styles.FINE_BOLD, "centre", room=cell.w)
