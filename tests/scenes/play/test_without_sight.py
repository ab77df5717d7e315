"""The boards, for someone who cannot see them."""

import random
import re

import pygame
import pytest

from game.rules.boroughs.events import TileEffect
from game.rules.events import Change
from game.rules.registry import rule_set
from game.rules.townwright.moves import Flip
from game.scenes.boards.registry import BOXES
from game.table.seats import Seat
from game.ui.access import focus
from game.ui.access.controls import Deed, Role
from tests.scenes.listener import ARROWS, Listener, play_to_the_end
from tests.scenes.looks import assert_tidy, late_match
from tools.robot import play_medium, staged_match

every_game = pytest.mark.parametrize("game", BOXES)
REPORTS = pygame.K_i, pygame.K_m, pygame.K_s, pygame.K_l, pygame.K_p

pytestmark = pytest.mark.usefixtures("no_thumbnails")


def seated(robot, match):
    player = Listener(robot)
    robot.open(match)
    robot.rest()
    return player


def first_choice_in(game, phase):
    """Random play, up to the first time that a phase leaves a choice that matters."""
    for seed in range(200):
        match, rng = staged_match(game, 2, seed), random.Random(seed)
        while moves := match.position.legal_moves():
            # With one tower to use, the table may play on by itself.
            if match.position.phase == phase and len(moves) > 1 + (phase == "use"):
                return match
            match.play([rng.choice(moves)])
    raise AssertionError(f"No game came to {phase}.")


def everything_said(player):
    nodes = (f"{node.name} {node.value} {node.description}" for node in player.tree.nodes)
    return " ".join([*(player.press(key) for key in REPORTS), *player.heard, *nodes])


@every_game
def test_a_whole_game_from_home_to_results_by_keys_and_ear(robot, game, at_length):
    player = Listener(robot)
    player.tab_to(str(rule_set(game).title))
    player.choose("^Play")
    if not at_length:
        player.choose("^Short")
    player.choose("^Let’s play", back=True)
    while player.tree.dialog:
        player.enter()
    player.presses = 0

    answered = play_to_the_end(player, game)

    match = robot.stage.scenes[0].match
    assert match.position.to_move is None
    assert re.search("wins?\\b", " ".join(player.heard[-4:]))
    assert player.presses < 4 * answered
    rival = match.seats[1].name
    assert any(words.startswith(f"{rival} ") for words in player.heard)
    assert not re.search("Click|Drag", " ".join(w for w in player.heard if w.startswith("Player")))


@every_game
def test_each_report_is_said_and_shown_and_fits_the_smallest_table(robot, game):
    player = seated(robot, late_match(game, 0.6))
    robot.app.text_scale = 1.5
    position, said = robot.stage.top.match.position, set()
    for key, function_key in zip(REPORTS, range(pygame.K_F5, pygame.K_F10), strict=True):
        words = player.press(key)
        card = robot.find("report")
        assert player.tree.named(words).key == card.key
        assert robot.app.canvas.bounds.contains(card.rect)
        assert_tidy(robot)
        assert player.press(function_key) == words
        said.add(words)
    assert len(said) == len(REPORTS)
    assert "Only the answer" in player.press(pygame.K_ESCAPE)
    assert not robot.find("report") and robot.stage.top.match.position is position


@every_game
def test_reading_on_reaches_every_piece_and_place_once(robot, game, at_length):
    player = seated(robot, late_match(game, 0.6) if at_length else staged_match(game, 2, moves=4))
    wanted = [n.key for n in player.tree.nodes if n.role in (Role.PIECE, Role.PLACE)]
    on_the_table = [c for c in robot.app.canvas.controls if c.role in (Role.PIECE, Role.PLACE)]
    assert set(wanted) == {control.key for control in on_the_table if not control.twin}
    robot.ask(Deed.FOCUS, wanted[0])
    reached = [wanted[0]]
    while reached[-1] != wanted[-1] and len(reached) < 400:
        robot.send(pygame.Event(pygame.KEYDOWN, key=pygame.K_DOWN, mod=pygame.KMOD_CTRL))
        reached.append(robot.stage.input.focused.key)
    assert [key for key in reached if key in wanted] == wanted


