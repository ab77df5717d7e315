"""Keyboards, input methods, scripts, trackpads, sound devices and monitors of other desktops."""

import pygame
import pytest

from game.ui import desktop
from game.ui.audio.sound import Sounds
from game.ui.text import fonts
from game.ui.text.line_edit import LineEdit
from game.words.message import Message, parts, plain
from game.words.phrases import listed
from tools.robot import staged_match


def pressed(key, modifiers=pygame.KMOD_CTRL, **more):
    return pygame.Event(pygame.KEYDOWN, key=key, mod=modifiers, **more)


@pytest.mark.parametrize(
    ("letter", "scancode", "undoes"),
    [
        ("я", pygame.KSCAN_Z, True),
        ("ζ", pygame.KSCAN_Z, True),
        ("z", pygame.KSCAN_W, True),
        ("w", pygame.KSCAN_Z, False),
    ],
)
def test_undo_has_its_key_in_every_layout(robot, letter, scancode, undoes):
    robot.open(match := staged_match("boroughs", 2, moves=1))
    robot.send(pressed(ord(letter), scancode=scancode))
    assert len(match.history) == 1 - undoes


def test_the_function_keys_have_letters_too(robot):
    robot.open(staged_match("boroughs", 2, moves=2))
    robot.key(pygame.K_f, pygame.KMOD_GUI)
    assert robot.services.settings.values.full_screen
    robot.key(pygame.K_l, pygame.KMOD_GUI)
    assert type(robot.stage.top).__name__ == "Log"


def test_a_letter_typed_with_ctrl_and_alt_is_no_shortcut():
    line = LineEdit("D", 20)
    line.handle(pressed(pygame.K_a, pygame.KMOD_CTRL | pygame.KMOD_ALT))
    line.handle(pygame.Event(pygame.TEXTINPUT, text="ą"))
    assert line.value == "Dą"


def test_a_clipboard_that_is_not_text_pastes_nothing(monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", b"Zo\xeb".decode)
    line = LineEdit("Ana", 20)
    line.handle(pressed(pygame.K_v))
    assert line.value == "Ana"


def test_a_name_that_is_still_being_composed_is_kept(robot):
    robot.shell.set_up("boroughs")
    robot.rest()
    robot.click(next(each.key for each in robot.app.canvas.controls if each.editor))
    robot.type("王")
    robot.send(pygame.Event(pygame.TEXTEDITING, text="小明"))
    robot.click(next(each.key for each in robot.app.canvas.controls if each.preferred))
    assert "王小明" in [seat.name for seat in robot.stage.scenes[0].match.seats]


def from_the_left(text):
    return [run for _, run in fonts.runs("".join(parts(text)), "regular")]


def test_names_from_the_right_read_as_typed_and_leave_their_sentence_alone():
    assert from_the_left("בן-דוד") == ["דוד", "-", "בן"]
    assert from_the_left("ג'ורג'") == ["'", "ורג", "'", "ג"]
    assert from_the_left("علی\u200cپور") == ["علی\u200cپور"]
    sentence = Message("{names}: {score}", names=listed(["דן", "גל", "Bo"]), score=35)
    assert from_the_left(sentence) == ["דן", ", ", "גל", " and Bo: 35"]
    assert from_the_left(Message("{name}’s turn", name=(" דן", "…"))) == [" ", "דן", "…’s turn"]
    assert plain(sentence) == "דן, גל and Bo: 35"


@pytest.mark.parametrize("digits", ["٣٤", "۱۲"])
def test_arabic_and_persian_digits_have_a_font_and_run_from_the_left(digits):
    typeface, run = fonts.runs(f"علي {digits}", "regular")[0]
    assert (run, typeface.right_to_left) == (digits, False)
    assert "Arabic" in typeface.file


def test_a_trackpad_scrolls_by_fractions(robot):
    robot.open(staged_match("boroughs", 2, moves=20))
    robot.key(pygame.K_F3)
    robot.rest()
    page = max((c for c in robot.app.canvas.controls if c.on_wheel), key=lambda c: c.rect.w)
    robot.move_to(page.key)

    def heights():
        return {plain(label.text): label.rect.y for label in robot.app.canvas.labels}

    before = heights()
    robot.send(pygame.Event(pygame.MOUSEWHEEL, x=0, y=0, precise_x=0.0, precise_y=0.125))
    moved = [y - before[words] for words, y in heights().items() if words in before]
    assert max(set(moved) - {0}, key=moved.count) == pytest.approx(6, abs=1)


def test_headphones_are_found_between_games_and_not_at_each_cue(monkeypatch):
    sounds, tries = Sounds(), []

    def missing(**how):
        tries.append(how)
        raise pygame.error("no device")

    with monkeypatch.context() as patch:
        patch.setattr(pygame.mixer, "init", missing)
        for _ in range(3):
            sounds.play("coin")
    assert len(tries) == 1
    assert sounds.open_device()


class FakeWindow:
    """On a desktop whose second monitor lies to the left of the first."""

    MONITORS = pygame.Rect(0, 0, 1920, 1080), pygame.Rect(-1280, 0, 1280, 1024)

    def __init__(self, density):
        self.size, self._at, self._density = (900, 500), (0, 0), density

    def get_surface(self):
        return pygame.Surface([side * self._density for side in self.size])

    @property
    def position(self):
        return self._at

    @position.setter
    def position(self, to):
        if isinstance(to, int):
            to = pygame.Rect((0, 0), self.size).move_to(center=self.MONITORS[to & 1].center).topleft
        self._at = to


@pytest.mark.parametrize(
    ("place", "corner"),
    [((-1200, 80, 1000, 600), (-1200, 80)), ((4000, 80, 1000, 600), (460, 240))],
)
def test_the_window_returns_to_its_monitor_if_that_is_still_there(monkeypatch, place, corner):
    sizes = [monitor.size for monitor in FakeWindow.MONITORS]
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: sizes)
    placement = desktop.Placement(FakeWindow(1))
    placement.restore(place, maximised=False)
    assert placement.ordinary == (*corner, 1000, 600)


def test_a_first_window_fits_a_scaled_windows_desktop(monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1920, 1080)])
    monkeypatch.setattr(desktop.sys, "platform", "win32")
    placement = desktop.Placement(FakeWindow(1.5))
    placement.suit_desktop()
    assert placement.ordinary[2:] == desktop.first_size((1280, 720))
