"""What each space of the city offers: a place to build, an upgrade or a yield."""

from functools import partial

from pygame import FRect

from game.rules.skygardens import grid
from game.rules.skygardens.components import Public, Tower
from game.rules.skygardens.events import Phase
from game.rules.skygardens.grid import Space
from game.rules.skygardens.moves import Build, Upgrade
from game.scenes.boards.skygardens import palette
from game.scenes.boards.skygardens.choices import Activation, Harvest, Outcome
from game.scenes.boards.skygardens.draft import Draft
from game.scenes.boards.skygardens.state import SkygardensTable
from game.scenes.boards.skygardens.views import badges
from game.scenes.boards.skygardens.views.faces import NAMED_FROM, radius_of
from game.scenes.boards.skygardens.words import terms
from game.scenes.play.actions import Actions
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import theme
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, Part, Span


def draw_target(
    canvas: Canvas, table: SkygardensTable, actions: Actions, space: Space, move: Build
) -> None:
    """Draw a space on which the tile in the hand may go, with what it would bring."""
    rect = table.layout.spaces[space]
    canvas.add(
        Control(
            move,
            rect,
            Role.PLACE,
            terms.name_space(space, None),
            on_drop=partial(actions.commit, move),
        )
    )
    if canvas.attention.hovered == move:
        canvas.panel(rect, theme.ACCENT, radius_of(rect.w), theme.ACCENT_DEEP, 3)
    else:
        canvas.panel(rect, None, radius_of(rect.w), palette.TARGET_EDGE, 2)
    lines = _lines_for(table.choices.outcome(move), move, rect)
    pitch = min(rect.h / (len(lines) + 0.2), rect.h * 0.2 + 4)
    for index, (words, size) in enumerate(lines):
        y = rect.centery + (index - (len(lines) - 1) / 2) * pitch
        canvas.text(words, (rect.centerx, y), styles.LABEL.sized(size), "centre")


def _lines_for(outcome: Outcome, move: Build, rect: FRect) -> list[tuple[tuple[Part, ...], float]]:
    """What building on a space would bring, as lines with their sizes."""
    roomy = rect.w >= 96
    large, small = (round(rect.w * 0.15), max(12, round(rect.w * 0.1))) if roomy else (13, 12)
    gains = [badges.gain_words(gain) for gain in outcome.with_best_line.gains]
    if loans := outcome.harvest.loans:
        gains.insert(0, terms.amount("loans", loans))
    lines: list[tuple[tuple[Part, ...], float]] = [(words, large) for words in gains]
    tile = move.tile
    if isinstance(tile, Public) and tile.when in terms.MOMENTS:
        total = outcome.city.total(tile.effect, move.space)
        when: Part = terms.MOMENT_ICONS[tile.when]
        if roomy:
            when = Span(
                Message("a round") if tile.when == "round" else Message("at the end"),
                face="regular",
            )
        laid = (terms.LAID,) if tile.effect.verb == "put" else ()
        lines.append(((terms.ICONS[tile.effect.track], str(total), *laid, " ", when), small))
        if laid:
            lines.append(
                (
                    (
                        Span(
                            Message("put on spaces") if roomy else Message("to claim"),
                            face="regular",
                        ),
                    ),
                    small,
                )
            )
    if not outcome.lines:
        lines.insert(
            0, ((glyph_icon("lock"), Span(" "), Span(Message("no line"), theme.LOSS)), small)
        )
    elif not lines:
        lines.append(((terms.CASH, "0"), large))
    elif roomy and outcome.lines[0].harvest.gains:
        source = Span(Message("with {line}", line=outcome.lines[0].line.name), face="regular")
        lines.insert(len(gains), ((source,), small))
    return lines[: 5 if roomy else 4]


def draw_upgrades(canvas: Canvas, table: SkygardensTable, draft: Draft) -> None:
    """Each skyscraper says what its skygarden would bring now, or that it must wait."""
    for space in grid.each(table.own_city.skyscrapers):
        rect = table.layout.spaces[space]
        small, size = rect.w < NAMED_FROM, 14 if rect.w >= 100 else 12
        badge = badges.Badge((glyph_icon("lock"),), theme.MUTED, size)
        if space in table.choices.upgrades:
            harvest = table.choices.outcome(Upgrade(space)).harvest
            words = upgrade_words(table.own_city.towers[space], harvest)
            badge = badges.Badge(words if small else (glyph_icon("up"), *words), theme.GAIN, size)
        if space == draft.chosen:
            canvas.panel(rect.inflate(8, 8), None, radius_of(rect.w) + 4, theme.ACCENT_DEEP, 5)
        canvas.picture(badge, (rect.x - 3 + badge.width(canvas) / 2, rect.y + (3 if small else 6)))


def upgrade_words(tower: Tower, harvest: Harvest) -> tuple[Part, ...]:
    """All the points that an upgrade brings at once, after the Ecoins of a garden that pays."""
    own = tower.skygarden.track
    tracks = [own, "points"] if own != "points" and harvest.total("points") else [own]
    return tuple(p for track in tracks for p in (terms.ICONS[track], str(harvest.total(track))))


def draw_yields(canvas: Canvas, table: SkygardensTable, choice: Activation) -> None:
    """What each tile in a line would bring, or that it has been used."""
    position = table.position
    for space in grid.each(choice.line.spaces):
        rect, waiting = table.layout.spaces[space], position.unused >> space & 1
        harvest = choice.harvest.from_tile(space)
        if waiting:
            harvest = table.choices.use_now(space) or harvest
            if harvest.gains or space in choice.offers:
                ring = rect.inflate(4, 4)
                canvas.panel(ring, None, radius_of(rect.w) + 2, theme.ACCENT_DEEP, 3)
        if space in choice.offers:
            price = table.own_city.towers[space].skyscraper.pay
            badges.draw_chip(
                canvas, rect, (Message("Pay {icon}{price}?", icon=terms.CASH, price=price),)
            )
        elif harvest.gains:
            badges.draw_chip(canvas, rect, badges.gains_words(harvest.gains))
        elif position.phase is Phase.USE and table.own_city.skyscrapers >> space & 1:
            badges.draw_chip(canvas, rect, ("0",) if waiting else (glyph_icon("check"),))
