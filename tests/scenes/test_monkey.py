"""Random input on every screen, also during animations and while the computer thinks."""

import random
import shutil
from itertools import cycle
from pathlib import Path

import pygame
import pytest
from pygame import FRect

from game.rules.powerlines import map_file, map_text, map_writer
from game.rules.powerlines.map_tables import decode
from game.rules.registry import rule_set
from game.scenes.boards.registry import BOXES
from game.scenes.map_editor.draft import Draft
from game.scenes.map_editor.scene import MapEditor
from game.scenes.map_editor.views.plates import Press
from game.scenes.menus.journey.scene import JourneyMap
from game.scenes.play.scene import BoardScene
from game.table.looks import Look
from game.table.storage import files
from game.table.storage.family import Family
from game.table.storage.settings import SettingsFile
from game.table.storage.store import Opened, Store
from game.ui.access.controls import Role
from game.ui.draw.stamps import paint
from game.ui.memo import Memo
from tests.scenes.looks import late_match
from tools.map_making import EMPTY, chequered, grid_map, in_room
from tools.robot import InstantWorker, Robot, Spot, staged_match
from tools.screens import AFTER_A_GAME, DURING_A_GAME

FIXTURES = Path(__file__).parents[1] / "fixtures"
KEYS = [
    *(pygame.K_TAB, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_RETURN),
    *(pygame.K_SPACE, pygame.K_ESCAPE, pygame.K_5, pygame.K_BACKSPACE, pygame.K_END),
    *(pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_F1, pygame.K_F2, pygame.K_F3),
]
EDITOR_KEYS = [*map(ord, "clnmrdokvufp=-0"), pygame.K_DELETE, pygame.K_HOME]
WAYS_OUT = ("quit",)
SIZES = [(860, 440), (1000, 760), (1280, 650), (1500, 700)]


class SlowWorker(InstantWorker):
    """Takes some frames over each answer. Medium stands in for Hard, whose time is not at issue."""

    frames = 0

    def ask(self, position, level, seed, character=None):
        super().ask(position, "medium" if level == "hard" else level, seed, character)

    def work(self):
        self.frames += 1
        if self.frames % 8 == 0:
            super().work()


class Monkey(Robot):
    events = 0

    def send(self, *events, **timing):
        self.events += len(events)
        return super().send(*events, **timing)

    def press(self, target):
        """A quick hand arrives and presses within one frame."""
        at = self.place_of(target)
        self.send(self._mouse(pygame.MOUSEMOTION, at), self._mouse(pygame.MOUSEBUTTONDOWN, at))

    def key(self, key, modifiers=0):
        kinds = pygame.KEYDOWN, pygame.KEYUP
        self.send(*(pygame.Event(kind, key=key, mod=modifiers) for kind in kinds))

    def scribble(self, rng):
        """A quick mouse reports many times in a frame."""
        (x, y), moves = self.stage.input.pointer, []
        for _ in range(rng.randint(2, 40)):
            x, y = x + rng.uniform(-30, 30), y + rng.uniform(-30, 30)
            moves.append(self._mouse(pygame.MOUSEMOTION, (x, y)))
        self.send(*moves)

    def fidget(self, rng):
        """Mostly aimed at controls, since most of the window does nothing."""
        live = [c for c in self.app.canvas.controls if c.active and c.key not in WAYS_OUT]
        spot = Spot(rng.uniform(0, self.stage.bounds.w), rng.uniform(0, self.stage.bounds.h))
        if live and rng.random() < 0.8:
            control = rng.choice([each for each in live if each.on_drop] or live)
            spot = Spot(*control.rect.center)
        rng.choices(
            [
                lambda: self.click(spot),
                lambda: self.press(spot),
                lambda: (self.move_to(spot), self.release()),
                lambda: self.key(rng.choice(KEYS)),
                lambda: self.key(rng.choice([pygame.K_z, pygame.K_y]), pygame.KMOD_CTRL),
                lambda: self.type(rng.choice(["7", "0", "x", " ", "語", "9" * 30])),
                lambda: self.send(pygame.Event(pygame.MOUSEWHEEL, x=0, y=rng.choice([-2, 1]))),
                lambda: self.send(pygame.Event(pygame.WINDOWFOCUSLOST)),
                lambda: self.resize(*rng.choice(SIZES)),
                lambda: self.send(dt=rng.uniform(0, 1)),
                lambda: (self.move_to(spot), self.scribble(rng)),
            ],
            weights=[30, 8, 10, 10, 2, 2, 3, 1, 0.2, 20, 5],
        )[0]()


