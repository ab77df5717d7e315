"""The way to every screen, for screenshots and for the tests that walk them all."""

from collections.abc import Callable, Hashable
from itertools import cycle, islice

import pygame
from msgspec.structs import replace

from game.rules.powerlines import map_file
from game.scenes.boards.registry import BOXES
from game.scenes.map_editor import edits
from game.scenes.map_editor.shelf_stock import Stock
from game.scenes.map_editor.surprise_sheet import SurpriseSheet
from game.scenes.map_editor.trial_games import Outcome
from game.scenes.map_editor.trial_sheet import TrialSheet
from game.scenes.play.scene import BoardScene
from game.table.looks import Look
from game.table.match import Match
from game.ui.access.controls import Control, Role
from game.ui.draw import shapes
from tools.map_making import EMPTY, chequered, open_editor
from tools.robot import Robot, play_medium

Way = Callable[[Robot], object]
"""Takes a robot that has a board at rest before it."""


def _clicks(*keys: Hashable) -> Way:
    def way(robot: Robot) -> None:
        for key in keys:
            robot.click(key)
            robot.rest()

    return way


def _from_home(*keys: Hashable) -> Way:
    def way(robot: Robot) -> None:
        robot.shell.home()
        robot.rest()
        _clicks(*keys)(robot)

    return way


def _first_piece(robot: Robot) -> Hashable:
    """The one at which the keyboard would start, if there is such a one."""
    led = any(control.piece and control.preferred for control in robot.app.canvas.controls)
    return _pick(robot, lambda control: control.piece and (control.preferred or not led), 0)


def _drag(robot: Robot) -> None:
    robot.press(_first_piece(robot))
    robot.move_to(_pick(robot, lambda control: control.on_drop, 0.6))


def _tip(robot: Robot) -> None:
    robot.move_to(_first_piece(robot))


def _gallery(robot: Robot) -> None:
    robot.click("rules")
    robot.rest()
    robot.click(_pick(robot, lambda control: control.on_click and control.key != "close", 0.8))


def _review(robot: Robot) -> None:
    robot.click("review")
    robot.rest()


def _review_mark(robot: Robot) -> None:
    _review(robot)
    marks = (each.key for each in robot.app.canvas.controls if isinstance(each.key, tuple))
    robot.click(next((key for key in marks if key[0] == "mark"), "scrubber"))
    robot.rest()


def _time_lapse(robot: Robot) -> None:
    """A step pauses it, which spares the painting of every round."""
    robot.click("time-lapse")
    robot.click("scrubber")


def _planner(robot: Robot) -> None:
    _clicks("plan")(robot)
    for share in (0, 0.5):
        _clicks(_pick(robot, lambda each: each.on_click and each.role is Role.PLACE, share))(robot)


def _plan(robot: Robot) -> None:
    _planner(robot)
    _clicks("plan")(robot)


def _editor(*keys: Hashable) -> Way:
    """On a map that is a region short, and has a city without links."""

    def way(robot: Robot) -> None:
        sheet = map_file.built_in("merrow-isle")
        for city in sheet.cities_in([*sheet.regions][2:]):
            sheet = edits.without_city(sheet, city)
        links = tuple(link for link in sheet.links if "Penn" not in link)
        open_editor(robot, replace(sheet, links=links))
        _clicks(*keys)(robot)

    return way


def _editor_empty(robot: Robot) -> None:
    open_editor(robot, EMPTY)


def _editor_picture(robot: Robot) -> None:
    editor = open_editor(robot, map_file.built_in("merrow-isle"))
    corners = [editor.bench.spot_of(city) for city in ("Brill", "Millby")]
    editor.draft.retrace(chequered(shapes.bounds_of(corners)))
    robot.key(pygame.K_TAB)
    robot.rest()


def _surprise(robot: Robot) -> None:
    open_editor(robot, EMPTY)
    robot.stage.push(SurpriseSheet(robot.services, lambda sheet: None))
    robot.rest()


def _trial(robot: Robot) -> None:
    """Its results are staged, since real games would take many seconds."""
    sheet = map_file.built_in(map_file.BUILT_IN[0])
    open_editor(robot, EMPTY)
    robot.stage.push(scene := TrialSheet(robot.services, sheet, lambda players: None))
    cities = list(sheet.cities)
    in_play, built, won_with = map(frozenset, (cities, cities[:-3], cities[7:11]))
    for rounds in islice(cycle((10, 11, 10, 9, 11, 10, 12)), scene.trial.games):
        scene.trial.record(Outcome(rounds, in_play, built, won_with))
    robot.rest()


def _new_badges(robot: Robot) -> None:
    """A game may have earned none."""
    if robot.find("badges"):
        _clicks("badges")(robot)


def _deal_code(robot: Robot) -> None:
    _clicks("menu", "copy code", "new game", "options", "code", "paste")(robot)


def _daily(robot: Robot) -> None:
    """It does not wait for Hard to play the deal out."""
    _from_home()(robot)
    robot.click("daily")


def _maps(robot: Robot) -> None:
    """With a draft among them."""
    stock = Stock(robot.services.own_files)
    if not stock.drafts.all():
        stock.open(stock.items()[-1]).keep()
    _from_home("maps")(robot)


def _pictures(robot: Robot) -> None:
    open_editor(robot, EMPTY).filing.choose_picture()
    robot.rest()


