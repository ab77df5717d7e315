"""The rules of Boroughs. docs/rules/boroughs.md states them for players."""

from game.rules.boroughs import deal
from game.rules.boroughs.position import BoroughsPosition
from game.rules.ruleset import Edition, Option, RuleSet
from game.words.message import Message

__all__ = ["RULE_SET", "BoroughsPosition"]

RULE_SET = RuleSet(
    title=Message("Boroughs"),
    players=range(1, 5),
    options=(Option("solo", ("planner", "rival"), players=range(1, 2)),),
    editions=(Edition(deal.shuffle, BoroughsPosition.from_setup),),
)
