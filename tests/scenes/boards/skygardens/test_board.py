"""The Skygardens board, worked by mouse and keyboard."""

from itertools import pairwise

import pygame
import pytest
from msgspec.structs import replace

from game.rules.skygardens.components import PUBLICS, TOWERS
from game.rules.skygardens.grid import NAMES, SPACES, each
from game.rules.skygardens.moves import Build, Upgrade
from game.scenes.boards.registry import BOXES
from game.scenes.boards.skygardens import palette
from game.scenes.boards.skygardens.choices import Choices
from game.scenes.boards.skygardens.layout import arrange
from game.scenes.boards.skygardens.shown import partway
from game.scenes.boards.skygardens.views import plot_signs, tags
from game.scenes.boards.skygardens.views.city import key_of
from game.scenes.boards.skygardens.words import effects, previews, reasons, terms
from game.scenes.play.advice import advice_on
from game.scenes.play.parts.banner import size_of_news
from game.table.match import Match
from game.table.seats import COLOURS, Seat
from game.ui.draw import rects, theme
from game.words.message import plain
from tests.rules.skygardens.table import LINE, all_but, furnish, lay, numbers, setup
from tests.scenes.looks import assert_tidy
from tools.robot import staged_match

SUN, SEED = TOWERS["sun"], TOWERS["seed"]


def sit_down(
    robot, city="", blocked="", rival="", pool=(), strict_undo=False, options=(), **tracks
):
    """Ana, who has this city, is to move against Bo, who blocked these lines."""
    seats = [Seat("Ana", COLOURS[0]), Seat("Bo", COLOURS[1])]
    match = Match.begin(setup(pool=pool, **dict(options)), seats, strict_undo)
    furnish(match.position, 0, city, **tracks)
    furnish(match.position, 1, rival)
    match.position.blocked = {LINE[label]: 1 for label in blocked}
    robot.stop_painting()
    robot.open(match)
    robot.rest()
    return robot.stage.top


def at(name):
    return key_of(NAMES.index(name))


def on(tile, name):
    return Build(tile, NAMES.index(name))


def build(robot, tile, name):
    robot.drag(tile, on(tile, name))
    robot.rest()


def click(robot, key):
    robot.click(key)
    robot.rest()


def tag_on(board, name):
    tag, _ = board.view.city.tags(None)[NAMES.index(name)]
    return [
        words for each in (tag.title, *tag.lines, tag.upgrade) if (words := plain(each).strip())
    ]


def moves(board):
    return ", ".join(move for played in board.match.history for move in played.step.moves)


def test_each_space_shows_what_it_would_bring(robot):
    board = sit_down(robot, "market:b1", blocked="4d")
    robot.press(SUN)
    assert tag_on(board, "a1") == ["+7", "with row 1"]
    assert tag_on(board, "c3") == ["+6", "with row 3"]
    assert tag_on(board, "d4") == ["no line"]


def test_a_loan_is_announced_with_its_cost_before_the_drop(robot):
    board = sit_down(robot, "bank:a1", cash=1)
    tile = board.table.position.pool[0].public
    robot.press(tile)
    robot.move_to(on(tile, "b2"))
    assert robot.sees("You take 2 loans: at the end, repay 4 Ecoins or lose 2 points.")
    assert not board.match.history


def test_a_wrong_drop_gives_the_rules_reason(robot):
    board = sit_down(robot, "rain:a1")
    robot.drag(SUN, at("a1"))
    assert robot.sees("There is already a building there.")
    assert not board.match.history


@pytest.mark.parametrize(
    ("city", "area", "counted"),
    [
        ("sun:a1 bee:b1", "b1 a2 b2", "a2 b2"),
        ("sun*:a1 bee:b1", "b1 a2 b2", "b1"),
        ("bandstand:a1", "b1 c1 d1", ""),
        ("shelter:a1", "", ""),
    ],
)
def test_pointing_at_a_tile_shades_what_it_counts(robot, city, area, counted):
    board = sit_down(robot, city)
    sight = plot_signs.sight_of(board.table.own_city, 0)
    assert [" ".join(NAMES[s] for s in each(spaces)) for spaces in sight] == [area, counted]
    plots = board.view.city.plots(at("a1"))
    assert [NAMES[s] for s, plot in enumerate(plots) if plot.ring == palette.AREA] == area.split()


