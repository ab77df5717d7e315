"""Puts the parts of the Power Lines board together, on the shared table."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import cast

import pygame
from pygame import FRect

from game.rules.events import Change, Event
from game.rules.position import Move
from game.rules.powerlines import PowerLinesPosition, deal
from game.rules.powerlines.components import Fuel, Plant
from game.rules.powerlines.events import Bought, Phase
from game.scenes.boards.powerlines import animation, layout, teaching
from game.scenes.boards.powerlines.choices import Purses
from game.scenes.boards.powerlines.draft import Orders
from game.scenes.boards.powerlines.phases.auction import AuctionPhase
from game.scenes.boards.powerlines.phases.building import BuildPhase
from game.scenes.boards.powerlines.phases.fuelling import FuelPhase
from game.scenes.boards.powerlines.phases.phase import PhaseView
from game.scenes.boards.powerlines.phases.powering import PowerPhase
from game.scenes.boards.powerlines.phases.scrapping import KeepPhase, ScrapPhase
from game.scenes.boards.powerlines.shown import events_since, rewound
from game.scenes.boards.powerlines.views import companies, networks, strip, track
from game.scenes.boards.powerlines.views.map.view import MapView
from game.scenes.boards.powerlines.views.market import PlantMarket
from game.scenes.boards.powerlines.words import log, terms
from game.scenes.boards.powerlines.words.hints import put_in_words
from game.scenes.common.services import Services
from game.scenes.play.flow.hints import Advice, Hint, Locator
from game.scenes.play.layout import Frame
from game.scenes.play.parts.prompt import Prompt
from game.scenes.play.parts.top_bar import Progress
from game.scenes.play.parts.viewport import scroll_at_edges
from game.scenes.play.playback import Timing
from game.scenes.play.scene import Board
from game.scenes.results.scene import ScoreSheet
from game.table.match import Match
from game.ui.canvas import Canvas
from game.ui.draw.rects import Point
from game.ui.memo import Memo
from game.ui.text.tooltip import Row

_PHASES: dict[Phase, type[PhaseView]] = {
    Phase.AUCTION: AuctionPhase,
    Phase.SCRAP: ScrapPhase,
    Phase.KEEP: KeepPhase,
    Phase.FUEL: FuelPhase,
    Phase.BUILD: BuildPhase,
    Phase.POWER: PowerPhase,
    Phase.OVER: BuildPhase,
}
_DIGITS = {getattr(pygame, f"K_{pad}{n}"): str(n) for n in range(10) for pad in ("", "KP")}


class PowerLinesBoard(Board[PowerLinesPosition]):
    stats = terms.STATS
    teaching = teaching.TEACHING
    score_meaning = "Cities that the fuel in store could power"
    money, tokens_name = "cash", "fuel"
    reveals_end_turns = False

    def __init__(self, services: Services, match: Match) -> None:
        super().__init__(services, match)
        self.map = MapView(
            self.stage.motion, *deal.board_of(match.save.setup), self.position.network
        )
        self.orders = Orders()
        self.purses = Purses(self)
        self.shown = self.position
        """The position less what has not landed."""

        self.layout = layout.map_alone(self.frame)
        self.market = PlantMarket(self.stage.motion)
        self.desk = _PHASES[self.phase](self)
        self._memo = Memo()
        self._switched = False
        """The player has asked for the markets in place of the whole map, or the reverse."""

    # What the parts of the board ask.

    @property
    def phase(self) -> Phase:
        """The one on show."""
        return self._turn_shown.phase

    def events_of_round(self) -> list[Event]:
        """Those of the round on show that have landed."""
        return events_since(self._turn_shown.round, self.match.history, self.flow.playback.unlanded)

    def objection(self, move: Move) -> str | None:
        return self.purses.objection(self.position, move)

    def attempt(self, move: Move) -> None:
        if objection := self.objection(move):
            self.refuse(objection)
        else:
            self.commit(move)

    def switch(self) -> None:
        self.stage.drag.cancel()
        if self.desk.height and not self.layout.desk:
            self._show_desk()
        else:
            self._switched = not self._switched

    # The scene.

    def arrange(self) -> Frame:
        secret = self.shares_screen and self.match.save.options["hidden_money"]
        return layout.with_companies(
            super().arrange(), self.position.figures.plant_limit, tray=not secret
        )

    def update(self, dt: float) -> bool:
        camera, hand, hurried = self.map.camera, self.stage.drag.hand, dt * self.stage.motion.speed
        moving = [
            super().update(dt),
            camera.glide.update(hurried),
            self.market.slide.update(hurried),
        ]
        if hand and self.phase is Phase.BUILD and not self.stage.input.using_keyboard:
            moving.append(scroll_at_edges(camera, self.map.room, hand, dt))
        return any(moving)

    def catch_up(self) -> bool:
        return self.map.painter.update()

    def settle(self) -> None:
        self.frame = self.arrange()
        position, playback = self.position, self.flow.playback
        before = self.before
        self.shown = rewound(before, position, playback.unlanded) if before else position
        super().settle()
        kind = _PHASES[self.phase]
        if type(self.desk) is not kind or self.desk.position is not position:
            self._switched &= type(self.desk) is kind is BuildPhase
            self.desk = kind(self)
        self._lay_out()
        self.flow.pace = animation.pace(self)

    def on_key(self, key: int, modifiers: int) -> None:
        super().on_key(key, modifiers)
        if digit := _DIGITS.get(key):
            self.desk.on_digit(digit)

    def draw_table(self, canvas: Canvas) -> None:
        desk, places = self.desk, self.layout
        if places.plants:
            self.market.draw(canvas, self.shown, desk.offer_plant, self._plants_away())
        if places.track:
            track.draw_track(canvas, places.track, self.shown, desk.track, desk.offer_fuel)
        if places.desk:
            desk.draw(canvas, places.desk)
        if places.map:
            networks.draw_map(canvas, self)
            if not desk.height:
                desk.draw(canvas, places.map)
        state = self._on_show(canvas), places
        self._memo.draw(canvas, "strip", state, partial(strip.draw_strip, canvas, self))

    def draw_card_of(self, canvas: Canvas, seat: int, card: FRect) -> None:
        state = self._on_show(canvas), card, len(self.flow.playback.unlanded)
        self._memo.draw(
            canvas, seat, state, partial(companies.draw_company, canvas, self, seat, card)
        )

    def draw_above(self, canvas: Canvas) -> None:
        for event, t in self.flow.playback.in_flight:
            animation.draw(canvas, self, event, t)
        self.desk.draw_above(canvas)

    # What the shared table asks.

    @property
    def prompt_rect(self) -> FRect:
        return self.layout.prompt

    @property
    def banner_centre(self) -> Point:
        """Over the map or, if the desk has its place, over the bars above the desk."""
        below = self.layout.strip.bottom
        return self.layout.prompt.centerx, below + 74 if self.layout.map else max(56, below - 48)

    def place_of_number(self, seat: int, track: str) -> Point:
        return companies.place_of(self.frame.players[seat], track)

    def tray_tokens(self) -> Mapping[str, int]:
        stock = self.shown.companies[self.person].stock
        return Counter({terms.fuel_icon(kind).sprite: stock[kind] for kind in Fuel})

    def forced_moves(self) -> Sequence[Move]:
        if ordered := self.orders.moves(self.position):
            return ordered
        phase = self.position.phase
        # Skipping someone would tell everyone that they are short of money.
        if self.purses.private and phase is not Phase.POWER:
            return ()
        # Nor should a builder's turn end under their hand.
        return () if phase is Phase.BUILD else super().forced_moves()

    def on_jump(self) -> None:
        self.orders, self.desk = Orders(), _PHASES[self.phase](self)

    def on_turn(self, seat: int, by_play: bool) -> None:
        if self.forced_moves():
            if self.position.phase is Phase.POWER and seat in self.match.people:
                self.person = seat  # So that their income drops into their own tray.
        else:
            # One person's every bid needs no banner.
            news = seat != self.person or not self.position.auction
            super().on_turn(seat, by_play and news)

    def on_landed(self, event: Event) -> None:
        before = cast(PowerLinesPosition, self.match.history[-1].before)
        if banner := teaching.announcement(event, before, self.position, self.players):
            self.banners.announce(banner)

    def progress(self) -> Progress:
        return teaching.progress(self.phase, self._turn_shown.round, self.shown)

    def ask(self, seat: int) -> Prompt:
        prompt = self.desk.prompt(self.players[seat].name)
        if self.desk.height and not self.layout.desk:
            return Prompt(
                prompt.title,
                ["You are looking at the map."],
                main=("Back to the markets", self._show_desk),
            )
        if self.purses.private and self.phase is not Phase.POWER:
            return replace(prompt, details=companies.mentioning_the_eye(prompt.details))
        return prompt

    def timing(self, event: Event, by_hand: bool) -> Timing:
        return animation.timing(event, by_hand)

    def source_of(self, change: Change) -> Point | None:
        return animation.source_of(self, change)

    def narrate(self, event: Event) -> Row | None:
        if isinstance(event, Bought):
            return log.purchase(event, self.match.history, self.players[event.seat])
        return log.narrate(event, self.players, self.position.network.names)

    def last_deed(self, seat: int) -> list[str]:
        played = self.flow.playback.played
        events = played.events if played and played.seat == seat else ()
        return log.deed(events, self.players, self.position.network.names)

    def bring_into_view(self, advice: Advice) -> None:
        self._show_desk()
        self.settle()
        self.desk.prepare(advice)

    def hint_for(self, advice: Advice, places_of: Locator) -> Hint:
        title, why = put_in_words(self.position, advice)
        return Hint(title, why, self.desk.pointers(advice, places_of))

    def landmarks(self) -> dict[str, FRect]:
        places = self.layout
        found = {
            "map": places.map or places.desk,
            "desk": places.desk,
            "plants": places.plants,
            "fuel": places.track,
        }
        named = {name: rect for name, rect in found.items() if rect}
        return super().landmarks() | strip.parts(places.strip, len(self.players)) | named

    def score_sheet(self) -> ScoreSheet:
        return log.score_sheet(self.position, self.players, self.match.history)

    # Its own affairs.

    @property
    def _turn_shown(self) -> PowerLinesPosition:
        """Where the step on show began, unless a person may already go on from where it ends."""
        return self.before if self.before and self.flow.deciding is None else self.position

    def _on_show(self, canvas: Canvas) -> tuple[object, ...]:
        """All that the strip and the players' cards depend on, besides their places."""
        turn = self.phase, self.acting, self.flow.deciding, self.chosen_view, self.purses.hidden
        carrying = self.stage.drag.held is not None
        return self.shown, self.players, turn, None if carrying else canvas.attention

    def _show_desk(self) -> None:
        self._switched &= not self.desk.height
        self.chosen_view = None

    def _lay_out(self) -> None:
        """The map takes the markets' column if building needs it, or if the player asks."""
        found = layout.with_markets(self.frame, self.desk.height, self.phase is Phase.FUEL)
        if self.desk.height:
            needed = found.map is None and self.chosen_view is not None
        else:
            needed = not self.map.is_at_ease_in(found.map or found.prompt)
        self.layout = layout.map_alone(self.frame) if needed != self._switched else found
        if self.layout.plants:
            plants = sorted({*self.shown.market.plants, *animation.flying_plants(self)})
            self.market.follow(self.layout.plants, self.shown.step, plants)
        if area := self.layout.map:
            close = self.layout.plants is None or not (self.desk.height or needed)
            self.map.follow(
                area, self.stage.scale, close, self.position.companies[self.viewed].cities
            )

    def _plants_away(self) -> list[Plant]:
        """Those that have a place in the market, and are not in it."""
        plants, drag = self.shown.market.plants, self.stage.drag
        taken = [plant for plant in plants if drag.is_away(plant) or self.desk.has_taken(plant)]
        return taken + animation.flying_plants(self)
