"""Fuel, building and power, by mouse."""

import pytest

from game.rules.powerlines.components import PLANTS, Fuel
from game.rules.powerlines.events import Phase, Powered
from game.rules.powerlines.moves import Build
from game.scenes.boards.powerlines.words import log
from game.scenes.boards.powerlines.words.hints import put_in_words
from game.scenes.common.players import players_of
from game.scenes.guided.reviewer import Reviewer
from game.scenes.play.advice import advice_on
from game.words.message import plain
from tests.rules.powerlines.table import A, B, C, own
from tests.scenes.boards.powerlines.seating import click, moves, seated, show
from tests.scenes.looks import assert_tidy
from tools.robot import Named, staged_match

COAL, OIL = Fuel.COAL, Fuel.OIL


@pytest.fixture
def fuelling(robot):
    match = seated(phase=Phase.FUEL)
    own(match.position, A, [7, 10], cities=3)
    own(match.position, B, [4])
    show(robot, match)
    return match


def test_fuel_is_dragged_stepped_and_taken_back_before_anything_is_paid(robot, fuelling):
    robot.drag(("fuel", OIL), ("store", PLANTS[7]))
    click(robot, ("more", OIL), ("fuel", COAL), ("more", COAL), ("less", OIL))
    assert robot.sees("Total $5, which leaves $45")
    assert not fuelling.history
    click(robot, "main", Named("Buy no more"))
    assert [played.step.moves for played in fuelling.history] == [
        ("buy coal", "buy coal", "buy oil", "done")
    ]


def test_one_button_buys_the_cheapest_fuel_for_everything(robot, fuelling):
    click(robot, "secondary")
    assert robot.sees("Pay $11")
    click(robot, "main")
    assert fuelling.position.companies[A].stock == (2, 3, 0, 0)


def test_the_log_tells_a_turns_fuel_in_one_line(robot, fuelling):
    click(robot, "secondary", "main", "log")
    assert [line for line in robot.words if "bought" in line] == [
        "Ana bought 2 coal and 3 oil for $11"
    ]


def test_wrong_fuel_is_refused_with_the_reason(robot, fuelling):
    robot.drag(("fuel", COAL), ("store", PLANTS[7]))
    assert robot.sees("one of your plants that burns coal")
    click(robot, ("fuel", Fuel.URANIUM))
    assert robot.sees("None of your plants burns uranium")
    click(robot, *[("fuel", COAL)] * 5)
    assert robot.sees("No room for more coal")


def test_the_next_refill_is_shown(robot, fuelling):
    assert [words for words in robot.words if words.startswith("+")] == [
        f"+{count} a round" for count in (4, 2, 1, 1)
    ]


@pytest.fixture
def building(robot):
    match = seated(phase=Phase.BUILD)
    own(match.position, A, [20], stock=(3, 0, 0, 0), cities=["Garth"], cash=40)
    own(match.position, B, cities=["Merrow"])
    show(robot, match)
    return match


def test_a_dragged_house_splits_the_cost_beside_the_route(robot, building):
    board = robot.stage.top
    robot.press("house")
    robot.move_to(Build("Tarn"))
    assert robot.sees("Connect Tarn for $28 −18 lines from Garth via Merrow −10 first house there")
    labels = robot.app.canvas.labels
    first = next(n for n, label in enumerate(labels) if "Connect Tarn" in plain(label.text))
    route = board.view.desk.highlights(robot.app.canvas).route
    plates = [board.view.camera.rect_of(city) for city in route]
    assert [board.table.position.network.names[city] for city in route] == [
        "Garth",
        "Merrow",
        "Tarn",
    ]
    assert plates[0].unionall(plates).collidelist([label.rect for label in labels[first:]]) < 0
    robot.release()
    assert (moves(building), building.position.companies[A].cash) == (["build Tarn"], 12)


@pytest.mark.parametrize(
    ("city", "reason"),
    [("Merrow", "full until Step 2"), ("Garth", "already have"), ("Wexcombe", "you have $40")],
)
def test_a_wrong_city_gives_the_rules_reason(robot, building, city, reason):
    robot.drag("house", Build(city))
    assert robot.sees(reason)
    click(robot, Build(city))
    assert robot.sees(reason)
    assert not building.history


def test_every_open_city_has_its_price(robot, building):
    position = building.position
    listed = robot.stage.top.view.desk.highlights(robot.app.canvas).prices
    prices = {city: (price, within_reach) for city, price, within_reach in listed}
    assert len(prices) == 19
    assert prices[position.network.numbers["Millby"]] == (19, True)
    assert prices[position.network.numbers["Wexcombe"]] == (45, False)


