"""In a made-up language with no Latin letters, any that still show have bypassed the catalogue."""

import random
import re
import string
from functools import cache
from gettext import NullTranslations

import pytest

from game.bots import search
from game.bots.characters import CHARACTERS, name_of
from game.rules.powerlines import map_file
from game.rules.registry import rule_set
from game.scenes.boards.registry import BOXES
from game.scenes.common.dialogs import Answer, Dialog
from game.scenes.play.advice import advice_on
from game.scenes.rulebook.source import chapters
from game.ui.text import typography
from game.ui.text.tooltip import Tooltip
from game.words import catalogue
from game.words.languages import LANGUAGES
from game.words.message import Message, spoken
from tests.scenes.looks import shared_out
from tests.scenes.playing import gestures_of
from tools import messages
from tools.robot import staged_match
from tools.screens import AFTER_A_GAME, DURING_A_GAME, ON_ONE_BOARD

NAMES = "Άννα", "Βάσω", "Γιώργος", "Δάφνη", "Ελένη", "Ζωή"
_CYRILLIC = "абцдефгхийклмнопщрстувшжыз"
_DISGUISE = str.maketrans(string.ascii_letters, _CYRILLIC + _CYRILLIC.upper())
_COORDINATES = r"[a-d][1-4]?|[A-C]"
_DEAL_CODE = r"([0-9A-Z][-, ]{0,3}){16}"


class Pseudo(NullTranslations):
    """Knows only the messages that were extracted, so that one that was missed stays English."""

    def __init__(self):
        super().__init__()
        self._known = {(each.context, each.id) for each in messages.extract()}

    def gettext(self, message):
        return self.pgettext(None, message)

    def pgettext(self, context, message):
        return disguised(message) if (context, message) in self._known else message

    def ngettext(self, one, several, count):
        wording = one if count == 1 else several
        return disguised(wording) if (None, (one, several)) in self._known else wording


def disguised(wording):
    return re.sub(
        r"\{\w+\}|([A-Za-z]+)", lambda m: m[1].translate(_DISGUISE) if m[1] else m[0], wording
    )


pseudo = cache(Pseudo)


@cache
def proper_names():
    """Computer players, languages, and the places on the maps."""
    names = {*map(name_of, CHARACTERS), *(language.name for language in LANGUAGES.values())}
    for sheet in map(map_file.built_in, map_file.BUILT_IN):
        names |= {sheet.name, *sheet.cities, *sheet.regions}
    return {word for name in names for word in re.findall("[A-Za-z]+", name)}


class Reader:
    """Sees every line that is drawn, in pictures too, and every control's name and tooltip."""

    def __init__(self, robot):
        self.robot, self.texts = robot, set()

    def read_controls(self):
        for control in self.robot.app.canvas.controls:
            assert spoken(control.name), f"{control.key} has no name"
            self.texts.add(control.name)
            self.read_tooltip(
                control.tip() if callable(control.tip) else Tooltip(control.tip or "")
            )

    def read_tooltip(self, tooltip):
        self.texts |= {
            tooltip.title,
            *(text for row in tooltip.rows for text in (row.words, row.lead)),
        }
        if tooltip.picture:
            tooltip.picture.render(1)

    def read_words(self, board):
        """All that the game says of its steps, whether or not it is on the screen just now."""
        words = board.view.words
        for played in board.match.history:
            for event in played.events:
                if row := words.narrate(event):
                    self.read_tooltip(Tooltip(rows=(row,)))
                if tip := board.design.teaching.tip_for(event, played):
                    self.texts.add(tip[1])

    def bypasses(self):
        def is_english(word):
            return not re.fullmatch(_COORDINATES, word) and not any(
                name.startswith(word) for name in proper_names()
            )

        lines = (re.sub(_DEAL_CODE, "", spoken(text)) for text in self.texts)
        return sorted(line for line in lines if any(map(is_english, re.findall("[A-Za-z]+", line))))


