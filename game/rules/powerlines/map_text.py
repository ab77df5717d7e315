"""Turns a map file's bytes into TOML's tables, however an editor has saved them."""

import codecs
import json
import re
import tomllib
from pathlib import Path

from game.rules.powerlines.atlas import MapError
from game.rules.ruleset import PlainData

LARGEST_FILE = 1_000_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_BARE_CITY = re.compile(r"""^[ \t]*+([^\s"“„'#=\[{][^\n"#=]*+)=(?=[ \t]*+\{)""", re.MULTILINE)
_TYPOGRAPHY = str.maketrans({"“": '"', "”": '"', "„": '"', "\u00a0": " ", "−": "-"})


def read(path: Path) -> PlainData:
    try:
        if path.exists() and not path.is_file():
            raise MapError(f"{path.name} is not a file.")
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise MapError(f"The map file {path} cannot be read: {error.strerror}.") from error
    if len(content) > LARGEST_FILE:
        raise MapError(f"{path.name} is over 1 MB, which is the most for a map.")
    return parse(content)


def parse(content: bytes) -> PlainData:
    text = re.sub(r"\r+\n?", "\n", _decoded(content)).replace("\ufeff", "").rstrip("\x1a\0")
    if not text.strip():
        raise MapError("The map file is empty.")
    try:
        try:
            return tomllib.loads(_with_names_quoted(text))
        except tomllib.TOMLDecodeError:
            return tomllib.loads(_with_names_quoted(text.translate(_TYPOGRAPHY)))
    except RecursionError as error:
        raise MapError("The map file has too many brackets within brackets.") from error
    except ValueError as error:
        raise MapError(f"The map file is not valid TOML: {error}{_quote(text, error)}.") from error


def _with_names_quoted(text: str) -> str:
    """TOML wants quotes round a name with an accent, a space or a full stop. People do not."""
    return _BARE_CITY.sub(lambda city: f"{json.dumps(city[1].strip(), ensure_ascii=False)} =", text)


def _decoded(content: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if content.startswith(mark)), "utf-8")
    if encoding == "utf-8" and b"\0" in content[:2]:
        encoding = "utf-16-be" if content[0] == 0 else "utf-16-le"
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        # Which old code page it is in cannot be told, and a guess would garble the names.
        line = content.count(b"\n", 0, error.start) + 1
        raise MapError(
            f"Line {line} of the map file is not {encoding.upper()} text. Save the file as UTF-8."
        ) from error


def _quote(text: str, error: ValueError) -> str:
    """The line that an error's message points at."""
    if found := re.search(r"at line (\d+)", str(error)):
        line = text.split("\n")[int(found[1]) - 1].strip()
        return f", in {line[:70]!r}"
    return ""
