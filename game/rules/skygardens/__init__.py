"""The rules of Skygardens. docs/rules/skygardens.md states them for players."""

from game.rules.ruleset import SHORT, Edition, Option, PlainData, RuleSet
from game.rules.skygardens import deal
from game.rules.skygardens.components import ALLOWANCES, BOXES
from game.rules.skygardens.position import SkygardensPosition
from game.rules.skygardens.twists import TWISTS
from game.words.message import Message, plural

__all__ = ["RULE_SET", "SkygardensPosition"]

_PLAYERS = range(2, 5)


def _describe_hand(hand: int, players: int, options: PlainData) -> Message:
    return plural(
        "Every line pays {n} extra Ecoin.", "Every line pays {n} extra Ecoins.", n=ALLOWANCES[hand]
    )


RULE_SET = RuleSet(
    title=Message("Skygardens"),
    players=_PLAYERS,
    options=(
        Option("first_game", (False, True), _PLAYERS),
        Option("fixed_first_player", (False, True), _PLAYERS),
        Option(SHORT, (False, True), _PLAYERS),
    ),
    describe_hand=_describe_hand,
    code_number=2,
    editions=(Edition(deal.shuffle, SkygardensPosition.from_setup),) * len(BOXES),
    twists=TWISTS,
)
