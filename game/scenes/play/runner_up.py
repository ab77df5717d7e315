"""Words a turn that is worse than the advice, and why it is."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from game.bots.runner_up import Gap
from game.scenes.play.advice import Advice, Alternative
from game.words.message import Message, Text, plural
from game.words.phrases import sentences

_CLOSE = 2
"""A gap of less than this, in percent or in points, is within the Expert's own error."""


@dataclass(frozen=True, slots=True)
class Contrast:
    """How a game tells a worse turn from a better one. It uses only what both foreseeably do."""

    name: Callable[[Advice, Advice], Text]
    """Given the better turn and the worse: what the worse one does, as a hint's title would."""

    shortfalls: Callable[[Advice, Advice], Mapping[str, Message]] = lambda better, worse: {}
    """Given the same: all in which the worse falls short, by feature, the plainest first."""


def why_worse(contrast: Contrast, advice: Advice, other: Alternative) -> Text:
    """Return why any other turn is worse than the advice: a fact, or else by how much it is."""
    fact = _weightiest(contrast.shortfalls(advice, other.turn), other.reasons)
    if other.gap is None:
        return fact or Message("Its prospects are poorer.")
    if _size(other.gap) < _CLOSE:
        return (
            sentences(fact, Message("But it is close."))
            if fact
            else Message("It is close: there is little to choose between them.")
        )
    return fact or _cost(other.gap)


def _weightiest(facts: Mapping[str, Message], reasons: Sequence[str]) -> Message | None:
    names = (name.removesuffix("_early") for name in (*reasons, *facts))
    return next((facts[name] for name in names if name in facts), None)


def _size(gap: Gap) -> int:
    scale = 1 if gap.in_points else 100
    return round(scale * gap.better) - round(scale * gap.worse)


def _cost(gap: Gap) -> Message:
    if gap.in_points:
        return plural(
            "It lowers your expected score by about {n} point.",
            "It lowers your expected score by about {n} points.",
            n=_size(gap),
        )
    return Message(
        "It lowers your chance of winning from about {better}% to {worse}%.",
        better=round(100 * gap.better),
        worse=round(100 * gap.worse),
    )
