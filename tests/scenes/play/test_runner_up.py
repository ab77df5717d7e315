"""A hint's runner-up is another idea, can be read, and is told nothing but the truth."""

import random
from importlib import import_module

import pygame
import pytest

from game import rules
from game.bots import runner_up, search
from game.bots.registry import expertise_for
from game.bots.runner_up import Gap
from game.bots.strategy import played
from game.rules.boroughs import scoring
from game.rules.powerlines import planning
from game.scenes.play.advice import Alternative, advice_on
from game.scenes.play.runner_up import Contrast, why_worse
from game.ui.access import focus
from game.words.message import Message, plain
from tests.scenes.looks import assert_tidy
from tools.robot import staged_match

MOST_PLAYERS = {"townwright": 4, "skygardens": 4, "boroughs": 4, "powerlines": 6}


def boroughs_figure(words, before, ours, theirs, seat):
    if "ahead for" in words:
        goal = next(goal for goal in before.goals if f"for {goal.name}." in words)
        assert scoring.leader(goal, ours.boroughs) == seat != scoring.leader(goal, theirs.boroughs)
        return None
    tracks = {"fewer": "pop", "reputation": "rep", "income": "inc", "less": "cash"}
    track = next(track for word, track in tracks.items() if word in words)
    return ours.tracks(seat)[track] - theirs.tracks(seat)[track]


def skygardens_figure(words, before, ours, theirs, seat):
    one, other = ours.cities[seat], theirs.cities[seat]
    if "empty" in words:
        assert one.built.bit_count() == other.built.bit_count() + 1
        return None
    if before.phase == "repay":
        return ours.scores()[seat] - theirs.scores()[seat] if ours.to_move is None else None
    track = "points" if "point" in words else "loans" if "loan" in words else "cash"
    return (one.tracks[track] - other.tracks[track]) * (-1 if track == "loans" else 1)


def townwright_figure(words, before, ours, theirs, seat):
    if "point" in words:
        return ours.score(seat) - theirs.score(seat)
    if "produces" in words:
        one, other = (each.towns[seat].permanent for each in (ours, theirs))
        assert one != other
    if "from your hand" in words:
        one, other = (each.towns[seat] for each in (ours, theirs))
        return len(one.hand + one.city) - len(other.hand + other.city)
    return None


def powerlines_figure(words, before, ours, theirs, seat):
    one, other = ours.companies[seat], theirs.companies[seat]
    figures = {
        "It costs": lambda: one.cash - other.cash,
        "fuel for": lambda: one.output - other.output,
        "fuel token": lambda: sum(one.stock) - sum(other.stock),
        "You could power": lambda: one.powerable - other.powerable,
        "connects": lambda: len(one.cities) - len(other.cities),
        "The rest": lambda: one.capacity - other.capacity,
        "plants for only": lambda: other.capacity,
    }
    if ours.auction and theirs.auction:
        plant, rival = ours.auction.plant, theirs.auction.plant
        figures |= {
            "It powers": lambda: plant.powers - rival.powers,
            "Its fuel": lambda: (
                planning.running_cost(before.track, rival)
                - planning.running_cost(before.track, plant)
            ),
            "bidding": lambda: theirs.auction.bid - ours.auction.bid,
        }
    if theirs.auction:
        figures["Winning"] = lambda: theirs.auction.bid
    if before.auction:
        figures["A rival"] = lambda: before.auction.bid
    return next((figure() for start, figure in figures.items() if start in words), None)


FIGURES = {
    "boroughs": boroughs_figure,
    "skygardens": skygardens_figure,
    "townwright": townwright_figure,
    "powerlines": powerlines_figure,
}


def some_turns(position, rng):
    """Any that the Expert might weigh, whatever it thinks of them."""
    expertise = expertise_for(position)
    turns = list(expertise.turns(position))
    turns = rng.sample(turns, min(3, len(turns)))
    if expertise.variants:
        turns = [rng.choice(list(expertise.variants(position, *each))) for each in turns]
    return [*(turn for turn, _ in turns), *expertise.gambles(position)]


