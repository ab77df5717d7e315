"""Deal codes and house rules, from set-up to the results."""

import random

import pygame
import pytest

from game.rules import registry
from game.rules.codes import _STIR, _spelt
from game.scenes.boards.registry import BOXES
from game.scenes.results import postcard
from game.table import deals, lineup
from game.table import save as saves
from game.table.looks import Look
from game.table.match import Match
from tests.scenes.looks import assert_legible, assert_tidy
from tests.scenes.playing import start
from tools.robot import staged_match

OPTIONS = {
    "townwright": {"short": True, "fair_start": True},
    "skygardens": {"first_game": False},
    "boroughs": {"goals": "open"},
    "powerlines": {"map": "baltic", "published": True},
}


@pytest.fixture(autouse=True)
def quick(robot, no_thumbnails):
    robot.stop_painting()
    robot.stage.motion.speed, robot.stage.motion.reduced = 1000, True


def click(robot, *keys):
    for key in keys:
        robot.wait(0.6, dt=0.3)
        robot.click(key)
    robot.wait(0.6, dt=0.3)


def enter(robot, typed):
    click(robot, "code")
    robot.type(typed)
    click(robot, "use")


def dealt(game):
    return registry.prepare(game, 3, 77, OPTIONS[game])


@pytest.mark.parametrize("game", OPTIONS)
def test_a_code_sets_everything_but_the_helping_hands_and_only_once(robot, game):
    theirs = dealt(game)
    robot.shell.set_up("skygardens")
    enter(robot, f" {theirs.code.lower().replace('-', ' ').replace('0', 'o')}.\n")
    assert robot.sees(f"{registry.rule_set(game).title} for 3 players")
    assert robot.shell.music.wanted == game
    assert_tidy(robot)
    click(robot, (("hand", 0), 2))
    ours = start(robot).save.setup
    assert (ours.game, ours.deal, ours.code) == (game, theirs.deal, theirs.code)
    assert sorted(ours.hands) == [0, 0, 2] and deals.sound_code(ours) == theirs.code
    robot.shell.set_up(game)
    click(robot)
    assert start(robot).save.code != theirs.code


@pytest.mark.parametrize(
    ("change", "back", "cause"),
    [
        (("players", 2), ("players", 3), "It is for 3 players."),
        ((("option", "short"), True), (("option", "short"), False), "An option has been changed."),
    ],
)
def test_a_change_drops_the_code_and_says_so(robot, change, back, cause):
    theirs = dealt("powerlines")
    robot.shell.set_up("powerlines")
    enter(robot, theirs.code)
    click(robot, change, back)
    assert robot.sees(theirs.code)
    click(robot, change)
    assert robot.sees("The deal code is dropped") and robot.sees(cause)
    assert_legible(robot)
    assert registry.read_code(start(robot).save.code).seed != 77


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("WPQB-WVAQ-2Y32-FYXG", "mistyped"),
        ("WPQB-WVAQ", "this has 8"),
        ("{name}$", "never has “$”"),
        ("7" * 5000, "far too long"),
        (_spelt((15 << 66) * _STIR % (1 << 70)), "newer version"),
    ],
    ids=lambda each: each[:12],
)
def test_a_bad_code_is_refused_and_stays_to_be_mended(robot, typed, cause):
    robot.shell.set_up("townwright")
    enter(robot, typed)
    assert robot.sees(cause) and robot.find("code").editor.value == typed[:201]
    assert_legible(robot)


def test_a_code_is_copied_from_the_menu_and_pasted_at_set_up(robot):
    robot.open(match := staged_match("boroughs", 4))
    click(robot, "menu", "copy code")
    assert robot.sees(match.save.code) and robot.sees("Copied")
    click(robot, "new game", "code", "paste")
    assert robot.sees("Boroughs for 4 players") and robot.sees("Goals: Secret")
    robot.key(pygame.K_RETURN)
    click(robot)
    assert start(robot).save.deal == match.save.deal


