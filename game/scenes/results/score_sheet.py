"""What a game reports at its end, for the finale to count up."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from game.scenes.common.chart import Series
from game.ui.draw.art import Picture
from game.words.message import Icon, Message, Text, parts

_TOTAL = Message("Total")


@dataclass(frozen=True, slots=True)
class Entry:
    """A cell of the score sheet: points, and in small print what they are for."""

    points: int
    note: Text = ""
    instead: Text = "–"
    """Stands where there are no points."""
    signs: Text = ""
    """Icons that say more in the podium's bar than the item's label would."""


@dataclass(frozen=True, slots=True)
class Item:
    label: Text
    note: Text
    entries: Sequence[Entry]

    @property
    def icon(self) -> Icon | None:
        """The one in its label, if there is one."""
        return next((part for part in parts(self.label) if isinstance(part, Icon)), None)


@dataclass(frozen=True, slots=True)
class ScoreSheet:
    items: Sequence[Item]
    """Each seat's entries add up to its score."""

    remark: Text
    """A line under the headline: the margin, a tie-break or a rating."""

    pieces: Sequence[Picture]
    """The winner's, to rain down."""

    symbol: Icon
    """Of what the score counts."""
    total: Text = _TOTAL
    series: Series | None = None
    """What to chart, if not the score at the end of each round."""
    asides: Sequence[Item] = ()
    """Figures that score nothing. The sheet lists them last, and the count omits them."""
    tie_breaks: Mapping[str, Callable[[int], Text]] = field(default_factory=dict)
    """For each of the position's `tie_breaks`, what puts its figure of a rank into words."""
