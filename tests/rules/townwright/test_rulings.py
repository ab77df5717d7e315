"""The deck, the options, the deal and the refusals of Townwright."""

import random
from collections import Counter
from itertools import combinations

import pytest

from game import rules
from game.rules import registry
from game.rules.townwright import paying
from game.rules.townwright.cards import CARDS, RESOURCES, Front
from game.rules.townwright.market import CELLS, PAIRS
from game.rules.townwright.town import Town
from tests.rules.townwright.table import COTTAGE, VILLAGE_HALL, facing, lay, play, start


def test_the_deck_is_the_same_for_every_resource():
    assert Counter(card.tier for card in CARDS.values()) == {1: 65, 2: 50, 3: 45}
    assert len({sum(costs) for costs in zip(*(c.cost for c in CARDS.values()), strict=True)}) == 1
    for card in CARDS.values():
        assert (card.kind == "producer") == (card.produces == card.front.resource)
        assert not dict(zip(RESOURCES, card.cost, strict=True)).get(card.front.resource)


def test_the_payments_are_all_the_covers_with_no_card_to_spare():
    rng = random.Random(1)
    for _ in range(150):
        hand = tuple(sorted(rng.choices([*list(Front)[:6], Front.INGENUITY], k=7)))
        due = (rng.randint(1, 3), rng.randint(0, 3), rng.randint(0, 2), 0, rng.randint(0, 1))
        subsets = {cards for size in range(8) for cards in combinations(hand, size)}
        covers = {cards for cards in subsets if paying.covers(cards, due)}
        lean = [c for c in covers if covers.isdisjoint(combinations(c, len(c) - 1))]
        assert sorted(paying.payments(hand, due)) == sorted(lean)


def test_the_affordable_pairs_are_those_whose_bills_lack_nothing():
    rng, cards, refused = random.Random(1), list(CARDS.values()), 0
    for _ in range(100):
        hand = tuple(sorted(rng.choices(list(Front), k=rng.randrange(10))))
        town = Town(hand, permanent=tuple(rng.choices(range(3), k=len(RESOURCES))))
        faces = {cell: rng.choice(rng.choice((cards, list(Front)))) for cell in CELLS}
        payable = [pair for pair in PAIRS if not paying.bill(town, map(faces.get, pair)).missing]
        assert paying.affordable(town, faces, PAIRS) == payable
        refused += len(PAIRS) - len(payable)
    assert 0 < refused < 100 * len(PAIRS)


@pytest.mark.parametrize("points", [[0, 1], [0, 2, 3], [0, 2, 3, 5]])
def test_fair_start_adds_points_by_turn_order(points):
    assert start(len(points), fair_start=True).scores() == points
    assert not any(start(len(points)).scores())


@pytest.mark.parametrize("points", [[0, 1], [0, 1, 2], [0, 1, 1, 2]])
def test_edition_2_has_a_smaller_fair_start(points):
    assert start(len(points), fair_start=True, edition=2).scores() == points
    assert not any(start(len(points), edition=2).scores())


@pytest.mark.parametrize(
    ("players", "options"), [(2, {"rival": 1}), (1, {"fair_start": True}), (1, {"rival": 4})]
)
def test_an_option_out_of_place_is_refused(players, options):
    with pytest.raises(ValueError, match=next(iter(options))):
        start(players, **options)


def test_the_rival_builds_free_and_takes_the_first_token():
    position = start(1)
    lay(position, {4: VILLAGE_HALL, 8: "energy"})
    first = position.supply[0]
    position.play("draw")
    rival = position.towns[1]
    assert (rival.city, rival.hand, rival.tokens) == ((CARDS[VILLAGE_HALL],), ("energy",), (first,))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda deal: deal["pile"].pop(), "82 cards, not 81"),
        (lambda deal: deal["pile"].reverse(), "40 of tier 1"),
        (lambda deal: deal["pile"].append(161), "card 161"),
        (lambda deal: deal["tokens"].append(deal["tokens"][0]), "more than once"),
        (lambda deal: deal.pop("tokens"), "wrong shape"),
    ],
)
def test_a_bad_deal_names_its_fault(spoil, cause):
    deal = registry.prepare("townwright", 2, seed=1).deal
    spoil(deal)
    with pytest.raises(ValueError, match=cause):
        rules.start("townwright", 2, deal=deal)


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (["flip 0"], "never turns back"),
        (["flip 15", "flip 10"], "only one card"),
        (["take 1 0"], "lower cell first"),
        (["pass"], "neither draw nor take"),
        (["take 0 1", "draw"], "First pay"),
        (["take 0 1", "pay ecology"], "do not cover 1 ecology and 1 economy"),
        (["take 0 1", "pay ecology economy ingenuity"], "not needed"),
        (["take 0 1", "pay ecology2 economy"], "do not hold"),
    ],
)
def test_a_refusal_gives_its_reason(moves, reason):
    with pytest.raises(rules.IllegalMove, match=reason):
        play(facing(COTTAGE, "ecology", "economy ingenuity"), *moves)
