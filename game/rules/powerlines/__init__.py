"""The rules of Power Lines. docs/rules/powerlines.md states them for players."""

from game.rules.powerlines import deal, map_file
from game.rules.powerlines.position import PowerLinesPosition
from game.rules.ruleset import Edition, FileKind, FreeOptions, Option, RuleSet
from game.words.message import Message

__all__ = ["RULE_SET", "PowerLinesPosition"]

_PLAYERS = range(2, 7)

RULE_SET = RuleSet(
    title=Message("Power Lines"),
    players=_PLAYERS,
    options=(
        Option("published", (False, True), _PLAYERS),
        Option("hidden_money", (False, True), _PLAYERS),
    ),
    editions=(Edition(deal.shuffle, PowerLinesPosition.from_setup),),
    free_options=FreeOptions(("map", "regions"), deal.settle),
    own_files=FileKind(
        "map", ".toml", map_file.describe, Message("The map is added"), map_file.warnings
    ),
    deals_turn_order=True,
)