@pytest.mark.parametrize(
    ("game", "phase"),
    [
        ("townwright", "pay"),
        ("skygardens", "use"),
        ("skygardens", "repay"),
        ("boroughs", "discard"),
        ("powerlines", "scrap"),
        ("powerlines", "keep"),
    ],
)
def test_a_rare_question_is_put_without_the_mouse_and_answered_by_enter(robot, game, phase):
    match = first_choice_in(game, phase)
    steps, player = len(match.history), seated(robot, match)
    assert len(match.history) == steps
    assert not re.search("Click|Drag", player.question())
    for key in (pygame.K_TAB, pygame.K_RETURN, pygame.K_RETURN):
        if len(match.history) == steps and not (key == pygame.K_TAB and player.focus):
            player.press(key)
    assert len(match.history) > steps


def test_a_card_tells_its_cell_its_cost_and_why_it_cannot_be_had(robot):
    match = play_medium(staged_match("townwright", 2, computers=1), 24)
    cards = [n for n in seated(robot, match).tree.nodes if re.match(r"[^.]*, row \d", n.name)]
    cards = [node for node in cards if node.role is Role.PIECE]
    assert len(cards) == 16
    pairs = [move.cells for move in match.position.legal_moves() if hasattr(move, "cells")]
    for cell, node in enumerate(cards):
        offer = match.position.market.offers[cell]
        assert f"row {cell // 4 + 1}, column {cell % 4 + 1}." in node.name
        assert ("Costs" in node.name) == offer.building_up
        assert (
            node.disabled
            == bool(re.search("(still|you) need", node.name))
            == all(cell not in p for p in pairs)
        )


def test_a_place_in_a_borough_tells_its_neighbours_and_what_the_tile_would_do(robot):
    player = seated(robot, play_medium(staged_match("boroughs", 2, computers=1), 2))
    player.choose("^Heavy Factory: ")
    player.tab_to("Column 0, row 4")
    assert re.fullmatch(r"Column 0, row 4\. \d+ of \d+\. Next to: Heavy Factory\.", player.focus)
    told = player.enter()
    assert told.startswith("Ana built the Heavy Factory. Column 0, row 4. Ana: Money −3, Income +1")
    assert "Heavy Factory (Column 0, row 4)" in player.press(pygame.K_i)
    assert "Suburbs: $3. +2 population when it is built." in player.press(pygame.K_m)


def test_what_holds_in_every_place_is_said_once_and_a_place_says_what_sets_it_apart(robot):
    player = seated(robot, play_medium(staged_match("boroughs", 2, computers=1), 2))
    shared = "It costs $3. In every place: Income +1. Heavy Factory: income +1."
    assert shared in player.choose("^Heavy Factory: ")
    assert shared in player.press(pygame.K_p) and "remove a market tile" in player.heard[-1]
    places = [node.name for node in player.tree.nodes if Deed.CLICK in node.deeds]
    assert len(places) > 1 and not re.search("Income|cost|turn ends|market", " ".join(places))
    between = next(place for place in places if "Community Park and Suburbs" in place)
    assert between.startswith("Reputation −1. Column")
    assert between.endswith(
        "Heavy Factory, for 2 neighbours: reputation −2. "
        "Community Park, for 1 neighbour: reputation +1."
    )


def test_a_rivals_city_is_read_from_their_card(robot):
    match = play_medium(staged_match("skygardens", 2, computers=1), 6)
    player = seated(robot, match)
    assert player.choose("^Look at Grandpa") == "You are looking at Grandpa’s city."
    assert len(player.offered("^Empty space")) == match.position.cities[1].empty.bit_count()


