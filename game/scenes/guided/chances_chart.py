"""A review's chart of everyone's chances, which is also its slider."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product

from pygame import FRect

from game.scenes.common.chart import draw_lines
from game.scenes.common.players import Player
from game.scenes.guided.verdicts import describe_mark, size_of
from game.table.review import Analysis, Mark
from game.ui import widgets
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.rects import TOUCH, Point
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.words.message import Message, Text
from game.words.phrases import numeral, sentences

_HEADER, _FOOTER, _AXIS = 32, 22, 50
_PIN, _EMBLEM = 24, 14
_GRAVE = 8
"""A turn that cost less than this, in percent or in points, has a smaller pin."""
_PROGRESS = 190
_EMBLEMS_PER_LINE = 6


@dataclass(frozen=True, slots=True)
class ChartData:
    """What the chart shows."""

    analysis: Analysis
    players: Sequence[Player]
    rounds: Sequence[tuple[int, int]]
    """The first step of each, and its number."""

    round_name: Message
    """Waits for its `number`."""

    steps: int
    step: int
    """Where the board stands."""

    mark: Mark | None
    captions: Sequence[Text]
    """Wordings of what to say about that mark."""

    @property
    def in_points(self) -> bool:
        """Whether it shows an expected score, since there is no rival to beat."""
        return len(self.players) == 1

    def figure(self, value: float) -> Text:
        """Return a chance or a score in words."""
        if self.in_points:
            return numeral(round(value))
        return Message("{percent}%", percent=round(100 * value))


@dataclass(frozen=True, slots=True)
class _Plot:
    rect: FRect
    steps: int
    low: float
    high: float

    def at(self, step: int, value: float) -> Point:
        up = (value - self.low) / (self.high - self.low)
        return self.rect.x + self.rect.w * step / self.steps, self.rect.bottom - self.rect.h * up


def draw_chances(
    canvas: Canvas,
    card: FRect,
    data: ChartData,
    slide: Callable[[float], object],
    pick: Callable[[Mark], object],
    pointer: Callable[[], Point],
) -> None:
    """Draw the chart on its card. `slide` is given the share of the game under the pointer."""
    canvas.paper(card, 16)
    header, body = rects.cut_top(card, _HEADER)
    area = FRect(body.x + _AXIS, body.y + 4, body.w - _AXIS - 22, body.h - _FOOTER - 4)
    plot = _Plot(area, data.steps, *_range(data))

    def scrub(_: object = None) -> None:
        slide((pointer()[0] - area.x) / area.w)

    name = Message("The whole game, at move {move} of {moves}", move=data.step, moves=data.steps)
    canvas.add(Control("chances", card, Role.VIEW, _title(data)))
    canvas.add(Control("scrubber", body, Role.VIEW, name, on_pan=scrub, on_tap=scrub))
    _draw_header(canvas, rects.inset(header, 16, 0).move(0, 2), data)
    _draw_grid(canvas, plot, data)
    x = plot.at(data.step, 0)[0]
    canvas.panel(FRect(x - 1.5, area.y - 2, 3, area.h + 4), theme.ACCENT_DEEP, radius=1)
    _draw_seats(canvas, plot, data)
    knob = rects.centred(16, 16, (x, area.bottom))
    canvas.panel(knob, theme.ACCENT, radius=8, stroke=theme.ACCENT_DEEP, thickness=2)
    _draw_marks(canvas, plot, data, pick)


def draw_progress(canvas: Canvas, rect: FRect, progress: float) -> None:
    """Draw how far the coach has got."""
    name = Message("The coach is looking: {percent}%", percent=round(100 * progress))
    canvas.add(Control("coach", rect, Role.NOTE, name, tip=name))
    words = canvas.text(Message("Looking…"), rect.midleft, styles.FINE_MUTED)
    rail = FRect(words.right + 8, rect.centery - 4, rect.right - words.right - 8, 8)
    canvas.panel(rail, theme.PAPER_DEEP, radius=4)
    canvas.panel(rail.move_to(width=max(8, round(rail.w * progress))), theme.GAIN, radius=4)


def _title(data: ChartData) -> Message:
    return Message("Expected final score") if data.in_points else Message("Chance of winning")


def _range(data: ChartData) -> tuple[float, float]:
    if not data.in_points:
        return 0, 1
    scores = [each[0] for each in data.analysis.standings.values()] or [0]
    low = math.floor(min(scores) / 20) * 20
    return low, max(math.ceil(max(scores) / 20) * 20, low + 20)


def _draw_header(canvas: Canvas, row: FRect, data: ChartData) -> None:
    if data.analysis.progress < 1:
        place, row = rects.cut_right(row, _PROGRESS, gap=16)
        draw_progress(canvas, place, data.analysis.progress)
    if data.captions:
        caption = canvas.first_fitting(data.captions, styles.SMALL_BOLD, row.w)
        canvas.text(caption, row.midleft, styles.SMALL_BOLD, room=row.w)
        return
    x = canvas.text(_title(data), row.midleft, styles.CARD_TITLE).right + 20
    values = data.analysis.standings_at(data.step)
    # Each entry keeps its place while the slider moves.
    names = [canvas.measure(player.name, styles.SMALL) + 6 for player in data.players]
    named = x + sum(names) + 72 * len(names) <= row.right
    for seat, value in enumerate(values):
        player, figure = data.players[seat], data.figure(value)
        entry = FRect(x, row.y, 72 + names[seat] * named, row.h)
        name = Message("{name}: {figure}", name=player.name, figure=figure)
        canvas.add(Control(("chance", seat), entry, Role.NOTE, name, tip=None if named else name))
        canvas.picture(widgets.emblem(player.colour, 18), (x + 9, row.centery))
        if named:
            canvas.text(player.name, (x + 23, row.centery), styles.SMALL)
        canvas.text(figure, (entry.right - 49, row.centery), styles.SMALL_BOLD)
        x = entry.right


def _draw_grid(canvas: Canvas, plot: _Plot, data: ChartData) -> None:
    area, free = plot.rect, 0.0
    ends = [*(step for step, _ in data.rounds[1:]), data.steps]
    for index, ((start, number), end) in enumerate(zip(data.rounds, ends, strict=True)):
        left, right = plot.at(start, 0)[0], plot.at(end, 0)[0]
        if index % 2 == 0:
            canvas.panel(FRect(left, area.y, right - left, area.h), theme.PAPER_WELL, radius=0)
        label: Text = numeral(number) if index else data.round_name.given(number=number)
        half, middle = canvas.measure(label, styles.FINE_MUTED) / 2, (left + right) / 2
        if middle - half >= free:
            canvas.text(label, (middle, area.bottom + 13), styles.FINE_MUTED, "centre")
            free = middle + half + 8
    for value in (plot.low, (plot.low + plot.high) / 2, plot.high):
        x, y = plot.at(0, value)
        canvas.panel(FRect(x, y, area.w, 1), theme.RULE, radius=0)
        canvas.text(data.figure(value), (x - 11, y), styles.FINE_MUTED, "right")


def _draw_seats(canvas: Canvas, plot: _Plot, data: ChartData) -> None:
    known, seats = data.analysis.standings, len(data.players)
    if len(known) < 2:
        return
    lines = [
        ([plot.at(step, row[seat]) for step, row in known.items()], theme.SEATS[player.colour])
        for seat, player in enumerate(data.players)
    ]
    draw_lines(canvas, plot.rect.inflate(8, 8), lines)
    # Emblems along a line tell it from the others without its colour.
    count = seats * _EMBLEMS_PER_LINE
    for index in range(count):
        step, seat = round(data.steps * (index + 0.5) / count), index % seats
        at = plot.at(step, data.analysis.standings_at(step)[seat])
        canvas.picture(widgets.emblem(data.players[seat].colour, _EMBLEM), at)


def _draw_marks(
    canvas: Canvas, plot: _Plot, data: ChartData, pick: Callable[[Mark], object]
) -> None:
    marks = data.analysis.marks
    spots = [plot.at(mark.step, data.analysis.standings_at(mark.step)[mark.seat]) for mark in marks]
    places: list[FRect] = []
    for spot in spots:
        places.append(_free_place(spot, places, plot.rect.inflate(TOUCH, 10)))
    if marks:
        stems = [
            ((spot, place.center), theme.PAPER_LIP)
            for spot, place in zip(spots, places, strict=True)
        ]
        draw_lines(canvas, plot.rect.inflate(TOUCH, 10), stems)
    for mark, place in zip(marks, places, strict=True):
        player, key = data.players[mark.seat], ("mark", mark.step)
        name = sentences(
            Message("Move {move}.", move=mark.step + 1),
            describe_mark(data.analysis.charted(mark), player.name),
        )
        canvas.add(Control(key, place, Role.BUTTON, name, partial(pick, mark), tip=name))
        chosen = data.mark is not None and data.mark.step == mark.step
        if chosen or canvas.attention.hovered == key:
            canvas.panel(rects.centred(_PIN + 12, _PIN + 12, place.center), theme.ACCENT, _PIN)
        draw_pin(canvas, place.center, mark, player)


def draw_pin(canvas: Canvas, at: Point, mark: Mark, player: Player) -> None:
    """Draw a mark: a tick for a best turn or an exclamation mark, with its seat's emblem."""
    side = _PIN + 2 if mark.is_best or mark.verdict.size >= _GRAVE else _PIN - 4
    disc = rects.centred(side, side, at)
    canvas.panel(disc, theme.GAIN if mark.is_best else theme.LOSS, _PIN, theme.PAPER, 2, shadow=2)
    sign: Text = (glyph_icon("check"),) if mark.is_best else "!"
    canvas.text(sign, at, styles.SMALL_BOLD.coloured(theme.WHITE), "centre")
    canvas.picture(widgets.emblem(player.colour, 13), (at[0] + 12, at[1] + 11))


def draw_size(canvas: Canvas, rect: FRect, mark: Mark, player: Player) -> None:
    """Draw a mark with its figures."""
    draw_pin(canvas, (rect.x + 21, rect.centery - 1), mark, player)
    style = styles.LABEL.coloured(theme.GAIN if mark.is_best else theme.LOSS)
    canvas.text(size_of(mark), (rect.centerx + 17, rect.centery), style, "centre", rect.w - 48)


def _free_place(spot: Point, taken: list[FRect], room: FRect) -> FRect:
    """The nearest to a spot that covers no other mark."""
    own = rects.centred(TOUCH, TOUCH, spot).clamp(room)
    if own.collidelist(taken) < 0:
        return own
    reach = len(taken) + 1
    near = (
        own.move(across * TOUCH / 2, down * TOUCH / 2).clamp(room)
        for across, down in product(range(-2 * reach, 2 * reach + 1), range(-4, 5))
    )
    free = (each for each in near if each.collidelist(taken) < 0)
    return min(free, key=lambda each: math.dist(each.center, spot), default=own)
