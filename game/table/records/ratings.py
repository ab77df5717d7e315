"""How well each person plays one game, and which helping hands would even a table out.

The scale is Elo's: a lead of 240 wins four games in five.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.bots.levels import Level
from game.rules.ruleset import HANDS
from game.table.records.careers import Careers, Who
from game.table.seats import Seat

LEVEL_RATINGS: dict[Level, float] = {"easy": 760, "medium": 1000, "hard": 1240, "expert": 1480}
"""They never move, so a rating means the same in every house."""
HAND_WORTH = (0, 170, 300, 460)
"""What lifts Easy against Medium from 20% of the wins to 40%, 58% and 78%."""
MARKS_WORTH = 100
"""An estimate, since it depends on how often the marks are followed."""
ENOUGH_GAMES = 3
"""With fewer, a rating is too rough to suggest a hand."""

_LUCK = 123
"""openskill's beta that gives Elo's scale: 400 / ln 10 / √2."""
_DRIFT = 10
"""How much less sure a rating grows with each game, so that it can follow a child who learns."""


class Rating(NamedTuple):
    value: float = 900
    doubt: float = 220
    games: int = 0

    @property
    def settled(self) -> bool:
        """Whether it rests on enough games to be acted on."""
        return self.games >= ENOUGH_GAMES


def rate(careers: Careers, game: str) -> dict[str, Rating]:
    """Return the rating of everyone who has played a game against someone, by their key."""
    from openskill.models import BradleyTerryFull  # Start-up need not wait for it.

    model, ratings = BradleyTerryFull(beta=_LUCK, tau=_DRIFT), dict[str, Rating]()
    for record in careers.records:
        if record.game != game or record.finished_for_them:
            continue
        players = list(careers.players_of(record))
        if len(players) < 2 or not any(who.seat.is_person for _, who in players):
            continue
        # Each plays as if stronger by their help, which comes off again afterwards.
        lifts = [_lift(record.seats[seat], record.hands[seat]) for seat, _ in players]
        before = [_rating_of(who, ratings) for _, who in players]
        teams = [
            [model.rating(rating.value + lift, rating.doubt)]
            for rating, lift in zip(before, lifts, strict=True)
        ]
        after = model.rate(teams, ranks=[float(record.places[seat]) for seat, _ in players])
        for (_, who), old, lift, (new,) in zip(players, before, lifts, after, strict=True):
            if who.seat.is_person:
                ratings[who.key] = Rating(new.mu - lift, new.sigma, old.games + 1)
    return ratings


def closest_hands(table: Sequence[Who], ratings: Mapping[str, Rating]) -> list[int]:
    """Return the hand that brings each person nearest to the strongest player who is known."""
    strengths = {
        number: rating.value + _lift(who.seat, 0)
        for number, who in enumerate(table)
        if (rating := _rating_of(who, ratings)).settled
    }
    hands = [0] * len(table)
    for number, strength in strengths.items():
        if table[number].seat.is_person:
            misses = [abs(max(strengths.values()) - strength - HAND_WORTH[hand]) for hand in HANDS]
            hands[number] = misses.index(min(misses))
    return hands


def _rating_of(who: Who, ratings: Mapping[str, Rating]) -> Rating:
    if level := who.seat.level:
        return Rating(LEVEL_RATINGS[level], doubt=1, games=ENOUGH_GAMES)
    return ratings.get(who.key, Rating())


def _lift(seat: Seat, hand: int) -> float:
    return HAND_WORTH[hand] + MARKS_WORTH * (seat.is_person and seat.marked_moves)
