"""The players' cards, each with a small plan of their city."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Surface

from game.rules.skygardens import grid
from game.rules.skygardens.city import City
from game.rules.skygardens.components import Public, Tile
from game.scenes.boards.skygardens import palette
from game.scenes.boards.skygardens.shown import is_over, spaces_left
from game.scenes.boards.skygardens.state import SkygardensTable
from game.scenes.boards.skygardens.views import diorama
from game.scenes.boards.skygardens.words import terms
from game.scenes.play.actions import Actions
from game.scenes.play.parts.players import draw_player, place_of_number, usual_captions
from game.scenes.play.words import Words
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import art, rects, theme
from game.ui.draw.cache import cached
from game.ui.draw.rects import Point
from game.ui.text.glyphs import glyph_icon
from game.ui.text.tooltip import Row, Tooltip
from game.words.message import Message, Span, Text, plural
from game.words.phrases import numeral

_MINIATURE = 27
_NARROWEST_WITH_A_MINIATURE = 170


@dataclass(frozen=True, slots=True)
class Miniature:
    """A whole city as a plan in symbols."""

    tiles: tuple[Tile | None, ...]
    skygardens: grid.Spaces
    width: float

    @classmethod
    def of(cls, city: City, width: float) -> "Miniature":
        """Return a city's picture."""
        return cls(tuple(map(city.tile_on, grid.SPACES)), city.skygardens, width)

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render_symbols(self, scale)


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
            words=words,
            captions=captions,
            stats=terms.beside_the_score(table.position.twist),
            score=terms.SCORE,
            reserved=_reserved(card),
        )
        if card.w >= _NARROWEST_WITH_A_MINIATURE:
            _draw_miniature(canvas, table, actions, seat, card)
        if seat == table.shown.first_player and not is_over(table.shown):
            mark = rects.centred(18, 18, (card.x + 4, card.y + 4))
            tip = Message("This player opened the round.")
            opener = table.players[seat].name
            name = Message("{label}: {value}", label=Message("Round opener"), value=opener)
            canvas.add(Control("first player", mark, Role.NOTE, name, tip=tip))
            draw_opener_mark(canvas, mark)


def place_on_card(table: SkygardensTable, seat: int, track: str) -> Point:
    """Return where changes to one of a player's numbers fly."""
    card, stats = table.frame.players[seat], terms.beside_the_score(table.position.twist)
    return place_of_number(card, stats, track, _reserved(card))


def draw_opener_mark(canvas: Canvas, mark: FRect) -> None:
    """Draw the sign of the player who opened the round."""
    canvas.panel(mark, theme.INK, 9, theme.PAPER, 1.5)
    canvas.picture(art.Sprite(glyph_icon("person").sprite, 11, theme.PAPER), mark.center)


def _captions(table: SkygardensTable, seat: int) -> Sequence[Text]:
    """Wordings of what matters more than a player's last deed, if anything does."""
    if seat == table.deciding:
        return []
    if left := spaces_left(table.shown, seat):
        wordings = (
            terms.room_left(left, table.shown.short),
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
    """A tall card has room for the miniature under its score, and a low one beside it."""
    return _MINIATURE + 3 if card.h < 60 and card.w >= _NARROWEST_WITH_A_MINIATURE else 0


def _draw_miniature(
    canvas: Canvas, table: SkygardensTable, actions: Actions, seat: int, card: FRect
) -> None:
    rect = FRect(0, 0, _MINIATURE, _MINIATURE).move_to(bottomright=card.bottomright).move(-8, -8)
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
        canvas.panel(rect.inflate(6, 6), None, 5, theme.LOSS, 2)
    canvas.picture(Miniature.of(table.shown.cities[seat], rect.w), rect.center)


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
    picture = diorama.town(table.position, seat, player.colour, (330, 200))
    return Tooltip(Message("{player}’s city", player=player.tag), tuple(rows), picture)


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
            colour = palette.TOWERS[tile.id]
            shape = f'<rect x=".6" y=".6" width="8.8" height="8.8" rx="1.6" fill="{colour}"/>'
        y, x = (10 * n + 3 * (n // 2) for n in divmod(space, grid.SIDE))  # Quarters stand apart.
        shapes.append(f'<g transform="translate({x},{y})">{shape}</g>')
    pixels = round(miniature.width * scale)
    return art.svg(f'<g transform="scale({pixels / 43})">{"".join(shapes)}</g>', pixels, pixels)
