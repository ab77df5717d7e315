"""The settings sheet. Each choice takes effect at once."""

from functools import partial

from game.scenes.common.dialogs import BUTTON_HEIGHT, Sheet
from game.scenes.common.services import Services
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.ui.text import styles
from game.words.message import Message, Text

_ROW_HEIGHT = 40
_AROUND = 104
"""The height of the title, and of the margins."""
_LOUDNESSES: list[tuple[float | bool, Text]] = [
    (0.0, Message("Off")),
    (0.35, Message("Soft")),
    (0.7, Message("Normal")),
    (1.0, Message("Loud")),
]

# By field of Settings: its label, and its values with theirs.
_CHOICES: dict[str, tuple[Message, list[tuple[float | bool, Text]]]] = {
    "music_volume": (Message("Music"), _LOUDNESSES),
    "volume": (Message("Sound effects"), _LOUDNESSES),
    "animation_speed": (
        Message("Animation"),
        [
            (0.6, Message("Slow")),
            (1.0, Message("Normal")),
            (2.0, Message("Fast")),
            (1000.0, Message("Instant")),
        ],
    ),
    "reduce_motion": (Message("Reduce motion"), [(False, Message("Off")), (True, Message("On"))]),
    "text_scale": (Message("Text size"), [(1.0, "100%"), (1.25, "125%"), (1.5, "150%")]),
    "tips": (Message("Tips"), [(False, Message("Off")), (True, Message("On"))]),
    "chatter": (Message("Characters talk"), [(False, Message("Off")), (True, Message("On"))]),
    "full_screen": (Message("Full screen (F11)"), [(False, Message("Off")), (True, Message("On"))]),
}


class SettingsSheet(Sheet):
    def __init__(self, services: Services) -> None:
        super().__init__(services.stage)
        self._services = services

    def draw(self, canvas: Canvas) -> None:
        height = min(len(_CHOICES) * _ROW_HEIGHT + BUTTON_HEIGHT + 8, canvas.bounds.h - _AROUND)
        footer, room = rects.cut_bottom(
            self.draw_paper(canvas, Message("Settings"), 480, height), BUTTON_HEIGHT, gap=8
        )
        for field, row in zip(_CHOICES, rects.rows(room, len(_CHOICES)), strict=True):
            label, options = _CHOICES[field]
            left, right = rects.cut_left(
                rects.inset(row, 0, min(2, (row.h - rects.TOUCH) / 2)), 160
            )
            canvas.text(label, left.midleft, styles.LABEL)
            chosen = getattr(self._services.settings.values, field)
            widgets.choice(canvas, field, right, options, chosen, partial(self._choose, field))
        done, note = rects.cut_right(footer, 160, gap=12)
        if self._services.settings.values.muted:
            canvas.text(Message("All sound is muted"), note.midleft, styles.LABEL, room=note.w)
        widgets.button(canvas, "done", done, Message("Done"), self.dismiss, widgets.MAIN)

    def _choose(self, field: str, value: float | bool) -> None:
        values = self._services.settings.values
        setattr(values, field, value)
        if field in ("music_volume", "volume") and value:
            values.muted = False  # Whoever picks a loudness expects to hear it.
        self._services.go.apply_settings()
        if field == "volume":
            self.stage.sounds.play("coin")
