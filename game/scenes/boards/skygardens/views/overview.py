"""How everyone stands: the miniatures on the players' cards, and the panel of rounds."""

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect, Surface

from game.rules.skygardens import SkygardensPosition, grid
from game.rules.skygardens.city import City
from game.rules.skygardens.components import Public, Tile
from game.rules.skygardens.events import Phase
from game.scenes.boards.skygardens import palette
from game.scenes.boards.skygardens.views.faces import TileFace
from game.scenes.boards.skygardens.words import terms
from game.ui.access.controls import Control
from game.ui.canvas import Canvas
from game.ui.draw import art, rects, theme
from game.ui.draw.cache import cached
from game.ui.text import typography
from game.ui.text.tooltip import Row, Tooltip
from game.ui.text.typography import Icon, Span, Style, Text, counted

if TYPE_CHECKING:
    from game.scenes.boards.skygardens.view import SkygardensBoard

PANEL_HEIGHT = 112
LEAST_CARD = 70
_OPENER = Icon("glyphs/person")
_NEARLY_FULL = 2
"""With this many empty spaces or fewer, everyone is warned that a city may end the game."""


@dataclass(frozen=True, slots=True)
class Miniature:
    """A whole city as one picture: in symbols when it is small, and else in tiles."""

    tiles: tuple[Tile | None, ...]
    skygardens: grid.Spaces
    width: float

    @classmethod
    def of(cls, city: City, width: float) -> "Miniature":
        return cls(tuple(map(city.tile_on, grid.SPACES)), city.skygardens, width)

    def render(self, scale: float) -> Surface:
        return _render_tiles(self, scale) if self.width > 200 else _render_symbols(self, scale)


def miniature_width(card: FRect) -> float:
    return min(card.h - 34, card.w * 0.25)


def spaces_left(table: SkygardensPosition, seat: int) -> int:
    """How many spaces a city has left if that is cause for a warning, and otherwise 0."""
    left = table.cities[seat].empty.bit_count()
    return left if left <= _NEARLY_FULL and not _is_over(table) else 0


def draw_on_card(canvas: Canvas, board: "SkygardensBoard", seat: int, card: FRect) -> None:
    city, width = board.shown.cities[seat], miniature_width(card)
    rect = FRect(card.right - width - 8, card.bottom - width - 7, width, width)
    tip = partial(_city_tooltip, board, seat)
    canvas.add(Control(("city", seat), rect, on_tap=partial(board.view, seat), tip=tip))
    if spaces_left(board.shown, seat):
        canvas.panel(rect.inflate(7, 7), None, 6, theme.LOSS, 2.5)
    canvas.picture(Miniature.of(city, width), rect.center)
    if seat == board.shown.first_player and not _is_over(board.shown):
        mark = rects.centred(18, 18, (card.right + 1, card.y + card.h * 0.4))
        canvas.add(Control("first player", mark, tip="This player opened the round."))
        canvas.panel(mark, theme.INK, 9, theme.PAPER, 1.5)
        canvas.picture(art.Sprite(_OPENER.sprite, 11, theme.PAPER), mark.center)


def draw_rounds(canvas: Canvas, board: "SkygardensBoard", panel: FRect) -> None:
    table = board.shown
    canvas.panel(panel, theme.WELL)
    heading, room = rects.cut_top(rects.inset(panel, 12, 6), 22, gap=3)
    after = table.rounds - table.round
    title = f"{counted(after, 'more round')} after this" if after else "The last round"
    if _is_over(table):
        title = "Play is over"
    canvas.text(title, heading.midleft, Style(14, theme.PAPER, "bold"))
    track, room = rects.cut_top(room, 8, gap=6)
    for number, pip in enumerate(rects.columns(track, table.rounds, gap=3), 1):
        if number < table.round:
            canvas.panel(pip, theme.CHALK, radius=4)
        else:
            canvas.panel(pip, theme.ACCENT if number == table.round else "#ffffff28", radius=4)
    style = Style(13, theme.CHALK)
    for wordings, row in zip(_notes(board, table), rects.rows(room, 3), strict=False):
        canvas.text(canvas.first_fitting(wordings, style, row.w), row.midleft, style)