@pytest.mark.parametrize("game", FIGURES)
def test_each_figure_that_tells_two_turns_apart_is_true(game, at_length):
    contrast = import_module(f"game.scenes.boards.{game}.words.contrast").CONTRAST
    rng, checked = random.Random(1), 0
    for players in (1, 2, 4) if at_length else (2,):
        if players == 1 and game in ("skygardens", "powerlines"):
            continue
        match = staged_match(game, players, options={"short": not at_length})
        while (seat := (before := match.position).to_move) is not None:
            turns = some_turns(before, rng)
            told = {turn: advice_on(match, list(map(str, turn))) for turn in turns}
            for better, worse in zip(turns, turns[1:] + turns[:1], strict=True):
                assert plain(contrast.name(told[better], told[worse]))
                ours, theirs = played(before, better), played(before, worse)
                if None in (ours.to_move, theirs.to_move):
                    continue  # The final scoring has been added to the numbers.
                for fact in contrast.shortfalls(told[better], told[worse]).values():
                    words = plain(fact)
                    if (figure := FIGURES[game](words, before, ours, theirs, seat)) is not None:
                        assert str(figure) in words.replace("$", "").replace(".", "").split()
                        checked += 1
            match.play(search.plan(before, "medium", rng))
    assert checked > 10


@pytest.mark.parametrize(
    ("fact", "gap", "words"),
    [
        (None, Gap(0.52, 0.31), "It lowers your chance of winning from about 52% to 31%."),
        (None, Gap(80, 76.2, in_points=True), "It lowers your expected score by about 4 points."),
        (None, Gap(0.5, 0.51), "It is close: there is little to choose between them."),
        ("It is dear.", Gap(0.52, 0.31), "It is dear."),
        ("It is dear.", Gap(0.5, 0.495), "It is dear. But it is close."),
    ],
)
def test_without_a_fact_it_says_how_much_worse_a_turn_is(fact, gap, words):
    advice = advice_on(staged_match("townwright", 2), ["draw"])
    contrast = Contrast(None, lambda better, worse: {"cash": Message(fact)} if fact else {})
    assert plain(why_worse(contrast, advice, Alternative(advice, gap=gap))) == words


def arrows_to(robot, key):
    stops = [each for each in robot.app.canvas.controls if each.browsable]
    ways, goal = [(robot.stage.input.focused, [])], pygame.Vector2(robot.place_of(key))
    seen = set()
    while ways:
        ways.sort(key=lambda each: -goal.distance_to(each[0].rect.center))
        control, way = ways.pop()
        if control.key == key:
            return way
        for arrow, direction in focus.ARROWS.items():
            if (beyond := focus.towards(control, stops, direction)) and beyond.key not in seen:
                seen.add(beyond.key)
                ways.append((beyond, [*way, arrow]))
    raise AssertionError(f"No arrows lead to {key}.")


@pytest.mark.parametrize("game", rules.GAMES)
def test_the_runner_up_is_another_idea_that_pointer_and_keyboard_can_read(robot, game):
    match = staged_match(game, MOST_PLAYERS.get(game, 2), moves=8 * (game == "boroughs"))
    robot.stop_painting()
    robot.stage.motion.speed = 1000
    robot.open(match)
    robot.rest()
    robot.key(pygame.K_F2)
    robot.rest()
    advice = robot.stage.top.table.advice
    ideas = [runner_up.idea(match.position, each.moves) for each in (advice, advice.runner_up.turn)]
    assert ideas[0] != ideas[1]
    assert_tidy(robot)
    assert plain(robot.find("runner-up").name).startswith("Runner-up: ")
    for key in arrows_to(robot, "runner-up"):
        robot.key(key)
    assert robot.sees("Runner-up: ")
    robot.click("runner-up")
    assert robot.sees("Runner-up: ")


def test_the_only_possible_turn_has_no_runner_up():
    match, rng = staged_match("powerlines", 2), random.Random(1)
    while match.position.phase != "power":
        match.play(search.plan(match.position, "medium", rng))
    assert runner_up.advise(match.position, rng)[1] is None
