"""Every badge can be earned, says only what is true, and is announced once."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path

import pytest

from game.bots.characters import CHARACTERS
from game.rules import GAMES
from game.rules.boroughs.scoring import leader
from game.scenes.boards.feats import feats_of
from game.scenes.boards.registry import BOXES
from game.scenes.results import common_badges
from game.scenes.results.medals import Medal
from game.table import save as saves
from game.table.match import Match
from game.table.records.careers import Outing, Tally
from game.table.seats import Seat
from game.table.storage import store
from tests.scenes.looks import assert_legible, assert_tidy
from tests.scenes.results.finished import at_the_podium
from tests.table.records.games import ANA, BO, computer, record

FEATS = Path(__file__).with_name("feats")
IN_PLAY = {badge.id: badge for game in GAMES for badge in BOXES[game].board.finale.badges}
COMMON = {badge.id: badge for badge in common_badges.BADGES}


@cache
def games_of(game):
    matches = [store.load(path) for path in sorted(FEATS.glob(f"{game}-*"))]
    return [(match, feats_of(game, match.history)) for match in matches]


def moves(match, seat, *verbs):
    """Each with its round."""
    own = (played for played in match.history if played.seat == seat)
    return [(p.before.round, m) for p in own for m in p.step.moves if m.startswith(verbs)]


def gains(match, seat, figure):
    """By round, how much a figure of the position grew in a seat's own steps."""
    by_round = Counter()
    for played in match.history:
        if played.seat == seat:
            by_round[played.before.round] += figure(played.after) - figure(played.before)
    return list(by_round.values())


def token_points(match, seat):
    return match.position.scores()[seat] - match.position.towns[seat].printed


def best_turn(match, seat):
    turns = []
    for played in match.history:
        if played.step.moves[0].startswith(("build", "public", "upgrade")):
            turns.append(0)
        if played.seat == seat and played.after.to_move is not None:
            turns[-1] += played.after.tracks(seat)["points"] - played.before.tracks(seat)["points"]
    return max(turns)


def goals_won(match, seat):
    end = match.position
    return sum(leader(g, end.boroughs) == seat for g in (*end.goals, end.boroughs[seat].secret))


def peak(match, seat, track):
    return max(played.after.boroughs[seat].tracks[track] for played in match.history)


def bargains(match, seat):
    count, position = 0, match.history[0].before.copy()
    for move in (move for played in match.history for move in played.step.moves):
        cash, plants = position.companies[seat].cash, set(position.companies[seat].plants)
        position.play(move)
        new = set(position.companies[seat].plants) - plants
        count += any(cash - position.companies[seat].cash == plant.least_bid for plant in new)
    return count


# Worked out from positions and moves, and not from the events that the badges read.
TRUTHS = {
    "townwright/balance": lambda m, s: min(m.position.towns[s].permanent) >= 2,
    "townwright/pairs": lambda m, s: gains(m, s, lambda p: len(p.towns[s].city)).count(2) >= 4,
    "townwright/landmarks": lambda m, s: (
        sum(card.kind == "landmark" for card in m.position.towns[s].city) >= 5
    ),
    "townwright/tokens": lambda m, s: token_points(m, s) >= 35,
    "townwright/score": lambda m, s: m.save.result.scores[s] >= 60,
    "skygardens/gardens": lambda m, s: len(moves(m, s, "upgrade")) >= 7,
    "skygardens/variety": lambda m, s: len(set(m.position.cities[s].towers.values())) == 6,
    "skygardens/publics": lambda m, s: len(m.position.cities[s].publics) >= 4,
    "skygardens/best-turn": lambda m, s: best_turn(m, s) >= 13,
    "skygardens/full-city": lambda m, s: len(moves(m, s, "build", "public")) == 16,
    "boroughs/lakes": lambda m, s: len(moves(m, s, "lake")) >= 6,
    "boroughs/income": lambda m, s: peak(m, s, "inc") == 15,
    "boroughs/reputation": lambda m, s: peak(m, s, "rep") >= 12,
    "boroughs/goals": lambda m, s: goals_won(m, s) >= 3,
    "boroughs/score": lambda m, s: m.save.result.scores[s] >= 150,
    "powerlines/clean": lambda m, s: (
        sum(p.kind in ("wind", "fusion") for p in m.position.companies[s].plants) >= 2
    ),
    "powerlines/spree": lambda m, s: max(Counter(r for r, _ in moves(m, s, "build")).values()) >= 5,
    "powerlines/firsts": lambda m, s: sum(each[:1] == (s,) for each in m.position.houses) >= 11,
    "powerlines/bargains": lambda m, s: bargains(m, s) >= 7,
    "powerlines/score": lambda m, s: m.save.result.scores[s] >= 18,
}


