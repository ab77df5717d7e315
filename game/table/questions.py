"""What a computer player is asked for a turn, and what it answers."""

from dataclasses import dataclass

from game.bots import search
from game.bots.characters import Character
from game.bots.runner_up import RunnerUp, advise
from game.rules.dice import Dice
from game.rules.position import Position

HINT = "hint"
"""Asked for in place of a level: the Expert's turn, with its runner-up."""


@dataclass(frozen=True, slots=True)
class Answer:
    moves: list[str]
    reasons: list[str]
    runner_up: RunnerUp | None = None


@dataclass(frozen=True, slots=True)
class Question:
    guess: Position
    level: str
    seed: int
    character: Character | None = None

    @classmethod
    def about(
        cls,
        position: Position,
        level: str,
        seed: int,
        character: Character | None = None,
    ) -> "Question":
        """Return a question that holds none of a position's true hidden pieces."""
        assert position.to_move is not None
        guess = position.guess(position.to_move, Dice(seed))
        return cls(guess, level, seed, character)

    def answer(self) -> Answer:
        """Think, and return the turn."""
        rng, runner_up = Dice(self.seed), None
        if self.level == HINT:
            decision, runner_up = advise(self.guess, rng)
        else:
            decision = search.decide(self.guess, self.level, rng, self.character)
        moves = [str(move) for move in decision.turn]
        return Answer(moves, [name for name, _ in decision.reasons], runner_up)
