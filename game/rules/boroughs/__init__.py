"""The rules of Boroughs. docs/rules/boroughs.md states them for players."""

from game.rules.boroughs import deal, variant
from game.rules.boroughs.position import BoroughsPosition
from game.rules.boroughs.twists import TWISTS
from game.rules.ruleset import SHORT, Edition, Option, RuleSet
from game.words.message import Message

__all__ = ["RULE_SET", "BoroughsPosition"]

_PLAYERS = range(1, 5)

RULE_SET = RuleSet(
    title=Message("Boroughs"),
    players=_PLAYERS,
    options=(
        Option("solo", ("planner", "rival"), players=range(1, 2)),
        Option(SHORT, (False, True), _PLAYERS),
        Option("goals", ("secret", "open", "none"), _PLAYERS),
    ),
    editions=(Edition(deal.shuffle, BoroughsPosition.from_setup),),
    describe_hand=variant.describe_hand,
    code_number=3,
    twists=TWISTS,
)
