"""The Townwright board, worked by mouse and keyboard."""

import pygame
import pytest

from game.rules.townwright.cards import CARDS, Front
from game.rules.townwright.market import CELLS
from game.rules.townwright.moves import Choose, Draw, Flip, Take
from game.rules.townwright.tokens import TOKENS
from game.scenes.boards.townwright.draft import Cell
from game.scenes.boards.townwright.words import terms
from game.words.message import parts, plain
from tests.rules.townwright.table import COTTAGE, RANGER_HUT, TREEHOUSE, VILLAGE_HALL, lay, town
from tests.scenes.boards.townwright.gestures import carry
from tests.scenes.looks import assert_tidy
from tests.scenes.playing import play_out
from tools.robot import Spot, staged_match

SPACE_PORT = 146
BIG_HAND = " ".join([*Front, *list(Front)[2:]])
BIG_CITY = (*range(1, 42, 5), 2, 3, 4, 5, 7, 51, 52, 53, 141, 146, 147, 56, 57, 58, 151, 153)


def sit_down(robot, faces=(), own=None, players=2, **settings):
    match = staged_match("townwright", players, **settings)
    lay(match.position, dict(faces))
    match.position.towns[0] = own or match.position.towns[0]
    robot.open(match)
    robot.rest()
    return robot.stage.top


def steps(board):
    return [", ".join(played.step.moves) for played in board.match.history]


def pick(robot, *cells):
    for cell in cells:
        robot.click(Cell(cell))


@pytest.mark.parametrize(
    "gesture",
    [
        lambda robot: (pick(robot, 0, 1), robot.click("main")),
        lambda robot: (pick(robot, 1, 0), robot.click("own side")),
        lambda robot: (pick(robot, 0), carry(robot, Cell(1))),
        lambda robot: (pick(robot, 0, 1), carry(robot, Cell(0))),
        lambda robot: (robot.drag(Cell(0), Cell(1)), robot.click("main")),
    ],
)
def test_clicks_and_drags_take_a_pair_and_nobody_is_asked_about_the_only_payment(robot, gesture):
    board = sit_down(robot, {0: COTTAGE, 1: "ecology"}, town("economy"))
    gesture(robot)
    assert steps(board) == ["take 0 1, pay ecology economy"]


def test_a_pair_by_keyboard_alone(robot):
    board = sit_down(robot)
    for key in (pygame.K_TAB, pygame.K_RETURN, pygame.K_DOWN, pygame.K_RETURN):
        robot.key(key)
    robot.key(pygame.K_RETURN)
    assert steps(board) == ["take 0 4"]


def test_a_lifted_card_can_go_only_to_its_affordable_partners(robot):
    sit_down(robot, {6: SPACE_PORT})
    robot.press(Cell(5))
    assert [c.key.number for c in robot.app.canvas.controls if c.on_drop] == [1, 4, 9]


@pytest.mark.parametrize("move", [Draw(), Flip(5)])
def test_neither_a_draw_nor_a_flip_happens_on_taps_alone(robot, move):
    board = sit_down(robot)
    for _ in range(3):
        robot.click(move)
        robot.rest()
    assert steps(board) == []
    robot.click("main")
    assert steps(board) == [str(move)]


def test_a_drag_from_the_pile_draws_and_a_wrong_drop_says_where_to_go(robot):
    board = sit_down(robot)
    robot.drag(Draw(), Cell(5))
    assert robot.sees("Drop the two cards on your hand")
    carry(robot, Draw())
    assert steps(board) == ["draw"]


def test_a_card_turns_over_and_the_handles_go(robot):
    board = sit_down(robot)
    robot.click(Flip(5))
    robot.click("main")
    assert 5 not in board.table.shown.faces
    robot.rest()
    assert board.table.shown.faces[5] is board.table.position.market.offers[5].card
    assert not any(robot.find(Flip(cell)) for cell in CELLS)


@pytest.mark.parametrize(("cells", "who"), [((0,), "Space Port and Energy: You"), ((1, 0), "You")])
def test_a_pair_that_is_too_dear_says_what_is_missing(robot, cells, who):
    board = sit_down(robot, {0: SPACE_PORT, 1: "energy", 4: "ecology"}, town("community2"))
    pick(robot, *cells)
    assert robot.sees(f"{who} still need 2 community and 2 energy.")
    assert (robot.find("main"), steps(board)) == (None, [])


def test_a_neighbour_that_is_no_help_is_not_named(robot):
    sit_down(robot, {0: SPACE_PORT, 1: "ecology", 4: "ecology"}, town("community2"))
    pick(robot, 0)
    assert robot.sees("You still need") and not robot.sees("and Ecology")


