"""What a twist can change in Skygardens. twists.toml lists those that there are.

Whatever the fields, a skyscraper can be built in every turn. So nobody is ever without a move, and
each turn still blocks a line or fills a space, which ends the game.
"""

from typing import Annotated

from msgspec import Meta

from game.rules.skygardens.components import COST_PER_SKYGARDEN, COST_PER_SKYSCRAPER, STACKS, Public
from game.rules.twists import Twist, Twists
from game.words.message import Message, plural


class SkygardensTwist(Twist, frozen=True, kw_only=True):
    kinds: Annotated[int, Meta(ge=2, le=STACKS)] = STACKS
    """Of tower. Fewer stacks are taller, so that there are at least as many tiles."""

    no_loans: bool = False
    public_points: Annotated[int, Meta(ge=0, le=5)] = 0
    """What lies on each public structure as it goes on sale."""

    cost_per_skyscraper: Annotated[int, Meta(ge=1, le=5)] = COST_PER_SKYSCRAPER
    cost_per_skygarden: Annotated[int, Meta(ge=0, le=8)] = COST_PER_SKYGARDEN
    gardens_apart: bool = False
    """No skygarden may share a side with another."""

    kites: Annotated[int, Meta(ge=0, le=3)] = 0
    """The points that a line pays for each skyscraper that its taker has in it."""

    def stack(self, usual: int) -> int:
        """Return how many towers there are of each kind, given how many there usually are."""
        return -(-usual * STACKS // self.kinds)

    def blanks(self, public: Public) -> bool:
        """Return whether a structure lowers a cost that nobody pays, and so stays in the box."""
        if public.of == "upgrade":
            return not self.cost_per_skygarden
        return public.of == "repay" and self.no_loans

    def describe(self) -> list[Message]:
        changes = (
            (
                self.kinds != STACKS,
                plural(
                    "There is only {n} kind of tower, in a taller stack.",
                    "There are only {n} kinds of tower, in taller stacks.",
                    n=self.kinds,
                ),
            ),
            (self.no_loans, Message("There are no loans: save up for upgrades and structures.")),
            (self.no_loans, Message("A skyscraper never costs more than you have.")),
            (
                self.public_points,
                plural(
                    "Every public structure comes with {n} point for its buyer.",
                    "Every public structure comes with {n} points for its buyer.",
                    n=self.public_points,
                ),
            ),
            (
                self.cost_per_skyscraper != COST_PER_SKYSCRAPER,
                plural(
                    "A skyscraper costs {n} Ecoin for each that you have, not {usual}.",
                    "A skyscraper costs {n} Ecoins for each that you have, not {usual}.",
                    n=self.cost_per_skyscraper,
                    usual=COST_PER_SKYSCRAPER,
                ),
            ),
            (self.cost_per_skygarden != COST_PER_SKYGARDEN, self._describe_upgrade_cost()),
            (self.gardens_apart, Message("No skygarden may share a side with another.")),
            (
                self.kites,
                plural(
                    "A line that you take pays {n} point for each of your skyscrapers in it.",
                    "A line that you take pays {n} points for each of your skyscrapers in it.",
                    n=self.kites,
                ),
            ),
        )
        return [sentence for differs, sentence in changes if differs]

    def _describe_upgrade_cost(self) -> Message:
        if not self.cost_per_skygarden:
            return Message("Upgrades are free.")
        return plural(
            "An upgrade costs {n} Ecoin for each skygarden that you have, not {usual}.",
            "An upgrade costs {n} Ecoins for each skygarden that you have, not {usual}.",
            n=self.cost_per_skygarden,
            usual=COST_PER_SKYGARDEN,
        )


PLAIN = SkygardensTwist()
TWISTS = Twists.of(__package__, SkygardensTwist)
