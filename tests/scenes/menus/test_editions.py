"""Set-up deals a game's latest edition, and all else keeps the edition that it has."""

import random

import pytest

from game import cli
from game.rules import registry
from game.table import lineup
from game.table.match import Match
from game.table.seats import COLOURS, Seat
from tests.scenes.playing import start

GAME = "skygardens"
SEATS = [Seat("Ana", COLOURS[0]), Seat("Bo", COLOURS[1], "expert")]


def test_set_up_deals_the_latest_edition_also_from_a_remembered_table(robot):
    robot.stop_painting()
    robot.services.settings.values.lineups[GAME] = lineup.Lineup(seats=SEATS, starter=0)
    robot.shell.set_up(GAME)
    robot.wait(0.6, dt=0.3)
    match = start(robot)
    assert match.save.edition == registry.read_code(match.save.code).edition == 2
    store = robot.services.store
    robot.shell.home()
    reopened = store.open(store.path_of(match.save)).match
    assert (reopened.save.edition, reopened.seats[1].level) == (2, "expert")


@pytest.mark.parametrize("edition", [1, 2])
def test_codes_and_rematches_keep_their_edition(edition):
    setup, rng = registry.prepare(GAME, 2, 1, {"edition": edition}), random.Random(1)
    match, recipe = Match.begin(setup, SEATS), registry.read_code(setup.code)
    coded = lineup.begin(GAME, lineup.Lineup(seats=SEATS), rng, recipe)
    again = coded, lineup.replay(match), lineup.swapped(match), lineup.rematch(match, rng)
    assert {each.save.edition for each in again} == {edition}


def test_the_command_line_deals_edition_1_unless_asked(monkeypatch):
    opened = []
    monkeypatch.setattr(cli, "_open_window", opened.append)
    cli.main(["play", GAME, "--seats", "Ana,Bo"])
    cli.main(["play", GAME, "--seats", "Ana,Bo", "--option", "edition=2"])
    assert [match.save.edition for match in opened] == [1, 2]
