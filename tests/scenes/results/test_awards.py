"""Awards are read from events. Here their figures are checked against the positions instead."""

from collections import Counter
from itertools import groupby, product

import pytest

from game.rules.boroughs.components import BASICS
from game.rules.boroughs.events import GoalJudged
from game.rules.boroughs.scoring import leader
from game.rules.powerlines.components import FEES
from game.rules.registry import rule_set
from game.rules.townwright.events import TokenWorth
from game.scenes.boards.boroughs.words import awards as boroughs
from game.scenes.boards.powerlines.words import awards as powerlines
from game.scenes.boards.skygardens.words import awards as skygardens
from game.scenes.boards.townwright.words import awards as townwright
from game.scenes.results.awards import Honour, confer
from game.words.message import Icon, Message, plural
from tests.scenes.looks import late_match
from tools.robot import staged_match

STAR = Icon("icons/crown", "star")
TALL, WIDE = (Honour(Message(title), STAR, plural("{n}", "{n}"), 5) for title in ("Tall", "Wide"))


def moves_of(history, seat, verb):
    own = (move for played in history if played.seat == seat for move in played.step.moves)
    return sum(move.split()[0] == verb for move in own)


def rises(history, measure):
    """Each step, with what it added to a figure."""
    return [(played, measure(played.after) - measure(played.before)) for played in history]


def by_round(history, measure):
    rounds = groupby(rises(history, measure), lambda each: each[0].before.round)
    return [sum(rise for _, rise in steps) for _, steps in rounds]


def townwright_truth(history, seat):
    end = history[-1].after
    town = end.towns[seat]
    tokens = [n for cause, n in end.extras(seat).items() if isinstance(cause, TokenWorth)]
    return {
        townwright.BUILDINGS: len(town.city),
        townwright.LANDMARKS: sum(card.kind == "landmark" for card in town.city),
        townwright.TOKENS: sum(tokens),
        townwright.BEST_CARD: max(card.points for card in town.city),
        townwright.PAIRS: by_round(history, lambda at: len(at.towns[seat].city)).count(2),
        townwright.FLIPS: moves_of(history, seat, "flip"),
    } | {honour: town.produces(resource) for resource, honour in townwright.DISTRICTS.items()}


def skygardens_truth(history, seat):
    city = history[-1].after.cities[seat]
    loans = rises(history, lambda at: at.tracks(seat)["loans"])
    effects = [(home, each.effect) for home, each in city.publics.items() if each.when == "end"]
    return {
        skygardens.GARDENS: city.skygardens.bit_count(),
        skygardens.TOWERS: len(city.towers),
        skygardens.PUBLICS: len(city.publics),
        skygardens.VARIETY: len(set(city.towers.values())),
        skygardens.FINISH: sum(city.total(effect, home) for home, effect in effects),
        skygardens.REPAID: -sum(rise for _, rise in loans if rise < 0),
    }


def boroughs_truth(history, seat):
    borough = history[-1].after.boroughs[seat]
    built = Counter(tile.category for tile in list(borough.tiles.values())[len(BASICS) :])
    end = history[-1].after
    # Money has become people by now, so only the events can tell who won a goal about money.
    judged = [event for event in history[-1].events if isinstance(event, GoalJudged)]
    won = [event.goal for event in judged if event.seat == seat]
    assert all(goal.of in ("cash", "pop") or leader(goal, end.boroughs) == seat for goal in won)
    return {
        boroughs.INVESTMENTS: len(borough.marked),
        boroughs.GOALS: sum(goal.bonus for goal in won),
    } | {honour: built[category] for category, honour in boroughs.CATEGORIES.items()}


def powerlines_truth(history, seat):
    def cost(played):
        return played.before.companies[seat].cash - played.after.companies[seat].cash

    cash = rises(history, lambda at: at.companies[seat].cash)
    bought = [
        (plant, cost(played))
        for played in history
        for plant in played.after.companies[seat].plants
        if plant not in played.before.companies[seat].plants
    ]
    lines = [
        cost(played) - FEES[len(played.before.houses[played.after.companies[seat].cities[-1]])]
        for played, rise in rises(history, lambda at: len(at.companies[seat].cities))
        if rise
    ]
    return {
        powerlines.CLEAN: sum(not plant.burns for plant, _ in bought),
        powerlines.FIRSTS: sum(houses[:1] == (seat,) for houses in history[-1].after.houses),
        powerlines.SPREE: max(by_round(history, lambda at: len(at.companies[seat].cities))),
        powerlines.LONGEST: max(lines),
        powerlines.DEAREST: max(price for _, price in bought),
        powerlines.BARGAINS: sum(price == plant.number for plant, price in bought),
        powerlines.RAISES: moves_of(history, seat, "bid"),
        powerlines.FUEL: moves_of(history, seat, "buy"),
        powerlines.INCOME: sum(rise for _, rise in cash if rise > 0),
    }


GAMES = {
    "townwright": (townwright.feats, townwright_truth),
    "skygardens": (skygardens.feats, skygardens_truth),
    "boroughs": (boroughs.feats, boroughs_truth),
    "powerlines": (powerlines.feats, powerlines_truth),
}


@pytest.mark.parametrize("game", GAMES)
def test_every_award_is_true_and_each_player_has_their_own(game, at_length):
    read, truth = GAMES[game]
    counts = rule_set(game).players
    deals = product(counts, range(2, 7)) if at_length else [(1, 2)] * (1 in counts)
    matches = [staged_match(game, count, seed, 10_000) for count, seed in deals]
    for match in [late_match(game, 1), *matches]:
        scores, feats = match.position.scores(), read(match.history)
        figures = Counter({(feat.honour.title, feat.seat): feat.figure for feat in feats})
        assert all(str(feat.figure) in str(feat.reason) for feat in feats)
        awards = confer(feats, len(scores), STAR)
        assert len({award.title for award in awards}) == len(scores)
        for seat, award in enumerate(awards):
            for honour, figure in truth(match.history, seat).items():
                assert figures[honour.title, seat] == figure, (honour.title, seat)
            own = figures[award.title, seat]
            others = [figures[award.title, each] for each in range(len(scores)) if each != seat]
            assert own > 0
            assert ("More than anyone" in str(award.citation)) == (own > max(others, default=own))


def titles(feats, players):
    return [str(award.title) for award in confer(feats, players, STAR)]


def test_a_title_goes_to_the_player_who_has_no_other():
    feats = [TALL.feat(0, 6), WIDE.feat(0, 5), TALL.feat(1, 4)]
    assert titles(feats, 2) == ["Wide", "Tall"]


def test_a_tie_is_no_boast():
    first, _ = confer([TALL.feat(0, 6), TALL.feat(1, 6), WIDE.feat(1, 5)], 2, STAR)
    assert (str(first.title), first.outright) == ("Tall", False)


def test_players_who_did_nothing_are_still_thanked():
    assert titles([TALL.feat(0, 0)], 3) == ["Good Sport"] * 3
    assert str(confer([], 1, STAR)[0].reason) == "Played on to the very end."
