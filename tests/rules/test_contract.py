"""The public face of game.rules and game.bots."""

import os
import pickle
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import bots, rules

PLAY_A_LITTLE = """
import sys
from game import bots, rules
for game in rules.GAMES:
    position = rules.start(game, players=2, seed=7)
    for _ in range(8):
        print(position.legal_moves(), position.play(bots.choose(position, "medium", seed=1)))
assert "pygame" not in sys.modules
"""


def test_only_the_contract_is_offered():
    assert sorted(rules.__all__) == ["GAMES", "IllegalMove", "start"]
    assert bots.__all__ == ["chances", "choose"]


def test_play_needs_no_pygame_and_does_not_depend_on_the_hash_seed():
    outputs = [
        subprocess.check_output(
            [sys.executable, "-c", PLAY_A_LITTLE],
            env={**os.environ, "PYTHONHASHSEED": seed, "PYTHONUTF8": "1"},
        )
        for seed in ("1", "2")
    ]
    assert outputs[0] == outputs[1] != b""


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "chess", "players": 2}, "no game 'chess'"),
        ({"game": None, "players": 2}, "no game None"),
        ({"game": "boroughs", "players": 5}, "1 to 4 players, not 5"),
        ({"game": "boroughs", "players": "2"}, "not '2'"),
        ({"game": "boroughs", "players": True}, "not True"),
        ({"game": "boroughs", "players": 2, "options": {"fast": 1}}, "no option 'fast'"),
        ({"game": "boroughs", "players": 2, "options": {"solo": "rival"}}, "only for one player"),
        ({"game": "boroughs", "players": 1, "options": {"solo": "duo"}}, "not 'duo'"),
        ({"game": "boroughs", "players": 1, "options": ["solo"]}, "options must be a dict"),
        ({"game": "boroughs", "players": 2, "deal": {}}, "missing required field `a`"),
        ({"game": "boroughs", "players": 2, "deal": []}, "deal must be a dict"),
    ],
)
def test_a_bad_set_up_names_its_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        rules.start(**arguments)


@pytest.mark.parametrize("game", rules.GAMES)
@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(data=st.data())
def test_garbled_move_text_is_played_or_refused_but_never_crashes(game, data):
    position = rules.start(game, players=2, seed=1)
    word = str(data.draw(st.sampled_from(position.legal_moves()))).split()[0]
    text = f"{word} {data.draw(st.text() | st.text('0123456789,- abcd'))}"
    legal = [str(move) for move in position.legal_moves()]
    try:
        position.play(text)
    except rules.IllegalMove:
        assert text not in legal
    else:
        assert " ".join(text.split()) in legal


@pytest.mark.parametrize(
    "hands", [2, "0,2", [0], [0, 1, 2], [0, 4], [-1, 0], [True, 0], [1.0, 0], None]
)
def test_a_bad_helping_hand_is_refused_with_what_it_must_be(hands):
    with pytest.raises(ValueError, match="2 whole numbers from 0 to 3, one for each seat"):
        rules.start("boroughs", 2, options={"helping_hand": hands})


@pytest.mark.parametrize("move", ["open 3 999", "nonsense", "done"])
def test_a_refusal_reaches_another_process_whole(move):
    with pytest.raises(rules.IllegalMove) as refusal:
        rules.start("powerlines", players=2, seed=1).play(move)
    sent, received = refusal.value, pickle.loads(pickle.dumps(refusal.value))
    assert (type(received), str(received), received.reason) == (type(sent), str(sent), sent.reason)
