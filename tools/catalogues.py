"""Checks and compiles the catalogues. The package's build runs it, so it imports only Babel."""

import gettext
import io
import os
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

FOLDER = Path(__file__).resolve().parents[1] / "game" / "words" / "locale"

_BOLD = "**"


def source_of(code: str) -> Path:
    """Return a language's .po file."""
    return FOLDER / code / "LC_MESSAGES" / "citybox.po"


def read(source: Path) -> Catalog:
    with source.open("rb") as file:
        return read_po(file, abort_invalid=True)


def compile_all(only_stale: bool = False) -> None:
    """Write a .mo file beside each .po file."""
    for source in FOLDER.glob("*/LC_MESSAGES/*.po"):
        target = source.with_suffix(".mo")
        if not (only_stale and target.exists() and target.stat().st_mtime > source.stat().st_mtime):
            # Several test processes may be at it together.
            draft = target.with_name(f"{os.getpid()}.mo")
            draft.write_bytes(compiled(read(source)))
            draft.replace(target)


def compiled(catalogue: Catalog) -> bytes:
    """A faulty translation is left out, so that it shows in English and stops no game."""
    for message in [each for each in catalogue if each.id and fault_in(each, catalogue)]:
        catalogue.delete(message.id, message.context)
    write_mo(file := io.BytesIO(), catalogue)
    return file.getvalue()


def fault_in(message: Message, catalogue: Catalog) -> str | None:
    """Return what is wrong with a translation, if anything is."""
    english, forms = forms_of(message.id), forms_of(message.string)
    if message.fuzzy or not any(forms):
        return "it is not translated"
    if not all(forms) or len(forms) != (catalogue.num_plurals if message.pluralizable else 1):
        return "a plural form is missing"
    for index, form in enumerate(forms):
        values = _values_in(form)
        if values != _values_in("".join(english)) and not (
            values == _values_in(english[0]) and _is_for_one_alone(index, catalogue)
        ):
            return "its named values are not those of the English"
        if form.count(_BOLD) % 2:
            return "its bold words do not end"
    return None


def forms_of(wording: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """Return a wording's plural forms, or itself alone."""
    return (wording,) if isinstance(wording, str) else tuple(wording or ())


def _is_for_one_alone(form: int, catalogue: Catalog) -> bool:
    """Only then may it leave the count out, as English can. Russian's first is for 21 too."""
    form_of = gettext.c2py(catalogue.plural_expr)
    return [count for count in range(200) if form_of(count) == form] == [1]


def _values_in(wording: str) -> set[str] | None:
    """None if its braces do not pair up."""
    try:
        return {name for _, name, _, _ in Formatter().parse(wording) if name is not None}
    except ValueError:
        return None
