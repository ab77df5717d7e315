"""One person in one game: plays and wins, the rating, and the scores of each variant."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.scenes.boards.registry import BOXES
from game.scenes.common.players import LEVEL_NAMES
from game.scenes.common.portraits import Portrait
from game.scenes.common.readouts import labelled
from game.scenes.common.vistas import draw_cover
from game.scenes.menus.records import parts, score_chart, words
from game.scenes.menus.records.parts import GAP, Block, Subject, draw_figure, score_of
from game.table.records.careers import Tally, Variant
from game.table.records.ratings import LEVEL_RATINGS, Rating
from game.ui import widgets
from game.ui.access.controls import Action, Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.text import styles
from game.words.message import Message, Text, plural
from game.words.phrases import numeral, sentences, separated

_SCALE = min(LEVEL_RATINGS.values()) - 200, max(LEVEL_RATINGS.values()) + 200
_CHART = 210
_BEST = 64


class GamePage:
    def __init__(self, subject: Subject, game: str, tally: Tally) -> None:
        self._subject, self._game, self._tally = subject, game, tally
        self._wins, self._level = tally.wins, tally.level_beaten
        self._variants = tally.by_variant()
        self._rated = words.is_rating_shown(tally)
        self._titles = {
            variant: words.name_games(each, self._variants)
            for variant, each in self._variants.items()
        }
        self._lines = {variant: _summary(each) for variant, each in self._variants.items()}
        self._bests = {variant: score_of(each.best) for variant, each in self._variants.items()}
        self._trends = {
            variant: score_chart.trend(each) for variant, each in self._variants.items()
        }
        self._charted = next(iter(self._variants), None)

    def blocks(self, canvas: Canvas, width: float, play: Action) -> list[Block]:
        """Return the page, but for its head-to-head."""
        if not self._tally.plays:
            return [Block(250, partial(self._draw_invitation, canvas, play))]
        found = [Block(84, partial(self._draw_totals, canvas))]
        if self._variants:
            column = max(230, width * 0.34)
            heights = [self._height_of(canvas, variant, column) for variant in self._variants]
            note = parts.HELPED, " ", Message("with help")
            found += [
                parts.heading(canvas, Message("Scores"), note),
                Block(
                    max(_CHART, sum(heights) + 6 * (len(heights) - 1)),
                    partial(self._draw_scores, canvas, column, heights),
                ),
            ]
        return found

    def _draw_invitation(self, canvas: Canvas, play: Action, rect: FRect) -> None:
        cover, room = rects.cut_left(rects.inset(rect, 10), rect.w * 0.45, gap=28)
        draw_cover(canvas, BOXES[self._game].cover, cover)
        bottom = canvas.paragraph(
            Message("Still to be played"), room.move(0, 8), styles.SMALL_TITLE
        )
        bottom = canvas.paragraph(BOXES[self._game].blurb, room.move_to(y=bottom + 6), styles.TEXT)
        button = FRect(room.x, bottom + 14, 160, 44)
        widgets.button(canvas, "play", button, Message("Play"), play, widgets.MAIN)

    def _draw_totals(self, canvas: Canvas, rect: FRect) -> None:
        level = LEVEL_NAMES[self._level] if self._level else parts.NOTHING
        unaided = sentences(
            Message("The strongest computer that you have won against with no help."),
            parts.WHAT_HELP_IS,
        )
        tiles: tuple[tuple[str, tuple[Text, Text], Text, float], ...] = (
            ("plays", words.PLAYS, numeral(self._tally.plays), 0.12),
            ("wins", words.WINS, numeral(self._wins), 0.12),
            ("level", (Message("Beaten unaided"), unaided), level, 0.19),
        )
        whole = rect.w
        for key, (caption, tip), figure, share in tiles:
            tile, rect = rects.cut_left(rect, whole * share, GAP)
            canvas.panel(tile, theme.PAPER_WELL)
            draw_figure(canvas, key, tile, caption, figure, 26, tip)
        canvas.panel(rect, theme.PAPER_WELL)
        rating = self._subject.rating(self._game)
        tile, ladder = rects.cut_left(rect, 96)
        figure, tip = words.rating_figure(rating), words.explain_rating(rating)
        if self._rated:
            draw_figure(canvas, "rating", tile, Message("Rating"), figure, 26, tip)
            self._draw_ladder(canvas, rating, ladder.move_to(width=ladder.w - 20))
            return
        draw_figure(canvas, "best", tile, Message("Best"), score_of(self._tally.best), 26, "")
        later = Message("Keep building! A rating shows here after a few games with no help.")
        so_far = sentences(Message("{deed}.", deed=labelled(Message("Rating"), figure)), tip)
        canvas.add(Control("rating", ladder, Role.NOTE, later, tip=so_far if rating else tip))
        canvas.paragraph_midway(later, rects.inset(ladder, 10, 0), styles.SMALL_MUTED)

    def _draw_ladder(self, canvas: Canvas, rating: Rating | None, rect: FRect) -> None:
        """The person's face on a line, among the computer's levels."""
        low, high = _SCALE
        track, player = FRect(rect.x, rect.y + 47, rect.w, 8), self._subject.player

        def x_of(value: float) -> float:
            return track.x + track.w * (min(high, max(low, value)) - low) / (high - low)

        canvas.panel(track, theme.PAPER_LIP, radius=4)
        if rating:
            x = x_of(rating.value)
            canvas.panel(track.move_to(width=x - track.x), theme.SEATS[player.colour], radius=4)
            canvas.panel(FRect(x - 1, track.y - 10, 2, 14), theme.SEATS[player.colour], radius=0)
            canvas.picture(Portrait(player, 36), (x, track.y - 23))
        for level, value in LEVEL_RATINGS.items():
            peg = rects.centred(12, 12, (x_of(value), track.centery))
            canvas.panel(peg, theme.PAPER, 6, theme.INK, thickness=2)
            with canvas.told_as(labelled(LEVEL_NAMES[level], numeral(round(value))), peg):
                canvas.text(LEVEL_NAMES[level], peg.move(0, 18).center, styles.FINE_MUTED, "centre")

    def _height_of(self, canvas: Canvas, variant: Variant, width: float) -> float:
        room = width - _BEST - 16
        title = canvas.paragraph_height(self._titles[variant], styles.SMALL_BOLD, room)
        return max(
            58, title + canvas.paragraph_height(self._lines[variant], styles.FINE, room) + 16
        )

    def _draw_scores(self, canvas: Canvas, width: float, heights: list[float], rect: FRect) -> None:
        column, chart = rects.cut_left(rect, width, GAP)
        for index, (variant, height) in enumerate(zip(self._variants, heights, strict=True)):
            row, column = rects.cut_top(column, height, gap=6)
            self._draw_variant(canvas, ("variant", index), variant, row)
            if variant == self._charted:
                # In a long list, the chart stays beside its row.
                place = chart.move_to(height=_CHART, centery=row.centery).clamp(chart)
                colour = theme.SEATS[self._subject.player.colour]
                score_chart.draw(canvas, place, self._trends[variant], colour)

    def _draw_variant(
        self, canvas: Canvas, key: tuple[str, int], variant: Variant, row: FRect
    ) -> None:
        title, line, best = (
            self._titles[variant],
            self._lines[variant],
            self._bests[variant],
        )
        name = Message("{variant}: best {best}, {more}", variant=title, best=best, more=line)
        choose: Callable[[], None] = partial(setattr, self, "_charted", variant)
        colour, chosen = theme.SEATS[self._subject.player.colour], variant == self._charted
        canvas.add(Control(key, row, Role.TAB, name, choose, chosen=chosen))
        if chosen:
            canvas.panel(row, theme.lit(colour, 0.88), stroke=colour, thickness=2)
        else:
            canvas.panel(
                row, theme.PAPER_DEEP if canvas.attention.hovered == key else theme.PAPER_WELL
            )
        figure, room = rects.cut_right(FRect(row.x + 12, row.y + 8, row.w - 16, row.h - 16), _BEST)
        bottom = canvas.paragraph(title, room, styles.SMALL_BOLD)
        canvas.paragraph(line, room.move_to(y=bottom), styles.FINE_MUTED)
        canvas.text(best, figure.move(0, -7).center, styles.FIGURE.sized(20), "centre")
        canvas.text(Message("Best"), figure.move(0, 13).center, styles.FINE_MUTED, "centre")


def _summary(tally: Tally) -> Text:
    facts = [
        plural("{n} game", "{n} games", n=tally.plays),
        Message("average {score}", score=numeral(round(tally.average or 0))),
    ]
    if (unaided := tally.unaided.best) and unaided is not tally.best:
        facts.append(Message("best unaided {score}", score=numeral(unaided.score)))
    return separated(facts)
