import random

import pygame
import pytest

from game.rules.powerlines.components import PLANTS
from game.rules.powerlines.moves import Keep, Scrap
from game.scenes.boards.powerlines.draft import Orders, SpokenSale
from game.words.message import plain
from tests.rules.powerlines.table import A, B, C, numbers, own, plants, play, table
from tests.scenes.boards.powerlines.seating import click, moves, seated, show


def enter(robot, amount):
    robot.type(amount)
    robot.key(pygame.K_RETURN)
    robot.rest()


def test_bids_are_stepped_or_typed_and_show_who_is_still_in(robot):
    match = seated()
    show(robot, match)
    assert robot.sees("fuel $6 today"), "two oil for plant 3"
    click(robot, 4, ("amount", 5), ("amount", 1), "main", "amount")
    enter(robot, " $15")
    click(robot, "secondary")
    assert moves(match) == ["open 4 10", "bid 15", "pass"]
    assert {"still in", "leads: $15", "dropped out"} <= set(robot.words)


def test_a_digit_starts_a_bid_without_a_click_on_the_field(robot):
    match = seated()
    show(robot, match)
    click(robot, 4)
    robot.key(pygame.K_1)
    robot.key(pygame.K_KP2)
    enter(robot, "2")
    assert moves(match) == ["open 4 12"]


@pytest.mark.parametrize(
    ("typed", "reason"), [("3", "start at $4"), ("51", "you have $50"), ("four", "whole number")]
)
def test_a_bad_bid_is_refused_with_the_reason(robot, typed, reason):
    match = seated()
    show(robot, match)
    click(robot, 4, "amount")
    enter(robot, typed)
    assert robot.sees(reason)
    assert not match.history


def test_plants_out_of_reach_say_why(robot):
    match = seated()
    own(match.position, A, cash=4)
    show(robot, match)
    assert robot.sees("$2 short")
    click(robot, 9)
    assert robot.sees("not for sale yet")


def test_limits_are_masked_and_bid_by_themselves(robot):
    match = seated()
    show(robot, match)
    click(robot, 5, "limit")
    robot.type("27")
    assert "••" in robot.words
    assert not robot.sees("27")
    click(robot, "confirm", "limit")
    enter(robot, "11")
    click(robot, "secondary")
    assert (numbers(match.position.companies[A].plants), match.position.companies[A].cash) == (
        [5],
        39,
    )


def test_undo_cancels_a_limit(robot):
    match = seated(players=2)
    board = show(robot, match)
    click(robot, 5, "limit")
    enter(robot, "20")
    click(robot, "main")
    assert moves(match) == ["open 5 5", "bid 6", "bid 7"]
    click(robot, "undo", "main")
    assert (moves(match), board.table.deciding) == (["open 5 5", "bid 6"], A)


def test_a_spoken_auction_is_recorded_as_legal_moves(robot):
    match = seated()
    show(robot, match)
    click(robot, 6, "aloud", ("winner", C), "amount")
    assert not robot.sees("computer")
    robot.find("amount").editor.select_all()
    enter(robot, "6")
    assert robot.sees("Mei pays $7 or more")
    click(robot, ("amount", 5), "confirm")
    assert moves(match) == ["open 6 6", "pass", "bid 11", "pass"]


def test_a_computer_may_top_a_spoken_price_and_the_winner_is_then_asked(robot):
    match = seated(computers=[C])
    match.position.market.plants = plants(3, 4, 6, 26, 40, 42, 44, 46)
    own(match.position, C, [5], cities=5, cash=120)
    board = show(robot, match)
    click(robot, 26, "aloud", ("winner", B), "confirm")
    assert moves(match) == ["open 26 26", "bid 27", "bid 28", "pass"]
    assert board.table.deciding == B


def test_every_spoken_sale_that_is_accepted_ends_as_it_was_entered():
    rng, accepted = random.Random(1), 0
    for _ in range(300):
        position = table(players=4)
        for seat in range(4):
            own(position, seat, cash=rng.randint(8, 14))
        play(position, *["open 5 5", "bid 6", "pass"][: rng.randint(0, 3)])
        seats = position.auction.bidders if position.auction else position.waiting
        sale = SpokenSale(PLANTS[5], rng.choice(seats), rng.randint(4, 12))
        if sale.objection(position, "Ana"):
            continue
        cash, accepted = position.companies[sale.winner].cash, accepted + 1
        position.play(sale.move(position))
        while position.auction:
            play(position, *Orders(sale=sale).moves(position) or ["nobody should be asked"])
        winner = position.companies[sale.winner]
        assert (winner.plants, winner.cash) == (plants(5), cash - sale.price)
    assert accepted > 100


