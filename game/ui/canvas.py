"""Collects one frame's picture and controls, in units."""

import copy
import math
import time
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, NamedTuple

from pygame import FRect, Surface

from game.ui.access.controls import Attention, Control, Passage, Role
from game.ui.access.voice_cues import Cue, Secret, VoiceButton
from game.ui.draw import art, contrast, panels, patches, stamps, theme, tween
from game.ui.draw.art import Picture
from game.ui.draw.painting import Scenery
from game.ui.draw.props import Prop
from game.ui.draw.rects import Point
from game.ui.draw.stamps import Box, Stamp
from game.ui.draw.theme import Stops
from game.ui.life import Mover
from game.ui.text import typography
from game.ui.text.typography import Style
from game.words.message import Part, Text, parts
from game.words.phrases import separated

Align = Literal["left", "centre", "right"]

_SHIFT: dict[Align, float] = {"left": 0.0, "centre": 0.5, "right": 1.0}
_LIP = 3


class Label(NamedTuple):
    """A line of text as it was placed. It lets tests read the screen."""

    text: Text
    rect: FRect
    shortened: bool
    ink: str
    stamp: Stamp


class Living(NamedTuple):
    """Figures that move by themselves, over so many stamps."""

    depth: int
    mover: Mover
    clip: Box | None


