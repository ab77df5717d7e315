"""The signposts of a village, which count each district's buildings."""

from collections import Counter
from collections.abc import Sequence

from pygame import FRect

from game.rules.townwright.cards import Card
from game.scenes.boards.townwright import palette
from game.scenes.boards.townwright.layout import Layout
from game.scenes.boards.townwright.views.plots import GREEN, kind_of
from game.scenes.boards.townwright.words import terms
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, Span, Text, in_context

_PLACES = {
    "community": (-262, -172),
    "civic": (262, -172),
    "ecology": (-362, 78),
    "industry": (362, 78),
    "economy": (-252, 146),
    "energy": (252, 146),
    GREEN: (0, 134),
}
_NAMES = terms.TITLES | {"civic": in_context("a district", "Civic"), GREEN: Message("Landmarks")}
_MEANINGS = {
    GREEN: Message("Landmarks stand on the green. They score points, and produce nothing."),
    "civic": Message("Each civic building earns a civic token."),
}
_NAMED_FROM = 0.75


def draw_signs(
    canvas: Canvas, places: Layout, city: Sequence[Card], coming: Sequence[Card]
) -> None:
    """Draw each district's sign. It also shows what the buildings that are `coming` would add."""
    counts, more = Counter(map(kind_of, city)), Counter(map(kind_of, coming))
    named = places.zoom >= _NAMED_FROM
    height, figure = (36, styles.FIGURE.sized(21)) if named else (26, styles.LABEL)
    for kind, place in _PLACES.items():
        count: Text = str(counts[kind])
        if more[kind]:
            count = (
                f"{count} ",
                glyph_icon("right"),
                Span(str(counts[kind] + more[kind]), theme.GAIN),
            )
        name = _NAMES[kind] if named else ""
        name_width = canvas.measure(name, styles.SMALL_BOLD) + 8 * named
        width = height + name_width + canvas.measure(count, figure) + 10
        board = rects.centred(width, height, places.in_village(place)).clamp(places.city)
        pays = Message(
            "Each of these pays 1 {resource} in every turn.", resource=terms.icon(kind).word
        )
        spoken = Message("{district}: {count}", district=_NAMES[kind], count=counts[kind])
        canvas.add(
            Control(("district", kind), board, Role.NOTE, spoken, tip=_MEANINGS.get(kind, pays))
        )
        for x in (board.left + board.w * 0.16, board.right - board.w * 0.16):
            canvas.panel(FRect(x - 2.5, board.centery, 5, height * 0.9), theme.WOOD_DEEP, radius=2)
        edge = theme.shaded(palette.KINDS[kind], 0.12)  # As its district is edged.
        canvas.panel(board, theme.PAPER, 9, edge, thickness=2.5, shadow=3)
        icon = Sprite(terms.icon(kind).sprite, height * 0.66)
        canvas.picture(icon, (board.x + height / 2 + 1, board.centery))
        canvas.text(name, (board.x + height, board.centery), styles.SMALL_BOLD)
        canvas.text(count, (board.x + height + name_width, board.centery), figure)
