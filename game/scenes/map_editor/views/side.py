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

_PADDING, _HEADING = 12, 28
_FRAME = _HEADING + 2 * _PADDING
_LEAST_CHECKLIST = 200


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
        button, side = rects.cut_bottom(
            side.move_to(height=side.h + 3), 60 if roomy else 44, gap=11
        )
        if roomy:
            self._draw_panels(canvas, side)
        else:
            self._draw_tabs(canvas, side)
        label, ready = (
            (glyph_icon("play").silent, " ", Message("Try it out")),
            not self._bench.problems,
        )
        tip = None if ready else Message("The map is not ready yet")
        look = widgets.MAIN if ready else widgets.FLOATING
        widgets.button(canvas, "try", button, label, self._on_try if ready else None, look, tip, 18)

    @property
    def _tracing(self) -> bool:
        return self._hand.tool.handle.id == "picture"

    @property
    def _tool_title(self) -> Text:
        return self._hand.tool.handle.label if self._tracing else region_list.TITLE

    def _draw_panels(self, canvas: Canvas, side: FRect) -> None:
        width = side.w - 2 * _PADDING
        wanted = (
            picture_panel.height(canvas, width, self._bench)
            if self._tracing
            else self._regions.height
        )
        upper, lower = rects.cut_top(side, min(wanted + _FRAME, side.h - _LEAST_CHECKLIST), gap=12)
        lower.h = min(lower.h, self._checklist.height(canvas, width) + _FRAME)
        self._draw_for_tool(canvas, _draw_headed(canvas, upper, "tool", self._tool_title))
        self._checklist.draw(
            canvas, _draw_headed(canvas, lower, "checklist", self._checklist.title)
        )

    def _draw_tabs(self, canvas: Canvas, side: FRect) -> None:
        room = _draw_paper(canvas, side, "tabs", self._tool_title)
        tabs, room = rects.cut_top(room, rects.TOUCH, gap=8)
        options = [("tool", self._tool_title), ("checklist", self._checklist.title)]
        widgets.choice(canvas, "tab", tabs, options, self._tab, self._turn_to, role=Role.TAB)
        (self._draw_for_tool if self._tab == "tool" else self._checklist.draw)(canvas, room)

    def _turn_to(self, tab: str) -> None:
        self._tab = tab

    def _draw_for_tool(self, canvas: Canvas, room: FRect) -> None:
        if self._tracing:
            picture_panel.draw_picture_panel(canvas, room, self._bench, self._on_trace)
        else:
            self._regions.draw(canvas, room)


def _draw_paper(canvas: Canvas, paper: FRect, key: str, title: Text) -> FRect:
    canvas.paper(paper)
    canvas.add(Control(("panel", key), paper, Role.VIEW, title))
    return rects.inset(paper, _PADDING)


def _draw_headed(canvas: Canvas, paper: FRect, key: str, title: Text) -> FRect:
    heading, room = rects.cut_top(_draw_paper(canvas, paper, key, title), _HEADING)
    with canvas.told_as(title, heading, Role.HEADING):
        canvas.text(title, (heading.x + 2, heading.y + 10), styles.CARD_TITLE, room=heading.w)
    return room