def test_an_upgrade_shows_its_price_and_points_before_it_is_made(robot):
    board = sit_down(robot, "rain:c4 sun*:c1 park:c3")
    click(robot, at("c4"))
    assert robot.sees("It costs 2 Ecoins")
    assert robot.sees("+6 Rain: 2 buildings")
    robot.key(pygame.K_ESCAPE)
    assert robot.stage.top is board
    assert not robot.find("main")
    click(robot, at("c4"))
    click(robot, "main")
    assert (moves(board), numbers(board.table.position)) == ("upgrade c4", (4, 6, 0))


def test_a_double_click_does_not_upgrade(robot):
    board = sit_down(robot, "rain:c4")
    robot.click(at("c4"))
    robot.click(at("c4"))
    assert not board.match.history


def test_a_tower_with_both_lines_blocked_says_why_and_lines_say_who(robot):
    sit_down(robot, "sun:b2", blocked="2b")
    click(robot, at("b2"))
    assert robot.sees("row 2 and column b are both blocked")
    click(robot, LINE["2"])
    assert robot.sees("Bo has blocked row 2")


def test_one_click_takes_a_line_in_the_best_order(robot):
    board = sit_down(robot, "shelter:d1", cash=8)
    build(robot, SUN, "a1")
    assert {"+14", "+6"} <= set(robot.words)
    click(robot, LINE["1"])
    assert moves(board) == "build sun a1, row, use d1, use a1, done"
    assert numbers(board.table.position) == (21, 0, 0)


@pytest.mark.parametrize(
    ("answer", "rest", "result"),
    [
        ("main", "use d1, use b1, use a1, done", (14, 2, 0)),
        ("secondary", "use d1, done", (14, 0, 0)),
    ],
)
def test_a_priced_effect_is_offered_before_it_is_too_late_to_order_it(robot, answer, rest, result):
    board = sit_down(robot, "shelter:a1 lab:b1", cash=10)
    build(robot, SUN, "d1")
    click(robot, LINE["1"])
    assert robot.sees("use the marked Lab?")
    assert board.view.city.plots(None)[NAMES.index("b1")].outline == theme.ACCENT
    click(robot, answer)
    assert moves(board) == f"build sun d1, row, {rest}"
    assert numbers(board.table.position) == result


def test_going_tower_by_tower_can_skip_any(robot):
    board = sit_down(robot, "shelter:a1 sun:d1", cash=9)
    build(robot, SEED, "b1")
    for key in ("secondary", LINE["1"], at("d1"), at("a1")):
        click(robot, key)
    assert robot.sees("That needs 7 Ecoins or fewer, and you have 13.")
    click(robot, "secondary")
    assert moves(board) == "build seed b1, row, use d1, done"


def test_using_the_free_towers_goes_on_to_ask_about_a_priced_one(robot):
    board = sit_down(robot, "market:b2", cash=2)
    build(robot, TOWERS["bee"], "b3")
    for key in ("secondary", LINE["b"], "main"):
        click(robot, key)
    assert robot.sees("use the marked Bee?")
    click(robot, SUN)
    assert robot.sees("First say whether you pay for your Bee.")
    click(robot, "main")
    assert moves(board) == "build bee b3, column, use b2, use b3, done"


def test_declining_one_priced_tower_still_offers_the_next(robot):
    board = sit_down(robot, "bee:a1", cash=20)
    build(robot, TOWERS["bee"], "b1")
    for key in (LINE["1"], "secondary"):
        click(robot, key)
    assert robot.sees("use the marked Bee?")
    for key in ("main", "main"):
        click(robot, key)
    assert moves(board) == "build bee b1, row, use b1, done"


def test_on_the_last_turn_tokens_that_cannot_be_claimed_are_advised_against(robot):
    board = sit_down(robot, "bee:a1", blocked="234abcd", cash=9)
    board.table.position.round = board.table.position.rounds
    build(robot, TOWERS["rain"], "b1")
    click(robot, "main")
    assert robot.sees("Your last turn: too late to claim.")
    click(robot, "main")
    assert moves(board) == "build rain b1, row, done"


def test_an_upgrades_total_includes_the_points_that_lie_on_the_tower(robot):
    board = sit_down(robot, "sun:a1 bee*:b1 school:a4")
    lay(board.table.position, "a1", points=2)
    harvest = Choices(board.match).outcome(Upgrade(0)).harvest
    assert tags.upgrade_words(SUN, harvest) == (terms.POINTS, "5")
    assert robot.sees("upgrade 2")
    card = previews.space_tooltip(board.table, 0)
    rows = [f"{plain(row.lead)} {plain(row.words)}".strip() for row in card.rows]
    assert rows[-6:-1] == [
        "Upgrading now brings +5",
        "+2 Claimed from the space",
        "+2 Sun: 1 building",
        "+1 School",
        "It costs 2 Ecoins, and adds 1 point at the end.",
    ]


