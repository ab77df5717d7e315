"""Pencilling in cities, and what the plan then tells its owner."""

import pygame
import pytest

from game.rules.powerlines.components import PLANTS, Fuel
from game.rules.powerlines.events import Phase
from game.rules.powerlines.moves import Build
from game.scenes.boards.powerlines.planner import SUMS
from game.scenes.boards.powerlines.plans import MOST_CITIES
from game.scenes.boards.powerlines.views.companies import PEEK
from game.scenes.boards.powerlines.words.score_sheet import score_sheet
from game.scenes.common.players import players_of
from game.words.message import plain, spoken
from tests.scenes.boards.powerlines.seating import click, moves, seated, show
from tests.scenes.looks import assert_legible, assert_tidy, late_match
from tools.robot import Spot, staged_match

GARTH, MERROW, TARN, ORLEY = map(Build, ("Garth", "Merrow", "Tarn", "Orley"))


def with_a_network(phase=Phase.AUCTION, **options):
    """Ana is in Garth, from where the line to Merrow costs $15, and that on to Tarn $3."""
    match = seated(phase=Phase.BUILD, **options)
    position = match.position
    position.play(GARTH)
    position.phase, position.mover.cash, position.mover.plants = phase, 70, (PLANTS[10],)
    return match


def pencil(robot, *cities):
    click(robot, "plan", *cities, "main")


def sums(robot):
    return spoken(robot.find(SUMS).name)


def test_a_plan_is_put_in_the_cheapest_order_and_commits_nothing(robot):
    show(robot, match := with_a_network(Phase.BUILD))
    before = match.position.copy()
    click(robot, "plan", TARN, MERROW)
    assert robot.sees("$25 1 Merrow") and robot.sees("$13 2 Tarn") and robot.sees("Total $38")
    assert robot.find("house") is None
    click(robot, MERROW)
    assert robot.sees("Total $28")
    click(robot, ORLEY, ("rub out", match.position.network.numbers["Orley"]))
    assert robot.sees("Total $28")
    click(robot, "secondary", "main")
    assert (match.position, moves(match), robot.find(SUMS)) == (before, [], None)


def test_the_sums_follow_the_bid_which_outlasts_the_planner(robot):
    show(robot, match := with_a_network())
    click(robot, 4, ("amount", 5))
    pencil(robot, TARN, MERROW)
    assert "This bid: −$9, Fuel: −$5, 2 planned cities: −$38, Left: $18" in sums(robot)
    assert robot.sees("Left $18 Earns $44")
    click(robot, *[("amount", 5)] * 4)
    assert robot.sees("Short by $2")
    assert moves(match) == []


def test_the_sums_follow_the_basket_and_count_a_helping_hand(robot):
    show(robot, match := with_a_network(Phase.FUEL, helping_hand=[2, 0, 0]))
    grant = match.position.mover.grant
    pencil(robot, MERROW)
    assert grant and robot.sees(f"Left $45 Earns ${10 + grant}")
    click(robot, ("more", Fuel.COAL), ("more", Fuel.COAL))
    assert robot.sees(f"Left $43 Earns ${33 + grant}")


def test_the_plan_guides_the_building_and_undo_brings_a_city_back(robot):
    show(robot, match := with_a_network(Phase.BUILD))
    pencil(robot, TARN, MERROW)
    robot.move_to(TARN)
    assert robot.sees("Your plan is cheaper if Merrow")
    click(robot, "secondary")
    assert robot.sees("Tarn, for $13") and robot.sees("Left $32")
    click(robot, "undo")
    assert robot.sees("Merrow, for $25") and robot.sees("Left $32")
    click(robot, "secondary", "secondary")
    assert (moves(match), match.position.mover.cash) == (["build Merrow", "build Tarn"], 32)
    assert robot.find(SUMS) is robot.find("secondary") is None


def test_a_plan_waits_for_its_owner_and_leaves_out_what_was_taken(robot):
    match = with_a_network(Phase.FUEL, players=2)
    match.position.mover.stock = 2, 0, 0, 0
    match.position.companies[1].plants = (PLANTS[4],)
    board = show(robot, match)
    pencil(robot, TARN, MERROW)
    for moved in (["done"], ["done"], ["build Merrow", "done"]):
        board.actions.commit(*moved)
        robot.rest()
        assert bool(robot.find(SUMS)) == (match.position.to_move == 0)
    assert robot.sees("Merrow is taken.") and "1 planned city: −$28" in sums(robot)
    click(robot, "plan")
    assert robot.sees("taken Merrow") and robot.sees("Total $28")
    click(robot, "main", "main")
    assert match.position.phase is Phase.POWER and robot.find(SUMS) is None


def test_a_plan_made_while_powering_is_for_the_next_round(robot):
    match = with_a_network(Phase.POWER, players=2)
    match.position.mover.stock, match.position.track = (2, 0, 0, 0), (19, 18, 6, 2)
    show(robot, match)
    pencil(robot, MERROW)
    assert robot.sees("Due +$22 Fuel −$3 Plan −$25 Left $64")
    click(robot, "main")
    assert match.position.round == 3 and robot.sees("Fuel −$3 Plan −$25 Left $64")