@pytest.mark.parametrize("game", OPTIONS)
def test_a_code_outlasts_a_file_and_a_rematch_has_its_own(game):
    first = staged_match(game, 3, options=OPTIONS[game] | {"helping_hand": [3, 0, 1]})
    for match in (first, lineup.rematch(first, random.Random(1)), lineup.swapped(first)):
        stored = saves.decode(saves.encode(match.save)).setup
        assert deals.sound_code(stored) == match.save.code is not None


@pytest.mark.parametrize("code", ["{0} <b>", "", "WPQB-WVAQ-2Y32-FYGX"])
def test_a_code_that_does_not_lead_to_the_deal_is_not_shown(robot, code):
    match = staged_match("townwright", 2, options={"short": True})
    match.save.code = code
    robot.open(Match(match.save))
    click(robot, "menu")
    assert robot.sees("This game has no deal code.") and not robot.find("copy code")


def test_the_results_and_the_postcard_show_it_and_seats_are_swapped(robot):
    options = {"short": True, "helping_hand": [2, 0]}
    robot.open(match := staged_match("townwright", 2, moves=999, options=options))
    robot.rest()
    assert robot.sees(match.save.code)
    lettering, _ = postcard.layers(robot.stage.top.outcome, 0, "", 1)[-1]
    assert lettering.code == match.save.code
    click(robot, "swapped")
    again = robot.stage.top.match
    assert (again.seats, again.save.setup.hands) == (match.seats[::-1], [0, 2])
    assert (again.save.deal, again.save.code) == (match.save.deal, match.save.code)


@pytest.mark.parametrize("game", OPTIONS)
def test_a_twist_is_a_house_rule_once_it_is_won(robot, game):
    won, locked = BOXES[game].stops[:2]
    robot.shell.set_up(game)
    click(robot, "options")
    assert robot.sees("A star there wins it")
    family = robot.services.family
    family.note_stars(family.add("Mum", Look(), "red").id, won.town.id, frozenset({1}), False)
    robot.shell.set_up(game)
    enter(robot, dealt(game).code)
    click(robot, "options", "house rule")
    assert robot.sees(f"Won in {won.town.name}") and robot.sees(f"star in {locked.town.name}")
    assert not robot.find(("house rule", locked.twist.id)).active
    click(robot, ("house rule", won.twist.id))
    assert_tidy(robot)
    click(robot, "done")
    assert robot.sees(str(won.twist.name)) and not robot.sees(dealt(game).code)
    click(robot, "start")
    while len(robot.stage.scenes) > 1:
        robot.key(pygame.K_ESCAPE)
    save = robot.stage.top.match.save
    assert (save.options["twist"], save.code, save.challenge) == (won.twist.data, None, None)
    click(robot, "menu")
    assert robot.sees("A game with a house rule has no deal code.")
    click(robot, "new game")
    assert robot.sees(str(won.twist.name))
    click(robot, "plain")
    assert "twist" not in start(robot).save.options


def test_a_house_rule_that_was_never_won_is_not_played(robot):
    last = lineup.usable(None, registry.rule_set("boroughs"))
    last.house_rule = BOXES["boroughs"].stops[0].twist.id
    robot.services.settings.values.lineups["boroughs"] = last
    robot.shell.set_up("boroughs")
    click(robot)
    assert "twist" not in start(robot).save.options


def test_a_lone_player_is_offered_only_the_goals_that_matter(robot):
    def goals():
        keys = (each.key for each in robot.app.canvas.controls)
        return [key[1] for key in keys if key[0] == ("option", "goals")]

    robot.shell.set_up("boroughs")
    click(robot, "options", (("option", "goals"), "open"))
    assert goals() == ["secret", "open", "none"]
    click(robot, "done", ("players", 1), "options")
    assert goals() == []
    click(robot, (("option", "solo"), "rival"))
    assert goals() == ["secret", "none"] and robot.sees("Public")
    click(robot, "done")
    assert start(robot).save.options["goals"] == "secret"
