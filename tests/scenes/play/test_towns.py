"""A town or a house rule on every board: the twist, the stars, the teaching and the finale."""

import random

import pygame
import pytest

from game.bots import search
from game.rules import registry
from game.scenes.boards.registry import BOXES
from game.scenes.common.twist_note import TwistNote
from game.scenes.menus.records.words import describe_variant, name_games
from game.scenes.results.stars_won import StarsWon
from game.scenes.sheets.briefing import Briefing
from game.scenes.sheets.how_to_win import HowToWin
from game.table.journey.reach import within_reach
from game.table.looks import Look
from game.table.match import Match
from game.table.questions import Answer
from game.table.records.careers import Outing, Tally
from game.table.seats import Seat
from game.ui.access.voice_cues import Manner
from game.ui.draw import rects
from game.words.message import plain, spoken
from tests.scenes.listener import Listener
from tests.scenes.looks import assert_tidy
from tests.scenes.playing import gestures_of
from tests.table.records.games import record
from tools.robot import play_medium

pytestmark = pytest.mark.usefixtures("no_thumbnails")
every_game = pytest.mark.parametrize("game", BOXES)
NEXT, SKIP = ("pointer", "next"), ("pointer", "skip")
FIRST, SECOND = BOXES["townwright"].stops[:2]


@pytest.fixture
def ana(robot):
    robot.stop_painting()
    robot.stage.motion.speed = 1000
    return robot.services.family.add("Ana", Look(), "orange")


def click(robot, *keys):
    for key in keys:
        robot.click(key)
        robot.rest()


def sit_down(robot, match):
    robot.open(match)
    robot.rest()
    return match


def take_a_turn(robot):
    match = robot.stage.top.match
    gestures_of(match.save.game)(robot, search.plan(match.position, "medium", random.Random(1)))
    robot.rest()


def card(robot):
    """Its words as they are shown, which a screen reader may be told differently."""
    urgent = [cue.words for cue in robot.app.canvas.cues if cue.manner is Manner.URGENT]
    return robot.find("lesson") and urgent[-1]


def read_cards(robot):
    said = []
    while card(robot):
        said.append(card(robot))
        click(robot, NEXT)
    return said


def finish(robot, stop, seats, hinted=False, hands=(), play=play_medium):
    """All is played but the travellers' last step, which is made on the board."""
    match = play(stop.begin(seats, hands))
    match.undo()
    last = match.redoable()[0].step.moves
    match.save.used_undo, match.save.used_hints = False, hinted
    sit_down(robot, match)
    robot.stage.top.actions.commit(*map(match.position.parse, last))
    robot.rest()
    return match


@every_game
def test_a_first_town_opens_with_one_card_and_teaches_each_idea_once(robot, ana, game):
    stop = BOXES[game].stops[0]
    robot.app.text_scale = 1.5
    robot.resize(1281, 650)
    assert robot.stage.bounds.h < rects.SMALLEST[1] + 1
    robot.shell.begin(match := stop.begin([ana.seat, Seat("Ben", "sky")]))
    robot.rest()
    board, briefing = robot.stage.scenes
    assert isinstance(briefing, Briefing) and robot.sees(plain(stop.twist.name))
    assert all(robot.sees(plain(star.say)) for star in stop.town.stars)
    click(robot, "play on")
    said, rng = [], random.Random(1)
    pointers = {pointer.say: pointer for pointer in stop.town.teaches}
    while robot.stage.top is board and match.position.round <= stop.town.teaches[-1].round:
        if card(robot):
            assert_tidy(robot)
        for words in read_cards(robot):
            said.append(words)
            assert match.position.round >= pointers[words].round
        turn = search.plan(match.position, "medium", rng)
        board.actions.commit(*turn)
        while board.table.playback.played or board.table.deciding is None:
            assert not board.companion.speaking
            if robot.send(dt=0.25) and match.position.to_move is None:
                break
        robot.rest()
    assert len(set(said)) == len(said)
    # One about a phase waits for a traveller to be in it.
    phases = {each.before.phase for each in match.history if each.seat in match.people}
    assert set(said) >= {words for words, p in pointers.items() if p.phase in (None, *phases)}


