"""One game being played: the only writer of its position, and the keeper of its history."""

import random
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import msgspec

from game.bots.levels import Level
from game.rules import IllegalMove, registry
from game.rules.events import Event, foreseeable, known_to
from game.rules.position import Move, Position
from game.rules.ruleset import Setup, SetupError
from game.table import save as saves
from game.table import titles
from game.table.save import Author, NewerSave, Result, Save, SaveError, SeatChange, Step
from game.table.seats import LONGEST_TOWN_NAME, Seat, cast, clean_name, named
from game.words.message import Message


@dataclass(frozen=True, slots=True)
class Played:
    """A step, with what it did. The positions are never changed again."""

    step: Step
    seat: int
    before: Position
    after: Position
    events: tuple[Event, ...]
    """Those that the whole table may learn of, since everyone shares the screen."""

    reveals: bool
    """Whether it turned up something that was hidden, if only for one seat."""


@dataclass(frozen=True, slots=True)
class Preview:
    """What some moves would do, up to the first thing that they would reveal."""

    events: list[Event]
    reveals: bool
    position: Position
    """Where they lead on a guess. Only what the events tell of is true in it."""


class Match:
    def __init__(self, save: Save) -> None:
        """Replay a save, or raise SaveError with the reason why that is impossible."""
        self.save = save
        """The match as it stands, ready to be written."""

        self._opening = _opening(save)
        line = _replay(self._opening, save.steps + save.undone)
        self.history = line[: len(save.steps)]
        self._undone = line[len(save.steps) :]
        self.seats = _present_seats(save)
        self.reviewed: Match | None = None
        """For a review, the match of which it is a copy."""
        self.on_change: Callable[[], None] = lambda: None
        self.on_abandon: Callable[[Save], None] = lambda line: None
        """Is handed a long undone line of play, as a save of its own, before it is overwritten."""

        if save.result != _result_of(self.position):
            raise SaveError(Message("Its recorded result is not what its moves lead to."))

    @classmethod
    def begin(
        cls,
        setup: Setup,
        seats: Sequence[Seat],
        strict_undo: bool = False,
        challenge: str | None = None,
    ) -> "Match":
        """Return a new match."""
        rules = registry.rule_set(setup.game)
        save = Save(
            format=saves.FORMAT,
            id=saves.new_id(),
            title=str(rules.title),
            created=saves.now(),
            updated=saves.now(),
            game=setup.game,
            edition=setup.edition,
            options=setup.options,
            deal=setup.deal,
            seats=named(cast(seats)),
            strict_undo=strict_undo,
            steps=[],
            code=setup.code,
            challenge=challenge,
        )
        return cls(save)

    @property
    def position(self) -> Position:
        """Read it freely; change it only through `play`."""
        return self.history[-1].after if self.history else self._opening

    @property
    def people(self) -> list[int]:
        """The seats that people play now."""
        return [number for number, seat in enumerate(self.seats) if seat.is_person]

    @property
    def finished_for_them(self) -> bool:
        """Whether the computer played out the end for everyone."""
        return bool(self.history) and self.history[-1].step.by == "finish"

    def seed_for_computer(self, rng: random.Random) -> int:
        """Return the seed of the turn that is due. In a challenge, the same play gets the same."""
        if self.save.challenge is None:
            return rng.getrandbits(32)
        seat = self.position.to_move
        return challenge_seed(self.save.challenge, sum(each.seat == seat for each in self.history))

    @property
    def town_names(self) -> list[str]:
        """What each player's town is called, a scripted rival's too. Empty for no name."""
        names = [clean_name(name, LONGEST_TOWN_NAME) for name in self.save.town_names or []]
        count = self.position.seats
        return (names + [""] * count)[:count]

    def name_town(self, seat: int, typed: str) -> bool:
        """Return whether that changes the save, which is for the caller to write.

        It is no part of play, so the time at which the game was last played stays as it is.
        """
        names = self.town_names
        names[seat] = clean_name(typed, LONGEST_TOWN_NAME)
        if names == self.town_names:
            return False
        self.save.town_names = names if any(names) else msgspec.UNSET
        return True

    def preview(self, moves: Sequence[Move]) -> Preview:
        """Try moves on a guess, so that nothing hidden can show through. May raise IllegalMove."""
        seat = self.position.to_move
        guess = self.position.guess(seat or 0, random.Random(0))
        events = [event for move in moves for event in guess.play(move)]
        known = foreseeable(events)
        return Preview(known_to(seat, known), reveals=len(known) < len(events), position=guess)

    def play(self, moves: Sequence[Move | str], by: Author = "person") -> Played:
        """Commit moves as one step: one save and one undo. If one is illegal, none is made."""
        played = _perform(self.position, Step(by, tuple(map(str, moves))))
        self._commit([played])
        return played

    def finish(self, turns: Sequence[Sequence[Move]]) -> None:
        """Commit the rest of the game, as the computer played it for everyone, in one save."""
        steps = [Step("finish", tuple(map(str, turn))) for turn in turns]
        self._commit(_replay(self.position, steps))

    def undoable(self) -> list[Played]:
        """The steps that Undo would take back: from a person's last decision on. May be none."""
        for index in reversed(range(len(self.history))):
            if self.save.strict_undo and self.history[index].reveals:
                break
            if self._is_decision(self.history[index]):
                return self.history[index:]
        return []

    @property
    def line(self) -> list[Played]:
        """The steps so far, and then those that are undone or that a review has yet to show."""
        return self.history + self._undone

    def undo(self) -> None:
        """Take back the steps that `undoable` gives."""
        if steps := self.undoable():
            del self.history[-len(steps) :]
            self._undone = steps + self._undone
            self.save.used_undo = True
            self.save.undid_reveal |= any(played.reveals for played in steps)
            self._changed()

    def redoable(self) -> list[Played]:
        """The steps that Redo would restore: one decision, and all up to the next one."""
        for index, played in enumerate(self._undone):
            if index and self._is_decision(played):
                return self._undone[:index]
        return self._undone[:]

    def redo(self) -> None:
        """Restore the steps that `redoable` gives."""
        if steps := self.redoable():
            del self._undone[: len(steps)]
            self.history += steps
            self._changed()

    def seek(self, steps: int) -> None:
        """For a review: stand after so many steps of the whole line. Nothing is saved."""
        line = self.line
        self.history, self._undone = line[:steps], line[steps:]

    def branch(self) -> "Match":
        """Another line of this game, from where it stands. Records count the game only once."""
        save = msgspec.structs.replace(
            self.save,
            id=saves.new_id(),
            updated=saves.now(),
            seat_changes=list(self.save.seat_changes),
            steps=[played.step for played in self.history],
            undone=[],
            used_undo=True,
            town_names=msgspec.UNSET,
            result=_result_of(self.position),
        )
        return Match(save)

    def for_review(self) -> "Match":
        """A branch in which every seat that a person has played is a person's."""
        review = self.branch()
        review.reviewed = self.reviewed or self
        for seat in sorted({played.seat for played in self.history if played.step.by == "person"}):
            review.change_seat(seat, None)
        return review

    def change_seat(self, seat: int, level: Level | None) -> None:
        """Hand a seat to a computer level, or to a person with None."""
        if level != self.seats[seat].level:
            self.save.seat_changes.append(SeatChange(len(self.history), seat, level))
            self.seats = _present_seats(self.save)
            self._changed()

    def reseat(self, as_now: Callable[[Seat], Seat]) -> None:
        """Bring the people's names and faces up to date. It is for the caller to write."""
        self.save.seats = [as_now(seat) for seat in self.save.seats]
        self.seats = _present_seats(self.save)

    def note_hint(self) -> None:
        """Record that the players had help."""
        if not self.save.used_hints:
            self.save.used_hints = True
            self._changed()

    def _commit(self, steps: list[Played]) -> None:
        """Add steps to the history, in place of any that were undone."""
        if self._undid_more_than_a_round():
            self.on_abandon(self._abandoned_line())
        self.history += steps
        self._undone = []
        self._changed()

    def _is_decision(self, played: Played) -> bool:
        """Going back to a seat that the computer has since taken would only make it play again."""
        return played.step.by == "person" and self.seats[played.seat].is_person

    def _undid_more_than_a_round(self) -> bool:
        now = self.position
        return any(
            each.seat == now.to_move and each.before.round > now.round for each in self._undone
        )

    def _abandoned_line(self) -> Save:
        line = msgspec.structs.replace(
            self.save,
            id=saves.new_id(),
            title=str(titles.before_undo(self.save.game)),
            seat_changes=list(self.save.seat_changes),
            steps=self.save.steps + self.save.undone,
            undone=[],
        )
        line.result = _result_of(self._undone[-1].after)
        return line

    def _changed(self) -> None:
        self.save.steps = [played.step for played in self.history]
        self.save.undone = [played.step for played in self._undone]
        self.save.result = _result_of(self.position)
        self.save.updated = saves.now()
        self.on_change()


