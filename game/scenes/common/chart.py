"""Each player's score, round by round."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygame import FRect, Surface

from game.rules.position import Position
from game.scenes.common.players import Player
from game.scenes.common.readouts import labelled
from game.scenes.common.rounds import round_words
from game.table.match import Match
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.draw import art, rects, theme
from game.ui.draw.cache import cached
from game.ui.draw.rects import Point
from game.ui.text import styles
from game.words.message import Message, in_context
from game.words.phrases import numeral

_EMBLEM = 18


class Series(NamedTuple):
    caption: Message
    rounds: list[list[int]]
    """Everyone's figure at the start, and at the end of each round."""


def positions_by_round(match: Match) -> list[Position]:
    """Return the position at the start of a match, and after each round."""
    ends = {played.before.round: played.after for played in match.history}
    return [match.history[0].before, *ends.values()]


def scores_by_round(match: Match) -> Series:
    """Return the scores at the start of a match, and after each round."""
    caption = round_words(match.save.game).chart
    return Series(caption, [position.scores() for position in positions_by_round(match)])


def draw_chart(canvas: Canvas, rect: FRect, players: Sequence[Player], series: Series) -> None:
    """Draw a line for each player. Each is read out as its figures."""
    canvas.tell(series.caption, rect)
    for seat, player in enumerate(players):
        canvas.tell(labelled(player.name, *(numeral(row[seat]) for row in series.rounds)), rect)
    with canvas.untold():
        _plot(canvas, rect, players, series)


def _plot(canvas: Canvas, rect: FRect, players: Sequence[Player], series: Series) -> None:
    scores = series.rounds
    plot = FRect(rect.x + 36, rect.y + 26, rect.w - 36 - _EMBLEM * len(players), rect.h - 54)
    canvas.text(series.caption, (plot.x, rect.y + 10), styles.FINE_MUTED)
    every_score = [score for row in scores for score in row]
    spread = max(every_score) - min(0, *every_score)
    step = next((each for each in (2, 5, 10, 20, 50) if spread <= 5 * each), 100)
    low = min(0, min(every_score) // step * step)
    high = max(math.ceil(max(every_score) / step) * step, low + step)

    def at(index: int, score: float) -> Point:
        across, up = index / (len(scores) - 1), (score - low) / (high - low)
        return plot.x + plot.w * across, plot.bottom - plot.h * up

    for score in range(low, high + 1, step):
        x, y = at(0, score)
        canvas.panel(FRect(x, y, plot.w, 1), theme.RULE, radius=0)
        canvas.text(numeral(score), (x - 8, y), styles.FINE_MUTED, "right")
    for index in range(0, len(scores), 1 + len(scores) // 14):
        canvas.text(
            str(index) if index else in_context("chart", "Start"),
            (at(index, 0)[0], plot.bottom + 16),
            styles.FINE_MUTED,
            "centre",
        )
    lines = [
        [at(index, row[seat]) for index, row in enumerate(scores)] for seat in range(len(players))
    ]
    colours = (theme.SEATS[player.colour] for player in players)
    draw_lines(canvas, rect, zip(lines, colours, strict=True))
    ends: list[FRect] = []
    for seat, (player, points) in enumerate(zip(players, lines, strict=True)):
        # Emblems along the line tell it from the others without its colour.
        for point in points[1 + seat % 4 : -1 : 4]:
            canvas.picture(widgets.emblem(player.colour, 13), point)
        end = rects.centred(_EMBLEM, _EMBLEM, points[-1])
        while end.collidelist(ends) >= 0:
            end.x += _EMBLEM / 2
        ends.append(end)
        canvas.picture(widgets.emblem(player.colour, _EMBLEM), end.center)


def draw_lines(canvas: Canvas, rect: FRect, lines: Iterable[tuple[Sequence[Point], str]]) -> None:
    """Draw lines through points that lie within a rectangle, each in its colour."""
    # Rounded, so that a chart that scrolls keeps its picture.
    within = tuple(
        (tuple((round(x - rect.x, 1), round(y - rect.y, 1)) for x, y in points), colour)
        for points, colour in lines
    )
    canvas.surface(_lines(within, *rect.size, canvas.scale), rect.center)


@cached
def _lines(
    lines: tuple[tuple[tuple[Point, ...], str], ...], width: float, height: float, scale: float
) -> Surface:
    """All on one surface, since each of six would be as large as the chart."""
    markup = ""
    for points, colour in lines:
        path = " ".join(f"{x * scale:.1f},{y * scale:.1f}" for x, y in points)
        markup += f'<polyline points="{path}" {art.paint(None, colour, 3 * scale)}/>'
    return art.svg(markup, round(width * scale), round(height * scale))
