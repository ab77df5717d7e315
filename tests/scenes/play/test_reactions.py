"""The characters at the table: their looks, their lines, and who keeps which character."""

import random
from itertools import pairwise

import pytest

from game import rules
from game.bots import search
from game.bots.characters import CHARACTERS
from game.rules import registry
from game.scenes.common.players import Player, players_of
from game.scenes.common.voices import LINES, Occasion
from game.scenes.play.flow.commentary import QUIET_ROUNDS, Commentary, Glimpse
from game.table.match import Match
from game.table.seats import COLOURS, Seat
from game.words.message import spoken
from tests.scenes.looks import assert_tidy
from tools.robot import Spot

pytestmark = pytest.mark.usefixtures("no_thumbnails")

SAM, DOT, COG = (
    Player("Sam", "sky"),
    Player("Dot", "green", "Computer", "dot"),
    Player("Cog", "blue", "Computer", "cog"),
)


def seated(game, cast=("dot",), options=None):
    seats = [Seat("Sam", COLOURS[0])]
    seats += [Seat("", COLOURS[n], "medium", each) for n, each in enumerate(cast, 1)]
    return Match.begin(registry.prepare(game, len(seats), 3, options), seats)


def play_turn(match):
    seat = match.seats[match.position.to_move]
    turn = search.plan(match.position, "medium", random.Random(len(match.history)))
    match.play(turn, seat.level or "person")


def heard(robot):
    return (bubble := robot.find("speech")) and spoken(bubble.name)


def first_turn(robot, match):
    """Have the person play, and stop just as the characters greet them."""
    robot.stop_painting()
    robot.open(match)
    board = robot.stage.top
    if match.position.to_move == 0:
        board.flow.commit(search.plan(match.position, "medium", random.Random(1)))
    for _ in range(60):
        robot.send(dt=0.2)
        if board.session.moods:
            break
    return board


def comment(players, *steps):
    view = Commentary.at_the_start(players, [0] * len(players))
    for seat, number, scores in steps:
        view = view.after(Glimpse(seat, number, scores, ending=False))
    return view


def test_every_character_has_its_own_words_for_every_occasion():
    assert all(set(LINES[each]) == set(Occasion) for each in CHARACTERS)
    lines = [line for voice in LINES.values() for some in voice.values() for line in some]
    assert len(set(lines)) == len(lines) >= 12 * len(CHARACTERS)


@pytest.mark.parametrize(
    ("step", "occasion", "moods"),
    [
        ((0, 5, [7, 10, 20]), Occasion.CHEER, {1: "joyful", 2: "joyful"}),
        ((0, 5, [19, 10, 20]), Occasion.PRAISE, {1: "surprised", 2: "surprised"}),
        ((0, 5, [21, 10, 20]), Occasion.OVERTAKEN, {1: "surprised", 2: "surprised"}),
        ((1, 5, [6, 20, 20]), Occasion.OWN_TURN, {1: "joyful", 2: "surprised"}),
        ((1, 5, [6, 21, 20]), Occasion.LEADING, {1: "joyful", 2: "glum"}),
    ],
)
def test_what_draws_which_look_and_line(step, occasion, moods):
    start = [(0, 1, [3, 0, 0]), (1, 1, [3, 5, 0]), (2, 1, [3, 5, 10])]
    start += [(0, 2, [6, 5, 10]), (1, 2, [6, 10, 10]), (2, 2, [6, 10, 20])]
    view = comment([SAM, DOT, COG], *start, step)
    assert view.moods == moods
    assert view.remark.line in LINES[view.players[view.remark.seat].character][occasion]
    assert "{" not in str(view.remark.words)


def test_fuel_burnt_and_bought_again_is_no_gain_but_a_goal_won_back_is():
    start = (0, 1, [4, 0]), (1, 1, [4, 3])
    assert not comment([SAM, DOT], *start, (0, 2, [0, 3]), (1, 2, [0, 3]), (0, 5, [4, 3])).moods
    assert comment([SAM, DOT], *start, (1, 2, [0, 7]), (0, 5, [8, 3])).moods == {1: "surprised"}


@pytest.mark.parametrize("game", rules.GAMES)
def test_lines_are_few_never_repeat_and_do_not_depend_on_secrets(game):
    match, rng = seated(game, ("fuse", "ada")), random.Random(1)
    scores = match.position.scores()
    view = other = Commentary.at_the_start(players_of(match), scores)
    said = []
    while match.position.to_move is not None:
        play_turn(match)
        played = match.history[-1]
        true, redealt = played.after, played.after.guess(0, rng)
        for company in getattr(redealt, "companies", ()):
            company.cash = rng.randrange(200)
        view = view.after(Glimpse(played.seat, true.round, true.scores(), true.round > 13))
        other = other.after(Glimpse(played.seat, true.round, redealt.scores(), true.round > 13))
        assert view == other or true.to_move is None
        said += [(true.round, view.remark.line)] if view.remark else []
    assert len({line for _, line in said}) == len(said) >= 2
    assert all(later[0] - sooner[0] >= QUIET_ROUNDS for sooner, later in pairwise(said))


