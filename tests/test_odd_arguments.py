"""Odd arguments and closed outputs get a line and an exit code, never a traceback."""

import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

from game import alert, bots, cli, rules

SAVE = next((Path(__file__).parent / "fixtures" / "format-1").glob("*.citybox"))
SIMULATE = ["simulate", "boroughs", "--seats", "random,random", "--games"]


def citybox(*words, **how):
    command = [sys.executable, "-m", "game", *words]
    return subprocess.run(command, stderr=subprocess.PIPE, text=True, timeout=120, **how)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["é" * 300], "neither a file nor a command"),
        ([*SIMULATE, "9" * 20], "up to 1,000,000,000"),
        (["play", "powerlines", "--seats", "A,B", "--option", "map=" + "é" * 300], "no map"),
    ],
)
def test_an_argument_past_a_limit_is_refused(words, cause, capsys):
    with pytest.raises(SystemExit, match="2"):
        cli.main(words)
    assert cause in capsys.readouterr().err


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_or_closed_output_ends_the_command_plainly():
    with Path("/dev/full").open("w") as full:
        done = citybox("check", SAVE, stdout=full)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "No space left" in done.stderr
    reading, writing = os.pipe()
    os.close(reading)
    done = citybox(*SIMULATE, "1", stdout=writing)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, "")


@pytest.mark.parametrize("game", rules.GAMES)
def test_a_bad_seed_or_seat_is_a_value_error(game):
    position = rules.start(game, 3, seed=1)
    with pytest.raises(ValueError, match="seed"):
        rules.start(game, 3, seed=[1])
    with pytest.raises(ValueError, match="seed"):
        bots.choose(position, "easy", seed=[1])
    for seat in (99, -1, "0", None):
        with pytest.raises(ValueError, match="no seat"):
            position.guess(seat, random.Random(1))


def test_a_failure_to_start_is_logged_and_shown(home, monkeypatch, capsys):
    from game.scenes import launch

    def broken(title):
        raise RuntimeError("the graphics driver is missing")

    shown = []
    monkeypatch.setattr(launch, "App", broken)
    monkeypatch.setattr(launch.logging.root, "handlers", [])
    monkeypatch.setattr(alert, "_show_box", shown.append)
    monkeypatch.setattr(sys, "__stderr__", None)
    monkeypatch.delenv("SDL_VIDEODRIVER")
    assert launch.run(None) == 1
    launch.logging.root.handlers[0].close()
    for words in (*shown, capsys.readouterr().err, (home / "citybox.log").read_text()):
        assert "driver is missing" in words
    assert len(shown) == 1
