"""Names a worse turn in Boroughs, and finds where it falls short. Secret goals stay out of it."""

from game.rules.boroughs import BoroughsPosition, scoring
from game.rules.boroughs.moves import Basic, Buy, Discard, Invest, Keep, Lake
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
    name = _deed(worse)
    if name != _deed(better):
        return name
    if worse.moves[0] == better.moves[0]:
        return Message("{deed}, but remove another tile", deed=name)
    return Message("{deed}, but in another way", deed=name)


def _deed(turn: Advice) -> Message:
    position = turn.given_in
    assert isinstance(position, BoroughsPosition)
    slots = position.market.slots
    match move := turn.moves[0]:
        case Keep(goal):
            return Message("keep {goal}", goal=goal.name)
        case Discard(slot):
            return Message("remove the {name}", name=slots[slot].name)
        case Invest(cell):
            tile = position.boroughs[turn.seat].tiles[cell]
            return Message("invest in your {tile}", tile=tile.name)
        case Lake(slot):
            return Message("make the {tile} a lake", tile=slots[slot].name)
    assert isinstance(move, Buy | Basic)
    tile = slots[move.slot] if isinstance(move, Buy) else move.tile
    return Message("build the {tile}", tile=tile.name)


def _shortfalls(better: Advice, worse: Advice) -> dict[str, Message]:
    position, ours, theirs = better.given_in, better.after, worse.after
    assert isinstance(position, BoroughsPosition)
    assert isinstance(ours, BoroughsPosition)
    assert isinstance(theirs, BoroughsPosition)
    facts = {}
    for goal in position.goals:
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
