"""The language in which messages are shown."""

from gettext import NullTranslations

ENGLISH = NullTranslations()
"""A message's id is its English wording, so English needs no catalogue."""

_in_use = ENGLISH


def in_use() -> NullTranslations:
    """Return the catalogue in which messages are looked up."""
    return _in_use


def use(translations: NullTranslations) -> None:
    """Look messages up in another catalogue from now on."""
    global _in_use
    _in_use = translations