@pytest.fixture
def monkey(home, monkeypatch, no_thumbnails):
    monkeypatch.setattr(files, "show_folder", lambda folder: None)
    monkeypatch.setattr(files, "documents_folder", lambda: home)
    monkey = Monkey(home, worker=SlowWorker())
    monkey.app.scenic = False
    yield monkey
    monkey.close()


def sit_down(monkey, game, sitting, rng):
    """Every other sitting is at a game in play. The rest begin on some other screen."""
    if sitting % 2 == 0:
        players = rng.choice(rule_set(game).players)
        match = staged_match(
            game,
            players,
            seed=sitting,
            moves=rng.choice([0, 10, 40]),
            computers=rng.randrange(players),
            strict_undo=sitting % 4 == 2,
        )
        monkey.open(match)
    elif sitting % 6 == 3:
        monkey.shell.learn(game, rng.randrange(len(BOXES[game].lesson.steps) + 1))
    else:
        share, ways = (1, AFTER_A_GAME) if sitting % 6 == 1 else (0.93, DURING_A_GAME)
        monkey.open(late_match(game, share))
        monkey.rest()
        rng.choice(list(ways.values()))(monkey)


def assert_comes_to_rest_true(monkey):
    monkey.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    assert monkey.stage.drag.held is None
    board = monkey.stage.scenes[0]
    # A review, or a table of computers alone, goes on for long.
    if isinstance(board, BoardScene) and board.match.people and not board.director:
        while monkey.stage.top is not board:
            monkey.stage.pop()
        for _ in range(3):
            monkey.rest()
        for seat in range(len(board.match.seats)):
            for stat in board.design.stats:
                assert (
                    board.table.number(seat, stat.track)
                    == board.table.position.tracks(seat)[stat.track]
                )


@pytest.mark.parametrize("game", BOXES)
def test_a_monkey_breaks_nothing(monkey, game, at_length):
    rng, sitting, per_sitting = random.Random(1), 0, 450 if at_length else 80
    monkey.stop_painting()
    while monkey.events < (200_000 if at_length else 6 * per_sitting):
        monkey.send(pygame.Event(pygame.WINDOWFOCUSLOST))
        sit_down(monkey, game, sitting, rng)
        sitting, enough = sitting + 1, monkey.events + per_sitting
        while monkey.events < enough and monkey.stage.scenes:
            monkey.fidget(rng)
        if monkey.stage.scenes:
            assert_comes_to_rest_true(monkey)


def in_the_menus(monkey, rng):
    shell, game = monkey.shell, rng.choice(list(BOXES))
    pages = shell.home, shell.my_games, shell.records, shell.daily, lambda: shell.set_up(game)
    rng.choices(pages, weights=[3, 2, 1, 1, 4])[0]()


def on_the_journey(monkey, rng):
    """The family has a star in some towns, so that later ones are open."""
    family, stop = monkey.services.family, rng.choice(monkey.services.journey.stops)
    party = [each.id for each in family.members[: rng.randint(0, 2)]]
    for id in party:
        family.note_stars(id, stop.town.id, frozenset({rng.randint(1, 3)}), rng.random() < 0.5)
    monkey.shell.journey(stop.town.id, party)


@pytest.mark.parametrize(
    ("arrive", "stays"),
    [
        (in_the_menus, lambda screen: not isinstance(screen, BoardScene | MapEditor | JourneyMap)),
        (on_the_journey, lambda screen: isinstance(screen, JourneyMap)),
    ],
    ids=["menus", "journey"],
)
def test_a_monkey_breaks_nothing_away_from_the_table(monkey, home, arrive, stays, at_length):
    rng = random.Random(1)
    shutil.copytree(FIXTURES / "format-2", home, dirs_exist_ok=True)
    monkey.services.family.add("Bo", Look(), "sky")
    monkey.stop_painting()
    while monkey.events < (200_000 if at_length else 800):
        monkey.send(pygame.Event(pygame.WINDOWFOCUSLOST))
        for old in sorted((home / "saves").glob("*.citybox"))[20:]:
            old.unlink()  # Or listing them would take most of the time.
        arrive(monkey, rng)
        monkey.send()
        enough = monkey.events + (300 if at_length else 100)
        while monkey.events < enough and monkey.stage.scenes and stays(monkey.stage.scenes[0]):
            monkey.fidget(rng)
    monkey.stage.clear()
    assert SettingsFile(home / "settings.json").complaint is None
    assert not Family(home / "profiles").cabinet.new_complaints()
    assert all(isinstance(each, Opened) for each in Store(home / "saves").latest())


