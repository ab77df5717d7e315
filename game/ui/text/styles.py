"""The type of Citybox, by what it is for."""

from game.ui.draw import theme
from game.ui.text.typography import Style

FINE = Style(12, theme.INK)
FINE_MUTED = Style(12, theme.MUTED)
FINE_BOLD = Style(12, theme.INK, "bold")
BADGE = Style(12, theme.WHITE, "bold")

NOTE = Style(13, theme.MUTED)
NOTE_HEADING = Style(13, theme.MUTED, "bold")
NOTE_BOLD = Style(13, theme.INK, "bold")

SMALL = Style(14, theme.INK)
SMALL_MUTED = Style(14, theme.MUTED)
SMALL_BOLD = Style(14, theme.INK, "bold")
PROBLEM = Style(14, theme.LOSS, "bold")

TEXT = Style(15, theme.INK)
TEXT_MUTED = Style(15, theme.MUTED)
PANEL_TITLE = Style(15, theme.INK, "bold")

BODY = Style(16, theme.INK)
LABEL = Style(16, theme.INK, "bold")

ITEM = Style(17, theme.INK, "bold")

HEADING = Style(18, theme.INK, "bold")

CARD_TITLE = Style(19, theme.INK, "title")

FIGURE = Style(24, theme.INK, "bold")
SMALL_TITLE = Style(24, theme.INK, "title")
SHEET_TITLE = Style(26, theme.INK, "title")
PAGE_TITLE = Style(32, theme.INK, "title")

CODE = Style(16, theme.INK, "code")
"""For what is read out or copied by hand: no two characters look alike."""