def test_the_log_is_read_back_to_its_first_line(robot):
    player = seated(robot, play_medium(staged_match("townwright", 2, computers=1), 24))
    player.press(pygame.K_F3)
    assert not player.offered(r"^Turn 2\.")
    robot.ask(Deed.FOCUS, player.tree.nodes[-2].key)
    for _ in range(120):
        if player.focus == "Turn 1.":
            return
        player.press(pygame.K_UP, pygame.KMOD_CTRL)
    raise AssertionError(f"Reading stopped at {player.focus!r}")


def test_a_refusal_is_said_each_time(robot):
    player = seated(robot, staged_match("powerlines", 2))
    robot.ask(Deed.FOCUS, next(n for n in player.tree.nodes if "Not for sale" in n.name).key)
    assert player.enter() == player.enter() != ""


def test_a_letter_typed_in_a_field_tells_nothing_but_a_function_key_does(robot):
    player = seated(robot, staged_match("powerlines", 2))
    player.choose("Bids start")
    player.press(pygame.K_7)
    assert player.press(pygame.K_m) == ""
    assert player.press(pygame.K_F6).startswith("Market.")


def test_the_keys_work_in_another_script(robot):
    player = seated(robot, staged_match("townwright", 2))
    robot.send(pygame.Event(pygame.KEYDOWN, key=ord("ь"), scancode=pygame.KSCAN_M, mod=0))
    assert player.heard[-1].startswith("Market.")


def test_a_secret_goal_is_named_only_behind_the_curtain_or_while_it_is_held(robot):
    match = staged_match("boroughs", 2)
    player, secrets = seated(robot, match), [b.offer for b in match.position.boroughs]
    names = "|".join(str(goal.name) for offer in secrets for goal in offer)
    for offer in secrets:
        assert not re.search(names, everything_said(player))
        player.choose("^Show my goals")
        assert "marked move" in player.press(pygame.K_F2)
        assert re.match("|".join(str(goal.name) for goal in offer), player.focus)
        player.enter()
    player.tab_to("^Hold to see")
    assert not re.search(names, everything_said(player))
    robot.send(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0))
    assert player.focus.startswith(str(match.position.boroughs[0].secret.name))


@pytest.mark.parametrize("people", [1, 2])
def test_hidden_money_is_told_only_to_someone_who_plays_alone(robot, people):
    match = staged_match("powerlines", 3, computers=3 - people, options={"hidden_money": True})
    for seat, company in enumerate(play_medium(match, 12).position.companies):
        company.cash = 771 + seat
    said = everything_said(seated(robot, match))
    assert set(re.findall(r"77\d", said)) == ({"771"} if people == 1 else set())


def test_a_lesson_is_followed_by_ear(robot):
    player = Listener(robot)
    robot.shell.learn("skygardens", 0)
    robot.rest()
    player.press(pygame.K_TAB)
    player.tab_to("^Next")
    for _ in range(6):
        card = next(node.name for node in player.tree.nodes if node.key == "lesson")
        assert player.heard.count(card) == 1
        player.enter()
    assert any("The marked move: build the" in words for words in player.heard)
    assert robot.stage.top.match.history


def in_a_lesson(robot, game, step):
    player = Listener(robot)
    robot.shell.learn(game, step)
    robot.rest()
    player.press(pygame.K_TAB)
    return player


@every_game
def test_no_lesson_tells_a_listener_to_use_the_mouse(game):
    for step in BOXES[game].lesson.steps:
        assert not re.search("click|drag", str(step.aloud or step.say), re.IGNORECASE)


def test_a_card_shows_the_mouse_and_tells_the_keys(robot):
    player = in_a_lesson(robot, "skygardens", 1)
    assert robot.sees("Drag a Sun tower")
    told = everything_said(player)
    assert (
        "Pick up a Sun tower" in told and "Enter picks it up" in told and "Drag a Sun" not in told
    )


