"""The rules of Townwright. docs/rules/townwright.md states them for players."""

from game.rules.ruleset import SHORT, Edition, Option, RuleSet
from game.rules.townwright import deal, helping_hand
from game.rules.townwright.lengths import EDITIONS
from game.rules.townwright.position import TownwrightPosition
from game.rules.townwright.twists import TWISTS
from game.words.message import Message

__all__ = ["RULE_SET", "TownwrightPosition"]

RULE_SET = RuleSet(
    title=Message("Townwright"),
    players=range(1, 5),
    options=(
        Option(SHORT, (False, True), players=range(1, 5)),
        Option("fair_start", (False, True), players=range(2, 5)),
        Option("rival", (1, 2, 3), players=range(1, 2)),
    ),
    editions=(Edition(deal.shuffle, TownwrightPosition.from_setup),) * EDITIONS,
    describe_hand=helping_hand.describe,
    code_number=1,
    twists=TWISTS,
    round_name="turn",
)
