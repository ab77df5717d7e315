"""The sheet on which a map is picked from a list, and its regions from its picture."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import FRect

from game.rules.powerlines import RULE_SET, map_file
from game.rules.powerlines.atlas import Map
from game.rules.powerlines.components import FIGURES
from game.scenes.boards.powerlines import palette
from game.scenes.boards.powerlines.map_entries import MapEntry, entry_for, fault_of
from game.scenes.boards.powerlines.views.map.overview import Overview
from game.scenes.boards.powerlines.words import terms
from game.scenes.common.dialogs import BUTTON_HEIGHT, Sheet
from game.scenes.common.services import Services
from game.table.storage import files
from game.ui import widgets
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.ui.widgets.scroll import Scroll
from game.words.message import Message, Text, in_context, plain, plural

_ENTRY = 68
_RESCAN_S = 1.0


class MapSheet(Sheet):
    def __init__(
        self,
        services: Services,
        players: int,
        chosen: MapEntry,
        regions: list[str],
        on_choose: Callable[[str, list[str]], object],
    ) -> None:
        super().__init__(services.stage)
        assert RULE_SET.own_files is not None
        self._own_files, self._kind = services.own_files, RULE_SET.own_files
        self._players, self._chosen, self._regions = players, chosen, regions
        self._on_choose, self._go = on_choose, services.go
        self._scroll = Scroll("maps")
        self._entries: list[MapEntry] = []
        self._listing: list[tuple[Path, int]] | None = None
        self._since_scan_s = 0.0
        self._to_show: int | None = None
        self._scan()
        self._show_chosen()

    def update(self, dt: float) -> bool:
        """A file that is put in the folder, or mended there, shows up by itself."""
        self._since_scan_s += dt
        return self._since_scan_s >= _RESCAN_S and self._scan()

    def draw(self, canvas: Canvas) -> None:
        size = min(1120, canvas.bounds.w - 68), min(570, canvas.bounds.h - 104)
        room = self.draw_paper(canvas, Message("Choose a map"), *size)
        footer, room = rects.cut_bottom(room, BUTTON_HEIGHT, gap=10)
        names, picture = rects.cut_left(room, 210, gap=12)
        edit, names = rects.cut_bottom(names, 38, gap=8)
        if self._to_show is not None:
            self._scroll.jump_to(_ENTRY * (self._to_show + 1.5) - names.h)
            self._to_show = None
        with self._scroll.view(canvas, names, _ENTRY * len(self._entries)) as rows:
            for index, entry in enumerate(self._entries):
                self._draw_entry(
                    canvas, entry, rows.move(0, _ENTRY * index).move_to(height=_ENTRY - 4)
                )
        chosen = self._chosen
        if chosen.sheet and not chosen.trouble:
            if chosen.warning:
                style = styles.SMALL.coloured(theme.LOSS)
                height = canvas.paragraph_height(chosen.warning, style, picture.w)
                note, picture = rects.cut_bottom(picture, height, gap=6)
                canvas.paragraph(chosen.warning, note, style)
            Overview(chosen.sheet, self._regions, self._toggle).draw(canvas, picture)
        else:
            canvas.panel(picture, theme.PAPER_WELL)
            canvas.paragraph(
                chosen.trouble, rects.inset(picture, 24), styles.LABEL.coloured(theme.LOSS)
            )
        self._draw_edit(canvas, edit)
        self._draw_footer(canvas, footer)

    def _draw_edit(self, canvas: Canvas, rect: FRect) -> None:
        source = self._chosen.source
        name = (
            Message("Edit a copy") if source in map_file.BUILT_IN else in_context("a map", "Edit")
        )
        edit = partial(self._go.edit_map, source, self._take) if self._chosen.sheet else None
        label = glyph_icon("pencil"), " ", name
        widgets.button(canvas, "edit", rect, label, edit, size=15, name=name)

    def _draw_entry(self, canvas: Canvas, entry: MapEntry, rect: FRect) -> None:
        key, chosen = ("map", entry.source), entry.source == self._chosen.source
        select, group = partial(self._select, entry), Message("Map")
        canvas.add(Control(key, rect, Role.CHOICE, entry.name, select, chosen=chosen, group=group))
        hovered = canvas.attention.hovered == key
        canvas.panel(
            rect,
            palette.OUT_OF_REACH if chosen else theme.WHITE if hovered else theme.PAPER_WELL,
            10,
        )
        name = styles.PANEL_TITLE.coloured(theme.WHITE if chosen else theme.INK)
        canvas.text(entry.name, (rect.x + 12, rect.y + 15), name, room=rect.w - 20)
        style = styles.NOTE.coloured(theme.PAPER if chosen else theme.MUTED)
        for line, note in enumerate(self._notes(entry)):
            canvas.text(note, (rect.x + 12, rect.y + 33 + 17 * line), style, room=rect.w - 20)

    def _notes(self, entry: MapEntry) -> list[Text]:
        if entry.sheet is None:
            return [Message("Has a fault")]
        if entry.trouble:
            file = [] if entry.source in map_file.BUILT_IN else [Path(entry.source).name]
            return [Message("Too small for {player}", player=self._players), *file]
        size = terms.cities(len(entry.sheet.cities))
        # The editor's file names mean nothing to a child, but they tell namesakes apart.
        has_namesake = sum(plain(other.name) == plain(entry.name) for other in self._entries) > 1
        whose = Path(entry.source).name if has_namesake else Message("Your map")
        return [
            size
            if entry.source in map_file.BUILT_IN
            else Message("{size} · {file}", size=size, file=whose),
            *_cheapest_region(entry.sheet),
        ]

    def _draw_footer(self, canvas: Canvas, row: FRect) -> None:
        ways, row = rects.cut_left(row, 210, gap=12)
        folder, new = rects.cut_right(ways, ways.h, gap=6)
        name, draw = Message("Draw a map"), partial(self._go.edit_map, None, self._take)
        widgets.button(canvas, "new", new, name, draw, size=15)
        tip = Message(
            "A map file in this folder is listed here. You can also drop one on the window."
        )
        name, icon = Message("Maps folder"), (glyph_icon("folder"),)
        widgets.button(canvas, "folder", folder, icon, self._open_folder, tip=tip, name=name)
        wanted, count = FIGURES[self._players].regions, len(self._regions)
        fault = fault_of(self._chosen.sheet, self._players, self._regions) if count else None
        done, row = rects.cut_right(row, 90, gap=8)
        widgets.button(
            canvas,
            "done",
            done,
            Message("Done"),
            None if fault or self._chosen.trouble else self._done,
            widgets.MAIN,
            fault,
        )
        cancel, row = rects.cut_right(row, 84, gap=8)
        widgets.button(canvas, "cancel", cancel, Message("Cancel"), self.dismiss, size=15)
        lots, row = rects.cut_right(row, 140, gap=12)
        widgets.button(
            canvas,
            "lots",
            lots,
            (glyph_icon("dice"), " ", Message("Draw for me")),
            self._regions.clear if count else None,
            size=15,
        )
        if self._chosen.trouble:
            return
        if not count:
            words: Text = plural(
                "Click {n} region that join up, or they are drawn for you.",
                "Click {n} regions that join up, or they are drawn for you.",
                n=wanted,
            )
        elif count < wanted:
            words = plural("Click {n} more.", "Click {n} more.", n=wanted - count)
        else:
            words = fault or plural(
                "This {n} region is in play.", "These {n} regions are in play.", n=wanted
            )
        style = styles.SMALL.coloured(theme.LOSS if fault and count >= wanted else theme.MUTED)
        height = canvas.paragraph_height(words, style, row.w)
        canvas.paragraph(words, rects.centred(row.w, height, row.center), style)

    def _scan(self) -> bool:
        """Returns whether the folder has changed."""
        self._since_scan_s, listing = 0.0, []
        for path in self._own_files.files(self._kind):
            with suppress(OSError):
                status = path.stat() if os.path.exists(path) else path.lstat()
                listing.append((path, status.st_mtime_ns))
        if listing == self._listing:
            return False
        self._listing = listing
        sources = [*(str(path) for path, _ in listing), *map_file.BUILT_IN]
        self._entries = [entry_for(source, self._players) for source in sources]
        same = (entry for entry in self._entries if entry.source == self._chosen.source)
        self._select(next(same, self._entries[len(listing)]))
        return True

    def _take(self, saved: Path) -> None:
        """A map that is saved in the editor is the one to play."""
        self._listing = None
        self._select(entry_for(str(saved), self._players))
        self._scan()
        self._show_chosen()
        self._on_choose(self._chosen.source, list(self._regions))

    def _show_chosen(self) -> None:
        """It goes low in the list, which leaves room above it for the player's own maps."""
        self._to_show = self._entries.index(self._chosen)

    def _select(self, entry: MapEntry) -> None:
        if entry.sheet != self._chosen.sheet:
            self._regions.clear()
        self._chosen = entry

    def _toggle(self, region: str) -> None:
        (self._regions.remove if region in self._regions else self._regions.append)(region)

    def _open_folder(self) -> None:
        files.show_folder(self._own_files.folder(self._kind))

    def _done(self) -> None:
        self.dismiss()
        self._on_choose(self._chosen.source, self._regions)


def _cheapest_region(sheet: Map) -> list[Message]:
    """A line on where building costs least, if any region has lines of its own."""
    costs = sheet.usual_costs()
    ranked = sorted(costs, key=costs.__getitem__)
    return [Message("Cheapest lines: {region}", region=region) for region in ranked[:1]]
