"""Learn: leads a newcomer through a lesson on the real board."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.rules.position import Move
from game.scenes.guided.card import Card
from game.scenes.guided.spotlight import CardPlacer, draw_spotlight
from game.scenes.play.advice import Hint, advice_on
from game.scenes.play.director import BoardMap, Director
from game.scenes.play.handles import Handles
from game.scenes.play.words import Prompt
from game.table.lesson import Lesson
from game.table.storage import tips
from game.ui import widgets
from game.ui.access.controls import Action, Control
from game.ui.canvas import Canvas
from game.ui.draw import rects
from game.words.message import Message, Text

_READ_FIRST = Message("First read the card.")
_LAST_WORDS = Message(
    "That is the whole game. Play on from here against {name}, with Hint and Undo to "
    "help you, or set up a game for everyone."
)


class Tutor(Director):
    def __init__(self, handles: Handles, lesson: Lesson, step: int) -> None:
        self._handles, self._table, self._match = handles, handles.table, handles.match
        self._lesson, self.step = lesson, step
        self._advised_in: object = None
        self._placer = CardPlacer()

    @property
    def due(self) -> Sequence[str]:
        """The moves of this step that have yet to be made."""
        return self._lesson.due(self.step, self._match)

    def objection(self, moves: Sequence[Move]) -> Text | None:
        if [str(move) for move in moves] == self.due[: len(moves)]:
            return None
        return Message("For now, make the marked move.") if self.due else _READ_FIRST

    def script(self) -> Sequence[str]:
        return self._of_mover(self.due)

    def prompt(self, usual: Prompt, hint: Hint | None) -> Prompt:
        """While there is only something to read, the board must not ask for a move."""
        if self.due or self._table.playback.played:
            return usual
        title = Message("A guided game")
        if usual.refusal:
            return Prompt(title, [_READ_FIRST], refusal=True)
        return Prompt(title, [Message("Read the card, and go on when you are ready.")], idle=True)

    def update(self, dt: float) -> bool:
        table, steps = self._table, self._lesson.steps
        done = self.step < len(steps) and bool(steps[self.step].play) and not self.due
        if done and not table.playback.played:
            self.step += 1
        situation = self.step, len(self._match.history), table.deciding
        if situation == self._advised_in:
            return False
        self._advised_in, self.advice = situation, None
        if self.step == len(steps):
            tips.note_lesson(self._handles.services.settings)
        self._handles.actions.lead_focus_to(None if self.due else ("lesson", "next"))
        if table.deciding is not None and (moves := self.script()):
            self.advice = advice_on(self._match, moves)
            self._handles.bring_into_view(self.advice)
        return True

    def draw(self, canvas: Canvas, board: BoardMap) -> None:
        table, steps, hint = self._table, self._lesson.steps, board.hint
        finished = self.step == len(steps)
        named = () if finished else steps[self.step].point
        spots = [board.landmarks[name] for name in named if name in board.landmarks]
        spots += hint.places if hint else []
        # Once a piece is in the hand or in flight, the whole table matters.
        at_rest = not table.playback.played and table.carried is None
        if spots and at_rest:
            holes = [spot.inflate(20, 20) for spot in spots]
            speaks = self.due or table.refusal
            draw_spotlight(canvas, [*holes, board.places.prompt] if speaks else holes)

        canvas.controls = [self._subdued(control, hint) for control in canvas.controls]
        last_words = _LAST_WORDS.given(name=table.players[-1].name)
        words = last_words if finished else steps[self.step].say
        watched, aloud = None, None if finished else steps[self.step].aloud
        if not finished and steps[self.step].play and table.acting not in (None, table.person):
            watched = table.players[table.acting or 0]
            words = aloud = Message("Now watch {player}, the computer.", player=watched.name)
        heading = (
            Message("Well done")
            if finished
            else Message("Lesson: {step} of {steps}", step=self.step + 1, steps=len(steps))
        )
        card = Card(heading, words, self.step, len(steps), watched, aloud)
        ahead = (name for step in steps[self.step + 1 :] for name in step.point)
        later = [board.landmarks[name] for name in ahead if name in board.landmarks]
        place = self._placer.place(canvas, board.places, card.size(canvas), spots, later, at_rest)
        self._draw_buttons(canvas, card.draw(canvas, place, spots))

    def _subdued(self, control: Control, hint: Hint | None) -> Control:
        """A copy, if it must differ: a board may use its controls again in later frames."""
        # Enter must mean the card's button, and no tooltip may cover where a piece is to go.
        if control.preferred and not self.due:
            control = replace(control, preferred=False)
        if hint and len(hint.places) > 1 and control.rect in hint.places:
            control = replace(control, tip=None)
        return control

    def _draw_buttons(self, canvas: Canvas, row: FRect) -> None:
        go, game, steps = self._handles.services.go, self._match.save.game, self._lesson.steps
        cells = iter(rects.columns(row, 3, 8))

        def add(key: str, label: Message, action: Action | None, main: bool = False) -> None:
            look = widgets.MAIN if main else widgets.ON_PAPER
            widgets.button(canvas, ("lesson", key), next(cells), label, action, look, size=15)

        add("back", Message("Back"), partial(go.learn, game, self.step - 1) if self.step else None)
        if self.step == len(steps):
            add("new game", Message("New game"), partial(go.set_up, game))
            add("play on", Message("Play on"), partial(go.play, self._match), main=True)
        elif steps[self.step].play:
            add("skip", Message("Skip"), partial(go.learn, game, self.step + 1))
        else:
            add("skip all", Message("Skip all"), partial(go.learn, game, len(steps)))
            add("next", Message("Next"), self._next, main=True)

    def _next(self) -> None:
        self.step += 1
        self._handles.actions.ignore_second_click()

    def _of_mover(self, moves: Sequence[str]) -> Sequence[str]:
        """Those of the moves that come before another seat's turn or a reveal."""
        position = self._match.position.copy()
        mover = position.to_move
        for count, move in enumerate(moves, 1):
            reveals = any(event.reveals for event in position.play(move))
            if reveals or position.to_move != mover:
                return moves[:count]
        return moves
