"""At 1280x650, in every language, nothing is cut off, overlaps or shows a box.

An ordinary run gives each language some screens of one game. `--language de` runs one whole, and
may be repeated. Each screen is reached once, and the language is changed under it.
"""

import random
from functools import cache, partial

import pytest

from game.rules.registry import rule_set
from game.scenes.boards.registry import BOXES
from game.scenes.rulebook.source import chapters
from game.table import save as saves
from game.table.match import Match
from game.ui.canvas import Canvas
from game.ui.draw import art, stamps
from game.ui.draw import cache as surfaces
from game.ui.text import styles, typography
from game.words import catalogue
from game.words.languages import LANGUAGES
from game.words.message import Message
from tests.scenes.misfits import Misfits
from tools.robot import staged_match
from tools.screens import AFTER_A_GAME, DURING_A_GAME, ON_ONE_BOARD

SAMPLE = 4
ALIKE_IN_EVERY_GAME = (
    *("pause", "seats", "settings", "screen-settings", "table-settings", "language", "family"),
    *("journey", "road-home", "travellers", "profile", "profile-help", "whose-games", "rename"),
    *("town-menu", "daily", "badges"),
)


SLOW = "review", "review-mark", "stars-won"


@pytest.fixture
def asked(request, at_length):
    """The languages that are to be run whole."""
    return request.config.getoption("--language") or (list(LANGUAGES) if at_length else [])


@cache
def finished_save(game, players):
    match = staged_match(game, players, moves=10_000, computers=1, options={"short": True})
    return saves.encode(match.save)


def visit(game, share, way, robot, players=None):
    """Take a way from some share of the way through a game, where a person is to move."""
    match = Match(saves.decode(finished_save(game, players or rule_set(game).players[-1])))
    steps = round(len(match.history) * share)
    while len(match.history) > steps and match.undoable():
        match.undo()
    while match.position.to_move not in (None, *match.people):
        match.redo()
    robot.open(match)
    robot.rest()
    return way(robot)


def read_tooltips(robot):
    def look():
        for control in robot.app.canvas.controls:
            if callable(control.tip) and (picture := control.tip().picture):
                picture.render(1)

    return [look]


def read_rulebook(game, robot):
    robot.click("rules")

    def look(part):
        robot.stage.top.turn_to(part)
        for card in getattr(part, "cards", ()):
            if card.picture:
                card.picture.render(1)

    gallery = BOXES[game].board.teaching.gallery()
    return [partial(look, part) for part in (*chapters(game), *gallery)]


def set_up(game, players, robot):
    robot.shell.set_up(game)
    robot.rest()
    robot.click(("players", players))


def alone(game, robot):
    robot.open(staged_match(game, rule_set(game).players[0], moves=10))
    robot.rest()


def learn(game, step, robot):
    robot.shell.learn(game, step)
    robot.rest()


def screens_of(game):
    """By name, the way to each screen. One that has more to look at returns a list of steps."""
    during = DURING_A_GAME | ON_ONE_BOARD.get(game, {})
    if game != next(iter(BOXES)):
        during = {name: way for name, way in during.items() if name not in ALIKE_IN_EVERY_GAME}
    screens = {name: partial(visit, game, 0.6, way) for name, way in during.items()}
    screens |= {name: partial(visit, game, 1, way) for name, way in AFTER_A_GAME.items()}
    # The coach takes minutes over a full table.
    screens |= {name: partial(screens[name], players=2) for name in SLOW}
    for share in (0, 3, 6, 10, 25, 33, 41, 50, 70, 85, 93, 98):
        screens[f"board at {share}%"] = partial(visit, game, share / 100, read_tooltips)
    for players in rule_set(game).players:
        screens[f"set-up for {players}"] = partial(set_up, game, players)
    for step in range(len(BOXES[game].lesson.steps) + 1):
        screens[f"lesson, step {step}"] = partial(learn, game, step)
    screens["fewest players"] = partial(alone, game)
    screens["rulebook"] = partial(visit, game, 0, partial(read_rulebook, game))
    return screens


@pytest.mark.parametrize("game", BOXES)
def test_all_words_fit(robot, game, asked, monkeypatch, no_thumbnails):
    codes = asked or list(LANGUAGES)[1 + list(BOXES).index(game) :: len(BOXES)]
    robot.stop_painting()
    # Only places matter here. The pictures that this leaves blank are dropped at the end.
    monkeypatch.setattr(typography, "_glyphs", lambda *_: art.blank(1, 1))
    monkeypatch.setattr(art, "svg", lambda body, *size: art.blank(*size))
    monkeypatch.setattr(stamps, "paint", lambda *_: None)
    robot.stage.motion.speed, robot.stage.motion.reduced = 1000, True
    misfits, screens = Misfits(monkeypatch), screens_of(game)
    sample = random.Random(game).sample(sorted(screens.keys() - SLOW), SAMPLE)
    try:
        for misfits.screen, reach in screens.items():
            # There are no records until some results have been seen.
            if asked or misfits.screen in ("results", *sample):
                speak(codes[0])
                looks = reach(robot) or [lambda: None]
                for code in codes:
                    speak(code)
                    for look in looks:
                        look()
                        misfits.look_at(robot.stage.compose())
    finally:
        surfaces.clear()
    if misfits.found:
        pytest.fail(misfits.report(), pytrace=False)


def speak(code):
    typography.use_language(catalogue.read(LANGUAGES[code]))


def test_each_kind_of_misfit_is_noticed_and_named_in_english(monkeypatch):
    misfits, canvas = Misfits(monkeypatch), Canvas(300, 200, 1)
    words, panel = Message("The game is over."), canvas.bounds.move_to(size=(60, 30))
    canvas.panel(panel, styles.BODY.colour)
    canvas.text(words, panel.midleft, styles.BODY)
    canvas.paragraph(words, panel, styles.BODY)
    canvas.text(words, (280, 100), styles.BODY, room=50)
    canvas.text("\U000f0000", (10, 150), styles.BODY)
    misfits.look_at(canvas)
    faults = {"too wide", "too tall", "cut short", "overlap", "runs off the edge", "shows a box"}
    assert {fault for fault, *_ in misfits.found} == faults
    assert "'The' (tests/scenes/" in misfits.report()
    assert "from ['The game is over.']" in misfits.report()
