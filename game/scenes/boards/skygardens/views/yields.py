"""The tags of a move that is being chosen: what a free plot would bring, and what a line would."""

from collections.abc import Iterator

from game.rules.skygardens.components import Public
from game.rules.skygardens.events import Phase
from game.rules.skygardens.grid import Space
from game.rules.skygardens.moves import Build
from game.scenes.boards.skygardens.choices import Activation, Outcome
from game.scenes.boards.skygardens.plan import Plan
from game.scenes.boards.skygardens.state import SkygardensTable
from game.scenes.boards.skygardens.views.tags import Tag
from game.scenes.boards.skygardens.words import effects, terms
from game.scenes.boards.skygardens.words.gains import gain_words, gains_words, in_a_row
from game.ui.draw import theme
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, Span, Text


def target_tags(outcome: Outcome, move: Build, plan: Plan) -> Iterator[Tag]:
    """Yield what building on a space would bring with its better line, the widest tag first."""
    for abreast, in_words in ((2, plan.named), (2, False), (1, False)):
        yield _target_tag(outcome, move, plan, abreast, in_words)


def _target_tag(outcome: Outcome, move: Build, plan: Plan, abreast: int, in_words: bool) -> Tag:
    gains = [gain_words(gain) for gain in outcome.with_best_line.gains]
    if loans := outcome.harvest.loans:
        gains.insert(0, terms.amount("loans", loans))
    lines: list[Text] = [
        in_a_row(gains[first : first + abreast]) for first in range(0, len(gains), abreast)
    ]
    if in_words and outcome.lines and outcome.lines[0].harvest.gains:
        source = Message("with {line}", line=outcome.lines[0].line.name)
        lines.append((Span(source, theme.MUTED, face="regular"),))
    tile = move.tile
    if isinstance(tile, Public) and tile.when in terms.MOMENTS:
        lines.append(effects.worth(tile, outcome.city.total(tile.effect, move.space), in_words))
    if not outcome.lines:
        lines.insert(0, (glyph_icon("lock"), " ", Span(Message("no line"), theme.LOSS)))
    return Tag(plan.type_size, lines=tuple(lines or [(terms.CASH, "0")]))


def yield_tag(table: SkygardensTable, choice: Activation, space: Space) -> Tag | None:
    """Return what a tile in a line would bring, or that it has been used. None if it is idle."""
    position, city, plan = table.position, table.own_city, table.layout.plan
    waiting, harvest = position.unused >> space & 1, choice.harvest.from_tile(space)
    if waiting:
        harvest = table.choices.use_now(space) or harvest
    words: Text
    if space in choice.offers:
        price = city.towers[space].skyscraper.pay
        words = Message("Pay {icon}{price}?", icon=terms.CASH, price=price)
    elif harvest.gains:
        words = gains_words(harvest.gains)
    elif not city.skyscrapers >> space & 1:
        return None
    elif waiting or position.phase is Phase.LINE:
        words = terms.figure(city.towers[space].skyscraper, 0)
    else:
        words = glyph_icon("check"), " ", Span(Message("used"), theme.MUTED)
    tile = city.tile_on(space)
    edge = theme.ACCENT_DEEP if harvest.gains or space in choice.offers else None
    return Tag(plan.type_size, tile.name if tile and plan.named else "", (words,), edge=edge)