def _map_sheet(robot: Robot) -> None:
    """With little room, the map is among the options."""
    _from_home(("play", "powerlines"))(robot)
    _clicks(*([] if robot.find("chooser") else ["options"]), "chooser")(robot)


def _game_records(robot: Robot) -> None:
    game = robot.services.logbook.careers.records[-1].game
    _from_home("records", ("tab", game))(robot)


def _travellers(robot: Robot) -> None:
    """It leaves nobody in the family, for the screens that follow."""
    family = robot.services.family
    seat = _board(robot).match.seats[0]
    member = family.called(seat.name) or family.add(seat.name, Look(), seat.colour)
    _from_home("journey", "travellers")(robot)
    family.remove(member.id)


def _board(robot: Robot) -> BoardScene:
    board = robot.stage.scenes[0]
    assert isinstance(board, BoardScene)
    return board


def _marks(robot: Robot) -> None:
    save = _board(robot).match.branch().save
    save.seats = [replace(seat, marked_moves=seat.is_person) for seat in save.seats]
    robot.open(Match(save))
    robot.rest()


def _first_town(robot: Robot) -> Match:
    """The first two people at the table set off for their game's first town."""
    match = _board(robot).match
    return BOXES[match.save.game].stops[0].begin([match.seats[n] for n in match.people[:2]])


def _briefing(robot: Robot) -> None:
    robot.shell.begin(_first_town(robot))
    robot.rest()


def _in_town(steps: int, *keys: Hashable) -> Way:
    def way(robot: Robot) -> None:
        robot.open(play_medium(_first_town(robot), steps))
        robot.rest()
        _clicks(*keys)(robot)

    return way


def _stars_won(robot: Robot) -> None:
    match = play_medium(_first_town(robot))
    match.undo()
    robot.open(match)
    robot.click("redo")
    robot.rest()


def _pick(robot: Robot, wanted: Callable[[Control], object], share: float) -> Hashable:
    """The key of a control of some kind, some share of the way through those on the screen."""
    controls = robot.app.canvas.controls
    keys = [each.key for each in controls if wanted(each) and each.contains(each.rect.center)]
    if not keys:
        raise SystemExit("Nobody can pick up a piece at this move. Try an earlier one.")
    return keys[int(len(keys) * share)]


WITH_A_PIECE: dict[str, Way] = {"drag": _drag, "tip": _tip}
"""These need a position in which something can be picked up."""

DURING_A_GAME: dict[str, Way] = {
    "board": _clicks(),
    "how-to-win": lambda robot: _board(robot).particulars.tell_how_to_win(),
    "marks": _marks,
    "briefing": _briefing,
    "first-town": _in_town(0),
    "stars": _in_town(12, "stars"),
    "town-menu": _in_town(0, "menu"),
    "hint": _clicks("hint"),
    "log": _clicks("log"),
    "market-report": lambda robot: robot.key(pygame.K_m),
    "rules": _clicks("rules"),
    "gallery": _gallery,
    "pause": _clicks("menu"),
    "seats": _clicks("menu", "seats"),
    "settings": _clicks("menu", "settings"),
    "screen-settings": _clicks("menu", "settings", ("tab", "screen")),
    "table-settings": _clicks("menu", "settings", ("tab", "table")),
    "language": _clicks("menu", "settings", ("tab", "language")),
    "keyboard": _clicks("menu", "keyboard"),
    "setup": _clicks("menu", "new game"),
    "options": _clicks("menu", "new game", "options"),
    "deal-code": _deal_code,
    "house-rules": _clicks("menu", "new game", "options", "house rule"),
    "home": _from_home(),
    "daily": _daily,
    "journey": _from_home("journey"),
    "road-home": _from_home("journey", "other road"),
    "travellers": _travellers,
    "family": _from_home("family"),
    "profile": _from_home("family", "new", ("tab", "covering")),
    "profile-help": _from_home("family", "new", ("tab", "help")),
    "recap": _from_home(("continue", 0)),
    "my-games": _from_home("my games"),
    "whose-games": _from_home("my games", "whose"),
    "rename": _from_home("my games", ("rename", 0)),
}

MAP_EDITOR: dict[str, Way] = {
    "maps": _maps,
    "map-sheet": _map_sheet,
    "pictures": _pictures,
    "editor-empty": _editor_empty,
    "editor": _editor(("tool", "name"), ("city", "Rushby")),
    "editor-links": _editor(("tool", "link")),
    "editor-regions": _editor(("tool", "regions"), "new region"),
    "editor-picture": _editor_picture,
    "surprise": _surprise,
    "trial": _trial,
}

ON_ONE_BOARD: dict[str, dict[str, Way]] = {
    "powerlines": {"planner": _planner, "plan": _plan, **MAP_EDITOR}
}
"""By game, the screens that it alone has."""

AFTER_A_GAME: dict[str, Way] = {
    "results": _clicks(),
    "stars-won": _stars_won,
    "score-sheet": _clicks("sheet"),
    "chart": _clicks("sheet", ("tab", "progress")),
    "time-lapse": _time_lapse,
    "postcard": _clicks(("town", 0)),
    "table": _clicks("table"),
    "review": _review,
    "review-mark": _review_mark,
    "new-badges": _new_badges,
    "records": _from_home("records"),
    "game-records": _game_records,
    "badges": _from_home("records", ("tab", "badges")),
}
