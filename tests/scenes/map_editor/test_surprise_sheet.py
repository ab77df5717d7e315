"""Surprise me, and how its maps look on the table."""

from functools import cache
from itertools import combinations

import pygame
import pytest

from game.rules.powerlines import map_file, mapmaker
from game.rules.powerlines.atlas import MapError
from game.rules.powerlines.events import Phase
from game.scenes.map_editor import surprise_sheet
from game.scenes.map_editor.surprise_sheet import SurpriseSheet, seed_of
from tests.scenes.boards.powerlines.seating import seated, show
from tests.scenes.boards.powerlines.test_maps import assert_all_legible

surprise = cache(mapmaker.surprise)


@pytest.fixture
def chosen(robot, monkeypatch):
    monkeypatch.setattr(surprise_sheet, "surprise", surprise)
    maps = []
    robot.stage.push(SurpriseSheet(robot.services, maps.append))
    robot.send()
    return maps


def type_seed(robot, typed):
    robot.click("seed")
    robot.key(pygame.K_a, pygame.KMOD_CTRL)
    robot.key(pygame.K_BACKSPACE)
    robot.type(typed)


def test_another_shows_another_map_and_use_this_takes_it(robot, chosen):
    first = robot.find("seed").editor.value
    heard = robot.listen()
    robot.click("another")
    second = robot.find("seed").editor.value
    assert first != second
    assert heard == [surprise(int(second)).name]
    robot.click("use")
    assert chosen == [surprise(int(second))]
    assert not isinstance(robot.stage.top, SurpriseSheet)


def test_the_map_follows_a_typed_seed_after_a_pause(robot, chosen):
    type_seed(robot, "42")
    assert not robot.sees(surprise(42).name)
    robot.wait(1)
    assert robot.sees(surprise(42).name)


def test_use_this_takes_what_was_typed_a_moment_ago(robot, chosen):
    type_seed(robot, " \uff14\uff12")
    robot.click("use")
    assert chosen == [surprise(42)]


def test_an_empty_field_keeps_the_map_and_closing_takes_none(robot, chosen):
    name = surprise(int(robot.find("seed").editor.value)).name
    type_seed(robot, "  ")
    robot.wait(1)
    assert robot.sees(name)
    robot.click("close")
    assert chosen == []


def test_anything_can_be_a_seed():
    typed = ["Zoë", "-1", "1.5", "{n}", "²x", "東京", "9" * 20, "٤٢"]
    assert len({seed_of(each) for each in typed}) == len(typed)


def test_six_players_in_step_3_see_every_name_and_cost_on_a_small_laptop(robot, at_length):
    for seed in range(200) if at_length else [42]:
        sheet = surprise(seed)
        for regions in combinations(sheet.regions, 5):
            try:
                options = {"map": map_file.encode(sheet), "regions": list(regions)}
                match = seated(6, Phase.BUILD, step=3, **options)
            except MapError:
                continue  # The region that is left out lies between the others.
            assert_all_legible(robot, show(robot, match))
