"""Why a placement in Boroughs is advised.

The evaluation only says in what a turn beats some other, which may be by doing less harm. So each
of its features is put into words only if those words are true of the move itself.
"""

from game.rules.boroughs import BoroughsPosition, scoring
from game.rules.boroughs.components import Goal
from game.rules.boroughs.hexes import neighbours
from game.scenes.boards.boroughs.choices import Outcome, Placement
from game.scenes.boards.boroughs.state import BoroughsTable
from game.scenes.play.advice import Advice, looks_best
from game.words.message import Message

_MANY_TURNS = 3


def reason_for(table: BoroughsTable, advice: Advice) -> Message:
    """Return the weightiest reason that holds, or else only that it looks best."""
    before, after, move = table.position, advice.after, advice.moves[0]
    assert isinstance(after, BoroughsPosition)
    assert isinstance(move, Placement)
    outcome = table.choices.outcome(move)
    true = {} if before.is_last_round else _merits(before, after, move, outcome)
    goals, secret = list(before.goals), before.boroughs[advice.seat].secret
    if secret and (before.open_goals or not table.shares_screen):
        goals.append(secret)
    # Once the game is over, money has become people and no longer shows who won a goal.
    for goal in goals if after.to_move is not None else ():
        if words := _help_with(goal, before, after, outcome):
            true[f"goal {goal.id}"] = words
    return next(
        (true[name] for name in advice.reasons if name in true), looks_best(before.is_last_round)
    )


def _merits(
    before: BoroughsPosition, after: BoroughsPosition, move: Placement, outcome: Outcome
) -> dict[str, Message]:
    """The claims that are true of a move, by feature."""
    people, reputation = outcome.total("pop"), outcome.total("rep")
    claims = {
        "population": (people > 0, Message("People count at once.")),
        "growth": (
            min(people, reputation) >= 0 and people + reputation > 0,
            Message("It helps your borough to grow."),
        ),
        "savings": (
            outcome.total("cash") >= 0 and after.tracks(outcome.seat)["cash"] > 0,
            Message("It leaves you money for later."),
        ),
        "earnings": (
            outcome.total("inc") > 0 and before.rounds_left[0] >= _MANY_TURNS,
            Message("Income now pays for many turns."),
        ),
        "prospects": (
            _can_pay_again(after, move, outcome.seat),
            Message("Later tiles can make it pay again."),
        ),
        "rivals": (_hurts_the_leader(before, after, outcome), Message("It holds the leader back.")),
    }
    return {feature: words for feature, (holds, words) in claims.items() if holds}


def _can_pay_again(after: BoroughsPosition, move: Placement, seat: int) -> bool:
    tiles = after.boroughs[seat].tiles
    has_room = any(cell not in tiles for cell in neighbours(move.cell))
    return any(
        effect.amount > 0 and (has_room or effect.scope != "adj")
        for effect in tiles[move.cell].effects
        if effect.trigger in ("count", "later")
    )


def _hurts_the_leader(before: BoroughsPosition, after: BoroughsPosition, outcome: Outcome) -> bool:
    scores = before.scores()
    leader = scores.index(max(scores))
    if leader == outcome.seat or scores.count(scores[leader]) > 1:
        return False
    changes = [change.amount for change in outcome.at_once if change.seat == leader]
    return max(changes, default=0) <= 0 and (any(changes) or after.scores()[leader] < max(scores))


def _help_with(
    goal: Goal, before: BoroughsPosition, after: BoroughsPosition, outcome: Outcome
) -> Message | None:
    seat, sign = outcome.seat, 1 if goal.wants == "most" else -1

    def figures(position: BoroughsPosition) -> tuple[int, int]:
        """The mover's figure and lead, where more is better."""
        values = [sign * scoring.measure(goal, borough) for borough in position.boroughs]
        own = values.pop(seat)
        return own, own - max(values, default=0)

    (was, led), (now, leads) = figures(before), figures(after)
    # What the turn's end does to a number is not this move's doing.
    step = sign * outcome.total(goal.of) if goal.measure == "track" else now - was
    if step >= 0 and min(led, leads) > 0:
        return Message("It keeps you ahead for {goal}.", goal=goal.name)
    if step <= 0 or leads <= led:
        return None
    if leads > 0:
        return Message("It puts you ahead for {goal}.", goal=goal.name)
    return Message("It helps your chances for {goal}.", goal=goal.name)
