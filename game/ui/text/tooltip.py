"""What a tooltip says: explanations, large copies of pieces, and previews of moves."""

from dataclasses import dataclass

from game.ui.draw.art import Picture
from game.ui.text import styles
from game.ui.text.typography import Style
from game.words.message import Text

_WIDEST_TEXT = 270


@dataclass(frozen=True, slots=True)
class Row:
    words: Text
    lead: Text = ""
    """Stands in a column of its own before the words: an icon or an amount."""
    heading: bool = False

    @property
    def style(self) -> Style:
        """The type of its words."""
        return styles.NOTE_HEADING if self.heading else styles.SMALL


@dataclass(frozen=True, slots=True)
class Tooltip:
    title: Text = ""
    rows: tuple[Row, ...] = ()
    picture: Picture | None = None
    widest_text: float = _WIDEST_TEXT