def test_the_first_card_tells_a_listener_what_stands_for_a_click(robot, ana):
    sit_down(robot, FIRST.begin([ana.seat]))
    assert spoken(robot.find("lesson").name).endswith("to click or drag, press Enter.")


def test_a_listener_hears_the_question_again_once_the_last_card_is_put_away(robot, ana):
    player = Listener(robot)
    sit_down(robot, FIRST.begin([ana.seat]))
    question = spoken(robot.stage.top.view.prompt(0).title)
    told = []
    while card(robot):
        told.append(player.press(pygame.K_ESCAPE))
    assert [question in each for each in told] == [False] * (len(told) - 1) + [True]


def test_asking_what_to_do_repeats_a_card_for_as_long_as_it_is_open(robot, ana):
    player = Listener(robot)
    sit_down(robot, FIRST.begin([ana.seat]))
    words = spoken(robot.find("lesson").name)
    assert words in player.press(pygame.K_p)
    while card(robot):
        player.press(pygame.K_ESCAPE)
    assert words not in player.press(pygame.K_p)


def test_no_pointer_repeats_after_an_undo_or_a_resume(robot, ana):
    match = sit_down(robot, FIRST.begin([ana.seat]))
    said = read_cards(robot)
    take_a_turn(robot)
    said += read_cards(robot)
    robot.stage.top.actions.undo()
    robot.rest()
    assert said and not card(robot)
    sit_down(robot, Match(match.save))
    assert not card(robot)


def test_the_board_stays_live_under_a_pointer_and_esc_puts_it_away(robot, ana):
    match = sit_down(robot, FIRST.begin([ana.seat]))
    first = card(robot)
    click(robot, "hint")
    assert match.save.used_hints and not card(robot)
    click(robot, "hint")
    assert card(robot) == first
    click(robot, "stars")
    assert robot.sees("if it ended now") and not robot.stage.scenes[0].companion.speaking
    click(robot, "play on")
    assert card(robot) == first
    robot.key(pygame.K_ESCAPE)
    assert card(robot) != first and len(robot.stage.scenes) == 1


@pytest.mark.parametrize("why", ["skipped", "starred", "played", "no tips", "no tips for anyone"])
def test_a_town_teaches_nothing_to_those_who_do_not_need_it(robot, ana, why):
    family = robot.services.family
    if why == "skipped":
        sit_down(robot, FIRST.begin([ana.seat]))
        click(robot, SKIP)
    elif why == "starred":
        family.note_stars(ana.id, FIRST.town.id, frozenset({1}), False)
    elif why == "played":
        each = record([ana.seat, Seat("Bo", "sky")], [1, 2])
        robot.services.logbook.cabinet.add(each.key, each)
        robot.services.logbook.refresh()
    elif why == "no tips":
        family.change(ana.id, tips=False)
    else:
        robot.services.settings.values.tips = False
    sit_down(robot, play_medium(FIRST.begin([ana.seat]), 8))
    assert not card(robot)
    sit_down(robot, FIRST.begin([ana.seat, family.add("Ben", Look(), "sky").seat]))
    assert bool(card(robot)) == (why != "no tips for anyone")


@every_game
def test_the_stars_follow_the_game_and_its_undo_and_keep_every_secret(robot, ana, game):
    robot.services.settings.values.tips = False
    stop = BOXES[game].stops[-1]
    match = sit_down(robot, play_medium(stop.begin([ana.seat]), 10))
    assert robot.sees(plain(stop.town.name))
    before = spoken(robot.find("stars").name)
    click(robot, "stars")
    for number, standing in enumerate(stop.standings(match.position), 1):
        name = spoken(robot.find(("aim", number)).name)
        assert name in before and ("on course" in name) == standing.met
    for seed in range(5):
        unseen = match.position.guess(len(match.seats) - 1, random.Random(seed))
        assert stop.standings(unseen) == stop.standings(match.position)
    click(robot, "play on")
    while match.undoable():
        robot.stage.top.actions.undo()
    robot.rest()
    undone = spoken(robot.find("stars").name)
    assert "Every star counts" in undone and "Every star counts" not in before
    sit_down(robot, play_medium(stop.begin([ana.seat]), 0))
    assert undone.rpartition(" Every")[0] in spoken(robot.find("stars").name)