def test_tokens_that_a_structure_puts_down_are_not_shown_as_income(robot):
    sit_down(robot, pool=["fountain"])
    robot.press(PUBLICS["fountain"])
    robot.move_to(on(PUBLICS["fountain"], "b2"))
    assert robot.sees("put on spaces, to claim later")
    assert not robot.sees("+15")


def test_building_between_blocked_lines_is_warned_of(robot):
    sit_down(robot, blocked="4d")
    robot.press(SUN)
    robot.move_to(on(SUN, "d4"))
    assert robot.sees("Both its lines are blocked")
    assert robot.sees("you activate nothing, and your turn ends")


def test_a_line_that_will_be_taken_unasked_shows_no_button(robot):
    board = sit_down(robot, blocked="1")
    robot.drag(TOWERS["market"], on(TOWERS["market"], "a1"))
    assert moves(board) == "build market a1"
    assert board.view.prompt(0).main is None


def test_a_hint_names_what_a_garden_would_score(robot):
    board = sit_down(robot, "sun:a1 park:b1")
    assert str(reasons.garden_reason(board.table, on(TOWERS["rain"], "a4"))).endswith(
        "would bring 3 points."
    )
    assert str(reasons.garden_reason(board.table, on(TOWERS["bee"], "b2"))) == (
        "Your Sun in row 1, column a would then bring 4 points as a skygarden."
    )


def test_a_hint_counts_the_school_in_what_a_garden_would_score(robot):
    board = sit_down(robot, "sun:a1 park:b1 school:a4")
    assert "bring 5 points" in str(reasons.garden_reason(board.table, on(TOWERS["bee"], "b2")))


def test_a_hint_sets_the_price_beside_the_gains(robot):
    board = sit_down(robot, "sun:a1")
    hint = board.view.hint(advice_on(board.match, ["build seed c3", "row"]), lambda *keys: [])
    assert "on spaces. It costs 1 Ecoin." in str(hint.why[0])


def test_the_main_button_takes_the_line_of_a_hint(robot):
    board = sit_down(robot, "sun:a1")
    build(robot, SUN, "b1")
    assert str(board.view.prompt(0).main[0]) == "Take row 1"
    board.session.hinted = advice_on(board.match, ["column"])
    label, press = board.view.prompt(0).main
    press()
    assert str(label) == "Take column b"
    assert moves(board).startswith("build sun b1, column")


def test_the_main_button_declines_a_price_if_a_hint_does(robot):
    board = sit_down(robot, "bee:a1", cash=20)
    build(robot, SUN, "b1")
    click(robot, "main")
    assert str(board.view.prompt(0).main[0]).startswith("Pay")
    board.session.hinted = advice_on(board.match, ["done"])
    assert str(board.view.prompt(0).main[0]) == "No, thanks"


def test_nothing_is_promised_for_later_on_the_move_that_ends_the_game(robot):
    spaces = [column + row for column in "abcd" for row in "1234"]
    city = " ".join(f"sun:{space}" for space in spaces[:-1])
    board = sit_down(robot, city, pool=["bakery"], cash=30)

    def why(*turn):
        return str(board.view.hint(advice_on(board.match, turn), lambda *keys: []).why[0])

    assert why(str(on(PUBLICS["bakery"], "d4")), "row") == "The game ends after this turn."
    build(robot, SEED, "d4")
    assert why("row").endswith("The game ends after this turn.")
    assert str(board.view.prompt(0).details[0]) == "The game ends after this turn."
    assert str(board.view.words.progress().to_go[0]) == "Last turn of the game"


def test_the_end_of_a_round_says_who_gained_what_clear_of_the_city(robot):
    board = sit_down(robot, "bakery:b1", blocked="234abcd", rival="fountain:a1")
    robot.drag(SUN, on(SUN, "a1"))
    robot.rest()
    robot.click("main")
    board.flow.hurry()
    banner = board.session.banners.showing
    assert str(banner.detail) == "Structures act. Ana: 1 Ecoin. Bo: 15 Ecoins put on spaces."
    size = size_of_news(banner)
    news = rects.centred(*size, board.places.centre_of_news(size))
    assert news.collidelist([board.table.layout.plan.site(space) for space in SPACES]) < 0


