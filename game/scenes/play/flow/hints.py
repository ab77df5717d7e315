"""Hint: asks what Hard would do, and points it out. It never plays for anyone."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import pygame
from pygame import FRect, Surface

from game.rules.events import Event
from game.rules.position import Move, Position
from game.scenes.common.services import Services
from game.table.match import Match
from game.ui.canvas import Canvas
from game.ui.draw import art, rects, theme
from game.ui.draw.cache import cached
from game.ui.text.typography import Text

Locator = Callable[..., list[FRect]]
"""Takes the keys of controls, and gives the places of those that are on the table."""

_COLOUR = "#5ff0d0"
"""Not the accent, which already marks all that can be done."""

_DOT_PITCH = 21


@dataclass(frozen=True, slots=True)
class Advice:
    """Hard's turn, with all from which a board words its hint."""

    given_in: Position
    moves: Sequence[Move]
    events: Sequence[Event]
    """What the moves would do, up to the first reveal."""

    after: Position
    """Where they lead on a guess. Only what the events tell of is true in it."""

    reasons: Sequence[str]
    """The evaluation's features that speak for it most, by name, the strongest first."""


@dataclass(frozen=True, slots=True)
class Hint:
    title: str
    """What to do."""

    why: list[Text]
    """One sentence, in wordings from the fullest to the shortest."""

    places: Sequence[FRect]
    """What to touch, in order. Each is ringed, and a trail leads to the next."""


def advice_on(match: Match, moves: Sequence[str], reasons: Sequence[str] = ()) -> Advice:
    parsed = [match.position.parse(move) for move in moves]
    preview = match.preview(parsed)
    return Advice(match.position, parsed, preview.events, preview.position, reasons)


class Adviser:
    def __init__(
        self, services: Services, match: Match, on_advice: Callable[[Advice], object]
    ) -> None:
        self._on_advice = on_advice
        self._services, self._match = services, match
        self._asked_in: Position | None = None
        self._advice: Advice | None = None

    @property
    def wanted(self) -> bool:
        """Whether a hint was asked for in the present position."""
        return self._asked_in is self._match.position

    @property
    def advice(self) -> Advice | None:
        return self._advice if self.wanted else None

    def toggle(self) -> None:
        if self.wanted:
            self.dismiss()
            return
        self._asked_in, self._advice = self._match.position, None
        # The same position always gets the same hint.
        self._services.worker.ask(self._match.position, "hard", seed=len(self._match.history))
        self._match.note_hint()

    def dismiss(self) -> None:
        self._asked_in = None

    def update(self, dt: float) -> bool:
        """Returns whether the advice has just arrived."""
        if not self.wanted and (rest := self._rest_of_turn()):
            self._asked_in, self._advice = self._match.position, rest
            self._on_advice(rest)
            return True
        if not self.wanted:
            self.dismiss()
        if not self.wanted or self._advice:
            return False
        self._services.worker.work()
        if answer := self._services.worker.answer():
            self._advice = advice_on(self._match, answer.moves, answer.reasons)
            self._on_advice(self._advice)
        return self._advice is not None

    def _rest_of_turn(self) -> Advice | None:
        """A hint that has been followed so far carries on."""
        history, advice = self._match.history, self._advice
        if advice is None or not history or history[-1].before is not self._asked_in:
            return None
        made, advised = history[-1].step.moves, tuple(map(str, advice.moves))
        if made != advised[: len(made)] or made == advised:
            return None
        return advice_on(self._match, advised[len(made) :], advice.reasons)


def draw_pointers(canvas: Canvas, places: Sequence[FRect], trail: bool = True) -> None:
    canvas.pointed_out += places
    canvas.being_read += places
    for place in places:
        radius = place.w if place.w == place.h else 16  # A square stands for a spot.
        canvas.panel(place.inflate(14, 14), None, radius + 2, theme.TABLE_DARK, thickness=7)
        canvas.panel(place.inflate(11, 11), None, radius, _COLOUR, thickness=4)
    for source, target in pairwise(places if trail else ()):
        # The trail runs from ring to ring, so that it covers neither piece.
        way = pygame.Vector2(target.center) - source.center
        leaves, enters = _share_inside(source, way), 1 - _share_inside(target, way)
        if (enters - leaves) * way.length() > 24:
            _draw_trail(canvas, source.center + way * leaves, source.center + way * enters)


def _draw_trail(canvas: Canvas, start: pygame.Vector2, end: pygame.Vector2) -> None:
    """Dots, which step over whatever is written on the way."""
    written = [label.rect for label in canvas.labels]
    count = max(1, round(start.distance_to(end) / _DOT_PITCH))
    for index in range(count):
        x, y = start.lerp(end, index / count)
        if (dot := rects.centred(10, 10, (x, y))).collidelist(written) < 0:
            canvas.panel(dot, _COLOUR, 5, theme.TABLE_DARK, 1.5)
    degrees = round(pygame.Vector2(1, 0).angle_to(end - start))
    canvas.surface(_arrowhead(degrees, canvas.scale), (end.x, end.y))


def _share_inside(place: FRect, way: pygame.Vector2) -> float:
    """How much of a line from a place's centre lies within its ring."""
    return min(
        (half + 11) / max(abs(run), 1)
        for half, run in zip((place.w / 2, place.h / 2), way, strict=True)
    )


@cached
def _arrowhead(degrees: int, scale: float) -> Surface:
    """Its tip is the middle of the surface."""
    strokes = (
        f'<path d="M-11,-11 L0,0 L-11,11" stroke-linecap="round" {art.paint(None, colour, width)}/>'
        for colour, width in ((theme.TABLE_DARK, 9), (_COLOUR, 5))
    )
    turn, side = f"scale({scale}) translate(20,20) rotate({degrees})", round(40 * scale)
    return art.svg(f'<g transform="{turn}">{"".join(strokes)}</g>', side, side)


def sentence(*clauses: str | None) -> list[Text]:
    """Wordings of a reason: with all its clauses, and then with ever fewer.

    >>> sentence("Beside your Park: +2 reputation", None, "it puts you ahead for Home Town")[0]
    'Beside your Park: +2 reputation, and it puts you ahead for Home Town.'
    """
    given = [clause for clause in clauses if clause][:2]
    wordings = [", and ".join(given), *given]
    return [f"{words[0].upper()}{words[1:]}." for words in dict.fromkeys(wordings)]
