"""The Boroughs board and the shared table, worked by mouse and keyboard."""

import pygame
import pytest

from game.rules.boroughs.components import GOALS, LAST_ROUND, TILES
from game.rules.boroughs.moves import Basic, Buy, Invest, Keep, Lake
from game.scenes.boards.boroughs import grid
from game.scenes.boards.boroughs.choices import Pick
from game.scenes.boards.boroughs.views.faces import GoalFace, TileFace, tile_tooltip
from game.scenes.boards.boroughs.words import previews
from game.scenes.boards.registry import BOXES
from game.scenes.play.advice import advice_on
from game.table.bot_worker import BotWorker
from game.ui.canvas import Canvas
from game.ui.widgets.tooltip import draw_tooltip
from game.words.message import plain
from game.words.phrases import signed
from tests.rules.boroughs.table import put, set_state
from tests.scenes.playing import play_out
from tools.robot import Named, Robot, Spot, staged_match

SUBURBS = Pick("basic", basic=TILES["suburbs"])


def sit_down(robot, players=2, arrange=lambda position: None, **settings):
    """A game at its first turn, with a Freeway in slot 5 and a Mint in slot 1."""
    match = staged_match("boroughs", players, moves=players * (players > 1), **settings)
    match.position.market.slots.update({5: TILES["freeway"], 1: TILES["mint"]})
    arrange(match.position)
    robot.open(match)
    robot.rest()
    return robot.stage.top


def last_move(board):
    return board.match.history[-1].step.moves[-1]


def spot(board, cell):
    return Spot(*board.view.camera.place_of(cell))


def test_a_drag_two_clicks_and_a_shaky_tap_make_the_same_move(robot):
    def shaky():
        robot.press(Pick("buy", 5))
        x, y = robot.place_of(Pick("buy", 5))
        robot.move_to(Spot(x + 14, y - 9))
        robot.release()
        robot.click(Buy(5, (1, 0)))

    for gesture in (
        lambda: robot.drag(Pick("buy", 5), Buy(5, (1, 0))),
        lambda: (robot.click(Pick("buy", 5)), robot.click(Buy(5, (1, 0)))),
        shaky,
    ):
        board = sit_down(robot)
        gesture()
        assert last_move(board) == "buy 5 1,0"


def test_a_move_by_keyboard_alone(robot):
    board = sit_down(robot)
    robot.key(pygame.K_TAB)
    while robot.stage.input.focused.key != Pick("buy", 5):
        robot.key(pygame.K_TAB)
    robot.key(pygame.K_RETURN)
    robot.key(pygame.K_RIGHT)
    aimed = robot.stage.input.focused.key
    assert robot.sees("Freeway here")
    robot.key(pygame.K_SPACE)
    assert last_move(board) == str(aimed) == "buy 5 1,0"


def test_the_preview_lists_each_cause_for_every_player(robot):
    board = sit_down(robot, arrange=lambda position: put(position, "hotel", (1, 0), seat=1))
    before = board.table.position.copy()
    robot.press(SUBURBS)
    robot.move_to(Basic(TILES["suburbs"], (1, 1)))
    for line in (
        "Money 12 15",
        "Population 4 2",
        "−3 the tile’s cost",
        "+2 Suburbs",
        "+1 Community Park, for 1 neighbour",
        "−1 Heavy Factory, for 1 neighbour",
        "For  Grandpa +1 Hotel, for 1 residential tile",
    ):
        assert robot.sees(line)
    assert board.table.position == before


@pytest.mark.parametrize(
    ("cell", "reason"),
    [((0, 1), "There is already a tile there."), ((3, 0), "must touch one of your")],
)
def test_a_wrong_drop_gives_the_rules_reason(robot, cell, reason):
    board = sit_down(robot)
    robot.drag(Pick("buy", 5), spot(board, cell))
    assert robot.sees(reason)
    assert (robot.stage.drag.held, len(board.match.history)) == (None, 2)


def test_what_is_too_dear_says_what_is_missing_and_can_still_be_a_lake(robot):
    board = sit_down(robot)
    assert robot.sees("$10 short")
    robot.click(Pick("buy", 1))
    assert robot.sees("That costs $25 and you have $15.")
    robot.drag(Pick("lake", 1), Lake(1, (1, 1)))
    assert last_move(board) == "lake 1 1,1"


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda robot: robot.key(pygame.K_ESCAPE),
        lambda robot: robot.send(pygame.Event(pygame.WINDOWFOCUSLOST)),
        lambda robot: robot.resize(1400, 800),
    ],
    ids=["escape", "focus", "resize"],
)
def test_an_interruption_puts_the_piece_back(robot, interrupt):
    board = sit_down(robot)
    robot.press(Pick("buy", 5))
    robot.move_to(Buy(5, (1, 0)))
    interrupt(robot)
    robot.release()
    assert (robot.stage.drag.held, len(board.match.history), robot.stage.top) == (None, 2, board)


