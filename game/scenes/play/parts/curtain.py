"""Hides a secret until the mouse has been passed to its owner."""

from pygame import FRect

from game.scenes.common.players import Player
from game.ui import widgets
from game.ui.access.controls import Action, Control
from game.ui.canvas import Canvas
from game.ui.draw import theme
from game.ui.text.typography import Style


def draw_curtain(canvas: Canvas, rect: FRect, owner: Player, lift: Action) -> None:
    canvas.add(Control("curtain", rect, lift))
    canvas.panel(rect, theme.WELL)
    x, y = rect.center
    canvas.picture(widgets.emblem(owner.colour, 64), (x, y - 48))
    title = Style(28, theme.PAPER, "title")
    words = f"Pass the mouse to {owner.name}"
    if canvas.measure(words, title) > rect.w - 24:
        title = title._replace(size=18)
    canvas.text(words, (x, y + 16), title, "centre", room=rect.w - 24)
    canvas.text("Everyone else, look away.", (x, y + 52), Style(16, theme.CHALK), "centre")