def test_a_lesson_asks_once_and_says_where_the_marked_cards_lie(robot):
    player = in_a_lesson(robot, "townwright", 0)
    assert "The focus starts on the marked move." in player.heard[-1]
    told = player.choose("^Next")
    assert told.count("Arrows move over the market") == 1
    assert told.endswith("Ecology, row 2, column 2. Economy, row 2, column 3.")
    assert "Picked up: Ecology, row 2, column 2." in player.enter()
    player.press(ARROWS["to the right"])
    player.enter()
    told = player.enter()
    assert "Dot drew" in told and "Now watch" not in told


def test_a_marked_token_is_named_and_a_card_is_read_without_what_it_covers(robot):
    player = in_a_lesson(robot, "townwright", 8)
    assert "2 points for each community" in player.heard[-1]
    for step in range(len(BOXES["townwright"].lesson.steps)):
        robot.shell.learn("townwright", step)
        robot.rest()
        card = next(node for node in player.tree.nodes if node.key == "lesson")
        assert re.fullmatch(r"Lesson: \d+ of \d+", card.description)


def test_hurrying_the_computer_does_not_bring_a_finished_step_again(robot):
    player = in_a_lesson(robot, "boroughs", 4)
    player.enter()
    robot.stage.motion.speed = 1
    for _ in range(40):
        if robot.stage.top.director.step == 4:
            robot.key(pygame.K_RETURN)
    robot.rest()
    assert robot.stage.top.director.step > 4
    assert sum(words.startswith("Pick up the Fancy") for words in player.heard) == 1


def test_a_marked_tile_tells_its_effect_and_is_heard_being_picked_up_after_a_refusal(robot):
    player = in_a_lesson(robot, "boroughs", 4)
    assert player.focus.startswith("Fancy Restaurant: $11. +3 income when it is built.")
    player.enter()
    player.press(pygame.K_TAB)
    assert player.enter() == "For now, make the marked move."
    assert player.enter().startswith("Picked up: Fancy Restaurant")


def test_a_lesson_says_when_only_the_button_is_left_to_press(robot):
    player = in_a_lesson(robot, "powerlines", 2)
    assert "Now press" not in player.enter()
    assert "Now press “Pay $2”." in player.enter()


def test_a_house_is_said_to_be_picked_up_and_a_hint_puts_it_back(robot):
    player = seated(robot, first_choice_in("powerlines", "build"))
    assert player.choose("^House").startswith("Picked up: House. Tab and the arrows")
    told = player.press(pygame.K_F2)
    assert "Enter picks up a house" in told and "Hint: " in told


def test_a_question_is_heard_while_a_hint_has_its_place(robot):
    match = play_medium(staged_match("skygardens", 2), 1)
    while not any(str(move).startswith("upgrade") for move in match.position.legal_moves()):
        match.play(match.position.legal_moves()[:1])
    player = seated(robot, match)
    assert "Hint: " in player.press(pygame.K_F2)
    robot.ask(Deed.FOCUS, next(n for n in player.tree.nodes if "can upgrade it" in n.name).key)
    told = player.enter()
    assert "upgrade your" in told and "Enter upgrades it" in told and "Hint: " not in told
    assert "Hint: " in player.press(pygame.K_p)


def test_the_market_tells_which_buildings_can_be_afforded(robot):
    match = play_medium(staged_match("townwright", 2, computers=1), 24)
    told = seated(robot, match).press(pygame.K_m).partition("that you can afford")[2]
    cells = {cell for move in match.position.legal_moves() for cell in getattr(move, "cells", ())}
    buildings = {cell for cell in cells if match.position.market.offers[cell].building_up}
    places = re.findall(r"row (\d), column (\d)", told)
    assert buildings and {4 * int(row) + int(column) - 5 for row, column in places} == buildings