def test_a_star_is_announced_once_when_it_comes_within_reach(robot, ana, monkeypatch):
    robot.services.settings.values.tips = False
    stop = BOXES["boroughs"].stops[0]
    line = play_medium(stop.begin([ana.seat]))
    steps = next(n for n, each in enumerate(line.history) if stop.standings(each.after)[0].met)
    match, heard = stop.begin([ana.seat]), []
    for played in line.history[:steps]:
        match.play(played.step.moves, played.step.by)
    sit_down(robot, match)
    board = robot.stage.top
    monkeypatch.setattr(board.session.banners, "announce", lambda each: heard.append(each.title))
    for _ in range(2):
        board.actions.commit(*map(match.position.parse, line.history[steps].step.moves))
        robot.rest()
        board.actions.undo()
        robot.rest()
    news = f"Reached: {plain(stop.town.stars[0].say)}"
    assert sum(news in plain(title) for title in heard) == 1


@every_game
def test_a_house_rule_is_told_heads_the_rulebook_and_has_its_own_records(robot, ana, game):
    twist = BOXES[game].stops[0].twist
    setup = registry.prepare(game, 2, 1, {"short": True}, twist=twist.data)
    rules = spoken(TwistNote.of(setup).rules)
    robot.shell.begin(match := Match.begin(setup, [ana.seat, Seat("Ben", "sky")]))
    robot.rest()
    assert isinstance(robot.stage.top, HowToWin)
    for way in (["play on"], ["play on", "stars"], ["play on", "rules"]):
        click(robot, *way)
        assert robot.sees(plain(twist.name)) and rules in spoken(robot.find("the twist").name)
    robot.stage.pop()
    play_medium(match)
    variant = Outing(robot.services.logbook.record_of(match), 0).variant
    assert ("twist", twist.id) in variant.options
    assert plain(twist.name) in plain(describe_variant(variant))


def test_a_twist_that_is_no_longer_listed_is_still_told_and_a_plain_game_has_none():
    setup = registry.prepare(FIRST.game, 2, 1, twist=FIRST.twist.data | {"id": "gone"})
    note = TwistNote.of(setup)
    assert (plain(note.name), note.rules) == ("A house rule", TwistNote.of(FIRST.setup()).rules)
    assert TwistNote.of(registry.prepare(FIRST.game, 2, 1)) is None


def test_the_menu_warns_of_lost_stars_and_starts_again_with_the_towns_own_seats(robot, ana):
    robot.services.settings.values.tips = False
    match = sit_down(robot, FIRST.begin([ana.seat]))
    click(robot, "menu", "finish")
    assert robot.sees("no stars")
    click(robot, ("answer", 0), "seats", (("kind", 1), None), ("answer", 1))
    assert robot.sees("no stars") and not match.save.seat_changes
    click(robot, (("kind", 1), None), ("answer", 0), "done")
    assert "earns no stars" in spoken(robot.find("stars").name)
    click(robot, "menu", "afresh", "play on")
    again = robot.stage.top.match
    assert again is not match and again.save.setup == match.save.setup
    assert again.seats == match.save.seats and again.save.challenge == FIRST.town.challenge
    click(robot, "menu", "map")
    assert robot.find(("town", FIRST.town.id))


def test_the_finale_tells_new_stars_from_old_and_what_they_opened(robot, ana):
    robot.services.settings.values.tips = False
    match = finish(robot, FIRST, [ana.seat], hinted=True)
    stars = FIRST.stars_in(match.position)

    def names():
        return [spoken(robot.find(("star", number)).name) for number in sorted(stars)]

    assert stars and isinstance(robot.stage.top, StarsWon)
    assert all(name.startswith("New") and "unaided" not in name for name in names())
    assert robot.sees(f"{plain(SECOND.town.name)} is open") and robot.sees("house rule")
    click(robot, "podium")
    assert robot.sees("Try again") and not robot.sees("Play again")
    click(robot, "same", "play on")
    assert robot.stage.top.match.save.setup == match.save.setup

    robot.stage.motion.reduced = True
    finish(robot, FIRST, [ana.seat])
    assert all("unaided" in name and not name.startswith("New") for name in names())
    assert not robot.sees("is open") and not robot.sees("house rule")
    click(robot, "again")
    assert robot.sees(plain(SECOND.town.greeting))


