"""The journey's screen, and the ways to it."""

import random
from itertools import combinations

import pygame
import pytest

from game.bots import search
from game.scenes.boards.registry import BOXES
from game.scenes.common.stars import UNAIDED_STAR
from game.scenes.menus.journey.palette import LANDS
from game.scenes.menus.journey.pictures import MINIATURE, pictures
from game.table.looks import Look
from game.ui.draw.props import Prop
from game.words.message import plain, spoken
from tests.scenes.looks import assert_legible, assert_tidy
from tests.scenes.playing import play_out
from tools.robot import Robot

STOPS = sorted((s for box in BOXES.values() for s in box.stops), key=lambda stop: stop.town.number)
FIRST, SECOND, THIRD = (stop.town for stop in STOPS[:3])


@pytest.fixture(autouse=True)
def quick(robot, no_thumbnails):
    robot.stop_painting()
    robot.stage.motion.speed = 1000


def add(robot, name, *starred):
    member = robot.services.family.add(name, Look(), "sky")
    for town in starred:
        robot.services.family.note_stars(member.id, town.id, frozenset({1}), unaided=False)
    return member


def click(robot, *keys):
    for key in keys:
        robot.rest()
        robot.click(key)
    robot.rest()


def chosen(robot):
    return next(stop.town for stop in STOPS if robot.sees(f"Town {stop.town.number} ·"))


def match_of(robot):
    return robot.stage.scenes[0].match


def test_a_newcomer_plays_the_first_town_by_mouse_and_finds_its_stars_after_a_restart(robot, home):
    click(robot, "journey", "set off")
    robot.type("Ana")
    click(robot, "save")
    if robot.find("play on"):
        click(robot, "play on")
    match = play_out(robot, STOPS[0].game)
    stars = STOPS[0].stars_in(match.position)
    assert 1 in stars and [seat.name for seat in match.seats] == ["Ana", "Dot"]
    robot.close()

    again = Robot(home)
    again.stop_painting()
    assert again.sees(f"{len(stars)} / 36")
    click(again, "journey")
    assert again.sees("Ana’s journey") and chosen(again) == SECOND and again.find("set off")
    assert f"Appleby: {len(stars)} star" in spoken(again.find(("town", FIRST.id)).name)
    click(again, "home", "records")
    assert spoken(again.find(("town", FIRST.id)).name).count("unaided star") == len(stars)
    click(again, ("town", FIRST.id))
    for number, star in enumerate(FIRST.stars, 1):
        assert (UNAIDED_STAR in again.find(("star", star.say.id)).name) == (number in stars)
    again.close()


def test_a_locked_town_says_what_opens_it_and_cannot_be_played(robot):
    add(robot, "Ana")
    click(robot, "journey", ("town", SECOND.id), ("town", SECOND.id))
    robot.key(pygame.K_RETURN)
    assert robot.sees("A star in Appleby opens this town.") and not robot.find("set off")
    assert chosen(robot) == SECOND and not robot.services.store.listing()


def test_a_family_is_asked_who_travels_and_each_has_their_own_road(robot):
    add(robot, "Ana", FIRST, SECOND)
    add(robot, "Ben")
    click(robot, "journey")
    assert robot.sees("Who travels?")
    click(robot, "travellers", ("who", 0))
    assert chosen(robot) == THIRD
    click(robot, "travellers", ("who", 1))
    assert chosen(robot) == FIRST and robot.sees("0 / 36")


def test_two_travel_together_and_are_remembered(robot):
    ana, ben = add(robot, "Ana"), add(robot, "Ben", FIRST)
    robot.shell.journey(SECOND.id, [ana.id])
    click(robot, "companion", ("who", 0), "set off")
    assert [seat.profile for seat in match_of(robot).seats] == [ana.id, ben.id, None]
    robot.shell.home()
    click(robot, "journey")
    assert robot.sees("Ana and Ben") and chosen(robot) == SECOND and robot.find("go on")
    click(robot, "companion")
    assert robot.sees("Ana’s journey") and robot.sees("opens this town")


def test_travellers_who_have_left_and_unknown_towns_are_passed_over(robot):
    ana, ben = add(robot, "Ana"), add(robot, "Ben")
    robot.services.family.merge(ana.id, into=ben.id)
    robot.shell.journey("atlantis", ["nobody", ana.id, ben.id])
    robot.rest()
    assert robot.sees("Ben’s journey") and chosen(robot) == FIRST


