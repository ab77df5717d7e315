"""The rules of Power Lines. docs/rules/powerlines.md states them for players."""

from game.rules.powerlines import deal, map_file
from game.rules.powerlines.components import grant_for
from game.rules.powerlines.position import PowerLinesPosition
from game.rules.powerlines.twists import TWISTS
from game.rules.ruleset import SHORT, Edition, FileKind, FreeOptions, Option, PlainData, RuleSet
from game.words.message import Message

__all__ = ["RULE_SET", "PowerLinesPosition"]

_PLAYERS = range(2, 7)


def _describe_hand(hand: int, players: int, options: PlainData) -> Message:
    grant = grant_for(hand, bool(options.get(SHORT)))
    return Message("Earns ${amount} more every round.", amount=grant)


RULE_SET = RuleSet(
    title=Message("Power Lines"),
    players=_PLAYERS,
    options=(
        Option("published", (False, True), _PLAYERS),
        Option("hidden_money", (False, True), _PLAYERS, for_show=True),
        Option(SHORT, (False, True), _PLAYERS),
    ),
    editions=(Edition(deal.shuffle, PowerLinesPosition.from_setup),),
    describe_hand=_describe_hand,
    free_options=FreeOptions(("map", "regions"), deal.settle, deal.pack, deal.unpack),
    code_number=4,
    twists=TWISTS,
    own_files=FileKind(
        "map",
        ".toml",
        map_file.describe,
        Message("The map is added"),
        map_file.warnings,
        tuple(map_file.TITLES.values()),
    ),
    deals_turn_order=True,
)
