"""Proves that an installed copy works, by playing a little of every game in a temporary folder."""

import contextlib
import importlib.util
import os
import random
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import get_args

import pygame
from PIL import ExifTags, Image

from game import bots, rules
from game.rules import registry
from game.scenes.boards.registry import BOXES
from game.scenes.map_editor import tracing
from game.scenes.map_editor.filing import Filing
from game.scenes.map_editor.scene import MapEditor
from game.scenes.map_editor.shelf_stock import Stock
from game.scenes.play.scene import BoardScene
from game.scenes.rulebook.scene import Rulebook
from game.scenes.shell import HOME_PIECE, Shell
from game.table.bot_worker import BotWorker
from game.table.match import Match
from game.table.records import ratings
from game.table.records.careers import Careers
from game.table.seats import COLOURS, Seat
from game.ui.access import voice
from game.ui.app import App
from game.ui.audio import music
from game.ui.draw import rects, theme
from game.ui.text import fonts, styles, typography
from game.words import catalogue
from game.words.languages import LANGUAGES, SOURCE
from game.words.message import Face, Message, plain

_STEPS_EACH = 3
_SEED = 1
_FRAME_S = 0.5
"""Game time, which runs far ahead of the clock, so that animations take a frame or two."""

_PATIENCE_S = 60
_NAME = "Zoë 李 نور"
"""It needs three of the fonts, and a save that is not ASCII."""

_LETTERS = "Aبբঅअአაઅਅאಅഅஅఅก李🙂"
"""One from each font that a name can need."""


class Fault(Exception):
    """What was being done, and what went wrong."""


class _WorkerOnly(BotWorker):
    def think_here(self) -> None:
        # In play this fallback keeps a game going. Here it would hide a broken build.
        raise RuntimeError("the computer player's process stops as soon as it is asked")


def run(report: Callable[[str], object]) -> None:
    """Report each part that works, or raise Fault. The player's own files are never touched."""
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    with contextlib.ExitStack() as cleanup:
        with _while("making a temporary folder"):
            folder = cleanup.enter_context(
                tempfile.TemporaryDirectory(prefix="citybox-", ignore_cleanup_errors=True)
            )
        with _while("opening the home screen"):
            app = _open_window()
            cleanup.callback(app.close)
            # After a fault, a scene that is asked to leave may fail again and hide the cause.
            cleanup.callback(app.stage.abandon)
            worker = _WorkerOnly()
            cleanup.callback(worker.close)
            tour = _Tour(
                app, Shell(app, Path(folder), worker, random.Random(_SEED), voice.SystemSpeaker())
            )
            tour.go_home()
        report(f"Home screen: drawn, with the {pygame.display.get_driver()} video driver")
        with _while("describing the home screen for screen readers"):
            report(f"Screen readers: {_describe_for_readers(app)}")
        report(f"Languages: {_read_languages()}")
        report(f"Fonts: {_read_fonts()}")
        report(f"Music: {_load_music(app)}")
        with _while("loading the speech library"):
            report(f"Speech: {_load_speech()}")
        with _while("reading the built-in maps"):
            report(f"Maps: {tour.start_on_maps()}")
        for game in BOXES:
            title = registry.rule_set(game).title
            with _while(f"playing {title}"):
                match = tour.play(game)
            with _while(f"saving and reloading {title}"):
                tour.reload(match)
            with _while(f"opening the lesson and the rulebook of {title}"):
                tour.read(game)
            with _while(f"asking Expert for a move in {title}"):
                # It reads the game's weights, and playing the move validates it.
                match.position.copy().play(bots.choose(match.position, "expert", seed=_SEED))
            report(f"{title}: {len(match.history)} steps played, saved and reloaded; Expert moves")
        with _while("working out ratings"):
            # The library behind them is loaded late, so nothing above has needed it.
            ratings.rate(tour.careers, game)
        with _while("opening the journey"):
            tour.see_journey()
        with _while("tracing a picture and saving a map"):
            report(f"Map editor: {tour.edit_map(Path(folder))}")