@pytest.fixture
def reader(robot, monkeypatch, no_thumbnails):
    reader, render = Reader(robot), typography.render
    monkeypatch.setattr(
        typography, "render", lambda text, *rest: reader.texts.add(text) or render(text, *rest)
    )
    # A made-up map's names could not be told from English.
    known = map_file.built_in(map_file.BUILT_IN[0])
    monkeypatch.setattr("game.scenes.map_editor.surprise_sheet.surprise", lambda *_: known)
    typography.use_language(pseudo())
    robot.stop_painting()
    robot.stage.motion.speed = 1000
    yield reader
    typography.use_language(catalogue.ENGLISH)


def staged(game, players, moves, **choices):
    return staged_match(game, players, moves=moves, names=NAMES, **choices)


def test_text_that_bypasses_the_catalogue_is_noticed(robot, reader):
    robot.stage.push(
        Dialog(robot.stage, "A bare title", Message("Never extracted"), [Answer(Message("OK"))])
    )
    robot.rest()
    assert reader.bypasses() == ["A bare title", "Never extracted"]


@pytest.mark.parametrize("game", BOXES)
def test_every_screen(robot, reader, game, at_length):
    options = {"short": not at_length, "helping_hand": [2, 0, 0]}
    during, after = (staged(game, 3, moves, computers=1, options=options) for moves in (20, 10_000))
    in_play = shared_out(DURING_A_GAME, game, at_length, turn=2) | ON_ONE_BOARD.get(game, {})
    for match, ways in (
        (during, in_play),
        (after, shared_out(AFTER_A_GAME, game, at_length, turn=2)),
    ):
        for way in ways.values():
            robot.open(match)
            robot.rest()
            way(robot)
            robot.wait(0.5)
            reader.read_controls()
    robot.shell.set_up(game)
    for players in rule_set(game).players:
        robot.rest()
        robot.click(("players", players))
        reader.read_controls()
    if robot.find("chooser"):
        robot.click("chooser")
        reader.read_controls()
    assert reader.bypasses() == []


@pytest.mark.parametrize("game", BOXES)
def test_the_lesson_and_the_rulebook(robot, reader, game):
    for step in range(len(BOXES[game].lesson.steps) + 1):
        robot.shell.learn(game, step)
        robot.rest()
        reader.read_controls()
    robot.click("rules")
    for chapter in chapters(game):
        robot.stage.top.turn_to(chapter)
        robot.stage.compose()
    for section in BOXES[game].board.teaching.gallery():
        for tooltip in section.cards:
            reader.read_tooltip(tooltip)
    assert reader.bypasses() == []


@pytest.mark.parametrize("game", BOXES)
@pytest.mark.sample(game=["townwright", "boroughs"])
def test_a_whole_game_with_its_hints_previews_and_refusals(robot, reader, game, at_length):
    perform, rng = gestures_of(game), random.Random(1)
    for players in rule_set(game).players if at_length else [2]:
        match = staged(game, players, 0, options={"short": not at_length})
        robot.open(match)
        board = robot.stage.top
        robot.rest()
        while match.position.to_move is not None:
            decision = search.decide(match.position, "medium", rng)
            advice = advice_on(
                match, list(map(str, decision.turn)), [name for name, _ in decision.reasons]
            )
            if hint := board.view.hint(advice, robot.app.canvas.places_of):
                reader.texts |= {hint.title, *hint.why}
            reader.texts |= set(board.view.prompt(board.table.person).details)
            for played in rng.sample(match.history, min(3, len(match.history))):
                reader.texts.add(board.table.objection(played.step.moves[0]) or "")
            if at_length or rng.random() < 0.25:
                reader.read_controls()
                perform(robot, decision.turn)
            else:
                board.actions.commit(*decision.turn)
            robot.rest()
        reader.read_words(board)
    assert reader.bypasses() == []
