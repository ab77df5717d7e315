"""Puts the parts of the Townwright board together, on the shared table."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from game.rules.events import Change, Event
from game.rules.position import Move
from game.rules.townwright.events import Built, Dealt, Phase
from game.rules.townwright.moves import Draw, Flip, Take
from game.scenes.boards.townwright import animation, palette, teaching
from game.scenes.boards.townwright.draft import Draft
from game.scenes.boards.townwright.preload import next_pictures, pictures_after
from game.scenes.boards.townwright.state import TownwrightTable
from game.scenes.boards.townwright.views import chalkboard, diorama, hand, pile, supply
from game.scenes.boards.townwright.views.market import MarketView
from game.scenes.boards.townwright.views.own_side import offer_own_side, preview_own_side
from game.scenes.boards.townwright.views.players import draw_players
from game.scenes.boards.townwright.views.stall import draw_stall
from game.scenes.boards.townwright.views.village import VillageView
from game.scenes.boards.townwright.words import awards, badges, prompts, terms
from game.scenes.boards.townwright.words.contrast import CONTRAST
from game.scenes.boards.townwright.words.hints import hint_for
from game.scenes.boards.townwright.words.narrator import Narrator
from game.scenes.play.actions import Actions
from game.scenes.play.advice import Advice, Hint, Locator
from game.scenes.play.design import BoardDesign
from game.scenes.play.layout import Places
from game.scenes.play.notices import Advised, KeyPressed, Notice, PositionChanged
from game.scenes.play.parts.prompt import looking_away
from game.scenes.play.preload import Preloader
from game.scenes.play.view import Flight, GameView, Layer, Timing
from game.scenes.play.words import Prompt
from game.scenes.results.finale import Finale
from game.ui.canvas import Canvas
from game.words.message import Message

_NARROWEST_TIP = 340


class TownwrightView(GameView):
    """Townwright's side of a board."""

    contrast = CONTRAST

    def __init__(self, table: TownwrightTable, actions: Actions) -> None:
        self._table, self._actions = table, actions
        self.draft = Draft(table, actions)
        self.words = Narrator(table, self.draft)
        self._market = MarketView(table, self.draft, actions)
        self._village = VillageView(table, self.draft)
        self._preloader = Preloader(table)

    def lay_out(self) -> Places:
        table = self._table
        table.refresh()
        if table.playback.played is None:
            self.draft.dropped_at = None
        # Beside the hand, a tip hides nothing of the village, nor what the others took.
        corner = table.layout.tokens
        tips = corner.move_to(width=max(corner.w, _NARROWEST_TIP)).move_to(topright=corner.topright)
        return Places(table.frame, table.layout.prompt, tips=tips)

    def preload(self) -> bool:
        table, first = self._table, self.draft.first
        if first is not None and table.is_asked(Phase.DRAFT):
            self._preloader.prepare(first, partial(pictures_after, table, first))
        else:
            self._preloader.prepare_turn(partial(next_pictures, table))
        return False

    def draw(self, canvas: Canvas, layer: Layer) -> None:
        table = self._table
        match layer:
            case Layer.TABLE:
                self._village.draw(canvas)
                self._draw_market(canvas)
                self._draw_own_side(canvas)
            case Layer.PLAYERS:
                draw_players(canvas, table, self._actions, self.words)
            case Layer.FLYING:
                for event, t in table.playback.in_flight:
                    animation.draw_flight(canvas, table, self.draft, event, t)
                preview_own_side(canvas, table, self.draft)

    def prompt(self, seat: int) -> Prompt:
        table = self._table
        if not table.is_asked(table.position.phase) and table.acting is not None:
            return Prompt(
                Message("{player}’s turn", player=table.players[table.acting].name),
                [Message("Click anywhere to hurry.")],
            )
        prompt = prompts.ask(table, self.draft, self._actions, table.players[seat].name)
        if table.viewed != seat:
            return looking_away(
                table,
                self._actions,
                prompt.title,
                Message("You are looking at {name}’s town."),
                Message("My town"),
            )
        return prompt

    def forced_moves(self) -> Sequence[Move]:
        return self._table.only_move()

    def timing(self, event: Event, by_hand: bool) -> Timing:
        return animation.timing(event, by_hand and event.seat in self._table.people)

    def flight_of(self, change: Change) -> Flight:
        return animation.flight_of(self._table, change)

    def hint(self, advice: Advice, places_of: Locator) -> Hint | None:
        move = advice.moves[0]
        advised = move.cells if isinstance(move, Take) else ()
        strayed = self.draft.aim not in (None, move) or self.draft.first not in (None, *advised)
        if strayed and not self._table.directed:
            return None  # Its words would stand beside some other move.
        return hint_for(self._table, self.draft, advice, places_of)

    def marks(self, moves: Sequence[Advice], places_of: Locator) -> Sequence[Hint | None]:
        return [self._mark(advice, places_of) for advice in moves]

    def landmarks(self) -> Mapping[str, FRect]:
        return teaching.landmarks(self._table.layout, hand.extent_of(self._table, self.draft))

    def react(self, notice: Notice) -> bool:
        draft = self.draft
        match notice:
            case KeyPressed(pygame.K_ESCAPE) if (
                draft.choice is not None and not self._table.held_back
            ):
                draft.clear()
                return True
            case PositionChanged():
                draft.clear()
                draft.peeking = False
                self._actions.open_tab(None)

            case Advised(advice):
                self._actions.look_back()
                self._actions.open_tab(None)
                draft.peeking = False
                if draft.choice != advice.moves[0]:
                    draft.clear()
        return False

    def _mark(self, advice: Advice, places_of: Locator) -> Hint | None:
        """A click on it chooses its move. Then the mark goes on to the button that confirms."""
        hint, move = self.hint(advice, places_of), advice.moves[0]
        if not hint or not isinstance(move, Take | Flip | Draw) or self._table.carried is not None:
            return hint
        if self.draft.choice == move:
            return replace(hint, places=places_of("main"), pins=())
        return replace(hint, on_pick=partial(self.draft.choose, move))

    def _draw_market(self, canvas: Canvas) -> None:
        table = self._table
        draw_stall(canvas, table.layout)
        pile.draw_pile(canvas, table, self.draft, self._actions)
        moving = any(isinstance(event, Built | Dealt) for event in table.playback.unlanded)
        choosing = table.is_asked(Phase.TOKEN) and not self.draft.peeking and not moving
        if choosing or table.tab == supply.TAB:
            supply.draw_choice(canvas, table, self._actions)
        else:
            self._market.draw(canvas)

        supply.draw_supply(canvas, table, self._actions)

    def _draw_own_side(self, canvas: Canvas) -> None:
        table = self._table
        chalkboard.draw_owned(canvas, table)
        hand.draw_hand(canvas, table, self.draft)
        if table.is_asked(Phase.DRAFT):
            offer_own_side(canvas, table, self.draft)


DESIGN = BoardDesign(
    TownwrightTable,
    TownwrightView,
    terms.STATS,
    teaching.TEACHING,
    score_meaning=Message("Scores: points, from buildings and civic tokens."),
    light=palette.LIGHT,
    finale=Finale(diorama.town, awards.feats, diorama.ASPECT, badges=badges.BADGES),
)
