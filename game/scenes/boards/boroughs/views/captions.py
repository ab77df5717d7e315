"""How much the plates under the buildings say, and the button with which a player overrules it."""

from functools import partial

from pygame import FRect

from game.scenes.boards.boroughs.views.plates import ROOMY_FROM, Detail
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.text import styles
from game.words.message import Message

_CRAMPED_BELOW, _ROOM_FOR_ALL = 0.5, 0.9
"""The zooms below which effects cannot be told at all, and not beside a piece's amounts."""

_BUTTON_HEIGHT = 34


class Captions:
    """Effects are told while they hide no building, until a player says otherwise."""

    def __init__(self) -> None:
        self._wanted: bool | None = None

    def detail(self, zoom: float, aiming: bool = False) -> Detail:
        """Return what plates say at a zoom. While a piece is aimed, its amounts need their room."""
        if zoom < _CRAMPED_BELOW:
            return Detail.SYMBOLS if aiming else Detail.NAMES
        if self._wanted is None:
            told = zoom >= ROOMY_FROM and not aiming
        else:
            told = self._wanted and (zoom >= _ROOM_FOR_ALL or not aiming)
        return Detail.EFFECTS if told else Detail.NAMES

    def draw_button(self, canvas: Canvas, room: FRect, zoom: float) -> None:
        """Draw it in the bottom left corner of a room, unless it could change nothing."""
        if zoom < _CRAMPED_BELOW:
            return
        told = self.detail(zoom) is Detail.EFFECTS
        labels = Message("Show effects"), Message("Hide effects")
        width = max(canvas.measure(label, styles.SMALL_BOLD) for label in labels) + 20
        place = FRect(room.x, room.bottom - _BUTTON_HEIGHT, width, _BUTTON_HEIGHT)
        tip = Message("What each building goes on doing, on the plate under it")
        switch = partial(self._want, not told)
        widgets.button(canvas, "effects", place, labels[told], switch, widgets.FLOATING, tip, 14)

    def _want(self, told: bool) -> None:
        self._wanted = told
