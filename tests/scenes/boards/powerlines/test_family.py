"""Helping hands, marked moves and how to win, on the board."""

import pytest
from msgspec.structs import replace

from game.rules import registry
from game.rules.powerlines.events import Phase
from game.scenes.boards.powerlines.how_to_win import how_to_win
from game.words.message import plain
from tests.rules.powerlines.table import A, own
from tests.scenes.boards.powerlines.seating import click, seated, show
from tests.scenes.looks import assert_tidy


def marked(match):
    match.reseat(lambda seat: replace(seat, marked_moves=True))
    return match


def marks(robot):
    controls = robot.app.canvas.controls
    return [each for each in controls if isinstance(each.key, tuple) and each.key[0] == "mark"]


def test_the_income_on_show_includes_the_hand_and_the_log_names_it(robot):
    match = seated(2, Phase.POWER, helping_hand=[2, 0])
    own(match.position, A, [13], cities=1)
    scene = show(robot, match)
    assert robot.sees("+30") and robot.sees("$18")
    assert_tidy(robot)
    click(robot, "main")
    assert match.position.companies[A].cash == 80
    rows = (scene.view.words.narrate(each) for each in match.history[0].events)
    assert sum("helping hand" in plain(row.words) for row in rows if row) == 1


def test_a_hand_is_open_knowledge_when_money_is_hidden(robot):
    show(robot, seated(2, helping_hand=[0, 3], hidden_money=True))
    told = [plain(row.words) for row in robot.find(("player", 1)).tip().rows]
    assert "Helping hand 3: Earns $13 more every round." in told


@pytest.mark.parametrize("phase", [Phase.AUCTION, Phase.FUEL, Phase.BUILD])
def test_each_good_move_is_marked_once_unless_that_would_tell_of_hidden_money(robot, phase):
    for hidden in (False, True):
        match = marked(seated(2, phase, hidden_money=hidden))
        own(match.position, A, [10], stock=(2 * (phase is Phase.BUILD), 0, 0, 0), cities=1)
        show(robot, match)
        numbers = [each.key[1] for each in marks(robot)]
        assert bool(numbers) != hidden and len(set(numbers)) == len(numbers)


@pytest.mark.parametrize(
    ("players", "short", "end"), [(2, False, 21), (6, False, 14), (2, True, 7)]
)
def test_how_to_win_names_the_end_of_this_game(players, short, end):
    steps = how_to_win(registry.prepare("powerlines", players, 1, {"short": short}))
    assert f"{end} cities" in plain(steps[-1].words)
