"""Words the marks of a review."""

from game.bots.runner_up import Gap
from game.table.review import Mark
from game.words.message import Message


def size_of(mark: Mark) -> Message:
    """Return what the turn that was played gives, and what the other would, in figures alone."""
    gap = mark.verdict.gap
    high, low = _figures(gap)
    words = (
        Message("{played} points, not {other}")
        if gap.in_points
        else Message("{played}%, not {other}%")
    )
    played, other = (high, low) if mark.is_best else (low, high)
    return words.given(played=played, other=other)


def describe_mark(mark: Mark, name: str) -> Message:
    """Return whose turn it was, and what its figures mean."""
    gap = mark.verdict.gap
    high, low = _figures(gap)
    if mark.is_best and gap.in_points:
        words = Message(
            "{name}’s best turn: {high} points expected, against {low} for a plain one."
        )
    elif mark.is_best:
        words = Message("{name}’s best turn: a chance of {high}%, against {low}% for a plain one.")
    elif gap.in_points:
        words = Message(
            "By what {name} knew, this turn promised {low} points, and the better one {high}."
        )
    else:
        words = Message(
            "By what {name} knew, this turn gave a chance of {low}%, and the better one {high}%."
        )
    return words.given(name=name, high=high, low=low)


def _figures(gap: Gap) -> tuple[int, int]:
    scale = 1 if gap.in_points else 100
    return round(scale * gap.better), round(scale * gap.worse)
