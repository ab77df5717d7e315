"""The scene in which every game is played."""

from collections.abc import Callable
from typing import Any, final

from pygame import FRect

from game.rules.position import Position
from game.scenes.common import thumbnails
from game.scenes.common.players import players_of
from game.scenes.common.services import Services
from game.scenes.play.actions import Actions
from game.scenes.play.advice import Hint
from game.scenes.play.design import BoardDesign
from game.scenes.play.director import BoardMap, Companion, Director
from game.scenes.play.flow.announcer import Announcer
from game.scenes.play.flow.crier import Crier
from game.scenes.play.flow.hints import Adviser
from game.scenes.play.flow.marks import Marker
from game.scenes.play.flow.reactions import Reactions
from game.scenes.play.flow.reports import Reports
from game.scenes.play.flow.session import Session
from game.scenes.play.flow.turns import Flow
from game.scenes.play.flow.undo import TakeBack
from game.scenes.play.handles import Handles
from game.scenes.play.layout import Places
from game.scenes.play.notices import (
    Advised,
    GameEnded,
    Jumped,
    KeyPressed,
    Landed,
    Notice,
    PositionChanged,
    Stepped,
    TurnCame,
)
from game.scenes.play.particulars import Particulars
from game.scenes.play.parts import amounts, report
from game.scenes.play.parts.banner import Spots, draw_banner
from game.scenes.play.parts.cues import cue_banner, cue_prompt
from game.scenes.play.parts.marks import draw_marks
from game.scenes.play.parts.pointers import point_out
from game.scenes.play.parts.prompt import draw_glow, draw_prompt
from game.scenes.play.parts.top_bar import Bar, Heading, TopBar
from game.scenes.play.parts.tray import MoneyTray
from game.scenes.play.prompter import Prompter
from game.scenes.play.state import TableState
from game.scenes.play.toolbar import Toolbar
from game.scenes.play.view import Layer
from game.scenes.play.words import Banner
from game.scenes.results.outcome import Outcome
from game.scenes.results.scene import show_results
from game.scenes.sheets.recap import Recap
from game.table.match import Match
from game.table.review import Bookmark
from game.table.seats import Seat
from game.ui.access.controls import Control
from game.ui.canvas import Canvas
from game.ui.stage import Scene
from game.words.message import Message

_ALWAYS_LIVE = ("menu", "stars", "undo", "redo", "hint", "log", "rules", "mute")


