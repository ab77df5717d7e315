"""Lines in long-worded and in spaceless languages, and the fonts that they are set in."""

import re
from gettext import NullTranslations

import pygame
import pytest

from game.ui.canvas import Canvas
from game.ui.text import breaks, fonts, styles, typography
from game.words.languages import LANGUAGES
from game.words.message import Icon, Span, plain

COIN = Icon("icons/cash", "")
JAPANESE = (
    "カードを「ショップ」にならべて、",
    COIN,
    "3をはらいます。",
    Span("ちょっと"),
    "まってください。",
)


def speak(code):
    translations = NullTranslations()
    translations.info()["language"] = code
    typography.use_language(translations)


def lines_of(text, room):
    lines = typography.wrapped(text, styles.BODY, 1, room)
    assert all(typography.width(line, styles.BODY, 1) <= room for line in lines)
    return lines


def test_spaceless_text_breaks_by_its_rules_and_keeps_icons_and_bold():
    speak("ja")
    for room in range(70, 400, 7):
        lines = lines_of(JAPANESE, room)
        assert "".join(map(plain, lines)) == plain(JAPANESE)
        assert not any(
            plain(line)[0] in "、。」ーョッょっ" or plain(line)[-1] == "「" for line in lines
        )
        assert any(COIN in line[:-1] for line in lines)
        spans = [part for line in lines for part in line if part != COIN]
        assert "".join(span.words for span in spans if span.face == "bold") == "ちょっと"


def test_a_long_word_is_broken_and_keeps_its_look():
    text = "Die ", Span("Kraftwerksversteigerungsrunde"), " beginnt."
    for room in range(40, 240, 9):
        assert "".join(map(plain, lines_of(text, room))).replace("-", "").replace(" ", "") == plain(
            text
        ).replace(" ", "")
    assert lines_of(text, 150)[1] == (Span("Kraftwerksverstei-"),)


def test_french_punctuation_and_unbreakable_spaces_stay_with_their_words():
    for room in range(90, 200, 5):
        lines = list(map(plain, lines_of("Tour de Ana : payez 12\u00a0$ pour « Gare » !", room)))
        assert not any(line[0] in ":$!" for line in lines)


def test_a_line_shrinks_before_it_is_cut_short():
    canvas, words = Canvas(400, 100, 1), "Einstellungen übernehmen"
    full = canvas.measure(words, styles.LABEL)
    for share, cut in ((1, False), (0.9, False), (0.7, False), (0.5, True)):
        assert canvas.text(words, (0, 50), styles.LABEL, room=full * share).w <= full * share + 1
        assert canvas.labels[-1].shortened == cut


@pytest.mark.parametrize("face", ["regular", "bold", "title", "code"])
def test_every_face_has_the_european_letters(face):
    letters = "ąćęłńóśźżĄĆĘŁŃŚŹŻЖжёЁйЯъ№«»„“œßñçãõ¿¡ºª\u00a0\u202f"
    assert len(fonts.runs(letters, face)) == 1
    assert all(fonts.covers(fonts.runs(letters, face)[0][0].file, char) for char in letters)


def test_the_font_follows_the_language_and_a_typed_name_falls_back():
    def files(text, face="bold"):
        return [typeface.file for typeface, _ in fonts.runs(text, face)]

    assert files(LANGUAGES["ja"].name) == ["NotoSansCJKjp-Bold"]
    assert files(LANGUAGES["zh_Hans"].name, "regular") == ["NotoSansCJKsc-Regular"]
    assert files("。") == ["DroidSansFallback"]
    speak("ja")
    assert files("。龘", "title") == ["NotoSansCJKjp-Bold", "DroidSansFallback"]
    speak("zh_Hans")
    assert files("。") == ["NotoSansCJKsc-Bold"]


@pytest.mark.parametrize("words", ["HÉ", "HÜ", "HŚ", "HЙ", "H\u200dE"])
def test_an_accent_on_a_capital_leaves_the_baseline_where_it_is(words):
    plain, accented = (typography.render(each, styles.BODY, 1) for each in ("HE", words))
    assert accented.get_bounding_rect(128).bottom == plain.get_bounding_rect(128).bottom


@pytest.mark.parametrize(
    "phrases",
    [
        "発電所を|買いまくるぞ。",
        "次の|ラウンドが|楽しみで、|わくわくします。",
        "カードを|2枚取って、|「ふり返り」を|見ましょう。",
        "都市と|地域を|ふやすと、|もっと|大勢で|遊べます。",
    ],
)
def test_japanese_breaks_between_phrases(phrases):
    speak("ja")
    widest = max(typography.width(each, styles.BODY, 1) for each in phrases.split("|"))
    for room in range(int(widest), 400, 7):
        for line in lines_of(phrases.replace("|", ""), room):
            assert re.search(rf"(^|\|){r'[|]?'.join(plain(line))}($|\|)", phrases)


def test_a_phrase_that_is_too_long_leaves_no_stub_and_chinese_breaks_anywhere():
    speak("ja")
    room = typography.width("ありがとうございま", styles.BODY, 1)
    assert list(map(plain, lines_of("ありがとうございます。", room))) == [
        "ありがとうござい",
        "ます。",
    ]
    assert breaks.between_words("建造城市") == [1, 2, 3, 4]


def test_a_bold_kanji_from_the_fallback_font_keeps_the_gaps_between_its_strokes():
    def ink(face):
        line = typography.render("翔樽", typography.Style(16, face=face), 1)
        return sum(pygame.image.tobytes(line, "RGBA")[3::4])

    assert 1.1 < ink("bold") / ink("regular") < 1.5
