"""Names a worse turn in Boroughs, and finds where it falls short. Secret goals stay out of it."""

from game.rules.boroughs import BoroughsPosition, scoring
from game.scenes.boards.boroughs.words.hints import name_in_full, name_of
from game.scenes.play.advice import Advice
from game.scenes.play.runner_up import Contrast
from game.words.message import Message, plural

_LESS = {
    "population": (
        "pop",
        plural("It leaves you {n} person fewer.", "It leaves you {n} people fewer."),
    ),
    "growth": ("rep", Message("It leaves your reputation {n} lower.")),
    "earnings": ("inc", Message("It leaves your income ${n} lower.")),
    "savings": ("cash", Message("It leaves you ${n} less.")),
}
"""By feature: the track, and the words for less of it."""


def _name(better: Advice, worse: Advice) -> Message:
    named = name_in_full if worse.moves[0] == better.moves[0] else name_of
    if (name := named(worse)) != named(better):
        return name
    return Message("{deed}, but in another way", deed=name)


def _shortfalls(better: Advice, worse: Advice) -> dict[str, Message]:
    position, ours, theirs = better.given_in, better.after, worse.after
    assert isinstance(position, BoroughsPosition)
    assert isinstance(ours, BoroughsPosition)
    assert isinstance(theirs, BoroughsPosition)
    facts = {}
    for goal in position.goals:
        if goal.of == "cash" and None in (ours.to_move, theirs.to_move):
            continue  # The money that it was judged by has become people.
        leaders = [scoring.leader(goal, each.boroughs) for each in (ours, theirs)]
        if leaders[0] == better.seat != leaders[1]:
            facts[f"goal {goal.id}"] = Message(
                "It does not leave you ahead for {goal}.", goal=goal.name
            )
    for feature, (track, words) in _LESS.items():
        too_late = position.is_last_round and track in ("rep", "inc")
        if not too_late and (lack := better.change(track) - worse.change(track)) > 0:
            facts[feature] = words.given(n=lack)
    return facts


CONTRAST = Contrast(_name, _shortfalls)
