"""The plan of a village: six districts round a green, and what stands on each plot.

It goes by the buildings alone, and is in the village's own units around the middle of the green.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from game.rules.townwright.cards import Card
from game.ui.draw import shapes
from game.ui.draw.props import Prop
from game.ui.draw.rects import Point

BLOCK = 168
"""From the middle of one district to that of the next, along the ground."""
DISTRICT = 144
GREEN = "landmark"
DISTRICTS = {
    "community": (-1, 0),
    "civic": (0, -1),
    "ecology": (-1, 1),
    GREEN: (0, 0),
    "industry": (1, -1),
    "economy": (0, 1),
    "energy": (1, 0),
}
"""Each kind of building's block, from the back to the front."""

_FILLERS = {
    "community": ("picnic", "picnic", "orchard", "washing"),
    "civic": ("garden", "garden", "picnic", "garden"),
    "ecology": ("orchard", "pen", "orchard", "pumpkins"),
    GREEN: ("maypole", "garden", "picnic", "fountain"),
    "industry": ("crates", "crates", "hayfield", "crates"),
    "economy": ("stalls", "garden", "crates", "stalls"),
    "energy": ("hayfield", "pumpkins", "hayfield", "hayfield"),
}
"""What takes up a settled district's free plots. The last is in front, so it must be low."""
_FARMED = ("orchard", None, "pen", None, "hayfield", None, "pumpkins")
"""What takes up those of a district with no building yet."""


_HOMES = ((-44, -146), (46, -146), (-82, -166), (84, -166), (-16, -164), (20, -168))
_POINTS_A_HOME = 5
_SPREAD, _STEP_ASIDE = 1.25, 9


class Plot(NamedTuple):
    foot: Point
    prop: Prop
    card: Card | None


def kind_of(card: Card) -> str:
    """Return the district in which a building stands."""
    return card.produces or card.kind


def middle_of(kind: str) -> Point:
    """Return the middle of a district."""
    x, y = DISTRICTS[kind]
    return shapes.iso(x * BLOCK, y * BLOCK)


def settled_by(city: Sequence[Card]) -> list[str]:
    """Return the districts round the green in which something stands, from the back."""
    kinds = set(map(kind_of, city))
    return [kind for kind in DISTRICTS if kind in kinds and kind != GREEN]


def plots_of(city: Sequence[Card], dye: str | None = None) -> list[Plot]:
    """Return every plot that is in use, from the back. `dye` is the owner's colour."""
    plots = (plot for kind in DISTRICTS for plot in _district(kind, city, dye))
    return sorted(plots, key=lambda plot: plot.foot[1])


def foot_of(card: Card, city: Sequence[Card]) -> Point:
    """Return where a building stands, or will once it lands."""
    plots = _district(kind_of(card), city if card in city else [*city, card], None)
    return next(plot.foot for plot in plots if plot.card is card)


def homes_of(city: Sequence[Card], dye: str) -> list[tuple[Prop, Point]]:
    """Return the cottages behind the green, of which a village has more as it scores more."""
    count = 1 + sum(card.points for card in city) // _POINTS_A_HOME
    homes = [(Prop("scenery/house", 0.85, dye, flip=x > 0), (x, y)) for x, y in _HOMES[:count]]
    return sorted(homes, key=lambda home: home[1][1])


def _district(kind: str, city: Sequence[Card], dye: str | None) -> Iterator[Plot]:
    """A district that is full is divided into more and smaller plots."""
    cards = [card for card in city if kind_of(card) == kind]
    across = max(2, math.ceil(math.sqrt(len(cards))))
    side, (x, y) = (DISTRICT - 4) / across, (each * BLOCK for each in DISTRICTS[kind])
    # Those furthest apart from left to right come first, since they hide each other least.
    cells = sorted(product(range(across), repeat=2), key=lambda c: (-abs(c[0] - c[1]), sum(c)))
    for index, cell in enumerate(cells):
        a, b = ((each + 0.5 - across / 2) * side for each in cell)
        foot = shapes.iso(x + a, y + b)
        if index < len(cards):
            building = f"townwright/buildings/{cards[index].building}"
            # In a full district they stand closer, so that it does not look the poorer for it.
            zoom = side / (56 if across == 2 else 46)
            if across == 2 and len(cards) > 2:
                # Now some stand behind others, so all draw back to their corners and step aside.
                zoom, step = side / (64 if len(cards) == 3 else 70), _STEP_ASIDE * (a + b) / side
                foot = shapes.iso(x + a * _SPREAD + step, y + b * _SPREAD - step)
            yield Plot(foot, Prop(building, zoom, bare=True), cards[index])
        elif filler := _filler(kind, index, settled=bool(cards)):
            own = dye if filler == "maypole" else None
            yield Plot(foot, Prop(f"townwright/countryside/{filler}", side / 70, own), None)


def _filler(kind: str, index: int, settled: bool) -> str | None:
    if settled or kind == GREEN:
        return _FILLERS[kind][index % 4]
    return _FARMED[(3 * list(DISTRICTS).index(kind) + index) % len(_FARMED)]
