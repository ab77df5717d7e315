"""The tag under each building: its name, what it pays, and what it would score."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from pygame import FRect, Surface

from game.rules.skygardens import SkygardensPosition
from game.rules.skygardens.city import City
from game.rules.skygardens.components import Public, Tower
from game.rules.skygardens.grid import SPACES, Space
from game.scenes.boards.skygardens import palette
from game.scenes.boards.skygardens.choices import Harvest, upgrade_harvest
from game.scenes.boards.skygardens.plan import Plan
from game.scenes.boards.skygardens.shown import is_over
from game.scenes.boards.skygardens.words import effects, terms
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.cache import cached, is_cached
from game.ui.draw.rects import Point
from game.ui.text import styles, typography
from game.ui.text.glyphs import glyph_icon
from game.ui.text.typography import Style
from game.words.message import Message, Part, Text


@dataclass(frozen=True, slots=True)
class Tag:
    size: float
    """Of its figures."""
    title: Text = ""
    lines: tuple[Text, ...] = ()
    upgrade: Text = ""
    """What an upgrade would bring, on a pill that ends the last line."""
    upgradable: bool = True
    fill: str = theme.PAPER
    ink: str = theme.INK
    edge: str | None = None

    def render(self, scale: float) -> Surface:
        """Return the picture at so many pixels to the unit."""
        return _render(self, scale)

    def is_ready(self, scale: float) -> bool:
        """Return whether drawing it would cost nothing."""
        return is_cached(_render, self, scale)

    def rect(self, scale: float) -> FRect:
        """Return its size in units, without drawing it."""
        return FRect(0, 0, *(round(side * scale) / scale for side in _measure(self, scale).size))


def first_fitting(wordings: Iterable[Tag], plan: Plan, scale: float) -> Tag | None:
    """Return the first tag that keeps to its plot, or else the last."""
    tag = None
    for tag in wordings:
        if tag.rect(scale).w <= plan.tag_width:
            break
    return tag


def standing(
    position: SkygardensPosition, seat: int, plan: Plan, scale: float
) -> Iterator[Tag | None]:
    """Yield each space's tag, if anything stands there."""
    return (first_fitting(tags_of(position, seat, space, plan), plan, scale) for space in SPACES)


def tags_of(position: SkygardensPosition, seat: int, space: Space, plan: Plan) -> Iterator[Tag]:
    """Yield the tag of what stands on a space, from its fullest wording to its shortest."""
    city, size = position.cities[seat], plan.type_size
    tile = city.tile_on(space)
    if isinstance(tile, Public):
        total = city.total(tile.effect, space)
        tag = Tag(max(12, size - 2), fill=palette.PUBLIC_TAG, ink=theme.PAPER)
        title = tile.name if plan.named else ""
        yield replace(tag, title=title, lines=(effects.worth(tile, total, plan.named),))
        yield replace(tag, title=title, lines=(effects.worth(tile, total, in_words=False),))
        yield replace(tag, lines=(terms.figure(tile.effect, total),))
    elif tile and city.skygardens >> space & 1:
        for name in [terms.garden_title(tile)] * plan.named + [tile.name]:
            yield Tag(size, name, fill=palette.GARDEN_TAG, ink=theme.PAPER)
    elif tile and is_over(position):
        yield Tag(size, tile.name)
    elif tile:
        yield from _skyscraper_tags(position, seat, space, plan)


def draw_tag(canvas: Canvas, tag: Tag, rect: FRect) -> None:
    """Draw a tag. Its words are part of its picture, but a hint's trail must step over them."""
    if canvas.in_time(tag, shadow=2):
        canvas.picture(tag, rect.center, shadow=2)
        canvas.note_writing(tag.ink)


def upgrade_words(tower: Tower, harvest: Harvest) -> tuple[Part, ...]:
    """All the points that an upgrade brings at once, after the Ecoins of a garden that pays."""
    own = tower.skygarden.track
    tracks = [own, "points"] if own != "points" and harvest.total("points") else [own]
    return tuple(p for track in tracks for p in (terms.ICONS[track], str(harvest.total(track))))


def _skyscraper_tags(
    position: SkygardensPosition, seat: int, space: Space, plan: Plan
) -> Iterator[Tag]:
    """Symbols give way before figures do. A small tag has no room for a name."""
    city = position.cities[seat]
    upgradable = position.can_upgrade(city, space)
    tower, pay = city.towers[space], _pay(city, space)
    title = tower.name
    if price := tower.skyscraper.pay:
        title = Message("{tower}: pay {price}", tower=tower.name, price=(terms.CASH, str(price)))
    brings = upgrade_words(tower, upgrade_harvest(position, seat, space))
    sign = (terms.UPGRADE,) * plan.named if upgradable else (glyph_icon("lock"),)
    main = brings[:2] if upgradable else (*sign, brings[1])
    tag = Tag(plan.type_size, title if plan.named else "", (pay,), upgradable=upgradable)
    if city.is_crowded(space):
        yield tag  # It can never be upgraded, so what that would bring is no news.
        return
    yield replace(tag, upgrade=(*sign, *brings))
    yield replace(tag, upgrade=brings if upgradable else (*sign, *brings[:2]))
    yield replace(tag, upgrade=main)
    yield replace(tag, upgrade=main, lines=(pay[1:],))


def _pay(city: City, space: Space) -> tuple[Part, ...]:
    """What a skyscraper would bring if it were used now. One with a price is taken as paid."""
    effect = city.towers[space].skyscraper
    works = effect.pay or effect.allows(city.tracks["cash"])
    return terms.figure(effect, city.total(effect, space) if works else 0)


class _Measures(NamedTuple):
    size: Point
    rows: list[tuple[Text, Style]]
    widths: list[float]
    pill: float


def _measure(tag: Tag, scale: float) -> _Measures:
    style = styles.LABEL.sized(tag.size).coloured(tag.ink)
    small = style.sized(max(12, tag.size - 2))
    pill = typography.width(tag.upgrade, style, scale) + 5 if tag.upgrade else 0
    rows = [(tag.title, small)] * bool(tag.title) + [(line, style) for line in tag.lines]
    widths = [typography.width(words, each, scale) for words, each in rows]
    widths[-1] += pill and pill + 3
    padding, pitch = 3 if tag.size == 12 else 6, tag.size * 1.2
    size = max(widths) + 2 * padding + 4 * (not pill), pitch * len(rows) + 6
    return _Measures(size, rows, widths, pill)


@cached
def _render(tag: Tag, scale: float) -> Surface:
    size, rows, widths, pill = _measure(tag, scale)
    canvas = Canvas(*size, scale)
    canvas.panel(canvas.bounds, tag.fill, 9 if rows[1:] or pill else 12, tag.edge, 2.5)
    cells = rects.rows(rects.inset(canvas.bounds, 0, 3), len(rows))
    for (words, each), width, cell in zip(rows, widths, cells, strict=True):
        canvas.text(words, (cell.centerx - width / 2, cell.centery), each)
    if pill:
        place = cells[-1].move_to(width=pill, right=cells[-1].centerx + widths[-1] / 2)
        canvas.panel(place, theme.GAIN if tag.upgradable else palette.WAITING, 6)
        style = styles.LABEL.sized(tag.size).coloured(theme.WHITE)
        canvas.text(tag.upgrade, place.center, style, "centre")
    return canvas.flatten()
