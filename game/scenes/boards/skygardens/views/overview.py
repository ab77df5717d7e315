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
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import art, rects, theme
from game.ui.draw.cache import cached
from game.ui.draw.rects import Point
from game.ui.text import styles
from game.ui.text.glyphs import WARNING, glyph_icon
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Message, Span, Text, plural
from game.words.phrases import numeral

_OPENER = glyph_icon("person")


@dataclass(frozen=True, slots=True)
class Miniature:
    """A whole city as one picture: in symbols when it is small, and else in tiles."""

    tiles: tuple[Tile | None, ...]
    skygardens: grid.Spaces
    width: float

    @classmethod
    def of(cls, city: City, width: float) -> "Miniature":
        """Return a city's picture."""
        return cls(tuple(map(city.tile_on, grid.SPACES)), city.skygardens, width)

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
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
        wordings = (
            plural("{n} space left", "{n} spaces left", n=left),
            plural("{n} left", "{n} left", n=left),
        )
        return [(Span(words, theme.LOSS),) for words in wordings]
    if (points := table.position.head_start(seat)) and not table.latest_action(seat):
        return [
            Message("Head start +{points}", points=points),
            Message("Start +{points}", points=points),
        ]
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
    canvas.add(
        Control(
            ("city", seat),
            rect,
            Role.NOTE,
            Message("{name}’s city", name=table.players[seat].name),
            on_tap=partial(actions.look_at, seat),
            tip=tip,
        )
    )
    if spaces_left(table.shown, seat):
        canvas.panel(rect.inflate(7, 7), None, 6, theme.LOSS, 2.5)
    canvas.picture(Miniature.of(city, width), rect.center)
    if seat == table.shown.first_player and not is_over(table.shown):
        mark = rects.centred(18, 18, (card.right + 1, card.y + card.h * 0.4))
        canvas.add(
            Control(
                "first player",
                mark,
                Role.NOTE,
                Message("Round opener"),
                tip=Message("This player opened the round."),
            )
        )
        canvas.panel(mark, theme.INK, 9, theme.PAPER, 1.5)
        canvas.picture(art.Sprite(_OPENER.sprite, 11, theme.PAPER), mark.center)


def draw_rounds(canvas: Canvas, table: SkygardensTable, panel: FRect) -> None:
    """Draw the panel that says how far the game has got."""
    shown = table.shown
    canvas.panel(panel, theme.WELL)
    heading, room = rects.cut_top(rects.inset(panel, 12, 6), 22, gap=3)
    after = shown.rounds - shown.round
    title = (
        plural("{n} more round after this", "{n} more rounds after this", n=after)
        if after
        else Message("The last round")
    )
    if is_over(shown):
        title = Message("Play is over")
    canvas.text(title, heading.midleft, styles.SMALL_BOLD_ON_TABLE)
    track, room = rects.cut_top(room, 8, gap=6)
    for number, pip in enumerate(rects.columns(track, shown.rounds, gap=3), 1):
        if number < shown.round:
            canvas.panel(pip, theme.CHALK, radius=4)
        else:
            canvas.panel(pip, theme.ACCENT if number == shown.round else palette.OUTLINE, radius=4)
    style = styles.NOTE_ON_TABLE
    for wordings, row in zip(_notes(table, shown), rects.rows(room, 3), strict=False):
        canvas.text(canvas.first_fitting(wordings, style, row.w), row.midleft, style)


def _notes(table: SkygardensTable, shown: SkygardensPosition) -> list[list[Text]]:
    """Up to three lines, each in wordings from the fullest to the shortest."""
    icons = [player.icon for player in table.players]
    if is_over(shown):
        full = (icon for icon, city in zip(icons, shown.cities, strict=True) if not city.empty)
        filler = next(full, None)
        return [
            [
                Message("{player} filled their city", player=filler)
                if filler
                else Message("All rounds were played")
            ]
        ]
    opener = icons[shown.first_player]
    notes: list[list[Text]] = [
        [Message("{icon} Round opener: {opener}", icon=_OPENER, opener=opener)]
    ]
    if not shown.fixed_first_player and shown.round < shown.rounds:
        notes[0].insert(
            0,
            Message(
                "{icon} Round opener: {opener}, then {next}",
                icon=_OPENER,
                opener=opener,
                next=icons[shown.next_opener],
            ),
        )
    lines = plural(
        "{n} line still open", "{n} lines still open", n=len(grid.LINES) - len(shown.blocked)
    )
    notes.append([(glyph_icon("lock"), " ", lines)])
    starts = [(icon, f"+{n} ") for s, icon in enumerate(icons) if (n := shown.head_start(s))]
    if warned := [(left, s) for s in range(len(icons)) if (left := spaces_left(shown, s))]:
        left, seat = min(warned)
        words = Span(
            plural(
                "{player} has {n} space left",
                "{player} has {n} spaces left",
                n=left,
                player=icons[seat],
            ),
            theme.LOSS_ON_TABLE,
        )
        notes.append([(WARNING, " ", words)])
    elif starts and shown.round == 1:
        notes.append(
            [Message("{icon} Head start: {starts}", icon=terms.POINTS, starts=sum(starts, ()))]
        )
    return notes


def _city_tooltip(table: SkygardensTable, seat: int) -> Tooltip:
    player, city = table.players[seat], table.position.cities[seat]
    rows = [
        Row(Message("Score as it stands"), (terms.POINTS, numeral(table.position.scores()[seat]))),
        Row(Message("Empty spaces"), (terms.icon("empty"), str(city.empty.bit_count()))),
    ]
    if head_start := table.position.head_start(seat):
        rows.append(
            Row(Message("Head start, included in that score"), (terms.POINTS, str(head_start)))
        )
    rows.append(Row(Message("Click to look at it."), heading=True))
    return Tooltip(
        Message("{player}’s city", player=player.tag), tuple(rows), Miniature.of(city, 280)
    )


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
            shape = (
                f'<rect x="1" y="1" width="8" height="8" rx="2" fill="{theme.INK}" opacity=".13"/>'
            )
        elif isinstance(tile, Public):
            shape = f'<path d="M5,.3L9.6,4.6H8.4V9.4H1.6V4.6H.4Z" fill="{palette.PUBLIC_SYMBOL}"/>'
        elif miniature.skygardens >> space & 1:
            shape = (
                f'<circle cx="5" cy="5" r="4.6" fill="{palette.GARDEN_SYMBOL}"/>'
                f'<circle cx="5" cy="5" r="1.8" fill="{palette.GARDEN_HEART}"/>'
            )
        else:
            colour = palette.TOWERS[tile.id].deep
            shape = f'<rect x=".6" y=".6" width="8.8" height="8.8" rx="1.6" fill="{colour}"/>'
        row, column = divmod(space, grid.SIDE)
        shapes.append(f'<g transform="translate({10 * column},{10 * row})">{shape}</g>')
    pixels = round(miniature.width * scale)
    return art.svg(f'<g transform="scale({pixels / 40})">{"".join(shapes)}</g>', pixels, pixels)
