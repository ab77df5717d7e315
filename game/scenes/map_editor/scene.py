"""The editor's screen. It wires the bench, the hand and the views together."""

from functools import partial

import pygame

from game.scenes.common.services import Services
from game.scenes.map_editor.bench import Bench
from game.scenes.map_editor.draft import Draft
from game.scenes.map_editor.filing import Filing
from game.scenes.map_editor.hand import Hand
from game.scenes.map_editor.layout import lay_out
from game.scenes.map_editor.surprise_sheet import SurpriseSheet
from game.scenes.map_editor.tools.picture import corners_of
from game.scenes.map_editor.trial_sheet import TrialSheet
from game.scenes.map_editor.typist import FIELD, MAP, Typist
from game.scenes.map_editor.views.prompt import draw_prompt, prompt_of
from game.scenes.map_editor.views.side import SideView
from game.scenes.map_editor.views.surface import SurfaceView
from game.scenes.map_editor.views.toolbox import draw_toolbox
from game.scenes.map_editor.views.top_bar import TITLE, Command, draw_top_bar
from game.ui.access.controls import Action, Control
from game.ui.canvas import Canvas
from game.ui.input.keys import is_shortcut
from game.ui.memo import Memo, Same
from game.ui.stage import Scene
from game.words.message import Message, in_context

_ZOOM_STEPS = 4
_ZOOM_KEYS = {
    **dict.fromkeys((pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS), _ZOOM_STEPS),
    **dict.fromkeys((pygame.K_MINUS, pygame.K_KP_MINUS), -_ZOOM_STEPS),
}


class MapEditor(Scene):
    def __init__(self, services: Services, draft: Draft) -> None:
        super().__init__(services.stage)
        self._services, self.draft, self.filing = services, draft, Filing(services, draft)
        self.bench = bench = Bench(self.stage, draft)
        self._typist = typist = Typist(bench)
        self.hand = hand = Hand(bench, typist)
        self._surface = SurfaceView(bench, hand, typist)
        self._side = SideView(bench, hand, typist, self._try_out, self.filing.choose_picture)
        self._picture = draft.tracing and draft.tracing.surface
        self._panels = Memo()
        """They are repeated for the length of a drag, in which nobody can touch them."""
        self.on_resize()

    def on_resize(self) -> None:
        self._layout = lay_out(self.stage.bounds)
        self.hand.cancel()

    def on_leave(self) -> None:
        self._typist.finish()

    def update(self, dt: float) -> bool:
        return self.bench.camera.lens.glide.update(dt * self.stage.motion.speed)

    def settle(self) -> None:
        self._typist.settle()
        self.hand.settle()
        self.bench.settle()
        self._notice_new_picture()
        self._side.follow_tool()
        if not self.hand.dragging:
            self._panels = Memo()
        corners = (*corners_of(self.draft.tracing.rect),) if self.draft.tracing else ()
        self.bench.camera.follow(self.draft.sheet, corners, self._layout.room, self.stage.scale)

    def draw(self, canvas: Canvas) -> None:
        bench, hand, layout = self.bench, self.hand, self._layout
        canvas.title, canvas.lead = TITLE, prompt_of(bench, hand, self._typist)
        self._surface.draw_picture(canvas, aimed=self.stage.top is self)
        state = Same(bench.sheet), bool(bench.problems), canvas.lead
        self._panels.draw(canvas, "before", state, partial(self._draw_bar_and_tools, canvas))
        self._surface.add_controls(canvas, layout)
        self._surface.draw_field(canvas, layout.room)
        self._panels.draw(canvas, "after", state, partial(self._draw_prompt_and_side, canvas))

    def allows_press(self, control: Control | None) -> bool:
        self.bench.refusal = ""
        key = control and control.key
        if key != FIELD and self._typist.field:
            self._typist.finish()
            if self.bench.refusal:
                return False  # Or what this press does would hide the reason.
        if key == MAP or (isinstance(key, tuple) and key[0] in ("city", "zoom", "pan")):
            return True
        return not self.hand.cancel() or key != "undo"  # Undo takes back only what was begun.

    def on_key(self, key: int, modifiers: int) -> None:
        if key == pygame.K_ESCAPE:
            self._step_back()
        elif is_shortcut(modifiers):
            self._obey(
                "y" if key == pygame.K_z and modifiers & pygame.KMOD_SHIFT else pygame.key.name(key)
            )
        elif self._typist.field is None and (action := self._action_of(key)):
            action()

    def _draw_bar_and_tools(self, canvas: Canvas) -> None:
        layout, name = self._layout, self.bench.sheet.name
        draw_top_bar(canvas, layout.top, name, self._typist, self.filing.leave, self._commands())
        draw_toolbox(canvas, layout.toolbox, self.hand, layout.roomy)

    def _draw_prompt_and_side(self, canvas: Canvas) -> None:
        draw_prompt(canvas, self._layout.prompt, canvas.lead, self.bench, self.hand.tool)
        self._side.draw(canvas, self._layout.side, self._layout.roomy)

    def _commands(self) -> list[Command]:
        bench, draft = self.bench, self.draft
        return [
            Command("undo", "undo", Message("Undo"), "z", bench.undo if draft.can_undo else None),
            Command("redo", "redo", Message("Redo"), "y", bench.redo if draft.can_redo else None),
            Command("surprise", "dice", Message("Surprise me"), "r", self._surprise),
            Command("export", "folder", Message("Export"), "e", self.filing.export),
            Command("save", "check", in_context("a map", "Save"), "s", self.filing.save),
        ]

    def _obey(self, letter: str) -> None:
        if letter == "z" and self.hand.cancel():
            return
        if any(command.letter == letter for command in self._commands()):
            self.hand.cancel()
            self.bench.refusal = ""
            self._typist.finish()
        # Those are asked for again, since what was typed may have made a step to undo.
        for command in self._commands():
            if command.letter == letter and command.action:
                command.action()

    def _action_of(self, key: int) -> Action | None:
        lens = self.bench.camera.lens
        if key in _ZOOM_KEYS:
            return partial(lens.zoom, _ZOOM_KEYS[key])
        if key in (pygame.K_HOME, pygame.K_0):
            return lens.fit
        if key in (pygame.K_DELETE, pygame.K_BACKSPACE):
            return self.hand.delete_here
        ids = (
            each.handle.id for each in self.hand.tools.values() if ord(each.handle.letter) == key
        )
        return next((partial(self._take_up, each) for each in ids), None)

    def _take_up(self, tool_id: str) -> None:
        self.hand.take_up(tool_id)
        self.stage.input.lead_focus_to(MAP)

    def _step_back(self) -> None:
        refusal, self.bench.refusal = self.bench.refusal, ""
        if self._typist.field:
            self._typist.abandon()
        elif not self.hand.cancel() and not refusal:
            self.filing.leave()

    def _notice_new_picture(self) -> None:
        """It may have been dropped on the window. Its tool comes to hand, to put it in place."""
        picture = self.draft.tracing and self.draft.tracing.surface
        if picture is not self._picture:
            self._picture = picture
            if picture:
                self.hand.take_up("picture")
                self.bench.camera.lens.fit()

    def _try_out(self) -> None:
        if not self.draft.problems:
            self.stage.push(TrialSheet(self._services, self.draft.sheet, self.filing.play))

    def _surprise(self) -> None:
        self.stage.push(SurpriseSheet(self._services, self.bench.change))
