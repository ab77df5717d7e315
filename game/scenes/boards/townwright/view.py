"""Puts the parts of the Townwright board together, on the shared table."""

from collections.abc import Iterator
from functools import partial

import pygame
from pygame import FRect

from game.rules.events import Change, Event
from game.rules.townwright import TownwrightPosition
from game.rules.townwright.deal import TURNS
from game.rules.townwright.events import Building, Built, Dealt, Flipped, Phase, Took
from game.rules.townwright.moves import Draw, Flip, Take
from game.scenes.boards.townwright import animation, layout, teaching
from game.scenes.boards.townwright.choices import Choices
from game.scenes.boards.townwright.deeds import Deeds
from game.scenes.boards.townwright.draft import Draft
from game.scenes.boards.townwright.preload import next_pictures
from game.scenes.boards.townwright.shown import Shown
from game.scenes.boards.townwright.views import pile, supply
from game.scenes.boards.townwright.views.city import CityView
from game.scenes.boards.townwright.views.hand import draw_hand
from game.scenes.boards.townwright.views.last_turns import draw_recent
from game.scenes.boards.townwright.views.market import MarketView
from game.scenes.boards.townwright.words import log, previews, prompts, terms
from game.scenes.boards.townwright.words.hints import hint_for
from game.scenes.common.services import Services
from game.scenes.play.flow.hints import Advice, Hint, Locator
from game.scenes.play.parts.players import draw_player
from game.scenes.play.parts.prompt import Prompt
from game.scenes.play.parts.top_bar import GAME_OVER, Progress
from game.scenes.play.per_position import PerPosition
from game.scenes.play.playback import Timing
from game.scenes.play.scene import Board
from game.scenes.results.scene import ScoreSheet
from game.table.match import Match
from game.ui import widgets
from game.ui.access.controls import Control
from game.ui.canvas import Canvas
from game.ui.draw import theme
from game.ui.draw.art import Picture
from game.ui.draw.rects import Point
from game.ui.text.tooltip import Row
from game.ui.text.typography import counted
from game.ui.widgets.tooltip import draw_tooltip

_FLIP, _DRAFT, _PAY, _TOKEN = _STEPS = "Flip", "Take two", "Pay", "Token"


