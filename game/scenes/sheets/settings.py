"""The settings sheet. Each choice takes effect at once."""

from functools import partial

from pygame import FRect

from game.scenes.common.dialogs import BUTTON_HEIGHT, Sheet
from game.scenes.common.services import Services
from game.scenes.sheets.language import draw_languages
from game.ui import widgets
from game.ui.access.controls import Role
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.ui.text import styles
from game.ui.text.glyphs import GLOBE
from game.words.message import Message, Text, in_context
from game.words.phrases import percent

_WIDTH = 600
_LABEL_WIDTH = 230
_TABS_HEIGHT = 42
_PAGE_HEIGHT = 210
"""As much as the smallest window leaves: enough for six rows."""
_ROW_HEIGHT = 42

_Options = list[tuple[float | bool, Text]]

_OFF_OR_ON: _Options = [(False, Message("Off")), (True, Message("On"))]
_LOUDNESSES: _Options = [
    (0.0, in_context("loudness", "Off")),
    (0.35, Message("Soft")),
    (0.7, Message("Normal")),
    (1.0, Message("Loud")),
]
_SPEEDS: _Options = [
    (0.6, Message("Slow")),
    (1.0, Message("Normal")),
    (2.0, Message("Fast")),
    (1000.0, Message("Instant")),
]

_TABS: dict[str, Text] = {
    "sound": in_context("settings tab", "Sound"),
    "screen": in_context("settings tab", "Screen"),
    "table": in_context("settings tab", "At the table"),
    # The globe leads back someone who cannot read the language on show.
    "language": (GLOBE, " ", Message("Language")),
}

# By tab, and then by field of Settings: its label, and its values with theirs.
_ROWS: dict[str, dict[str, tuple[Message, _Options]]] = {
    "sound": {
        "music_volume": (Message("Music"), _LOUDNESSES),
        "volume": (Message("Sound effects"), _LOUDNESSES),
        "read_aloud": (Message("Read aloud to everyone"), _OFF_OR_ON),
        # Translators: Announcements are what a screen reader is told, such as others' moves.
        "speak_announcements": (Message("Speak announcements"), _OFF_OR_ON),
    },
    "screen": {
        "text_scale": (Message("Text size"), [(each, percent(each)) for each in (1.0, 1.25, 1.5)]),
        "high_contrast": (Message("High contrast"), _OFF_OR_ON),
        "reduce_motion": (Message("Reduce motion"), _OFF_OR_ON),
        "full_screen": (Message("Full screen (F11)"), _OFF_OR_ON),
    },
    "table": {
        "animation_speed": (Message("Animation"), _SPEEDS),
        "tips": (Message("Tips"), _OFF_OR_ON),
        "chatter": (Message("Characters talk"), _OFF_OR_ON),
    },
}


class SettingsSheet(Sheet):
    def __init__(self, services: Services, tab: str = "sound") -> None:
        super().__init__(services.stage)
        self._services, self._tab = services, tab

    def draw(self, canvas: Canvas) -> None:
        height = _TABS_HEIGHT + 14 + _PAGE_HEIGHT + 8 + BUTTON_HEIGHT
        room = self.draw_paper(canvas, Message("Settings"), _WIDTH, height)
        tabs, room = rects.cut_top(room, _TABS_HEIGHT, gap=14)
        footer, page = rects.cut_bottom(room, BUTTON_HEIGHT, gap=8)
        turn_to = partial(setattr, self, "_tab")
        widgets.choice(canvas, "tab", tabs, list(_TABS.items()), self._tab, turn_to, role=Role.TAB)
        if self._tab == "language":
            draw_languages(canvas, self._services, page)
        else:
            self._draw_rows(canvas, page)
        done, note = rects.cut_right(footer, 160, gap=12)
        if self._tab == "sound" and self._services.settings.values.muted:
            canvas.text(Message("All sound is muted"), note.midleft, styles.LABEL, room=note.w)
        widgets.button(canvas, "done", done, Message("Done"), self.dismiss, widgets.MAIN)

    def _draw_rows(self, canvas: Canvas, page: FRect) -> None:
        fields = _ROWS[self._tab]
        rows = rects.rows(page.move_to(height=min(page.h, len(fields) * _ROW_HEIGHT)), len(fields))
        for (field, (label, options)), row in zip(fields.items(), rows, strict=True):
            left, right = rects.cut_left(
                rects.inset(row, 0, min(3, (row.h - rects.TOUCH) / 2)), _LABEL_WIDTH
            )
            canvas.text(label, left.midleft, styles.LABEL, room=left.w - 8)
            chosen = getattr(self._services.settings.values, field)
            widgets.choice(
                canvas, field, right, options, chosen, partial(self._choose, field), label
            )

    def _choose(self, field: str, value: float | bool) -> None:
        values = self._services.settings.values
        setattr(values, field, value)
        if field in ("music_volume", "volume", "read_aloud") and value:
            values.muted = False  # Whoever picks a loudness or a voice expects to hear it.
        self._services.go.apply_settings()
        if field == "volume":
            self.stage.sounds.play("coin")
