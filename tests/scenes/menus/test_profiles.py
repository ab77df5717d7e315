"""Making, renaming, merging and removing profiles, by mouse."""

import json

import pygame
import pytest

from game.table.looks import Look
from game.table.storage import files
from tests.scenes.looks import assert_tidy
from tests.scenes.menus.test_set_up import click
from tests.scenes.play.test_hands import Typist
from tests.scenes.playing import play_out, start
from tools.robot import Robot, staged_match


@pytest.fixture
def family(robot, no_thumbnails):
    """Zoë has played two games, of which one is finished, and Sam and Sammy one each."""
    robot.stop_painting()
    short = {"short": True}
    robot.open(staged_match("townwright", 2, moves=1000, options=short, names=["Sam", "Zoë"]))
    robot.open(staged_match("townwright", 2, moves=2, names=["Zoë", "Sammy"]))
    robot.shell.home()
    robot.wait(0.6)
    return robot.services.family


def names(family):
    return [member.name for member in family.members]


def test_from_an_empty_folder_through_two_profiles_to_a_short_game_and_its_records(robot, home):
    robot.stop_painting()
    robot.stage.motion.speed = 1000
    click(robot, ("play", "townwright"), "new")
    robot.type("Mum")
    click(robot, ("part", "adult"), ("tab", "covering"), ("part", "hijab"), ("colour", "pink"))
    click(robot, "save", "new")
    robot.type("Sam")
    click(robot, "surprise", ("part", "child"), ("tab", "help"), "tips", "save")
    click(robot, ("character", "dot"), (("hand", 1), 3), (("option", "short"), True))
    start(robot)
    match = play_out(robot, "townwright")
    assert match.save.setup.short
    assert sorted(match.save.setup.hands) == [0, 3]
    click(robot, "home", "records")
    robot.rest()
    assert robot.sees("Mum")
    assert robot.sees("Sam")

    restarted = Robot(home)
    mum, sam = restarted.services.family.members
    assert (mum.look.covering, mum.colour, mum.tips) == ("hijab", "pink", True)
    assert (sam.look.age, sam.hands, sam.tips) == ("child", {"townwright": 3}, False)
    careers = restarted.services.logbook.careers
    scores = {seat.profile: n for seat, n in zip(match.seats, match.position.scores(), strict=True)}
    assert {each.id: careers.of(each.id).best.score for each in (mum, sam)} == scores
    restarted.close()


def test_typed_names_are_offered_with_their_games(robot, family):
    click(robot, "family")
    at = robot.words.index("Zoë")
    assert robot.words[at + 1] == "2 games"
    assert_tidy(robot)
    click(robot, ("make", 0), "name")
    robot.type("Zo")
    click(robot, "save")
    assert robot.words[robot.words.index("Zo") + 1] == "2 games"
    assert "Zoë" not in robot.words
    click(robot, ("give", 0), ("who", 0))
    assert robot.sees("No game is lost")
    click(robot, ("answer", 1))
    assert family.members[0].typed_names == {"zo", "zoë", "sammy"}


def test_an_offered_name_is_seated_from_set_up(robot, family):
    click(robot, ("play", "boroughs"), ("offered", 0), "save")
    assert {seat.profile for seat in start(robot).seats} == {family.called("Zoë").id, None}


def test_a_rename_asks_first_and_keeps_the_games(robot, family):
    family.add("Zoë", Look(), "red")
    click(robot, "family", ("edit", 0), "name")
    robot.type("Granny")
    click(robot, "save")
    assert robot.sees("No game is lost")
    click(robot, ("answer", 0))
    assert names(family) == ["Zoë"]
    click(robot, "save", ("answer", 1))
    assert robot.words[robot.words.index("Granny") + 1] == "2 games"


def test_a_merge_brings_the_games_of_both_together(robot, family):
    for name in ("Sam", "Sammy"):
        family.add(name, Look(), "red")
    click(robot, "family", ("merge", 1), ("who", 0))
    assert robot.sees("No game is lost")
    click(robot, ("answer", 1))
    assert names(family) == ["Sam"]
    assert robot.words[robot.words.index("Sam") + 1] == "2 games"


