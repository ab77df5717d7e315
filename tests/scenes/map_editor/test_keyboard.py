"""A map made without the mouse, by someone who knows only what is announced."""

import pygame

from game.rules.powerlines import plane
from tools.map_making import grid_map, open_editor


def press(robot, key, times=1, modifiers=0):
    kinds = pygame.KEYDOWN, pygame.KEYUP
    for _ in range(times):
        robot.send(*(pygame.Event(kind, key=key, mod=modifiers) for kind in kinds))


def tab_to(robot, name):
    for _ in range(40):
        press(robot, pygame.K_TAB)
        if robot.tree.focus.name == name:
            return
    raise AssertionError(f"Tab does not reach {name}")


def test_a_playable_map_is_made_and_saved_by_keyboard_alone(robot):
    robot.stop_painting()
    editor = open_editor(robot)
    press(robot, pygame.K_TAB)
    for region, way in enumerate((pygame.K_RIGHT, pygame.K_LEFT, pygame.K_RIGHT)):
        if region:
            tab_to(robot, "New region")
            press(robot, pygame.K_RETURN, 2)
            press(robot, pygame.K_c)
        for number in range(6):
            press(robot, way if number else pygame.K_DOWN, 3)
            press(robot, pygame.K_RETURN)
            robot.type(f"Stop {region}{number}")
            press(robot, pygame.K_RETURN)
    press(robot, pygame.K_l)
    press(robot, pygame.K_PAGEDOWN)
    for _ in range(17):
        for key in (pygame.K_RETURN, pygame.K_PAGEDOWN, pygame.K_RETURN, pygame.K_RETURN):
            press(robot, key)
    assert list(editor.draft.sheet.regions.values()) == [6, 6, 6]
    assert (editor.draft.problems, editor.draft.counts) == ([], [3])
    press(robot, pygame.K_s, modifiers=pygame.KMOD_CTRL)
    assert robot.sees("The map is saved")


def test_a_coast_is_drawn_corner_by_corner_and_does_not_run_on_out_of_sight(robot):
    robot.stop_painting()
    editor = open_editor(robot)
    press(robot, pygame.K_TAB)
    press(robot, pygame.K_o)
    for way in (pygame.K_UP, pygame.K_RIGHT, pygame.K_DOWN, pygame.K_LEFT):
        press(robot, way, 6)
        press(robot, pygame.K_RETURN)
    press(robot, pygame.K_RETURN)
    (land,) = editor.bench.geography.land
    assert 0.9 < abs(plane.area(land)) / (6 * 24 * editor.bench.camera.unit) ** 2 < 1.1


def test_the_cursor_says_what_it_is_on_and_the_view_follows_it(robot):
    robot.stop_painting()
    editor, heard = open_editor(robot, grid_map(4, 3, regions=2)), robot.listen()
    press(robot, pygame.K_EQUALS, 4)
    press(robot, pygame.K_PAGEUP)
    cost = editor.draft.sheet.links[-1][2]
    assert heard[-1].startswith("Town 12, Shire 2, 3 links, Town 8 $")
    assert heard[-1].endswith(f"Town 11 ${cost}")
    assert editor.bench.camera.room.collidepoint(robot.place_of(("city", "Town 12")))
    press(robot, pygame.K_DELETE)
    assert heard[-1].startswith("Deleted: Town 12")
    press(robot, pygame.K_DOWN, 30)
    assert heard[-1] == "Sea"
    assert editor.bench.camera.room.inflate(2, 2).collidepoint(
        editor.bench.camera.place_of(editor.hand.cursor)
    )
    assert "Town 12" not in editor.draft.sheet.cities
