"""The tools that check, compile and update the catalogues."""

import io
from gettext import GNUTranslations

import pytest
from babel.messages.catalog import Catalog

from game.words import catalogue
from game.words.message import Message, plain
from tools import catalogues, messages

POINTS = "{n} point", "{n} points"


def holding(id, translation, locale="pl", **more):
    entries = Catalog(locale=locale, fuzzy=False)
    entries.add(id, translation, **more)
    return entries


@pytest.mark.parametrize(
    ("id", "translation", "fault"),
    [
        ("Done", "", "not translated"),
        (POINTS, ("{n} punkt", "{n} punkty"), "plural form"),
        (POINTS, ("{n} punkt", "", "{n} punktów"), "plural form"),
        (POINTS, ("punkt", "{n} punkty", "{n} punktów"), "named values"),
        ("{name} wins", "Wygrana", "named values"),
        ("{name} wins", "Wygrywa {imie}", "named values"),
        ("{name} wins", "Wygrywa {name", "named values"),
        ("Done", "Gotowe {}", "named values"),
        ("**Two** cards", "**Dwie karty", "bold"),
    ],
)
def test_a_faulty_translation_is_named_and_left_out(id, translation, fault):
    entries = holding(id, translation)
    assert fault in messages.faults_in(entries, holding(id, None))[0]
    compiled = GNUTranslations(io.BytesIO(catalogues.compiled(entries)))
    assert compiled.ngettext(*id, 2) == id[1] if id == POINTS else compiled.gettext(id) == id


def test_only_a_form_that_is_for_one_alone_may_leave_the_count_out():
    id, forms = ("a turn", "{n} turns"), ("one", "{n} few", "{n} many")
    assert not messages.faults_in(holding(id, forms, "pl"), holding(id, None))
    assert messages.faults_in(holding(id, forms, "ru"), holding(id, None))


def test_a_missing_message_is_named():
    assert messages.faults_in(holding("Yes", "Tak"), holding("No", None)) == ["'No': it is missing"]


def test_an_update_keeps_translations_drops_the_unused_and_repeats_itself(tmp_path, monkeypatch):
    monkeypatch.setattr(catalogues, "FOLDER", tmp_path)
    template = holding("Yes", None, locations=[("a.py", 3), ("a.py", 9)])
    template.add("Gone")
    messages.update("de", template)
    path = catalogues.source_of("de")
    path.write_text(path.read_text("utf-8").replace('"Yes"\nmsgstr ""', '"Yes"\nmsgstr "Ja"'))
    template.delete("Gone")
    template.add(POINTS)
    assert len(messages.faults_in(messages.update("de", template), template)) == 1
    written = path.read_text("utf-8")
    assert '#: a.py\nmsgid "Yes"\nmsgstr "Ja"' in written and "Gone" not in written
    messages.update("de", template)
    assert path.read_text("utf-8") == written
    catalogues.compile_all()
    compiled = GNUTranslations(io.BytesIO(path.with_suffix(".mo").read_bytes()))
    assert (compiled.gettext("Yes"), catalogue.language_of(compiled).name) == ("Ja", "Deutsch")


@pytest.mark.parametrize(("code", "written"), [("de", "12.345"), ("pl", "12\u00a0345")])
def test_a_long_number_is_grouped_and_a_year_is_not(code, written):
    catalogue.use(GNUTranslations(io.BytesIO(catalogues.compiled(Catalog(locale=code)))))
    message = Message("{moves} in {year}", moves=12345, year=2026)
    assert (plain(message), str(message)) == (f"{written} in 2026", "12345 in 2026")