def test_two_who_played_each_other_are_merged_only_after_a_warning(robot, family):
    robot.rest()
    (record,) = robot.services.logbook.careers.records
    for name in ("Sam", "Zoë", "Sammy"):
        family.add(name, Look(), "red")
    click(robot, "family", ("merge", 0), ("who", 1))
    assert not robot.sees("two people")
    click(robot, ("answer", 0), ("merge", 0), ("who", 0))
    assert robot.sees("Sam and Zoë played each other in 1 game")
    click(robot, ("answer", 1))
    assert robot.words[robot.words.index("Zoë") + 1] == "2 games"
    tally = robot.services.logbook.careers.of(family.called("Zoë").id)
    assert (tally.plays, tally.wins, tally.best.score) == (1, 1, max(record.scores))


def test_someone_whose_profile_is_lost_is_offered_again_with_face_and_games(robot, home):
    robot.stop_painting()
    family = robot.services.family
    sam, zoe = (family.add(name, Look(age="child"), "red") for name in ("Sam", "Zoë"))
    robot.open(staged_match("townwright", 2, moves=2, names=["Sam", "Zoë"]))
    family.remove(zoe.id)
    for path in (home / "profiles").glob(f"{sam.id}*"):
        path.write_text("{")
    robot.shell.home()
    robot.wait(0.6)
    assert robot.sees("A profile cannot be read")
    click(robot, ("answer", 0), "family")
    assert robot.words[robot.words.index("Sam") + 1] == "1 game"
    assert "Zoë" not in robot.words
    click(robot, ("make", 0))
    assert robot.sees("A profile for Sam")
    click(robot, "save")
    assert family.called("Sam").look.age == "child"


def test_a_removal_asks_first_and_loses_no_game(robot, family):
    family.add("Zoë", Look(), "red")
    click(robot, "family", ("remove", 0))
    assert robot.sees("No game is lost")
    robot.key(pygame.K_ESCAPE)
    assert names(family) == ["Zoë"]
    click(robot, "new", "cancel", ("remove", 0), ("answer", 1))
    assert names(family) == []
    assert robot.words[robot.words.index("Zoë") + 1] == "2 games"


@pytest.mark.parametrize(("typed", "cause"), [("  ", "Type a name first"), ("sam", "already")])
def test_a_bad_name_is_explained_and_the_face_is_kept(robot, typed, cause):
    robot.services.family.add("Sam", Look(), "red")
    click(robot, "family", "new")
    robot.type(typed)
    click(robot, ("part", "elder"), "save")
    assert robot.sees(cause)
    robot.type("Gran")
    robot.key(pygame.K_RETURN)
    assert robot.services.family.called("Gran").look.age == "elder"


def test_a_failure_to_write_shows_until_it_is_mended(robot, monkeypatch):
    def refuse(path, content):
        raise PermissionError(13, "Permission denied")

    with monkeypatch.context() as patch:
        patch.setattr(files, "write_whole", refuse)
        click(robot, ("play", "townwright"), "new")
        robot.type("Sam")
        click(robot, "save")
        assert robot.sees("Profiles cannot be saved")
        click(robot, "family")
        assert robot.sees("Profiles cannot be saved")
    robot.wait(4)
    assert not robot.sees("Profiles cannot be saved")


def test_a_profile_is_made_and_seated_by_keyboard_alone(home):
    typist = Typist(home)
    typist.stop_painting()
    click(typist, ("play", "townwright"), "new")
    typist.type("Sam")
    click(typist, ("tab", "glasses"), ("part", "round"), "save")
    click(typist, ("remove", 1), ("character", "ada"), (("hand", 0), 1), ("marks", 0))
    seats = {seat.name: seat for seat in start(typist).seats}
    assert seats.keys() == {"Sam", "Ada"}
    assert (seats["Sam"].look.glasses, seats["Sam"].marked_moves) == ("round", True)
    typist.close()


@pytest.mark.parametrize(
    ("edited", "shown"), [("Sam\0", "Sam"), ("Sam\nToo", "Sam Too"), ("S" * 200, "S" * 20)]
)
def test_a_name_that_was_edited_in_its_file_is_shown_as_if_typed(robot, home, edited, shown):
    robot.stop_painting()
    path = home / "profiles" / f"{robot.services.family.add('Sam', Look(), 'red').id}.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"name": edited}))
    click(robot, "family")
    assert shown in robot.words
    assert robot.services.family.called(shown)


def test_a_name_can_be_typed_after_a_face_is_chosen(robot):
    robot.stop_painting()
    click(robot, ("play", "townwright"), "new", ("part", "child"))
    robot.type("Mia")
    click(robot, "save")
    assert names(robot.services.family) == ["Mia"]
