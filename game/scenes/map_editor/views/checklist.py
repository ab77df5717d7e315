"""How far the map is from being played: what it still needs, its problems, and whom it serves."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.rules.powerlines.components import FIGURES
from game.rules.powerlines.map_problems import Problem
from game.scenes.map_editor.bench import Bench
from game.scenes.map_editor.hand import Hand
from game.scenes.map_editor.tools.links import link_neighbours
from game.ui import widgets
from game.ui.access.controls import Control, Role
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.art import Sprite
from game.ui.text import styles
from game.ui.text.glyphs import WARNING
from game.ui.widgets.scroll import Scroll
from game.words.message import Message, Text, in_context, plural
from game.words.phrases import as_sentence, either, listed, sentences, separated

_LEAST = min(FIGURES.values(), key=lambda figures: figures.fewest_cities)
_METER, _ICON, _PADDING = 34, 28, 6
_FOOT, _GAP, _BAR, _BUTTON = 26, 8, 16, 38
_MOST_LISTED = 12
"""Any more come into the list as these are put right."""


class _Row(NamedTuple):
    height: float
    draw: Callable[[FRect], object]


class Checklist:
    def __init__(self, bench: Bench, hand: Hand) -> None:
        self._bench, self._hand = bench, hand
        self._scroll = Scroll("problems", paged=False)

    @property
    def title(self) -> Text:
        """What its panel or its tab is called."""
        return Message("Still to do") if self._bench.problems else in_context("a map", "Ready")

    def height(self, canvas: Canvas, width: float) -> float:
        """Return what it needs so as not to scroll."""
        return sum(each.height for each in self._rows(canvas, width - _BAR)) + _FOOT + _GAP

    def draw(self, canvas: Canvas, room: FRect) -> None:
        """Draw the list, over the numbers of players."""
        foot, room = rects.cut_bottom(room, _FOOT, _GAP)
        rows = list(self._rows(canvas, room.w - _BAR))
        with self._scroll.view(canvas, room, sum(each.height for each in rows)) as rest:
            for height, draw in rows:
                row, rest = rects.cut_top(rest, height)
                draw(row)
        _draw_counts(canvas, foot, self._bench.draft.counts)

    def _rows(self, canvas: Canvas, width: float) -> Iterator[_Row]:
        if self._offers_links():
            yield _Row(_BUTTON + _GAP, partial(self._draw_offer, canvas))
        if note := self._note():
            yield _Row(
                canvas.paragraph_height(note, styles.SMALL, width) + _GAP,
                lambda row: canvas.paragraph(note, row.move_to(width=width), styles.SMALL),
            )
        meters = (_Row(_METER, partial(_draw_meter, canvas, *each)) for each in self._meters())
        problems = self._problem_rows(canvas, width)
        yield from (*problems, *meters) if self._is_large_enough() else (*meters, *problems)

    def _problem_rows(self, canvas: Canvas, width: float) -> Iterator[_Row]:
        for index, problem in enumerate(self._problems()[:_MOST_LISTED]):
            text = canvas.paragraph_height(problem.reason, styles.FINE, width - _ICON - 4)
            draw = partial(self._draw_problem, canvas, width, index, problem)
            yield _Row(max(rects.TOUCH, text + 2 * _PADDING) + 4, draw)

    def _problems(self) -> list[Problem]:
        """A map that has its cities is not called too small while it lacks regions or links."""
        draft = self._bench.draft
        placed = [each for each in self._bench.problems if self._bench.place_of(each)]
        if self._lacks_regions() or (placed and self._is_large_enough()):
            return placed
        return self._bench.problems if draft.sheet.cities else []

    def _is_large_enough(self) -> bool:
        """Whether a map that serves nobody has the cities and regions, so the cause is another."""
        sizes = self._meters()[:2]
        return bool(sizes) and all(count >= wanted for _, count, wanted in sizes)

    def _lacks_regions(self) -> bool:
        sheet = self._bench.draft.sheet
        return len(sheet.cities) >= _LEAST.fewest_cities and len(sheet.regions) < _LEAST.regions

    def _lacks_links(self) -> bool:
        return not all(self._bench.draft.sheet.neighbours.values())

    def _offers_links(self) -> bool:
        """With the Link tool, and with any other once there are enough cities to wait for links."""
        cities = len(self._bench.draft.sheet.cities)
        if self._hand.tool.handle.id == "link":
            return cities > 1
        return cities >= _LEAST.fewest_cities and self._lacks_links()

    def _draw_offer(self, canvas: Canvas, row: FRect) -> None:
        look = widgets.MAIN if self._lacks_links() else widgets.ON_PAPER
        label, link = Message("Link neighbours"), partial(link_neighbours, self._bench)
        rect = row.move_to(height=_BUTTON)
        widgets.button(canvas, "link neighbours", rect, label, link, look, size=14)

    def _note(self) -> Text:
        draft, sheet = self._bench.draft, self._bench.draft.sheet
        if not sheet.cities:
            return Message("Any land you like! Found its cities, link them up and draw its coast.")
        if self._lacks_regions():
            if empty := [name for name in self._bench.regions.names if name not in sheet.regions]:
                return Message(
                    "{region} has no city yet. Choose it, then paint cities with the Region tool.",
                    region=empty[0],
                )
            return Message("Add a new region, then paint its cities with the Region tool.")
        if self._bench.problems or not draft.counts:  # A large map's problems come a frame late.
            return ""
        cities = plural("{n} city", "{n} cities", n=len(sheet.cities))
        size = as_sentence(listed([cities, plural("{n} link", "{n} links", n=len(sheet.links))]))
        if unserved := FIGURES.keys() - set(draft.counts):
            ready = Message("Ready for {counts} players.", counts=either(map(str, draft.counts)))
            return sentences(ready, size, _needs(min(unserved)))
        return sentences(size, Message("Try it out to see how a game goes!"))

    def _meters(self) -> list[tuple[Text, int, int]]:
        """For as long as the map serves nobody. A game uses only so many of its regions."""
        sheet, regions, least = self._bench.draft.sheet, _LEAST.regions, _LEAST.fewest_cities
        if self._bench.draft.counts:
            return []
        in_largest = sum(size for _, size in sheet.regions.most_common(regions))
        cities = plural("Cities in {n} region", "Cities in {n} regions", n=regions)
        linked = sum(map(bool, sheet.neighbours.values()))
        return [
            (cities if len(sheet.regions) > regions else Message("Cities"), in_largest, least),
            (Message("Regions"), len(sheet.regions), regions),
            (Message("Cities with a link"), linked, max(least, len(sheet.cities))),
        ]

    def _draw_problem(
        self, canvas: Canvas, width: float, index: int, problem: Problem, row: FRect
    ) -> None:
        row = row.move_to(height=row.h - 4)
        key, cities = ("problem", index), self._bench.place_of(problem)
        if cities:
            canvas.add(
                Control(key, row, Role.BUTTON, problem.reason, partial(self._hand.seek, cities))
            )
        hovered = canvas.attention.hovered == key
        canvas.panel(
            row, theme.HIGHLIGHT if hovered else theme.LOSS_WASH if cities else theme.PAPER_WELL, 10
        )
        canvas.picture(Sprite(WARNING.sprite, 16), (row.x + _ICON / 2 + 1, row.y + _PADDING + 9))
        words = FRect(row.x + _ICON, row.y + _PADDING, width - _ICON - 4, 0)
        canvas.paragraph(problem.reason, words, styles.FINE)


def _draw_meter(canvas: Canvas, label: Text, count: int, wanted: int, row: FRect) -> None:
    done, y = count >= wanted, row.y + 9
    figure = str(count) if done else Message("{figure} of {least}", figure=count, least=wanted)
    with canvas.told_as(separated([label, figure]), row):
        style = styles.NOTE_BOLD.coloured(theme.GAIN if done else theme.INK)
        left = canvas.text(figure, (row.right, y), style, "right").x
        canvas.text(label, (row.x, y), styles.NOTE_BOLD, room=left - row.x - 24)
    if done:
        canvas.picture(Sprite("glyphs/check", 12, theme.GAIN), (left - 11, y))
    rail = FRect(row.x, row.y + 20, row.w, 7)
    canvas.panel(rail, theme.PAPER_DEEP, 4)
    filled = rail.move_to(width=rail.w * min(1, count / wanted))
    canvas.panel(filled, theme.GAIN if done else theme.ACCENT_DEEP, 4)


def _needs(players: int) -> Message:
    return Message(
        "{player} players need {regions} joined regions with {fewest_cities} cities in all.",
        player=players,
        regions=FIGURES[players].regions,
        fewest_cities=FIGURES[players].fewest_cities,
    )


def _draw_counts(canvas: Canvas, row: FRect, counts: list[int]) -> None:
    served = listed(map(str, counts)) if counts else "0"
    discs, room = rects.cut_right(row, len(FIGURES) * (row.h + 2) - 2, gap=6)
    with canvas.told_as(separated([Message("Players"), served]), row):
        canvas.text(Message("Players"), room.midleft, styles.NOTE_BOLD, room=room.w)
        for count, disc in zip(FIGURES, rects.columns(discs, len(FIGURES), gap=2), strict=True):
            fill, ink = (
                (theme.GAIN, theme.WHITE) if count in counts else (None, theme.DISABLED_ON_PAPER)
            )
            canvas.panel(disc, fill, disc.h, None if fill else theme.PAPER_DEEP, thickness=2)
            canvas.text(str(count), disc.center, styles.SMALL_BOLD.coloured(ink), "centre")
    for count, disc in zip(FIGURES, rects.columns(discs, len(FIGURES), gap=2), strict=True):
        if count not in counts:
            needs = _needs(count)
            canvas.add(
                Control(("players", count), disc, Role.NOTE, needs, tip=needs, tip_at_once=True)
            )