def test_a_new_step_is_announced_with_what_it_changes(robot):
    match = seated(phase=Phase.BUILD)
    match.position.waiting = (A,)
    own(match.position, A, [13, 4], stock=(2, 0, 0, 0), cities=7)
    board = show(robot, match)
    assert robot.sees("Step 2 is about to begin")
    robot.click("main")
    robot.wait(0.3)
    assert str(board.session.banners.showing.title) == "Step 2 begins"
    assert "second player" in str(board.session.banners.showing.detail)


def test_the_city_that_ends_the_game_is_foretold_and_announced(robot):
    match = seated(phase=Phase.BUILD)
    own(match.position, A, cities=16, cash=200)
    board = show(robot, match)
    city = Build(match.position.network.names[16])
    robot.move_to(city)
    assert robot.sees("This city makes it the last round")
    robot.click(city)
    robot.wait(0.3)
    assert "Ana has 17 cities" in str(board.session.banners.showing.detail)


def test_in_the_least_room_a_players_card_shows_the_map_until_the_desk_is_asked_for(robot):
    robot.app.text_scale = 1.5
    board = show(robot, seated())
    assert board.table.layout.map is None
    click(robot, ("player", B))
    assert (bool(board.table.layout.map), board.table.layout.desk) == (True, None)
    click(robot, "switch")
    assert board.table.layout.desk


@pytest.fixture
def powering(robot):
    match = seated(phase=Phase.POWER, computers=[B])
    own(match.position, A, [5, 10, 13], stock=(2, 2, 0, 0), cities=2)
    own(match.position, C, [4, 7], stock=(2, 3, 0, 0), cities=["Orley", "Crown", "Ashby"])
    show(robot, match)
    return match


def test_one_press_powers_all_the_people_with_what_pays_best(robot, powering):
    assert robot.sees("+33")
    assert robot.sees("+44")
    click(robot, "main")
    assert moves(powering) == ["run 10", "done", "done", "run 4", "run 7", "done"]
    assert [company.cash for company in powering.position.companies] == [83, 60, 94]


def test_each_persons_plants_can_be_switched(robot, powering):
    click(robot, *(("run", PLANTS[number]) for number in (5, 10, 7, 5, 5, 5, 10)))
    assert robot.sees("too little fuel left")
    click(robot, "main")
    assert moves(powering) == ["run 5 1 1", "done", "done", "run 4", "done"]


def test_undo_goes_back_to_the_shared_screen(robot, powering):
    click(robot, "main", "undo")
    if robot.find(Named("Take it back")):
        click(robot, Named("Take it back"))
    assert not powering.history
    assert robot.sees("Everyone, run your plants")


@pytest.mark.parametrize("phase", [Phase.AUCTION, Phase.FUEL, Phase.BUILD, Phase.POWER])
@pytest.mark.parametrize("players", [2, 6])
def test_every_desk_holds_in_the_least_room(robot, phase, players):
    robot.app.text_scale = 1.5
    match = seated(players, phase, step=3)
    match.position.market.plants = tuple(PLANTS[n] for n in (33, 37, 40, 42, 44, 50))
    owned = [
        [46, 38, 39, 36],
        [21, 30, 34, 32],
        [29, 24, 28],
        [12, 19, 23],
        [5, 14, 17],
        [3, 6, 11],
    ]
    for seat in range(players):
        numbers = owned[seat][: match.position.figures.plant_limit]
        own(match.position, seat, numbers, stock=(0, 1, 1, 1), cities=12 * (seat < 2), cash=188)
    show(robot, match)
    if phase is Phase.AUCTION:
        click(robot, 50)
        assert_tidy(robot)
        click(robot, "aloud")
    assert_tidy(robot)


def test_fuel_that_no_plant_burns_is_refused_when_dragged(robot, fuelling):
    robot.drag(("fuel", Fuel.GARBAGE), ("store", PLANTS[7]))
    assert robot.sees("None of your plants burns garbage")


@pytest.fixture
def last_builder():
    match = seated(phase=Phase.BUILD)
    match.position.waiting = (A,)
    match.position.market.plants = tuple(PLANTS[n] for n in range(20, 28))
    own(match.position, A, [46, 44, 50], stock=(3, 0, 0, 0), cities=16, cash=200)
    return match


