"""What a hint says in Skygardens must be true."""

import random
from dataclasses import replace

from game.bots import search
from game.rules.skygardens.grid import each
from game.scenes.boards.skygardens.words import reasons
from game.scenes.play.advice import Alternative, advice_on
from game.words.message import plain
from tools.robot import staged_match

FEATURES = ["points", "spaces", "cash", "tokens", "income", "publics", "rising_prices"]


def earnings(city):
    return sum(city.total(city.towers[home].skyscraper, home) for home in each(city.skyscrapers))


def from_publics(city):
    return sum(city.total(public.effect, home) for home, public in city.publics.items())


def claims(before, after, advice):
    return {
        "The game ends after this turn.": advice.after.phase in ("repay", "over"),
        "Points are what wins.": after.tracks["points"] > before.tracks["points"]
        or advice.after.to_move is None,
        "An empty space would cost a point.": after.built != before.built,
        "It leaves you Ecoins for what comes next.": after.tracks["cash"] > 0
        and after.tracks["loans"] == before.tracks["loans"],
        "The tokens are there to claim later.": any(after.tokens.values()),
        "Your skyscrapers will earn more in later turns.": earnings(after) > earnings(before),
        "Your public structures will bring more.": from_publics(after) > from_publics(before),
        "It does not make your next skyscraper dearer.": after.price("skyscraper").total
        <= before.price("skyscraper").total,
    }


def some_turn(position, rng):
    trial, turn = position.copy(), []
    while not turn or trial.phase in ("line", "use"):
        turn.append(rng.choice(trial.legal_moves()))
        trial.play(turn[-1])
    return [str(move) for move in turn]


def test_whatever_the_evaluation_favours_a_hint_gives_only_true_reasons(robot, at_length):
    said = set()
    robot.stop_painting()
    for seed in range(12 if at_length else 2):
        rng, match = random.Random(seed), staged_match("skygardens", 3, seed)
        robot.open(match)
        table = robot.stage.top.table
        while (before := match.position).phase not in ("repay", "over"):
            seat = robot.stage.top.session.person = before.to_move
            for _ in range(6 * (before.phase == "action")):
                advice = advice_on(match, some_turn(before, rng))
                true = claims(before.cities[seat], advice.after.cities[seat], advice)
                for feature in FEATURES:
                    words = plain(reasons.reason_for(table, replace(advice, reasons=[feature]), ()))
                    if not words.startswith(("It looks best", "No line is open")):
                        assert true[words], (seed, advice.moves, words)
                        said.add(words)
            match.play(search.plan(before, "easy", rng))
    said.discard(plain(reasons.ENDS))
    assert len(said) == len(FEATURES), "every claim is made where it is true"


def test_a_line_is_said_to_yield_less_only_if_it_does(robot):
    match = staged_match("skygardens", 2, options={"first_game": True})
    for move in ("build market b1", "column", "done", "build sun d4", "row", "done"):
        match.play([move])
    match.play(["build sun a1"])
    robot.open(match)
    row, column = (
        plain(reasons.why_this_line(robot.stage.top.table, advice_on(match, moves)))
        for moves in (["row", "use a1", "use b1", "done"], ["column", "use a1", "done"])
    )
    assert (row, column) == ("Column a yields less.", "It looks best for the rest of the game.")


def test_turns_that_differ_only_in_their_line_name_it(robot):
    match = staged_match("skygardens", 2, options={"first_game": True})
    robot.open(match)
    view = robot.stage.top.view
    better, worse = (advice_on(match, ["build sun a1", line]) for line in ("row", "column"))
    hint = view.hint(replace(better, runner_up=Alternative(worse)), lambda *keys: [])
    assert plain(hint.title).endswith(", then take row 1")
    assert plain(view.contrast.name(better, worse)).endswith(", then take column a")