class _Tour:
    def __init__(self, app: App, shell: Shell) -> None:
        self._app, self._shell = app, shell

    @property
    def careers(self) -> Careers:
        return self._shell.services.logbook.careers

    def go_home(self) -> None:
        self._shell.home()
        self._frame()

    def play(self, game: str) -> Match:
        """A person's moves go through the board, and the computer's come from its process."""
        self._shell.set_up(game)
        self._frame()
        seats = [Seat(_NAME, COLOURS[0]), Seat("", COLOURS[1], "medium")]
        match = Match.begin(registry.prepare(game, len(seats), _SEED, None), seats)
        self._shell.play(match)
        board = self._board()
        deadline = time.monotonic() + _PATIENCE_S
        while min(_steps_by(match, "person"), _steps_by(match, "medium")) < _STEPS_EACH:
            if time.monotonic() > deadline:
                raise TimeoutError(f"only {len(match.history)} steps in {_PATIENCE_S} seconds")
            if self._frame():
                continue
            if board.table.deciding is None:
                time.sleep(0.02)
            else:
                board.actions.commit(bots.choose(match.position, "easy", seed=_SEED))
        return match

    def reload(self, match: Match) -> None:
        store = self._shell.services.store
        if store.trouble:
            raise OSError(store.trouble)
        self.go_home()
        self._shell.resume(store.open(store.path_of(match.save)))
        reloaded = self._board().match
        if _essence(reloaded) != _essence(match):
            raise ValueError("the game that was reloaded is not the one that was saved")
        self._frame()

    def read(self, game: str) -> None:
        self._shell.learn(game)
        self._frame()
        board, stage = self._board(), self._app.stage
        sections = board.design.teaching.gallery()
        book = Rulebook(
            stage, game, sections, board.design.teaching.chapters[board.match.position.phase]
        )
        stage.push(book)
        self._frame()
        for section in sections:
            book.turn_to(section)
            stage.compose()
        stage.pop()

    def see_journey(self) -> None:
        self._shell.journey()
        self._frame()

    def start_on_maps(self) -> str:
        """The shelf only marks a map that is damaged. Here it is a fault."""
        maps = Stock(self._shell.services.own_files).items()
        for item in maps:
            if not item.counts:
                raise ValueError(f"the map {item.key} cannot be played. {item.fault}")
            rules.start("powerlines", item.counts[-1], seed=_SEED, options={"map": item.key})
        return f"{len(maps)} read, and a game started on each"

    def edit_map(self, folder: Path) -> str:
        """The libraries behind pictures and TOML are loaded late, so nothing else needs them."""
        services = self._shell.services
        self._shell.maps()
        self._frame()
        stock = Stock(services.own_files)
        draft = stock.open(stock.items()[-1])
        self._app.stage.push(MapEditor(services, draft))
        for name in ("scan.png", "photo.jpg"):
            _write_picture(folder / name)
            draft.retrace(tracing.trace(folder / name, draft.sheet))
            if not draft.tracing or draft.tracing.surface.size != (30, 40):
                raise ValueError(f"{name} is not turned as the camera meant")
        self._frame()
        Filing(services, draft).save()
        if not any(each.path and each.sheet == draft.sheet for each in stock.items()):
            raise ValueError("the map that was read is not the one that was saved")
        return "a PNG and a JPEG traced, and a map saved and read"

    def _board(self) -> BoardScene:
        board = self._app.stage.scenes[0]
        assert isinstance(board, BoardScene)
        return board

    def _frame(self) -> bool:
        # Emptying the queue keeps the window responsive, and a stray click out of the test.
        pygame.event.clear()
        return self._app.frame((), _FRAME_S)


def _open_window() -> App:
    """On the screen if there is one, since the video driver is part of what may be broken."""
    try:
        pygame.display.init()
    except pygame.error:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    return App("Citybox self-test", rects.SMALLEST)


def _write_picture(path: Path) -> None:
    """As from a camera that was held upright."""

    notes = Image.Exif()
    notes[ExifTags.Base.Orientation] = 6
    Image.new("RGB", (40, 30)).save(path, exif=notes)


def _read_languages() -> str:
    """In play, a missing catalogue only leaves English. Here it is a fault."""
    words = Message("Back to the game")
    for language in LANGUAGES.values():
        with _while(f"reading the language {language.code}"), contextlib.ExitStack() as cleanup:
            cleanup.callback(typography.use_language, catalogue.ENGLISH)
            typography.use_language(catalogue.read(language))
            if language is not SOURCE and plain(words) == str(words):
                raise ValueError("its catalogue translates nothing")
            for file in fonts.weights_of(language.font) if language.font else ():
                if not all(fonts.covers(file, char) for char in language.name + plain(words)):
                    raise ValueError(f"the font {file} lacks its characters")
            for line in typography.wrapped(words, styles.LABEL, 1, 60):
                typography.render(line, styles.LABEL, 1)
    return f"{len(LANGUAGES)} read and drawn"


def _read_fonts() -> str:
    """In play, most of them are opened only when someone types a name in their script."""
    with _while("reading the fonts"):
        needed = {
            typeface._replace(emboldened=False): letter
            for face in get_args(Face)
            for letter in _LETTERS
            for typeface, _ in fonts.runs(letter, face)
        }
    for language in LANGUAGES.values():
        for file in fonts.weights_of(language.font) if language.font else ():
            needed[fonts.Typeface(file)] = language.name[0]
    for typeface, letter in needed.items():
        with _while(f"drawing with the font {typeface.file}"):
            drawn = fonts.font(typeface, 16).render(letter, True, theme.INK)
            if not (fonts.covers(typeface.file, letter) and drawn.get_bounding_rect()):
                raise ValueError(f"it cannot show U+{ord(letter):04X}")
    return f"{len(needed)} read and drawn"


def _load_music(app: App) -> str:
    """Returns what could be proved. Having no audio device is no fault."""
    files = [music.file_of(piece) for piece in (HOME_PIECE, *BOXES)]
    device = app.stage.sounds.open_device()
    for file in files:
        with _while(f"loading {file.name}"):
            if device:
                pygame.mixer.music.load(file)
            else:
                file.stat()
    return f"{len(files)} pieces {'loaded' if device else 'found, but no audio device'}"


def _load_speech() -> str:
    """No voice is asked for. pip leaves the library out on a system that is too old for it."""
    if not getattr(sys, "frozen", False) and importlib.util.find_spec("prism") is None:
        return "the library is not installed, so nothing can be read aloud"
    voice.load_library()
    return "the library is loaded"


def _describe_for_readers(app: App) -> str:
    """In play, a missing library is only logged. Here it is a broken build."""
    from game.ui.access.nodes import Nodes

    update = Nodes("Citybox").update(app.stage.tree(), app.stage.scale, news=())
    return f"{len(update.nodes)} nodes made with AccessKit"


def _steps_by(match: Match, author: str) -> int:
    return sum(played.step.by == author for played in match.history)


def _essence(match: Match) -> object:
    position = match.position
    return match.seats, match.save.steps, position.scores(), position.legal_moves()


@contextlib.contextmanager
def _while(doing: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise Fault(f"while {doing}: {type(error).__name__}: {error}") from error
