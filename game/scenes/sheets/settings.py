"""The settings sheet. Each choice takes effect at once."""

from functools import partial

from game.scenes.common.dialogs import BUTTON_HEIGHT, Sheet
from game.scenes.common.services import Services
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text.typography import Style

_ROW_HEIGHT = 44

# By field of Settings: its label, and its values with theirs.
_CHOICES: dict[str, tuple[str, list[tuple[float | bool, str]]]] = {
    "volume": ("Sound", [(0.0, "Off"), (0.35, "Soft"), (0.7, "Normal"), (1.0, "Loud")]),
    "animation_speed": (
        "Animation",
        [(0.6, "Slow"), (1.0, "Normal"), (2.0, "Fast"), (1000.0, "Instant")],
    ),
    "reduce_motion": ("Reduce motion", [(False, "Off"), (True, "On")]),
    "text_scale": ("Text size", [(1.0, "100%"), (1.25, "125%"), (1.5, "150%")]),
    "tips": ("Tips", [(False, "Off"), (True, "On")]),
    "full_screen": ("Full screen (F11)", [(False, "Off"), (True, "On")]),
}


class SettingsSheet(Sheet):
    def __init__(self, services: Services) -> None:
        super().__init__(services.stage)
        self._services = services

    def draw(self, canvas: Canvas) -> None:
        height = len(_CHOICES) * _ROW_HEIGHT + BUTTON_HEIGHT + 12
        footer, room = rects.cut_bottom(
            self.draw_paper(canvas, "Settings", 480, height), BUTTON_HEIGHT, gap=12
        )
        for field, row in zip(_CHOICES, rects.rows(room, len(_CHOICES)), strict=True):
            label, options = _CHOICES[field]
            left, right = rects.cut_left(rects.inset(row, 0, 4), 160)
            canvas.text(label, left.midleft, Style(16, theme.INK, "bold"))
            chosen = getattr(self._services.settings.values, field)
            widgets.choice(canvas, field, right, options, chosen, partial(self._choose, field))
        done, _ = rects.cut_right(footer, 160)
        widgets.button(canvas, "done", done, "Done", self.dismiss, widgets.MAIN)

    def _choose(self, field: str, value: float | bool) -> None:
        setattr(self._services.settings.values, field, value)
        self._services.go.apply_settings()
        if field == "volume":
            self.stage.sounds.play("coin")
