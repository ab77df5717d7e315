"""What a trial has found, on a column of cards."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.scenes.boards.powerlines import palette
from game.scenes.map_editor import trial_words
from game.scenes.map_editor.miniature import BADGE, Mark
from game.scenes.map_editor.trial import USUAL_ROUNDS, Trial
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.ui.text.glyphs import glyph_icon
from game.ui.text.typography import Style
from game.ui.widgets.scroll import Scroll
from game.words.message import Message, Text

NEVER_BUILT = Mark(glyph_icon("close"), theme.LOSS, theme.WHITE, brightness=0)
ALWAYS_WON = Mark(glyph_icon("flag"), theme.ACCENT, theme.INK, brightness=3)

_PADDING, _GAP, _SCROLL_BAR = 12, 8, 16
_LOWEST_CHART, _TALLEST_CHART, _BARS = 70, 150, 9


class _Card(NamedTuple):
    """A heading, with paragraphs under it."""

    lines: Sequence[tuple[Text, Style]]
    mark: Mark | None = None

    def height(self, canvas: Canvas, width: float) -> float:
        room = self._text_room(FRect(0, 0, width, 100))
        return 2 * room.y + sum(canvas.paragraph_height(*line, room.w) + 2 for line in self.lines)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect, theme.PAPER_WELL, 12)
        room = self._text_room(rect)
        if self.mark:
            self.mark.draw_badge(canvas, (rect.x + _PADDING + BADGE / 2 - 1, room.y + BADGE / 2))
        for words, style in self.lines:
            room.y = canvas.paragraph(words, room, style) + 2

    def _text_room(self, rect: FRect) -> FRect:
        room = rects.inset(rect, _PADDING, 10)
        return rects.cut_left(room, BADGE, gap=6)[1] if self.mark else room


def draw_cards(canvas: Canvas, column: FRect, trial: Trial, scroll: Scroll) -> None:
    """Draw the findings. Where room is short the chart goes, and then they scroll."""
    cards = [_length_card(trial), *_place_cards(trial)]
    heights = [card.height(canvas, column.w) for card in cards]
    gaps = _GAP * (len(cards) - 1)
    spare = column.h - sum(heights) - gaps
    if spare < 0:
        heights = [card.height(canvas, column.w - _SCROLL_BAR) for card in cards]
    chart = min(spare, _TALLEST_CHART) if spare >= _LOWEST_CHART else 0
    heights[0] += chart
    with scroll.view(canvas, column, sum(heights) + gaps) as room:
        for card, height in zip(cards, heights, strict=True):
            rect, room = rects.cut_top(room, height, gap=_GAP)
            card.draw(canvas, rect)
            if chart and card is cards[0]:
                foot, _ = rects.cut_bottom(rects.inset(rect, _PADDING, 8), chart - 4)
                with canvas.untold():
                    _draw_chart(canvas, foot, trial)


def _length_card(trial: Trial) -> _Card:
    lines: list[tuple[Text, Style]] = [(trial_words.length(trial), styles.SMALL_TITLE)]
    if minutes := trial_words.minutes(trial):
        lines.append((minutes, styles.SMALL))
    verdict = styles.SMALL_BOLD.coloured(theme.GAIN if trial_words.is_good(trial) else theme.INK)
    lines.append((trial_words.verdict(trial), verdict if trial.outcomes else styles.SMALL_MUTED))
    return _Card(lines)


def _place_cards(trial: Trial) -> list[_Card]:
    findings: list[tuple[Message, list[str], Mark | None]] = [
        (Message("Never built"), trial.never_built, NEVER_BUILT),
        (Message("Always the winner’s"), trial.always_won, ALWAYS_WON),
    ]
    if trial.is_done and (untried := trial.untried):
        findings.append((Message("Regions that were never in play"), untried, None))
    nothing = Message("No city") if trial.is_done else Message("No city so far")
    return [
        _Card(
            [
                (heading, styles.PANEL_TITLE),
                (trial_words.names(places), styles.SMALL)
                if places
                else (nothing, styles.SMALL_MUTED),
            ],
            mark,
        )
        for heading, places, mark in findings
    ]


def _draw_chart(canvas: Canvas, rect: FRect, trial: Trial) -> None:
    """A bar for each number of rounds, as tall as the games that took so many."""
    games = Counter(trial.lengths)
    shortest, longest = (f(games, default=USUAL_ROUNDS[trial.players]) for f in (min, max))
    count = max(_BARS, longest - shortest + 1)
    first, tallest = max(1, (shortest + longest - count + 1) // 2), max(games.values(), default=1)
    figures, bars = rects.cut_bottom(rect, 16, gap=2)
    for rounds, cell in enumerate(rects.columns(bars, count, gap=3), first):
        height = 3 + (cell.h - 3) * games[rounds] / max(tallest, trial.games / 3)
        fill = palette.METER if games[rounds] else theme.PAPER_LIP
        canvas.panel(rects.cut_bottom(cell, height)[0], fill, 3)
        if (rounds - first) % math.ceil(count / _BARS) == 0:
            canvas.text(str(rounds), (cell.centerx, figures.centery), styles.FINE_MUTED, "centre")