def _is_over(table: SkygardensPosition) -> bool:
    return table.phase in (Phase.REPAY, Phase.OVER)


def _notes(board: "SkygardensBoard", table: SkygardensPosition) -> list[list[Text]]:
    """Up to three lines, each in wordings from the fullest to the shortest."""
    icons = [player.icon for player in board.players]
    if _is_over(table):
        full = (icon for icon, city in zip(icons, table.cities, strict=True) if not city.empty)
        filler = next(full, None)
        return [[(filler, " filled their city") if filler else "All rounds were played"]]
    first = _OPENER, " Round opener: ", icons[table.first_player]
    notes: list[list[Text]] = [[first]]
    if not table.fixed_first_player and table.round < table.rounds:
        notes[0].insert(0, (*first, ", then ", icons[(table.first_player + 1) % len(icons)]))
    lines = counted(len(grid.LINES) - len(table.blocked), "line")
    notes.append([(Icon("glyphs/lock"), f" {lines} still open")])
    starts = [(icon, f"+{n} ") for s, icon in enumerate(icons) if (n := table.head_start(s))]
    if warned := [(left, s) for s in range(len(icons)) if (left := spaces_left(table, s))]:
        left, seat = min(warned)
        words = Span(f" has {counted(left, 'space')} left", theme.LOSS_ON_TABLE)
        notes.append([(Icon("icons/warning"), " ", icons[seat], words)])
    elif starts and table.round == 1:
        notes.append([(terms.POINTS, " Head start: ", *sum(starts, ()))])
    return notes


def _city_tooltip(board: "SkygardensBoard", seat: int) -> Tooltip:
    player, city = board.players[seat], board.position.cities[seat]
    rows = [
        Row("Score as it stands", (terms.POINTS, typography.number(board.position.scores()[seat]))),
        Row("Empty spaces", (terms.icon("empty"), str(city.empty.bit_count()))),
    ]
    if head_start := board.position.head_start(seat):
        rows.append(Row("Head start, included in that score", (terms.POINTS, str(head_start))))
    rows.append(Row("Click to look at it.", heading=True))
    return Tooltip((player.icon, f" {player.name}’s city"), tuple(rows), Miniature.of(city, 280))


@cached
def _render_tiles(miniature: Miniature, scale: float) -> Surface:
    canvas = Canvas(miniature.width, miniature.width, scale)
    rows = rects.rows(canvas.bounds, grid.SIDE, 3)
    cells = (cell for row in rows for cell in rects.columns(row, grid.SIDE, 3))
    for space, (tile, cell) in enumerate(zip(miniature.tiles, cells, strict=True)):
        if tile:
            garden = bool(miniature.skygardens >> space & 1)
            canvas.picture(TileFace(tile, cell.w, garden), cell.center)
        else:
            canvas.panel(cell, palette.MAT, radius=6)
    return canvas.flatten()


@cached
def _render_symbols(miniature: Miniature, scale: float) -> Surface:
    """Shape tells the kinds apart: a square skyscraper, a round garden, a gabled structure."""
    shapes = []
    for space, tile in enumerate(miniature.tiles):
        if tile is None:
            shape = '<rect x="1" y="1" width="8" height="8" rx="2" fill="#22323a" opacity=".13"/>'
        elif isinstance(tile, Public):
            shape = '<path d="M5,.3L9.6,4.6H8.4V9.4H1.6V4.6H.4Z" fill="#4b4038"/>'
        elif miniature.skygardens >> space & 1:
            shape = (
                '<circle cx="5" cy="5" r="4.6" fill="#2f9147"/>'
                '<circle cx="5" cy="5" r="1.8" fill="#dcf3bd"/>'
            )
        else:
            colour = palette.TOWERS[tile.id].deep
            shape = f'<rect x=".6" y=".6" width="8.8" height="8.8" rx="1.6" fill="{colour}"/>'
        row, column = divmod(space, grid.SIDE)
        shapes.append(f'<g transform="translate({10 * column},{10 * row})">{shape}</g>')
    pixels = round(miniature.width * scale)
    return art.svg(f'<g transform="scale({pixels / 40})">{"".join(shapes)}</g>', pixels, pixels)