@pytest.mark.parametrize(
    ("hand", "refusal"),
    [
        ("community2 community2 ingenuity", "You still need 1 energy."),
        (
            "community2 ingenuity",
            "Even with Ingenuity you need 3 more, such as 1 community and 2 energy.",
        ),
    ],
)
def test_what_is_missing_takes_ingenuity_into_account(robot, hand, refusal):
    sit_down(robot, {0: SPACE_PORT, 1: "energy", 4: "ecology"}, town(hand))
    pick(robot, 1, 0)
    assert robot.sees(refusal)


def test_escape_puts_a_choice_back_before_it_opens_the_menu(robot):
    board = sit_down(robot)
    pick(robot, 0, 1)
    robot.key(pygame.K_ESCAPE)
    assert robot.stage.top is board
    assert robot.sees("pick two cards")


def test_the_payment_is_marked_and_a_click_on_the_hand_changes_it(robot):
    own = town("economy ingenuity", ecology=2)
    board = sit_down(robot, {0: COTTAGE, 1: "energy"}, own)
    pick(robot, 0, 1)
    purchase = board.view.draft.purchase
    assert (purchase.spent, purchase.producers) == (("economy",), [own.city[0]])
    assert robot.sees(f"The Cottage is paid by your {own.city[0].name}, and your Economy card")
    robot.click(("hand", 1))
    assert robot.sees("Energy is not needed")
    robot.click(("hand", 2))
    robot.click("main")
    assert steps(board) == ["take 0 1, pay ingenuity"]


def test_a_stack_of_like_cards_reaches_every_payment(robot):
    board = sit_down(robot, {0: VILLAGE_HALL, 1: "energy"}, town("economy ingenuity " * 8))
    pick(robot, 0, 1)
    seen = set()
    for _ in range(4):
        robot.click(("hand", 2))
        robot.wait(0.5)
        seen.add(board.view.draft.purchase.spent)
    assert seen == set(board.view.draft.purchase.ways)


def test_a_dragged_pair_with_two_payments_waits_for_one_more_click(robot):
    board = sit_down(robot, {0: COTTAGE, 1: "ecology"}, town("economy ingenuity"))
    pick(robot, 0)
    robot.press(Cell(1))
    robot.move_to("own side")
    assert robot.sees("If you take these")
    robot.release()
    robot.rest()
    assert robot.sees("pay like this?")
    robot.click("main")
    assert steps(board) == ["take 0 1", "pay ecology economy"]


def test_tokens_are_chosen_in_plain_words_with_their_worth(robot):
    board = sit_down(robot, {0: VILLAGE_HALL, 1: RANGER_HUT}, town(economy=3, energy=4))
    board.table.position.supply = TOKENS[4], TOKENS[13], TOKENS[22]
    pick(robot, 0, 1)
    robot.click("main")
    robot.rest()
    assert robot.sees("Worth 8 now 2 points for each energy that your town produces")
    robot.click(Choose(TOKENS[4]))
    robot.rest()
    robot.click("secondary")
    assert robot.find(Cell(5))
    robot.click(("supply", TOKENS[13]))
    assert steps(board) == ["take 0 1", "token 4", "token 13"]


def test_a_dragged_pair_goes_back_until_it_is_paid_for(robot):
    board = sit_down(robot, {0: COTTAGE, 1: "ecology"}, town("economy ingenuity"))
    pick(robot, 0)
    carry(robot, Cell(1))
    robot.rest()
    robot.click("secondary")
    assert (steps(board), board.table.position.mover.hand) == ([], ("economy", "ingenuity"))


@pytest.mark.parametrize(
    ("faces", "words"),
    [
        ({0: COTTAGE, 1: "ecology", 4: "energy"}, ("Need ", terms.icon("economy"))),
        ({0: COTTAGE, 1: SPACE_PORT, 4: SPACE_PORT}, ("Need ", *terms.icons_of((0, 1, 1, 0, 0)))),
        ({0: "energy", 1: SPACE_PORT, 4: SPACE_PORT}, ("Cards beside it cost too much",)),
    ],
)
def test_a_grey_card_counts_only_its_own_lack(robot, faces, words):
    board = sit_down(robot, faces, town())
    assert not board.table.choices.partners(0)
    assert parts(terms.lack(board.table.choices.own_bill(0), of_pair=False)[0]) == words


def test_a_civic_building_with_no_token_left_is_questioned(robot):
    board = sit_down(robot, {0: VILLAGE_HALL, 1: "energy"}, town(economy=3))
    board.table.position.supply = ()
    pick(robot, 0, 1)
    robot.click("main")
    assert robot.sees("Build it for nothing?")
    assert steps(board) == []


