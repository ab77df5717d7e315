"""Trying a map out with computer games."""

import multiprocessing
import time
from collections import Counter
from itertools import islice

import pygame
import pytest
from msgspec.structs import replace

from game.rules.powerlines import atlas, map_file
from game.rules.powerlines.atlas import City, Map
from game.scenes.map_editor import trial_words
from game.scenes.map_editor.trial import Trial
from game.scenes.map_editor.trial_games import Outcome, regions_in_turn
from game.scenes.map_editor.trial_sheet import TrialSheet
from game.table.bot_worker import BotWorker
from tests.rules.powerlines.test_map_file import FIXTURE
from tests.scenes.looks import assert_legible, assert_tidy
from tools.robot import InstantWorker

ISLE = map_file.built_in("merrow-isle")


def lattice(per_region, cost=10):
    """300 cities, in regions that run along the rows."""
    cities = {f"C{n}": City(f"R{n // per_region}", n % 20, n // 20) for n in range(300)}
    across = [(f"C{n}", f"C{n + 1}", cost) for n in range(300) if n % 20 < 19]
    return Map("Lattice", cities, (*across, *((f"C{n}", f"C{n + 20}", cost) for n in range(280))))


def costing(cost):
    return replace(ISLE, links=tuple((one, other, cost) for one, other, _ in ISLE.links))


def after_one_game(sheet, players):
    trial = Trial(sheet, players, InstantWorker())
    while not trial.outcomes:
        assert trial.work()
    return trial


def outcome(rounds=10, in_play=ISLE.cities, built=ISLE.cities, won_with=()):
    return Outcome(rounds, frozenset(in_play), frozenset(built), frozenset(won_with))


def open_sheet(robot, sheet=ISLE):
    played = []
    robot.stage.push(TrialSheet(robot.services, sheet, played.append))
    robot.send()
    return robot.stage.top, played


def test_a_city_counts_only_in_the_games_that_had_it():
    trial = Trial(ISLE, 4, InstantWorker())
    west, east = ["Brill", "Penn", "Harrow"], ["Holm", "Kelso"]
    for _ in range(3):
        assert trial.never_built == trial.always_won == []
        trial.record(outcome(10, east, ["Holm"], ["Holm"]))
    for won_with in (["Brill", "Penn"], ["Brill"], ["Brill", "Penn"]):
        trial.record(outcome(10, west, ["Brill", "Penn"], won_with))
    assert (trial.never_built, trial.always_won) == (["Harrow", "Kelso"], ["Brill", "Holm"])
    trial.record(outcome(None, west, west))
    assert (trial.never_built, trial.always_won) == (["Kelso"], ["Brill", "Holm"])


@pytest.mark.parametrize(
    ("lengths", "verdict", "minutes"),
    [
        ([10, 11], "A good length.", 115),
        ([8, 8], "A quick game. Dearer links would make it longer.", 90),
        ([15, 15], "A long game. Cheaper links would make it shorter.", 165),
        (
            [10, None],
            "1 game was still going after round 30. Cheaper links would make it shorter.",
            110,
        ),
    ],
)
def test_the_length_gets_a_plain_verdict(lengths, verdict, minutes):
    trial = Trial(ISLE, 4, InstantWorker())
    for rounds in lengths:
        trial.record(outcome(rounds))
    assert str(trial_words.verdict(trial)) == verdict
    assert f"about {minutes} minutes" in str(trial_words.minutes(trial))


@pytest.mark.parametrize("sheet", [ISLE, lattice(10), lattice(20)], ids=["6", "30", "15"])
@pytest.mark.parametrize("players", [2, 4, 6])
def test_every_region_gets_its_turns(sheet, players):
    games = Trial(sheet, players, InstantWorker()).games
    blocks = list(islice(regions_in_turn(sheet, players), games))
    for block in blocks:
        atlas.check_regions(sheet, players, block)
    turns = Counter(region for block in blocks for region in block)
    assert min(turns[region] for region in sheet.regions) >= 3


def test_a_game_on_links_of_999_is_given_up():
    trial = after_one_game(costing(999), 2)
    assert (trial.lengths, str(trial_words.length(trial))) == ([], "No end in sight")
    assert trial_words.minutes(trial) is None


def test_free_links_make_a_quick_game():
    assert str(trial_words.verdict(after_one_game(costing(0), 2))).startswith("A quick game.")


def test_300_cities_are_played_on():
    [game] = after_one_game(lattice(100), 2).outcomes
    assert len(game.in_play) == 300
    assert game.rounds and game.won_with < game.built < game.in_play


def test_the_death_of_the_worker_changes_nothing():
    worker, others = BotWorker(), set(multiprocessing.active_children())
    trial, rounds, deadline = Trial(ISLE, 2, worker), 0, time.monotonic() + 60
    try:
        while not trial.outcomes and time.monotonic() < deadline:
            if trial.work() and (rounds := rounds + 1) == 3:
                [process] = set(multiprocessing.active_children()) - others
                process.kill()
            time.sleep(0.002)
    finally:
        worker.close()
    assert trial.outcomes == after_one_game(ISLE, 2).outcomes


def test_results_fill_in_and_one_click_starts_a_game(robot):
    sheet, played = open_sheet(robot, map_file.load(FIXTURE))
    offered = [count for count in range(2, 7) if robot.find(("players", count))]
    assert offered == atlas.player_counts(sheet.trial.sheet)
    robot.click(("players", 2))
    assert robot.sees("0 of 20 games played")
    while not sheet.trial.outcomes:
        robot.send()
    assert robot.sees("1 of 20 games played")
    assert robot.sees(f"About {sheet.trial.lengths[0]} rounds")
    robot.click("play")
    assert played == [2]
    assert sheet not in robot.stage.scenes


def test_closing_the_sheet_stops_the_work(robot, monkeypatch):
    monkeypatch.setattr(robot.services.worker, "work", lambda: None)
    _, played = open_sheet(robot)
    monkeypatch.setattr("game.scenes.map_editor.trial_games.Round.answer", pytest.fail)
    robot.key(pygame.K_ESCAPE)
    robot.services.worker.think_here()
    assert played == []


@pytest.mark.parametrize("text_scale", [1, 1.5])
def test_many_findings_are_listed_announced_and_tidy(robot, text_scale):
    robot.app.text_scale = text_scale
    sheet, _ = open_sheet(robot, lattice(10))
    heard, cities = robot.listen(), list(sheet.trial.sheet.cities)[:290]
    while not sheet.trial.is_done:
        sheet.trial.record(outcome(10, cities, cities[:40], ["C1", "C2"]))
    robot.stage.refresh()
    robot.send()
    assert heard == ["A good length. That is about 110 minutes for people."]
    assert sheet.trial.untried == ["R29"]
    assert str(trial_words.names(sheet.trial.never_built)).endswith(" and 231 others")
    assert robot.sees("Never built C100, C101,")
    assert_tidy(robot)
    assert_legible(robot)