class Canvas:
    def __init__(self, width: float, height: float, scale: float) -> None:
        self.bounds = FRect(0, 0, width, height)
        self.scale = scale
        self.attention = Attention()
        self.stamps: list[Stamp] = []
        self.controls: list[Control] = []
        self.labels: list[Label] = []
        self.title: Text = ""
        """What the screen is called. It is announced when the scene comes up, or renames itself."""
        self.lead: Text = ""
        """What is announced after the title, and whenever it changes: a question, or a refusal."""
        self.told: list[Control | Passage] = []
        """The controls and the text, in one order, for someone who cannot see them."""

        self.cues: list[Cue] = []
        """What is read aloud as it appears, after the title. With none, the lead is."""
        self.secrets: list[Secret] = []
        self.voice_button: VoiceButton | None = None
        """For the screen to find a place for, while somebody is read to."""

        self.living: list[Living] = []
        self.unpainted: list[Scenery] = []
        """Scenery that was asked for, and is not ready."""
        self.patience_s = math.inf
        """How much longer this frame may spend on pictures that could wait."""
        self.incomplete = False
        """Some of those were left out, so another frame must follow."""
        self.pointed_out: list[FRect] = []
        """What a hint points at. The keyboard starts there."""

        self.being_read: list[FRect] = []
        """What tips keep clear of, if they can."""

        self._clip: FRect | None = None
        self.clip: Box | None = None
        """To what drawing is confined just now, in pixels."""
        self._reveal: Callable[[FRect], object] | None = None

    @property
    def pixel_size(self) -> tuple[int, int]:
        """The width and the height in pixels."""
        return round(self.bounds.w * self.scale), round(self.bounds.h * self.scale)

    def turn_to_top(self, attention: Attention) -> None:
        """All that has been drawn so far is only a background for the top scene."""
        self.controls, self.labels, self.pointed_out, self.being_read = [], [], [], []
        self.told, self.title, self.lead = [], "", ""
        self.cues, self.secrets = [], []
        self.attention = attention

    def add(self, control: Control) -> None:
        """Later controls lie on top of earlier ones."""
        control.clip = self._clip
        control.on_focus = self._reveal
        self.controls.append(control)
        self.told.append(control)

    def tell(self, words: Text, rect: FRect, role: Role = Role.NOTE) -> None:
        """Put what a picture shows into words, which are read out and never drawn."""
        self.told.append(Passage(words, rect, self._reveal, role, whole=True, apart=True))

    @contextmanager
    def told_as(self, words: Text, rect: FRect, role: Role = Role.NOTE) -> Iterator[None]:
        """Have these words read out, in place of all the text that is drawn within."""
        self.tell(words, rect, role)
        with self.untold():
            yield

    @contextmanager
    def titled(self, title: Text, rect: FRect) -> Iterator[None]:
        """Name the screen. The text that is drawn within is its title."""
        self.title = title
        with self.told_as(title, rect, Role.TITLE):
            yield

    @contextmanager
    def grouped(self, name: Text) -> Iterator[None]:
        """Say what the controls that are added within choose, or belong to."""
        first = len(self.controls)
        yield
        for control in self.controls[first:]:
            control.group = separated([name, control.group]) if control.group else name

    @contextmanager
    def untold(self) -> Iterator[None]:
        """Leave the text that is drawn within out of what is read out. Controls stay."""
        first = len(self.told)
        yield
        self.told[first:] = [each for each in self.told[first:] if isinstance(each, Control)]

    def places_of(self, *keys: Hashable) -> list[FRect]:
        """The rectangles of those controls, among these keys, that have been added."""
        return [control.rect for key in keys for control in self.controls if control.key == key]

    @contextmanager
    def clipped(self, rect: FRect, reveal: Callable[[FRect], object]) -> Iterator[None]:
        """Confine drawing and clicks to a view. `reveal` moves the view to show a rectangle."""
        outer = self._clip, self.clip, self._reveal
        self._clip, self.clip, self._reveal = rect, self.box(rect), reveal
        try:
            yield
        finally:
            self._clip, self.clip, self._reveal = outer

    def backdrop(self, make: Callable[[int, int], Surface]) -> None:
        """Cover everything with a surface that is made for the window's size in pixels."""
        self.stamps.append((make(*self.pixel_size), 0, 0, None))

    def wash(self, sky: Stops) -> None:
        """Cover everything with a gradient."""
        width, height = self.pixel_size
        strip = art.wash(contrast.ground(sky), height)
        self.stamps += ((strip, x, 0, None) for x in range(0, width, strip.width))

    def scenery(self, scenery: Scenery, corner: Point = (0, 0)) -> bool:
        """Draw scenery if it is ready, or else have it painted soon. Return whether it is."""
        if scenery.decorative and contrast.is_high():
            return False
        if not scenery.is_ready(self.scale):
            self.unpainted.append(scenery)
            return False
        x, y = (round(side * self.scale) for side in corner)
        self.stamps.append((scenery.render(self.scale), x, y, self.clip))
        return True

    def in_time(self, picture: art.Costly, shadow: float = 0) -> bool:
        """Return whether to draw a picture now. Many new ones arrive over a few frames."""
        if picture.is_ready(self.scale):
            return True
        if self.patience_s <= 0:
            self.incomplete = True
            return False
        began = time.perf_counter()
        surface = picture.render(self.scale)
        if shadow:
            self._shadow_of(surface, shadow)
        self.patience_s -= time.perf_counter() - began
        return True

    def life(self, *movers: Mover) -> None:
        """Add ambient life, over what has been drawn so far and under all that follows."""
        if not contrast.is_high():
            self.living += (Living(len(self.stamps), mover, self.clip) for mover in movers)

    def stand(self, prop: Prop, foot: Point, opacity: float = 1, risen: float = 1) -> None:
        """Put a prop on the ground. While `risen` is under 1, it is springing up out of it."""
        surface, (x, y) = prop.render(self.scale), prop.centre(foot)
        if risen < 1:
            share = round(tween.spring(risen) * 12) / 12  # Few heights, since each is cached.
            surface = art.resized(surface, surface.width, round(surface.height * share))
            y = tween.between(foot[1], y, share)
        self.surface(surface, (x, y), opacity)

    def glow(self, centre: Point, radii: Point, colour: str, opacity: float = 1) -> None:
        """Draw a light that fades to nothing at these radii."""
        width, height = (round(2 * radius * self.scale) for radius in radii)
        self.surface(art.resized(art.glow(colour), width, height), centre, opacity)

    def paper(
        self, rect: FRect, radius: float = 16, fill: str = theme.PAPER, edge: str | None = None
    ) -> None:
        """Draw a sheet that floats over the scenery. `edge` marks it out."""
        lip, (x, y, width, height) = theme.shaded(edge) if edge else theme.PAPER_LIP, self.box(rect)
        if contrast.is_high():
            self.panel(rect.move(0, _LIP), lip, radius)
            self.panel(rect, fill, radius, edge or theme.INK, thickness=3.5 if edge else 1.5)
        elif width > 0 and height > 0:
            face, depth = self._face(radius, fill, edge, 3.5), max(1, round(_LIP * self.scale))
            for part, across, down in panels.raised(width, height, face, lip, depth):
                self.stamps.append((part, x + across, y + down, self.clip))

    @contextmanager
    def sliding(self, across: float) -> Iterator[None]:
        """Show what is drawn within so far to the right. Its life waits until it is at rest."""
        first, living = len(self.stamps), len(self.living)
        yield
        if shift := round(across * self.scale):
            self.stamps[first:] = [(s, x + shift, y, clip) for s, x, y, clip in self.stamps[first:]]
            del self.living[living:]

    def figures_at(self, seconds: float, opacity: float) -> list[list[Stamp]]:
        """Return the stamps of each living thing, as it is after so many seconds."""
        drawn, figures = [], Canvas(*self.bounds.size, self.scale)
        for _, mover, figures.clip in self.living:
            figures.stamps = []
            for prop, foot, own, degrees in mover(seconds):
                figures.picture(prop, prop.centre(foot), own * opacity, degrees=degrees)
            drawn.append(figures.stamps)
        return drawn

    def stamps_with(self, figures: list[list[Stamp]]) -> list[Stamp]:
        """Return the stamps with those of `figures_at` among them."""
        drawn = self.stamps.copy()
        for living, own in zip(reversed(self.living), reversed(figures), strict=True):
            drawn[living.depth : living.depth] = own
        return drawn

    def copy(self) -> "Canvas":
        """Return one on which more can be drawn without changing this."""
        other = copy.copy(self)
        other.stamps, other.labels = self.stamps.copy(), self.labels.copy()
        other.being_read, other.told = self.being_read.copy(), self.told.copy()
        return other

    def panel(
        self,
        rect: FRect,
        fill: str | None,
        radius: float = 14,
        stroke: str | None = None,
        thickness: float = 1.5,
        shadow: float = 0,
    ) -> None:
        """Draw a rounded rectangle."""
        x, y, width, height = self.box(rect)
        if width <= 0 or height <= 0:
            return
        if contrast.is_high():
            fill, stroke = contrast.paints(fill, stroke)
        elif shadow:
            blur = max(1, round(shadow * self.scale))
            soft = art.box_shadow(width, height, round(radius * self.scale), blur)
            self.stamps.append((soft, x - 2 * blur, y - 2 * blur + blur * 2 // 3, self.clip))
        face = self._face(radius, fill, stroke, thickness)
        for part, across, down in panels.flat(width, height, face):
            self.stamps.append((part, x + across, y + down, self.clip))

    def _face(
        self, radius: float, fill: str | None, stroke: str | None, thickness: float
    ) -> panels.Face:
        line = max(1, round(thickness * self.scale)) if stroke else 0
        return panels.Face(round(radius * self.scale), fill, stroke, line)

    def picture(
        self,
        picture: Picture,
        centre: Point,
        opacity: float = 1,
        zoom: float = 1,
        degrees: float = 0,
        shadow: float = 0,
    ) -> None:
        """Draw a picture around a point."""
        surface = picture.render(self.scale)
        if shadow:
            soft = self._shadow_of(surface, shadow)
            self.surface(soft, (centre[0] + shadow / 2, centre[1] + shadow), opacity, zoom, degrees)
        self.surface(surface, centre, opacity, zoom, degrees)

    def _shadow_of(self, surface: Surface, shadow: float) -> Surface:
        return art.shadow_of(surface, max(1, round(shadow * self.scale)))

    def note_writing(self, ink: str) -> None:
        """Say that the last picture holds words, so that a hint's trail steps over it."""
        surface, x, y, _ = stamp = self.stamps[-1]
        rect = FRect([side / self.scale for side in (x, y, *surface.size)])
        self.labels.append(Label("", rect, False, ink, stamp))

    def surface(
        self,
        surface: Surface,
        centre: Point,
        opacity: float = 1,
        zoom: float = 1,
        degrees: float = 0,
    ) -> None:
        """Draw a surface that was made for this scale around a point."""
        if opacity <= 0:
            return
        if zoom != 1:
            surface = art.resized(
                surface, round(surface.width * zoom), round(surface.height * zoom)
            )
        if degrees and round(degrees):
            surface = art.turned(surface, round(degrees))
        if opacity < 1:
            # Sixteen steps look smooth, and keep the number of cached copies small.
            surface = art.faded(surface, round(opacity * 15) * 17)
        x = round(centre[0] * self.scale - surface.width / 2)
        y = round(centre[1] * self.scale - surface.height / 2)
        self.stamps.append((surface, x, y, self.clip))

    def measure(self, words: Text, style: Style) -> float:
        """Return the width of a line."""
        return typography.width(words, style, self.scale)

    def text(
        self, words: Text, at: Point, style: Style, align: Align = "left", room: float | None = None
    ) -> FRect:
        """One line, centred vertically on `at`. It shrinks to fit `room`, or else is shortened."""
        shown = words
        if room is not None and self.measure(words, style) > room:
            if smaller := typography.shrunk(words, style, self.scale, room):
                style = smaller
            else:
                shown = typography.shortened(words, style, self.scale, room)
        line = typography.render(shown, style, self.scale)
        if room is not None and 1 <= room * self.scale < line.width - 1:
            line = art.resized(line, int(room * self.scale), line.height)
        width = line.width / self.scale
        rect = FRect(at[0] - width * _SHIFT[align], at[1] - style.size / 2, width, style.size)
        self.surface(line, rect.center)
        self.told.append(Passage(words, rect, self._reveal))
        if self._clip is None or self._clip.colliderect(rect):
            visible = rect if self._clip is None else rect.clip(self._clip)
            self.labels.append(
                Label(shown, visible, shown != words, contrast.ink(style.colour), self.stamps[-1])
            )
        return rect

    def shortened(self, words: Text, style: Style, room: float) -> tuple[Part, ...]:
        """Return a line, ending in an ellipsis if it is wider than `room`."""
        return parts(typography.shortened(words, style, self.scale, room))

    def first_fitting(self, choices: Sequence[Text], style: Style, room: float) -> Text:
        """The first wording that fits, or else the last."""
        return next((each for each in choices if self.measure(each, style) <= room), choices[-1])

    def wrap(self, words: Text, style: Style, room: float) -> tuple[Text, ...]:
        """Return a text as lines no wider than `room`."""
        return typography.wrapped(words, style, self.scale, room)

    def paragraph_height(self, words: Text, style: Style, room: float) -> float:
        """Return how tall a text is once it is wrapped."""
        return len(self.wrap(words, style, room)) * style.line_height

    def paragraph(self, words: Text, rect: FRect, style: Style, align: Align = "left") -> float:
        """Wrap text from the top of a rectangle down, and return where it ends."""
        y, first = rect.top, len(self.told)
        for line in self.wrap(words, style, rect.w):
            at = rect.x + rect.w * _SHIFT[align], y + style.line_height / 2
            self.text(line, at, style, align)
            y += style.line_height
        lines = FRect(rect.x, rect.top, rect.w, y - rect.top)
        self.told[first:] = [Passage(words, lines, self._reveal, whole=True)]
        return y

    def paragraph_midway(
        self, words: Text, rect: FRect, style: Style, align: Align = "left"
    ) -> None:
        """Wrap text half way down a rectangle."""
        top = rect.centery - self.paragraph_height(words, style, rect.w) / 2
        self.paragraph(words, rect.move_to(top=top), style, align)

    def extents(self) -> list[FRect]:
        """Where things have been drawn so far."""
        return [
            FRect([side / self.scale for side in (x, y, *surface.size)])
            for surface, x, y, _ in self.stamps
        ]

    def flatten(self) -> Surface:
        """All that was drawn, as one surface. Never draw on it: what it hides is known."""
        surface = art.blank(*self.pixel_size)
        drawn, whole = self.stamps_with(self.figures_at(0, 1)), surface.get_rect()
        stamps.paint(surface, drawn, whole)
        if covers := list(filter(None, map(stamps.cover_of, drawn))):
            art.note_solid(surface, max(covers, key=patches.area).clip(whole))
        return surface

    def box(self, rect: FRect) -> Box:
        """A rectangle in pixels."""
        scale = self.scale
        return (
            round(rect.x * scale),
            round(rect.y * scale),
            round(rect.w * scale),
            round(rect.h * scale),
        )