@pytest.mark.parametrize("game", BOXES)
def test_what_is_kept_from_frame_to_frame_is_never_out_of_date(
    monkey, game, monkeypatch, at_length
):
    def picture():
        canvas = monkey.stage._draw(monkey.stage.input.attention)
        controls = [(each.key, tuple(each.rect), each.active) for each in canvas.controls]
        places = [(surface.size, *place) for surface, *place in canvas.stamps]
        return [(label.text, label.ink) for label in canvas.labels], controls, places

    rng = random.Random(3)
    monkey.stop_painting()
    # With each drawing, it makes the same picture out of fewer stamps.
    monkeypatch.setattr(Press, "together", lambda press, stamps, most=0: stamps)
    for sitting in range(30 if at_length else 1):
        monkey.open(staged_match(game, 3, moves=10 + 3 * sitting, computers=1))
        for _ in range(40):
            monkey.fidget(rng)
            for _ in range(3 if monkey.stage.scenes else 0):
                monkey.send(dt=0.1)
                kept = picture()
                with monkeypatch.context() as patch:
                    patch.setattr(Memo, "draw", lambda memo, canvas, name, key, draw: draw())
                    assert picture() == kept
            if not monkey.stage.scenes:
                break


@pytest.mark.parametrize("game", BOXES)
def test_partial_repaints_add_up_to_a_full_one(monkey, game):
    rng, monkey.app.scenic = random.Random(2), True
    monkey.open(staged_match(game, 3, moves=10, computers=1))
    for count in range(1, 81):
        monkey.fidget(rng)
        if count % 20 == 0:
            painted = pygame.image.tobytes(monkey.picture(), "RGB")
            canvas, life = monkey.app.canvas, monkey.stage.life
            whole = pygame.Surface(canvas.pixel_size)
            stamps = canvas.stamps_with(canvas.figures_at(life.seconds, life.opacity))
            paint(whole, stamps, whole.get_rect())
            assert painted == pygame.image.tobytes(whole, "RGB")


def doodle(monkey, editor, rng):
    """The map is one control, so the monkey's usual aim would only ever hit its middle."""
    towns = [c.rect.center for c in monkey.app.canvas.controls if c.role is Role.PLACE]
    spot = in_room(editor, rng.random(), rng.random())
    if towns and rng.random() < 0.5:
        spot = Spot(*rng.choice(towns))
    rng.choices(
        [
            lambda: monkey.click(spot),
            lambda: (monkey.press(spot), monkey.scribble(rng), monkey.release()),
            lambda: (monkey.press(spot), monkey.scribble(rng)),
            lambda: (monkey.move_to(spot), monkey.release()),
            lambda: monkey.key(rng.choice(EDITOR_KEYS)),
            lambda: monkey.key(rng.choice(KEYS), rng.choice([0, pygame.KMOD_SHIFT])),
            lambda: monkey.key(rng.choice([pygame.K_z, pygame.K_y]), pygame.KMOD_CTRL),
        ],
        weights=[10, 10, 6, 6, 8, 4, 1],
    )[0]()


def assert_is_whole(draft, start):
    """What has no problems loads as the same map, and undo leads all the way back."""
    sheet = draft.sheet
    assert all(one != other and {one, other} <= {*sheet.cities} for one, other, _ in sheet.links)
    if not draft.problems:
        assert decode(map_text.parse(map_writer.to_toml(sheet))) == sheet
    while draft.can_undo:
        draft.undo()
    assert draft.sheet == start


def test_a_monkey_breaks_nothing_in_the_map_editor(monkey, at_length):
    rng, per_sitting, edited = random.Random(1), 2000 if at_length else 500, False
    starts = cycle([EMPTY, grid_map(7, 3, regions=3), EMPTY, map_file.load("merrow-isle")])
    monkey.stop_painting()
    while monkey.events < (200_000 if at_length else 4 * per_sitting):
        draft, enough = Draft(start := next(starts)), monkey.events + per_sitting
        if rng.random() < 0.3:
            draft.retrace(chequered(FRect(0, 0, 400, 300)))
        while monkey.events < enough:
            if not (monkey.stage.scenes and isinstance(monkey.stage.scenes[0], MapEditor)):
                monkey.stage.show(MapEditor(monkey.services, draft))
                monkey.send()
            if isinstance(editor := monkey.stage.top, MapEditor) and rng.random() < 0.8:
                doodle(monkey, editor, rng)
            elif len(monkey.stage.scenes) > 1 and rng.random() < 0.3:
                monkey.key(pygame.K_ESCAPE)  # Or it would spend its time in the sheets.
            else:
                monkey.fidget(rng)
        monkey.stage.clear()
        edited |= draft.can_undo
        assert_is_whole(draft, start)
    assert edited
