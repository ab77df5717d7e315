"""What a tooltip says: explanations, large copies of pieces, and previews of moves."""

from dataclasses import dataclass

from game.ui.draw import theme
from game.ui.draw.art import Picture
from game.ui.text.typography import Style, Text

_BODY = Style(14, theme.INK)
_HEADING = Style(13, theme.MUTED, "bold")
_WIDEST_TEXT = 270


@dataclass(frozen=True, slots=True)
class Row:
    words: Text
    lead: Text = ""
    """Stands in a column of its own before the words: an icon or an amount."""
    heading: bool = False

    @property
    def style(self) -> Style:
        return _HEADING if self.heading else _BODY


@dataclass(frozen=True, slots=True)
class Tooltip:
    title: Text = ""
    rows: tuple[Row, ...] = ()
    picture: Picture | None = None
    widest_text: float = _WIDEST_TEXT