@pytest.mark.parametrize(("hand", "asked"), [("ecology2", True), ("", False)])
def test_a_last_turn_that_leaves_points_behind_is_questioned(robot, hand, asked):
    board = sit_down(robot, {0: TREEHOUSE, 1: "energy", 4: "energy"}, town(hand))
    board.table.position.round = 17
    carry(robot, Draw())
    assert robot.sees("End without building?") == asked
    assert steps(board) == ([] if asked else ["draw"])


def test_a_hint_steps_aside_for_another_move(robot, next_hint):
    board = sit_down(robot, {0: COTTAGE, 1: "ecology"}, town("economy"))
    board.table.position.flipped = True
    next_hint(Take((0, 1)))
    robot.click("hint")
    robot.rest()
    assert robot.sees("Hint: take the Cottage and Ecology It brings community in every turn")
    robot.click(Draw())
    assert robot.sees("draw two cards?")


def test_what_the_computer_took_stays_on_show(robot):
    board = sit_down(robot, computers=1)
    pick(robot, 0, 1)
    robot.click("main")
    robot.rest()
    assert [draft.seat for draft in board.table.deeds.latest_drafts()] == [1, 0]
    assert robot.find(("recent", 1))
    moves = [move.split() for played in board.match.history[1:] for move in played.step.moves]
    touched = {int(cell) for verb, *cells in moves if verb in ("take", "flip") for cell in cells}
    assert board.table.deeds.fresh_cells() == touched


def test_the_lesson_turns_down_a_wrong_card_at_once(robot):
    robot.shell.learn("townwright", step=1)
    robot.rest()
    pick(robot, 0)
    assert robot.sees("make the marked move")
    pick(robot, 5, 4)
    assert robot.stage.top.view.draft.choice == Cell(5)


def test_the_gallery_has_every_card_and_token(robot):
    shelves = sit_down(robot).design.teaching.gallery()
    assert sum(len(shelf.cards) for shelf in shelves) == len(Front) + len(CARDS) + len(TOKENS)


def test_no_two_tokens_read_alike():
    for length in (0, -1):
        assert len({terms.describe_token(each)[length] for each in TOKENS.values()}) == 22


def test_any_hand_and_city_can_be_inspected(robot):
    board = sit_down(robot, moves=30)
    other = 1 - board.table.viewed
    robot.click(("player", other))
    assert robot.sees(f"{board.table.players[other].name}’s hand")
    assert all(robot.find(("built", card)) for card in board.table.position.towns[other].city)


def test_strict_undo_asks_only_once_about_a_flip_or_a_pair(robot):
    board = sit_down(robot, strict_undo=True)
    robot.click(Flip(15))
    robot.click("main")
    robot.rest()
    pick(robot, 0, 1)
    assert robot.sees("End turn")
    assert steps(board) == ["flip 15"]
    robot.click("main")
    assert steps(board) == ["flip 15", "take 0 1"]


@pytest.mark.parametrize("reduced", [False, True])
def test_a_solo_game_by_mouse_with_the_turns_left_on_show(robot, reduced):
    robot.stop_painting()
    robot.stage.motion.speed, robot.stage.motion.reduced = 4, reduced
    sit_down(robot, players=1, options={"rival": 3}, seed=3 + reduced)
    assert robot.sees("17 turns left")
    robot.move_to(Cell(8))
    robot.rest()
    assert robot.sees("the Rival takes whatever lies here")
    match = play_out(robot, "townwright")
    items = robot.stage.scenes[0].view.words.score_sheet().items
    assert [
        sum(i.entries[seat].points for i in items) for seat in (0, 1)
    ] == match.position.scores()


@pytest.mark.parametrize("text_scale", [1, 1.5])
def test_twenty_cards_twenty_five_buildings_and_fourteen_tokens_fit(robot, text_scale):
    robot.app.text_scale = text_scale
    robot.resize(1280, 650)
    own = town(BIG_HAND, BIG_CITY, tokens=(1, 6, 16, 18, 21))
    assert (len(own.hand), len(own.city)) == (20, 25)
    sit_down(robot, {0: 155, 1: SPACE_PORT}, own, players=4)
    pick(robot, 0, 1)
    assert_tidy(robot)
    assert all(robot.find(("built", CARDS[card])).rect.h >= 22 for card in BIG_CITY)
    robot.click("main")
    robot.move_to(Spot(0, 0))
    robot.rest()
    assert sum(plain(words).startswith("Worth") for words in robot.words) == 14
    assert_tidy(robot)


def test_a_refusal_does_not_stand_under_a_hints_title(robot):
    sit_down(robot, {0: SPACE_PORT, 1: "ecology", 4: "ecology"}, town("community2"))
    robot.click("hint")
    robot.rest()
    assert robot.sees("Hint: ")
    pick(robot, 0)
    assert robot.sees("You still need") and not robot.sees("Hint: ")
