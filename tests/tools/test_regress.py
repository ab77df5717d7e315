"""The tool that fits a game's weights."""

import ast

import pytest

from game import rules
from game.bots.registry import STRATEGIES
from tools import regress


@pytest.mark.parametrize("game", rules.GAMES)
def test_a_pass_gives_a_number_for_every_weight(game, capsys):
    regress.main([game, "--players", "2", "--passes", "1", "--games", "2"])
    fitted = ast.literal_eval(capsys.readouterr().out.partition("then ")[2])
    assert list(fitted) == list(STRATEGIES[type(rules.start(game, 2))].weights)
