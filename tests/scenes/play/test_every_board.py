"""What holds for every game that has a board."""

import pygame
import pytest

from game.scenes.boards.registry import BOXES
from game.table.storage import store
from game.ui.draw import cache
from game.words.message import plain
from game.words.phrases import numeral
from tests.scenes.looks import assert_tidy, late_match
from tests.scenes.playing import play_out, start
from tools.robot import Named, Spot, play_medium, staged_match

every_game = pytest.mark.parametrize("game", BOXES)


@every_game
def test_a_whole_game_from_home_to_results_by_mouse_alone(robot, game, at_length):
    robot.stop_painting()
    robot.stage.motion.speed = 1000
    robot.click(("play", game))
    robot.rest()
    robot.click((("kind", 1), "medium"))
    robot.click((("option", "short"), not at_length))
    robot.click("guest")
    start(robot)
    match = play_out(robot, game)

    assert {played.step.by for played in match.history} >= {"person", "medium"}
    assert robot.sees("win")
    sheet = robot.stage.scenes[0].view.words.score_sheet()
    for seat, score in enumerate(match.position.scores()):
        assert numeral(score) in robot.words
        assert sum(item.entries[seat].points for item in sheet.items) == score
    assert store.load(robot.services.store.path_of(match.save)).position == match.position

    robot.click("again")
    rematch = robot.stage.top.match
    assert set(rematch.seats) == set(match.seats)
    assert rematch.save.deal != match.save.deal


@every_game
def test_a_hint_shows_a_move_with_a_reason_and_never_plays_it(robot, game, at_length):
    options = {"short": not at_length}
    match = staged_match(game, 2, moves=10_000, computers=1, options=options, names=["Ana", "Bo"])
    while match.undoable():
        match.undo()
    decisions = 0
    while match.redoable():
        decisions += 1
        if decisions < (6 if at_length else 3) or decisions % 7 == 0:
            robot.open(match)
            robot.rest()
            before = match.position
            robot.click("hint")
            robot.rest()
            hint = robot.stage.top.hint(robot.app.canvas)
            assert robot.sees(f"Hint: {hint.title}")
            assert hint.places
            assert plain(hint.why[0]).endswith(".")
            assert_tidy(robot)
            assert (match.position, match.save.used_hints) == (before, True)
        match.redo()


@every_game
def test_a_seat_changes_hands_in_mid_game(robot, game):
    match = staged_match(game, 2, moves=6)
    robot.open(match)
    robot.rest()
    mover, steps = match.position.to_move, len(match.history)

    def hand_over(level):
        for key in ("menu", "seats", (("kind", mover), level), "done"):
            robot.wait(0.5)
            robot.click(key)
        robot.rest()

    hand_over("easy")
    assert match.history[steps].step.by == "easy"
    assert store.load(robot.services.store.path_of(match.save)).seats[mover].level == "easy"
    hand_over(None)
    assert match.people == [0, 1]


@every_game
def test_no_tip_covers_the_prompt(robot, game):
    robot.stop_painting()
    robot.open(late_match(game, 0.6))
    robot.rest()
    prompt = robot.stage.top.places.prompt
    explaining = [c.key for c in robot.app.canvas.controls if c.tip and c.contains(c.rect.center)]
    for key in explaining[::3]:
        robot.move_to(key)
        shown = len(robot.app.canvas.labels)
        robot.wait(0.5)
        assert not any(label.rect.colliderect(prompt) for label in robot.app.canvas.labels[shown:])


@every_game
def test_continue_finds_the_table_drawn_ahead_and_the_save_untouched(robot, game, monkeypatch):
    robot.resize(1366, 700)  # No other test has drawn anything at this size.
    cache.fit_to_window(3840, 2160)  # Nor may what they left in the cache crowd anything out.
    match = late_match(game, 0.6)
    robot.services.store.write(match.save)
    stored = robot.services.store.path_of(match.save).read_bytes()
    robot.shell.home()
    robot.wait(3)
    assert robot.services.store.path_of(match.save).read_bytes() == stored
    robot.press(("continue", 0))
    drawn, load = [], pygame.image.load_sized_svg
    monkeypatch.setattr(pygame.image, "load_sized_svg", lambda *a: drawn.append(a) or load(*a))
    robot.release()
    robot.rest()
    assert robot.sees("If it ended now")
    assert len(drawn) <= 3, "at most a button under the pointer is new"


