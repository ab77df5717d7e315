"""Puts the parts of the Skygardens board together, on the shared table."""

from collections.abc import Sequence

import pygame
from pygame import FRect

from game.rules.events import Change, Event
from game.rules.position import Move
from game.rules.skygardens import SkygardensPosition
from game.rules.skygardens.city import City
from game.rules.skygardens.events import Built, Claim, Phase, TileEffect, Upgraded
from game.scenes.boards.skygardens import animation, layout, shown, teaching
from game.scenes.boards.skygardens.choices import Choices
from game.scenes.boards.skygardens.draft import Draft, forced_moves
from game.scenes.boards.skygardens.views import overview
from game.scenes.boards.skygardens.views.city import CityView
from game.scenes.boards.skygardens.views.repayment import draw_repayment
from game.scenes.boards.skygardens.views.slots import draw_slots
from game.scenes.boards.skygardens.views.supply import draw_supply
from game.scenes.boards.skygardens.words import log, terms
from game.scenes.boards.skygardens.words.hints import hint_for
from game.scenes.boards.skygardens.words.previews import action_tooltip
from game.scenes.boards.skygardens.words.prompts import prompt_for
from game.scenes.common.services import Services
from game.scenes.play import layout as shared_layout
from game.scenes.play.flow.hints import Advice, Hint, Locator
from game.scenes.play.parts.prompt import Prompt
from game.scenes.play.parts.top_bar import GAME_OVER, Progress
from game.scenes.play.per_position import PerPosition
from game.scenes.play.playback import Timing
from game.scenes.play.scene import Board
from game.scenes.results.scene import ScoreSheet
from game.table.match import Match
from game.ui.canvas import Canvas
from game.ui.draw import rects, theme
from game.ui.draw.rects import Point
from game.ui.text.tooltip import Row
from game.ui.text.typography import Span, Text, counted

_ACT, _ACTIVATE = "Build or upgrade", "Activate a line"
_PHASES: dict[str, str] = {Phase.ACTION: _ACT, Phase.LINE: _ACTIVATE, Phase.USE: _ACTIVATE}


