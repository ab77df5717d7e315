"""The sheet on which a saved game is given a title."""

from collections.abc import Callable

from game.scenes.common.dialogs import BUTTON_HEIGHT, Sheet
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.ui.stage import Stage
from game.ui.text.line_edit import LineEdit
from game.words.message import Message, in_context

_LONGEST_TITLE = 40


class RenameSheet(Sheet):
    def __init__(self, stage: Stage, title: str, on_rename: Callable[[str], object]) -> None:
        super().__init__(stage)
        self._editor, self._on_rename = LineEdit(title, _LONGEST_TITLE, self._rename), on_rename

    def update(self, dt: float) -> bool:
        return self.stage.input.start_typing_in("title")

    def draw(self, canvas: Canvas) -> None:
        label = in_context("a saved game", "Rename")
        field, buttons = rects.cut_top(self.draw_paper(canvas, label, 460, 104), BUTTON_HEIGHT, 16)
        widgets.text_field(
            canvas, "title", field, self._editor, Message("Title"), Message("A name for this game")
        )
        cancel, done = rects.columns(buttons, 2, gap=12)
        widgets.button(canvas, "cancel", cancel, Message("Cancel"), self.dismiss)
        rename = self._rename if self._editor.value.strip() else None
        widgets.button(canvas, "rename", done, label, rename, widgets.MAIN)

    def _rename(self) -> None:
        if title := " ".join(self._editor.value.split()):
            self.dismiss()
            self._on_rename(title)