class TownwrightBoard(Board[TownwrightPosition]):
    stats = terms.STATS
    teaching = teaching.TEACHING
    score_meaning = "Points, from buildings and civic tokens"
    choices = PerPosition(Choices)
    opens_a_turn = (Took,)

    def __init__(self, services: Services, match: Match) -> None:
        super().__init__(services, match)
        self.layout = layout.arrange(self.frame)
        self.draft = Draft(self)
        self.city = CityView(self)
        self.deeds = Deeds(match, self.flow.playback)
        self.shown = Shown.of(self.position, self.flow.playback)
        self.peeking = False
        """The sheet of tokens is put aside, to look at the market."""

        self.dropped_at: Point | None = None
        """Where the cards of the step on show were let go, if they were dragged."""

        self._market = MarketView(self)
        self._tab = "City"

    @property
    def prompt_rect(self) -> FRect:
        return self.layout.prompt

    @property
    def shown_round(self) -> int:
        return (self.before or self.position).round

    def turns_left(self) -> int:
        """Of whoever is acting, this one included."""
        return TURNS - self.shown_round + 1

    def is_asked(self, phase: Phase) -> bool:
        """Whether a person is to decide now, in this phase, with no turn still being shown."""
        if self.flow.deciding is None or self.position.phase is not phase:
            return False
        return self.shown_round == self.position.round

    def titles(self, thing: str) -> list[str]:
        """Wordings of whose city or hand is on show."""
        if self.match.people == [self.viewed]:
            return [f"Your {thing}"]
        return [f"{self.players[self.viewed].name}’s {thing}", thing.title()]

    def can_put_back(self) -> bool:
        """Whether a pair that waits for its payment may go back to the market."""
        return self.director is None and self.match.history[-1].step.by == "person"

    def show_own(self) -> None:
        super().show_own()
        self._tab = "City"

    def toggle_peek(self) -> None:
        self.peeking = not self.peeking

    def next_pictures(self) -> Iterator[Picture]:
        return next_pictures(self)

    def settle(self) -> None:
        super().settle()
        self.shown = Shown.of(self.position, self.flow.playback)
        if self.flow.playback.played is None:
            self.dropped_at = None

    def bring_into_view(self, advice: Advice) -> None:
        self.show_own()
        self.peeking = False
        if self.draft.choice != advice.moves[0]:
            self.draft.clear()

    def on_new_position(self) -> None:
        self.draft.clear()
        self.peeking = False

    def on_resize(self) -> None:
        super().on_resize()
        self.layout = layout.arrange(self.frame)

    def on_key(self, key: int, modifiers: int) -> None:
        if key == pygame.K_ESCAPE and self.draft.choice is not None and not self.flow.held_back:
            self.draft.clear()
        else:
            super().on_key(key, modifiers)

    def draw_table(self, canvas: Canvas) -> None:
        if self.is_asked(Phase.TOKEN) and not self.peeking and not self._cards_are_moving():
            supply.draw_choice(canvas, self)
        else:
            self._market.draw(canvas)
        pile.draw_pile(canvas, self)
        pile.draw_turns_left(canvas, self)
        draw_recent(canvas, self)
        if tabs := self.layout.tabs:
            names = [(name, name) for name in ("City", "Civic tokens")]
            widgets.choice(canvas, "tab", tabs, names, self._tab, self._choose_tab)
        if not tabs or self._tab == "City":
            self.city.draw(canvas)
        if not tabs or self._tab != "City":
            supply.draw_supply(canvas, self)
        draw_hand(canvas, self)
        if self.is_asked(Phase.DRAFT):
            self._offer_own_side(canvas)

    def draw_above(self, canvas: Canvas) -> None:
        for event, t in self.flow.playback.in_flight:
            animation.draw_flight(canvas, self, event, t)
        if canvas.attention.hovered == "own side" and self.is_asked(Phase.DRAFT):
            purchase = self.draft.purchase
            card = (
                previews.purchase_tooltip(purchase, self.match, len(self.position.supply))
                if purchase
                else previews.pile_tooltip(self.shown.top)
            )
            draw_tooltip(
                canvas, card, self.layout.own_side.inflate(4, 0).move(0, -self.layout.hand.h)
            )

    def draw_card_of(self, canvas: Canvas, seat: int, card: FRect) -> None:
        player = self.players[seat]
        points = counted(self.number(seat, "points"), "point")
        cards = counted(len(self.shown.towns[seat].hand), "card")
        deciding = seat == self.flow.deciding == self.acting and not self.is_review
        draw_player(
            canvas,
            seat,
            card,
            player,
            captions=[f"Your turn · {points}" if deciding else f"{points} · {cards}", points],
            numbers=[(stat, self.number(seat, stat.track)) for stat in terms.PRODUCTION],
            acting=seat == self.acting,
            viewed=seat == self.viewed,
            on_click=partial(self.view, seat),
        )

    def place_of_number(self, seat: int, track: str) -> Point:
        card = self.frame.players[seat]
        if track == "points":
            return card.centerx, card.y + card.h * 0.45
        index = [stat.track for stat in terms.PRODUCTION].index(track)
        return card.x + card.w * (index + 0.5) / len(terms.PRODUCTION), card.bottom - 20

    def progress(self) -> Progress:
        if self.acting is None:
            return GAME_OVER
        started = self.flow.playback.started
        phase = started[-1].phase if started else self.position.phase
        step = {Phase.PAY.value: _PAY, Phase.TOKEN.value: _TOKEN}.get(phase, _DRAFT)
        if isinstance(self.draft.choice, Flip) or any(isinstance(e, Flipped) for e in started[-1:]):
            step = _FLIP
        last = self.turns_left() == 1
        words = "Last turn" if last else f"Turn {self.shown_round} of {TURNS}"
        return Progress(words, _STEPS, step, last)

    def ask(self, seat: int) -> Prompt:
        if not self.is_asked(self.position.phase) and self.acting is not None:
            title = f"{self.players[self.acting].name}’s turn"
            return Prompt(title, ["Click anywhere to hurry."])
        prompt = prompts.ask(self, self.players[seat].name)
        if self.viewed != seat:
            return self.looking_away(prompt.title, "city")
        return prompt

    def timing(self, event: Event, by_hand: bool) -> Timing:
        return animation.timing(event, by_hand and event.seat in self.match.people)

    def source_of(self, change: Change) -> Point | None:
        if change.seat != self.viewed:
            return None
        if isinstance(change.cause, Building):
            return self.city.place_of(change.cause.card, self.shown.towns[change.seat])
        return self.layout.city.centerx, self.layout.city.bottom - 24

    def narrate(self, event: Event) -> Row | None:
        return log.narrate(event, self.players)

    def last_deed(self, seat: int) -> list[str]:
        deed = self.deeds.latest_deed(seat)
        return log.deed(deed) if deed else []

    def hint_for(self, advice: Advice, places_of: Locator) -> Hint:
        return hint_for(self, advice, places_of)

    def hint(self, canvas: Canvas) -> Hint | None:
        # Its words would stand beside a button that makes some other move.
        advice, aim = self.advice, self.draft.aim
        strayed = advice and aim and aim != advice.moves[0] and not self.director
        return None if strayed else super().hint(canvas)

    def landmarks(self) -> dict[str, FRect]:
        return super().landmarks() | teaching.landmarks(self.layout)

    def score_sheet(self) -> ScoreSheet:
        return log.score_sheet(self.position)

    def _offer_own_side(self, canvas: Canvas) -> None:
        """Carried cards are dropped on the right. Chosen ones go there by a click on the city."""
        control = Control("own side", self.layout.own_side)
        if move := self.draft.carried:
            control.on_drop = partial(self._drop, move)
        elif isinstance(self.draft.choice, Take | Draw) and self.viewed == self.person:
            control.rect, control.on_click = self.layout.city, self.draft.confirm
        else:
            return
        canvas.add(control)
        lit = canvas.attention.hovered == control.key
        canvas.panel(control.rect.inflate(6, 6), None, 17, theme.ACCENT, 5 if lit else 3)

    def _drop(self, move: Take | Draw) -> None:
        self.draft.drop(move)
        self.dropped_at = self.stage.input.pointer

    def _cards_are_moving(self) -> bool:
        return any(isinstance(event, Built | Dealt) for event in self.flow.playback.unlanded)

    def _choose_tab(self, tab: str) -> None:
        self._tab = tab
