"""The set-up screen, worked as a family would."""

import random

import pygame
import pytest

from game.bots import search
from game.rules import registry
from game.scenes.boards.registry import BOXES
from game.scenes.menus.setup import SetUp
from game.table.looks import Look
from game.table.match import Match
from tests.scenes.looks import assert_legible, assert_tidy
from tests.scenes.playing import start
from tools.robot import Robot


def click(robot, *keys):
    for key in keys:
        robot.click(key)
        robot.wait(0.6, dt=0.3)


def visit(robot, game="townwright"):
    robot.shell.set_up(game)
    robot.wait(0.6, dt=0.3)


def seated(robot):
    """Names and colours in the order of the chairs, as the set-up is remembered on leaving."""
    robot.shell.home()
    *_, last = robot.services.settings.values.lineups.values()
    return [(seat.name, seat.colour) for seat in last.seats]


@pytest.fixture
def family(robot):
    robot.stop_painting()
    family = robot.services.family
    for name, colour in (("Mum", "orange"), ("Sam", "green"), ("Lily", "orange")):
        family.add(name, Look(), colour)
    return family


def test_a_familys_only_profile_is_seated_the_first_time(robot):
    mia = robot.services.family.add("Mia", Look(), "orange")
    visit(robot)
    assert {seat.profile for seat in start(robot).seats} == {mia.id, None}


@pytest.mark.parametrize("game", BOXES)
def test_a_newcomer_plays_dot_at_easy_at_once(robot, game):
    visit(robot, game)
    seats = {(seat.name, seat.level, seat.character) for seat in start(robot).seats}
    assert seats == {("Player 1", None, None), ("Dot", "easy", "dot")}


def test_set_up_is_obeyed_and_remembered(robot, home):
    click(robot, ("play", "boroughs"), ("remove", 1), ("name", 0))
    robot.type("Zoë")
    click(robot, "add player")
    robot.send(pygame.Event(pygame.TEXTEDITING, text="xiao"))
    assert robot.sees("xiao")
    robot.type("小明")
    click(robot, ("character", "cog"), (("kind", 2), "hard"), ("colour", 0, "sky"))
    click(robot, (("hand", 0), 2), ("marks", 1), (("option", "short"), True))
    click(robot, "options", ("starter", 1), ("undo", True), "done")
    assert robot.sees("1 changed")
    match = start(robot)
    expected = [("小明", "orange", None), ("Cog", "blue", "hard"), ("Zoë", "sky", None)]
    assert [(seat.name, seat.colour, seat.level) for seat in match.seats] == expected
    assert [seat.marked_moves for seat in match.seats] == [True, False, False]
    assert match.save.strict_undo
    assert match.save.setup.short
    assert match.save.setup.hands == [0, 0, 2]

    restarted = Robot(home)
    click(restarted, ("play", "boroughs"))
    again = start(restarted)
    assert (again.seats, again.save.options) == (match.seats, match.save.options)
    restarted.close()


def test_a_solo_option_is_explained_and_obeyed(robot):
    visit(robot, "boroughs")
    click(robot, ("players", 1), (("option", "solo"), "rival"), "options")
    assert robot.sees("Outgrow a scripted rival")
    click(robot, "done")
    assert start(robot).save.options["solo"] == "rival"


def test_one_click_seats_someone_in_their_favourite_colour_if_no_person_has_it(robot, family):
    visit(robot)
    click(robot, ("member", 0), ("member", 1), ("member", 2))
    expected = [("Mum", "orange"), ("Dot", "sky"), ("Sam", "green"), ("Lily", "red")]
    assert seated(robot) == expected


def test_a_double_click_seats_someone_and_a_later_click_frees_the_chair(robot, family):
    visit(robot)
    robot.click(("member", 0))
    click(robot, ("member", 0))
    assert robot.sees("Seated")
    click(robot, ("member", 0))
    assert seated(robot) == [("Dot", "green")]


def test_a_profile_remembers_its_hand_in_each_game(robot, family):
    visit(robot)
    click(robot, ("member", 1), (("hand", 0), 3), ("game", 1), (("hand", 0), 1), ("game", -1))
    assert family.called("Sam").hands == {"townwright": 3, "skygardens": 1}
    match = start(robot)
    hands = dict(zip((seat.name for seat in match.seats), match.save.setup.hands, strict=True))
    assert hands == {"Sam": 3, "Dot": 0}


def test_remembered_seats_follow_a_rename_a_merge_and_a_removal(robot, family):
    visit(robot)
    click(robot, ("member", 0), ("member", 1), ("member", 2), "back")
    mum, sam, lily = family.members
    family.change(mum.id, name="Ana")
    family.merge(lily.id, sam.id)
    visit(robot)
    assert [name for name, _ in seated(robot)] == ["Ana", "Dot", "Sam"]
    family.remove(mum.id)
    family.remove(sam.id)
    visit(robot)
    assert [name for name, _ in seated(robot)] == ["", "Dot"]


