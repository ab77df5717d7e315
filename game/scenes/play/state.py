"""What the parts of a board may read."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, ClassVar, Generic, Self, TypeVar, cast

from pygame import FRect

from game.rules import IllegalMove
from game.rules.events import Event
from game.rules.position import Move, Position
from game.rules.ruleset import Setup
from game.scenes.common.players import Player
from game.scenes.common.portraits import Mood
from game.scenes.play.advice import Advice
from game.scenes.play.flow.playback import OnShow
from game.scenes.play.flow.session import Session
from game.table.match import Played, Preview
from game.ui.draw.rects import Point
from game.ui.draw.tween import Motion
from game.ui.memo import Same
from game.words import catalogue
from game.words.message import Text

P = TypeVar("P", bound=Position)
E = TypeVar("E", bound=Event)

V = TypeVar("V")


class TableState(Generic[P]):
    """A live, read-only view of a table. A game extends it with what it derives from that."""

    opens_a_turn: ClassVar[tuple[type[Event], ...]] = ()
    """For a game with a scripted rival, whose whole turn is part of the player's step."""
    secret_phases: ClassVar[tuple[str, ...]] = ()
    """The phases in which only the seat to move may look."""

    def __init__(self, session: Session) -> None:
        self._session, self._match, self._stage = session, session.match, session.stage
        self._setup = session.match.save.setup
        self._derived_from: Position | None = None
        self._derived_in = catalogue.in_use()
        self._derived: dict[object, Any] = {}

    # The game.

    @property
    def position(self) -> P:
        """The true position, which may be ahead of what is on show."""
        return cast(P, self._match.position)

    @property
    def setup(self) -> Setup:
        """The game's edition, options and deal."""
        return self._setup

    @property
    def history(self) -> Sequence[Played]:
        """The steps so far, the one on show included."""
        return self._match.history

    @property
    def known_steps(self) -> Sequence[Played]:
        """The steps so far and, in a review, those to come."""
        return self._match.line if self.is_review else self.history

    @property
    def strict_undo(self) -> bool:
        """Whether a reveal makes a move final."""
        return self._match.save.strict_undo

    def preview(self, moves: Sequence[Move]) -> Preview:
        """Return what some moves would do, up to the first thing that they would reveal."""
        return self._match.preview(moves)

    def derive(self, work_out: Callable[[Self], V]) -> V:
        """Return what a function makes of this table. It is called once for each position."""
        position, language = self._match.position, catalogue.in_use()
        if position is not self._derived_from or language is not self._derived_in:
            self._derived_from, self._derived_in, self._derived = position, language, {}
        if work_out not in self._derived:
            self._derived[work_out] = work_out(self)
        value: V = self._derived[work_out]
        return value

    def objection(self, move: Move) -> Text | None:
        """Return the rules' reason against a move, if they have one."""
        try:
            self.position.validate(move)
        except IllegalMove as error:
            return error.reason
        return None

    def only_move(self) -> Sequence[Move]:
        """Return the legal move if there is just one, and otherwise nothing."""
        moves = self.position.legal_moves()
        return moves if len(moves) == 1 else ()

    # Who is at the table.

    @property
    def players(self) -> Sequence[Player]:
        """Every seat, and a solo game's scripted rival."""
        return self._session.players

    @property
    def people(self) -> list[int]:
        """The seats that people play."""
        return self._match.people

    @property
    def person(self) -> int:
        """Who has the mouse, or last had it."""
        return self._session.person

    @property
    def acting(self) -> int | None:
        """Whose turn is on show."""
        if not (self.opens_a_turn and self._session.playback.played):
            return self._mover
        started = reversed(self.playback.started)
        return next((e.seat for e in started if isinstance(e, self.opens_a_turn)), self._mover)

    @property
    def person_to_move(self) -> int | None:
        """The person whose turn it is. Their own last step need not have landed."""
        seat = self._match.position.to_move
        if seat is None or seat != self._mover or self.held_back:
            return None
        return seat if self._match.seats[seat].is_person else None

    @property
    def deciding(self) -> int | None:
        """The person to whom the table offers moves. A review offers them only to show a better."""
        return None if self.is_review and self.advice is None else self.person_to_move

    @property
    def looking_at(self) -> int | None:
        """The player whose card was clicked, if one was."""
        return self._session.looking_at

    @property
    def viewed(self) -> int:
        """Whose city is on show."""
        if (seat := self._session.looking_at) is None:
            seat = self.acting
        return self._session.person if seat is None else seat

    @property
    def pan(self) -> float:
        """For `Canvas.sliding`: how far the city on show is from its place, as it comes in."""
        return self._session.pan.offset

    @property
    def shares_screen(self) -> bool:
        """Whether secrets must be kept from others. Whoever gave up a seat may still be there."""
        first = (seat for seat, each in enumerate(self._match.save.seats) if each.is_person)
        return len({*first, *self.people}) > 1

    @property
    def behind_curtain(self) -> bool:
        """Whether a secret waits for the mouse to be passed to its owner. A review has none."""
        secret = self.position.phase in self.secret_phases and self.shares_screen
        return secret and not (self._session.curtain_lifted or self.is_review)

    @property
    def curtain_lifted(self) -> bool:
        """Whether a secret is on show, while all but its owner look away."""
        return self._session.curtain_lifted

    # What is on show.

    @property
    def playback(self) -> OnShow:
        """How far the latest step has been shown."""
        return self._session.playback

    @property
    def before(self) -> P | None:
        """Where the step on show began, while there is one."""
        played = self.playback.played
        return cast(P, played.before) if played else None

    @property
    def moment(self) -> Hashable:
        """A key that stays equal for as long as the same pieces and numbers are on show."""
        return Same(self.position), len(self.playback.unlanded)

    @property
    def refusal(self) -> Text | None:
        """Why the last thing that was tried did not happen, while the prompt says so."""
        return self._session.refusal

    @property
    def by_hand(self) -> bool:
        """Whether the step on show was made just now, by a person."""
        return self._session.by_hand

    @property
    def held_back(self) -> Sequence[Move]:
        """With strict undo: moves that would reveal something, waiting for End turn."""
        return self._session.held_back

    @property
    def tab(self) -> str | None:
        """Which is open of the things that share a place. None is the usual one."""
        return self._session.tab

    def mood(self, seat: int) -> Mood:
        """Return the look on a player's face. Only characters pull faces."""
        if self.players[seat].character is None or self.directed:
            return "calm"
        thinking = seat == self.acting and not self.playback.played
        return self._session.moods.get(seat, "thinking" if thinking else "calm")

    def number(self, seat: int, track: str) -> int:
        """Return a number as it is on show: the true one, less what is still in flight."""
        playback, true = self._session.playback, self.derive(_tracks)[seat][track]
        return true - playback.still_to_come(seat, track) if playback.played else true

    def latest(self, seat: int, kinds: tuple[type[E], ...]) -> E | None:
        """Return a seat's most recent event of these kinds that the table has begun to show."""
        upcoming = self.playback.upcoming
        for played in reversed(self.history):
            for event in reversed(played.events):
                if event.seat == seat and isinstance(event, kinds) and event not in upcoming:
                    return event
        return None

    # Hints, lessons and reviews.

    @property
    def advice(self) -> Advice | None:
        """The move that a hint, a lesson or a review is pointing out."""
        session = self._session
        advice = session.director.advice if session.director else session.hinted
        # A second event in the frame of a move finds the advice not yet renewed.
        return advice if advice and advice.given_in is self.position else None

    @property
    def directed(self) -> bool:
        """Whether a lesson or a review is in charge."""
        return self._session.director is not None

    @property
    def is_review(self) -> bool:
        """Whether nobody can make a move."""
        return self._session.director is not None and not self._session.director.playable

    def directors_objection(self, moves: Sequence[Move]) -> Text | None:
        """Return why a lesson or a review does not allow these moves now."""
        return self._session.director.objection(moves) if self._session.director else None

    # The window, the pointer and the keyboard.

    @property
    def window(self) -> FRect:
        """The whole window, in units."""
        return self._stage.bounds

    @property
    def bounds(self) -> FRect:
        """The board's room: the window, less what a review takes at its foot."""
        window, director = self.window, self._session.director
        foot = director.foot_height(window) if director else 0
        return window.move_to(height=window.h - foot)

    @property
    def scale(self) -> float:
        """Pixels to the unit."""
        return self._stage.scale

    @property
    def motion(self) -> Motion:
        """The player's choices of speed and reduced motion."""
        return self._stage.motion

    @property
    def pointer(self) -> Point:
        """Where the pointer is."""
        return self._stage.pointer

    @property
    def using_keyboard(self) -> bool:
        """Whether the keyboard was used since the pointer last moved."""
        return self._stage.input.using_keyboard

    @property
    def hovered(self) -> Hashable:
        """The key of the control that is pointed at or focused."""
        return self._stage.input.attention.hovered

    @property
    def shows_tooltip(self) -> bool:
        """Whether some control's tooltip is open."""
        return self._stage.input.explained is not None

    @property
    def carried(self) -> Hashable:
        """The key of the control whose piece is in the hand, or None."""
        return self._stage.drag.held

    @property
    def carried_at(self) -> Point | None:
        """Where a piece is being carried by the pointer, if one is."""
        return None if self.using_keyboard or self.carried is None else self.pointer

    def is_away(self, key: Hashable) -> bool:
        """Return whether a control's piece is in the hand or on its way back."""
        return self._stage.drag.is_away(key)

    @property
    def _mover(self) -> int | None:
        played = self._session.playback.played
        return played.seat if played else self._match.position.to_move


def _tracks(table: TableState[Any]) -> list[Mapping[str, int]]:
    return [table.position.tracks(seat) for seat in range(len(table.players))]