def test_my_state_tells_every_ecoin_that_lies_in_the_city(robot):
    match = play_medium(staged_match("skygardens", 2, computers=1), 30)
    told, city = seated(robot, match).press(pygame.K_i), match.position.cities[0]
    lying = [n for (_, track), n in city.tokens.items() if track == "cash" and n]
    assert "an empty space holding" in told
    assert sorted(map(int, re.findall(r"holding (\d+) Ecoin", told))) == sorted(lying)


def test_a_rivals_move_comes_with_what_it_gained(robot):
    player = seated(robot, play_medium(staged_match("boroughs", 2, computers=1), 2))
    player.choose("^Heavy Factory: ")
    player.enter()
    player.enter()
    assert any(re.match(r"Grandpa .* Grandpa: .*Population \+", words) for words in player.heard)


def test_a_change_that_a_rivals_tile_set_off_is_told_with_its_cause(robot):
    match = play_medium(staged_match("boroughs", 3, seed=2), 10_000)
    played, change = next(
        (each, event)
        for each in match.history
        for event in each.events
        if isinstance(event, Change) and isinstance(event.cause, TileEffect)
        if event.seat != each.seat
    )
    while match.history[-1] is not played:
        match.undo()
    name = match.seats[change.seat].shown_name
    told = seated(robot, match).press(pygame.K_l)
    assert re.search(rf"{name}: [^.]*\. {change.cause.tile.name}, for 1 ", told)


def test_a_persons_own_turn_is_told_with_what_reputation_brought(robot):
    player = seated(robot, play_medium(staged_match("boroughs", 2, computers=1), 2))
    player.choose("^Suburbs: ")
    for _ in range(3):
        player.enter()
    assert "from reputation: population +" in player.press(pygame.K_l)


def test_a_town_opens_by_telling_its_stars(robot):
    stop = BOXES["townwright"].stops[0]
    player = Listener(robot)
    robot.shell.begin(stop.begin([Seat("Ana", "sky")]))
    robot.rest()
    told = " ".join(player.heard)
    assert all(str(star.say) in told for star in stop.town.stars)


def test_the_player_order_is_a_list(robot):
    player = seated(robot, first_choice_in("powerlines", "fuel"))
    assert re.search(r"order is (Ana, Grandpa|Grandpa, Ana)\.", player.press(pygame.K_l))


@every_game
def test_a_players_card_says_all_in_its_name(robot, game):
    nodes = seated(robot, staged_match(game, 2, moves=4)).tree.nodes
    assert [node.description for node in nodes if node.name.startswith("Look at")] == ["", ""]


def test_the_log_says_how_it_is_read_and_is_read_from_its_first_line(robot):
    player = seated(robot, play_medium(staged_match("townwright", 2, computers=1), 24))
    assert player.press(pygame.K_F3).endswith("+Down reads on from the top.")
    read = []
    for _ in range(5):
        player.press(pygame.K_DOWN, pygame.KMOD_CTRL)
        read.append(player.focus)
    first, second = (name for name in read if name not in ("Log", "Close"))
    assert first == "Turn 1." and second.startswith("Ana ")


@pytest.mark.parametrize("carrying", [False, True])
def test_the_arrows_keep_to_the_rows_and_columns_of_a_city(robot, carrying):
    player = seated(robot, staged_match("skygardens", 2))
    if carrying:
        player.choose("^Rain tower")
    place = re.compile(r"row (\d), column ([a-d])", re.IGNORECASE)
    spaces = {
        found.groups(): node.key
        for node in player.tree.nodes
        if node.role is Role.PLACE and (found := place.search(node.name))
    }
    assert len(spaces) == 16 and robot.stage.drag.carrying == carrying
    for row, column in ("1a", "1b", "3c", "4d"):
        for arrow, (across, down) in focus.ARROWS.items():
            robot.ask(Deed.FOCUS, spaces[row, column])
            player.press(arrow)
            if beside := spaces.get((str(int(row) + down), chr(ord(column) + across))):
                assert player.tree.focus.key == beside
            else:
                assert player.tree.focus.key not in set(spaces.values()) - {spaces[row, column]}


