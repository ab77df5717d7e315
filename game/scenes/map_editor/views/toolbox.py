"""The tools, in two columns."""

from functools import partial

from pygame import FRect

from game.scenes.map_editor import words
from game.scenes.map_editor.hand import Hand
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import contrast, rects, theme
from game.ui.draw.art import Sprite
from game.ui.text import styles
from game.words.message import Message


def draw_toolbox(canvas: Canvas, box: FRect, hand: Hand, roomy: bool) -> None:
    """Draw the tools for the network above a rule, and those for the land below it."""
    canvas.paper(box)
    canvas.add(Control("toolbox", box, Role.VIEW, Message("Tools")))
    canvas.panel(rects.centred(box.w - 24, 1.5, box.center), theme.RULE, radius=0)
    halves = rects.rows(rects.inset(box, 6), 2, gap=12)
    rows = (row for half in halves for row in rects.rows(half, 3, gap=2))
    cells = (cell for row in rows for cell in rects.columns(row, 2, gap=2))
    for tool, cell in zip(hand.tools.values(), cells, strict=True):
        tool_id, label, letter = tool.handle
        key, chosen = ("tool", tool_id), tool is hand.tool
        canvas.add(
            Control(
                key,
                cell,
                Role.CHOICE,
                label,
                partial(hand.take_up, tool_id),
                words.with_key(label, letter.upper()),
                chosen=chosen,
                group=Message("Tools"),
            )
        )
        if chosen:
            edge = theme.INK if contrast.is_high() else theme.ACCENT_DEEP
            canvas.panel(cell, theme.HIGHLIGHT, 12, edge, thickness=2)
        elif canvas.attention.hovered == key:
            canvas.panel(cell, theme.PAPER_DEEP, 12)
        x, y = cell.center
        canvas.picture(Sprite(f"map-tools/{tool_id}", 36 if roomy else 30), (x, y - 9 * roomy))
        if roomy:
            canvas.text(label, (x, y + 21), styles.FINE_BOLD, "centre", room=cell.w - 6)
