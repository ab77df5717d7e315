"""One person's scores over time, with their best and their average as those then stood."""

import math
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from pygame import FRect

from game.scenes.common.chart import draw_lines
from game.scenes.common.moments import describe_date
from game.scenes.menus.records.parts import HELPED, score_of
from game.table.records.careers import Outing, Tally
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.draw.rects import Point
from game.ui.text import styles
from game.words.message import Message
from game.words.phrases import numeral

_MOST_GAMES = 24
_MOST_RULES = 4


class Moment(NamedTuple):
    outing: Outing
    best: int
    average: float


def trend(tally: Tally) -> list[Moment]:
    """Return the latest games, each with the best and the average of all up to it."""
    scores = [each.score for each in tally.outings]
    averages = (total / games for games, total in enumerate(accumulate(scores), 1))
    return list(map(Moment, tally.outings, accumulate(scores, max), averages))[-_MOST_GAMES:]


def draw(canvas: Canvas, rect: FRect, moments: Sequence[Moment], colour: str) -> None:
    """Draw the chart on its card. Its points are read out, and its axes are not."""
    with canvas.untold():
        _plot(canvas, rect, moments, colour)


def _plot(canvas: Canvas, rect: FRect, moments: Sequence[Moment], colour: str) -> None:
    canvas.panel(rect, theme.PAPER_WELL)
    plot = FRect(rect.x + 44, rect.y + 40, rect.w - 60, rect.h - 72)
    figures = [n for each in moments for n in (each.outing.score, each.best, each.average)]
    rules = _rules(min(figures), max(figures))

    def at(index: int, score: float) -> Point:
        across = index / (len(moments) - 1) if len(moments) > 1 else 0.5
        up = (score - rules[0]) / (rules[-1] - rules[0])
        return plot.x + 12 + (plot.w - 24) * across, plot.bottom - plot.h * up

    for score in rules:
        y = at(0, score)[1]
        canvas.panel(FRect(plot.x, y, plot.w, 1), theme.RULE, radius=0)
        canvas.text(numeral(score), (plot.x - 8, y), styles.FINE_MUTED, "right")
    lines = (
        (Message("Best"), theme.INK, [each.best for each in moments]),
        (Message("Average"), theme.PAPER_LIP, [each.average for each in moments]),
        (Message("Score"), colour, [each.outing.score for each in moments]),
    )
    drawn = [([at(*each) for each in enumerate(scores)], ink) for _, ink, scores in lines]
    draw_lines(canvas, rect, drawn)
    x, y = plot.x, rect.y + 17
    for name, ink, _ in reversed(lines):
        canvas.panel(FRect(x, y - 2, 16, 4), ink, radius=2)
        x = canvas.text(name, (x + 21, y), styles.FINE_MUTED).right + 14
    _draw_point(canvas, (x + 6, y), colour, won=True)
    canvas.text(Message("Won"), (x + 17, y), styles.FINE_MUTED)
    for index, moment in enumerate(moments):
        _draw_game(canvas, index, moment.outing, at(index, moment.outing.score), colour)
    first, last = (describe_date(moments[end].outing.record.ended.astimezone()) for end in (0, -1))
    if first == last:
        canvas.text(first, (plot.centerx, plot.bottom + 18), styles.FINE_MUTED, "centre")
    else:
        canvas.text(first, (plot.x, plot.bottom + 18), styles.FINE_MUTED)
        canvas.text(last, (plot.right, plot.bottom + 18), styles.FINE_MUTED, "right")


def _rules(least: float, most: float) -> range:
    """Round scores at even steps, from below the least to above the most."""
    steps = (digit * 10**power for power in range(8) for digit in (1, 2, 5))
    step = next(each for each in steps if most - least <= each * _MOST_RULES)
    low, high = math.floor(least / step) * step, math.ceil(most / step) * step
    margin = step * (low == high)
    return range(low - margin, high + margin + 1, step)


def _draw_game(canvas: Canvas, index: int, outing: Outing, at: Point, colour: str) -> None:
    facts = Message("{date}: won with {score}") if outing.won else Message("{date}: scored {score}")
    name = facts.given(date=describe_date(outing.record.ended.astimezone()), score=score_of(outing))
    canvas.add(Control(("point", index), rects.centred(18, 24, at), Role.NOTE, name, tip=name))
    _draw_point(canvas, at, colour, outing.won)
    if outing.helped:
        canvas.picture(Sprite(HELPED.sprite, 12), (at[0], at[1] - 13))


def _draw_point(canvas: Canvas, at: Point, colour: str, won: bool) -> None:
    side = 12 if won else 10
    canvas.panel(rects.centred(side, side, at), colour if won else theme.PAPER, side, colour, 2)