def test_a_hint_says_that_it_ends_the_game(last_builder):
    position = last_builder.position
    advice = advice_on(last_builder, [f"build {position.network.names[16]}", "done"])
    _, why = put_in_words(position, advice)
    assert str(why[0]) == "This ends the game. You finish with 17 cities powered."


def test_stopping_short_in_the_last_round_is_questioned_and_the_cities_then_light(
    robot, last_builder
):
    board = show(robot, last_builder)
    click(robot, Build(last_builder.position.network.names[16]), "main")
    assert robot.sees("could power 1 more than your 17 cities")
    robot.wait(0.5)
    robot.stage.motion.speed = 1
    robot.click(Named("Build no more"))
    for _ in range(100):
        robot.wait(0.1)
        if len(board.view.networks.lit) == 17:
            break
    robot.wait(0.5)
    assert (len(board.view.networks.lit), robot.stage.top) == (17, board)


def test_the_results_chart_the_cities_powered_and_name_the_tie_break(robot):
    match = seated(2, Phase.POWER)
    own(match.position, A, [20], stock=(3, 0, 0, 0), cities=4)
    for move in ("run 20", "done", "done"):
        match.play([move], "person")
    board = show(robot, match)
    own(match.position, A, cash=70)
    own(match.position, B, cities=match.position.network.names[4:8], cash=61)
    match.position.phase = Phase.OVER
    match.position.to_move = None
    sheet = board.view.words.score_sheet()
    assert (str(sheet.total), sheet.series.rounds) == ("Cities powered", [[0, 0], [4, 0]])
    assert str(sheet.remark).endswith("more money wins: $70 against $61.")


def test_a_review_hides_no_money(robot):
    match = seated(hidden_money=True)
    own(match.position, B, cash=777)
    match.play(["pass"], "person")
    board = show(robot, match)
    assert not robot.sees("777")
    board.direct(Reviewer)
    robot.wait(0.2)
    assert robot.sees("777")


def test_six_people_powering_leave_the_map_as_much_room_as_an_auction(robot):
    boards = []
    for phase in (Phase.AUCTION, Phase.POWER):
        match = seated(6, phase)
        own(match.position, A, [13], cities=1)
        boards.append(show(robot, match))
    assert boards[0].table.layout.map == boards[1].table.layout.map


def test_no_tip_covers_the_eye(robot):
    match = seated(6, Phase.BUILD, hidden_money=True)
    own(match.position, A, [13], cities=["Brill"])
    board = show(robot, match)
    for target, words in ((("see my money", 0), "Hold to see"), (Build("Oakhurst"), "Connect Oak")):
        robot.move_to(target)
        robot.wait(1)
        [tip] = [each for each in robot.app.canvas.labels if words in plain(each.text)]
        assert tip.rect.collidelist(board.table.frame.players) < 0


def test_a_fuel_hint_points_at_the_plant_that_will_burn_the_fuel(robot):
    match = seated(phase=Phase.FUEL)
    own(match.position, A, [36, 46], cities=5)
    board = show(robot, match)
    advice = advice_on(match, ["buy coal", "buy oil", "buy oil", "done"])
    assert board.view.desk.pointers(advice, robot.app.canvas.places_of)[-1] == (
        robot.find(("store", PLANTS[46])).rect
    )


def test_the_last_bidder_to_drop_out_is_not_said_to_have_bought(robot):
    match = seated(players=2)
    match.play(["open 4 4"])
    board = show(robot, match)
    played = match.play(["pass"])
    told = log.deed(played.seat, played.events, board.table.players, ())
    assert str(told[0]) == "Dropped out, so Ana bought plant 4 for $4"


def test_the_last_step_tells_of_its_own_player_alone(robot):
    match = staged_match("powerlines", 3, moves=10_000)
    last, names = match.history[-1], match.position.network.names
    own = [event for event in last.events if event.seat == last.seat]
    told = log.deed(last.seat, last.events, players_of(match), names)
    assert len({event.seat for event in last.events if isinstance(event, Powered)}) == 3
    assert told == log.deed(last.seat, own, players_of(match), names)


def test_the_income_table_follows_the_plants_that_are_switched_on(robot):
    match = staged_match("powerlines", 2, moves=70)
    while (
        (now := match.position).phase is not Phase.POWER
        or now.running
        or len(now.legal_moves()) < 2
    ):
        match.undo()
    desk = show(robot, match).view.desk
    seat = match.position.to_move
    assert desk.cities_powered(seat) > 0
    for plant in match.position.mover.plants:
        while plant in desk._plans[seat]:
            click(robot, ("run", plant))
    assert desk.cities_powered(seat) == 0
