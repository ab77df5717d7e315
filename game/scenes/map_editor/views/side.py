"""The right-hand side: the regions or the picture, the checklist, and Try it out."""

from pygame import FRect

from game.scenes.map_editor.bench import Bench
from game.scenes.map_editor.hand import Hand
from game.scenes.map_editor.typist import Typist
from game.scenes.map_editor.views import picture_panel, region_list
from game.scenes.map_editor.views.checklist import Checklist
from game.ui import widgets
from game.ui.access.controls import Action, Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, Text

_PADDING, _HEADING, _BUTTON = 12, 28, 44
_LEAST_CHECKLIST = 250


class SideView:
    """With little room, its two panels become two tabs."""

    def __init__(
        self, bench: Bench, hand: Hand, typist: Typist, on_try: Action, on_trace: Action
    ) -> None:
        self._bench, self._hand, self._on_try, self._on_trace = bench, hand, on_try, on_trace
        self._regions = region_list.RegionList(bench, hand, typist)
        self._checklist = Checklist(bench, hand)
        self._tab, self._tool = "checklist", hand.tool

    def follow_tool(self) -> None:
        """Turn to the tab of a tool that has just been taken up, if it has one."""
        if self._tool is not self._hand.tool:
            self._tool = self._hand.tool
            self._tab = "tool" if self._tool.handle.id in ("regions", "picture") else "checklist"

    def draw(self, canvas: Canvas, side: FRect, roomy: bool) -> None:
        """Draw it all."""
        tracing = self._hand.tool.handle.id == "picture"
        title = self._hand.tool.handle.label if tracing else region_list.TITLE
        if roomy:
            wanted = picture_panel.HEIGHT if tracing else self._regions.height
            height = min(wanted + _HEADING + 2 * _PADDING, side.h - _LEAST_CHECKLIST)
            upper, lower = rects.cut_top(side, height, gap=12)
            self._draw_for_tool(canvas, _draw_headed(canvas, upper, "tool", title), tracing)
            self._draw_checklist(
                canvas, _draw_headed(canvas, lower, "checklist", self._checklist.title)
            )
            return
        tabs, room = rects.cut_top(_draw_paper(canvas, side, "tabs", title), rects.TOUCH, gap=8)
        options = [("tool", title), ("checklist", self._checklist.title)]
        widgets.choice(canvas, "tab", tabs, options, self._tab, self._turn_to, role=Role.TAB)
        if self._tab == "tool":
            self._draw_for_tool(canvas, room, tracing)
        else:
            self._draw_checklist(canvas, room)

    def _turn_to(self, tab: str) -> None:
        self._tab = tab

    def _draw_for_tool(self, canvas: Canvas, room: FRect, tracing: bool) -> None:
        if tracing:
            picture_panel.draw_picture_panel(canvas, room, self._bench, self._on_trace)
        else:
            self._regions.draw(canvas, room)

    def _draw_checklist(self, canvas: Canvas, room: FRect) -> None:
        button, room = rects.cut_bottom(room, _BUTTON, gap=8)
        self._checklist.draw(canvas, room)
        label = (glyph_icon("play").silent, " ", Message("Try it out"))
        ready = not self._bench.draft.problems
        tip = None if ready else Message("The map is not ready yet")
        widgets.button(
            canvas, "try", button, label, self._on_try if ready else None, widgets.MAIN, tip
        )


def _draw_paper(canvas: Canvas, paper: FRect, key: str, title: Text) -> FRect:
    canvas.paper(paper)
    canvas.add(Control(("panel", key), paper, Role.VIEW, title))
    return rects.inset(paper, _PADDING)


def _draw_headed(canvas: Canvas, paper: FRect, key: str, title: Text) -> FRect:
    heading, room = rects.cut_top(_draw_paper(canvas, paper, key, title), _HEADING)
    with canvas.told_as(title, heading, Role.HEADING):
        canvas.text(title, (heading.x + 2, heading.y + 10), styles.CARD_TITLE, room=heading.w)
    return room