def test_an_unfinished_town_is_continued_and_known_by_its_name(robot):
    match = STOPS[3].begin([add(robot, "Ana").seat])
    match.play(search.plan(match.position, "easy", random.Random(1)))
    robot.services.store.write(match.save)
    robot.shell.home()
    robot.rest()
    assert robot.sees("Two Ponds, ")
    click(robot, "my games")
    assert "Two Ponds" in robot.words
    click(robot, "home", "journey", "go on")
    assert match_of(robot).save.id == match.save.id
    robot.shell.journey()
    click(robot, "again")
    assert match_of(robot).save.id != match.save.id and len(robot.services.store.listing()) == 2


def test_a_save_that_has_gone_meanwhile_is_explained(robot):
    store, match = robot.services.store, STOPS[0].begin([add(robot, "Ana").seat])
    store.write(match.save)
    click(robot, "journey")
    store.delete(store.path_of(match.save))
    click(robot, "go on")
    assert robot.sees("This save cannot be opened")
    click(robot, ("answer", 0), "set off")
    assert match_of(robot).save.challenge == FIRST.challenge


def test_the_keyboard_reaches_the_other_road_and_sets_off(robot):
    add(robot, "Ana", STOPS[11].town)
    click(robot, "journey")
    for key, presses in (("other road", 1), (("town", STOPS[13].town.id), 2)):
        for _ in range(20):
            if robot.stage.input.attention.focused != key:
                robot.key(pygame.K_TAB)
        for _ in range(presses):
            robot.key(pygame.K_RETURN)
    assert chosen(robot) == STOPS[13].town
    robot.key(pygame.K_TAB, pygame.KMOD_SHIFT)
    for _ in range(2):
        robot.key(pygame.K_RETURN)
    assert match_of(robot).save.challenge == STOPS[12].town.challenge


def test_home_leads_to_todays_deal(robot):
    robot.click("daily")
    assert robot.sees("Today’s deal") and not robot.find("journey")


@pytest.mark.parametrize("text_scale", [1, 1.5])
def test_every_towns_card_is_whole_without_scrolling_and_no_town_hides_another(robot, text_scale):
    robot.app.text_scale = text_scale
    robot.resize(1280, 650)
    starred = (stop.town for stop in STOPS[::3])
    ids = [add(robot, "Ana Wolfeschlegelste", *starred).id, add(robot, "Tom Wolfeschlegelste").id]
    for stop in STOPS:
        robot.shell.journey(stop.town.id, ids)
        robot.send()
        assert_tidy(robot)
        assert robot.sees(plain(stop.town.story)) and not robot.find(("card", "bar"))
        if stop.town.number in (2, 13):
            assert_legible(robot)
            towns = [each for each in robot.app.canvas.controls if each.shape]
            assert len(towns) == 12
            for one, other in combinations(towns, 2):
                assert not one.contains(other.rect.center) and not other.contains(one.rect.center)


def test_every_town_has_pictures_of_its_own():
    assert pictures().keys() == {stop.town.id for stop in STOPS}
    for part in ("map", "view"):
        drawn = {frozenset(p.sprite for p in getattr(e, part).pieces) for e in pictures().values()}
        assert len(drawn) == len(STOPS)
    for town, each in pictures().items():
        assert each.land in LANDS
        for piece in each.map.pieces:
            assert MINIATURE.contains(Prop(piece.sprite, piece.zoom).rect((piece.x, piece.y))), town
        assert all(Prop(piece.sprite).rect((0, 0)) for piece in each.view.pieces)


def test_a_traveller_sets_off_with_their_profiles_hand_or_with_the_one_they_choose(robot):
    ana = add(robot, "Ana")
    robot.services.family.set_hand(ana.id, STOPS[0].game, 2)
    click(robot, "journey")
    assert robot.sees("Helping hand: 2")
    click(robot, "set off")
    assert match_of(robot).save.setup.hands == [2, 0]
    robot.shell.journey(FIRST.id)
    click(robot, "hands", (("hand", 0), 0), "take hands")
    assert robot.sees("Take a helping hand")
    click(robot, "again" if robot.find("again") else "set off")
    assert match_of(robot).save.setup == STOPS[0].setup()


def test_home_stops_pointing_at_the_lesson_once_it_is_finished(robot):
    for step, newcomer in ((1, True), (len(BOXES["townwright"].lesson.steps), False)):
        robot.shell.learn("townwright", step)
        robot.rest()
        robot.shell.home()
        robot.rest()
        assert robot.find(("learn", "townwright")).preferred == newcomer
