"""Puts the parts of the Power Lines board together, on the shared table."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from game.rules.events import Change, Event
from game.rules.position import Move
from game.rules.powerlines.components import Fuel
from game.rules.powerlines.events import Built, Phase, Powered
from game.scenes.boards.powerlines import animation, palette, teaching
from game.scenes.boards.powerlines.camera import MapCamera
from game.scenes.boards.powerlines.draft import Orders
from game.scenes.boards.powerlines.marks import good_moves
from game.scenes.boards.powerlines.phases.auction import AuctionPhase
from game.scenes.boards.powerlines.phases.building import BuildPhase
from game.scenes.boards.powerlines.phases.fuelling import FuelPhase
from game.scenes.boards.powerlines.phases.phase import PhaseView
from game.scenes.boards.powerlines.phases.powering import PowerPhase
from game.scenes.boards.powerlines.phases.scrapping import KeepPhase, ScrapPhase
from game.scenes.boards.powerlines.planner import Planner
from game.scenes.boards.powerlines.state import SWITCHED, WHOLE_MAP, PowerLinesTable
from game.scenes.boards.powerlines.views import companies, diorama, track
from game.scenes.boards.powerlines.views.accounts import Accounts
from game.scenes.boards.powerlines.views.map.labels import Priority
from game.scenes.boards.powerlines.views.map.sights import Networks
from game.scenes.boards.powerlines.views.map.view import MapView
from game.scenes.boards.powerlines.views.market import PlantMarket
from game.scenes.boards.powerlines.views.networks import city_control, networks_on
from game.scenes.boards.powerlines.words import awards, badges, terms
from game.scenes.boards.powerlines.words.contrast import CONTRAST
from game.scenes.boards.powerlines.words.hints import put_in_words
from game.scenes.boards.powerlines.words.narrator import Narrator
from game.scenes.play.actions import Actions
from game.scenes.play.advice import Advice, Hint, Locator
from game.scenes.play.design import BoardDesign
from game.scenes.play.layout import Places
from game.scenes.play.notices import Advised, Jumped, KeyPressed, Notice, TurnCame
from game.scenes.play.parts.viewport import move_camera
from game.scenes.play.view import Flight, GameView, Layer, Timing
from game.scenes.play.words import Prompt, TrayWords
from game.scenes.results.finale import Finale
from game.ui.canvas import Canvas
from game.ui.memo import Latest
from game.words.message import Message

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


class PowerLinesView(GameView):
    """Power Lines' side of a board."""

    contrast = CONTRAST

    def __init__(self, table: PowerLinesTable, actions: Actions) -> None:
        self._table, self._actions = table, actions
        self.camera = MapCamera(table.motion, table.chart)
        self.orders = Orders()
        self.words = Narrator(table)
        self.desk = self._new_desk()
        self._map = MapView(self.camera, table.ground)
        self._market = PlantMarket(table.motion)
        self._accounts = Accounts(table, actions)
        self._planner = Planner(table, actions, self.camera)
        self._networks = Latest[Networks]()
        self.networks = self._networks_on_show()
        """What the map shows of the players' towns and lines."""

    def lay_out(self) -> Places:
        table, kind = self._table, _PHASES[self._table.phase]
        if type(self.desk) is not kind or self.desk.position is not table.position:
            self._renew_desk()
        table.refresh()
        self.networks = self._networks_on_show()
        places = table.layout
        if places.plants:
            plants = sorted({*table.shown.market.plants, *table.flying_plants})
            self._market.follow(places.plants, table.shown.step, plants)
        self._aim_camera()
        self._actions.set_pace(animation.pace(table, self.orders))
        tips = places.room_for_tips(table.frame.table)
        return Places(table.frame, places.prompt, lambda size: places.centre_of_news, tips)

    def _aim_camera(self) -> None:
        """Whoever builds or plans needs the costs near them. An onlooker needs the networks."""
        table, places = self._table, self._table.layout
        own = table.position.companies[table.viewed].cities
        others = (n for n, houses in enumerate(table.position.houses) if houses and n not in own)
        owned, costs = (*own, *others), table.is_planning or not table.desk_height
        self.camera.fit_to(table.bounds, table.scale, table.shown.step, Priority(owned, costs))
        area = places.map or places.glimpse or table.frame.table
        self.camera.follow(area, table.map_is_close, own if costs else owned)

    def _networks_on_show(self) -> Networks:
        """Call it after `refresh`, or the old houses would be kept under the new key."""
        table = self._table
        flights = tuple(
            t for event, t in table.playback.in_flight if isinstance(event, Built | Powered)
        )
        key = table.moment, flights, table.phase, table.viewed, tuple(table.players)
        return self._networks.get(key, partial(networks_on, table))

    def update(self, dt: float) -> bool:
        table = self._table
        edges = self.camera.room if table.phase is Phase.BUILD else None
        slid = self._market.slide.update(dt * table.motion.speed)
        return move_camera(table, self.camera.active, edges, dt) or slid

    def preload(self) -> bool:
        return self._map.skyline.sharpen(self.networks, self._table.scale)

    def draw(self, canvas: Canvas, layer: Layer) -> None:
        table = self._table
        match layer:
            case Layer.TABLE:
                self._draw_table(canvas)
            case Layer.PLAYERS:
                self._accounts.draw_companies(canvas)
            case Layer.FLYING:
                if table.layout.map and not table.desk_height:
                    self._map.lift_signs(canvas)
                for event, t in table.playback.in_flight:
                    animation.draw(canvas, table, self.camera, self._market.face_of, event, t)
                if not table.is_planning:
                    self.desk.draw_above(canvas)

    def prompt(self, seat: int) -> Prompt:
        table = self._table
        if table.is_planning:
            return self._planner.prompt(table.players[seat].name)
        prompt = self.desk.prompt(table.players[seat].name)
        if table.desk_is_hidden:
            back = Message("Back to the markets"), self._show_desk
            return Prompt(prompt.title, [Message("You are looking at the map.")], main=back)
        if table.purses.private and table.phase is not Phase.POWER:
            return replace(prompt, details=companies.mentioning_the_eye(prompt.details))
        return prompt

    def forced_moves(self) -> Sequence[Move]:
        table, phase = self._table, self._table.position.phase
        if ordered := self.orders.moves(table.position):
            return ordered
        # Skipping someone would tell everyone that they are short of money.
        if table.purses.private and phase is not Phase.POWER:
            return ()
        # Nor should a builder's turn end under their hand.
        return () if phase is Phase.BUILD else table.only_move()

    def timing(self, event: Event, by_hand: bool) -> Timing:
        return animation.timing(event, by_hand)

    def flight_of(self, change: Change) -> Flight:
        end = companies.place_of(self._table.frame.players[change.seat], change.track)
        return Flight(animation.source_of(self._table, self.camera, change), end)

    def hint(self, advice: Advice, places_of: Locator) -> Hint | None:
        if self._table.is_planning:
            return None
        title, why = put_in_words(self._table.position, advice)
        return Hint(title, why, self.desk.pointers(advice, places_of))

    def marks(self, moves: Sequence[Advice], places_of: Locator) -> Sequence[Hint]:
        return good_moves(self._table, self.desk, moves, places_of)

    def landmarks(self) -> Mapping[str, FRect]:
        return teaching.landmarks(self._table.layout)

    def tray_tokens(self) -> Mapping[str, int]:
        stock = self._table.shown.companies[self._table.person].stock
        return Counter({terms.fuel_icon(kind).sprite: stock[kind] for kind in Fuel})

    def react(self, notice: Notice) -> bool:
        match notice:
            case KeyPressed(pygame.K_ESCAPE) if self._table.is_planning:
                self._planner.close()
                return True
            case KeyPressed(key) if key in _DIGITS:
                self.desk.on_digit(_DIGITS[key])
            case Jumped():
                self.orders.clear()
                self._renew_desk()
            case TurnCame(seat):
                return self._passes_quietly(seat)
            case Advised(advice):
                self._show_desk()
                self.lay_out()
                self.desk.prepare(advice)
        return False

    def _new_desk(self) -> PhaseView:
        return _PHASES[self._table.phase](self._table, self._actions, self.orders, self.camera)

    def _renew_desk(self) -> None:
        """The choice between map and markets lasts while players build, and through a review."""
        self._planner.close()
        still_building = type(self.desk) is _PHASES[self._table.phase] is BuildPhase
        if not still_building and self._table.tab != WHOLE_MAP:
            self._actions.open_tab(None)
        self.desk = self._new_desk()

    def _passes_quietly(self, seat: int) -> bool:
        """Nobody is called to a turn that the table plays, nor one person to each of their bids."""
        table = self._table
        if self.forced_moves():
            if table.position.phase is Phase.POWER and seat in table.people:
                self._actions.hand_mouse_to(seat)  # Their income drops into their own tray.
            return True
        by_hand = (played.seat for played in table.history[::-1] if played.step.by == "person")
        if seat == next(by_hand, None) and seat in table.people and table.position.auction:
            self._actions.look_back()
            self._actions.lead_focus_to(None)
            return True
        return False

    def _switch(self) -> None:
        table = self._table
        self._actions.cancel_drag()
        if table.is_planning:
            self._planner.close()
            table.refresh()
            if table.layout.plants:
                return
        wants_map = table.layout.plants is not None
        if table.desk_is_hidden:
            self._show_desk()
        elif wants_map and table.is_review:
            self._actions.open_tab(WHOLE_MAP)
        else:
            self._actions.open_tab(None if wants_map == table.needs_map else SWITCHED)

    def _show_desk(self) -> None:
        self._planner.close()
        if self._table.desk_height:
            self._actions.open_tab(None)
        self._actions.look_back()

    def _draw_table(self, canvas: Canvas) -> None:
        table, desk, places = self._table, self.desk, self._table.layout
        networks, highlights = self.networks, self._planner.highlights(desk.highlights(canvas))
        self._map.draw_land(canvas, networks, highlights)
        if places.plants:
            taken = [p for p in table.shown.market.plants if table.is_away(p) or desk.has_taken(p)]
            self._market.draw(canvas, table.shown, desk.offer_plant, taken + table.flying_plants)
        if places.track:
            track.draw_track(canvas, places.track, table.shown, desk.track, desk.offer_fuel)
        if places.desk:
            desk.draw(canvas, places.desk)
        if places.map:
            planner = self._planner if table.is_planning else None
            control_for = partial(city_control, table, networks, (planner or desk).offer_city)
            carrying, on_miss = table.carried is not None, planner.miss if planner else None
            self._map.draw_signs(canvas, networks, highlights, control_for, carrying, on_miss)
            if not table.desk_height and not planner:
                desk.draw(canvas, places.map)
        self._accounts.draw_ledger(canvas, desk.cities_powered(table.viewed), self._switch)
        self._planner.draw(canvas, desk.intent if desk.live else None)


DESIGN = BoardDesign(
    PowerLinesTable,
    PowerLinesView,
    terms.STATS,
    teaching.TEACHING,
    score_meaning=Message("Scores: cities that the fuel in store could power."),
    light=palette.LIGHT,
    finale=Finale(diorama.town, awards.feats, badges=badges.BADGES),
    tray=TrayWords(
        "cash",
        Message("Your money and fuel"),
        Message("{name}’s money and fuel"),
        Message("Money and fuel"),
    ),
    reveals_end_turns=False,
)