@pytest.mark.parametrize(("people", "announced"), [(1, False), (2, True)])
def test_a_banner_names_the_next_person_only_if_the_mouse_is_shared(robot, people, announced):
    robot.services.settings.values.tips = False
    match = staged_match("townwright", 3, computers=3 - people)
    match.play(["draw"])
    match.play(["draw"], match.seats[1].level or "person")
    robot.open(match)
    while robot.stage.top.table.deciding is None:
        robot.wait(0.1)
    robot.wait(0.3)
    assert bool(robot.stage.top.session.banners.showing) == announced


@every_game
def test_escape_puts_away_a_rivals_table_and_a_hint_before_it_opens_the_menu(robot, game):
    robot.open(staged_match(game, 2, moves=6))
    robot.rest()
    board = robot.stage.top
    robot.click("hint")
    robot.rest()
    robot.click(("player", 1 - board.table.person))
    for _ in range(2):
        robot.key(pygame.K_ESCAPE)
    assert (board.table.viewed, board.table.advice, robot.stage.top) == (
        board.table.person,
        None,
        board,
    )
    robot.key(pygame.K_ESCAPE)
    assert robot.sees("Paused")


@every_game
def test_dragging_a_piece_that_cannot_be_had_says_why(robot, game):
    robot.stop_painting()
    match = late_match(game, 0.6)
    for _ in match.history[:]:
        robot.open(match)
        robot.rest()
        if stuck := [control.key for control in robot.app.canvas.controls if control.stuck]:
            break
        match.undo()
    robot.click(stuck[0])
    answer = robot.words
    robot.key(pygame.K_F12)
    assert robot.words != answer
    robot.drag(stuck[0], Spot(*robot.stage.top.places.frame.top_bar.center))
    assert robot.words == answer


def test_a_hint_that_is_followed_carries_on_to_the_end_of_the_turn(robot):
    match = staged_match("skygardens", 2)
    robot.open(match)
    robot.rest()
    board = robot.stage.top
    robot.key(pygame.K_F2)
    robot.rest()
    first, *rest = board.table.advice.moves
    board.actions.commit(first)
    robot.rest()
    assert rest and board.table.advice.moves == rest


def test_an_undo_across_many_rounds_asks_first(robot):
    match = staged_match("townwright", 2)
    match.play(["draw"])
    for _ in range(8):
        match.play(["draw"], "medium")
    match.save.undid_reveal = True
    robot.open(match)
    robot.rest()
    robot.click("undo")
    assert robot.sees("Take back 4 turns?") and len(match.history) == 9
    robot.rest()
    robot.click(Named("Take it all back"))
    assert not match.history


@pytest.mark.parametrize("game", BOXES)
def test_the_score_sheet_is_in_order_of_place(robot, game):
    match = staged_match(game, 3, moves=10_000)
    robot.stop_painting()
    robot.open(match)
    robot.rest()
    robot.click("sheet")
    lefts = {plain(label.text): label.rect.x for label in robot.app.canvas.labels}
    seats = sorted(range(3), key=lambda seat: lefts[match.seats[seat].name])
    ranks = match.position.ranks()
    assert [ranks[seat] for seat in seats] == sorted(ranks, reverse=True)


@pytest.mark.parametrize("by_key", [False, True])
@pytest.mark.parametrize("game", ["townwright", "boroughs"])
def test_a_hint_can_be_asked_for_while_the_computers_turn_is_still_on_show(robot, game, by_key):
    robot.stop_painting()
    match = staged_match(game, 2, moves=6, computers=1)
    while match.position.to_move == 0:
        match.play(match.position.legal_moves()[:1], "person")
    robot.open(match)
    table = robot.stage.top.table
    while match.position.to_move != 0:
        robot.send(dt=0.05)
    robot.send()
    assert table.deciding is None
    robot.key(pygame.K_F2) if by_key else robot.click("hint")
    robot.rest()
    assert robot.sees("Hint: ")


@every_game
@pytest.mark.parametrize("then", [None, pygame.K_ESCAPE, pygame.K_F2])
def test_a_hint_asked_for_while_the_computers_play_waits_for_the_turn(robot, game, then):
    robot.stop_painting()
    match = play_medium(staged_match(game, 3, computers=2), 12)
    while match.position.to_move == 0:
        match.play(match.position.legal_moves()[:1], "person")
    robot.open(match)
    robot.key(pygame.K_F2)
    assert robot.sees("A hint comes with your turn.") and not match.save.used_hints
    if then:
        robot.key(then)
    robot.stage.motion.speed = 1000
    robot.rest()
    assert robot.stage.top.table.deciding == 0
    assert robot.sees("Hint: ") == match.save.used_hints == (then != pygame.K_ESCAPE)
