"""Ties the window, the player's files and the screens together."""

import gc
import logging
import random
from collections.abc import Callable, Sequence
from datetime import date
from functools import cache, partial
from pathlib import Path

from game.rules.ruleset import SetupError
from game.scenes.boards.feats import feats_of
from game.scenes.boards.registry import BOXES
from game.scenes.common.dialogs import Answer, Dialog, tell
from game.scenes.common.reading_aloud import ReadingAloud
from game.scenes.common.safekeeper import Safekeeper
from game.scenes.common.services import Navigator, Services
from game.scenes.dropped_files import DroppedFiles
from game.scenes.guided.guide import Guide
from game.scenes.guided.reviewer import Reviewer
from game.scenes.guided.tutor import Tutor
from game.scenes.menus.daily import DailyPage
from game.scenes.menus.home import Home
from game.scenes.menus.journey.scene import JourneyMap
from game.scenes.menus.my_games import MyGames
from game.scenes.menus.records.scene import Records
from game.scenes.menus.setup import SetUp
from game.scenes.menus.setup.quick import quick_lineup
from game.scenes.play.scene import BoardScene
from game.table import lineup
from game.table.bot_worker import BotWorker
from game.table.daily import Dailies
from game.table.journey.progress import Journey
from game.table.match import Match
from game.table.review import Bookmark
from game.table.storage import files, tips
from game.table.storage.family import Family
from game.table.storage.logbook import Logbook
from game.table.storage.own_files import OwnFiles
from game.table.storage.settings import SettingsFile
from game.table.storage.store import Opened, Store
from game.ui.access.voice import Speaker
from game.ui.app import App
from game.ui.audio.music import Music
from game.ui.draw import cache as pictures
from game.ui.draw import contrast
from game.ui.stage import Scene
from game.ui.text import typography
from game.words import catalogue
from game.words.languages import LANGUAGES, SOURCE, Language
from game.words.message import Message

LOG_FILE = "citybox.log"
HOME_PIECE = "home"
"""The music of the menus. Each game's piece has the game's id."""


_log = logging.getLogger(__name__)


