import io
import random
import wave

import pygame
import pytest

from game.ui import desktop
from game.ui.audio import sound
from game.ui.canvas import Canvas
from game.ui.draw import art, rects, theme
from game.ui.draw.tween import Motion
from game.ui.physics.swing import Swing
from game.ui.physics.tray import Tray, coins_for
from game.ui.text import fonts, typography
from game.ui.text.line_edit import LineEdit
from game.ui.text.tooltip import Row, Tooltip
from game.ui.text.typography import Style
from game.ui.widgets.tooltip import draw_tooltip
from game.words.message import Icon, Span, plain

STYLE = Style(16)


@pytest.fixture(autouse=True)
def display():
    pygame.display.init()


def pixels(words, style=STYLE):
    return pygame.image.tobytes(typography.render(words, style, 1), "RGBA")


@pytest.mark.parametrize("face", ["regular", "bold", "title"])
@pytest.mark.parametrize("letter", "ạЖΩ明あ한مשदবกதతՁნሀગਗಕമ")
def test_a_letter_of_each_common_script_has_a_glyph(letter, face):
    style = STYLE._replace(face=face)
    missing = pixels("\U0010fffd", style)
    assert missing != pixels(letter, style)
    assert any(pixels(letter, style))


def test_the_words_of_a_right_to_left_name_are_shaped_together():
    assert [run for _, run in fonts.runs("Hi عبد الله!", "bold")] == ["Hi ", "عبد الله", "!"]


@pytest.mark.parametrize("awkward", ["", "\0", "\ud800", "\u200b", "\u0301", "😀", "{0} <b> %s"])
def test_any_text_renders(awkward):
    assert typography.render(awkward, STYLE, 1).height == typography.render("a", STYLE, 1).height


def test_wrapping_keeps_every_word_and_icon_within_the_room():
    rich = ("Gain ", Icon("icons/cash", "money"), Span("+2"), " for each of the tiles " + "x" * 40)
    lines = typography.wrapped(rich, STYLE, 1, 110)
    assert all(typography.width(line, STYLE, 1) <= 110 for line in lines)
    assert "".join(map(plain, lines)).replace(" ", "") == plain(rich).replace(" ", "")
    assert Icon("icons/cash", "money") in lines[0]


def test_shortening_ends_in_an_ellipsis():
    short = typography.shortened("Wolfeschlegelstein", STYLE, 1, 70)
    assert plain(short).endswith("…")
    assert 50 < typography.width(short, STYLE, 1) <= 70


def test_a_card_of_many_rows_stays_in_a_small_window():
    canvas = Canvas(*rects.SMALLEST, 1)
    card = Tooltip("Title", tuple(Row(f"the cause numbered {n}", "+1") for n in range(40)))
    draw_tooltip(canvas, card, pygame.FRect(400, 300, 50, 50))
    assert len(canvas.labels) == 81
    assert all(canvas.bounds.contains(label.rect) for label in canvas.labels)


def contrast(one, other):
    def luminance(colour):
        channels = [value / 255 for value in pygame.Color(colour)[:3]]
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    return max(luminance(one), luminance(other)) / min(luminance(one), luminance(other))


@pytest.mark.parametrize(
    ("ink", "ground"),
    [
        *((ink, theme.PAPER) for ink in (theme.INK, theme.MUTED, theme.GAIN, theme.LOSS)),
        *((theme.MUTED, ground) for ground in (theme.PAPER_WELL, theme.PAPER_DEEP)),
        (theme.INK, theme.ACCENT),
    ],
)
def test_text_has_enough_contrast(ink, ground):
    assert contrast(ink, ground) >= 4.5


@pytest.mark.parametrize(
    ("window", "scale"),
    [
        ((1280, 650), 1),
        ((1920, 1080), 4 / 3),
        ((3840, 2160), 8 / 3),
        ((2560, 1300, 2), 2),
        ((1280, 650, 1, 1.5), 1.5),
    ],
)
def test_scale(window, scale):
    assert rects.scale_for(*window) == pytest.approx(scale)


def test_editing_a_line():
    editor = LineEdit("Ana", longest=6)

    def press(*keys):
        for key in keys:
            editor.handle(pygame.Event(pygame.KEYDOWN, key=key, mod=0))

    editor.select_all()
    editor.handle(pygame.Event(pygame.TEXTINPUT, text="Bo\0\nbbington"))
    assert editor.value == "Bo bbi"
    press(pygame.K_LEFT, pygame.K_BACKSPACE, pygame.K_HOME, pygame.K_BACKSPACE, pygame.K_DELETE)
    assert (editor.value, editor.caret) == ("o bi", 0)


def test_a_carried_piece_trails_behind_and_comes_to_rest():
    swing, tilts = Swing((0, 0)), []
    for frame in range(120):
        moving = swing.update((min(frame, 24) * 25, 0), 1 / 60)
        tilts.append(swing.degrees)
    assert 5 < max(tilts[:24]) < 30
    assert not moving


def test_coins_add_up_and_the_tray_follows_the_money_and_falls_still():
    for amount in range(400):
        assert sum(value * count for value, count in coins_for(amount).items()) == amount
    tray = Tray(Motion())
    for amount in (15, 63, 4, 0):
        tray.hold("owner", amount, (220, 90))
        assert tray.amount == amount
        assert not [tray.update(0.1) for _ in range(30)][-1]


def test_sounds_are_short_and_soft():
    for cue in sound.Cue.__args__:
        with wave.open(io.BytesIO(sound.synthesise(cue))) as wav:
            samples = memoryview(wav.readframes(wav.getnframes())).cast("h")
            assert len(samples) < wav.getframerate()
        assert 0.05 < max(samples) / 32767 <= 0.401


def test_without_an_audio_device_all_is_silent(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    sounds = sound.Sounds()
    sounds.play("coin")
    assert not sounds.open_device()


@pytest.mark.parametrize(
    ("remembered", "size", "position"),
    [
        ((100, 80, 1280, 650), (1280, 650), (100, 80)),
        ((2500, 80, 1280, 650), (1280, 650), None),
        ((-900, -40, 1280, 650), (1280, 650), None),
        ((0, 30, 3840, 2100), (1920, 1048), (0, 30)),
        ((50, 50, 1, -1), rects.SMALLEST, (50, 50)),
    ],
)
def test_the_window_is_never_restored_off_the_desktop(remembered, size, position):
    assert desktop.fitted(remembered, pygame.Rect(0, 0, 1920, 1080)) == (size, position)


@pytest.mark.parametrize("fill", ["#0b1d2270", None])
def test_a_large_panel_in_bands_looks_as_it_would_in_one_piece(fill):
    canvas = Canvas(900, 733, 1)
    canvas.panel(canvas.bounds, fill, radius=20, stroke=theme.ACCENT, thickness=3)
    whole = art.rounded(900, 733, 20, fill, theme.ACCENT, 3)
    assert len(canvas.stamps) > 1
    assert pygame.image.tobytes(canvas.flatten(), "RGBA") == pygame.image.tobytes(whole, "RGBA")


def test_no_coin_comes_to_rest_above_the_rim_of_a_low_tray():
    tray, rng = Tray(Motion()), random.Random(1)
    for _ in range(20):
        tray.hold(0, rng.randrange(120), (202, 81), {"icons/marker": 3})
        while tray.update(0.05):
            pass
        assert min((body.position.y for _, body in tray._coins), default=81) > 11