def challenge_seed(challenge: str, turn: int) -> int:
    """Return the seed of a computer player's turn in a challenge, counting its turns from 0."""
    return zlib.crc32(ascii((challenge, turn)).encode())


def replaying(save: Save) -> Iterator[Played]:
    """Play a save's steps one by one, for work that must not hold up a frame. Raises SaveError."""
    return _step_through(_opening(save), save.steps)


def _perform(before: Position, step: Step) -> Played:
    if before.to_move is None:
        raise IllegalMove(Message("The game is over."))
    after = before.copy()
    events = [event for move in step.moves for event in after.play(move)]
    reveals = any(event.reveals for event in events)
    return Played(step, before.to_move, before, after, tuple(known_to(None, events)), reveals)


def _result_of(position: Position) -> Result | None:
    return Result(position.scores(), position.winners()) if position.to_move is None else None


def _opening(save: Save) -> Position:
    try:
        if save.edition > len(registry.rule_set(save.game).editions):
            raise NewerSave
        return registry.restart(save.setup)
    except SetupError as error:
        raise SaveError(error.reason) from error


def _replay(position: Position, steps: Sequence[Step]) -> list[Played]:
    return list(_step_through(position, steps))


def _step_through(position: Position, steps: Sequence[Step]) -> Iterator[Played]:
    for number, step in enumerate(steps, 1):
        try:
            played = _perform(position, step)
        except IllegalMove as error:
            raise SaveError(
                Message(
                    "Its step {number} cannot be played: {reason}",
                    number=number,
                    reason=error.reason,
                )
            ) from error
        position = played.after
        yield played


def _present_seats(save: Save) -> list[Seat]:
    seats = named(save.seats)
    for change in save.seat_changes:
        if change.seat not in range(len(seats)):
            raise SaveError(
                Message("It records a change of seat {seat}, and there is none.", seat=change.seat)
            )
        seats[change.seat] = msgspec.structs.replace(seats[change.seat], level=change.level)
    return seats