def test_investing_then_removing_with_a_paid_removal_questioned_once(robot):
    board = sit_down(robot, arrange=lambda position: set_state(position, "40/0/1/2", seat=1))
    robot.drag(Pick("invest"), Invest((0, 1)))
    assert robot.sees("Ana, remove a tile from the market")
    robot.click(Pick("buy", 4))
    robot.click(Named("Think again"))
    assert last_move(board) == "invest 0,1"
    robot.rest()
    robot.click(Pick("buy", 4))
    assert last_move(board) == "discard 4"


def test_a_double_click_makes_one_move(robot):
    board = sit_down(robot, players=1)
    robot.stage.motion.speed = 1000
    robot.drag(SUBURBS, Basic(TILES["suburbs"], (1, 0)))
    robot.click(Pick("buy", 7))
    robot.click(Pick("buy", 7))
    assert len(board.match.history) == 2


def test_a_number_changes_only_when_its_animation_lands(robot):
    board = sit_down(robot)
    robot.drag(Pick("buy", 5), Buy(5, (1, 0)))
    assert (board.table.position.tracks(0)["cash"], board.table.number(0, "cash")) == (8, 15)
    robot.rest()
    assert board.table.number(0, "cash") == 8
    assert robot.sees("Grandpa, choose a tile")


def test_a_click_hurries_the_computer_and_does_nothing_else(robot):
    board = sit_down(robot, computers=1)
    robot.drag(Pick("buy", 5), Buy(5, (1, 0)))
    while board.match.history[-1].step.by == "person":
        robot.send(dt=0.1)
    assert (board.table.viewed, board.table.deciding) == (1, None)
    robot.click(("player", 1))
    assert (board.table.deciding, board.table.viewed) == (0, 0)


def test_undo_asks_once_about_a_reveal_and_names_whose_move_it_was(robot):
    board = sit_down(robot, computers=1)
    opening = board.table.position
    robot.drag(Pick("buy", 5), Buy(5, (1, 0)))
    robot.rest()
    later = board.table.position
    robot.click("undo")
    robot.click(Named("Take it back"))
    assert board.table.position is opening
    assert str(board.session.banners.showing.title) == "Ana’s move is taken back"
    robot.click("redo")
    assert board.table.position is later
    held_down = pygame.Event(pygame.KEYDOWN, key=pygame.K_z, mod=pygame.KMOD_CTRL)
    robot.send(held_down, held_down, held_down)
    assert (board.table.position, robot.stage.top) == (opening, board)


def test_undo_menu_and_quit_work_while_the_computer_thinks(home):
    class Pondering(BotWorker):
        def work(self):
            """It never finishes by itself."""

    robot = Robot(home, worker=Pondering())
    board = sit_down(robot, computers=1)
    board.match.save.undid_reveal = True
    robot.drag(Pick("buy", 5), Buy(5, (1, 0)))
    robot.rest()
    assert robot.sees("Grandpa is thinking")
    robot.click("undo")
    robot.services.worker.think_here()
    robot.rest()
    assert len(board.match.history) == 2
    robot.drag(Pick("buy", 5), Buy(5, (1, 0)))
    robot.rest()
    robot.click("menu")
    robot.click("quit")
    assert robot.stage.scenes == []
    robot.close()


def test_strict_undo_waits_for_end_turn_and_reveals_nothing_before(robot):
    board = sit_down(robot, strict_undo=True)
    robot.drag(Pick("buy", 5), Buy(5, (1, 0)))
    assert len(board.match.history) == 2
    robot.click("secondary")
    robot.rest()
    robot.drag(Pick("buy", 5), Buy(5, (1, 1)))
    robot.click("main")
    assert last_move(board) == "buy 5 1,1"
    assert robot.find("undo").on_click is None


def test_a_forced_removal_is_made_by_the_table(robot):
    def penniless(position):
        set_state(position, "3/0/1/2")
        position.market.slots.pop(1)

    board = sit_down(robot, players=1, options={"solo": "rival"}, arrange=penniless)
    robot.drag(SUBURBS, Basic(TILES["suburbs"], (1, 0)))
    robot.rest()
    assert [played.step.by for played in board.match.history] == ["person", "table"]
    assert len(board.match.undoable()) == 2


