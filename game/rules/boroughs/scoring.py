"""Goals, final scoring and the solo ratings."""

from collections.abc import Sequence
from functools import lru_cache

from game.rules.boroughs.borough import Borough
from game.rules.boroughs.components import CASH_PER_RESIDENT, Goal, Tile
from game.rules.boroughs.events import GoalBonus, GoalJudged, Phase, Upkeep
from game.rules.boroughs.hexes import largest_group
from game.rules.boroughs.ledger import Ledger
from game.words.message import Message, in_context

RATINGS = {
    0: Message("Trainee"),
    60: Message("Surveyor"),
    75: in_context("rating", "Planner"),
    90: Message("Architect"),
    105: Message("Chief Architect"),
    120: Message("Mayor"),
    135: Message("Legend"),
}
"""The solo planner's titles, by the population that earns each."""

_SHORT_RATINGS = dict(zip((0, 30, 37, 44, 51, 58, 65), RATINGS.values(), strict=True))
"""Medium scores just under half as much in a short game."""


def ratings(short: bool) -> dict[int, Message]:
    """Return the titles of a short or a full game, by the population that earns each."""
    return _SHORT_RATINGS if short else RATINGS


def rating(population: int, short: bool = False) -> Message:
    """Return the title that a lone planner earns."""
    titles = ratings(short)
    return titles[max(least for least in titles if least <= population)]


def next_rating(population: int, short: bool) -> int | None:
    """Return the population that earns the next title, if there is a higher one."""
    return next((least for least in ratings(short) if least > population), None)


def measure(goal: Goal, borough: Borough) -> int:
    """Return a borough's figure for what a goal counts."""
    of = goal.of
    match goal.measure:
        case "track":
            return borough.tracks[of]
        case "markers":
            return len(borough.marked)
        case "tiles":
            return _count(of, tuple(borough.tiles.values()))
        case "group":
            return largest_group(c for c, tile in borough.tiles.items() if tile.category == of)


@lru_cache(maxsize=1024)
def _count(kind: str, tiles: tuple[Tile, ...]) -> int:
    # Search asks this of the same few boroughs many thousands of times.
    return sum(kind in (tile.category, tile.icon) for tile in tiles)


def leader(goal: Goal, boroughs: Sequence[Borough]) -> int | None:
    """The one seat that is strictly best at a goal, if there is one."""
    values = [measure(goal, borough) for borough in boroughs]
    best = max(values) if goal.wants == "most" else min(values)
    return values.index(best) if values.count(best) == 1 else None


def provisional(
    goals: Sequence[Goal], open_goals: Sequence[tuple[int, Goal]], boroughs: Sequence[Borough]
) -> list[int]:
    """The scores if play stopped now, without secret goals."""
    scores = [each.tracks["pop"] + each.tracks["cash"] // CASH_PER_RESIDENT for each in boroughs]
    for goal in goals:
        if (seat := leader(goal, boroughs)) is not None:
            scores[seat] += goal.bonus
    for holder, goal in open_goals:
        if leader(goal, boroughs) == holder:
            scores[holder] += goal.bonus
    return scores


def settle(ledger: Ledger, goals: Sequence[Goal], secret: bool = True) -> None:
    """Pay the goals, then turn money into population. Red lines no longer apply."""
    ledger.phase = Phase.OVER
    boroughs = ledger.boroughs
    judged: list[tuple[Goal, int | None]] = [(goal, None) for goal in goals]
    judged += [(each.secret, seat) for seat, each in enumerate(boroughs) if each.secret]
    for goal, holder in judged:
        best = leader(goal, boroughs)
        winner = best if holder in (None, best) else None
        reveals = secret and holder is not None
        ledger.report(GoalJudged, seat=winner, goal=goal, holder=holder, reveals=reveals)
        if winner is not None:
            ledger.add(winner, "pop", goal.bonus, GoalBonus(goal))
    for seat, borough in enumerate(boroughs):
        residents = borough.tracks["cash"] // CASH_PER_RESIDENT
        ledger.add(seat, "cash", -residents * CASH_PER_RESIDENT, Upkeep.SAVINGS)
        ledger.add(seat, "pop", residents, Upkeep.SAVINGS)
