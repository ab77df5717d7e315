"""What is remembered between frames must never be out of date."""

from functools import partial

import pytest
from pygame import FRect

from game import rules
from game.ui.canvas import Canvas
from game.ui.memo import Memo, Same
from game.ui.text.typography import Style


def texts(memo, key, words, clip=None):
    canvas = Canvas(200, 100, 1)
    with canvas.clipped(clip or canvas.bounds, lambda rect: None):
        memo.draw(canvas, "part", key, lambda: canvas.text(words, (10, 10), Style(14)))
    return [label.text for label in canvas.labels]


def test_a_part_is_repeated_until_its_key_or_its_clip_changes():
    memo = Memo()
    assert texts(memo, 1, "1") == texts(memo, 1, "2") == ["1"]
    assert texts(memo, 2, "3") == ["3"]
    assert texts(memo, 2, "4", clip=FRect(0, 0, 90, 90)) == ["4"]


@pytest.mark.parametrize("key", [[1], (0, {1}), FRect(0, 0, 1, 1), rules.start("powerlines", 2)])
def test_a_key_that_could_change_in_place_is_refused(key):
    with pytest.raises(TypeError):
        texts(Memo(), key, "1")


def test_same_tells_equal_things_apart():
    one, other = [1], [1]
    assert Same(one) == Same(one) != Same(other)


def test_only_a_part_that_left_something_out_is_drawn_again():
    memo, drawn = Memo(), []

    def draw(canvas, name):
        drawn.append(name)
        canvas.incomplete |= name == "late"

    for _ in range(2):
        canvas = Canvas(200, 100, 1)
        for name in ("late", "whole"):
            memo.draw(canvas, name, None, partial(draw, canvas, name))
        assert canvas.incomplete
    assert drawn == ["late", "whole", "late"]