def test_a_caption_tells_the_later_of_two_turns_in_one_step(robot):
    board = sit_down(robot, blocked="4d")
    board.match.play(["build sun a1", "row", "done", "build sun d4", "build rain c2"], "person")
    assert list(map(str, board.view.words.last_deed(0))) == ["Built Rain", "Built"]


def test_the_log_tells_a_turn_of_several_steps_in_order(robot):
    sit_down(robot)
    build(robot, SUN, "a1")
    for key in ("secondary", LINE["1"], at("a1"), "log"):
        click(robot, key)
    assert robot.sees(
        "Ana built the Sun tower in row 1, column a Ana took row 1 +6 Sun: 3 empty spaces"
    )


def test_the_only_line_is_taken_unasked_if_nothing_in_it_can_act(robot):
    board = sit_down(robot, blocked="1")
    build(robot, TOWERS["market"], "a1")
    assert moves(board) == "build market a1, column, done"
    click(robot, "undo")
    assert not board.match.history


def test_an_upgrade_and_its_line_by_keyboard_alone(robot):
    board = sit_down(robot, "sun:a1 rain:b1")

    def choose(key):
        for _ in range(40):
            if robot.stage.input.attention.hovered == key:
                break
            robot.key(pygame.K_TAB)
        robot.key(pygame.K_RETURN)
        robot.rest()

    for key in (at("b1"), at("b1"), LINE["1"], SEED, on(SEED, "c3")):
        choose(key)
    assert moves(board) == "upgrade b1, row, use a1, done, build seed c3"


def test_repayment_suggests_the_best_number_and_allows_another(robot):
    board = sit_down(robot, all_but("d4"), blocked="4d", cash=23, loans=3)
    lay(board.table.position, "a1", cash=2)
    build(robot, SUN, "d4")
    assert robot.sees("Repay 2")
    assert_tidy(robot)
    click(robot, ("repayment", "plus"))
    assert robot.sees("Repaying 2 scores the same")
    assert robot.sees("Tokens left on spaces count for nothing.")
    assert not robot.find("first player")
    click(robot, "main")
    assert moves(board).endswith("repay 3")
    sheet = board.view.words.score_sheet()
    assert str(sheet.remark).startswith("Ana’s full city ended the game.")
    assert str(sheet.items[0].entries[1].note).endswith(" + 1 head start")


def test_a_rivals_city_is_one_click_away_and_warns_when_nearly_full(robot):
    board = sit_down(robot, rival=all_but("d4"))
    assert robot.sees("has 1 space left")

    click(robot, ("city", 1))
    assert board.table.viewed == 1
    click(robot, "main")
    assert board.table.viewed == 0


def test_with_strict_undo_a_structure_lies_in_place_until_it_is_confirmed(robot):
    board = sit_down(robot, pool=["park"], strict_undo=True)
    build(robot, PUBLICS["park"], "a1")
    assert (board.table.shown.cities[0].tile_on(0), board.table.shown.pool[0]) == (
        PUBLICS["park"],
        None,
    )
    assert not board.match.history
    click(robot, "main")
    assert moves(board) == "public park a1"


def test_tokens_stay_on_show_until_their_space_is_built_on(robot):
    board = sit_down(robot)
    lay(board.table.position, "b2", cash=4)
    robot.drag(SUN, on(SUN, "b2"))
    assert board.table.shown.cities[0].tokens
    robot.rest()
    assert (board.table.shown.cities[0].tokens, board.table.number(0, "cash")) == ({}, 10)


def test_once_a_step_has_landed_the_pieces_on_show_are_the_true_ones():
    def pieces(position):
        cities = [(c.towers, c.publics, c.skygardens, c.tokens) for c in position.cities]
        return cities, position.stacks, position.pool, position.blocked, position.round

    for played in staged_match("skygardens", 2, moves=10_000, options={"first_game": True}).history:
        assert pieces(partway(played.before, played.after, played.events)) == pieces(played.after)


