"""The final score, and the best number of loans to repay before it."""

from game.rules.skygardens.city import City
from game.rules.skygardens.components import CASH_PER_POINT
from game.rules.skygardens.events import Tally
from game.rules.skygardens.ledger import Ledger


def score(city: City, repaid: int = 0) -> int:
    """The score if play stopped now and this many loans were repaid."""
    publics = city.publics.items()
    effects = sum(city.total(each.effect, home) for home, each in publics if each.when == "end")
    return city.tracks["points"] + effects + sum(_tallies(city, repaid).values())


def best_repayment(city: City) -> int:
    """The number with the best score and, of those, the one that leaves most for a tie-break."""
    return max(range(city.repayable + 1), key=lambda repaid: (score(city, repaid), -repaid))


def settle(ledger: Ledger) -> None:
    """Add all that counts at the end to a player's points."""
    ledger.set_off("end")
    for tally, points in _tallies(ledger.city, 0).items():
        ledger.change("points", points, tally)


def _tallies(city: City, repaid: int) -> dict[Tally, int]:
    cash = city.tracks["cash"] - city.repayment(repaid)
    return {
        Tally.SKYGARDENS: city.skygardens.bit_count(),
        Tally.EMPTY_SPACES: -city.empty.bit_count(),
        Tally.UNPAID_LOANS: repaid - city.tracks["loans"],
        Tally.SAVINGS: cash // CASH_PER_POINT,
    }