def test_a_town_that_the_computer_finishes_brings_nothing(robot, ana):
    robot.services.settings.values.tips = False
    sit_down(robot, play_medium(FIRST.begin([ana.seat]), 12))
    click(robot, "menu", "finish", ("answer", 1))
    assert robot.sees("No star in") and robot.sees("earns no stars") and not robot.sees("is open")
    click(robot, "again")
    assert robot.sees(plain(FIRST.town.greeting))


def only_drawing(match):
    """A traveller who builds nothing."""
    while (position := match.position).to_move is not None:
        if position.to_move:
            match.play(search.plan(position, "easy", random.Random(1)), "easy")
        else:
            moves = position.legal_moves()
            match.play([next((move for move in moves if str(move) == "draw"), moves[0])])
    return match


@every_game
def test_a_helping_hand_leaves_every_towns_deal_as_it_is(game):
    for stop in BOXES[game].stops:
        assert stop.setup(1, [0]) == stop.setup()
        helped = stop.begin([Seat("Ana", "sky"), Seat("Ben", "red")], [3, 0]).save.setup
        assert (helped.deal, helped.hands) == (stop.setup(2).deal, [3, 0, 0])


def test_a_starless_try_offers_a_hand_whose_stars_count_but_are_no_medals(robot, ana):
    robot.services.settings.values.tips = False
    finish(robot, FIRST, [ana.seat], play=only_drawing)
    assert robot.sees("No star in") and robot.sees("A helping hand makes it easier")
    assert_tidy(robot)
    click(robot, "hands")
    assert robot.find((("hand", 0), 1)).chosen
    assert_tidy(robot)
    click(robot, (("hand", 0), 2), "take hands", "play on")
    assert robot.stage.top.match.save.setup.hands == [2, 0]
    click(robot, "menu", "afresh", "play on")
    assert robot.stage.top.match.save.setup.hands == [2, 0]
    finish(robot, FIRST, [ana.seat], hands=[2])
    earned = robot.services.journey.earned([ana], FIRST)
    assert earned.stars and not earned.unaided and not robot.find("hands")
    assert "is open" in spoken(robot.find(("opened", 0)).name)


def test_the_finale_names_the_next_town_first_and_says_where_a_harder_one_is(robot, ana):
    robot.services.settings.values.tips = False
    match = finish(robot, BOXES["townwright"].stops[2], [ana.seat], hands=[3])
    first, second = (spoken(robot.find(("opened", n)).name) for n in (0, 1))
    assert "Two Ponds" in first and "“Harder towns” on the map: Crooked Lane" in second
    stars = robot.services.journey.count([ana])
    click(robot, "again")
    assert robot.sees("Harder towns") and robot.sees(f"{stars} / 36")
    click(robot, "other road")
    assert robot.sees("Crooked Lane") and robot.sees(f"{stars} / 72")
    games = Tally([Outing(robot.services.logbook.record_of(match), 0)])
    assert plain(name_games(games)) == "Millbrook"


@every_game
def test_a_star_within_reach_is_found_whatever_is_hidden(game):
    stop = BOXES[game].stops[0]
    for played in play_medium(stop.begin([Seat("Ana", "sky")])).history[-12:]:
        if played.seat == 0:
            unseen = played.before.guess(0, random.Random(5))
            assert within_reach(stop, unseen) == within_reach(stop, played.before)


def test_a_hint_in_a_town_owns_up_to_a_star_that_it_passes_by(robot, ana, monkeypatch):
    robot.services.settings.values.tips = False
    line, match = play_medium(FIRST.begin([ana.seat])), FIRST.begin([ana.seat])
    sit_down(robot, FIRST.begin([ana.seat]))
    click(robot, "hint")
    assert robot.sees("Hint for winning") and not robot.sees("lights a star")
    for played in line.history:
        could_draw = "draw" in map(str, played.before.legal_moves())
        if played.seat == 0 and could_draw and within_reach(FIRST, played.before):
            break
        match.play(played.step.moves, played.step.by)
    star = FIRST.town.stars[within_reach(FIRST, match.position)[0]]
    sit_down(robot, match)
    monkeypatch.setattr(robot.services.worker, "answer", lambda: Answer(["draw"], []))
    click(robot, "hint")
    assert robot.sees(f"Another move lights a star: {plain(star.say)}")