def test_scrapping_shows_the_fuel_that_would_be_lost(robot):
    match = seated()
    match.position.waiting = (A,)
    match.position.market.plants = plants(18, 20, 21, 22, 23, 24, 25, 26)
    own(match.position, A, [10, 12, 13], stock=(5, 3, 0, 0))
    show(robot, match)
    click(robot, 18, "main")
    assert {"no fuel is lost", "loses 4 coal or oil"} <= set(robot.words)
    click(robot, Scrap(PLANTS[18]))
    assert robot.sees("cannot scrap")
    click(robot, Scrap(PLANTS[10]), Keep(1, 3))
    company = match.position.companies[A]
    assert (numbers(company.plants), company.stock) == ([12, 13, 18], (1, 3, 0, 0))


def test_with_strict_undo_a_sale_waits_to_be_confirmed(robot):
    match = seated(players=2, strict_undo=True)
    match.position.market.deck = match.position.market.deck[1:]
    show(robot, match)
    click(robot, 3, "main", "secondary")
    assert moves(match) == ["open 3 3"]
    click(robot, "main")
    assert match.position.buyers == (A,)


def test_hidden_money_shows_only_while_its_owner_holds_the_button(robot):
    match = seated(hidden_money=True)
    for seat, cash in enumerate((4, 777, 888)):
        own(match.position, seat, cash=cash)
    board = show(robot, match)
    assert board.table.frame.tray is None
    assert not any(map(robot.sees, ("short", "777", "888")))
    click(robot, 6, "main")
    assert robot.sees("You cannot pay that much.")
    click(robot, 3, "main")
    robot.move_to(("player", C))
    robot.rest()
    assert not any(map(robot.sees, ("777", "888")))
    robot.press(("see my money", 1))
    assert (robot.sees("777"), robot.sees("888")) == (True, False)
    robot.release()
    assert not robot.sees("777")


def test_one_person_sees_their_own_hidden_money_and_not_the_computers(robot):
    match = seated(players=2, computers=[B], hidden_money=True)
    own(match.position, A, cash=777)
    own(match.position, B, cash=888)
    show(robot, match)
    assert (robot.sees("777"), robot.sees("888")) == (True, False)


@pytest.mark.parametrize(("limit", "last", "asked"), [("20", "bid 12", C), ("9", "pass", A)])
def test_a_limit_goes_on_bidding_against_a_spoken_price(robot, limit, last, asked):
    match = seated()
    board = show(robot, match)
    click(robot, 5, "limit")
    enter(robot, limit)
    click(robot, "aloud", ("winner", C), ("amount", 5))
    assert robot.sees("topped by a limit")
    click(robot, "confirm")
    assert (moves(match), board.table.deciding) == (["open 5 5", "pass", "bid 11", last], asked)


def test_a_spoken_price_follows_the_winner_and_each_can_see_their_money(robot):
    match = seated(hidden_money=True)
    match.position.order = match.position.waiting = (A, C, B)
    own(match.position, B, cash=777)
    show(robot, match)
    assert robot.sees("to see your money")
    click(robot, 6, "aloud")
    assert sorted((A, B, C), key=lambda seat: robot.place_of(("winner", seat))) == [A, B, C]
    for seat, price in ((C, "7"), (A, "6")):
        click(robot, ("winner", seat))
        assert robot.find("amount").editor.value == price
    assert not robot.sees("777")
    robot.press(("purse", B))
    assert robot.sees("777")


def test_one_persons_limit_is_stepped_in_the_open(robot):
    show(robot, seated(players=2, computers=[B]))
    click(robot, 5, "limit", ("amount", 5), ("amount", 5), ("amount", 1))
    assert robot.words[-6:].count("16") == 1
    assert not robot.sees("•")


def test_a_bid_beyond_ones_money_is_not_offered(robot):
    match = seated()
    show(robot, match)
    click(robot, 4, "amount")
    robot.type("99")
    assert (robot.sees("at $99"), robot.sees("you have $50")) == (False, True)
    click(robot, "main")
    assert (robot.sees("Open at $50"), moves(match)) == (True, [])


def test_in_the_least_room_six_bidders_keep_their_names(robot):
    robot.app.text_scale = 1.5
    board = show(robot, seated(6))
    click(robot, 4, "main")
    labels = robot.app.canvas.labels
    desk = {plain(each.text) for each in labels if board.table.layout.desk.contains(each.rect)}
    assert {player.name for player in board.table.players} <= desk
    assert board.table.layout.centre_of_news[1] + 55 <= board.table.layout.desk.top + 28
