"""The sheet on which a picture to trace is picked, for whoever cannot drop one on the window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.scenes.common.dialogs import BUTTON_HEIGHT, Sheet
from game.scenes.common.services import Services
from game.scenes.map_editor import tracing
from game.scenes.map_editor.filing_files import KIND
from game.table.storage import files
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.ui.widgets.scroll import Scroll
from game.words.message import Message

_WIDTH = 500
_ROW = 44
_MOST_ROWS = 3.5
_RESCAN_S = 1.0


class PictureSheet(Sheet):
    def __init__(self, services: Services, on_choose: Callable[[Path], object]) -> None:
        super().__init__(services.stage)
        self._folder, self._on_choose = services.own_files.folder(KIND), on_choose
        self._pictures = self._scan()
        self._since_scan_s = 0.0
        self._scroll = Scroll("pictures")

    def update(self, dt: float) -> bool:
        """A picture that is put in the folder shows up by itself."""
        self._since_scan_s += dt
        if self._since_scan_s < _RESCAN_S:
            return False
        before, self._pictures, self._since_scan_s = self._pictures, self._scan(), 0
        return self._pictures != before

    def draw(self, canvas: Canvas) -> None:
        words = Message(
            "Drop a photo or a scan on this window, as PNG or JPEG. Or put it in the maps folder, "
            "and pick it here."
        )
        above = canvas.paragraph_height(words, styles.BODY, _WIDTH) + 10
        height = above + _ROW * min(len(self._pictures), _MOST_ROWS) + 10 + BUTTON_HEIGHT
        room = self.draw_paper(canvas, Message("Trace a picture"), _WIDTH, height)
        canvas.lead = words
        canvas.paragraph(words, room, styles.BODY)
        footer, room = rects.cut_bottom(rects.cut_top(room, above)[1], BUTTON_HEIGHT, gap=10)
        with self._scroll.view(canvas, room, _ROW * len(self._pictures)) as rows:
            for index, path in enumerate(self._pictures):
                row = rows.move(0, _ROW * index).move_to(height=_ROW - 6)
                label = glyph_icon("picture"), " ", path.name
                choose = partial(self._choose, path)
                widgets.button(canvas, ("picture", index), row, label, choose, name=path.name)
        folder, cancel = rects.columns(footer, 2, gap=12)
        label_of_folder = glyph_icon("folder"), " ", Message("Maps folder")
        show = partial(files.show_folder, self._folder)
        widgets.button(canvas, "folder", folder, label_of_folder, show)
        widgets.button(canvas, "cancel", cancel, Message("Cancel"), self.dismiss)

    def _scan(self) -> list[Path]:
        return [path for path in files.visible_in(self._folder) if tracing.is_picture(path)]

    def _choose(self, path: Path) -> None:
        self.dismiss()
        self._on_choose(path)
