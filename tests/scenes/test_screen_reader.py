"""Every screen that is not a board, as someone meets it who cannot see it."""

import random
import re
from collections import Counter

import pygame
import pytest

from game.scenes.boards.registry import BOXES
from game.scenes.play.scene import BoardScene
from game.scenes.rulebook.source import chapters
from game.ui.access.controls import Deed, Role
from game.ui.access.nodes import Nodes
from game.ui.access.reading import READ_ON
from game.words.message import plain, spoken
from tools.robot import staged_match
from tools.screens import AFTER_A_GAME, DURING_A_GAME, MAP_EDITOR

SAMPLE = 12
FOR_THE_EYE = {
    "home": "citybox",
    "daily": "mo tu we th fr sa su",
    "chart": "start nd rd",
    "score-sheet": "nd rd",
    "game-records": "score average best won",
    "setup": "none",
    "time-lapse": "turn round",
}
"""By screen, the words on it that are said in another way: axes, legends and short forms."""


@pytest.fixture
def heard(robot, no_thumbnails):
    robot.stop_painting()
    robot.stage.motion.speed = 1000
    return robot.listen()


def finished(game="townwright"):
    return staged_match(game, 3, moves=10_000, computers=1, options={"short": True})


def words_in(texts):
    return set(re.findall(r"[^\W\d]+", " ".join(texts).casefold()))


def visited(robot, key, modifiers, presses):
    """The frame is not drawn between the presses, which would take a hundred times as long."""
    keys = set()
    for _ in range(presses):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            robot.stage.handle(pygame.Event(kind, key=key, mod=modifiers), 1)
        keys.add(robot.stage.input.attention.focused)
    return keys


def faults_of(robot, heard, for_the_eye):
    tree = robot.tree
    if tree.title not in heard:
        yield f"its title, {tree.title!r}, was not announced"
    usable = [node for node in tree.nodes if node.stop.control.active]
    for node in tree.nodes:
        if not any(map(str.isalnum, node.name)):
            yield f"{node.key} has no name"
        if node.role in (Role.CHOICE, Role.TAB, Role.SWITCH) and node.chosen is None:
            yield f"{node.name} does not say whether it is chosen"
        if node.role is Role.CHOICE and not node.group:
            yield f"{node.name} does not say what it chooses"
    # Two saved games may be alike in every word, and two buttons may do the same.
    distinct = {n.stop.control.on_click or n.key: n for n in usable}.values()
    named = Counter(
        (n.role, n.group, n.name) for n in distinct if n.role is not Role.BUTTON or not n.group
    )
    yield from (f"{times} controls are {name}" for name, times in named.items() if times > 1)
    read = words_in(f"{n.name} {n.value} {n.description}" for n in tree.nodes)
    shown = (label for label in robot.app.canvas.labels if not label.shortened)
    seen = words_in(line for label in shown if "…" not in (line := plain(label.text)))
    if unread := seen - read - words_in([for_the_eye]):
        yield f"{unread} cannot be read"
    assert len(Nodes("Citybox").update(tree, 1, ()).nodes) > len(tree.nodes)
    if missed := {n.key for n in usable} - visited(robot, pygame.K_TAB, 0, len(usable) + 1):
        yield f"Tab does not reach {missed}"
    readable = {node.key for node in tree.nodes if node.role is not Role.VIEW}
    for key in (pygame.K_UP, pygame.K_DOWN):
        readable -= visited(robot, key, pygame.KMOD_CTRL, len(tree.nodes))
    if readable:
        yield f"reading on does not reach {readable}"