def test_secret_goals_show_only_behind_the_curtain_or_while_held(robot):
    robot.open(staged_match("boroughs", 2))
    board = robot.stage.top
    secrets = [goal for borough in board.table.position.boroughs for goal in borough.offer]

    def showing():
        return [goal for goal in secrets if robot.sees(str(goal.name))]

    for seat in range(2):
        robot.rest()
        assert robot.sees("Pass the mouse to")
        assert showing() == []
        robot.click("main")
        assert showing() == secrets[2 * seat : 2 * seat + 2]
        robot.click(Keep(secrets[2 * seat]))
    robot.rest()
    robot.move_to(("secret", 0))
    robot.rest()
    assert showing() == []
    robot.press(("secret", 0))
    assert showing() == [secrets[0]]
    robot.release()
    robot.click("log")
    assert robot.sees("Ana chose a secret goal")
    assert showing() == []


def test_a_second_click_on_a_goal_does_not_lift_the_next_persons_curtain(robot):
    robot.open(staged_match("boroughs", 2))
    robot.click("main")
    robot.click(robot.stage.top.table.position.legal_moves()[0])
    spot = Spot(*robot.stage.input.pointer)
    robot.wait(1)
    robot.click(spot)
    assert robot.sees("Pass the mouse to Grandpa")
    robot.wait(1)
    robot.click(spot)
    assert robot.sees("Grandpa, keep one secret goal")


def test_a_lone_person_sees_their_own_goal_and_never_the_computers(robot):
    board = sit_down(robot, computers=1)
    robot.click(("player", 1))
    assert robot.sees("Grandpa’s borough")
    assert [robot.sees(str(each.secret.name)) for each in board.table.position.boroughs] == [
        True,
        False,
    ]
    robot.press(Pick("buy", 5))
    assert robot.sees("Ana’s borough")


def test_last_round_is_announced_and_stays_in_the_top_bar(robot):
    def about_to_end(position):
        position.market.pile = (LAST_ROUND, *position.market.pile[:8])

    board = sit_down(robot, arrange=about_to_end)
    robot.drag(Pick("buy", 5), Buy(5, (1, 0)))
    robot.click("viewport")
    assert "One more round after this one" in plain(str(board.session.banners.showing.title))
    robot.rest()
    assert robot.sees("Round 1 of 2")
    robot.drag(Pick("lake", 7), Lake(7, (1, 0)))
    robot.rest()
    assert robot.sees("Last round")
    assert robot.sees("Ana, this is your last turn")


def test_a_borough_in_a_line_stays_readable_and_every_end_can_be_reached(robot):
    def in_a_line(position):
        for row in range(3, 24):
            put(position, "farm", (0, row))

    board = sit_down(robot, arrange=in_a_line)
    camera = board.view.camera
    assert camera.goal.zoom * grid.WIDTH > 70
    assert camera.hidden_sides() == [(0, -1)]
    robot.press(Pick("buy", 5))
    robot.move_to(Spot(board.view.camera.room.centerx, board.view.camera.room.top + 5))
    robot.wait(4)
    robot.move_to(Buy(5, (1, 0)))
    robot.release()
    assert last_move(board) == "buy 5 1,0"


def test_zoom_pan_and_fit(robot):
    board = sit_down(robot)
    camera = board.view.camera
    fitted = camera.goal
    robot.click(("zoom", "plus"))
    robot.click(("zoom", "plus"))
    robot.rest()
    zoomed = camera.goal
    assert zoomed.zoom > 1.5 * fitted.zoom
    x, y = board.view.camera.room.center
    robot.drag(Spot(x, y), Spot(x, y + 40))
    assert camera.goal.centre[1] == pytest.approx(zoomed.centre[1] - 40 / zoomed.zoom, abs=1e-3)
    robot.click(("zoom", "fit"))
    assert camera.goal == fitted


@pytest.mark.parametrize(
    ("solo", "words"), [("planner", "earns you the title"), ("rival", "wins!")]
)
def test_both_solo_games_can_be_played_out(robot, solo, words):
    robot.stage.motion.speed, robot.stage.motion.reduced = 3, True
    robot.open(staged_match("boroughs", 1, options={"solo": solo}, strict_undo=solo == "rival"))
    play_out(robot, "boroughs")
    assert robot.sees(words)


