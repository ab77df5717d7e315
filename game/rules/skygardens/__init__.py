"""The rules of Skygardens. docs/rules/skygardens.md states them for players."""

from game.rules.ruleset import Edition, Option, RuleSet
from game.rules.skygardens import deal
from game.rules.skygardens.position import SkygardensPosition
from game.words.message import Message

__all__ = ["RULE_SET", "SkygardensPosition"]

_PLAYERS = range(2, 5)

RULE_SET = RuleSet(
    title=Message("Skygardens"),
    players=_PLAYERS,
    options=(
        Option("first_game", (False, True), _PLAYERS),
        Option("fixed_first_player", (False, True), _PLAYERS),
    ),
    editions=(Edition(deal.shuffle, SkygardensPosition.from_setup),),
)
