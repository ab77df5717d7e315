"""What the characters make of each step. All that they are given is a `Glimpse`, so no secret."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import NamedTuple

from game.scenes.common.players import Player
from game.scenes.common.portraits import Mood
from game.scenes.common.voices import LINES, Occasion
from game.words.message import Message

QUIET_ROUNDS = 3
"""From one line to the next, at the whole table. A line about oneself waits a round longer."""

_GOOD_TURN = 1.3
"""A good turn gains this many times as much as the latest turns that gained anything."""
_LATEST_TURNS = 8
_FIRST_LEAD_ROUND = 3
"""Before this round, the lead changes with nearly every turn."""
_WELL_BEHIND = 0.75
"""Of the leader's gains."""

_ABOUT_ONESELF = Occasion.OWN_TURN, Occasion.LEADING


class Glimpse(NamedTuple):
    """What everyone at the table can see once a step has been played."""

    seat: int
    round: int
    scores: Sequence[int]
    ending: bool


class Remark(NamedTuple):
    seat: int
    line: Message
    """As `LINES` has it."""
    name: str

    @property
    def words(self) -> Message:
        """The line, with the name filled in."""
        return self.line.given(name=self.name)


@dataclass(frozen=True, slots=True)
class Commentary:
    """The characters' view of a game so far. It never changes, so Undo can return to one."""

    players: Sequence[Player]
    opening: Sequence[int]
    best: Sequence[int]
    """Each seat's score, without the dips of its own making, as when it burns its fuel."""
    shown: Sequence[int]
    """The scores as they stood after the latest step."""

    leader: int | None = None
    mover: int | None = None
    gained: int = 0
    """By the mover, in all the steps of this turn."""
    gains: tuple[int, ...] = ()
    ending: bool = False
    said: tuple[Message, ...] = ()
    spoke_in: int = -QUIET_ROUNDS

    moods: Mapping[int, Mood] = field(default_factory=dict)
    """The looks that the latest step drew, by seat."""
    remark: Remark | None = None

    @classmethod
    def at_the_start(cls, players: Sequence[Player], scores: Sequence[int]) -> "Commentary":
        """Return the commentary before the first step."""
        return cls(players, scores, scores, scores)

    def after(self, seen: Glimpse) -> "Commentary":
        """Return the commentary one step on."""
        seat, scores = seen.seat, zip(self.best, self.shown, seen.scores, strict=True)
        best = [peak + now - before for peak, before, now in scores]
        best[seat] = max(self.best[seat], seen.scores[seat])
        earlier, gains = self.gained, self.gains
        if seat != self.mover:
            earlier, gains = 0, (*gains, earlier)[-_LATEST_TURNS:] if earlier else gains
        gained = earlier + best[seat] - self.best[seat]
        leads = _is_first(seat, best) and _is_first(seat, seen.scores)
        now = replace(
            self,
            best=best,
            shown=seen.scores,
            leader=seat if leads else self.leader,
            mover=seat,
            gained=gained,
            gains=gains,
            ending=self.ending or seen.ending,
        )
        is_person = not self.players[seat].kind
        occasion: Occasion | None = None
        if now.ending and not self.ending:
            occasion = Occasion.ENDING
        elif now.leader != self.leader and seen.round >= _FIRST_LEAD_ROUND:
            occasion = Occasion.OVERTAKEN if is_person else Occasion.LEADING
        elif gains and earlier < max(2, _GOOD_TURN * fmean(gains)) <= gained:
            occasion = Occasion.PRAISE if is_person else Occasion.OWN_TURN
        elif is_person and gained and not earlier and now._is_well_behind(seat):
            occasion = Occasion.CHEER
        elif self.mover is None:
            occasion = Occasion.HELLO
        moods = self._moods(occasion, seat) if occasion else {}
        # Once the end is near, that is all that is left to say: people want to think.
        remark = now._remark(Occasion.ENDING if now.ending else occasion, seen)
        if remark is None:
            return replace(now, moods=moods, remark=None)
        moods.setdefault(remark.seat, "joyful")
        said = (*self.said, remark.line)
        return replace(now, moods=moods, remark=remark, said=said, spoke_in=seen.round)

    @property
    def _cast(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.character]

    def _is_well_behind(self, seat: int) -> bool:
        gains = [best - first for best, first in zip(self.best, self.opening, strict=True)]
        return gains[seat] < _WELL_BEHIND * max(gains) - 1

    def _moods(self, occasion: Occasion, mover: int) -> dict[int, Mood]:
        def mood(seat: int) -> Mood:
            if occasion in (Occasion.HELLO, Occasion.CHEER):
                return "joyful"
            if occasion is Occasion.ENDING:
                return "surprised"
            if seat == mover:
                return "joyful"
            # Nobody sulks at a person.
            return "glum" if occasion is Occasion.LEADING and seat == self.leader else "surprised"

        return {seat: mood(seat) for seat in self._cast}

    def _remark(self, occasion: Occasion | None, seen: Glimpse) -> Remark | None:
        about_oneself = occasion in _ABOUT_ONESELF
        if occasion is None or seen.round < self.spoke_in + QUIET_ROUNDS + about_oneself:
            return None
        choices = [
            Remark(seat, line, self.players[seen.seat].name)
            for seat, player in enumerate(self.players)
            if player.character and (seat == seen.seat or not about_oneself)
            for line in LINES[player.character][occasion]
        ]
        fresh = [each for each in choices if each.line not in self.said]
        if not fresh or (occasion is Occasion.ENDING and fresh != choices):
            return None
        # The scores stand in for a die, so that games differ and a resumed one does not.
        return fresh[(seen.round + sum(seen.scores)) % len(fresh)]


def _is_first(seat: int, scores: Sequence[int]) -> bool:
    return all(scores[seat] > score for other, score in enumerate(scores) if other != seat)