def test_every_tile_has_a_face_and_an_explanation_of_its_own(robot):
    faces = {pygame.image.tobytes(TileFace(tile, 60).render(1), "RGBA") for tile in TILES.values()}
    assert len(faces) == len(TILES)
    for tile in TILES.values():
        canvas = Canvas(1280, 650, 1)
        draw_tooltip(canvas, tile_tooltip(tile), pygame.FRect(0, 0, 10, 10))
        amounts = [plain(label.text) for label in canvas.labels]
        assert all(signed(effect.amount) in amounts for effect in tile.effects)


def test_every_goal_fits_its_row(robot):
    for goal in GOALS.values():
        sit_down(robot, arrange=lambda position, goal=goal: setattr(position, "goals", (goal,)))
        assert str(goal.name) in robot.words
        assert not any(label.shortened for label in robot.app.canvas.labels)


@pytest.mark.parametrize(("computers", "named"), [(1, True), (0, False)])
def test_a_hint_names_a_secret_goal_only_to_a_lone_person(robot, computers, named):
    board = sit_down(robot, computers=computers)
    secret = board.table.position.boroughs[0].secret = GOALS["home-town"]
    move = Basic(TILES["suburbs"], (1, 0))
    advice = advice_on(board.match, [str(move)], [f"goal {secret.id}", "growth"])
    why = str(board.view.hint(advice, robot.app.canvas.places_of).why[0])
    assert why.startswith("Beside your Park: +1 reputation and +2 population. It ")
    assert (str(secret.name) in why) == named


def test_there_is_no_hint_behind_the_curtain(robot):
    robot.open(staged_match("boroughs", 2))
    assert robot.find("hint").on_click is None


def test_no_two_goals_for_the_most_and_the_fewest_look_alike(robot):
    looks = {
        (goal.of, pygame.image.tobytes(GoalFace(goal, 27).render(1), "RGBA")): goal.wants
        for goal in GOALS.values()
    }
    assert len(looks) == len({(goal.of, goal.wants) for goal in GOALS.values()})


@pytest.mark.parametrize("name", ["Bo", "Maximilian", "Wilhelmina-Marie"])
def test_the_secret_goals_button_says_hold_however_long_the_name(robot, name):
    robot.open(staged_match("boroughs", 2, moves=2, names=[name, "Al"]))
    robot.rest()
    assert robot.sees("Hold: ")


def test_the_score_says_what_it_counts_and_tips_keep_off_the_signs(robot):
    board = sit_down(robot)
    assert robot.sees(f"Score without secret goal: {board.table.position.scores()[0]}")
    assert not board.places.room_for_tips().colliderect(board.table.layout.signs)


def test_no_cause_in_a_preview_runs_into_its_figure(robot):
    board = sit_down(robot)
    for cells in board.table.choices.targets.values():
        outcome = board.table.choices.outcome(next(iter(cells.values())))
        for row in previews.outcome_rows(outcome, board.table.players):
            assert str(row.words)[0].isalpha()


def test_the_lessons_card_keeps_off_the_preview(robot):
    robot.stop_painting()
    for index, step in enumerate(BOXES["boroughs"].lesson.steps):
        if step.play:
            robot.shell.learn("boroughs", index)
            robot.rest()
            assert not robot.find("lesson").rect.colliderect(robot.stage.top.table.layout.side)


def test_asking_for_a_hint_puts_back_the_tile_in_the_hand(robot):
    board = sit_down(robot)
    robot.click(SUBURBS)
    assert board.table.carried == SUBURBS
    robot.key(pygame.K_F2)
    robot.rest()
    assert board.table.carried is None and board.hint(robot.app.canvas)


def test_wrong_clicks_on_a_hinted_lake_say_what_to_pick_up(robot, next_hint):
    board = sit_down(robot, arrange=lambda position: set_state(position, "3/0/1/2"))
    cell = board.match.position.boroughs[0].open_cells()[0]
    next_hint(Lake(5, cell))
    robot.key(pygame.K_F2)
    robot.rest()
    robot.click(spot(board, cell))
    assert robot.sees("First pick up the marked tile.")
    robot.click(Pick("buy", 5))
    assert robot.sees("pick up the pond")
    robot.click(Pick("lake", 5))
    robot.click(spot(board, cell))
    assert last_move(board) == str(Lake(5, cell))


def test_a_hinted_place_is_not_ringed_for_another_piece(robot, next_hint):
    board = sit_down(robot, arrange=lambda position: set_state(position, "40/0/1/2"))
    cell = board.match.position.boroughs[0].open_cells()[0]
    next_hint(Lake(5, cell))
    robot.key(pygame.K_F2)
    robot.rest()
    assert robot.sees("pick up the pond")
    robot.click(Pick("buy", 5))
    assert board.hint(robot.app.canvas).places == [robot.find(Pick("lake", 5)).rect]
