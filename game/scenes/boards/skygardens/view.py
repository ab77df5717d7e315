"""Puts the parts of the Skygardens board together, on the shared table."""

from collections.abc import Iterator, Mapping, Sequence

import pygame
from pygame import FRect

from game.rules.events import Change, Event
from game.rules.position import Move
from game.rules.skygardens.components import Public
from game.rules.skygardens.events import Phase
from game.rules.skygardens.moves import Build, Repay
from game.scenes.boards.skygardens import animation, palette, teaching
from game.scenes.boards.skygardens.draft import Draft, forced_moves
from game.scenes.boards.skygardens.shown import is_over
from game.scenes.boards.skygardens.state import SkygardensTable
from game.scenes.boards.skygardens.views import diorama, skyline, tags
from game.scenes.boards.skygardens.views.city import CityView
from game.scenes.boards.skygardens.views.key import draw_key
from game.scenes.boards.skygardens.views.markers import LineMarkers
from game.scenes.boards.skygardens.views.players import draw_players
from game.scenes.boards.skygardens.views.repayment import draw_repayment
from game.scenes.boards.skygardens.views.sky import Sky
from game.scenes.boards.skygardens.views.standings import draw_standings
from game.scenes.boards.skygardens.views.supply import PUBLICS_TAB, Supply
from game.scenes.boards.skygardens.words import awards, badges, terms
from game.scenes.boards.skygardens.words.contrast import CONTRAST
from game.scenes.boards.skygardens.words.hints import hint_for
from game.scenes.boards.skygardens.words.narrator import Narrator
from game.scenes.boards.skygardens.words.previews import action_tooltip
from game.scenes.boards.skygardens.words.prompts import prompt_for
from game.scenes.play.actions import Actions
from game.scenes.play.advice import Advice, Hint, Locator
from game.scenes.play.design import BoardDesign
from game.scenes.play.layout import Places
from game.scenes.play.notices import Advised, Jumped, KeyPressed, LookedAt, Notice, PositionChanged
from game.scenes.play.parts.prompt import draw_preview, looking_away
from game.scenes.play.preload import Preloader
from game.scenes.play.view import Flight, GameView, Layer, Timing
from game.scenes.play.words import Prompt, TrayWords
from game.scenes.results.finale import Finale
from game.ui.canvas import Canvas
from game.ui.draw.art import Picture
from game.ui.draw.rects import Point
from game.words.message import Message


class SkygardensView(GameView):
    """Skygardens' side of a board."""

    contrast = CONTRAST

    def __init__(self, table: SkygardensTable, actions: Actions) -> None:
        self._table, self._actions = table, actions
        self.draft = Draft(table, actions)
        self.words = Narrator(table)
        self.city = CityView(table, self.draft, actions)
        self._markers, self._supply = (
            LineMarkers(table, self.draft),
            Supply(table, self.draft, actions),
        )
        self._preloader = Preloader(table)

    def lay_out(self) -> Places:
        self._table.refresh()
        places = self._table.layout
        return Places(places.frame, places.prompt, self._centre_of_news, places.tips)

    def preload(self) -> bool:
        self._preloader.prepare_turn(self._next_pictures)
        return False

    def draw(self, canvas: Canvas, layer: Layer) -> None:
        match layer:
            case Layer.TABLE:
                self._draw_table(canvas)
            case Layer.PLAYERS:
                draw_players(canvas, self._table, self._actions, self.words)
            case Layer.FLYING:
                animation.draw_flights(canvas, self._table)
            case Layer.TOP:
                self._draw_preview(canvas)

    def prompt(self, seat: int) -> Prompt:
        table = self._table
        prompt = prompt_for(table, self.draft, self._actions, table.players[seat].name)
        if table.viewed != seat:
            return looking_away(
                table,
                self._actions,
                prompt.title,
                Message("You are looking at {name}’s city."),
                Message("My city"),
            )
        return prompt

    def forced_moves(self) -> Sequence[Move]:
        return forced_moves(self._table.choices)

    def timing(self, event: Event, by_hand: bool) -> Timing:
        return animation.timing(event, by_hand)

    def flight_of(self, change: Change) -> Flight:
        return animation.flight_of(self._table, change)

    def hint(self, advice: Advice, places_of: Locator) -> Hint | None:
        return hint_for(self._table, self.draft, advice, places_of)

    def landmarks(self) -> Mapping[str, FRect]:
        return teaching.landmarks(self._table.layout)

    def react(self, notice: Notice) -> bool:
        match notice:
            case KeyPressed(pygame.K_ESCAPE) if self.draft.chosen is not None:
                self.draft.put_back()
                return True
            case PositionChanged():
                self.draft.start_afresh()
            case Jumped():
                self.draft.reopen_questions()
            case LookedAt():
                self.draft.put_back()
            case Advised(advice):
                self.draft.put_back()
                if isinstance(move := advice.moves[0], Build):
                    self._actions.open_tab(PUBLICS_TAB if isinstance(move.tile, Public) else None)
                elif isinstance(move, Repay):
                    self.draft.choose_repayment(move.loans)
        return False

    def _next_pictures(self) -> Iterator[Picture]:
        """Those of the city that comes on show next."""
        position, plan = self._table.position, self._table.layout.plan
        if (seat := position.to_move) is not None:
            yield from skyline.props_of(position.cities[seat], plan.zoom)
            yield from filter(None, tags.standing(position, seat, plan, self._table.scale))

    def _centre_of_news(self, size: Point) -> Point:
        """In the corner under the city, or at the top while repayment takes the supply's place."""
        table, places, (width, height) = self._table, self._table.layout, size
        room = table.bounds.move_to(height=places.prompt.top)
        place = FRect(0, 0, width + 16, height + 16).move_to(bottomright=room.bottomright)
        if table.position.phase is Phase.REPAY:
            place.topright = places.supply.topleft
        return place.clamp(room).center

    def _draw_table(self, canvas: Canvas) -> None:
        table, places = self._table, self._table.layout
        sky = Sky(canvas.bounds.size, places.plan)
        if canvas.scenery(sky):
            colour = table.players[table.viewed].colour
            canvas.life(*sky.life(places.frame.table.left, places.supply.left, colour))
        with canvas.sliding(table.pan):
            self.city.draw(canvas)
            self._markers.draw(canvas)
        if table.position.phase is Phase.REPAY and table.deciding is not None:
            draw_repayment(canvas, table, self.draft)
        else:
            self._supply.draw(canvas)
        if places.key and not is_over(table.shown):
            draw_key(canvas, table, places.key)
        if places.standings and not is_over(table.shown):
            draw_standings(canvas, table, places.standings)

    def _draw_preview(self, canvas: Canvas) -> None:
        table, places = self._table, self._table.layout
        action = self.draft.considered(canvas.attention.hovered)
        if action and table.viewed == table.person:
            preview = action_tooltip(action, table.choices.outcome(action), places.roomy)
            draw_preview(canvas, preview, places.beside_city(action.space), places.prompt)


DESIGN = BoardDesign(
    SkygardensTable,
    SkygardensView,
    terms.STATS,
    teaching.TEACHING,
    score_meaning=Message("Scores: points, less 1 for each empty space and each loan."),
    light=palette.LIGHT,
    finale=Finale(diorama.town, awards.feats, badges=badges.BADGES),
    tray=TrayWords("cash", Message("Your Ecoins"), Message("{name}’s Ecoins"), Message("Ecoins")),
    reveals_end_turns=False,
)
