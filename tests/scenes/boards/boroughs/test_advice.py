"""What a hint says must be true, and must keep secrets."""

import random
from collections import Counter
from dataclasses import replace

from game.bots import search
from game.rules.boroughs import scoring
from game.rules.boroughs.components import LAKE, TILES
from game.rules.events import Change
from game.scenes.boards.boroughs.choices import Placement
from game.scenes.guided.reviewer import Reviewer
from game.scenes.play.advice import Alternative, advice_on
from game.words.message import plain
from tools.robot import staged_match


def reason_for(robot, match, move):
    robot.open(match)
    robot.rest()
    hint = robot.stage.top.view.hint(advice_on(match, [move]), robot.app.canvas.places_of)
    return plain(hint.why[0])


def test_a_hint_names_losses_beside_gains(robot):
    reason = reason_for(robot, staged_match("boroughs", 2, moves=2), "basic community-park 1,0")
    assert "reputation for −1 income" in reason


def test_a_hint_credits_the_lake_and_not_a_tile_that_pays_anywhere_and_names_the_price(robot):
    match = staged_match("boroughs", 2, moves=2)
    borough = match.position.boroughs[0]
    club = next(tile for tile in TILES.values() if tile.id.startswith("homeowner"))
    borough.tiles |= {(1, 0): club, (1, 1): LAKE}
    borough.serials |= {(1, 0): 6, (1, 1): 7}
    reason = reason_for(robot, match, "basic suburbs 2,0")
    assert reason.startswith("Beside your Lake: +4 money")
    assert "It costs $3." in reason


def test_a_hint_credits_no_neighbour_whose_gift_is_cancelled(robot):
    reason = reason_for(robot, staged_match("boroughs", 2, moves=2), "basic suburbs 1,1")
    assert reason.startswith("It brings +2 population.")


def test_a_review_shows_the_goals_that_were_offered_without_a_curtain(robot):
    match = staged_match("boroughs", 2, moves=4)
    robot.open(match)
    board = robot.stage.top
    board.direct(Reviewer)
    board.director.update = lambda dt: False
    board.director.advice = advice_on(match, [str(match.position.legal_moves()[0])])
    robot.rest()
    assert not robot.sees("Pass the mouse")
    assert all(robot.sees(str(goal.name)) for goal in match.position.boroughs[0].offer)


def test_a_hint_never_calls_a_paid_removal_free(robot):
    match = staged_match("boroughs", 2, moves=2)
    match.play(["basic suburbs 1,0"])
    assert "worth $4" in reason_for(robot, match, "discard 4")
    assert "free" in reason_for(robot, match, "discard 7")


def test_a_secret_goal_stays_hidden_from_someone_who_gave_up_their_seat(robot):
    match = staged_match("boroughs", 2, moves=2)
    match.change_seat(1, "easy")
    robot.open(match)
    robot.rest()
    assert not robot.sees(str(match.position.boroughs[0].secret.name))


def test_turns_that_differ_only_in_the_tile_removed_name_and_ring_it(robot):
    match = staged_match("boroughs", 2, moves=2)
    robot.open(match)
    robot.rest()
    view, slots = robot.stage.top.view, match.position.market.slots
    other = next(slot for slot in range(6, 0, -1) if slots[slot] is not slots[7])
    better, worse = (advice_on(match, ["invest 0,1", f"discard {slot}"]) for slot in (7, other))
    hint = view.hint(replace(better, runner_up=Alternative(worse)), robot.app.canvas.places_of)
    assert plain(hint.title).endswith(f"then remove the {slots[7].name}")
    assert hint.places[-1].colliderect(robot.stage.top.table.layout.slots[7])
    assert plain(view.contrast.name(better, worse)).endswith(f"remove the {slots[other].name}")


def holds(words, before, move):
    """Whether a reason is true of a move, by the rules alone. None if it claims nothing."""
    seat, after = before.to_move, before.copy()
    changes = [e for e in after.play(move) if isinstance(e, Change) and e.phase == "build"]
    moved = Counter()
    for change in changes:
        moved[change.seat, change.track] += change.amount
    if goal := next((g for g in before.goals if words.endswith(f" for {g.name}.")), None):
        sign = 1 if goal.wants == "most" else -1
        was, now = (scoring.measure(goal, each.boroughs[seat]) for each in (before, after))
        step = sign * (moved[seat, goal.of] if goal.measure == "track" else now - was)
        ahead = [scoring.leader(goal, each.boroughs) == seat for each in (before, after)]
        if "keeps" in words:
            return step >= 0 and all(ahead)
        return step > 0 and ahead == [False, "puts" in words]
    if "leader" in words:
        leader = before.scores().index(max(before.scores()))
        loses = any(each.seat == leader and each.amount < 0 for each in changes)
        return leader != seat and (loses or after.scores()[leader] < before.scores()[leader])
    if "looks best" in words:
        return None
    effects = after.boroughs[seat].tiles[move.cell].effects
    return {
        "People count at once.": moved[seat, "pop"] > 0,
        "It helps your borough to grow.": moved[seat, "pop"] + moved[seat, "rep"] > 0,
        "It leaves you money for later.": moved[seat, "cash"] >= 0,
        "Income now pays for many turns.": moved[seat, "inc"] > 0,
        "Later tiles can make it pay again.": any(e.scope and e.amount > 0 for e in effects),
    }[words]


def test_whatever_the_evaluation_favours_a_hint_gives_only_true_reasons(robot, at_length):
    features, said = ["population", "growth", "savings", "earnings", "prospects", "rivals"], set()
    robot.stop_painting()
    for seed in range(12 if at_length else 3):
        rng = random.Random(seed)
        match = staged_match("boroughs", 3, seed, moves=3, options={"short": True})
        robot.open(match)
        view = robot.stage.top.view
        while (before := match.position).to_move is not None:
            moves = [move for move in before.legal_moves() if isinstance(move, Placement)]
            for move in rng.sample(moves, min(5, len(moves))):
                advice = advice_on(match, [str(move)])
                for feature in (*features, *(f"goal {goal.id}" for goal in before.goals)):
                    hint = view.hint(replace(advice, reasons=[feature]), lambda *keys: [])
                    words = plain(hint.why[-1])
                    assert holds(words, before, move) is not False, (seed, str(move), words)
                    said.add(words.split(" for ")[0])
            match.play(search.plan(before, "easy", rng))
    assert len(said) >= 10, "every claim is made where it is true"