@pytest.mark.parametrize("id", IN_PLAY)
def test_a_games_badge_goes_to_just_those_who_did_it(id):
    games = games_of(id.partition("/")[0])
    seats = [(match, seat, ids) for match, feats in games for seat, ids in enumerate(feats)]
    assert [id in ids for *_, ids in seats] == [TRUTHS[id](match, seat) for match, seat, _ in seats]
    assert {id in ids for *_, ids in seats} == {True, False}


def test_a_comeback_is_a_win_from_last_place_at_half_way():
    earned = []
    for match, feats in games_of("townwright"):
        scores = next(p.before for p in match.history if p.before.round == 9).scores()
        for seat, ids in enumerate(feats):
            last = sorted(scores)[1] > scores[seat]
            assert ("comeback" in ids) == (last and seat in match.save.result.winners)
            earned.append("comeback" in ids)
    assert any(earned)


def against(*others, scores=(9, 5), **facts):
    return record([ANA, *others], [*scores, *[0] * (len(others) - 1)], **facts)


LOST = 5, 9
# Games that fall just short, and then one more that earns the badge.
CAREERS = {
    "first-win": [
        against(BO, scores=LOST),
        record([ANA], [9]),
        against(BO, finished_for_them=True),
        against(BO),
    ],
    **{
        f"beat-{level}": [
            against(computer(level), scores=LOST),
            against(computer(level), scores=(9, 9)),
            against(computer(level), hands=[1, 0]),
            against(computer(level), used_undo=True),
            against(computer(level), changed_hands=[1]),
            against(computer("hard" if level == "easy" else "easy")),
            against(computer(level), hands=[0, 2]),
        ]
        for level in ("easy", "medium", "hard", "expert")
    },
    "grand-tour": [against(BO, game=game, scores=LOST) for game in GAMES],
    "keys": [against(BO, game=game, scores=scores) for scores in (LOST, (9, 5)) for game in GAMES],
    "friends": [against(Seat("X", "red", "easy", each), scores=LOST) for each in CHARACTERS],
    "full-house": [against(BO, BO), against(BO, BO, BO, scores=LOST), against(BO, BO, BO)],
    "photo-finish": [
        against(BO, scores=(9, 9)),
        against(BO, scores=(9, 9), places=[1, 0]),
        against(BO, scores=(9, 9), places=[0, 1]),
    ],
    "ever-better": [
        *(against(BO, scores=(score, 0)) for score in (1, 2, 2, 3)),
        against(BO, scores=(50, 0), variant={"short": True}),
        against(BO, scores=(4, 0)),
    ],
    "own-feet": [
        against(BO),
        against(BO, hands=[2, 0]),
        against(BO, challenge="town:appleby"),
        against(BO, challenge="daily:2027-01-31"),
        against(BO, game="skygardens"),
        against(BO, scores=LOST),
        against(BO),
    ],
}


@pytest.mark.parametrize("id", sorted(COMMON.keys() - {"comeback"}))
def test_a_common_badge_comes_with_the_game_that_earns_it(id):
    outings = [Outing(each, 0) for each in CAREERS[id]]
    assert COMMON[id].first_earned(Tally(outings[:-1])) is None
    assert COMMON[id].first_earned(Tally(outings * 2)) is outings[-1]


def test_beating_expert_counts_as_beating_hard_but_not_the_other_way_round():
    hard, expert = (Tally([Outing(against(computer(each)), 0)]) for each in ("hard", "expert"))
    assert COMMON["beat-hard"].first_earned(expert)
    assert COMMON["beat-expert"].first_earned(hard) is None
    assert Tally(expert.outings + hard.outings).level_beaten == "expert"


def test_each_badge_has_an_id_a_name_and_a_picture_of_its_own(robot):
    badges = [*COMMON.values(), *IN_PLAY.values()]
    assert len(badges) == 33
    for figure in (lambda b: b.name, lambda b: Medal(b, 40).render(1).get_buffer().raw):
        assert len(set(map(figure, badges))) == len(badges)


def again(match, days):
    save = saves.decode(saves.encode(match.save))
    save.id = saves.new_id()
    save.created = save.updated = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(days)
    return Match(save)


def test_a_badge_is_announced_only_by_the_game_that_first_earns_it(robot, no_thumbnails):
    robot.stop_painting()
    robot.stage.motion.speed = 1000
    match, _ = games_of("boroughs")[0]
    at_the_podium(robot, again(match, 0))
    assert robot.sees("new badges")
    assert_tidy(robot)
    robot.click("badges")
    assert robot.sees("First Win") and robot.sees("Win a game against anyone.")
    assert_tidy(robot)
    assert_legible(robot)
    at_the_podium(robot, again(match, 1))
    assert robot.find("badges") is None
