"""The count, the podium and the time-lapse."""

import pygame
import pytest

from game.scenes.boards.registry import BOXES
from game.scenes.results.scene import Results
from game.words.message import plain
from game.words.phrases import numeral
from tests.scenes.looks import assert_legible, assert_tidy, late_match
from tests.scenes.results.finished import at_the_podium, with_places
from tools.robot import staged_match

pytestmark = pytest.mark.usefixtures("no_thumbnails")


def seats_from_the_left(robot, count):
    return sorted(range(count), key=lambda seat: robot.place_of(("town", seat))[0])


def test_the_count_gives_nothing_away_and_then_the_towns_take_their_places(robot):
    robot.stop_painting()
    match = late_match("townwright", 1)
    robot.open(match)
    robot.wait(0.6)
    parts = set()
    while robot.sees("And the scores are"):
        assert_tidy(robot)
        assert not robot.sees("Winner") and not robot.find(("award", 0))
        assert seats_from_the_left(robot, 4) == [0, 1, 2, 3]
        assert len({robot.place_of(("town", seat))[1] for seat in range(4)}) == 1
        parts |= {part for part in ("Producers ·", "Landmarks ·") if robot.sees(part)}
        robot.send(dt=0.5)
    robot.rest()
    assert len(parts) == 2
    places = robot.stage.top.outcome.places
    assert [places[seat] for seat in seats_from_the_left(robot, 4)] == [3, 1, 0, 2]
    assert min(range(4), key=lambda seat: robot.place_of(("town", seat))[1]) == places.index(0)
    assert all(numeral(score) in robot.words for score in match.position.scores())


def test_a_click_that_was_meant_for_the_board_starts_no_new_game(robot):
    robot.stop_painting()
    robot.stage.motion.speed = 1000
    robot.open(late_match("townwright", 1))
    robot.wait(0.7)
    robot.click("same")
    assert isinstance(robot.stage.top, Results) and robot.sees("Winner")
    robot.rest()
    robot.click("same")
    assert not robot.stage.top.match.history


@pytest.mark.parametrize("text_scale", [1, 1.5])
def test_ties_share_a_place_and_six_cards_fit(robot, text_scale):
    robot.stop_painting()
    robot.app.text_scale = text_scale
    robot.stage.motion.speed, robot.stage.motion.reduced = 1000, True
    at_the_podium(robot, late_match("powerlines", 1))
    for places, words in (
        ([0, 1, 1, 3, 3, 5], {"Winner": 1, "Joint second": 2, "Joint fourth": 2, "Sixth": 1}),
        ([0] * 6, {"Joint winner": 6, "A shared win!": 1}),
    ):
        with_places(robot, places)
        assert {each: robot.words.count(each) for each in words} == words
        assert_tidy(robot)
        assert_legible(robot)


def test_a_solo_rival_stands_on_the_podium_too(robot):
    robot.stop_painting()
    robot.stage.motion.speed, robot.stage.motion.reduced = 1000, True
    at_the_podium(robot, staged_match("townwright", 1, moves=10_000))
    assert robot.sees("Rival’s town") and robot.find(("award", 1))
    assert_tidy(robot)


def test_the_time_lapse_plays_pauses_and_steps_over_a_legible_dusk(robot):
    robot.app.scenic, robot.stage.motion.speed = True, 1000
    robot.resize(853, 433)
    at_the_podium(robot)
    assert_legible(robot)
    robot.click("time-lapse")
    lapse = robot.stage.top
    while lapse.round < 1:
        robot.send(dt=0.25)
    robot.click("play")
    robot.rest()
    assert robot.sees("Turn 1") and not lapse.playing
    assert_legible(robot)
    robot.app.scenic = False
    robot.click("forward")
    robot.key(pygame.K_PAGEDOWN)
    robot.click("back")
    assert robot.sees("Turn 2")
    assert all(numeral(n) in robot.words for n in robot.stage.scenes[1].outcome.series.rounds[2])
    robot.key(pygame.K_END)
    assert robot.sees("wins!") and not robot.find("forward").active
    robot.key(pygame.K_SPACE)
    assert (lapse.round, lapse.playing) == (0, True)
    robot.key(pygame.K_ESCAPE)
    assert isinstance(robot.stage.top, Results)


def test_with_reduced_motion_the_time_lapse_only_steps(robot):
    robot.stop_painting()
    robot.stage.motion.speed, robot.stage.motion.reduced = 1000, True
    at_the_podium(robot)
    robot.click("time-lapse")
    assert not robot.find("play") and not robot.stage.top.playing
    robot.key(pygame.K_RETURN)
    assert robot.sees("Turn 1")


@pytest.mark.parametrize("game", BOXES)
def test_a_tie_break_is_shown_on_the_cards_whose_places_it_decided(robot, monkeypatch, game):
    robot.stop_painting()
    robot.app.text_scale = 1.5
    robot.stage.motion.speed, robot.stage.motion.reduced = 1000, True
    position = at_the_podium(robot, late_match(game, 1)).position
    for deciding in range(len(position.tie_breaks)):
        ranks = [[-seat, *[0] * len(position.tie_breaks)] for seat in range(position.seats)]
        ranks[2][0] = ranks[1][0]
        ranks[1][1 + deciding], ranks[2][1 + deciding] = -3, -4
        monkeypatch.setattr(type(position), "ranks", lambda _, r=ranks: list(map(tuple, r)))
        with_places(robot, list(range(position.seats)))
        outcome = robot.stage.top.outcome
        told = {seat: plain(words) for seat in outcome.seats if (words := outcome.tie_break(seat))}
        assert list(told) == [1, 2] and "3" in told[1] and "4" in told[2]
        assert sum("Tie-break" in words for words in robot.words) == 2
        assert_tidy(robot)
