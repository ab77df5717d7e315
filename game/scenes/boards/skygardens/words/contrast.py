"""Names a worse turn in Skygardens, and finds where it falls short."""

from game.rules.skygardens import SkygardensPosition, scoring
from game.rules.skygardens.moves import Activate, Build, Repay, Upgrade, Use
from game.scenes.boards.skygardens.words import terms
from game.scenes.boards.skygardens.words.hints import name_in_full, name_of
from game.scenes.play.advice import Advice
from game.scenes.play.runner_up import Contrast
from game.words.message import Message, plural
from game.words.phrases import listed


def _name(better: Advice, worse: Advice) -> Message:
    position, first = worse.given_in, worse.moves[0]
    assert isinstance(position, SkygardensPosition)
    if isinstance(first, Build | Upgrade | Activate | Repay):
        name = name_of(position, first)
        if first == better.moves[0] and not isinstance(first, Repay):
            if (in_full := name_in_full(worse)) and in_full != name_in_full(better):
                return in_full
            return Message("{deed}, but go on in another way", deed=in_full or name)
        return name
    towers = position.cities[worse.seat].towers
    if used := [terms.title(towers[move.space]) for move in worse.moves if isinstance(move, Use)]:
        return Message("use the {towers}, and no more", towers=listed(used))
    return Message("end your turn")


def _shortfalls(better: Advice, worse: Advice) -> dict[str, Message]:
    position = better.given_in
    assert isinstance(position, SkygardensPosition)
    ours, theirs = better.moves[0], worse.moves[0]
    if isinstance(ours, Repay) and isinstance(theirs, Repay):
        city = position.cities[better.seat]
        lack = scoring.score(city, ours.loans) - scoring.score(city, theirs.loans)
        return {"points": _fewer_points(lack)} if lack > 0 else {}
    if better.after.to_move is None or worse.after.to_move is None:
        lack = better.after.scores()[better.seat] - worse.after.scores()[better.seat]
        both_end = better.after.to_move == worse.after.to_move
        return {"points": _fewer_points(lack)} if both_end and lack > 0 else {}
    # Events stop where a public structure is dealt, on which none of these numbers depends.
    facts, (one, other) = {}, (each.after.tracks(each.seat) for each in (better, worse))
    if (lack := one["points"] - other["points"]) > 0:
        facts["points"] = _fewer_points(lack)
    if (more := other["loans"] - one["loans"]) > 0:
        facts["loans"] = plural("It takes {n} more loan.", "It takes {n} more loans.", n=more)
    # Ecoins that were borrowed are no advantage.
    if more >= 0 and (lack := one["cash"] - other["cash"]) > 0:
        facts["cash"] = plural(
            "It leaves you {n} Ecoin fewer.", "It leaves you {n} Ecoins fewer.", n=lack
        )
    if isinstance(ours, Build) and isinstance(theirs, Upgrade):
        facts["spaces"] = Message("It leaves one more space empty.")
    return facts


def _fewer_points(lack: int) -> Message:
    return plural("It scores {n} point fewer now.", "It scores {n} points fewer now.", n=lack)


CONTRAST = Contrast(_name, _shortfalls)
