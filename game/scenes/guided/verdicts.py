"""Words the marks of a review."""

from game.bots.runner_up import Gap
from game.table.review import Mark
from game.words.message import Message


def size_of(mark: Mark) -> Message:
    """Return what a turn changed, in figures alone."""
    gap = mark.verdict.gap
    high, low = _figures(gap)
    words = (
        Message("{before} to {after} points") if gap.in_points else Message("{before}% to {after}%")
    )
    before, after = (low, high) if mark.is_best else (high, low)
    return words.given(before=before, after=after)


def describe_mark(mark: Mark, name: str) -> Message:
    """Return whose turn it was, and what its figures mean."""
    gap = mark.verdict.gap
    high, low = _figures(gap)
    if mark.is_best and gap.in_points:
        words = Message(
            "{name}’s best turn: {high} points expected, against {low} for a plain one."
        )
    elif mark.is_best:
        words = Message("{name}’s best turn: a {high}% chance, against {low}% for a plain one.")
    elif gap.in_points:
        words = Message("This turn took {name}’s expected score from {high} to {low}.")
    else:
        words = Message("This turn took {name}’s chance from {high}% to {low}%.")
    return words.given(name=name, high=high, low=low)


def _figures(gap: Gap) -> tuple[int, int]:
    scale = 1 if gap.in_points else 100
    return round(scale * gap.better), round(scale * gap.worse)
