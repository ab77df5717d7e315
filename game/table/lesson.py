"""A guided game, as data: a fixed deal, and what is said and played at each step."""

from collections.abc import Sequence
from typing import Any

import msgspec

from game.bots.characters import CHARACTERS
from game.rules import registry
from game.table.match import Match
from game.table.seats import COLOURS, LEARNER, Seat
from game.words.message import Message


class LessonStep(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    say: Message
    """One idea, in a sentence or two."""

    aloud: Message | None = None
    """For a screen reader, if `say` needs eyes or a mouse. The prompt that follows names keys."""

    point: tuple[str, ...] = ()
    """The board's landmarks to spotlight. A move to make is spotlighted by itself."""

    play: tuple[str, ...] = ()
    """The moves of this step, whoever makes them: the learner, the computer or the table."""


class Lesson(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The learner is seat 0, and plays the gentlest character, at Easy."""

    steps: tuple[LessonStep, ...]
    seed: int = 0
    deal: dict[str, Any] | None = None
    options: dict[str, Any] = {}

    def moves_before(self, step: int) -> list[str]:
        """Return the moves of all steps before one."""
        return [move for each in self.steps[:step] for move in each.play]

    def due(self, step: int, match: Match) -> Sequence[str]:
        """The moves of a step that have not been made yet."""
        made = sum(len(played.step.moves) for played in match.history)
        return self.moves_before(step + 1)[made:]

    def match_at(self, game: str, step: int) -> Match:
        """The game as it stands when a step begins."""
        gentlest = Seat("", COLOURS[1], "easy", CHARACTERS[0])
        seats = [Seat(str(LEARNER), COLOURS[0]), gentlest]
        setup = registry.prepare(game, len(seats), self.seed, self.options, self.deal)
        match = Match.begin(setup, seats)
        match.save.used_hints = True
        for move in self.moves_before(step):
            match.play([move], "person" if match.position.to_move == 0 else "easy")
        return match