@pytest.mark.parametrize("game", BOXES)
def test_every_screen_is_announced_named_readable_and_within_reach(robot, heard, game, at_length):
    names = [*DURING_A_GAME, *AFTER_A_GAME]
    if not at_length:
        names = random.Random(19).sample(names, SAMPLE)[list(BOXES).index(game) :: len(BOXES)]
    during, after, faults = staged_match(game, 3, moves=12, computers=1), None, []
    for name in names:
        if name in AFTER_A_GAME:
            after = after or finished(game)
        heard.clear()
        robot.open(after if name in AFTER_A_GAME else during)
        robot.rest()
        (DURING_A_GAME | AFTER_A_GAME)[name](robot)
        robot.send()
        if not isinstance(robot.stage.top, BoardScene):
            for_the_eye = f"{FOR_THE_EYE.get(name, '')} {during.save.title}"
            faults += [f"{name}: {fault}" for fault in faults_of(robot, heard, for_the_eye)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("name", MAP_EDITOR)
def test_so_is_the_map_editor(robot, heard, name):
    MAP_EDITOR[name](robot)
    assert not list(faults_of(robot, heard, for_the_eye=""))


def use(robot, name):
    robot.ask(Deed.CLICK, robot.tree.named(name).key)


def read(robot):
    return [node.name for node in robot.tree.nodes]


def test_the_podium_the_score_sheet_and_the_chart_are_read_as_sentences(robot, heard):
    match = finished()
    robot.open(match)
    robot.rest()
    outcome, scores = robot.stage.top.outcome, match.position.scores()
    winner = outcome.by_place[0]
    first = f"{match.seats[winner].name}: Winner, points {scores[winner]}."
    assert any(first in each for each in heard)
    assert first in read(robot)
    use(robot, "Score sheet")
    assert robot.tree.dialog
    assert "Play again" not in read(robot)
    item = outcome.sheet.items[0]
    row = next(line for line in read(robot) if plain(item.note) in line)
    for seat, entry in zip(match.seats, item.entries, strict=True):
        assert f"{seat.name}: {entry.points}" in row
    use(robot, "Progress")
    assert robot.tree.named("Progress").chosen
    figures = ", ".join(str(row[0]) for row in outcome.series.rounds)
    assert f"Ana: {figures}." in read(robot)


def test_a_chapter_is_announced_and_read_from_its_top_and_a_gallery_to_its_end(robot, heard):
    robot.open(staged_match("townwright", 2))
    robot.rest()
    robot.key(pygame.K_F1)
    title = spoken(chapters("townwright")[0].title)
    use(robot, title)
    assert heard[-2:] == [title, spoken(READ_ON)]
    robot.key(pygame.K_DOWN, pygame.KMOD_CTRL)
    assert (robot.tree.focus.role, robot.tree.focus.name) == (Role.TITLE, title)
    section = max(BOXES["townwright"].board.teaching.gallery(), key=lambda each: len(each.cards))
    use(robot, spoken(section.title))
    last = plain(section.cards[-1].title)
    assert not robot.sees(last)
    card = next(node for node in robot.tree.nodes if node.name.startswith(last))
    robot.ask(Deed.FOCUS, card.key)
    assert robot.sees(last)


def test_a_refusal_is_announced(robot, heard):
    robot.shell.set_up("boroughs")
    robot.send()
    assert heard == ["Who’s playing?", "Boroughs"]
    use(robot, "Deal code")
    robot.ask(Deed.SET_VALUE, "code", "ABC")
    use(robot, "Use this code")
    assert heard[-2] == "Deal code"
    assert robot.sees(heard[-1])


def test_home_tells_of_the_list_of_keys_which_is_read_from_its_top(robot, heard):
    assert "F1 lists all the keys" in robot.tree.guidance
    robot.key(pygame.K_TAB)
    for open_screen in (robot.shell.home, robot.shell.records, robot.shell.my_games):
        open_screen()
        robot.key(pygame.K_F1)
        assert heard[-2:] == ["Keyboard", spoken(READ_ON)]
        assert robot.tree.focus.name == "Done"
        for name in ("Keyboard", "Tab, arrows, Move the focus"):
            robot.key(pygame.K_DOWN, pygame.KMOD_CTRL)
            assert robot.tree.focus.name == name
        robot.key(pygame.K_F1)
        assert not robot.tree.dialog


def test_a_row_of_the_score_sheet_is_not_headed_by_its_icon(robot, heard):
    robot.open(finished("skygardens"))
    robot.rest()
    use(robot, "Score sheet")
    assert any(line.startswith("Structures: ") for line in read(robot))
