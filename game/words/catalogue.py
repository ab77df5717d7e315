"""The language in which messages are shown. docs/languages.md says how catalogues are made."""

import logging
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from game.words.languages import LANGUAGES, SOURCE, Language

FOLDER = Path(__file__).with_name("locale")

ENGLISH = NullTranslations()
"""A message's id is its English wording, so English needs no catalogue."""

_in_use = ENGLISH

_log = logging.getLogger(__name__)


def in_use() -> NullTranslations:
    """Return the catalogue in which messages are looked up."""
    return _in_use


def use(translations: NullTranslations) -> None:
    """Look messages up in another catalogue from now on."""
    global _in_use
    _in_use = translations


def language() -> Language:
    """Return the language in which messages are shown."""
    return language_of(_in_use)


def language_of(translations: NullTranslations) -> Language:
    """Return the language that a catalogue's header names."""
    return LANGUAGES.get(translations.info().get("language", ""), SOURCE)


def installed() -> list[Language]:
    """Return the languages that this copy of Citybox has."""
    return [each for each in LANGUAGES.values() if each is SOURCE or _file_of(each).is_file()]


@cache
def read(wanted: Language) -> NullTranslations:
    """Return a language's catalogue. It raises if that is missing or damaged."""
    if wanted is SOURCE:
        return ENGLISH
    with _file_of(wanted).open("rb") as file:
        return GNUTranslations(file)


def read_or_english(wanted: Language) -> NullTranslations:
    """Return a language's catalogue, or English if that cannot be read."""
    try:
        return read(wanted)
    except Exception as error:  # gettext raises half a dozen kinds on a damaged file.
        _log.warning("The catalogue of %s is unreadable: %s", wanted.code, error)
        return ENGLISH


def _file_of(wanted: Language) -> Path:
    return FOLDER / wanted.code / "LC_MESSAGES" / "citybox.mo"