def test_the_way_to_the_pile_and_to_a_second_card_is_as_it_is_said(robot):
    player = seated(robot, staged_match("townwright", 2))
    assert "From the first card, Shift+Tab goes to the pile." in player.press(pygame.K_p)
    player.tab_to("row 1, column 1")
    player.press(pygame.K_TAB, pygame.KMOD_SHIFT)
    assert player.focus.startswith("The pile")
    assert "Go to a neighbouring card with an arrow key" in player.choose("row 1, column 1")


@pytest.mark.parametrize("phase", ["draft", "token"])
def test_only_tab_leads_from_a_piece_to_the_top_bar(robot, phase):
    player = seated(robot, first_choice_in("townwright", phase))
    bar = robot.stage.top.places.frame.top_bar
    for node in [n for n in player.tree.nodes if re.search(r"row 1|\d of \d+\.$", n.name)]:
        for arrow in (pygame.K_UP, pygame.K_RIGHT) if node.role is Role.PIECE else ():
            robot.ask(Deed.FOCUS, node.key)
            player.press(arrow)
            assert not bar.collidepoint(robot.stage.input.focused.rect.center)
    player.tab_to("^Rules")


@pytest.mark.parametrize("game", ["townwright", "boroughs"])
def test_tokens_and_places_are_counted_as_tab_goes_through_them(robot, game):
    if game == "townwright":
        match = first_choice_in(game, "token")
        player, count = seated(robot, match), len(match.position.supply)
    else:
        player = seated(robot, play_medium(staged_match(game, 2, computers=1), 2))
        player.choose("^Heavy Factory: ")
        count = sum(Deed.CLICK in node.deeds for node in player.tree.nodes)
    player.tab_to(rf"\. 1 of {count}\.")
    for number in range(2, count + 1):
        player.press(pygame.K_TAB)
        assert f". {number} of {count}." in player.focus


def test_the_market_tells_what_an_affordable_building_gives(robot):
    match = play_medium(staged_match("townwright", 2, computers=1), 24)
    told = seated(robot, match).press(pygame.K_m).partition("that you can afford")[2]
    gifts = re.findall(r"column \d\. (.*?)You can take it", told)
    assert gifts and all(re.match(r"Scores \d|Pays 1|Earns a civic", each) for each in gifts)


def test_a_flipped_card_is_told_with_its_cell(robot):
    match, rng = staged_match("townwright", 2), random.Random(0)
    while not (flips := [m for m in match.position.legal_moves() if isinstance(m, Flip)]):
        match.play([rng.choice(match.position.legal_moves())])
    match.play(flips[:1])
    row, column = divmod(flips[0].cell, 4)
    told = seated(robot, match).press(pygame.K_l).partition("flipped a card")[2]
    assert f"row {row + 1}, column {column + 1}." in told


def test_a_fuel_button_tells_the_count_and_the_price(robot):
    player = seated(robot, first_choice_in("powerlines", "fuel"))
    player.tab_to("^Buy one")
    assert "So far: 0, for $0." in player.focus
    price = re.search(r"The next costs (\$\d+)", player.focus)[1]
    player.enter()
    assert f"So far: 1, for {price}." in player.focus
    assert len(player.offered(f"^Put back one .* So far: 1, for {re.escape(price)}")) == 1


def test_a_new_round_of_power_lines_is_named_once(robot):
    match = first_choice_in("powerlines", "build")
    player = seated(robot, match)
    for _ in range(30):
        if match.position.round == 1:
            robot.ask(Deed.FOCUS, "main")
            player.enter()
    assert " ".join(player.heard).count("Round 2.") == 1


@pytest.mark.parametrize("key", [pygame.K_F2, pygame.K_ESCAPE])
def test_a_hint_that_is_put_away_says_so(robot, key):
    player = seated(robot, staged_match("townwright", 2, computers=1))
    assert "Hint: " in player.press(pygame.K_F2)
    assert "The hint is put away." in player.press(key)
