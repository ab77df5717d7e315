"""Every language has every message, with its plural forms, its named values and its characters."""

from functools import cache

import pytest
from babel.messages.catalog import Catalog

from game.ui.text import fonts, typography
from game.words import catalogue
from game.words.languages import LANGUAGES, SOURCE
from tools import catalogues, messages

pytestmark = pytest.mark.parametrize("code", [code for code in LANGUAGES if code != SOURCE.code])

template, read = cache(messages.extract), cache(catalogues.read)


def test_every_message_is_translated_soundly(code):
    entries = read(catalogues.source_of(code))
    assert entries.plural_forms == Catalog(locale=code).plural_forms
    if faults := messages.faults_in(entries, template()):
        pytest.fail("\n".join([f"{len(faults)} faults in {code}:", *faults]), pytrace=False)


def test_every_character_is_in_the_languages_own_fonts(code):
    typography.use_language(catalogue.read(LANGUAGES[code]))
    assert catalogue.language().code == code
    entries = read(catalogues.source_of(code))
    written = {c for each in entries if each.id for c in "".join(catalogues.forms_of(each.string))}
    # Droid Sans Fallback is for typed names: it gives Japanese the Chinese shapes.
    lacking = {
        char
        for face in ("regular", "bold", "title")
        for letter in written
        for typeface, char in fonts.runs(letter, face)
        if typeface.file == "DroidSansFallback" or not fonts.covers(typeface.file, char)
    }
    assert not lacking, "If these are Japanese or Chinese, run `python -m tools.fonts`."