class Shell(Navigator):
    """Makes the services, and leads from one screen to another."""

    def __init__(
        self,
        app: App,
        folder: Path,
        worker: BotWorker,
        rng: random.Random,
        speaker: Speaker,
        system_language: Language = SOURCE,
    ) -> None:
        self._app, self._stage, self._folder = app, app.stage, folder
        self._system_language = system_language
        self._language: Language | None = None
        settings = SettingsFile(folder / "settings.json")
        store, own_files = Store(folder / "saves"), OwnFiles(folder)
        for each in (folder, store.folder):
            files.sweep(each)
        own_files.prepare()
        family = Family(folder / "profiles")
        logbook = Logbook(folder / "records", store, family, feats_of)
        journey = Journey((stop for box in BOXES.values() for stop in box.stops), family)
        terms = {game: box.daily for game, box in BOXES.items()}
        dailies = Dailies(terms, logbook, folder / "daily")
        self.services = Services(
            app.stage,
            store,
            own_files,
            settings,
            family,
            logbook,
            journey,
            dailies,
            worker,
            rng,
            self,
        )
        self._safekeeper = Safekeeper(self.services)
        self.music = Music(app.stage.sounds)
        app.on_full_screen_key = self._toggle_full_screen
        app.on_file_dropped, app.on_close = self.open_file, self.quit
        app.on_time, app.on_frame = self._pass_time, ReadingAloud(self.services, speaker).update
        app.placement.restore(settings.values.window, settings.values.maximised)
        self._obey_settings()
        _exempt_code_from_collection()

    def home(self) -> None:
        self.services.family.refresh()
        self._show(Home(self.services), HOME_PIECE)
        self._safekeeper.air_complaints()

    def set_up(self, game: str) -> None:
        self.services.family.refresh()
        self.services.logbook.refresh()
        self._show(SetUp(self.services, game), game)

    def daily(self, game: str | None = None, day: date | None = None) -> None:
        self.services.family.refresh()
        self._show(DailyPage(self.services, game, day), HOME_PIECE)

    def turn_music_to(self, game: str) -> None:
        self.music.wanted = game

    def journey(self, town_id: str | None = None, travellers: Sequence[str] = ()) -> None:
        self.services.family.refresh()
        self._show(JourneyMap(self.services, town_id, travellers), HOME_PIECE)

    def start(self, game: str, options: lineup.Choices, players: int) -> None:
        # A set-up that is open stores its choices as it leaves.
        self._stage.clear()
        chosen = quick_lineup(self.services, game, options, players)
        try:
            self.begin(lineup.begin(game, chosen, self.services.rng))
        except SetupError as error:
            self.home()
            tell(self._stage, Message("The game cannot start"), error.reason)

    def maps(self) -> None:
        from game.scenes.map_editor.shelf import Shelf

        self._show(Shelf(self.services), HOME_PIECE)

    def edit_map(self, source: str | None, on_saved: Callable[[Path], object]) -> None:
        from game.scenes.map_editor.shelf import open_editor

        open_editor(self.services, source, on_saved)

    def my_games(self) -> None:
        self.services.family.refresh()
        self._show(MyGames(self.services), HOME_PIECE)

    def records(self) -> None:
        self.services.family.refresh()
        self._show(Records(self.services), HOME_PIECE)
        self._safekeeper.air_complaints()

    def play(self, match: Match) -> None:
        self._attend(match)

    def begin(self, match: Match) -> None:
        board, services = self._attend(match), self.services
        game = match.save.game
        untried = [seat for seat in match.seats if not services.logbook.has_played(seat, game)]
        newcomer = tips.is_news(f"{game}: how to win", untried, services.family, services.settings)
        board.particulars.brief(opening=True)
        # A town that teaches says how to win by itself. Otherwise that card comes first.
        if newcomer and not (board.companion and board.companion.has_more):
            board.particulars.tell_how_to_win()

    def learn(self, game: str, step: int = 0) -> None:
        lesson = BOXES[game].lesson
        self._lay_out(lesson.match_at(game, step)).direct(partial(Tutor, lesson=lesson, step=step))

    def review(self, match: Match, bookmark: Bookmark | None = None) -> None:
        self.services.logbook.secure(match.save.created)
        # A copy is reviewed, which nothing saves, so that the game itself cannot change.
        self._lay_out(match.for_review()).direct(partial(Reviewer, bookmark=bookmark))

    def try_again(self, bookmark: Bookmark) -> None:
        self._attend(bookmark.second_try()).come_from(bookmark)

    def resume(self, opened: Opened) -> None:
        match = opened.match
        board = self._attend(match)
        if match.history and match.position.to_move is not None:
            self._stage.push(board.recap())
        if opened.recovered:
            tell(
                self._stage,
                Message("This game’s save was damaged"),
                Message(
                    "Citybox opened the previous copy instead, so the very last move may need to "
                    "be made again. The damaged file is kept in the saves folder."
                ),
            )

    def open_file(self, path: Path) -> None:
        """Take a file that was dropped on the window, or double-clicked."""
        DroppedFiles(self.services, self._set_up_with).take(path)

    def apply_settings(self) -> None:
        self._obey_settings()
        self.services.settings.write()

    def quit(self) -> None:
        """End the program, unless that would lose moves that could not be saved."""
        for scene in self._stage.scenes:
            if isinstance(scene, BoardScene):
                self.services.store.keep(scene.match.save)
        self._safekeeper.quit()

    def recover(self, error: Exception) -> None:
        """Turn an unexpected error into a log entry and an apology."""
        _log.error("Unexpected error", exc_info=error)
        already_apologising = any(isinstance(scene, _Apology) for scene in self._stage.scenes)
        self._stage.abandon()
        self.services.worker.withdraw()
        if not already_apologising:
            words = Message(
                "Your game is saved up to its last move, and you can continue it from the home "
                "screen. The details are in {path}",
                path=str(self._folder / LOG_FILE),
            )
            answers = [Answer(Message("Quit")), Answer(Message("Home screen"), self.home)]
            self._stage.push(
                _Apology(self._stage, Message("Sorry, something went wrong"), words, answers)
            )

    def _show(self, screen: Scene, piece: str) -> None:
        self._stage.show(screen)
        self.music.wanted = piece

    def _pass_time(self, dt: float) -> bool:
        self.music.update(dt, self._stage.life.awake)
        if not isinstance(self._stage.scenes[0], BoardScene):
            self.services.logbook.work()
        return self._safekeeper.update(dt)

    def _attend(self, match: Match) -> BoardScene:
        """Show a match that is saved from now on."""
        match.reseat(self.services.family.as_now)
        self.services.store.attend(match)
        self.services.logbook.attend(match)
        self.services.journey.attend(match)
        board = self._lay_out(match)
        if (visit := board.particulars.visit) and visit.stop.town.teaches:
            board.accompany(partial(Guide, stop=visit.stop))
        return board

    def _lay_out(self, match: Match) -> BoardScene:
        # The board that is left must withdraw its question before the new one asks its own.
        self._stage.clear()
        self._stage.sounds.open_device()
        board = BoardScene(self.services, match, BOXES[match.save.game].board)
        self._show(board, match.save.game)
        return board

    def _set_up_with(self, game: str, option: str, file: Path) -> None:
        # A set-up that is open stores its choices as it leaves, for the new one to find.
        self._stage.clear()
        self._show(SetUp(self.services, game, {option: str(file)}), game)

    def _obey_settings(self) -> None:
        values = self.services.settings.values
        language = LANGUAGES.get(values.language or "", self._system_language)
        if language is not self._language:
            self._language = language
            typography.use_language(catalogue.read_or_english(language))
            self._stage.refresh()
        self._stage.motion.speed = values.animation_speed
        self._stage.motion.reduced = values.reduce_motion
        self._stage.sounds.volume = values.volume
        self._stage.sounds.muted = values.muted
        self.music.volume = values.music_volume
        self._app.text_scale = values.text_scale
        if values.high_contrast != contrast.is_high():
            contrast.use_high(values.high_contrast)
            pictures.clear()
        self._app.placement.set_full_screen(values.full_screen)

    def _toggle_full_screen(self) -> None:
        values = self.services.settings.values
        values.full_screen = not values.full_screen
        self.apply_settings()


@cache
def _exempt_code_from_collection() -> None:
    """Searching all the modules for garbage makes the odd frame some 20 ms late."""
    gc.freeze()


class _Apology(Dialog):
    """Stands alone, since whatever lay beneath it may be what failed."""

    opaque = True

    def dismiss(self) -> None:
        """Only its buttons close it: with nothing beneath, closing would end the program."""