@final
class BoardScene(Scene):
    """Owns the flow and the shared parts, and holds one game's `GameView`."""

    def __init__(self, services: Services, match: Match, design: BoardDesign[Any]) -> None:
        super().__init__(services.stage)
        self.match, self.design = match, design
        self.session = session = Session(services, match)
        self.flow = Flow(session)
        self.table: TableState[Any] = design.table(session)
        self._marker = Marker(session, self.table)
        self.actions = Actions(session, self.table, self.flow, self._marker)
        self.view = design.view(self.table, self.actions)
        self.flow.show_on(self.view)
        session.notify = self._on_notice
        self.places: Places
        self._handles = handles = Handles(
            services,
            match,
            self.table,
            self.actions,
            self.view.words,
            self.view.contrast,
            bring_into_view=lambda advice: self._on_notice(Advised(advice)),
            seek=self.flow.seek,
            show_results=self._show_results,
            catch_up=self.flow.reconsider,
        )
        self._adviser = Adviser(session, self.table)
        self._announcer = Announcer(session, self.view.words, design.teaching.tip_for)
        self._reactions = Reactions(session, self.view.words.progress)
        self._toolbar = Toolbar(
            handles, TakeBack(session, self.flow, self.view.words), self._adviser, design.teaching
        )
        self._prompter = Prompter(
            session, handles, self.view, self._adviser, design.reveals_end_turns
        )
        self._crier = Crier(session, self.table, self.view.words, design.stats)
        self._reports = Reports(session, self.table, self.view.words, self._crier, design)
        self._top_bar = TopBar()
        self._tray = MoneyTray(self.table, design.tray) if design.tray else None
        self.particulars = Particulars(session, self.table, design.teaching, self._adviser)
        self.companion: Companion | None = None
        self._seen: Position | None = None

    @property
    def director(self) -> Director | None:
        """The lesson or the review that is in charge, if one is."""
        return self.session.director

    def direct(self, make: Callable[[Handles], Director]) -> None:
        """Put a lesson or a review in charge."""
        self.session.director = make(self._handles)

    def accompany(self, make: Callable[[Handles], Companion]) -> None:
        """Let a guide join the table."""
        self.companion = make(self._handles)

    def come_from(self, bookmark: Bookmark) -> None:
        """Say that this is a second try, and keep the way back to its review."""
        self._toolbar.bookmark = bookmark
        detail = Message("The finished game stays as it was. The menu leads back to its review.")
        self.session.banners.announce(Banner(Message("A second try"), detail, important=True))

    def recap(self) -> Recap:
        """Return the sheet that says where a resumed game stands."""
        return Recap(
            self.stage,
            self.match,
            self.view.words.narrate,
            self.design.score_meaning,
            self.view.preload,
        )

    def hint(self, canvas: Canvas) -> Hint | None:
        """Return the hint on show. Call it once the table is drawn, since it points at controls."""
        table = self.table
        if table.advice is None or table.deciding is None or table.viewed != table.person:
            return None
        return self.view.hint(table.advice, canvas.places_of)

    def landmarks(self) -> dict[str, FRect]:
        """Return the parts of the table that a lesson can point at, by name."""
        return {**self.places.landmarks(), **self.view.landmarks()}

    def audience(self) -> tuple[list[Seat], list[Seat]]:
        """Return the people at the table, and those to whom the screen speaks now."""
        seats, table = self.match.seats, self.table
        if self.director and not table.is_review:
            return [], []  # A lesson's seat is nobody's own.
        people = [seats[seat] for seat in table.people]
        to_all = (
            self.match.position.to_move is None or table.is_review or self.stage.top is not self
        )
        return people, people if to_all else [seats[table.person]]

    def update(self, dt: float) -> bool:
        self._crier.update()
        coins = self._tray and self._tray.coins
        session = self.session
        banners = None if self._news_waits else session.banners
        movers = self.flow, self._adviser, banners, session.pan, coins, self.director
        onlookers = self._announcer, self._marker, self._reactions, self.particulars, self.companion
        moved = [mover.update(dt) for mover in (*movers, *onlookers) if mover]
        return any([*moved, self.view.preload(), self.view.update(dt)])

    def settle(self) -> None:
        session = self.session
        if (players := players_of(self.match)) != session.players:
            session.players = players
            self._adviser.dismiss()
            self.flow.reconsider()
            if session.person not in self.match.people:
                session.person = next(iter(self.match.people), session.person)
        if self._seen is not self.match.position:
            self._seen, session.refusal, session.curtain_lifted = self.match.position, None, False
            self._on_notice(PositionChanged())
        if (seat := self.table.person_to_move) is not None:
            self._announcer.pass_mouse_to(seat)
        session.pan.follow(self.table.viewed)
        self.places = self.view.lay_out()
        if self._tray:
            self._tray.settle(self.places.frame.tray, self.view.tray_tokens())

    def draw(self, canvas: Canvas) -> None:
        table, view, frame = self.table, self.view, self.places.frame
        canvas.title = self.particulars.title
        canvas.wash(self.design.light.sky)
        view.draw(canvas, Layer.TABLE)
        hint = self._draw_prompt(canvas)
        view.draw(canvas, Layer.PLAYERS)
        if self._tray:
            self._tray.draw(canvas)
        bar = self._draw_top_bar(canvas)
        if self.director:
            self.director.draw(canvas, BoardMap(bar.reserved, self.places, self.landmarks(), hint))
        if hint:
            point_out(canvas, table, hint, self.places.prompt)
        else:
            draw_marks(canvas, view.marks(self._marker.moves, canvas.places_of))
        if table.carried is None:
            self._reactions.speech.draw(canvas, self.stage, table.players, frame.players)
        if self.companion and self.companion.speaking:
            self.companion.draw(canvas, BoardMap(bar.reserved, self.places, self.landmarks(), hint))
        view.draw(canvas, Layer.FLYING)
        amounts.draw_changes(canvas, table, self.design.stats, frame.players, view.flight_of)
        if (banner := self.session.banners.showing) and not self._news_waits:
            cue_banner(canvas, banner)
            spots = Spots(self.places.centre_of_news, bar.middle, self.places.room_for_tips())
            draw_banner(canvas, banner, self.session.banners.age_s, spots, table.motion.reduced)
        view.draw(canvas, Layer.TOP)
        if self._reports.showing:
            above = frame.table.move_to(height=self.places.prompt.top - frame.table.top - 8)
            self._reports.draw(canvas, above)

    def allows_press(self, control: Control | None) -> bool:
        key, table = control.key if control else None, self.table
        self._reports.showing = None
        if key == report.KEY or (self._announcer.handing_over and key not in _ALWAYS_LIVE):
            return False
        self.session.refusal = None
        self.session.banners.dismiss()
        watching = table.playback.played and table.deciding is None and not table.directed
        self.flow.hurry()
        return not watching or key in _ALWAYS_LIVE

    def on_key(self, key: int, modifiers: int) -> None:
        if self._reports.on_key(key, modifiers):
            return
        if (self.companion and self.companion.on_key(key)) or self.view.react(KeyPressed(key)):
            return
        self.session.refusal = None
        self._toolbar.on_key(key, modifiers)
        if self.director:
            self.director.on_key(key)

    def on_resize(self) -> None:
        self.flow.hurry()

    def on_leave(self) -> None:
        self.flow.stop()
        self._reactions.stop()
        self._reports.showing = None
        if self.director is None:
            self.session.playback.finish()
            self.session.banners.clear()
            self.session.curtain_lifted = False  # The picture is for everyone's eyes.
            store = self.session.services.store
            store.keep(self.match.save)
            thumbnails.store(self, store.path_of(self.match.save))

    @property
    def _news_waits(self) -> bool:
        """Whether the next banner would lie over the table while a companion speaks."""
        banner = self.session.banners.showing
        return bool(banner and banner.detail and self.companion and self.companion.speaking)

    def _on_notice(self, notice: Notice) -> None:
        if self.view.react(notice):
            return
        match notice:
            case Stepped(played):
                self._crier.on_step(played)
            case Jumped():
                self._crier.start_afresh()
            case Landed(event):
                self._announcer.on_landed(event)
            case TurnCame(seat, by_play):
                self._announcer.on_turn(seat, by_play)
            case GameEnded():
                self.session.banners.clear()
                if self.director is None:
                    self._show_results(counting=True)

    def _draw_prompt(self, canvas: Canvas) -> Hint | None:
        """Return the hint, which may point at the prompt's buttons too."""
        table, rect, hint = self.table, self.places.prompt, self.hint(canvas)
        if (beckoning := self._announcer.beckoning).running:
            draw_glow(canvas, rect, 1 - beckoning.progress**2)
        prompt = self._prompter.prompt(hint)
        seat = table.acting if prompt.about is None else prompt.about
        speaker = None if seat is None else table.players[seat]
        named = len(table.people) > 1 and table.deciding is not None and not table.directed
        asleep = self._announcer.handing_over
        mood = "calm" if seat is None else table.mood(seat)
        draw_prompt(canvas, rect, prompt, speaker, named, asleep, mood)
        cue_prompt(canvas, table, rect, prompt, hinting=hint is not None and table.carried is None)
        hint = hint and self.hint(canvas)
        self._crier.on_show = prompt, hint
        return hint

    def _draw_top_bar(self, canvas: Canvas) -> Bar:
        own, trouble = self.particulars, self.session.services.store.trouble
        heading = Heading(
            own.title, self.design.light, self._toolbar.open_menu, trouble, own.plaque
        )
        return self._top_bar.draw(
            canvas,
            self.places.frame.top_bar,
            heading,
            self.view.words.progress(),
            self._toolbar.tools(),
            reserved=self.director.bar_width if self.director else 0,
        )

    def _show_results(self, counting: bool = False) -> None:
        sheet, design = self.view.words.score_sheet(), self.design
        outcome = Outcome(self.match, sheet, design.finale, design.light)
        show_results(self.session.services, outcome, counting, self.particulars.visit)
