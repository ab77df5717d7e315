"""The languages that Citybox speaks, and how each writes its numbers."""

from collections.abc import Iterable
from typing import NamedTuple


class Language(NamedTuple):
    code: str
    """Its catalogue's folder, and the `Language` in that catalogue's header."""
    name: str
    """In itself."""
    thousands: str
    """What parts the digits of a long number."""
    font: str | None = None
    """The family in fonts/ that has its script, if the usual faces do not."""


LANGUAGES = {
    language.code: language
    for language in (
        Language("en", "English", ","),
        Language("de", "Deutsch", "."),
        Language("fr", "Français", "\u202f"),
        Language("es", "Español", "."),
        Language("pt_BR", "Português (Brasil)", "."),
        Language("pl", "Polski", "\u00a0"),
        Language("ru", "Русский", "\u00a0"),
        Language("ja", "日本語", ",", "NotoSansCJKjp"),
        Language("zh_Hans", "简体中文", ",", "NotoSansCJKsc"),
    )
}
SOURCE = LANGUAGES["en"]
"""The one in which messages are written."""


def closest(locales: Iterable[str]) -> Language:
    """Return the language of the first locale that has one here, whatever its region.

    >>> closest(["nl_NL.UTF-8", "pt-PT", "de"]).code, closest(["C"]).code
    ('pt_BR', 'en')
    """
    spoken = {_tongue(code): language for code, language in LANGUAGES.items()}
    return next((spoken[each] for each in map(_tongue, locales) if each in spoken), SOURCE)


def _tongue(locale: str) -> str:
    return locale.translate(str.maketrans("-.@", "___")).partition("_")[0].lower()
