"""Learn: leads a newcomer through a lesson on the real board."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.rules.position import Move
from game.scenes.guided.spotlight import CardPlacer, draw_spotlight
from game.scenes.play.director import Director
from game.scenes.play.flow.hints import Hint, advice_on
from game.scenes.play.parts.prompt import Prompt
from game.scenes.play.scene import Board
from game.table.lesson import Lesson
from game.ui import widgets
from game.ui.access.controls import Action, Control
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text.typography import Style

_WORDS = Style(16)
_WIDTH = 350
_PADDING = 16
_BUTTON_HEIGHT = 36
_LAST_WORDS = (
    "That is the whole game. Play on from here against the Easy computer, with Hint and Undo to "
    "help you, or set up a game for everyone."
)


class Tutor(Director):
    def __init__(self, board: Board[Any], lesson: Lesson, step: int) -> None:
        self._board, self._lesson, self.step = board, lesson, step
        self._advised_in: object = None
        self._placer = CardPlacer(board)

    @property
    def due(self) -> Sequence[str]:
        return self._lesson.due(self.step, self._board.match)

    def objection(self, moves: Sequence[Move]) -> str | None:
        if [str(move) for move in moves] == self.due[: len(moves)]:
            return None
        return "For now, make the marked move." if self.due else "First read the card."

    def script(self) -> Sequence[str]:
        return self._of_mover(self.due)

    def prompt(self, usual: Prompt, hint: Hint | None) -> Prompt:
        """While there is only something to read, the board must not ask for a move."""
        if self.due or usual.refusal or self._board.flow.playback.played:
            return usual
        return Prompt("A guided game", ["Read the card, and go on when you are ready."])

    def update(self, dt: float) -> bool:
        board, steps = self._board, self._lesson.steps
        done = self.step < len(steps) and bool(steps[self.step].play) and not self.due
        if done and not board.flow.playback.played:
            self.step += 1
        situation = self.step, len(board.match.history), board.flow.deciding
        if situation == self._advised_in:
            return False
        self._advised_in, self.advice = situation, None
        board.stage.input.lead_focus_to(None if self.due else ("lesson", "Next"))
        if board.flow.deciding is not None and (moves := self.script()):
            self.advice = advice_on(board.match, moves)
            board.bring_into_view(self.advice)
        return True

    def draw(self, canvas: Canvas, bar: FRect, hint: Hint | None) -> None:
        board, steps = self._board, self._lesson.steps
        finished = self.step == len(steps)
        landmarks = board.landmarks()
        named = () if finished else steps[self.step].point
        spots = [landmarks[name] for name in named if name in landmarks]
        spots += hint.places if hint else []
        # Once a piece is in the hand or in flight, the whole table matters.
        at_rest = not board.flow.playback.played and board.stage.drag.held is None
        if spots and at_rest:
            holes = [spot.inflate(20, 20) for spot in spots]
            draw_spotlight(canvas, [*holes, board.prompt_rect] if self.due else holes)

        for control in canvas.controls:
            # Enter must mean the card's button, and no tooltip may cover where a piece is to go.
            control.preferred &= bool(self.due)
            if hint and len(hint.places) > 1 and control.rect in hint.places:
                control.tip = None
        words = _LAST_WORDS if finished else steps[self.step].say
        if not finished and steps[self.step].play and board.acting not in (None, board.person):
            words = f"Now watch {board.players[board.acting or 0].name}, the computer."
        height = canvas.paragraph_height(words, _WORDS, _WIDTH - 2 * _PADDING)
        size = _WIDTH, height + 2 * _PADDING + _BUTTON_HEIGHT + 32
        card = self._placer.place(canvas, size, spots, at_rest)
        canvas.being_read.append(card)
        canvas.panel(card, theme.WHITE, radius=16, stroke=theme.ACCENT, thickness=3, shadow=10)
        canvas.add(Control("lesson", card))
        heading, room = rects.cut_top(rects.inset(card, _PADDING), 14, gap=8)
        count = "Well done" if finished else f"Lesson: {self.step + 1} of {len(steps)}"
        canvas.text(count, heading.midleft, Style(13, theme.MUTED, "bold"))
        canvas.paragraph(words, room, _WORDS)
        self._draw_buttons(canvas, rects.cut_bottom(room, _BUTTON_HEIGHT)[0])

    def _draw_buttons(self, canvas: Canvas, row: FRect) -> None:
        go, game = self._board.services.go, self._board.match.save.game
        steps = self._lesson.steps
        buttons: list[tuple[str, Action | None, widgets.Look]] = [
            (
                "Back",
                partial(go.learn, game, self.step - 1) if self.step else None,
                widgets.ON_PAPER,
            )
        ]
        if self.step == len(steps):
            buttons.append(("New game", partial(go.set_up, game), widgets.ON_PAPER))
            buttons.append(("Play on", partial(go.play, self._board.match), widgets.MAIN))
        elif steps[self.step].play:
            buttons.append(("Skip", partial(go.learn, game, self.step + 1), widgets.ON_PAPER))
        else:
            buttons.append(("Skip all", partial(go.learn, game, len(steps)), widgets.ON_PAPER))
            buttons.append(("Next", self._next, widgets.MAIN))
        for (label, action, look), cell in zip(buttons, rects.columns(row, 3, 8), strict=False):
            widgets.button(canvas, ("lesson", label), cell, label, action, look, size=15)

    def _next(self) -> None:
        self.step += 1

    def _of_mover(self, moves: Sequence[str]) -> Sequence[str]:
        """Those of the moves that come before another seat's turn or a reveal."""
        position = self._board.match.position.copy()
        mover = position.to_move
        for count, move in enumerate(moves, 1):
            reveals = any(event.reveals for event in position.play(move))
            if reveals or position.to_move != mover:
                return moves[:count]
        return moves
