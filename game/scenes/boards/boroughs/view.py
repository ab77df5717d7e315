"""Puts the parts of the Boroughs board together, on the shared table."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.rules.boroughs import BoroughsPosition
from game.rules.boroughs.borough import Borough
from game.rules.boroughs.components import SURCHARGES
from game.rules.boroughs.events import (
    Dealt,
    Discarded,
    Invested,
    LastRoundDrawn,
    Phase,
    Placed,
    Slid,
    TileEffect,
)
from game.rules.boroughs.moves import Discard
from game.rules.events import Change, Event
from game.scenes.boards.boroughs import layout, teaching
from game.scenes.boards.boroughs.choices import Choices, Placement
from game.scenes.boards.boroughs.draft import Draft
from game.scenes.boards.boroughs.views import goals, track
from game.scenes.boards.boroughs.views.faces import TileFace
from game.scenes.boards.boroughs.views.market import MarketView
from game.scenes.boards.boroughs.views.supply import draw_supply
from game.scenes.boards.boroughs.views.town import TownView
from game.scenes.boards.boroughs.words import log, prompts, terms
from game.scenes.boards.boroughs.words.hints import hint_for
from game.scenes.boards.boroughs.words.previews import preview_tooltip
from game.scenes.common.services import Services
from game.scenes.play.flow.hints import Advice, Hint, Locator
from game.scenes.play.parts.banner import Banner
from game.scenes.play.parts.curtain import draw_curtain
from game.scenes.play.parts.prompt import Confirmation, Prompt
from game.scenes.play.parts.top_bar import GAME_OVER, Progress
from game.scenes.play.parts.viewport import scroll_at_edges
from game.scenes.play.per_position import PerPosition
from game.scenes.play.playback import Timing
from game.scenes.play.scene import Board
from game.scenes.results.scene import ScoreSheet
from game.table.match import Match
from game.ui import widgets
from game.ui.audio.sound import Cue
from game.ui.canvas import Canvas
from game.ui.draw import theme, tween
from game.ui.draw.art import Picture
from game.ui.draw.rects import Point
from game.ui.memo import Memo
from game.ui.text.tooltip import Row
from game.ui.text.typography import Icon

_PHASES: dict[str, str] = {
    Phase.BUILD: "Build",
    Phase.DISCARD: "Build",
    Phase.INCOME: "Income",
    Phase.GROWTH: "Growth",
    Phase.MARKET: "Market",
}


class BoroughsBoard(Board[BoroughsPosition]):
    stats = terms.STATS
    teaching = teaching.TEACHING
    score_meaning = "People, with money and the public goals"
    choices = PerPosition(Choices)
    opens_a_turn = (Placed,)
    money = "cash"
    side_panel_height = track.PANEL_HEIGHT

    def __init__(self, services: Services, match: Match) -> None:
        super().__init__(services, match)
        self.layout = layout.arrange(self.frame, self.position)
        self.draft = Draft(self)
        self.town = TownView(self)
        self._market = MarketView(self)
        self._memo = Memo()
        self._tab = "Supply"
        self._curtain_lifted = False

    @property
    def prompt_rect(self) -> FRect:
        return self.layout.prompt

    def is_asked(self, *phases: Phase) -> bool:
        """Whether a person is to decide now, in one of these phases."""
        deciding = self.flow.deciding
        return deciding is not None and deciding == self.acting and self.position.phase in phases

    def latest_action(self, seat: int) -> Placed | Invested | None:
        kinds: tuple[type[Placed | Invested], ...] = Placed, Invested
        return self.latest(seat, kinds)

    def shown_borough(self, seat: int) -> Borough:
        """A borough as it is on show: less the pieces and the numbers that are still in flight."""
        borough = self.position.boroughs[seat].copy()
        for event in self.flow.playback.unlanded:
            if isinstance(event, Placed) and event.seat == seat:
                del borough.tiles[event.cell]
            elif isinstance(event, Invested) and event.seat == seat:
                borough.marked -= {event.cell}
            elif isinstance(event, Change) and event.seat == seat:
                borough.tracks[event.track] -= event.amount
        return borough

    def remove(self, move: Discard) -> None:
        if surcharge := SURCHARGES[move.slot]:
            name = self.position.market.slots[move.slot].name
            why = f"The {name} would leave the game for ${surcharge}. A tile on the right is free."
            self.confirm(Confirmation("Pay to remove it?", why, f"Pay ${surcharge}"), move)
        else:
            self.commit(move)

    def update(self, dt: float) -> bool:
        moving = [super().update(dt), self.town.camera.glide.update(dt * self.stage.motion.speed)]
        if (hand := self.stage.drag.hand) and not self.stage.input.using_keyboard:
            moving.append(scroll_at_edges(self.town.camera, self.town.room, hand, dt))
        return any(moving)

    def settle(self) -> None:
        super().settle()
        self.town.follow()

    def on_new_position(self) -> None:
        self._curtain_lifted = False
        self._tab = "Goals" if self.position.phase in (Phase.GOALS, Phase.OVER) else "Supply"

    def next_pictures(self) -> Iterator[Picture]:
        if (seat := self.position.to_move) is not None:
            yield from self.town.faces_of(self.position.boroughs[seat])
            yield from self._market.faces_for(self.position.boroughs[seat])

    def on_resize(self) -> None:
        super().on_resize()
        self.layout = layout.arrange(self.frame, self.position)

    def on_landed(self, event: Event) -> None:
        if isinstance(event, LastRoundDrawn):
            if self.position.solo:
                detail = "The game ends at once."
            else:
                detail = f"The game ends when everyone has played round {event.final_round}."
            title = Icon("glyphs/flag"), " Last Round is drawn"
            self.banners.announce(Banner(title, detail, theme.ACCENT, important=True))

    def draw_table(self, canvas: Canvas) -> None:
        self._memo.draw(canvas, "market", self._still(canvas), partial(self._market.draw, canvas))
        if not self.is_asked(Phase.GOALS):
            self.town.draw(canvas)
        elif self._behind_curtain():
            draw_curtain(canvas, self.layout.town, self.players[self.person], self._lift_curtain)
        else:
            goals.draw_choice(canvas, self, self.person, self.layout.town)
        self._memo.draw(canvas, "panels", self._still(canvas), partial(self._draw_panels, canvas))

    def _still(self, canvas: Canvas) -> object:
        """Stays equal while a piece is carried over the borough, and nothing else can change."""
        drag, hovered = self.stage.drag, canvas.attention.hovered
        if drag.held is None or self.flow.playback.played or self.flow.deciding is None:
            return object()
        pointed_at = None if isinstance(hovered, Placement) else hovered
        hand = drag.held, drag.is_away(drag.held), pointed_at, canvas.attention.pressed
        return self.position, self.layout, self.players, self.viewed, self._tab, hand

    def _draw_panels(self, canvas: Canvas) -> None:
        if tabs := self.layout.tabs:
            names = [(name, name) for name in ("Supply", "Goals")]
            widgets.choice(canvas, "tab", tabs, names, self._tab, self._choose_tab)
        if self.layout.goals and (not tabs or self._tab == "Goals"):
            goals.draw_goals(canvas, self, self.layout.goals)
        if not tabs or self._tab == "Supply":
            draw_supply(canvas, self)
        if panel := self.frame.side_panel:
            populations = [self.number(seat, "pop") for seat in range(len(self.players))]
            track.draw_track(canvas, panel, self.players, populations, self.viewed, self.position)

    def draw_above(self, canvas: Canvas) -> None:
        for event, t in self.flow.playback.in_flight:
            if isinstance(event, Placed | Invested):
                self._draw_arrival(canvas, event, t)
        aimed = (m for m in self.draft.targets.values() if m == canvas.attention.hovered)
        if (move := next(aimed, self.draft.put_down)) and self.viewed == self.person:
            self.town.draw_causes(canvas, move)
            card = preview_tooltip(move, self.choices.outcome(move), self.players)
            self.draw_preview(canvas, card, self.town.surroundings(move.cell))

    def progress(self) -> Progress:
        position, started = self.before or self.position, self.flow.playback.started
        phase = started[-1].phase if started else position.phase
        if phase == Phase.OVER:
            return GAME_OVER
        if phase == Phase.GOALS:
            return Progress("Before round 1", ("Secret goals",), "Secret goals")
        words, final = f"Round {position.round}", position.final_round
        if final is not None:
            words = f"Last round ({final})" if position.round == final else f"{words} of {final}"
        return Progress(
            words, list(dict.fromkeys(_PHASES.values())), _PHASES[phase], final is not None
        )

    def ask(self, seat: int) -> Prompt:
        name = self.players[seat].name
        if self._behind_curtain():
            lift = "Show my goals", self._lift_curtain
            return Prompt(f"{name}, take the mouse", ["Two secret goals wait for you."], main=lift)
        title, details = prompts.words_for(self.position, name, self.draft.pick)
        if self.viewed != seat and self.position.phase is not Phase.GOALS:
            return self.looking_away(title, "borough")
        return Prompt(title, details)

    def timing(self, event: Event, by_hand: bool) -> Timing:
        by_hand = by_hand and event.seat in (None, *self.match.people)
        match event:
            case Placed() | Invested():
                return Timing(0.12 if by_hand else 0.9, sound="place", waits=True)
            case Change(amount=0):
                return Timing(0, gap=0)
            case Change():
                sound: Cue | None = "coin" if event.track == "cash" else None
                return Timing(0.75, 0.17, sound) if by_hand else Timing(1.0, 0.3, sound)
            case Discarded():
                return Timing(0.25 if by_hand else 0.5)
            case Slid():
                return Timing(0.3, waits=True)
            case Dealt():
                return Timing(0.35, gap=0.12)
            case LastRoundDrawn():
                return Timing(0, gap=2.0 if self.position.solo else 0, sound="turn")
        return Timing(0, gap=0)

    def source_of(self, change: Change) -> Point | None:
        if isinstance(change.cause, TileEffect) and change.seat == self.viewed:
            at = self.town.place_of(change.cause.cell)
            return at if self.layout.town.collidepoint(at) else None
        return None

    def narrate(self, event: Event) -> Row | None:
        return log.narrate(event, self.players)

    def last_deed(self, seat: int) -> list[str]:
        action = self.latest_action(seat)
        return log.deed(action) if action else []

    def bring_into_view(self, advice: Advice) -> None:
        if isinstance(move := advice.moves[0], Placement):
            self._tab = "Supply"
            self.town.follow()
            self.town.camera.reveal(self.town.rect_of(move.cell))

    def landmarks(self) -> dict[str, FRect]:
        return super().landmarks() | teaching.landmarks(self.layout, self.frame.side_panel)

    def can_hint(self) -> bool:
        return not self._behind_curtain()

    def hint_for(self, advice: Advice, places_of: Locator) -> Hint:
        return hint_for(self, advice, places_of)

    def score_sheet(self) -> ScoreSheet:
        return log.score_sheet(self.position, self.match.history[-1].events)

    def _draw_arrival(self, canvas: Canvas, event: Placed | Invested, t: float) -> None:
        """A piece on its way into a borough. One that a person has dropped is already there."""
        dropped = self.flow.by_hand and event.seat in self.match.people
        picture: Picture
        start: Point = self.frame.players[event.seat].midright
        if isinstance(event, Invested):
            picture, end = self.town.marker, self.town.marker_place(event.cell)
        else:
            picture, end = (
                TileFace(event.tile, self.town.tile_width),
                self.town.place_of(event.cell),
            )
            if event.slot is None:
                start = self.layout.basic_cell(event.tile).center
            else:
                start = self.layout.slot_centre(event.slot)
        if event.seat != self.viewed:
            end = self.frame.players[event.seat].center
        if self.stage.motion.reduced:
            canvas.picture(picture, end, opacity=1 if dropped else t)
        elif dropped:
            canvas.picture(picture, end, zoom=tween.between(1.1, 1, t))
        else:
            canvas.picture(picture, tween.along(start, end, tween.ease(t)), shadow=6)

    def _behind_curtain(self) -> bool:
        secret_choice = self.position.phase is Phase.GOALS and self.shares_screen
        return secret_choice and not self._curtain_lifted

    def _lift_curtain(self) -> None:
        self._curtain_lifted = True

    def _choose_tab(self, tab: str) -> None:
        self._tab = tab
