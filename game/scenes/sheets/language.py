"""The page of the settings on which each language is named in itself."""

from functools import partial

from pygame import FRect

from game.scenes.common.services import Services
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.words import catalogue
from game.words.languages import LANGUAGES
from game.words.message import Message

_COLUMNS = 3
_GAP = 8


def draw_languages(canvas: Canvas, services: Services, page: FRect) -> None:
    """Draw a button for each language, and a switch that leaves the choice to the system."""
    foot, grid = rects.cut_bottom(page, 40, gap=_GAP)
    rows = rects.rows(grid, -(-len(LANGUAGES) // _COLUMNS), _GAP)
    cells = (cell for row in rows for cell in rects.columns(row, _COLUMNS, _GAP))
    shown, choose = catalogue.language().code, partial(_choose, services)
    for language, cell in zip(catalogue.installed(), cells, strict=False):
        option = language.code, language.name
        widgets.choice(canvas, "language", cell, [option], shown, choose, Message("Language"))
    widgets.switch(
        canvas,
        "system language",
        rects.inset(foot, 4, 0),
        Message("Use this computer’s language"),
        services.settings.values.language not in LANGUAGES,
        lambda on: choose(None if on else shown),
    )


def _choose(services: Services, code: str | None) -> None:
    services.settings.values.language = code
    services.go.apply_settings()