def test_what_cannot_be_planned_says_why(robot):
    match = with_a_network()
    match.position.houses[match.position.network.numbers["Orley"]] = (1,)
    board = show(robot, match)
    click(robot, "plan", ORLEY)
    assert robot.sees("Orley is full until Step 2.")
    click(robot, GARTH)
    assert robot.sees("You already have a house in Garth.")
    camera, geography = board.view.camera, board.table.ground.geography
    click(robot, Spot(*robot.find(GARTH).rect.move(-6, 0).midleft))
    assert robot.sees("Click a town to pencil it in.")
    click(robot, *[("zoom", "minus")] * 2)
    for name, city in geography.sheet.cities.items():
        spot = camera.view.to_screen(geography.spots[name], camera.room)
        if city.region not in board.table.ground.regions and camera.room.collidepoint(spot):
            click(robot, Spot(*spot))
            break
    assert robot.sees(f"{city.region} is not in play.")
    while len((plan := board.table.plans.current).stops) <= MOST_CITIES:
        click(robot, Build(match.position.network.names[min(plan.prices)]))
        if plan is board.table.plans.current:
            break
    assert len(plan.stops) == MOST_CITIES and robot.sees("Rub one out first.")


def test_a_double_click_that_closes_the_planner_makes_no_move(robot):
    show(robot, match := with_a_network())
    click(robot, 4, "plan")
    robot.click("main")
    robot.click(Spot(*robot.stage.input.pointer))
    assert moves(match) == [] and robot.sees("open the bidding")


def test_the_keyboard_plans(robot):
    board = show(robot, match := with_a_network(Phase.BUILD))
    while robot.stage.input.attention.focused != "plan":
        robot.key(pygame.K_TAB)
    for key in (pygame.K_RETURN, pygame.K_RETURN, pygame.K_ESCAPE):
        robot.key(key)
    assert robot.stage.top is board and robot.sees("follow your plan") and moves(match) == []


@pytest.mark.parametrize("phase", [Phase.AUCTION, Phase.FUEL, Phase.BUILD])
def test_hidden_money_changes_nothing_on_show_until_the_sums_are_held(robot, phase):
    def on_show():
        canvas = robot.app.canvas
        controls = [(spoken(each.name), each.active) for each in canvas.controls]
        return robot.words, controls, hash(pygame.image.tobytes(canvas.flatten(), "RGB"))

    seen = []
    for cash, outcome in ((12, "Short by"), (500, "Left")):
        match = with_a_network(phase, hidden_money=True)
        match.position.mover.cash = cash
        show(robot, match)
        click(robot, "plan", TARN, MERROW)
        planning = on_show()
        assert robot.sees("Total ?")
        click(robot, "main")
        seen.append((planning, on_show()))
        for hold in (SUMS, (PEEK, 0)):
            assert not robot.sees(outcome) and not robot.sees("$38") and "$" not in sums(robot)
            robot.press(hold)
            assert robot.sees(f"Plan −$38 {outcome}")
            robot.release()
    assert seen[0] == seen[1]


def test_the_planner_holds_in_the_least_room(robot):
    robot.app.text_scale = 1.5
    robot.resize(1280, 650)
    match = seated(6, map="baltic", regions=None)
    position = match.position
    position.mover.plants = PLANTS[3], PLANTS[5], PLANTS[10]
    board = show(robot, match)
    click(robot, 6, "plan")
    names = position.network.names
    for name in sorted(names, key=len)[-MOST_CITIES:]:
        robot.find(Build(name)).on_click()
    robot.wait(1)
    for key in (SUMS, "main"):
        click(robot, key)
        robot.move_to(Spot(0, 0))
        assert_tidy(robot)
        assert_legible(robot)
    assert len(board.table.plans.current.stops) == MOST_CITIES


def test_a_tip_tells_of_the_planner_as_the_first_round_ends(robot):
    match = staged_match("powerlines", 2)
    board = show(robot, match)
    robot.services.settings.values.tips = True
    while match.position.round == 1:
        board.actions.commit(match.position.legal_moves()[-1])
    robot.rest()
    assert "powerlines: planner" in robot.services.settings.values.tips_seen


def test_the_score_sheet_has_what_each_spent(robot):
    match = late_match("powerlines", 1)
    seats = range(len(match.seats))
    spent = {phase: [0 for _ in seats] for phase in Phase}
    afters = [*(played.before for played in match.history[1:]), match.position]
    for played, after in zip(match.history, afters, strict=True):
        for seat in seats:
            paid = played.before.companies[seat].cash - after.companies[seat].cash
            spent[played.before.phase][seat] += paid
    sheet = score_sheet(match.position, players_of(match), match.history)
    shown = [[plain(entry.instead) for entry in item.entries] for item in sheet.asides]
    phases = Phase.AUCTION, Phase.FUEL, Phase.BUILD
    assert shown == [[f"${amount}" for amount in spent[phase]] for phase in phases]
    show(robot, match)
    click(robot, "sheet")
    assert robot.sees("Spent on plants") and robot.sees(shown[2][0])
