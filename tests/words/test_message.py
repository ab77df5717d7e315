"""Messages: their values, their plurals and their language."""

import io
import pickle
from gettext import GNUTranslations

import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

from game import rules
from game.words import catalogue
from game.words.message import Icon, Message, in_context, parts, plain, plural, spoken


@pytest.fixture
def polish():
    entries = Catalog(locale="pl")
    entries.add(("{n} point", "{n} points"), ("{n} punkt", "{n} punkty", "{n} punktów"))
    entries.add("{name} has {points}.", "{points}: {name}.")
    entries.add("Open", "Otwarte", context="money")
    entries.add("The game is over.", "Koniec gry.")
    write_mo(file := io.BytesIO(), entries)
    catalogue.use(GNUTranslations(io.BytesIO(file.getvalue())))
    yield
    catalogue.use(catalogue.ENGLISH)


def points(count):
    return plural("{n} point", "{n} points", n=count)


def test_a_message_is_put_into_words_when_it_is_shown_and_its_str_stays_english(polish):
    message = Message("{name} has {points}.", name="Ana", points=points(5))
    assert (plain(message), str(message)) == ("5 punktów: Ana.", "Ana has 5 points.")


def test_a_loss_takes_the_form_of_its_size(polish):
    assert [plain(points(n)) for n in (1, 2, -2, 22, 12)] == [
        "1 punkt",
        "2 punkty",
        "-2 punkty",
        "22 punkty",
        "12 punktów",
    ]


def test_a_context_tells_like_wordings_apart(polish):
    assert [plain(in_context("money", "Open")), plain(Message("Open"))] == ["Otwarte", "Open"]


def test_a_refusal_is_english_to_a_program_and_translated_for_a_player(polish):
    error = rules.IllegalMove(Message("The game is over."))
    assert (error.args, plain(error.reason)) == (("The game is over.",), "Koniec gry.")
    assert str(rules.IllegalMove("Any text.")) == rules.IllegalMove("Any text.").reason


@pytest.mark.parametrize("typed", ["{name}", "{0!r:>9999}", "{", "**bold**", "%s"])
def test_what_a_player_typed_stays_text(typed):
    assert plain(Message("{name} wins!", name=typed)) == f"{typed} wins!"


def test_an_icon_is_a_value_with_a_spoken_word():
    coin = Icon("icons/cash", Message("money"))
    message = Message("Pay {coin}{price} now.", coin=coin, price=3)
    assert parts(message) == ("Pay ", coin, "3 now.")
    assert spoken(message) == "Pay money 3 now."


def test_a_message_is_a_frozen_value():
    assert points(2) == pickle.loads(pickle.dumps(points(2))) != points(3)
    assert len({points(2), points(2)}) == 1
    with pytest.raises(AttributeError):
        points(2).id = "other"