def test_two_tables_that_differ_only_in_secret_goals_react_alike(robot):
    robot.stop_painting()
    told, turns = [], []
    for choice in (0, 1):
        match = seated("boroughs")
        for _ in range(2):
            match.play([match.position.legal_moves()[choice]])
        robot.open(match)
        board, seen, dice = robot.stage.top, [], robot.services.rng.getstate()
        for number in range(12):
            if not choice:
                turns.append(search.plan(match.position, "medium", random.Random(number)))
            match.play(turns[number])
            robot.send(dt=0)
            seen.append((dict(board.session.moods), heard(robot)))
        assert robot.services.rng.getstate() == dice
        told.append(seen)
    assert told[0] == told[1] and any(line for _, line in told[0])


@pytest.mark.parametrize("game", rules.GAMES)
def test_a_line_has_a_name_takes_no_click_and_holds_in_the_smallest_window(robot, game):
    robot.services.settings.values.text_scale = 1.5
    robot.shell.apply_settings()
    board = first_turn(robot, seated(game, CHARACTERS[: registry.rule_set(game).players[-1] - 1]))
    bubble = robot.find("speech")
    assert " says: " in heard(robot) and robot.app.canvas.bounds.contains(bubble.rect)
    assert not bubble.contains(bubble.rect.center)
    assert bubble.rect.inflate(-8, -8).collidelist(board.places.frame.players[:1]) < 0
    assert_tidy(robot)


def test_looks_and_lines_pass_and_undo_does_not_bring_a_line_back(robot):
    board = first_turn(robot, seated("townwright"))
    assert heard(robot) == "Dot says: Hello! I love this part."
    assert (board.table.mood(0), board.table.mood(1)) == ("calm", "joyful")
    robot.wait(8, dt=0.5)
    assert not heard(robot) and board.table.mood(1) == "calm"
    board.flow.undo()
    robot.send()
    board.flow.commit(search.plan(board.match.position, "medium", random.Random(1)))
    board.flow.hurry()
    robot.send()
    assert board.session.moods and not heard(robot)


def test_the_setting_turns_the_lines_off_and_leaves_the_looks(robot):
    robot.open(seated("townwright"))
    for key in ("menu", "settings", ("tab", "table"), ("chatter", False)):
        robot.click(key)
        robot.rest()
    board = first_turn(robot, seated("townwright"))
    assert board.table.mood(1) == "joyful" and not heard(robot)


def test_a_character_has_the_last_word_but_none_in_a_review(robot):
    robot.stop_painting()
    match = seated("townwright", options={"short": True})
    while match.position.to_move is not None:
        play_turn(match)
    robot.open(match)
    robot.click(Spot(5, 300))
    robot.wait(2.5)
    occasion = Occasion.WON if 1 in match.position.winners() else Occasion.LOST
    assert heard(robot) == f"Dot says: {LINES['dot'][occasion][0]}"
    robot.shell.review(match)
    board = robot.stage.top
    for steps in range(6):
        board.flow.seek(steps, animated=False)
        robot.send()
        assert not heard(robot) and board.table.mood(1) == "calm"


def test_who_plays_keeps_the_character_and_it_reaches_the_worker(robot, monkeypatch):
    robot.stop_painting()
    robot.open(match := seated("townwright", ("cog",)))
    for key in ("menu", "seats", (("kind", 1), None), (("kind", 1), "easy"), "done"):
        robot.click(key)
        robot.rest()
    asked, decide = [], search.decide
    monkeypatch.setattr(search, "decide", lambda *given: asked.append(given) or decide(*given))
    robot.stage.top.flow.commit([match.position.parse("draw")])
    robot.rest()
    assert {(level, character) for _, level, _, character in asked} == {("easy", "cog")}


def test_after_a_lesson_one_plays_on_against_dot_at_easy(robot):
    robot.stop_painting()
    robot.shell.learn("townwright", 0)
    robot.rest()
    robot.click(("lesson", "skip all"))
    robot.rest()
    assert robot.sees("against Dot")
    robot.click(("lesson", "play on"))
    seat = robot.stage.top.match.seats[1]
    assert not robot.stage.top.table.directed
    assert (seat.name, seat.character, seat.level) == ("Dot", "dot", "easy")