def test_nobody_sits_twice_by_typing_their_name(robot, family):
    visit(robot)
    click(robot, ("member", 0), "guest")
    robot.type("MUM")
    click(robot, "start")
    assert robot.sees("Nobody can sit twice")


def test_a_full_table_and_an_empty_one_say_what_to_do(robot):
    visit(robot, "skygardens")
    click(robot, ("players", 4), ("character", "ada"))
    assert robot.sees("is for 4 players at most")
    click(robot, ("answer", 0), *[("remove", 0)] * 4, "start")
    assert robot.sees("needs at least 2 players")
    click(robot, ("answer", 0), "back", ("play", "skygardens"))
    assert len(start(robot).seats) == 2


def test_trying_fewer_players_or_another_game_loses_nobody(robot, family):
    visit(robot, "powerlines")
    click(robot, ("member", 0), ("players", 5), ("member", 1), ("players", 2), ("players", 6))
    click(robot, ("game", 1))
    assert not robot.find(("remove", 4))
    click(robot, ("game", -1))
    assert [name for name, _ in seated(robot)] == ["Mum", "Dot", "Fuse", "Bolt", "Cog", "Sam"]


def test_shuffling_changes_the_order_and_each_keeps_their_hand(robot):
    visit(robot)
    click(robot, (("hand", 0), 2), "shuffle")
    assert seated(robot) == [("Dot", "green"), ("", "orange")]
    assert robot.services.settings.values.lineups["townwright"].hands == [0, 2]


def test_the_estimate_follows_the_people_and_the_length(robot):
    visit(robot)
    assert robot.sees("about 15 minutes")
    click(robot, "guest", "guest")
    assert robot.sees("about 30 minutes")
    click(robot, (("option", "short"), True))
    assert robot.sees("about 15 minutes")


def win_against(robot, winner, loser, seed):
    """Record a short game in which one person thinks, and the other moves at random."""
    setup, rng = registry.prepare("townwright", 2, seed, {"short": True}), random.Random(seed)
    match = Match.begin(setup, [winner.seat, loser.seat])
    while (seat := (position := match.position).to_move) is not None:
        any_move = [rng.choice(position.legal_moves())]
        match.play(any_move if seat else search.plan(position, "medium", rng))
    assert match.position.winners() == [0]
    robot.services.logbook.attend(match)


@pytest.mark.parametrize("text_scale", [1, 1.5])
def test_a_hand_is_suggested_after_three_defeats_and_waits_for_a_click(robot, family, text_scale):
    mum, sam, _ = family.members
    robot.app.text_scale = text_scale
    robot.resize(1280, 650)
    visit(robot)
    click(robot, ("member", 0), ("member", 1))
    for seed in range(3):
        assert not robot.sees("try")
        robot.shell.home()
        win_against(robot, mum, sam, seed)
        visit(robot)
    click(robot, (("hand", 1), 1))
    assert sum(line.endswith("try 2") for line in robot.words) == 1
    assert family.called("Sam").hands == {}
    assert_tidy(robot)
    # Where the button has no room, the marked step is the way to accept.
    click(robot, "suggested" if text_scale == 1 else (("hand", 2), 2))
    assert not robot.find("suggested") and not robot.sees("try")
    seated(robot)
    assert robot.services.settings.values.lineups["townwright"].hands == [0, 1, 2]


@pytest.mark.parametrize("text_scale", [1, 1.5])
@pytest.mark.parametrize("game", BOXES)
def test_a_full_table_with_every_hand_holds_its_layout(robot, family, game, text_scale):
    for name in ("Grandpa Wolfeschlegel", "Noor", "Tom", "Zoë"):
        family.add(name, Look(), "red")
    robot.app.text_scale = text_scale
    robot.resize(1280, 650)
    visit(robot, game)
    click(robot, ("member", 3), ("players", 6 if game == "powerlines" else 4), "options")
    click(robot, ("starter", 0) if robot.find(("starter", 0)) else ("undo", True), "done")
    click(robot, *((("hand", seat), seat) for seat in (1, 2, 3)))
    assert isinstance(robot.stage.top, SetUp)
    assert_tidy(robot)
    assert_legible(robot)


def test_ada_plays_at_expert_and_a_narrow_card_goes_through_the_levels(robot):
    visit(robot, "powerlines")
    click(robot, ("character", "ada"), ("players", 6))
    click(robot, *[("level", 1, "right")] * 3, ("level", 3, "left"), *[("level", 4, "right")] * 3)
    assert_tidy(robot)
    robot.shell.home()
    seats = robot.services.settings.values.lineups["powerlines"].seats
    levels = {seat.character: seat.level for seat in seats[1:5]}
    assert levels == {"dot": "expert", "ada": "expert", "fuse": "expert", "bolt": "easy"}