@pytest.mark.parametrize(
    ("name", "sentence"),
    [
        ("aviary", "Gain 1 point per 2 skygardens around it."),
        ("museum", "Gain 1 point per other public structure in its row and column."),
        ("depot", "Put 1 Ecoin on each skyscraper in your city."),
        ("school", "Gain 1 point when you upgrade in its row or column."),
        ("town-hall", "Public structures cost you 4 less."),
    ],
)
def test_sentences_are_made_from_the_data(name, sentence):
    assert plain(effects.illustrate_public(PUBLICS[name])) == sentence


@pytest.mark.parametrize("tower", ["seed", "market", "shelter"])
def test_a_log_entry_that_just_fits_its_line_leaves_no_gap(robot, tower):
    board = sit_down(robot)
    board.match.play([f"build {tower} d4", "row", "done"], "person")
    click(robot, "log")
    tops = [label.rect.y for label in robot.app.canvas.labels[robot.words.index("Round 1") + 1 :]]
    assert len(tops) >= 2
    assert max(below - above for above, below in pairwise(tops)) < 45


def test_a_helping_hand_shows_in_a_lines_preview_and_is_paid(robot):
    board = sit_down(robot, options={"helping_hand": [2, 0]})
    build(robot, SUN, "a1")
    assert "Helping hand" in [plain(row.words) for row in robot.find(LINE["1"]).tip().rows]
    promised = board.table.choices.lines[0].harvest.total("cash")
    click(robot, "main")
    assert numbers(board.table.position)[0] == 6 + promised == 6 + 6 + 4


def test_a_short_game_warns_of_its_ninth_building(robot):
    board = sit_down(robot, all_but(*NAMES[:8]), options={"short": True})
    assert robot.sees("Round 1 of 3") and robot.sees("to go") and not robot.sees("space left")
    move = on(SUN, "a1")
    preview = previews.action_tooltip(move, board.table.choices.outcome(move), roomy=True)
    assert plain(preview.rows[-1].words) == "This is building number 9, which ends the game."
    build(robot, SUN, "a1")
    click(robot, "main")
    assert board.table.position.to_move is None


def test_a_marked_plot_is_shown_only_with_its_own_tile_in_the_hand(robot):
    robot.stop_painting()
    match = staged_match("skygardens", 2, options={"first_game": True})
    match.reseat(lambda seat: replace(seat, marked_moves=True))
    robot.open(match)
    robot.rest()
    plan, tiles = robot.stage.top.table.layout.plan, list(match.position.stacks)
    assert any(plan.on_plot(space, robot.place_of(("mark", 1, 1))) for space in SPACES)
    advised = str(robot.find(("mark", 1, 0)).name)
    robot.click(next(tile for tile in tiles if str(tile.name) not in advised))
    assert robot.find(("mark", 1, 0)) and not robot.find(("mark", 1, 1))


def test_what_empty_spaces_cost_is_known_in_play(robot):
    board = sit_down(robot, "sun:a1 market:b1", points=20)
    panel = board.table.layout.standings
    shown = [plain(each.text) for each in robot.app.canvas.labels if panel.contains(each.rect)]
    assert [words.removeprefix("points").strip() for words in shown[-2:]] == ["6", "−15"]
    assert any(words.startswith("empty: ") for words in robot.words)
    move = on(SUN, "c1")
    card = previews.action_tooltip(move, board.table.choices.outcome(move), roomy=True)
    assert any("one empty space fewer" in plain(row.words) for row in card.rows)
    assert "20 so far, −14 for empty spaces" in plain(robot.find("standings").tip().rows[0].words)


def test_what_costs_nothing_is_called_free(robot):
    sit_down(robot, "sun:a1")
    assert robot.sees("upgrade free")
    click(robot, at("a1"))
    assert robot.sees("It is free") and not robot.sees("costs 0")


@pytest.mark.parametrize("size", [(1280, 650), (1350, 680), (1280, 484), (1920, 1080)])
@pytest.mark.parametrize("seats", [2, 4])
def test_tips_and_rings_leave_the_plate_the_standings_and_the_prices_clear(size, seats):
    places = arrange(pygame.FRect((0, 0), size), seats)
    tip = places.tips.move_to(height=60)
    assert not tip.colliderect(places.plate) and not tip.colliderect(places.standings)
    for shelf in (places.towers, places.publics):
        ring = shelf.entries[0].inflate(14, 14)
        assert ring.top >= shelf.heading.centery + 5


def test_the_lesson_never_has_three_cards_in_a_row_with_nothing_to_do():
    doing = "".join("x" if step.play else "-" for step in BOXES["skygardens"].lesson.steps)
    assert "---" not in doing
