"""How everyone stands: the miniatures on the players' cards, and the panel of rounds."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Surface

from game.rules.skygardens import SkygardensPosition, grid
from game.rules.skygardens.city import City
from game.rules.skygardens.components import Public, Tile
from game.scenes.boards.skygardens import palette
from game.scenes.boards.skygardens.shown import is_over, spaces_left
from game.scenes.boards.skygardens.state import SkygardensTable
from game.scenes.boards.skygardens.views.faces import TileFace
from game.scenes.boards.skygardens.words import terms
from game.scenes.play.actions import Actions
from game.scenes.play.parts.players import draw_player, place_of_number, usual_captions
from game.scenes.play.words import Words
from game.ui.access.controls import Control
from game.ui.canvas import Canvas
from game.ui.draw import art, rects, theme
from game.ui.draw.cache import cached
from game.ui.draw.rects import Point
from game.ui.text import typography
from game.ui.text.tooltip import Row, Tooltip
from game.ui.text.typography import Icon, Span, Style, Text, counted

_OPENER = Icon("glyphs/person")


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


def draw_players(canvas: Canvas, table: SkygardensTable, actions: Actions, words: Words) -> None:
    """Draw every player's card, with a miniature of their city."""
    for seat, card in enumerate(table.frame.players):
        captions = _captions(table, seat) or usual_captions(table, words, seat)
        draw_player(
            canvas,
            table,
            actions,
            seat,
            card,
            captions=captions,
            stats=terms.STATS,
            reserved=_reserved(card),
        )
        _draw_on_card(canvas, table, actions, seat, card)


def place_on_card(card: FRect, track: str) -> Point:
    """Return where changes to one of a player's numbers fly."""
    return place_of_number(card, terms.STATS, track, _reserved(card))


def _captions(table: SkygardensTable, seat: int) -> Sequence[Text]:
    """Wordings of what matters more than a player's last deed, if anything does."""
    if seat == table.deciding:
        return []
    if left := spaces_left(table.shown, seat):
        wordings = f"{counted(left, 'space')} left", f"{left} left"
        return [(Span(words, theme.LOSS),) for words in wordings]
    if (points := table.position.head_start(seat)) and not table.latest_action(seat):
        return [f"Head start +{points}", f"Start +{points}"]
    return []


def _reserved(card: FRect) -> float:
    return _miniature_width(card) + 6


def _miniature_width(card: FRect) -> float:
    return min(card.h - 34, card.w * 0.25)


def _draw_on_card(
    canvas: Canvas, table: SkygardensTable, actions: Actions, seat: int, card: FRect
) -> None:
    city, width = table.shown.cities[seat], _miniature_width(card)
    rect = FRect(card.right - width - 8, card.bottom - width - 7, width, width)
    tip = partial(_city_tooltip, table, seat)
    canvas.add(Control(("city", seat), rect, on_tap=partial(actions.look_at, seat), tip=tip))
    if spaces_left(table.shown, seat):
        canvas.panel(rect.inflate(7, 7), None, 6, theme.LOSS, 2.5)
    canvas.picture(Miniature.of(city, width), rect.center)
    if seat == table.shown.first_player and not is_over(table.shown):
        mark = rects.centred(18, 18, (card.right + 1, card.y + card.h * 0.4))
        canvas.add(Control("first player", mark, tip="This player opened the round."))
        canvas.panel(mark, theme.INK, 9, theme.PAPER, 1.5)
        canvas.picture(art.Sprite(_OPENER.sprite, 11, theme.PAPER), mark.center)


def draw_rounds(canvas: Canvas, table: SkygardensTable, panel: FRect) -> None:
    shown = table.shown
    canvas.panel(panel, theme.WELL)
    heading, room = rects.cut_top(rects.inset(panel, 12, 6), 22, gap=3)
    after = shown.rounds - shown.round
    title = f"{counted(after, 'more round')} after this" if after else "The last round"
    if is_over(shown):
        title = "Play is over"
    canvas.text(title, heading.midleft, Style(14, theme.PAPER, "bold"))
    track, room = rects.cut_top(room, 8, gap=6)
    for number, pip in enumerate(rects.columns(track, shown.rounds, gap=3), 1):
        if number < shown.round:
            canvas.panel(pip, theme.CHALK, radius=4)
        else:
            canvas.panel(pip, theme.ACCENT if number == shown.round else "#ffffff28", radius=4)
    style = Style(13, theme.CHALK)
    for wordings, row in zip(_notes(table, shown), rects.rows(room, 3), strict=False):
        canvas.text(canvas.first_fitting(wordings, style, row.w), row.midleft, style)


def _notes(table: SkygardensTable, shown: SkygardensPosition) -> list[list[Text]]:
    """Up to three lines, each in wordings from the fullest to the shortest."""
    icons = [player.icon for player in table.players]
    if is_over(shown):
        full = (icon for icon, city in zip(icons, shown.cities, strict=True) if not city.empty)
        filler = next(full, None)
        return [[(filler, " filled their city") if filler else "All rounds were played"]]
    first = _OPENER, " Round opener: ", icons[shown.first_player]
    notes: list[list[Text]] = [[first]]
    if not shown.fixed_first_player and shown.round < shown.rounds:
        notes[0].insert(0, (*first, ", then ", icons[shown.next_opener]))
    lines = counted(len(grid.LINES) - len(shown.blocked), "line")
    notes.append([(Icon("glyphs/lock"), f" {lines} still open")])
    starts = [(icon, f"+{n} ") for s, icon in enumerate(icons) if (n := shown.head_start(s))]
    if warned := [(left, s) for s in range(len(icons)) if (left := spaces_left(shown, s))]:
        left, seat = min(warned)
        words = Span(f" has {counted(left, 'space')} left", theme.LOSS_ON_TABLE)
        notes.append([(Icon("icons/warning"), " ", icons[seat], words)])
    elif starts and shown.round == 1:
        notes.append([(terms.POINTS, " Head start: ", *sum(starts, ()))])
    return notes


def _city_tooltip(table: SkygardensTable, seat: int) -> Tooltip:
    player, city = table.players[seat], table.position.cities[seat]
    rows = [
        Row("Score as it stands", (terms.POINTS, typography.number(table.position.scores()[seat]))),
        Row("Empty spaces", (terms.icon("empty"), str(city.empty.bit_count()))),
    ]
    if head_start := table.position.head_start(seat):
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
