"""Scenery fills in after a screen has shown, and its life moves, dims and sleeps."""

from dataclasses import dataclass

import pygame
import pytest

from game.ui.canvas import Canvas
from game.ui.draw import theme
from game.ui.draw.painting import Gradient, Scenery
from game.ui.draw.props import Prop
from game.ui.life import SLEEP_AFTER_S, Figure
from game.ui.memo import Memo
from game.ui.stage import Scene
from tools.robot import Spot

SHEEP = Prop("scenery/sheep", 3)


@dataclass(frozen=True)
class Meadow(Scenery):
    opaque = True
    size: tuple
    colour: str

    def compose(self, painting):
        painting.fill(painting.bounds, Gradient.between(0, 100, theme.WHITE, self.colour))
        painting.ellipse(painting.bounds.center, (400, 250), theme.LOSS)


class Pasture(Scene):
    def __init__(self, stage, colour=theme.GAIN):
        super().__init__(stage)
        self.colour, self.drawings = colour, 0

    def draw(self, canvas):
        self.drawings += 1
        canvas.wash(theme.DAYLIGHT.sky)
        canvas.scenery(Meadow(canvas.bounds.size, self.colour))
        canvas.life(lambda seconds: [Figure(SHEEP, (40 + 10 * seconds, 600))])


@pytest.fixture
def pasture(robot):
    robot.app.scenic = True
    robot.stage.show(Pasture(robot.stage))
    robot.rest()
    return robot.stage.top


def moves(robot):
    strip = robot.app.window.get_surface().subsurface(0, 560, 1280, 60)
    before = pygame.image.tobytes(strip, "RGB")
    robot.wait(0.5)
    return pygame.image.tobytes(strip, "RGB") != before


def test_a_screen_shows_before_its_scenery_and_then_with_it(robot):
    robot.app.scenic = True
    robot.stage.show(Pasture(robot.stage, "#123456"))
    robot.send()
    window = robot.app.window.get_surface()
    assert window.get_at((5, 300)) != pygame.Color("#123456")
    robot.rest()
    assert window.get_at((5, 300)) == pygame.Color("#123456")
    # The ellipse is painted in several bands, which must leave no seam.
    assert {tuple(window.get_at((640, y))) for y in range(80, 570)} == {
        tuple(pygame.Color(theme.LOSS))
    }


def test_life_moves_without_the_scene_being_drawn_again(robot, pasture):
    drawings = pasture.drawings
    assert moves(robot)
    assert pasture.drawings == drawings


def test_life_sleeps_after_a_minute_and_wakes_at_a_touch(robot, pasture):
    robot.wait(SLEEP_AFTER_S, dt=5)
    assert not moves(robot)
    robot.move_to(Spot(5, 5))
    assert moves(robot)


@pytest.mark.parametrize("leaving", [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED])
def test_life_stops_while_the_window_is_out_of_use(robot, pasture, leaving):
    robot.send(pygame.Event(leaving))
    robot.move_to(Spot(5, 5))
    assert not moves(robot)
    robot.send(pygame.Event(pygame.WINDOWFOCUSGAINED))
    assert moves(robot)


def test_reduced_motion_keeps_life_still(robot, pasture):
    robot.stage.motion.reduced = True
    assert not moves(robot)


def test_life_that_a_memo_repeats_keeps_its_place_among_the_stamps():
    memo = Memo()
    for beneath in (1, 3):
        canvas = Canvas(100, 100, 1)
        for _ in range(beneath):
            canvas.picture(Prop("scenery/tree"), (50, 50))

        def part(canvas=canvas):
            canvas.life(lambda seconds: [Figure(SHEEP, (50, 50))])
            canvas.picture(Prop("scenery/lamp"), (50, 50))

        memo.draw(canvas, "part", None, part)
        assert canvas.stamps_with(canvas.figures_at(0, 1))[beneath][0] is SHEEP.render(1)


def test_a_prop_takes_a_dye_and_knows_what_it_covers():
    tree = Prop("scenery/tree", 4, dye=theme.LOSS)
    x, y = tree.rect((0, 0)).topleft
    assert tree.render(1).get_at((4 - x, -80 - y)) == pygame.Color(theme.LOSS)
    assert tree.covers((0, 0), (4, -80))
    assert not tree.covers((0, 0), (x + 2, y + 2))


def test_new_props_arrive_over_several_frames_even_within_a_memo():
    memo, drawn = Memo(), []
    herd = [Prop("scenery/sheep", 7 + number) for number in range(3)]
    for _ in herd:
        canvas = Canvas(100, 100, 1)
        canvas.patience_s = 1e-9

        def part(canvas=canvas):
            for sheep in filter(canvas.in_time, herd):
                canvas.stand(sheep, (50, 50))

        memo.draw(canvas, "herd", None, part)
        drawn.append((len(canvas.stamps), canvas.incomplete))
    assert drawn == [(1, True), (2, True), (3, False)]
