"""The finale: the scores are counted up, and then the towns take their places on the podium."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import FRect

from game.scenes.common.hand_sheet import HandSheet
from game.scenes.common.services import Services
from game.scenes.results import heading, layout, new_badges, palette, podium, sky, towns
from game.scenes.results.buttons import buttons_for, draw_buttons
from game.scenes.results.cards import Cards
from game.scenes.results.count import Count
from game.scenes.results.deal_corner import DealCorner
from game.scenes.results.layout import Frame, Stand
from game.scenes.results.outcome import Outcome
from game.scenes.results.parting import Parting
from game.scenes.results.postcard_screen import PostcardScreen
from game.scenes.results.score_table import ScoreTable
from game.scenes.results.stars_won import StarsWon, TownFinale
from game.table.journey.visit import Visit
from game.ui.access.controls import Control, Role
from game.ui.access.voice_cues import Cue
from game.ui.canvas import Canvas
from game.ui.draw import rects, tween
from game.ui.draw.tween import Tween
from game.ui.physics.rain import Rain
from game.ui.stage import Scene
from game.words.message import Message
from game.words.phrases import sentences

_SORTING_S = 0.8
_ARRIVING_S = 1.5
"""However fast the count, a click this soon after the last move was meant for the board."""


def show_results(
    services: Services, outcome: Outcome, counting: bool, visit: Visit | None = None
) -> None:
    """Open the finale with its count or, for someone who asked for it, at the score sheet."""
    services.stage.push(Results(services, outcome, counting, visit))
    if not counting:
        services.stage.push(ScoreTable(services.stage, outcome))


class Results(Scene):
    def __init__(
        self, services: Services, outcome: Outcome, counting: bool, visit: Visit | None = None
    ) -> None:
        """The count and the rain are for the first showing only."""
        super().__init__(services.stage)
        self._services, self.outcome = services, outcome
        self._count, self._sorting = Count(outcome.sheet), Tween()
        self._arriving = Tween()
        if counting:
            self._arriving.start(_ARRIVING_S)
        else:
            self._count.finish()
        self._heard = self._count.parts_done
        self._rain = Rain([], self.stage.bounds)
        self._parting = Parting(outcome)
        self._towns = towns.Towns()
        self._deal = DealCorner(services, outcome)
        self._town = TownFinale(services, outcome, visit) if visit else None
        self._buttons = buttons_for(services, outcome, self._town, self._deal.daily)
        self._to_preload = list(outcome.seats)
        self._news = new_badges.newly_earned(services.logbook, outcome)

    def update(self, dt: float) -> bool:
        pace = dt * self.stage.motion.speed
        moved = [self._count.update(pace), self._sorting.update(pace), self._rain.update(dt)]
        moved += self._parting.update(dt), self._deal.update(), self._arriving.update(dt)
        moved.append(self._town is not None and self._town.update(pace))
        if self._count.parts_done > self._heard:
            self._heard = self._count.parts_done
            self.stage.sounds.play("coin" if self._count.running else "fanfare")
            if not self._count.running:
                self._reveal_places()
        elif self._count.running and self._count.parts_done and self._to_preload:
            self._preload_card(self._to_preload.pop())
        return any(moved)

    def _reveal_places(self) -> None:
        self._parting.begin(talks=self._services.settings.values.chatter)
        if self._town:
            self._town.begin()
        if not self.stage.motion.reduced:
            self._sorting.start(_SORTING_S)
            self._rain = Rain(self.outcome.sheet.pieces, self.stage.bounds)

    def _preload_card(self, seat: int) -> None:
        """Draw a finished card unseen, so that the frame that reveals them all finds it cached."""
        canvas, outcome = Canvas(*self.stage.bounds.size, self.stage.scale), self.outcome
        widths = layout.card_widths(layout.arrange_frame(canvas.bounds).stage, outcome.places)
        cards, finished = Cards(canvas, outcome, min(widths)), Count(outcome.sheet)
        finished.finish()
        cards.draw(FRect(0, 0, min(widths), cards.height), seat, finished)

    def allows_press(self, control: Control | None) -> bool:
        """While the count runs, a click only hurries it: it may have been meant for the board."""
        if not (self._count.running or self._arriving.running) or (
            control and control.key == "mute"
        ):
            return True
        self._count.finish()
        self.stage.input.guard()
        return False

    def on_leave(self) -> None:
        self._deal.leave()

    def on_key(self, key: int, modifiers: int) -> None:
        if key == pygame.K_ESCAPE:
            self.stage.pop()

    def draw(self, canvas: Canvas) -> None:
        if self.stage.top is self or isinstance(self.stage.top, StarsWon | HandSheet):
            sky.draw_dusk(canvas)
            self._draw_podium(canvas)
        else:
            canvas.wash(palette.WASH)  # The score sheet would leave only scraps showing.

    def _draw_podium(self, canvas: Canvas) -> None:
        outcome, frame = self.outcome, layout.arrange_frame(canvas.bounds)
        cards = Cards(canvas, outcome, min(layout.card_widths(frame.stage, outcome.places)))
        row = layout.in_a_row(frame.stage, outcome.places, cards.height, outcome.aspect)
        ranked = layout.by_place(frame.stage, outcome.places, cards.height, outcome.aspect)
        way = 0 if self._count.running else tween.ease(self._sorting.progress)
        stands = [start.towards(end, way) for start, end in zip(row, ranked, strict=True)]
        air = frame.stage.move_to(height=frame.stage.h - cards.height)

        if way == 1:
            canvas.life(sky.fireworks(air))
        self._draw_towns(canvas, stands, row if self._count.running else ranked, settled=way == 1)
        towns.paint_ahead(canvas, (outcome.town(n, at.town.size) for n, at in enumerate(ranked)))
        if way == 1:
            over_the_winner = ranked[outcome.by_place[0]].card.centerx, air.centery
            canvas.life(sky.confetti(rects.centred(air.w * 0.7, air.h, over_the_winner).clamp(air)))
        self._rain.draw(canvas)
        self._draw_heading(canvas, frame)
        if not self._count.running:
            (self._town or self._deal).draw(canvas, frame)
        for seat, stand in enumerate(stands):
            if way == 1:
                with canvas.untold():
                    podium.draw_place(canvas, stand, outcome.places[seat])
            name, rename = outcome.town_name(seat), partial(self._name_town, seat)
            shoulder = cards.shoulder(won=way > 0 and outcome.places[seat] == 0)
            podium.draw_plate(canvas, stand, shoulder, seat, name, rename)
            result = outcome.players[seat].name if self._count.running else outcome.result(seat)
            with canvas.told_as(result, stand.card, Role.HEADING):
                cards.draw(stand.card, seat, self._count, self._parting.mood(seat))
        draw_buttons(canvas, frame, self._buttons)
        # A portrait, with its crown, sticks out above a card.
        rise = cards.shoulder(won=True) / 2
        places = [stand.card.union(stand.card.move(0, -rise)) for stand in stands]
        self._parting.speech.draw(canvas, self.stage, outcome.players, places)

    def _draw_towns(
        self, canvas: Canvas, stands: Sequence[Stand], resting: Sequence[Stand], settled: bool
    ) -> None:
        """`resting` is where they will stop, and so how large they are painted."""
        outcome, counting = self.outcome, self._count.running
        winners = [
            stand for seat, stand in enumerate(stands) if settled and not outcome.places[seat]
        ]
        for stand in winners:
            podium.draw_poles(canvas, stand)
        for seat, stand in enumerate(stands):
            podium.draw_pedestal(canvas, stand, None if counting else outcome.places[seat])
        for seat in outcome.seats if counting else outcome.by_place:
            town = outcome.town(seat, resting[seat].town.size)
            self._towns.draw(canvas, seat, town, stands[seat].town)
        for stand in winners:
            podium.draw_bunting(canvas, stand)

    def _draw_heading(self, canvas: Canvas, frame: Frame) -> None:
        outcome, go = self.outcome, self._services.go
        headlines, remark = outcome.headlines(), outcome.sheet.remark
        if part := self._count.part:
            headlines = [Message("And the scores are…")]
            remark = Message("{part} · {meaning}", part=part.label, meaning=part.note)
        else:
            canvas.lead = sentences(remark, outcome.standings())
            canvas.cues += (Cue(each) for each in (*map(outcome.result, outcome.by_place), remark))
        announcing = bool(self._news) and not self._count.running
        heading.draw_heading(canvas, frame, "" if announcing else outcome.game, headlines, remark)
        if announcing:
            new_badges.draw_button(canvas, frame, self.stage, self._news, self._sorting.progress)
        heading.draw_corner(canvas, frame, self._services, "home", Message("Home screen"), go.home)

    def _name_town(self, seat: int) -> None:
        self.stage.push(PostcardScreen(self._services, self.outcome, seat, naming=True))
