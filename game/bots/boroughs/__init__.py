"""How the computer plays Boroughs."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator

from game.bots.boroughs import gauges
from game.bots.boroughs.evaluation import features
from game.bots.boroughs.styles import STYLES
from game.bots.boroughs.turns import quick_turns, theme, turns, variants
from game.bots.expert.expertise import Expertise, Sweep
from game.bots.strategy import Strategy, Turn
from game.rules.boroughs import BoroughsPosition
from game.rules.components import load

STRATEGY = Strategy(
    turns=turns,
    styles=STYLES,
    features=features,
    weights=load(__name__, "weights.toml", dict[str, float]),
    misjudgement=4.0,
    short_sight=0.3,
    shortlist=7,
    turns_ahead=10,
    theme=theme,
    quick_turns=quick_turns,
)


_SIEVED, _PER_THEME = 10, 3


def _sieve(
    position: BoroughsPosition, sketches: Iterable[tuple[Turn, BoroughsPosition]], breadth: int
) -> Iterator[tuple[Turn, BoroughsPosition]]:
    """The sketches that Medium likes best, and not too many on one theme."""
    seat, themes = position.to_move or 0, Counter[Hashable]()
    for turn, after in sorted(sketches, key=lambda each: -STRATEGY.value(each[1], seat)):
        if themes[theme(turn)] < _PER_THEME * breadth and themes.total() < _SIEVED * breadth**2:
            themes[theme(turn)] += 1
            yield turn, after


EXPERTISE = Expertise(
    package=__name__,
    panel=gauges.PANEL,
    glances=gauges.glances,
    spread=24.0,
    turns=quick_turns,
    variants=variants,
    sketches=2,
    sieve=_sieve,
    theme=theme,
    sweeps=(Sweep(6, guesses=1, weight=2), Sweep(3, guesses=2, rounds=2, weight=2)),
    last_guesses=3,
)