class SkygardensBoard(Board[SkygardensPosition]):
    stats = terms.STATS
    teaching = teaching.TEACHING
    score_meaning = "Points, less 1 for each empty space and each loan"
    choices = PerPosition(Choices)
    money = "cash"
    side_panel_height = overview.PANEL_HEIGHT
    reveals_end_turns = False

    def __init__(self, services: Services, match: Match) -> None:
        super().__init__(services, match)
        self.layout = layout.arrange(self.frame)
        self.draft = Draft(self)
        self.shown = self.position
        """The pieces as they are on show."""

        self._city = CityView(self)

    @property
    def own_city(self) -> City:
        return self.position.cities[self.person]

    @property
    def prompt_rect(self) -> FRect:
        return self.layout.prompt

    @property
    def banner_centre(self) -> Point:
        """Over the pool, clear of the city, until the choice of repayment takes that place."""
        banner = self.banners.showing
        if banner is None:
            return super().banner_centre
        width, height = banner.render(1).size
        if self.position.phase is Phase.REPAY:
            return max(self.layout.mat.right - width / 2, width / 2), self.layout.mat.centery
        place = rects.centred(width + 16, height + 16, self.layout.publics.center)
        return place.clamp(self.stage.bounds.move_to(height=self.prompt_rect.top)).center

    def is_asked(self, *phases: Phase) -> bool:
        """Whether a person is to decide now, in one of these phases, and sees their own city."""
        return self.flow.deciding == self.viewed and self.position.phase in phases

    def latest_action(self, seat: int) -> Built | Upgraded | None:
        kinds: tuple[type[Built | Upgraded], ...] = Built, Upgraded
        return self.latest(seat, kinds)

    def arrange(self) -> shared_layout.Frame:
        """The miniatures need full cards, and matter more than the panel of rounds."""
        arranged = super().arrange()
        if arranged.players[0].h < overview.LEAST_CARD:
            return shared_layout.arrange(self.stage.bounds, len(self.players), side_panel_height=0)
        return arranged

    def settle(self) -> None:
        super().settle()
        self.shown = self._pieces_on_show()

    def on_new_position(self) -> None:
        self.draft.start_afresh()

    def on_jump(self) -> None:
        self.draft.reopen_questions()

    def on_resize(self) -> None:
        super().on_resize()
        self.layout = layout.arrange(self.frame)

    def on_key(self, key: int, modifiers: int) -> None:
        if key == pygame.K_ESCAPE and self.draft.chosen is not None:
            self.draft.put_back()
        else:
            super().on_key(key, modifiers)

    def on_landed(self, event: Event) -> None:
        if self.director or not self.match.history:
            return
        step = self.match.history[-1].events
        if banner := log.banner(event, step, self.position, self.players):
            self.banners.announce(banner)

    def view(self, seat: int) -> None:
        self.draft.put_back()
        super().view(seat)

    def forced_moves(self) -> Sequence[Move]:
        return forced_moves(self.choices)

    def draw_table(self, canvas: Canvas) -> None:
        if self.position.phase is Phase.REPAY and self.flow.deciding is not None:
            draw_repayment(canvas, self)
        else:
            draw_supply(canvas, self)
        self._city.draw(canvas)
        draw_slots(canvas, self)
        if panel := self.frame.side_panel:
            overview.draw_rounds(canvas, self, panel)

    def draw_above(self, canvas: Canvas) -> None:
        animation.draw_flights(canvas, self)

    def draw(self, canvas: Canvas) -> None:
        """The preview comes last, so that no banner can hide it."""
        super().draw(canvas)
        action = self.draft.considered(canvas.attention.hovered)
        if action and self.viewed == self.person:
            card = action_tooltip(action, self.choices.outcome(action), self.layout.roomy)
            self.draw_preview(canvas, card, self.layout.beside_city(action.space))

    def draw_card_of(self, canvas: Canvas, seat: int, card: FRect) -> None:
        super().draw_card_of(canvas, seat, card)
        overview.draw_on_card(canvas, self, seat, card)

    def reserved_on(self, card: FRect) -> float:
        return overview.miniature_width(card) + 6

    def captions_of(self, seat: int) -> Sequence[Text]:
        usual = super().captions_of(seat)
        if seat == self.flow.deciding:
            return usual
        if left := overview.spaces_left(self.shown, seat):
            wordings = f"{counted(left, 'space')} left", f"{left} left"
            return [(Span(words, theme.LOSS),) for words in wordings]
        if (points := self.position.head_start(seat)) and not self.latest_action(seat):
            return [f"Head start +{points}", f"Start +{points}"]
        return usual

    def progress(self) -> Progress:
        table, started = self.shown, self.flow.playback.started
        phase: str = self.position.phase
        if started and self.flow.deciding is None:
            phase = started[-1].phase
        if phase == Phase.OVER:
            return GAME_OVER
        if phase == Phase.REPAY:
            return Progress("Play is over", ("Repay loans",), "Repay loans")
        warned = any(overview.spaces_left(table, seat) for seat in range(len(self.players)))
        ending = warned or table.round == table.rounds
        words = f"Round {table.round} of {table.rounds}"
        return Progress(words, (_ACT, _ACTIVATE), _PHASES.get(phase), ending)

    def ask(self, seat: int) -> Prompt:
        prompt = prompt_for(self, self.players[seat].name)
        return prompt if self.viewed == seat else self.looking_away(prompt.title, "city")

    def timing(self, event: Event, by_hand: bool) -> Timing:
        return animation.timing(event, by_hand)

    def source_of(self, change: Change) -> Point | None:
        cause = change.cause
        if not isinstance(cause, TileEffect | Claim) or change.seat != self.viewed:
            return None
        # What lay on a structure in the pool came along with it.
        return self.layout.spaces[
            self.position.space if cause.space is None else cause.space
        ].center

    def narrate(self, event: Event) -> Row | None:
        return log.narrate(event, self.players)

    def last_deed(self, seat: int) -> list[str]:
        action = self.latest_action(seat)
        return log.deed(action) if action else []

    def bring_into_view(self, advice: Advice) -> None:
        self.draft.put_back()

    def landmarks(self) -> dict[str, FRect]:
        return super().landmarks() | teaching.landmarks(self.layout, self.frame.side_panel)

    def hint_for(self, advice: Advice, places_of: Locator) -> Hint:
        return hint_for(self, advice, places_of)

    def score_sheet(self) -> ScoreSheet:
        return log.score_sheet(self.position, self.match.history[-1].events, self.players)

    def _pieces_on_show(self) -> SkygardensPosition:
        playback = self.flow.playback
        if put_down := self.draft.put_down:
            return shown.partway(
                self.position, self.position, self.match.preview([put_down]).events
            )
        if playback.played is None or (before := self.before) is None:
            return self.position
        events = playback.played.events
        return shown.partway(before, self.position, events[: len(events) - len(playback.unlanded)])
