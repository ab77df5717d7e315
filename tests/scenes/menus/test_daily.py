"""Today's deal, by mouse and keyboard, on a day that the test chooses."""

import random
from datetime import date

import pygame
import pytest

from game.bots import search
from game.scenes.results.scene import Results
from game.table.daily import Result
from game.table.looks import Look
from game.table.seats import Seat
from tests.scenes.looks import assert_legible, assert_tidy
from tests.scenes.playing import play_out, start

TODAY = date(2027, 1, 31)


@pytest.fixture
def dailies(robot, no_thumbnails):
    robot.stop_painting()
    robot.stage.motion.speed, robot.stage.motion.reduced = 1000, True
    robot.services.dailies.today = lambda: TODAY
    return robot.services.dailies


@pytest.fixture
def known_pars(dailies, monkeypatch):
    """Spares Hard its games."""
    monkeypatch.setattr(dailies, "par", lambda deal: Result((3, 3, 20), 8))


def click(robot, *keys):
    for key in keys:
        robot.wait(0.6, dt=0.3)
        robot.click(key)


def finish(robot, deal, seat, level, meddle=lambda match: None):
    match, rng = deal.begin(seat), random.Random(1)
    while (mover := match.position.to_move) is not None:
        match.play(search.plan(match.position, "easy" if mover else level, rng))
    meddle(match)
    robot.services.logbook.attend(match)
    return match


def test_someone_sets_off_at_once_and_finds_hards_result_and_their_own(robot, dailies):
    robot.services.family.add("Mum", Look(), "orange")
    sam = robot.services.family.add("Sam", Look(), "green")
    robot.services.family.set_hand(sam.id, "townwright", 3)
    deal = dailies.deal("townwright", TODAY)
    robot.shell.home()
    click(robot, "daily")
    assert robot.sees("Working out the target")
    click(robot, "who", ("person", sam.id))
    robot.wait(0.6, dt=0.3)
    assert robot.sees("Nobody has a helping hand here") and dailies.par(deal) is None
    match = start(robot)
    robot.wait(6, dt=0.1)
    assert robot.sees(f"Target: {dailies.par(deal).rank[0]}") and robot.sees("Robot")
    assert [(seat.name, seat.level, seat.character) for seat in match.seats] == [
        ("Sam", None, None),
        ("Medium", "medium", None),
    ]
    assert (match.save.challenge, match.save.setup.hands) == ("daily:2027-01-31", [0, 0])
    play_out(robot, "townwright")
    assert robot.sees(f"{dailies.par(deal).rank[0]} points") and robot.sees(deal.setup.code)
    assert_tidy(robot)
    click(robot, "again")
    assert robot.sees("Sam") and robot.sees(f"{match.position.scores()[0]} points")
    assert robot.sees("Try again") and "played" in str(robot.find(("day", TODAY)).name)


def test_the_table_places_first_attempts_and_marks_the_rest(robot, dailies, known_pars):
    deal = dailies.deal("townwright", TODAY)
    ana, bo, cy = (Seat(name, "orange") for name in ("Ana Wolfeschlegelste", "Bo", "Cy"))
    finish(robot, deal, ana, "easy")
    finish(robot, deal, bo, "medium", lambda match: match.note_hint())
    finish(robot, deal, ana, "medium")
    finish(robot, deal, cy, "medium", lambda match: match.change_seat(1, "easy"))
    for_them, rng = deal.begin(cy), random.Random(1)
    turns, position = [], for_them.position.copy()
    while position.to_move is not None:
        turns.append(search.plan(position, "easy", rng))
        for move in turns[-1]:
            position.apply(move)
    for_them.finish(turns)
    robot.services.logbook.attend(for_them)
    finish(robot, dailies.deal("townwright", date(2027, 1, 30)), cy, "easy")
    table = [(each.who.seat, each.place, each.number, each.aided) for each in dailies.table(deal)]
    assert table == [(bo, 1, 1, True), (ana, 2, 1, False), (ana, None, 2, False)]
    robot.shell.daily()
    for robot.app.text_scale in (1, 1.5):
        robot.resize(1280, 650)
        robot.rest()
        assert robot.sees("with help") and robot.sees("try 2") and robot.sees("beat the target")
        assert_tidy(robot)
        assert_legible(robot)


def test_the_calendar_leads_back_and_never_ahead(robot, dailies, known_pars):
    dailies.today = lambda: date(2028, 3, 2)
    robot.shell.daily()
    robot.rest()
    assert robot.find(("day", date(2028, 3, 2))) and not robot.find(("day", date(2028, 3, 3)))
    assert not robot.find(("month", 1)).active
    robot.key(pygame.K_PAGEDOWN)
    assert robot.sees("March 2028")
    click(robot, ("month", -1), ("day", date(2028, 2, 29)), ("game", "powerlines"))
    assert robot.sees("An earlier deal") and robot.sees("8 rounds, $20")
    click(robot, "today")
    assert robot.sees("2 March 2028")
    robot.key(pygame.K_PAGEUP)
    while robot.stage.input.attention.focused != ("day", date(2028, 2, 1)):
        robot.key(pygame.K_TAB)
    for key in (pygame.K_DOWN, pygame.K_RIGHT, pygame.K_RETURN):
        robot.key(key)
    robot.wait(0.6, dt=0.3)
    save = start(robot).save
    assert (save.game, save.challenge) == ("powerlines", "daily:2028-02-09")


def test_midnight_brings_the_new_deal_unless_an_earlier_one_is_chosen(robot, dailies, known_pars):
    robot.shell.daily()
    dailies.today = lambda: date(2027, 2, 1)
    robot.rest()
    assert robot.sees("Today’s deal") and robot.sees("1 February 2027")
    click(robot, ("month", -1), ("day", date(2027, 1, 5)), ("month", 1))
    dailies.today = lambda: date(2027, 2, 2)
    robot.rest()
    assert robot.sees("5 January 2027") and robot.find(("day", date(2027, 2, 2)))


def test_a_game_that_was_left_is_continued(robot, dailies, known_pars):
    robot.shell.daily()
    click(robot, "name")
    robot.type("Noor")
    first = start(robot)
    first.play(search.plan(first.position, "easy", random.Random(1)))
    robot.shell.daily()
    robot.rest()
    assert robot.sees("Continue")
    click(robot, "start")
    assert robot.stage.scenes[0].match.save.id == first.save.id


def test_the_results_say_who_beat_hard_and_offer_another_try(robot, dailies, known_pars):
    robot.open(finish(robot, dailies.deal("townwright", TODAY), Seat("Bo", "red"), "medium"))
    robot.rest()
    assert isinstance(robot.stage.top, Results) and robot.sees("You beat the target!")
    assert not robot.find("swapped")
    click(robot, "same")
    assert robot.stage.top.match.save.challenge == "daily:2027-01-31"


@pytest.mark.parametrize("content", ["", "[]", '{"rank": [], "rounds": 3}'])
def test_a_damaged_result_is_not_believed(dailies, home, content):
    (home / "daily").mkdir(parents=True)
    (home / "daily" / "powerlines-2027-01-31.json").write_text(content)
    assert dailies.par(dailies.deal("powerlines", TODAY)) is None
