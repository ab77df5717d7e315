"""The badges that any game can earn."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.bots.characters import CHARACTERS
from game.bots.levels import Level
from game.rules.registry import RULE_SETS
from game.scenes.results.badges import Badge, Ending
from game.table.records.careers import Outing, Variant
from game.words.message import Message, plural

_BIG_TABLE = 4
_BESTS = 3

Outings = Sequence[Outing]


def _wins(outings: Outings) -> Iterator[Outing]:
    return (each for each in outings if each.won)


def _beating(levels: set[Level], outings: Outings) -> Iterator[Outing]:
    return (each for each in outings if levels.intersection(each.levels_beaten))


def _every_game(outings: Outings) -> Iterator[Outing]:
    missing = set(RULE_SETS)
    for each in outings:
        missing.discard(each.record.game)
        if not missing:
            yield each


def _every_character(outings: Outings) -> Iterator[Outing]:
    missing = set(CHARACTERS)
    for each in outings:
        missing -= {seat.character for seat in each.record.seats if seat.level}
        if not missing:
            yield each


def _at_a_big_table(outings: Outings) -> Iterator[Outing]:
    return (each for each in _wins(outings) if len(each.record.seats) >= _BIG_TABLE)


def _on_a_tie_break(outings: Outings) -> Iterator[Outing]:
    for each in _wins(outings):
        others = zip(each.record.scores, each.record.places, strict=True)
        if any(place and score == each.score for score, place in others):
            yield each


def _ever_better(outings: Outings) -> Iterator[Outing]:
    bests: dict[Variant, int] = {}
    beaten = Counter[Variant]()
    for each in outings:
        if each.score > bests.setdefault(variant := each.variant, each.score):
            bests[variant] = each.score
            beaten[variant] += 1
            if beaten[variant] >= _BESTS:
                yield each


def _on_their_own_feet(outings: Outings) -> Iterator[Outing]:
    """A challenge may have allowed no hand, so it counts only once they have had one in it."""
    helped_in: set[tuple[str, str | None]] = set()
    for each in outings:
        game, challenge = each.record.game, each.record.challenge
        if each.record.hands[each.seat]:
            helped_in |= {(game, None), (game, challenge)}
        elif each.won and (game, challenge) in helped_in:
            yield each


def _from_behind(ending: Ending) -> Iterator[int]:
    half_way = ending.history[-1].before.round // 2
    first_half = [played for played in ending.history if played.before.round <= half_way]
    scores = first_half[-1].after.scores() if first_half else []
    for seat in ending.position.winners():
        others = scores[:seat] + scores[seat + 1 :]
        if others and scores[seat] < min(others):
            yield seat


def _badge(
    id: str, name: Message, how: Message, reached: Callable[[Outings], Iterator[Outing]]
) -> Badge:
    return Badge(id, name, how, f"badges/{id}", "red", reached=reached)


BADGES = (
    _badge("first-win", Message("First Win"), Message("Win a game against anyone."), _wins),
    _badge(
        "beat-easy",
        Message("Up and Away"),
        Message("Win against Easy, with no help."),
        partial(_beating, {"easy"}),
    ),
    _badge(
        "beat-medium",
        Message("Flying High"),
        Message("Win against Medium, with no help."),
        partial(_beating, {"medium"}),
    ),
    _badge(
        "beat-hard",
        Message("Over the Moon"),
        Message("Win against Hard or Expert, with no help."),
        partial(_beating, {"hard", "expert"}),
    ),
    _badge(
        "beat-expert",
        Message("Out of This World"),
        Message("Win against Expert, with no help."),
        partial(_beating, {"expert"}),
    ),
    _badge(
        "grand-tour",
        Message("Grand Tour"),
        Message("Play every game to its end."),
        _every_game,
    ),
    _badge(
        "keys",
        Message("Keys to the City"),
        Message("Win each of the games."),
        lambda outings: _every_game(list(_wins(outings))),
    ),
    _badge(
        "friends",
        Message("Friend to All"),
        Message("Finish a game with each computer character."),
        _every_character,
    ),
    _badge(
        "full-house",
        Message("Full House"),
        plural("Win at a table of {n} or more.", "Win at a table of {n} or more.", n=_BIG_TABLE),
        _at_a_big_table,
    ),
    _badge(
        "photo-finish",
        Message("Photo Finish"),
        Message("Win on a tie-break."),
        _on_a_tie_break,
    ),
    Badge(
        "comeback",
        Message("Slow and Steady"),
        Message("Win after being last at half-way."),
        "badges/comeback",
        "red",
        earners=_from_behind,
    ),
    _badge(
        "ever-better",
        Message("Better and Better"),
        plural(
            "Beat your best score {n} time with the same set-up.",
            "Beat your best score {n} times with the same set-up.",
            n=_BESTS,
        ),
        _ever_better,
    ),
    _badge(
        "own-feet",
        Message("Look, No Hands"),
        Message("Give up your helping hand in a game, and win."),
        _on_their_own_feet,
    ),
)
